package schemas

import "slices"

// DontCare is the value of a slot for which the user has no preference.
const DontCare = "dontcare"

// Service describes what one service can do. Its JSON form is SGD's, with
// optional additions. Treat a Service as read-only once a tracker holds it.
type Service struct {
	Name        string   `json:"service_name"`
	Description string   `json:"description"`
	Slots       []Slot   `json:"slots"`
	Intents     []Intent `json:"intents"`
	// Links overrides the inferred carry-over into this service.
	Links []Link `json:"links,omitempty"`
}

// Slot is one piece of information that a service takes or returns.
type Slot struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Categorical limits the slot to Values. Otherwise its value is free text
	// and Values are only examples.
	Categorical bool     `json:"is_categorical"`
	Values      []string `json:"possible_values"`
	// Type is inferred when empty.
	Type Type `json:"type,omitempty"`
	// Synonyms maps a value to other ways of saying it.
	Synonyms map[string][]string `json:"synonyms,omitempty"`
	// Min and Max bound a number or an amount of money; nil means unbounded.
	Min *float64 `json:"minimum,omitempty"`
	Max *float64 `json:"maximum,omitempty"`
	// Pattern is a regular expression (RE2) that a value must match.
	Pattern string `json:"pattern,omitempty"`
	// List lets the slot hold several values at once.
	List bool `json:"list,omitempty"`
	// Sensitive masks the value in handoffs, wording and reports.
	Sensitive bool `json:"sensitive,omitempty"`
}

// Type says how a slot's value is made canonical.
type Type string

// The types that a slot may declare.
const (
	TypeText     Type = "text"
	TypeDate     Type = "date"
	TypeTime     Type = "time"
	TypeDuration Type = "duration"
	TypeInteger  Type = "integer"
	TypeNumber   Type = "number"
	TypeMoney    Type = "money"
	TypeBoolean  Type = "boolean"
	TypeEmail    Type = "email"
	TypePhone    Type = "phone"
	TypePattern  Type = "pattern"
)

// Intent is one thing that a user can ask a service to do.
type Intent struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Transactional marks a call that changes something, and so must be confirmed.
	Transactional bool     `json:"is_transactional"`
	Required      []string `json:"required_slots"`
	// Optional maps each optional slot to its default, or to DontCare.
	Optional map[string]string `json:"optional_slots"`
	Results  []string          `json:"result_slots,omitempty"`
	// Permission names what the host must grant before the call is released.
	Permission string `json:"permission,omitempty"`
	// Endpoint is the method and path of an imported HTTP operation: "POST /orders".
	Endpoint string `json:"endpoint,omitempty"`
	// Arguments says, by slot, where and how the value goes in a call. It holds
	// only the slots that differ from what Service.Arguments does by default.
	Arguments map[string]Argument `json:"arguments,omitempty"`
	// Fallbacks are the parts of a call that the user does not supply.
	Fallbacks []Fallback `json:"fallbacks,omitempty"`
}

// Fallback is what a call holds at Path if no slot has put anything there and
// the object around it exists: a constant, or the null that a strict tool wants
// in place of a missing value. Fallbacks apply in order.
type Fallback struct {
	Path []string `json:"path"`
	// JSON is the value, encoded.
	JSON string `json:"json"`
}

// Argument places a slot's value in a call's arguments.
type Argument struct {
	// Path is the keys that lead to the value; empty means the slot's name.
	// The key "[]" stands for a list of one item.
	Path []string `json:"path,omitempty"`
	// Type is "string", "integer", "number" or "boolean", as in JSON; "time" for
	// HH:MM:SS; or "date-time", for a date slot and a time slot that share a Path
	// and make one RFC 3339 string. Empty means that the slot's type decides.
	Type string `json:"type,omitempty"`
}

// Link declares, or forbids, that a slot starts with another service's value.
type Link struct {
	Slot string `json:"slot"`
	// Intent limits the link to one intent; empty means all.
	Intent      string `json:"intent,omitempty"`
	FromService string `json:"from_service"`
	FromSlot    string `json:"from_slot"`
	Forbid      bool   `json:"forbid,omitempty"`
}

// Slot returns the named slot, or nil.
func (s *Service) Slot(name string) *Slot {
	for i := range s.Slots {
		if s.Slots[i].Name == name {
			return &s.Slots[i]
		}
	}
	return nil
}

// Intent returns the named intent, or nil.
func (s *Service) Intent(name string) *Intent {
	for i := range s.Intents {
		if s.Intents[i].Name == name {
			return &s.Intents[i]
		}
	}
	return nil
}

// Takes reports whether slot is a required or optional parameter of the intent.
func (i *Intent) Takes(slot string) bool {
	_, optional := i.Optional[slot]
	return optional || slices.Contains(i.Required, slot)
}
