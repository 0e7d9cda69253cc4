package wording

import (
	"fmt"
	"slices"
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
func Join(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return s == "" }), " ")
}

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
func BackTo(sv *state.Service) string {
	return "Back to your request to " + Task(sv.Schema, sv.Task) + "."
}

// WhichIntent offers intents.
func WhichIntent(sv *state.Service, intents []string) string {
	var phrases []string
	for _, name := range intents {
		phrases = append(phrases, Task(sv.Schema, name))
	}
	return "Would you like to " + alternatives(phrases) + "?"
}

// UseRecord offers a tool's value for a slot.
func UseRecord(sv *state.Service, slot, value string) string {
	return fmt.Sprintf("Shall I use %s on record, %s?", The(sv, slot), Show(sv, slot, value))
}

// NeedDefinite turns down "any will do".
func NeedDefinite(sv *state.Service, slot string) string {
	return "I do need a definite answer for " + The(sv, slot) + "."
}

// WhatToChange follows a no to a confirmation.
func WhatToChange(sv *state.Service, slots []string) string {
	return "What should I change: " + english.List(theAll(sv, slots), "or") + "?"
}

// Changed acknowledges a new value.
func Changed(sv *state.Service, slot string) string {
	return fmt.Sprintf("I changed %s to %s.", The(sv, slot), sent(sv, slot, sv.Goals[slot]))
}

// Checked answers a user who checks a value.
func Checked(sv *state.Service, slot, value string, right bool) string {
	answer := "No"
	if right {
		answer = "Yes"
	}
	return answer + ", " + Is(sv, slot, Show(sv, slot, value)) + "."
}

// Answer gives the value of a slot that the user asked about, or says that there is none.
func Answer(sv *state.Service, slot, value string) string {
	if value == "" {
		return fmt.Sprintf("I do not have %s.", The(sv, slot))
	}
	return english.UpperFirst(Is(sv, slot, returned(sv, slot, value))) + "."
}

// NotPermitted says that the host refused a call.
func NotPermitted(sv *state.Service, a *state.Call) string {
	return "I am not permitted to " + Task(sv.Schema, a.Intent) + "."
}

// Rollback says that a call has to be undone.
func Rollback(sv *state.Service, a *state.Call) string {
	text := "I had already acted on your request to " + Task(sv.Schema, a.Intent)
	if !a.Cancelled {
		text += ", with the earlier details"
	}
	return text + ", so that has to be undone."
}
