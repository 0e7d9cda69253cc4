package wording

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Narrow asks which of a slot's values among the results is wanted.
func Narrow(sv *state.Service, slot string, values []string) string {
	return fmt.Sprintf("I found %d. Which %s would you like: %s?", sv.Results.Count, Label(sv, slot), english.List(ShowAll(sv, slot, values), "or"))
}

// Offer gives some slots of the result on offer.
func Offer(sv *state.Service, slots []string) string {
	r := sv.Results
	switch details := pairs(sv, r.Items[r.At], slots); {
	case details == "":
		return fmt.Sprintf("I found %d.", r.Count)
	case r.Count == 1 && sv.FollowUp() == nil:
		return "I found " + details + "."
	case r.At == 0 && r.Count > 1:
		return fmt.Sprintf("I found %d. How about %s?", r.Count, details)
	default:
		return "How about " + details + "?"
	}
}

func pairs(sv *state.Service, item state.Item, slots []string) string {
	var details []string
	for _, slot := range slots {
		details = append(details, Pair(sv, slot, item[slot]))
	}
	return english.List(details, "and")
}

// NoResults says that a search found nothing, or nothing more.
func NoResults(sv *state.Service, a *state.Call) string {
	text := "I found nothing for " + cmp.Or(Searched(sv, a), "that") + "."
	if r := sv.Results; r.At > 0 && len(r.Items) > 0 {
		text = "That was all I found."
	}
	return text + " Would you like to change something?"
}

// Failure reports a failed call, and offers to repeat it.
func Failure(sv *state.Service, a *state.Call) string { return failed(sv, a) + " Shall I try again?" }

// Alternative reports a failed call, and offers what the tool could do instead.
func Alternative(sv *state.Service, a *state.Call, item state.Item, slots []string) string {
	return failed(sv, a) + " How about " + pairs(sv, item, slots) + "?"
}

func failed(sv *state.Service, a *state.Call) string {
	if a.Error == "" {
		return "That did not work."
	}
	return "That did not work: " + strings.TrimRight(a.Error, ". ") + "."
}
