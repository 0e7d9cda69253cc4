package layout

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
)

// Input is one pass of the encoder: a Part's markers and a window of the exchange.
type Input struct {
	Tokens
	Part *Part
	// Sides holds each speaker's window, indexed by Side.
	Sides [2]Window
	// Earlier holds the values that the turn may point back to.
	Earlier []Earlier
	// Partial says that only one part of the user's turn is read.
	Partial bool
}

// Window is a run of one speaker's tokens.
type Window struct {
	Text   string // the whole turn
	Tokens []wordpiece.Token
	// At is the index of the first token in the Input. A [SEP] follows the last.
	At int
}

// Inputs lays out a frame. There are several when a turn is too long for one
// window: the user's first window goes with each of the system's, and the
// system's last with each of the user's, all in the order said.
func (p *Part) Inputs(f *reading.Frame) []*Input {
	system := windows(p.vocabulary.Split(f.System), systemWindow)
	user := windows(p.speller.Split(f.User), userWindow)
	if within := slices.DeleteFunc(slices.Clone(user), func(w []wordpiece.Token) bool {
		return len(w) == 0 || w[len(w)-1].End <= f.Start || w[0].Start >= f.End
	}); len(within) > 0 {
		user = within
	}
	var inputs []*Input
	if !f.ActsKnown {
		for _, w := range system[:len(system)-1] {
			inputs = append(inputs, p.input(f, w, user[0]))
		}
	}
	for _, w := range user {
		inputs = append(inputs, p.input(f, system[len(system)-1], w))
	}
	return inputs
}

// windows cuts tokens into overlapping runs, the last of them full.
func windows(tokens []wordpiece.Token, size int) [][]wordpiece.Token {
	var out [][]wordpiece.Token
	for from := 0; from+size < len(tokens); from += size - windowOverlap {
		out = append(out, tokens[from:from+size])
	}
	return append(out, tokens[max(0, len(tokens)-size):])
}

func (p *Part) input(f *reading.Frame, system, user []wordpiece.Token) *Input {
	in := &Input{Part: p, Partial: f.End > 0}
	in.Sides[SystemSide] = Window{f.System, system, p.Markers}
	in.Sides[UserSide] = Window{f.User, user, p.Markers + len(system) + 1}
	in.addMarkers(f)

	var committed [][]int32
	for _, slot := range p.Slots {
		for _, value := range held(f, slot.Slot) {
			if len(slot.Choices) == 0 || slot.List {
				committed = append(committed, wordpiece.IDs(p.vocabulary.Split(value)))
			}
		}
	}
	in.addWords(in.Sides[SystemSide], kindSystem, user, fInUser, committed)
	in.addWords(in.Sides[UserSide], kindUser, system, fInSystem, committed)
	for i, t := range user {
		in.Features[in.Sides[UserSide].At+i] |= flag(f.End > 0 && (t.End <= f.Start || t.Start >= f.End), fOutside)
	}
	in.addSink(p.vocabulary)
	in.addEarlier(f)
	return in
}

// held returns a slot's committed value, or each member of a list. Seeing which of the
// turn's words are members is what tells a removal from an addition.
func held(f *reading.Frame, slot *schemas.Slot) []string {
	value, filled := f.Values[slot.Name]
	switch {
	case !filled:
		return nil
	case slot.List:
		return strings.Split(value, ", ")
	}
	return []string{value}
}

var actFeatures = map[string]int32{
	reading.Request: fRequested, reading.Offer: fOffered, reading.Confirm: fConfirmed, reading.Inform: fInformed,
	reading.NotifyFailure: fFailure, reading.NotifySuccess: fSuccess, reading.ReqMore: fMore,
}

// actsOn returns the features of the system's acts that keep accepts.
func actsOn(f *reading.Frame, keep func(reading.Act) bool) (features int32) {
	if !f.ActsKnown {
		return 0
	}
	for _, a := range f.Acts {
		if keep(a) {
			features |= actFeatures[a.Act] | flag(a.Act == reading.OfferIntent, fActsKnown|fMore|fOffered)
		}
	}
	return features
}

