package rules

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// chooseRequest puts at hand the request that a turn is about, starting one if need be.
// It returns that request's intent, or "" if it has none, and whether the intent starts.
func (s *step) chooseRequest(x *exchange, intent string) (string, bool) {
	sv := x.sv
	another := x.further || x.item || x.did(reading.Another)
	if another && sv.Schema.Intent(intent) == nil {
		intent = sv.Task
	}
	next := sv.Schema.Intent(intent)
	if next == nil || !another && intent == sv.Intent && x.Intent == "" && !x.did(reading.InformIntent) {
		if sv.Rivals != nil && x.asked != nil && x.did(reading.Negate) {
			s.cancel(sv)
			return "", false
		}
		return intent, false
	}
	if s.asksOfResult(x, next) {
		x.onlyAsks()
		return "", false
	}
	if !another && s.speaksOfFinished(x, next) {
		if intent != sv.Task {
			return "", false
		}
		return intent, false
	}
	rivals := slices.DeleteFunc(state.Unique(append([]string{intent}, x.IntentRivals...)), func(name string) bool { return sv.Schema.Intent(name) == nil })
	unsure := len(rivals) > 1 && (sv.Rivals == nil || x.asked == nil) || slices.Contains(x.IntentRivals, reading.NoIntent)
	started, same, open := intent != sv.Intent, intent == sv.Task, s.status(sv, &sv.Request) == state.RequestOpen
	made, waiting := s.made(&sv.Request), waitingFor(sv, intent)
	switch {
	case sv.Task == "" && !another && waiting != nil && !unsure: // the answer to which intent is meant
		s.goBack(sv, waiting.ID, state.RequestDropped, true)
	case sv.Task == "" && !x.further:
		if sv.Asked = s.Events; sv.ID == "" {
			sv.ID = s.newID()
		}
	case another && same && open && !made && s.addItem(x, next):
	case another && (x.further || same || sv.Working().Transactional):
		started = s.startAnother(x, next, open)
	case same && !unsure && (!made || x.corrects(next) || x.did(reading.Negate)):
		if sv.Idle = false; sv.Issues[""].Kind == state.ConflictDenied && !x.did(reading.Negate) {
			delete(sv.Issues, "") // the user wants it after all
			s.Progress = true
		}
	case waiting != nil && !unsure:
		s.goBack(sv, waiting.ID, s.leftAs(x, next), !sv.Working().Transactional && (!s.Leading || sv.Results.Chosen || x.did(reading.Select)))
	default:
		started = s.startNext(x, next)
	}
	if unsure && !x.refused {
		sv.Intent, sv.Task, sv.Rivals, sv.Idle, s.Progress = "", "", rivals, false, true
	}
	if unsure || x.refused {
		return "", false
	}
	return intent, started
}

// speaksOfFinished reports whether a turn only thanks for a call or asks about it, though it names its intent.
func (s *step) speaksOfFinished(x *exchange, intent *schemas.Intent) bool {
	sv := x.sv
	here := sv.Task == intent.Name
	finished := here && s.made(&sv.Request) || !here && intent.Transactional && waitingFor(sv, intent.Name) == nil &&
		slices.ContainsFunc(sv.Others, func(r state.Request) bool { return r.Task == intent.Name && r.Made })
	asks := slices.ContainsFunc(x.Slots, func(slot reading.Slot) bool { return slot.RequestedP >= RequestThreshold })
	gives := slices.ContainsFunc(x.Slots, func(slot reading.Slot) bool {
		return slot.Op == reading.Refer || slices.ContainsFunc(slot.Values, func(m reading.Mention) bool { return !s.Means(sv, slot.Name, m.Value, sv.Goals[slot.Name]) })
	})
	if !finished || !x.did(reading.AboutFinished) && (gives || !asks && !x.did(reading.ThankYou) && !x.did(reading.Goodbye)) {
		return false
	}
	if !here {
		x.onlyAsks()
	}
	return true
}

