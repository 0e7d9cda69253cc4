package evalsgd

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
)

// table is shown both as text and in the HTML page.
type table struct {
	Title, Note string
	Head        []string
	Rows        [][]string
}

func (t *table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

const notApplicable = "n/a"

var summaryGroups = []string{groupAll, groupSeen, groupUnseen}

func groupLabel(group string) string {
	if label, ok := map[string]string{groupAll: "all", groupSeen: "seen", groupUnseen: "unseen"}[group]; ok {
		return label
	}
	return group
}

func percent(x float64) string { return strconv.FormatFloat(100*x, 'f', 2, 64) }

func (e *estimate) interval() string { return fmt.Sprintf("%.1f-%.1f", 100*e.Low, 100*e.High) }

func (e *estimate) cells() []string {
	if e == nil {
		return []string{notApplicable, notApplicable}
	}
	return []string{percent(e.Value), e.interval()}
}

func (s share) cells(label string) []string {
	if s.Of == 0 {
		return []string{label, notApplicable, "0", "0"}
	}
	return []string{label, percent(s.Accuracy), strconv.Itoa(s.Right), strconv.Itoa(s.Of)}
}

func (f *figures) title() string {
	name := f.DataSet
	if f.Variant > 0 {
		name = variantName(f.Variant) + ","
	} else if name == ownDataSet {
		name += " in"
	}
	return fmt.Sprintf("%s %s: %s, %d user turns", name, f.Split, coverage(f.Dialogues, f.SplitDialogues, f.Subset), f.Turns)
}

func (f *figures) caveats() (lines []string) {
	for _, gap := range f.Gaps {
		lines = append(lines, "Incomplete data: "+gap)
	}
	if f.AcrossTurn {
		lines = append(lines, "Joint accuracy is taken across the frames of each turn")
	}
	return lines
}

// heading says what was measured.
func (f *figures) heading() []string {
	lines := []string{f.title(), "Given to the tracker: " + f.Given}
	if f.Run != nil && f.Run.Model != "" {
		lines = append(lines, "Model: "+f.Run.Model)
	}
	if len(f.Absent) > 0 {
		lines = append(lines, "Not predicted, so not scored: "+strings.Join(f.Absent, ", "))
	}
	return append(lines, f.caveats()...)
}

func (r *Report) tables() []table {
	var tables []table
	switch gold := r.comparison.gold; {
	case gold.multiwoz():
		tables = []table{r.multiwozTable(), r.slotTable()}
	case gold.own():
		tables = []table{r.ownTable(), r.slotTable()}
	default:
		tables = []table{r.sgdTable()}
	}
	tables = append(tables, r.mistakeTable(), r.behaviourTable(), r.calibrationTable())
	return slices.DeleteFunc(tables, func(t table) bool { return len(t.Rows) == 0 })
}

func (r *Report) metricCell(group string, metric int) string {
	if value, ok := r.Metric(group, metricNames[metric]); ok {
		return percent(value)
	}
	return notApplicable
}

func (r *Report) sgdTable() table {
	t := table{
		Title: "Joint goal accuracy",
		Note:  "Fuzzy is the official figure. Intervals resample dialogues. * marks an unseen service.",
		Head:  []string{"", "frames", "fuzzy", "95% interval", "exact", "95% interval", "average", "intent", "requested F1"},
	}
	if r.options.AcrossTurn {
		t.Head[1] = "turns"
	}
	if r.options.Exact {
		t.Head[6] = "average (exact)"
	}
	for _, name := range slices.Sorted(maps.Keys(r.extra.Groups)) { // '#' sorts before letters
		row, label := r.extra.Groups[name], groupLabel(name)
		if row.Seen != nil && !*row.Seen {
			label += " *"
		}
		t.add(slices.Concat([]string{label, strconv.Itoa(row.Units)}, row.Fuzzy.cells(), row.Exact.cells(),
			[]string{r.metricCell(name, averageGoal), r.metricCell(name, activeIntent), r.metricCell(name, requestedF1)})...)
	}
	return t
}

func (r *Report) multiwozTable() table {
	t := table{
		Title: "Joint goal accuracy",
		Note:  "Joint compares normalised values; raw compares them as written.",
		Head:  []string{"", "turns", "joint", "95% interval", "normalised", "raw", "average"},
	}
	if r.comparison.gold.kind == data.MultiWOZ22 {
		t.Note = "Joint accepts any member of a gold list, in any letter case; raw compares as written."
	}
	t.Note += " A domain covers the turns where either side has a value in it."
	for _, name := range slices.Sorted(maps.Keys(r.extra.Domains)) {
		row := r.extra.Domains[name]
		t.add(groupLabel(name), strconv.Itoa(row.Turns), percent(row.Joint.Value), row.Joint.interval(),
			percent(row.Normalised), percent(row.Raw), r.metricCell(name, averageGoal))
	}
	return t
}

func (r *Report) unit() string {
	if r.comparison.gold.kind != data.SGD {
		return "turns"
	}
	return "frames"
}

func (r *Report) slotTable() table {
	t := table{
		Title: "Slots", Note: "Over the " + r.unit() + " where either side fills the slot.",
		Head: []string{"", r.unit(), "right", "missed", "spurious", "wrong"},
	}
	if r.comparison.gold.multiwoz() {
		t.Head = append(t.Head, "right, raw")
	}
	for _, s := range r.extra.Slots {
		cells := []string{s.Service + "." + s.Slot, strconv.Itoa(s.Of), percent(s.Accuracy), strconv.Itoa(s.Missed), strconv.Itoa(s.Spurious), strconv.Itoa(s.Wrong)}
		if s.Raw != nil {
			cells[0] = s.Slot // it starts with the domain
			cells = append(cells, percent(s.Raw.Accuracy))
		}
		t.add(cells...)
	}
	return t
}

func (r *Report) mistakeTable() table {
	t := table{
		Title: "Mistakes by cause",
		Note:  "With no fuzzy match. A mistake counts once, where it first arises, and spoils " + r.unit() + " until it is put right.",
		Head:  []string{"", "mistakes", r.unit() + " spoiled", "by this cause alone"},
	}
	for _, c := range r.extra.Mistakes {
		t.add(c.Cause, strconv.Itoa(c.Count), strconv.Itoa(c.Spoiled), strconv.Itoa(c.Alone))
	}
	return t
}

func (r *Report) behaviourTable() table {
	t := table{Title: "Routing, calls and next move", Head: []string{"", "%", "right", "of"}}
	if f := r.extra.Routing; f != nil {
		t.add(f.Turns.cells("turns routed to exactly gold's services")...)
		t.add(f.Frames.cells("gold frames whose service was chosen")...)
		t.add(f.Clean.cells("turns with no value in an unused service")...)
	}
	if f := r.extra.Calls; f != nil {
		t.add(f.Calls.cells("service calls reproduced")...)
		t.add(f.Transactional.cells("transactional calls reproduced")...)
		t.add(f.Dialogues.cells("dialogues with every call right")...)
	}
	if f := r.extra.Moves; f != nil {
		t.add(f.Agreement.cells("next move is the system's real one")...)
		t.add(f.Slot.cells("both request, and the slot agrees")...)
	}
	return t
}

func (r *Report) calibrationTable() table {
	t := table{Title: "Calibration of committed values", Head: []string{"", "values", "expected calibration error"}}
	for _, group := range summaryGroups {
		if c := r.extra.Calibration[group]; c != nil {
			t.add(groupLabel(group), strconv.Itoa(c.Values), fmt.Sprintf("%.3f", c.Error))
		}
	}
	return t
}

// WriteText writes the report for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	_, err := io.WriteString(w, renderText(r.extra.heading(), r.tables())+r.examplesText())
	return err
}

