// Package layout turns a schema and an exchange into the encoder's input, and
// the encoder's scores back into a reading. Training and inference both use
// it, so the two cannot drift apart.
//
// A schema is a list of elements: the service, its intents, its slots and
// their categorical values. An element's words attend only to each other, so
// they are encoded once. A turn then costs one marker token for each element,
// plus the exchange:
//
//	markers..., system's words, [SEP], user's words, [SEP], [CLS]
//
// Positions restart at each element, which makes their order irrelevant.
package layout

import (
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
)

// Version changes whenever a model trained on the old layout would misread the new.
const Version = 1

// Sizes of one pass of the encoder. Larger schemas are split into parts and
// longer turns into windows.
const (
	maxElementTokens = 40
	maxIntentsInPart = 24
	maxMarkersInPart = 72
	maxSlotsInPart   = 24
	// maxValueMarkers is the most possible values that get a marker each. The
	// value of a slot with more is extracted as text and matched to the list.
	maxValueMarkers = 20
	userWindow      = 128
	systemWindow    = 96
	windowOverlap   = 32
)

// Kind is the role of a token.
type Kind = int32

// The kinds of token. scripts/network.py derives the attention mask from them.
const (
	kindService Kind = iota
	kindIntent
	kindSlot
	kindValue
	kindSystem
	kindUser
	kindSchema
)

// Features of a token, as bits.
const (
	fOpening int32 = 1 << iota
	fHere
	fElsewhere
	fActsKnown
	fVisited   // the service has had an intent
	fActive    // the active intent, a slot that it takes, or a service that has one
	fRequired  // a slot that the active intent requires
	fFilled    // a slot with a value, or that value
	fMentioned // a slot that the system gave a value for earlier
	fRequested // this and the next three come from the system's acts
	fOffered
	fConfirmed
	fInformed
	fFailure
	fSuccess
	fMore
	fTransactional
	fCategorical
	fInput    // a slot that some intent takes
	fInUser   // a value, or a word of the system's, that occurs in the user's turn
	fInSystem // the converse
	fCapital
	fJoined // a token with no space before it
	fList
	fOld      // a word of a value that is already committed
	fFinished // a service whose latest request has been carried out
	fOutside  // a word of another part of the user's turn
	// FeatureCount is the number of feature bits.
	FeatureCount = iota
)

// The classes of the encoder's outputs, in the order of its scores.
var (
	Ops = []reading.Op{reading.Keep, reading.Set, reading.Exclude, reading.DontCare, reading.Clear, reading.Accept, reading.Refer}
	// SlotActs are what the system's turn does to a slot; the first is nothing.
	SlotActs = []string{"", reading.Request, reading.Offer, reading.Confirm, reading.Inform}
	UserActs = []string{
		reading.Inform, reading.Request, reading.InformIntent, reading.AffirmIntent, reading.NegateIntent,
		reading.Affirm, reading.Negate, reading.Select, reading.RequestAlts, reading.ThankYou, reading.Goodbye,
		reading.Correct, reading.NotUnderstood, reading.CheckBack, reading.RequestHuman, reading.Cancel, reading.OffTopic,
	}
	SystemActs = []string{reading.NotifySuccess, reading.NotifyFailure, reading.ReqMore, reading.Goodbye, reading.InformCount}
	Ordinals   = []int{0, 1, 2, 3, -1}
)

// Columns of the scores that the encoder gives each marker. Which apply depends
// on the marker's kind.
const (
	ColRelevant      = 0                    // service
	ColUnchanged     = ColRelevant + 1      // service; competes with ColNoIntent and each intent's ColIntent
	ColNoIntent      = ColUnchanged + 1     // service
	ColUserActs      = ColNoIntent + 1      // service
	ColSystemActs    = ColUserActs + 17     // service
	ColOrdinal       = ColSystemActs + 5    // service
	ColIntent        = ColOrdinal + 5       // intent
	ColIntentOffered = ColIntent + 1        // intent
	ColOp            = ColIntentOffered + 1 // slot
	ColSlotAct       = ColOp + 7            // slot
	ColRequested     = ColSlotAct + 5       // slot
	ColSeveral       = ColRequested + 1     // slot, for each Side
	ColValue         = ColSeveral + 2       // value, for each Side
	Columns          = ColValue + 2
)

// The classes of the further outputs, which the first models lack.
var (
	MoreActs = []string{reading.Greet, reading.AskAbility, reading.AskTask, reading.Another, reading.AboutFinished}
	Verdicts = []reading.Verdict{reading.VerdictYes, reading.VerdictNo, reading.VerdictChange, reading.VerdictNotYet, reading.VerdictQuestion}
)

// Columns of each marker's further scores.
const (
	moreActs    = 0               // service
	moreVerdict = moreActs + 5    // service
	moreLeave   = moreVerdict + 5 // service
	moreAdds    = moreLeave + 1   // slot
	moreChange  = moreAdds + 1    // slot
	moreOptions = moreChange + 1  // slot
	MoreColumns = moreOptions + 1
)

// The scores of each of the user's tokens.
const (
	tagRequest = iota // a further request begins here
	tagItem           // a further item does
	tagDropped        // the word is in a member that leaves a list
	Tags
)

// Side is a speaker's half of the exchange.
type Side int

// The sides. Pointer 2*side scores where a slot's value starts, and 2*side+1
// where it ends; pointing at the side's [SEP] means that there is none.
const (
	UserSide Side = iota
	SystemSide
)

// Pointers is the number of scores for each pair of marker and token.
const Pointers = 4

// Tokens is a sequence as the network takes it.
type Tokens struct {
	IDs       []int32 `json:"ids"`
	Positions []int32 `json:"positions"`
	Kinds     []Kind  `json:"kinds"`
	// Owners gives each token's element, or -1 in the exchange.
	Owners []int32 `json:"owners"`
	// Parents is like Owners, but gives a value's slot.
	Parents  []int32 `json:"parents"`
	Features []int32 `json:"features"`
}

func (t *Tokens) add(id, position int32, kind Kind, owner, parent, features int32) {
	t.IDs = append(t.IDs, id)
	t.Positions = append(t.Positions, position)
	t.Kinds = append(t.Kinds, kind)
	t.Owners = append(t.Owners, owner)
	t.Parents = append(t.Parents, parent)
	t.Features = append(t.Features, features)
}

// Position 0 is the sink's alone. A pretrained BERT gives whatever stands there
// one fixed state, so markers placed there cannot be told apart.
const markerPosition = 1

// Owners that are no element's.
const (
	NoOwner = -2 - iota
	sinkOwner
	idleOwner
)

// addSink adds the [CLS] on which a pretrained BERT's idle attention heads rest.
// Every token attends to it, and it only to itself.
func (t *Tokens) addSink(v *wordpiece.Vocabulary) {
	t.add(v.CLS, 0, kindSchema, sinkOwner, sinkOwner, 0)
}

func flag(on bool, bit int32) int32 {
	if on {
		return bit
	}
	return 0
}
