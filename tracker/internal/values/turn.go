package values

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/schemas"
)

// Span is a stretch of a text, in bytes.
type Span struct{ Start, End int }

// Overlaps reports whether two spans share a byte.
func (s Span) Overlaps(o Span) bool { return s.Start < o.End && o.Start < s.End }

// A token is a word, a figure or a mark.
type token struct {
	Span
	word string // folded, without apostrophes and dots
}

// A run is the tokens from one index up to another.
type run struct{ from, to int }

func (r run) size() int { return r.to - r.from }

func (r run) with(o run) run { return run{min(r.from, o.from), max(r.to, o.to)} }

var (
	tokenForm = rule(`(?i)\d{4}-\d\d-\d\d(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?|\d+(?:-\d+){2,}|\d+(?:[.,:/]\d+)*|\b[ap]\.m\b\.?|[\pL\pM]+(?:['’][\pL]+)*|[^\s\pZ\p{Cf}]`)

	// counters can follow a number of anything.
	counters = wordsOf(`x ppl pax pcs people persons items units pieces them total max tops ish`)
	// chatter may stand around a value without bearing on it.
	chatter = wordsOf(`um umm uh er erm hmm oh ok okay well so yes yeah yep sure right fine great hi hello sorry actually please pls plz thanks thank you thx cheers
		it its that thats this is are be would will should could can do does make set put go with lets let us say try use need want like id ill im i we wed me my our
		think guess reckon believe maybe probably perhaps ideally preferably how what about around roughly approximately just only exactly
		the a an on at for to of in by then now good works work best suits if possible there here was were number`)
)

// Turn is a user's text, in which values of one slot are looked for.
type Turn struct {
	slot   *schemas.Slot
	t      traits
	ctx    *Context
	text   string
	tokens []token
	taken  []Span
}

// NewTurn prepares to look for a slot's values. Taken are the words of other slots, into which no value reaches.
func NewTurn(slot *schemas.Slot, text string, taken []Span, ctx Context) *Turn {
	tn := newTurn(traitsOf(slot), text, taken, &ctx)
	tn.slot = slot
	return tn
}

func newTurn(t traits, text string, taken []Span, ctx *Context) *Turn {
	tn := &Turn{t: t, ctx: ctx, text: text, taken: taken}
	for _, at := range tokenForm().FindAllStringIndex(text, -1) {
		word := fold(text[at[0]:at[1]])
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLetter(first) {
			word = strings.NewReplacer("'", "", "’", "", ".", "").Replace(word)
		}
		next, last := token{Span{at[0], at[1]}, strings.TrimSpace(word)}, len(tn.tokens)-1
		// The point of ".5" is the figure's, unless it ends a sentence.
		if last >= 0 && tn.word(last) == "." && tn.tokens[last].End == at[0] && allDigits(word) && (!tn.glued(last) || slices.Contains([]string{"-", "$", "£", "€"}, tn.word(last-1))) {
			tn.tokens[last] = token{Span{at[0] - 1, at[1]}, "." + word}
			continue
		}
		tn.tokens = append(tn.tokens, next)
	}
	return tn
}

// word returns token i, or "" beyond the turn.
func (tn *Turn) word(i int) string {
	if i < 0 || i >= len(tn.tokens) {
		return ""
	}
	return tn.tokens[i].word
}

// glued reports whether token i follows the one before it without a space.
func (tn *Turn) glued(i int) bool {
	return i > 0 && i < len(tn.tokens) && tn.tokens[i-1].End == tn.tokens[i].Start
}

func (tn *Turn) span(r run) Span { return Span{tn.tokens[r.from].Start, tn.tokens[r.to-1].End} }

func (tn *Turn) at(r run) string { return tn.text[tn.span(r).Start:tn.span(r).End] }

// covering returns the tokens that a span touches.
func (tn *Turn) covering(s Span) (r run) {
	for r.from < len(tn.tokens) && tn.tokens[r.from].End <= s.Start {
		r.from++
	}
	for r.to = r.from; r.to < len(tn.tokens) && tn.tokens[r.to].Start < s.End; {
		r.to++
	}
	return r
}

// free reports whether token i exists and is no other slot's.
func (tn *Turn) free(i int) bool {
	return i >= 0 && i < len(tn.tokens) && !slices.ContainsFunc(tn.taken, tn.tokens[i].Overlaps)
}

// clauseBefore returns the words of the clause up to token i.
func (tn *Turn) clauseBefore(i int) (words []string) {
	for j := i - 1; j >= max(0, i-2*maxReach) && !strings.ContainsAny(tn.word(j), ".,;!?"); j-- {
		words = append(words, tn.word(j))
	}
	slices.Reverse(words)
	return words
}

func isWord(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) })
}

func isFigure(word string) bool { return word != "" && isDigit(rune(word[len(word)-1])) }

func isNumber(word string) bool {
	_, spelt := cardinals[word]
	return spelt || isFigure(word)
}

// idle reports whether token i can be left out of an answer.
func (tn *Turn) idle(i int) bool {
	word := tn.word(i)
	return chatter[word] || !isWord(word) && !tn.belongs(i) || strings.ContainsAny(word, ".,") && !isWord(word) || tn.t.calls(word) && !tn.belongs(i)
}

// trimmed drops the tokens at a run's edges that pass a test.
func trimmed(r run, drop func(int) bool) run {
	for r.from < r.to && drop(r.from) {
		r.from++
	}
	for r.from < r.to && drop(r.to-1) {
		r.to--
	}
	return r
}

