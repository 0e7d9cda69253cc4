package tracker

import "slices"

// Stage is where a conversation stands in the workflow.
type Stage string

// The stages.
const (
	StageIdentification Stage = "issue_identification"
	StageCollection     Stage = "evidence_collection"
	StageProposal       Stage = "proposed_resolution"
	StageConfirmation   Stage = "confirmation"
	StageExecution      Stage = "execution"
	StageFailure        Stage = "failure"
	StageHandoff        Stage = "human_handoff"
)

// transition is a row of the workflow table, which docs/workflow.md shows.
type transition struct {
	name     string
	from     []Stage
	to       Stage
	evidence string
	moves    []MoveKind
	shown    string
	rollback string
}

// automatic holds the stages in which the tracker leads. The user can change
// topic in any of them.
var automatic = []Stage{StageIdentification, StageCollection, StageProposal, StageConfirmation, StageExecution, StageFailure}

var (
	toIdentify = &transition{"identify", automatic, StageIdentification,
		"No intent has work left", []MoveKind{MoveRequest, MoveWait},
		"What can be done, or that all is done", "Nothing to undo"}
	toCollect = &transition{"collect", automatic, StageCollection,
		"An intent with a value missing or in doubt", []MoveKind{MoveRequest, MoveClarify},
		"The present understanding and one question", "The old value stays in the history"}
	toLookUp = &transition{"look up", automatic, StageCollection,
		"A read-only intent with its required values, none stale or in conflict, and its permission", []MoveKind{MoveExecute, MoveWait, MoveWarn},
		"That a search is running, is not permitted or found nothing", "The results are dropped when a value changes"}
	toPropose = &transition{"propose", automatic, StageProposal,
		"A result that has not expired, or a transaction that follows from one", []MoveKind{MoveOffer},
		"The offer", "A selected offer goes stale when a constraint changes"}
	toConfirm = &transition{"confirm", automatic, StageConfirmation,
		"A transactional intent with its required values, none stale or in conflict", []MoveKind{MoveConfirm, MoveWait, MoveWarn},
		"Every value of the call, and where carried ones came from", "Any change voids the action"}
	toExecute = &transition{"execute", []Stage{StageConfirmation}, StageExecution,
		"A yes to exactly these values, and the intent's permission", []MoveKind{MoveExecute},
		"That the call is being made", "A later change flags the action for rollback"}
	toAwait = &transition{"await", automatic, StageExecution,
		"A released transaction without a result", []MoveKind{MoveWait},
		"That the call is still running", "A change flags the action for rollback"}
	toFail = &transition{"fail", automatic, StageFailure,
		"A failed result, or an action flagged for rollback", []MoveKind{MoveWarn, MoveOffer, MoveClarify},
		"What went wrong, and any alternative", "The host undoes a flagged action; a retry is confirmed afresh"}
	toHandoff = &transition{"hand off", append(slices.Clone(automatic), StageHandoff), StageHandoff,
		"A request for a person, or three failed repairs or calls in a row", []MoveKind{MoveHandoff},
		"That a person takes over", "Actions not yet released are void"}
	toResume = &transition{"resume", []Stage{StageHandoff}, StageIdentification,
		"The host's word", []MoveKind{MoveWait},
		"The next move", "Nothing to undo"}

	transitions = []*transition{toIdentify, toCollect, toLookUp, toPropose, toConfirm, toExecute, toAwait, toFail, toHandoff, toResume}
)

// enter takes a transition. One that the table does not allow fails the whole update.
func (s *step) enter(t *transition, kind MoveKind) {
	if !slices.Contains(transitions, t) || !slices.Contains(t.from, s.stage) || !slices.Contains(t.moves, kind) {
		s.violation = illegal("cannot %s with the move %s from the stage %s", t.name, kind, s.stage)
	}
	s.stage = t.to
}
