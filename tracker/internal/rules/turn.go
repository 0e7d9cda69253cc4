package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// ActThreshold is the probability from which a user act counts.
const ActThreshold = 0.5

// exchange is a user turn and the system's words before it, as they bear on one service.
type exchange struct {
	reading.Reading
	sv     *state.Service
	prompt state.Prompt
	system []state.Said
	// asked is the tracker's own move, if that is what the user answers.
	asked   *state.Plan
	task    string // the service's task before the turn
	request string // its request at hand before the turn

	further bool   // the reading is of a part that asks for a further request
	item    bool   // or for a further item
	afresh  bool   // the turn started a request without the values of the one before
	behind  string // the request that the new one waits for
	refused bool   // there is no room for another
}

func (x *exchange) keepKnownSlots() {
	x.Slots = slices.DeleteFunc(slices.Clone(x.Slots), func(slot reading.Slot) bool { return x.sv.Schema.Slot(slot.Name) == nil })
}

func (x *exchange) did(act string) bool { return x.UserActs[act] >= ActThreshold }

func (x *exchange) slot(name string) reading.Slot {
	for _, slot := range x.Slots {
		if slot.Name == name {
			return slot
		}
	}
	return reading.Slot{Name: name, Op: reading.Keep}
}

func (x *exchange) systemDid(act string) bool {
	return slices.ContainsFunc(x.system, func(a state.Said) bool { return a.Act == act })
}

func (s *step) userTurn() {
	p := s.Heard(s.Settings)
	focus := p.Focus(s.State)
	if last := p.Last(); last.Turn < 0 {
		s.addTurn(last.Text)
	} else {
		s.addTurn("")
	}
	s.Prompt, s.Leading = state.Prompt{}, s.Settings.MovesSaid || p.Last().Move != nil

	exchanges := map[string]*exchange{}
	for _, name := range s.Recent {
		x := &exchange{sv: s.Services[name], prompt: p, task: s.Services[name].Task, request: s.Services[name].ID}
		x.sv.Requested = nil
		if i := slices.IndexFunc(s.Ev.Readings, func(r reading.Reading) bool { return r.Service == name }); i >= 0 {
			x.Reading = s.Ev.Readings[i]
		}
		x.keepKnownSlots()
		if focus != "" && focus != name {
			x.System = nil
		}
		if m := p.Last().Move; m != nil && (m.Service == name || m.Service == "") {
			x.asked = m
		}
		x.system = p.Acts(name, x.System, s.Turns-1)
		s.hearSystem(x)
		exchanges[name] = x
	}

	s.turnTo(focus)
	switch {
	case s.Ev.Aside != "":
		s.Restate = true
	case s.Ev.Parts != nil:
		s.hearParts(exchanges)
	case !s.userStartsRepair():
		s.hearWhole(exchanges)
	}
	if s.leftOut > 0 {
		s.Say(wording.LeftOut(s.leftOut))
	}
	if s.Ev.Unserved > 0 {
		s.Say(wording.NoToolForPart)
	}
	s.talk(p)
	s.escalate(p, exchanges[s.Move.Service])
	if x := exchanges[focus]; x != nil {
		s.Secret = s.missedSecret(x)
	}
}

// hearWhole takes a turn that has no more than one request for each service.
func (s *step) hearWhole(exchanges map[string]*exchange) {
	for _, name := range s.Ev.Concerns {
		x := exchanges[name]
		s.turnTo(name)
		if s.hearUser(x); x.behind != "" {
			s.TakeUp(x.sv, x.behind)
			s.Say(wording.Noted)
		}
	}
	s.invalidate()
	for _, name := range s.Ev.Concerns {
		if x := exchanges[name]; s.Ev.Version1 {
			s.verdictOfVersion1(x)
		} else if x.sv.ID == x.request && x.behind == "" && !x.item && !x.refused && !s.touched[x.sv.Ref("")] {
			s.hearVerdict(x)
		}
	}
}

