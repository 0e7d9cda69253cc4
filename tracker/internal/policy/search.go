package policy

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// search runs a read-only intent and goes through its results.
func (s *step) search(sv *state.Service, intent *schemas.Intent, call state.Call, attempt *state.Call) (move, bool) {
	r, here := sv.Results, sv.Name() == s.Focus
	current := attempt != nil && attempt.ID == r.Action
	switch {
	case r.Chosen:
		if next := sv.FollowUp(); next != nil && here && !s.Closing {
			return followUpMove(sv, next), true
		}
		return move{}, false
	case attempt != nil && attempt.Status == state.Released:
		return waitMove(attempt, toLookUp), here
	case attempt != nil && attempt.Status == state.Succeeded && attempt.Presumed:
		return move{}, false // the host has the results
	case current && attempt.Status == state.Succeeded && (!s.Expired(r.Expires) || s.Ev.Input.Speaker != state.User):
		if !here && s.Ev.Input.Result == nil || s.Closing {
			return move{}, false
		}
		if s.answered(sv, attempt) { // say it, and go on with what waits
			s.Say(wording.Outcome(sv, attempt))
			sv.Idle, sv.Results.Told = true, true
			return move{}, false
		}
		if s.lookedUp(sv, attempt) {
			sv.Idle, sv.Results.Told = true, true
			return answerMove(sv, attempt), true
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
	return executeMove(s.Add(call, state.Released)), true
}

// narrowing returns the open parameter that best splits a long list of results, or "".
func (s *step) narrowing(sv *state.Service, intent *schemas.Intent) string {
	r := sv.Results
	if len(r.Items) <= narrowAbove || r.At > 0 || r.Narrowed || s.Settings.FewQuestions {
		return ""
	}
	slot, best := "", 1.0 // less than a bit is not worth a turn
	for _, name := range sv.Parameters(intent) {
		if _, filled := sv.Goals[name]; filled || sv.Constraints[name] != nil || sv.Sensitive(name) {
			continue
		}
		counts := r.Tally(name)
		var weights []float64
		for _, value := range state.SortedKeys(counts) {
			weights = append(weights, counts[value])
		}
		if bits := entropy(weights); bits >= best && len(counts) <= wording.MaxNamedOptions && len(counts) < len(r.Items) {
			slot, best = name, bits
		}
	}
	return slot
}

// offered picks what to say about an item: first what a transaction will need.
func offered(sv *state.Service, item state.Item) []string {
	var needed, other []string
	for _, slot := range sv.Schema.Slots {
		value, g := item[slot.Name], sv.Goals[slot.Name]
		switch {
		case value == "" || !g.Selected && (english.Same(value, g.Text) || english.Same(value, g.Canonical)):
		case sv.KeptOnSelect(slot.Name):
			needed = append(needed, slot.Name)
		default:
			other = append(other, slot.Name)
		}
	}
	all := slices.Concat(needed, other[:min(len(other), max(0, wording.MaxOffered-len(needed)))])
	if len(all) == 0 {
		all = slices.DeleteFunc(state.SortedKeys(item), func(slot string) bool { return sv.Schema.Slot(slot) == nil })
	}
	return all
}

func (s *step) narrowMove(sv *state.Service, slot string) move {
	values := state.SortedKeys(sv.Results.Tally(slot))
	m := newMove(state.MoveRequest, toCollect, sv.Name(), "its answer says most about which result is wanted",
		wording.Narrow(sv, slot, values))
	m.Slot, m.Narrows = slot, true
	m.name(plainChoices(values))
	m.act(reading.Request, slot, values...)
	return m
}

func (s *step) offerMove(sv *state.Service, a *state.Call) move {
	r := sv.Results
	if r.At >= len(r.Items) {
		m := actionMove(state.MoveWarn, toLookUp, a, "the search has no more results", wording.NoResults(sv, a))
		m.act(reading.NotifyFailure, "")
		return m
	}
	m := actionMove(state.MoveOffer, toPropose, a, fmt.Sprintf("result %d of %d", r.At+1, r.Count), "")
	slots := offered(sv, r.Items[r.At])
	m.Text = wording.Offer(sv, slots)
	m.offer(r.Items[r.At], slots)
	return m
}

func followUpMove(sv *state.Service, intent *schemas.Intent) move {
	m := newMove(state.MoveOffer, toPropose, sv.Name(), "the chosen result is what "+intent.Name+" needs", wording.WhichIntent(sv, []string{intent.Name}))
	m.Options = []string{intent.Name}
	m.act(reading.OfferIntent, "intent", intent.Name)
	return m
}

// answered reports whether a look-up has left nothing to choose, while another request waits.
func (s *step) answered(sv *state.Service, a *state.Call) bool {
	r := sv.Results
	if s.Ev.Version1 || r.Count > 1 || r.At > 0 || !s.othersOpen(sv) {
		return false
	}
	return len(r.Items) == 0 || s.lookedUp(sv, a) ||
		!slices.ContainsFunc(offered(sv, r.Items[0]), func(slot string) bool { return sv.KeptOnSelect(slot) && !sv.Working().Takes(slot) })
}

var keyName = regexp.MustCompile(`(^| )(id|code|reference|ref|e ?mail|email address)$|. (number|no)$`)

// lookedUp reports whether a call's one result is an answer, and no offer: it leads to no
// transaction, or is the record that the user named by its key.
func (s *step) lookedUp(sv *state.Service, a *state.Call) bool {
	if r := sv.Results; s.Ev.Version1 || r.Count != 1 || r.At > 0 {
		return false
	}
	next := sv.FollowUp()
	if next == nil || len(a.Values) != 1 {
		return next == nil
	}
	key := state.SortedKeys(a.Values)[0]
	name := english.Label(key)
	return keyName.MatchString(name) && !strings.Contains(name, "zip") && !strings.Contains(name, "post") ||
		!slices.ContainsFunc(next.Required, func(slot string) bool { return slot != key && sv.Results.Items[0][slot] != "" })
}

// answerMove says what a look-up found, which ends the request.
func answerMove(sv *state.Service, a *state.Call) move {
	m := actionMove(state.MoveOffer, toPropose, a, "result 1 of 1", wording.Join(wording.Outcome(sv, a), wording.AnythingElse))
	for _, slot := range offered(sv, sv.Results.Items[0]) {
		m.act(reading.Inform, slot, sv.Results.Items[0][slot])
	}
	m.act(reading.ReqMore, "")
	return m
}