// Whole returns how far the value reaches that has been found at a span: the longest expression of
// the slot's type around it, with any alternatives, and with any words that change it in a way
// that is not understood, so that it is asked about. Words that add nothing are not taken in.
func (tn *Turn) Whole(found Span) Span {
	own := tn.covering(found)
	switch {
	case own.size() == 0 || tn.t.listed || tn.t.kind == schemas.TypeBoolean || found.End-found.Start > maxBytes:
		return found
	case tn.span(own) != found && (!tn.free(own.from) || !tn.free(own.to-1)):
		return found
	case !ordered(tn.t.kind):
		return tn.span(tn.wholeCode(own))
	}
	return tn.span(tn.wholeExpression(own))
}

// understood reports whether a run is a value, a constraint, or a value with a fault that can be named.
func (tn *Turn) understood(r run) bool {
	ctx := *tn.ctx
	ctx.PlainBounds = false
	m := Read(tn.slot, tn.at(r), ctx)
	if !ordered(tn.t.kind) {
		return m.Readings != nil || m.Constraints != nil || tn.slot.Pattern != "" && isDictated(tn.at(r)) && r.size() > 1
	}
	return m.Readings != nil || m.Constraints != nil || tn.fits(r)
}

// Answer returns the value if the whole turn is one expression of the slot's type, give or take courtesies.
func (tn *Turn) Answer() (Span, bool) {
	core := trimmed(run{0, len(tn.tokens)}, tn.idle)
	if core.size() == 0 && tn.t.party && tn.word(0) != "" { // "just me"
		core = trimmed(run{0, len(tn.tokens)}, func(i int) bool { return !isWord(tn.word(i)) || among("please thanks its", tn.word(i)) })
	}
	if core.size() == 0 || len(tn.text) > maxBytes || tn.t.listed || tn.t.kind == schemas.TypeBoolean {
		return Span{}, false
	}
	if tn.word(core.from) == "no" && numeric(tn.t.kind) && tn.t.calls(tn.word(core.from+1)) && core.size() <= 2 {
		return tn.span(run{core.from, core.from + 2}), true
	}
	// People leave the comma out of "no, on Friday".
	if moment := tn.t.kind == schemas.TypeDate || tn.t.kind == schemas.TypeTime; moment && tn.word(core.from) == "no" && tn.word(core.from+2) != "than" {
		return Span{}, false
	}
	whole := tn.covering(tn.Whole(tn.span(core)))
	if whole.from > 0 && tn.word(whole.from-1) == "at" && among("least most", tn.word(whole.from)) {
		whole.from--
	}
	if whole.from > core.from || whole.to < core.to || !tn.understood(whole) {
		return Span{}, false
	}
	// A number takes any noun, so "one moment" would be 1.
	for i := core.from + 1; i < core.to && numeric(tn.t.kind); i++ {
		if word := tn.word(i); !tn.belongs(i) && !tn.idle(i) && !notAmounts[word] && !counters[word] && !tn.t.calls(word) || word == "second" && tn.t.counts == noUnit {
			return Span{}, false
		}
	}
	return tn.span(whole), true
}

// All returns each expression of the slot's type in the turn, whatever it is said of.
func (tn *Turn) All() (found []Span) {
	for i := 0; i < min(len(tn.tokens), maxSought) && !tn.t.listed; i++ {
		r, ok := run{i, i + 1}, false
		switch {
		case !tn.free(i) || !isWord(tn.word(i)):
		case ordered(tn.t.kind):
			if tn.belongs(i) && !glue[tn.word(i)] {
				r, ok = tn.longest(r, run{0, len(tn.tokens)})
			}
		case tn.t.kind == schemas.TypeEmail && tn.word(i+1) != "@" && tn.word(i+1) != "at", tn.t.kind != schemas.TypeEmail && !tn.codeLike(run{i, i + 1}):
		default:
			r = tn.wholeCode(r)
			ok = tn.slot.Pattern+string(tn.t.kind) != string(schemas.TypeText) && Read(tn.slot, tn.at(r), *tn.ctx).Readings != nil
		}
		if ok && (found == nil || !found[len(found)-1].Overlaps(tn.span(r))) {
			found, i = append(found, tn.span(r)), max(i, r.to-1)
		}
	}
	return found
}

// Named returns those of All that could hardly be anything but a value of the slot's type: no bare number, and no word such as "now" or "may".
func (tn *Turn) Named() []Span {
	return slices.DeleteFunc(tn.All(), func(s Span) bool {
		r := tn.covering(s)
		return ordered(tn.t.kind) && !slices.ContainsFunc(tn.words(r), func(word string) bool {
			_, priced := currencyNames()[word]
			switch named := strings.Join(dateTokens([]string{word}), " "); {
			case tn.t.kind == schemas.TypeDate:
				return slices.Contains(dateNames, named) && (r.size() > 1 || len(word) > 5 && !slices.Contains(monthNames, named)) || among("th week weeks days month", named) && r.size() > 1 ||
					strings.Count(word, "/")+strings.Count(word, "-") == 2 || holidays[word] != ""
			case tn.t.kind == schemas.TypeTime:
				return among("am pm noon midday midnight oclock past", word) || strings.Contains(word, ":") || (tn.word(r.from) == "in" || tn.word(r.to-1) == "now") && unitNames[word] > second
			case tn.t.kind == schemas.TypeDuration || tn.t.counts != noUnit:
				return unitNames[word] > second && r.size() > 1
			}
			return priced && tn.t.paid() || tn.t.unit != nil && (measures()[word] != nil || degrees[word] || among("° %", word))
		})
	})
}
