//go:build cgo

package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestOnlyTheRightCallRuns(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out); err != nil {
		t.Fatal(err)
	}
	decisions := regexp.MustCompile(`(?m)\b(ask|confirm|run|refuse)$`).FindAllString(out.String(), -1)
	if strings.Join(decisions, " ") != "ask ask confirm run" || !strings.Contains(out.String(), "order_id is contradicted") {
		t.Errorf("got:\n%s", &out)
	}
}
