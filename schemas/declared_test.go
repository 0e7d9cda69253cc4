package schemas

import (
	"encoding/json"
	"strings"
	"testing"
)

const declared = `service: Shop
slots:
  size: {values: [s, l], labels: {s: small, l: large}, label: pizza size, question: "Which size for {from}?"}
  toppings: {list: true, max_items: 3}
  weight: {unit: kg, min: 0, exclusive_min: true, multiple_of: 0.1}
  tip: {currency: eur}
  phone: {region: gb, max_length: 20}
  from: {type: time}
  until: {type: time, start: from}
  ticket: {string: true}
intents:
  Order:
    required: [size]
    optional: [toppings, tip]
    results: [ticket]
    items: {pizzas: [size, toppings]}
    label: order pizza
    confirmation: "Order {size}?"
    outcome: "Your ticket is {ticket}."
`

func TestDeclarationsSurviveAndAreChecked(t *testing.T) {
	services := mustParse(t, declared)
	roundTrip(t, services)
	if s := services[0]; s.Slot("tip").Currency != "EUR" || s.Slot("phone").Region != "GB" || s.Slot("until").Start != "from" || s.Slot("size").Labels["l"] != "large" {
		t.Errorf("got %+v", s)
	}
	for _, c := range [][3]string{
		{"eur", "euros", `s:6: service "Shop", slot "tip": the currency "EUROS" is not an ISO 4217 code`},
		{"gb", "britain", "not an ISO 3166 code"},
		{"start: from", "start: form", `unknown slot "form"; did you mean "from"?`},
		{"until: {type: time", "until: {type: date", "that of its start"},
		{"l: large", "xl: large", `a label for "xl"`},
		{"Order {size}", "Order {szie}", `s:18: service "Shop", intent "Order": the confirmation names unknown slot {szie}; did you mean "size"?`},
		{"Order {size}", "Order {ticket}", "the intent does not take it"},
		{"Order {size}", "Order {size", "a brace without its partner"},
		{`"Order {size}?"`, "{size}", "put quotes around the confirmation"},
		{"label: order pizza", "conditions: [{if: size, is: m, requires: tip}]", `"m", which is not a value of "size"`},
	} {
		if _, err := Parse("s", []byte(strings.Replace(declared, c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s:\n got %v\nwant %s", c[1], err, c[2])
		}
	}
}

func TestValuesInATemplateStayText(t *testing.T) {
	value := func(slot string) (string, bool) { return "{b} $1", slot == "a" }
	if text, ok := Expand("{{{a}}} and { a }", value); !ok || text != "{{b} $1} and {b} $1" {
		t.Errorf("got %q, %v", text, ok)
	}
	if _, ok := Expand("{a} {b}", value); ok {
		t.Error("a slot without a value went unnoticed")
	}
}

func TestItemsFillAnArray(t *testing.T) {
	type item = map[string]any
	s := mustParse(t, declared)[0]
	for want, items := range map[string][]item{
		`{"pizzas":[{"size":"l","toppings":["ham"]},{"size":"s"}],"tip":"2"}`: {{"size": "l", "toppings": []string{"ham"}}, {"size": "s"}},
		`{"pizzas":[{"size":"s","toppings":["egg"]}],"tip":"2"}`:              nil,
		`intent "Order", item 2, slot "size": required, but has no value`:     {{"size": "l"}, {"toppings": "ham"}},
		`intent "Order", item 1: slot "tip" is no part of an item`:            {{"tip": "3"}},
	} {
		call, err := s.ArgumentsWithItems("Order", item{"size": "s", "toppings": "egg", "tip": "2"}, items, nil)
		got, _ := json.Marshal(call)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != want {
			t.Errorf(" got %s\nwant %s", got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	s := mustParse(t, declared)[0]
	for _, c := range [][2]string{
		{s.Slot("weight").Breach("0.3"), ""},
		{s.Slot("weight").Breach("0"), "more than 0"},
		{s.Slot("weight").Breach("0.35"), "a multiple of 0.1"},
		{s.Slot("phone").Breach(strings.Repeat("é", 20)), ""},
		{s.Slot("phone").Breach(strings.Repeat("1", 21)), "at most 20 characters long"},
		{s.Slot("toppings").CountBreach(4), "a list of at most 3"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
