package generate

import (
	"slices"
	"strconv"

	"github.com/turnstate/turnstate/internal/reading"
	identifier "github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/train/internal/label"
)

// tell words a system statement of a value, avoiding slots that the turn already has.
func (t *talk) tell(s *slot, act string, v value, sofar phrase) phrase {
	tpl := pick(t.rng, filter(s.tell, func(tpl template) bool { return tpl.gives(s) && len(tpl.slots()) == 1 }))
	switch {
	case sofar.mentions(s):
		return nil
	case tpl != nil && !t.form:
		return t.render(tpl, act, binding{{s, markValue}: v})
	case s.boolean():
		return t.say("field", s, gaps{"v": v.as(act, s)})
	}
	return t.say("tell", s, gaps{"v": v.as(act, s)})
}

// item words one slot's values inside a system's list of them.
func (t *talk) item(s *slot, act string, values []value, form bool) phrase {
	tpl := pick(t.rng, filter(s.part, func(tpl template) bool {
		return len(tpl.slots()) == 1 && tpl.has(s, markValue) && !tpl.has(s, markAlso, markOld, markNot) && !firstPerson.MatchString(tpl.words())
	}))
	if tpl != nil && !form && len(values) == 1 {
		p, _ := t.render(tpl, act, binding{{s, markValue}: values[0]}).open()
		return p
	}
	bank := "item"
	if form || s.boolean() {
		if bank = "field"; t.prose {
			bank = "pair"
		}
		for i, v := range values {
			values[i] = v.spelled(s)
		}
	}
	return t.say(bank, s, gaps{"v": series(labelled(values, act, s), " and ")})
}

func (p phrase) accepting(slots ...*slot) phrase {
	for _, s := range slots {
		p = p.label(label.Accept, s, "")
	}
	return p
}

// confirm has the system read the request back, now and then with a value of its own.
func (t *talk) confirm() bool {
	g := t.goal
	form := t.form || t.chance(0.15)
	var items []phrase
	var shown, added []*slot
	for _, s := range g.intent.slots() {
		var values []value
		if _, ok := t.held(s); ok && (s.list || len(g.values[s]) == 1) {
			for _, stored := range g.values[s] {
				values = append(values, t.reword(s, stored))
			}
		} else if g.empty(s) && s.open() && len(added) < 2 && t.chance(0.25) {
			values, added = []value{t.draw(s)}, append(added, s)
		}
		if values != nil {
			items, shown = append(items, t.item(s, reading.Confirm, values, form)), append(shown, s)
		}
	}
	if items == nil {
		return false
	}
	t.confirmations++
	switch {
	case t.prose:
		t.system(t.say("confirm_prose", nil, gaps{"intent": words(identifier.Phrase(g.intent.name)), "items": series(items, " and ")}))
	case form:
		t.system(t.say("confirm_form", nil, gaps{"items": series(items, ", ")}))
	default:
		t.system(t.say("confirm", nil, gaps{"items": series(items, pick(t.rng, []string{", ", " and ", ", and "}))}))
	}
	s := pick(t.rng, shown)
	change := func() phrase { return t.change(s, len(shown) == 1) }
	denial := func() phrase {
		return t.say("deny_then", nil, gaps{"s": change().midSentence()}).with(reading.Negate)
	}
	yes := t.stock("affirm", reading.Affirm).accepting(added...)
	reply := t.oneOf(ways{
		{30, func() phrase { return yes }},
		{5, func() phrase { return t.then(yes, t.question()) }},
		{4, func() phrase {
			if extra := t.someEmpty(t.heard); extra != nil {
				return t.say("affirm_and", nil, gaps{"s": t.state(extra, t.heard).midSentence()}).with(reading.Affirm).accepting(added...)
			}
			return nil
		}},
		{6, func() phrase { return t.stock("deny", reading.Negate) }},
		{3, func() phrase { return t.say("deny_named", s, nil).with(reading.Negate) }},
		{12, denial},
		{4, func() phrase {
			p := denial()
			return t.then(p, t.revision(p))
		}},
		{8, func() phrase { return change().with(reading.Negate) }},
		{8, func() phrase { return t.say("yes_but", nil, gaps{"s": change().midSentence()}) }},
		{when(g.filled(s), 4), func() phrase { return t.withdrawal(s).with(reading.Negate) }},
		{2, func() phrase { return t.checkBack(s) }},
		{2, t.question},
		{7, t.aside},
	})
	t.user(reply)
	g.done = reply.hasAct(reading.Affirm) && !reply.hasAct(reading.Inform)
	if reply.hasAct(reading.Negate) && !slices.ContainsFunc(reply, func(pc piece) bool { return pc.slot != nil }) && t.chance(0.8) {
		t.askWhatIsWrong(s)
	}
	return true
}

