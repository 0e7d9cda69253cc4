package main

import (
	"strings"
	"time"
	_ "time/tzdata" // --time-zone works on machines without a zone database

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// modelFlags are the flags of every command that runs the model.
type modelFlags struct {
	dir     string
	threads int
	runtime string
	base    []tracker.Option // given by the caller of run
}

func (f *modelFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.dir, "model", "", "load the model from `DIR` in place of the built-in one")
	cmd.Flags().IntVar(&f.threads, "threads", 0, "use at most `N` CPU threads (default all)")
	cmd.Flags().StringVar(&f.runtime, "runtime", "", "the ONNX Runtime library at `PATH` (default: find or fetch it)")
}

func (f *modelFlags) model() (*models.Model, error) {
	if f.dir == "" {
		return models.Default(), nil
	}
	return models.Load(f.dir)
}

// encoderOptions finds the runtime, fetching it with a progress bar if need be.
func (f *modelFlags) encoderOptions(cmd *cobra.Command) (encoder.Options, error) {
	if f.threads < 0 {
		return encoder.Options{}, usageError("--threads must not be negative")
	}
	runtime, err := resolveRuntime(cmd, f.runtime)
	return encoder.Options{Threads: f.threads, Runtime: runtime}, err
}

// open returns a tracker, which the caller must close.
func (f *modelFlags) open(cmd *cobra.Command, services []schemas.Service, options ...tracker.Option) (*tracker.Tracker, error) {
	if f.base != nil { // it stands in for the model
		return tracker.Open(cmd.Context(), nil, services, append(options, f.base...)...)
	}
	o, err := f.encoderOptions(cmd)
	if err != nil {
		return nil, err
	}
	model, err := f.model()
	if err != nil {
		return nil, err
	}
	base := []tracker.Option{tracker.WithThreads(f.threads), tracker.WithRuntime(o.Runtime)}
	return tracker.Open(cmd.Context(), model, services, append(base, options...)...)
}

// trackerFlags are the flags of the commands that hold conversations about the user's schemas.
type trackerFlags struct {
	modelFlags
	schemas       []string
	now           string
	zone          string
	dateOrder     string
	noRepair      bool
	fewQuestions  bool
	confirmWithin time.Duration
}

func (f *trackerFlags) register(cmd *cobra.Command) {
	f.modelFlags.register(cmd)
	cmd.Flags().StringArrayVar(&f.schemas, "schema", nil, "schema `FILE`; repeat the flag for more")
	cmd.Flags().StringVar(&f.now, "now", "", "`TIME` of inputs that have none, in RFC 3339 form (default: the clock)")
	cmd.Flags().StringVar(&f.zone, "time-zone", "", "the user's time `ZONE`, such as Europe/London (default: that of each input's time)")
	cmd.Flags().StringVar(&f.dateOrder, "date-order", "", "`ORDER` in which to read 03/04: day-first or month-first (default: ask)")
	cmd.Flags().DurationVar(&f.confirmWithin, "confirm-within", 30*time.Minute, "ask again if a yes comes later than this after its confirmation")
	cmd.Flags().BoolVar(&f.noRepair, "no-repair", false, "only fill slots: no clarifying questions, stale values or rollback")
	cmd.Flags().BoolVar(&f.fewQuestions, "few-questions", false, "ask for several values at once, and leave more to the confirmation")
}

// open loads the schemas and returns a tracker, which the caller must close.
func (f *trackerFlags) open(cmd *cobra.Command, more ...tracker.Option) (*tracker.Tracker, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	services, err := schemas.Load(f.schemas...)
	if err != nil {
		return nil, err
	}
	return f.modelFlags.open(cmd, services, append(more, options...)...)
}

// options checks the flags, and returns those that are not about the model.
func (f *trackerFlags) options() (options []tracker.Option, err error) {
	if len(f.schemas) == 0 {
		return nil, usageError("--schema FILE is needed")
	}
	return f.behaviour()
}

// behaviour is options for a command that can do without schemas.
func (f *trackerFlags) behaviour() (options []tracker.Option, err error) {
	if f.now != "" {
		now, err := tracker.ParseTime(f.now)
		if err != nil {
			return nil, usageError("--now %q is not in RFC 3339 form, such as 2027-01-04T09:30:00Z", f.now)
		}
		options = append(options, tracker.WithClock(func() time.Time { return now }))
	}
	if f.zone != "" {
		zone, err := time.LoadLocation(f.zone)
		if err != nil {
			return nil, usageError("--time-zone %q is not a zone name such as Europe/London", f.zone)
		}
		options = append(options, tracker.WithTimeZone(zone))
	}
	switch order := tracker.DateOrder(strings.ReplaceAll(f.dateOrder, "-", "_")); order {
	case "":
	case tracker.DayFirst, tracker.MonthFirst:
		options = append(options, tracker.WithDateOrder(order))
	default:
		return nil, usageError("--date-order %q is neither day-first nor month-first", f.dateOrder)
	}
	if f.confirmWithin <= 0 {
		return nil, usageError("--confirm-within must be above 0")
	}
	options = append(options, tracker.WithConfirmWithin(f.confirmWithin))
	if f.noRepair {
		options = append(options, tracker.WithoutRepair())
	}
	if f.fewQuestions {
		options = append(options, tracker.WithFewQuestions())
	}
	return options, nil
}
