package links

import (
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
)

func shipped(t *testing.T) *Model {
	t.Helper()
	b := (*bundle.Bundle)(models.Default())
	words, err := b.Words()
	if err != nil {
		t.Fatal(err)
	}
	m, err := Load(b, words)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func service(name string, slots ...schemas.Slot) *schemas.Service {
	s := &schemas.Service{Name: name, Slots: slots, Intents: []schemas.Intent{{Name: "Book", Transactional: true}}}
	for _, slot := range slots {
		s.Intents[0].Required = append(s.Intents[0].Required, slot.Name)
	}
	return s
}

var (
	hives = service("HiveInspection",
		schemas.Slot{Name: "keeper", Description: "Name of the customer"},
		schemas.Slot{Name: "apiary_number", Description: "Registration number of the apiary"},
		schemas.Slot{Name: "visit_day", Description: "Day of the inspection"},
		schemas.Slot{Name: "mobile", Description: "Phone number to call"})
	honey = service("HoneyTesting",
		schemas.Slot{Name: "clientName", Description: "Your name"},
		schemas.Slot{Name: "apiaryRef", Description: "The apiary's registration number"},
		schemas.Slot{Name: "jars", Description: "How many jars to test"},
		schemas.Slot{Name: "tel", Description: "Contact telephone"})
)

func TestSharedDetailsLinkUnderOtherNames(t *testing.T) {
	m := shipped(t)
	var got []string
	for _, l := range m.Infer(m.Profile(hives), m.Profile(honey)) {
		if l.P >= 0.5 {
			got = append(got, l.FromSlot+">"+l.Slot)
		}
	}
	if want := []string{"keeper>clientName", "apiary_number>apiaryRef", "mobile>tel"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWithoutReviewWeightsKindsDecide(t *testing.T) {
	m := shipped(t)
	m.ReviewWeights = nil
	from, to := m.Profile(hives), m.Profile(honey)
	found := m.Infer(from, to)
	for _, c := range m.Candidates(from, to) {
		kept := slices.ContainsFunc(found, func(l reading.Link) bool {
			return l.FromSlot == c.FromSlot && l.Slot == c.Slot && max(l.P-c.P, c.P-l.P) < 1e-4
		})
		if kept != (c.P >= plausible) {
			t.Errorf("%+v is kept: %v", c.Link, kept)
		}
	}
}
