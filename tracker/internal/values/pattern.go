package values

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

const (
	maxCode  = 64 // characters that are fitted to a pattern
	maxEdits = 8  // separators that are put in
	// separators may be left out of a code, or added to it, without making it another.
	separators = " -./_#:"
)

var (
	alphabet = func() map[string]string {
		letters := map[string]string{"alfa": "a", "juliett": "j", "whisky": "w"}
		for name := range strings.FieldsSeq(`alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november
			oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu`) {
			letters[name] = name[:1]
		}
		return letters
	}()
	letterNames = map[string]string{
		"ay": "a", "bee": "b", "be": "b", "see": "c", "sea": "c", "cee": "c", "dee": "d", "ee": "e", "ef": "f", "eff": "f", "gee": "g",
		"aitch": "h", "haitch": "h", "eye": "i", "jay": "j", "kay": "k", "el": "l", "ell": "l", "em": "m", "en": "n", "pee": "p", "pea": "p",
		"cue": "q", "queue": "q", "are": "r", "ar": "r", "ess": "s", "tee": "t", "tea": "t", "you": "u", "vee": "v", "ex": "x", "why": "y",
		"zed": "z", "zee": "z",
	}
	codeMarks   = map[string]string{"hash": "#", "hashtag": "#", "slash": "/", "space": " ", "capital": "", "uppercase": "", "lowercase": "", "then": "", "niner": "9"}
	letterFor   = rule(`(?i)\b([a-z])[ ,]+(?:for|as in|like|like in) ([a-z])[a-z-]+\b`)
	spokenPause = rule(`(?i), ?|([a-z]{3})-([a-z]{3})`)
)

