package understand

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// readGate holds a turn against the transaction that is open where the conversation
// stands, and returns nil if there is none. A reply that the grammar reads whole overrules the readings.
func readGate(st *state.State, p state.Prompt, in *state.Input, readings []reading.Reading) *state.Gate {
	sv := st.Services[p.Focus(st)]
	if sv == nil || sv.Working() == nil || !sv.Working().Transactional || len(p.Parts) == 0 || p.Outdated {
		return nil
	}
	i := slices.IndexFunc(readings, func(r reading.Reading) bool { return r.Service == sv.Name() })
	if i < 0 {
		return nil
	}
	r, question := &readings[i], p.Last()
	call := sv.Call(sv.Working())
	g := Judge(st, &call, question, in)
	if question.Move == nil && question.Acts == nil && r.AsksLeave != nil && *r.AsksLeave < rules.ActThreshold {
		g.Asked = false
	}
	// Where the host's words have a value as it stands, what the model cut out of them is no other.
	r.System = slices.Clone(r.System)
	for i, a := range r.System {
		if held := sv.Goals[a.Slot]; a.Act == reading.Confirm && held.Text != "" && (g.Asked || !sv.Sensitive(a.Slot)) && (g.Put != nil || g.Stated[a.Slot] != nil) {
			r.System[i].Values = []reading.Mention{{Value: held.Text, P: 1}}
		}
	}
	if g.Put != nil && g.Answer != state.Assent && g.Answer != state.Restated {
		delete(r.UserActs, reading.Affirm) // which would settle doubts about the values
	}
	var dropped []reading.Slot
	if g.Asked && g.Answer != state.Assent {
		dropped = droppedMembers(sv, &call, in.Text)
	}
	if !g.Asked || g.Answer != state.Assent && dropped == nil {
		return g
	}
	for j := range readings {
		readings[j].Relevance, readings[j].UserActs = 0, maps.Clone(readings[j].UserActs)
		maps.DeleteFunc(readings[j].UserActs, func(act string, _ float64) bool { return act != reading.ThankYou })
	}
	r.Relevance, r.Intent, r.IntentRivals, r.Ordinal, r.Parts = 1, "", nil, 0, nil
	r.UserActs = map[string]float64{reading.Affirm: 1}
	r.Slots = slices.DeleteFunc(slices.Clone(r.Slots), func(slot reading.Slot) bool { return slot.Op != reading.Accept })
	if dropped != nil {
		r.UserActs, r.Slots = map[string]float64{reading.Correct: 1}, dropped
	}
	return g
}

// droppedMembers reads a reply that only takes members out of the call's lists.
func droppedMembers(sv *state.Service, call *state.Call, text string) []reading.Slot {
	var slots []reading.Slot
	for _, v := range grammar.Dropped(text, grammar.Call{Service: sv.Schema, Intent: sv.Working(), Values: callValues(sv, call)}) {
		if call.Values[v.Slot].List == nil {
			return nil
		}
		if len(slots) == 0 || slots[len(slots)-1].Name != v.Slot {
			slots = append(slots, reading.Slot{Name: v.Slot, Op: reading.Exclude, P: 1})
		}
		slots[len(slots)-1].Values = append(slots[len(slots)-1].Values, reading.Mention{Value: v.Text, P: 1})
	}
	return slots
}

// Judge reads a question and the user's reply as the confirmation of a call, for policy.Gate to decide on.
func Judge(st *state.State, call *state.Call, question state.Part, reply *state.Input) *state.Gate {
	sv := st.Services[call.Service]
	g := &state.Gate{Service: call.Service, Intent: call.Intent, When: question.Time}
	c := grammar.Call{
		Service: sv.Schema, Intent: sv.Schema.Intent(call.Intent), Values: callValues(sv, call), Deferred: st.Move.Deferred,
		Context: values.Context{Now: reply.Time, Order: values.Order(st.Settings.DateOrder)},
	}
	text, latest := question.Text, &st.Move
	switch m := question.Move; {
	case m != nil:
		g.Asked, g.Put = m.Kind == state.MoveConfirm && m.Call != nil, m.Call
	case latest.Kind == state.MoveConfirm && latest.Call != nil && strings.Contains(text, latest.Text):
		// The host has put words of its own around the tracker's, or given acts with them.
		form, _ := grammar.Question(strings.Replace(text, latest.Text, "\n", 1), c)
		g.Asked, g.Put = form != grammar.Other && onlyConfirms(question.Acts, sv), latest.Call
	default:
		c.Values = slices.Concat(c.Values, added(sv, c, question.Acts))
		g.Asked, g.Stated = hostQuestion(sv, c, question)
	}
	g.Answer = grammar.Reply(reply.Text, c)
	return g
}

