// Package measure tracks conversations with tools that training never saw, and judges the calls
// that they lead to. docs/performance.md gives the method.
package measure

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/train/internal/extra"
)

// spareWords is by how many words a value may outrun the wizard's: "May 12th" has "12th".
const spareWords = 2

// leastTools is how many tools a case gets that comes with only its own.
const leastTools = 5

// Outcome is what came of one case.
type Outcome struct {
	RightTool, WholeCall bool
	// Values holds each judged value that the tracker gave.
	Values []Judged
	// Mistakes says what was wrong, and Talk what was said.
	Mistakes, Talk []string
}

// Judged is a value's confidence, and whether it was right.
type Judged struct {
	Confidence float64
	Right      bool
}

// Result sums the outcomes of some cases.
type Result []Outcome

func (r Result) share(has func(Outcome) bool) float64 {
	n := 0
	for _, o := range r {
		if has(o) {
			n++
		}
	}
	return 100 * float64(n) / float64(max(len(r), 1))
}

// RightTool is the percentage of cases whose intent was right.
func (r Result) RightTool() float64 { return r.share(func(o Outcome) bool { return o.RightTool }) }

// WholeCall is the percentage whose values were right too.
func (r Result) WholeCall() float64 { return r.share(func(o Outcome) bool { return o.WholeCall }) }

// Values lists the judged values of all cases.
func (r Result) Values() (all []Judged) {
	for _, o := range r {
		all = append(all, o.Values...)
	}
	return all
}

// CalibrationError is the expected calibration error of the values, in ten bins.
func (r Result) CalibrationError() (sum float64) {
	var gaps [10]float64
	values := r.Values()
	for _, v := range values {
		bin := min(9, int(10*v.Confidence))
		if gaps[bin] += v.Confidence; v.Right {
			gaps[bin]--
		}
	}
	for _, gap := range gaps {
		sum += math.Abs(gap) / float64(max(len(values), 1))
	}
	return sum
}

func (r Result) String() string {
	return fmt.Sprintf("%d cases: right tool %.1f, whole call %.1f, calibration error %.3f", len(r), r.RightTool(), r.WholeCall(), r.CalibrationError())
}

// HumanDev tracks every nth dialogue of the human dev set, from its text alone, up to the wizard's
// first query. Of the query's values, those that the user spelt are judged.
func HumanDev(ctx context.Context, base *tracker.Tracker, dir string, every int) (Result, error) {
	all, err := extra.Star(dir, true)
	if err != nil {
		return nil, err
	}
	var cases []extra.Case
	for i, c := range slices.DeleteFunc(all, func(c extra.Case) bool { return c.Turns == nil }) {
		if i%every == 0 {
			cases = append(cases, c)
		}
	}
	t, err := forTools(base, all[0].Tools)
	if err != nil {
		return nil, err
	}
	return each(ctx, cases, func(c extra.Case) (*Outcome, error) { return judge(ctx, t, c, false) })
}

// HeldOutTools tracks the opening messages that call a held-out tool and spell every free-text
// value of the call. The tracker may give no value that the call lacks.
func HeldOutTools(ctx context.Context, base *tracker.Tracker, dir string) (Result, error) {
	cases, err := extra.Tools(dir)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	cases = slices.DeleteFunc(cases, func(c extra.Case) bool {
		repeat := seen[c.Turns[0].User]
		if !extra.HeldOut(c.Tool) || c.Turns[0].Call == nil {
			return true
		}
		seen[c.Turns[0].User] = true
		return repeat
	})
	for i, c := range cases {
		for j := 1; len(c.Tools) == 1 && j < leastTools; j++ {
			cases[i].Tools = append(slices.Clip(cases[i].Tools), cases[(i+j*len(cases)/leastTools)%len(cases)].Tools[0])
		}
	}
	return each(ctx, cases, func(c extra.Case) (*Outcome, error) {
		t, err := forTools(base, c.Tools)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.ID, err)
		}
		c.Turns = c.Turns[:1]
		return judge(ctx, t, c, true)
	})
}

