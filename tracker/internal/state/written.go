package state

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
)

// MaxToolCalls is how many calls in chat messages can wait for their results.
const MaxToolCalls = 128

// Written is a call that someone else wrote.
type Written struct {
	// Fault, unless empty, says why it is no call of any tool.
	Fault string

	Service   string
	Arguments json.RawMessage
	Given     []schemas.Given
	// Request holds its values, less those that only repeat a default.
	Request Request

	// Action is the released call that it repeats, if any, and Confirmation the yes that releases it. The policy sets them.
	Action       string
	Confirmation *Evidence
}

// Report is a result in a chat message. Its Action is set if the message names one, and otherwise Call is.
type Report struct {
	Result
	Call *Written
}

// Trial is a proposal with all that was made of it, on a copy of the state that has the proposed request at hand.
type Trial struct {
	*Step
	// Findings are in the order of Written.Given, followed by any that the user gave and the call lacks.
	Findings []SlotFinding
	// Reply is the latest user turn, which Gate and Reading take as the answer to a confirmation of the call.
	Reply   Evidence
	Gate    *Gate
	Reading reading.Reading
}

// SlotFinding is a Finding with its place.
type SlotFinding struct {
	Finding
	Path, Slot string
}

// Silent reports whether the input is one after which the tracker only waits for the user.
func (in *Input) Silent() bool {
	return in.Speaker == System || in.Channel != "" || in.Speaker == "" && in.Chat != nil && in.Chat.Results == nil
}

// IsDefault reports whether values are what the tool would take for a slot that is left out.
func IsDefault(intent *schemas.Intent, slot string, values []string) bool {
	fallback := intent.Optional[slot]
	return fallback != schemas.DontCare && fallback != "" && english.Same(fallback, strings.Join(values, ", "))
}

// SameEffect is SameCall, where leaving a value out is the same as giving its default.
func (sv *Service) SameEffect(a, b *Call) bool {
	intent := sv.Schema.Intent(a.Intent)
	if intent == nil {
		return false
	}
	without := func(values map[string]Goal) map[string]Goal {
		values = maps.Clone(values)
		maps.DeleteFunc(values, func(slot string, g Goal) bool {
			return IsDefault(intent, slot, []string{g.parameter()}) || intent.Arguments[slot].Type == "none"
		})
		return values
	}
	calls := []Call{*a, *b}
	for i := range calls {
		c := &calls[i]
		c.Values, c.ItemValues = without(c.Values), slices.Clone(c.ItemValues)
		for j := range c.ItemValues {
			c.ItemValues[j] = without(c.ItemValues[j])
		}
	}
	return calls[0].SameCall(&calls[1])
}

// CallOf returns the call that a request would make, which need not be one of the service's.
func (sv *Service) CallOf(r Request) Call {
	alone := NewService(sv.Schema)
	Copy(&alone.Request, r)
	return alone.Call(sv.Schema.Intent(r.Task))
}
