package schemas

import (
	"maps"
	"reflect"
	"strings"
	"testing"
	"time"
)

type visit struct {
	PetName string        `slot:",required" description:"Name of the pet"`
	Signs   []string      `json:"symptoms,omitempty"`
	Start   time.Time     `description:"Start of the visit"`
	Born    *time.Time    `type:"date"`
	Length  time.Duration `default:"PT15M"`
	Pets    uint8         `min:"1" max:"3"`
	Budget  float64       `type:"money"`
	Urgent  *bool
	Owner   *struct {
		PIN int `slot:"pin,sensitive"`
	}
	Done chan bool `slot:"-"`
}

func TestStructDefinesAnIntent(t *testing.T) {
	s := Service{Name: "Vet"}
	if err := s.AddIntent(Intent{Name: "Book", Transactional: true}, visit{}); err != nil {
		t.Fatal(err)
	}
	same(t, []Service{s}, mustParse(t, `service: Vet
slots:
  pet_name: {description: Name of the pet, string: true}
  symptoms: {list: true, string: true}
  start_date: {type: date, description: "Day: Start of the visit"}
  start_time: {type: time, description: "Time of day: Start of the visit"}
  born: {type: date}
  length: {type: duration}
  pets: {type: integer, min: 1, max: 3}
  budget: {type: money}
  urgent: {type: boolean}
  owner_pin: {description: Pin (owner), type: integer, sensitive: true}
intents:
  Book:
    required: [pet_name]
    optional: [symptoms, start_date, start_time, born, length: PT15M, pets, budget, urgent, owner_pin]
    conditions: [{if: start_date, requires: start_time}, {if: start_time, requires: start_date}]
    arguments:
      start_date: {path: start, type: date-time}
      start_time: {path: start, type: date-time}
      owner_pin: owner.pin
`))
	type loop struct{ Next *loop }
	for want, params := range map[string]any{
		"must be a struct":      3,
		"contains itself":       loop{},
		"cannot hold a map":     struct{ M map[string]int }{},
		`different slot "pets"`: struct{ Pets string }{},
		`cannot be of type "date"`: struct {
			N int `type:"date"`
		}{},
		`unknown option "requird"`: struct {
			N int `slot:"n,requird"`
		}{},
	} {
		if err := s.AddIntent(Intent{Name: "Other"}, params); err == nil || !strings.Contains(err.Error(), want) || len(s.Intents) != 1 {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFill(t *testing.T) {
	values := map[string]any{"pet_name": "Rex", "symptoms": []string{"cough", "limp"}, "start_date": "2031-03-04", "start_time": "09:30",
		"born": DontCare, "pets": "2", "budget": "49.50", "urgent": "false", "owner_pin": "1234"}
	var got visit
	if err := Fill(&got, values, nil); err != nil {
		t.Fatal(err)
	}
	want := visit{PetName: "Rex", Signs: []string{"cough", "limp"}, Start: time.Date(2031, 3, 4, 9, 30, 0, 0, time.UTC),
		Length: 15 * time.Minute, Pets: 2, Budget: 49.5, Urgent: new(false), Owner: got.Owner}
	if !reflect.DeepEqual(got, want) || got.Owner.PIN != 1234 {
		t.Errorf("got %+v", got)
	}
	for _, c := range []struct {
		slot  string
		value any
		want  string
	}{
		{"pet_name", nil, "required"},
		{"pets", "300", "does not fit in uint8"},
		{"length", "P1M", "not an ISO 8601 duration in weeks"},
		{"start_time", nil, "needs both"},
		{"born", "tomorrow", "YYYY-MM-DD"},
		{"owner_pin", "secret", "not of the right type"},
	} {
		bad := maps.Clone(values)
		bad[c.slot] = c.value
		var v visit
		if err := Fill(&v, bad, nil); err == nil || !strings.Contains(err.Error(), c.want) || !reflect.DeepEqual(v, visit{}) {
			t.Errorf("%s: got %v and %+v", c.slot, err, v)
		}
	}
}
