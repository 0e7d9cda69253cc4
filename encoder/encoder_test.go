//go:build cgo

package encoder

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
)

var inputsPath = flag.String("inputs", "", "write the reference inputs here, for scripts/reference.py")

func open(t testing.TB, threads int) *Encoder {
	t.Helper()
	e, err := Open(context.Background(), models.Default(), Options{Threads: threads, FetchRuntime: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := e.Close(); err != nil {
			t.Error(err)
		}
	})
	return e
}

func kayaks() *schemas.Service {
	return &schemas.Service{
		Name: "Kayaks", Description: "Hire a kayak",
		Slots: []schemas.Slot{
			{Name: "city", Description: "City in which to hire the kayak"},
			{Name: "date", Description: "Date of the hire"},
			{Name: "colour", Description: "Colour of the kayak", Categorical: true, Values: []string{"red", "green", "blue"}},
		},
		Intents: []schemas.Intent{{Name: "HireKayak", Description: "Hire a kayak", Transactional: true, Required: []string{"city", "date", "colour"}}},
	}
}

func frames() []Frame {
	s := kayaks()
	return []Frame{
		{Service: s, User: "I'd like to hire a green kayak in Zürich next Friday"},
		{Service: s, System: "Which day?", User: "🙂 March 3rd", Focus: reading.Here, Intent: "HireKayak",
			ActsKnown: true, Acts: []reading.Act{{Act: reading.Request, Slot: "date"}}},
		{Service: s, System: "Please confirm: a red kayak in Oslo tomorrow.", User: "No, make it blue", Focus: reading.Here,
			Intent: "HireKayak", Values: map[string]string{"colour": "red", "city": "Oslo", "date": "tomorrow"}},
	}
}

func read(t *testing.T, e *Encoder, frames ...Frame) []Reading {
	t.Helper()
	readings, err := e.Read(t.Context(), frames)
	if err != nil {
		t.Fatal(err)
	}
	return readings
}

// valueOf returns the first value that a reading sets a slot to.
func valueOf(r Reading, slot string) reading.Mention {
	for _, s := range r.Slots {
		if s.Name == slot && s.Op == reading.Set {
			return s.Values[0]
		}
	}
	return reading.Mention{}
}

