package schemas

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

// roundTrip checks that services come back the same from the terse form and from JSON.
func roundTrip(t fataler, services []Service) {
	t.Helper()
	asJSON, _ := json.Marshal(services)
	for _, src := range [][]byte{Format(services), asJSON} {
		got, err := Parse("s", src)
		if err != nil {
			t.Fatalf("%v\n%s", err, src)
		}
		same(t, got, services)
	}
}

func TestAnyTextSurvivesTheTerseForm(t *testing.T) {
	pieces := rapid.OneOf(rapid.StringN(1, 2, -1), rapid.SampledFrom([]string{"no", "null", "10:30", "~", "<<", "---", "1e3", "0x1F", ".inf",
		"name", "a", " ", ": ", " #", ",", "-", "?", "[", "]", "{", "}", "'", `"`, `\`, "\n", "\t", "*", "&", "!", "|", ">", "%", ".", "é", "🍕"}))
	text := rapid.Map(rapid.SliceOfN(pieces, 1, 4), func(p []string) string { return strings.TrimSpace(strings.Join(p, "")) }).
		Filter(func(s string) bool { return s != "" })
	name := text.Filter(func(s string) bool { return !strings.ContainsFunc(s, unicode.IsControl) })
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	rapid.Check(t, func(t *rapid.T) {
		s := Service{Name: name.Draw(t, "service"), Description: text.Draw(t, "about")}
		in := Intent{Name: name.Draw(t, "intent"), Description: text.Draw(t, "does"), Transactional: rapid.Bool().Draw(t, "changes"),
			Required: []string{}, Optional: map[string]string{}, Arguments: map[string]Argument{}}
		for _, n := range rapid.SliceOfNDistinct(name, 1, 4, rapid.ID).Draw(t, "slots") {
			slot := Slot{Name: n, Description: text.Draw(t, "means"), Values: append([]string{}, rapid.SliceOfNDistinct(text, 0, 3, rapid.ID).Draw(t, "values")...)}
			if slot.Categorical = len(slot.Values) > 0 && rapid.Bool().Draw(t, "categorical"); slot.Categorical {
				slot.Synonyms = map[string][]string{slot.Values[0]: {text.Draw(t, "synonym")}}
				in.Required = append(in.Required, n)
			} else {
				in.Optional[n] = text.Draw(t, "default")
			}
			in.Arguments[n] = Argument{Path: []string{"body", text.Draw(t, "key")}}
			s.Slots = append(s.Slots, slot)
		}
		s.Intents = []Intent{in}
		s.Links = []Link{{Slot: s.Slots[0].Name, FromService: s.Name, FromSlot: s.Slots[0].Name, Forbid: true}}
		roundTrip(t, []Service{s})
	})
}

func FuzzParse(f *testing.F) {
	for _, pattern := range []string{"examples/pizza*", "testdata/import/*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			src, _ := os.ReadFile(path)
			f.Add(src)
		}
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		services, err := Parse("s", src)
		if err != nil {
			return
		}
		if _, err := Parse("s", Format(services)); err != nil {
			t.Fatalf("the terse form does not load: %v\n%s", err, Format(services))
		}
	})
}
