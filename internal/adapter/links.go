package adapter

import (
	"math"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// Link counts the times that a value was, and was not, carried into a slot when
// an intent started.
type Link struct {
	FromService string `json:"from_service"`
	FromSlot    string `json:"from_slot"`
	Intent      string `json:"intent"`
	Slot        string `json:"slot"`
	Carried     int    `json:"carried"`
	Left        int    `json:"left"`
}

// priorExamples is how many examples an inferred probability is worth. A pair of
// slots nearly always behaves alike, so one example outweighs it.
const priorExamples = 0.15

// Relink revises the links inferred from a service into s's, which is to. It
// does not modify inferred.
func (s *Service) Relink(from, to *schemas.Service, inferred []reading.Link) []reading.Link {
	links := slices.Clone(inferred)
	for _, seen := range s.Links {
		intent := to.Intent(seen.Intent)
		if seen.FromService != from.Name || from.Slot(seen.FromSlot) == nil || intent == nil || !intent.Takes(seen.Slot) {
			continue
		}
		at := slices.IndexFunc(links, func(l reading.Link) bool {
			return l.FromSlot == seen.FromSlot && l.Intent == seen.Intent && l.Slot == seen.Slot
		})
		if at < 0 {
			if seen.Carried <= 0 {
				continue
			}
			at, links = len(links), append(links, reading.Link{FromSlot: seen.FromSlot, Intent: seen.Intent, Slot: seen.Slot})
		}
		carried, left := float64(max(0, seen.Carried)), float64(max(0, seen.Left))
		links[at].P = math.Round((carried+priorExamples*links[at].P)/(carried+left+priorExamples)*1e4) / 1e4
	}
	return links
}
