package evalsgd

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
)

func TestNormalisation(t *testing.T) {
	for _, c := range []struct {
		slot, gold, pred string
		right            bool
	}{
		{"hotel-type", "guesthouse", "Guest House", true},
		{"hotel-area", "centre", "center", true},
		{"attraction-name", "saint johns college", "the St. John 's College", true},
		{"train-leaveat", "17:45", "5:45 PM", true},
		{"train-leaveat", "09:00", "9", true},
		{"taxi-arriveby", "00:15", "12.15am", true},
		{"restaurant-booktime", "17:45", "5:45", false},
		{"hotel-parking", "free", "yes", true},
		{"hotel-stars", "dontcare", "do n't care", true},
		{"hotel-pricerange", "cheap|moderate", "moderate", true},
		{"hotel-pricerange", "cheap|moderate", "moderate|cheap", true},
		{"hotel-pricerange", "cheap", "cheap|moderate", false},
		{"hotel-name", "ashley hotel", "ashley", false},
	} {
		if got := matchNormalised(c.slot, []string{c.gold}, c.pred); got != c.right {
			t.Errorf("%s: %q against %q: got %v", c.slot, c.pred, c.gold, got)
		}
	}
}

func tinyMultiWOZ(t *testing.T) *Gold {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"valListFile.txt": "A.json\n", "testListFile.txt": "",
		"data.json": `{"A.json": {"log": [
			{"text": "A hotel in the center."}, {"text": "Stars?", "metadata": {"hotel": {"semi": {"area": "centre"}}}},
			{"text": "Any."}, {"text": "Done.", "metadata": {"hotel": {"semi": {"area": "centre", "stars": "dontcare"}}}},
			{"text": "Thanks."}, {"text": "Bye.", "metadata": {"hotel": {"semi": {"area": "centre", "stars": "dontcare"}}}}]}}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return must(Load(must(data.Open(dir)), Selection{Split: "dev"}))
}

func TestMultiWOZWholeState(t *testing.T) {
	gold := tinyMultiWOZ(t)
	text := `[{"dialogue_id": "A.json", "turns": [
		{"speaker": "USER", "frames": [{"service": "hotel", "state": {"slot_values": {"hotel-area": ["center"], "hotel-name": ["none"]}}}]},
		{"speaker": "SYSTEM"},
		{"speaker": "USER", "frames": [{"service": "hotel", "state": {"slot_values": {"hotel-area": ["centre"]}}}]},
		{"speaker": "SYSTEM"},
		{"speaker": "USER", "frames": [{"service": "hotel", "state": {"slot_values": {"hotel-area": ["centre"], "hotel-stars": ["dontcare"]}}},
			{"service": "train", "state": {"slot_values": {"train-day": ["monday"]}}}]}]}]`
	score := func(text string) (*Report, error) {
		return Score(gold, &Predictions{dialogues: must(decodePredictions(strings.NewReader(text)))}, ScoreOptions{})
	}
	r := must(score(text))
	near(t, "joint", r.groups[groupAll]["joint_goal_accuracy"], 1.0/3)
	near(t, "raw", r.extra.Domains[groupAll].Raw, 0)
	near(t, "hotel", r.extra.Domains["hotel"].Joint.Value, 2.0/3)
	near(t, "train turns", float64(r.extra.Domains["train"].Turns), 1)
	must(json.Marshal(r))

	_, err := score(strings.Replace(text, "train-day", "day", 1))
	wantError(t, err, `turn 4: service train: unknown slot "day"`)
}
