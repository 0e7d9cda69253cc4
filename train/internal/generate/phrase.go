package generate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A piece is some words, a label, or both.
type piece struct {
	text  string
	act   string
	slot  *slot
	value string   // the label's value, unless that is the text itself
	span  bool     // the words stand for a value of the slot
	drawn bool     // the words came from a pool, and so may not fit their neighbours
	svc   *service // nil means the service in focus
}

// A phrase is labelled text. Phrases are never changed in place; nil means
// that there was nothing suitable to say.
type phrase []piece

func words(text string) phrase { return phrase{{text: text}} }

// with adds acts that concern no slot.
func (p phrase) with(acts ...string) phrase {
	for _, act := range acts {
		p = p.label(act, nil, "")
	}
	return p
}

// label adds an action that no particular words stand for.
func (p phrase) label(act string, s *slot, value string) phrase {
	if p == nil {
		return nil
	}
	return append(slices.Clip(p), piece{act: act, slot: s, value: value})
}

// about ties the phrase's labels to a service, for turns that concern two.
func (p phrase) about(svc *service) phrase {
	p = slices.Clone(p)
	for i := range p {
		p[i].svc = svc
	}
	return p
}

// unlabelled returns only the words.
func (p phrase) unlabelled() phrase {
	var out phrase
	for _, pc := range p {
		out = append(out, piece{text: pc.text, drawn: pc.drawn})
	}
	return out
}

func (p phrase) mentions(s *slot) bool {
	return slices.ContainsFunc(p, func(pc piece) bool { return pc.slot == s })
}

func (p phrase) hasAct(act string) bool {
	return slices.ContainsFunc(p, func(pc piece) bool { return pc.act == act })
}

func (p phrase) String() string {
	var b strings.Builder
	for _, pc := range p {
		b.WriteString(pc.text)
	}
	return b.String()
}

// open removes the punctuation that ends the phrase, and returns it too.
func (p phrase) open() (phrase, string) {
	p = slices.Clone(p)
	for i := len(p) - 1; i >= 0; i-- {
		if p[i].text == "" {
			continue
		}
		if p[i].span {
			break
		}
		kept := strings.TrimRight(p[i].text, ".?!, ")
		stop := strings.TrimSpace(p[i].text[len(kept):])
		p[i].text = kept
		return p, stop
	}
	return p, ""
}

// closed makes the phrase end with punctuation.
func (p phrase) closed() phrase {
	if last, _ := utf8.DecodeLastRuneInString(p.String()); p == nil || strings.ContainsRune(".?!:…", last) || unicode.IsSymbol(last) {
		return p
	}
	p, _ = p.open()
	return append(p, piece{text: "."})
}

// capital starts the phrase with a capital letter, unless it starts with a value.
func (p phrase) capital() phrase {
	return p.first(func(text string) string {
		r, n := utf8.DecodeRuneInString(text)
		return string(unicode.ToUpper(r)) + text[n:]
	})
}

// midSentence undoes the capital that starts a sentence.
func (p phrase) midSentence() phrase {
	return p.first(func(text string) string {
		r, n := utf8.DecodeRuneInString(text)
		if next, _ := utf8.DecodeRuneInString(text[n:]); r == 'I' && !unicode.IsLetter(next) || unicode.IsUpper(next) {
			return text
		}
		return string(unicode.ToLower(r)) + text[n:]
	})
}

func (p phrase) first(change func(string) string) phrase {
	p = slices.Clone(p)
	if i := slices.IndexFunc(p, func(pc piece) bool { return pc.text != "" }); i >= 0 && !p[i].span && !p[i].drawn {
		p[i].text = change(p[i].text)
	}
	return p
}

// sentences joins whole sentences, skipping those that are nil.
func sentences(parts ...phrase) phrase {
	var out phrase
	for _, p := range parts {
		switch {
		case out == nil:
			out = p
		case p != nil:
			out = slices.Concat(out.closed(), words(" "), p.capital())
		}
	}
	return out
}

// series joins items as "a, b and c", with last in place of " and ".
func series(items []phrase, last string) phrase {
	var out phrase
	for i, item := range items {
		switch {
		case i > 0 && i == len(items)-1:
			out = append(out, piece{text: last})
		case i > 0:
			out = append(out, piece{text: ", "})
		}
		out = append(out, item...)
	}
	return out
}
