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
	Limits
	// Sensitive masks the value in handoffs, wording and reports. Passwords and
	// their kind are masked without it, unless NotSensitive is set: see IsSensitive.
	Sensitive    bool `json:"sensitive,omitempty"`
	NotSensitive bool `json:"not_sensitive,omitempty"`
	// String says that the tool takes the value as a string. Unless Type says
	// otherwise, it is never read as a number, an amount or a truth value.
	String bool `json:"string,omitempty"`
	// Unit is what a number is measured in, such as "kg" or "minutes".
	Unit string `json:"unit,omitempty"`
	// Currency is the ISO 4217 code of an amount of money, such as "EUR".
	Currency string `json:"currency,omitempty"`
	// Region is the ISO 3166 code, such as "GB", of phone numbers without a country code.
	Region string `json:"region,omitempty"`
	// Start names the slot that starts the range which this one ends.
	// It is inferred when empty; NoStart says that there is none.
	Start string `json:"start,omitempty"`
	// Label is what the slot is called in wording, such as "delivery address".
	Label string `json:"label,omitempty"`
	// Labels maps a value to what it is called in wording.
	Labels map[string]string `json:"labels,omitempty"`
	// Question asks for the slot. It is a template: see Expand.
	Question string `json:"question,omitempty"`
}

// NoStart is the Start of a slot that ends no range.
const NoStart = "none"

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
	// Strict says that each required slot needs one value, as it always does in a
	// transaction. Otherwise no preference or a constraint will do.
	Strict bool `json:"strict,omitempty"`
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
	// Conditions make optional slots depend on each other: see Needs.
	Conditions []Condition `json:"conditions,omitempty"`
	// Descriptions holds the intent's own description of a slot that it shares with others.
	Descriptions map[string]string `json:"descriptions,omitempty"`
	// Label is what the intent is called in wording, such as "cancel an order".
	Label string `json:"label,omitempty"`
	// Confirmation asks leave to make the call, and Outcome tells of its success.
	// Both are templates: see Expand. Outcome may name Results too.
	Confirmation string `json:"confirmation,omitempty"`
	Outcome      string `json:"outcome,omitempty"`
}

// Condition holds when the slot If has a value, which must be Is if that is set,
// and no slot of Unless has one. Conditions apply in order, and a slot that one
// excludes has no value for those after it.
type Condition struct {
	If     string   `json:"if,omitempty"`
	Is     string   `json:"is,omitempty"`
	Unless []string `json:"unless,omitempty"`
	// Requires must then be filled, and Excludes are left out of the call.
	Requires []string `json:"requires,omitempty"`
	Excludes []string `json:"excludes,omitempty"`
	// Fallbacks then apply, after the intent's own.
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
	// The key "[]" stands for each item of an array of objects.
	Path []string `json:"path,omitempty"`
	// Type is "string", "integer", "number" or "boolean", as in JSON; "time" for
	// HH:MM:SS, and "zoned-time" for the same with an offset; "date-time", for a date slot and a time slot that share a Path
	// and make one RFC 3339 string, and "utc-date-time" for the same in UTC;
	// or "none", for a slot that only picks an option
	// and is not sent. Empty means that the slot's type decides.
	Type string `json:"type,omitempty"`
}

// joined reports whether the slot is the day or the time of a date-time.
func (a Argument) joined() bool { return a.Type == "date-time" || a.Type == "utc-date-time" }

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

// SlotFor is Slot, with the description that an intent gives the slot if it has its own.
func (s *Service) SlotFor(intent *Intent, name string) *Slot {
	slot := s.Slot(name)
	if slot == nil || intent == nil || intent.Descriptions[name] == "" {
		return slot
	}
	own := *slot
	own.Description = intent.Descriptions[name]
	return &own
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
