package understand

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

var (
	// reservation marks a turn that has more to say than yes.
	reservation = regexp.MustCompile(`\b(also|but|except|however|though|instead|actually|first|before|wait|hang on|hold on|` +
		`(one more|another|one other) thing|as well|oh and)\b`)
	bareOrdinal = regexp.MustCompile(`^(i (mean|meant|want) )?(the )?(first|1st|former|second|2nd|third|3rd|last|latter)( one| option)?( please| thanks)?$`)
	ordinals    = map[string]int{"first": 1, "1st": 1, "former": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "last": -1, "latter": -1}
	removal     = regexp.MustCompile(`\b(?:` + removeWords + `) (?:the|my|our) (.+?)(?: please| thanks| then)?$|\b(?:take|leave) (?:the|my|our) (.+) (?:off|out)\b`)
	// A clause that drops the whole request, and one that asks for a person.
	dropping = regexp.MustCompile(`^(?:(?:no|oh|actually|just|please|can you|could you|let's|i (?:want|need|have|would like) to|i'd like to) )*` +
		`(?:(?:cancel|forget(?: about)?|scrap|abort|stop) (?:` + requestWords + `)|call (?:` + requestWords + `) off|cancel|never ?mind)(?: please| then| after all)?$`)
	personWanted = regexp.MustCompile(`\b(?:(?:speak|talk|chat) (?:to|with)|(?:put|pass|transfer|connect) me (?:through )?(?:to|with)|get me) ` +
		`(?:(?:a|an|some|the|real|live|actual) )*(?:person|human|agent|operator|representative|manager|someone|somebody|staff|member of staff)\b`)
	// aboutPeople is in nearly every way to ask for one.
	aboutPeople = regexp.MustCompile(`\b(person|people|human|agent|operator|rep|representative|manager|supervisor|boss|advis[eo]r|assistant|colleague|employee|staff|` +
		`team|reception(ist)?|desk|support|customer|(some|any)(one|body)|speak|talk|call|ring|phone|transfer|connect|through|escalate|real|live|(ro|chat)?bot|machine|computer)s?\b`)
)

// reply is a user's turn and its reading for one service, under review.
type reply struct {
	*reading.Reading
	*ending
	in     *state.Input
	prompt state.Prompt
	recent []string
	sv     *state.Service
	asked  *state.Plan // the tracker's own move, if it was about this service
	text   string
}

func (r reply) did(act string) bool { return r.UserActs[act] >= rules.ActThreshold }

// closedAnswer reads a turn that is only a yes, a no, an ordinal or an intent's name, and so does nothing else.
func (r reply) closedAnswer() bool {
	words, act, kept := spoken(r.text), "", ""
	ordinal := bareOrdinal.FindStringSubmatch(words)
	intent := slices.IndexFunc(r.asked.Options, func(o string) bool {
		return r.asked.Slot == "" && r.sv.Schema.Intent(o) != nil && strings.TrimSuffix(strings.TrimSuffix(words, " please"), " thanks") == english.Label(o)
	})
	switch {
	case intent >= 0:
		r.UserActs, r.Ordinal, r.Slots, r.Intent, r.IntentP = map[string]float64{reading.InformIntent: 1}, 0, nil, r.asked.Options[intent], 1
		return true
	case strings.Contains(r.text, "?"), slices.ContainsFunc(r.asked.Options, func(o string) bool { return len(r.asked.Options) > 1 && english.Has(words, o) }):
		return false
	case ordinal != nil && len(r.asked.Options) > 1:
		r.UserActs, r.Ordinal, r.Slots, r.Intent = map[string]float64{reading.Select: 1}, ordinals[ordinal[4]], nil, ""
		return true
	case !r.asked.YesOrNo():
		return false
	case grammar.BareYes(words):
		act, kept, r.Intent = reading.Affirm, reading.Select, ""
	case grammar.BareNo(words):
		act, kept, r.Intent = reading.Negate, reading.NegateIntent, ""
	default:
		return false
	}
	acts := map[string]float64{act: 1}
	if r.asked.Kind == state.MoveOffer && r.did(kept) {
		acts[kept] = r.UserActs[kept]
	}
	r.UserActs, r.Ordinal, r.Slots = acts, 0, nil
	return true
}

// doubtHandoff drops a request for a person that no word bears out: "I'm chasing up a delivery" only sounds cross.
func doubtHandoff(r *reading.Reading, text string) {
	if r.UserActs[reading.RequestHuman] > 0 && !aboutPeople.MatchString(spoken(text)) {
		r.UserActs = maps.Clone(r.UserActs)
		delete(r.UserActs, reading.RequestHuman)
	}
}

