package main

import (
	"fmt"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/examples"
	"github.com/turnstate/turnstate/train/internal/generate"
	"github.com/turnstate/turnstate/train/internal/linkfit"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

// linkData is what the link model learns from.
type linkData struct {
	services map[string]*schemas.Service
	slots    []linkfit.Kinded
	kinds    map[[2]string]string
	tally    linkfit.Tally
}

func newLinkData(parts ...*linkData) *linkData {
	d := &linkData{services: map[string]*schemas.Service{}, kinds: map[[2]string]string{}, tally: linkfit.Tally{}}
	for _, part := range parts {
		d.slots = append(d.slots, part.slots...)
		maps.Copy(d.services, part.services)
		maps.Copy(d.kinds, part.kinds)
		maps.Copy(d.tally, part.tally)
	}
	return d
}

func (d *linkData) fit(m *links.Model) error {
	if err := linkfit.FitKinds(m, d.slots); err != nil {
		return err
	}
	return linkfit.FitPairs(m, d.tally, d.profiles(m), d.kinds)
}

func (d *linkData) profiles(m *links.Model) map[string]*links.Profile {
	profiles := map[string]*links.Profile{}
	for key, service := range d.services {
		profiles[key] = m.Profile(service)
	}
	return profiles
}

// businessFolds deals the corpus's and the transcripts' businesses into folds.
func businessFolds(corpusDir, transcriptsDir string) ([]*linkData, error) {
	corpus, err := generate.Load(corpusDir)
	if err != nil {
		return nil, err
	}
	written, err := transcript.Load(transcriptsDir)
	if err != nil {
		return nil, err
	}
	parts := make([]*linkData, folds)
	for i := range parts {
		parts[i] = newLinkData()
	}
	generated := map[string][]schemas.Service{}
	for _, s := range corpus.Services() {
		generated[corpus.Business(s.Name)] = append(generated[corpus.Business(s.Name)], s)
	}
	for i, name := range slices.Sorted(maps.Keys(generated)) {
		parts[i%folds].addBusiness(name+"/", generated[name], corpus.Kind, corpus.Links())
	}
	// A business of one service has no links, and thousands of them would slow the fit many times over.
	for i, b := range slices.DeleteFunc(written, func(b *transcript.Business) bool { return len(b.Services) < 2 }) {
		kindOf := func(service, slot string) string { return b.Kinds[[2]string{service, slot}] }
		parts[i%folds].addBusiness(fmt.Sprintf("%d/", i), b.Services, kindOf, b.Links)
	}
	return parts, nil
}

// addBusiness counts every pair of slots within a business: as used if the link
// is listed, and weakly as unused if not, since lists are seldom complete. The prefix
// keeps apart businesses that share a service's name.
func (d *linkData) addBusiness(prefix string, services []schemas.Service, kindOf func(service, slot string) string, listed []generate.Link) {
	for _, from := range services {
		d.services[prefix+from.Name] = &from
		for _, source := range from.Slots {
			kind := kindOf(from.Name, source.Name)
			d.slots, d.kinds[[2]string{prefix + from.Name, source.Name}] = append(d.slots, linkfit.Kinded{Slot: source, Kind: kind}), kind
			for _, to := range services {
				for _, target := range to.Slots {
					link := generate.Link{FromService: from.Name, FromSlot: source.Name, ToService: to.Name, ToSlot: target.Name}
					reverse := generate.Link{FromService: to.Name, FromSlot: target.Name, ToService: from.Name, ToSlot: source.Name}
					used, weight := slices.Contains(listed, link), 1.0
					if used {
						weight = 4
					}
					for _, intent := range to.Intents {
						if to.Name != from.Name && intent.Takes(target.Name) && (used || !slices.Contains(listed, reverse)) {
							key := linkfit.Key{From: prefix + from.Name, Source: source.Name, To: prefix + to.Name, Intent: intent.Name, Target: target.Name}
							d.tally.Add(key, used, weight)
						}
					}
				}
			}
		}
	}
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
	maps.Copy(d.services, byName(services))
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
