package transcript

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
)

const folder = "../../transcripts"

// example returns the transcript that the format's README shows.
func example(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(folder, "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(text), "```text\n")
	shown, _, _ := strings.Cut(rest, "```")
	return shown
}

func TestStatesFollowTheLabels(t *testing.T) {
	businesses, err := Parse("example", example(t))
	if err != nil {
		t.Fatal(err)
	}
	turns := businesses[0].Dialogues[0].Turns
	for turn, want := range map[int]data.State{
		2: {Intent: "collect", Values: map[string][]string{"town": {"Derby"}, "garments": {"a silk tie"}, "shop": {"Mr Suds"}, "day": {"tmrw"}}},
		10: {Intent: "collect", Values: map[string][]string{
			"town": {"Derby"}, "garments": {"a silk tie"}, "shop": {"Mr Suds"}, "day": {"Friday"}, "rush": {"True"}, "who": {"Ola Brandt"},
		}},
		12: {Intent: "book_fitting", Values: map[string][]string{"client": {"Ola Brandt"}, "pieces": {"2"}}},
	} {
		if got := *turns[turn].Frames[0].State; !reflect.DeepEqual(got, want) {
			t.Errorf("after %q: got %v, want %v", turns[turn].Utterance, got, want)
		}
	}
	offer := turns[1] // the pound sign takes two bytes and one code point
	if span := offer.Frames[0].Spans[2]; string([]rune(offer.Utterance)[span.Start:span.End]) != "Mr Suds" {
		t.Errorf("span %v of %q", span, offer.Utterance)
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const head = "business: b\nservice s: d\nintent i: d | x |\nslot x text: d\nslot c category: d = p, q\ndialogue\n"
	for text, want := range map[string]string{
		"service s: d": "f:1: a file starts",
		"business: b\nservice s:\nslot x colour: d":                                            `f:3: unknown kind "colour"`,
		"business: b\nservice s:\nintent i: | y |\ndialogue":                                   `f:4: intent i above takes "y"`,
		"business: b\nservice s:\nlink s.x = t.y":                                              `f:3: want "link`,
		"business: b\nservice s:\nintent i: | |\nservice t:\nintent j: | |\ndialogue\nU [a|x]": "f:7: no service yet",
		head + "S a\nU+ b":         "f:8: a line of the user's must come before",
		head + "U [a|y] ## >s.i":   `f:7: s has no slot "y"`,
		head + "U [r|c] ## >s.i":   `f:7: "r" is not a value of c`,
		head + "U [a|x ## >s.i":    "f:7: the text is empty, is not UTF-8 or has a broken mark",
		head + "U a ## >s.i offer": `f:7: "offer" is no label of a user turn`,
		head + "U a ## >s.i\nU b":  "f:8: the user and the system must alternate",
		head + "U a ## >s.i\nS [a|x] or [b|x] ## offer\nU b ## +x": "f:9: +x: the system gave several values",
	} {
		if _, err := Parse("f", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestListEditsReachTheState(t *testing.T) {
	businesses, err := Parse("f", `business: b
service s: S
intent i!: I | things |
slot things item[]: Things
dialogue
U [red hat|things], [scarf|things] and [belt|things] ## >i
S Right?
U not the [hat|!things]
S Right?
U [gloves|things] for the [belt|!things] ## &things`)
	if err != nil {
		t.Fatal(err)
	}
	if got := businesses[0].Dialogues[0].Turns[4].Frames[0].State.Values["things"]; !slices.Equal(got, []string{"scarf", "gloves"}) {
		t.Errorf("the list is %q", got)
	}
}

func TestSavedFormsReadAlike(t *testing.T) {
	var read [2][]*Business
	for i, text := range []string{example(t), "\ufeff" + strings.ReplaceAll(example(t), "\n", " \r\n")} {
		path := filepath.Join(t.TempDir(), "one.TXT")
		err := os.WriteFile(path, []byte(text), 0o600)
		if err == nil {
			read[i], err = Load(filepath.Dir(path))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(read[0], read[1]) {
		t.Error("a BOM and CRLF change what is read")
	}
}

func TestShippedTranscripts(t *testing.T) {
	businesses, err := Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	if len(businesses) < 250 {
		t.Errorf("%d businesses", len(businesses))
	}
	checkSpans(t, businesses)
}

func checkSpans(t *testing.T, businesses []*Business) {
	t.Helper()
	for _, b := range businesses {
		for _, d := range b.Dialogues {
			for _, turn := range d.Turns {
				for _, f := range turn.Frames {
					for _, span := range f.Spans {
						words := string([]rune(turn.Utterance)[span.Start:span.End])
						given := slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Slot == span.Slot && slices.Contains(a.Values, words) })
						if !given && !b.service(f.Service).Slot(span.Slot).Categorical {
							t.Errorf("%s: %q is no value of %s", d.ID, words, span.Slot)
						}
					}
				}
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example(f))
	f.Fuzz(func(t *testing.T, text string) {
		if businesses, err := Parse("f", text); err == nil {
			checkSpans(t, businesses)
		}
	})
}
