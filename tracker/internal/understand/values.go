package understand

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// parsedP is the confidence of a value that a closed grammar found, and the model did not.
const parsedP = 0.9

// valued is a turn's reading for one service, in which the parsers settle what the model cannot.
// The model says which slot a value is for, and the parsers how far it reaches.
type valued struct {
	*reading.Reading
	st     *state.State
	sv     *state.Service
	with   state.Settings
	prompt state.Prompt
	in     *state.Input
	text   string
	// elsewhere says that the model takes the turn to be for another service only.
	elsewhere bool
}

func (t *Reader) valued(st *state.State, p state.Prompt, in *state.Input, r *reading.Reading) valued {
	sv := state.NewService(nil)
	if held := st.Services[r.Service]; held != nil {
		sv = new(*held)
	}
	sv.Schema, r.Slots = t.ByName[r.Service], slices.Clone(r.Slots)
	return valued{Reading: r, st: st, sv: sv, with: t.Settings, prompt: p, in: in, text: in.Text}
}

// reachValues widens each span that the model gave to the whole of its value.
func (t *Reader) reachValues(st *state.State, p state.Prompt, in *state.Input, readings []reading.Reading) {
	for i := range readings {
		t.valued(st, p, in, &readings[i]).withParts(func(v valued) {
			v.ranges()
			v.reach()
		})
	}
}

// settleValues reads what the words around the values make of them, and the answers that need no model.
func (t *Reader) settleValues(st *state.State, p state.Prompt, in *state.Input, readings, model []reading.Reading) {
	for i := range readings {
		v := t.valued(st, p, in, &readings[i])
		v.elsewhere = v.Relevance < routeThreshold && slices.ContainsFunc(readings, func(r reading.Reading) bool { return r.Relevance >= routeThreshold })
		if len(v.Parts) == 0 && (v.pick() || v.answer() || v.region() || v.prose()) && v.move() != nil {
			for j := range readings {
				readings[j].Relevance = 0
			}
			v.Relevance, v.Intent, v.IntentRivals = 1, "", nil
			v.UserActs = maps.Clone(v.UserActs)
			maps.DeleteFunc(v.UserActs, func(act string, _ float64) bool { return !slices.Contains(answerActs, act) })
		}
		v.withParts(func(v valued) {
			v.address()
			v.separate()
			v.listedAlternatives()
			v.negations()
			v.deniedFlag()
			v.order()
		})
		v.keepWords(model[i].Slots)
		v.series()
	}
}

// answerActs are all that a turn can do which is only a value.
var answerActs = []string{reading.Inform, reading.Select, reading.Correct, reading.ThankYou}

func (v valued) withParts(apply func(valued)) {
	apply(v)
	v.Parts = slices.Clone(v.Parts)
	for i := range v.Parts {
		part := v
		part.Reading = &v.Parts[i].Reading
		part.Slots = slices.Clone(part.Slots)
		apply(part)
	}
}

// move returns the tracker's own move, if the turn answers it and it was about this service.
func (v valued) move() *state.Plan {
	if m := v.prompt.Last().Move; m != nil && m.Service == v.sv.Name() {
		return m
	}
	return nil
}

// asked returns the one slot that the tracker or the host has just asked for, or nil.
func (v valued) asked() *schemas.Slot {
	if m := v.prompt.Last().Move; m != nil {
		if v.move() == nil || m.Kind != state.MoveRequest && m.Kind != state.MoveClarify {
			return nil
		}
		return v.sv.Schema.Slot(m.Slot)
	}
	requests := slices.DeleteFunc(v.systemActs(), func(a reading.Act) bool { return a.Act != reading.Request })
	if len(requests) != 1 || v.prompt.Focus(v.st) != v.sv.Name() {
		return nil
	}
	return v.sv.Schema.Slot(requests[0].Slot)
}

func (v valued) systemActs() []reading.Act {
	return slices.Concat(v.System, v.prompt.FrameActs(v.sv.Name()))
}

// intent returns the intent that holds after the turn, or nil.
func (v valued) intent() *schemas.Intent {
	if intent := v.sv.Schema.Intent(v.Intent); intent != nil {
		return intent
	}
	return v.sv.Working()
}

func (v valued) slot(name string) reading.Slot {
	if i := slices.IndexFunc(v.Slots, func(s reading.Slot) bool { return s.Name == name }); i >= 0 {
		return v.Slots[i]
	}
	return reading.Slot{Name: name, Op: reading.Keep}
}

func (v valued) put(slot reading.Slot) {
	if i := slices.IndexFunc(v.Slots, func(s reading.Slot) bool { return s.Name == slot.Name }); i >= 0 {
		v.Slots[i] = slot
	} else {
		v.Slots = append(v.Slots, slot)
	}
}

// give sets a slot to the words at a span, and takes them from any other slot.
func (v valued) give(name string, at values.Span) {
	v.release(at)
	v.put(reading.Slot{Name: name, Op: reading.Set, P: 1, Values: []reading.Mention{v.mention(at, parsedP)}})
}

// release takes the words at a span from every slot.
func (v valued) release(at values.Span) {
	for i, slot := range v.Slots {
		inside := func(m reading.Mention) bool { return spanOf(m).Overlaps(at) }
		had := len(slot.Values)
		slot.Values, slot.Rivals = slices.DeleteFunc(slices.Clone(slot.Values), inside), slices.DeleteFunc(slices.Clone(slot.Rivals), inside)
		if had > 0 && len(slot.Values) == 0 {
			slot.Op, slot.P, slot.Rivals = reading.Keep, 1, nil
		}
		v.Slots[i] = slot
	}
}