// askWhatIsWrong follows a denial that gave no new value.
func (t *talk) askWhatIsWrong(s *slot) {
	old, known := t.held(s)
	if known && !s.boolean() && t.chance(0.5) {
		q := t.say("ask_again", s, gaps{"old": old.spelled(s).as("", s)}).label(reading.Request, s, "")
		t.system(q)
		t.user(t.answer(s, q))
		return
	}
	t.system(t.stock("ask_what_is_wrong"))
	t.user(t.oneOf(ways{
		{4, func() phrase { return t.change(s, false) }},
		{2, func() phrase { return t.say("named", s, gaps{"v": t.bare(s)}).with(reading.Correct) }},
		{1, func() phrase { return t.say("just_noun", s, nil).with(reading.Correct) }},
	}))
}

// checkBack asks whether the system meant a value, which changes nothing.
func (t *talk) checkBack(s *slot) phrase {
	values := t.goal.offered[s]
	if s.boolean() || len(values) == 0 {
		return nil
	}
	v := t.reword(s, values[0])
	if t.chance(0.3) {
		v = t.draw(s)
	}
	return t.say("check_back", s, gaps{"v": v.as("", s)}).with(reading.CheckBack)
}

// offerResult has the system present what a search found.
func (t *talk) offerResult() bool {
	g := t.goal
	slots := filter(g.intent.offers, func(s *slot) bool { return g.empty(s) || !g.intent.takes(s) })
	if len(slots) == 0 || slots[0] != g.intent.offers[0] || slots[0].boolean() {
		return false
	}
	head := slots[0]
	if t.chance(0.2) {
		t.choose(head, t.several(head, 2+t.rng.IntN(2)), reading.Offer, "offer_several")
		g.done = g.filled(head)
		return true
	}
	p := t.say("offer_result", head, gaps{"v": t.draw(head).as(reading.Offer, head)})
	for _, s := range slots[1:] {
		if t.chance(0.75) {
			p = sentences(p, t.tell(s, reading.Offer, t.draw(s), p))
		}
	}
	if t.prose {
		var items []phrase
		for _, s := range slots {
			items = append(items, t.item(s, reading.Offer, []value{t.draw(s)}, true))
		}
		p = t.say("offer_prose", nil, gaps{"items": series(items, " and ")})
	}
	if t.chance(0.25) {
		n := strconv.Itoa(2 + t.rng.IntN(9))
		p = sentences(t.say("count", nil, gaps{"n": words(n)}).label(reading.InformCount, nil, n), p)
	}
	if !t.prose && t.chance(0.5) {
		p = sentences(p, t.stock("offer_close"))
	}
	t.system(p)
	taken := filter(slots, func(s *slot) bool { return !s.fact && p.mentions(s) })
	selected := t.stock("select", reading.Select).accepting(taken...)
	reply := t.oneOf(ways{
		{6, func() phrase { return selected }},
		{5, func() phrase {
			next := pick(t.rng, filter(g.svc.intents, func(in *intent) bool { return in.transactional && in.takes(head) }))
			if next == nil {
				return nil
			}
			if more := t.opening(next, nil, taken); !slices.ContainsFunc(taken, more.mentions) {
				return t.then(selected, more)
			}
			return nil
		}},
		{3, func() phrase { return t.stock("other_options", reading.RequestAlts) }},
		{3, func() phrase {
			return t.then(t.stock("other_options", reading.RequestAlts), t.change(t.someFilled(p), false))
		}},
		{2, func() phrase { return t.add(t.stock("other_options", reading.RequestAlts), t.someEmpty(p), false) }},
		{1.2, func() phrase {
			return t.say("refuse_value", head, gaps{"v": t.reword(head, g.offered[head][0]).as(label.Exclude, head)}).with(reading.RequestAlts)
		}},
		{4, t.question},
		{1.5, t.aside},
	})
	t.user(reply)
	g.done = reply.hasAct(reading.Select) && !reply.hasAct(reading.InformIntent)
	return true
}

// propose has the system suggest a value for an empty slot, or check one that it is unsure of.
func (t *talk) propose() bool {
	s := t.someEmpty(nil)
	if s == nil || s.boolean() {
		return false
	}
	v := t.draw(s)
	if s.open() && t.chance(0.7) {
		t.system(t.say("propose", s, gaps{"v": v.as(reading.Offer, s)}))
		t.user(t.verdict(s, v, t.stock("select", reading.Select)))
	} else {
		t.system(t.say("check", s, gaps{"v": v.as(reading.Confirm, s)}))
		t.user(t.verdict(s, v, t.stock("affirm_fact", reading.Affirm)))
	}
	return true
}

