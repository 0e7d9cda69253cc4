package evalsgd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// The kinds of finding. docs/evaluation.md defines them.
const (
	findingUnsupported = "unsupported"
	findingEarly       = "early"
	findingLate        = "late"
	findingDropped     = "dropped"
	findingDisputed    = "disputed"
)

var findingKinds = []string{findingUnsupported, findingEarly, findingLate, findingDropped, findingDisputed}

// confident is the least confidence at which the tracker may dispute a label.
const confident = 0.9

// Findings lists a data set's doubtful labels, the most doubtful first.
type Findings struct {
	DataSet        string `json:"data_set"`
	Split          string `json:"split"`
	Dialogues      int    `json:"dialogues"`
	SplitDialogues int    `json:"dialogues_in_split"`
	// Subset says how the dialogues were chosen, unless evenly.
	Subset string `json:"subset,omitempty"`
	// Gaps says what the split lacks.
	Gaps []string `json:"gaps,omitempty"`
	// Predicted says whether there were predictions to dispute labels with.
	Predicted bool           `json:"predicted"`
	Counts    map[string]int `json:"counts"`
	List      []Finding      `json:"findings"`
}

// Finding is one doubtful label.
type Finding struct {
	// Kind is unsupported, early, late, dropped or disputed.
	Kind string `json:"kind"`
	// Rank, from 0 to 1, orders findings by a rule of thumb. It is not a probability.
	Rank     float64 `json:"rank"`
	Dialogue string  `json:"dialogue"`
	Turn     int     `json:"turn"`
	Service  string  `json:"service"`
	Slot     string  `json:"slot"`
	Reason   string  `json:"reason"`
	// Evidence holds the turns to read, in order.
	Evidence []Quote `json:"evidence"`
}

// Quote is a turn cited by a Finding.
type Quote struct {
	Turn    int    `json:"turn"`
	Speaker string `json:"speaker"`
	Text    string `json:"text"`
}

// Audit checks gold states against the turns that they describe. Predictions
// may be nil; with confidences in them, confident disagreements are found too.
func Audit(gold *Gold, predictions *Predictions) (*Findings, error) {
	if err := gold.CheckLabels(); err != nil {
		return nil, err
	}
	found := &Findings{
		DataSet: dataSetNames[gold.kind], Split: gold.split, Dialogues: gold.Len(), SplitDialogues: len(gold.ids), Subset: gold.subset,
		Gaps: gold.gaps, Predicted: predictions != nil, Counts: map[string]int{}, List: []Finding{},
	}
	var c *comparison
	if predictions != nil {
		var err error
		if c, err = compareChecked(gold, predictions); err != nil {
			return nil, err
		}
		c.findMistakes(0)
	}
	for i := range gold.dialogues {
		a := auditor{dialogue: &gold.dialogues[i]}
		a.checkText(gold)
		if c != nil {
			a.dispute(&c.dialogues[i])
		}
		found.List = append(found.List, a.found...)
	}
	slices.SortStableFunc(found.List, func(a, b Finding) int { return cmp.Compare(b.Rank, a.Rank) })
	for _, f := range found.List {
		found.Counts[f.Kind]++
	}
	return found, nil
}

// auditor checks one dialogue.
type auditor struct {
	dialogue *data.Dialogue
	text     []phrase // by turn
	found    []Finding
}

// label is a slot's gold value at one of its service's frames.
type label struct {
	turn   int
	values []string
}

func (a *auditor) checkText(gold *Gold) {
	for _, turn := range a.dialogue.Turns {
		a.text = append(a.text, newUtterance(turn.Utterance))
	}
	for _, service := range gold.services {
		var turns []int
		for i := range a.dialogue.Turns {
			if t := &a.dialogue.Turns[i]; t.Speaker == data.User && frameOf(t, service.Name) != nil {
				turns = append(turns, i)
			}
		}
		for s := range service.Slots {
			history := make([]label, len(turns))
			for n, i := range turns {
				history[n] = label{i, frameOf(&a.dialogue.Turns[i], service.Name).State.Values[service.Slots[s].Name]}
			}
			for n := range history {
				a.checkLabel(service.Name, &service.Slots[s], history, n)
			}
		}
	}
}

func (a *auditor) checkLabel(service string, slot *schemas.Slot, history []label, n int) {
	now := history[n]
	var before []string
	if n > 0 {
		before = history[n-1].values
	}
	if sameValue(before, now.values) {
		return
	}
	report := func(kind string, rank float64, reason string, cited ...int) {
		a.add(Finding{Kind: kind, Rank: rank, Turn: now.turn, Service: service, Slot: slot.Name, Reason: reason}, cited...)
	}
	holds := func(values []string) func(label) bool {
		return func(l label) bool { return sameValue(l.values, values) }
	}
	if len(now.values) == 0 {
		if back := slices.IndexFunc(history[n:], holds(before)); back >= 0 {
			report(findingDropped, 0.85, fmt.Sprintf("%s is dropped here and is back at turn %d", quoteValues(before), history[n+back].turn))
		} else {
			report(findingDropped, 0.55, quoteValues(before)+" is dropped here, with nothing in its place")
		}
		return
	}
	// A yes, a no or no preference has no wording of its own to look for.
	if now.values[0] == schemas.DontCare || yesOrNo(now.values[0]) || a.actsSupport(service, slot.Name, now) {
		return
	}
	var wordings []string
	for _, v := range now.values {
		wordings = append(append(wordings, strings.Split(v, "|")...), slot.Synonyms[v]...)
	}
	said, later := -1, -1
	for i, text := range a.text {
		switch {
		case later >= 0 || !text.mentions(wordings...):
		case i <= now.turn:
			said = i
		default:
			later = i
		}
	}
	value := quoteValues(now.values)
	switch {
	case said >= now.turn-1 && said >= 0, heldElsewhere(a.dialogue, now.turn, service, now.values):
	case said >= 0:
		// A value that the system named is rightly marked when the user takes it.
		if a.dialogue.Turns[said].Speaker == data.User && !slices.ContainsFunc(history[:n], holds(now.values)) {
			rank := 0.7
			if now.values[0] == "1" {
				rank = 0.3 // "one" is more often a pronoun
			}
			report(findingLate, rank, fmt.Sprintf("%s is marked here, but the user gave it at turn %d", value, said), said)
		}
	case a.nearlySaid(wordings, now.turn):
		report(findingUnsupported, 0.2, value+" is in no turn so far as spelled, though something like it is")
	case later >= 0:
		rank := 0.75
		if slot.Categorical {
			rank = 0.35 // it was most often given here in other words
		}
		report(findingEarly, rank, fmt.Sprintf("%s is marked here, but first said at turn %d", value, later), later)
	case slot.Categorical:
		report(findingUnsupported, 0.4, value+" is in no turn, though it may be said in other words")
	default:
		report(findingUnsupported, 0.8, value+" is in no turn")
	}
}