func callValues(sv *state.Service, call *state.Call) []grammar.Value {
	var all []grammar.Value
	for _, slot := range state.SortedKeys(call.Values) {
		v := call.Values[slot]
		if v.List == nil {
			all = append(all, grammar.Value{Slot: slot, Text: v.Text, Canonical: v.Canonical})
		}
		for i, member := range v.List {
			all = append(all, grammar.Value{Slot: slot, Text: member, Canonical: v.Canonicals[i]})
		}
	}
	for _, slot := range state.SortedKeys(call.Constraints) {
		for _, c := range call.Constraints[slot] {
			all = append(all, grammar.Value{Slot: slot, Text: wording.Describe(sv, slot, c)})
		}
	}
	return all
}

// added returns the values that a host's question may give beyond the call's: those
// of its acts, and defaults. A yes takes them into the call.
func added(sv *state.Service, c grammar.Call, acts []state.Act) []grammar.Value {
	var all []grammar.Value
	for _, slot := range sv.Parameters(c.Intent) {
		texts, _ := confirmed(acts, sv, slot)
		if fallback := c.Intent.Optional[slot]; texts == nil && fallback != "" && fallback != schemas.DontCare {
			if _, filled := sv.Goals[slot]; !filled {
				texts = []string{fallback}
			}
		}
		for _, text := range texts {
			all = append(all, grammar.Value{Slot: slot, Text: text, Canonical: values.Canonical(sv.Schema.Slot(slot), text, c.Context), Extra: true})
		}
	}
	return all
}

// hostQuestion reads the host's own wording. Acts can vouch for what it leaves
// unsaid, but not for anything else that it says.
func hostQuestion(sv *state.Service, c grammar.Call, question state.Part) (asked bool, stated map[string][]string) {
	form, given := grammar.Question(question.Text, c)
	stated = map[string][]string{}
	for i, v := range c.Values {
		texts, vouched := confirmed(question.Acts, sv, v.Slot)
		whole := len(texts) == 1 && texts[0] == sv.Goals[v.Slot].Text
		switch schema := sv.Schema.Slot(v.Slot); {
		case texts != nil && !whole:
			stated[v.Slot] = texts
		case v.Extra && texts != nil:
		case whole, vouched, given[i], schema.Sensitive: // which a confirmation masks
			stated[v.Slot] = append(stated[v.Slot], v.Text)
		}
	}
	return form != grammar.Other && onlyConfirms(question.Acts, sv) && (form == grammar.Leave || question.Acts != nil), stated
}

// confirmed returns the values that acts confirm for a slot. A CONFIRM without values vouches for those in the state.
func confirmed(acts []state.Act, sv *state.Service, slot string) (texts []string, vouched bool) {
	for _, a := range acts {
		if a.Act != reading.Confirm || a.Service != sv.Name() && a.Service != "" {
			continue
		}
		if vouched = vouched || len(a.Values) == 0 && (a.Slot == "" || a.Slot == slot); a.Slot == slot {
			texts = append(texts, a.Values...)
		}
	}
	return texts, vouched
}

// onlyConfirms reports whether acts, if there are any to go by, confirm for the service and ask nothing else.
func onlyConfirms(acts []state.Act, sv *state.Service) bool {
	confirms := func(a state.Act) bool { return a.Act == reading.Confirm && (a.Service == sv.Name() || a.Service == "") }
	return acts == nil || slices.ContainsFunc(acts, confirms) &&
		!slices.ContainsFunc(acts, func(a state.Act) bool { return !confirms(a) && a.Act != reading.Inform })
}
