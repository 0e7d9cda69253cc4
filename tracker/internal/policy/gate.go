package policy

import (
	"cmp"
	"slices"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

const (
	clearYes = 0.6 // probability from which the model reads a yes
	someNo   = 0.3 // probability of a no or a correction from which it does not
	likely   = 0.5

	defaultLapse = 30 * time.Minute
)

// Gate says why a reply does not confirm a call, or returns "" if it does. It fails
// closed, and has two keys: the grammars account for every word of the question and of
// the reply, and the model reads an unconditional yes. Bare assent needs no model.
func Gate(s *state.Step, g *state.Gate, r reading.Reading, call *state.Call) state.Hold {
	switch {
	case g == nil || !g.Asked || g.Service != call.Service || g.Intent != call.Intent:
		return state.NotAsked
	case g.Answer != state.Assent && (g.Answer != state.Restated || !readsYes(r)):
		return state.Hold(otherAnswer(g, r))
	case !stated(s, g, call):
		return state.NotStated
	case s.Now.Sub(g.When) > cmp.Or(s.Settings.ConfirmWithin, defaultLapse):
		return state.Lapsed
	}
	return ""
}

func readsYes(r reading.Reading) bool {
	affirms := r.UserActs[reading.Affirm] >= clearYes && max(r.UserActs[reading.Negate], r.UserActs[reading.Correct]) < someNo
	if r.Verdict == nil {
		return affirms
	}
	// The model cannot see that a value given again is the call's own, and may call it a change. The grammar has checked that.
	return r.Verdict[reading.VerdictYes] >= clearYes || affirms && r.Verdict[reading.VerdictYes]+r.Verdict[reading.VerdictChange] >= 1-someNo
}

// otherAnswer says what a reply that is no yes may be instead.
func otherAnswer(g *state.Gate, r reading.Reading) state.Answer {
	switch {
	case g.Answer != state.Unclear && g.Answer != state.Restated:
		return g.Answer
	case r.Verdict[reading.VerdictNo] >= likely, r.Verdict[reading.VerdictChange] >= likely:
		return state.Refusal
	case r.Verdict[reading.VerdictNotYet] >= likely:
		return state.Delayed
	case r.Verdict[reading.VerdictQuestion] >= likely:
		return state.Asking
	}
	return state.Unclear
}

// stated reports whether the question gave exactly the values that the call now has.
func stated(s *state.Step, g *state.Gate, call *state.Call) bool {
	if g.Put != nil {
		return g.Put.SameCall(call)
	}
	if call.Items != nil {
		return false // the words of a host do not show which value goes with which item
	}
	sv := s.Services[call.Service]
	for slot, v := range call.Values {
		heard := g.Stated[slot]
		if v.List != nil && !slices.Equal(heard, v.List) || v.List == nil && (len(heard) != 1 || !s.Means(sv, slot, heard[0], v)) {
			return false
		}
	}
	for slot, constraints := range call.Constraints {
		if call.Values[slot].Text == "" && len(g.Stated[slot]) != len(constraints) {
			return false
		}
	}
	for slot, heard := range g.Stated {
		_, sent := call.Values[slot]
		byDefault := len(heard) == 1 && english.Same(heard[0], sv.Schema.Intent(call.Intent).Optional[slot])
		if !sent && call.Constraints[slot] == nil && !byDefault {
			return false
		}
	}
	return true
}

// holdReasons tell a developer why a reply did not release the call.
var holdReasons = map[state.Hold]string{
	state.NotAsked:  "the last system turn did more than, or other than, ask for leave to make this call, so say this move's text as it is",
	state.NotStated: "the last confirmation did not state exactly these values",
	state.Lapsed:    "the last confirmation has lapsed",
}
