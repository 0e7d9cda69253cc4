package evalsgd

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/turnstate/turnstate/data"
)

// slotFigures covers the frames in which either side fills the slot.
type slotFigures struct {
	Service string `json:"service"`
	Slot    string `json:"slot"`
	share
	Missed   int `json:"missed"`
	Spurious int `json:"spurious"`
	Wrong    int `json:"wrong"`
	// Raw is the accuracy without any normalisation, for MultiWOZ.
	Raw *share `json:"raw,omitempty"`
}

func (c *comparison) bySlot() []*slotFigures {
	rows := map[[2]string]*slotFigures{}
	c.eachFrame(func(_ *dialoguePair, _ *turnPair, f *framePair) {
		for _, s := range f.slots {
			key := [2]string{f.service.Name, s.slot.Name}
			row := rows[key]
			if row == nil {
				row = &slotFigures{Service: key[0], Slot: key[1]}
				if c.gold.multiwoz() {
					row.Raw = &share{}
				}
				rows[key] = row
			}
			row.add(s.right)
			if row.Raw != nil {
				row.Raw.add(s.has && slices.Contains(s.gold, s.pred))
			}
			switch {
			case s.right:
			case !s.has:
				row.Missed++
			case s.gold == nil:
				row.Spurious++
			default:
				row.Wrong++
			}
		}
	})
	return slices.SortedFunc(maps.Values(rows), func(a, b *slotFigures) int {
		return cmp.Or(cmp.Compare(a.Service, b.Service), cmp.Compare(a.Slot, b.Slot))
	})
}

func (c *comparison) eachFrame(visit func(*dialoguePair, *turnPair, *framePair)) {
	for i := range c.dialogues {
		d := &c.dialogues[i]
		for j := range d.turns {
			for k := range d.turns[j].frames {
				visit(d, &d.turns[j], &d.turns[j].frames[k])
			}
		}
	}
}

// units groups a turn's frames as joint goal accuracy does: one by one in SGD,
// and otherwise all together.
func (c *comparison) units(t *turnPair) [][]framePair {
	if c.gold.kind != data.SGD {
		return [][]framePair{t.frames}
	}
	return slices.Collect(slices.Chunk(t.frames, 1))
}

// byTurn gives exact joint goal accuracy at the first user turn, the second, and so on.
func (c *comparison) byTurn() []share {
	var rows []share
	for _, d := range c.dialogues {
		for n := range d.turns {
			if n == len(rows) {
				rows = append(rows, share{})
			}
			for _, unit := range c.units(&d.turns[n]) {
				rows[n].add(!slices.ContainsFunc(unit, func(f framePair) bool { return !f.right() }))
			}
		}
	}
	return rows
}

const calibrationBins = 10

type calibration struct {
	// Error is the expected calibration error: the mean, over values, of the
	// distance between their bin's accuracy and its mean confidence.
	Error  float64                         `json:"expected_calibration_error"`
	Values int                             `json:"values"`
	Bins   [calibrationBins]calibrationBin `json:"bins"`
}

type calibrationBin struct {
	share
	Confidence float64 `json:"confidence"`
}

// calibrate counts a value once, when it is committed, and again only if its
// confidence changes. Counting every frame would weigh it by dialogue length.
func (c *comparison) calibrate() map[string]*calibration {
	type key struct {
		dialogue *dialoguePair
		service  string
	}
	groups, last := map[string]*calibration{}, map[key]*framePair{}
	c.eachFrame(func(d *dialoguePair, _ *turnPair, f *framePair) {
		k := key{d, f.service.Name}
		for _, s := range f.slots {
			before := last[k].slot(s.slot.Name)
			if s.note == nil || before != nil && before.note != nil && before.pred == s.pred && before.note.Confidence == s.note.Confidence {
				continue
			}
			for _, name := range []string{groupAll, c.gold.seenGroup(f.service.Name)} {
				if name == "" {
					continue
				}
				if groups[name] == nil {
					groups[name] = &calibration{}
				}
				groups[name].add(s.note.Confidence, s.right)
			}
		}
		last[k] = f
	})
	for _, g := range groups {
		for _, bin := range g.Bins {
			g.Error += math.Abs(bin.Accuracy-bin.Confidence) * float64(bin.Of) / float64(g.Values)
		}
	}
	return groups
}

func (c *calibration) add(confidence float64, right bool) {
	bin := &c.Bins[min(max(int(confidence*calibrationBins), 0), calibrationBins-1)]
	bin.add(right)
	bin.Confidence += (confidence - bin.Confidence) / float64(bin.Of)
	c.Values++
}
