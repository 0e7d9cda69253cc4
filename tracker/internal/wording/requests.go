package wording

import (
	"cmp"
	"fmt"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Sentences about what is asked for.
const (
	NoTool        = "That is not something I can do."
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
	return "Next, " + cmp.Or(sv.Working().Label, english.Label(sv.Task)) + "."
}

// AboutItem says which of several items a question is about.
func AboutItem(sv *state.Service) string {
	text := fmt.Sprint("Item ", sv.ItemAt+1)
	if details := item(sv, sv.Working(), sv.Item(sv.ItemAt).Goals); details != "" {
		text += " has " + details
	}
	return text + "."
}

// item names the values of one item.
func item(sv *state.Service, intent *schemas.Intent, values map[string]state.Goal) string {
	var details []string
	for _, slot := range sv.Parameters(intent) {
		if g, ok := values[slot]; ok {
			details = append(details, Label(sv, slot)+" "+sent(sv, slot, g))
		}
	}
	return english.List(details, "and")
}

// Found gives the one result of a look-up, or says that there was none.
func Found(sv *state.Service, a *state.Call) string {
	if len(sv.Results.Items) == 0 {
		return "I found nothing for " + cmp.Or(Searched(sv, a), "that") + "."
	}
	item := sv.Results.Items[0]
	return "I found " + cmp.Or(pairs(sv, item, state.SortedKeys(item)), "it") + "."
}

// AboutEarlier introduces the outcome of a call that the user has moved on from.
func AboutEarlier(a *state.Call) string {
	return "About your request to " + english.Label(a.Intent) + ":"
}
