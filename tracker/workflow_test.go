package tracker

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestDocsShowTheWorkflowTable(t *testing.T) {
	page, err := os.ReadFile("../docs/workflow.md")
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
			from = "any but " + code(StageHandoff)
		} else if len(row.from) > len(automatic) {
			from = "any"
		}
		table += fmt.Sprintf("| %s | %s | %s | %s | %s | %s | %s |\n", row.name, from, code(row.to), row.evidence, code(row.moves), row.shown, row.rollback)
	}
	if !strings.Contains(string(page), table+"\n") {
		t.Errorf("docs/workflow.md should hold:\n%s", table)
	}
}

func TestExecutionFollowsOnlyConfirmation(t *testing.T) {
	for _, stage := range toHandoff.from {
		s := &step{state: &state{stage: stage}}
		s.enter(toExecute, MoveExecute)
		if errors.Is(s.violation, ErrIllegal) == (stage == StageConfirmation) {
			t.Errorf("from %s: %v", stage, s.violation)
		}
	}
}
