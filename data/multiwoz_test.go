package data

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/download/archivetest"
	"github.com/turnstate/turnstate/schemas"
)

const wozData = `{
"SNG1.json":{"goal":{},"log":[{"text":"Hello","metadata":{}},{"text":"Hi","metadata":{}}]},
"MUL2.json":{"log":[
 {"text":"A cheap or moderate hotel, anywhere.","metadata":{}},
 {"text":"For how many?","metadata":{
   "hotel":{"book":{"booked":[],"people":""},"semi":{"pricerange":"cheap|moderate","area":"don't care","name":"not mentioned","type":"none"}},
   "hospital":{"book":{"booked":[]},"semi":{"department":"eyes"}}}},
 {"text":"Two. And a train at 9.","metadata":{}},
 {"text":"","metadata":{
   "hotel":{"book":{"booked":[{"name":"Inn"}],"people":"2"},"semi":{}},
   "train":{"book":{"booked":[],"ticket":"5 pounds"},"semi":{"leaveAt":"09:00"}}}}]},
"PMUL3.json":{"log":[{"text":"Unlabelled"}]}}`

// states returns each user turn's values, and checks that it has the five frames.
func states(t *testing.T, d Dialogue) []map[string][]string {
	t.Helper()
	var all []map[string][]string
	for i, turn := range d.Turns {
		if turn.Speaker != User {
			continue
		}
		values := map[string][]string{}
		var domains []string
		for _, frame := range turn.Frames {
			domains = append(domains, frame.Service)
			maps.Copy(values, frame.State.Values)
		}
		if !slices.Equal(domains, scoredDomains) {
			t.Fatalf("%s, turn %d has frames for %v", d.ID, i, domains)
		}
		all = append(all, values)
	}
	return all
}

func wozZip(t *testing.T) string {
	return string(archivetest.Zip(t, map[string]string{
		"MultiWOZ_2.1/data.json":            wozData,
		"MultiWOZ_2.1/valListFile.txt":      "MUL2.json\nMUL9.json\n",
		"MultiWOZ_2.1/testListFile.json":    "PMUL3.json\n",
		"__MACOSX/MultiWOZ_2.1/._data.json": "",
	}))
}

func TestMultiWOZ21(t *testing.T) {
	zipped := tree(t, map[string]string{multiwoz21Zip: wozZip(t)})
	for name, path := range map[string]string{
		"folder":          tree(t, map[string]string{"data.json": wozData, "valListFile.txt": "\uFEFFmul2\r\n\r\nMUL9.json", "testListFile.json": `["PMUL3.json"]`}),
		"zip":             filepath.Join(zipped, multiwoz21Zip),
		"folder with zip": zipped,
	} {
		t.Run(name, func(t *testing.T) {
			set := open(t, path)
			for split, want := range map[string]string{"train": "SNG1.json", "val": "MUL2.json", "test": "PMUL3.json"} {
				if got := ids(read(t, set, split)); set.Kind() != MultiWOZ21 || got != want {
					t.Fatalf("%s %s = %s, want %s", set.Kind(), split, got, want)
				}
			}
			d := read(t, set, "dev")[0]
			want := []map[string][]string{
				{"hotel-pricerange": {"cheap|moderate"}, "hotel-area": {"dontcare"}},
				{"hotel-bookpeople": {"2"}, "train-leaveat": {"09:00"}},
			}
			if got := states(t, d); !reflect.DeepEqual(got, want) || len(d.Turns) != 3 || !slices.Equal(d.Services, []string{"hotel", "train"}) {
				t.Errorf("%d turns about %v with states %v", len(d.Turns), d.Services, got)
			}
			if got := set.Gaps("dev"); len(got) != 2 || got[0] != "data.json lacks the listed dev dialogues MUL9" {
				t.Errorf("gaps = %q", got)
			}
			_, err := set.Variant(1)
			wantError(t, err, "only SGD")
		})
	}
}

func TestOurMultiWOZSchemaIsValid(t *testing.T) {
	services, slots := multiwoz21Services(), 0
	for _, service := range services {
		slots += len(service.Slots)
	}
	if err := schemas.Validate(services); err != nil || slots != 30 {
		t.Errorf("%d slots, %v", slots, err)
	}
}

func wozSchema(t *testing.T) string {
	t.Helper()
	police := wozService("police", "Police", []schemas.Slot{wozSlot("police-name", "Station")}, schemas.Intent{Name: "police", Description: "Find a station"})
	text, err := json.Marshal(append(multiwoz21Services(), police))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const woz22Dialogues = `[{"dialogue_id":"MUL2.json","services":["taxi","police"],"turns":[
 {"turn_id":"0","speaker":"USER","utterance":"From there at 9","frames":[
  {"service":"police","slots":[],"actions":[],"state":{"active_intent":"NONE","requested_slots":[],"slot_values":{}}},
  {"service":"taxi","actions":[],
   "slots":[{"slot":"taxi-departure","copy_from":"hotel-name","value":["inn"]},{"slot":"taxi-leaveat","start":14,"exclusive_end":15,"value":"9"}],
   "state":{"active_intent":"book_taxi","requested_slots":[],"slot_values":{"taxi-leaveat":["9","09:00"]}}}]},
 {"turn_id":"1","speaker":"SYSTEM","utterance":"Done","frames":[]},
 {"turn_id":"2","speaker":"USER","utterance":"Thanks","frames":[]}]}]`

func TestMultiWOZ22(t *testing.T) {
	set := open(t, tree(t, map[string]string{"schema.json": wozSchema(t), "dev/dialogues_001.json": woz22Dialogues}))
	if services, err := set.Services("dev"); set.Kind() != MultiWOZ22 || len(services) != 5 {
		t.Fatalf("%s with %d services, %v", set.Kind(), len(services), err)
	}
	d := read(t, set, "dev")[0]
	taxi := map[string][]string{"taxi-leaveat": {"9", "09:00"}}
	if got := states(t, d); !reflect.DeepEqual(got, []map[string][]string{taxi, taxi}) {
		t.Errorf("states = %v", got)
	}
	if got := d.Turns[0].Frames[3].Spans; !slices.Equal(got, []Span{{"taxi-leaveat", 14, 15}}) {
		t.Errorf("spans = %v", got)
	}
	want := []string{"the dev split lacks dialogues_002.json", "the dev split holds 1 of the official 1000 dialogues"}
	if got := set.Gaps("dev"); !slices.Equal(got, want) {
		t.Errorf("gaps = %q", got)
	}
}
