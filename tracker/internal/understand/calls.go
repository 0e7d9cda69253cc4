package understand

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/chat"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// ReadCalls reads an input's proposal, or the results in its chat message. It returns the services that they concern.
func (t *Reader) ReadCalls(st *state.State, ev *state.Event) (services []string, err error) {
	in := &ev.Input
	if in.Proposal != nil {
		if ev.Proposed = t.written(*in.Proposal, in.Time); ev.Proposed.Fault == "" {
			services = append(services, ev.Proposed.Service)
		}
	}
	if in.Chat == nil {
		return services, nil
	}
	for i, r := range in.Chat.Results {
		call := slices.IndexFunc(st.ToolCalls, func(c state.ToolCall) bool { return c.ID == r.ID })
		action := slices.IndexFunc(st.Actions, func(a state.Call) bool { return a.ID == r.ID })
		switch {
		case call < 0 && action < 0, slices.ContainsFunc(in.Chat.Results[:i], func(other state.ToolResult) bool { return other.ID == r.ID }):
			return nil, state.Illegal(`the "tool_call_id" or "tool_use_id" %.80q names no call that waits for a result`, r.ID)
		case call < 0:
			a := st.Actions[action]
			report := state.Report{Result: chat.Result(r, cmp.Or(st.Services[a.Service].Schema.Intent(a.Intent), &schemas.Intent{}))}
			report.Action = a.ID
			ev.Reports = append(ev.Reports, report)
		default:
			// The answer of a tool that the tracker does not have is only evidence.
			if w := t.written(st.ToolCalls[call], in.Time); w.Service != "" {
				ev.Reports = append(ev.Reports, state.Report{Result: chat.Result(r, t.ByName[w.Service].Intent(w.Request.Task)), Call: w})
				services = append(services, w.Service)
			}
		}
	}
	return services, nil
}

// written finds a call's tool, and reads its arguments.
func (t *Reader) written(call state.ToolCall, now time.Time) *state.Written {
	var owners []string
	for _, s := range t.Services {
		if s.Intent(call.Name) != nil && (call.Service == "" || call.Service == s.Name) {
			owners = append(owners, s.Name)
		}
	}
	if len(owners) == 0 {
		return &state.Written{Fault: fmt.Sprintf("there is no tool %.80q", call.Name)}
	} else if len(owners) > 1 {
		return &state.Written{Fault: fmt.Sprintf(`the call needs a "service": %s have the tool %q`, english.List(owners, "and"), call.Name)}
	}
	schema := t.ByName[owners[0]]
	w := &state.Written{Service: schema.Name, Arguments: call.Arguments, Request: state.Request{Intent: call.Name, Task: call.Name, IntentP: 1, Values: state.NewValues()}}
	var err error
	if w.Given, err = schema.ReadArguments(call.Name, call.Arguments, now.Location()); err != nil {
		w.Fault = err.Error()
		return w
	}
	r, intent := &w.Request, schema.Intent(call.Name)
	for _, g := range w.Given {
		if g.Item >= state.MaxRequests {
			w.Fault = fmt.Sprintf("the call has more than %d items", state.MaxRequests)
			return w
		}
		for g.Item > 0 && len(r.Items) <= g.Item {
			r.Items, r.ItemSlots = append(r.Items, state.NewValues()), intent.ItemSlots()
		}
		if g.Values == nil || state.IsDefault(intent, g.Slot, g.Values) {
			continue
		}
		goals := r.Goals
		if g.Item > 0 {
			goals = r.Items[g.Item].Goals
		}
		goals[g.Slot] = writtenGoal(schema.Slot(g.Slot), g.Values, now)
	}
	return w
}

func writtenGoal(slot *schemas.Slot, texts []string, now time.Time) state.Goal {
	g := state.Goal{Option: state.FromHost(strings.Join(texts, ", "))}
	var canonicals []string
	for _, text := range texts {
		canonical := values.Canonical(slot, text, values.Context{Now: now, Written: true})
		if canonicals = append(canonicals, cmp.Or(canonical, text)); canonical != "" || g.Canonical != "" {
			g.Canonical = strings.Join(canonicals, ", ")
		}
	}
	if slot.List {
		g.List, g.Canonicals = texts, canonicals
	}
	return g
}