// forTools imports definitions as one tool file, the first of each name only.
func forTools(base *tracker.Tracker, tools []json.RawMessage) (*tracker.Tracker, error) {
	seen := map[string]bool{}
	file, err := json.Marshal(slices.DeleteFunc(slices.Clone(tools), func(tool json.RawMessage) bool {
		name := extra.ToolName(tool)
		repeat := seen[name]
		seen[name] = true
		return repeat
	}))
	if err != nil {
		return nil, err
	}
	services, err := schemas.Parse("tools.json", file)
	if err != nil {
		return nil, err
	}
	return base.ForServices(services)
}

// each leaves out the cases for which run returns no outcome.
func each(ctx context.Context, cases []extra.Case, run func(extra.Case) (*Outcome, error)) (r Result, err error) {
	outcomes := make([]*Outcome, len(cases))
	group, _ := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, c := range cases {
		group.Go(func() (err error) {
			outcomes[i], err = run(c)
			return err
		})
	}
	err = group.Wait()
	for _, o := range outcomes {
		if o != nil {
			r = append(r, *o)
		}
	}
	return r, err
}

// judge tracks a case. If its call is complete, it is judged only if the words support all of it.
func judge(ctx context.Context, t *tracker.Tracker, c extra.Case, complete bool) (*Outcome, error) {
	service, conversation, o, said := &t.Services()[0], t.NewConversation(), &Outcome{Talk: []string{c.ID}}, ""
	intent := service.Intent(c.Tool)
	if intent == nil {
		return nil, nil
	}
	for _, x := range c.Turns {
		said += "\n" + x.User
	}
	wanted := extra.Values(service, intent, c.Turns[len(c.Turns)-1].Call)
	for slot, values := range wanted {
		unsaid := slices.ContainsFunc(values, func(v string) bool { return extra.Spelt(said, v) == nil })
		if s := service.Slot(slot); unsaid && complete && !s.Categorical && s.Type != schemas.TypeBoolean {
			return nil, nil
		} else if unsaid && !complete {
			delete(wanted, slot)
		}
	}
	for _, x := range c.Turns {
		if x.System != "" {
			if err := conversation.System(ctx, x.System); err != nil {
				return nil, err
			}
		}
		update, err := conversation.User(ctx, x.User)
		if err != nil {
			return nil, err
		}
		o.Talk = append(o.Talk, fmt.Sprintf("%s » %s  %v", x.System, x.User, update.Changes))
	}
	goal := conversation.State()[service.Name]
	if o.RightTool = goal.Intent == c.Tool; !o.RightTool {
		o.Mistakes = []string{fmt.Sprintf("tool: %q for %s", goal.Intent, c.Tool)}
		return o, nil
	}
	for _, slot := range service.Slots {
		got, filled := goal.Slots[slot.Name]
		want := wanted[slot.Name]
		if !intent.Takes(slot.Name) || want == nil && (!complete || !filled) {
			continue
		}
		right := filled && same(got, want)
		if filled {
			o.Values = append(o.Values, Judged{got.Confidence, right})
		}
		if !right {
			o.Mistakes = append(o.Mistakes, fmt.Sprintf("%s: %q for %q", slot.Name, got.Value, want))
		}
	}
	o.WholeCall = o.Mistakes == nil
	return o, nil
}

func same(got tracker.Value, want []string) bool {
	members := got.List
	if members == nil {
		members = []string{got.Value}
	}
	return len(members) == len(want) && !slices.ContainsFunc(want, func(w string) bool {
		return !strings.EqualFold(got.Canonical, w) && !slices.ContainsFunc(members, func(m string) bool {
			return extra.Spelt(m, w) != nil && len(strings.Fields(m)) <= len(strings.Fields(w))+spareWords
		})
	})
}
