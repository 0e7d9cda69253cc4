package generate

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/label"
)

// giving picks a template that gives s, and besides only slots that are empty
// and that the turn so far has not mentioned.
func (t *talk) giving(templates []template, s *slot, sofar phrase) template {
	return pick(t.rng, filter(templates, func(tpl template) bool {
		return tpl.gives(s) && !tpl.has(nil, markAccept, markClear) && !slices.ContainsFunc(tpl.slots(), func(other *slot) bool {
			return other != s && (sofar.mentions(other) || t.goal.filled(other))
		})
	}))
}

// bare is a new value on its own, or a list of them.
func (t *talk) bare(s *slot) phrase {
	if s.boolean() {
		return nil
	}
	n := 1
	if s.list && t.chance(0.6) {
		n = 2 + t.rng.IntN(2)
	}
	values := t.several(s, n)
	if t.chance(0.25) {
		for i, v := range values {
			values[i] = v.spelled(s)
		}
	}
	return series(labelled(values, reading.Inform, s), wording(t.rng, "and"))
}

// state is a sentence that gives a slot without having been asked for it.
func (t *talk) state(s *slot, sofar phrase) phrase {
	if s.boolean() {
		templates := slices.Concat(s.yes, s.no, s.say)
		if old, ok := t.held(s); ok {
			templates = map[string][]template{"True": s.no, "False": s.yes}[old.choice]
		}
		return t.userSays(t.giving(templates, s, sofar), nil)
	}
	return t.oneOf(ways{
		{8, func() phrase { return t.userSays(t.giving(s.say, s, sofar), nil) }},
		{1.5, func() phrase { return t.say("named", s, gaps{"v": t.bare(s)}) }},
	})
}

// part is a fragment that gives a slot.
func (t *talk) part(s *slot, sofar phrase) phrase {
	p, _ := t.userSays(t.giving(s.part, s, sofar), nil).open()
	return p
}

// then joins two sentences of the user's, as carelessly as people do.
func (t *talk) then(a, b phrase) phrase {
	if a == nil || b == nil {
		return nil
	}
	opened, stop := a.open()
	if strings.Contains(stop, "?") || t.chance(0.4) {
		return sentences(a, b)
	}
	return slices.Concat(opened, words(wording(t.rng, "joint")), b.midSentence())
}

// add makes the turn give one more slot. It returns nil if there is no wording for that.
func (t *talk) add(p phrase, s *slot, fragments bool) phrase {
	if p == nil || s == nil {
		return nil
	}
	return t.oneOf(ways{
		{when(fragments, 6) + 1, func() phrase {
			part := t.part(s, p)
			if part == nil {
				return nil
			}
			opened, stop := p.open()
			joint := ", "
			if last := opened.lastWords(); fragments && last.span && t.chance(0.6) {
				joint = " "
			}
			return slices.Concat(opened, words(joint), part, words(stop))
		}},
		{4, func() phrase { return t.then(p, t.state(s, p)) }},
		{0.25, func() phrase { return t.then(p, t.indifference(s)) }},
		{0.2, func() phrase { return t.then(p, t.exclusion(s, "exclude_named")) }},
		{0.25, func() phrase { return t.then(p, t.slip(s, p)) }},
		{1, func() phrase { return t.then(p, t.reference(s, "same_named")) }},
	})
}

func (p phrase) lastWords() piece {
	for _, pc := range slices.Backward(p) {
		if pc.text != "" {
			return pc
		}
	}
	return piece{}
}

// volunteer adds up to n of the intent's empty slots to the turn.
func (t *talk) volunteer(p phrase, in *intent, n int, avoid []*slot) phrase {
	for i, s := range shuffled(t.rng, in.slots()) {
		if n > 0 && t.goal.empty(s) && !p.mentions(s) && !slices.Contains(avoid, s) {
			if longer := t.add(p, s, i < 3); longer != nil {
				p, n = longer, n-1
			}
		}
	}
	return p
}

