package rules

import (
	"fmt"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

const (
	UnsureBelow   = 0.5  // confidence under which a value is in doubt
	rivalFrom     = 0.25 // probability from which another reading is a rival
	possibleFrom  = 0.35 // probability from which a value that was not committed is asked about
	answeredP     = 0.99 // confidence of a value picked in answer to a question
	maxFailures   = 3    // repairs, or calls, that may fail in a row
	maxAlternates = 3    // named in one question
)

// raise opens an issue about a slot, or about the whole request if slot is empty.
func (s *step) raise(sv *state.Service, slot string, is state.Issue) {
	if s.Settings.NoRepair || sv.Issues[slot].Blocks() && !is.Blocks() {
		return
	}
	is.Turn = s.Turns - 1
	sv.Issues[slot] = is
}

// detect looks for trouble in the values that the user has just given.
func (s *step) detect(x *exchange) {
	sv := x.sv
	for _, slot := range x.Slots {
		g, filled := sv.Goals[slot.Name]
		var rivals []state.Option
		for _, m := range slot.Rivals {
			if m.Value != "" {
				rivals = append(rivals, s.userOption(m, m.P))
				s.candidate(sv, slot.Name, rivals[len(rivals)-1])
			}
		}
		// A required choice will be asked for with all its options, which is a better question than a weak guess.
		listed := sv.Schema.Slot(slot.Name).Categorical && sv.Working() != nil && slices.Contains(sv.Working().Required, slot.Name) && !s.Ev.Version1
		if slot.Op == reading.Keep && !filled && len(rivals) > 0 && rivals[0].P >= possibleFrom && !listed {
			s.raise(sv, slot.Name, state.Issue{Kind: state.ConflictUnsure, Options: rivals[:1]})
		}
		i := slices.IndexFunc(s.Changes, func(c state.Change) bool {
			return c.Service == sv.Name() && c.Slot == slot.Name && (c.Kind == state.ChangeSet || c.Kind == state.ChangeReplace)
		})
		if i < 0 || !filled || g.Source != state.SourceUser || g.Evidence.Turn != s.Turns-1 || slot.Op != reading.Set {
			continue
		}
		if c := s.Changes[i]; c.Kind == state.ChangeReplace && !s.Settings.NoRepair && !c.Sensitive {
			s.Say(wording.Changed(sv, slot.Name))
		}
		if g.List == nil {
			for _, m := range slot.Values {
				rivals = append(rivals, s.userOption(m, m.P))
			}
		}
		options := []state.Option{g.Option}
		for _, o := range rivals {
			// A longer or shorter stretch of the same words is not another value.
			overlaps := o.Evidence.Start < g.Evidence.End && g.Evidence.Start < o.Evidence.End && !sv.Schema.Slot(slot.Name).Categorical
			known := slices.ContainsFunc(options, func(k state.Option) bool { return english.Same(k.Text, o.Text) })
			if o.P >= rivalFrom && !overlaps && !known && g.List == nil && len(options) < maxAlternates {
				options = append(options, o)
			}
		}
		switch f := sv.Facts[slot.Name]; {
		case f.Standing && !s.Expired(f.Expires()) && !s.Means(sv, slot.Name, f.Value, g):
			s.contradict(sv, f.Fact)
		case len(options) > 1:
			s.raise(sv, slot.Name, state.Issue{Kind: state.ConflictRivals, Options: options})
		case g.P < UnsureBelow:
			s.raise(sv, slot.Name, state.Issue{Kind: state.ConflictUnsure, Options: options})
		}
	}
}

// hearAnswer understands the reply to one of the tracker's own questions that
// named alternatives: "the first", "yes", "neither". A reply that gives a new
// value is left to applySlots.
func (s *step) hearAnswer(x *exchange) {
	m, sv := x.asked, x.sv
	if m == nil || m.Service == "" || m.Kind != state.MoveClarify && m.Kind != state.MoveRequest || x.prompt.Outdated {
		return
	}
	if m.Slot == "" {
		if m.Kind == state.MoveClarify {
			s.hearWhich(x)
		}
		return
	}
	if sv.Schema.Slot(m.Slot) == nil {
		return
	}
	read := x.slot(m.Slot)
	i := s.chosen(x, read)
	switch {
	case i >= 0:
		g := m.Choices[i]
		g.P, g.Stale = max(g.P, answeredP), false
		if held, filled := sv.Goals[m.Slot]; filled && held.Same(g) {
			g.Grounds = state.Grounds{} // it is kept, on whatever holds now
		}
		if f := sv.Facts[m.Slot]; f.Standing && !s.Means(sv, m.Slot, f.Value, g) {
			delete(sv.Facts, m.Slot) // overruled
		}
		if g.Source == "" {
			g.Source, g.Evidence = state.SourceUser, state.Evidence{Turn: s.Turns - 1}
		}
		s.commit(sv, m.Slot, g)
		s.yieldWords(sv, m.Slot)
	case m.Kind == state.MoveClarify && len(m.Choices) > 0 && x.did(reading.Negate) && !x.did(reading.Affirm) && !x.changesAny():
		s.withdraw(sv, m.Slot, state.SourceUser)
		delete(sv.Facts, m.Slot)
		delete(sv.Offers, m.Slot)
		sv.Results.Chosen = false
	case sv.Issues[m.Slot].Kind == state.ConflictDenied && !s.Ev.Version1 && !x.changesAny() &&
		(read.Op == reading.Accept || x.did(reading.Negate) || x.did(reading.Affirm) || x.did(reading.Cancel)):
		delete(sv.Issues, m.Slot) // it can stay as it is after all
	default:
		// A guess among listed values is not left to the confirmation, which a user may not read.
		guessed := sv.Issues[m.Slot].Kind == state.ConflictRivals && sv.Schema.Slot(m.Slot).Categorical && !s.Ev.Version1
		if is, open := sv.Issues[m.Slot]; open && !is.Blocks() && !guessed {
			is.Waived = true
			sv.Issues[m.Slot] = is
		}
		return
	}
	s.touched[sv.Ref(m.Slot)], s.Progress = true, true
}

// yieldWords empties any slot that was read from the very words which the user has just settled for another.
func (s *step) yieldWords(sv *state.Service, settled string) {
	words := sv.Goals[settled].Evidence
	for _, slot := range state.SortedKeys(sv.Goals) {
		if g := sv.Goals[slot]; slot != settled && g.Source == state.SourceUser && g.Evidence == words && words.Start < words.End && g.P < answeredP {
			s.clear(sv, slot, state.SourceUser)
		}
	}
}

// chosen returns the index of the alternative that the user picked, or -1.
func (s *step) chosen(x *exchange, read reading.Slot) int {
	choices := x.asked.Choices
	matching := func(match func(state.Goal) bool) int {
		i := slices.IndexFunc(choices, match)
		if i >= 0 && slices.ContainsFunc(choices[i+1:], match) {
			return -1
		}
		return i
	}
	named := func(g state.Goal) bool {
		return slices.ContainsFunc(read.Values, func(m reading.Mention) bool { return english.Same(m.Value, g.Text) })
	}
	if x.asked.Kind == state.MoveRequest {
		// An option that is said back word for word is chosen, even if it has a "no" in it.
		if i := slices.Index(x.asked.Options, s.Cues.Verbatim); i >= 0 && (read.Op != reading.Set || !named(choices[i])) {
			return i
		}
		// The model knows a value by its spelling in the schema, and the user by its label.
		labels := x.sv.Schema.Slot(x.asked.Slot).Labels
		if i := slices.Index(s.Cues.Named, true); i >= 0 && labels[choices[i].Text] != "" && !slices.Contains(s.Cues.Named[i+1:], true) &&
			read.Op != reading.Exclude && !x.did(reading.Negate) && !x.did(reading.Request) {
			return i
		}
		if read.Op == reading.Keep || read.Op == reading.Accept {
			return pick(x.Ordinal, len(choices))
		}
		return -1
	}
	if i := s.narrowed(x, read); i >= 0 {
		return i
	}
	switch read.Op {
	case reading.Set:
		if i := matching(named); i >= 0 || len(choices) < 2 {
			return i
		}
		return pick(x.Ordinal, len(choices))
	case reading.Exclude:
		if len(choices) == 2 {
			return matching(func(g state.Goal) bool { return !named(g) })
		}
		return -1
	case reading.DontCare, reading.Clear, reading.Refer:
		return -1
	}
	if i := pick(x.Ordinal, len(choices)); i >= 0 {
		return i
	}
	if x.did(reading.Negate) {
		return -1
	}
	if len(choices) == 1 && (x.did(reading.Affirm) || x.did(reading.Select) || read.Op == reading.Accept) {
		return 0
	}
	return matching(func(g state.Goal) bool { return s.Cues.Named[slices.Index(x.asked.Options, g.Text)] && !x.changesAny() })
}

// changesAny reports whether the user's own words bear on any slot.
func (x *exchange) changesAny() bool {
	return slices.ContainsFunc(x.Slots, func(slot reading.Slot) bool { return slot.Op != reading.Keep && slot.Op != reading.Accept })
}

// hearWhich understands the reply to "Which should I change?".
func (s *step) hearWhich(x *exchange) {
	if x.changesAny() {
		delete(x.sv.Issues, "")
		return
	}
	slots := x.asked.Options
	i := slices.Index(s.Cues.Named, true)
	if i < 0 {
		i = slices.IndexFunc(slots, func(slot string) bool {
			return x.slot(slot).RequestedP >= RequestThreshold || s.Cues.PartlyNamed[slices.Index(slots, slot)]
		})
	}
	if i < 0 {
		i = pick(x.Ordinal, len(slots))
	}
	switch {
	case i >= 0 && x.sv.Schema.Slot(slots[i]) != nil:
		s.raise(x.sv, slots[i], state.Issue{Kind: state.ConflictDenied})
	case !x.did(reading.Affirm) && !x.did(reading.Negate):
		return
	}
	delete(x.sv.Issues, "")
	s.Progress = i >= 0
}

// userStartsRepair handles "huh?" and "you mean Friday?": the turn is answered
// and changes nothing.
func (s *step) userStartsRepair() bool {
	if s.Settings.NoRepair || !s.anyAct(reading.NotUnderstood) && !s.anyAct(reading.CheckBack) ||
		s.anyAct(reading.Inform) || s.anyAct(reading.InformIntent) || s.anyAct(reading.Correct) {
		return false
	}
	s.Restate = true
	sv := s.Services[s.Focus]
	if sv == nil {
		return true
	}
	for _, r := range s.Ev.Readings {
		for _, slot := range r.Slots {
			g, filled := sv.Goals[slot.Name]
			named := slices.Concat(slot.Values, slot.Rivals)
			if r.Service != s.Focus || !filled || len(named) == 0 || slot.Op == reading.Keep && (1-slot.P)*named[0].P < possibleFrom {
				continue
			}
			s.Say(wording.Checked(sv, slot.Name, g.Text, s.Means(sv, slot.Name, named[0].Value, g)))
			return true
		}
	}
	if s.Move.Kind != state.MoveConfirm && s.Move.Kind != state.MoveClarify { // these state it themselves
		s.Say(wording.Understanding(sv, ""))
	}
	return true
}

// escalate hands over when the user asks for a person or repairs keep failing.
// x is the exchange of the service that the last move was about, or nil.
func (s *step) escalate(p state.Prompt, x *exchange) {
	if s.Handoff != "" {
		return
	}
	if s.anyAct(reading.RequestHuman) {
		s.Handoff = "the user asked for a person"
		return
	}
	kind := s.Move.Kind
	asked := p.Last().Move != nil && (kind == state.MoveRequest || kind == state.MoveClarify || kind == state.MoveConfirm) ||
		x != nil && slices.ContainsFunc(x.system, func(a state.Said) bool { return a.Act == reading.Request && a.Slot == s.Move.Slot })
	switch {
	case s.Settings.NoRepair || s.Closing:
	case !s.Progress && x != nil && kind == state.MoveRequest && s.Move.Slot == "" && len(s.Move.Options) > 1 && x.sv.Task != "" &&
		(x.Ordinal != 0 || x.did(reading.InformIntent)):
		s.Restate = true // the intent was right after all, so the question before is put again
	case s.Setback, s.Restate && s.anyAct(reading.NotUnderstood), asked && !s.Progress && !s.Restate:
		if s.Failures++; s.Failures >= maxFailures {
			s.Handoff = fmt.Sprintf("%d attempts at repair failed in a row", s.Failures)
		}
		s.Astray = x != nil && x.asked != nil && kind == state.MoveRequest && s.Move.Slot != "" && !s.Restate &&
			(x.UserActs[reading.InformIntent] >= possibleFrom || s.Failures == maxFailures-1)
	case s.Progress:
		s.Failures = 0
	}
}