// fail has the system report that a value is not to be had, and offer another.
func (t *talk) fail() bool {
	s := pick(t.rng, filter(t.goal.intent.slots(), func(s *slot) bool {
		_, ok := t.held(s)
		return ok && s.open() && !s.boolean() && !s.list
	}))
	if s == nil {
		return false
	}
	old, _ := t.held(s)
	v := t.draw(s, old)
	bank := "failure"
	if t.prose {
		bank = "failure_prose"
	}
	t.system(t.say(bank, s, gaps{"old": old.as("", s), "v": v.as(reading.Offer, s)}).with(reading.NotifyFailure))
	t.user(t.verdict(s, v, t.stock("agree", reading.Affirm)))
	return true
}

// verdict replies to the system's value v for s; yes is the way to take it.
func (t *talk) verdict(s *slot, v value, yes phrase) phrase {
	refusal := reading.Negate
	if yes.hasAct(reading.Select) {
		refusal = reading.RequestAlts
	}
	yes = yes.accepting(s)
	fill := gaps{"old": v.as("", s), "v": t.draw(s, v).as(reading.Inform, s)}
	offer := t.heard.hasAct(reading.Offer)
	return t.oneOf(ways{
		{8, func() phrase { return yes }},
		{4, func() phrase { return t.add(yes, t.someEmpty(yes), false) }},
		{when(offer, 2), func() phrase {
			return append(t.say("take_value", s, gaps{"v": v.as(reading.Inform, s)}), filter(yes, func(pc piece) bool { return pc.act != "" && pc.slot == nil })...)
		}},
		{when(offer, 3), func() phrase { return t.stock("refuse", refusal) }},
		{when(offer, 2), func() phrase { return t.say("refuse_value", s, gaps{"v": v.as(label.Exclude, s)}).with(refusal) }},
		{when(offer, 6), func() phrase { return t.say("counter", s, fill).with(refusal) }},
		{when(!offer, 3), func() phrase { return t.stock("deny", refusal) }},
		{when(!offer, 7), func() phrase { return t.say("deny_value", s, fill).with(refusal, reading.Correct) }},
		{1.5, func() phrase { return t.checkBack(s) }},
		{1, t.question},
		{2, t.aside},
	})
}

// offerChoice has the system name alternatives for an empty slot.
func (t *talk) offerChoice() bool {
	s := t.someEmpty(nil)
	if s == nil || s.boolean() {
		return false
	}
	if s.open() && t.chance(0.65) {
		t.choose(s, t.several(s, 2+t.rng.IntN(2)), reading.Offer, "offer_several")
	} else {
		t.choose(s, t.several(s, 2), reading.Request, "clarify")
	}
	return true
}

// clarify asks the user to settle the alternatives just given.
func (t *talk) clarify() {
	s := t.undecided
	var values []value
	for _, stored := range t.alternatives {
		values = append(values, t.reword(s, stored))
	}
	t.choose(s, values, reading.Request, "clarify")
}

// choose has the system name values, and the user pick one or none.
func (t *talk) choose(s *slot, values []value, act, bank string) {
	t.system(t.say(bank, s, gaps{"v": series(labelled(values, act, s), " or ")}))
	n := len(values)
	ordinal := func() phrase {
		which := pick(t.rng, []string{"1", "2", "3"}[:min(n, 3)])
		bank := "ordinal_" + which
		switch {
		case t.chance(0.18):
			which, bank = "last", "ordinal_last"
		case n == 2 && t.chance(0.15):
			bank += "_of_2"
		case n == 3 && which == "2" && t.chance(0.25):
			bank += "_of_3"
		}
		return t.say("picked", s, gaps{"o": t.stock(bank)}).with(reading.Select).accepting(s).label(label.Ordinal, nil, which)
	}
	order := shuffled(t.rng, values)
	named := t.reword(s, order[0].stored()).as(reading.Inform, s)
	t.user(t.oneOf(ways{
		{when(n > 1, 10), ordinal},
		{when(n > 1, 3), func() phrase { p := ordinal(); return t.add(p, t.someEmpty(p), false) }},
		{2, func() phrase { return named }},
		{2, func() phrase { return t.say("take_value", s, gaps{"v": named}) }},
		{when(n > 1, 1), func() phrase { return t.say("contrast", s, gaps{"v": named, "old": order[1].as("", s)}) }},
		{2, func() phrase {
			if v := t.draw(s, values...); !slices.ContainsFunc(values, v.same) {
				return t.say("neither_but", s, gaps{"v": v.as(reading.Inform, s)}).with(reading.Negate)
			}
			return nil
		}},
		{when(act == reading.Offer, 1.2), func() phrase { return t.stock("neither", reading.RequestAlts) }},
		{when(act == reading.Request, 1.2), func() phrase { return t.stock("neither_meant", reading.Negate) }},
		{1.5, t.aside},
	}))
}
