package values

import (
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/schemas"
)

// maxDictated is how many words a code may grow by on each side.
const maxDictated = 40

// wholeCode is Whole for codes, phone numbers, email addresses and free text.
func (tn *Turn) wholeCode(own run) run {
	if inner := trimmed(own, func(i int) bool { return isPicture(tn.word(i)) }); inner.size() > 0 {
		own = inner
	}
	switch {
	case tn.t.kind == schemas.TypeEmail:
		return tn.wholeEmail(own)
	case tn.t.kind == schemas.TypePhone && tn.slot.Pattern == "":
		return tn.wholePhone(own)
	case tn.slot.Pattern != "":
		return tn.wholePattern(own)
	case tn.t.stamped:
		return tn.wholeStamp(tn.unbroken(own))
	case tn.t.coded && isDictated(tn.at(own)):
		return tn.dictation(tn.unbroken(own))
	}
	return tn.unbroken(own)
}

func isPicture(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < 0x2600 || !unicode.In(r, unicode.So, unicode.Sk, unicode.Mn) })
}

// unbroken widens a run to the ends of the words that it cuts. A mark joins two parts if they look like a code's.
func (tn *Turn) unbroken(r run) run {
	joins := func(mark, outer, inner int) bool {
		coded := tn.codeLike(tn.letters(outer)) && tn.codeLike(tn.letters(inner))
		if word := tn.word(outer); tn.slot.Pattern != "" && tn.word(mark) == "-" && len(word) <= 4 && !tn.idle(outer) && !codeWords[word] {
			coded = true // another prefix makes another code
		}
		return tn.glued(mark) && tn.glued(mark+1) && tn.free(mark) && tn.free(outer) && isWord(tn.word(outer)) &&
			(among("_ @", tn.word(mark)) || among("- / . , : +", tn.word(mark)) && coded)
	}
	for {
		switch before, after := tn.word(r.from-1), tn.word(r.to); {
		case tn.glued(r.from) && tn.free(r.from-1) && (isWord(before) && isWord(tn.word(r.from)) || before == "#" && (tn.t.coded || tn.slot.Pattern != "") && !isFigure(tn.word(r.from))):
			r.from--
		case tn.glued(r.to) && tn.free(r.to) && isWord(after) && isWord(tn.word(r.to-1)):
			r.to++
		case joins(r.from-1, r.from-2, r.from):
			r.from -= 2
		case joins(r.to, r.to+1, r.to-1):
			r.to += 2
		default:
			return r
		}
	}
}

// letters returns the letters and digits that are written together with token i.
func (tn *Turn) letters(i int) run {
	r := run{i, i + 1}
	for tn.glued(r.from) && isWord(tn.word(r.from-1)) {
		r.from--
	}
	for tn.glued(r.to) && isWord(tn.word(r.to)) {
		r.to++
	}
	return r
}

// codeLike reports whether a run looks like part of a code: it has a digit, is in capitals, or spells a character.
func (tn *Turn) codeLike(r run) bool {
	if r.from < 0 || r.to > len(tn.tokens) {
		return false
	}
	text, word := tn.at(r), tn.word(r.from)
	return strings.ContainsFunc(text, isDigit) || isWord(text) && (text == strings.ToUpper(text) && (tn.text != strings.ToUpper(tn.text) || !strings.Contains(tn.text, " ")) || r.size() == 1 && spellsCharacter(word))
}

// spelling reports whether token i is a character in a dictation.
func (tn *Turn) spelling(i int) bool {
	word := tn.word(i)
	example := len(tn.word(i-1)) == 1 && (word == "for" || word == "as") || word == "in" && tn.word(i-1) == "as" ||
		word != "" && (tn.word(i-1) == "for" && tn.word(i-2) == word[:1] || tn.word(i-1) == "in" && tn.word(i-3) == word[:1])
	return tn.free(i) && (example || isWord(word) && spellsCharacter(word) && word != "then" && (!isFigure(word) || len(word) == 1) && tn.letters(i).size() == 1)
}

// dictation widens a run over the characters that are spelled out beside it.
func (tn *Turn) dictation(r run) run {
	pause := func(i int) int { return count(among(", -", tn.word(i))) }
	wide := r
	for tn.spelling(wide.from) && tn.spelling(wide.from-1-pause(wide.from-1)) && r.from-wide.from < maxDictated {
		wide.from -= 1 + pause(wide.from-1)
	}
	for tn.spelling(wide.to-1) && tn.spelling(wide.to+pause(wide.to)) && wide.to-r.to < maxDictated {
		wide.to += 1 + pause(wide.to)
	}
	// These are words more often than characters.
	return trimmed(wide, func(i int) bool {
		return i >= r.to && among("i a for as in , -", tn.word(i)) || i < r.from && (among("i a , -", tn.word(i)) || tn.word(i) == "oh" && tn.word(i+1) == ",")
	})
}

func (tn *Turn) matches(r run) bool {
	return r.size() > 0 && readValue(tn.slot, tn.t, tn.at(r), tn.ctx.alone(), true).Readings != nil
}

