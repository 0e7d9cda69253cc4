package values

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// jointLeads may stand between a joint and the value after it.
var jointLeads = wordsOf(`the on at for maybe perhaps else even about around`)

// A joint says whether token i joins two values.
type joint func(i int) bool

func (tn *Turn) ranges(i int) bool {
	return rangeJoints[tn.word(i)] || tn.word(i) == "and" && slices.Contains(tn.clauseBefore(i), "between")
}

func (tn *Turn) alternates(i int) bool { return tn.word(i) == "or" || tn.word(i) == "nor" }

// joinedAfter returns the value that follows a run and a joint.
func (tn *Turn) joinedAfter(r run, joins joint) (run, bool) {
	i := r.to + count(tn.word(r.to) == "," && tn.word(r.to+1) != "" && joins(r.to+1))
	if r.size() == 0 || !joins(i) {
		return run{}, false
	}
	from := i + 1 + count(tn.word(i) == "through" && tn.word(i+1) == "to")
	for i = from; jointLeads[tn.word(i)] || among("in a an", tn.word(i)); {
		i++
	}
	if !tn.free(i) || !tn.belongs(i) || glue[tn.word(i)] {
		return run{}, false
	}
	next, ok := tn.longest(run{i, i + 1}, run{from, len(tn.tokens)})
	counts := ok && !numeric(tn.t.kind) && isNumber(tn.word(next.to-1)) && next.size() == 1 && tn.countsNext(next.to) && !tn.belongs(next.to) && len(tn.word(i)) < 3
	return next, ok && !counts
}

// joinedBefore returns the value that comes before a joint and a run.
func (tn *Turn) joinedBefore(r run, joins joint) (run, bool) {
	i := r.from - 1
	for jointLeads[tn.word(i)] {
		i--
	}
	if r.size() == 0 || !joins(i) {
		return run{}, false
	}
	i -= count(among(", through", tn.word(i-1)))
	if !tn.free(i-1) || !tn.belongs(i-1) || glue[tn.word(i-1)] {
		return run{}, false
	}
	return tn.longest(run{i - 1, i}, run{0, i})
}

// rangeAround finds the longest range that has part of a run.
func (tn *Turn) rangeAround(seed run) (start, end run, found bool) {
	for i := max(1, seed.from-maxReach); i < min(len(tn.tokens), seed.to+maxReach); i++ {
		if !tn.ranges(i) {
			continue
		}
		a, before := tn.joinedBefore(run{i + 1, i + 2}, tn.ranges)
		if !before {
			continue
		}
		b, after := tn.joinedAfter(a, tn.ranges)
		if both := a.with(b); after && both.from < seed.to && seed.from < both.to && (!found || both.size() > start.with(end).size()) {
			start, end, found = a, b, true
		}
	}
	return start, end, found
}

// Range finds the two ends of a range that has part of a span, for two slots that are a pair.
// Changes says that it may be a change from one value to another instead.
func (tn *Turn) Range(seed Span) (start, end Span, changes, ok bool) {
	a, b, found := tn.rangeAround(tn.covering(seed))
	if !found {
		return start, end, false, false
	}
	// "Ten to six" is one time, and Feb-08-2027 one day.
	one, single := tn.longest(run{a.to - 1, b.from + 1}, run{0, len(tn.tokens)})
	led := among("from between", tn.word(a.from-1))
	if single && one.size() >= a.with(b).size() && !led && (tn.t.kind != schemas.TypeTime || !isFigure(tn.word(a.to-1))) {
		return start, end, false, false
	}
	changes = changeVerbs.anyOf(tn.clauseBefore(a.from)) && tn.word(a.to) == "to" && (tn.word(a.from-1) == "from" || !slices.Contains(tn.clauseBefore(a.from), "to"))
	return tn.span(tn.withRemainder(a)), tn.span(tn.withRemainder(b)), changes, true
}

