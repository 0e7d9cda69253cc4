package values

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

const (
	maxReach  = 12  // tokens that a value may grow by on each side
	maxSought = 400 // tokens of a turn that are searched for a value
)

var (
	// glue joins the parts of an expression, and ends none.
	glue = wordsOf(`the of on in at a an and to from after before with plus my our & , - / . ' ( + per`)

	dateVocabulary = wordsOf(`th st nd rd oh past following end start beginning middle mid early late day night back hence fortnight couple half
		commencing starting earlier within new years year eve christmas boxing nye hogmanay valentines saint patricks fools juneteenth independence bastille
		halloween bonfire guy fawkes veterans remembrance thanksgiving memorial labor easter good ash thousand hundred`)
	timeVocabulary = wordsOf(`half quarter past till til oh o clock oclock noon midday midnight h hrs hours hundred ish now couple
		time standard daylight local new york east west coast european a p :`)
	lengthVocabulary = wordsOf(`half quarter quarters point couple fortnight fortnights overnight hundred dozen`)
	amountVocabulary = wordsOf(`minus negative point oh nought below couple pair single bakers fiver tenner fortnight ° º ℃ ℉ % " ” ’ ² ³ m b mm mn
		sq square cubic fl fluid hour second us uk imperial metric nautical cent canadian australian american aussie swiss indian japanese mexican british`)

	// afterNumber are words that may follow a value's last figure. Any other may be what that figure counts.
	afterNumber = wordsOf(`please pls thanks thank and but or if then so is would will works work suits should ok okay at on in for to till until til through
		from with by i we it that this as because instead too again today tomorrow tonight next sharp exactly each per when ish max tops now not`)
	verbsAfterMay = wordsOf(`be work do suit have not i we you need want well also`)
	changeVerbs   = wordsOf(`change changed changing move moved moving switch push shift reschedule rebook bring swap set turn send transfer pay raise lower increase reduce`)
	rangeJoints   = wordsOf(`to until till til through thru - →`)
)

// belongs reports whether token i can be part of an expression of the slot's type.
func (tn *Turn) belongs(i int) bool {
	word := tn.word(i)
	if isNumber(word) || glue[word] || strings.Contains(word, "/") || strings.Contains(word, "⁄") {
		return true
	}
	switch tn.t.kind {
	case schemas.TypeDate:
		named := dateTokens([]string{word})
		return dateWords[word] || dateVocabulary[word] || ordinals[word] > 0 || shortNames[word] != "" || unitNames[word] >= day && len(word) > 1 && word != "nights" ||
			len(named) == 1 && slices.Contains(dateNames, named[0]) && (len(word) > 5 || strings.HasPrefix(named[0], word))
	case schemas.TypeTime:
		return timeVocabulary[word] || periods[word] != anyPeriod && periods[word] != lunch && !among("dinner supper breakfast", word) || zoneNames[word] != "" ||
			unitNames[word] != noUnit && unitNames[word] <= hour || isNumber(strings.TrimSuffix(word, "ish"))
	case schemas.TypeDuration:
		return lengthVocabulary[word] || unitNames[word] != noUnit
	}
	_, priced := currencyNames()[word]
	return priced || amountVocabulary[word] || scales[word] > 0 || largeScales[word] > 0 || denominator(word) > 0 || degrees[word] || measures()[word] != nil ||
		unitNames[word] != noUnit || containers[word] && tn.t.unit != nil || tn.t.party && (person(word) || partyGlue[word] && word != "for")
}

func person(word string) bool {
	return selves[word] || somePeople[word] || twoPeople[word] || onePerson[word] || onePerson[strings.TrimSuffix(word, "s")]
}

// meaning is what a run reads as by itself, or "" if it is no expression.
func (tn *Turn) meaning(r run) string {
	readings, problem := parse(tn.t, fromHeld(tn.t, tn.at(r), tn.ctx), tn.ctx.alone())
	if readings == nil && len(tn.ctx.Start) > 0 {
		readings, problem = readEnd(tn.t, tn.at(r), tn.ctx.Start, tn.ctx)
	}
	if readings == nil && problem == "" && tn.t.kind == schemas.TypeDate {
		if first, last, ok := readPeriod(tn.at(r), tn.ctx, tn.t); ok {
			return first.Canonical + "/" + last.Canonical
		}
	}
	return problem + strings.Join(canonicals(readings), " ")
}

