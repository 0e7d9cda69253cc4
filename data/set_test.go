package data

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const sgdSchema = `[{"service_name":"Kites_1","description":"Kite shop",
 "slots":[{"name":"colour","description":"Colour","is_categorical":false,"possible_values":[]},
          {"name":"shape","description":"Shape","is_categorical":false,"possible_values":[]}],
 "intents":[{"name":"Buy","description":"Buy a kite","is_transactional":true,"required_slots":["colour","shape"],"optional_slots":{}}]}]`

func sgdDialogue(id string) string {
	return `[{"dialogue_id":"` + id + `","services":["Kites_1"],"turns":[
 {"speaker":"USER","utterance":"A red one","frames":[{"service":"Kites_1",
  "slots":[{"slot":"colour","start":2,"exclusive_end":5}],
  "actions":[{"act":"INFORM_INTENT","slot":"intent","values":["Buy"],"canonical_values":["Buy"]},{"act":"INFORM","slot":"colour","values":["red"]}],
  "state":{"active_intent":"Buy","requested_slots":["shape"],"slot_values":{"colour":["red"]}}}]},
 {"speaker":"SYSTEM","utterance":"Two","frames":[{"service":"Kites_1","slots":[],
  "actions":[{"act":"INFORM_COUNT","slot":"count","values":["2"]}],
  "service_call":{"method":"Buy","parameters":{"colour":"red"}},"service_results":[{"colour":"red","shape":"box"}]}]}]}]`
}

func open(t testing.TB, path string) *Set {
	t.Helper()
	set, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func read(t *testing.T, set *Set, split string) []Dialogue {
	t.Helper()
	all, err := collect(set.Dialogues(split))
	if err != nil {
		t.Fatal(err)
	}
	if n, err := set.Count(split); n != len(all) || err != nil {
		t.Errorf("Count = %d, %v; read %d", n, err, len(all))
	}
	return all
}

func ids(dialogues []Dialogue) string {
	var names []string
	for _, d := range dialogues {
		names = append(names, d.ID)
	}
	return strings.Join(names, " ")
}

func TestSGD(t *testing.T) {
	set := open(t, tree(t, map[string]string{
		"val/schema.json":          sgdSchema,
		"val/dialogues_001.json":   sgdDialogue("a"),
		"val/dialogues_3.json":     sgdDialogue("b"),
		"val/dialogues_004.json":   sgdDialogue("c"),
		"val/._dialogues_001.json": "left by macOS",
	}))
	if got := ids(read(t, set, "Dev")); set.Kind() != SGD || got != "a b c" {
		t.Errorf("%s with dialogues %s", set.Kind(), got)
	}
	if got := set.Gaps("dev"); !slices.Equal(got, []string{"the dev split lacks dialogues_002.json"}) {
		t.Errorf("gaps = %q", got)
	}
	for d := range set.Dialogues("dev") {
		if d.ID != "a" {
			t.Errorf("first dialogue is %q", d.ID)
		}
		break
	}
}

func TestFaultsOfASet(t *testing.T) {
	dev := func(files ...string) map[string]string {
		m := map[string]string{"dev/schema.json": sgdSchema}
		for i, content := range files {
			m["dev/dialogues_00"+string(rune('1'+i))+".json"] = content
		}
		return m
	}
	spoilt := func(old, with string) map[string]string {
		return dev(strings.ReplaceAll(sgdDialogue("a"), old, with))
	}
	for _, c := range []struct {
		files       map[string]string
		path, split string
		want        string
	}{
		{nil, "", "dev", "is not a data set"},
		{dev("[]"), "dev", "dev", "give the folder above it"},
		{dev("[]"), "dev/schema.json", "dev", "is a file"},
		{map[string]string{"dev/dialogues_001.json": "[]"}, "", "dev", "schema.json is missing"},
		{map[string]string{"dev/dialogues_001.json": "[]", "schema.json": sgdSchema}, "", "dev", "none of MultiWOZ's services"},
		{dev("[]"), "", "test", "has no test split: the folder test is missing (present: dev)"},
		{dev("[]"), "", "tset", `unknown split "tset"`},
		{dev(), "", "dev", "no dialogues_*.json"},
		{dev("[]"), "", "dev", "holds no dialogues"},
		{dev(sgdDialogue("a"), sgdDialogue("a")), "", "dev", "dialogues_002.json: line 1, column 2: dialogue a: the id is already used in dialogues_001.json"},
		{spoilt("Kites_1", "Kites_2"), "", "dev", `turn 0: service "Kites_2" is not in schema.json`},
		{spoilt(`{"colour":["red"]}`, `{"hue":["red"]}`), "", "dev", `no slot "hue"`},
		{spoilt(`"exclusive_end":5`, `"exclusive_end":50`), "", "dev", "outside the utterance"},
		{map[string]string{"data.json": wozData}, "", "dev", "valListFile.txt (or .json), which lists the dev split, is missing"},
		{map[string]string{"data.json": wozData, "valListFile.txt": "X.json"}, "", "train", "testListFile.txt"},
		{map[string]string{"data.json": wozData, "valListFile.txt": "X.json"}, "", "dev", "holds no dialogue of the dev split"},
		{map[string]string{"data.json": `{"A":{"log":[{"text":1}]}}`, "valListFile.txt": "A"}, "", "dev", "line 1, column 22: dialogue A: log[0].text: expected a string"},
		{map[string]string{"data.json": `{"A":{"log":[]},"a.json":{}}`, "valListFile.txt": "A"}, "", "dev", "already used"},
		{map[string]string{"x.zip": "<html>"}, "x.zip", "dev", "not a valid zip"},
	} {
		set, err := Open(filepath.Join(tree(t, c.files), c.path))
		if err == nil {
			_, err = collect(set.Dialogues(c.split))
		}
		wantError(t, err, c.want)
	}
}

func TestVariantRenamesByPosition(t *testing.T) {
	// The slots swap names, which renaming in place would get wrong.
	rename := strings.NewReplacer("Kites_1", "Kites_11", `"colour"`, `"shape"`, `"shape"`, `"colour"`, `"Buy"`, `"Order"`)
	set := open(t, tree(t, map[string]string{
		"dev/schema.json":               sgdSchema,
		"dev/dialogues_001.json":        sgdDialogue("a"),
		"sgd_x/data/v1/dev/schema.json": rename.Replace(sgdSchema),
		"sgd_x/data/v2/dev/schema.json": strings.Replace(sgdSchema, `"slots":[`, `"slots":[{"name":"size","description":"Size"},`, 1),
	}))
	v1, err := set.Variant(1)
	if err != nil {
		t.Fatal(err)
	}
	want, err := parse(rename.Replace(sgdDialogue("a")))
	if got := read(t, v1, "dev"); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v (%v)", got, want, err)
	}
	if services, err := v1.Services("dev"); err != nil || services[0].Name != "Kites_11" {
		t.Errorf("services = %v, %v", services, err)
	}

	v2, err := set.Variant(2)
	if err == nil {
		_, err = collect(v2.Dialogues("dev"))
	}
	wantError(t, err, "has 3 slots")
	_, err = set.Variant(3)
	wantError(t, err, "variant 3 is missing")
	_, err = set.Variant(6)
	wantError(t, err, "expected 1 to 5")
}