// spelledOut writes a dictated code as it is typed: "b for bravo, double six" is "b66".
// With names, "bee" and "bravo" are letters too. Oh is what "oh" stands for.
func spelledOut(text string, names bool, oh string) string {
	text = letterFor().ReplaceAllStringFunc(text, func(s string) string {
		if m := letterFor.match(s); strings.EqualFold(m[1], m[2]) {
			return m[1]
		}
		return s
	})
	words := strings.Fields(spokenPause().ReplaceAllString(strings.NewReplacer("x-ray", "xray", "X-ray", "xray").Replace(text), "$1 $2"))
	for i, word := range words {
		lower := strings.ToLower(word)
		if mark, ok := codeMarks[lower]; ok {
			words[i] = mark
		} else if letter := alphabet[lower] + letterNames[lower]; names && letter != "" {
			words[i] = letter
		} else if lower == "oh" || lower == "o" {
			words[i] = oh
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	if i := slices.IndexFunc(words, func(word string) bool { return scales[strings.ToLower(word)] >= 100 && len(word) > 3 }); i >= 0 && i < len(words)-1 {
		return strings.Join(numerals(lex(strings.Join(words, " "))), "") // "four hundred and twelve"
	}
	return strings.Join(spokenDigits(words, ""), "")
}

// fitPattern returns the one way of writing text that the pattern accepts: as said, or in another
// case, with other separators, written down from dictation or with the pattern's fixed prefix.
func fitPattern(text string, pattern *regexp.Regexp, ctx *Context) (string, bool) {
	clean := tidy(text)
	spoken := strings.Join(spokenDigits(strings.Fields(strings.TrimPrefix(clean, "#")), ""), "")
	solid := strings.NewReplacer("-", "", ".", "", "/", "").Replace(spoken)
	forms := []string{strings.TrimSpace(text), clean, spoken, solid, strings.ReplaceAll(clean, " ", "-")}
	dictated := []string{spelledOut(clean, true, "0"), spelledOut(clean, true, "o"), spelledOut(clean, false, "0")}
	if !ctx.Version1 && strings.Contains(clean, " ") && isDictated(clean) {
		forms = slices.Concat(forms[:2], dictated, forms[2:]) // or a loose pattern would take "bravo" as five letters
	}
	for _, form := range forms {
		for _, f := range []string{form, strings.ToUpper(form), strings.ToLower(form)} {
			if f != "" && pattern.MatchString(f) {
				return f, true
			}
		}
	}
	tree, err := syntax.Parse(pattern.String(), syntax.Perl)
	if err != nil || len(solid) > maxCode {
		return "", false
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		return "", false
	}
	if ctx.Version1 {
		fitted, ok := align(program, solid)
		return fitted, ok && len(fitted) == len(solid)+1 && strings.ContainsAny(fitted[1:], "- ") && strings.EqualFold(fitted[:1], solid[:1])
	}
	forms = slices.Concat([]string{clean}, dictated)
	// A prefix with digits is never supplied, since a code that lacks them is more likely mistyped.
	if prefix := strings.Trim(fixedPrefix(tree), separators); prefix != "" && !strings.ContainsFunc(prefix, isDigit) {
		for _, form := range forms {
			if rest := strings.TrimLeft(form, separators); !strings.HasPrefix(strings.ToLower(rest), strings.ToLower(prefix)) && !strings.ContainsFunc(rest[:min(len(rest), 1)], unicode.IsLetter) {
				forms = append(forms, prefix+rest)
			}
		}
	}
	for _, form := range forms {
		if fitted, ok := align(program, form); ok && pattern.MatchString(fitted) {
			return fitted, true
		}
	}
	return "", false
}

// isDictated reports whether every word of text is a character, a figure or a way to say one.
func isDictated(text string) bool {
	return !slices.ContainsFunc(lex(letterFor().ReplaceAllString(text, "$1")), func(word string) bool { return !spellsCharacter(word) && letterNames[word] == "" })
}

func spellsCharacter(word string) bool {
	_, number := cardinals[word]
	_, mark := codeMarks[word]
	return len(word) == 1 || isDigit(rune(word[0])) || number || mark || alphabet[word] != "" || spokenMarks[word] != "" ||
		slices.Contains([]string{"oh", "double", "triple", "treble", "hundred", "thousand"}, word)
}

// fixedPrefix returns the characters that every match starts with.
func fixedPrefix(tree *syntax.Regexp) string {
	prefix := ""
	for _, part := range sequence(tree) {
		if part.Op != syntax.OpLiteral {
			break
		}
		prefix += string(part.Rune)
	}
	return prefix
}

// sequence flattens a pattern into the parts that follow each other, less its anchors.
func sequence(tree *syntax.Regexp) (parts []*syntax.Regexp) {
	switch tree.Op {
	case syntax.OpConcat, syntax.OpCapture:
		for _, sub := range tree.Sub {
			parts = append(parts, sequence(sub)...)
		}
		return parts
	case syntax.OpBeginText, syntax.OpEndText, syntax.OpBeginLine, syntax.OpEndLine:
		return nil
	}
	return []*syntax.Regexp{tree}
}

// align finds the match of a pattern that has the letters and digits of text, and differs least
// from it in its separators. Where two are as near, there is none.
func align(program *syntax.Prog, text string) (string, bool) {
	type place struct {
		pc  uint32
		at  int
		out string
	}
	said, seen := []rune(text), map[place]bool{}
	level := []place{{pc: uint32(program.Start)}}
	for edits := 0; edits <= maxEdits+len(said)/2 && len(level) > 0 && len(seen) < 1<<14; edits++ {
		var next []place
		var found []string
		for len(level) > 0 {
			p := level[len(level)-1]
			if level = level[:len(level)-1]; seen[p] {
				continue
			}
			seen[p] = true
			inst := &program.Inst[p.pc]
			gap := p.at < len(said) && strings.ContainsRune(separators+",()", said[p.at])
			if gap {
				next = append(next, place{p.pc, p.at + 1, p.out})
			}
			switch inst.Op {
			case syntax.InstFail:
			case syntax.InstMatch:
				if p.at == len(said) && !slices.Contains(found, p.out) {
					found = append(found, p.out)
				}
			case syntax.InstAlt, syntax.InstAltMatch:
				level = append(level, place{inst.Out, p.at, p.out}, place{inst.Arg, p.at, p.out})
			case syntax.InstCapture, syntax.InstEmptyWidth, syntax.InstNop:
				level = append(level, place{inst.Out, p.at, p.out})
			default:
				if p.at < len(said) {
					cases := []rune{said[p.at], unicode.ToUpper(said[p.at]), unicode.ToLower(said[p.at])}
					if i := slices.IndexFunc(cases, inst.MatchRune); i >= 0 {
						level = append(level, place{inst.Out, p.at + 1, p.out + string(cases[i])})
					}
				}
				// A full stop that nobody said would move a decimal point.
				if i := strings.IndexFunc(separators+"()", inst.MatchRune); i >= 0 && !inst.MatchRune('1') && !inst.MatchRune('A') && !inst.MatchRune('a') {
					mark := (separators + "()")[i : i+1]
					if mark != "." || gap {
						next = append(next, place{inst.Out, p.at + count(gap), p.out + mark})
					}
				}
			}
		}
		if found != nil {
			return found[0], len(found) == 1
		}
		level = next
	}
	return "", false
}

// formOf completes "must be …" with what a pattern asks for: "#W, then 7 digits".
func formOf(pattern string, examples []string) string {
	var words []string
	if tree, err := syntax.Parse(pattern, syntax.Perl); err == nil {
		for _, part := range sequence(tree) {
			words = append(words, describe(part))
		}
	}
	switch {
	case len(words) > 0 && !slices.Contains(words, ""):
		return strings.Join(words, ", then ")
	case len(examples) > 0:
		return "in a form such as " + examples[0]
	}
	return "in the form " + pattern
}

// describe words a literal or a run of one kind of character, or returns "".
func describe(part *syntax.Regexp) string {
	least, most := 1, 1
	switch part.Op {
	case syntax.OpRepeat:
		least, most, part = part.Min, part.Max, part.Sub[0]
	case syntax.OpPlus, syntax.OpStar, syntax.OpQuest:
		least, most, part = count(part.Op == syntax.OpPlus), 2*count(part.Op == syntax.OpQuest)-1, part.Sub[0]
	}
	one, many := "", ""
	switch part.Op {
	case syntax.OpLiteral:
		if one = map[string]string{" ": "a space", "-": "a hyphen", ".": "a dot", "/": "a slash"}[string(part.Rune)]; one == "" {
			one = string(part.Rune)
		}
	case syntax.OpCharClass:
		one, many = describeClass(part.Rune)
	}
	switch {
	case one == "" || most != 1 && many == "":
		return ""
	case most == 1:
		return strings.Repeat("perhaps ", 1-least) + one
	case most < 0 && least <= 1:
		return many
	case most < 0:
		return fmt.Sprintf("at least %d %s", least, many)
	case least < most:
		return fmt.Sprintf("%d to %d %s", least, most, many)
	}
	return fmt.Sprintf("%d %s", least, many)
}

// describeClass names the characters in ranges, given as pairs of the first and the last.
func describeClass(ranges []rune) (one, many string) {
	has := func(all string) bool {
		return !strings.ContainsFunc(all, func(r rune) bool {
			i, exact := slices.BinarySearch(ranges, r)
			return !exact && i%2 == 0
		})
	}
	letters, digits := has("AMZ") || has("amz"), has("059")
	switch {
	case letters && digits:
		return "a letter or digit", "letters or digits"
	case letters:
		return "a letter", "letters"
	case digits && len(ranges) == 2:
		return "a digit", "digits"
	case has(" ") && !has("5") && !has("A"):
		return "a space", ""
	}
	return "", ""
}