// wholePattern takes the words around a span that fit the slot's pattern. It never leaves out a digit that was said with them.
func (tn *Turn) wholePattern(own run) run {
	core := trimmed(own, func(i int) bool { return !tn.codeLike(tn.letters(i)) && tn.idle(i) && !tn.matches(own) })
	if core.size() == 0 {
		return own
	}
	core = tn.dictation(tn.unbroken(core))
	group := func(i int) bool { return allDigits(tn.word(i)) && len(tn.word(i)) > 2 && tn.letters(i).size() == 1 }
	for tn.free(core.from-1) && group(core.from-1) && group(core.from) && len(tn.word(core.from)) < 5 {
		core.from--
	}
	for tn.free(core.to) && group(core.to) && isFigure(tn.word(core.to-1)) && len(tn.word(core.to-1)) < 5 {
		core.to++
	}
	starts, ends := []int{core.from}, []int{core.to}
	plausible := func(r run) bool {
		word := tn.word(r.from)
		return tn.free(r.from) && (tn.codeLike(r) || letterNames[word] != "" || among("# - ,", word) || len(word) <= 4 && isWord(word) && !chatter[word] && !afterNumber[word])
	}
	for i := core.from; len(starts) < 8 && i > 0 && plausible(tn.letters(i-1).with(run{i - 1, i})); starts = append(starts, i) {
		i = min(i-1, tn.dictation(tn.unbroken(run{i - 1, i})).from)
	}
	for i := core.to; len(ends) < 8 && i < len(tn.tokens) && plausible(tn.letters(i).with(run{i, i + 1})); ends = append(ends, i) {
		i = max(i+1, tn.dictation(tn.unbroken(run{i, i + 1})).to)
	}
	// The shortest that fits, unless a longer one of nothing but code does too.
	var best run
	for _, from := range starts {
		for _, to := range ends {
			r := run{from, to}
			sure := !slices.ContainsFunc([]int{from, to - 1}, func(i int) bool { return !tn.codeLike(tn.letters(i)) || among("i a", tn.word(i)) })
			if (best.size() == 0 || sure && r.size() > best.size() && !slices.Contains(tn.words(r), ",")) && tn.matches(r) {
				best = r
			}
		}
	}
	if best.size() > 0 {
		return best
	}
	// The span may have run on into other words.
	inner := trimmed(core, func(i int) bool {
		return !tn.codeLike(tn.letters(i)) && !tn.glued(i) && !tn.glued(i+1) && len(tn.word(i)) > 3
	})
	if inner != core && tn.matches(inner) {
		return inner
	}
	return core
}

// wholePhone takes all the digits, typed or spoken, that run on from a span.
func (tn *Turn) wholePhone(own run) run {
	digit := func(i int) bool {
		return isNumber(tn.word(i)) || among("oh o double triple treble hundred plus +", tn.word(i))
	}
	part := func(i int) bool {
		word := tn.word(i)
		return tn.free(i) && (digit(i) || among("- ( ) / x ext extension dash", word) || word == "." && (tn.glued(i+1) || tn.word(i-1) == "ext") ||
			word == "," && (tn.word(i+1) == "ext" || tn.word(i+1) == "extension" || !isFigure(tn.word(i-1)) && !isFigure(tn.word(i+1))))
	}
	core := trimmed(own, func(i int) bool { return !digit(i) })
	if core.size() == 0 {
		return own
	}
	wide := core
	for part(wide.from-1) && core.from-wide.from < maxDictated {
		wide.from--
	}
	for part(wide.to) && wide.to-core.to < maxDictated {
		wide.to++
	}
	wide = trimmed(wide, func(i int) bool {
		return !digit(i) && (tn.word(i) != "(" || i >= core.to) || i < core.from && tn.word(i) == "oh" && tn.word(i+1) == "," || i >= core.to && among("plus +", tn.word(i))
	})
	// A short figure that counts the next word is not the number's: "555 0132 2 times".
	if last := wide.to - 1; last >= core.to && len(tn.word(last)) < 3 && isFigure(tn.word(last)) && tn.countsNext(wide.to) && !among("x ext extension .", tn.word(last-1)) && len(tn.word(last-1)) > 2 {
		wide.to--
	}
	return wide
}

// wholeEmail takes an address to its ends: as it is typed, or over each "dot" and "at" that is spoken.
func (tn *Turn) wholeEmail(own run) run {
	mark := func(i int) bool {
		word := tn.word(i)
		return spokenMarks[word] != "" || word == "@" || among(". _ - + %", word) && tn.glued(i) && tn.glued(i+1)
	}
	for i := max(0, own.from-maxReach); i < min(len(tn.tokens), own.to+maxReach); i++ {
		spoken := tn.word(i) == "at" && (mark(tn.letters(i+1).to) && tn.word(tn.letters(i+1).to) != "@" || tn.word(i+3) == "dot" && tn.word(i+2) != "at")
		r := run{i, i + 1}
		if tn.word(i) == "at" && among("( [", tn.word(i-1)) {
			r = run{i - 1, min(i+2, len(tn.tokens))}
		} else if tn.word(i) != "@" && !spoken {
			continue
		}
		for next := true; next && isWord(tn.word(r.from-1)); {
			r.from = tn.letters(r.from - 1).from
			if next = mark(r.from - 1); next && isWord(tn.word(r.from-2)) {
				r.from--
			} else { // letters and figures may be spelled out
				next = spoken && isWord(tn.word(r.from-1)) && (isNumber(tn.word(r.from)) || len(tn.word(r.from)) == 1 && len(tn.word(r.from-1)) == 1 ||
					len(tn.word(r.from-1)) == 1 && !among("i a", tn.word(r.from-1)) || !chatter[tn.word(r.from-1)] && !tn.t.calls(tn.word(r.from-1)) && r.from > own.from)
			}
		}
		for next := true; next && isWord(tn.word(r.to)); {
			r.to = tn.letters(r.to).to
			if next = mark(r.to) && isWord(tn.word(r.to+1)); next {
				r.to++
			} else {
				next = spoken && r.to == i+2 && tn.word(r.to+1) == "dot"
			}
		}
		if r.from < own.to && own.from < r.to && strings.Count(strings.Join(tn.words(r), " ")+" ", " at ")+strings.Count(tn.at(r), "@") == 1 && tn.matches(r) {
			return r
		}
	}
	return tn.unbroken(own)
}
