package generate

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A mark says what a token of a corpus sentence stands for.
type mark int

const (
	markText   mark = iota
	markValue       // {slot}
	markWords       // [words|slot] and [words|slot=Value]
	markOld         // {old:slot}
	markNot         // {not:slot}
	markAlso        // {also:slot}
	markAny         // [words|*slot]
	markClear       // [words|-slot]
	markAsk         // [words|?slot]
	markRefer       // [words|^slot]
	markAccept      // [words|+slot]
)

type token struct {
	mark  mark
	text  string
	slot  *slot
	value string // the categorical value of markWords
}

// A template is a parsed corpus sentence.
type template []token

var (
	markForm  = regexp.MustCompile(`\{([^{}\[\]]*)\}|\[([^\[\]|{}]*)\|([^\[\]|{}]*)\]`)
	poolMarks = map[string]mark{"old": markOld, "not": markNot, "also": markAlso}
	signMarks = map[byte]mark{'*': markAny, '-': markClear, '?': markAsk, '^': markRefer, '+': markAccept}
)

func parseTemplate(svc *service, text string) (template, error) {
	var t template
	rest := strings.TrimSpace(text)
	for rest != "" {
		m := markForm.FindStringSubmatchIndex(rest)
		plain := rest
		if m != nil {
			plain = rest[:m[0]]
		}
		if strings.ContainsAny(plain, "{}[]") {
			return nil, fmt.Errorf("%q: a mark is malformed or inside another", text)
		}
		if plain != "" {
			t = append(t, token{text: plain})
		}
		if m == nil {
			break
		}
		var tok token
		var err error
		if m[2] >= 0 {
			tok, err = poolToken(svc, rest[m[2]:m[3]])
		} else {
			tok, err = wordsToken(svc, rest[m[4]:m[5]], rest[m[6]:m[7]])
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", text, err)
		}
		t, rest = append(t, tok), rest[m[1]:]
	}
	return t, nil
}

func poolToken(svc *service, name string) (token, error) {
	tok := token{mark: markValue}
	if prefix, rest, ok := strings.Cut(name, ":"); ok {
		if tok.mark, ok = poolMarks[prefix]; !ok {
			return tok, fmt.Errorf("unknown mark %q", prefix)
		}
		name = rest
	}
	if tok.slot = svc.slot(name); tok.slot == nil {
		return tok, fmt.Errorf("no slot %q", name)
	}
	return tok, nil
}

func wordsToken(svc *service, words, label string) (token, error) {
	tok := token{mark: markWords, text: strings.TrimSpace(words)}
	if tok.text == "" || label == "" {
		return tok, errors.New("a mark needs words and a slot")
	}
	if m, ok := signMarks[label[0]]; ok {
		tok.mark, label = m, label[1:]
	}
	name, value, given := strings.Cut(label, "=")
	if tok.slot = svc.slot(name); tok.slot == nil {
		return tok, fmt.Errorf("no slot %q", name)
	}
	if tok.mark != markWords || !tok.slot.categorical() {
		if given {
			return tok, fmt.Errorf("this mark of %q takes no =value", name)
		}
		return tok, nil
	}
	if !given {
		value = tok.text
	}
	same := func(s string) bool { return strings.EqualFold(s, value) }
	for _, c := range tok.slot.choices {
		if same(c.value) || !given && slices.ContainsFunc(c.wordings, same) {
			tok.value = c.value
			return tok, nil
		}
	}
	return tok, fmt.Errorf("%q is not a choice of %q", value, name)
}

// has reports whether the template has one of the marks for s, or for any slot if s is nil.
func (t template) has(s *slot, marks ...mark) bool {
	return slices.ContainsFunc(t, func(tok token) bool {
		return (s == nil || tok.slot == s) && slices.Contains(marks, tok.mark)
	})
}

func (t template) gives(s *slot) bool { return t.has(s, markValue, markWords, markAlso) }

// slots returns the slots that have one of the marks, or any mark if none is named.
func (t template) slots(marks ...mark) []*slot {
	var out []*slot
	for _, tok := range t {
		if tok.slot != nil && (len(marks) == 0 || slices.Contains(marks, tok.mark)) && !slices.Contains(out, tok.slot) {
			out = append(out, tok.slot)
		}
	}
	return out
}

// words returns the template's own words in lower case, with _ for each drawn value.
func (t template) words() string {
	var b strings.Builder
	for _, tok := range t {
		if tok.text == "" {
			b.WriteByte('_')
		}
		b.WriteString(tok.text)
	}
	return strings.ToLower(b.String())
}
