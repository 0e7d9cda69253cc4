package tracker_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func say(t testing.TB, c *tracker.Conversation, script *trackertest.Script, text, spec string) *tracker.Update {
	t.Helper()
	script.Teach(text, spec)
	u, err := c.User(t.Context(), text)
	must(t, err)
	return u
}

func TestBadInputChangesNothing(t *testing.T) {
	tr, script := scripted(t)
	c := tr.NewConversation()
	say(t, c, script, "hire Heron", ">HireKayak; boat=Heron")
	before := asJSON(c.Snapshot())
	for line, want := range map[string]string{
		`{"speaker":"user","text":"hi"`:        "ends too early",
		`{"speaker":"user","text":"hi"} {}`:    "more follows",
		`[1]`:                                  "expected a JSON object",
		`{}`:                                   `needs "speaker"`,
		`{"speaker":"user"}`:                   `needs "text"`,
		`{"speaker":"user","txt":"hi"}`:        `unknown field "txt"`,
		`{"speaker":"user","text":7}`:          `"text" must be a string`,
		`{"speaker":"bot","text":"hi"}`:        `"bot" is neither`,
		`{"channel":"x","time":"noon"}`:        "RFC 3339",
		`{"channel":"x","control":"resume"}`:   "cannot share one input",
		`{"speaker":"user","text":"untaught"}`: "reading the turn",
		`{"result":{"action":"call-7"}}`:       `unknown action "call-7"`,
		`{"speaker":"user","text":"` + strings.Repeat("a", tracker.MaxTurnBytes+1) + `"}`:         "the limit is 16384",
		`{"speaker":"user","text":"hi","services":["Boats"]}`:                                     `unknown service "Boats"`,
		`{"speaker":"system","text":"","acts":[{"act":"ASK"}]}`:                                   `unknown act "ASK"`,
		`{"speaker":"system","text":"","acts":[{"act":"REQUEST","slot":"date"}]}`:                 `needs a "service"`,
		`{"speaker":"system","text":"","acts":[{"service":"Kayaks","act":"OFFER","slot":"oar"}]}`: `no slot "oar", in act 1`,
		`{"edit":{"op":"set","service":"Kayaks","slot":"paddlers","value":"9"}}`:                  "at most 4",
		`{"edit":{"op":"undo","service":"Kayaks","slot":"lake"}}`:                                 "nothing to undo",
	} {
		in, err := tracker.ParseInput([]byte(line))
		if err == nil {
			_, err = c.Apply(t.Context(), in)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80s: got %v, want %q", line, err, want)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := c.User(cancelled, "hire Heron"); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled turn gave %v", err)
	}
	if asJSON(c.Snapshot()) != before || c.Len() != 1 {
		t.Error("the conversation changed")
	}
}

