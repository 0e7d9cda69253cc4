package layout

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
)

// Gold is the right reading of a frame. Whatever it leaves nil or unknown adds
// nothing to the loss.
type Gold struct {
	Relevant *bool
	// Intent is empty for unchanged, reading.NoIntent, or an intent.
	Intent        *string
	OfferedIntent *string
	// UserActs and SystemActs say of each known act whether it occurs.
	UserActs, SystemActs map[string]bool
	Ordinal              *int
	Slots                map[string]GoldSlot
	Verdict              reading.Verdict
	AsksLeave            *bool
	// Parts, if not nil, has the start and kind of each part of the turn but the first.
	Parts []reading.Part
}

// GoldSlot is what an exchange does to one slot.
type GoldSlot struct {
	Op        reading.Op // empty if unknown
	Requested *bool
	SystemAct *string
	// MayBeAsked says that the labels do not mark the system's requests.
	MayBeAsked bool
	// Values is indexed by Side.
	Values                [2][]reading.Mention
	Adds, Change, Options *bool
	// Dropped are those of the user's values that leave a list.
	Dropped []reading.Mention
	// Taken holds the wordings of the value that Accept or Refer means.
	Taken []string
}

// Target is one softmax to train. Cells index the markers' scores or, with More, their
// further scores, row by row; -1 stands for a constant zero, which makes a softmax of two a sigmoid.
type Target struct {
	Head   string  `json:"h"`
	More   bool    `json:"m,omitempty"`
	Cells  []int   `json:"c"`
	Gold   int     `json:"g"`
	Weight float32 `json:"w"`
}

// Pointer trains one of a marker's pointers to fall in the tokens [From, To).
type Pointer struct {
	Marker  int     `json:"m"`
	Pointer int     `json:"p"`
	From    int     `json:"f"`
	To      int     `json:"t"`
	Weight  float32 `json:"w"`
}

// Source trains a slot's marker to choose one of some cells of its sources.
type Source struct {
	Marker int     `json:"m"`
	Cells  []int   `json:"c"`
	Weight float32 `json:"w"`
}

// Example is an Input with its labels, as the training script takes it.
type Example struct {
	Tokens
	Targets  []Target  `json:"targets"`
	Pointers []Pointer `json:"pointers"`
	Earlier  []Earlier `json:"earlier"`
	Sources  []Source  `json:"sources"`
	// Tags lists the cells of the tokens' scores that are on; nil leaves them all untrained.
	Tags []int `json:"tags"`
}

// sideWeight puts the user's turn first: the system's is often given as acts.
var sideWeight = [2]float32{UserSide: 1, SystemSide: 0.5}

// Label attaches the gold reading to an input.
func (in *Input) Label(g *Gold) *Example {
	e := &Example{Tokens: in.Tokens, Earlier: in.Earlier}
	if g.Relevant != nil {
		e.binary("relevant", ColRelevant, *g.Relevant, 1)
	}
	e.acts("user_acts", ColUserActs, UserActs, g.UserActs, 0.7)
	e.acts("system_acts", ColSystemActs, SystemActs, g.SystemActs, 0.3)
	if g.Ordinal != nil {
		e.choice("ordinal", span(ColOrdinal, len(Ordinals), 1), slices.Index(Ordinals, *g.Ordinal), 0.7)
	}
	for _, intent := range in.Part.Intents {
		if g.OfferedIntent != nil {
			e.binary("offered_intent", intent.At*Columns+ColIntentOffered, *g.OfferedIntent == intent.Name, 0.3)
		}
	}
	if g.Intent != nil {
		cells, names := in.intentCells()
		e.choice("intent", cells, slices.Index(names, *g.Intent), 1)
	}
	for _, slot := range in.Part.Slots {
		e.slot(in, slot, g.Slots[slot.Name])
	}
	e.labelMore(in, g)
	return e
}

// labelMore trains the further outputs.
func (e *Example) labelMore(in *Input, g *Gold) {
	first := len(e.Targets)
	known := func(head string, cell int, yes *bool, weight float32) {
		if yes != nil {
			e.binary(head, cell, *yes, weight)
		}
	}
	e.acts("more_acts", moreActs, MoreActs, g.UserActs, 0.8)
	e.choice("verdict", span(moreVerdict, len(Verdicts), 1), slices.Index(Verdicts, g.Verdict), 1)
	known("leave", moreLeave, g.AsksLeave, 0.5)
	user := in.Sides[UserSide]
	tag := func(m reading.Mention, tag int) {
		first, last, ok := user.cover(m)
		for i := first; ok && i <= last; i++ {
			e.Tags = append(e.Tags, i*Tags+tag)
		}
	}
	if g.Parts != nil {
		e.Tags = []int{}
	}
	for _, part := range g.Parts {
		tag(reading.Mention{Start: part.Start, End: part.Start + 1}, tagRequest+int(flag(part.Item, 1)))
	}
	for _, slot := range in.Part.Slots {
		s, row := g.Slots[slot.Name], slot.At*MoreColumns
		known("adds", row+moreAdds, s.Adds, 1)
		known("change", row+moreChange, s.Change, 0.7)
		known("options", row+moreOptions, s.Options, 0.7)
		for _, m := range s.Dropped {
			tag(m, tagDropped)
		}
		if s.Op == reading.Accept || s.Op == reading.Refer {
			if cells := in.sourceCells(s); cells != nil {
				e.Sources = append(e.Sources, Source{slot.At, cells, 1})
			}
		} else if s.Op != "" {
			e.Sources = append(e.Sources, Source{slot.At, []int{noSource}, 0.15})
		}
	}
	for i := first; i < len(e.Targets); i++ {
		e.Targets[i].More = true
	}
}