func (tn *Turn) fits(r run) bool { return r.size() > 0 && tn.meaning(r) != "" }

// longest finds the longest expression that has the core and lies within a limit. Of those
// that mean the same, it returns the shortest.
func (tn *Turn) longest(core, limit run) (run, bool) {
	wide := core
	for wide.from > max(limit.from, core.from-maxReach) && tn.free(wide.from-1) && tn.belongs(wide.from-1) {
		wide.from--
	}
	for wide.to < min(limit.to, core.to+maxReach) && tn.free(wide.to) && tn.belongs(wide.to) {
		wide.to++
	}
	var best run
	meant := ""
	for size := wide.size(); size >= core.size(); size-- {
		for from := max(wide.from, core.to-size); from <= core.from && from+size <= wide.to; from++ {
			r := run{from, from + size}
			if meant != "" && (r.from < best.from || r.to > best.to) || !tn.sound(r, core) {
				continue
			}
			if m := tn.meaning(r); m != "" && (meant == "" || m == meant && !tn.cuts(r, best)) {
				best, meant = r, m
			}
		}
	}
	return best, meant != ""
}

// cuts reports whether a shorter run would part a figure from a sign that is written on it, or from its currency.
// A date keeps its parts even where today's date makes them needless.
func (tn *Turn) cuts(short, long run) bool {
	if tn.t.kind == schemas.TypeDate {
		dropped := slices.Concat(tn.words(run{long.from, short.from}), tn.words(run{short.to, long.to}))
		return slices.ContainsFunc(dropped, func(word string) bool { return !glue[word] && !dateFillers[word] && !among("day later", word) })
	}
	_, before := currencyNames()[tn.word(short.from-1)]
	_, after := currencyNames()[tn.word(short.to)]
	return short.from > long.from && (before || tn.glued(short.from) && isWord(tn.word(short.from-1))) ||
		short.to < long.to && (after || tn.glued(short.to) && tn.word(short.to) != ",")
}

// sound reports whether the tokens that a run adds to its core are likely to be part of the same value.
func (tn *Turn) sound(r, core run) bool {
	first, last := tn.word(r.from), tn.word(r.to-1)
	switch {
	case r.from < core.from && glue[first] && !among("in a an my our after", first) && (first != "-" || !tn.glued(r.from+1) || tn.glued(r.from) && isWord(tn.word(r.from-1))),
		r.from < core.from && first == "-" && !numeric(tn.t.kind) && tn.t.kind != schemas.TypeDuration,
		r.to > core.to && glue[last] && !tn.endsInGlue(r):
		return false
	}
	for i := r.from; i < r.to; i++ {
		if word := tn.word(i); (i < core.from || i >= core.to) && (word == "." && !tn.abbreviated(i-1) || word == "(" && tn.t.kind != schemas.TypeTime) {
			return false
		}
	}
	counts := r.to > core.to && isNumber(last) && tn.countsNext(r.to) && !among("$ £ € ¥ ₹", tn.word(r.to-2))
	switch tn.t.kind {
	case schemas.TypeDate:
		return tn.soundDate(r, core, counts)
	case schemas.TypeTime:
		return !counts && tn.soundTime(r, core)
	case schemas.TypeDuration:
		return !counts && !slices.Contains(tn.words(r), ",")
	}
	return tn.soundAmount(r, core, counts)
}

func (tn *Turn) endsInGlue(r run) bool {
	last := tn.word(r.to - 1)
	return tn.glued(r.to-1) && (last == "a" || last == "'" || last == "in") ||
		tn.t.kind == schemas.TypeDate && among("after before", last) && (!isWord(tn.word(r.to)) || among("that please instead then", tn.word(r.to)))
}

