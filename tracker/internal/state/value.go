package state

import (
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
)

// Option is a value that someone mentioned.
type Option struct {
	Text     string   `json:"text,omitzero"`
	P        float64  `json:"p,omitzero"`
	Source   Source   `json:"source,omitzero"`
	Evidence Evidence `json:"evidence,omitzero"`
}

// Goal is a committed value.
type Goal struct {
	Option
	Grounds
	Canonical  string   `json:"canonical,omitzero"`
	List       []string `json:"list,omitzero"`
	Canonicals []string `json:"canonicals,omitzero"` // of the list
	From       SlotRef  `json:"from,omitzero"`
	Stale      bool     `json:"stale,omitzero"`
	Selected   bool     `json:"selected,omitzero"` // the user took it from an offer
	Event      int      `json:"event,omitzero"`    // when it was last set or affirmed
}

func (g Goal) Same(other Goal) bool {
	if g.Canonical != "" && other.Canonical != "" {
		return g.Canonical == other.Canonical
	}
	return english.Same(g.Text, other.Text)
}

// parameter is the value as a call takes it.
func (g Goal) parameter() string {
	if g.Canonical != "" {
		return g.Canonical
	}
	return g.Text
}

// Grounds is what a value rests on besides its words.
type Grounds struct {
	Rests   []Support `json:"rests,omitzero"`
	Expires time.Time `json:"expires,omitzero"`
}

// Support is another slot's value, as it was when something came to rest on it.
type Support struct {
	SlotRef
	Line  string `json:"line,omitzero"`  // of the request that had the value
	Value Goal   `json:"value,omitzero"` // without grounds of its own
	// loose survives the user's accepting the system's wording of that value.
	Loose bool `json:"loose,omitzero"`
}

// Mention is what the system said about a slot.
type Mention struct {
	Grounds
	Act     string   `json:"act,omitzero"`
	Options []Option `json:"options,omitzero"`
	Event   int      `json:"event,omitzero"`
}

// Issue is an open Conflict.
type Issue struct {
	Kind    ConflictKind `json:"kind,omitzero"`
	Options []Option     `json:"options,omitzero"`
	Detail  string       `json:"detail,omitzero"`
	Turn    int          `json:"turn,omitzero"`
	Misread bool         `json:"misread,omitzero"` // it comes from the slot's type or valid values, and not from a tool
	Waived  bool         `json:"waived,omitzero"`  // it was asked about, and the user moved on
}

// Blocks reports whether no action may be taken until the issue is settled.
// Lesser doubts can be left to the confirmation.
func (is Issue) Blocks() bool {
	return is.Kind != "" && is.Kind != ConflictUnsure && is.Kind != ConflictRivals
}

func Texts(options []Option) []string {
	var all []string
	for _, o := range options {
		all = append(all, o.Text)
	}
	return all
}

// Spelling returns a categorical slot's own spelling of a value, and whether
// the schema lists the value or has it as a synonym.
func Spelling(slot *schemas.Slot, text string) (string, bool) {
	if slot.Categorical {
		if i := slices.IndexFunc(slot.Values, func(v string) bool { return strings.EqualFold(v, text) }); i >= 0 {
			return slot.Values[i], true
		}
	}
	for _, value := range SortedKeys(slot.Synonyms) {
		if english.Same(value, text) || slices.ContainsFunc(slot.Synonyms[value], func(v string) bool { return english.Same(v, text) }) {
			return value, true
		}
	}
	return text, false
}

// BooleanValues returns how a yes-or-no slot spells its two values.
func BooleanValues(slot *schemas.Slot) (yes, no string, ok bool) {
	for _, v := range slot.Values {
		switch strings.ToLower(v) {
		case "true", "yes":
			yes = v
		case "false", "no":
			no = v
		}
	}
	if slot.Type == schemas.TypeBoolean && len(slot.Values) == 0 {
		return "True", "False", true
	}
	return yes, no, yes != "" && no != "" && len(slot.Values) == 2
}

// FromHost is a value that the host or a tool gave.
func FromHost(text string) Option { return Option{text, 1, SourceHost, Evidence{Turn: -1}} }
