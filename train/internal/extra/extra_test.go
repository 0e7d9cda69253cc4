package extra

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// sampleFiles is a model-written imitation of the sources' layouts.
func sampleFiles() map[string]string {
	files := map[string]string{
		"polyai/span_extraction/restaurant8k/train_0.json": `[
			{"userInput":{"text":"It’s 9 people at 7:30 PM on the 4th"},"context":{"requestedSlots":["people"]},"labels":[
				{"slot":"people","valueSpan":{"startIndex":5,"endIndex":13}},
				{"slot":"time","valueSpan":{"startIndex":17,"endIndex":21}},
				{"slot":"date","valueSpan":{"startIndex":32,"endIndex":35}}]},
			{"userInput":{"text":"Do you do pizza?"}},
			{"userInput":{"text":"six"},"labels":[{"slot":"people","valueSpan":{"endIndex":30}}]}]`,
		"seal-tools/Seal-Tools_Dataset/tool.jsonl": `{"api_name":"getTide","api_description":"Get the tide","field":"Sea/Tides","parameters":{"port":{"type":"str","description":"Port"},"days":{"type":"int","description":"Days"}},"required":["port"]}`,
		"seal-tools/Seal-Tools_Dataset/dev.jsonl": `{"id":"a","query":"Tides at Brest for 3 days","calling":[{"api":"getTide","parameters":{"port":"brest","days":3}}]}

{"id":"b","query":"Tides at Brest for 30 days","calling":[{"api":"getTide","parameters":{"days":3}}]}`,
		"seal-tools/Seal-Tools_Dataset/test_in_domain.jsonl":  "",
		"seal-tools/Seal-Tools_Dataset/test_out_domain.jsonl": "",
		"clinc/data/data_full.json":                           `{"oos_train":[["why is the sky blue","oos"],["is my alarm on","oos"]],"train":[["what do I owe","balance"]]}`,
	}
	for _, f := range snipsForms {
		files[fmt.Sprintf("snips/2017-06-custom-intent-engines/%s/train_%[1]s_full.json", f.intent)] = "{}"
	}
	files["snips/2017-06-custom-intent-engines/PlayMusic/train_PlayMusic_full.json"] = `{"PlayMusic":[
		{"data":[{"text":"put on "},{"text":"a tune","entity":"music_item"},{"text":" by"},{"text":" Zoë Ng ","entity":"artist"},{"text":"\n"}]},
		{"data":[{"text":"play "},{"text":"` + "\xed\xa0" + `","entity":"track"}]}]}`
	return files
}

func write(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLoad(t *testing.T) {
	services, dialogues, err := Load(write(t, sampleFiles()))
	if err != nil {
		t.Fatal(err)
	}
	checkLabels(t, services, dialogues)
	var got []string
	for _, d := range dialogues {
		line := d.ID
		for _, turn := range d.Turns {
			for _, a := range turn.Frames[0].Actions {
				line += fmt.Sprintf(" %s:%s%v", a.Act, a.Slot, a.Values)
			}
		}
		got = append(got, line)
	}
	want := []string{
		"restaurants8k/0 REQUEST:people[] UNKNOWN:intent[] INFORM:people[9] INFORM:time[7:30 PM] INFORM:date[the 4th]",
		"snips/PlayMusic/0 INFORM_INTENT:intent[PlayMusic] INFORM:artist[Zoë Ng]",
		"sealtools/a INFORM_INTENT:intent[getTide] INFORM:port[Brest] INFORM:days[3]",
		"clinc/0 REQUEST:date[] OFF_TOPIC:[]",
		"clinc150/0 INFORM_INTENT:intent[balance]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	files := sampleFiles()
	files["seal-tools/Seal-Tools_Dataset/dev.jsonl"] += "\n{"
	if _, _, err := Load(write(t, files)); err == nil || !strings.Contains(err.Error(), "dev.jsonl:4") {
		t.Errorf("bad line: %v", err)
	}
	if _, _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "train_0.json") {
		t.Errorf("missing file: %v", err)
	}
}

func TestRealData(t *testing.T) {
	dir := os.Getenv("TURNSTATE_DATA")
	if dir == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	services, dialogues, err := Load(filepath.Join(dir, "extra"))
	if err != nil {
		t.Fatal(err)
	}
	checkLabels(t, services, dialogues)
	counts := map[string]int{}
	for _, d := range dialogues {
		source, _, _ := strings.Cut(d.ID, "/")
		counts[source]++
	}
	t.Log(len(services), "services;", counts)
	if len(counts) != 8 {
		t.Errorf("dialogues by source: %v", counts)
	}
}

func checkLabels(t *testing.T, services []schemas.Service, dialogues []data.Dialogue) {
	t.Helper()
	byName := map[string]*schemas.Service{}
	for i, s := range services {
		if byName[s.Name] != nil {
			t.Fatalf("two services are called %s", s.Name)
		}
		byName[s.Name] = &services[i]
	}
	for _, d := range dialogues {
		turn := d.Turns[len(d.Turns)-1]
		f := turn.Frames[0]
		service := byName[f.Service]
		if f.State.Intent != reading.NoIntent && service.Intent(f.State.Intent) == nil || len(f.Spans) != len(f.State.Values) {
			t.Fatalf("%s: %+v", d.ID, f)
		}
		for _, s := range f.Spans {
			if text := string([]rune(turn.Utterance)[s.Start:s.End]); service.Slot(s.Slot) == nil || !slices.Equal(f.State.Values[s.Slot], []string{text}) {
				t.Fatalf("%s: span %+v is %q, and the state has %v", d.ID, s, text, f.State.Values)
			}
		}
	}
}