// abbreviated reports whether token i is a shortened word, so that a full stop after it ends no sentence.
func (tn *Turn) abbreviated(i int) bool {
	word := tn.word(i)
	return tn.glued(i+2) && tn.t.kind == schemas.TypeDate || among("st fl sq", word) ||
		len(word) > 2 && slices.ContainsFunc(dateNames[:len(monthNames)+len(dayNames)], func(name string) bool { return name != word && strings.HasPrefix(name, word) })
}

// countsNext reports whether the number before token i may be a count of it.
func (tn *Turn) countsNext(i int) bool { return isWord(tn.word(i)) && !afterNumber[tn.word(i)] }

func (tn *Turn) words(r run) (words []string) {
	for i := r.from; i < r.to; i++ {
		words = append(words, tn.word(i))
	}
	return words
}

func (tn *Turn) month(i int) bool {
	named := dateTokens([]string{tn.word(i)})
	return len(named) == 1 && slices.Contains(monthNames, named[0])
}

func (tn *Turn) soundDate(r, core run, counts bool) bool {
	before := tn.word(r.from - 1)
	for i := r.from; i < r.to; i++ {
		word, next := tn.word(i), tn.word(i+1)
		switch {
		case i >= core.from && i < core.to:
		case word == "at" || word == "to" || word == "and" && scales[tn.word(i-1)] == 0 && next != "a",
			word == "may" && tn.word(i-1) != "of" && (verbsAfterMay[next] || among("i we you it", tn.word(i-1))),
			word == "good" && next != "friday",
			ordinals[word] > 0 && (among("on one thing", next) || next == "," && i == r.from),
			(word == "day" || word == "night") && i == r.from && among("any some every each all per", before),
			word == "from" && before == "for" && tn.ctx.Opens, // "for a week from Friday" starts on Friday
			i == r.from && unitNames[word] >= day && (strings.HasSuffix(word, "s") || among("business working school", before)),
			i == r.to-1 && among("next this last", word) && tn.countsNext(r.to) && !among("after before", tn.word(i-1)),
			word == "after" && i == r.from, word == "back" && tn.word(i-1) == "day":
			return false
		case !isNumber(word) || among("th st nd rd", next) || ordinals[next] > 0 || unitNames[next] >= day || scales[next] > 0 || next == "and":
		case i < core.from:
			if !tn.month(i+1) && !tn.month(i-1) && (!among("of - / .", next) || !tn.month(i+2)) && !isNumber(next) && next != "-" && next != "," {
				return false // "for 2 on Friday"
			} else if next == "," && !tn.month(i-1) {
				return false
			}
		case len(word) == 4 && isFigure(word):
			if _, priced := currencyNames()[next]; priced || atoi(word) < 1900 || atoi(word) > 2100 || among("hrs hours h people", next) {
				return false
			}
		case among("am pm oclock o", next), counts && i == r.to-1 && tn.fits(run{r.from, i}) && !tn.month(i-1),
			tn.word(i-1) == "," && isFigure(word) && !tn.t.past && !tn.month(i+1),
			i == r.to-1 && isFigure(word) && (strings.HasSuffix(tn.word(i-1), "day") || among("on in", tn.word(i-1))):
			return false
		}
	}
	return true
}

func (tn *Turn) soundTime(r, core run) bool {
	for i := r.from; i < r.to; i++ {
		word, next := tn.word(i), tn.word(i+1)
		switch {
		case i >= core.from && i < core.to:
		case word == "," || word == "of" || word == "at" && next != "night" || word == "am" && next == "i",
			(word == "a" || word == "p") && i >= core.to && !tn.glued(i) && next != "m" && next != "half",
			among("morning afternoon evening night tonight", word) && i < core.from && next != tn.word(core.from),
			among("morning afternoon evening night", word) && tn.word(i-1) == "good",
			word == "to" && (tn.word(r.from-1) == "from" || changeVerbs.anyOf(tn.clauseBefore(r.from)) && isFigure(tn.word(i-1))),
			isNumber(word) && i == r.from && isNumber(next) && (isFigure(word) != isFigure(next) || tn.month(i-1) || isFigure(word) && tn.word(i-1) == "for"):
			return false
		}
	}
	return true
}

