package generate

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/train/internal/label"
)

// An exchange is a freely written system text, which may be empty, and the user's reply.
type exchange struct {
	system, user template
	intent       *intent // the one that the reply states, or nil
	ordinal      string  // which of the system's alternatives the reply accepts
}

// Key words from which the acts that marks do not give are guessed.
var (
	confirmWords    = regexp.MustCompile(`confirm|correct\b|\bright\?|is that (right|it)|you down|i have (you|it|your|the)|i've (got|put|noted|booked)|to (check|recap|be sure)|recap|read (that|it) back|^so\b|on file|our records|did you (say|mean)|still\b|\bnoted\b|^(that's|that is|got it|booked|done)`)
	offerWords      = regexp.MustCompile(`how about|what about|suggest|recommend|there's|there is|i found|i (can|could) (do|offer)|might (like|enjoy)|would .* (suit|work|do)\b|^try\b`)
	failureWords    = regexp.MustCompile(`sorry|afraid|unfortunately|sadly|\bfull\b|fully booked|sold out|unavailable|can't|cannot|couldn't|isn't|\bgone\b|\bout of\b|\bnothing\b|\bno\b|\bnot\b|\btaken\b`)
	correctionWords = regexp.MustCompile(`\b(no|nope|not|sorry|wait|actually|meant?|instead|change|switch|swap|scratch|scrap|make (it|that)|oops|typo|wrong|rather|correction|said|move|mistake)\b`)
	refusalWords    = regexp.MustCompile(`\b(no|nope|nah|not|instead|rather|prefer|actually|can't|cant|won't|too|change|switch|make (it|that)|how about|what about|wrong|meant|said|but)\b`)
	startsYes       = regexp.MustCompile(`^\W*(yes|yeah|yep|yup|ya|aye|correct|that's (right|it|correct)|thats (right|it)|spot on|perfect|exactly|all (good|correct))\b`)
	startsNo        = regexp.MustCompile(`^\W*(no+|nope|nah|wrong|not quite|that's (wrong|not))\b`)
	moreWords       = regexp.MustCompile(`anything else|something else`)
	otherWords      = regexp.MustCompile(`(anything|something|what|who|where|anyone|anywhere) else|any other|another|other options`)
	humanWords      = regexp.MustCompile(`(real|actual|live) (person|human)|\bhuman\b|(speak|talk) (to|with) (a|an|some|the|your)|put me through`)
	puzzledWords    = regexp.MustCompile(`^\W*(huh|eh|pardon|what|sorry)\W*\?|what do you mean|(don't|dont|didn't) (understand|follow|get)|say that again|what does (that|\w+) mean`)
	cancelWords     = regexp.MustCompile(`(forget|cancel|scrap) (it|the whole|everything|all)|never ?mind`)
	thanksWords     = regexp.MustCompile(`thank|cheers`)
	firstPerson     = regexp.MustCompile(`\b(i|me|my|we|us|our|please|if)\b`)
	openQuestion    = regexp.MustCompile(`^(how|what|which|who|where|when)\b`)

	ordinalWords = []struct {
		ordinal string
		words   *regexp.Regexp
	}{
		{"2", regexp.MustCompile(`second|2nd|latter|middle|\b(option|number) (2|two|b)\b`)},
		{"3", regexp.MustCompile(`third|3rd|\b(option|number) (3|three|c)\b`)},
		{"1", regexp.MustCompile(`first|1st|former|earli|sooner|\b(option|number) (1|one|a)\b`)},
		{"last", regexp.MustCompile(`last|later|final`)},
	}
)

func parseExchange(svc *service, entry []string) (*exchange, error) {
	if len(entry) < 2 || len(entry) > 3 || blank(entry[1]) {
		return nil, errors.New("want [system text, user text] and perhaps an intent")
	}
	x := &exchange{}
	var err error
	if x.system, err = parseTemplate(svc, entry[0]); err != nil {
		return nil, err
	}
	if x.user, err = parseTemplate(svc, entry[1]); err != nil {
		return nil, err
	}
	if len(entry) == 3 && entry[2] != "" {
		if x.intent = svc.intent(entry[2]); x.intent == nil {
			return nil, fmt.Errorf("no intent %q", entry[2])
		}
	}
	for _, s := range x.user.slots(markAccept) {
		offered := filter(x.system, func(tok token) bool { return tok.slot == s && template{tok}.gives(s) })
		if len(offered) == 0 {
			return nil, fmt.Errorf("%q accepts %q, for which the system proposes no value", entry[1], s.name)
		}
		if len(offered) > 1 && !s.list && x.ordinal == "" {
			if x.ordinal = ordinalIn(x.user); x.ordinal == "" {
				return nil, fmt.Errorf("%q does not say by position which %q it accepts", entry[1], s.name)
			}
		}
	}
	return x, nil
}

