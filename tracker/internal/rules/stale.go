package rules

import (
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// offerGrounds returns what an offer made now rests on: the user's own values
// for the search that found it.
func (s *step) offerGrounds(sv *state.Service, offered string) state.Grounds {
	g := state.Grounds{Rests: []state.Support{}}
	intent := sv.Working()
	if intent == nil || intent.Transactional {
		return g
	}
	if sv.Results.Items != nil {
		g.Expires = sv.Results.Expires
	}
	for _, slot := range sv.Parameters(intent) {
		if held, ok := sv.Goals[slot]; ok && slot != offered && !held.Selected && !held.Stale && held.Text != schemas.DontCare {
			g.Rests = append(g.Rests, sv.Support(slot, true))
		}
	}
	return g
}

// renewed returns the grounds of a stale value that the user wants to keep. It
// rests on the constraints as they are now, and no longer follows its origin.
func (s *step) renewed(old state.Grounds) state.Grounds {
	var g state.Grounds
	for _, rest := range old.Rests {
		if now, ok := s.Services[rest.Service].Goals[rest.Slot]; ok && rest.Loose && !now.Stale {
			g.Rests = append(g.Rests, s.Services[rest.Service].Support(rest.Slot, true))
		}
	}
	return g
}

// invalidate follows every change to all that rested on it, transitively. Values
// are marked and never removed.
func (s *step) invalidate() {
	for again := !s.Settings.NoRepair; again; {
		again = false
		for _, name := range s.Recent {
			sv := s.Services[name]
			for i := range sv.Schema.Slots {
				slot := sv.Schema.Slots[i].Name
				g, filled := sv.Goals[slot]
				if !filled || g.Stale {
					continue
				}
				if is := s.undermined(sv, g); is.Kind != "" {
					g.Stale, again = true, true
					sv.Goals[slot] = g
					if sv.Issues[slot].Kind != state.ConflictInvalid {
						s.raise(sv, slot, is)
					}
					s.Change(sv, state.Change{Kind: state.ChangeStale, Slot: slot, Old: g.Text})
				}
			}
		}
	}
	s.reviewActions()
}

// undermined returns why a value no longer stands, or the zero issue.
func (s *step) undermined(sv *state.Service, g state.Goal) state.Issue {
	for _, rest := range g.Rests {
		from := s.Services[rest.Service]
		r := from.OfLine(rest.Line)
		if r == nil {
			continue
		}
		now, ok := r.Goals[rest.Slot]
		// Dropping or widening a constraint leaves an offer as good as it was.
		widened := rest.Loose && (!ok && r.Constraints[rest.Slot] == nil || now.Text == schemas.DontCare)
		holds := ok && !now.Stale && (now.Same(rest.Value) || rest.Loose && now.Source == state.SourceSystem)
		if holds || widened {
			continue
		}
		what := wording.Noun(from, rest.Slot)
		if from != sv {
			what = english.Label(from.Name()) + " " + what
		}
		if now.Stale {
			return state.Issue{Kind: state.ConflictStale, Detail: "the " + what + " is in doubt"}
		}
		return state.Issue{Kind: state.ConflictStale, Detail: "the " + what + " has changed"}
	}
	if s.Expired(g.Expires) && !s.ran(sv) {
		return state.Issue{Kind: state.ConflictExpired, Detail: "that information is out of date"}
	}
	return state.Issue{}
}
