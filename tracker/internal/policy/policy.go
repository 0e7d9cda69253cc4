// Package policy chooses the next move, holds the workflow table and releases calls.
package policy

import (
	"math"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/mask"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// A doubt is worth a question when the bits that the answer would bring, times
// the stakes, exceed the cost of asking.
const (
	transactionStakes = 1.0
	lookupStakes      = 0.6
	questionCost      = 0.55
	fewQuestionsCost  = 0.97

	// A lone value this likely is left to a transaction's confirmation, which costs no turn if it is right.
	ConfirmableFrom = 0.25

	narrowAbove = 5 // results above which a search is narrowed before anything is offered
	maxTogether = 3 // slots asked for in one question, WithFewQuestions
)

// step is an update whose next move is being chosen.
type step struct {
	*state.Step
	violation error // a transition that the workflow table does not have
}

// move is a plan and its row of the workflow table.
type move struct {
	state.Plan
	via *transition
}

// Choose sets the step's next move, and releases at most one action.
func Choose(update *state.Step) error {
	s := &step{Step: update}
	m := s.choose()
	s.enter(m.via, m.Kind)
	if m.Kind != state.MoveHandoff {
		s.options(m)
		m.Text = wording.Join(append(s.Preface, m.Text)...)
	}
	_, secrets := s.Secrets()
	m.Text, m.Time = mask.Text(m.Text, secrets), s.Now
	s.Move, s.Next = m.Plan, m.Move
	return s.violation
}

// Resume takes the conversation back from a person.
func Resume(update *state.Step) error {
	s := &step{Step: update}
	s.enter(toResume, state.MoveWait)
	return s.violation
}

func (s *step) choose() move {
	if s.Handoff != "" {
		return s.handoffMove()
	}
	if a := s.Find(func(a *state.Call) bool { return a.Status == state.Confirmed && s.permitted(a) }); a != nil {
		s.enter(toConfirm, state.MoveWait)
		s.Key(a)
		s.SetStatus(a, state.Released)
		return executeMove(a)
	}
	if a := s.Find(func(a *state.Call) bool { return a.Rollback && !a.Warned }); a != nil {
		a.Warned = true
		return s.rollbackMove(a)
	}
	for _, next := range s.agenda() {
		if m, ok := s.takeUp(next.sv, next.id); ok {
			return m
		}
	}
	return s.restMove()
}

func (s *step) permitted(a *state.Call) bool {
	return a.Permission == "" || s.Permissions[a.Permission]
}

// work returns the next move on a task, if there is anything left to do.
func (s *step) work(sv *state.Service, intent *schemas.Intent) (move, bool) {
	if i := sv.FirstItem(func() bool { return sv.Unsettled(intent) }); i >= 0 && !sv.Unsettled(intent) {
		sv.Select(i)
	}
	call := sv.Call(intent)
	attempt := s.Attempt(&call)
	done := attempt != nil && attempt.MayHaveRun() && !attempt.Rollback
	if slot, ok := s.worthAsking(sv, intent, done); ok {
		sv, slot = s.origin(sv, slot)
		m := s.clarifyMove(sv, intent, slot)
		if attempt != nil && attempt.Status == state.Failed {
			m.via = toFail
		}
		return m, true
	}
	if missing := sv.Missing(intent); len(missing) > 0 {
		if n := len(sv.Schema.Intents); s.Astray && n > 1 && n <= wording.MaxNamedOptions {
			return whichIntentMove(sv), true
		}
		return s.requestMove(sv, missing), true
	}
	switch {
	case attempt != nil && attempt.Status == state.Failed && !attempt.Answered:
		return s.failureMove(sv, attempt), true
	case !intent.Transactional:
		return s.search(sv, intent, call, attempt)
	case attempt == nil || attempt.Status == state.Failed:
		return s.confirmMove(sv, intent, s.Add(call, state.Proposed)), true
	case attempt.Status == state.Proposed:
		return s.confirmMove(sv, intent, attempt), true
	case attempt.Status == state.Confirmed:
		return s.permissionMove(attempt, toConfirm), true
	case attempt.Status == state.Released && sv.Name() == s.Focus:
		return waitMove(attempt, toAwait), true
	}
	return move{}, false
}

// origin follows a stale carried value back to the first that is stale, whose
// answer tells most about the rest.
func (s *step) origin(sv *state.Service, slot string) (*state.Service, string) {
	for range len(s.Services) { // values can have been carried in a circle
		g := sv.Goals[slot]
		from := s.Services[g.From.Service]
		if !g.Stale || from == nil || from.Removed || !from.Goals[g.From.Slot].Stale {
			break
		}
		sv, slot = from, g.From.Slot
	}
	return sv, slot
}

// worthAsking picks the doubt to raise: one that blocks the intent, or else the
// one whose answer is worth most, if that outweighs the cost of a question.
func (s *step) worthAsking(sv *state.Service, intent *schemas.Intent, done bool) (slot string, ok bool) {
	stakes, best := lookupStakes, questionCost
	if intent.Transactional {
		stakes = transactionStakes
	}
	if s.Settings.FewQuestions {
		best = fewQuestionsCost
	}
	for _, name := range sv.Sent(intent) {
		if sv.Blocked(intent, name) || sv.Goals[name].Stale {
			return name, true
		}
		is, open := sv.Issues[name]
		confirmable := intent.Transactional && is.Kind == state.ConflictUnsure && sv.Goals[name].P >= ConfirmableFrom
		if open && !is.Blocks() && !is.Waived && !done && !confirmable {
			if worth := uncertainty(is.Options) * stakes; worth > best {
				slot, best, ok = name, worth, true
			}
		}
	}
	if !ok && sv.Issues[""].Blocks() {
		return "", true
	}
	return slot, ok
}

// uncertainty returns the bits that an answer would bring. A lone value that is
// more likely wrong than right counts as a full bit.
func uncertainty(options []state.Option) float64 {
	var weights []float64
	for _, o := range options {
		weights = append(weights, o.P)
	}
	if len(weights) == 1 {
		p := max(weights[0], 0.5)
		weights = []float64{p, 1 - p}
	}
	return entropy(weights)
}

func entropy(weights []float64) float64 {
	var total, bits float64
	for _, w := range weights {
		total += max(w, 0)
	}
	for _, w := range weights {
		if w > 0 {
			bits -= w / total * math.Log2(w/total)
		}
	}
	return bits
}