// asksOfResult reports whether a turn that resembles a look-up only asks for a field of the result at hand.
// A field that the look-up is named after is fetched afresh.
func (s *step) asksOfResult(x *exchange, lookUp *schemas.Intent) bool {
	results := x.sv.Results
	return !lookUp.Transactional && s.Cues.WholeFields && s.Ev.Parts == nil && results.Count == 1 && !s.Expired(results.Expires) &&
		!slices.ContainsFunc(x.Slots, func(slot reading.Slot) bool { return len(slot.Values) > 0 }) &&
		!slices.ContainsFunc(s.Cues.Fields, func(field string) bool {
			return results.Record()[field] == "" || english.Has(english.Label(lookUp.Name), english.Label(field))
		})
}

// onlyAsks keeps of the turn's slots only the questions about them.
func (x *exchange) onlyAsks() {
	for i, slot := range x.Slots {
		x.Slots[i] = reading.Slot{Name: slot.Name, Op: reading.Keep, RequestedP: slot.RequestedP, OptionsP: slot.OptionsP}
	}
}

// corrects reports whether the intent is asked for in place of what the request at hand does.
// A no to a confirmation may only put it off, unless the model reads a refusal: what was refused must not come back.
func (x *exchange) corrects(intent *schemas.Intent) bool {
	whichIntent := x.asked != nil && x.asked.Kind == state.MoveRequest && x.asked.Slot == "" && len(x.asked.Options) > 1
	refuses := x.systemDid(reading.Confirm) && x.Verdict[reading.VerdictNo]+x.Verdict[reading.VerdictChange] >= ActThreshold && x.did(reading.Negate)
	return whichIntent || refuses || x.did(reading.Correct) || x.did(reading.Negate) && !x.systemDid(reading.Confirm) && !x.systemDid(reading.ReqMore) ||
		x.did(reading.Cancel) && !english.Has(english.Label(intent.Name), "cancel")
}

// waitingFor returns the request for an intent that is next among those that wait, or nil.
func waitingFor(sv *state.Service, intent string) (next *state.Request) {
	for _, r := range sv.All()[1:] {
		if r.Task == intent && r.Status == state.RequestOpen && !r.Made && (next == nil || state.ByTurn(r, next) < 0) {
			next = r
		}
	}
	return next
}

// leftAs returns the status that the request at hand is left with for another intent. It waits, unless
// the user corrects it, or it is a search that has run or whose values the other goes on with.
func (s *step) leftAs(x *exchange, next *schemas.Intent) state.RequestStatus {
	sv, left := x.sv, x.sv.Working()
	status, made := s.status(sv, &sv.Request), s.made(&sv.Request)
	switch {
	case status != state.RequestOpen, left.Transactional && made:
		return status
	case made:
		return state.RequestDone
	case x.corrects(next), !left.Transactional && (slices.ContainsFunc(sv.Parameters(left), next.Takes) || len(sv.Offers) > 0):
		return state.RequestDropped
	}
	return state.RequestOpen
}

// goBack takes up a request that waits, with or without the values given meanwhile.
func (s *step) goBack(sv *state.Service, id string, left state.RequestStatus, withValues bool) {
	from := sv.Request
	sv.Status = left
	s.TakeUp(sv, id)
	sv.Queued, sv.Asked = false, s.Events
	if withValues {
		sv.Take(from.Values, slices.Concat(state.SortedKeys(from.Goals), state.SortedKeys(from.Constraints))...)
		sv.Results = from.Results
	}
}

// startNext follows the request at hand with one for another intent, or for the same once that has finished.
// It goes on with a search's values, and never with those that a transaction has used.
func (s *step) startNext(x *exchange, next *schemas.Intent) bool {
	sv, left := x.sv, x.sv.Working()
	status, made := s.leftAs(x, next), s.made(&sv.Request)
	corrects := x.corrects(next) && !made
	spent := func(slot string) bool {
		g, filled := sv.Goals[slot]
		if !next.Transactional || !next.Takes(slot) || corrects || !left.Transactional && left.Takes(slot) || personal(sv, next, slot) {
			return false
		}
		return left.Transactional && left.Takes(slot) && (made || s.Leading) || filled && slices.ContainsFunc(sv.Others, func(r state.Request) bool {
			used := sv.Schema.Intent(r.Task)
			return r.Made && used != nil && used.Transactional && used.Takes(slot) && r.Goals[slot].Event == g.Event && r.Goals[slot].Same(g)
		})
	}
	line, results := sv.Line, sv.Results
	if !s.start(x, status, func(slot string) bool { return !spent(slot) }) {
		return false
	}
	if (!left.Transactional || corrects) && status != state.RequestOpen && !x.afresh {
		sv.Line = line
	}
	if !left.Transactional && !x.afresh {
		sv.Results = results
	}
	return true
}

