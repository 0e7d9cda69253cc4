package tracker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

func newMove(kind MoveKind, via *transition, service, reason, text string) move {
	return move{Move: Move{Kind: kind, Service: service, Reason: reason, Text: text}, via: via}
}

func actionMove(kind MoveKind, via *transition, a *action, reason, text string) move {
	m := newMove(kind, via, a.Service, reason, text)
	if a.ID != "" {
		m.Action = new(a.Action)
	}
	return m
}

// act adds a system act that the move's wording performs.
func (m *move) act(act, slot string, values ...string) {
	m.acts = append(m.acts, Act{Service: m.Service, Act: act, Slot: slot, Values: values})
}

// name sets the alternatives that the move names.
func (m *move) name(choices []goal) {
	m.choices = choices
	for _, g := range choices {
		m.Options = append(m.Options, g.text)
	}
}

func (s *step) handoffMove() move {
	s.reviewActions()
	text := "I will pass you to a person who can help."
	if _, asked := s.consent[ConsentTranscript]; !asked {
		text += " They will see your request, but not this conversation unless you agree."
	}
	if s.stage == StageHandoff {
		text = "A person will take it from here."
	}
	return newMove(MoveHandoff, toHandoff, s.focus, s.handoff, text)
}

// restMove is the move when no service has work left.
func (s *step) restMove() move {
	switch {
	case s.closing:
		return newMove(MoveWait, toIdentify, "", "the user is leaving", "Goodbye.")
	case s.focus == "":
		return newMove(MoveRequest, toIdentify, "", "no service has been asked for", "What can I help you with?")
	}
	m := newMove(MoveWait, toIdentify, s.focus, "nothing is left to do", "Is there anything else?")
	m.act(reading.ReqMore, "")
	return m
}

func (s *step) intentMove(sv *service) move {
	m := newMove(MoveRequest, toIdentify, sv.name(), "the intent is not known", "What can I help you with?")
	intents := slices.DeleteFunc(slices.Clone(sv.schema.Intents), func(i schemas.Intent) bool {
		return slices.ContainsFunc(sortedKeys(sv.goals), func(slot string) bool { return !i.Takes(slot) })
	})
	if len(intents) == 0 {
		intents = sv.schema.Intents
	}
	if len(intents) == 0 || len(intents) > maxNamedOptions {
		return m
	}
	var phrases []string
	for _, intent := range intents {
		m.Options, phrases = append(m.Options, intent.Name), append(phrases, label(intent.Name))
	}
	m.Text = "Would you like to " + list(phrases, "or") + "?"
	if len(intents) == 1 {
		m.act(reading.OfferIntent, "intent", intents[0].Name)
	}
	return m
}

// whichIntentMove steps back from a question that the user does not answer.
func whichIntentMove(sv *service) move {
	m := newMove(MoveRequest, toCollect, sv.name(), "the answers do not fit the intent", "")
	var phrases []string
	for _, intent := range sv.schema.Intents {
		m.Options, phrases = append(m.Options, intent.Name), append(phrases, label(intent.Name))
	}
	m.Text = "I may have misunderstood. Would you like to " + list(phrases, "or") + "?"
	return m
}

func (s *step) requestMove(sv *service, missing []string) move {
	slot := missing[0]
	if f := sv.facts[slot]; f.standing && !s.expired(f.expires()) && s.interpret(sv, slot, f.Value).invalid == "" {
		m := newMove(MoveClarify, toCollect, sv.name(), "a tool has a value for this required slot",
			fmt.Sprintf("Shall I use the %s on record, %s?", sv.label(slot), sv.show(slot, f.Value)))
		m.Slot = slot
		m.name([]goal{{option: option{f.Value, 1, SourceHost, Evidence{Turn: -1}}, grounds: grounds{expires: f.expires()}}})
		m.act(reading.Confirm, slot, f.Value)
		return m
	}
	m := newMove(MoveRequest, toCollect, sv.name(), sv.task+" requires it", "")
	m.Slot = slot
	m.act(reading.Request, slot)
	if s.settings.FewQuestions && len(missing) > 1 {
		labels := []string{sv.label(slot)}
		for _, also := range missing[1:min(len(missing), maxTogether)] {
			m.Also, labels = append(m.Also, also), append(labels, sv.label(also))
			m.act(reading.Request, also)
		}
		m.Text = "Please tell me the " + list(labels, "and") + "."
		return m
	}
	var options []string
	m.Text, options = sv.question(slot)
	m.name(plainChoices(options))
	if sv.goals[slot].text == schemas.DontCare {
		m.Text = "I do need a definite " + sv.label(slot) + ". " + m.Text
	}
	if s.failures > 0 && !s.restate && s.ev.Input.Speaker == User {
		m.Text = "Sorry, I did not catch that. " + m.Text
	}
	return m
}

