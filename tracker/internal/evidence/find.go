package evidence

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// find returns the places where a text has the argument's value, or another of its kind.
func (w *weigher) find(a *argument, text string, now time.Time) []claim {
	switch a.class {
	case typed:
		return w.findTyped(a, text, now)
	case code:
		return w.findCodes(a, text)
	case choice:
		return findChoices(a, text)
	case flag:
		return findFlag(a, text)
	}
	claims := findName(a, text)
	if sign := currencyWords[a.value]; sign != nil {
		claims = append(claims, findPattern(sign, text, true)...)
	}
	return claims
}

func findPattern(pattern *regexp.Regexp, text string, same bool) (found []claim) {
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		found = append(found, claim{Span: values.Span{Start: at[0], End: at[1]}, same: same, firm: true})
	}
	return found
}

// context is what a span of a turn is read against.
func (w *weigher) context(a *argument, text string, at values.Span, now time.Time) values.Context {
	ctx := values.Context{Now: now, Order: w.Order, PlainBounds: true, Before: text[:at.Start], After: text[at.End:]}
	for _, pair := range values.Pairs(w.Service) {
		ctx.Opens = ctx.Opens || pair.Start == a.Slot
		for _, g := range w.Given {
			if pair.End == a.Slot && g.Slot == pair.Start && a.kind == schemas.TypeDate {
				ctx.Start = g.Values
			}
		}
	}
	return ctx
}

// reads reports whether words can mean a typed value. Of a bare hour's two readings, one in the night is not meant.
func (w *weigher) reads(a *argument, words string, ctx values.Context) (same, known bool) {
	readings := values.Read(a.slot, words, ctx).Readings
	if ctx.Start != nil { // the start may itself be the wrong argument
		ctx.Start = nil
		readings = append(readings, values.Read(a.slot, words, ctx).Readings...)
	} else if a.kind == schemas.TypeTime && len(readings) > 1 && (a.value < "06:00" || a.value > "22:00") {
		return false, true
	}
	return slices.ContainsFunc(readings, func(r values.Reading) bool { return r.Canonical == a.value }), readings != nil
}

var (
	bareNumber = regexp.MustCompile(`(?i)^(\d+|\pL{1,6})$`)
	dayOrHour  = regexp.MustCompile(`(?i)day$|^(noon|mon|tue|tues|wed|thu|thur|thurs|fri)$`)
	article    = regexp.MustCompile(`(?i)\b(?:an?(?: single)?|another) \pL+`)
	leadsHour  = regexp.MustCompile(`(?i)\b(at|around|about|by) $`)
)

func (w *weigher) findTyped(a *argument, text string, now time.Time) []claim {
	var found []claim
	var taken []values.Span
	if a.kind != schemas.TypeDate {
		taken = w.otherKinds(a, text, now)
	}
	for _, at := range values.NewTurn(a.slot, text, taken, values.Context{Now: now, Order: w.Order, PlainBounds: true}).All() {
		said := text[at.Start:at.End]
		same, known := w.reads(a, said, w.context(a, text, at, now))
		bare := bareNumber.MatchString(said) && !dayOrHour.MatchString(said)
		firm := a.kind == schemas.TypeDate && !bare || a.kind == schemas.TypeTime && (!bare || leadsHour.MatchString(text[:at.Start])) || labelled(a, text, at)
		if known && !inCode(text, at) && (same || firm || !strings.EqualFold(said, "one") && !strings.EqualFold(said, "a")) {
			found = append(found, claim{Span: at, same: same, firm: firm})
		}
	}
	if a.kind == schemas.TypeInteger && a.value == "1" { // "a box", for a number of boxes
		for _, c := range findPattern(article, text, true) {
			if slices.ContainsFunc(stems(text[c.Start:c.End])[1:], func(word string) bool { return slices.Contains(stems(words.Phrase(a.Slot)), word) }) {
				found = append(found, c)
			}
		}
	}
	return found
}

// otherKinds returns the dates and times in a text, whose figures are no amounts.
func (w *weigher) otherKinds(a *argument, text string, now time.Time) (taken []values.Span) {
	for _, kind := range []schemas.Type{schemas.TypeDate, schemas.TypeTime} {
		for _, at := range values.NewTurn(&schemas.Slot{Name: "value", Type: kind}, text, nil, values.Context{Now: now, PlainBounds: true}).All() {
			if said := text[at.Start:at.End]; kind != a.kind && a.kind != schemas.TypeDuration && unmistakable[kind].MatchString(said) {
				taken = append(taken, at)
			}
		}
	}
	return taken
}

var unmistakable = map[schemas.Type]*regexp.Regexp{
	schemas.TypeDate: regexp.MustCompile(`(?i)\d(st|nd|rd|th)\b|\d[/-]\d+[/-]\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)`),
	schemas.TypeTime: regexp.MustCompile(`(?i)\d:\d\d|[\d ][ap]\.?m\b|clock`),
}

// chunkForm is a stretch without spaces, less the punctuation around it.
var chunkForm = regexp.MustCompile(`[#+]?[\pL\pN]+(?:[-_.@/+'][\pL\pN]+)*`)

