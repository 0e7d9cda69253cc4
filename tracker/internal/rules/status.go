package rules

import "github.com/turnstate/turnstate/tracker/internal/state"

func (s *step) latestCall(r *state.Request) *state.Call {
	return s.Find(func(a *state.Call) bool { return a.Request == r.ID && a.Status != state.Void && !a.Closed })
}

// made reports whether a request's call has been made, and stands.
func (s *step) made(r *state.Request) bool {
	a := s.latestCall(r)
	return r.Announced || a != nil && (a.Status == state.Released || a.Status == state.Succeeded) && !a.Rollback
}

func (s *step) status(sv *state.Service, r *state.Request) state.RequestStatus {
	a := s.latestCall(r)
	switch {
	case r.Announced:
		return state.RequestDone
	case a != nil && a.Status == state.Released && (a.Transactional || !r.Idle), a != nil && a.Status == state.Confirmed:
		return state.RequestOpen
	case a != nil && a.Status == state.Succeeded && !a.Rollback && (a.Transactional || a.Presumed || r.Idle || r.Results.Chosen):
		return state.RequestDone
	case r.Idle || sv.Removed || r.Task == "" && r.Rivals == nil:
		return state.RequestDropped
	}
	return state.RequestOpen
}

// settle brings the requests' statuses up to date.
func (s *step) settle() {
	for _, sv := range s.Services {
		for i, r := range sv.All() {
			if r.ID != "" && (i == 0 || r.Status == state.RequestOpen) {
				r.Status, r.Made = s.status(sv, r), s.made(r)
			}
		}
	}
}
