//go:build cgo

package adapt

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
)

// The values mean nothing to any model, so only examples can teach them.
const jargonSchema = `
service: Depot
description: Send goods from the depot
slots:
  lane: {description: Lane, values: [K1, K2]}
intents:
  Send: {description: Send goods, required: [lane]}
---
service: Vet
slots: {day: Day of the visit}
intents:
  Book: {description: Book a visit to the vet, required: [day]}
`

func jargonExamples(t *testing.T) *Examples {
	var text strings.Builder
	for i, goods := range strings.Fields("boxes crates sacks drums tiles pipes bricks lamps ropes nails tyres doors") {
		hurried := i%3 == 0 || i%4 == 1
		fmt.Fprintf(&text, `{"dialogue":"%d","speaker":"user","services":["Depot"],"text":"Send the %s %s","state":{"Depot":{"intent":"Send","slots":{"lane":%q}}}}`+"\n",
			i, goods, map[bool]string{true: "in a hurry", false: "slowly"}[hurried], map[bool]string{true: "K2", false: "K1"}[hurried])
	}
	return must(readText(t, must(schemas.Parse("jargon.yaml", []byte(jargonSchema)))(t), text.String()))(t)
}

func TestAdaptedModelKnowsTheJargonAndNothingElse(t *testing.T) {
	examples := jargonExamples(t)
	dir := filepath.Join(t.TempDir(), "model")
	report := must(Run(t.Context(), models.Default(), examples, dir, Options{Encoder: encoder.Options{FetchRuntime: true}}))(t)
	if report.After.RightTurns <= report.Before.RightTurns || !reflect.DeepEqual(report.Services, []string{"Depot"}) {
		t.Errorf("got %+v", report)
	}
	read := func(model *models.Model) []encoder.Reading {
		enc := must(encoder.Open(t.Context(), model, encoder.Options{}))(t)
		defer func() { _ = enc.Close() }()
		return must(enc.Read(t.Context(), []encoder.Frame{
			{Service: &examples.services[0], User: "Send the chairs slowly"},
			{Service: &examples.services[0], User: "Send the chairs in a hurry"},
			{Service: &examples.services[1], User: "Book the cat in for Friday, in a hurry"},
		}))(t)
	}
	adapted := must(models.Load(dir))(t)
	before, after := read(models.Default()), read(adapted)
	for i, want := range []string{"K1", "K2"} {
		if slots := after[i].Slots; len(slots) != 1 || len(slots[0].Values) != 1 || slots[0].Values[0].Value != want {
			t.Errorf("got %+v, want %s", slots, want)
		}
	}
	if !reflect.DeepEqual(before[2], after[2]) {
		t.Errorf("another service's reading went from %+v to %+v", before[2], after[2])
	}

	// The same examples have nothing more to teach.
	again := filepath.Join(t.TempDir(), "again")
	if report, err := Run(t.Context(), adapted, examples, again, Options{}); !errors.Is(err, ErrNoGain) || report == nil {
		t.Errorf("adapting again gave %+v, %v", report, err)
	}
	if _, err := os.Stat(again); err == nil {
		t.Error("a refused model was written")
	}
	if _, err := Run(t.Context(), adapted, examples, ".", Options{}); err == nil || !strings.Contains(err.Error(), "not a model folder") {
		t.Errorf("writing among other files gave %v", err)
	}
}
