package extra

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
)

func TestCallsLabelOnlyWhatTheWordsSupport(t *testing.T) {
	tool := json.RawMessage(`{"name":"lend","description":"Lend a ladder","parameters":{"type":"object","properties":{
		"who":{"type":"string"},"steps":{"type":"integer"},"shed":{"type":"string"}}}}`)
	_, dialogues := fromCases([]Case{{ID: "c", Tools: []json.RawMessage{tool}, Tool: "lend", Turns: []Exchange{
		{User: "hi", Greets: true},
		{System: "Yes?", User: "a ladder with six steps"},
		{System: "For whom?", User: "for ines", Call: map[string]any{"Who": "Ines", "steps": 6, "shed": "north"}},
	}}}, func(string) bool { return false })
	var got []string
	for _, turn := range dialogues[0].Turns {
		if turn.Speaker == data.User {
			got = append(got, fmt.Sprint(turn.Frames[0].Actions))
		}
	}
	want := []string{"[{GREET  [] []}]", "[{UNKNOWN shed [] []} {INFORM_INTENT intent [lend] []} {INFORM steps [six] []}]", "[{UNKNOWN shed [] []} {INFORM who [ines] []}]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNothingHeldOutIsTrainedOn(t *testing.T) {
	dir := os.Getenv("TURNSTATE_DATA")
	if dir == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	_, dialogues, err := LoadTalk(filepath.Join(dir, "talk"))
	if err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	for _, d := range dialogues {
		source, _, _ := strings.Cut(d.ID, "/")
		counts[source]++
		if slices.ContainsFunc(d.Services, func(name string) bool {
			return slices.Contains(HumanDev, name) || strings.HasSuffix(source, "bench") && HeldOut(name)
		}) {
			t.Fatalf("%s has the tools %v", d.ID, d.Services)
		}
	}
	if t.Log(counts); len(counts) != 8 {
		t.Errorf("dialogues by source: %v", counts)
	}
}
