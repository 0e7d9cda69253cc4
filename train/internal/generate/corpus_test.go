package generate

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const smallBusiness = `business: dry cleaning
services:
- name: Clean
  description: "Dry cleaning"
  intents:
  - {name: collect, description: "Collect clothes", transactional: true, required: [day], optional: [finish, express], say: ["collect {day}"]}
  slots:
  - {name: day, description: "Day", kind: date.start, say: ["come {day}"]}
  - {name: finish, description: "Finish", kind: category, choices: {Hung: ["on hangers"], Folded: ["folded"]}}
  - {name: express, description: "Rush", kind: boolean, yes: ["rush it"], no: ["no hurry"]}
  exchanges:
  - ["{day} or {also:day}?", "[the second|+day], [flat|finish=Folded]"]
links: ["Clean.day -> Clean.day"]
`

func folderWith(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestShippedCorpusHasNoProblems(t *testing.T) {
	if _, err := Load("../../corpus"); err != nil {
		t.Fatal(err)
	}
}

func TestLoad(t *testing.T) {
	c, err := Load(folderWith(t, map[string]string{"a.YAML": "\ufeff" + strings.ReplaceAll(smallBusiness, "\n", "\r\n")}))
	if err != nil {
		t.Fatal(err)
	}
	s := c.Services()[0]
	if express := s.Slot("express"); !express.Categorical || !slices.Equal(express.Values, []string{"True", "False"}) {
		t.Errorf("express = %+v", express)
	}
	if got := s.Slot("finish").Values; !slices.Equal(got, []string{"Hung", "Folded"}) {
		t.Errorf("finish has %q", got)
	}
	if c.Kind("Clean", "day") != "date.start" || c.Business("Clean") != "dry cleaning" || c.Exchanges() != 1 {
		t.Errorf("kind %q, business %q, %d exchanges", c.Kind("Clean", "day"), c.Business("Clean"), c.Exchanges())
	}
	if got := c.Links(); !slices.Equal(got, []Link{{"Clean", "day", "Clean", "day"}}) {
		t.Errorf("links = %v", got)
	}
}

func TestProblemsNameFileAndCause(t *testing.T) {
	for _, test := range []struct {
		old, faulty, want string
		kept              bool
	}{
		{"come {day}", "come {dya}", `no slot "dya"`, true},
		{"come {day}", "come {day", "malformed", true},
		{"finish=Folded", "finish=Flat", `"Flat" is not a choice`, true},
		{"the second|", "that one|", "by position", true},
		{"-> Other.day", "-> Other.night", "no such service or slot", true},
		{"date.start", "day", `unknown kind "day"`, false},
		{"date.start", "item", "needs values", false},
		{"required: [day]", "required: [night]", `no slot "night"`, false},
		{"transactional", "transactinal", "transactinal", false},
		{"name: Other", "name: Clean", "another service has this name", false},
	} {
		text := strings.Replace(strings.ReplaceAll(smallBusiness, "Clean", "Other"), test.old, test.faulty, 1)
		dir := folderWith(t, map[string]string{"a.yaml": smallBusiness, "b.yaml": text})
		if _, err := Load(dir); err == nil || !strings.Contains(err.Error(), "b.yaml") || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.faulty, err, test.want)
		}
		if c, _ := LoadLenient(dir); (len(c.Services()) == 2) != test.kept {
			t.Errorf("%s: %d services are left", test.faulty, len(c.Services()))
		}
	}
}

func TestPoolsAreVariedAndFilledIn(t *testing.T) {
	rng := seeded(1)
	for kind := range pools {
		seen := map[string]bool{}
		for range 500 {
			v := Value(rng, kind)
			if v == "" || v != strings.TrimSpace(v) || strings.ContainsAny(v, "<>{}|") || strings.Contains(v, "  ") {
				t.Fatalf("%s gave %q", kind, v)
			}
			seen[v] = true
		}
		if len(seen) < 30 {
			t.Errorf("%s gave only %d values", kind, len(seen))
		}
	}
	if v := Value(rng, "venue"); v != "" {
		t.Errorf("a kind without a pool gave %q", v)
	}
}

// A misspelt bank name would silently drop a kind of turn.
func TestBanksNamedInCodeExist(t *testing.T) {
	all, err := banks()
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("*.go")
	use := regexp.MustCompile(`(?:t\.say\(|t\.stock\(|t\.newTopic\(|wording\((?:t\.)?rng, )"(\w+)"[,)]`)
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range use.FindAllSubmatch(source, -1) {
			if len(all[string(m[1])]) == 0 {
				t.Errorf("%s: no bank %s", file, m[1])
			}
		}
	}
}

func TestMend(t *testing.T) {
	for _, test := range [][4]string{
		{"come on ", "tomorrow", ".", "come tomorrow."},
		{"come on ", "Friday", ".", "come on Friday."},
		{"I want a ", "apple tart", "", "I want an apple tart"},
		{"by the ", "the 3rd", "", "by the 3rd"},
		{"for ", "one", " people", "for one person"},
		{"at ", "5 p.m.", ". Thanks", "at 5 p.m. Thanks"},
	} {
		if got := mend(phrase{{text: test[0]}, {text: test[1], drawn: true}, {text: test[2]}}).String(); got != test[3] {
			t.Errorf("got %q, want %q", got, test[3])
		}
	}
}

func FuzzTemplate(f *testing.F) {
	c, err := Load(folderWith(f, map[string]string{"a.yaml": smallBusiness}))
	if err != nil {
		f.Fatal(err)
	}
	f.Add("not {old:day}, [flat|finish=Folded] [any|*day] {")
	f.Fuzz(func(t *testing.T, text string) {
		tpl, _ := parseTemplate(c.services[0], text)
		for _, tok := range tpl {
			if (tok.slot == nil) != (tok.mark == markText) || strings.ContainsAny(tok.text, "{}[]") {
				t.Errorf("%q gave %+v", text, tok)
			}
		}
	})
}

func TestRewordKeepsSlotsApart(t *testing.T) {
	c, err := Load("../../corpus")
	if err != nil {
		t.Fatal(err)
	}
	rng, renamed := rand.New(rand.NewPCG(1, 2)), 0
	for _, original := range c.Services() {
		s, names := c.Reword(rng, original.Name), map[string]bool{}
		for i, slot := range s.Slots {
			names[slot.Name] = true
			if slot.Name != original.Slots[i].Name {
				renamed++
			}
		}
		if len(names) != len(original.Slots) {
			t.Errorf("%s: %d names for %d slots", s.Name, len(names), len(original.Slots))
		}
	}
	if renamed == 0 {
		t.Error("no slot was renamed")
	}
}