func (in *Input) addMarkers(f *reading.Frame) {
	p := in.Part
	marker := func(kind Kind, parent int, features int32) {
		in.add(p.vocabulary.CLS, markerPosition, kind, int32(len(in.IDs)), int32(parent), features)
	}
	active := p.Service.Intent(f.Intent)
	marker(kindService, 0, flag(f.Focus == reading.Opening, fOpening)|flag(f.Focus == reading.Here, fHere)|
		flag(f.Focus == reading.Elsewhere, fElsewhere)|flag(f.ActsKnown, fActsKnown)|flag(f.Intent != "", fVisited)|
		flag(f.Finished, fFinished)|flag(active != nil, fActive)|flag(len(f.Mentioned) > 0, fMentioned)|actsOn(f, func(reading.Act) bool { return true }))
	elsewhere := flag(f.Focus == reading.Elsewhere, fElsewhere)
	for _, intent := range p.Intents {
		marker(kindIntent, intent.At, elsewhere|flag(intent.Name == f.Intent, fActive)|flag(intent.Transactional, fTransactional)|
			actsOn(f, func(a reading.Act) bool { return a.Act == reading.OfferIntent && a.Names(intent.Name) }))
	}
	for _, slot := range p.Slots {
		values := held(f, slot.Slot)
		marker(kindSlot, slot.At, elsewhere|flag(values != nil, fFilled)|flag(f.Mentioned[slot.Name], fMentioned)|
			flag(len(slot.Choices) > 0, fCategorical)|flag(slot.input, fInput)|flag(slot.List, fList)|
			flag(active != nil && active.Takes(slot.Name), fActive)|
			flag(active != nil && slices.Contains(active.Required, slot.Name), fRequired)|
			actsOn(f, func(a reading.Act) bool { return a.Slot == slot.Name && a.Act != reading.OfferIntent }))
		for i, choice := range slot.Choices {
			said := func(side Side) bool {
				return slices.ContainsFunc(slot.forms[i], func(form []int32) bool { return find(in.Sides[side].Tokens, form) >= 0 })
			}
			marker(kindValue, slot.At, flag(slices.Contains(values, choice), fFilled)|
				flag(said(UserSide), fInUser)|flag(said(SystemSide), fInSystem)|
				actsOn(f, func(a reading.Act) bool { return a.Slot == slot.Name && a.Names(choice) }))
		}
	}
}

func (in *Input) addWords(w Window, kind Kind, other []wordpiece.Token, inOther int32, committed [][]int32) {
	position := func() int32 { return int32(markerPosition + maxElementTokens + 1 + len(in.IDs) - in.Part.Markers) }
	for i, t := range w.Tokens {
		first, _ := utf8.DecodeRuneInString(w.Text[t.Start:])
		in.add(t.ID, position(), kind, -1, -1, flag(unicode.IsUpper(first), fCapital)|
			flag(i > 0 && w.Tokens[i-1].End == t.Start, fJoined)|
			flag(slices.ContainsFunc(other, func(o wordpiece.Token) bool { return o.ID == t.ID }), inOther))
	}
	for _, value := range committed {
		if at := find(w.Tokens, value); at >= 0 {
			for i := range value {
				in.Features[w.At+at+i] |= fOld
			}
		}
	}
	in.add(in.Part.vocabulary.SEP, position(), kind, -1, -1, 0)
}

// find returns where form first occurs in tokens as whole words, or -1.
func find(tokens []wordpiece.Token, form []int32) int {
	for at := 0; len(form) > 0 && at+len(form) <= len(tokens); at++ {
		end := at + len(form)
		if slices.EqualFunc(tokens[at:end], form, func(t wordpiece.Token, id int32) bool { return t.ID == id }) &&
			(end == len(tokens) || !tokens[end].Inner) {
			return at
		}
	}
	return -1
}
