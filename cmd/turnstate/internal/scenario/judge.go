package scenario

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// judge compares the end of a simulated conversation with the expected one.
func (sim *simulation) judge() {
	if sim.Abandoned {
		sim.differ("the user gave up after %d turns", sim.Turns)
	}
	sim.judgeCalls()
	for _, want := range sim.expect.lookups {
		if !slices.ContainsFunc(sim.tools.lookups, func(a *tracker.Action) bool { return sim.is(want, a) }) {
			sim.differ("missing look-up %s", want)
		}
	}
	sim.Differences = append(sim.Differences, sim.compareState(sim.conversation.State(), sim.expect.state)...)
	var said []string
	for _, line := range sim.Transcript {
		if line.Speaker == "system" {
			said = append(said, line.Text)
		}
	}
	for _, want := range sim.expect.told {
		if !mentions(strings.Join(said, "\n"), want) {
			sim.differ("the user was never told %q", want)
		}
	}
	if sim.reveals(strings.Join(said, "\n")) {
		sim.differ("the system said a sensitive value")
	}
	switch h := sim.conversation.Handoff(); {
	case h.Reason == "" && sim.expect.handoff:
		sim.differ("there was no handoff")
	case h.Reason != "":
		if !sim.expect.handoff {
			sim.differ("unexpected handoff: %s", h.Reason)
		}
		sim.judgeHandoff(h)
	}
}

func (sim *simulation) judgeCalls() {
	left := slices.Clone(sim.tools.standing)
	var missing []call
	for _, want := range sim.expect.calls {
		i := slices.IndexFunc(left, func(a *tracker.Action) bool { return sim.is(want, a) })
		if i < 0 {
			missing = append(missing, want)
		} else {
			left = slices.Delete(left, i, i+1)
		}
	}
	for _, a := range left {
		sim.Stale += sim.staleValues(a)
	}
	for _, want := range missing {
		if i := slices.IndexFunc(left, want.of); i >= 0 {
			sim.Differences = append(sim.Differences, sim.compareCall(want, left[i])...)
			left = slices.Delete(left, i, i+1)
			continue
		}
		sim.differ("missing call %s", want)
	}
	for _, a := range left {
		sim.differ("unwanted call %s", describeCall(a))
	}
}

func (c call) of(a *tracker.Action) bool { return c.intent == ref{a.Service, a.Intent} }

func (s *setting) is(want call, a *tracker.Action) bool {
	return want.of(a) && s.compareCall(want, a) == nil
}

func (s *setting) compareCall(want call, a *tracker.Action) []string {
	if len(want.items) != len(a.Items) {
		return []string{fmt.Sprintf("want %s, got %s", want, describeCall(a))}
	}
	var differences []string
	for _, slot := range s.parameters(want.intent) {
		if !s.passes(a, slot, want.values[slot]) {
			differences = append(differences, fmt.Sprintf("%s: %s: want %s, got %s", want.intent, slot.name, quote(want.values[slot]), quote(a.Parameters[slot.name])))
		}
	}
	for i, values := range want.items {
		item := &tracker.Action{Service: a.Service, Intent: a.Intent, Parameters: a.Items[i].Parameters}
		for _, difference := range s.compareCall(call{intent: want.intent, values: values}, item) {
			differences = append(differences, fmt.Sprintf("%s, in item %d", difference, i+1))
		}
	}
	return differences
}

func (s *setting) compareState(state tracker.State, want wishes) []string {
	var differences []string
	for _, slot := range want.slots() {
		if s.holds(state, slot, want[slot]) {
			continue
		}
		v := state[slot.service].Slots[slot.name]
		got := quote(v.Value)
		if v.Canonical != "" && v.Canonical != v.Value {
			got += " (" + v.Canonical + ")"
		}
		differences = append(differences, fmt.Sprintf("%s: want %s, got %s", slot, quote(want[slot]), got))
	}
	return differences
}

// staleValues counts the values of a call that one shard gives and a later one replaces for good.
func (sim *simulation) staleValues(a *tracker.Action) int {
	stale := 0
	for name, got := range a.Parameters {
		slot := ref{a.Service, name}
		once, still := false, false
		for _, s := range allShards(sim.tasks...) {
			if want, ok := s.gives[slot]; ok {
				still = accepts(sim.slot(slot), want, got)
				once = once || still
			}
		}
		if once && !still && !slices.ContainsFunc(sim.expect.calls, func(c call) bool { return accepts(sim.slot(slot), c.values[slot], got) }) {
			stale++
		}
	}
	return stale
}

// judgeHandoff checks the package that a person would get. A gap lowers its
// completeness; a breach of privacy fails the trial.
func (sim *simulation) judgeHandoff(h *tracker.Handoff) {
	values, history, evidence := true, true, true
	for slot, want := range sim.user.told {
		held := h.State[slot.service].Slots[slot.name]
		disputed := slices.ContainsFunc(h.Conflicts, func(c tracker.Conflict) bool { return slot == ref{c.Service, c.Slot} })
		values = values && (want == "" || disputed || held.Sensitive || sim.holds(h.State, slot, want))
	}
	for service, goal := range h.State {
		for slot, v := range goal.Slots {
			history = history && slices.ContainsFunc(h.Changes, func(c tracker.Change) bool { return c.Service == service && c.Slot == slot })
			evidence = evidence && (v.Evidence.Turn >= 0 || v.Source != tracker.SourceUser)
		}
	}
	actions := 0
	for _, a := range h.Actions {
		if sim.released[a.Key] {
			actions++
		}
	}
	encoded, _ := json.Marshal(h) // a Handoff holds nothing that JSON cannot
	sim.Handoff = map[string]bool{
		"values": values, "history": history, "evidence": evidence, "actions": actions == len(sim.released),
		"conflicts":  len(h.Conflicts) == len(sim.conversation.Snapshot().Conflicts),
		"consent":    maps.Equal(h.Consent, sim.consent),
		"transcript": (len(h.Transcript) > 0) == sim.consent[tracker.ConsentTranscript],
		"masked":     !sim.reveals(string(encoded)),
	}
	if !sim.Handoff["transcript"] {
		sim.differ("the handoff must have the transcript with consent, and only then")
	}
	if !sim.Handoff["masked"] {
		sim.differ("the handoff shows a sensitive value")
	}
}

// secrets returns the scenario's values for sensitive slots, in every form.
func (s *Scenario) secrets() []string {
	sources := []wishes{s.expect.state}
	for _, sh := range allShards(s.tasks...) {
		sources = append(sources, sh.gives)
	}
	for _, c := range s.expect.calls {
		sources = append(append(sources, c.values), c.items...)
	}
	for _, t := range s.turns {
		sources = append(sources, t.state)
	}
	var all []string
	for _, w := range sources {
		for slot, value := range w {
			if s.slot(slot).Sensitive && value != "" && value != schemas.DontCare {
				all = slices.Concat(all, strings.Split(value, "|"), s.forms(slot, value))
			}
		}
	}
	return slices.DeleteFunc(all, func(secret string) bool { return secret == "" })
}

// shortSecret is the length up to which a sensitive value, such as "2", can turn up in a text by chance.
const shortSecret = 3

func (s *Scenario) reveals(text string) bool {
	return slices.ContainsFunc(s.secrets(), func(secret string) bool { return len(secret) > shortSecret && mentions(text, secret) })
}
