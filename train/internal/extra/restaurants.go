package extra

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

var tableBooking = form{
	service: "TableBooking", description: "Table reservations at a restaurant",
	intent: "book_table", purpose: "Make or change a table reservation", transactional: true,
	fields: []field{
		{"date", "Day of the reservation", []string{"What day would you like to come?", "Which date is that for?", "What is the date?"}},
		{"time", "Time of the reservation", []string{"What time would you like the table?", "At what time?", "What is the time?"}},
		{"people", "Number of people in the party", []string{"How many people is it for?", "How many of you will there be?", "What is the party size?"}},
		{"first_name", "First name of the guest", []string{"What is your first name?", "Could I take your first name?"}},
		{"last_name", "Surname of the guest", []string{"What is your surname?", "And your last name, please?"}},
	},
}

var fullNameQuestions = []string{"What name is the booking under?", "Can I have your full name?", "What are your first and last names?"}

type restaurantExample struct {
	UserInput struct{ Text string }
	Context   struct{ RequestedSlots []string }
	Labels    []struct {
		Slot      string
		ValueSpan struct{ StartIndex, EndIndex int }
	}
}

func loadRestaurants(dir string) ([]schemas.Service, []data.Dialogue, error) {
	path := filepath.Join(dir, "polyai", "span_extraction", "restaurant8k", "train_0.json")
	var examples []restaurantExample
	if err := readJSON(path, &examples); err != nil {
		return nil, nil, err
	}
	var out []data.Dialogue
	for i, e := range examples {
		text := e.UserInput.Text
		mentions, ok := e.mentions()
		if !ok || !usable(text) {
			continue
		}
		var turns []data.Turn
		acts := []data.Action{{Act: label.Unknown, Slot: "intent", Values: []string{}}}
		if q, slots := restaurantQuestion(e.Context.RequestedSlots, i); slots != nil {
			turns = append(turns, question(tableBooking.service, q, slots...))
		} else if mentions == nil {
			acts = append(acts, data.Action{Act: label.Unknown, Values: []string{}})
		}
		turns = append(turns, userTurn(tableBooking.service, "", text, mentions, acts...))
		out = append(out, dialogue(fmt.Sprintf("restaurants8k/%d", i), tableBooking.service, turns...))
	}
	return []schemas.Service{tableBooking.schema("date", "time", "people", "first_name", "last_name")}, out, nil
}

var (
	headCount    = regexp.MustCompile(`(?i)^(?:the |party of )?(\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|one)(?: (?:people|persons?|guests?|adults?|diners?|of us))?$`)
	meridiemNext = regexp.MustCompile(`(?i)^ ?[ap](m\b|\.m\.)`)
	theBefore    = regexp.MustCompile(`(?i)\bthe $`)
	dayOrdinal   = regexp.MustCompile(`^\d+(st|nd|rd|th)\b`)
)

// mentions returns the labels with the extents that SGD would give them: "9"
// for "9 people", "10:45 AM" for "10:45", "the 24th" for "24th". It fails on
// labels that cannot be made so, such as "one couple and 4 teenagers".
func (e restaurantExample) mentions() ([]mention, bool) {
	text := e.UserInput.Text
	runes := []rune(text)
	var out []mention
	for _, l := range e.Labels {
		span := l.ValueSpan
		if span.StartIndex < 0 || span.StartIndex >= span.EndIndex || span.EndIndex > len(runes) || tableBooking.field(l.Slot) == nil {
			return nil, false
		}
		m := mention{l.Slot, len(string(runes[:span.StartIndex])), len(string(runes[:span.EndIndex]))}
		if !strings.HasSuffix(strings.ToLower(text[m.start:m.end]), ".m.") {
			m.end = m.start + len(strings.TrimRight(text[m.start:m.end], " .,?!"))
		}
		m.start = m.end - len(strings.TrimLeft(text[m.start:m.end], " "))
		switch value := text[m.start:m.end]; {
		case value == "":
			return nil, false
		case m.slot == "people":
			at := headCount.FindStringSubmatchIndex(value)
			if at == nil {
				return nil, false
			}
			m.start, m.end = m.start+at[2], m.start+at[3]
		case m.slot == "time":
			m.end += len(meridiemNext.FindString(text[m.end:]))
		case m.slot == "date" && dayOrdinal.MatchString(value):
			m.start -= len(theBefore.FindString(text[:m.start]))
		}
		out = append(out, m)
	}
	return out, distinct(out)
}

// restaurantQuestion words a question for the requested slots; n varies the wording.
func restaurantQuestion(requested []string, n int) (text string, slots []string) {
	fullName := slices.Contains(requested, "first_name") && slices.Contains(requested, "last_name")
	var parts []string
	for _, f := range tableBooking.fields {
		if !slices.Contains(requested, f.name) {
			continue
		}
		slots = append(slots, f.name)
		switch {
		case fullName && f.name == "first_name":
			parts = append(parts, fullNameQuestions[n%len(fullNameQuestions)])
		case !fullName || f.name != "last_name":
			parts = append(parts, f.questions[n%len(f.questions)])
		}
	}
	return strings.Join(parts, " "), slots
}