// startAnother starts a request beside the one at hand. Of two for the same intent, the earlier is finished first.
func (s *step) startAnother(x *exchange, next *schemas.Intent, open bool) bool {
	sv := x.sv
	left, status := sv.Request, s.status(sv, &sv.Request)
	same, behind := left.Task == next.Name, open && !s.made(&sv.Request)
	if !behind && sv.Working() != nil && !sv.Working().Transactional && open {
		status = state.RequestDone
	}
	varies := same && !next.Transactional && !x.further && x.changesAny() // "and on Friday?"
	if !s.start(x, status, func(slot string) bool {
		g, filled := left.Goals[slot]
		earlier := (x.further || x.item) && same && behind && filled && g.Event < s.Events // it was given for them all
		return earlier || varies || !next.Takes(slot) || personal(sv, next, slot)
	}) {
		return false
	}
	if same && behind && !x.further {
		sv.Queued, sv.Asked, x.behind = true, left.Asked, left.ID
	}
	return true
}

// start leaves the request at hand with a status, for a new one with the slots to keep. It refuses one too many.
func (s *step) start(x *exchange, left state.RequestStatus, keep func(slot string) bool) bool {
	sv, open := x.sv, 0
	for _, r := range sv.Others {
		if r.Status == state.RequestOpen {
			open++
		}
	}
	if left == state.RequestOpen && open+1 >= state.MaxRequests {
		x.refused = true
		return false
	}
	id, old := s.newID(), sv.ID
	next := state.Request{ID: id, Line: id, Asked: s.Events, Status: state.RequestOpen, Values: state.NewValues()}
	for _, slot := range sv.Schema.Slots {
		if _, filled := sv.Goals[slot.Name]; keep(slot.Name) && !slices.Contains(sv.ItemSlots, slot.Name) {
			next.Take(sv.Values, slot.Name)
		} else if filled {
			x.afresh = true
			delete(sv.Offers, slot.Name)
		}
	}
	sv.Status, sv.Made = left, s.made(&sv.Request)
	if sv.Leave(next); x.afresh {
		sv.ForgetPrompts()
		s.Change(sv, state.Change{Kind: state.ChangeRequest, Old: old, New: id})
	}
	// What was asked and confirmed concerned the request that is left.
	x.asked, s.Progress = x.askedOffer(), true
	if s.Leading || x.afresh {
		x.system = slices.DeleteFunc(slices.Clone(x.system), func(a state.Said) bool { return a.Act == reading.Confirm })
	}
	return true
}

func (x *exchange) askedOffer() *state.Plan {
	if x.asked != nil && x.asked.Kind == state.MoveOffer {
		return x.asked
	}
	return nil
}

func (s *step) newID() string {
	s.Requests++
	return fmt.Sprint("r", s.Requests)
}

var (
	detailName = regexp.MustCompile(`\b(e ?mail|phone|mobile|name|(customer|user|member|client) (id|number))\b`)
	ownDetail  = regexp.MustCompile(`\b(your|customer|user|caller|member|client|own)s?\b|^(contact )?(e ?mail|phone|mobile)( address| number)?:`)
	otherParty = regexp.MustCompile(`\b(recipient|receiver|payee|friend|guest|invitee|new|other|another)\b`)
)

// personal reports whether a slot is, by its name and description, a detail of the user. One
// that is all that an intent requires is what the request is about.
func personal(sv *state.Service, intent *schemas.Intent, slot string) bool {
	name := english.Label(slot)
	about := name + ": " + english.Label(sv.Schema.Slot(slot).Description)
	return detailName.MatchString(name) && ownDetail.MatchString(about) && !otherParty.MatchString(about) && !slices.Equal(intent.Required, []string{slot})
}
