package main

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/train/adapt"
)

func newAdaptCommand() *cobra.Command {
	var flags trackerFlags
	var examplesPath, out string
	var asJSON, movesSaid bool
	cmd := &cobra.Command{
		Use:   "adapt --schema FILE... --examples FILE --out DIR",
		Short: "Improve the model for your schemas from a few labelled turns",
		Long: `Adapt learns from 10 to 1,000 labelled turns, and writes a model folder to use with
--model. Services and intents without examples behave exactly as before.

Examples are the input lines of "turnstate track" with the expected state on user
turns, or dialogues in SGD's format. In "turnstate chat", /fix and /save write them.

  {"dialogue":"a","speaker":"system","text":"Which size?"}
  {"dialogue":"a","speaker":"user","text":"A whopper","state":{"Pizza":{"intent":"Order","slots":{"size":"large"}}}}

It reports accuracy before and after, on dialogues left out of the fit. If there
is no gain it writes nothing, and the exit status is 1.`,
		Example: `  turnstate adapt --schema pizza.yaml --examples examples.jsonl --out pizza-model
  turnstate chat --schema pizza.yaml --model pizza-model`,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			flags.schemas = append(flags.schemas, args...)
			if examplesPath == "" || out == "" {
				return usageError("--examples FILE and --out DIR are needed")
			}
			var options adapt.Options
			if options.Tracker, err = flags.options(); err != nil {
				return err
			}
			if options.Encoder, err = flags.encoderOptions(cmd); err != nil {
				return err
			}
			if movesSaid {
				options.Tracker = append(options.Tracker, tracker.WithMovesSaid())
			}
			services, err := schemas.Load(flags.schemas...)
			if err != nil {
				return err
			}
			examples, err := adapt.ReadExamples(examplesPath, services)
			if err != nil {
				return err
			}
			model, err := flags.model()
			if err != nil {
				return err
			}
			report, err := adapt.Run(cmd.Context(), model, examples, out, options)
			if errors.Is(err, adapt.ErrNoGain) {
				err = fmt.Errorf("%w. Nothing was written", err)
			} else if err != nil {
				return err
			}
			if asJSON {
				return errors.Join(err, writeSchemaJSON(cmd.OutOrStdout(), report))
			}
			for _, warning := range report.Warnings {
				cmd.PrintErrln("warning: " + warning)
			}
			text := describeAdaptation(report)
			if err == nil {
				text = fmt.Appendf(text, "\nWrote %s. Use it with --model %[1]s, or models.Load.\n", out)
			}
			_, writeErr := cmd.OutOrStdout().Write(text)
			return errors.Join(err, writeErr)
		},
	}
	flags.register(cmd)
	cmd.Flags().StringVar(&examplesPath, "examples", "", "read the labelled dialogues from `FILE`")
	cmd.Flags().StringVar(&out, "out", "", "write the adapted model to the folder `DIR`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the report as JSON")
	cmd.Flags().BoolVar(&movesSaid, "moves-said", false, "the user was shown every next move's text, unless a system turn follows it")
	return cmd
}

func describeAdaptation(r *adapt.Report) []byte {
	var b bytes.Buffer
	fmt.Fprintf(&b, "%d labelled turns in %d dialogues, cross-validated in %d folds. Services: %s.\n\n",
		r.Turns, r.Dialogues, r.Folds, strings.Join(r.Services, ", "))
	share := func(s adapt.Score) string { return fmt.Sprintf("%.1f%%", 100*float64(s.RightTurns)/float64(r.Turns)) }
	w := tabwriter.NewWriter(&b, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintf(w, "\tbefore\tafter\nturns with every slot right\t%s\t%s\nwrong or missing values\t%d\t%d\nwrong intents\t%d\t%d\n",
		share(r.Before), share(r.After), r.Before.WrongValues, r.After.WrongValues, r.Before.WrongIntents, r.After.WrongIntents)
	_ = w.Flush() // writes to memory
	if len(r.Kept) > 0 {
		fmt.Fprintf(&b, "\nNo example has %s. A turn that the model gives one of these is read as before, even if that is wrong.\n", strings.Join(r.Kept, ", "))
	}
	return b.Bytes()
}
