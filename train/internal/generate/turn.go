package generate

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// system adds a system turn, after the answers to any questions of the user's.
func (t *talk) system(p phrase) {
	var answers phrase
	for _, s := range t.asked {
		if !p.mentions(s) {
			answers = sentences(answers, t.tell(s, reading.Inform, t.draw(s), slices.Concat(answers, p)))
		}
	}
	p = sentences(answers, p)
	if t.chatty && t.chance(0.7) {
		p = t.pad(p)
	}
	t.heard = mend(p.capital().closed())
	turn := t.turn(data.System, t.heard)
	for _, a := range turn.Frames[0].Actions {
		if s := t.goal.svc.slot(a.Slot); s != nil && len(a.Values) > 0 {
			t.goal.offered[s] = a.Values
		}
	}
	if t.userTurns == 0 && !slices.ContainsFunc(p, func(pc piece) bool { return pc.slot != nil }) {
		turn.Frames = []data.Frame{}
	}
	t.out.Turns = append(t.out.Turns, turn)
}

// pad surrounds a system turn with talk that asks and offers nothing.
func (t *talk) pad(p phrase) phrase {
	filler := func() phrase {
		return t.say("filler", nil, gaps{
			"time": words(Value(t.rng, "time")), "phone": words(Value(t.rng, "phone")), "city": words(Value(t.rng, "city")),
			"money": words(Value(t.rng, "money")), "name": words(wording(t.rng, "first_name")),
		})
	}
	if t.chance(0.6) {
		p = sentences(filler(), p)
	}
	if t.chance(0.4) {
		p = sentences(p, t.stock("afterword"))
	}
	return sentences(t.stock("warm"), p)
}

// user adds a user turn and updates the state.
func (t *talk) user(p phrase) {
	t.asked, t.undecided = nil, nil
	turn := t.turn(data.User, t.style.apply(t.rng, mend(p)))
	for i := range turn.Frames {
		f := &turn.Frames[i]
		f.State = t.update(t.goalOf(t.corpus.byName[f.Service]), f.Actions)
	}
	t.out.Turns = append(t.out.Turns, turn)
	t.userTurns++
}

// turn lays a phrase out as text, spans and actions.
func (t *talk) turn(speaker string, p phrase) data.Turn {
	turn := data.Turn{Speaker: speaker, Utterance: p.String()}
	frame := func(svc *service) *data.Frame {
		if svc == nil {
			svc = t.goal.svc
		}
		i := slices.IndexFunc(turn.Frames, func(f data.Frame) bool { return f.Service == svc.schema.Name })
		if i < 0 {
			i = len(turn.Frames)
			turn.Frames = append(turn.Frames, data.Frame{Service: svc.schema.Name, Spans: []data.Span{}, Actions: []data.Action{}})
		}
		return &turn.Frames[i]
	}
	end := 0
	for _, pc := range p {
		start := end
		end += utf8.RuneCountInString(pc.text)
		if pc.act != "" {
			record(frame(pc.svc), pc, start, end)
		}
	}
	frame(nil)
	return turn
}

func record(f *data.Frame, pc piece, start, end int) {
	name, v := "", pc.value
	switch {
	case pc.slot != nil:
		name = pc.slot.name
	case pc.act == reading.InformIntent || pc.act == reading.OfferIntent:
		name = "intent"
	case pc.act == reading.InformCount:
		name = "count"
	}
	if pc.span && v == "" {
		v = pc.text
	}
	i := slices.IndexFunc(f.Actions, func(a data.Action) bool { return a.Act == pc.act && a.Slot == name })
	if i < 0 {
		i = len(f.Actions)
		f.Actions = append(f.Actions, data.Action{Act: pc.act, Slot: name, Values: []string{}})
	}
	a := &f.Actions[i]
	if v == "" || slices.Contains(a.Values, v) || v == schemas.DontCare && len(a.Values) > 0 {
		return
	}
	// "Any day, well, Friday" ends with a preference.
	a.Values = append(slices.DeleteFunc(a.Values, func(old string) bool { return old == schemas.DontCare }), v)
	if pc.span {
		f.Spans = append(f.Spans, data.Span{Slot: name, Start: start, End: end})
	}
}

