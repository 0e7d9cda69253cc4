package understand

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// findLinks stores the links that this turn could use.
func (t *Reader) findLinks(ctx context.Context, st *state.State, ev *state.Event) error {
	sources := state.Unique(slices.Concat(ev.Concerns, st.Recent))
	sources = sources[:min(len(sources), rules.CarrySources)]
	readings := slices.Clone(ev.Readings)
	for _, part := range ev.Parts {
		readings = append(readings, part.Reading)
	}
	for _, r := range readings {
		if !slices.Contains(ev.Concerns, r.Service) {
			continue
		}
		to, sv := t.ByName[r.Service], st.Services[r.Service]
		if sv == nil {
			sv = state.NewService(to)
		}
		intent, _ := rules.NextIntent(to, sv.Intent, r, st.Heard(t.Settings).OfferedIntent(r))
		starts := (intent != sv.Intent || sv.Made) && intent != state.NoIntent
		var referred []string
		for _, slot := range r.Slots {
			if slot.Op == reading.Refer {
				referred = append(referred, slot.Name)
			}
		}
		for _, name := range sources {
			from := t.ByName[name]
			if from == nil || len(referred) == 0 && (!starts || from == to) {
				continue
			}
			inferred, err := t.Model.Links(ctx, from, to)
			if err != nil {
				return fmt.Errorf("linking %s to %s: %w", from.Name, to.Name, err)
			}
			for _, l := range resolveLinks(from, to, intent, inferred) {
				if (slices.Contains(referred, l.To.Slot) || starts && from != to && l.P >= reading.LikelyLink) && !slices.Contains(ev.Links, l) {
					ev.Links = append(ev.Links, l)
				}
			}
		}
	}
	return nil
}

// resolveLinks applies the schema's declared and forbidden links over the
// inferred ones, for one intent or, if none is active, for any.
func resolveLinks(from, to *schemas.Service, intent string, inferred []reading.Link) []state.Link {
	applies := func(only string) bool { return only == "" || only == intent || to.Intent(intent) == nil }
	var links []state.Link
	put := func(fromSlot, slot string, p float64) {
		l := state.Link{From: state.SlotRef{Service: from.Name, Slot: fromSlot}, To: state.SlotRef{Service: to.Name, Slot: slot}, P: p}
		i := slices.IndexFunc(links, func(o state.Link) bool { return o.From == l.From && o.To == l.To })
		switch {
		case l.From == l.To:
		case i < 0:
			links = append(links, l)
		case p > links[i].P:
			links[i] = l
		}
	}
	for _, l := range inferred {
		declared := slices.ContainsFunc(to.Links, func(d schemas.Link) bool {
			return !d.Forbid && d.Slot == l.Slot && d.FromService == from.Name && applies(d.Intent)
		})
		if applies(l.Intent) && !declared {
			put(l.FromSlot, l.Slot, l.P)
		}
	}
	for _, d := range to.Links {
		if d.FromService == from.Name && applies(d.Intent) && !d.Forbid {
			put(d.FromSlot, d.Slot, rules.DeclaredP)
		}
	}
	links = slices.DeleteFunc(links, func(l state.Link) bool {
		return slices.ContainsFunc(to.Links, func(d schemas.Link) bool {
			return d.Forbid && applies(d.Intent) && d.Slot == l.To.Slot && d.FromService == from.Name &&
				(d.FromSlot == "" || d.FromSlot == l.From.Slot)
		})
	})
	slices.SortFunc(links, func(a, b state.Link) int {
		return strings.Compare(a.To.Slot+"\x00"+a.From.Slot, b.To.Slot+"\x00"+b.From.Slot)
	})
	return links
}
