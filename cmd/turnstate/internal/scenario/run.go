package scenario

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/turnstate/turnstate/tracker"
	"golang.org/x/sync/errgroup"
)

// Options say how to run scenarios. The outcome does not depend on Workers.
type Options struct {
	// Trials is how often each simulated scenario is played in each delivery.
	Trials int
	// Deliveries are Sharded, Whole or both.
	Deliveries []Delivery
	Seed       uint64
	NoRepair   bool
	// Careless has the simulated user say yes to confirmations without reading them.
	Careless bool
	// Workers is how many trials run at once; zero means one for each CPU.
	Workers int
	// Progress, unless nil, is called after each trial, from any goroutine.
	Progress func()
}

// plan lists the trials of a scenario, not yet played.
func (o Options) plan(s *Scenario) []Trial {
	if s.Scripted() {
		return []Trial{{Delivery: Scripted, Number: 1}}
	}
	if s.messages != nil {
		o.Deliveries = []Delivery{Messages}
	}
	var trials []Trial
	for _, delivery := range o.Deliveries {
		for i := range o.Trials {
			trials = append(trials, Trial{Delivery: delivery, Number: i + 1})
		}
	}
	return trials
}

// Count returns how many trials Run will play.
func (o Options) Count(scenarios []*Scenario) int {
	n := 0
	for _, s := range scenarios {
		n += len(o.plan(s))
	}
	return n
}

// Run plays the scenarios with base's model. A failed trial is not an error.
func Run(ctx context.Context, base *tracker.Tracker, scenarios []*Scenario, o Options) (*Report, error) {
	if o.Trials < 1 || len(o.Deliveries) == 0 {
		return nil, errors.New("a run needs at least one trial and one delivery")
	}
	report := &Report{Version: reportVersion, Seed: o.Seed, Repair: !o.NoRepair, Careless: o.Careless}
	trackers := make([]*tracker.Tracker, len(scenarios))
	for i, s := range scenarios {
		var err error
		if trackers[i], err = base.ForServices(s.services, s.trackerOptions(o.NoRepair)...); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", s.File, s.Line, err)
		}
		report.Scenarios = append(report.Scenarios, Outcome{Name: s.Name, File: s.File, Line: s.Line, Tags: s.Tags, Trials: o.plan(s)})
	}
	group, ctx := errgroup.WithContext(ctx)
	if o.Workers < 1 {
		o.Workers = runtime.GOMAXPROCS(0)
	}
	group.SetLimit(o.Workers)
	for i, s := range scenarios {
		for j := range report.Scenarios[i].Trials {
			group.Go(func() error {
				if err := play(ctx, s, trackers[i], &report.Scenarios[i].Trials[j], o); err != nil {
					return fmt.Errorf("%s:%d: %s: %w", s.File, s.Line, s.Name, err)
				}
				if o.Progress != nil {
					o.Progress()
				}
				return nil
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	report.measure()
	return report, nil
}

func play(ctx context.Context, s *Scenario, t *tracker.Tracker, trial *Trial, o Options) error {
	err := ctx.Err()
	st := newStage(s, t, trial.Delivery, trial.Number)
	switch {
	case err != nil:
	case s.Scripted():
		err = playScript(ctx, st)
	default:
		err = simulate(ctx, st, o)
	}
	st.hideSecrets()
	*trial = st.Trial
	return err
}

func (s *setting) trackerOptions(noRepair bool) []tracker.Option {
	options := []tracker.Option{tracker.WithDateOrder(s.dateOrder)}
	if s.movesSaid {
		options = append(options, tracker.WithMovesSaid())
	}
	if s.fewQuestions {
		options = append(options, tracker.WithFewQuestions())
	}
	if noRepair {
		options = append(options, tracker.WithoutRepair())
	}
	return options
}
