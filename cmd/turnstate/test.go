package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/tracker"

	"github.com/turnstate/turnstate/cmd/turnstate/internal/scenario"
)

const maxTrials = 1000

type testFlags struct {
	modelFlags
	options     scenario.Options
	delivery    string
	only        string
	minPass     float64
	junit       string
	transcripts string
	json        bool
	verbose     bool
}

func newTestCommand(base []tracker.Option) *cobra.Command {
	var f testFlags
	f.base = base
	cmd := &cobra.Command{
		Use:   "test SCENARIOS...",
		Short: "Run whole conversations and judge how they end",
		Long: `test runs the scenarios in YAML files, or folders of them. A scenario is a script
of turns with expected states, or a goal that a simulated user pursues against
mock tools, in other words and another order in each trial.

It prints the differences of what failed, then task completion, pass^k and the
other measures. The exit status is 1 if a trial fails.`,
		Example: `  turnstate test schemas/examples/scenarios
  turnstate test mine.yaml --run correction --verbose
  turnstate test scenarios/ --min-pass 0.9 --junit report.xml`,
		Args: cobra.MinimumNArgs(1),
		RunE: f.run,
	}
	f.register(cmd)
	flags := cmd.Flags()
	flags.IntVar(&f.options.Trials, "trials", 8, "play each simulated scenario `N` times in each delivery")
	flags.Uint64Var(&f.options.Seed, "seed", 1, "the `SEED` from which wordings and their order are drawn")
	flags.BoolVar(&f.options.NoRepair, "no-repair", false, "only fill slots: no clarifying questions, stale values or rollback")
	flags.BoolVar(&f.options.Careless, "careless", false, "have the simulated user say yes to confirmations without reading them")
	flags.StringVar(&f.delivery, "delivery", "both", "`HOW` the goal arrives: sharded, whole or both")
	flags.StringVar(&f.only, "run", "", "run only scenarios whose name or a tag matches `REGEXP`")
	flags.Float64Var(&f.minPass, "min-pass", 1, "the `SHARE` of simulated trials that must pass in each delivery")
	flags.StringVar(&f.junit, "junit", "", "write JUnit XML to `FILE`")
	flags.StringVar(&f.transcripts, "transcripts", "", "write every conversation, with a rubric for rating it, to a Markdown `FILE`")
	flags.BoolVar(&f.json, "json", false, "print the report as JSON, with every trial")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "print the conversation of every failed trial")
	return cmd
}

func (f *testFlags) run(cmd *cobra.Command, paths []string) error {
	scenarios, err := f.prepare(paths)
	if err != nil {
		return err
	}
	t, err := f.open(cmd, nil)
	if err != nil {
		return err
	}
	defer func() { _ = t.Close() }()
	bar := newProgress(cmd.ErrOrStderr(), "trials", f.options.Count(scenarios))
	f.options.Workers, f.options.Progress = f.threads, func() { bar.Add(1) }
	report, err := scenario.Run(cmd.Context(), t, scenarios, f.options)
	bar.Finish()
	if err != nil {
		return err
	}
	if f.json {
		err = writeReportJSON(cmd.OutOrStdout(), report)
	} else {
		err = report.WriteText(cmd.OutOrStdout(), f.verbose)
	}
	return errors.Join(err, exportTo(f.junit, report.WriteJUnit), exportTo(f.transcripts, report.WriteTranscripts), f.verdict(report))
}

// prepare checks the flags and loads the scenarios, before any time is spent on the model.
func (f *testFlags) prepare(paths []string) ([]*scenario.Scenario, error) {
	f.options.Deliveries = map[string][]scenario.Delivery{
		"sharded": {scenario.Sharded}, "whole": {scenario.Whole}, "both": {scenario.Sharded, scenario.Whole},
	}[f.delivery]
	only, err := regexp.Compile(f.only)
	switch {
	case err != nil:
		return nil, usageError("--run: %v", err)
	case f.options.Deliveries == nil:
		return nil, usageError("--delivery %q is not sharded, whole or both", f.delivery)
	case f.options.Trials < 1 || f.options.Trials > maxTrials:
		return nil, usageError("--trials must be from 1 to %d", maxTrials)
	case !(f.minPass >= 0 && f.minPass <= 1):
		return nil, usageError("--min-pass must be from 0 to 1")
	}
	scenarios, err := scenario.Load(paths...)
	if err != nil {
		return nil, err
	}
	for _, path := range []string{f.junit, f.transcripts} {
		if path == "" {
			continue
		}
		if err := checkOutputPath(path); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(scenarios, func(s *scenario.Scenario) bool { return isSameFile(s.File, path) }) {
			return nil, usageError("%s is a scenario file, and would be overwritten", path)
		}
	}
	scenarios = slices.DeleteFunc(scenarios, func(s *scenario.Scenario) bool {
		return !only.MatchString(s.Name) && !slices.ContainsFunc(s.Tags, only.MatchString)
	})
	if len(scenarios) == 0 {
		return nil, fmt.Errorf("no scenario's name or tag matches %q", f.only)
	}
	return scenarios, nil
}

func (f *testFlags) verdict(report *scenario.Report) error {
	var errs []error
	if trials, failed := report.Tally(scenario.Scripted); failed > 0 {
		errs = append(errs, fmt.Errorf("%d of %d scripted scenarios failed", failed, trials))
	}
	for _, delivery := range append(f.options.Deliveries, scenario.Messages) {
		if trials, failed := report.Tally(delivery); failed > 0 && float64(trials-failed)/float64(trials) < f.minPass {
			errs = append(errs, fmt.Errorf("%d of %d %s trials failed", failed, trials, delivery))
		}
	}
	return errors.Join(errs...)
}

func isSameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// exportTo writes a file, unless path is empty.
func exportTo(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var b bytes.Buffer
	if err := write(&b); err != nil {
		return err
	}
	return os.WriteFile(path, b.Bytes(), 0o644)
}
