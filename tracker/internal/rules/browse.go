package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// browse moves through a search's results as the user takes or declines them.
func (s *step) browse(x *exchange) {
	sv, r := x.sv, &x.sv.Results
	offered := x.systemDid(reading.Offer)
	searching := sv.Working() != nil && !sv.Working().Transactional
	changed := searching && slices.ContainsFunc(s.Changes, func(c state.Change) bool {
		return c.Service == sv.Name() && c.Source == state.SourceUser && sv.Working().Takes(c.Slot) && !sv.Goals[c.Slot].Selected
	})
	switch {
	case x.asked != nil && x.asked.Kind == state.MoveOffer && x.systemDid(reading.OfferIntent):
		sv.Idle = sv.Idle || x.did(reading.Negate) && !x.changesAny()
		if x.did(reading.RequestAlts) {
			r.At, r.Chosen, sv.Idle = r.At+1, false, false
		}
	case changed:
	case x.did(reading.RequestAlts), offered && x.did(reading.Negate) && !x.did(reading.Select):
		if searching {
			r.At, r.Chosen, sv.Idle, s.Progress = r.At+1, false, false, true
		}
	case x.did(reading.Select) && len(sv.Offers) > 0, offered && (x.did(reading.Affirm) || x.did(reading.ThankYou) && sv.FollowUp() == nil):
		r.Chosen, s.Progress = true, true
		if r.At < len(r.Items) {
			s.keepFacts(sv, r.Items[r.At])
		}
		s.keepOffered(x)
	}
	if x.asked != nil && x.asked.Narrows {
		r.Narrowed, s.Progress = true, true
	}
}

// keepOffered takes, from an offer of the tracker's own that the user chose, all
// that the transaction can use: who said yes to a named person expects that person.
func (s *step) keepOffered(x *exchange) {
	next := x.sv.FollowUp()
	if x.asked == nil || x.asked.Kind != state.MoveOffer || next == nil {
		return
	}
	for _, a := range x.system {
		if _, filled := x.sv.Goals[a.Slot]; a.Last && a.Act == reading.Offer && !filled && next.Takes(a.Slot) {
			s.accept(x, a.Slot, x.sv.Offers[a.Slot], max(x.UserActs[reading.Select], x.UserActs[reading.Affirm]))
		}
	}
	x.sv.Results.Chosen = true
}
