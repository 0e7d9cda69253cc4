package evalsgd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// The causes of a mistake. docs/evaluation.md defines them.
const (
	causeMissed   = "missed"
	causeSpurious = "spurious"
	causeExtent   = "wrong extent"
	causeSlot     = "wrong slot"
	causeValue    = "wrong value"
	causeOffer    = "offer"
	causeCarry    = "carry-over"
	causeStale    = "stale"
	causeIntent   = "wrong intent" // only in the user's own examples
)

var causes = []string{causeMissed, causeSpurious, causeExtent, causeSlot, causeValue, causeOffer, causeCarry, causeStale}

// Where a value came from, in the tracker's words.
const (
	fromUser    = "user"
	fromSystem  = "system"
	fromCarried = "carried"
)

// mistake is a wrong slot at the turn where it first arises.
type mistake struct {
	Cause    string   `json:"-"`
	Dialogue string   `json:"dialogue"`
	Turn     int      `json:"turn"`
	System   string   `json:"system"`
	User     string   `json:"user"`
	Service  string   `json:"service"`
	Slot     string   `json:"slot"`
	Gold     []string `json:"gold"`
	// GoldSource is our guess at where gold's value came from, if it is new.
	GoldSource string   `json:"gold_source,omitempty"`
	Predicted  *string  `json:"predicted"`
	Source     string   `json:"source,omitempty"`
	Confidence *float64 `json:"confidence,omitempty"`
	// Lasts counts the frames that it stays wrong for.
	Lasts int `json:"lasts"`
}

type causeFigures struct {
	Cause string `json:"cause"`
	// Count is of mistakes, each at the turn where it first arises.
	Count int `json:"mistakes"`
	// Spoiled counts the frames (in MultiWOZ, turns) that hold such a mistake,
	// and Alone those among them that hold none of another cause.
	Spoiled int `json:"frames_spoiled"`
	Alone   int `json:"frames_spoiled_alone"`
	// Slots lists the slots with the most mistakes.
	Slots    []slotCount `json:"slots,omitempty"`
	Examples []*mistake  `json:"examples,omitempty"`
	all      []*mistake
}

type slotCount struct {
	Slot  string `json:"slot"`
	Count int    `json:"mistakes"`
}

// findMistakes gives every wrong slot its mistake, and returns them by cause,
// the most damaging first.
func (c *comparison) findMistakes(examples int) []*causeFigures {
	var rows []*causeFigures
	byCause := map[string]*causeFigures{}
	causes, intents := causes, c.gold.own() && !c.lacks(partIntents)
	if intents {
		causes = append([]string{causeIntent}, causes...)
	}
	for _, cause := range causes {
		byCause[cause] = &causeFigures{Cause: cause}
		rows = append(rows, byCause[cause])
	}
	for _, d := range c.dialogues {
		last := map[string]*framePair{}
		for ti := range d.turns {
			t := &d.turns[ti]
			for fi := range t.frames {
				f := &t.frames[fi]
				fresh := markMistakes(d.gold, t.index, f, last[f.service.Name])
				if intents {
					fresh = append(fresh, markIntent(d.gold, t.index, f, last[f.service.Name])...)
				}
				for _, m := range fresh {
					byCause[m.Cause].all = append(byCause[m.Cause].all, m)
				}
				last[f.service.Name] = f
			}
			for _, unit := range c.units(t) {
				present := causesIn(unit)
				for _, cause := range present {
					byCause[cause].Spoiled++
				}
				if len(present) == 1 {
					byCause[present[0]].Alone++
				}
			}
		}
	}
	for _, row := range rows {
		row.Count, row.Slots, row.Examples = len(row.all), commonestSlots(row.all), spread(row.all, examples)
	}
	slices.SortStableFunc(rows, func(a, b *causeFigures) int { return b.Spoiled - a.Spoiled })
	return rows
}

func causesIn(frames []framePair) []string {
	var present []string
	for _, f := range frames {
		if f.wrongIntent != nil && !slices.Contains(present, causeIntent) {
			present = append(present, causeIntent)
		}
		for _, s := range f.slots {
			if s.mistake != nil && !slices.Contains(present, s.mistake.Cause) {
				present = append(present, s.mistake.Cause)
			}
		}
	}
	return present
}

func commonestSlots(mistakes []*mistake) []slotCount {
	counts := map[string]int{}
	for _, m := range mistakes {
		counts[m.Service+"."+m.Slot]++
	}
	var rows []slotCount
	for slot, n := range counts {
		rows = append(rows, slotCount{slot, n})
	}
	slices.SortFunc(rows, func(a, b slotCount) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Slot, b.Slot)) })
	return rows[:min(len(rows), 8)]
}

// spread picks n evenly spaced items, or all if there are no more than n.
func spread[T any](items []T, n int) []T {
	if n >= len(items) {
		return items
	}
	var picked []T
	for i := range n {
		picked = append(picked, items[(2*i+1)*len(items)/(2*n)])
	}
	return picked
}

