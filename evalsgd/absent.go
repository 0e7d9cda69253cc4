package evalsgd

import (
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/tracker"
)

// A part is something that a tracker may leave unpredicted, with the metrics that rest on it.
type part struct {
	name    string
	metrics []int
	// look reports whether a frame has the field, and whether there is anything in it.
	look func(state *data.State, spans []data.Span) (present, filled bool)
}

const (
	partValues  = "slot values"
	partIntents = "intents"
)

var parts = []part{
	{partValues, []int{jointGoal, jointCat, jointNoncat, averageGoal, averageCat, averageNoncat},
		// An empty state is a prediction: that the user has given no value.
		func(s *data.State, _ []data.Span) (bool, bool) { return s.Values != nil, s.Values != nil }},
	{partIntents, []int{activeIntent},
		func(s *data.State, _ []data.Span) (bool, bool) {
			return s.Intent != "", s.Intent != "" && s.Intent != tracker.NoIntent
		}},
	{"requested slots", []int{requestedF1, requestedPrecision, requestedRecall},
		func(s *data.State, _ []data.Span) (bool, bool) { return s.Requested != nil, len(s.Requested) > 0 }},
	{"spans", []int{taggingF1, taggingPrecision, taggingRecall},
		func(_ *data.State, spans []data.Span) (bool, bool) { return spans != nil, len(spans) > 0 }},
}

// absentParts names what an SGD file does not predict. The official format
// makes such trackers write NONE or [] in every frame, so that counts as absent
// too, unless it is what gold says.
func (c *comparison) absentParts(p *Predictions) (absent []string) {
	if c.run != nil || c.gold.multiwoz() {
		return nil
	}
	for _, part := range parts {
		present, filled := p.holds(part)
		needed := false
		c.eachFrame(func(_ *dialoguePair, _ *turnPair, f *framePair) {
			_, inGold := part.look(f.gold.State, f.gold.Spans)
			needed = needed || inGold
		})
		if !present || !filled && needed {
			absent = append(absent, part.name)
		}
	}
	return absent
}

func (p *Predictions) holds(part part) (present, filled bool) {
	for _, d := range p.dialogues {
		if d.statesOnly && part.name == partValues {
			return true, true
		}
		for _, turn := range d.Turns {
			for _, f := range turn.Frames {
				if f.State == nil {
					continue
				}
				has, filled := part.look(f.State, f.Spans)
				if present = present || has; filled {
					return true, true
				}
			}
		}
	}
	return present, false
}

func (c *comparison) lacks(part string) bool { return slices.Contains(c.absent, part) }

func (c *comparison) lacksMetric(metric int) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return c.lacks(p.name) && slices.Contains(p.metrics, metric) })
}