// actsSupport reports whether the data set's own acts give the slot this value
// by now, as they do for categorical values said in other words.
func (a *auditor) actsSupport(service, slot string, l label) bool {
	for i := range l.turn + 1 {
		if f := frameOf(&a.dialogue.Turns[i], service); f != nil && actsGive(f, slot, l.values) &&
			(i == l.turn || a.dialogue.Turns[i].Speaker == data.System) {
			return true
		}
	}
	return false
}

// nearlySaid looks for a misspelling or a short form of a value, up to a turn.
func (a *auditor) nearlySaid(wordings []string, turn int) bool {
	for _, w := range wordings {
		if strings.ContainsAny(w, "0123456789") {
			continue // nearly the same number is another number
		}
		parts := strings.Fields(string(newPhrase(w)))
		for _, text := range a.text[:turn+1] {
			said, matched := strings.Fields(string(text)), 0
			for _, part := range parts {
				if slices.ContainsFunc(said, func(s string) bool { return alike(part, s) }) {
					matched += len(part)
				}
			}
			if matched > 0 && 2*matched >= len(strings.Join(parts, "")) {
				return true
			}
		}
	}
	return false
}

func alike(a, b string) bool {
	if len(a) < 4 || len(b) < 4 || a[0] != b[0] {
		return a == b
	}
	return strings.HasPrefix(b, a) || similarity(a, b) >= 80
}

// dispute reports where the tracker is sure of words of the user's that gold
// lacks or contradicts.
func (a *auditor) dispute(d *dialoguePair) {
	for _, t := range d.turns {
		for _, f := range t.frames {
			for _, s := range f.slots {
				m := s.mistake
				if m == nil || m.Turn != t.index || m.Cause == causeExtent || s.note == nil ||
					s.note.Confidence < confident || s.note.Source != fromUser || s.note.Evidence == nil || s.note.Evidence.Turn != t.index {
					continue
				}
				reason := fmt.Sprintf("gold has %s, and the tracker reads %q with confidence %.2f", quoteValues(s.gold), s.pred, s.note.Confidence)
				rank := 0.7 * s.note.Confidence
				same := slices.IndexFunc(a.found, func(other Finding) bool {
					return other.Turn == t.index && other.Service == m.Service && other.Slot == m.Slot
				})
				if same < 0 {
					a.add(Finding{Kind: findingDisputed, Rank: rank, Turn: t.index, Service: m.Service, Slot: m.Slot, Reason: reason})
					continue
				}
				// Two separate doubts about one label make a stronger one.
				a.found[same].Rank = 1 - (1-a.found[same].Rank)*(1-rank)
				a.found[same].Reason += "; " + reason
			}
		}
	}
}

// add cites the finding's own exchange and any other turns given.
func (a *auditor) add(f Finding, cited ...int) {
	f.Dialogue = a.dialogue.ID
	cited = append(cited, max(f.Turn-1, 0), f.Turn)
	slices.Sort(cited)
	for _, i := range slices.Compact(cited) {
		f.Evidence = append(f.Evidence, Quote{i, strings.ToLower(a.dialogue.Turns[i].Speaker), a.dialogue.Turns[i].Utterance})
	}
	a.found = append(a.found, f)
}

// WriteText writes the counts and the first top findings, or all if top is 0.
func (f *Findings) WriteText(w io.Writer, top int) error {
	heading := []string{fmt.Sprintf("%s %s: %d findings in %s", f.DataSet, f.Split, len(f.List), coverage(f.Dialogues, f.SplitDialogues, f.Subset))}
	for _, gap := range f.Gaps {
		heading = append(heading, "Incomplete data: "+gap)
	}
	t := table{Title: "Kind", Head: []string{"", "findings"}}
	for _, kind := range findingKinds {
		if kind != findingDisputed || f.Predicted {
			t.add(kind, strconv.Itoa(f.Counts[kind]))
		}
	}
	var b strings.Builder
	b.WriteString(renderText(heading, []table{t}))
	for i, item := range f.List {
		if top > 0 && i == top {
			fmt.Fprintf(&b, "\n%d more are not shown.\n", len(f.List)-top)
			break
		}
		fmt.Fprintf(&b, "\n%d. %s (%.2f): %s turn %d, %s.%s\n   %s\n", i+1, item.Kind, item.Rank, item.Dialogue, item.Turn, item.Service, item.Slot, item.Reason)
		for _, q := range item.Evidence {
			fmt.Fprintf(&b, "   %3d %-7s %s\n", q.Turn, q.Speaker+":", oneLine(q.Text))
		}
	}
	_, err := io.WriteString(w, b.String())
	return err
}
