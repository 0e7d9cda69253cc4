// Package label names the acts that only training data holds. The others are in package reading.
package label

// Acts on a slot.
const (
	Exclude = "EXCLUDE"
	Clear   = "CLEAR"
	Accept  = "ACCEPT"
	Refer   = "REFER"   // its value, if it has one, is the earlier value meant
	Add     = "ADD"     // the turn's values join the list
	Change  = "CHANGE"  // another value is wanted, and none is given
	Options = "OPTIONS" // the user asks what the value may be
	Share   = "SHARE"   // the value is the one that another part of the turn gives
)

// Acts of a whole turn.
const (
	Ordinal  = "ORDINAL" // its value is a place from 1, or "last"
	Unfit    = "UNFIT"   // a request that no intent does
	Later    = "LATER"   // a condition, delay or doubt in answer to a confirmation
	Question = "QUESTION"
	Aside    = "ASIDE" // the system asks a yes-or-no question that is not about leave for the call
	// Request and Item make a frame one part of its turn. The value is where that starts, in bytes.
	Request = "PART_REQUEST"
	Item    = "PART_ITEM"
)

// Unknown marks what a source does not say: what happened to its slot, the intent if
// its slot is "intent", and whether the turn concerns the service if it has no slot.
const Unknown = "UNKNOWN"
