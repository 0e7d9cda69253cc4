package adapter

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
)

// loadFixture reads testdata/v1.json, after replacing old by new, for a network of width 2.
func loadFixture(t *testing.T, old, new string) (*Adapter, error) {
	text, err := os.ReadFile("testdata/v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return Load(bundle.New("model", map[string][]byte{
		bundle.ManifestFile: []byte(`{"format":1,"layout":1,"shape":{"vocabulary":9,"layers":1,"width":2,"heads":1},
			"sha256":{"encoder.onnx":"abc","words.bin":"d","vocab.txt":"e"}}`),
		File: []byte(strings.Replace(string(text), old, new, 1)),
	}))
}

var florist = &schemas.Service{
	Name: "Florist",
	// A slot that was added after the fit comes first, and so moves every marker.
	Slots:   []schemas.Slot{{Name: "added"}, {Name: "flowers"}, {Name: "size", Categorical: true, Values: []string{"small", "large"}}},
	Intents: []schemas.Intent{{Name: "Ask"}, {Name: "Send", Required: []string{"flowers", "size"}}},
}

func TestCorrectionsFindTheirElementsByName(t *testing.T) {
	a, err := loadFixture(t, "", "")
	if err != nil || a.Service("Vet") != nil {
		t.Fatal(err)
	}
	vocabulary, err := wordpiece.Parse("[CLS]\n[SEP]\n[UNK]\nhuge\nroses\nplease\n")
	if err != nil {
		t.Fatal(err)
	}
	frame := &reading.Frame{Service: florist, User: "Huge Roses please"}
	inputs := layout.Compile(vocabulary, florist)[0].Inputs(frame)
	markers, length := inputs[0].Part.Markers, len(inputs[0].IDs)
	scores := layout.Scores{
		Markers:  make([]float32, markers*layout.Columns),
		Pointers: slices.Repeat([]float32{-2}, layout.Pointers*markers*length),
		Vectors:  slices.Repeat([]float32{1, -1}, length),
	}
	for _, slot := range inputs[0].Part.Slots {
		scores.Markers[slot.At*layout.Columns+layout.ColOp] = 1 // keep
	}
	r := layout.Decode(frame, inputs, []layout.Scores{a.Service("Florist").Correct(inputs[0], scores)})
	var got []string
	for _, slot := range r.Slots {
		if slot.Op == reading.Set {
			got = append(got, slot.Name+"="+slot.Values[0].Value)
		}
	}
	if r.Intent != "Send" || !slices.Equal(got, []string{"flowers=Roses", "size=large"}) {
		t.Errorf("got intent %q and %v", r.Intent, got)
	}
	if slices.Max(scores.Markers) != 1 || slices.Max(scores.Pointers) != -2 {
		t.Error("the network's scores were modified")
	}
}

func TestExamplesOutweighInferredLinks(t *testing.T) {
	a, err := loadFixture(t, "", "")
	if err != nil {
		t.Fatal(err)
	}
	vet := &schemas.Service{Name: "Vet", Slots: []schemas.Slot{{Name: "day"}, {Name: "pet"}}}
	inferred := []reading.Link{{FromSlot: "day", Intent: "Send", Slot: "flowers", P: 0.99}}
	got := a.Service("Florist").Relink(vet, florist, inferred)
	if len(got) != 2 || got[0].P > 0.2 || got[1].FromSlot != "pet" || got[1].P < 0.9 || inferred[0].P != 0.99 {
		t.Errorf("got %v from %v", got, inferred)
	}
	if got := a.Service("Florist").Relink(&schemas.Service{Name: "Other", Slots: vet.Slots}, florist, inferred); !slices.Equal(got, inferred) {
		t.Errorf("another service's links became %v", got)
	}
}

func TestUnusableAdaptersAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{`"version": 1`, `"version": 2`, "version 2"},
		{`"abc"`, `"abd"`, "fitted to another encoder.onnx"},
		{`[3, 0, 1]`, `[3, 0]`, `service "Florist": weight 4 has 2 numbers, and needs 3`},
		{`"graph"`, `graph`, "line 3"},
	} {
		if _, err := loadFixture(t, c[0], c[1]); err == nil || !strings.Contains(err.Error(), File+": ") || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
}
