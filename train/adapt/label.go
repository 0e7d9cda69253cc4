package adapt

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// lesson is what one dialogue teaches about one service.
type lesson struct {
	answers []answer
	links   []adapter.Link
	notes   []string
}

// answer is a decision with the outcomes that lead to the expected state.
// Examples give states and not readings, so there may be several.
type answer struct {
	adapter.Decision
	right  func(option *adapter.Option, part int) bool // part is -1 for an option without parts
	weight float64
}

// exchange is a labelled turn as it bears on one service.
type exchange struct {
	*moment
	frame    reading.Frame
	was, now goal
	guess    reading.Reading
}

// teach works out, by service, the lessons of a dialogue's labelled turns.
func (b *bench) teach(ctx context.Context, moments []moment) (map[string]*lesson, error) {
	lessons := map[string]*lesson{}
	for i := range moments {
		m := &moments[i]
		for _, f := range m.frames {
			name := f.Service.Name
			if _, labelled := m.want[name]; !labelled {
				continue
			}
			x := newExchange(m, f)
			guess, passes, err := b.read(ctx, x.frame)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", m.place, err)
			}
			if x.guess = guess; lessons[name] == nil {
				lessons[name] = &lesson{}
			}
			x.teach(lessons[name], passes)
		}
	}
	return lessons, nil
}

// newExchange gives the frame the expected state in place of the tracker's, so
// that an earlier mistake is not blamed on this turn.
func newExchange(m *moment, f reading.Frame) *exchange {
	x := &exchange{moment: m, frame: f, now: m.want[f.Service.Name]}
	var known bool
	if x.was, known = m.before[f.Service.Name]; !known {
		x.was = goal{values: map[string][]string{}}
		if f.Intent != reading.NoIntent {
			x.was.intent = f.Intent
		}
		for slot, value := range f.Values {
			x.was.values[slot] = []string{value}
		}
		return x
	}
	if x.frame.Intent = x.was.intent; x.was.intent == "" && f.Intent != "" && len(x.was.values) > 0 {
		x.frame.Intent = reading.NoIntent
	}
	x.frame.Task, x.frame.Values = cmp.Or(x.was.intent, f.Task), map[string]string{}
	for slot, values := range x.was.values {
		if x.frame.Values[slot] = values[0]; holds(values, f.Values[slot]) {
			x.frame.Values[slot] = f.Values[slot]
		}
	}
	return x
}

func (x *exchange) teach(l *lesson, passes []pass) {
	l.links = append(l.links, x.linkEvidence()...)
	for _, slot := range x.frame.Service.Slots {
		if _, known := x.before[x.frame.Service.Name]; known && x.unexplained(&slot) {
			l.notes = append(l.notes, fmt.Sprintf("%s: the value of %s.%s is not in the dialogue as written, so it cannot be learned",
				x.place, x.frame.Service.Name, slot.Name))
		}
	}
	for _, p := range passes {
		user, tool := p.input.Sides[layout.UserSide], p.input.Part.Tool
		other := tool != "" && tool != cmp.Or(x.now.intent, x.was.intent)
		for _, d := range adapter.Decisions(p.input, p.scores) {
			switch {
			case d.Question == adapter.Relevant:
				if relevant, known := x.relevant(); known || other {
					l.answers = append(l.answers, yesOrNo(d, relevant && !other))
				}
			case other:
			case d.Question == adapter.Intent:
				l.answers = append(l.answers, answer{d, x.rightIntent, 1})
			default:
				l.answers = append(l.answers, x.slotAnswers(d, user)...)
			}
		}
	}
}

func yesOrNo(d adapter.Decision, yes bool) answer {
	return answer{d, func(o *adapter.Option, _ int) bool { return (o.Name == adapter.Yes) == yes }, 1}
}

func (x *exchange) rightIntent(o *adapter.Option, _ int) bool {
	return o.Name == cmp.Or(x.now.intent, reading.NoIntent) || o.Name == "" && x.now.intent == x.was.intent
}

func differ(was, now goal) bool {
	return was.intent != now.intent || !maps.EqualFunc(was.values, now.values, overlap)
}

// relevant is known if the turn changes this service, or only another that it turns to.
func (x *exchange) relevant() (relevant, known bool) {
	if differ(x.was, x.now) || slices.Contains(x.input.Services, x.frame.Service.Name) {
		return true, true
	}
	for name, was := range x.before {
		if now, labelled := x.want[name]; labelled && differ(was, now) && x.frame.Focus != reading.Here {
			return false, true
		}
	}
	return false, false
}

// fresh returns the wordings of the value that the turn gives a slot, if it changes.
func (x *exchange) fresh(slot *schemas.Slot) []string {
	was, now := x.was.values[slot.Name], x.now.values[slot.Name]
	if slot.List {
		return slices.DeleteFunc(slices.Clone(now), func(v string) bool { return holds(was, v) && len(spans(x.frame.User, v)) == 0 })
	}
	if overlap(was, now) {
		return nil
	}
	return now
}

func (x *exchange) ref(slot string) tracker.SlotRef {
	return tracker.SlotRef{Service: x.frame.Service.Name, Slot: slot}
}

// spoken reports whether the user's words spell out a value.
func (x *exchange) spoken(slot *schemas.Slot, values []string) bool {
	return slices.ContainsFunc(values, func(v string) bool {
		return len(spans(x.frame.User, forms(slot, v)...)) > 0
	})
}

