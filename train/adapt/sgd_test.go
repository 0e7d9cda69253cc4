//go:build cgo

package adapt

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

const (
	turnsToFit      = 50
	dialoguesToTest = 20
)

// unseenService is a service of SGD dev that train lacks, with its dialogues split in two.
type unseenService struct {
	name    string
	fitted  *Examples
	heldOut []*dialogue
}

// unseenServices labels only the service's own turns, so that the 50 are all
// that is learned from. Dialogues are taken in the order of their IDs' hashes.
func unseenServices(tb testing.TB) (unseen []unseenService) {
	root := os.Getenv("TURNSTATE_DATA")
	if root == "" {
		tb.Skip("TURNSTATE_DATA is not set")
	}
	set := must(data.Open(filepath.Join(root, "sgd")))(tb)
	seen, services := must(set.Services("train"))(tb), must(set.Services("dev"))(tb)
	var all []data.Dialogue
	for d, err := range set.Dialogues("dev") {
		all = append(all, must(d, err)(tb))
	}
	slices.SortFunc(all, func(a, b data.Dialogue) int {
		x, y := sha256.Sum256([]byte(a.ID)), sha256.Sum256([]byte(b.ID))
		return slices.Compare(x[:], y[:])
	})
	for _, service := range services {
		if slices.ContainsFunc(seen, func(s schemas.Service) bool { return s.Name == service.Name }) {
			continue
		}
		u, turns := unseenService{name: service.Name, fitted: &Examples{services: services}}, 0
		for _, source := range all {
			if !slices.Contains(source.Services, u.name) || len(u.heldOut) == dialoguesToTest {
				continue
			}
			d, fitting := must(u.fitted.convert("dev", source))(tb), turns < turnsToFit
			for i := range d.steps {
				s := &d.steps[i]
				g, labelled := s.want[u.name]
				if s.want = nil; labelled && (!fitting || turns < turnsToFit) {
					s.want, turns = map[string]goal{u.name: g}, turns+1
				}
			}
			if d.trim(); fitting {
				u.fitted.dialogues = append(u.fitted.dialogues, d)
			} else {
				u.heldOut = append(u.heldOut, d)
			}
		}
		unseen = append(unseen, u)
	}
	return unseen
}

var sgdOptions = Options{Tracker: []tracker.Option{
	tracker.WithPlainBounds(), tracker.WithClock(func() time.Time { return time.Date(2019, time.March, 1, 9, 0, 0, 0, time.UTC) }),
}}

// gain is a service's, or all services', scores on held-out dialogues.
type gain struct {
	turns         int
	before, after Score
}

func (g gain) removed() (turns, values float64) {
	return 100 * float64(g.after.RightTurns-g.before.RightTurns) / float64(max(1, g.turns-g.before.RightTurns)),
		100 * float64(g.before.WrongValues-g.after.WrongValues) / float64(max(1, g.before.WrongValues))
}

func (g gain) log(tb testing.TB, name, note string) {
	turns, values := g.removed()
	tb.Logf("%-13s %4d turns; wrong turns %4d -> %4d (%3.0f%% removed); wrong values %4d -> %4d (%3.0f%%); wrong intents %3d -> %3d %s",
		name, g.turns, g.turns-g.before.RightTurns, g.turns-g.after.RightTurns, turns,
		g.before.WrongValues, g.after.WrongValues, values, g.before.WrongIntents, g.after.WrongIntents, note)
}

// measureGain adapts as Run does. A refusal leaves the model as it was.
func measureGain(tb testing.TB, b *bench, u unseenService, total *gain) {
	base := &adapter.Adapter{}
	adapted, report, err := b.adapt(tb.Context(), base)
	if err != nil {
		tb.Fatal(err)
	}
	var g gain
	note := ""
	if report.verdict() != nil {
		adapted, note = base, " (refused)"
	}
	g.before = must(b.measure(tb.Context(), u.heldOut, func(int) *adapter.Adapter { return base }, nil))(tb)
	g.after = must(b.measure(tb.Context(), u.heldOut, func(int) *adapter.Adapter { return adapted }, nil))(tb)
	for _, d := range u.heldOut {
		g.turns += d.labelled()
	}
	g.log(tb, u.name, fmt.Sprint("cross-validated ", report.Before, " -> ", report.After, note))
	total.turns += g.turns
	total.before.add(g.before)
	total.after.add(g.after)
}

// BenchmarkUnseenServices measures the share of errors that 50 turns remove on a
// service's other dialogues. TURNSTATE_TEST_MODEL may name a model folder.
func BenchmarkUnseenServices(b *testing.B) {
	unseen, model := unseenServices(b), models.Default()
	if dir := os.Getenv("TURNSTATE_TEST_MODEL"); dir != "" {
		model = must(models.Load(dir))(b)
	}
	enc := must(encoder.Open(b.Context(), model, encoder.Options{}))(b)
	defer func() { _ = enc.Close() }()
	var total gain
	for b.Loop() {
		total = gain{}
		for _, u := range unseen {
			measureGain(b, must(newBench(b.Context(), enc, u.fitted, sgdOptions))(b), u, &total)
		}
	}
	total.log(b, "all", "")
	turns, values := total.removed()
	b.ReportMetric(turns, "%-of-wrong-turns-removed")
	b.ReportMetric(values, "%-of-wrong-values-removed")
}