// plainChoices are values that become the user's own when picked.
func plainChoices(values []string) []goal {
	var choices []goal
	for _, v := range values {
		choices = append(choices, goal{option: option{text: v}})
	}
	return choices
}

func (s *step) narrowMove(sv *service, slot string) move {
	values := sortedKeys(sv.results.tally(slot))
	m := newMove(MoveRequest, toCollect, sv.name(), "its answer says most about which result is wanted",
		fmt.Sprintf("I found %d. Which %s would you like: %s?", sv.results.count, sv.label(slot), list(sv.showAll(slot, values), "or")))
	m.Slot, m.narrows = slot, true
	m.name(plainChoices(values))
	m.act(reading.Request, slot, values...)
	return m
}

// clarifyMove states the present understanding and asks the question that settles an issue.
func (s *step) clarifyMove(sv *service, intent *schemas.Intent, slot string) move {
	is, g := sv.issues[slot], sv.goals[slot]
	if is.kind == "" {
		is = issue{kind: ConflictStale, detail: "something has changed"}
	}
	m := newMove(MoveClarify, toCollect, sv.name(), conflictReasons[is.kind], "")
	m.Slot = slot
	if slot == "" {
		call := sv.call(intent)
		var labels []string
		for _, name := range sv.parameters(intent) {
			if _, ok := call.values[name]; ok {
				m.Options, labels = append(m.Options, name), append(labels, "the "+sv.label(name))
			}
		}
		m.Text = strings.TrimSpace(sv.understanding("") + " What should I change: " + list(labels, "or") + "?")
		return m
	}
	var choices []goal
	for _, o := range is.options {
		if o == g.option {
			choices = append(choices, g)
		} else {
			choices = append(choices, goal{option: o})
		}
	}
	if is.kind == ConflictStale || is.kind == ConflictExpired {
		choices = []goal{g}
		if from := s.services[g.from.Service]; from != nil {
			if now, ok := s.carriable(from, g.from.Slot); ok && !now.same(g) && !from.goals[g.from.Slot].stale {
				choices = append(choices, now)
			}
		}
	}
	if sv.sensitive(slot) && len(choices) > 1 || len(choices) > maxNamedOptions {
		choices = nil // masked alternatives cannot be told apart
	}
	m.name(choices)
	m.Text = sv.doubt(slot, is, m.Options)
	switch len(choices) {
	case 0:
		m.act(reading.Request, slot)
	case 1:
		m.act(reading.Confirm, slot, m.Options...)
	default:
		m.act(reading.Offer, slot, m.Options...)
	}
	return m
}

var conflictReasons = map[ConflictKind]string{
	ConflictUnsure:       "the confidence is low",
	ConflictRivals:       "two readings are about as likely",
	ConflictAmbiguous:    "the words leave several values open",
	ConflictInvalid:      "the value cannot be used",
	ConflictStale:        "what the value rested on has changed",
	ConflictExpired:      "the evidence for the value has expired",
	ConflictContradicted: "a tool's fact contradicts the value",
	ConflictDenied:       "the user denied the confirmation",
}

func (s *step) confirmMove(sv *service, intent *schemas.Intent, a *action) move {
	reason := "a transaction needs the user's yes to exactly these values"
	if s.move.Kind == MoveConfirm && !s.move.superseded && !s.settings.MovesSaid && s.ev.Input.Speaker == User {
		reason += "; the last confirmation was not sent back as a system turn, so it does not count as put"
	}
	m := actionMove(MoveConfirm, toConfirm, a, reason, "")
	m.call = new(*a)
	var details []string
	for _, slot := range sv.parameters(intent) {
		if g, ok := a.values[slot]; ok {
			detail := sv.pair(slot, g.text) + s.gloss(sv, slot, g)
			if g.source == SourceCarried {
				detail += " (from " + label(g.from.Service) + ")"
			}
			details = append(details, detail)
			m.act(reading.Confirm, slot, g.text)
		}
		for _, c := range a.Constraints[slot] {
			details = append(details, sv.pair(slot, sv.describe(slot, c)))
		}
	}
	m.Text = "Please confirm: " + label(intent.Name)
	if len(details) > 0 {
		m.Text += " with " + list(details, "and")
	} else {
		m.act(reading.Confirm, "")
	}
	m.Text += "."
	if earlier := s.find(func(b *action) bool { return b.Service == a.Service && b.Intent == a.Intent && b.mayHaveRun() }); earlier != nil {
		if earlier.Rollback {
			m.Text += " This replaces the earlier one."
		} else {
			m.Text += " This is in addition to the earlier one."
		}
	}
	m.Text += " Is that right?"
	return m
}

