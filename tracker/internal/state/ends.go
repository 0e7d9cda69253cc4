package state

import (
	"regexp"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
)

// An End is the part that a slot plays in a journey. Links go by the kind of
// value, so they cannot say which of two earlier places is which end.
type End int

// The ends.
const (
	Destination End = iota
	NoEnd
	Origin
)

var (
	originName      = regexp.MustCompile(`\b(from|origin|source|departure|pick ?up)\b`)
	destinationName = regexp.MustCompile(`\b(to|destination|arrival|drop ?off)\b`)
)

// EndOf goes by the slot's name.
func EndOf(slot *schemas.Slot) End {
	switch name := english.Label(slot.Name); {
	case originName.MatchString(name):
		return Origin
	case destinationName.MatchString(name):
		return Destination
	}
	return NoEnd
}

// Fit is 1 if the slot is at this end, -1 if it is at the other, and else 0.
func (e End) Fit(slot *schemas.Slot) int {
	switch wanted := EndOf(slot); {
	case wanted == NoEnd || e == NoEnd:
		return 0
	case wanted == e:
		return 1
	}
	return -1
}
