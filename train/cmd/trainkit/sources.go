package main

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/examples"
	"github.com/turnstate/turnstate/train/internal/extra"
	"github.com/turnstate/turnstate/train/internal/generate"
	"github.com/turnstate/turnstate/train/internal/transcript"
)

// pool gathers the labelled frames of one source.
type pool struct {
	rng      *rand.Rand
	services []schemas.Service
	byName   map[string]*schemas.Service
	frames   []examples.Labelled
	lexicon  examples.Lexicon
	// rivals, if set, names the services most easily mistaken for one.
	rivals func(service string) []string
}

func newPool(rng *rand.Rand, services []schemas.Service) *pool {
	return &pool{rng: rng, services: services, byName: byName(services)}
}

func byName(services []schemas.Service) map[string]*schemas.Service {
	named := map[string]*schemas.Service{}
	for i := range services {
		named[services[i].Name] = &services[i]
	}
	return named
}

func (p *pool) add(d data.Dialogue, coverage examples.Coverage) {
	if coverage == examples.Derived {
		d = examples.DeriveActs(d, p.byName, p.lexicon)
	}
	stranger := func() *schemas.Service {
		if coverage == examples.SlotsOnly {
			if len(d.Services) < 2 {
				return nil
			}
			return p.byName[d.Services[1+p.rng.IntN(len(d.Services)-1)]]
		}
		if p.rivals != nil && p.rng.IntN(4) > 0 {
			if names := p.rivals(d.Services[0]); len(names) > 0 {
				return p.byName[names[p.rng.IntN(len(names))]]
			}
		}
		return &p.services[p.rng.IntN(len(p.services))]
	}
	p.frames = append(p.frames, examples.Frames(d, p.byName, coverage, stranger)...)
}

// readSet labels one split of a data set in an official layout. For SGD it also
// records the SGD-X wordings of that split's schemas, if the set has them.
func readSet(rng *rand.Rand, dir, split string, paraphrases map[*schemas.Service][]*schemas.Service) (*pool, error) {
	set, err := data.Open(dir)
	if err != nil {
		return nil, err
	}
	services, err := set.Services(split)
	if err != nil {
		return nil, err
	}
	p, coverage := newPool(rng, services), examples.Derived
	if set.Kind() == data.SGD {
		coverage = examples.SGDActs
	} else if p.lexicon, err = examples.NewLexicon(set.Dialogues(split)); err != nil {
		return nil, err
	}
	for d, err := range set.Dialogues(split) {
		if err != nil {
			return nil, err
		}
		p.add(d, coverage)
	}
	for _, reworded := range rewordings(set, split) {
		for i := range reworded {
			paraphrases[&services[i]] = append(paraphrases[&services[i]], &reworded[i])
		}
	}
	return p, nil
}

// rewordings returns the SGD-X variants of a split's schemas, if the set has them.
func rewordings(set *data.Set, split string) (all [][]schemas.Service) {
	for n := 1; n <= 5; n++ {
		if variant, err := set.Variant(n); err == nil {
			if services, err := variant.Services(split); err == nil {
				all = append(all, services)
			}
		}
	}
	return all
}

// read returns the frames of one source, of which n are wanted.
func (o *examplesOptions) read(rng *rand.Rand, dir string, n int, paraphrases map[*schemas.Service][]*schemas.Service) ([]examples.Labelled, error) {
	if files, _ := filepath.Glob(filepath.Join(dir, "*.yaml")); len(files) > 0 {
		return readCorpus(rng, dir, n, paraphrases)
	}
	if isTranscripts(dir) {
		return readTranscripts(rng, dir)
	}
	if _, err := os.Stat(filepath.Join(dir, "snips")); err == nil {
		return readExtra(rng, extra.Load, dir, n)
	}
	if _, err := os.Stat(filepath.Join(dir, "star")); err == nil {
		return readExtra(rng, extra.LoadTalk, dir, n)
	}
	p, err := readSet(rng, dir, o.split, paraphrases)
	if err != nil {
		return nil, err
	}
	if o.unseen {
		return withoutSeen(dir, p.frames)
	}
	return p.frames, nil
}

func withoutSeen(dir string, frames []examples.Labelled) ([]examples.Labelled, error) {
	set, err := data.Open(dir)
	if err != nil {
		return nil, err
	}
	services, err := set.Services("train")
	if err != nil {
		return nil, err
	}
	seen := byName(services)
	return slices.DeleteFunc(frames, func(l examples.Labelled) bool { return seen[l.Frame.Service.Name] != nil }), nil
}

// readCorpus generates several times the frames wanted, to choose from.
func readCorpus(rng *rand.Rand, dir string, n int, paraphrases map[*schemas.Service][]*schemas.Service) ([]examples.Labelled, error) {
	corpus, err := generate.Load(dir)
	if err != nil {
		return nil, err
	}
	p := newPool(rng, corpus.Services())
	p.rivals = corpus.Siblings
	for i, s := range p.services {
		paraphrases[&p.services[i]] = []*schemas.Service{corpus.Reword(rng, s.Name), corpus.Reword(rng, s.Name)}
	}
	for len(p.frames) < 6*n {
		p.add(corpus.Dialogue(rng), examples.Full)
	}
	return p.frames, nil
}

// isTranscripts tells a folder of transcripts from MultiWOZ 2.1, whose id lists are text files too.
func isTranscripts(dir string) bool {
	_, err := data.Open(dir)
	return err != nil && len(transcript.Files(dir)) > 0
}

// readTranscripts reads each turn against the other services of its business, and now and then a stranger's.
func readTranscripts(rng *rand.Rand, dir string) ([]examples.Labelled, error) {
	businesses, err := transcript.Load(dir)
	if err != nil {
		return nil, err
	}
	var frames []examples.Labelled
	for _, b := range businesses {
		stranger := func() *schemas.Service {
			from := b
			if rng.IntN(8) == 0 {
				from = businesses[rng.IntN(len(businesses))]
			}
			if len(from.Services) == 0 {
				return nil
			}
			return &from.Services[rng.IntN(len(from.Services))]
		}
		for _, d := range b.Dialogues {
			frames = append(frames, examples.Frames(d, byName(b.Services), examples.Full, stranger)...)
		}
	}
	return frames, nil
}

// readExtra takes no more dialogues of each set than a quarter of the frames wanted, so that none swamps the rest.
func readExtra(rng *rand.Rand, load func(string) ([]schemas.Service, []data.Dialogue, error), dir string, n int) ([]examples.Labelled, error) {
	services, dialogues, err := load(dir)
	if err != nil {
		return nil, err
	}
	rng.Shuffle(len(dialogues), func(i, j int) { dialogues[i], dialogues[j] = dialogues[j], dialogues[i] })
	p, taken, last := newPool(rng, services), map[string]int{}, map[string]data.Dialogue{}
	for _, d := range dialogues {
		source, _, _ := strings.Cut(d.ID, "/")
		if taken[source]++; taken[source] <= n/4 {
			p.add(extra.Compose(rng, d, last[source], p.byName), examples.SlotsOnly)
			last[source] = d
		}
	}
	return p.frames, nil
}
