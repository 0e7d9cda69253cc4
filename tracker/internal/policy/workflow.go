package policy

import (
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

// transition is a row of the workflow table, which docs/workflow.md shows.
type transition struct {
	name     string
	from     []state.Stage
	to       state.Stage
	evidence string
	moves    []state.MoveKind
	shown    string
	rollback string
}

// automatic holds the stages in which the tracker leads. The user can change
// topic in any of them.
var automatic = []state.Stage{state.StageIdentification, state.StageCollection, state.StageProposal, state.StageConfirmation, state.StageExecution, state.StageFailure}

var (
	toIdentify = &transition{"identify", automatic, state.StageIdentification,
		"No intent has work left", []state.MoveKind{state.MoveRequest, state.MoveWait},
		"What can be done, or that all is done", "Nothing to undo"}
	toCollect = &transition{"collect", automatic, state.StageCollection,
		"An intent with a value missing or in doubt", []state.MoveKind{state.MoveRequest, state.MoveClarify},
		"The present understanding and one question", "The old value stays in the history"}
	toLookUp = &transition{"look up", automatic, state.StageCollection,
		"A read-only intent with its required values, none stale or in conflict, and its permission", []state.MoveKind{state.MoveExecute, state.MoveWait, state.MoveWarn},
		"That a search is running, is not permitted or found nothing", "The results are dropped when a value changes"}
	toPropose = &transition{"propose", automatic, state.StageProposal,
		"A result that has not expired, or a transaction that follows from one", []state.MoveKind{state.MoveOffer},
		"The offer", "A selected offer goes stale when a constraint changes"}
	toConfirm = &transition{"confirm", automatic, state.StageConfirmation,
		"A transactional intent with its required values, none stale or in conflict", []state.MoveKind{state.MoveConfirm, state.MoveWait, state.MoveWarn},
		"Every value of the call, and where carried ones came from", "Any change voids the action"}
	toExecute = &transition{"execute", []state.Stage{state.StageConfirmation}, state.StageExecution,
		"A yes to exactly these values, and the intent's permission", []state.MoveKind{state.MoveExecute},
		"That the call is being made", "A later change flags the action for rollback"}
	toAwait = &transition{"await", automatic, state.StageExecution,
		"A released transaction without a result", []state.MoveKind{state.MoveWait},
		"That the call is still running", "A change flags the action for rollback"}
	toFail = &transition{"fail", automatic, state.StageFailure,
		"A failed result, or an action flagged for rollback", []state.MoveKind{state.MoveWarn, state.MoveOffer, state.MoveClarify},
		"What went wrong, and any alternative", "The host undoes a flagged action; a retry is confirmed afresh"}
	toHandoff = &transition{"hand off", append(slices.Clone(automatic), state.StageHandoff), state.StageHandoff,
		"A request for a person, or three failed repairs or calls in a row", []state.MoveKind{state.MoveHandoff},
		"That a person takes over", "Actions not yet released are void"}
	toResume = &transition{"resume", []state.Stage{state.StageHandoff}, state.StageIdentification,
		"The host's word", []state.MoveKind{state.MoveWait},
		"The next move", "Nothing to undo"}

	transitions = []*transition{toIdentify, toCollect, toLookUp, toPropose, toConfirm, toExecute, toAwait, toFail, toHandoff, toResume}
)

// enter takes a transition. One that the table does not allow fails the whole update.
func (s *step) enter(t *transition, kind state.MoveKind) {
	if !slices.Contains(transitions, t) || !slices.Contains(t.from, s.Stage) || !slices.Contains(t.moves, kind) {
		s.violation = state.Illegal("cannot %s with the move %s from the stage %s", t.name, kind, s.Stage)
	}
	s.Stage = t.to
}