// sourceCells returns where a slot's taken value is: in the system's turn, or else among the earlier values.
func (in *Input) sourceCells(s GoldSlot) (cells []int) {
	for _, m := range s.Values[SystemSide] {
		first, last, ok := in.Sides[SystemSide].cover(m)
		for i := first; ok && i <= last && slices.Contains(s.Taken, m.Value); i++ {
			cells = append(cells, firstTokenSource+i)
		}
	}
	for i, earlier := range in.Earlier {
		if slices.ContainsFunc(s.Taken, func(v string) bool { return strings.EqualFold(v, earlier.value.Value) }) {
			cells = append(cells, firstEarlierSource+i)
		}
	}
	return cells
}

func (e *Example) slot(in *Input, slot SlotMarker, g GoldSlot) {
	row := slot.At * Columns
	if g.Op != "" {
		e.choice("op", span(row+ColOp, len(Ops), 1), slices.Index(Ops, g.Op), 1)
		// A value that is set but cannot be found in the text teaches the pointers nothing.
		if len(g.Values[UserSide]) > 0 || g.Op != reading.Set && g.Op != reading.Exclude {
			e.values(in, slot, UserSide, g.Values[UserSide])
		}
	}
	if g.Requested != nil {
		e.binary("requested", row+ColRequested, *g.Requested, 0.5)
	}
	if g.SystemAct != nil {
		cells, acts := span(row+ColSlotAct, len(SlotActs), 1), SlotActs
		if at := slices.Index(acts, reading.Request); g.MayBeAsked {
			cells, acts = slices.Delete(cells, at, at+1), slices.Delete(slices.Clone(acts), at, at+1)
		}
		e.choice("slot_act", cells, slices.Index(acts, *g.SystemAct), sideWeight[SystemSide])
		e.values(in, slot, SystemSide, g.Values[SystemSide])
	}
}

func (e *Example) values(in *Input, slot SlotMarker, side Side, values []reading.Mention) {
	w := in.Sides[side]
	sep := w.At + len(w.Tokens)
	point := func(end, from, to int, weight float32) {
		e.Pointers = append(e.Pointers, Pointer{slot.At, 2*int(side) + end, from, to, weight * sideWeight[side]})
	}
	if len(values) == 0 {
		point(0, sep, sep+1, 0.3)
		return
	}
	e.binary("several", slot.At*Columns+ColSeveral+int(side), len(values) > 1, 0.5*sideWeight[side])
	share := 1 / float32(len(values))
	for _, m := range values {
		if first, last, ok := w.cover(m); ok {
			point(0, first, first+1, 0.7*share)
			point(1, last, last+1, 0.7*share)
		} else if m.Start == m.End && len(w.Tokens) > 0 {
			point(0, w.At, sep, 0.5*share) // some words say it, and the model may choose which
		}
		e.choice([]string{"value", "system_value"}[side], slot.valueCells(side), slices.Index(slot.Choices, m.Value), share*sideWeight[side])
	}
}

// cover returns the first and last token of a mention, as indexes into the Input.
func (w Window) cover(m reading.Mention) (first, last int, ok bool) {
	for i, t := range w.Tokens {
		if t.End > m.Start && t.Start < m.End && m.Start < m.End {
			if !ok {
				first, ok = w.At+i, true
			}
			last = w.At + i
		}
	}
	return first, last, ok
}

func (e *Example) acts(head string, column int, acts []string, gold map[string]bool, weight float32) {
	for i, act := range acts {
		if occurs, known := gold[act]; known {
			e.binary(head, column+i, occurs, weight)
		}
	}
}

func (e *Example) binary(head string, cell int, yes bool, weight float32) {
	e.choice(head, []int{-1, cell}, int(flag(yes, 1)), weight)
}

func (e *Example) choice(head string, cells []int, gold int, weight float32) {
	if gold >= 0 {
		e.Targets = append(e.Targets, Target{head, false, cells, gold, weight})
	}
}

func span(from, n, stride int) []int {
	cells := make([]int, n)
	for i := range cells {
		cells[i] = from + i*stride
	}
	return cells
}
