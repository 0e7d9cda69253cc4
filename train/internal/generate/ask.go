package generate

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// request words the system's question for a slot.
func (t *talk) request(s *slot) phrase {
	listed := s.categorical() && !s.boolean() && len(s.choices) <= 5
	return t.oneOf(ways{
		{when(!t.form, 10) + 0.5, func() phrase {
			tpl := pick(t.rng, filter(s.ask, func(tpl template) bool { return len(tpl.slots()) == 1 }))
			return t.render(tpl, reading.Request, nil)
		}},
		{when(!s.boolean(), 1) + when(t.form && !s.boolean(), 8), func() phrase { return t.say("ask", s, nil).label(reading.Request, s, "") }},
		{when(s.boolean(), 0.5) + when(t.form && s.boolean(), 8), func() phrase { return t.say("ask_boolean", s, nil).label(reading.Request, s, "") }},
		{0.5 + when(t.form, 9), func() phrase { return described(s).label(reading.Request, s, "") }},
		{when(listed, 1) + when(listed && t.form, 5), func() phrase {
			var values []value
			for _, c := range s.choices {
				values = append(values, value{choice: c.value}.spelled(s))
			}
			return t.say("ask_listed", s, gaps{"v": series(labelled(values, reading.Request, s), " or ")})
		}},
	})
}

// described makes a question of the slot's description, as a form-filling assistant does.
func described(s *slot) phrase {
	about := words(strings.TrimRight(s.description, ". ")).midSentence().String()
	list := strings.Fields(about)
	switch {
	case len(list) == 0 || len(list) > 12 || strings.ContainsAny(about, ".:;()?[]{}") || s.boolean() != (list[0] == "whether"):
		return nil
	case s.boolean():
		return words("Please tell me " + about + ": yes or no?")
	case openQuestion.MatchString(about) || hasArticle.MatchString(about) || list[0] == "your":
		return words("Please tell me " + about + ".")
	}
	return words("What is the " + about + "?")
}

// ask has the system ask for an empty slot, or two.
func (t *talk) ask() bool {
	s := t.someEmpty(nil)
	if required := filter(t.goal.intent.required, t.goal.empty); required != nil && t.chance(0.6) {
		s = pick(t.rng, required)
	}
	if s == nil {
		return false
	}
	q := t.request(s)
	if second := t.someEmpty(q); second != nil && !s.boolean() && !second.boolean() && t.chance(0.15) {
		t.askBoth(s, second, q)
		return true
	}
	lead := t.oneOf(ways{
		{7, func() phrase { return phrase{} }},
		{when(!t.chatty, 2), func() phrase { return t.stock("okay") }},
		{1.5, t.echo},
	})
	if len(lead) == 0 {
		lead = nil
	}
	t.system(sentences(lead, q))
	t.user(t.reply(s, q))
	return true
}

// echo repeats a value that the user gave.
func (t *talk) echo() phrase {
	s := t.someFilled(nil)
	if v, ok := t.held(s); ok && !s.boolean() && len(t.goal.values[s]) == 1 {
		if t.form {
			return t.say("echo_form", s, gaps{"v": v.spelled(s).as(reading.Inform, s)})
		}
		return t.say("echo", s, gaps{"v": v.as(reading.Inform, s)})
	}
	return nil
}

func (t *talk) askBoth(a, b *slot, q phrase) {
	if t.form || t.chance(0.4) {
		q = t.say("ask_both", nil, gaps{"a": t.noun(a), "b": t.noun(b)}).label(reading.Request, a, "").label(reading.Request, b, "")
	} else {
		q = sentences(q, t.request(b))
	}
	t.system(q)
	t.user(t.oneOf(ways{
		{4, func() phrase { return t.say("both", nil, gaps{"a": t.bare(a), "b": t.bare(b)}) }},
		{3, func() phrase { return t.add(t.state(a, nil), b, true) }},
		{1, func() phrase { return t.add(t.state(b, nil), a, true) }},
		{2, func() phrase { return t.add(t.bare(a), b, true) }},
		{1, func() phrase {
			p := t.state(a, nil)
			if p.mentions(b) {
				return p
			}
			return t.then(p, t.say("unsure_named", b, nil))
		}},
	}))
}

// answer gives the slot that the question q asks for.
func (t *talk) answer(s *slot, q phrase) phrase {
	if s.boolean() {
		return t.answerBoolean(s, q)
	}
	return t.oneOf(ways{
		{4, func() phrase { return t.bare(s) }},
		{3, func() phrase { return t.say("padded", s, gaps{"v": t.bare(s)}) }},
		{when(s.open(), 1.2), func() phrase { return t.say("padded_choice", s, gaps{"v": t.bare(s)}) }},
		{2, func() phrase { return t.say("padded_"+s.sort(), s, gaps{"v": t.bare(s)}) }},
		{4, func() phrase { return t.state(s, nil) }},
		{1, func() phrase { return t.part(s, nil) }},
	})
}

func (t *talk) answerBoolean(s *slot, q phrase) phrase {
	bank, truth, templates := "yes", "True", s.yes
	if t.chance(0.5) {
		bank, truth, templates = "no", "False", s.no
	}
	// "Express or standard?" cannot be answered with yes.
	text := strings.ToLower(q.String())
	polar := (!strings.Contains(text, " or ") || strings.Contains(text, "or no")) && !openQuestion.MatchString(text)
	sentence := t.userSays(t.giving(templates, s, nil), nil)
	return t.oneOf(ways{
		{when(polar, 5) + 0.001, func() phrase { return t.stock(bank).label(reading.Inform, s, truth) }},
		{when(polar, 2), func() phrase { return t.stockFor(bank, text).label(reading.Inform, s, truth) }},
		{when(polar, 2), func() phrase { return t.say(bank+"_then", nil, gaps{"s": sentence.midSentence()}) }},
		{3, func() phrase { return sentence }},
	})
}