// update applies a user's actions to a goal and returns the resulting state.
func (t *talk) update(g *goal, actions []data.Action) *data.State {
	state := &data.State{Intent: reading.NoIntent, Requested: []string{}, Values: map[string][]string{}}
	before, ordinal := g.intent, ""
	for _, a := range actions {
		switch a.Act {
		case reading.InformIntent:
			g.intent, g.done = g.svc.intent(a.Values[0]), false
		case reading.AffirmIntent:
			i := slices.IndexFunc(t.heard, func(pc piece) bool { return pc.act == reading.OfferIntent })
			g.intent, g.done = g.svc.intent(t.heard[i].value), false
		case reading.Cancel, reading.NegateIntent, reading.Goodbye:
			g.intent = nil
		case reading.RequestHuman:
			t.over = true
		case label.Ordinal:
			ordinal = a.Values[0]
		}
	}
	if g.intent != nil && g.intent != before {
		for _, s := range filter(g.intent.slots(), g.empty) {
			if values := t.linked(g, s); values != nil {
				g.values[s] = values
			}
		}
	}
	// Removals come first and references last, so that they see the turn's own values.
	for _, act := range []string{label.Clear, label.Exclude, label.Accept, reading.Inform, label.Refer, reading.Request} {
		for _, a := range filter(actions, func(a data.Action) bool { return a.Act == act }) {
			t.updateSlot(g, g.svc.slot(a.Slot), a, ordinal)
			if act == reading.Request {
				state.Requested = append(state.Requested, a.Slot)
			}
		}
	}
	if g.intent != nil {
		state.Intent = g.intent.name
	}
	for s, values := range g.values {
		if len(values) > 0 {
			state.Values[s.name] = slices.Clone(values)
		}
	}
	return state
}

func (t *talk) updateSlot(g *goal, s *slot, a data.Action, ordinal string) {
	switch a.Act {
	case label.Clear:
		delete(g.values, s)
	case label.Exclude:
		g.values[s] = filter(g.values[s], func(v string) bool {
			return !slices.ContainsFunc(a.Values, func(out string) bool { return value{text: v}.same(value{text: out}) })
		})
	case label.Accept:
		values := g.offered[s]
		if n, _ := strconv.Atoi(ordinal); ordinal != "" && len(values) > 1 {
			if n == 0 || n > len(values) {
				n = len(values)
			}
			values = values[n-1 : n]
		}
		g.values[s] = values
	case reading.Inform:
		g.values[s] = a.Values
		if len(a.Values) > 1 && !s.list {
			delete(g.values, s)
			if g == t.goal {
				t.undecided, t.alternatives = s, a.Values
			}
		}
	case label.Refer:
		if values, _ := t.referent(g, s); values != nil {
			g.values[s] = values
		}
	case reading.Request:
		if g == t.goal && g.empty(s) {
			t.asked = append(t.asked, s)
		}
	}
}

// linked returns the value that a link carries into a slot, or nil.
func (t *talk) linked(g *goal, s *slot) []string {
	for _, l := range t.corpus.links {
		if l.ToService != g.svc.schema.Name || l.ToSlot != s.name {
			continue
		}
		if from := t.goalOf(t.corpus.byName[l.FromService]); from != nil {
			if values := from.values[from.svc.slot(l.FromSlot)]; s.admits(values) {
				return values
			}
		}
	}
	return nil
}

// admits reports whether another slot's values can be this one's.
func (s *slot) admits(values []string) bool {
	if len(values) != 1 || values[0] == schemas.DontCare {
		return false
	}
	return !s.categorical() || slices.ContainsFunc(s.choices, func(c choice) bool { return c.value == values[0] })
}

// referent returns what "the same" would mean for a slot, and the slot that holds it.
func (t *talk) referent(g *goal, s *slot) ([]string, *slot) {
	var values []string
	var source *slot
	for _, from := range t.goals {
		for _, other := range from.svc.slots {
			if other != s && pooled(s.kind) && other.family() == s.family() && other.kind != "date.birth" && s.admits(from.values[other]) {
				values, source = from.values[other], other
			}
		}
	}
	if linked := t.linked(g, s); linked != nil && !slices.Equal(linked, values) {
		return linked, nil
	}
	return values, source
}
