package state

import (
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// Service is what is known about one service.
type Service struct {
	Schema  *schemas.Service `json:"schema,omitzero" effect:"whole"`
	Digest  string           `json:"digest,omitzero"`
	Removed bool             `json:"removed,omitzero"` // the tracker no longer has it; its values stay

	// Request is the one at hand, which rules and policy work on.
	Request `json:"request"`
	// Others are the requests that wait and the last few that ended, the latest left last.
	Others []Request `json:"others,omitzero"`

	Requested []string             `json:"requested,omitzero"` // the slots that the latest turn asked about
	Mentions  map[string]Mention   `json:"mentions,omitzero"`  // the system's latest word on each slot
	Offers    map[string]Mention   `json:"offers,omitzero"`    // its latest offer for each slot
	Facts     map[string]KnownFact `json:"facts,omitzero"`
	Valid     map[string][]string  `json:"valid,omitzero"` // the host's valid values, by slot
}

// NewService returns a service that nothing has been asked of.
func NewService(schema *schemas.Service) *Service {
	return &Service{
		Schema: schema, Request: Request{Values: NewValues()},
		Mentions: map[string]Mention{}, Offers: map[string]Mention{}, Facts: map[string]KnownFact{},
	}
}

func (sv *Service) Name() string { return sv.Schema.Name }

// Working returns the intent being worked on, or nil.
func (sv *Service) Working() *schemas.Intent { return sv.Schema.Intent(sv.Task) }

func (sv *Service) Sensitive(slot string) bool {
	s := sv.Schema.Slot(slot)
	return s != nil && s.Sensitive
}

// Takes reports whether any intent takes the slot.
func (sv *Service) Takes(slot string) bool {
	return slices.ContainsFunc(sv.Schema.Intents, func(i schemas.Intent) bool { return i.Takes(slot) })
}

// Requires reports whether any intent requires the slot.
func (sv *Service) Requires(slot string) bool {
	return slices.ContainsFunc(sv.Schema.Intents, func(i schemas.Intent) bool { return slices.Contains(i.Required, slot) })
}

// Parameters lists the slots that the intent takes: the required in their
// order, then the optional in the schema's.
func (sv *Service) Parameters(intent *schemas.Intent) []string {
	names := slices.Clone(intent.Required)
	for _, slot := range sv.Schema.Slots {
		if _, optional := intent.Optional[slot.Name]; optional && !slices.Contains(intent.Required, slot.Name) {
			names = append(names, slot.Name)
		}
	}
	return names
}

// ValidValues returns the closed list of a slot's values, or nil if it has none.
func (sv *Service) ValidValues(slot *schemas.Slot) []string {
	if valid := sv.Valid[slot.Name]; valid != nil || !slot.Categorical {
		return valid
	}
	return slot.Values
}

// Ref names one of the service's slots.
func (sv *Service) Ref(slot string) SlotRef { return SlotRef{sv.Name(), slot} }
