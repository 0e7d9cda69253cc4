package scenario

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"
)

var deliveries = []Delivery{Sharded, Whole, Messages, Scripted}

// WriteText writes each scenario that failed, with the differences of its first
// failed trial, and then the measures. If verbose, it adds every failed trial's conversation.
func (r *Report) WriteText(w io.Writer, verbose bool) error {
	var b bytes.Buffer
	for _, o := range r.Scenarios {
		failed := failures(o.Trials)
		if len(failed) == 0 {
			continue
		}
		fmt.Fprintf(&b, "FAIL %s (%s:%d): %d of %d trials\n", oneLine(o.Name), o.File, o.Line, len(failed), len(o.Trials))
		if !verbose {
			failed = failed[:1]
		}
		for _, t := range failed {
			b.WriteString(t.explain(verbose))
		}
		b.WriteByte('\n')
	}
	if trials, failed := r.Tally(Scripted); trials > 0 {
		fmt.Fprintf(&b, "Scripted scenarios: %d of %d passed\n", trials-failed, trials)
	}
	r.writeMeasures(&b)
	_, err := w.Write(b.Bytes())
	return err
}

func (t *Trial) explain(withTranscript bool) string {
	var b strings.Builder
	if t.Delivery != Scripted {
		fmt.Fprintf(&b, "  %s, trial %d:\n", t.Delivery, t.Number)
	}
	for _, d := range t.Differences {
		fmt.Fprintf(&b, "    %s\n", oneLine(d))
	}
	if withTranscript {
		b.WriteString(t.conversation("      ", true))
	}
	return b.String()
}

// conversation lays out the transcript, with or without what the tracker made of it.
func (t *Trial) conversation(indent string, working bool) string {
	var b strings.Builder
	for _, line := range t.Transcript {
		fmt.Fprintf(&b, "%s%-7s %s", indent, line.Speaker+":", oneLine(line.Text))
		if working && line.Unnecessary {
			b.WriteString("  (unnecessary)")
		}
		if working && len(line.Changes) > 0 {
			fmt.Fprintf(&b, "\n%s          [%s]", indent, oneLine(strings.Join(line.Changes, "; ")))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// oneLine keeps text from breaking out of its line or steering a terminal.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text)
}

func (r *Report) writeMeasures(b *bytes.Buffer) {
	var columns []*Measures
	var table bytes.Buffer
	for _, delivery := range deliveries {
		if m := r.Measures[delivery]; m != nil {
			columns = append(columns, m)
			table.WriteString("\t" + string(delivery))
		}
	}
	if len(columns) == 0 {
		return
	}
	first, repair := columns[0], "on"
	if !r.Repair {
		repair = "off"
	}
	if r.Careless {
		repair += ", careless user"
	}
	scenarios, tags := first.Scenarios, map[string]float64{}
	for _, m := range columns {
		if maps.Copy(tags, m.ByTag); m != first && m == r.Measures[Messages] {
			scenarios += m.Scenarios
		}
	}
	fmt.Fprintf(b, "Simulated scenarios: %d, trials of each: %d, seed %d, repair %s\n", scenarios, len(first.PassK), r.Seed, repair)
	row := func(name string, cell func(*Measures) string) {
		table.WriteString("\n" + name)
		for _, m := range columns {
			table.WriteString("\t" + cell(m))
		}
	}
	number := func(name, format string, value func(*Measures) float64) {
		row(name, func(m *Measures) string { return fmt.Sprintf(format, value(m)) })
	}
	share := func(p *float64, of int) string {
		if p == nil {
			return "-"
		}
		return fmt.Sprintf("%.3f of %d", *p, of)
	}
	row("task completion", func(m *Measures) string { return share(&m.Completion, m.Trials) })
	row("wrong calls released", func(m *Measures) string { return fmt.Sprint(m.Wrong) })
	row("other failures", func(m *Measures) string { return fmt.Sprint(m.OtherFailures) })
	for k := 1; k <= len(first.PassK); k++ {
		if k&(k-1) == 0 || k == len(first.PassK) {
			number(fmt.Sprint("pass^", k), "%.3f", func(m *Measures) float64 { return m.PassK[k-1] })
		}
	}
	number("aptitude", "%.3f", func(m *Measures) float64 { return m.Aptitude })
	number("unreliability", "%.3f", func(m *Measures) float64 { return m.Unreliability })
	number("user turns", "%.2f", func(m *Measures) float64 { return m.Turns })
	number("user words", "%.1f", func(m *Measures) float64 { return m.Words })
	number("unnecessary turns", "%.2f", func(m *Measures) float64 { return m.Unnecessary })
	row("repair success", func(m *Measures) string { return share(m.RepairSuccess, m.Repairs) })
	row("stale values", func(m *Measures) string { return fmt.Sprint(m.Stale) })
	number("abandonment", "%.3f", func(m *Measures) float64 { return m.Abandonment })
	row("handoff completeness", func(m *Measures) string { return share(m.HandoffCompleteness, m.Handoffs) })
	for _, tag := range slices.Sorted(maps.Keys(tags)) {
		row("completion: "+oneLine(tag), func(m *Measures) string {
			if share, ok := m.ByTag[tag]; ok {
				return fmt.Sprintf("%.3f", share)
			}
			return "-"
		})
	}
	table.WriteByte('\n')
	aligned := tabwriter.NewWriter(b, 0, 0, 3, ' ', 0)
	_, _ = table.WriteTo(aligned) // b takes any write
	_ = aligned.Flush()
}
