package generate

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func shippedCorpus(t testing.TB) *Corpus {
	t.Helper()
	c, problems := LoadLenient("../../corpus")
	if c == nil {
		t.Fatal(problems)
	}
	return c
}

func TestSpansActionsAndStatesAgree(t *testing.T) {
	c := shippedCorpus(t)
	rapid.Check(t, func(t *rapid.T) {
		rng := seeded(rapid.Uint64().Draw(t, "seed"))
		for range 20 {
			checkDialogue(t, c, c.Dialogue(rng))
		}
	})
}

func checkDialogue(t *rapid.T, c *Corpus, d data.Dialogue) {
	states := map[string]map[string][]string{}
	offered := map[[2]string][]string{}
	for i, turn := range d.Turns {
		if blank(turn.Utterance) || strings.ContainsAny(turn.Utterance, "{}[]") || len(turn.Frames) == 0 && i > 0 {
			t.Fatalf("bad turn %+v", turn)
		}
		if (turn.Speaker == data.User) != ((len(d.Turns)-i)%2 == 1) {
			t.Fatalf("speakers do not alternate at %q", turn.Utterance)
		}
		for _, f := range turn.Frames {
			if !slices.Contains(d.Services, f.Service) || (f.State == nil) != (turn.Speaker == data.System) {
				t.Fatalf("%q: bad frame %+v", turn.Utterance, f)
			}
			svc := &c.byName[f.Service].schema
			checkSpans(t, svc, turn.Utterance, f)
			if f.State != nil {
				checkState(t, c, turn.Utterance, f, states, offered)
				states[f.Service] = f.State.Values
				continue
			}
			for _, a := range f.Actions {
				if len(a.Values) > 0 {
					offered[[2]string{f.Service, a.Slot}] = a.Values
				}
			}
		}
	}
}

func checkSpans(t *rapid.T, svc *schemas.Service, text string, f data.Frame) {
	spanned, end := map[string][]string{}, 0
	for _, s := range f.Spans {
		if s.Start < end || s.End <= s.Start || s.End > len([]rune(text)) {
			t.Fatalf("%q: bad span %+v", text, s)
		}
		end = s.End
		spanned[s.Slot] = append(spanned[s.Slot], string([]rune(text)[s.Start:s.End]))
	}
	given := map[string][]string{}
	for _, a := range f.Actions {
		slot := svc.Slot(a.Slot)
		if slot == nil {
			if !slices.Contains([]string{"", "intent", "count"}, a.Slot) {
				t.Fatalf("%q: unknown slot in %+v", text, a)
			}
			continue
		}
		for _, v := range filter(a.Values, func(v string) bool { return v != schemas.DontCare }) {
			given[a.Slot] = append(given[a.Slot], v)
			if slot.Categorical && !slices.Contains(slot.Values, v) || !slot.Categorical && !slices.Contains(spanned[a.Slot], v) {
				t.Fatalf("%q: %+v is neither a choice nor a span", text, a)
			}
		}
	}
	for slot, texts := range spanned {
		if len(texts) > len(given[slot]) {
			t.Fatalf("%q: spans %q for values %q", text, texts, given[slot])
		}
	}
}

// checkState requires that every action shows in the state, and every change has a cause.
func checkState(t *rapid.T, c *Corpus, text string, f data.Frame, states map[string]map[string][]string, offered map[[2]string][]string) {
	before, after := states[f.Service], f.State.Values
	has := func(act, slot string) bool {
		return slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Act == act && a.Slot == slot })
	}
	for _, a := range f.Actions {
		ok, got := true, after[a.Slot]
		overridden := has(reading.Inform, a.Slot) || has(label.Refer, a.Slot)
		switch a.Act {
		case reading.Inform:
			if len(a.Values) > 1 && !c.byName[f.Service].slot(a.Slot).list {
				ok = got == nil || has(label.Refer, a.Slot)
			} else {
				ok = len(got) > 0 && slices.Equal(got, a.Values)
			}
		case reading.InformIntent:
			ok = f.State.Intent == a.Values[0]
		case reading.Request:
			ok = slices.Contains(f.State.Requested, a.Slot)
		case reading.Cancel:
			ok = f.State.Intent == reading.NoIntent
		case label.Clear:
			ok = got == nil || overridden || has(label.Accept, a.Slot)
		case label.Exclude:
			ok = overridden || has(label.Accept, a.Slot) || !slices.Contains(got, a.Values[0])
		case label.Accept:
			ok = overridden || len(got) > 0 && slices.Contains(offered[[2]string{f.Service, a.Slot}], got[0])
		}
		if !ok {
			t.Fatalf("%q: %+v does not show in %+v", text, a, f.State)
		}
	}
	starts := has(reading.InformIntent, "intent") || has(reading.AffirmIntent, "")
	for _, slot := range slices.Concat(slices.Collect(maps.Keys(before)), slices.Collect(maps.Keys(after))) {
		acted := slices.ContainsFunc([]string{reading.Inform, label.Clear, label.Exclude, label.Accept, label.Refer}, func(act string) bool { return has(act, slot) })
		linked := slices.ContainsFunc(c.links, func(l Link) bool { return l.ToService == f.Service && l.ToSlot == slot })
		if carried := starts && linked && before[slot] == nil; !acted && !carried && !slices.Equal(before[slot], after[slot]) {
			t.Fatalf("%q: %s went from %q to %q for no reason", text, slot, before[slot], after[slot])
		}
	}
}

func TestSameSeedSameDialogue(t *testing.T) {
	a, b := shippedCorpus(t), shippedCorpus(t)
	for seed := range uint64(100) {
		if !reflect.DeepEqual(a.Dialogue(seeded(seed)), b.Dialogue(seeded(seed))) {
			t.Fatalf("seed %d gave two dialogues", seed)
		}
	}
}

func TestEveryUserActOccurs(t *testing.T) {
	c, rng := shippedCorpus(t), seeded(1)
	counts, turns := map[string]int{}, 0
	for turns < 10000 {
		for _, turn := range filter(c.Dialogue(rng).Turns, func(turn data.Turn) bool { return turn.Speaker == data.User }) {
			turns++
			for _, f := range turn.Frames {
				for _, a := range f.Actions {
					counts[a.Act]++
					if slices.Contains(a.Values, schemas.DontCare) {
						counts[schemas.DontCare]++
					}
				}
			}
		}
	}
	t.Logf("in %d user turns: %v", turns, counts)
	for _, act := range []string{label.Exclude, label.Clear, label.Refer, label.Accept, label.Ordinal, schemas.DontCare, reading.Affirm, reading.Negate, reading.Select,
		reading.Request, reading.RequestAlts, reading.AffirmIntent, reading.NegateIntent, reading.Correct, reading.NotUnderstood,
		reading.CheckBack, reading.RequestHuman, reading.Cancel, reading.OffTopic} {
		if counts[act] < 10 {
			t.Errorf("%s occurs %d times in %d turns", act, counts[act], turns)
		}
	}
}

func BenchmarkDialogue(b *testing.B) {
	c, rng := shippedCorpus(b), seeded(1)
	for b.Loop() {
		c.Dialogue(rng)
	}
}