var (
	offering   = regexp.MustCompile(`\b(would you like|do you want|want (us|me|it)|shall|should (we|i))\b`)
	askingBe   = regexp.MustCompile(`(^|[.!] )(is|are) `)
	askingDo   = regexp.MustCompile(`(^|[.!] )(do|does) `)
	askingWill = regexp.MustCompile(`(^|[.!] )will `)
)

// stockFor answers a question without "yes" or "no": by taking up an offer, or by echoing its verb.
func (t *talk) stockFor(bank, question string) phrase {
	switch {
	case offering.MatchString(question):
		return t.stock(bank + "_offer")
	case askingBe.MatchString(question):
		return t.stock(bank + "_be")
	case askingDo.MatchString(question):
		return t.stock(bank + "_do")
	case askingWill.MatchString(question):
		return t.stock(bank + "_will")
	}
	return nil
}

// reply is anything that a user says to the question q about s.
func (t *talk) reply(s *slot, q phrase) phrase {
	plain, taken := !s.boolean(), phrase{{slot: s}}
	return t.oneOf(ways{
		{36, func() phrase { return t.answer(s, q) }},
		{14, func() phrase { return t.volunteer(t.answer(s, q), t.goal.intent, 1+t.rng.IntN(2), nil) }},
		{14, func() phrase { return t.pair(s) }},
		{7, func() phrase { return t.otherSlot(s) }},
		{when(plain, 3.5), func() phrase {
			old := t.draw(s)
			return t.say("slip", s, gaps{"old": old.as("", s), "v": t.draw(s, old).as(reading.Inform, s)}).with(reading.Correct)
		}},
		{1.5, func() phrase { return t.slip(s, nil) }},
		{when(plain && s.open(), 2), func() phrase {
			old := t.draw(s)
			return t.say("contrast", s, gaps{"old": old.as("", s), "v": t.draw(s, old).as(reading.Inform, s)})
		}},
		{3, func() phrase { p := t.answer(s, q); return t.then(p, t.revision(p)) }},
		{6, func() phrase { return t.revision(taken) }},
		{6, func() phrase { return t.exclusion(s, "exclude") }},
		{when(plain && s.open() && !s.list, 5), func() phrase {
			return t.say("alternatives", s, gaps{"v": series(labelled(t.several(s, pick(t.rng, []int{2, 2, 2, 3})), reading.Inform, s), wording(t.rng, "or"))})
		}},
		{when(!s.categorical(), 6), func() phrase { return t.say("bound_"+s.sort(), s, gaps{"v": t.bare(s)}) }},
		{when(s.open(), 9), func() phrase { return t.stock("any").label(reading.Inform, s, schemas.DontCare) }},
		{4, func() phrase { return t.indifference(s) }},
		{16, func() phrase { return t.reference(s, "same") }},
		{8 + when(!s.categorical(), 3), t.aside},
		{1, func() phrase { return t.say("unsure_named", s, nil).with(reading.OffTopic) }},
		{1, func() phrase { return t.say("not_understood_named", s, nil).with(reading.NotUnderstood) }},
		{2, t.question},
		{2, func() phrase { return t.then(t.answer(s, q), t.question()) }},
		{2, func() phrase { return t.then(t.answer(s, q), t.stock("postscript")) }},
	})
}

// otherSlot gives a slot other than the one asked for.
func (t *talk) otherSlot(asked *slot) phrase {
	taken := phrase{{slot: asked}}
	s := t.someEmpty(taken)
	if s == nil {
		return nil
	}
	// Only a value whose form gives it away can go without a word of explanation.
	telling := slices.Contains([]string{"date", "email", "phone", "address"}, s.family()) && t.alone(s) && asked.kind != "text" && asked.kind != "code"
	return t.oneOf(ways{
		{5, func() phrase { return t.state(s, taken) }},
		{2, func() phrase { return t.then(t.say("unsure_named", asked, nil), t.state(s, taken)) }},
		{2, func() phrase { return t.say("by_the_way", nil, gaps{"s": t.state(s, taken).midSentence()}) }},
		{when(telling, 2), func() phrase { return t.bare(s) }},
	})
}

// pair gives both ends of a stretch, as in "from Monday to Friday".
func (t *talk) pair(s *slot) phrase {
	find := func(roles ...string) *slot {
		found := filter(t.goal.intent.slots(), func(other *slot) bool {
			_, role, _ := strings.Cut(other.kind, ".")
			return other.family() == s.family() && slices.Contains(roles, role) && t.goal.empty(other)
		})
		if len(found) != 1 {
			return nil
		}
		return found[0]
	}
	from, to := find("start", "origin"), find("end", "destination")
	if from == nil || to == nil || s != from && s != to {
		return nil
	}
	bank := "stretch_place"
	if strings.HasSuffix(from.kind, ".start") {
		bank = "stretch_time"
	}
	first := t.draw(from)
	return t.say(bank, nil, gaps{"a": first.as(reading.Inform, from), "b": t.draw(to, first).as(reading.Inform, to)})
}

// acknowledge has the system say nothing of substance, and the user go on unprompted.
func (t *talk) acknowledge() bool {
	t.system(t.stock("go_on"))
	t.user(t.oneOf(ways{
		{5, func() phrase { return t.revision(nil) }},
		{5, func() phrase {
			if s := t.someEmpty(nil); s != nil {
				return t.volunteer(t.state(s, nil), t.goal.intent, t.rng.IntN(3), nil)
			}
			return nil
		}},
		{1, t.question},
		{0.3, t.aside},
	}))
	return true
}
