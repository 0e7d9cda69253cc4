package evalsgd

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// A comparison lays predictions beside gold, slot by slot. Every metric and
// report is computed from one, so none of them meets a missing turn or frame.
type comparison struct {
	gold      *Gold
	run       *Run
	origin    string   // the predictions' path
	absent    []string // the parts that are not scored
	dialogues []dialoguePair
}

type dialoguePair struct {
	gold  *data.Dialogue
	turns []turnPair // user turns only
}

type turnPair struct {
	index  int // in gold.Turns
	pred   *predictedTurn
	frames []framePair
}

type framePair struct {
	service *schemas.Service
	gold    *data.Frame
	pred    *predictedFrame
	slots   []slotPair // those that either side fills, in schema order
	// wrongIntent is set by findMistakes, for the user's own examples.
	wrongIntent *mistake
}

type slotPair struct {
	slot *schemas.Slot
	gold []string // nil if gold leaves the slot empty
	pred string
	has  bool    // whether there is a prediction
	note *detail // nil if the file gives none
	// right is the data set's exact comparison, and score its lenient one.
	right bool
	score float64
	// mistake is set by findMistakes where right is false.
	mistake *mistake
}

func (f *framePair) right() bool {
	return !slices.ContainsFunc(f.slots, func(s slotPair) bool { return !s.right })
}

func (f *framePair) slot(name string) *slotPair {
	if f == nil {
		return nil
	}
	for i := range f.slots {
		if f.slots[i].slot.Name == name {
			return &f.slots[i]
		}
	}
	return nil
}

func compare(g *Gold, p *Predictions) (*comparison, error) {
	c := &comparison{gold: g, run: p.Run(), origin: p.origin}
	byKey, err := g.index(p)
	if err != nil {
		return nil, err
	}
	var missing []string
	for i := range g.dialogues {
		if byKey[g.key(g.dialogues[i].ID)] == nil {
			missing = append(missing, g.dialogues[i].ID)
		}
	}
	if len(missing) > 0 {
		return nil, fmt.Errorf("%s: no prediction for %d of %d dialogues: %s%s",
			orPredictions(p.origin), len(missing), len(g.dialogues), firstFew(missing), remedy(p))
	}
	for i := range g.dialogues {
		gold := &g.dialogues[i]
		pred := byKey[g.key(gold.ID)]
		pair, err := c.pairDialogue(gold, pred)
		if err != nil {
			return nil, fmt.Errorf("%s: dialogue %s: %w", orPredictions(pred.file), gold.ID, err)
		}
		c.dialogues = append(c.dialogues, pair)
	}
	c.absent = c.absentParts(p)
	return c, nil
}

func orPredictions(path string) string {
	if path == "" {
		return "predictions"
	}
	return path
}

func firstFew(names []string) string {
	if len(names) > 5 {
		return strings.Join(names[:5], ", ") + ", ..."
	}
	return strings.Join(names, ", ")
}

// remedy says what to do about missing dialogues.
func remedy(p *Predictions) string {
	have, shards := map[int]bool{}, 0
	for _, d := range p.dialogues {
		if d.Run != nil {
			have[d.Run.Shard], shards = true, max(shards, d.Run.Shards)
		}
	}
	var missing []string
	for i := 1; i <= shards && len(missing) <= 5; i++ {
		if !have[i] {
			missing = append(missing, fmt.Sprintf("%d/%d", i, shards))
		}
	}
	if len(missing) == 0 {
		return " (to score only those that it has, use --partial)"
	}
	return " (missing shards: " + firstFew(missing) + "; give the folder that holds all the parts)"
}

func (c *comparison) pairDialogue(gold *data.Dialogue, pred *predictedDialogue) (dialoguePair, error) {
	d := dialoguePair{gold: gold}
	if pred.statesOnly {
		turns, err := c.gold.align(gold, pred.Turns)
		if err != nil {
			return d, err
		}
		pred = &predictedDialogue{Turns: turns}
	}
	// MultiWOZ 2.1 has no agreed last system turn, and copies differ in spacing.
	strict := !c.gold.multiwoz()
	for i := range gold.Turns {
		gt := &gold.Turns[i]
		if i >= len(pred.Turns) {
			if gt.Speaker != data.User {
				continue
			}
			return d, fmt.Errorf("turn %d is missing: the prediction has %d turns and gold has %d", i, len(pred.Turns), len(gold.Turns))
		}
		pt := &pred.Turns[i]
		if !strings.EqualFold(strings.TrimSpace(pt.Speaker), gt.Speaker) {
			return d, fmt.Errorf("turn %d: the speaker is %q, but %s in gold", i, pt.Speaker, gt.Speaker)
		}
		if gt.Speaker != data.User {
			continue
		}
		if strict && pt.Utterance != nil && *pt.Utterance != gt.Utterance {
			return d, fmt.Errorf("turn %d: the utterance is %.80q, but %.80q in gold", i, *pt.Utterance, gt.Utterance)
		}
		frames, err := c.pairFrames(gt, pt)
		if err != nil {
			return d, fmt.Errorf("turn %d: %w", i, err)
		}
		d.turns = append(d.turns, turnPair{index: i, pred: pt, frames: frames})
	}
	if strict && len(pred.Turns) > len(gold.Turns) {
		return d, fmt.Errorf("the prediction has %d turns and gold has %d", len(pred.Turns), len(gold.Turns))
	}
	return d, nil
}