// opening states an intent, giving the needed slots and if it can not those to avoid.
func (t *talk) opening(in *intent, need, avoid []*slot) phrase {
	templates := filter(in.say, func(tpl template) bool {
		return !tpl.has(nil, markAccept, markClear) && !slices.ContainsFunc(tpl.slots(), func(s *slot) bool {
			return slices.Contains(avoid, s) || t.goal.filled(s)
		})
	})
	if templates == nil {
		templates = in.say
	}
	tpl := slices.Clone(pick(t.rng, templates))
	for i, tok := range tpl {
		if tok.mark == markAccept && t.goal.offered[tok.slot] == nil {
			tpl[i] = token{text: tok.text}
		}
	}
	p := t.userSays(tpl, nil).label(reading.InformIntent, nil, in.name)
	for _, s := range need {
		if !p.mentions(s) {
			if longer := t.then(p, t.state(s, p)); longer != nil {
				p = longer
			}
		}
	}
	p = t.volunteer(p, in, pick(t.rng, []int{0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 6}), avoid)
	if t.userTurns == 0 && t.chance(0.15) {
		p = t.then(t.stock("preamble"), p)
	}
	if t.chance(0.07) {
		p = t.then(p, t.stock("postscript"))
	}
	return p
}

func (t *talk) indifference(s *slot) phrase {
	if !s.open() {
		return nil
	}
	return t.oneOf(ways{
		{3, func() phrase { return t.userSays(pick(t.rng, s.indifferent), nil) }},
		{2, func() phrase { return t.say("any_named", s, nil).label(reading.Inform, s, schemas.DontCare) }},
	})
}

// open reports whether the slot is a matter of preference, unlike a phone number.
func (s *slot) open() bool {
	switch s.family() {
	case "date", "time", "category", "venue", "item", "boolean":
		return s.kind != "date.birth" && s.pool != "date.past"
	}
	return len(s.indifferent) > 0
}

func (t *talk) exclusion(s *slot, bank string) phrase {
	if !s.open() || s.boolean() {
		return nil
	}
	values := t.several(s, pick(t.rng, []int{1, 1, 1, 2}))
	return t.say(bank, s, gaps{"v": series(labelled(values, label.Exclude, s), " or ")})
}

// slip gives a value and corrects it within the turn.
func (t *talk) slip(s *slot, sofar phrase) phrase {
	tpl := t.giving(s.say, s, sofar)
	if s.boolean() || len(tpl.slots()) != 1 || !tpl.has(s, markValue) || tpl.has(s, markOld, markAlso, markNot) {
		return nil
	}
	old := t.draw(s)
	first, _ := t.render(tpl, reading.Inform, binding{{s, markValue}: old}).unlabelled().open()
	return t.say("slip", s, gaps{"old": first, "v": t.draw(s, old).as(reading.Inform, s)}).with(reading.Correct)
}

// reference gives a slot by pointing at an earlier value.
func (t *talk) reference(s *slot, bank string) phrase {
	values, source := t.referent(t.goal, s)
	if values == nil || s.kind == "date.birth" {
		return nil
	}
	// Nobody travels to where they start, or ends when they begin.
	if slices.Contains(t.goal.svc.slots, source) && slices.Contains([]string{"city", "time", "person", "code", "money", "count"}, s.family()) {
		return nil
	}
	thing, other := t.noun(s), t.stock("earlier")
	if w := wording(t.rng, "thing_"+s.family()); w != "" {
		thing = words(w)
	}
	if source != nil && source.nouns[0] != s.nouns[0] && t.chance(0.6) {
		other = words("the " + pick(t.rng, source.nouns))
	}
	return t.say(bank, s, gaps{"thing": thing, "other": other}).label(label.Refer, s, "")
}

// change replaces a slot's value. If clear, the system has just named the slot and no other.
func (t *talk) change(s *slot, clear bool) phrase {
	if s == nil {
		return nil
	}
	old, known := t.held(s)
	fill := gaps{"v": t.draw(s).as(reading.Inform, s), "old": old.as("", s)}
	plain := !s.boolean()
	return t.oneOf(ways{
		{when(plain && known, 5), func() phrase { return t.say("change_old", s, fill) }},
		{when(plain, 4), func() phrase { return t.say("change_named", s, fill) }},
		{when(plain && (clear || t.alone(s)), 5), func() phrase { return t.say("change_bare", s, fill) }},
		{3, func() phrase { return t.say("change_sentence", s, gaps{"s": t.state(s, nil).midSentence()}) }},
		{when(plain, 2), func() phrase { return t.say("change_part", s, gaps{"p": t.part(s, nil)}) }},
	}).with(reading.Correct)
}

