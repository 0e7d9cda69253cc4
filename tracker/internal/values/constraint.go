package values

import (
	"math/big"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// Constraint limits a slot without giving it one value.
type Constraint struct {
	Op Op
	// Values are as said. Canonical has the same length, with "" for a value
	// that has no one reading.
	Values, Canonical []string
}

// Op is the kind of a Constraint.
type Op string

// The kinds of Constraint. For dates and times, less is earlier.
const (
	Not      Op = "not"
	OneOf    Op = "one_of"
	LessThan Op = "less_than"
	AtMost   Op = "at_most"
	MoreThan Op = "more_than"
	AtLeast  Op = "at_least"
)

// Supersedes reports whether a new bound replaces an old one: it limits the same
// side, or leaves no value that meets both.
func (c Constraint) Supersedes(old Constraint) bool {
	sides := map[Op]int{LessThan: 1, AtMost: 1, MoreThan: -1, AtLeast: -1}
	side := sides[c.Op]
	if side == 0 || sides[old.Op] != -side {
		return side != 0 && sides[old.Op] == side
	}
	if len(c.Canonical) == 0 || len(old.Canonical) == 0 || c.Canonical[0] == "" || old.Canonical[0] == "" {
		return false
	}
	order := compare(c.Canonical[0], old.Canonical[0])
	return order == -side || order == 0 && (opposites[c.Op] != "" || opposites[old.Op] != "")
}

// magnitude gives a canonical number or duration a size, or returns nil.
func magnitude(canonical string) *big.Rat {
	if l, ok := lengthOfISO(canonical); ok {
		l.add(times(&l.months, 30), day)
		l.months.SetInt64(0)
		return l.in(second)
	}
	n, _ := new(big.Rat).SetString(canonical)
	return n
}

// A cue is a wording that makes a bound of the value beside it.
type cue struct {
	op       Op
	leading  grammar // matches the start of the value's own text
	before   grammar // matches the end of the words before it
	trailing grammar // matches the end of the value's own text
	after    grammar // matches the start of the words after it
}

func newCue(op Op, leads, trails string) cue {
	const gap, hedge = `[\s\pZ]`, `(?: (?:about|around|roughly|the|of|a|on|at|is|say|[$£€]))*`
	spaced := func(words string) string { return strings.ReplaceAll(words, " ", gap+"+") }
	c := cue{op: op, leading: rule(`(?i)^(?:` + spaced(leads) + `)` + gap + `*(.+)$`), before: rule(`(?:^| )(?:` + strings.ReplaceAll(leads, `\b`, "") + `)` + hedge + `$`)}
	if trails != "" {
		c.trailing = rule(`(?i)^(.+?)` + gap + `*(?:` + spaced(trails) + `)$`)
		c.after = rule(`^(?:[a-z]+s )?(?:` + strings.ReplaceAll(trails, `\b`, "") + `)(?: |$)`)
	}
	return c
}

// Cues are tried in order, so that "no more than" is found before "more than".
var (
	amountCues = []cue{
		newCue(AtMost, `(?:(?:no|not|nothing) (?:more than|higher than|longer than|over|above|exceeding)|at most|up to|max(?:imum)?(?: of)?)\b|< ?=|<=|≤`,
			`\b(?:or (?:less|fewer|under|below|lower|cheaper|shorter)|and (?:under|below)|at (?:the )?most|max(?:imum)?|tops)`),
		newCue(AtLeast, `(?:(?:no|not|nothing) (?:less than|fewer than|lower than|under|below)|at least|min(?:imum)?(?: of)?|upwards of)\b|> ?=|>=|≥`,
			`\b(?:or (?:more|over|above|higher|better|longer)|and (?:up|over|above)|at (?:the )?least|minimum)|\+`),
		newCue(LessThan, `(?:under|below|(?:less|fewer|lower|cheaper|shorter) than)\b|<`, ""),
		newCue(MoreThan, `(?:over|above|(?:more|higher|greater|longer|better) than)\b|>`, ""),
	}
	momentCues = []cue{
		newCue(AtMost, `(?:(?:no|not|nothing) (?:later than|after)|(?:on|at) or before|by)\b`, `\b(?:or (?:earlier|before|sooner)|at (?:the )?latest)`),
		newCue(AtLeast, `(?:(?:no|not|nothing) (?:earlier than|sooner than|before)|(?:on|at) or after)\b`, `\b(?:or (?:later|after)|at (?:the )?earliest|onwards?)`),
		newCue(LessThan, `(?:before|(?:earlier|sooner) than|prior to)\b`, ""),
		newCue(MoreThan, `(?:after|later than)\b`, ""),
	}
	opposites = map[Op]Op{LessThan: AtLeast, MoreThan: AtMost}

	// phrasal finds cue words that belong to a verb, or to a date: "stop by", "send over", "the day after".
	phrasal = rule(`\b(?:(?:stop|come|drop|swing|pop|pass|go|call)\w*(?: it| them)? by|(?:send|sent|transfer|move|bring|come|hand|go)\w*(?: it| them)? over|` +
		`(?:day|week|night) (?:after|before)|(?:it|that|this|them|go|goes|going|bump|come|comes|add|adds) up to)(?: \S+)?$`)
	anyDayCue = rule(`\b(?:any|some) (?:day|week|night) (?:after|before)(?: \S+)?$`)
	denied    = rule(`\b(?:no \w+ than|(?:dont|cant|cannot|wont|not|never|nothing)` +
		`(?: (?:want|like|need|to|go|pay|spend|be|do|make|it|get|anything|any|leave|arrive|afford|come))* ` +
		`(?:\w+ than|over|above|under|below|before|after))(?: \S+)?$`)
	between      = rule(`(?i)^(?:between|from)[\s\pZ]+(.+?)(?:[\s\pZ]+(?:and|to|until|till|til|through|thru)[\s\pZ]+|[\s\pZ]*[-–][\s\pZ]*)(.+)$`)
	bareRange    = rule(`(?i)^(.+?)(?:[\s\pZ]+(?:to|until|till|til|through|thru)[\s\pZ]+|[\s\pZ]*[-–][\s\pZ]*)(.+)$`)
	rangeStart   = rule(`(?i)\b(between(?:[\s\pZ]+\S+){1,3}[\s\pZ]+and[\s\pZ]+[$£€]?)$`)
	rangeRest    = rule(`(?i)^[\s\pZ]*(?:and|to|-|–)[\s\pZ]*([$£€]?\d+(?:[.,:]\d+)*(?:[\s\pZ]?[ap]m\b)?)`)
	negation     = rule(`(?i)^(?:not|no|without|except(?: for)?|anything but|other than|apart from)[\s\pZ]+(?:on[\s\pZ]+)?(.+)$`)
	exceptBefore = rule(`(?:^| )(?:except(?: for)?|any\w*(?: \w+)? but|other than|apart from)(?: on| the| at)*$`)
	either       = rule(`(?i)^either[\s\pZ]+`)
)

// constraintsOf reads text as an exclusion, as alternatives or as bounds. If it
// is none of them, it returns text less any bound that the slot itself expresses.
func constraintsOf(slot *schemas.Slot, t traits, text string, ctx *Context) (found []Constraint, plain string) {
	if len(text) > maxBytes || t.kind == schemas.TypeBoolean {
		return nil, text
	}
	isValue := func(text string) bool { return known(slot, t, text, ctx) }
	constraint := func(op Op, values ...string) Constraint {
		c := Constraint{Op: op, Values: values}
		for _, v := range values {
			c.Canonical = append(c.Canonical, readValue(slot, t, v, &Context{Now: ctx.Now, Order: ctx.Order, Valid: ctx.Valid, Before: ctx.Before, After: ctx.After, Version1: ctx.Version1}, false).Canonical())
		}
		return c
	}
	if ordered(t.kind) {
		op, value := boundOf(t, text, ctx)
		low, high, ok := rangeOf(t, text, isValue(text), ctx)
		if t.kind == schemas.TypeDate && !ok && !isValue(value) && !ctx.PlainBounds {
			if first, last, period := readPeriod(value, ctx, t); period {
				// "Before March" is before its first day, and "by March" by its last.
				low, high, value, ok = first.Text, last.Text, first.Text, op == ""
				if op == AtMost || op == MoreThan {
					value = last.Text
				}
			}
		}
		if ok && isValue(low) && isValue(high) {
			switch {
			case ctx.PlainBounds:
				return nil, text
			case t.upper:
				return nil, high
			case t.lower:
				return nil, low
			}
			return []Constraint{constraint(AtLeast, low), constraint(AtMost, high)}, text
		}
		if op != "" && isValue(value) {
			upper := op == LessThan || op == AtMost
			if ctx.PlainBounds || upper && t.upper || !upper && t.lower {
				return nil, value
			}
			return []Constraint{constraint(op, value)}, text
		}
	}
	if exceptBefore.matches(phrase(ctx.Before)) {
		return []Constraint{constraint(Not, text)}, text
	}
	if !negation.matches(text) && !slices.Contains(lex(text), "or") || isValue(text) {
		return nil, text
	}
	// Free text is left whole unless the slot knows its parts: "Now or Never" may be a title.
	op, rest := OneOf, either().ReplaceAllString(text, "")
	if m := negation.match(text); m != nil {
		op, rest = Not, m[1]
	}
	members := split(slot, t, choiceJoints, rest, ctx)
	chosen := op == Not || len(members) > 1 && slices.Contains(lex(rest), "or")
	if chosen && !slices.ContainsFunc(members, func(m string) bool { return !isValue(m) }) {
		for i := len(members) - 1; i > 0 && ordered(t.kind) && !ctx.Version1; i-- {
			members[i-1], members[i] = completed(t, members[i-1], members[i], false, ctx)
		}
		return []Constraint{constraint(op, members...)}, text
	}
	return nil, text
}

// boundOf finds a bound's wording in the text or next to it.
func boundOf(t traits, text string, ctx *Context) (Op, string) {
	cues := amountCues
	if t.kind == schemas.TypeDate || t.kind == schemas.TypeTime {
		cues = momentCues
	}
	text = strings.TrimSpace(text)
	before, after := phrase(clause(ctx.Before, true)), phrase(clause(ctx.After, false))
	for _, c := range cues {
		lead, value := "", ""
		if m := c.leading.match(text); m != nil {
			lead, value = strings.TrimSpace(before+" "+phrase(strings.TrimSuffix(text, m[1]))), m[1]
		} else if c.before.matches(before) {
			lead, value = before, text
		}
		switch {
		case lead == "" || phrasal.matches(lead) && (ctx.Version1 || !anyDayCue.matches(lead)):
		case denied.matches(lead) && opposites[c.op] != "":
			return opposites[c.op], value
		default:
			return c.op, value
		}
		if c.trailing == nil {
			continue
		}
		if m := c.trailing.match(text); m != nil {
			return c.op, m[1]
		}
		if c.after.matches(after) && !strings.ContainsFunc(after, isDigit) {
			return c.op, text
		}
	}
	return "", text
}

// clause keeps the words on the value's side of the nearest punctuation.
func clause(text string, before bool) string {
	const stops = ".,;!?"
	if before {
		return text[strings.LastIndexAny(text, stops)+1:]
	}
	if i := strings.IndexAny(text, stops); i >= 0 {
		return text[:i]
	}
	return text
}

// rangeOf finds the two ends of "between 5 and 7 pm" or "$20-30".
func rangeOf(t traits, text string, whole bool, ctx *Context) (low, high string, ok bool) {
	if ctx.Opens || len(ctx.Start) > 0 { // the words around it are the other slot's
		ctx = ctx.alone()
	}
	words := lex(ctx.Before)
	if rest := rangeRest.match(ctx.After); len(words) > 0 && words[len(words)-1] == "between" {
		if text = "between " + text; rest != nil && whole && t.kind != schemas.TypeDate {
			text += " and " + rest[1]
		}
	}
	if m := rangeStart.match(ctx.Before); m != nil && whole {
		text = m[1] + text
	}
	m := between.match(strings.TrimSpace(text))
	if m == nil && !whole {
		m = bareRange.match(strings.TrimSpace(text))
	}
	if m == nil {
		return "", "", false
	}
	if ctx.Version1 {
		return version1Start(t, m[1], m[2], ctx), m[2], true
	}
	low, high = completed(t, m[1], m[2], true, ctx)
	return low, high, true
}
