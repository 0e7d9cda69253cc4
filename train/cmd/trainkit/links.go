package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/examples"
	"github.com/turnstate/turnstate/train/internal/generate"
	"github.com/turnstate/turnstate/train/internal/linkfit"
)

func newLinksCommand() *cobra.Command {
	var dir, corpus, dev string
	cmd := &cobra.Command{
		Use:     "links DATASET...",
		Short:   "Fit a model folder's links.json on the corpus and on train splits",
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
			if err := fitLinks(m, corpus, sets); err != nil {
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
	cmd.Flags().StringVar(&dev, "dev", "", "data set on whose dev split to list the wrong decisions")
	return cmd
}

// linkData is what the link model learns from.
type linkData struct {
	services []schemas.Service
	slots    []linkfit.Kinded
	kinds    map[[2]string]string
	tally    linkfit.Tally
}

func newLinkData() *linkData { return &linkData{kinds: map[[2]string]string{}, tally: linkfit.Tally{}} }

func fitLinks(m *links.Model, corpus string, sets []string) error {
	d := newLinkData()
	if err := d.addCorpus(corpus); err != nil {
		return err
	}
	for _, dir := range sets {
		if err := d.addSet(dir, "train"); err != nil {
			return err
		}
	}
	if err := linkfit.FitKinds(m, d.slots); err != nil {
		return err
	}
	return linkfit.FitPairs(m, d.tally, d.profiles(m), d.kinds)
}

func (d *linkData) profiles(m *links.Model) map[string]*links.Profile {
	profiles := map[string]*links.Profile{}
	for i := range d.services {
		profiles[d.services[i].Name] = m.Profile(&d.services[i])
	}
	return profiles
}

// addCorpus counts every pair of slots within a business: as used if the corpus
// lists the link, and weakly as unused if not, since lists are seldom complete.
func (d *linkData) addCorpus(dir string) error {
	corpus, err := generate.Load(dir)
	if err != nil {
		return err
	}
	services, listed := corpus.Services(), corpus.Links()
	d.services = append(d.services, services...)
	for _, from := range services {
		for _, source := range from.Slots {
			kind := corpus.Kind(from.Name, source.Name)
			d.slots, d.kinds[[2]string{from.Name, source.Name}] = append(d.slots, linkfit.Kinded{Slot: source, Kind: kind}), kind
			for _, to := range services {
				if to.Name == from.Name || corpus.Business(to.Name) != corpus.Business(from.Name) {
					continue
				}
				for _, target := range to.Slots {
					link := generate.Link{FromService: from.Name, FromSlot: source.Name, ToService: to.Name, ToSlot: target.Name}
					reverse := generate.Link{FromService: to.Name, FromSlot: target.Name, ToService: from.Name, ToSlot: source.Name}
					used, weight := slices.Contains(listed, link), 1.0
					if used {
						weight = 4
					}
					for _, intent := range to.Intents {
						if intent.Takes(target.Name) && (used || !slices.Contains(listed, reverse)) {
							d.tally.Add(linkfit.Key{From: from.Name, Source: source.Name, To: to.Name, Intent: intent.Name, Target: target.Name}, used, weight)
						}
					}
				}
			}
		}
	}
	return nil
}

func (d *linkData) addSet(dir, split string) error {
	set, err := data.Open(dir)
	if err != nil {
		return err
	}
	services, err := set.Services(split)
	if err != nil {
		return err
	}
	d.services = append(d.services, services...)
	wordings := append(rewordings(set, split), services)
	for i, service := range services {
		for j, slot := range service.Slots {
			kind := linkfit.PublicKind(service.Name, slot)
			d.kinds[[2]string{service.Name, slot.Name}] = kind
			for _, wording := range wordings {
				d.slots = append(d.slots, linkfit.Kinded{Slot: wording[i].Slots[j], Kind: kind})
			}
		}
	}
	named := byName(services)
	for dialogue, err := range set.Dialogues(split) {
		if err != nil {
			return err
		}
		if set.Kind() != data.SGD {
			dialogue = examples.DeriveActs(dialogue, named, nil)
		}
		d.tally.Observe(dialogue, named)
	}
	return nil
}

func reportLinks(out io.Writer, m *links.Model, dir string) error {
	d := newLinkData()
	if err := d.addSet(dir, "dev"); err != nil {
		return err
	}
	var found, missed, spurious float64
	profiles := d.profiles(m)
	for _, k := range d.tally.Keys() {
		pair, ok := linkfit.Resolve(k, profiles)
		if !ok {
			continue
		}
		p, counts, wrong := m.Probability(pair), d.tally[k], 0.0
		if p >= 0.5 {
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