// alone reports whether a bare value could belong to no other slot of the service.
func (t *talk) alone(s *slot) bool {
	group := func(s *slot) string {
		switch f := s.family(); {
		case f == "people" || f == "count" || f == "measure":
			return "number"
		case s.categorical():
			return s.name
		default:
			return f
		}
	}
	return s.kind != "text" && !slices.ContainsFunc(t.goal.svc.slots, func(other *slot) bool {
		return other != s && !other.fact && group(other) == group(s)
	})
}

// someFilled returns a filled slot that the turn has not mentioned, or nil.
func (t *talk) someFilled(sofar phrase) *slot {
	return pick(t.rng, filter(t.goal.svc.slots, func(s *slot) bool { return t.goal.filled(s) && !s.fact && !sofar.mentions(s) }))
}

// someEmpty returns an empty slot of the intent that the turn has not mentioned, or nil.
func (t *talk) someEmpty(sofar phrase) *slot {
	if t.goal.intent == nil {
		return nil
	}
	return pick(t.rng, filter(t.goal.intent.slots(), func(s *slot) bool { return t.goal.empty(s) && !sofar.mentions(s) }))
}

func (t *talk) withdrawal(s *slot) phrase {
	if s == nil {
		return nil
	}
	old, known := t.held(s)
	bank := "withdraw"
	if known && !s.boolean() && !s.list && t.chance(0.35) {
		bank = "withdraw_old"
	}
	return t.say(bank, s, gaps{"old": old.as("", s)}).label(label.Clear, s, "")
}

// question asks for a fact.
func (t *talk) question() phrase {
	s := pick(t.rng, filter(t.goal.svc.slots, func(s *slot) bool {
		return (s.fact || len(s.query) > 0 && t.goal.empty(s)) && !t.heard.mentions(s)
	}))
	if s == nil {
		return nil
	}
	if tpl := pick(t.rng, filter(s.query, func(tpl template) bool { return len(tpl.slots()) == 1 })); tpl != nil && (s.boolean() || t.chance(0.8)) {
		return t.userSays(tpl, nil)
	}
	return t.say("query", s, nil).label(reading.Request, s, "")
}

// revision is something that the user brings up unasked about the present request.
func (t *talk) revision(sofar phrase) phrase {
	return t.oneOf(ways{
		{7, func() phrase { return t.change(t.someFilled(sofar), false) }},
		{3, func() phrase { return t.withdrawal(t.someFilled(sofar)) }},
		{0.7, func() phrase {
			if s := t.someFilled(sofar); s != nil {
				return t.say("change_sentence", s, gaps{"s": t.indifference(s).midSentence()})
			}
			return nil
		}},
	})
}

// aside is a reply that gives no value.
func (t *talk) aside() phrase {
	return t.oneOf(ways{
		{4, func() phrase { return t.stock("stall", reading.OffTopic) }},
		{3, func() phrase { return t.stock("off_topic", reading.OffTopic) }},
		{1.5, func() phrase {
			return t.say("off_topic_value", nil, gaps{
				"time": words(Value(t.rng, "time")), "city": words(Value(t.rng, "city")), "date": words(Value(t.rng, "date.past")),
				"money": words(Value(t.rng, "money")), "name": words(wording(t.rng, "first_name")), "n": words(Value(t.rng, "people")),
			}).with(reading.OffTopic)
		}},
		{3, func() phrase { return t.stock("not_understood", reading.NotUnderstood) }},
		{1.8, func() phrase { return t.stock("human", reading.RequestHuman) }},
		{1.8, func() phrase { return t.stock("cancel", reading.Cancel) }},
	})
}
