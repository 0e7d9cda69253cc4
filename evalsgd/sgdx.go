package evalsgd

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"gonum.org/v1/gonum/stat"
)

// Variants is the number of SGD-X variants, which are numbered from 1.
const Variants = 5

// Robustness sums up one tracker's reports on the five SGD-X variants.
type Robustness struct {
	reports []*Report
	groups  map[string]robustFigures
}

type robustFigures struct {
	Mean         float64           `json:"joint_goal_accuracy"`
	MeanExact    float64           `json:"joint_goal_accuracy_exact"`
	ByVariant    [Variants]float64 `json:"joint_goal_accuracy_by_variant"`
	Worst        float64           `json:"joint_goal_accuracy_worst"`
	WorstVariant int               `json:"worst_variant"`
	// Sensitivity is each frame's coefficient of variation across the variants,
	// averaged. It uses the sample standard deviation, and is 0 for a frame
	// that is wrong in all five.
	Sensitivity float64 `json:"schema_sensitivity"`
}

// CompareVariants takes the reports on variants 1 to 5, in order, over the same dialogues.
func CompareVariants(reports []*Report) (*Robustness, error) {
	if len(reports) != Variants {
		return nil, fmt.Errorf("SGD-X has %d variants, and %d were scored", Variants, len(reports))
	}
	var scores [Variants][]float64
	var seen []string
	for v, r := range reports {
		first := reports[0]
		if r.extra.Variant != v+1 {
			return nil, fmt.Errorf("report %d is for %s", v+1, variantName(r.extra.Variant))
		}
		if r.comparison.lacks(partValues) {
			return nil, fmt.Errorf("the predictions for variant %d hold no slot values", v+1)
		}
		if r.extra.Given != first.extra.Given {
			return nil, fmt.Errorf("the tracker was given different input for variants 1 and %d", v+1)
		}
		r.comparison.eachFrame(func(d *dialoguePair, t *turnPair, f *framePair) {
			scores[v] = append(scores[v], f.metrics(d.gold.Turns[t.index].Utterance, first.options.Exact)[jointGoal])
			if v == 0 {
				seen = append(seen, r.comparison.gold.seenGroup(f.service.Name))
			}
		})
		if !sameDialogues(r, first) || len(scores[v]) != len(scores[0]) {
			return nil, errors.New("the variants were scored on different dialogues")
		}
	}
	variation := map[string]*mean{groupAll: {}, groupSeen: {}, groupUnseen: {}, "": {}}
	for i := range scores[0] {
		var frame [Variants]float64
		for v := range frame {
			frame[v] = scores[v][i]
		}
		coefficient := 0.0
		if m, deviation := stat.MeanStdDev(frame[:], nil); m > 0 {
			coefficient = deviation / m
		}
		variation[groupAll].add(coefficient)
		variation[seen[i]].add(coefficient)
	}
	x := &Robustness{reports: reports, groups: map[string]robustFigures{}}
	for _, group := range summaryGroups {
		if variation[group].n == 0 {
			continue
		}
		row := robustFigures{Sensitivity: variation[group].value()}
		for v, r := range reports {
			value := r.groups[group][metricNames[jointGoal]]
			row.ByVariant[v] = value
			row.Mean += value / Variants
			row.MeanExact += r.extra.Groups[group].Exact.Value / Variants
			if v == 0 || value < row.Worst {
				row.Worst, row.WorstVariant = value, v+1
			}
		}
		x.groups[group] = row
	}
	return x, nil
}

// MarshalJSON gives the summary by group, and each variant's report under "variants".
func (x *Robustness) MarshalJSON() ([]byte, error) {
	top := map[string]any{"variants": x.reports}
	for name, row := range x.groups {
		top[name] = row
	}
	return json.Marshal(top)
}

// WriteText writes the summary for a terminal, then any examples of mistakes.
func (x *Robustness) WriteText(w io.Writer) error {
	first := x.reports[0].extra
	first.DataSet, first.Variant = "SGD-X", 0
	t := table{Title: "Joint goal accuracy", Head: []string{"", "v1", "v2", "v3", "v4", "v5", "mean", "mean exact", "worst", "sensitivity"}}
	for _, group := range summaryGroups {
		row, ok := x.groups[group]
		if !ok {
			continue
		}
		cells := []string{groupLabel(group)}
		for _, value := range row.ByVariant {
			cells = append(cells, percent(value))
		}
		t.add(append(cells, percent(row.Mean), percent(row.MeanExact),
			fmt.Sprintf("%s (v%d)", percent(row.Worst), row.WorstVariant), percent(row.Sensitivity))...)
	}
	text := renderText(first.heading(), []table{t})
	for _, r := range x.reports {
		text += r.examplesText()
	}
	_, err := io.WriteString(w, text)
	return err
}