func ordinalIn(user template) string {
	marked := template(filter(user, func(tok token) bool { return tok.mark == markAccept }))
	for _, text := range []string{marked.words(), user.words()} {
		for _, o := range ordinalWords {
			if o.words.MatchString(text) {
				return o.ordinal
			}
		}
	}
	return ""
}

// opens reports whether the exchange is a user's first words to a service.
func (x *exchange) opens() bool {
	return x.intent != nil && x.system == nil && !x.user.has(nil, markClear)
}

// needs returns the slots that should be filled before the exchange, and those that should not.
func (x *exchange) needs() (filled, empty []*slot) {
	filled = x.user.slots(markClear)
	if x.oldAct() == reading.Offer && !failureWords.MatchString(x.system.words()) {
		empty = x.system.slots(markOld)
	} else {
		filled = append(filled, x.system.slots(markOld)...)
	}
	for _, s := range slices.Concat(x.system.slots(markAsk), x.user.slots(markAccept, markRefer)) {
		if !slices.Contains(filled, s) {
			empty = append(empty, s)
		}
	}
	return filled, empty
}

// misfits counts the exchange's slots that the intent neither takes nor offers.
func (x *exchange) misfits(in *intent) int {
	return len(filter(slices.Concat(x.system.slots(), x.user.slots()), func(s *slot) bool {
		return !s.fact && !in.takes(s) && !slices.Contains(in.offers, s)
	}))
}

// leadUpTo opens a dialogue with what the exchange presupposes, and then plays it.
func (t *talk) leadUpTo(x *exchange) {
	svc := t.goal.svc
	in := slices.MinFunc(shuffled(t.rng, svc.intents), func(a, b *intent) int { return x.misfits(a) - x.misfits(b) })
	filled, _ := x.needs()
	for _, s := range x.user.slots(markOld) {
		if !x.system.has(s, markAsk) && !x.system.gives(s) {
			filled = append(filled, s)
		}
	}
	for _, s := range x.user.slots(markRefer) {
		if source := pick(t.rng, filter(in.slots(), func(o *slot) bool { return o != s && o.family() == s.family() })); source != nil && pooled(s.kind) {
			filled = append(filled, source)
		}
	}
	avoid := filter(slices.Concat(x.system.slots(), x.user.slots()), func(s *slot) bool { return !slices.Contains(filled, s) })
	t.user(t.opening(in, filled, avoid))
	t.play(x)
}

// playAny plays an exchange that suits the state, if there is one.
func (t *talk) playAny() bool {
	g := t.goal
	x := pick(t.rng, filter(g.svc.exchanges, func(x *exchange) bool {
		filled, empty := x.needs()
		if t.used[x] || slices.ContainsFunc(filled, g.empty) || slices.ContainsFunc(empty, g.filled) {
			return false
		}
		if x.intent != nil {
			return x.intent != g.intent && (g.done || x.system.slots() != nil)
		}
		return !g.done && x.misfits(g.intent) == 0
	}))
	if x != nil {
		t.play(x)
	}
	return x != nil
}

func (t *talk) play(x *exchange) {
	t.used[x] = true
	b := binding{}
	switch {
	case x.system != nil:
		t.system(t.systemHalf(x, b))
	case t.userTurns > 0 && t.goal.done:
		t.system(sentences(t.outcome(), t.stock("anything_else", reading.ReqMore)))
	case t.userTurns > 0:
		t.system(t.stock("go_on"))
	}
	// What the user replaces or rules out is what the system has just said.
	refuses := refusalWords.MatchString(x.user.words())
	for _, s := range x.system.slots(markValue) {
		said := b[role{s, markValue}]
		switch {
		case x.user.has(s, markOld) && !x.system.has(s, markOld):
			b[role{s, markOld}] = said
		case x.user.has(s, markNot):
			b[role{s, markNot}] = said
		case refuses && !x.system.has(s, markAlso):
			b[role{s, markWords}] = said
		default:
			continue
		}
		delete(b, role{s, markValue})
	}
	for _, s := range x.system.slots(markOld) {
		if x.user.has(s, markNot) && !x.user.has(s, markOld) && !x.system.gives(s) {
			b[role{s, markNot}] = b[role{s, markOld}]
		}
	}
	p := t.userSays(x.user, b)
	// "Not Friday, Saturday" replaces a value, and does not exclude it.
	for i, pc := range p {
		if pc.act == label.Exclude && !pc.slot.list && x.user.has(pc.slot, markValue, markWords) {
			p[i] = piece{text: pc.text, drawn: true}
		}
	}
	if x.intent != nil {
		p = p.label(reading.InformIntent, nil, x.intent.name)
	}
	t.user(t.guessActs(x, p))
}

