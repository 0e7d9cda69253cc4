package probe

import (
	"fmt"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestConfusionsNameEachPairOnce(t *testing.T) {
	s := &schemas.Service{
		Name: "Vet",
		Slots: []schemas.Slot{
			{Name: "in", Description: "The day. Any weekday.", Type: schemas.TypeDate}, {Name: "outDay", Type: schemas.TypeDate},
			{Name: "pet", Description: "Kind of pet, such as a dog", Categorical: true, Values: []string{"cat"}},
			{Name: "urgent", Description: "Whether it is urgent", Type: schemas.TypeBoolean}, {Name: "price"},
		},
		Intents: []schemas.Intent{{Name: "Book", Description: "Book a visit", Required: []string{"in", "outDay", "pet", "urgent"}}, {Name: "MakeBooking"}},
	}
	script := &trackertest.Script{}
	for text, spec := range map[string]string{
		"I want to book a visit.":    ">Book",
		"I want to make booking.":    ">Book",
		"The day is March 12th.":     "in=March 12th; outDay=March 12th",
		"The out day is March 12th.": "in=March 12th",
		"The kind of pet is cat.":    "pet=cat; price=kind",
		"Yes, it is urgent.":         "",
	} {
		script.Teach(text, "@Vet; "+spec)
	}
	found, err := Confusions(t.Context(), script, s)
	want := []Confusion{{true, "MakeBooking", "Book", "I want to make booking."}, {false, "in", "outDay", "The day is March 12th."}}
	if err != nil || fmt.Sprint(found) != fmt.Sprint(want) {
		t.Errorf("got %v, %v", found, err)
	}
}

func TestLinksGiveWayToTheSchema(t *testing.T) {
	services := []schemas.Service{{Name: "A"}, {Name: "B", Links: []schemas.Link{
		{Slot: "day", FromService: "A", FromSlot: "end"}, {Slot: "town", FromService: "A", FromSlot: "from", Forbid: true},
	}}}
	script := &trackertest.Script{}
	for _, l := range []reading.Link{
		{FromSlot: "start", Slot: "day", P: 0.9}, {FromSlot: "from", Slot: "town", P: 0.9},
		{FromSlot: "to", Slot: "town", P: 0.8}, {FromSlot: "seats", Slot: "rooms", P: 0.3},
	} {
		script.Link("A", "B", trackertest.Link(l))
	}
	links, err := Links(t.Context(), script, services)
	got := ""
	for _, l := range links {
		got += fmt.Sprintf("%s>%s %v %v; ", l.FromSlot, l.Slot, l.Declared, l.Forbid)
	}
	if want := "end>day true false; from>town true true; to>town false false; "; err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}