func (tn *Turn) soundAmount(r, core run, counts bool) bool {
	words := tn.words(r)
	added := slices.Concat(words[:core.from-r.from], words[core.to-r.from:])
	switch last := words[len(words)-1]; {
	case tn.t.party && slices.ContainsFunc(added, person):
		// A group is counted only where "and" joins its members, and the last is not the start of a remark.
		joined := slices.ContainsFunc(words, func(word string) bool { return among("and plus + &", word) })
		remark := among("is has was needs wants", tn.word(r.to)) || last == "i" && isWord(tn.word(r.to)) && !among("are will", tn.word(r.to))
		total := slices.ContainsFunc(words[:len(words)-1], func(word string) bool { return among("people persons guests", word) }) && slices.Contains(words, ",")
		return joined && !remark && !total && !counts
	case slices.Contains(added, ",") || slices.ContainsFunc(added, func(word string) bool { return among("on at from to with after before my our the", word) }),
		counts && !isNumber(tn.word(r.to-2)) && scales[tn.word(r.to-2)] == 0 && !among("point and -", tn.word(r.to-2)),
		counts && tn.word(r.to-2) == "and" && scales[tn.word(r.to-3)] == 0,
		r.to > core.to && last == "below" && isWord(tn.word(r.to)) && !afterNumber[tn.word(r.to)],
		r.to > core.to && among("second us t bar", last) && tn.t.counts == noUnit:
		return false
	}
	// Two figures side by side are one number only as thousands or with a fraction.
	for i := r.from + 1; i < r.to; i++ {
		if a, b := tn.word(i-1), tn.word(i); (i <= core.from || i >= core.to) && isNumber(a) && isNumber(b) && (isFigure(a) || isFigure(b)) && len(b) != 3 && !strings.ContainsAny(b, "/⁄,.") {
			return false
		}
	}
	return true
}

// wholeExpression is Whole for the types that have an order.
func (tn *Turn) wholeExpression(own run) run {
	core := trimmed(own, func(i int) bool { return !tn.belongs(i) || glue[tn.word(i)] })
	if i := slices.IndexFunc(tn.words(own), func(word string) bool { return among("except but", word) }); i >= 0 && strings.HasPrefix(tn.word(own.from), "any") {
		core = trimmed(run{own.from + i, own.to}, func(i int) bool { return !tn.belongs(i) || glue[tn.word(i)] }) // "any day but Friday"
	}
	if core.size() == 0 {
		return own
	}
	all := run{0, len(tn.tokens)}
	best, ok := tn.longest(core, all)
	if a, b, found := tn.rangeAround(core); found && !tn.ctx.PlainBounds && !tn.ctx.Opens && len(tn.ctx.Start) == 0 && a.with(b).size() > best.size() && tn.spansRange(own, a, b) {
		if tn.word(a.from-1) == "between" {
			a.from--
		}
		best = a.with(b)
	} else if !ok {
		best, _ = tn.longest(run{core.from, core.from + 1}, all) // the span may have alternatives
		if best.size() == 0 {
			return tn.withRemainder(own)
		}
	}
	best = tn.withAlternatives(best)
	whole := best.with(own)
	if whole != best && Refused(tn.text, tn.span(best)) != NotRefused && !tn.understood(whole) {
		return tn.withRemainder(best)
	}
	if rest := trimmed(whole, func(i int) bool { return tn.idle(i) && (i < best.from || i >= best.to) }); rest != whole && !tn.understood(whole) {
		whole = rest
	}
	return tn.withRemainder(whole)
}

// spansRange reports whether two values with "to" between them are a range, and not a change from one to the other.
func (tn *Turn) spansRange(own, a, b run) bool {
	before := tn.clauseBefore(a.from)
	switch {
	case own.from < a.to && own.to > b.from, tn.word(a.to) == "-" || tn.word(a.to) == "and":
		return true
	case changeVerbs.anyOf(before) || slices.Contains(before, "from"):
		return false
	}
	return !numeric(tn.t.kind) || !tn.countsNext(b.to) || tn.t.calls(tn.word(b.to))
}