// leaves reads a turn that asks for a person or drops the request in the usual words. Taking
// either for a yes would be the worst mistake. Where a service can cancel, "cancel" is left to the model.
func (r reply) leaves() bool {
	cancels := slices.ContainsFunc(r.sv.Schema.Intents, func(i schemas.Intent) bool { return english.Has(english.Label(i.Name), "cancel") })
	// "Forget it" may mean only the value in question, and "never mind, make it 8" is a correction.
	gives := r.asked.Kind == state.MoveClarify && r.asked.Slot != "" || slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool {
		return slot.Op == reading.Set && len(slot.Values) > 0 && slot.Values[0].P >= rules.UnsureBelow && english.Has(r.text, slot.Values[0].Value)
	})
	for _, clause := range clauseEnd.Split(r.text, -1) {
		switch words := spoken(clause); {
		case personWanted.MatchString(words) && !grammar.Negates(words) && !personWanted.MatchString(spoken(r.sv.Schema.Description)):
			r.UserActs[reading.RequestHuman] = 1
			delete(r.UserActs, reading.Affirm)
		case dropping.MatchString(words) && !gives && (!cancels || !english.Has(words, "cancel")) && r.sv.Schema.Intent(r.Intent) == nil &&
			(r.asked.Kind != state.MoveWait || strings.Contains(words, "cancel") || strings.Contains(words, " off")):
			r.UserActs, r.Slots, r.Intent, r.Relevance = map[string]float64{reading.Cancel: 1}, nil, "", 1
			return true
		}
	}
	return false
}

// verdict reads the yes or no in a longer turn. It never turns a doubtful answer to a confirmation into a yes.
func (r reply) verdict() {
	if !r.asked.YesOrNo() {
		return
	}
	opening := spoken(clauseEnd.Split(r.text, 2)[0])
	switch {
	case grammar.BareNo(opening):
		r.UserActs[reading.Negate] = 1
		for _, act := range []string{reading.Affirm, reading.AffirmIntent, reading.Select} {
			delete(r.UserActs, act)
		}
	case r.asked.Kind != state.MoveConfirm && grammar.BareYes(opening) && !r.did(reading.Negate) && !r.did(reading.RequestAlts) && !reservation.MatchString(spoken(r.text)):
		r.UserActs[reading.Affirm] = 1
	}
	// A no does not give the value that it turns down, unless it says it.
	r.Slots = slices.DeleteFunc(r.Slots, func(slot reading.Slot) bool {
		return r.did(reading.Negate) && slot.Name == r.asked.Slot && slot.Op == reading.Set && len(slot.Values) == 1 &&
			slices.Contains(r.asked.Options, slot.Values[0].Value) && !english.Has(r.text, slot.Values[0].Value) && slot.Values[0].Start == slot.Values[0].End
	})
}

// removals reads "leave out the colour", where the user names a slot as the tracker did.
func (r reply) removals() {
	clauses := slices.DeleteFunc(clauseEnd.Split(r.text, -1), func(c string) bool { return c == "" || grammar.BareNo(spoken(c)) })
	var cleared []reading.Slot
	for _, clause := range clauses {
		m := removal.FindStringSubmatch(spoken(clause))
		if m == nil || grammar.Negates(spoken(clause)) {
			continue
		}
		for _, slot := range r.sv.Schema.Slots {
			if m[1]+m[2] != wording.Label(r.sv, slot.Name) {
				continue
			}
			cleared = append(cleared, reading.Slot{Name: slot.Name, Op: reading.Clear, P: 1})
			for i := range r.Slots {
				keepValues(&r.Slots[i], func(v reading.Mention) bool { return v.Start == v.End || !strings.Contains(clause, v.Value) })
			}
		}
	}
	if cleared == nil {
		return
	}
	if len(cleared) == len(clauses) {
		r.Slots, r.Intent, r.UserActs = nil, "", map[string]float64{reading.Correct: 1}
	}
	for _, slot := range cleared {
		r.put(slot)
	}
	r.Relevance = 1
	delete(r.UserActs, reading.Cancel)
}

// expectValue takes the model's best guess where a value is due and it found none:
// for the slot that was asked for, or for any slot after a no to a confirmation.
func (r reply) expectValue() {
	for _, act := range []string{
		reading.NotUnderstood, reading.CheckBack, reading.RequestHuman, reading.Cancel, reading.OffTopic, reading.Goodbye, reading.Affirm,
	} {
		if r.did(act) {
			return
		}
	}
	changes := slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool { return slot.Op != reading.Keep && slot.Op != reading.Accept })
	correcting := !changes && r.asked.Slot == "" && (r.asked.Kind == state.MoveClarify || r.asked.Kind == state.MoveConfirm && r.did(reading.Negate))
	best := -1
	for i, slot := range r.Slots {
		if slot.Op == reading.Keep && (correcting || slot.Name == r.asked.Slot) && r.Intent == "" && r.unclaimed(slot) &&
			(best < 0 || slot.Rivals[0].P > r.Slots[best].Rivals[0].P) {
			best = i
		}
	}
	if best < 0 {
		return
	}
	slot := &r.Slots[best]
	guess := slot.Rivals[0]
	guess.P = state.Round(min(1, guess.P/max(1-slot.P, guess.P, 0.01))) // given that there is a value
	slot.Op, slot.P, slot.Values, slot.Rivals = reading.Set, 1, []reading.Mention{guess}, nil
}

// unclaimed reports whether a slot's best guess is new, and rests on words that no other slot has taken.
func (r reply) unclaimed(slot reading.Slot) bool {
	if len(slot.Rivals) == 0 || r.sv.Schema.Slot(slot.Name) == nil {
		return false
	}
	guess := slot.Rivals[0]
	return english.Has(r.text, guess.Value) && !english.Same(guess.Value, r.sv.Goals[slot.Name].Text) && !r.claimed(slot.Name, guess)
}
