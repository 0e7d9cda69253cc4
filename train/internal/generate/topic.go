package generate

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	identifier "github.com/turnstate/turnstate/internal/words"
)

// outcome reports that a confirmed call was made. It is nil after a search.
func (t *talk) outcome() phrase {
	if g := t.goal; g.intent == nil || !g.done || !g.intent.transactional || !t.heard.hasAct(reading.Confirm) {
		return nil
	}
	p := t.stock("success", reading.NotifySuccess)
	if s := pick(t.rng, filter(t.goal.svc.slots, func(s *slot) bool { return s.fact && !slices.Contains(t.asked, s) })); s != nil && t.chance(0.4) {
		p = sentences(p, t.tell(s, reading.Inform, t.draw(s), nil))
	}
	return p
}

// moveOn closes the request in hand, and lets the user start another, think again or leave.
func (t *talk) moveOn() bool {
	g := t.goal
	p := t.outcome()
	more := p == nil || t.chance(0.6)
	if more {
		p = sentences(p, t.stock("anything_else", reading.ReqMore))
	}
	t.system(p)
	reply := t.oneOf(ways{
		{10, func() phrase { return t.newTopic("next_topic") }},
		{4, func() phrase {
			in := pick(t.rng, filter(g.svc.intents, func(in *intent) bool { return in != g.intent }))
			if in == nil {
				return nil
			}
			return t.say("next_topic", nil, gaps{"s": t.opening(in, nil, nil).midSentence()})
		}},
		{when(g.intent != nil, 4), func() phrase { return t.change(t.someFilled(nil), false) }},
		{when(g.intent != nil, 1.5), t.question},
		{when(g.intent != nil && g.intent.transactional, 0.6), func() phrase { return t.stock("cancel", reading.Cancel) }},
		{when(more, 1.5), func() phrase { return t.stock("nothing_else", reading.Negate, reading.ThankYou, reading.Goodbye) }},
		{when(!more, 0.7), func() phrase { return t.stock("thanks", reading.ThankYou) }},
	})
	t.user(reply)
	t.over = t.over || reply.hasAct(reading.Goodbye)
	g.done = g.done && !reply.hasAct(reading.Correct)
	return true
}

// newTopic moves the focus to a new service, and returns the words that open it.
func (t *talk) newTopic(bank string) phrase {
	fresh := func(s *service) bool { return t.goalOf(s) == nil }
	svc := pick(t.rng, filter(t.goal.svc.siblings, fresh))
	if svc == nil || t.chance(0.25) {
		svc = pick(t.rng, t.corpus.services)
	}
	if !fresh(svc) {
		return nil
	}
	t.focus(svc)
	in := pick(t.rng, svc.intents)
	carried := filter(in.slots(), func(s *slot) bool { return t.linked(t.goal, s) != nil && t.chance(0.8) })
	p := t.opening(in, nil, carried)
	if x := pick(t.rng, filter(svc.exchanges, (*exchange).opens)); x != nil && t.chance(0.3) {
		t.used[x] = true
		return t.userSays(x.user, nil).label(reading.InformIntent, nil, x.intent.name)
	}
	if s := pick(t.rng, carried); s != nil && !p.mentions(s) && t.chance(0.6) {
		if longer := t.then(p, t.reference(s, "same_named")); longer != nil {
			p = longer
		}
	}
	return t.say(bank, nil, gaps{"s": p.midSentence()})
}

// interrupt has the user turn to another service in the middle of a request.
func (t *talk) interrupt() bool {
	s := t.someEmpty(nil)
	if s == nil {
		return false
	}
	q := t.request(s)
	t.system(q)
	answer := t.answer(s, q).about(t.goal.svc)
	if t.chance(0.3) {
		if both := t.then(answer, t.newTopic("also_topic")); both != nil {
			answer = both
		}
	} else if p := t.newTopic("interruption"); p != nil {
		answer = p
	}
	t.user(answer)
	return true
}

// comeBack has the user return to a service discussed earlier.
func (t *talk) comeBack() bool {
	here := t.goal
	there := pick(t.rng, filter(t.goals, func(g *goal) bool { return g != here && g.intent != nil }))
	if there == nil {
		return false
	}
	t.goal = there
	body := t.oneOf(ways{
		{1, func() phrase { return t.revision(nil) }},
		{1, func() phrase {
			if s := t.someEmpty(nil); s != nil {
				return t.state(s, nil)
			}
			return nil
		}},
	})
	topic := there.svc.business
	if topic == here.svc.business {
		topic = identifier.Phrase(there.svc.schema.Name)
	}
	t.goal = here
	if body == nil {
		return false
	}
	if s := t.someEmpty(nil); s != nil && !here.done {
		t.system(t.request(s))
	} else {
		t.system(sentences(t.outcome(), t.stock("anything_else", reading.ReqMore)))
	}
	t.goal = there
	t.user(t.say("back_to", nil, gaps{"topic": words(topic), "s": body.midSentence()}))
	there.done = false
	return true
}

// offerIntent has the system propose the next thing to do.
func (t *talk) offerIntent() bool {
	g := t.goal
	in := pick(t.rng, filter(g.svc.intents, func(in *intent) bool { return in != g.intent && (in.transactional || g.intent.transactional) }))
	if in == nil {
		return false
	}
	tpl := pick(t.rng, filter(in.offer, func(tpl template) bool { return tpl.slots() == nil }))
	if tpl == nil || t.prose {
		tpl = template{{text: "Would you like to " + identifier.Phrase(in.name) + "?"}}
	}
	t.system(sentences(t.outcome(), t.render(tpl, reading.Offer, nil).label(reading.OfferIntent, nil, in.name)))
	yes := t.stock("agree", reading.AffirmIntent)
	t.user(t.oneOf(ways{
		{3, func() phrase { return yes }},
		{5, func() phrase { return t.volunteer(yes, in, 1+t.rng.IntN(2), nil) }},
		{2, func() phrase { return t.stock("decline", reading.NegateIntent) }},
		{2, func() phrase {
			no := t.stock("decline", reading.NegateIntent).about(g.svc)
			return t.then(no, t.newTopic("interruption"))
		}},
	}))
	return true
}
