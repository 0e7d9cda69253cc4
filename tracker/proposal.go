package tracker

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/evidence"
	"github.com/turnstate/turnstate/tracker/internal/mask"
	"github.com/turnstate/turnstate/tracker/internal/policy"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Propose asks whether a call that someone else wrote, such as an LLM, rests on the conversation.
// The answer is the update's Verdict, and Next is what to do or say about it. Nothing changes unless
// the decision is DecisionRun, so send whatever is then said to the user as a system turn.
func (c *Conversation) Propose(ctx context.Context, name string, arguments []byte) (*Update, error) {
	return c.Apply(ctx, Input{Proposal: &ToolCall{Name: name, Arguments: arguments}})
}

// judge answers a proposal without changing the conversation.
func (c *Conversation) judge(ctx context.Context, ev *state.Event) (*Update, error) {
	h := &c.history
	trial, err := c.tracker.reader.Try(ctx, c.state, ev, evidence.Record{Turns: h.turns, Outputs: h.outputs}, h.heard)
	if err != nil {
		return nil, err
	}
	verdict, next := policy.Verdict(trial)
	_, secrets := trial.Secrets()
	next.Text = mask.Text(next.Text, secrets)
	u := view(c.state, &transition{Entry: &state.Entry{Outcome: state.Outcome{Next: next}}, after: c.state}, ev)
	u.Verdict = new(recast[Verdict](verdict))
	return u, nil
}

// hear keeps what proposals need of an event, apart from its turn.
func (h *history) hear(before *state.State, t *transition) {
	in := &t.Input
	add := func(o evidence.Output, content any) {
		if o.Turn = before.Turns; content != nil {
			encoded, _ := json.Marshal(content) // strings
			o.Content = string(encoded)
		}
		h.outputs = append(h.outputs, o)
	}
	answering := func(id string) evidence.Output {
		if i := slices.IndexFunc(before.ToolCalls, func(c state.ToolCall) bool { return c.ID == id }); i >= 0 {
			return evidence.Output{Call: before.ToolCalls[i]}
		} else if i := slices.IndexFunc(before.Actions, func(a state.Call) bool { return a.ID == id }); i >= 0 {
			return evidence.Output{Call: state.ToolCall{ID: id, Name: before.Actions[i].Intent, Arguments: before.Actions[i].Arguments}}
		}
		return evidence.Output{}
	}
	if in.Speaker == state.User {
		h.heard = before.Heard(t.after.Settings)
	} else if in.Edit != nil || in.Control != "" || in.Channel == state.ChannelInterrupted {
		h.heard.Outdated = true
	}
	if in.Result != nil && in.Result.Items != nil {
		add(answering(in.Result.Action), in.Result.Items)
	}
	for _, f := range in.Facts {
		add(evidence.Output{Call: state.ToolCall{Name: "fact " + f.Slot}}, map[string]string{f.Slot: f.Value})
	}
	if in.Chat == nil {
		return
	}
	if in.Chat.Instructions != "" {
		add(evidence.Output{Content: in.Chat.Instructions, Instructions: true}, nil)
	}
	for _, r := range in.Chat.Results {
		o := answering(r.ID)
		o.Content = r.Content
		add(o, nil)
	}
}