func (t *talk) systemHalf(x *exchange, b binding) phrase {
	text := x.system.words()
	act := reading.Offer
	if confirmWords.MatchString(text) && x.ordinal == "" {
		act = reading.Confirm
	}
	tpl := slices.Clone(x.system)
	for _, s := range tpl.slots() {
		if v, ok := t.held(s); ok && tpl.has(s, markOld) {
			b[role{s, markOld}] = v
		} else if ok && act == reading.Confirm && !x.user.has(s, markAccept) {
			b[role{s, markValue}] = v
		}
	}
	p := t.render(tpl, act, b)
	failed := failureWords.MatchString(text)
	for i, tok := range tpl {
		pc := &p[i]
		switch {
		case tok.mark == markOld && !failed && !tpl.gives(tok.slot):
			*pc = b[role{tok.slot, markOld}].as(x.oldAct(), tok.slot)[0]
		case tok.mark != markAsk && pc.act != act:
			*pc = piece{text: pc.text, drawn: pc.drawn}
		case pc.act == act && tok.slot.fact && !x.user.has(tok.slot, markAccept):
			pc.act = reading.Inform
		}
	}
	if failed && tpl.has(nil, markOld) {
		p = p.with(reading.NotifyFailure)
	}
	if moreWords.MatchString(text) {
		p = p.with(reading.ReqMore)
	}
	return p
}

// oldAct is the act of a value that the system names and the user then replaces.
func (x *exchange) oldAct() string {
	switch text := x.system.words(); {
	case offerWords.MatchString(text):
		return reading.Offer
	case confirmWords.MatchString(text), strings.HasSuffix(text, "?") && !moreWords.MatchString(text) && !x.system.has(nil, markAsk):
		return reading.Confirm
	}
	return reading.Inform
}

// guessActs adds the acts that an exchange's marks do not give.
func (t *talk) guessActs(x *exchange, p phrase) phrase {
	text := x.user.words()
	confirming := x.system != nil && t.heard.hasAct(reading.Confirm)
	offering := x.system != nil && t.heard.hasAct(reading.Offer)
	changes := slices.ContainsFunc(p, func(pc piece) bool {
		return confirming && pc.slot != nil && x.system.has(pc.slot, markValue, markOld, markWords) &&
			(pc.act == label.Clear || pc.act == label.Exclude || pc.act == reading.Inform && (refusalWords.MatchString(text) || x.system.has(pc.slot, markOld)))
	})
	polar := slices.ContainsFunc(x.system.slots(markAsk), (*slot).boolean)
	switch {
	case x.ordinal != "":
		p = p.with(reading.Select).label(label.Ordinal, nil, x.ordinal)
	case changes && (startsYes.MatchString(text) || p.hasAct(label.Accept)):
	case changes, confirming && !polar && !p.hasAct(label.Accept) && startsNo.MatchString(text):
		p = p.with(reading.Negate)
	case confirming && (p.hasAct(label.Accept) || !polar && startsYes.MatchString(text)):
		p = p.with(reading.Affirm)
	case p.hasAct(label.Accept):
		p = p.with(reading.Select)
	case offering && (otherWords.MatchString(text) || p.hasAct(label.Exclude) || !polar && startsNo.MatchString(text)):
		p = p.with(reading.RequestAlts)
	}
	replaces := slices.ContainsFunc(x.system.slots(markOld), x.user.gives) && !offering && !t.heard.hasAct(reading.NotifyFailure)
	if changes && p.hasAct(reading.Inform) || replaces {
		p = p.with(reading.Correct)
	}
	if slices.ContainsFunc(p, func(pc piece) bool { return pc.act != "" }) {
		return p
	}
	switch {
	case humanWords.MatchString(text):
		return p.with(reading.RequestHuman)
	case puzzledWords.MatchString(text):
		return p.with(reading.NotUnderstood)
	case cancelWords.MatchString(text):
		return p.with(reading.Cancel)
	case thanksWords.MatchString(text):
		return p.with(reading.ThankYou)
	case x.system.has(nil, markAsk):
		return p.with(reading.OffTopic)
	}
	return p
}
