package evalsgd

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
)

//go:embed report.html
var pageSource string

var pageTemplate = template.Must(template.New("report").Parse(pageSource))

// pageExamples is how many mistakes of each cause the page lists. All of them
// are marked in the dialogues.
const pageExamples = 100

type page struct {
	Heading   []string
	Tables    []table
	Slots     table
	Charts    []chart
	Causes    []causeFigures
	Dialogues []pageDialogue
}

// pageDialogue goes into the page as JSON and is drawn when it is opened, which
// keeps a page of thousands of dialogues quick.
type pageDialogue struct {
	ID       string     `json:"id"`
	Services string     `json:"services"`
	Causes   []string   `json:"causes,omitempty"`
	Turns    []pageTurn `json:"turns"`
}

type pageTurn struct {
	Speaker string    `json:"who"`
	Text    string    `json:"text"`
	Rows    []pageRow `json:"rows,omitempty"`
}

// pageRow is a slot or intent that changed on either side.
type pageRow struct {
	Name      string  `json:"name"`
	Gold      string  `json:"gold"`
	Predicted string  `json:"pred"`
	Cause     string  `json:"cause,omitempty"`
	Detail    *detail `json:"detail,omitempty"`
}

// WriteHTML writes the report as one page that needs no other file or network.
func (r *Report) WriteHTML(w io.Writer) error { return r.page().write(w) }

func (p page) write(w io.Writer) error { return pageTemplate.Execute(w, p) }

func (r *Report) page() page {
	p := page{Heading: r.extra.heading(), Slots: r.slotTable(), Charts: []chart{r.turnChart()}}
	p.Tables = slices.DeleteFunc(r.tables(), func(t table) bool { return t.Title == p.Slots.Title })
	for _, group := range []string{groupAll, groupUnseen} {
		if c := r.extra.Calibration[group]; c != nil {
			p.Charts = append(p.Charts, c.chart(groupLabel(group)))
		}
	}
	for _, c := range r.extra.Mistakes {
		if c.Count > 0 {
			shown := *c
			shown.Examples = spread(c.all, pageExamples)
			p.Causes = append(p.Causes, shown)
		}
	}
	for i := range r.comparison.dialogues {
		p.Dialogues = append(p.Dialogues, r.comparison.pageDialogue(&r.comparison.dialogues[i]))
	}
	return p
}

// WriteHTMLFile writes the page to path, whole or not at all.
func (r *Report) WriteHTMLFile(path string) error { return writeAtomically(path, r.WriteHTML) }

func (c *comparison) pageDialogue(d *dialoguePair) pageDialogue {
	p := pageDialogue{ID: d.gold.ID, Services: strings.Join(d.gold.Services, ", ")}
	for _, t := range d.gold.Turns {
		p.Turns = append(p.Turns, pageTurn{Speaker: strings.ToLower(t.Speaker), Text: t.Utterance})
	}
	last := map[string]*framePair{}
	for _, t := range d.turns {
		for i := range t.frames {
			f := &t.frames[i]
			p.Turns[t.index].Rows = append(p.Turns[t.index].Rows, c.changedRows(f, last[f.service.Name])...)
			last[f.service.Name] = f
		}
		p.Causes = append(p.Causes, causesIn(t.frames)...)
	}
	slices.Sort(p.Causes)
	p.Causes = slices.Compact(p.Causes)
	return p
}

func (c *comparison) changedRows(f, before *framePair) []pageRow {
	var rows []pageRow
	gold, pred := f.gold.State.Intent, f.pred.State.Intent
	if !c.gold.multiwoz() && !c.lacks(partIntents) && (before == nil || before.gold.State.Intent != gold || before.pred.State.Intent != pred) {
		rows = append(rows, pageRow{Name: f.service.Name + " intent", Gold: gold, Predicted: pred})
		if gold != pred {
			rows[0].Cause = causeIntent
		}
	}
	for _, slot := range f.service.Slots {
		s, was := f.slot(slot.Name), before.slot(slot.Name)
		if s == nil && was == nil || s != nil && was != nil && s.pred == was.pred && s.right == was.right && sameValue(s.gold, was.gold) {
			continue
		}
		row := pageRow{Name: f.service.Name + "." + slot.Name}
		if s != nil {
			row.Gold, row.Predicted, row.Detail = strings.Join(s.gold, " | "), s.pred, s.note
			if s.mistake != nil {
				row.Cause = s.mistake.Cause
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// chart plots accuracy, from 0 to 1, in a box of chartWidth by chartHeight.
type chart struct {
	Title, Axis string
	Diagonal    bool
	Points      []chartPoint
	Ticks       []chartPoint
}

type chartPoint struct {
	X, Y  float64
	Label string
}

// These match the drawing in report.html.
const chartWidth, chartHeight = 300, 200

func plot(x, y float64, label string) chartPoint {
	return chartPoint{X: x * chartWidth, Y: (1 - y) * chartHeight, Label: label}
}

func (r *Report) turnChart() chart {
	c := chart{Title: "Exact joint accuracy by turn", Axis: "user turn"}
	n := len(r.extra.ByTurn)
	for i, s := range r.extra.ByTurn {
		x := (float64(i) + 0.5) / float64(n)
		c.Points = append(c.Points, plot(x, s.Accuracy, fmt.Sprintf("turn %d: %s%% of %d", i+1, percent(s.Accuracy), s.Of)))
		if i%(n/8+1) == 0 {
			c.Ticks = append(c.Ticks, plot(x, 0, fmt.Sprint(i+1)))
		}
	}
	return c
}

func (c *calibration) chart(group string) chart {
	ch := chart{Title: fmt.Sprintf("Calibration, %s services (error %.3f)", group, c.Error), Axis: "confidence", Diagonal: true}
	for _, bin := range c.Bins {
		if bin.Of > 0 {
			ch.Points = append(ch.Points, plot(bin.Confidence, bin.Accuracy,
				fmt.Sprintf("confidence %.2f: %s%% of %d right", bin.Confidence, percent(bin.Accuracy), bin.Of)))
		}
	}
	for _, x := range []float64{0, 0.25, 0.5, 0.75, 1} {
		ch.Ticks = append(ch.Ticks, plot(x, 0, fmt.Sprint(x)))
	}
	return ch
}
