package policy

import (
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// sureIntent is the probability under which the first question names the task. Many tools begin by
// asking the same thing, so a user would otherwise learn of a misunderstanding only turns later.
const sureIntent = 0.85

// task names a request of a service.
type task struct {
	sv *state.Service
	id string
}

// agenda orders the requests that may have work left. The latest topic comes first; when
// it is done, what was asked for with it or interrupted by it is taken up.
func (s *step) agenda() []task {
	var tasks []task
	waits := false
	for _, name := range s.Recent {
		sv := s.Services[name]
		for i, r := range sv.All() {
			if i == 0 || r.Status == state.RequestOpen {
				tasks, waits = append(tasks, task{sv, r.ID}), waits || i > 0 || r.Queued
			}
		}
	}
	if waits {
		rest := tasks
		if tasks[0].sv.Name() == s.Focus && !tasks[0].sv.Queued {
			rest = tasks[1:]
		}
		slices.SortStableFunc(rest, func(a, b task) int { return state.ByTurn(s.Request(a.id), s.Request(b.id)) })
	}
	return tasks
}

// othersOpen reports whether a request other than the one at hand is still to be dealt with.
func (s *step) othersOpen(sv *state.Service) bool {
	return slices.ContainsFunc(s.agenda(), func(t task) bool {
		r := s.Request(t.id)
		return t.id != "" && t.id != sv.ID && r.Status == state.RequestOpen && !r.Made
	})
}

// takeUp returns the next move on a request, and puts the request at hand if there is one.
func (s *step) takeUp(sv *state.Service, id string) (m move, ok bool) {
	here, atHand := sv.Name() == s.Focus, sv.ID == id
	// A host with its own policy may still be at a search that the tracker has nothing to say about.
	done := sv.Status == state.RequestDone && sv.Working() != nil && sv.Working().Transactional
	if sv.Removed || s.Closing && (!here || !atHand) || !atHand && !s.Leading && !done {
		return move{}, false
	}
	undo := sv.Swap(id)
	switch {
	case sv.Rivals != nil, sv.Working() == nil && here && sv.Intent == "" && !s.Closing:
		m, ok = s.intentMove(sv), true
	case sv.Working() != nil && !sv.Idle && !sv.Announced:
		m, ok = s.work(sv, sv.Working())
	}
	// Waiting for a result is no reason to turn back.
	if undo(); !ok || !atHand && m.Kind == state.MoveWait && m.Permission == "" {
		return move{}, false
	}
	s.TakeUp(sv, id)
	about := s.Services[m.Service]
	if m.Slot != "" && slices.Contains(about.ItemSlots, m.Slot) {
		m.Text = wording.Join(wording.AboutItem(about), m.Text)
	}
	switch {
	case about.Task == "":
	case sv.Queued:
		m.Text = wording.Join(wording.NextRequest(about), m.Text)
	case !atHand || m.Service != s.Focus && s.Focus != "":
		m.Text = wording.Join(wording.BackTo(about), m.Text)
	case m.Slot != "" && sv.TaskEvent == s.Events && 0 < sv.IntentP && sv.IntentP < sureIntent && len(sv.Schema.Intents) > 1 && !s.Ev.Version1:
		m.Text = wording.Join(wording.Assumed(sv), m.Text)
	}
	sv.Queued = false
	return m, true
}
