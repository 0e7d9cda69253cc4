package evalsgd

import (
	"fmt"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

var dataSetNames = map[data.Kind]string{data.SGD: "SGD", data.MultiWOZ21: "MultiWOZ 2.1", data.MultiWOZ22: "MultiWOZ 2.2"}

// Selection picks dialogues from a data set.
type Selection struct {
	Split string
	// Limit, if positive, takes that many dialogues, evenly spaced over the
	// split because its files are sorted by service.
	Limit int
	// IDs, if not empty, takes only these dialogues, before Limit is applied.
	IDs []string
	// Variant is an SGD-X variant, or 0 for the original schemas.
	Variant int
}

// Gold holds selected dialogues with their labels and schemas. Nothing changes
// it once it is loaded.
type Gold struct {
	kind      data.Kind // empty for the user's own examples
	split     string
	variant   int
	services  []schemas.Service
	byName    map[string]*schemas.Service
	seen      map[string]bool // nil without a training schema
	ids       map[string]bool // keys of the whole split
	subset    string          // how dialogues were chosen, unless evenly
	dialogues []data.Dialogue
	gaps      []string
}

// Load reads a selection into memory. The labels may be empty, which is enough
// for Predict.
func Load(set *data.Set, sel Selection) (*Gold, error) {
	if sel.Limit < 0 {
		return nil, fmt.Errorf("the limit is %d; it cannot be negative", sel.Limit)
	}
	set, err := set.Variant(sel.Variant)
	if err != nil {
		return nil, err
	}
	g := &Gold{kind: set.Kind(), split: sel.Split, variant: sel.Variant, byName: map[string]*schemas.Service{}, ids: map[string]bool{}}
	if g.services, err = set.Services(sel.Split); err != nil {
		return nil, err
	}
	for i := range g.services {
		g.byName[g.services[i].Name] = &g.services[i]
	}
	for d, err := range set.Dialogues(sel.Split) {
		if err != nil {
			return nil, err
		}
		for _, turn := range d.Turns {
			for i := range turn.Frames {
				turn.Frames[i].Results = nil // half of SGD's bulk, and never scored
			}
		}
		g.ids[g.key(d.ID)] = true
		g.dialogues = append(g.dialogues, d)
	}
	if len(sel.IDs) > 0 {
		if err := g.keepListed(sel.IDs); err != nil {
			return nil, err
		}
	}
	if sel.Limit > 0 {
		g.dialogues = spread(g.dialogues, sel.Limit)
	}
	g.gaps = set.Gaps(sel.Split)
	if g.multiwoz() {
		return g, nil
	}
	train, err := set.Services("train")
	if err != nil {
		g.gaps = append(g.gaps, fmt.Sprintf("seen and unseen services cannot be told apart: %v", err))
		return g, nil
	}
	g.seen = map[string]bool{}
	for _, s := range train {
		g.seen[s.Name] = true
	}
	return g, nil
}

// Len returns the number of dialogues selected.
func (g *Gold) Len() int { return len(g.dialogues) }

func (g *Gold) multiwoz() bool { return g.kind == data.MultiWOZ21 || g.kind == data.MultiWOZ22 }

func (g *Gold) own() bool { return g.kind == "" }

// CheckLabels returns the error that Score would give for missing labels, so
// that a caller can learn of it before predicting.
func (g *Gold) CheckLabels() error {
	labelled := false
	for _, d := range g.dialogues {
		for i, turn := range d.Turns {
			for _, f := range turn.Frames {
				if turn.Speaker != data.User {
					continue
				}
				if f.State == nil {
					return fmt.Errorf("%s split: dialogue %s: turn %d: service %s has no gold state to compare with", g.split, d.ID, i, f.Service)
				}
				labelled = labelled || len(f.State.Values) > 0 || f.State.Intent != "" && f.State.Intent != tracker.NoIntent
			}
		}
	}
	if !labelled {
		return fmt.Errorf("the %s split has no labels to compare with: every gold state is empty", g.split)
	}
	return nil
}
