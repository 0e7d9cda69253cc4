package layout

import (
	"math"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/words"
)

// A slot's sources are where a value that the user takes may come from: nowhere,
// one of the earlier values, or a token of the system's turn.
const (
	noSource           = 0
	firstEarlierSource = 1
	firstTokenSource   = firstEarlierSource + reading.MaxEarlier
)

// Sources returns how many sources each marker has.
func (in *Input) Sources() int { return firstTokenSource + len(in.IDs) }

const (
	// EarlierTexts is the number of texts that describe an earlier value.
	EarlierTexts = 3
	// maxEarlierTokens is how much of each is read.
	maxEarlierTokens = 8
)

// Features of an earlier value, as bits.
const (
	eHere int32 = 1 << iota // it is of the service being read
	eHeld
	eLatestOfSlot
	eLatestService // of the other services, its own came up last
	eDigit
	eInUser
	eInSystem
	eServiceSaid // the user's turn names its service
	eSlotSaid
)

// Earlier is an earlier value as the network takes it. It stays outside the
// encoder's layers, and so adds almost nothing to the cost of a turn.
type Earlier struct {
	// Words are the names of its service and slot, and the value. The network gets the mean embedding of each.
	Words [EarlierTexts][]int32 `json:"w"`
	// Marker is that of the slot with the same name, or -1.
	Marker   int32 `json:"m"`
	Features int32 `json:"f"`

	value reading.Earlier
}

func (in *Input) addEarlier(f *reading.Frame) {
	all, user := f.Earlier[:min(len(f.Earlier), reading.MaxEarlier)], in.Sides[UserSide].Tokens
	other := slices.IndexFunc(all, func(e reading.Earlier) bool { return e.Service != f.Service.Name })
	for i, value := range all {
		e := Earlier{Marker: -1, value: value}
		for j, text := range [...]string{words.Spaced(strings.TrimRight(value.Service, "_0123456789")), words.Spaced(value.Slot), value.Value} {
			words := wordpiece.IDs(in.Part.vocabulary.Split(text[:min(len(text), 32*maxEarlierTokens)]))
			e.Words[j] = words[:min(len(words), maxEarlierTokens)]
		}
		if at := slices.IndexFunc(in.Part.Slots, func(m SlotMarker) bool { return m.Name == value.Slot }); at >= 0 {
			e.Marker = int32(in.Part.Slots[at].At)
		}
		said := func(words []int32) bool {
			return slices.ContainsFunc(user, func(t wordpiece.Token) bool { return t.End-t.Start > 2 && slices.Contains(words, t.ID) })
		}
		singular := wordpiece.IDs(in.Part.vocabulary.Split(strings.TrimRight(value.Service, "s_0123456789")))
		latest := !slices.ContainsFunc(all[:i], func(o reading.Earlier) bool { return o.Service == value.Service && o.Slot == value.Slot })
		e.Features = flag(value.Service == f.Service.Name, eHere) | flag(value.Held, eHeld) | flag(latest, eLatestOfSlot) |
			flag(other >= 0 && all[other].Service == value.Service, eLatestService) | flag(strings.ContainsAny(value.Value, "0123456789"), eDigit) |
			flag(find(user, e.Words[2]) >= 0, eInUser) | flag(find(in.Sides[SystemSide].Tokens, e.Words[2]) >= 0, eInSystem) |
			flag(said(e.Words[0]) || said(singular), eServiceSaid) | flag(said(e.Words[1]), eSlotSaid)
		in.Earlier = append(in.Earlier, e)
	}
}

// sourceP returns the probability of one of a marker's sources.
func (d decoder) sourceP(marker, cell int) float64 {
	return math.Exp(float64(d.Scores.Sources[marker*d.Input.Sources()+cell]))
}

// source finds the earlier value that a slot would take. Entries with one value share its probability.
func (d decoder) source(m SlotMarker, s *reading.Slot) {
	if d.Scores.Sources == nil || max(s.AcceptP, s.ReferP) < negligible {
		return
	}
	best := 0.0
	for i, e := range d.Earlier {
		own, shared := d.sourceP(m.At, firstEarlierSource+i), 0.0
		for j, o := range d.Earlier {
			if strings.EqualFold(o.value.Value, e.value.Value) {
				shared += d.sourceP(m.At, firstEarlierSource+j)
			}
		}
		if shared = Round(min(shared, 1)); shared >= negligible && (shared > s.SourceP || shared == s.SourceP && own > best) {
			s.Source, s.SourceP, best = &e.value, shared, own
		}
	}
}

// picked sets the ordinal from the one of the system's alternatives that an accepting slot points at.
func (d decoder) picked(f *reading.Frame, r *reading.Reading) {
	acts := r.System
	if f.ActsKnown {
		acts = f.Acts
	}
	for _, a := range acts {
		accepts := slices.ContainsFunc(r.Slots, func(s reading.Slot) bool { return s.Name == a.Slot && s.Op == reading.Accept })
		at := slices.IndexFunc(d.Part.Slots, func(m SlotMarker) bool { return m.Name == a.Slot })
		if d.Scores.Sources == nil || r.Ordinal != 0 || len(a.Values) < 2 || !accepts || at < 0 {
			continue
		}
		ps := make([]float64, len(a.Values))
		for i, m := range a.Values {
			first, last, ok := d.Sides[SystemSide].cover(m)
			for t := first; ok && t <= last; t++ {
				ps[i] += d.sourceP(d.Part.Slots[at].At, firstTokenSource+t)
			}
		}
		if best := argmax(ps); ps[best] >= surePick {
			r.Ordinal = best + 1
		}
	}
}

// surePick is the probability from which a pointer into the system's turn chooses among its alternatives.
const surePick = 0.7