// missedSecret reports whether the system asked for a sensitive value and none
// was found in the reply, which may hold it all the same.
func (s *step) missedSecret(x *exchange) bool {
	missed := func(slot string) bool { return x.sv.Sensitive(slot) && !s.touched[x.sv.Ref(slot)] }
	return x.asked != nil && missed(x.asked.Slot) ||
		slices.ContainsFunc(x.system, func(a state.Said) bool { return a.Act == reading.Request && missed(a.Slot) })
}

// anyAct reports whether the turn does something that no one service owns.
func (s *step) anyAct(act string) bool {
	return slices.ContainsFunc(s.Ev.Readings, func(r reading.Reading) bool { return r.UserActs[act] >= ActThreshold })
}

// hearSystem notes the values that the system mentioned, as candidates.
func (s *step) hearSystem(x *exchange) {
	sv := x.sv
	if x.asked != nil && x.asked.Kind == state.MoveClarify {
		x.system = slices.DeleteFunc(x.system, func(a state.Said) bool { return a.Last }) // hearAnswer deals with these
	}
	for i, a := range x.system {
		slot := sv.Schema.Slot(a.Slot)
		if slot == nil || !slices.Contains([]string{reading.Offer, reading.Confirm, reading.Inform, reading.Request}, a.Act) {
			continue
		}
		a.Options = slices.DeleteFunc(a.Options, func(o state.Option) bool { return o.Text == "" })
		if x.system[i] = a; len(a.Options) == 0 {
			continue
		}
		for j := range a.Options {
			a.Options[j].Text, _ = state.Spelling(slot, a.Options[j].Text)
			s.candidate(sv, a.Slot, a.Options[j])
		}
		if a.Act == reading.Request && len(a.Options) > 1 {
			continue // examples of answers
		}
		m := state.Mention{Act: a.Act, Options: a.Options, Event: s.Events}
		if a.Act == reading.Offer {
			m.Grounds = s.offerGrounds(sv, a.Slot)
			// Acts that offer one value each for the same slot are alternatives.
			if earlier := sv.Offers[a.Slot]; earlier.Event == s.Events && earlier.Options != nil &&
				earlier.Options[0].Evidence.Turn == a.Options[0].Evidence.Turn {
				m.Options = slices.Concat(earlier.Options, a.Options)
			}
			sv.Offers[a.Slot] = m
		}
		sv.Mentions[a.Slot] = m
	}
	s.presumeOutcome(x)
}

// hearUser applies the rules that turn a reading into goal values, in order.
func (s *step) hearUser(x *exchange) {
	sv := x.sv
	before := len(s.Changes)
	if x.did(reading.AboutFinished) && x.did(reading.Request) && !x.did(reading.Correct) && !x.did(reading.Inform) {
		x.onlyAsks()
	}
	started := s.applyIntent(x)
	if x.refused {
		s.leftOut, s.Progress = s.leftOut+1, true
		return
	}
	s.chooseItem(x)
	s.hearAnswer(x)
	s.applySlots(x)
	s.applyEarlier(x, started)
	s.applyAccept(x)
	s.applyCarry(x, started)
	s.detect(x)
	s.browse(x)
	if len(s.Changes) > before || len(sv.Requested) > 0 && s.Ev.Version1 {
		s.Progress = true
	}
	if x.did(reading.Goodbye) {
		s.Closing = true
	}
	if x.did(reading.Cancel) && !x.did(reading.Affirm) && !started && !s.touchedAny(sv) {
		s.cancel(sv)
	}
}

func (s *step) touchedAny(sv *state.Service) bool {
	for ref := range s.touched {
		if ref.Service == sv.Name() {
			return true
		}
	}
	return false
}

// userOption makes a candidate of a mention in the current turn.
func (s *step) userOption(m reading.Mention, p float64) state.Option {
	return state.Option{Text: m.Value, P: p, Source: state.SourceUser, Evidence: s.Evidence(m)}
}

func (s *step) candidate(sv *state.Service, slot string, o state.Option) {
	s.Candidates = append(s.Candidates, state.Candidate{
		Service: sv.Name(), Slot: slot, Value: o.Text, Confidence: state.Round(o.P), Source: o.Source, Evidence: o.Evidence,
		Sensitive: sv.Sensitive(slot),
	})
}
