package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// Scores are the encoder's outputs for one Input.
type Scores struct {
	// Markers is [markers][Columns].
	Markers []float32
	// Pointers is [Pointers][markers][tokens], as log probabilities.
	Pointers []float32
	// Vectors is [tokens][width], or nil if nothing needs them.
	Vectors []float32
	// The rest are nil if the model lacks them. More is [markers][MoreColumns], Tags is
	// [tokens][Tags], and Sources is [markers][Input.Sources], as log probabilities.
	More, Tags, Sources []float32
}

// Thresholds of decoding, chosen on SGD dev.
const (
	// negligible probabilities are left out of a reading.
	negligible = 0.05
	// companion is how likely, relative to the best value, a further one of several must be.
	companion = 0.2
	maxRivals = 2
	// dontCareOdds undoes the favour that training shows to turns with no preference.
	dontCareOdds = 0.4
)

// decoder reads one Input's scores.
type decoder struct {
	*Input
	Scores
}

// Decode turns the scores of all of a frame's inputs, part by part and window
// by window, into a reading.
func Decode(f *reading.Frame, inputs []*Input, scores []Scores) reading.Reading {
	r := reading.Reading{Service: f.Service.Name, UserActs: map[string]float64{}}
	for i, in := range inputs {
		d := decoder{in, scores[i]}
		d.turn(f, &r, i == 0)
		for _, slot := range d.userSlots() {
			r.Slots = mergeSlot(r.Slots, slot, f.Service.Slot(slot.Name).List)
		}
		if !f.ActsKnown && f.System != "" && f.Focus != reading.Elsewhere {
			for _, act := range d.systemActs() {
				r.System = mergeAct(r.System, act)
			}
		}
		d.picked(f, &r)
	}
	if scores[0].More != nil {
		agree(f, &r)
	}
	if len(inputs) > 1 {
		order := make(map[string]int, len(f.Service.Slots))
		for i, slot := range f.Service.Slots {
			order[slot.Name] = i
		}
		slices.SortFunc(r.Slots, func(a, b reading.Slot) int { return order[a.Name] - order[b.Name] })
	}
	return r
}

// turn reads what holds for the whole turn. Across inputs the strongest sign wins.
func (d decoder) turn(f *reading.Frame, r *reading.Reading, first bool) {
	r.Relevance = max(r.Relevance, d.sigmoid(0, ColRelevant))
	for i, act := range UserActs {
		if p := d.sigmoid(0, ColUserActs+i); p > max(negligible, r.UserActs[act]) {
			r.UserActs[act] = p
		}
	}
	if ordinal := Ordinals[argmax(d.softmax(span(ColOrdinal, len(Ordinals), 1)))]; ordinal != 0 {
		r.Ordinal = ordinal
	}
	d.moreOfTurn(r)
	cells, names := d.intentCells()
	ps := d.softmax(cells)
	// Restating the active intent, or ending one that is not active, changes nothing.
	if same := slices.Index(names, cmp.Or(f.Intent, reading.NoIntent)); same > 0 {
		ps[0], ps[same] = ps[0]+ps[same], 0
	}
	if best := argmax(ps); first || best > 0 && (r.Intent == "" || ps[best] > r.IntentP) {
		r.Intent, r.IntentP = names[best], Round(ps[best])
	}
}

// intentCells returns the scores that compete for the intent, and what each means.
func (in *Input) intentCells() (cells []int, names []string) {
	cells, names = []int{ColUnchanged, ColNoIntent}, []string{"", reading.NoIntent}
	for _, intent := range in.Part.Intents {
		cells, names = append(cells, intent.At*Columns+ColIntent), append(names, intent.Name)
	}
	return cells, names
}

func (d decoder) userSlots() []reading.Slot {
	var slots []reading.Slot
	for _, m := range d.Part.Slots {
		ps := d.softmax(span(m.At*Columns+ColOp, len(Ops), 1))
		ps[slices.Index(Ops, reading.DontCare)] *= dontCareOdds
		normalise(ps)
		p := func(op reading.Op) float64 { return Round(ps[slices.Index(Ops, op)]) }
		s := reading.Slot{Name: m.Name, Op: Ops[argmax(ps)], RequestedP: d.sigmoid(m.At, ColRequested)}
		s.ChangeP, s.OptionsP = d.more(m.At, moreChange), d.more(m.At, moreOptions)
		if p(reading.Keep) > 1-negligible && max(s.RequestedP, s.ChangeP, s.OptionsP) < negligible {
			continue
		}
		s.P, s.AcceptP, s.ReferP = p(s.Op), p(reading.Accept), p(reading.Refer)
		if s.Op == reading.Set || s.Op == reading.Exclude {
			if s.Values, s.Rivals = d.values(m, UserSide, s.P, nil); len(s.Values) == 0 {
				s.Op, s.P = reading.Keep, p(reading.Keep)
			}
		} else if p(reading.Set) >= negligible {
			values, rivals := d.values(m, UserSide, p(reading.Set), nil)
			s.Rivals = append(values, rivals...)
		}
		d.source(m, &s)
		slots = append(slots, s)
	}
	var claims []claim
	for i, s := range slots {
		if len(s.Values) > 0 {
			claims = append(claims, claim{s.Name, s.P, &slots[i].Values, func() {
				slots[i].Op, slots[i].P, slots[i].Rivals = reading.Keep, 0.5, nil
			}})
		}
	}
	d.settle(UserSide, claims)
	d.doubtGuesses(slots)
	dropTakenRivals(slots)
	for i := range slots {
		d.listEdit(&slots[i])
	}
	return slots
}