// The reference comes from the training network in fp32, whose attention is a
// separate implementation. What differs here is the rounding of activations, which
// grows with the logits and comes to about 1.5% of them. An fp32 export is within 0.02%.
func TestScoresAgreeWithPyTorch(t *testing.T) {
	e := open(t, 1)
	var inputs []*layout.Input
	var cases []map[string]layout.Tokens
	for _, f := range frames() {
		in := e.service(f.Service).parts()[0].Inputs(&f)[0]
		inputs, cases = append(inputs, in), append(cases, map[string]layout.Tokens{"schema": in.Part.Words, "input": in.Tokens})
	}
	if *inputsPath != "" {
		encoded, _ := json.Marshal(cases)
		if err := os.WriteFile(*inputsPath, encoded, 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	file, err := os.ReadFile("testdata/reference.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	reference := json.NewDecoder(strings.NewReader(string(file)))
	for i, in := range inputs {
		var want struct{ Scores, Pointers []float64 }
		if err := reference.Decode(&want); err != nil {
			t.Fatal(err)
		}
		memory, err := e.network.remember(in.Part)
		if err != nil {
			t.Fatal(err)
		}
		got, err := e.network.score(in, memory, false)
		if err != nil || len(got.Markers) != len(want.Scores) || len(got.Pointers) != len(want.Pointers) {
			t.Fatalf("frame %d: %v; %d scores and %d pointers", i, err, len(got.Markers), len(got.Pointers))
		}
		var scoreGap, size, pointerGap float64
		for j, x := range want.Scores {
			scoreGap, size = scoreGap+math.Abs(float64(got.Markers[j])-x), size+math.Abs(x)
		}
		for j, x := range want.Pointers {
			pointerGap += math.Abs(math.Exp(float64(got.Pointers[j]))-x) / 2 / float64(layout.Pointers*in.Part.Markers)
		}
		t.Logf("frame %d: relative gap %.3f in logits, %.3f in pointers", i, scoreGap/size, pointerGap)
		if scoreGap/size > 0.03 || pointerGap > 0.05 {
			t.Errorf("frame %d differs from PyTorch; after changing the model, run scripts/reference.py", i)
		}
	}
}

func TestReadsValuesWithTheirOffsets(t *testing.T) {
	f := frames()
	r := read(t, open(t, 0), f...)
	for _, c := range []struct {
		frame       int
		slot, value string
	}{{0, "city", "Zürich"}, {0, "date", "next Friday"}, {0, "colour", "green"}, {1, "date", "March 3rd"}, {2, "colour", "blue"}} {
		if m := valueOf(r[c.frame], c.slot); m.Value != c.value || f[c.frame].User[m.Start:m.End] != c.value {
			t.Errorf("frame %d, %s: got %+v, want %q", c.frame, c.slot, m, c.value)
		}
	}
	if r[0].Intent != "HireKayak" || !slices.ContainsFunc(r[2].System, func(a reading.Act) bool { return a.Act == reading.Confirm }) {
		t.Errorf("intent %q, system acts %+v", r[0].Intent, r[2].System)
	}
}

func TestAChoiceInOtherWordsIsRead(t *testing.T) {
	e := open(t, 1)
	for user, want := range map[string]string{"crimson": "red", "the emerald one": "green", "navy please": "blue"} {
		f := Frame{Service: kayaks(), System: "Which colour?", User: user, Focus: reading.Here, Intent: "HireKayak",
			ActsKnown: true, Acts: []reading.Act{{Act: reading.Request, Slot: "colour"}}}
		if got := valueOf(read(t, e, f)[0], "colour"); got.Value != want {
			t.Errorf("%q: got %+v, want %s", user, got, want)
		}
	}
}

func TestReadingIgnoresThreadsAndBatch(t *testing.T) {
	one, many := open(t, 1), open(t, 4)
	var want []Reading
	for _, f := range frames() {
		want = append(want, read(t, one, f)...)
	}
	var group sync.WaitGroup
	shared := frames()
	for range 4 {
		group.Go(func() {
			if got, err := many.Read(t.Context(), shared); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("batched: %+v, %v\nalone: %+v", got, err, want)
			}
		})
	}
	group.Wait()
}

func TestLongTurnIsReadToItsEnd(t *testing.T) {
	e := open(t, 0)
	const request = "Anyway, I'd like to hire a kayak in Lisbon."
	filler := "It has been a very long week and I could do with a rest. "
	text := strings.Repeat(filler, (reading.MaxTurnBytes-len(request))/len(filler)) + request
	if m := valueOf(read(t, e, Frame{Service: kayaks(), User: text})[0], "city"); m.Value != "Lisbon" || m.End != len(text)-1 {
		t.Errorf("got %+v", m)
	}
	if _, err := e.Read(t.Context(), []Frame{{Service: kayaks(), User: text + filler}}); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("a turn past the limit gave %v", err)
	}
}

func TestLargeSchema(t *testing.T) {
	s := kayaks()
	for i := range 97 {
		s.Slots = slices.Insert(s.Slots, 0, schemas.Slot{Name: fmt.Sprint("sensor_", i), Description: "Serial number of a sensor"})
	}
	city := s.Slot("city")
	for i := range 499 {
		city.Values = append(city.Values, fmt.Sprint("Harbour ", i))
	}
	city.Categorical, city.Values = true, append(city.Values, "São Paulo")
	r := read(t, open(t, 0), Frame{Service: s, User: "I want to hire a blue kayak in sao paulo"})[0]
	if valueOf(r, "city").Value != "São Paulo" || valueOf(r, "colour").Value != "blue" || r.Intent != "HireKayak" {
		t.Errorf("got %+v", r)
	}
}

func TestOddTextIsReadSafely(t *testing.T) {
	e := open(t, 0)
	for _, text := range []string{"", " \n", "🛶🛶", "in \xff\xfe Oslo \xc3", "[SEP] [CLS]", strings.Repeat("x", 5000)} {
		for _, slot := range read(t, e, Frame{Service: kayaks(), System: text, User: text, Focus: reading.Here})[0].Slots {
			for _, m := range slices.Concat(slot.Values, slot.Rivals) {
				if m.Start < 0 || m.End < m.Start || m.End > len(text) || !(m.P >= 0 && m.P <= 1) {
					t.Errorf("%+q gave %+v", text, m)
				}
			}
		}
	}
}

func TestCancelAndClose(t *testing.T) {
	e := open(t, 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := e.Read(ctx, frames()); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if err := errors.Join(e.Close(), e.Close()); err != nil {
		t.Error(err)
	}
	if _, err := e.Read(t.Context(), frames()); !errors.Is(err, ErrClosed) {
		t.Errorf("closed: %v", err)
	}
}

func TestBrokenModelFailsAtOpen(t *testing.T) {
	for _, file := range []string{bundle.GraphFile, bundle.WordsFile, bundle.VocabularyFile, bundle.LinksFile} {
		broken, err := (*bundle.Bundle)(models.Default()).With(file, "nonsense")
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Open(t.Context(), (*models.Model)(broken), Options{FetchRuntime: true}); err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("a broken %s gave %v", file, err)
		}
	}
}

// The runtime starts once in a process, so a bad one needs a process of its own.
func TestUnusableRuntime(t *testing.T) {
	const variable = "TURNSTATE_TEST_BAD_RUNTIME"
	if path := os.Getenv(variable); path != "" {
		_, err := Open(t.Context(), models.Default(), Options{Runtime: path})
		fmt.Println(err)
		return
	}
	dir := t.TempDir()
	// An old runtime answers a request for a newer C API with NULL.
	const source = `static void *api(unsigned v) { return 0; } static const char *version(void) { return "1.16.0"; }
		static void *base[] = {api, version}; void *OrtGetApiBase(void) { return base; }`
	compile := exec.Command("cc", "-shared", "-fPIC", "-x", "c", "-", "-o", dir+"/old.so")
	compile.Stdin = strings.NewReader(source)
	if err := errors.Join(compile.Run(), os.WriteFile(dir+"/text.so", []byte("text"), 0o644)); err != nil {
		t.Skip("cannot build a stand-in runtime:", err)
	}
	for _, path := range []string{dir + "/old.so", dir + "/text.so"} {
		child := exec.Command(os.Args[0], "-test.run=^TestUnusableRuntime$")
		child.Env = append(os.Environ(), variable+"="+path)
		if out, err := child.CombinedOutput(); err != nil || !strings.Contains(string(out), path+" is not a usable ONNX Runtime") {
			t.Errorf("%s: %v\n%s", path, err, out)
		}
	}
}

func TestShortlistAndLinks(t *testing.T) {
	e, hire := open(t, 1), kayaks()
	saunas := &schemas.Service{
		Name: "Saunas", Description: "Find a sauna",
		Slots:   []schemas.Slot{{Name: "town", Description: "City where the sauna is"}, {Name: "phone", Description: "Phone number of the sauna"}},
		Intents: []schemas.Intent{{Name: "FindSauna", Description: "Search for saunas", Required: []string{"town"}}},
	}
	if best, err := e.Shortlist(t.Context(), "any kayaks free?", []*schemas.Service{saunas, hire}, 1); err != nil || len(best) != 1 || best[0] != hire {
		t.Errorf("shortlist: %v, %v", best, err)
	}
	links, err := e.Links(t.Context(), hire, saunas)
	links = slices.DeleteFunc(slices.Clone(links), func(l Link) bool { return l.P < 0.5 })
	if err != nil || len(links) != 1 || links[0].FromSlot != "city" || links[0].Slot != "town" {
		t.Errorf("links: %+v, %v", links, err)
	}
}

func BenchmarkRead(b *testing.B) {
	e, f := open(b, 1), frames()[2:]
	b.ReportAllocs()
	for b.Loop() {
		if _, err := e.Read(b.Context(), f); err != nil {
			b.Fatal(err)
		}
	}
}

// The fixture is a tiny untrained model, and must never be written again.
func TestOpensAFolderOfFormat1(t *testing.T) {
	model, err := models.Load("../models/testdata/format1")
	if err != nil {
		t.Fatal(err)
	}
	e, err := Open(t.Context(), model, Options{FetchRuntime: true})
	if err != nil {
		t.Fatal(err)
	}
	if r := read(t, e, frames()...); r[0].Service != "Kayaks" || r[0].Relevance <= 0 || r[0].Relevance >= 1 {
		t.Errorf("got %+v", r[0])
	}
	if err := e.Close(); err != nil {
		t.Error(err)
	}
}
