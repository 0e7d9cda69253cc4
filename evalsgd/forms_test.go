package evalsgd

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
)

func saved(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func fromText(t testing.TB, text string) *Predictions {
	t.Helper()
	return must(ReadPredictions(saved(t, "p.json", text)))
}

func textOf(t *testing.T, report interface{ WriteText(io.Writer) error }) string {
	t.Helper()
	var b strings.Builder
	if err := report.WriteText(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// inEveryForm writes dialogues as other trackers would. MultiWOZ's states get their customary names.
func inEveryForm(dialogues []data.Dialogue, multiwoz bool) map[string]string {
	short := strings.NewReplacer("book", "", "leaveat", "leave", "arriveby", "arriveBy")
	var lines, turns []string
	byID := map[string][]any{}
	for _, d := range dialogues {
		lines = append(lines, string(must(json.Marshal(d))))
		id := d.ID
		if multiwoz {
			id = strings.TrimSuffix(strings.ToLower(id), ".json")
		}
		for i, turn := range d.Turns {
			if turn.Speaker != data.User {
				continue
			}
			state := map[string]map[string]string{}
			for _, f := range turn.Frames {
				state[f.Service] = map[string]string{}
				for slot, values := range f.State.Values {
					if multiwoz {
						slot = short.Replace(strings.TrimPrefix(slot, f.Service+"-"))
					}
					state[f.Service][slot] = values[0]
				}
			}
			byID[id] = append(byID[id], map[string]any{"state": state, "response": "Anything else?"})
			turns = append(turns, string(must(json.Marshal(map[string]any{"dialogue_id": id, "turn": i, "state": state}))))
		}
	}
	slices.Reverse(turns)
	return map[string]string{
		"array":             "[" + strings.Join(lines, ",") + "]",
		"lines":             strings.Join(lines, "\n"),
		"lines, as Windows": "\ufeff" + strings.Join(lines, "\r\n\r\n") + "\r\n",
		"by id":             string(must(json.MarshalIndent(byID, "", " "))),
		"turns":             strings.Join(turns, "\n"),
		"array of turns":    "[" + strings.Join(turns, ",") + "]",
	}
}

// spoiled copies gold's dialogues, with values dropped, changed and added at random.
func spoiled(gold *Gold, seed uint64) (dialogues []data.Dialogue) {
	random := rand.New(rand.NewPCG(seed, 0))
	if err := json.Unmarshal(must(json.Marshal(gold.dialogues)), &dialogues); err != nil {
		panic(err)
	}
	for _, d := range dialogues {
		for _, turn := range d.Turns {
			for _, f := range turn.Frames {
				if f.State == nil {
					continue
				}
				slots := gold.byName[f.Service].Slots
				switch slot := slots[random.IntN(len(slots))].Name; random.IntN(4) {
				case 0:
					delete(f.State.Values, slot)
				case 1:
					f.State.Values[slot] = []string{strings.Join(f.State.Values[slot], "") + "s"}
				}
			}
		}
	}
	return dialogues
}

func checkForms(t *testing.T, gold *Gold) {
	t.Helper()
	for form, text := range inEveryForm(gold.dialogues, gold.multiwoz()) {
		near(t, "gold as "+form, must(Score(gold, fromText(t, text), ScoreOptions{})).groups[groupAll]["joint_goal_accuracy"], 1)
	}
	for seed := range uint64(3) {
		forms := inEveryForm(spoiled(gold, seed), gold.multiwoz())
		want := must(Score(gold, fromText(t, forms["array"]), ScoreOptions{})).extra
		if !slices.ContainsFunc(want.Mistakes, func(c *causeFigures) bool { return c.Count > 0 }) {
			t.Errorf("seed %d spoiled nothing", seed)
		}
		for form, text := range forms {
			got := must(Score(gold, fromText(t, text), ScoreOptions{})).extra
			if !reflect.DeepEqual([]any{got.Groups, got.Domains, got.Slots, got.Mistakes}, []any{want.Groups, want.Domains, want.Slots, want.Mistakes}) {
				t.Errorf("seed %d: as %s, the figures differ from the array's", seed, form)
			}
		}
	}
}

func TestEveryFormScoresAlike(t *testing.T) {
	checkForms(t, tinyGold())
	checkForms(t, tinyMultiWOZ(t))
}

func TestEveryFormScoresAlikeOnDataSets(t *testing.T) {
	for _, name := range []string{"scoring", "multiwoz21", "multiwoz22"} {
		checkForms(t, must(Load(must(data.Open(dataDir(t, name))), Selection{Split: "dev", Limit: 60})))
	}
}

func TestMultiWOZNames(t *testing.T) {
	gold := tinyMultiWOZ(t)
	score := func(last string) (*Report, error) {
		return Score(gold, fromText(t, `{"a": [{"state": {"Hotel": {"area": "centre", "name": "not mentioned", "booked": []}, "police": {"name": "x"}}},
			{"state": {"hotel-area": ["centre"], "hotel-stars": "dontcare", "taxi": null}}, {"state": `+last+`}]}`), ScoreOptions{})
	}
	near(t, "joint", must(score(`{"hotel": {"Hotel-Area": "centre", "stars": "dontcare"}}`)).groups[groupAll]["joint_goal_accuracy"], 1)
	for given, want := range map[string]string{
		"hotel/book people": "hotel-bookpeople", "hotel/day": "hotel-bookday", "train/day": "train-day", "train/people": "train-bookpeople",
		"taxi/arrive": "taxi-arriveby", "taxi/leave_at": "taxi-leaveat", "restaurant/price": "restaurant-pricerange", "train/price": "train-price",
	} {
		domain, slot, _ := strings.Cut(given, "/")
		if got := multiwozSlot(gold.byName[domain], slot); got != want {
			t.Errorf("%s is read as %s, want %s", given, got, want)
		}
	}
	for last, want := range map[string]string{
		`{"hotel": {"colour": "red"}}`:              `unknown slot "hotel-colour"`,
		`{"hotels": {"area": "east"}}`:              `user turn 2: unknown service "hotels"`,
		`{"hotel": {"people": 2, "bookpeople": 3}}`: `hotel-bookpeople is given both "3" and "2"`,
		`{}}, {"state": {}`:                         "4 states for 3 user turns",
	} {
		_, err := score(last)
		wantError(t, err, want)
	}
	_, err := Score(gold, fromText(t, `{"a": [], "A.json": []}`), ScoreOptions{})
	wantError(t, err, "A.json was already given as a")
}

func TestUnknownFormsShowTheKnownOnes(t *testing.T) {
	const turn = `{"dialogue_id": "1", "turn": 0, "state": {}}` + "\n"
	for text, want := range map[string]string{
		"":                             "empty",
		"id,turn,state\n":              "expected a JSON array or object",
		"{}":                           "no dialogues",
		"[1, 2]":                       `item 1: no "dialogue_id"`,
		"{'a': []}":                    "line 1: not JSON",
		turn + turn + "\n{oops}\n":     "line 4: not JSON",
		`{"a": {"0": {}}}`:             `"a" is not a list of turns`,
		"{\n\"a\": [{\"text\": 1}]}":   `line 2: dialogue a: user turn 0: no "state"`,
		`{"a": [{"state": ["x"]}]}`:    `no "state" that is an object`,
		`{"a": [{"state": {"b": 1}}]}`: `"b" is not an object of slots`,
		`{"a": [{"state": {"hotel": {"semi": {}}}}]}`:                                                              "slot semi holds an object",
		`{"dialogue_id": "1", "belief": []}`:                                                                       `no list of "turns"`,
		`[{"dialogue_id": "1", "turns": [{"state": {}}]}]`:                                                         `no "speaker"`,
		`{"dialogue_id": "1", "turns": [{"speaker": "USER", "frames": [{"state": {"slot_values": {"a": "b"}}}]}]}`: "slot_values.a cannot hold a JSON string",
	} {
		_, err := ReadPredictions(saved(t, "p.json", text))
		wantError(t, err, "p.json: ", want, errNoForm.Error())
	}
	for text, want := range map[string]string{
		turn + turn:      "turn 0 is given twice",
		turn + turn[:20]: "line 2: the file ends too early",
		turn + `{"dialogue_id": "1", "state": {}}`: "only some of its turns have a number",
		turn + `{"1": []}`:                         "already given",
		`{"a": [], "a": []}`:                       "already given",
	} {
		_, err := ReadPredictions(saved(t, "p.json", text))
		wantError(t, err, want)
	}
}

func TestWhatIsNotPredictedIsNotScored(t *testing.T) {
	without := func(strip func(*predictedFrame)) *Predictions {
		p := perfect()
		for _, d := range p.dialogues {
			for _, turn := range d.Turns {
				for i := range turn.Frames {
					if turn.Frames[i].State != nil {
						strip(&turn.Frames[i])
					}
				}
			}
		}
		return p
	}
	gold := tinyGold()
	gold.dialogues[0].Turns[0].Frames[0].State.Requested = []string{"time"}
	for want, p := range map[string]*Predictions{
		"intents, requested slots, spans": fromText(t, inEveryForm(gold.dialogues, false)["by id"]),
		"requested slots":                 perfect(),
		"intents, requested slots":        without(func(f *predictedFrame) { f.State.Intent = "NONE" }),
		"slot values, requested slots":    without(func(f *predictedFrame) { f.State.Values = nil }),
	} {
		r := must(Score(gold, p, ScoreOptions{}))
		if text := textOf(t, r); !strings.Contains(text, "not scored: "+want+"\n") || !strings.Contains(text, " n/a\n") {
			t.Errorf("want %s to be n/a in:\n%s", want, text)
		}
		for metric, part := range map[string]string{"joint_goal_accuracy": "values", "active_intent_accuracy": "intents", "requested_slots_f1": "requested"} {
			if value, ok := r.Metric(groupAll, metric); ok == strings.Contains(want, part) {
				t.Errorf("without %s, %s is %v, %v", want, metric, value, ok)
			}
		}
		if (r.extra.Calls != nil) != (want == "requested slots") {
			t.Errorf("without %s, calls are %+v", want, r.extra.Calls)
		}
		if err := r.WriteHTML(io.Discard); err != nil {
			t.Error(err)
		}
	}
	// Where gold requests nothing, empty lists are right.
	near(t, "requested", must(Score(tinyGold(), perfect(), ScoreOptions{})).groups[groupAll]["requested_slots_f1"], 1)
}

func TestSubsetsAreStated(t *testing.T) {
	set, p := must(data.Open("testdata/tiny")), perfect()
	p.dialogues = p.dialogues[1:]
	whole := tinyGold()
	listed := must(Load(set, Selection{Split: "dev", IDs: must(ReadIDs(saved(t, "ids", "\ufeff[\"2\",\r\n\"2\"]")))}))
	for how, gold := range map[string]*Gold{"listed": listed, "predicted": must(whole.Covered(p))} {
		r := must(Score(gold, p, ScoreOptions{}))
		if text := textOf(t, r); !strings.Contains(text, fmt.Sprintf("A SUBSET of 1 of the 2 dialogues (50.00%%, those %s)", how)) || !r.extra.Sample {
			t.Error(text)
		}
	}
	_, err := Score(whole, p, ScoreOptions{})
	wantError(t, err, "no prediction for 1 of 2", "--partial")
	_, err = Load(set, Selection{Split: "dev", IDs: []string{"2", "7"}})
	wantError(t, err, "not in the dev split: 7")
	_, err = whole.Covered(&Predictions{})
	wantError(t, err, "no prediction for any")
	_, err = ReadIDs(saved(t, "ids", "\n"))
	wantError(t, err, "lists no dialogue ids")
	if run := must(Predict(t.Context(), digestTracker(t), listed, PredictOptions{})).Run(); run.Limit != 0 {
		t.Errorf("listed dialogues were recorded as an even sample: %+v", run)
	}
}
