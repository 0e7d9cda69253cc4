package tracker

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
)

// Input is one thing that happened in a conversation. Its JSON form is a line
// of "turnstate track". Set exactly one of Speaker, Result, Edit, Facts,
// Consent, Permissions, Channel, Control and Proposal. Chat goes with a turn, or alone.
type Input struct {
	// Dialogue tells interleaved conversations apart. A Conversation ignores it.
	Dialogue string `json:"dialogue,omitempty"`
	// Time is when it happened; zero means now.
	Time time.Time `json:"time,omitzero"`

	// Speaker makes the input a turn.
	Speaker Speaker `json:"speaker,omitempty"`
	Text    string  `json:"text,omitempty"`
	// Acts says what a system turn does. If nil, the acts are read from Text;
	// an empty slice says that there are none.
	Acts []Act `json:"acts,omitzero"`
	// Services names the services that the turn concerns, which skips routing.
	Services []string `json:"services,omitempty"`
	// Attachments are kept with the turn and never read.
	Attachments []json.RawMessage `json:"attachments,omitempty"`

	// Result reports the outcome of a released Action.
	Result *Result `json:"result,omitempty"`
	// Edit changes the state directly.
	Edit *Edit `json:"edit,omitempty"`
	// Facts are what a tool knows, apart from any Action.
	Facts []Fact `json:"facts,omitempty"`
	// Consent records what the user gave or refused, such as ConsentTranscript.
	Consent map[string]bool `json:"consent,omitempty"`
	// Permissions grants or refuses the permissions that intents name.
	Permissions map[string]bool `json:"permissions,omitempty"`
	// Channel records an event of the medium, such as ChannelInterrupted.
	Channel string `json:"channel,omitempty"`
	// Control passes the conversation to a person, or takes it back.
	Control Control `json:"control,omitempty"`

	// Chat is what a chat message holds besides a turn. See ParseMessage.
	Chat *Chat `json:"chat,omitempty"`
	// Proposal asks whether a call that someone else wrote rests on the conversation. See Conversation.Propose.
	Proposal *ToolCall `json:"proposal,omitempty"`
}

// Chat is the part of a chat message that is no turn.
type Chat struct {
	// Instructions is the text of a system or developer message. The identifiers in it can support a proposal.
	Instructions string `json:"instructions,omitempty"`
	// Calls are those that the assistant wrote. Each counts as made once its result comes.
	Calls   []ToolCall   `json:"calls,omitempty"`
	Results []ToolResult `json:"results,omitempty"`
}

// ToolCall is a call that an LLM wrote.
type ToolCall struct {
	ID string `json:"id,omitempty"`
	// Service is needed only if several have an intent of that Name.
	Service   string          `json:"service,omitempty"`
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments,omitempty"`
}

// ToolResult is a tool's answer, as a chat message gives it.
type ToolResult struct {
	// ID is that of a ToolCall, or of an Action.
	ID string `json:"id"`
	// Content is JSON or plain text.
	Content string `json:"content"`
	IsError bool   `json:"is_error,omitempty"`
}

// Speaker is one side of the conversation.
type Speaker string

// The speakers.
const (
	User   Speaker = "user"
	System Speaker = "system"
)

// Control says who carries on the conversation.
type Control string

// The values of Control.
const (
	ControlHandoff Control = "handoff"
	ControlResume  Control = "resume"
)

const (
	// ConsentTranscript is the consent that lets a Handoff include the turns.
	ConsentTranscript = "transcript"
	// ChannelInterrupted says that the user did not get the system's last turn
	// in full, so a yes cannot confirm it.
	ChannelInterrupted = "interrupted"
)

// Act is a system act, named as in SGD: REQUEST, OFFER, CONFIRM, INFORM,
// OFFER_INTENT, INFORM_COUNT, NOTIFY_SUCCESS, NOTIFY_FAILURE, REQ_MORE or GOODBYE.
type Act struct {
	// Service may be left out where only one service can be meant.
	Service string   `json:"service,omitempty"`
	Act     string   `json:"act"`
	Slot    string   `json:"slot,omitempty"`
	Values  []string `json:"values,omitempty"`
}

// Result is what came of an Action.
type Result struct {
	// Action is the Action's ID.
	Action string `json:"action"`
	// Status is Succeeded, Failed or RolledBack. If empty, it is Failed when
	// Error is set and Succeeded otherwise.
	Status Status `json:"status,omitempty"`
	// Error is shown to the user.
	Error string `json:"error,omitempty"`
	// Slot names the parameter that made the call fail, if one did.
	Slot string `json:"slot,omitempty"`
	// Items are the results of a search, best first, the record of a
	// transaction, or the alternatives after a failure.
	Items []Item `json:"items,omitempty"`
	// ValidFor is how many seconds the items hold; zero means for ever.
	ValidFor int `json:"valid_for,omitempty"`
}

// Item is one row of a tool's answer, by slot. Other keys are only said to the user, unless they sound secret.
type Item map[string]string

// UnmarshalJSON takes numbers and booleans as their text, and leaves out nulls.
func (it *Item) UnmarshalJSON(b []byte) error {
	var raw map[string]json.RawMessage
	if err := json.Unmarshal(b, &raw); err != nil {
		return fmt.Errorf("an item must be an object of values by slot")
	}
	*it = make(Item, len(raw))
	for key, v := range raw {
		text := string(v)
		if text == "null" {
			continue
		}
		if v[0] == '"' {
			if err := json.Unmarshal(v, &text); err != nil {
				return err
			}
		}
		(*it)[key] = text
	}
	return nil
}

// Edit is a change that the host makes to the state.
type Edit struct {
	Op      EditOp `json:"op"`
	Service string `json:"service"`
	Slot    string `json:"slot,omitempty"`
	Value   string `json:"value,omitempty"`
	// Values go with EditValues.
	Values []string `json:"values,omitempty"`
}

// EditOp is the kind of an Edit.
type EditOp string

// The kinds of Edit.
const (
	EditSet    EditOp = "set"
	EditClear  EditOp = "clear"
	EditUndo   EditOp = "undo"   // go back to what the slot held before
	EditIntent EditOp = "intent" // Value is an intent, or NoIntent
	EditValues EditOp = "values" // the slot takes only Values from now on; none lifts the limit
)

// Fact is a value that a tool vouches for.
type Fact struct {
	Service string `json:"service"`
	Slot    string `json:"slot"`
	Value   string `json:"value"`
	// Source names the tool, or the Action that returned the fact.
	Source string `json:"source,omitempty"`
	// Time is when the fact was true; zero means the time of the input.
	Time time.Time `json:"time,omitzero"`
	// ValidFor is how many seconds it holds; zero means for ever.
	ValidFor int `json:"valid_for,omitempty"`
}

// DateOrder says how to read a date such as 03/04.
type DateOrder string

// The orders of day and month.
const (
	DayFirst   DateOrder = "day_first"   // 3 April
	MonthFirst DateOrder = "month_first" // March 4
)

// Limits on input. Anything larger is refused with ErrInvalid.
const (
	MaxTurnBytes  = reading.MaxTurnBytes // the text of a turn, or a value
	MaxInputBytes = 1 << 20              // an Input as JSON
)

// MaxRequests is how many requests of a service can be open at once, and how many items a
// request can have. The user is told of any that are left out.
const MaxRequests = 24
