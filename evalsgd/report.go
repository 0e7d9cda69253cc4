package evalsgd

import (
	"encoding/json"
	"errors"
	"fmt"
)

// ScoreOptions holds the official SGD scorer's two switches, which do not apply
// to MultiWOZ, and how much detail to keep.
type ScoreOptions struct {
	// Exact turns off the fuzzy match in the official metrics.
	Exact bool
	// AcrossTurn multiplies the joint metrics over the frames of a turn.
	AcrossTurn bool
	// Examples is how many mistakes of each cause the text and JSON show.
	Examples int
}

// Report holds the scores of one set of predictions.
type Report struct {
	comparison *comparison
	options    ScoreOptions
	groups     map[string]map[string]float64
	extra      figures
	series     []series // of the summary groups, for Against
}

// figures is everything that the official scorer does not report.
type figures struct {
	DataSet        string   `json:"data_set"`
	Split          string   `json:"split"`
	Variant        int      `json:"variant,omitempty"`
	Dialogues      int      `json:"dialogues"`
	SplitDialogues int      `json:"dialogues_in_split"`
	Sample         bool     `json:"sample"`
	Subset         string   `json:"subset,omitempty"`
	Absent         []string `json:"not_predicted,omitempty"`
	Turns          int      `json:"user_turns"`
	Gaps           []string `json:"gaps,omitempty"`
	Given          string   `json:"given"`
	Run            *Run     `json:"run"`
	Exact          bool     `json:"exact"`
	AcrossTurn     bool     `json:"across_turn"`

	Groups      map[string]groupFigures  `json:"groups,omitempty"`
	Domains     map[string]domainFigures `json:"domains,omitempty"`
	Routing     *routingFigures          `json:"routing,omitempty"`
	Calls       *callFigures             `json:"call_accuracy,omitempty"`
	Moves       *moveFigures             `json:"next_move,omitempty"`
	Calibration map[string]*calibration  `json:"calibration,omitempty"`
	Mistakes    []*causeFigures          `json:"mistakes"`
	Slots       []*slotFigures           `json:"slots"`
	ByTurn      []share                  `json:"by_turn"`
}

// Score compares predictions with gold. It refuses predictions that lack one
// of gold's dialogues, user turns or frames, and names the place. To score the
// dialogues that they have, pass the result of [Gold.Covered].
func Score(gold *Gold, predictions *Predictions, opts ScoreOptions) (*Report, error) {
	if gold.multiwoz() && (opts.Exact || opts.AcrossTurn) {
		return nil, errors.New("the exact and across-turn options are for SGD: MultiWOZ is always scored on whole turns, with no fuzzy match")
	}
	c, err := compareChecked(gold, predictions)
	if err != nil {
		return nil, err
	}
	r := c.report(opts)
	if gold.multiwoz() {
		r.scoreMultiWOZ()
	} else {
		r.scoreSGD()
	}
	return r, nil
}

// report returns the figures that all kinds of gold share.
func (c *comparison) report(opts ScoreOptions) *Report {
	gold := c.gold
	f := figures{
		DataSet: dataSetNames[gold.kind], Gaps: gold.gaps, Split: gold.split, Variant: gold.variant,
		Dialogues: len(c.dialogues), SplitDialogues: len(gold.ids), Sample: gold.Len() < len(gold.ids), Subset: gold.subset,
		Given: c.run.given(), Run: c.run, Absent: c.absent, Exact: opts.Exact, AcrossTurn: opts.AcrossTurn,
		Routing: c.scoreRouting(), Calls: c.scoreCalls(), Moves: c.scoreMoves(), Calibration: c.calibrate(),
	}
	if !c.lacks(partValues) {
		f.Mistakes, f.Slots, f.ByTurn = c.findMistakes(max(opts.Examples, 0)), c.bySlot(), c.byTurn()
	}
	for _, d := range c.dialogues {
		f.Turns += len(d.turns)
	}
	return &Report{comparison: c, options: opts, groups: map[string]map[string]float64{}, extra: f}
}

func compareChecked(gold *Gold, predictions *Predictions) (*comparison, error) {
	if err := gold.CheckLabels(); err != nil {
		return nil, err
	}
	if run := predictions.Run(); run != nil && run.Variant != gold.variant {
		return nil, fmt.Errorf("%s: made for %s, but scored against %s",
			orPredictions(predictions.origin), variantName(run.Variant), variantName(gold.variant))
	}
	return compare(gold, predictions)
}

func variantName(variant int) string {
	if variant == 0 {
		return "the original schemas"
	}
	return fmt.Sprintf("SGD-X variant %d", variant)
}

// Metric returns a figure by the official scorer's names, such as
// "#ALL_SERVICES" and "joint_goal_accuracy", and whether it applies. It does not
// if the file holds no predictions for it.
func (r *Report) Metric(group, name string) (float64, bool) {
	value, ok := r.groups[group][name]
	return value, ok
}

// MarshalJSON gives the official scorer's groups and metrics at the top level,
// and every other figure under the key "turnstate".
func (r *Report) MarshalJSON() ([]byte, error) {
	top := map[string]any{}
	for name, metrics := range r.groups {
		top[name] = metrics
	}
	top["turnstate"] = &r.extra
	return json.Marshal(top)
}
