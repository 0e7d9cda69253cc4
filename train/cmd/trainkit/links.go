package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/train/internal/linkfit"
)

func newLinksCommand() *cobra.Command {
	var dir, corpus, transcripts, dev string
	cmd := &cobra.Command{
		Use:     "links DATASET...",
		Short:   "Fit a model folder's links.json on the corpus, the transcripts and train splits",
		Example: "  trainkit links --model models/default --dev sgd sgd multiwoz21",
		RunE: func(cmd *cobra.Command, sets []string) error {
			b, err := bundle.Load(dir)
			if err != nil {
				return err
			}
			m := &links.Model{Version: links.Version}
			if m.Words, err = b.Words(); err != nil {
				return err
			}
			if err := fitLinks(m, corpus, transcripts, sets); err != nil {
				return err
			}
			if dev != "" {
				if err := reportLinks(cmd.OutOrStdout(), m, dev); err != nil {
					return err
				}
			}
			if b, err = b.With(bundle.LinksFile, m); err != nil {
				return err
			}
			return b.Save(dir)
		},
	}
	cmd.Flags().StringVar(&dir, "model", "models/default", "model folder to update")
	cmd.Flags().StringVar(&corpus, "corpus", "train/corpus", "corpus folder")
	cmd.Flags().StringVar(&transcripts, "transcripts", "train/transcripts", "folder of transcripts")
	cmd.Flags().StringVar(&dev, "dev", "", "data set on whose dev split to list the wrong decisions")
	return cmd
}

// folds is how many parts the businesses are split into, for fitting on some and judging on the others.
const folds = 3

func fitLinks(m *links.Model, corpus, transcripts string, sets []string) error {
	public := newLinkData()
	for _, dir := range sets {
		if err := public.addSet(dir, "train"); err != nil {
			return err
		}
	}
	parts, err := businessFolds(corpus, transcripts)
	if err != nil {
		return err
	}
	// The review learns how far kinds can be trusted on schemas that their model has not seen.
	var unseen []linkfit.Sample
	for i, part := range parts {
		if err := newLinkData(slices.Concat(parts[:i], parts[i+1:], []*linkData{public})...).fit(m); err != nil {
			return err
		}
		unseen = append(unseen, linkfit.Reviews(m, part.tally, part.profiles(m))...)
	}
	if err := newLinkData(append(parts, public)...).fit(m); err != nil {
		return err
	}
	m.ReviewWeights, err = linkfit.Fit(append(unseen, linkfit.Reviews(m, public.tally, public.profiles(m))...))
	return err
}

func reportLinks(out io.Writer, m *links.Model, dir string) error {
	d := newLinkData()
	if err := d.addSet(dir, "dev"); err != nil {
		return err
	}
	var found, missed, spurious float64
	profiles := d.profiles(m)
	inferred := map[linkfit.Key]float64{}
	for _, ends := range d.tally.Ends() {
		for _, l := range m.Infer(profiles[ends[0]], profiles[ends[1]]) {
			inferred[linkfit.KeyOf(ends, l)] = l.P
		}
	}
	for _, k := range d.tally.Keys() {
		p, counts, wrong := inferred[k], d.tally[k], 0.0
		if d.services[k.From].Slot(k.Source) == nil {
			continue // such as a count of results
		}
		if p >= reading.LikelyLink {
			found, spurious, wrong = found+counts[1], spurious+counts[0], counts[0]
		} else {
			missed, wrong = missed+counts[1], counts[1]
		}
		if wrong >= 8 {
			_, _ = fmt.Fprintf(out, "%s.%s -> %s.%s.%s: p %.2f, used %.0f of %.0f times\n",
				k.From, k.Source, k.To, k.Intent, k.Target, p, counts[1], counts[0]+counts[1])
		}
	}
	_, err := fmt.Fprintf(out, "carry-overs on dev: %.0f found, %.0f missed, %.0f spurious\n", found, missed, spurious)
	return err
}