func renderText(heading []string, tables []table) string {
	var b strings.Builder
	b.WriteString(strings.Join(heading, "\n") + "\n")
	for _, t := range tables {
		rows := append([][]string{append([]string{t.Title}, t.Head[1:]...)}, t.Rows...)
		widths := make([]int, len(t.Head))
		for _, row := range rows {
			for i, cell := range row {
				widths[i] = max(widths[i], utf8.RuneCountInString(cell))
			}
		}
		b.WriteByte('\n')
		for _, row := range rows {
			fmt.Fprintf(&b, "%-*s", widths[0], row[0])
			for i, cell := range row[1:] {
				fmt.Fprintf(&b, "  %*s", widths[i+1], cell)
			}
			b.WriteByte('\n')
		}
		if t.Note != "" {
			b.WriteString(t.Note + "\n")
		}
	}
	return b.String()
}

func (r *Report) examplesText() string {
	var b strings.Builder
	for _, c := range r.extra.Mistakes {
		if len(c.Examples) == 0 {
			continue
		}
		fmt.Fprintf(&b, "\n== %s: %d of %d", c.Cause, len(c.Examples), c.Count)
		if r.extra.Variant > 0 {
			b.WriteString(", " + variantName(r.extra.Variant))
		}
		b.WriteString("\nmost in: " + c.Commonest() + "\n")
		for _, m := range c.Examples {
			fmt.Fprintf(&b, "\n%s turn %d, lasts %d\n%s  %s.%s: gold %s, predicted %s\n",
				oneLine(m.Dialogue), m.Turn, m.Lasts, exchangeText(m.System, m.User), m.Service, m.Slot, m.GoldText(), m.PredictedText())
		}
	}
	return b.String()
}

func exchangeText(system, user string) string {
	text := "  user:   " + oneLine(user) + "\n"
	if system != "" {
		text = "  system: " + oneLine(system) + "\n" + text
	}
	return text
}

// oneLine keeps a turn's line breaks and escape codes from reaching a terminal.
func oneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r >= 0x7f && r < 0xa0 {
			return ' '
		}
		return r
	}, s)
}

// Commonest lists the slots with the most mistakes of this cause.
func (c *causeFigures) Commonest() string {
	var parts []string
	for _, s := range c.Slots {
		parts = append(parts, fmt.Sprintf("%s %d", s.Slot, s.Count))
	}
	return strings.Join(parts, ", ")
}

func quoteValues(values []string) string {
	if len(values) == 0 {
		return "nothing"
	}
	quoted := make([]string, len(values))
	for i, v := range values {
		quoted[i] = strconv.Quote(v)
	}
	return strings.Join(quoted, " | ")
}

// GoldText shows the gold value and where it seems to come from.
func (m *mistake) GoldText() string {
	if m.GoldSource == "" {
		return quoteValues(m.Gold)
	}
	return quoteValues(m.Gold) + " (" + m.GoldSource + ")"
}

// PredictedText shows the predicted value with its source and confidence.
func (m *mistake) PredictedText() string {
	switch {
	case m.Predicted == nil:
		return "nothing"
	case m.Confidence != nil:
		return fmt.Sprintf("%q (%s, %.2f)", *m.Predicted, m.Source, *m.Confidence)
	case m.Source != "":
		return fmt.Sprintf("%q (%s)", *m.Predicted, m.Source)
	}
	return strconv.Quote(*m.Predicted)
}
