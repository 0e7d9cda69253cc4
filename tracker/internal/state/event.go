package state

import (
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// Event is an input with all that was made of it. Its JSON form is version 1 of the log.
type Event struct {
	// Version1 marks an event that is being migrated. It must come to what it did when it was written.
	Version1 bool `json:"-"`

	Seq int    `json:"seq"`
	ID  string `json:"id,omitempty"` // in the first event
	// Settings and Schemas are given when first needed, and again if they change.
	Settings *Settings      `json:"settings,omitempty"`
	Schemas  []StoredSchema `json:"schemas,omitempty"`
	// Removed lists services that the tracker no longer has.
	Removed []string `json:"removed,omitempty"`
	Input   Input    `json:"input"`
	// Concerns lists the services that a user turn is about, the new focus last.
	Concerns []string          `json:"concerns,omitempty"`
	Readings []reading.Reading `json:"readings,omitempty"`
	Links    []Link            `json:"links,omitempty"`
	// Gate is set for a user turn while a transaction is open.
	Gate *Gate `json:"-"`
	// Salt, in the first event, sets the conversation apart from any other with its ID.
	Salt string `json:"-"`
	// Parts are the requests and items of a turn that has several, in order, each with the
	// reading of the service that it is for. Unserved counts those that fit no tool.
	Parts    []reading.Part `json:"-"`
	Unserved int            `json:"-"`
	// Aside is the act of a turn that only greets, asks what is possible, asks for what no
	// tool does or is beside the point. The turn then concerns no service.
	Aside string `json:"-"`
	// Reports are the results in a chat message, and Proposed is the call of a proposal.
	Reports  []Report `json:"-"`
	Proposed *Written `json:"-"`
	// Available holds all the tracker's services, for a user turn.
	Available []*schemas.Service `json:"-"`
}

// StoredSchema is a version of a service's schema.
type StoredSchema struct {
	Digest  string           `json:"digest"`
	Service *schemas.Service `json:"service"`
}

// Link says that a slot may take its value from another.
type Link struct {
	From SlotRef `json:"from"`
	To   SlotRef `json:"to"`
	P    float64 `json:"p"`
}

// Cues are what closed grammars find in a user's turn. Rules never see its text.
type Cues struct {
	// Length counts the turn's code points.
	Length int
	// Named says, for each option of the move that the turn answers, whether the turn
	// has it. Where the options are slots, PartlyNamed says whether it has a word of one.
	Named, PartlyNamed []bool
	// Verbatim is the option that the turn consists of, or "".
	Verbatim string
	// Narrows is the reading of an ambiguous value that a reply such as "pm" picks, or -1.
	Narrows int
	// Asks says that the turn ends in a question mark.
	Asks bool
	// Fields lists the fields of results that the turn names.
	Fields      []string
	WholeFields bool // the turn has every word of their names
	// Ends holds the services that the turn names as an end of a journey.
	Ends map[string]End
}

// Parser reads values, in the light of one event and of the state as it changes.
type Parser interface {
	// Parse reads a value on its way into the state.
	Parse(sv *Service, slot string, g Goal) Meaning
	// Means reports whether text is another way to give the goal's value.
	Means(sv *Service, slot, text string, g Goal) bool
	// Canonical returns the standard form of a value that need not be a valid one, or "".
	Canonical(sv *Service, slot, text string) string
	// Evidence says where a mention lies in the user's turn.
	Evidence(m reading.Mention) Evidence
	// Alternatives reports whether the user joined the values with "or".
	Alternatives(options []Option) bool
}

// Meaning is what a value's words come to, given the slot's type.
type Meaning struct {
	// text is the value to commit: as said, or as the schema spells it.
	Text      string
	Canonical string
	// list and canonicals are the same for the members of a list.
	List, Canonicals []string
	// readings holds the values that ambiguous words could mean, each worded so
	// that it is not ambiguous itself. Two or more become a question.
	Readings []string
	// invalid completes "I have <value>, but that …" with why the value cannot be used. The
	// value is committed all the same, in conflict, and blocks any action.
	Invalid string
	// constraints, if any, are recorded in place of a value, or beside a list.
	Constraints []Constraint
}
