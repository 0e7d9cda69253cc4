package scenario

import (
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestMessagesAndWrongCalls(t *testing.T) {
	scenarios, err := parse("s.yaml", []byte(`
schema_text: |
  service: Tea
  slots: {blend: Blend of tea, cup: {values: [small, large]}}
  intents: {Order: {transactional: true, required: [blend, cup], items: {teas: [blend, cup]}}}
replies: {"yes": ["Yes"], correct: ["No, {}"], value: ["{}"]}
scenarios:
- name: items
  messages: [two teas, <confirm>]
  expect: {calls: [{Order: {each: [{blend: assam, cup: small}, {blend: sencha, cup: large}]}}]}
- name: misheard
  messages: [one tea, <confirm>]
  expect: {calls: [{Order: {blend: assam, cup: large}}]}
- name: open requests
  turns: [{user: one tea, expect: {requests: [Order]}}]
`), map[string][]schemas.Service{})
	must(t, err)
	script := &trackertest.Script{}
	script.Teach("two teas", ">Order; blend=assam; cup=small; &+; blend=sencha; cup=large")
	script.Teach("one tea", ">Order; blend=assam; cup=small")
	script.Teach("No, large", "NEGATE; cup=large")
	script.Teach("Yes", "AFFIRM")
	base, err := tracker.Open(t.Context(), nil, nil, tracker.WithReader(script))
	must(t, err)
	for careless, wrong := range map[bool]int{false: 0, true: 1} {
		report, err := Run(t.Context(), base, scenarios, Options{Trials: 1, Deliveries: []Delivery{Whole}, Careless: careless})
		must(t, err)
		_, scripts := report.Tally(Scripted)
		if m := report.Measures[Messages]; m.Wrong != wrong || m.OtherFailures != 0 || m.Completion != 1-float64(wrong)/2 || scripts != 0 {
			t.Errorf("careless %v:\n%s", careless, textOf(t, report))
		}
	}
}