func (d decoder) systemActs() []reading.Act {
	var acts []reading.Act
	for _, m := range d.Part.Slots {
		ps := d.softmax(span(m.At*Columns+ColSlotAct, len(SlotActs), 1))
		if ps[0] >= 0.5 {
			continue
		}
		act := reading.Act{Act: SlotActs[1+argmax(ps[1:])], Slot: m.Name}
		if act.Act == reading.Request && !d.mayAsk(m) {
			continue
		}
		if act.Act != reading.Request || d.absent(m, SystemSide) < 0.5 {
			act.Values, _ = d.values(m, SystemSide, 1-ps[0], nil)
		}
		acts = append(acts, act)
	}
	var claims []claim
	for i, a := range acts {
		if len(a.Values) > 0 {
			claims = append(claims, claim{a.Slot, 1, &acts[i].Values, func() {}})
		}
	}
	d.settle(SystemSide, claims)
	acts = slices.DeleteFunc(acts, func(a reading.Act) bool { return a.Act != reading.Request && len(a.Values) == 0 })
	for _, intent := range d.Part.Intents {
		if p := d.sigmoid(intent.At, ColIntentOffered); p > 0.5 {
			acts = append(acts, reading.Act{Act: reading.OfferIntent, Slot: "intent", Values: []reading.Mention{{Value: intent.Name, P: p}}})
		}
	}
	for i, act := range SystemActs {
		if d.sigmoid(0, ColSystemActs+i) > 0.5 {
			acts = append(acts, reading.Act{Act: act})
		}
	}
	return acts
}

// mergeSlot adds what a later window says of a slot. Later words overrule
// earlier ones unless they are much less sure, and a list grows.
func mergeSlot(slots []reading.Slot, s reading.Slot, list bool) []reading.Slot {
	at := slices.IndexFunc(slots, func(o reading.Slot) bool { return o.Name == s.Name })
	if at < 0 {
		return append(slots, s)
	}
	old := slots[at]
	switch {
	case list && s.Op == reading.Set && old.Op == reading.Set:
		s.Values = append(old.Values, slices.DeleteFunc(s.Values, func(m reading.Mention) bool {
			return slices.ContainsFunc(old.Values, func(o reading.Mention) bool { return o.Value == m.Value || overlaps(o, m) })
		})...)
	case s.Op == reading.Keep || old.Op != reading.Keep && sureness(s) < sureness(old)-0.1:
		s, old = old, s
	}
	s.RequestedP = max(s.RequestedP, old.RequestedP)
	slots[at] = s
	return slots
}

func sureness(s reading.Slot) float64 {
	if len(s.Values) > 0 {
		return s.Values[0].P
	}
	return s.P
}

func mergeAct(acts []reading.Act, a reading.Act) []reading.Act {
	return append(slices.DeleteFunc(acts, func(o reading.Act) bool { return o.Slot == a.Slot && o.Act == a.Act }), a)
}

func (d decoder) sigmoid(marker, column int) float64 {
	return sigmoid(d.Markers[marker*Columns+column])
}

func sigmoid(logit float32) float64 { return Probability(float64(logit)) }

func (d decoder) softmax(cells []int) []float64 { return softmax(d.Markers, cells) }

func softmax(logits []float32, cells []int) []float64 {
	ps := make([]float64, len(cells))
	for i, cell := range cells {
		ps[i] = float64(logits[cell])
	}
	top, sum := slices.Max(ps), 0.0
	for i := range ps {
		ps[i] = math.Exp(ps[i] - top)
		sum += ps[i]
	}
	for i := range ps {
		ps[i] /= sum
	}
	return ps
}

func argmax(ps []float64) int { return max(0, slices.Index(ps, slices.Max(ps))) }

// Round keeps stored readings short.
func Round(p float64) float64 { return math.Round(p*1e4) / 1e4 }