// withRemainder adds the words beside a value that change it and are not understood.
func (tn *Turn) withRemainder(r run) run {
	for tn.glued(r.from) && tn.free(r.from-1) && isWord(tn.word(r.from-1)) && isWord(tn.word(r.from)) && !tn.fitsGlued(r.from-1) {
		r.from--
	}
	for tn.glued(r.to) && tn.free(r.to) && isWord(tn.word(r.to)) && isWord(tn.word(r.to-1)) && len(tn.word(r.to)) < 4 {
		r.to++
	}
	if word := tn.word(r.to); tn.t.unit != nil && isNumber(tn.word(r.to-1)) && tn.free(r.to) && tn.countsNext(r.to) && len(word) > 3 &&
		strings.HasSuffix(word, "s") && !chatter[word] && !among("sounds looks seems less plus unless always", word) {
		r.to++ // a unit that is not known
	}
	form, ok := remainders[tn.t.kind]
	if !ok {
		form = remainders[schemas.TypeNumber]
	}
	before, after := tn.clauseBefore(r.from), tn.words(run{r.to, min(len(tn.tokens), r.to+4)})
	value := strings.Join(tn.words(r), " ")
	if m := form.lead.match(strings.Join(before, " ")); m != nil && tn.free(r.from-1) && !anyDayCue.matches(strings.Join(before, " ")) {
		r.from -= len(strings.Fields(m[1]))
	}
	if m := form.trail.match(tn.word(r.from-1) + " " + value + " | " + strings.Join(after, " ")); m != nil && tn.free(r.to) {
		r.to += len(strings.Fields(strings.Join(m[1:], "")))
	}
	return r
}

// fitsGlued reports whether token i is a word that has lost the space after it, and no part of a code.
func (tn *Turn) fitsGlued(i int) bool {
	return among("at on for to by", tn.word(i)) && tn.text[tn.tokens[i].Start] >= 'a'
}

const spelledNumber = `(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)`

// remainders match what binds to a value: lead the words before it, and trail the word before, the value, a bar and the words after.
var remainders = map[schemas.Type]struct{ lead, trail grammar }{
	schemas.TypeDate: {
		rule(`(?:^| )((?:\S+ )?(?:\w+ )?(?:days?|weeks?|months?|weekend) (?:after|before|prior to|ahead of)(?: the)?)$`),
		rule(`(?:\d|th|st|nd|rd) \| (of (?:the |this |next |that )?(?:[a-tv-z]\w+))|^the (?:\w+day|day|week) \| ((?:after|before)(?: my| our| the)?(?: [a-z]+)?)(?:$| \D)|\| (but one)|^the (?:\w+day|day|week) \| ((?:after|before) .+)`),
	},
	schemas.TypeTime: {
		rule(`(?:^| )((?:\S+ )?(?:minutes?|mins?|hours?) (?:after|before|past|to))$`),
		rule(`\| ((?:ist|sast|wat|eat|awst|acst|akst|ast|brt|pkt|wib)|(?:your|their|[a-z]{4,}) time)(?:$| \W| please)`),
	},
	schemas.TypeDuration: {
		rule(`(?:^| )((?:half|twice|double|third|times)(?: of)?)$`),
		rule(`\| (and a bit|and (?:some|change|a few \w+)|something)(?: |$)`),
	},
	schemas.TypeNumber: {
		rule(`(?:^| )((?:half|thirds?|quarters?|percent|%|root) of|twice|double|triple|point|\S+ times|a few|several)$`),
		rule(`\| (and a bit|and (?:some|change)|(?:- )?(?:something|odd)|squared|cubed|score|gross|\w+illions?|\w+(?:th|rd)s|point \w+|[x*×^] \d\S*|times \d\S*)(?: |$)|` +
			spelledNumber + ` \| (` + spelledNumber + `)(?:$| \W)`),
	},
}
