package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// asidesBeforeOffer is how many turns in a row may go nowhere before the user hears that a person can help.
const asidesBeforeOffer = 4

// talk replies to what a turn says besides its requests: greetings, thanks, questions and remarks.
// None of them is a failed repair, and the move that follows comes back to the open question.
func (s *step) talk(p state.Prompt) {
	if s.Ev.Version1 {
		return
	}
	if s.anyAct(reading.Greet) && !s.Greeted && (s.Turns <= 2 || s.Ev.Aside == reading.Greet && s.Calls == 0) {
		s.Greeted, s.Preface = true, slices.Insert(s.Preface, 0, wording.Hello)
	}
	idle := !s.Progress && len(s.Changes) == 0 && !s.Closing
	answered := s.answerQuestions(idle)
	// Thanks and a last "no" may end the intent, and are still to be answered.
	ends := len(s.Changes) == 1 && s.Changes[0].Kind == state.ChangeIntent && s.Changes[0].New == state.NoIntent && len(s.Preface) == 0 && !s.Closing
	if (idle || ends) && !answered && s.Held == "" && (!s.Restate || s.Ev.Aside != "") {
		answered = s.reply(p)
	}
	if s.Restate = s.Restate || answered; !idle {
		s.Asides = 0
	} else if s.Restate && !s.anyAct(reading.ThankYou) {
		if s.Asides++; s.Asides == asidesBeforeOffer {
			s.Say(wording.OfferPerson)
		}
		// So many may be answers that the model takes for remarks.
		s.Setback = s.Setback || s.Asides > asidesBeforeOffer && s.Ev.Aside == reading.OffTopic && s.Move.Slot != ""
	}
}

// reply answers a turn that changed nothing, and reports whether it was understood.
func (s *step) reply(p state.Prompt) bool {
	sv, last := s.Services[s.Focus], p.Last().Move
	offeredMore := last != nil && slices.ContainsFunc(last.Acts, func(a state.Act) bool { return a.Act == reading.ReqMore })
	waiting := s.Move.Slot != "" || s.Move.Kind == state.MoveConfirm
	asks := s.Cues.Asks && (waiting || s.Calls > 0) || s.anyAct(reading.Request) || slices.ContainsFunc(s.Ev.Readings, func(r reading.Reading) bool { return r.Verdict[reading.VerdictQuestion] >= ActThreshold })
	switch {
	case s.Ev.Aside == reading.AskAbility:
		s.Say(wording.Join(wording.Automated, wording.Abilities(s.Ev.Available)))
		s.Invite = true
	case s.Ev.Aside == reading.AskTask && !s.anyAct(reading.AboutFinished):
		if s.Say(wording.NoTool); !waiting && !s.Introduced {
			s.Say(wording.Abilities(s.Ev.Available))
			s.Introduced = true
		}
	case s.Ev.Aside == reading.Greet && (len(s.Preface) > 0 || !asks):
		if len(s.Preface) == 0 && s.Requests > 0 {
			s.Say(wording.Acknowledged)
		}
	case offeredMore && s.anyAct(reading.Negate):
		s.Closing = true
	case offeredMore && s.anyAct(reading.Affirm) && !s.anyAct(reading.ThankYou):
		s.Invite = true
	case s.anyAct(reading.ThankYou) && !waiting:
		s.Say(wording.Welcome)
	case sv != nil && !waiting && len(s.Answered(sv)) > 0 && (asks || s.anyAct(reading.AboutFinished)):
		s.Say(wording.Recap(sv, s.Answered(sv)[0].Results.Record()))
	case s.Ev.Aside == "" && slices.ContainsFunc(s.Ev.Readings, func(r reading.Reading) bool { return r.UserActs[reading.InformIntent] >= possibleFrom }):
		return false // a request that was not understood
	case asks:
		s.Say(wording.NoAnswer)
	case s.Ev.Aside != "", s.anyAct(reading.ThankYou):
		s.Say(wording.Acknowledged)
	default:
		return false
	}
	s.Introduced = s.Introduced || s.Ev.Aside == reading.AskAbility
	return true
}

// answerQuestions says what is known of the slots and fields that the user asked about, and reports whether there were any.
func (s *step) answerQuestions(idle bool) bool {
	before := len(s.Preface)
	for _, name := range s.Ev.Concerns {
		sv := s.Services[name]
		for _, slot := range state.Unique(sv.Requested) {
			if !slices.Contains(s.AskedOptions, sv.Ref(slot)) {
				s.answer(sv, slot)
			}
		}
	}
	if sv := s.Services[s.Focus]; sv != nil && (idle || len(sv.Requested) > 0) && len(s.AskedOptions) == 0 && !s.anyAct(reading.ThankYou) {
		for _, r := range s.Answered(sv) {
			record := r.Results.Record()
			fields := slices.DeleteFunc(slices.Clone(s.Cues.Fields), func(f string) bool { return record[f] == "" || slices.Contains(sv.Requested, f) })
			if len(fields) > 0 && (r.ID == sv.ID || sv.Status != state.RequestOpen || s.anyAct(reading.AboutFinished)) {
				s.Say(wording.Tell(sv, record, fields))
				break
			}
		}
	}
	for _, ref := range s.unknown {
		sv := s.Services[ref.Service]
		switch record := sv.Results.Record(); {
		case len(s.Preface) > before:
		case s.Move.Slot == ref.Slot && wording.Hint(sv, ref.Slot) != "":
			s.AskedOptions = append(s.AskedOptions, ref)
		case s.Move.Slot == ref.Slot:
			s.Say(wording.NoAnswer)
		case len(record) > 0 && sv.Made && !s.Expired(sv.Results.Expires) && sv.Working() != nil && !slices.Contains(sv.Working().Results, ref.Slot):
			s.Say(wording.Recap(sv, record)) // the answer may be in a field that the model cannot see
		case idle || sv.Made || sv.Working() == nil || sv.Working().Transactional && !sv.Working().Takes(ref.Slot):
			s.Say(wording.Answer(sv, ref.Slot, ""))
		}
	}
	return len(s.Preface) > before || len(s.AskedOptions) > 0
}

// answer gives a slot's value: from the result at hand, a fact, the user's own words or an earlier result.
func (s *step) answer(sv *state.Service, slot string) {
	f, known := sv.Facts[slot]
	answered := s.Answered(sv)
	i := slices.IndexFunc(answered, func(r *state.Request) bool { return r.Results.Record()[slot] != "" })
	switch g := sv.Goals[slot]; {
	case i >= 0 && answered[i].ID == sv.ID:
		s.Say(wording.Tell(sv, sv.Results.Record(), []string{slot}))
	case sv.Working() != nil && !sv.Working().Transactional && sv.TaskEvent == s.Events:
		// The look-up that has just been asked for will tell.
	case known && !s.Expired(f.Expires()):
		s.Say(wording.Answer(sv, slot, f.Value))
	case g.Text != "":
		s.Say(wording.Answer(sv, slot, g.Text))
	case i >= 0 && s.anyAct(reading.AboutFinished):
		s.Say(wording.Tell(sv, answered[i].Results.Record(), []string{slot}))
	default:
		s.unknown = append(s.unknown, sv.Ref(slot))
	}
}
