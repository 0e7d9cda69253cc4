package policy

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

func TestDocsShowTheWorkflowTable(t *testing.T) {
	page, err := os.ReadFile("../../../docs/workflow.md")
	if err != nil {
		t.Fatal(err)
	}
	code := func(names any) string {
		return "`" + strings.Join(strings.Fields(strings.Trim(fmt.Sprint(names), "[]")), "`, `") + "`"
	}
	table := "|---|---|---|---|---|---|---|\n"
	for _, row := range transitions {
		from := code(row.from)
		if slices.Equal(row.from, automatic) {
			from = "any but " + code(state.StageHandoff)
		} else if len(row.from) > len(automatic) {
			from = "any"
		}
		table += fmt.Sprintf("| %s | %s | %s | %s | %s | %s | %s |\n", row.name, from, code(row.to), row.evidence, code(row.moves), row.shown, row.rollback)
	}
	if !strings.Contains(string(page)+"\n", table+"\n") {
		t.Errorf("docs/workflow.md should hold:\n%s", table)
	}
}

func TestExecutionFollowsOnlyConfirmation(t *testing.T) {
	for _, stage := range toHandoff.from {
		s := &step{Step: &state.Step{State: &state.State{Stage: stage}}}
		s.enter(toExecute, state.MoveExecute)
		if errors.Is(s.violation, state.ErrIllegal) == (stage == state.StageConfirmation) {
			t.Errorf("from %s: %v", stage, s.violation)
		}
	}
}
