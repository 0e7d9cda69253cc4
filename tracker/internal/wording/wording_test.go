package wording

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

func serviceOf(intent schemas.Intent, slots ...schemas.Slot) *state.Service {
	for _, slot := range slots {
		intent.Required = append(intent.Required, slot.Name)
	}
	sv := state.NewService(&schemas.Service{Name: "S", Slots: slots, Intents: []schemas.Intent{intent}})
	sv.Task = intent.Name
	return sv
}

func TestQuestions(t *testing.T) {
	for _, c := range [][3]string{
		{"tags", "List of tags to attach", "What are the tags to attach?"},
		{"city", "The city, e.g. San Francisco", "What is the city?"},
		{"city", "Filter by city", "What is the city?"},
		{"city", "Specifies the city. Must be in Europe.", "What is the city?"},
		{"city", "This is the city where it happens", "What is the city?"},
		{"qty", "Must be a positive quantity", "What is the quantity?"},
		{"dob", "Date of birth in YYYY-MM-DD format", "What is the date of birth?"},
		{"start_date", "Optional. Start date (ISO 8601)", "What is the start date?"},
		{"customer_email", "", "What is your email?"},
		{"phone", "The customer's phone number", "What is your phone number?"},
		{"budget", "Amount that the customer wants to spend", "What is the amount that you want to spend?"},
		{"user_id", "ID of the user to invite", "What is the ID of the user to invite?"},
		{"dest", "Where the parcel should go", "Where should the parcel go?"},
		{"fault", "What is wrong with the bicycle", "Can you tell me what is wrong with the bicycle?"},
		{"limit", "When set, caps the rows", "What is the limit?"},
		{"seats", "How many seats do you need?", "How many seats do you need?"},
		{"from", "Departure station", `What is the departure station?`},
		{"orderId", "The order_id from list_orders", "What is the order ID?"},
		{"line1", "", "What is the line 1?"},
		{"gift", "Whether the customer wants gift wrap", "Do you want gift wrap: yes or no?"},
		{"gift", "If true, wraps it", "Gift: yes or no?"},
	} {
		slot := schemas.Slot{Name: c[0], Description: c[1]}
		if slot.Name == "gift" {
			slot.Type = schemas.TypeBoolean
		}
		if got, _ := Question(serviceOf(schemas.Intent{Name: "do"}, slot), c[0]); got != c[2] {
			t.Errorf("%s, %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestTasks(t *testing.T) {
	for _, c := range [][3]string{
		{"get_weather", "Gets the weather for a city. Use it often.", "get the weather for a city"},
		{"get_weather", "Use this tool to look up the weather", "look up the weather"},
		{"get_weather", "Weather by city", "get the weather"},
		{"get_orders", "List of orders", "get orders"},
		{"orderCancel", "", "cancel the order"},
		{"update_profile", "Updates the user's profile", "update your profile"},
		{"delete_user", "Delete a user", "delete a user"},
		{"purge", "Permanently deletes an album", "permanently delete an album"},
		{"weather", "", "deal with the weather"},
	} {
		if got := Task(serviceOf(schemas.Intent{Name: c[0], Description: c[1], Transactional: true}).Schema, c[0]); got != c[2] {
			t.Errorf("%s, %q: got %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestListedValuesAreSaidInWords(t *testing.T) {
	slot := schemas.Slot{Name: "speed", Categorical: true, Values: []string{"next_day", "SAME_DAY", "XP", "en_US"}, Labels: map[string]string{"XP": "express"}}
	got, _ := Question(serviceOf(schemas.Intent{Name: "ship"}, slot), "speed")
	if want := "What is the speed: next day, same day, express or en_US?"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUsersTextInATemplateStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		note := rapid.StringMatching(`(\{pin\}|\{\{|\}|%s|%\[1\]d|\$1|<b>|a_b|the customer's|x){1,6}`).Draw(t, "note")
		sv := serviceOf(schemas.Intent{Name: "send", Transactional: true, Confirmation: "Send {note} now?", Outcome: "Sent {note} as {ref}."},
			schemas.Slot{Name: "note"}, schemas.Slot{Name: "pin", Sensitive: true, Question: "Which PIN goes with {note}?"})
		sv.Goals["note"], sv.Goals["pin"] = state.Goal{Option: state.Option{Text: note}}, state.Goal{Option: state.Option{Text: "4471"}}
		call := sv.Call(sv.Working())
		sv.Results = state.Results{Items: []state.Item{{}}, Fields: []state.Item{{"ref": "{note}"}}}
		question, _ := Question(sv, "pin")
		for got, want := range map[string]string{
			question: "Which PIN goes with " + note + "?",
			Confirmation(&state.Step{State: state.NewState("")}, sv, sv.Working(), &call): "This is with PIN: ••••. Send " + note + " now?",
			Outcome(sv, &call): "Sent " + note + " as {note}.",
		} {
			if got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		}
	})
}

func FuzzDescriptions(f *testing.F) {
	f.Add("from", "The customer's (old) address, e.g. 'x'")
	f.Add("é_1", "whether the é is")
	f.Add("_", "Lets you")
	f.Fuzz(func(t *testing.T, name, description string) {
		sv := serviceOf(schemas.Intent{Name: name, Description: description}, schemas.Slot{Name: name, Description: description})
		if question, _ := Question(sv, name); !strings.HasSuffix(question, "?") || Options(sv, name) == "" || Task(sv.Schema, name) == "" {
			t.Errorf("the question is %q", question)
		}
	})
}