func TestEvidenceCountsCodePoints(t *testing.T) {
	tr, script := scripted(t)
	c := tr.NewConversation()
	say(t, c, script, "", "")
	script.Teach("🛶\ufffd on Zürich", ">FindKayak; lake=Zürich")
	u, err := c.User(t.Context(), "🛶\xff on Zürich")
	must(t, err)
	if got, want := u.State["Kayaks"].Slots["lake"].Evidence, (tracker.Evidence{Turn: 1, Start: 6, End: 12}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	must(t, c.System(t.Context(), "Écoutez."))
	must(t, c.System(t.Context(), "✓ Heron is free"))
	u = say(t, c, script, "good", "SELECT; <OFFER boat=Heron")
	if got, want := u.State["Kayaks"].Slots["boat"].Evidence, (tracker.Evidence{Turn: 3, Start: 2, End: 7}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFrames(t *testing.T) {
	tr, script := scripted(t)
	c := tr.NewConversation()
	say(t, c, script, "hire Heron", ">HireKayak; boat=Heron")
	if f := script.Frames()[0]; f.Focus != reading.Opening || f.System != "" {
		t.Errorf("first frame: %+v", f)
	}
	say(t, c, script, "hm", "THANK_YOU")
	f, other := script.Frames()[0], script.Frames()[1]
	if f.Focus != reading.Here || !f.ActsKnown || f.Acts[0].Slot != "day" || f.Values["boat"] != "Heron" || f.Intent != "HireKayak" ||
		other.Focus != reading.Elsewhere || other.Acts != nil {
		t.Errorf("after an assumed question: %+v and %+v", f, other)
	}
	_, err := c.Apply(t.Context(), tracker.Input{Speaker: tracker.System, Text: "Well.", Acts: []tracker.Act{}})
	must(t, err)
	_, err = c.Apply(t.Context(), tracker.Input{Speaker: tracker.User, Text: "hm", Services: []string{"Locker"}})
	must(t, err)
	if frames := script.Frames(); len(frames) != 1 || !frames[0].ActsKnown || frames[0].System != "Well." {
		t.Errorf("with known, empty acts and a named service: %+v", frames)
	}
}

func TestManyServicesAreShortlisted(t *testing.T) {
	base, script := scripted(t)
	var services []schemas.Service
	for i := range 100 {
		s := base.Services()[2]
		s.Name = fmt.Sprint("Locker", i)
		services = append(services, s)
	}
	tr, err := base.ForServices(services)
	must(t, err)
	c := tr.NewConversation()
	say(t, c, script, "a locker", "@Locker57; >ReserveLocker")
	u := say(t, c, script, "large", "size=large")
	if u.State.Value("Locker57", "size") != "large" || len(u.State) != 1 || len(script.Frames()) > 4 {
		t.Errorf("read %d frames and got %v", len(script.Frames()), u.State)
	}
}

func TestSchemaLinksOverrideInferred(t *testing.T) {
	base, script := scripted(t)
	services := slices.Clone(base.Services())
	services[1].Links = []schemas.Link{
		{Slot: "date", FromService: "Kayaks", FromSlot: "day", Forbid: true},
		{Slot: "stop", FromService: "Kayaks", FromSlot: "lake"},
	}
	tr, err := base.ForServices(services)
	must(t, err)
	c := tr.NewConversation()
	say(t, c, script, "Coniston, 2027-02-05, Quay St", ">HireKayak; lake=Coniston; day=2027-02-05; jetty=Quay St")
	u := say(t, c, script, "a shuttle", "@Shuttle; >BookShuttle")
	if u.State.Value("Shuttle", "date") != "" || u.State.Value("Shuttle", "stop") != "Coniston" {
		t.Errorf("got %+v", u.State["Shuttle"])
	}
}

func TestAcceptSlotBySlotWithoutRequiredSlots(t *testing.T) {
	base, script := scripted(t)
	services := slices.Clone(base.Services()[:1])
	services[0].Intents = []schemas.Intent{{Name: "Find", Optional: map[string]string{"boat": schemas.DontCare, "lake": schemas.DontCare}}}
	tr, err := base.ForServices(services)
	must(t, err)
	c := tr.NewConversation()
	must(t, c.System(t.Context(), "Heron or Otter, on Coniston?"))
	u := say(t, c, script, "the second", ">Find; AFFIRM; #2; +boat; <OFFER boat=Heron|Otter; <OFFER lake=Coniston")
	if u.State.Value("Kayaks", "boat") != "Otter" || u.State.Value("Kayaks", "lake") != "" {
		t.Errorf("got %+v", u.State)
	}
}

func TestHandoffNeedsConsentAndMasks(t *testing.T) {
	tr, script := scripted(t)
	c := tr.NewConversation()
	say(t, c, script, "hire Heron, card 11223344", ">HireKayak; boat=Heron; card=11223344")
	say(t, c, script, "not 11223344 but 99887766, a person please", "card=99887766; REQUEST_HUMAN")
	if h := c.Handoff(); h.Transcript != nil || h.Reason == "" || h.State.Value("Kayaks", "boat") != "Heron" {
		t.Errorf("without consent: %s", asJSON(h))
	}
	_, err := c.Apply(t.Context(), tracker.Input{Consent: map[string]bool{tracker.ConsentTranscript: true}})
	must(t, err)
	h := c.Handoff()
	if text := asJSON(h); len(h.Transcript) != 2 || shows(text, "1122(3344)?") || shows(text, "9988(7766)?") {
		t.Errorf("with consent: %s", text)
	}
	if c.State().Value("Kayaks", "card") != "99887766" {
		t.Error("masking changed the conversation")
	}
}

// The fixture stands for logs that users have stored. It must never be rewritten.
func TestRestoreVersion1(t *testing.T) {
	log, err := os.ReadFile("testdata/conversation_v1.jsonl")
	must(t, err)
	tr, script := scripted(t, tracker.WithMovesSaid())
	c, err := tr.Restore(bytes.NewReader(log))
	must(t, err)
	snap := c.Snapshot()
	if snap.ID != "fixture" || snap.State.Value("Kayaks", "boat") != "Otter" || snap.State.Value("Shuttle", "stop") != "9 Mill Rd" ||
		snap.Actions[1].Status != tracker.Succeeded {
		t.Fatalf("got %s", asJSON(snap))
	}
	if u := say(t, c, script, "yes", "AFFIRM"); u.Next.Kind != tracker.MoveExecute {
		t.Errorf("the restored conversation went on with %v", u.Next)
	}

	lines := strings.SplitAfter(string(log), "\n")
	for damaged, want := range map[string]string{
		lines[0] + lines[2]:      "line 2: event 1: invalid input: found event 2 where 1 should be",
		lines[0] + lines[1][:20]: "line 2",
		`{"v":3,"seq":0}`:        "upgrade turnstate",
		`{"speaker":"user"}`:     "no version",
	} {
		if _, err := tr.Restore(strings.NewReader(damaged)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestConversationOutlivesItsSchema(t *testing.T) {
	old, script := scripted(t, tracker.WithMovesSaid())
	c := old.NewConversation()
	say(t, c, script, "Heron, 2027-02-05, 2", ">HireKayak; boat=Heron; day=2027-02-05; paddlers=2")
	say(t, c, script, "a locker", "@Locker; >ReserveLocker")
	var log bytes.Buffer
	must(t, c.Save(&log))

	services := slices.Clone(old.Services()[:1])
	services[0].Slots = slices.DeleteFunc(slices.Clone(services[0].Slots), func(s schemas.Slot) bool { return s.Name == "paddlers" })
	services[0].Intents = []schemas.Intent{{Name: "HireKayak", Transactional: true, Required: []string{"boat", "day", "lake"}}}
	tr, err := old.ForServices(services)
	must(t, err)
	restored, err := tr.Restore(&log)
	must(t, err)
	if asJSON(restored.Snapshot()) != asJSON(c.Snapshot()) {
		t.Error("restoring under another schema changed the conversation")
	}
	if u := say(t, restored, script, "yes", "AFFIRM"); u.Next.Slot != "lake" || u.State.Value("Kayaks", "paddlers") != "" {
		t.Errorf("got %v and %v", u.Next, u.State)
	}
}

func TestConcurrentTurnsAreAllRecorded(t *testing.T) {
	tr, script := scripted(t)
	script.Teach("Heron", ">HireKayak; boat=Heron")
	c, replica := tr.NewConversation(), tr.NewConversation()
	var wg sync.WaitGroup
	for range 16 {
		wg.Go(func() {
			_, err := c.Record(t.Context(), tracker.Input{Speaker: tracker.User, Text: "Heron"},
				func(e tracker.Event, _ *tracker.Update) error { return replica.Replay(e) })
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if c.Len() != 16 || asJSON(c.Snapshot()) != asJSON(replica.Snapshot()) {
		t.Errorf("%d events, and the replica has %d", c.Len(), replica.Len())
	}
}

// churn returns a function that changes a value and so proposes a new action, every turn.
func churn(t testing.TB) func() (eventBytes int) {
	tr, script := scripted(t, tracker.WithMovesSaid())
	c := tr.NewConversation()
	for _, day := range dates {
		script.Teach("Heron "+day, ">HireKayak; boat=Heron; day="+day)
	}
	return func() (n int) {
		_, err := c.Record(context.Background(), tracker.Input{Speaker: tracker.User, Text: "Heron " + dates[c.Len()%2]},
			func(e tracker.Event, _ *tracker.Update) error { n = len(e.Data); return nil })
		must(t, err)
		return n
	}
}

func TestTurnCostDoesNotGrow(t *testing.T) {
	turn := churn(t)
	measure := func(after int) (allocs float64, size int) {
		for range after {
			size = turn()
		}
		return testing.AllocsPerRun(20, func() { turn() }), size
	}
	earlyAllocs, earlySize := measure(40)
	lateAllocs, lateSize := measure(400)
	if lateAllocs > earlyAllocs*1.1 || lateSize > earlySize*102/100 {
		t.Errorf("allocations went from %v to %v, and an event from %d to %d bytes", earlyAllocs, lateAllocs, earlySize, lateSize)
	}
}

func BenchmarkTurnWithoutModel(b *testing.B) {
	turn := churn(b)
	b.ReportAllocs()
	for b.Loop() {
		turn()
	}
}

func FuzzInput(f *testing.F) {
	for _, seed := range []string{
		`{"speaker":"system","text":"é","acts":[{"act":"OFFER","slot":"boat","values":["é",""]}]}`,
		`{"result":{"action":"call-1","items":[{"boat":null,"price":1}]}}`,
		`{"edit":{"op":"set","service":"Kayaks","slot":"day","value":"x"}}`,
	} {
		f.Add(seed)
	}
	tr, script := scripted(f)
	f.Fuzz(func(t *testing.T, line string) {
		in, err := tracker.ParseInput([]byte(line))
		if err != nil {
			return
		}
		c := tr.NewConversation()
		say(t, c, script, "Coniston", ">FindKayak; lake=Coniston")
		if _, err := c.Apply(t.Context(), in); (err == nil) != (c.Len() == 2) {
			t.Errorf("%d events after the error %v", c.Len(), err)
		}
		say(t, c, script, "yes", "AFFIRM; SELECT")
	})
}

func FuzzInspect(f *testing.F) {
	log, err := os.ReadFile("testdata/conversation_v1.jsonl")
	must(f, err)
	f.Add(log)
	log, err = os.ReadFile("testdata/conversation_v2.jsonl")
	must(f, err)
	f.Add(log)
	f.Fuzz(func(t *testing.T, log []byte) {
		if snap, err := tracker.Inspect(bytes.NewReader(log)); err == nil && len(snap.Masked().Turns) != len(snap.Turns) {
			t.Error("masking lost turns")
		}
	})
}
