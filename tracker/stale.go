package tracker

import (
	"time"

	"github.com/turnstate/turnstate/schemas"
)

func supportOf(ref SlotRef, g goal, loose bool) support {
	return support{ref, goal{option: g.option, canonical: g.canonical}, loose}
}

// offerGrounds returns what an offer made now rests on: the user's own values
// for the search that found it.
func (s *step) offerGrounds(sv *service, offered string) grounds {
	g := grounds{rests: []support{}}
	intent := sv.working()
	if intent == nil || intent.Transactional {
		return g
	}
	if sv.results.items != nil {
		g.expires = sv.results.expires
	}
	for _, slot := range sv.parameters(intent) {
		if held, ok := sv.goals[slot]; ok && slot != offered && !held.selected && !held.stale && held.text != schemas.DontCare {
			g.rests = append(g.rests, supportOf(SlotRef{sv.name(), slot}, held, true))
		}
	}
	return g
}

// selection returns the values that the user took from offers. Whatever else is
// known about the thing chosen rests on them.
func (sv *service) selection() []support {
	var rests []support
	for _, slot := range sv.schema.Slots {
		if g := sv.goals[slot.Name]; g.selected {
			rests = append(rests, supportOf(SlotRef{sv.name(), slot.Name}, g, false))
		}
	}
	return rests
}

// renewed returns the grounds of a stale value that the user wants to keep. It
// rests on the constraints as they are now, and no longer follows its origin.
func (s *step) renewed(old grounds) grounds {
	var g grounds
	for _, rest := range old.rests {
		if now, ok := s.services[rest.Service].goals[rest.Slot]; ok && rest.loose && !now.stale {
			g.rests = append(g.rests, supportOf(rest.SlotRef, now, true))
		}
	}
	return g
}

func (s *step) expired(at time.Time) bool { return !at.IsZero() && !s.now.Before(at) }

// invalidate follows every change to all that rested on it, transitively. Values
// are marked and never removed.
func (s *step) invalidate() {
	for again := !s.settings.NoRepair; again; {
		again = false
		for _, name := range s.recent {
			sv := s.services[name]
			for i := range sv.schema.Slots {
				slot := sv.schema.Slots[i].Name
				g, filled := sv.goals[slot]
				if !filled || g.stale {
					continue
				}
				if is := s.undermined(sv, g); is.kind != "" {
					g.stale, again = true, true
					sv.goals[slot] = g
					if sv.issues[slot].kind != ConflictInvalid {
						s.raise(sv, slot, is)
					}
					s.change(sv, Change{Kind: ChangeStale, Slot: slot, Old: g.text})
				}
			}
		}
	}
	s.reviewActions()
}

// undermined returns why a value no longer stands, or the zero issue.
func (s *step) undermined(sv *service, g goal) issue {
	for _, rest := range g.rests {
		from := s.services[rest.Service]
		now, ok := from.goals[rest.Slot]
		// Dropping or widening a constraint leaves an offer as good as it was.
		widened := rest.loose && (!ok && from.constraints[rest.Slot] == nil || now.text == schemas.DontCare)
		holds := ok && !now.stale && (now.same(rest.value) || rest.loose && now.source == SourceSystem)
		if holds || widened {
			continue
		}
		what := from.label(rest.Slot)
		if from != sv {
			what = label(from.name()) + " " + what
		}
		if now.stale {
			return issue{kind: ConflictStale, detail: "the " + what + " is in doubt"}
		}
		return issue{kind: ConflictStale, detail: "the " + what + " has changed"}
	}
	if s.expired(g.expires) && !s.ran(sv) {
		return issue{kind: ConflictExpired, detail: "that information is out of date"}
	}
	return issue{}
}
