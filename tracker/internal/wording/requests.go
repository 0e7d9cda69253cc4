package wording

import (
	"fmt"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Sentences about what is asked for.
const (
	NoTool        = "Sorry, that is not something I can do."
	MayNotFit     = "I am not sure that I can do that."
	NoToolForPart = "Part of that is not something I can do."
	NotDone       = "That did not work, and I will come back to it."
	Noted         = "I will come to that next."
)

// Several acknowledges the requests of one message.
func Several(n int) string { return fmt.Sprintf("That is %d requests, which I will take in turn.", n) }

// LeftOut says how many requests or items there was no room for.
func LeftOut(n int) string {
	return fmt.Sprintf("I can take %d at a time, so I have left out the last %d. Please ask again afterwards.", state.MaxRequests, n)
}

// NextRequest turns to a request that has waited its turn.
func NextRequest(sv *state.Service) string {
	return "Next is your request to " + Task(sv.Schema, sv.Task) + "."
}

// Assumed says which task a request was taken for.
func Assumed(sv *state.Service) string {
	return "I take it that you want to " + Task(sv.Schema, sv.Task) + "."
}

// AboutItem says which of several items a question is about.
func AboutItem(sv *state.Service) string {
	text := fmt.Sprint("Now for item ", sv.ItemAt+1)
	if details := item(sv, sv.Working(), sv.Item(sv.ItemAt).Goals); details != "" {
		text += " (" + details + ")"
	}
	return text + "."
}

// item names the values of one item.
func item(sv *state.Service, intent *schemas.Intent, values map[string]state.Goal) string {
	var details []string
	for _, slot := range sv.Parameters(intent) {
		if g, ok := values[slot]; ok {
			details = append(details, entry(sv, slot, sent(sv, slot, g)))
		}
	}
	return strings.Join(details, "; ")
}

// AboutEarlier introduces the outcome of a call that the user has moved on from.
func AboutEarlier(sv *state.Service, a *state.Call) string {
	return "About your request to " + Task(sv.Schema, a.Intent) + ":"
}
