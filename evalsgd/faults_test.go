package evalsgd_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/tracker"
)

// faultRows names the files of faultsDir.
var faultRows = []string{"boolean-yes", "denied", "destination", "offer-price", "second-slot", "two-numbers", "unicode", "unrelated", "volunteered"}

// faultFloor is the share of each row's cases that must pass.
const faultFloor = 0.9

const faultsDir = "testdata/faults"

// faultGroup is what several cases share. testdata/faults/README.md describes the keys.
type faultGroup struct {
	Schema  string              `yaml:"schema"`
	Opening string              `yaml:"opening"`
	Intent  string              `yaml:"intent"`
	Given   map[string]wordings `yaml:"given"`
	System  string              `yaml:"s"`
	Cases   []exchange          `yaml:"cases"`
	Then    *exchange           `yaml:"then"`
	Next    tracker.MoveKind    `yaml:"next"`
	Offsets bool                `yaml:"offsets"`
}

type faultCase struct {
	group *faultGroup
	exchange
}

func readFaults(t *testing.T, row string) []faultCase {
	t.Helper()
	var groups []*faultGroup
	readYAML(t, filepath.Join(faultsDir, row+".yaml"), &groups)
	var cases []faultCase
	for _, g := range groups {
		for _, x := range g.Cases {
			x.System = cmp.Or(x.System, g.System)
			cases = append(cases, faultCase{g, x})
		}
	}
	return cases
}

func (f faultCase) String() string {
	return fmt.Sprintf("%s: %q / %q", f.group.Schema, f.System, f.User)
}

// start returns a conversation that has reached the point where g's cases begin.
func (g *faultGroup) start(ctx context.Context, tr *tracker.Tracker) (*tracker.Conversation, error) {
	service := tr.Services()[0].Name
	var inputs []tracker.Input
	if g.Opening != "" {
		inputs = append(inputs, tracker.Input{Speaker: tracker.User, Text: g.Opening})
	}
	if g.Intent != "" {
		inputs = append(inputs, tracker.Input{Edit: &tracker.Edit{Op: tracker.EditIntent, Service: service, Value: g.Intent}})
	}
	for _, slot := range slices.Sorted(maps.Keys(g.Given)) {
		edit := tracker.Edit{Op: tracker.EditSet, Service: service, Slot: slot, Value: g.Given[slot][0]}
		inputs = append(inputs, tracker.Input{Edit: &edit})
	}
	c := tr.NewConversation()
	for _, in := range inputs {
		if _, err := c.Apply(ctx, in); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// run plays the case and describes what the tracker got wrong.
func (f faultCase) run(ctx context.Context, tr *tracker.Tracker) ([]string, error) {
	g := f.group
	c, err := g.start(ctx, tr)
	if err != nil {
		return nil, err
	}
	update, err := f.play(ctx, c)
	if err != nil {
		return nil, err
	}
	turn := update.Turn
	if g.Then != nil {
		if update, err = g.Then.play(ctx, c); err != nil {
			return nil, err
		}
	}
	got := slotValues(update.State)
	mistakes := wanted(g.Given).after(f.exchange).mistakes(got)
	if g.Next != "" && update.Next.Kind != g.Next {
		mistakes = append(mistakes, fmt.Sprintf("next move is %q, want %s", update.Next, g.Next))
	}
	if g.Offsets && len(mistakes) == 0 {
		text := []rune(f.User)
		for slot := range f.Set {
			e := got[slot].Evidence
			if e.Turn != turn || e.Start < 0 || e.Start > e.End || e.End > len(text) || string(text[e.Start:e.End]) != got[slot].Value {
				mistakes = append(mistakes, fmt.Sprintf("%s: evidence %+v does not cover %q", slot, e, got[slot].Value))
			}
		}
	}
	return mistakes, nil
}

func TestFaults(t *testing.T) {
	trackers := openTrackers(t, readSchemas(t, faultsDir))
	for _, row := range faultRows {
		t.Run(row, func(t *testing.T) {
			cases := readFaults(t, row)
			mistakes := make([][]string, len(cases))
			group, ctx := errgroup.WithContext(t.Context())
			group.SetLimit(runtime.GOMAXPROCS(0))
			for i, f := range cases {
				group.Go(func() (err error) {
					if mistakes[i], err = f.run(ctx, trackers[f.group.Schema]); err != nil {
						return fmt.Errorf("%v: %w", f, err)
					}
					return nil
				})
			}
			if err := group.Wait(); err != nil {
				t.Fatal(err)
			}
			var passed tally
			for i, m := range mistakes {
				passed.count(len(m) == 0)
				if len(m) > 0 && testing.Verbose() {
					t.Logf("%v\n\t%s", cases[i], strings.Join(m, "; "))
				}
			}
			t.Logf("%s passes %v", row, passed)
			if passed.share() < faultFloor {
				t.Errorf("below the floor of %v", faultFloor)
			}
		})
	}
}

func TestFaultsFiles(t *testing.T) {
	sets := readSchemas(t, faultsDir)
	files, err := filepath.Glob(filepath.Join(faultsDir, "*.yaml"))
	if err != nil || len(files) != len(faultRows) {
		t.Errorf("%d files for %d rows (error: %v)", len(files), len(faultRows), err)
	}
	for _, row := range faultRows {
		replies, used := map[string]bool{}, map[string]bool{}
		for _, f := range readFaults(t, row) {
			g, where := f.group, fmt.Sprintf("%s, %v", row, f)
			services := sets[g.Schema]
			if len(services) != 1 {
				t.Fatalf("%s: the schema has %d services, want 1", where, len(services))
			}
			if g.Intent != "" && services[0].Intent(g.Intent) == nil {
				t.Errorf("%s: unknown intent %s", where, g.Intent)
			}
			for slot := range g.Given {
				if services[0].Slot(slot) == nil {
					t.Errorf("%s: unknown slot %s", where, slot)
				}
			}
			checkExchange(t, where, services, g.Given, f.exchange, f.System+"\n"+f.User)
			replies[strings.ToLower(f.User)], used[g.Schema] = true, true
		}
		if len(replies) < 20 || len(used) < 3 {
			t.Errorf("%s has %d wordings over %d schemas, want at least 20 over 3", row, len(replies), len(used))
		}
	}
}
