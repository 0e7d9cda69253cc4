package evalsgd

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
	"github.com/turnstate/turnstate/train/adapt"
)

func scoreOwn(t *testing.T, script *trackertest.Script, lines string) *Report {
	t.Helper()
	services := must(schemas.Load("../schemas/examples/bike-repair.yaml", saved(t, "sauna.yaml", `
service: Sauna
description: Book a sauna
slots:
  time: {description: Time of the visit, type: time}
  extras: {description: Things to hire, list: true}
  pin: {description: The member's PIN, sensitive: true}
intents:
  Book: {description: Book a visit, required: [time, pin], optional: [extras]}
  Cancel: {description: Cancel a visit, required: [time, pin]}
`)))
	tr := must(tracker.Open(t.Context(), nil, services, tracker.WithReader(script)))
	examples := must(adapt.ReadTestExamples(saved(t, "examples.jsonl", lines), services))
	return must(ScoreExamples(t.Context(), tr, examples, ExampleOptions{Name: "examples.jsonl", Examples: 5}))
}

func TestOwnExamples(t *testing.T) {
	var script trackertest.Script
	script.Teach("Book 7 pm, with a robe and a towel", "@Sauna; >Book; time=7 pm; extras=robe|towel")
	script.Teach("Call off my visit", "@Sauna; >Book")
	script.Teach("It was for 6 pm", "@Sauna")
	r := scoreOwn(t, &script, `
{"dialogue":"a","speaker":"user","text":"Book 7 pm, with a robe and a towel","state":{"Sauna":{"intent":"Book","slots":{"time":"19:00","extras":["towel","robe"]}}}}
{"dialogue":"b","speaker":"user","text":"Call off my visit","state":{"Sauna":{"intent":"Cancel"}}}
{"dialogue":"b","speaker":"system","text":"For when?"}
{"dialogue":"b","speaker":"user","text":"It was for 6 pm"}
{"dialogue":"b","speaker":"system","text":"Sorry, when?"}
{"dialogue":"b","speaker":"user","text":"It was for 6 pm","state":{"Sauna":{"intent":"Cancel","slots":{"time":"6 pm"}}}}`)
	near(t, "joint", r.groups[groupAll]["joint_goal_accuracy"], 2.0/3)
	near(t, "intent", r.groups[groupAll]["active_intent_accuracy"], 1.0/3)
	near(t, "groups, with none for the unused service", float64(len(r.groups)), 2)
	text := textOf(t, r)
	for _, want := range []string{
		"examples.jsonl: all 2 dialogues, 3 user turns",
		"== wrong intent: 1 of 1", "b turn 0, lasts 2", `Sauna.intent: gold "Cancel", predicted "Book"`,
		"b turn 4, lasts 1\n  system: Sorry, when?", `Sauna.time: gold "6 pm" (user), predicted nothing`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}
}

func TestOwnExamplesKeepSecrets(t *testing.T) {
	var script trackertest.Script
	script.Teach("Book it, PIN 48 21, locker 9377", "@Sauna; >Book; pin=9377")
	r := scoreOwn(t, &script, `{"speaker":"user","text":"Book it, PIN 48 21, locker 9377","state":{"Sauna":{"slots":{"pin":"4821"}}}}`)
	near(t, "joint", r.groups[groupAll]["joint_goal_accuracy"], 0)
	if _, ok := r.Metric(groupAll, "active_intent_accuracy"); ok {
		t.Error("intents were scored, though none is labelled")
	}
	var page strings.Builder
	if err := r.WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{textOf(t, r), string(must(json.Marshal(r))), page.String()} {
		if !strings.Contains(text, "PIN •••••, locker ••••") || strings.Contains(text, "4821") || strings.Contains(text, "9377") {
			t.Errorf("a secret shows, or the mistake does not:\n%s", text)
		}
	}
}
