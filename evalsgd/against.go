package evalsgd

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Contrast compares two trackers, A and B, on the same dialogues.
type Contrast struct {
	a, b        *Report
	differences []difference
	// only holds the turns that A alone, and B alone, gets exactly right.
	only [2][]splitTurn
}

// series is joint goal accuracy for each dialogue, under one way of matching.
type series struct {
	group, match string
	dialogues    []mean
}

type difference struct {
	Group string  `json:"group"`
	Match string  `json:"match,omitempty"`
	A     float64 `json:"a"`
	B     float64 `json:"b"`
	// Difference is A less B.
	Difference estimate `json:"difference"`
	P          float64  `json:"p"`
}

// splitTurn is a turn that one tracker gets right, with what the other has wrong.
type splitTurn struct {
	Dialogue string      `json:"dialogue"`
	Turn     int         `json:"turn"`
	System   string      `json:"system"`
	User     string      `json:"user"`
	Wrong    []wrongSlot `json:"wrong"`
}

type wrongSlot struct {
	Service   string   `json:"service"`
	Slot      string   `json:"slot"`
	Gold      []string `json:"gold"`
	Predicted *string  `json:"predicted"`
}

// Against compares r, as A, with a report on the same gold and options. Both
// are resampled on the same draws of dialogues: a paired bootstrap.
func (r *Report) Against(other *Report) (*Contrast, error) {
	if !sameDialogues(r, other) || r.extra.Variant != other.extra.Variant || r.options.AcrossTurn != other.options.AcrossTurn {
		return nil, errors.New("the two trackers were scored on different dialogues, or with different options")
	}
	for _, report := range []*Report{r, other} {
		if report.comparison.lacks(partValues) {
			return nil, fmt.Errorf("%s holds no slot values to compare", orPredictions(report.comparison.origin))
		}
	}
	x := &Contrast{a: r, b: other, only: [2][]splitTurn{{}, {}}}
	for i, a := range r.series {
		x.differences = append(x.differences, a.less(other.series[i]))
	}
	for i, d := range r.comparison.dialogues {
		for j, t := range d.turns {
			wrong := [2][]wrongSlot{t.wrongSlots(), other.comparison.dialogues[i].turns[j].wrongSlots()}
			for side := range x.only {
				if wrong[side] == nil && wrong[1-side] != nil {
					x.only[side] = append(x.only[side], splitTurn{d.gold.ID, t.index, systemBefore(d.gold, t.index), d.gold.Turns[t.index].Utterance, wrong[1-side]})
				}
			}
		}
	}
	return x, nil
}

func (s series) less(other series) difference {
	gaps := slices.Clone(s.dialogues)
	for i := range gaps {
		gaps[i].sum -= other.dialogues[i].sum
	}
	values := resample(gaps)
	// Counting the data as one more sample keeps p above 0.
	below, above := 1, 1
	for _, v := range values {
		if v <= 0 {
			below++
		}
		if v >= 0 {
			above++
		}
	}
	return difference{
		Group: s.group, Match: s.match, A: pooled(s.dialogues).value(), B: pooled(other.dialogues).value(),
		Difference: newEstimate(gaps, values), P: min(2*float64(min(below, above))/(resamples+1), 1),
	}
}

func (t *turnPair) wrongSlots() (wrong []wrongSlot) {
	for _, f := range t.frames {
		for _, s := range f.slots {
			if s.right {
				continue
			}
			w := wrongSlot{Service: f.service.Name, Slot: s.slot.Name, Gold: s.gold}
			if s.has {
				w.Predicted = &s.pred
			}
			wrong = append(wrong, w)
		}
	}
	return wrong
}

func (x *Contrast) heading() []string {
	lines := []string{x.a.extra.title()}
	for i, r := range []*Report{x.a, x.b} {
		lines = append(lines, fmt.Sprintf("%c: %s. Given to the tracker: %s", 'A'+i, orPredictions(r.comparison.origin), r.extra.Given))
	}
	return append(lines, x.a.extra.caveats()...)
}

func (x *Contrast) tables() []table {
	joint := table{
		Title: "Joint goal accuracy, A against B",
		Note:  "A paired bootstrap over dialogues. An interval that holds 0 leaves open which tracker is better.",
		Head:  []string{"", "A", "B", "A - B", "95% interval", "p"},
	}
	for _, d := range x.differences {
		joint.add(strings.TrimSpace(groupLabel(d.Group)+" "+d.Match), percent(d.A), percent(d.B), fmt.Sprintf("%+.2f", 100*d.Difference.Value),
			fmt.Sprintf("%+.1f to %+.1f", 100*d.Difference.Low, 100*d.Difference.High), fmt.Sprintf("%.3f", d.P))
	}
	turns := table{Title: "Exactly right", Head: []string{"", "turns"}}
	turns.add("only in A", fmt.Sprint(len(x.only[0])))
	turns.add("only in B", fmt.Sprint(len(x.only[1])))
	return []table{joint, turns}
}

// shownTurns is how many turns of each side the text lists, unless ScoreOptions.Examples says.
const shownTurns = 20

// WriteText writes the comparison for a terminal.
func (x *Contrast) WriteText(w io.Writer) error {
	var b strings.Builder
	b.WriteString(renderText(x.heading(), x.tables()))
	for side, turns := range x.only {
		shown := spread(turns, cmp.Or(max(x.a.options.Examples, 0), shownTurns))
		if len(shown) > 0 {
			fmt.Fprintf(&b, "\n== right only in %c: %d of %d\n", 'A'+side, len(shown), len(turns))
		}
		for _, t := range shown {
			fmt.Fprintf(&b, "\n%s turn %d\n%s", t.Dialogue, t.Turn, exchangeText(t.System, t.User))
			for _, s := range t.Wrong {
				m := mistake{Predicted: s.Predicted}
				fmt.Fprintf(&b, "  %s.%s: gold %s, %c has %s\n", s.Service, s.Slot, quoteValues(s.Gold), 'B'-side, m.PredictedText())
			}
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// WriteHTMLFile writes A's page with the comparison at its head, whole or not at all.
func (x *Contrast) WriteHTMLFile(path string) error {
	p := x.a.page()
	p.Heading, p.Tables = append(x.heading(), "All but the comparison's two tables is about A"), append(x.tables(), p.Tables...)
	return writeAtomically(path, p.write)
}

// MarshalJSON gives both reports, their differences, and every turn that only one gets right.
func (x *Contrast) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{
		"a": x.a, "b": x.b, "joint_goal_accuracy": x.differences, "right_only_in_a": x.only[0], "right_only_in_b": x.only[1],
	})
}
