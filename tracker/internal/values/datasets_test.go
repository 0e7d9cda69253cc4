package values

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// sgdToday is the day that SGD's canonical values count from.
var sgdToday = time.Date(2019, 3, 1, 0, 0, 0, 0, time.UTC)

// userFrames calls visit with each user frame of a split and its schema.
func userFrames(t *testing.T, name, split string, visit func(*schemas.Service, data.Turn, data.Frame)) {
	t.Helper()
	root := os.Getenv("TURNSTATE_DATA")
	if root == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	set, err := data.Open(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	services, err := set.Services(split)
	if err != nil {
		t.Fatal(err)
	}
	for dialogue, err := range set.Dialogues(split) {
		if err != nil {
			t.Fatal(err)
		}
		for _, turn := range dialogue.Turns {
			for _, frame := range turn.Frames {
				if i := slices.IndexFunc(services, func(s schemas.Service) bool { return s.Name == frame.Service }); turn.Speaker == data.User {
					visit(&services[i], turn, frame)
				}
			}
		}
	}
}

// around returns the context of a value in an utterance.
func around(utterance, value string) Context {
	ctx := Context{Now: sgdToday}
	if at := regexp.MustCompile(`(?i)(?:^|[^\w.:])(` + regexp.QuoteMeta(value) + `)(?:[^\w.:]|[.:]\D|[.:]?$)`).FindStringSubmatchIndex(utterance); at != nil {
		ctx.Before, ctx.After = utterance[:at[2]], utterance[at[3]:]
	}
	return ctx
}

// TestSGDCanonicalValues compares the top reading, with types inferred, to the
// canonical form of every date, time and number that a user gives. A bound
// counts by its value. TURNSTATE_SPLIT chooses a split other than dev.
func TestSGDCanonicalValues(t *testing.T) {
	kinds := []struct {
		name string
		form *regexp.Regexp
	}{
		{"dates", regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)},
		{"times", regexp.MustCompile(`^\d\d:\d\d$`)},
		{"numbers", regexp.MustCompile(`^\d+(\.\d+)?$`)},
	}
	type tally struct{ values, agree, asked, silentlyWrong, constraints int }
	tallies, shown := map[string]*tally{"all": {}}, 0
	split := cmp.Or(os.Getenv("TURNSTATE_SPLIT"), "dev")
	userFrames(t, "sgd", split, func(service *schemas.Service, turn data.Turn, frame data.Frame) {
		for _, act := range frame.Actions {
			slot := service.Slot(act.Slot)
			for i, gold := range act.Canonical {
				for _, kind := range kinds {
					if slot == nil || !kind.form.MatchString(gold) {
						continue
					}
					name := kind.name
					if slot.Categorical {
						name = "categorical " + name
					}
					if tallies[name] == nil {
						tallies[name] = &tally{}
					}
					m, top := Read(slot, act.Values[i], around(turn.Utterance, act.Values[i])), ""
					if len(m.Readings) > 0 {
						top = m.Readings[0].Canonical
					} else if len(m.Constraints) > 0 {
						top = m.Constraints[0].Canonical[0]
					}
					agree := top == gold || figure(top) != nil && figure(gold) != nil && figure(top).Cmp(figure(gold)) == 0
					asked := len(m.Readings) > 1 || m.Problem != ""
					for _, c := range []*tally{tallies[name], tallies["all"]} {
						c.values++
						c.agree += count(agree)
						c.asked += count(asked)
						c.silentlyWrong += count(!agree && !asked)
						c.constraints += count(m.Constraints != nil)
					}
					if !agree && shown < 20 {
						shown++
						t.Logf("%s %q is %q, gold %s, in %q", slot.Name, act.Values[i], show(m), gold, turn.Utterance)
					}
				}
			}
		}
	})
	for _, name := range []string{"dates", "times", "numbers", "categorical numbers", "all"} {
		c := tallies[name]
		share := func(n int) float64 { return 100 * float64(n) / float64(c.values) }
		t.Logf("%s: %d values, %d agree (%.2f%%), %d asked about (%.2f%%), %d wrong and not asked, %d read as bounds",
			name, c.values, c.agree, share(c.agree), c.asked, share(c.asked), c.silentlyWrong, c.constraints)
		if share(c.agree) < 98 {
			t.Errorf("%s: agreement is below 98%%", name)
		}
	}
}

// TestGoldValuesSurvive checks that reading a gold value changes no more than its spacing.
// With PlainBounds, the mode for benchmarks, none may become a constraint either.
func TestGoldValuesSurvive(t *testing.T) {
	for _, name := range []string{"sgd", "multiwoz21", "multiwoz22"} {
		said, bounds, lost := 0, 0, 0
		userFrames(t, name, "dev", func(service *schemas.Service, turn data.Turn, frame data.Frame) {
			for slotName, gold := range frame.State.Values {
				slot := service.Slot(slotName)
				for _, value := range gold {
					ctx := around(turn.Utterance, value)
					if slot == nil || ctx.Before+ctx.After == "" {
						continue
					}
					said++
					bounds += count(Read(slot, value, ctx).Constraints != nil)
					ctx.PlainBounds = true
					if m := Read(slot, value, ctx); m.Constraints != nil || keyOf(m.Text).solid != keyOf(value).solid {
						lost++
						t.Errorf("%s: %s %q became %q %s in %q", name, slotName, value, m.Text, show(m), turn.Utterance)
					}
				}
			}
		})
		t.Logf("%s dev: %d gold values said in the turn, %d become constraints by default, %d change with PlainBounds", name, said, bounds, lost)
	}
}
