package understand

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

var code = regexp.MustCompile(`#?\b[\pL\d][\pL\d-]*\d[\pL\d-]*`)

// shortestCode keeps small numbers, which come in pairs for other reasons, out of a series.
const shortestCode = 4

// series gives a slot the codes of the same shape that "and" or a comma joins to its
// own, so that "orders A-17 and A-18" loses neither where the model saw only one.
func (v valued) series() {
	if len(v.Parts) > 0 {
		return
	}
	codes := code.FindAllStringIndex(v.text, -1)
	span := func(i int) values.Span { return values.Span{Start: codes[i][0], End: codes[i][1]} }
	for _, slot := range v.Slots {
		if slot.Op != reading.Set || len(slot.Values) != 1 || v.sv.Schema.Slot(slot.Name) == nil || v.sv.Schema.Slot(slot.Name).Categorical {
			continue
		}
		own := slot.Values[0]
		want := shape(own.Value)
		alike := func(c []int) bool { return shape(v.text[c[0]:c[1]]) == want }
		at := slices.IndexFunc(codes, func(c []int) bool { return c[1] == own.End && alike(c) })
		if at < 0 || len(want) < shortestCode {
			continue
		}
		joins := func(i, beside int) bool {
			return i >= 0 && i < len(codes) && alike(codes[i]) &&
				conjunction.MatchString(v.text[codes[min(i, beside)][1]:codes[max(i, beside)][0]]) && !v.claimed(span(i))
		}
		for i := at + 1; joins(i, i-1); i++ {
			slot.Values = append(slices.Clip(slot.Values), v.mention(span(i), own.P))
		}
		for i := at - 1; joins(i, i+1); i-- {
			slot.Values = slices.Insert(slices.Clone(slot.Values), 0, v.mention(span(i), own.P))
		}
		v.put(slot)
	}
}

// claimed reports whether some slot has a value in a span.
func (v valued) claimed(at values.Span) bool {
	return slices.ContainsFunc(v.Slots, func(s reading.Slot) bool {
		return slices.ContainsFunc(s.Values, func(m reading.Mention) bool { return spanOf(m).Overlaps(at) })
	})
}

// shape writes a code with every digit as 9 and every letter as a.
func shape(code string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsDigit(r):
			return '9'
		case unicode.IsLetter(r):
			return 'a'
		}
		return r
	}, strings.TrimPrefix(code, "#"))
}
