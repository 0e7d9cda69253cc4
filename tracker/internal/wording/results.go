package wording

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

const maxTold = 8 // fields of a result that are said unasked

// Narrow asks which of a slot's values among the results is wanted.
func Narrow(sv *state.Service, slot string, values []string) string {
	return fmt.Sprintf("I found %d results. Which would you like for %s: %s?", sv.Results.Count, The(sv, slot), english.List(ShowAll(sv, slot, values), "or"))
}

// Offer gives some slots of the result on offer, and as many of its other fields as there is room for.
func Offer(sv *state.Service, slots []string) string {
	r, record := sv.Results, sv.Results.Record()
	for _, field := range telling(sv, nil, record) {
		if sv.Schema.Slot(field) == nil && len(slots) < MaxOffered {
			slots = append(slices.Clone(slots), field)
		}
	}
	switch details := listing(sv, record, slots); {
	case details == "" && r.Count == 1:
		return "I found it."
	case details == "":
		return fmt.Sprintf("I found %d results, but have no details of them.", r.Count)
	case r.At == 0 && r.Count > 1:
		return fmt.Sprintf("I found %d results. The first is this (%s). Would that suit you?", r.Count, details)
	case r.At > 0:
		return fmt.Sprintf("There is also this (%s). Would that suit you?", details)
	default:
		return fmt.Sprintf("I found one result (%s). Would that suit you?", details)
	}
}

func listing(sv *state.Service, item state.Item, slots []string) string {
	var details []string
	for _, slot := range slots {
		details = append(details, entry(sv, slot, returned(sv, slot, item[slot])))
	}
	return strings.Join(details, "; ")
}

var stateField = regexp.MustCompile(`\b(status|state|type|kind|method|reason|result|level|category)$`)

// returned words a value that a tool gave.
func returned(sv *state.Service, field, value string) string {
	if shown := Show(sv, field, value); shown != value {
		return shown
	}
	if day, err := time.Parse(time.DateOnly, value); err == nil {
		return day.Format("Monday 2 January 2006")
	}
	if at, err := time.Parse(time.RFC3339, value); err == nil {
		return at.Format("Monday 2 January 2006 at 3:04 pm MST")
	}
	if identifier.MatchString(value) && !strings.ContainsAny(value, "0123456789") && stateField.MatchString(english.Label(field)) {
		return english.Label(value)
	}
	return value
}

// telling orders a record's fields by how much they tell, and leaves out those that only repeat the call.
func telling(sv *state.Service, a *state.Call, record state.Item) []string {
	rank := func(field string) int {
		name := english.Label(field)
		switch {
		case slices.Contains([]string{"name", "title", "status", "message"}, name):
			return 0
		case sv.Schema.Slot(field) != nil:
			return 1
		case name == "id" || strings.HasSuffix(name, " id"):
			return 3
		}
		return 2
	}
	fields := slices.DeleteFunc(state.SortedKeys(record), func(field string) bool {
		if a == nil {
			return false
		}
		g, sent := a.Values[field]
		return sent && (english.Same(record[field], g.Text) || english.Same(record[field], g.Canonical)) || record[field] == "true" && (field == "ok" || field == "success")
	})
	slices.SortStableFunc(fields, func(f, g string) int { return rank(f) - rank(g) })
	return fields
}

// Tell says some fields of a record.
func Tell(sv *state.Service, record state.Item, fields []string) string {
	var clauses, sentences []string
	for _, field := range fields {
		value := returned(sv, field, record[field])
		if slices.Contains([]string{"message", "result", "output", "text"}, field) && strings.Count(value, " ") > 1 {
			sentences = append(sentences, sentence(english.UpperFirst(value)))
		} else if strings.Contains(value, " ") && strings.HasSuffix(value, "ed") && stateField.MatchString(english.Label(field)) {
			clauses = append(clauses, Is(sv, field, `"`+value+`"`))
		} else {
			clauses = append(clauses, Is(sv, field, value))
		}
	}
	for part := range slices.Chunk(clauses, 3) {
		sentences = append(sentences, sentence(english.UpperFirst(english.List(part, "and"))))
	}
	return Join(sentences...)
}

func sentence(text string) string {
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") || strings.HasSuffix(text, "!") {
		return text
	}
	return text + "."
}

// Recap says a record again, for a question that names no field of it.
func Recap(sv *state.Service, record state.Item) string {
	fields := telling(sv, nil, record)
	return "This is what I have. " + Tell(sv, record, fields[:min(len(fields), maxTold)])
}

// Outcome tells of a call that has succeeded, with what it returned.
func Outcome(sv *state.Service, a *state.Call) string {
	var record state.Item
	if sv.Results.Action == a.ID {
		record = sv.Results.Record()
	}
	if !a.Transactional && record == nil {
		return nothingFound(sv, a)
	}
	if intent := sv.Schema.Intent(a.Intent); intent != nil {
		if text, ok := schemas.Expand(intent.Outcome, func(slot string) (string, bool) {
			if value := record[slot]; value != "" {
				return returned(sv, slot, value), true
			}
			g, ok := a.Values[slot]
			return sent(sv, slot, g), ok
		}); ok && text != "" {
			return sentence(text)
		}
	}
	fields := telling(sv, a, record)
	told := Tell(sv, record, fields[:min(len(fields), maxTold)])
	if a.Transactional {
		return Join(Done, told)
	}
	if len(fields) > maxTold {
		var more []string
		for _, field := range fields[maxTold:] {
			more = append(more, The(sv, field))
		}
		told += " You can also ask for " + english.List(more[:min(len(more), MaxNamedOptions)], "or") + "."
	}
	return cmp.Or(told, "I found it.")
}

func nothingFound(sv *state.Service, a *state.Call) string {
	return "I found nothing for " + cmp.Or(Searched(sv, a), "that") + "."
}

// NoResults says that a search found nothing, or nothing more.
func NoResults(sv *state.Service, a *state.Call) string {
	text := nothingFound(sv, a)
	if r := sv.Results; r.At > 0 && len(r.Items) > 0 {
		text = "That was all I found."
	}
	return text + " Would you like to change something?"
}

// Failure reports a failed call, and offers to repeat it.
func Failure(a *state.Call) string { return failed(a) + " Shall I try again?" }

// Alternative reports a failed call, and offers what the tool could do instead.
func Alternative(sv *state.Service, a *state.Call, item state.Item, slots []string) string {
	var details []string
	for _, slot := range slots {
		details = append(details, returned(sv, slot, item[slot])+" for "+The(sv, slot))
	}
	return failed(a) + " How about " + english.List(details, "and") + "?"
}

func failed(a *state.Call) string {
	if a.Error == "" {
		return "That did not work."
	}
	return "That did not work: " + strings.TrimRight(a.Error, ". ") + "."
}