func (c *comparison) pairFrames(gold *data.Turn, pred *predictedTurn) ([]framePair, error) {
	predicted := make(map[string]*predictedFrame, len(pred.Frames))
	for i := range pred.Frames {
		f := &pred.Frames[i]
		if predicted[f.Service] != nil {
			return nil, fmt.Errorf("two frames for service %q", f.Service)
		}
		if c.gold.multiwoz() && c.gold.byName[f.Service] == nil && !slices.Contains(unscoredDomains, f.Service) {
			return nil, fmt.Errorf("unknown service %q", f.Service)
		}
		predicted[f.Service] = f
	}
	var frames []framePair
	for i := range gold.Frames {
		gf := &gold.Frames[i]
		pf := predicted[gf.Service]
		switch {
		case pf == nil && c.gold.multiwoz():
			pf = &predictedFrame{Service: gf.Service, State: &data.State{}}
		case pf == nil:
			return nil, fmt.Errorf("no frame for service %s", gf.Service)
		case pf.State == nil:
			return nil, fmt.Errorf("service %s: the frame has no state", gf.Service)
		}
		f := framePair{service: c.gold.byName[gf.Service], gold: gf, pred: pf}
		if err := c.pairSlots(&f); err != nil {
			return nil, fmt.Errorf("service %s: %w", gf.Service, err)
		}
		frames = append(frames, f)
	}
	return frames, nil
}

func (c *comparison) pairSlots(f *framePair) error {
	known := 0
	for i := range f.service.Slots {
		s := slotPair{slot: &f.service.Slots[i]}
		name := s.slot.Name
		values, has := f.pred.State.Values[name]
		if has {
			known++
			if len(values) == 0 {
				return fmt.Errorf("slot %s: the list of values is empty", name)
			}
			s.pred, s.has = values[0], true
		}
		if gold := f.gold.State.Values[name]; len(gold) > 0 {
			s.gold = gold
		}
		if c.gold.multiwoz() {
			s.has = s.has && !meansEmpty(s.pred)
			if !slices.Contains(multiwozSlots, name) {
				continue
			}
		}
		if !s.has && s.gold == nil {
			continue
		}
		if note, ok := f.pred.Details[name]; ok && s.has {
			s.note = &note
		}
		if s.has && s.gold != nil {
			s.right, s.score = c.gold.match(s.slot, s.gold, s.pred)
		}
		f.slots = append(f.slots, s)
	}
	// The official SGD scorer passes over slots outside the schema. In MultiWOZ
	// they mean another naming scheme, which would be scored as all missed.
	if c.gold.multiwoz() && known < len(f.pred.State.Values) {
		for _, name := range slices.Sorted(maps.Keys(f.pred.State.Values)) {
			if f.service.Slot(name) == nil && !slices.Contains(unscoredSlots, strings.TrimPrefix(name, f.service.Name+"-")) {
				return fmt.Errorf("unknown slot %q: slots are named as in MultiWOZ 2.2, such as hotel-bookday", name)
			}
		}
	}
	return nil
}

// match compares a predicted value with gold's wordings under the data set's rules.
func (g *Gold) match(slot *schemas.Slot, gold []string, pred string) (right bool, score float64) {
	switch {
	case g.kind == data.MultiWOZ21:
		right = matchNormalised(slot.Name, gold, pred)
	case g.kind == data.MultiWOZ22:
		right = slices.ContainsFunc(gold, func(v string) bool { return strings.EqualFold(v, pred) })
	case slot.Categorical:
		right = gold[0] == pred
	case slices.Contains(gold, pred):
		right = true
	default:
		best := 0
		for _, v := range gold {
			best = max(best, similarity(v, pred))
		}
		return false, float64(best) / 100
	}
	return right, one(right)
}

func one(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
