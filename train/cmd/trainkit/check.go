package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/train/internal/generate"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

func newCheckCommand() *cobra.Command {
	var samples int
	var seed uint64
	cmd := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Check the training corpus, and print sample dialogues",
		Long:  "Check reads the corpus or the transcripts in DIR (default: train/corpus) and lists every problem. It fails if there is one.",
		Example: `  trainkit check
  trainkit check train/corpus --samples 5 --seed 2`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := "train/corpus"
			if len(args) == 1 {
				dir = args[0]
			}
			if len(transcript.Files(dir)) > 0 {
				return checkTranscripts(cmd.OutOrStdout(), dir)
			}
			corpus, problems := generate.LoadLenient(dir)
			if corpus == nil {
				return errors.Join(problems...)
			}
			var out strings.Builder
			rng := rand.New(rand.NewPCG(seed, 0))
			for range samples {
				out.WriteString(labelledTranscript(corpus.Dialogue(rng)) + "\n")
			}
			businesses := map[string]bool{}
			for _, s := range corpus.Services() {
				businesses[corpus.Business(s.Name)] = true
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s%d businesses, %d services, %d links, %d exchanges, %d problems\n",
				&out, len(businesses), len(corpus.Services()), len(corpus.Links()), corpus.Exchanges(), len(problems))
			return errors.Join(append(problems, err)...)
		},
	}
	cmd.Flags().IntVar(&samples, "samples", 0, "number of dialogues to print")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "seed of the sample dialogues")
	return cmd
}

func checkTranscripts(out io.Writer, path string) error {
	businesses, problems := transcript.Load(path)
	var services, links, dialogues, turns int
	for _, b := range businesses {
		services, links, dialogues = services+len(b.Services), links+len(b.Links), dialogues+len(b.Dialogues)
		for _, d := range b.Dialogues {
			turns += (len(d.Turns) + 1) / 2
		}
	}
	_, err := fmt.Fprintf(out, "%d businesses, %d services, %d links, %d dialogues, %d user turns\n", len(businesses), services, links, dialogues, turns)
	return errors.Join(problems, err)
}

// labelledTranscript shows each turn on a line, followed by its actions.
func labelledTranscript(d data.Dialogue) string {
	lines := []string{"# " + strings.Join(d.Services, ", ")}
	for _, turn := range d.Turns {
		var labels []string
		for _, frame := range turn.Frames {
			if len(d.Services) > 1 && turn.Speaker == data.User {
				labels = append(labels, frame.Service+":")
			}
			for _, a := range frame.Actions {
				label := a.Act
				if len(a.Values) > 0 {
					label += "(" + strings.TrimPrefix(a.Slot+"=", "=") + strings.Join(a.Values, " | ") + ")"
				} else if a.Slot != "" {
					label += "(" + a.Slot + ")"
				}
				labels = append(labels, label)
			}
		}
		lines = append(lines, fmt.Sprintf("%.1s: %q  %s", turn.Speaker, turn.Utterance, strings.Join(labels, " ")))
	}
	return strings.Join(lines, "\n") + "\n"
}
