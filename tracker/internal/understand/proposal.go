package understand

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/evidence"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// rereadTurns is how many of the user's latest turns the model reads again for a proposal.
const rereadTurns = 12

// Try holds a proposal against the conversation. heard is what the latest user turn answered.
func (t *Reader) Try(ctx context.Context, st *state.State, ev *state.Event, record evidence.Record, heard state.Prompt) (*state.Trial, error) {
	trial, w := &state.Trial{Step: NewStep(st, ev)}, ev.Proposed
	if w.Fault != "" {
		return trial, nil
	}
	schema := t.ByName[w.Service]
	intent := schema.Intent(w.Request.Task)
	c := evidence.Case{
		Service: t.withOnly(schema, intent), Given: w.Given, Exchanges: record.Exchanges(), Outputs: record.Outputs,
		Tracked: st.Services[w.Service], Actions: st.Actions, Order: values.Order(t.Settings.DateOrder), Zone: ev.Input.Time.Location(),
	}
	if err := t.reread(ctx, c.Service, c.Exchanges); err != nil {
		return nil, err
	}
	var err error
	if trial.Findings, err = evidence.Weigh(ctx, c); err != nil {
		return nil, err
	}

	sv := state.NewService(schema)
	state.Copy(&sv.Request, w.Request)
	if tracked := trial.Services[w.Service]; tracked != nil {
		for _, r := range tracked.All() { // for their secrets
			sv.Others = append(sv.Others, *r)
		}
	}
	trial.Services[w.Service], trial.Now, trial.Settings = sv, ev.Input.Time, t.Settings
	if len(c.Exchanges) == 0 || !intent.Transactional {
		return trial, nil
	}
	last := c.Exchanges[len(c.Exchanges)-1]
	trial.Reply = state.Evidence{Turn: last.Turn, End: utf8.RuneCountInString(last.User)}
	if len(heard.Parts) == 0 || heard.Outdated {
		return trial, nil
	}
	return trial, t.gateTrial(ctx, trial, heard.Last(), &state.Input{Text: last.User, Time: last.Time})
}

// gateTrial reads the latest exchange as the confirmation of the proposed call.
func (t *Reader) gateTrial(ctx context.Context, trial *state.Trial, question state.Part, reply *state.Input) error {
	sv := trial.Services[trial.Ev.Proposed.Service]
	call := sv.Call(sv.Working())
	// An earlier verdict's wording is the tracker's own, though it was never a move.
	trial.Move = state.Plan{Move: state.Move{Kind: state.MoveConfirm, Text: wording.Proposed(trial.Step, sv)}, Call: &call}
	if strings.TrimSpace(question.Text) == trial.Move.Text && question.Acts == nil || question.Move != nil && question.Move.Call != nil && sv.SameEffect(question.Move.Call, &call) {
		question.Move = &trial.Move
	}
	g := Judge(trial.State, &call, question, reply)
	if trial.Gate = g; !g.Asked || g.Answer == state.Assent && g.Put != nil {
		return nil
	}
	frame := newFrame(t.withOnly(sv.Schema, sv.Working()), sv, state.Prompt{Parts: []state.Part{{Text: question.Text}}}, sv.Name(), reply.Text)
	readings, err := t.read(ctx, []reading.Frame{frame})
	if err != nil {
		return err
	}
	if trial.Reading = readings[0]; g.Put == nil && question.Acts == nil && trial.Reading.AsksLeave != nil && *trial.Reading.AsksLeave < rules.ActThreshold {
		g.Asked = false
	}
	return nil
}

// reread reads the latest exchanges for one tool alone, since the tracker may have taken them for another.
func (t *Reader) reread(ctx context.Context, service *schemas.Service, exchanges []evidence.Exchange) error {
	exchanges = exchanges[max(0, len(exchanges)-rereadTurns):]
	frames := make([]reading.Frame, len(exchanges))
	for i, x := range exchanges {
		if frames[i] = (reading.Frame{Service: service, System: x.System, User: x.User}); i > 0 {
			frames[i].Focus, frames[i].Intent, frames[i].Task = reading.Here, service.Intents[0].Name, service.Intents[0].Name
		}
	}
	if len(frames) == 0 {
		return nil
	}
	readings, err := t.read(ctx, frames)
	for i := range readings {
		exchanges[i].Reading = readings[i]
	}
	return err
}

func (t *Reader) read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	readings, err := t.Model.Read(ctx, frames)
	if err != nil {
		return nil, fmt.Errorf("reading the turn: %w", err)
	}
	if len(readings) != len(frames) {
		return nil, fmt.Errorf("reading the turn: %d readings for %d services", len(readings), len(frames))
	}
	return readings, nil
}

// withOnly returns a service with one of its intents and that intent's slots. It is kept, as the model caches by pointer.
func (t *Reader) withOnly(schema *schemas.Service, intent *schemas.Intent) *schemas.Service {
	only := &schemas.Service{Name: schema.Name, Description: schema.Description, Intents: []schemas.Intent{*intent}}
	only.Intents[0].Results = nil
	for _, slot := range schema.Slots {
		if intent.Takes(slot.Name) {
			only.Slots = append(only.Slots, *schema.SlotFor(intent, slot.Name))
		}
	}
	only.Slots = slices.Clip(only.Slots)
	kept, _ := t.alone.LoadOrStore(intent, only)
	return kept.(*schemas.Service)
}
