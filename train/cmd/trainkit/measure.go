package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/train/internal/measure"
)

func newMeasureCommand() *cobra.Command {
	var dir string
	var every int
	var mistakes bool
	cmd := &cobra.Command{
		Use:     "measure TALK",
		Short:   "Measure a model on the human dev set and on the held-out tools",
		Example: "  trainkit measure --model build/model --mistakes talk",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			model, err := models.Load(dir)
			if err != nil {
				return err
			}
			t, err := tracker.Open(cmd.Context(), model, nil, tracker.WithRuntimeFetch())
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, t.Close()) }()
			people, err := measure.HumanDev(cmd.Context(), t, args[0], max(every, 1))
			if err != nil {
				return err
			}
			tools, err := measure.HeldOutTools(cmd.Context(), t, args[0])
			if err != nil {
				return err
			}
			var out strings.Builder
			for _, o := range append(people, tools...) {
				if mistakes && !o.WholeCall {
					out.WriteString(strings.Join(o.Talk, "\n  ") + "\n  ✗ " + strings.Join(o.Mistakes, "; ") + "\n")
				}
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%shuman dev set, %v\nheld-out tools, %v\n", &out, people, tools)
			return err
		},
	}
	cmd.Flags().StringVar(&dir, "model", "models/default", "model folder")
	cmd.Flags().IntVar(&every, "every", 1, "take only every nth dialogue of the human dev set")
	cmd.Flags().BoolVar(&mistakes, "mistakes", false, "show each case whose call was wrong")
	return cmd
}
