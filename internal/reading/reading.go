// Package reading defines what passes between the tracker and the encoder: a
// Frame goes in and a Reading comes out. Version 1 of the conversation log
// holds readings, so their JSON names must stay.
package reading

import (
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// MaxTurnBytes is the longest turn that is read.
const MaxTurnBytes = 16 << 10

// NoIntent is the intent of a service that the user has finished with.
const NoIntent = "NONE"

// MayFit is the relevance from which a request is asked about rather than refused.
const MayFit = 0.15

// Focus says where the conversation stood before the turn, as seen from one service.
type Focus int

// The values of Focus.
const (
	Opening   Focus = iota // no service has been discussed yet
	Here                   // the conversation was left at this service
	Elsewhere              // it was left at another
)

// Frame is one exchange, to be read against one service.
type Frame struct {
	Service *schemas.Service
	// System is what the system said since the user last spoke; it may be empty.
	System string
	User   string
	// Acts are the system's acts for this service, and count only if ActsKnown.
	Acts      []Act
	ActsKnown bool
	Focus     Focus
	// Intent is the active intent before the turn: empty if there never was one,
	// NoIntent if it has ended.
	Intent string
	// Values are the committed values before the turn, by slot.
	Values map[string]string
	// Mentioned holds the slots that the system gave a value for in earlier exchanges.
	Mentioned map[string]bool
	// Task is the intent of the service's latest request, even if that has ended.
	Task string
	// Finished says that the call of that request has been made.
	Finished bool
	// Earlier lists the values that the user may point back to, the latest first.
	// Only the first MaxEarlier are considered.
	Earlier []Earlier
	// Start and End, unless End is zero, limit the reading to one part of User, in bytes.
	Start, End int
}

// Said returns the part of the user's text that is to be read.
func (f Frame) Said() string {
	if f.End == 0 {
		return f.User
	}
	return f.User[f.Start:f.End]
}

// MaxEarlier is how many earlier values a turn is read against.
const MaxEarlier = 24

// Earlier is a value of any service that came up before the exchange.
type Earlier struct {
	Service string `json:"service"`
	Slot    string `json:"slot"`
	Value   string `json:"value"`
	// Held is true of a value of a request, and false of one that only the system or a tool gave.
	Held bool `json:"held,omitempty"`
}

// Act is a system act. OFFER_INTENT has the slot "intent" and the intent as its value.
type Act struct {
	Act    string    `json:"act"`
	Slot   string    `json:"slot,omitempty"`
	Values []Mention `json:"values,omitempty"`
}

// Names reports whether the act has a value.
func (a Act) Names(value string) bool {
	return slices.ContainsFunc(a.Values, func(m Mention) bool { return m.Value == value })
}

// Mention is a value and the words that it rests on.
type Mention struct {
	// Value is the text as said, or a categorical value as the schema spells it.
	Value string `json:"value"`
	// Start and End are byte offsets into the speaker's text. They are equal
	// when no particular words stand for the value.
	Start int `json:"start"`
	End   int `json:"end"`
	// P is the probability that this is right.
	P float64 `json:"p"`
}

// Reading is what the encoder made of a Frame.
type Reading struct {
	Service string `json:"service"`
	// Relevance is the probability that the user's turn concerns the service.
	Relevance float64 `json:"relevance"`
	// Intent is the new intent: empty if unchanged, NoIntent if it has ended.
	Intent  string  `json:"intent,omitempty"`
	IntentP float64 `json:"intent_p"`
	// IntentRivals are other intents that fit about as well, best first. They make Intent a question.
	// NoIntent is among them if the turn more likely asks for something that the service does not do.
	IntentRivals []string `json:"intent_rivals,omitempty"`
	// UserActs gives the probability of each user act, leaving out unlikely ones.
	UserActs map[string]float64 `json:"user_acts,omitempty"`
	// Ordinal is the alternative that the user picked: its place from 1, -1 for the last, 0 for none.
	Ordinal int `json:"ordinal,omitempty"`
	// Slots lists, in schema order, the slots that the user's turn may bear on.
	Slots []Slot `json:"slots,omitempty"`
	// System holds the acts read from the system's text. It is empty if Frame.ActsKnown.
	System []Act `json:"system,omitempty"`
	// Verdict gives the probability of each way to answer a confirmation, supposing
	// that there was one. It is nil if the model lacks this output.
	Verdict map[Verdict]float64 `json:"verdict,omitempty"`
	// AsksLeave is the probability that the system's turn asks for leave to make the
	// call of the open request, and nothing else. It is nil if the model lacks this output.
	AsksLeave *float64 `json:"asks_leave,omitempty"`
	// Parts is set if the turn holds several requests, or several items of one. Intent
	// and Slots above are then those of the first part that concerns the service.
	Parts []Part `json:"parts,omitempty"`
}

// Part is one request, or one item of a request, in a turn that holds several. Its
// Relevance is low if it is for another service, or for none. Its Intent is never
// empty if it starts a request.
type Part struct {
	// Start and End are byte offsets into the user's text. A value that the parts
	// share is in the Slots of each, and may lie outside.
	Start int `json:"start"`
	End   int `json:"end"`
	// Item marks a further item of the request before it.
	Item bool `json:"item,omitempty"`
	Reading
}

// Verdict is a kind of answer to a confirmation.
type Verdict string

// The verdicts.
const (
	VerdictYes      Verdict = "yes" // with no condition, change or question
	VerdictNo       Verdict = "no"
	VerdictChange   Verdict = "change"
	VerdictNotYet   Verdict = "not_yet" // a delay, a condition or a doubt
	VerdictQuestion Verdict = "question"
)

// Slot is what a user's turn does to one slot.
type Slot struct {
	Name string `json:"name"`
	// Op is the likeliest operation and P its probability.
	Op Op      `json:"op"`
	P  float64 `json:"p"`
	// Values go with Set and Exclude, in the order said. Several mean a list
	// ("ham and olives") or alternatives ("Friday or Saturday").
	Values []Mention `json:"values,omitempty"`
	// Rivals are less likely readings, best first. With Keep they are values
	// that the user may have given.
	Rivals []Mention `json:"rivals,omitempty"`
	// AcceptP and ReferP are the probabilities of those operations, whatever Op is.
	AcceptP float64 `json:"accept_p,omitempty"`
	ReferP  float64 `json:"refer_p,omitempty"`
	// RequestedP is the probability that the user asks for the slot's value.
	RequestedP float64 `json:"requested_p,omitempty"`
	// Adds says that with Set the Values join a list, and do not replace it.
	Adds bool `json:"adds,omitempty"`
	// Dropped goes with Adds, and holds the members that leave the list in a swap.
	// A plain removal is Exclude.
	Dropped []Mention `json:"dropped,omitempty"`
	// ChangeP is the probability that the user wants another value and gives none.
	ChangeP float64 `json:"change_p,omitempty"`
	// OptionsP is the probability that the user asks what the value may be.
	OptionsP float64 `json:"options_p,omitempty"`
	// Source is the one of Frame.Earlier that Accept or Refer most likely means, or nil.
	Source *Earlier `json:"source,omitempty"`
	// SourceP is its probability.
	SourceP float64 `json:"source_p,omitempty"`
}

// Op is an operation on a slot.
type Op string

// The operations on a slot.
const (
	Keep     Op = "keep"
	Set      Op = "set"
	Exclude  Op = "exclude"  // "not Italian"
	DontCare Op = "dontcare" // "any will do"
	Clear    Op = "clear"    // "forget the date"
	Accept   Op = "accept"   // the system's value is taken
	Refer    Op = "refer"    // "same day"
)

// Acts of either speaker. Up to Goodbye they are SGD's.
const (
	Inform        = "INFORM"
	Request       = "REQUEST"
	InformIntent  = "INFORM_INTENT"
	AffirmIntent  = "AFFIRM_INTENT"
	NegateIntent  = "NEGATE_INTENT"
	Affirm        = "AFFIRM"
	Negate        = "NEGATE"
	Select        = "SELECT"
	RequestAlts   = "REQUEST_ALTS"
	ThankYou      = "THANK_YOU"
	Confirm       = "CONFIRM"
	Offer         = "OFFER"
	OfferIntent   = "OFFER_INTENT"
	InformCount   = "INFORM_COUNT"
	NotifySuccess = "NOTIFY_SUCCESS"
	NotifyFailure = "NOTIFY_FAILURE"
	ReqMore       = "REQ_MORE"
	Goodbye       = "GOODBYE"
	Correct       = "CORRECT"        // the user takes back something said earlier
	NotUnderstood = "NOT_UNDERSTOOD" // "huh?", "which one?"
	CheckBack     = "CHECK_BACK"     // "you mean Friday?"
	RequestHuman  = "REQUEST_HUMAN"
	Cancel        = "CANCEL" // the user drops the whole request
	OffTopic      = "OFF_TOPIC"
	Greet         = "GREET"       // a greeting or small talk
	AskAbility    = "ASK_ABILITY" // "what can you do?"
	// AskTask asks for something to be done or looked up, by whatever service. If the
	// turn concerns none, the request fits no tool.
	AskTask = "ASK_TASK"
	// Another starts a further request, and leaves the latest as it is: "and one for Monday too".
	Another = "ANOTHER"
	// AboutFinished speaks of a request whose call has been made, and starts none.
	AboutFinished = "ABOUT_FINISHED"
)

// LikelyLink is the probability from which a link is followed unasked. It is above one half
// because a missing value costs a question, while a wrong one may go unnoticed.
const LikelyLink = 0.65

// Link says how likely a value of another service is to carry over into a slot
// when an intent starts.
type Link struct {
	FromSlot string  `json:"from_slot"`
	Intent   string  `json:"intent"`
	Slot     string  `json:"slot"`
	P        float64 `json:"p"`
}
