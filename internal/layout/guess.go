package layout

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// Guess is a choice among a slot's values that the user seems to make in words of their own.
type Guess struct {
	// Words are those that the slot points at.
	Words string
	// Meanings has one for each value.
	Meanings []string

	cells []int
}

var word = regexp.MustCompile(`\pL{3}`)

// Meanings describes each of a slot's values, for comparing with a user's words. It
// returns nil unless the slot is a choice among words: numbers, codes, and yes and no, are all much alike.
func Meanings(slot *schemas.Slot) (meanings []string) {
	values := choices(slot)
	worded := func(value string) bool { return slices.ContainsFunc(valueNames(slot, value), word.MatchString) }
	if len(values) < 2 || isFlag(values) || !slices.ContainsFunc(values, worded) {
		return nil
	}
	for _, value := range values {
		meanings = append(meanings, words.Spaced(slot.Name)+": "+strings.Join(valueNames(slot, value), ", "))
	}
	return meanings
}

// Guesses returns the choices that an input's scores make without the user's spelling the value.
func Guesses(in *Input, scores Scores) (guesses []Guess) {
	d := decoder{in, scores}
	for _, m := range in.Part.Slots {
		if len(m.Choices) == 0 || d.softmax(span(m.At*Columns+ColOp, len(Ops), 1))[slices.Index(Ops, reading.Set)] < negligible {
			continue
		}
		cells, meanings := m.valueCells(UserSide), Meanings(m.Slot)
		if meanings == nil || d.places(m, UserSide, m.Choices[argmax(d.softmax(cells))]) != nil || d.sigmoid(m.At, ColSeveral+int(UserSide)) > 0.5 {
			continue
		}
		if pointed := d.spans(m, UserSide, false, nil); len(pointed) > 0 {
			guesses = append(guesses, Guess{pointed[0].Value, meanings, cells})
		}
	}
	return guesses
}

// Weigh returns the scores with further log odds for each value of a guess.
func (s Scores) Weigh(g Guess, logOdds []float64) Scores {
	s.Markers = slices.Clone(s.Markers)
	for i, cell := range g.cells {
		s.Markers[cell] += float32(logOdds[i])
	}
	return s
}