func executeMove(a *action) move {
	if a.Transactional {
		return actionMove(MoveExecute, toExecute, a, "the user confirmed these values", "One moment, I am doing that now.")
	}
	return actionMove(MoveExecute, toLookUp, a, "the call changes nothing and has its values", "Let me look.")
}

func waitMove(a *action, via *transition) move {
	return actionMove(MoveWait, via, a, "the result of "+a.ID+" has not been reported", "I am still working on that.")
}

func (s *step) permissionMove(a *action, via *transition) move {
	m := actionMove(MoveWait, via, a, fmt.Sprintf("the permission %q has not been granted", a.Permission), "That needs approval first.")
	if _, refused := s.permissions[a.Permission]; refused {
		m = actionMove(MoveWarn, via, a, fmt.Sprintf("the permission %q was refused", a.Permission), "I am not permitted to "+label(a.Intent)+".")
	}
	m.Permission = a.Permission
	return m
}

func (s *step) rollbackMove(a *action) move {
	text := "I had already gone ahead with " + label(a.Intent)
	if a.cancelled {
		return actionMove(MoveWarn, toFail, a, "the user cancelled an action that has run", text+", so that has to be undone.")
	}
	return actionMove(MoveWarn, toFail, a, "an action ran on values that no longer hold", text+" on the earlier details, so that has to be undone.")
}

func (s *step) failureMove(sv *service, a *action) move {
	text := "That did not work."
	if a.Error != "" {
		text = "That did not work: " + strings.TrimRight(sv.scrub(a.Error), ". ") + "."
	}
	if r := sv.results; r.action == a.ID && len(r.items) > 0 {
		if slots := s.differences(sv, a, r.items[0]); len(slots) > 0 {
			m := actionMove(MoveOffer, toFail, a, "the call failed, and the tool has an alternative", "")
			m.Text = text + " How about " + m.offer(sv, r.items[0], slots) + "?"
			return m
		}
	}
	m := actionMove(MoveWarn, toFail, a, "the call failed", text+" Shall I try again?")
	m.act(reading.NotifyFailure, "")
	return m
}

// offer adds an item's values to the move's acts, and returns them in words.
func (m *move) offer(sv *service, item Item, slots []string) string {
	var details []string
	for _, slot := range slots {
		details = append(details, sv.pair(slot, item[slot]))
		m.act(reading.Offer, slot, item[slot])
	}
	return list(details, "and")
}

func (s *step) offerMove(sv *service, a *action) move {
	r := sv.results
	if r.at >= len(r.items) {
		text := "I found nothing for that."
		if searched := sv.searched(a); searched != "" {
			text = "I found nothing for " + searched + "."
		}
		if r.at > 0 && len(r.items) > 0 {
			text = "That was all I found."
		}
		m := actionMove(MoveWarn, toLookUp, a, "the search has no more results", text+" Would you like to change something?")
		m.act(reading.NotifyFailure, "")
		return m
	}
	m := actionMove(MoveOffer, toPropose, a, fmt.Sprintf("result %d of %d", r.at+1, r.count), "")
	details := m.offer(sv, r.items[r.at], sv.offered(r.items[r.at]))
	switch {
	case details == "":
		m.Text = fmt.Sprintf("I found %d.", r.count)
	case r.count == 1 && sv.followUp() == nil:
		m.Text = "I found " + details + "."
	case r.at == 0 && r.count > 1:
		m.Text = fmt.Sprintf("I found %d. How about %s?", r.count, details)
	default:
		m.Text = "How about " + details + "?"
	}
	return m
}

func followUpMove(sv *service, intent *schemas.Intent) move {
	m := newMove(MoveOffer, toPropose, sv.name(), "the chosen result is what "+intent.Name+" needs", "Would you like to "+label(intent.Name)+"?")
	m.Options = []string{intent.Name}
	m.act(reading.OfferIntent, "intent", intent.Name)
	return m
}
