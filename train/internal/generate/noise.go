package generate

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	needsNoOn   = regexp.MustCompile(`(?i)^(to(day|morrow|night)|tmrw?|tomoz|yesterday|next |this |last |in |a week|the day |(\w+) (days|weeks) )`)
	hasArticle  = regexp.MustCompile(`(?i)^(the|a|an|my|our|some) `)
	lastArticle = regexp.MustCompile(`(?i)\b(the|a|an|my|our) $`)
	lastOn      = regexp.MustCompile(`(?i)\bon $`)
	lastA       = regexp.MustCompile(`\b([Aa])n? $`)
	vowelSound  = regexp.MustCompile(`(?i)^([aei]|o[^n]|u[^nst]|hour|8|1[18]\b)`)
	plural      = regexp.MustCompile(`^ (people|[a-z]{2,}[^sue ]s|[a-z]+[^shxi ]es)\b`)
	repeatedEnd = regexp.MustCompile(`[.,?!]+( |$)`)
)

// mend repairs the joins between a sentence and the values drawn for it:
// "on tomorrow", "a apple", "the the 3rd", "one people".
func mend(p phrase) phrase {
	p = slices.Clone(p)
	for i, pc := range p {
		if !pc.drawn {
			continue
		}
		if i > 0 && !p[i-1].span {
			before := &p[i-1].text
			switch {
			case needsNoOn.MatchString(pc.text) && lastOn.MatchString(*before):
				*before = lastOn.ReplaceAllString(*before, "")
			case hasArticle.MatchString(pc.text):
				*before = lastArticle.ReplaceAllString(*before, "")
			case vowelSound.MatchString(pc.text):
				*before = lastA.ReplaceAllString(*before, "${1}n ")
			default:
				*before = lastA.ReplaceAllString(*before, "$1 ")
			}
		}
		if i+1 == len(p) || p[i+1].span {
			continue
		}
		after := &p[i+1].text
		if strings.HasSuffix(pc.text, ".") {
			*after = strings.TrimPrefix(*after, ".")
		}
		if pc.text == "1" || pc.text == "one" {
			*after = plural.ReplaceAllStringFunc(*after, func(noun string) string {
				return strings.TrimSuffix(strings.Replace(noun, "people", "person", 1), "s")
			})
		}
	}
	return p
}

// A style is how one user types.
type style struct {
	tidy, lower, upper, unpunctuated, typos, emoji, shorthand bool

	apostrophe string
}

func newStyle(rng *rand.Rand) style {
	s := style{apostrophe: pick(rng, []string{"'", "'", "'", "’"})}
	if s.tidy = rng.Float64() < 0.35; s.tidy {
		return s
	}
	s.lower = rng.Float64() < 0.5
	s.upper = !s.lower && rng.Float64() < 0.03
	s.unpunctuated = rng.Float64() < 0.3
	s.typos = rng.Float64() < 0.3
	s.emoji = rng.Float64() < 0.12
	s.shorthand = rng.Float64() < 0.2
	if s.unpunctuated {
		s.apostrophe = ""
	}
	return s
}

var shorthand = strings.NewReplacer(" please", " pls", "thanks", "thx", " you ", " u ", " and ", " & ", "want to", "wanna", " with ", " w/ ", "going to", "gonna", "because", "cos")

func (s style) apply(rng *rand.Rand, p phrase) phrase {
	if s.tidy {
		p = p.capital()
		if rng.Float64() < 0.7 {
			p = p.closed()
		}
	}
	p = slices.Clone(p)
	for i := range p {
		p[i].text = s.retype(rng, p[i])
	}
	if s.emoji && rng.Float64() < 0.5 {
		emoji := wording(rng, "emoji")
		if rng.Float64() < 0.25 {
			return slices.Concat(words(emoji+" "), p)
		}
		return append(p, piece{text: pick(rng, []string{" ", " ", ""}) + emoji})
	}
	return p
}

func (s style) retype(rng *rand.Rand, pc piece) string {
	text, isValue := pc.text, pc.span || pc.drawn
	if !isValue {
		text = strings.ReplaceAll(text, "'", s.apostrophe)
		if s.shorthand {
			text = shorthand.Replace(text)
		}
		// A comma between two values stays: nobody could tell them apart without it.
		if bare := repeatedEnd.ReplaceAllString(text, "$1"); s.unpunctuated && !blank(bare) {
			text = bare
		}
	}
	if s.typos {
		list := strings.Split(text, " ")
		for i, word := range list {
			if rate := 0.06 + when(!isValue, 0.04); rng.Float64() < rate {
				list[i] = typo(rng, word)
			}
		}
		text = strings.Join(list, " ")
	}
	if rng.Float64() < 0.01 {
		text = strings.Replace(text, " ", pick(rng, []string{"\u00a0", "\u00a0", "\u202f", "  "}), 1)
	}
	switch {
	case s.lower:
		return strings.ToLower(text)
	case s.upper:
		return strings.ToUpper(text)
	}
	return text
}

// typo swaps, drops or doubles a letter inside a word of five letters or more.
func typo(rng *rand.Rand, word string) string {
	r := []rune(word)
	if len(r) < 5 || slices.ContainsFunc(r, func(c rune) bool { return !unicode.IsLetter(c) }) {
		return word
	}
	switch i := 1 + rng.IntN(len(r)-2); rng.IntN(3) {
	case 0:
		r[i], r[i+1] = r[i+1], r[i]
	case 1:
		r = slices.Delete(r, i, i+1)
	default:
		r = slices.Insert(r, i, r[i])
	}
	return string(r)
}
