package generate

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// A value is one wording of a slot's value. The choice is empty for free text.
type value struct{ text, choice string }

// stored is the value as the state holds it.
func (v value) stored() string {
	if v.choice != "" {
		return v.choice
	}
	return v.text
}

func (v value) same(other value) bool { return strings.EqualFold(v.stored(), other.stored()) }

// as labels the value. With an empty act it is only mentioned.
func (v value) as(act string, s *slot) phrase {
	if act == "" {
		return phrase{{text: v.text, drawn: true}}
	}
	return phrase{{text: v.text, act: act, slot: s, value: v.choice, span: true, drawn: true}}
}

// draw returns a value that differs, if the pool allows, from those to avoid and from the state's.
func (t *talk) draw(s *slot, avoid ...value) value {
	var v value
	for try := range 30 {
		switch {
		case s.categorical():
			v = t.reword(s, pick(t.rng, s.choices).value)
		case len(s.values) > 0:
			v = value{text: strings.TrimSpace(pick(t.rng, s.values))}
		default:
			v = value{text: Value(t.rng, s.pool)}
		}
		held := slices.ContainsFunc(t.goal.values[s], func(old string) bool { return v.same(value{text: old}) })
		if !slices.ContainsFunc(avoid, v.same) && (!held || try > 15) {
			break
		}
	}
	return v
}

// several draws up to n different values.
func (t *talk) several(s *slot, n int) []value {
	var out []value
	for range n {
		if v := t.draw(s, out...); !slices.ContainsFunc(out, v.same) {
			out = append(out, v)
		}
	}
	return out
}

func labelled(values []value, act string, s *slot) []phrase {
	out := make([]phrase, len(values))
	for i, v := range values {
		out[i] = v.as(act, s)
	}
	return out
}

// reword puts a stored value into words.
func (t *talk) reword(s *slot, stored string) value {
	for _, c := range s.choices {
		if c.value == stored {
			return value{pick(t.rng, c.wordings), stored}
		}
	}
	return value{text: stored}
}

// spelled words a categorical value as the schema does, as forms do.
func (v value) spelled(s *slot) value {
	if v.choice != "" && !s.boolean() {
		v.text = strings.ReplaceAll(v.choice, "_", " ")
	}
	return v
}

// held returns the state's first value for a slot, unless it has none or no preference.
func (t *talk) held(s *slot) (value, bool) {
	values := t.goal.values[s]
	if len(values) == 0 || values[0] == schemas.DontCare {
		return value{}, false
	}
	return t.reword(s, values[0]), true
}

// A binding fixes what the marks of a template, or of both halves of an exchange, stand for.
type binding map[role]value

type role struct {
	slot *slot
	mark mark
}

func (t *talk) bound(b binding, s *slot, m mark, avoid []value) value {
	if v, ok := b[role{s, m}]; ok && !slices.ContainsFunc(avoid, v.same) {
		return v
	}
	for _, other := range []mark{markValue, markWords, markOld, markNot, markAlso} {
		if v, ok := b[role{s, other}]; ok {
			avoid = append(slices.Clip(avoid), v)
		}
	}
	b[role{s, m}] = t.draw(s, avoid...)
	return b[role{s, m}]
}

// render fills a template, giving its values the act. The binding may be nil.
func (t *talk) render(tpl template, act string, b binding) phrase {
	if b == nil {
		b = binding{}
	}
	for _, tok := range tpl {
		if tok.mark == markWords {
			b[role{tok.slot, markWords}] = value{tok.text, tok.value}
		}
	}
	var out phrase
	said := map[role][]value{}
	for _, tok := range tpl {
		s, r := tok.slot, role{tok.slot, tok.mark}
		pc := piece{text: tok.text, slot: s}
		switch tok.mark {
		case markValue, markAlso, markNot, markOld:
			valueAct := act
			var avoid []value
			switch {
			case tok.mark == markOld:
				valueAct = ""
			case tok.mark == markNot:
				valueAct, avoid = label.Exclude, said[r]
			case tok.mark == markAlso && tpl.has(s, markNot) && !tpl.has(s, markValue, markWords):
				valueAct, avoid = label.Exclude, said[r]
			case tok.mark == markAlso || s.list:
				avoid = said[r]
			case len(said[r]) > 0:
				valueAct = ""
			}
			v := t.bound(b, s, tok.mark, avoid)
			said[r] = append(said[r], v)
			pc = v.as(valueAct, s)[0]
		case markWords:
			pc.act, pc.value, pc.span = act, tok.value, tok.text != ""
		case markAny:
			pc.act, pc.value = reading.Inform, schemas.DontCare
		default:
			pc.act = signActs[tok.mark]
		}
		out = append(out, pc)
	}
	return out
}

var signActs = map[mark]string{markClear: label.Clear, markAsk: reading.Request, markRefer: label.Refer, markAccept: label.Accept}

// userSays renders a sentence of the user's. A value that it replaces is the state's, if there is one.
func (t *talk) userSays(tpl template, b binding) phrase {
	if b == nil {
		b = binding{}
	}
	corrects := false
	for _, s := range tpl.slots(markOld) {
		if v, ok := t.held(s); ok {
			if _, fixed := b[role{s, markOld}]; !fixed {
				b[role{s, markOld}] = v
			}
		}
		corrects = corrects || tpl.gives(s) && correctionWords.MatchString(tpl.words())
	}
	p := t.render(tpl, reading.Inform, b)
	if corrects {
		return p.with(reading.Correct)
	}
	return p
}
