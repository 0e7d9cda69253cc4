package main

import (
	"strings"
	"testing"
)

func TestSchemaCommand(t *testing.T) {
	const tool = `{"name": "order", "description": "Order", "parameters": {"properties": {"size": {"enum": ["big"]}}}}`
	for _, c := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string
	}{
		{"schema check --no-model ../../schemas/examples/pizza.yaml", "", exitDone, "transactional; requires size, address", ""},
		{"schema check --no-model -", "service: S\nslots: {start_date: First day}\nintents: {Go: {required: [start_date]}}", exitDone, "date (inferred from its name)", ""},
		{"schema check --no-model -", "service: S\nslots: {from_day: First, to_day: Last}\nintents: {Go: {required: [from_day, to_day]}}", exitDone, "ends the range from from_day (inferred)", ""},
		{"schema check --no-model -", "service: S\nslots: {weight: Weight in kilos}\nintents: {Go: {required: [weight]}}", exitDone, "in kilograms (inferred)", ""},
		{"schema check --model absent ../../schemas/examples/pizza.yaml", "", exitFailed, "service Pizza", "--no-model"},
		{"schema import -", tool, exitDone, "values: [big]", `-:1: warning: service "Service", slot "size": no description`},
		{"schema import --json -", tool, exitDone, `"is_categorical": true`, "warning"},
		{"schema import -", "service: S\nslot: a", exitFailed, "", `-:2: unknown key "slot"`},
		{"schema check --no-model --strict -", tool, exitFailed, "no description", "0 errors and 1 warning\n"},
		{"schema check --json -", "service: S\nslot: a", exitFailed, `"line": 2`, "1 error and"},
		{"schema check absent.yaml", "", exitFailed, "absent.yaml: ", "1 error and"},
		{"schema check", "", exitUsage, "", "at least 1 arg"},
	} {
		var stdout, stderr strings.Builder
		status := run(t.Context(), strings.Fields(c.args), strings.NewReader(c.stdin), &stdout, &stderr)
		fits := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if status != c.status || !fits(stdout.String(), c.stdout) || !fits(stderr.String(), c.stderr) {
			t.Errorf("turnstate %s: status %d, stdout %q, stderr %q", c.args, status, &stdout, &stderr)
		}
	}
}
