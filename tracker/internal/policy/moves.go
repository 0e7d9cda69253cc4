package policy

import (
	"fmt"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

func newMove(kind state.MoveKind, via *transition, service, reason, text string) move {
	return move{state.Plan{Move: state.Move{Kind: kind, Service: service, Reason: reason, Text: text}}, via}
}

func actionMove(kind state.MoveKind, via *transition, a *state.Call, reason, text string) move {
	m := newMove(kind, via, a.Service, reason, text)
	if a.ID != "" {
		m.Action = new(a.Action)
	}
	return m
}

// act adds a system act that the move's wording performs.
func (m *move) act(act, slot string, values ...string) {
	m.Acts = append(m.Acts, state.Act{Service: m.Service, Act: act, Slot: slot, Values: values})
}

// name sets the alternatives that the move names.
func (m *move) name(choices []state.Goal) {
	m.Choices = choices
	for _, g := range choices {
		m.Options = append(m.Options, g.Text)
	}
}

func (s *step) handoffMove() move {
	return newMove(state.MoveHandoff, toHandoff, s.Focus, s.Handoff, wording.Handoff(s.State))
}

// restMove is the move when no service has work left.
func (s *step) restMove() move {
	switch {
	case s.Closing:
		return newMove(state.MoveWait, toIdentify, "", "the user is leaving", wording.Goodbye)
	case s.Focus == "":
		return newMove(state.MoveRequest, toIdentify, "", "no service has been asked for", s.open())
	}
	m := newMove(state.MoveWait, toIdentify, s.Focus, "nothing is left to do", wording.AnythingElse)
	if s.Invite {
		m.Text = wording.Open
	} else {
		m.act(reading.ReqMore, "")
	}
	return m
}

// open asks what the user wants, and says what is possible to one who has not been understood.
func (s *step) open() string {
	if s.Failures > 0 && !s.Restate && !s.Progress && s.Ev.Input.Speaker == state.User {
		return wording.Join(wording.NotCaught, wording.Abilities(s.Ev.Available), wording.Open)
	}
	return wording.Open
}

// options answers the user's questions about what a value may be, unless the move itself names the choices.
func (s *step) options(m move) {
	for _, ref := range s.AskedOptions {
		if ref.Service != m.Service || ref.Slot != m.Slot || m.Kind != state.MoveRequest || len(m.Options) < 2 {
			s.Say(wording.Options(s.Services[ref.Service], ref.Slot))
		}
	}
}

func (s *step) intentMove(sv *state.Service) move {
	m := newMove(state.MoveRequest, toIdentify, sv.Name(), "the intent is not known", s.open())
	intents := slices.DeleteFunc(slices.Clone(sv.Schema.Intents), func(i schemas.Intent) bool {
		return slices.ContainsFunc(state.SortedKeys(sv.Goals), func(slot string) bool { return !i.Takes(slot) })
	})
	if sv.Rivals != nil {
		intents = slices.DeleteFunc(slices.Clone(sv.Schema.Intents), func(i schemas.Intent) bool { return !slices.Contains(sv.Rivals, i.Name) })
	}
	if len(intents) == 0 {
		intents = sv.Schema.Intents
	}
	if len(intents) == 0 || len(intents) > wording.MaxNamedOptions {
		return m
	}
	for _, intent := range intents {
		m.Options = append(m.Options, intent.Name)
	}
	m.Text = wording.WhichIntent(sv, m.Options)
	if len(sv.Rivals) == 1 && s.Progress {
		m.Text = wording.Join(wording.MayNotFit, m.Text)
	}
	if len(intents) == 1 {
		m.act(reading.OfferIntent, "intent", intents[0].Name)
	}
	return m
}

// whichIntentMove steps back from a question that the user does not answer.
func whichIntentMove(sv *state.Service) move {
	m := newMove(state.MoveRequest, toCollect, sv.Name(), "the answers do not fit the intent", "")
	for _, intent := range sv.Schema.Intents {
		m.Options = append(m.Options, intent.Name)
	}
	m.Text = wording.Join(wording.Misunderstood, wording.WhichIntent(sv, m.Options))
	return m
}

func (s *step) requestMove(sv *state.Service, missing []string) move {
	slot := missing[0]
	if f := sv.Facts[slot]; f.Standing && !s.Expired(f.Expires()) && s.Interpret(sv, slot, f.Value).Invalid == "" {
		m := newMove(state.MoveClarify, toCollect, sv.Name(), "a tool has a value for this required slot",
			wording.UseRecord(sv, slot, f.Value))
		m.Slot = slot
		m.name([]state.Goal{{Option: state.FromHost(f.Value), Grounds: state.Grounds{Expires: f.Expires()}}})
		m.act(reading.Confirm, slot, f.Value)
		return m
	}
	m := newMove(state.MoveRequest, toCollect, sv.Name(), sv.Task+" requires it", "")
	m.Slot = slot
	m.act(reading.Request, slot)
	if s.Settings.FewQuestions && len(missing) > 1 {
		for _, also := range missing[1:min(len(missing), maxTogether)] {
			m.Also = append(m.Also, also)
			m.act(reading.Request, also)
		}
		m.Text = wording.Questions(sv, append([]string{slot}, m.Also...))
		return m
	}
	var options []string
	m.Text, options = wording.Question(sv, slot)
	m.name(plainChoices(options))
	if sv.Goals[slot].Text == schemas.DontCare {
		m.Text = wording.Join(wording.NeedDefinite(sv, slot), m.Text)
	}
	if s.Failures > 0 && !s.Restate && s.Ev.Input.Speaker == state.User {
		m.Text = wording.Join(wording.NotCaught, m.Text)
	}
	return m
}

// plainChoices are values that become the user's own when picked.
func plainChoices(values []string) []state.Goal {
	var choices []state.Goal
	for _, v := range values {
		choices = append(choices, state.Goal{Option: state.Option{Text: v}})
	}
	return choices
}

// clarifyMove states the present understanding and asks the question that settles an issue.
func (s *step) clarifyMove(sv *state.Service, intent *schemas.Intent, slot string) move {
	is, g := sv.Issues[slot], sv.Goals[slot]
	if is.Kind == "" {
		is = state.Issue{Kind: state.ConflictStale, Detail: "something has changed"}
	}
	m := newMove(state.MoveClarify, toCollect, sv.Name(), conflictReasons[is.Kind], "")
	m.Slot = slot
	if slot == "" {
		call := sv.Call(intent)
		for _, name := range sv.Parameters(intent) {
			if _, ok := call.Values[name]; ok || slices.Contains(sv.ItemSlots, name) {
				m.Options = append(m.Options, name)
			}
		}
		m.Text = wording.WhatToChange(sv, m.Options)
		return m
	}
	var choices []state.Goal
	for _, o := range is.Options {
		if o == g.Option {
			choices = append(choices, g)
		} else {
			choices = append(choices, state.Goal{Option: o})
		}
	}
	// A model that is torn between two listed values may have missed the right one.
	if is.Kind == state.ConflictRivals {
		_, listed := wording.Question(sv, slot)
		others := slices.DeleteFunc(slices.Clone(listed), func(value string) bool { return slices.Contains(state.Texts(is.Options), value) })
		choices = append(choices, plainChoices(others)...)
		slices.SortStableFunc(choices, func(a, b state.Goal) int { return slices.Index(listed, a.Text) - slices.Index(listed, b.Text) })
	}
	if is.Kind == state.ConflictStale || is.Kind == state.ConflictExpired {
		choices = []state.Goal{g}
		if from := s.Services[g.From.Service]; from != nil {
			if now, ok := s.Carriable(from, g.From.Slot); ok && !now.Same(g) && !from.Goals[g.From.Slot].Stale {
				choices = append(choices, now)
			}
		}
	}
	if sv.Sensitive(slot) && len(choices) > 1 || len(choices) > wording.MaxNamedOptions {
		choices = nil // masked alternatives cannot be told apart
	}
	m.name(choices)
	m.Text = wording.Doubt(sv, slot, is, m.Options)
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

var conflictReasons = map[state.ConflictKind]string{
	state.ConflictUnsure:       "the confidence is low",
	state.ConflictRivals:       "two readings are about as likely",
	state.ConflictAmbiguous:    "the words leave several values open",
	state.ConflictInvalid:      "the value cannot be used",
	state.ConflictStale:        "what the value rested on has changed",
	state.ConflictExpired:      "the evidence for the value has expired",
	state.ConflictContradicted: "a tool's fact contradicts the value",
	state.ConflictDenied:       "the user denied the confirmation",
}

func executeMove(a *state.Call) move {
	if a.Transactional {
		return actionMove(state.MoveExecute, toExecute, a, "the user confirmed these values", wording.Doing)
	}
	return actionMove(state.MoveExecute, toLookUp, a, "the call changes nothing and has its values", wording.Looking)
}

func waitMove(a *state.Call, via *transition) move {
	return actionMove(state.MoveWait, via, a, "the result of "+a.ID+" has not been reported", wording.Waiting)
}

func (s *step) permissionMove(a *state.Call, via *transition) move {
	m := actionMove(state.MoveWait, via, a, fmt.Sprintf("the permission %q has not been granted", a.Permission), wording.NeedsApproval)
	if _, refused := s.Permissions[a.Permission]; refused {
		m = actionMove(state.MoveWarn, via, a, fmt.Sprintf("the permission %q was refused", a.Permission), wording.NotPermitted(s.Services[a.Service], a))
	}
	m.Permission = a.Permission
	return m
}

func (s *step) rollbackMove(a *state.Call) move {
	if a.Cancelled {
		return actionMove(state.MoveWarn, toFail, a, "the user cancelled an action that has run", wording.Rollback(s.Services[a.Service], a))
	}
	return actionMove(state.MoveWarn, toFail, a, "an action ran on values that no longer hold", wording.Rollback(s.Services[a.Service], a))
}

func (s *step) failureMove(sv *state.Service, a *state.Call) move {
	if r := sv.Results; r.Action == a.ID && len(r.Items) > 0 {
		if slots := s.Differences(sv, a, r.Items[0]); len(slots) > 0 {
			m := actionMove(state.MoveOffer, toFail, a, "the call failed, and the tool has an alternative", "")
			m.Text = wording.Alternative(sv, a, r.Items[0], slots)
			m.offer(r.Items[0], slots)
			return m
		}
	}
	m := actionMove(state.MoveWarn, toFail, a, "the call failed", wording.Failure(a))
	m.act(reading.NotifyFailure, "")
	return m
}

// offer adds an item's values to the move's acts.
func (m *move) offer(item state.Item, slots []string) {
	for _, slot := range slots {
		m.act(reading.Offer, slot, item[slot])
	}
}