var (
	codeBefore = regexp.MustCompile(`(?:#|\pL{2}[-_]?|[A-Z]-?)$`)
	codeAfter  = regexp.MustCompile(`^(?:@|\pL+\d|[-_]\pL+[-_]?\d)`)
)

// inCode reports whether a figure is part of an identifier.
func inCode(text string, at values.Span) bool {
	before := text[max(0, at.Start-8):at.Start]
	return isDigit(rune(text[at.Start])) && (codeBefore.MatchString(before) || codeAfter.MatchString(text[at.End:]))
}

// labelled reports whether a word of the slot's name stands beside a value.
func labelled(a *argument, text string, at values.Span) bool {
	before, after := around(text, at, ",.;!?\n")
	left, right := stems(before), stems(after)
	near := slices.Concat(stems(text[at.Start:at.End]), right[:min(len(right), 1)])
	if left = slices.DeleteFunc(left, func(word string) bool { return filler[word] }); len(left) > 1 && !isDigit(rune(left[len(left)-2][0])) || len(left) == 1 {
		near = append(near, left[len(left)-1])
	}
	return slices.ContainsFunc(near, func(word string) bool { return slices.Contains(a.labels, word) })
}

// maxCodeParts is the most pieces that a code is looked for in.
const maxCodeParts = 8

func (w *weigher) findCodes(a *argument, text string) []claim {
	var found []claim
	add := func(c claim) {
		if !slices.ContainsFunc(found, func(d claim) bool { return d.Overlaps(c.Span) }) {
			found = append(found, c)
		}
	}
	chunks, want := chunkForm.FindAllStringIndex(text, -1), squeeze(a.value)
	windows := func(visit func(at values.Span, said string, parts int)) {
		for i := range chunks {
			for j := min(len(chunks), i+maxCodeParts) - 1; j >= i; j-- {
				at := values.Span{Start: chunks[i][0], End: chunks[j][1]}
				if at.End-at.Start <= 2*len(a.value)+8 {
					visit(at, text[at.Start:at.End], j+1-i)
				}
			}
		}
	}
	// Dictated, or without the prefix that the slot's pattern supplies.
	parsed := values.NewTurn(a.slot, text, nil, values.Context{}).All()
	means := func(at values.Span) bool {
		return w.means(a, values.Read(a.slot, text[at.Start:at.End], values.Context{}).Canonical())
	}
	windows(func(at values.Span, said string, _ int) {
		longer := func(whole values.Span) bool {
			return a.kind == schemas.TypePhone && whole.Overlaps(at) && whole.End-whole.Start > at.End-at.Start && !means(whole)
		}
		if w.means(a, said) && !slices.ContainsFunc(parsed, longer) {
			add(claim{Span: at, same: true})
		}
	})
	if start := strings.Index(text, a.value); start >= 0 && a.slot.Sensitive && strings.ContainsFunc(a.value, func(r rune) bool { return squeeze(string(r)) == "" }) {
		add(claim{Span: values.Span{Start: start, End: start + len(a.value)}, same: true})
	}
	for _, at := range parsed {
		if same := means(at); same || a.kind != schemas.TypePattern || shape(text[at.Start:at.End]) == shape(a.value) {
			add(claim{Span: at, same: same, firm: len(want) > 4})
		}
	}
	digits := strings.TrimLeftFunc(want, isLetter)
	windows(func(at values.Span, said string, parts int) {
		got := squeeze(said)
		switch {
		case parts > len(strings.Fields(a.value)) || !strings.ContainsFunc(said, isDigit) && !strings.Contains(said, "@"):
		case got == digits && len(digits) >= 4 && a.slot.Pattern == "" && w.prefixKnown(a, strings.TrimSuffix(want, digits)):
			add(claim{Span: at, same: true})
		case shape(said) == shape(a.value), len(want) > 4 && words.Distance(got, want, 2) <= 2:
			add(claim{Span: at, firm: len(want) > 4 || labelled(a, text, at)})
		}
	})
	return found
}

// prefixKnown reports whether the slot's description or examples show that its codes start so.
func (w *weigher) prefixKnown(a *argument, prefix string) bool {
	return slices.ContainsFunc(chunkForm.FindAllString(a.slot.Description+" "+strings.Join(a.slot.Values, " "), -1), func(example string) bool {
		rest, ok := strings.CutPrefix(squeeze(example), prefix)
		return ok && (rest != "" && isDigit(rune(rest[0])) || example == strings.ToUpper(example))
	})
}

// shape is a code with each letter and each digit alike, but for the letters that lead a long number.
func shape(text string) string {
	if strings.Contains(text, "@") {
		return "@"
	}
	squeezed := squeeze(text)
	if digits := strings.TrimLeftFunc(squeezed, isLetter); len(digits) >= 3 && !strings.ContainsFunc(digits, isLetter) {
		return strings.TrimSuffix(squeezed, digits) + strings.Repeat("0", len(digits))
	}
	return strings.Map(func(r rune) rune {
		if isDigit(r) {
			return '0'
		}
		return 'a'
	}, squeezed)
}
