package scenario

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/turnstate/turnstate/schemas"
)

const (
	shippedSuite = "../../../../schemas/examples/scenarios"
	inlineSchema = `schema_text: "service: Tea\nslots: {blend: Blend of tea, time: Time}\nintents: {Order: {transactional: true, required: [blend]}}"` + "\n"
	oneScenario  = inlineSchema + "scenarios:\n- name: a\n"
	oneGoal      = oneScenario + "  expect: {calls: []}\n  shards:\n  - intent: Order\n"
)

func TestFaultsNameTheirLine(t *testing.T) {
	for src, want := range map[string]string{
		"":                             "s.yaml: the file has no scenarios",
		"version: 2":                   `s.yaml:1: version "2" is not known`,
		"service: Tea\nslots: {}":      "s.yaml:1: this is a schema",
		"scenarios:\n- name: a":        "s.yaml:2: the scenario has no schema",
		strings.Repeat("[", 500):       "nested more than 100 levels",
		"schema: x\nscenarios: [{}]\n": "s.yaml:1: x: ",
		oneScenario:                    "s.yaml:3: scenario \"a\" needs either turns or shards",

		oneScenario + "  shrads: []":                                        `s.yaml:4: unknown key "shrads" in a scenario; did you mean "shards"?`,
		oneScenario + "  turns: [{user: hi}]":                               "s.yaml:4: no turn has an expect",
		oneScenario + "  turns: [{user: hi, system: ho}]":                   "s.yaml:4: a turn has one speaker",
		oneScenario + "  turns: [{user: hi, expect: {move: ask}}]":          `s.yaml:4: move cannot be "ask"`,
		oneScenario + "  turns: [{result: {acton: a}}]":                     "acton",
		oneScenario + "  shards: [{gives: {blend: x}}]":                     "s.yaml:4: the first shard needs an intent",
		oneScenario + "  shards: [{intent: Order}]":                         "s.yaml:3: a scenario with shards or messages needs expect",
		oneScenario + "  shards: []\n  expect: {calls: [Order: {time: 1}]}": "s.yaml:5: Order does not take Tea.time",

		oneGoal + "  - gives: {blned: x}":                  `s.yaml:7: no schema has the slot "blned"; did you mean "blend"?`,
		oneGoal + "  - {when: later, say: x}":              `s.yaml:7: when cannot be "later"`,
		oneGoal + "  - {say: []}":                          "s.yaml:7: say needs at least one wording",
		oneGoal + "  - {say: 'at {time}'}":                 "s.yaml:7: {time} in a wording",
		oneGoal + "  - {when: confirm}":                    "s.yaml:7: a shard needs either",
		oneGoal + "  - {pause: soon}":                      "s.yaml:7: pause must be",
		oneGoal + "  max_turns: 0":                         "s.yaml:7: max_turns must be a whole number from 1",
		oneGoal + "  wordings: {blend: [Some tea]}":        "s.yaml:7: each wording of the slot blend needs {}",
		oneGoal + "  tools: {Order: {fails: often}}":       "s.yaml:7: fails, unless it is always, must be",
		oneGoal + "- {name: a, turns: [{expect: {}}]}\n\n": "s.yaml:7: the scenario on line 3 is also named",
	} {
		if _, err := parse("s.yaml", []byte(src), map[string][]schemas.Service{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.300s\ngives %v\nwant  %s", src, err, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	src := oneGoal + "  - gives: {blend: no, time: 10:30}\n"
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(src)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, content := range map[string]string{
		"clean": src, "windows": "\uFEFF" + strings.ReplaceAll(src, "\n", "\r\n\r\n"), "utf-16": string(wide),
		"capitals": strings.NewReplacer("gives", "Gives", "intent: Order", "Intent: ORDER", "{blend: no", "{Blend: no").Replace(src),
	} {
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, "s.YML"), []byte(content), 0o644))
		scenarios, err := Load(dir)
		must(t, err)
		if got := scenarios[0].tasks[0].shards[0].gives; !reflect.DeepEqual(got, wishes{{"Tea", "blend"}: "no", {"Tea", "time"}: "10:30"}) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestShippedSuiteIsBroad(t *testing.T) {
	scenarios, err := Load(shippedSuite)
	must(t, err)
	scenarios = slices.DeleteFunc(scenarios, (*Scenario).Scripted)
	services, tags := map[string]bool{}, map[string]bool{}
	for _, s := range scenarios {
		services[s.services[0].Name] = true
		for _, tag := range s.Tags {
			tags[tag] = true
		}
		lists := [][]string{}
		for _, task := range s.tasks {
			lists = append(lists, s.requests(task.intent))
		}
		for _, shard := range allShards(s.tasks...) {
			if shard.say != nil {
				lists = append(lists, shard.say)
			}
			for slot, value := range shard.gives {
				wordings, _ := s.sentencesFor(slot, value)
				lists = append(lists, wordings)
			}
		}
		for _, wordings := range lists {
			if len(slices.Compact(slices.Sorted(slices.Values(wordings)))) < 4 {
				t.Errorf("%s: fewer than four wordings: %q", s.Name, wordings)
			}
		}
	}
	if len(scenarios) < 40 || len(services) < 6 {
		t.Errorf("%d scenarios over %d schemas", len(scenarios), len(services))
	}
	for _, tag := range []string{"interruption", "correction", "ambiguity", "topic change", "unavailable tool", "conflict", "stale", "consent"} {
		if !tags[tag] {
			t.Errorf("no scenario is tagged %q", tag)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(oneGoal + "  - {when: confirm, gives: {blend: a}, say: ['{}']}\n  - {host: {consent: {transcript: no}}}\n  tools: {Order: {rows: [{blend: a}]}}")
	f.Add(oneScenario + "  turns: [{user: hi, expect: {state: {blend: a}}}, {result: {action: a, valid_for: 5}}]")
	f.Fuzz(func(t *testing.T, src string) {
		scenarios, err := parse("s.yaml", []byte(src), map[string][]schemas.Service{})
		if (err == nil) == (len(scenarios) == 0) {
			t.Errorf("%d scenarios and the error %v", len(scenarios), err)
		}
	})
}