func (v valued) mention(at values.Span, p float64) reading.Mention {
	return reading.Mention{Value: v.text[at.Start:at.End], Start: at.Start, End: at.End, P: p}
}

func spanOf(m reading.Mention) values.Span { return values.Span{Start: m.Start, End: m.End} }

// located returns where a mention's words are, and whether its value is those very words.
func (v valued) located(m reading.Mention) (values.Span, bool) {
	if m.Start < 0 || m.End <= m.Start || m.End > len(v.text) {
		m.Start, m.End = english.Find(v.text, m.Value)
	}
	return spanOf(m), m.End > m.Start && strings.EqualFold(v.text[m.Start:m.End], m.Value)
}

// turn prepares to look for a slot's values outside those of the other slots.
func (v valued) turn(slot *schemas.Slot, shared ...string) *values.Turn {
	var taken []values.Span
	for _, other := range v.Slots {
		for _, m := range other.Values {
			if at, _ := v.located(m); other.Name != slot.Name && !slices.Contains(shared, other.Name) && m.P >= rules.UnsureBelow {
				taken = append(taken, at)
			}
		}
	}
	return values.NewTurn(slot, v.text, taken, v.context(slot))
}

func (v valued) context(slot *schemas.Slot) values.Context {
	return slotContext(v.sv, slot.Name, v.in.Time, v.with)
}

func (v valued) reach() {
	for i, slot := range v.Slots {
		schema := v.sv.Schema.Slot(slot.Name)
		if schema == nil || schema.Categorical || len(slot.Values)+len(slot.Rivals) == 0 {
			continue
		}
		turn := v.turn(schema)
		widened := func(mentions []reading.Mention) (whole []reading.Mention) {
			for _, m := range mentions {
				if at, said := v.located(m); said && turn.Whole(at) != at {
					m = v.mention(turn.Whole(at), m.P)
				}
				// The model may have been torn between two pieces of one value.
				same := slices.IndexFunc(whole, func(o reading.Mention) bool { return spanOf(o).Overlaps(spanOf(m)) && o.Value == m.Value })
				if same < 0 {
					whole = append(whole, m)
				} else {
					whole[same].P = min(1, whole[same].P+m.P)
				}
			}
			return whole
		}
		slot.Values, slot.Rivals = widened(slot.Values), widened(slot.Rivals)
		if len(slot.Values) == 1 {
			for _, m := range slot.Rivals {
				if spanOf(m) == spanOf(slot.Values[0]) && m.End > m.Start {
					slot.Values[0].P = min(1, slot.Values[0].P+m.P)
				}
			}
			slot.Rivals = slices.DeleteFunc(slot.Rivals, func(m reading.Mention) bool { return m.Value == slot.Values[0].Value })
		}
		v.Slots[i] = slot
	}
}

// ranges gives the two ends of a range to the two slots of a pair.
func (v valued) ranges() {
	for _, pair := range values.Pairs(v.sv.Schema) {
		first, second, intent, asked := v.slot(pair.Start), v.slot(pair.End), v.intent(), v.asked()
		var seeds []values.Span
		for _, m := range slices.Concat(first.Values, second.Values, first.Rivals, second.Rivals) {
			if at, said := v.located(m); said {
				seeds = append(seeds, at)
			}
		}
		turn := v.turn(v.sv.Schema.Slot(pair.Start), pair.End)
		_, held := v.sv.Goals[pair.Start]
		if kind, _ := values.Infer(v.sv.Schema.Slot(pair.Start)); asked != nil && (asked.Name == pair.Start || asked.Name == pair.End) {
			seeds = append(seeds, turn.All()...)
		} else if kind == schemas.TypeDate && intent != nil && slices.Contains(intent.Required, pair.Start) && !held {
			seeds = append(seeds, turn.Named()...)
		}
		if first.Op == reading.Exclude || second.Op == reading.Exclude || intent != nil && !intent.Takes(pair.End) && second.Op != reading.Set {
			continue
		}
		for _, seed := range seeds {
			start, end, changes, ok := turn.Range(seed)
			if !ok || changes && (held || first.Op != reading.Set || second.Op != reading.Set) {
				continue
			}
			if !v.gives(first, start) || !v.gives(second, end) {
				v.release(values.Span{Start: start.Start, End: end.End})
				v.give(pair.Start, v.withArticle(start))
				v.give(pair.End, v.withArticle(end))
			}
			break
		}
	}
}

// gives reports whether the model already gives a slot a span's words, with or without their article.
func (v valued) gives(slot reading.Slot, at values.Span) bool {
	return slot.Op == reading.Set && len(slot.Values) == 1 && v.withArticle(spanOf(slot.Values[0])) == v.withArticle(at)
}

// withArticle takes in a "the" before a span, as the model does: "the 9th".
func (v valued) withArticle(at values.Span) values.Span {
	if strings.HasSuffix(" "+strings.ToLower(v.text[max(0, at.Start-len(" the ")):at.Start]), " the ") {
		at.Start -= len("the ")
	}
	return at
}

// order puts a date before the times that are on it, and a range's start before its end, which is read from it.
func (v valued) order() {
	ends := map[string]bool{}
	for _, pair := range values.Pairs(v.sv.Schema) {
		ends[pair.End] = true
	}
	rank := func(s reading.Slot) int {
		n := 0
		if schema := v.sv.Schema.Slot(s.Name); schema != nil && s.Op == reading.Set {
			if kind, _ := values.Infer(schema); kind == schemas.TypeTime {
				n = 2
			}
		}
		if ends[s.Name] {
			n++
		}
		return n
	}
	slices.SortStableFunc(v.Slots, func(a, b reading.Slot) int { return rank(a) - rank(b) })
}