func forms(slot *schemas.Slot, value string) []string {
	if !slot.Categorical {
		return []string{value}
	}
	return append(layout.Spellings(value), slot.Synonyms[value]...)
}

// proposed reports whether the system has given the slot this value.
func (x *exchange) proposed(slot *schemas.Slot, values []string) bool {
	return overlap(values, x.offered[x.ref(slot.Name)]) ||
		!x.frame.ActsKnown && slices.ContainsFunc(values, func(v string) bool { return len(spans(x.frame.System, forms(slot, v)...)) > 0 })
}

func (x *exchange) heldElsewhere(slot string, values []string) bool {
	for ref, held := range x.held {
		if ref != x.ref(slot) && overlap(held, values) {
			return true
		}
	}
	return false
}

func (x *exchange) unexplained(slot *schemas.Slot) bool {
	values := x.fresh(slot)
	return len(values) > 0 && !slot.Categorical && values[0] != schemas.DontCare &&
		!x.spoken(slot, values) && !x.proposed(slot, values) && !x.heldElsewhere(slot.Name, values)
}

func (x *exchange) slotAnswers(d adapter.Decision, user layout.Window) []answer {
	slot := d.Slot.Slot
	values := x.fresh(slot)
	if slices.Contains(x.now.constrained, slot.Name) {
		return nil
	}
	if d.Question == adapter.Several {
		if len(values) == 0 {
			return nil
		}
		return []answer{yesOrNo(d, len(values) > 1)}
	}
	// Each member of a list is an answer of its own; other values are one, in any wording.
	groups := [][]string{values}
	if slot.List && len(values) > 1 {
		groups = slices.Collect(slices.Chunk(values, 1))
	}
	var answers []answer
	for _, group := range groups {
		a := answer{Decision: d, weight: 1 / float64(len(groups))}
		if d.Question == adapter.End {
			_, ends := tokensOf(user, slot, group)
			a.right = func(_ *adapter.Option, part int) bool { return slices.Contains(ends, part) }
		} else {
			a.right = x.rightOperation(d.Slot, user, group)
		}
		answers = append(answers, a)
	}
	return answers
}

// rightOperation accepts whatever would leave a slot with the fresh value or, if
// there is none, as it should be.
func (x *exchange) rightOperation(m *layout.SlotMarker, user layout.Window, fresh []string) func(*adapter.Option, int) bool {
	values, ops := fresh, []reading.Op(nil)
	spoken := x.spoken(m.Slot, fresh)
	switch now := x.now.values[m.Name]; {
	case len(fresh) == 0 && len(now) < len(x.was.values[m.Name]) && (m.List || len(now) == 0):
		ops = []reading.Op{reading.Clear, reading.Exclude}
	case len(fresh) == 0:
		values, ops = now, []reading.Op{reading.Keep}
		if offered := x.offered[x.ref(m.Name)]; len(offered) > 0 && holds(now, offered[len(offered)-1]) {
			ops = append(ops, reading.Accept)
		}
	case x.proposed(m.Slot, fresh):
		ops = []reading.Op{reading.Accept}
	case !spoken && x.heldElsewhere(m.Name, fresh):
		ops = []reading.Op{reading.Refer}
	}
	if holds(values, schemas.DontCare) {
		ops = append(ops, reading.DontCare)
	}
	starts, _ := tokensOf(user, m.Slot, values)
	return func(o *adapter.Option, part int) bool {
		switch {
		case part < 0:
			return slices.Contains(ops, reading.Op(o.Name))
		case len(m.Choices) > 0:
			return holds(values, o.Parts[part].Name)
		}
		return slices.Contains(starts, part)
	}
}

// tokensOf returns the tokens at which a value starts and ends, in its longest wording.
func tokensOf(w layout.Window, slot *schemas.Slot, values []string) (starts, ends []int) {
	var all [][2]int
	for _, v := range values {
		all = append(all, spans(w.Text, forms(slot, v)...)...)
	}
	for _, s := range all {
		if slices.ContainsFunc(all, func(o [2]int) bool { return o != s && o[0] <= s[0] && s[1] <= o[1] }) {
			continue
		}
		for i, t := range w.Tokens {
			if t.Start == s[0] {
				starts = append(starts, i)
			}
			if t.End == s[1] {
				ends = append(ends, i)
			}
		}
	}
	return starts, ends
}

// spans returns the byte offsets at which any form occurs as whole words, as same compares them.
func spans(text string, forms ...string) (found [][2]int) {
	words := split(text)
	for _, form := range forms {
		wanted := split(form)
		for i := 0; len(wanted) > 0 && i+len(wanted) <= len(words); i++ {
			if run := words[i : i+len(wanted)]; slices.EqualFunc(run, wanted, func(a, b [2]int) bool {
				return strings.EqualFold(text[a[0]:a[1]], form[b[0]:b[1]])
			}) {
				found = append(found, [2]int{run[0][0], run[len(run)-1][1]})
			}
		}
	}
	return found
}

// split returns the offsets of each run of letters and digits, and of each other visible character.
func split(text string) (words [][2]int) {
	inWord := false
	for i, r := range text {
		letter, end := unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark), min(len(text), i+len(string(r)))
		if letter && inWord {
			words[len(words)-1][1] = end
		} else if !unicode.IsSpace(r) {
			words = append(words, [2]int{i, end})
		}
		inWord = letter
	}
	return words
}
