package layout

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
)

const (
	// maxValueTokens is the longest value that is extracted.
	maxValueTokens = 40
	// sureChoice is the probability from which a categorical value stands though the turn spells another.
	sureChoice = 0.7
)

// values returns the value or values that a side gives a slot, in the order
// said, and the less likely readings. Probabilities are scaled by given, the
// probability that there is a value at all. Words that are taken are passed over.
func (d decoder) values(m SlotMarker, side Side, given float64, taken []reading.Mention) (values, rivals []reading.Mention) {
	several := d.sigmoid(m.At, ColSeveral+int(side)) > 0.5 || m.List && d.sigmoid(m.At, ColSeveral+int(side)) > negligible
	found := d.spans(m, side, several, taken)
	if len(m.Choices) > 0 {
		found = d.choices(m, side, found)
	} else if m.Categorical {
		found = matchAll(m.Slot, found)
	}
	spelt := func(v reading.Mention) bool { return len(m.Choices) > 0 && d.places(m, side, v.Value) != nil }
	for i, v := range found {
		if i == 0 || several && v.P >= companion*found[0].P {
			values = append(values, v)
		} else if spelt(found[0]) && !spelt(v) {
			continue // a guess is no rival to the user's own word
		} else if v.P *= given; v.P >= negligible && len(rivals) < maxRivals {
			v.P = Round(v.P)
			rivals = append(rivals, v)
		}
	}
	for i := range values {
		// Several values share one distribution, so each has a part of it.
		values[i].P = Round(given * min(1, values[i].P*float64(len(values))))
	}
	slices.SortStableFunc(values, func(a, b reading.Mention) int { return a.Start - b.Start })
	return values, rivals
}

// pointer returns a pointer's probabilities over a side's tokens and then its [SEP].
func (d decoder) pointer(m SlotMarker, side Side, end int) []float64 {
	w := d.Sides[side]
	row := d.Pointers[((2*int(side)+end)*d.Part.Markers+m.At)*len(d.IDs)+w.At:]
	ps := make([]float64, len(w.Tokens)+1)
	for i := range ps {
		ps[i] = math.Exp(float64(row[i]))
	}
	return ps
}

// absent is the probability that no words of a side give the slot's value.
func (d decoder) absent(m SlotMarker, side Side) float64 {
	return d.pointer(m, side, 0)[len(d.Sides[side].Tokens)]
}

// spans returns disjoint runs of whole words, likeliest first, each with its
// probability given that there is one.
func (d decoder) spans(m SlotMarker, side Side, several bool, taken []reading.Mention) []reading.Mention {
	w := d.Sides[side]
	n := len(w.Tokens)
	starts, ends := d.pointer(m, side, 0)[:n], d.pointer(m, side, 1)[:n]
	// A pointer that falls inside a word means that word.
	for i := n - 1; i > 0; i-- {
		if w.Tokens[i].Inner {
			starts[i-1], starts[i] = starts[i-1]+starts[i], 0
		}
	}
	for i := 1; i < n; i++ {
		if w.Tokens[i].Inner {
			ends[i], ends[i-1] = ends[i]+ends[i-1], 0
		}
	}
	normalise(starts)
	normalise(ends)
	var all []reading.Mention
	emails := w.emails()
	for i, start := range starts {
		for j, ended := i, 0.0; j < min(n, i+maxValueTokens) && start > 0.005; j, ended = j+1, ended+ends[j] {
			if j > i && starts[j] > 0.1 && (ended > 0.1 || several && starts[j] > start/2) {
				break // another value begins here
			}
			if ends[j] > 0 {
				from, to := wholeEmails(emails, w.Tokens[i].Start, w.Tokens[j].End)
				all = append(all, reading.Mention{Value: w.Text[from:to], Start: from, End: to, P: start * ends[j]})
			}
		}
	}
	slices.SortStableFunc(all, likeliestFirst)
	var spans []reading.Mention
	for _, s := range all {
		if len(spans) > 0 && s.P < 1e-3 {
			break
		}
		if !overlapsAny(s, spans) && !overlapsAny(s, taken) {
			spans = append(spans, s)
		}
	}
	for i := 0; several && i < len(spans); i++ {
		spans[i].P = math.Sqrt(spans[i].P) // each value has a share of the starts and of the ends
	}
	return spans
}

var email = regexp.MustCompile(`[\pL\pN][\pL\pN._%+'-]*@[\pL\pN-]+(\.[\pL\pN-]+)+`)

// emails returns the offsets of the email addresses in a window's turn.
func (w Window) emails() [][]int {
	if !strings.Contains(w.Text, "@") {
		return nil
	}
	return email.FindAllStringIndex(w.Text, -1)
}

// wholeEmails widens a span that starts or ends inside an address, which the tokenizer cuts into many words.
func wholeEmails(emails [][]int, from, to int) (int, int) {
	for _, at := range emails {
		if from < at[1] && at[0] < to {
			from, to = min(from, at[0]), max(to, at[1])
		}
	}
	return from, to
}

// choices ranks a categorical slot's values. Each rests on the words that spell
// it or, for the likeliest, on those that the slot points at.
func (d decoder) choices(m SlotMarker, side Side, pointed []reading.Mention) []reading.Mention {
	ps := d.softmax(m.valueCells(side))
	found, best := make([]reading.Mention, len(ps)), pointed[:min(1, len(pointed))]
	if top, said := argmax(ps), d.saidChoice(m, side, best); said >= 0 && ps[top] < sureChoice && d.places(m, side, m.Choices[top]) == nil {
		ps[top], ps[said] = ps[said], ps[top]
	}
	for i, p := range ps {
		v := reading.Mention{Value: m.Choices[i], P: p}
		places := d.places(m, side, v.Value)
		if len(places) == 0 && i == argmax(ps) {
			places = best
		}
		for j, place := range places {
			if j == 0 || overlapsAny(place, best) { // the same number may occur twice
				v.Start, v.End = place.Start, place.End
			}
		}
		found[i] = v
	}
	slices.SortStableFunc(found, likeliestFirst)
	return found
}

// saidChoice returns the value that the pointed words spell, typos allowed, or
// else the committed value if the turn repeats it, or -1.
func (d decoder) saidChoice(m SlotMarker, side Side, pointed []reading.Mention) int {
	if isFlag(m.Choices) {
		return -1 // a turn's "no" may be about anything
	}
	if len(pointed) > 0 {
		if i := slices.Index(m.Choices, matchAll(m.Slot, slices.Clone(pointed))[0].Value); i >= 0 {
			return i
		}
	}
	for i, choice := range m.Choices {
		if _, err := strconv.Atoi(choice); err != nil && d.Features[m.At+1+i]&fFilled != 0 && d.places(m, side, choice) != nil {
			return i
		}
	}
	return -1
}

func (m SlotMarker) valueCells(side Side) []int {
	return span((m.At+1)*Columns+ColValue+int(side), len(m.Choices), Columns)
}

func likeliestFirst(a, b reading.Mention) int { return cmp.Compare(b.P, a.P) }

func overlaps(a, b reading.Mention) bool { return a.Start < b.End && b.Start < a.End }

func overlapsAny(m reading.Mention, others []reading.Mention) bool {
	return slices.ContainsFunc(others, func(o reading.Mention) bool { return overlaps(m, o) })
}

func normalise(ps []float64) {
	sum := 1e-30
	for _, p := range ps {
		sum += p
	}
	for i := range ps {
		ps[i] /= sum
	}
}
