package evalsgd_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/turnstate/turnstate/evalsgd"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// exchange is a system turn, the user's reply, and what the reply should change.
// testdata/heldout/README.md describes the keys.
type exchange struct {
	System  string              `yaml:"s"`
	User    string              `yaml:"u"`
	Set     map[string]wordings `yaml:"set"`
	Also    map[string]wordings `yaml:"also"`
	Clear   []string            `yaml:"clear"`
	Carry   map[string]string   `yaml:"carry"`
	NoCarry []string            `yaml:"nocarry"`
}

// wordings are the acceptable forms of one value.
type wordings []string

// UnmarshalYAML keeps a scalar as written, even if it looks like a number.
func (w *wordings) UnmarshalYAML(n ast.Node) error {
	token := n.GetToken()
	if _, ok := n.(ast.ScalarNode); !ok {
		return fmt.Errorf("line %d: a value must be a scalar", token.Position.Line)
	}
	*w = strings.Split(token.Value, "|")
	return nil
}

func (w wordings) accept(value string) bool {
	return slices.ContainsFunc(w, func(s string) bool { return strings.EqualFold(s, value) })
}

// wanted is the expected state, by slot.
type wanted map[string]wordings

// after returns the state that should follow x.
func (w wanted) after(x exchange) wanted {
	next := wanted{}
	maps.Copy(next, w)
	maps.Copy(next, x.Set)
	for slot, more := range x.Also {
		next[slot] = slices.Concat(next[slot], more)
	}
	for slot, from := range x.Carry {
		next[slot] = w[from]
	}
	for _, slot := range x.Clear {
		delete(next, slot)
	}
	return next
}

// mistakes describes, in order of slot, how got differs from w.
func (w wanted) mistakes(got map[string]tracker.Value) []string {
	var out []string
	for slot, want := range w {
		if _, ok := got[slot]; !ok {
			out = append(out, fmt.Sprintf("%s: missed %q", slot, want[0]))
		}
	}
	for slot, v := range got {
		if want, ok := w[slot]; !ok {
			out = append(out, fmt.Sprintf("%s: spurious %q (%s)", slot, v.Value, v.Source))
		} else if !want.accept(v.Value) {
			out = append(out, fmt.Sprintf("%s: got %q (%s), want %q", slot, v.Value, v.Source, want[0]))
		}
	}
	slices.Sort(out)
	return out
}

// slotValues flattens a state whose services share no slot name.
func slotValues(state tracker.State) map[string]tracker.Value {
	values := map[string]tracker.Value{}
	for _, goal := range state {
		maps.Copy(values, goal.Slots)
	}
	return values
}

func (x exchange) play(ctx context.Context, c *tracker.Conversation) (*tracker.Update, error) {
	if x.System != "" {
		if err := c.System(ctx, x.System); err != nil {
			return nil, err
		}
	}
	return c.User(ctx, x.User)
}

// checkValues reports labels that no tracker could produce from the text said.
func checkValues(t *testing.T, where string, services []schemas.Service, values map[string]wordings, said string) {
	t.Helper()
	for name, forms := range values {
		service, slot := findSlot(services, name)
		if slot == nil {
			t.Errorf("%s: unknown slot %s", where, name)
			continue
		}
		if !slices.ContainsFunc(service.Intents, func(i schemas.Intent) bool { return i.Takes(name) }) {
			t.Errorf("%s: no intent takes %s", where, name)
		}
		for _, form := range forms {
			switch {
			case form == schemas.DontCare:
			case slot.Categorical:
				if !wordings(slot.Values).accept(form) {
					t.Errorf("%s: %q is not a value of %s", where, form, name)
				}
			case form == "" || !strings.Contains(said, form):
				t.Errorf("%s: nobody said %q, the value of %s", where, form, name)
			}
		}
	}
}

func findSlot(services []schemas.Service, name string) (*schemas.Service, *schemas.Slot) {
	for i := range services {
		if slot := services[i].Slot(name); slot != nil {
			return &services[i], slot
		}
	}
	return nil, nil
}

func readYAML(t *testing.T, path string, into any) {
	t.Helper()
	src, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := yaml.UnmarshalWithOptions(src, into, yaml.Strict()); err != nil {
		t.Fatalf("%s: %v", path, err)
	}
}

// readSchemas loads each file in dir/schemas, by its name without the extension.
func readSchemas(t *testing.T, dir string) map[string][]schemas.Service {
	t.Helper()
	files, err := os.ReadDir(filepath.Join(dir, "schemas"))
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]schemas.Service{}
	for _, f := range files {
		services, err := schemas.Load(filepath.Join(dir, "schemas", f.Name()))
		if err != nil {
			t.Fatal(err)
		}
		all[strings.TrimSuffix(f.Name(), filepath.Ext(f.Name()))] = services
	}
	return all
}

// openTrackers returns a tracker for each set of services. They share one model.
func openTrackers(t *testing.T, sets map[string][]schemas.Service) map[string]*tracker.Tracker {
	t.Helper()
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"}) {
		t.Skip("the model needs cgo")
	}
	now := func() time.Time { return time.Date(2027, time.January, 4, 8, 0, 0, 0, time.UTC) }
	base, err := tracker.Open(t.Context(), evalsgd.ModelUnderTest(t), nil, tracker.WithRuntimeFetch(), tracker.WithClock(now))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := base.Close(); err != nil {
			t.Error(err)
		}
	})
	trackers := map[string]*tracker.Tracker{}
	for name, services := range sets {
		if trackers[name], err = base.ForServices(services); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
	}
	return trackers
}

// tally counts trials and how many went right.
type tally struct{ right, all int }

func (c *tally) count(right bool) {
	c.all++
	if right {
		c.right++
	}
}

func (c *tally) add(other tally) { c.right, c.all = c.right+other.right, c.all+other.all }

func (c tally) share() float64 { return float64(c.right) / float64(max(c.all, 1)) }

func (c tally) String() string {
	return fmt.Sprintf("%.1f%% (%d of %d)", 100*c.share(), c.right, c.all)
}
