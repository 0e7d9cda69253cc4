package wording

import (
	"fmt"
	"strings"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// The sentences that never vary.
const (
	Open          = "What can I help you with?"
	AnythingElse  = "Is there anything else?"
	Goodbye       = "Goodbye."
	Doing         = "One moment, I am doing that now."
	Looking       = "Let me look."
	Waiting       = "I am still working on that."
	NeedsApproval = "That needs approval first."
	Misunderstood = "I may have misunderstood."
	NotCaught     = "Sorry, I did not catch that."
	Done          = "That is done."
	Undone        = "The earlier request has been undone."
	Dropped       = "All right, I have dropped that."
)

// Join makes one text of sentences.
func Join(sentences ...string) string { return strings.TrimSpace(strings.Join(sentences, " ")) }

// Handoff says that a person takes over.
func Handoff(st *state.State) string {
	if st.Stage == state.StageHandoff {
		return "A person will take it from here."
	}
	text := "I will pass you to a person who can help."
	if _, asked := st.Consent[state.ConsentTranscript]; !asked {
		text += " They will see your request, but not this conversation unless you agree."
	}
	return text
}

// BackTo takes up a request that was interrupted.
func BackTo(sv *state.Service) string { return "Back to " + english.Label(sv.Task) + "." }

// WhichIntent offers intents.
func WhichIntent(_ *state.Service, intents []string) string {
	var phrases []string
	for _, name := range intents {
		phrases = append(phrases, english.Label(name))
	}
	return "Would you like to " + english.List(phrases, "or") + "?"
}

// UseRecord offers a tool's value for a slot.
func UseRecord(sv *state.Service, slot, value string) string {
	return fmt.Sprintf("Shall I use the %s on record, %s?", Label(sv, slot), Show(sv, slot, value))
}

// Questions asks for several slots at once.
func Questions(sv *state.Service, slots []string) string {
	return "Please tell me the " + english.List(labels(sv, "", slots), "and") + "."
}

func labels(sv *state.Service, article string, slots []string) []string {
	var all []string
	for _, slot := range slots {
		all = append(all, article+Label(sv, slot))
	}
	return all
}

// NeedDefinite turns down "any will do".
func NeedDefinite(sv *state.Service, slot string) string {
	return "I do need a definite " + Label(sv, slot) + "."
}

// WhatToChange follows a no to a confirmation.
func WhatToChange(sv *state.Service, slots []string) string {
	return Join(Understanding(sv, ""), "What should I change: "+english.List(labels(sv, "the ", slots), "or")+"?")
}

// Changed acknowledges a new value.
func Changed(sv *state.Service, slot, value string) string {
	return fmt.Sprintf("I changed the %s to %s.", Label(sv, slot), Show(sv, slot, value))
}

// Checked answers a user who checks a value.
func Checked(sv *state.Service, slot, value string, right bool) string {
	answer := "No"
	if right {
		answer = "Yes"
	}
	return fmt.Sprintf("%s, the %s is %s.", answer, Label(sv, slot), Show(sv, slot, value))
}

// Answer gives the value of a slot that the user asked about, or says that there is none.
func Answer(sv *state.Service, slot, value string) string {
	if value == "" {
		return fmt.Sprintf("I do not have the %s.", Label(sv, slot))
	}
	return fmt.Sprintf("The %s is %s.", Label(sv, slot), Show(sv, slot, value))
}

// NotPermitted says that the host refused a call.
func NotPermitted(a *state.Call) string {
	return "I am not permitted to " + english.Label(a.Intent) + "."
}

// Rollback says that a call has to be undone.
func Rollback(a *state.Call) string {
	text := "I had already gone ahead with " + english.Label(a.Intent)
	if !a.Cancelled {
		text += " on the earlier details"
	}
	return text + ", so that has to be undone."
}
