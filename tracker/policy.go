package tracker

import (
	"math"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// A doubt is worth a question when the bits that the answer would bring, times
// the stakes, exceed the cost of asking.
const (
	transactionStakes = 1.0
	lookupStakes      = 0.6
	questionCost      = 0.55
	fewQuestionsCost  = 0.97

	// A lone value this likely is left to a transaction's confirmation, which costs no turn if it is right.
	confirmableFrom = 0.25

	narrowAbove = 5 // results above which a search is narrowed before anything is offered
	maxTogether = 3 // slots asked for in one question, WithFewQuestions
)

// move is a Move with what is needed to understand the reply.
type move struct {
	Move
	via     *transition
	acts    []Act
	choices []goal  // the values behind Options
	call    *action // what a confirmation puts to the user
	narrows bool

	superseded bool // a system turn has followed it
	unheard    bool
}

// decide chooses the next move, and releases at most one action.
func (s *step) decide() {
	m := s.choose()
	s.enter(m.via, m.Kind)
	if m.Kind != MoveHandoff {
		m.Text = strings.TrimSpace(strings.Join(append(s.preface, m.Text), " "))
	}
	s.move, s.next = m, m.Move
}

func (s *step) choose() move {
	if s.handoff != "" {
		return s.handoffMove()
	}
	if a := s.find(func(a *action) bool { return a.Status == Confirmed && s.permitted(a) }); a != nil {
		s.enter(toConfirm, MoveWait)
		s.key(a)
		s.setStatus(a, Released)
		return executeMove(a)
	}
	if a := s.find(func(a *action) bool { return a.Rollback && !a.warned }); a != nil {
		a.warned = true
		return s.rollbackMove(a)
	}
	// The latest topic comes first; when it is done, an interrupted one is taken up again.
	for _, name := range s.recent {
		sv := s.services[name]
		if sv.working() == nil && name == s.focus && sv.intent == "" && !sv.removed && !s.closing {
			return s.intentMove(sv)
		}
		if sv.working() == nil || sv.idle || sv.removed || s.closing && name != s.focus {
			continue
		}
		if m, ok := s.work(sv, sv.working()); ok {
			if m.Service != s.focus && s.focus != "" && s.services[m.Service].task != "" {
				m.Text = "Back to " + label(s.services[m.Service].task) + ". " + m.Text
			}
			return m
		}
	}
	return s.restMove()
}

func (s *step) permitted(a *action) bool { return a.Permission == "" || s.permissions[a.Permission] }

// work returns the next move on a task, if there is anything left to do.
func (s *step) work(sv *service, intent *schemas.Intent) (move, bool) {
	call := sv.call(intent)
	attempt := s.attempt(&call)
	done := attempt != nil && attempt.mayHaveRun() && !attempt.Rollback
	if slot, ok := s.worthAsking(sv, intent, done); ok {
		sv, slot = s.origin(sv, slot)
		m := s.clarifyMove(sv, intent, slot)
		if attempt != nil && attempt.Status == Failed {
			m.via = toFail
		}
		return m, true
	}
	if missing := sv.missing(intent); len(missing) > 0 {
		if n := len(sv.schema.Intents); s.astray && n > 1 && n <= maxNamedOptions {
			return whichIntentMove(sv), true
		}
		return s.requestMove(sv, missing), true
	}
	switch {
	case attempt != nil && attempt.Status == Failed && !attempt.answered:
		return s.failureMove(sv, attempt), true
	case !intent.Transactional:
		return s.search(sv, intent, call, attempt)
	case attempt == nil || attempt.Status == Failed:
		return s.confirmMove(sv, intent, s.add(call, Proposed)), true
	case attempt.Status == Proposed:
		return s.confirmMove(sv, intent, attempt), true
	case attempt.Status == Confirmed:
		return s.permissionMove(attempt, toConfirm), true
	case attempt.Status == Released && sv.name() == s.focus:
		return waitMove(attempt, toAwait), true
	}
	return move{}, false
}

// origin follows a stale carried value back to the first that is stale, whose
// answer tells most about the rest.
func (s *step) origin(sv *service, slot string) (*service, string) {
	for range len(s.services) { // values can have been carried in a circle
		g := sv.goals[slot]
		from := s.services[g.from.Service]
		if !g.stale || from == nil || from.removed || !from.goals[g.from.Slot].stale {
			break
		}
		sv, slot = from, g.from.Slot
	}
	return sv, slot
}

// worthAsking picks the doubt to raise: one that blocks the intent, or else the
// one whose answer is worth most, if that outweighs the cost of a question.
func (s *step) worthAsking(sv *service, intent *schemas.Intent, done bool) (slot string, ok bool) {
	stakes, best := lookupStakes, questionCost
	if intent.Transactional {
		stakes = transactionStakes
	}
	if s.settings.FewQuestions {
		best = fewQuestionsCost
	}
	for _, name := range sv.parameters(intent) {
		if sv.blocked(intent, name) || sv.goals[name].stale {
			return name, true
		}
		is, open := sv.issues[name]
		confirmable := intent.Transactional && is.kind == ConflictUnsure && sv.goals[name].p >= confirmableFrom
		if open && !is.blocks() && !is.waived && !done && !confirmable {
			if worth := uncertainty(is.options) * stakes; worth > best {
				slot, best, ok = name, worth, true
			}
		}
	}
	if !ok && sv.issues[""].blocks() {
		return "", true
	}
	return slot, ok
}

// uncertainty returns the bits that an answer would bring. A lone value that is
// more likely wrong than right counts as a full bit.
func uncertainty(options []option) float64 {
	var weights []float64
	for _, o := range options {
		weights = append(weights, o.p)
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

// search runs a read-only intent and goes through its results.
func (s *step) search(sv *service, intent *schemas.Intent, call action, attempt *action) (move, bool) {
	r, here := sv.results, sv.name() == s.focus
	current := attempt != nil && attempt.ID == r.action
	switch {
	case r.chosen:
		if next := sv.followUp(); next != nil && here && !s.closing {
			return followUpMove(sv, next), true
		}
		return move{}, false
	case attempt != nil && attempt.Status == Released:
		return waitMove(attempt, toLookUp), here
	case attempt != nil && attempt.Status == Succeeded && attempt.presumed:
		return move{}, false // the host has the results
	case current && attempt.Status == Succeeded && (!s.expired(r.expires) || s.ev.Input.Speaker != User):
		if !here && s.ev.Input.Result == nil || s.closing {
			return move{}, false
		}
		if slot := s.narrowing(sv, intent); slot != "" {
			return s.narrowMove(sv, slot), true
		}
		return s.offerMove(sv, attempt), true
	case !here && attempt != nil:
		return move{}, false
	case !s.permitted(&call):
		return s.permissionMove(&call, toLookUp), true
	}
	return executeMove(s.add(call, Released)), true
}

// narrowing returns the open parameter that best splits a long list of results, or "".
func (s *step) narrowing(sv *service, intent *schemas.Intent) string {
	r := sv.results
	if len(r.items) <= narrowAbove || r.at > 0 || r.narrowed || s.settings.FewQuestions {
		return ""
	}
	slot, best := "", 1.0 // less than a bit is not worth a turn
	for _, name := range sv.parameters(intent) {
		if _, filled := sv.goals[name]; filled || sv.constraints[name] != nil || sv.sensitive(name) {
			continue
		}
		counts := r.tally(name)
		var weights []float64
		for _, value := range sortedKeys(counts) {
			weights = append(weights, counts[value])
		}
		if bits := entropy(weights); bits >= best && len(counts) <= maxNamedOptions && len(counts) < len(r.items) {
			slot, best = name, bits
		}
	}
	return slot
}

func (r results) tally(slot string) map[string]float64 {
	counts := map[string]float64{}
	for _, item := range r.items {
		if v := item[slot]; v != "" {
			counts[v]++
		}
	}
	return counts
}

// offered picks what to say about an item: first what a transaction will need.
func (sv *service) offered(item Item) []string {
	var needed, other []string
	for _, slot := range sv.schema.Slots {
		value, g := item[slot.Name], sv.goals[slot.Name]
		switch {
		case value == "" || !g.selected && (sameText(value, g.text) || sameText(value, g.canonical)):
		case sv.keptOnSelect(slot.Name):
			needed = append(needed, slot.Name)
		default:
			other = append(other, slot.Name)
		}
	}
	all := slices.Concat(needed, other[:min(len(other), max(0, maxOffered-len(needed)))])
	if len(all) == 0 {
		all = slices.DeleteFunc(sortedKeys(item), func(slot string) bool { return sv.schema.Slot(slot) == nil })
	}
	return all
}
