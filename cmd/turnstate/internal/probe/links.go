package probe

import (
	"context"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// MaxLinked is how many services may be checked together and have their links listed.
const MaxLinked = 50

// Link is a value that carries over when an intent starts, or is kept from doing so.
type Link struct {
	Service string `json:"service"`
	schemas.Link
	Declared bool `json:"declared"`
	// P is the model's probability, for a link that is not declared.
	P float64 `json:"p,omitempty"`
}

// Links returns the schemas' own links, and the inferred ones that these leave in force.
func Links(ctx context.Context, r reading.Reader, services []schemas.Service) ([]Link, error) {
	links := []Link{}
	for i := range services {
		to := &services[i]
		for _, l := range to.Links {
			links = append(links, Link{Service: to.Name, Link: l, Declared: true})
		}
		for j := range services {
			if i == j {
				continue
			}
			inferred, err := r.Links(ctx, &services[j], to)
			if err != nil {
				return nil, err
			}
			for _, l := range inferred {
				link := schemas.Link{Slot: l.Slot, Intent: l.Intent, FromService: services[j].Name, FromSlot: l.FromSlot}
				if l.P >= reading.LikelyLink && !slices.ContainsFunc(to.Links, func(d schemas.Link) bool { return overrides(d, link) }) {
					links = append(links, Link{Service: to.Name, Link: link, P: l.P})
				}
			}
		}
	}
	return links, nil
}

// overrides follows the tracker: a declared link replaces every inferred one
// from its service into its slot, and a forbidden one only itself.
func overrides(declared, inferred schemas.Link) bool {
	return declared.Slot == inferred.Slot && declared.FromService == inferred.FromService &&
		(declared.Intent == "" || declared.Intent == inferred.Intent) &&
		(!declared.Forbid || declared.FromSlot == "" || declared.FromSlot == inferred.FromSlot)
}
