package evalsgd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/textfile"
)

const maxIDBytes = 16 << 20

// ReadIDs reads dialogue ids for [Selection]: one on each line, or a JSON array.
func ReadIDs(path string) ([]string, error) {
	text, err := textfile.ReadFile(path, maxIDBytes)
	if err != nil {
		return nil, err
	}
	ids := strings.FieldsFunc(string(text), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`[]",`, r) })
	if len(ids) == 0 {
		return nil, fmt.Errorf("%s lists no dialogue ids", path)
	}
	return ids, nil
}

// key makes the spellings of an id equal. MultiWOZ's differ in case and in the ".json".
func (g *Gold) key(id string) string {
	if g.multiwoz() {
		return strings.TrimSuffix(strings.ToUpper(id), ".JSON")
	}
	return id
}

func (g *Gold) keepListed(ids []string) error {
	listed, unknown := map[string]bool{}, []string(nil)
	for _, id := range ids {
		if listed[g.key(id)] = true; !g.ids[g.key(id)] {
			unknown = append(unknown, id)
		}
	}
	if len(unknown) > 0 {
		return fmt.Errorf("%d of the listed dialogues are not in the %s split: %s", len(unknown), g.split, firstFew(unknown))
	}
	g.keep("listed", func(key string) bool { return listed[key] })
	return nil
}

// Covered returns those of g's dialogues that p has. Reports on it state the coverage.
func (g *Gold) Covered(p *Predictions) (*Gold, error) {
	byKey, err := g.index(p)
	if err != nil {
		return nil, err
	}
	covered := *g
	if covered.keep("predicted", func(key string) bool { return byKey[key] != nil }); covered.Len() == 0 {
		return nil, errors.New(orPredictions(p.origin) + ": no prediction for any of the selected dialogues")
	}
	return &covered, nil
}

// keep narrows g without changing the memory that it shares, and notes how the rest were chosen.
func (g *Gold) keep(how string, wanted func(key string) bool) {
	before := g.Len()
	g.dialogues = slices.DeleteFunc(slices.Clone(g.dialogues), func(d data.Dialogue) bool { return !wanted(g.key(d.ID)) })
	if g.Len() < before {
		g.subset = how
	}
}

// index finds p's dialogues by key, and refuses any that is not in the split.
func (g *Gold) index(p *Predictions) (map[string]*predictedDialogue, error) {
	byKey := make(map[string]*predictedDialogue, len(p.dialogues))
	for i := range p.dialogues {
		d := &p.dialogues[i]
		key := g.key(d.ID)
		if !g.ids[key] {
			return nil, fmt.Errorf("%s: dialogue %s is not in the %s split", orPredictions(d.file), d.ID, g.split)
		}
		if other := byKey[key]; other != nil {
			return nil, fmt.Errorf("%s: dialogue %s was already given as %s", orPredictions(d.file), d.ID, other.ID)
		}
		byKey[key] = d
	}
	return byKey, nil
}

func coverage(dialogues, inSplit int, subset string) string {
	switch {
	case subset != "":
		return fmt.Sprintf("A SUBSET of %d of the %d dialogues (%s%%, those %s)", dialogues, inSplit, percent(float64(dialogues)/float64(inSplit)), subset)
	case dialogues < inSplit:
		return fmt.Sprintf("A SAMPLE of %d of the %d dialogues", dialogues, inSplit)
	}
	return fmt.Sprintf("all %d dialogues", dialogues)
}

// sameDialogues reports whether two reports can be laid side by side, turn for turn.
func sameDialogues(a, b *Report) bool {
	return a.extra.DataSet == b.extra.DataSet && a.extra.Split == b.extra.Split &&
		slices.EqualFunc(a.comparison.dialogues, b.comparison.dialogues, func(x, y dialoguePair) bool {
			return x.gold.ID == y.gold.ID && len(x.turns) == len(y.turns)
		})
}