// withAlternatives adds the values that "or" joins to a run, and those listed before them.
func (tn *Turn) withAlternatives(r run) run {
	listed := func(i int) bool { return tn.alternates(i) || tn.word(i) == "," }
	whole, chosen := r, false
	for last := r; ; {
		next, ok := tn.joinedAfter(last, listed)
		if !ok {
			break
		}
		if slices.ContainsFunc(tn.words(run{last.to, next.from}), func(word string) bool { return word == "or" }) {
			whole, chosen = whole.with(next), true
		}
		last = next
	}
	for first := r; ; {
		previous, ok := tn.joinedBefore(first, func(i int) bool { return tn.word(i) == "or" || chosen && tn.word(i) == "," })
		if !ok {
			return whole
		}
		whole, first, chosen = whole.with(previous), previous, true
	}
}

const beforeValue = `(?: (?:on|at|in|for|the|a|an|any|to|be|it|some|really))*$`

var (
	deniedBefore = rule(`(?:^| )(?:not|isnt|arent|never|without|except(?: for)?|excluding|avoid|avoiding|any\w*(?: \w+)? but|other than|apart from|` +
		`rather than|instead of|neither|nor|(?:but|with|and|please|just|definitely|absolutely) no)` + beforeValue)
	unwantedBefore = rule(`(?:^| )(?:(?:not|dont|doesnt|cant|cannot|wont|couldnt|wouldnt|never)(?: (?:really|want|like|do|make|it|need|fancy|eat|come|stand|` +
		`manage|be|feel|have|to|free|available|keen|into|able))+|hate|dislike|(?:allergic|no) to|(?:sick|tired) of|rule out|skip)` + beforeValue)
	apology      = rule(` (?:sorry|im afraid|i am afraid|unfortunately|sadly|though|actually|now|then)$`)
	tooBefore    = rule(`(?:^| )too$`)
	bareNoBefore = rule(`^no$`)
	notDenial    = rule(`\b(?:why|if|or|whether|maybe or) not` + beforeValue)
	unsuited     = rule(`^(?:(?:(?:is|are|s|would be|will be|really) )+(?:no good|no use|a no|not (?:good|great|ok|okay|possible|an option|ideal|convenient)|impossible|bad|(?:out|off)(?: for (?:me|us))?(?:$| (?:i|im|we|as|because)\b))|` +
		`(?:isnt|arent|wont be|wouldnt be) (?:any )?(?:good|great|ok|okay|possible|an option|ideal|convenient)|no good|` +
		`(?:doesnt|dont|wont|wouldnt|(?:does|do|will|would) not) (?:really )?(?:work|suit|do)|(?:i|we) (?:cant|cannot)(?: do| make it)?$)`)
)

// Refusal says how the words around a value turn it down.
type Refusal int

// The kinds of Refusal, from the weakest.
const (
	NotRefused Refusal = iota
	// Excessive is "too small", which names a fault and not a wish.
	Excessive
	// AfterNo is "no Thai", which after a proposal may be "no, Thai".
	AfterNo
	// Unwanted is "I don't want the lamp" or "Monday is no good", which may also be why a value is named.
	Unwanted
	// Denied is "not Thai" or "any day but Friday".
	Denied
)

// Refused reads the words on either side of a span for a negation that governs it.
func Refused(text string, at Span) Refusal {
	if said := text[at.Start:at.End]; strings.HasSuffix(said, "'s") || strings.HasSuffix(said, "’s") {
		at.End--
	}
	before := phrase(clause(text[max(0, at.Start-maxBytes):at.Start], true))
	after := apology.remove(phrase(clause(clip(text[at.End:]), false)))
	asks := strings.Contains(text[at.End:], "?") && (strings.HasPrefix(before, "isnt") || strings.HasPrefix(before, "cant") || strings.HasPrefix(before, "couldnt"))
	switch {
	case asks || notDenial.matches(before):
	case deniedBefore.matches(before):
		return Denied
	case unwantedBefore.matches(before) || unsuited.matches(after):
		return Unwanted
	case tooBefore.matches(before):
		return Excessive
	case bareNoBefore.matches(before):
		return AfterNo
	}
	return NotRefused
}