// markMistakes returns the mistakes that first arise in f. The service's
// previous frame is before, which may be nil.
func markMistakes(d *data.Dialogue, turn int, f, before *framePair) []*mistake {
	var fresh []*mistake
	for i := range f.slots {
		s := &f.slots[i]
		if s.right {
			continue
		}
		was := before.slot(s.slot.Name)
		if was == nil {
			was = &slotPair{right: true}
		}
		goldChanged, predChanged := !sameValue(was.gold, s.gold), was.has != s.has || was.pred != s.pred
		if was.mistake != nil && !goldChanged && !predChanged {
			s.mistake = was.mistake
			s.mistake.Lasts++
			continue
		}
		m := &mistake{
			Dialogue: d.ID, Turn: turn, System: systemBefore(d, turn), User: d.Turns[turn].Utterance,
			Service: f.service.Name, Slot: s.slot.Name, Gold: s.gold, Lasts: 1,
		}
		if goldChanged && s.gold != nil {
			m.GoldSource = origin(d, turn, f.service.Name, s.slot, s.gold)
		}
		if s.has {
			m.Predicted = &s.pred
			if s.note != nil {
				m.Source, m.Confidence = s.note.Source, &s.note.Confidence
			} else if predChanged {
				m.Source = origin(d, turn, f.service.Name, s.slot, []string{s.pred})
			}
		}
		m.Cause = classify(f, s, m, predChanged)
		s.mistake = m
		fresh = append(fresh, m)
	}
	return fresh
}

// sameValue allows for gold's lists growing as a value is said in new ways.
func sameValue(a, b []string) bool {
	return len(a) == 0 && len(b) == 0 || slices.ContainsFunc(a, func(v string) bool { return slices.Contains(b, v) })
}

func systemBefore(d *data.Dialogue, turn int) string {
	if turn > 0 && d.Turns[turn-1].Speaker == data.System {
		return d.Turns[turn-1].Utterance
	}
	return ""
}

func classify(f *framePair, s *slotPair, m *mistake, predChanged bool) string {
	involves := func(source string) bool { return m.GoldSource == source || predChanged && m.Source == source }
	switch {
	case predChanged && m.Source != fromCarried && wrongExtent(s):
		return causeExtent
	case involves(fromCarried):
		return causeCarry
	case misplaced(f, s):
		return causeSlot
	case involves(fromSystem):
		return causeOffer
	case !s.has:
		return causeMissed
	case !predChanged:
		return causeStale
	case s.gold == nil:
		return causeSpurious
	}
	return causeValue
}

func wrongExtent(s *slotPair) bool {
	if !s.has || s.slot.Categorical {
		return false
	}
	pred := newPhrase(s.pred)
	return slices.ContainsFunc(s.gold, func(v string) bool { return pred.mentions(v) || newPhrase(v).mentions(s.pred) })
}

// misplaced reports whether s and another wrong slot have each other's value.
func misplaced(f *framePair, s *slotPair) bool {
	holds := func(a, b *slotPair) bool {
		return a.has && slices.ContainsFunc(b.gold, func(v string) bool { return strings.EqualFold(v, a.pred) })
	}
	for i := range f.slots {
		if other := &f.slots[i]; other != s && !other.right && (holds(s, other) || holds(other, s)) {
			return true
		}
	}
	return false
}

// origin guesses where a value that is new at a user turn came from: by the
// data set's acts where it has them, and otherwise by the text.
func origin(d *data.Dialogue, turn int, service string, slot *schemas.Slot, values []string) string {
	if values[0] == schemas.DontCare {
		return fromUser
	}
	here := frameOf(&d.Turns[turn], service)
	hasActs := here != nil && len(here.Actions) > 0
	if hasActs && actsGive(here, slot.Name, values) {
		return fromUser
	}
	for i := range turn {
		if f := frameOf(&d.Turns[i], service); hasActs && d.Turns[i].Speaker == data.System && f != nil && actsGive(f, slot.Name, values) {
			return fromSystem
		}
	}
	if newUtterance(d.Turns[turn].Utterance).mentions(values...) {
		return fromUser
	}
	if !hasActs && newUtterance(systemBefore(d, turn)).mentions(values...) {
		return fromSystem
	}
	if !yesOrNo(values[0]) && heldElsewhere(d, turn, service, values) {
		return fromCarried
	}
	for i := range turn {
		if !hasActs && !yesOrNo(values[0]) && d.Turns[i].Speaker == data.System && newUtterance(d.Turns[i].Utterance).mentions(values...) {
			return fromSystem
		}
	}
	return fromUser
}

func yesOrNo(value string) bool {
	return slices.Contains([]string{"yes", "no", "true", "false", "free"}, strings.ToLower(value))
}

func actsGive(f *data.Frame, slot string, values []string) bool {
	return slices.ContainsFunc(f.Actions, func(a data.Action) bool {
		return a.Slot == slot && len(a.Values) > 0 && sameValue(a.Values, values)
	})
}

// heldElsewhere reports whether another service has had the value by this turn.
func heldElsewhere(d *data.Dialogue, turn int, service string, values []string) bool {
	for _, t := range d.Turns[:turn+1] {
		for _, f := range t.Frames {
			if f.Service == service {
				continue
			}
			if f.State != nil {
				for _, held := range f.State.Values {
					if sameValue(held, values) {
						return true
					}
				}
			}
			for _, a := range f.Actions {
				if sameValue(a.Values, values) {
					return true
				}
			}
		}
	}
	return false
}
