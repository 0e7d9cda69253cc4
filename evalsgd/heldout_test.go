package evalsgd_test

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// The shares below which TestHeldOut fails.
const (
	heldOutStateFloor   = 0.73 // turns whose whole state is right
	heldOutCarriedFloor = 0.85 // carried values that are right
	heldOutRecallFloor  = 0.70 // expected carries that are made
)

const heldOutDir = "testdata/heldout"

type heldOutDialogue struct {
	business, name string
	exchanges      []exchange
}

func readHeldOut(t *testing.T) (map[string][]schemas.Service, []heldOutDialogue) {
	t.Helper()
	businesses := readSchemas(t, heldOutDir)
	var dialogues []heldOutDialogue
	for _, business := range slices.Sorted(maps.Keys(businesses)) {
		var file map[string][]exchange
		readYAML(t, filepath.Join(heldOutDir, business+".yaml"), &file)
		for _, name := range slices.Sorted(maps.Keys(file)) {
			dialogues = append(dialogues, heldOutDialogue{business, name, file[name]})
		}
	}
	return businesses, dialogues
}

func (d heldOutDialogue) place(i int) string {
	return fmt.Sprintf("%s/%s, exchange %d", d.business, d.name, i+1)
}

type heldOutScore struct {
	state, carried, expected, avoided tally
	mistakes                          []string
}

func (d heldOutDialogue) score(ctx context.Context, tr *tracker.Tracker) (heldOutScore, error) {
	var (
		s      heldOutScore
		want   wanted
		before map[string]tracker.Value
		known  []string
	)
	c := tr.NewConversation()
	for i, x := range d.exchanges {
		update, err := x.play(ctx, c)
		if err != nil {
			return s, fmt.Errorf("%s: %w", d.place(i), err)
		}
		want = want.after(x)
		got := slotValues(update.State)
		mistakes := want.mistakes(got)
		s.state.count(len(mistakes) == 0)
		for _, m := range mistakes {
			if !slices.Contains(known, m) {
				s.mistakes = append(s.mistakes, fmt.Sprintf("%s: %s\n\t%q / %q", d.place(i), m, x.System, x.User))
			}
		}
		for slot, v := range got {
			if v.Source == tracker.SourceCarried && v.Value != before[slot].Value {
				s.carried.count(want[slot].accept(v.Value))
			}
		}
		for slot := range x.Carry {
			s.expected.count(want[slot].accept(got[slot].Value))
		}
		for _, slot := range x.NoCarry {
			s.avoided.count(got[slot].Source != tracker.SourceCarried)
		}
		before, known = got, mistakes
	}
	return s, nil
}

func TestHeldOut(t *testing.T) {
	businesses, dialogues := readHeldOut(t)
	trackers := openTrackers(t, businesses)
	scores := make([]heldOutScore, len(dialogues))
	group, ctx := errgroup.WithContext(t.Context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, d := range dialogues {
		group.Go(func() (err error) {
			scores[i], err = d.score(ctx, trackers[d.business])
			return err
		})
	}
	if err := group.Wait(); err != nil {
		t.Fatal(err)
	}

	var total heldOutScore
	byBusiness := map[string]tally{}
	for i, s := range scores {
		total.state.add(s.state)
		total.carried.add(s.carried)
		total.expected.add(s.expected)
		total.avoided.add(s.avoided)
		s.state.add(byBusiness[dialogues[i].business])
		byBusiness[dialogues[i].business] = s.state
		if testing.Verbose() {
			for _, m := range s.mistakes {
				t.Log(m)
			}
		}
	}
	for _, business := range slices.Sorted(maps.Keys(byBusiness)) {
		t.Logf("%-16s %v", business, byBusiness[business])
	}
	t.Logf("whole state right:     %v", total.state)
	t.Logf("carried values right:  %v", total.carried)
	t.Logf("expected carries made: %v", total.expected)
	t.Logf("wrong carries avoided: %v", total.avoided)
	if total.state.share() < heldOutStateFloor {
		t.Errorf("whole state right: %v, below the floor of %v", total.state, heldOutStateFloor)
	}
	if total.carried.share() < heldOutCarriedFloor {
		t.Errorf("carried values right: %v, below the floor of %v", total.carried, heldOutCarriedFloor)
	}
	if total.expected.share() < heldOutRecallFloor {
		t.Errorf("expected carries made: %v, below the floor of %v", total.expected, heldOutRecallFloor)
	}
}

func TestHeldOutFiles(t *testing.T) {
	businesses, dialogues := readHeldOut(t)
	for business, services := range businesses {
		for _, service := range services {
			for _, slot := range service.Slots {
				if first, _ := findSlot(services, slot.Name); first.Name != service.Name {
					t.Errorf("%s: two services have a slot %s", business, slot.Name)
				}
			}
		}
	}

	var changing tally
	var carries, traps int
	linked := map[string]bool{}
	seen := map[[2]string]string{}
	for _, d := range dialogues {
		var want wanted
		said := ""
		for i, x := range d.exchanges {
			said += x.System + "\n" + x.User + "\n"
			checkExchange(t, d.place(i), businesses[d.business], want, x, said)
			text := [2]string{x.System, x.User}
			if first, ok := seen[text]; ok {
				t.Errorf("%s repeats %s", d.place(i), first)
			}
			seen[text] = d.place(i)
			changing.count(len(x.Set)+len(x.Clear)+len(x.Carry) > 0)
			carries, traps = carries+len(x.Carry), traps+len(x.NoCarry)
			if len(x.Carry) > 0 {
				linked[d.business] = true
			}
			want = want.after(x)
		}
	}
	t.Logf("%d dialogues; user turns that change the state: %v", len(dialogues), changing)
	for _, c := range []struct {
		what       string
		got, least int
	}{
		{"businesses", len(businesses), 10},
		{"businesses with carried values", len(linked), 6},
		{"user turns", changing.all, 520},
		{"user turns that change the state", changing.right, changing.all/2 + 1},
		{"carried values", carries, 40},
		{"values that must not be carried", traps, 10},
	} {
		t.Logf("%s: %d", c.what, c.got)
		if c.got < c.least {
			t.Errorf("%s: want at least %d", c.what, c.least)
		}
	}
}

// checkExchange reports labels that do not fit the schemas, the text or the state before x.
func checkExchange(t *testing.T, where string, services []schemas.Service, before wanted, x exchange, said string) {
	t.Helper()
	if x.User == "" {
		t.Errorf("%s: no user turn", where)
	}
	checkValues(t, where, services, x.Set, said)
	checkValues(t, where, services, x.Also, x.System)
	for slot, forms := range x.Set {
		if before[slot].accept(forms[0]) {
			t.Errorf("%s: %s already has that value", where, slot)
		}
	}
	for _, slot := range slices.Concat(x.Clear, slices.Collect(maps.Keys(x.Also)), slices.Collect(maps.Values(x.Carry))) {
		if before[slot] == nil {
			t.Errorf("%s: %s has no value yet", where, slot)
		}
	}
	for slot, from := range x.Carry {
		target, _ := findSlot(services, slot)
		if source, _ := findSlot(services, from); target == nil || target == source {
			t.Errorf("%s: %s is not a slot of another service than %s", where, slot, from)
		}
	}
	for _, slot := range x.NoCarry {
		if service, _ := findSlot(services, slot); service == nil || x.Carry[slot] != "" {
			t.Errorf("%s: nocarry names %s, which is unknown or carried", where, slot)
		}
	}
}
