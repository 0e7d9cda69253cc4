package grammar

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// Call is what a question and its reply are held against.
type Call struct {
	Service *schemas.Service
	Intent  *schemas.Intent
	Values  []Value
	// Deferred says that the user has put the call off, after which "ok" only acknowledges that.
	Deferred bool
	// Context is what dates and times in the text are read against.
	Context values.Context
}

// Value is one value of a call. Each member of a list is a Value of its own.
type Value struct {
	Slot string
	// Text is the value as it was given, and Canonical its standard form, if it has one.
	Text, Canonical string
	// Extra marks a value that a text may give and need not, such as a default.
	Extra bool
}

// maxSpan is the most tokens that a date, time or number is looked for in.
const maxSpan = 8

const numberWords = ` zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
	seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million `

var (
	// typedWords are all that a parsed value may be worded in, so that a lenient parser cannot swallow a condition.
	typedWords = map[schemas.Type]vocabulary{
		schemas.TypeInteger:  wordSet(numberWords),
		schemas.TypeNumber:   wordSet(numberWords),
		schemas.TypeMoney:    wordSet(numberWords + `k`),
		schemas.TypeDuration: wordSet(numberWords + `a an half and minute minutes min mins hour hours hr hrs day days night nights week weeks month months year years`),
		schemas.TypeTime:     wordSet(numberWords + `am pm a p m oclock noon midday midnight half past quarter to in the morning afternoon evening night`),
		schemas.TypeDate: wordSet(`today tonight tomorrow day after this next coming week month the of st nd rd th
			monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
			january february march april may june july august september october november december jan feb mar apr jun jul aug sep sept oct nov dec`),
	}
	currencies = map[string]string{
		"$": "usd", "dollar": "usd", "dollars": "usd", "bucks": "usd", "usd": "usd", "£": "gbp", "pound": "gbp", "pounds": "gbp", "quid": "gbp", "gbp": "gbp",
		"€": "eur", "euro": "eur", "euros": "eur", "eur": "eur", "¥": "jpy", "yen": "jpy", "jpy": "jpy", "₹": "inr", "rupees": "inr", "inr": "inr",
	}
	// slight words may come and go within a value: "ordered it by mistake".
	slight = wordSet(`a an the my our your it its them is was are were`)
	// The words of a slot's name that make it the start or the end of a movement.
	origins      = wordSet(`from origin source sender pickup old current start`)
	destinations = wordSet(`to destination recipient receiver payee beneficiary target dropoff new end checkout`)
	prepositions = wordSet(`to for at on in of from with by under into as`)
)

// found is where a text gives a value.
type found struct{ value, from, to int }

// marked is a text whose tokens are tagged for a call.
type marked struct {
	Call
	lexicon
	folded string
	tokens []token
	found  []found
}

// mark tags a text's values, and the intent's and the slots' words. With described, those of descriptions count too.
func (c Call) mark(folded string, described bool) *marked {
	m := &marked{Call: c, lexicon: newLexicon(c.Service, c.Intent), folded: folded, tokens: bounded(lex(folded))}
	for i, v := range c.Values {
		if slot := c.Service.Slot(v.Slot); slot != nil {
			m.find(i, slot)
		}
	}
	// The 4 in "4 Elm St" is no party of four.
	all := slices.Clone(m.found)
	m.found = slices.DeleteFunc(m.found, func(f found) bool {
		return m.misplaced(f) || slices.ContainsFunc(all, func(g found) bool { return g.from <= f.from && f.to <= g.to && g.to-g.from > f.to-f.from })
	})
	for _, f := range m.found {
		for i := f.from; i < f.to; i++ {
			if m.tokens[i].tag(tagValue); i < f.to-1 {
				m.tokens[i].stop = 0
			}
		}
	}
	m.lexicon.mark(m.tokens, described)
	m.markLabels(described)
	return m
}

// find notes the longest span at each place that gives a value.
func (m *marked) find(index int, slot *schemas.Slot) {
	v := m.Values[index]
	kind, _ := values.Infer(slot)
	forms := formsOf(slot, kind, v)
	for from := 0; from < len(m.tokens); from++ {
		to := m.parsed(from, slot, kind, v)
		for _, form := range forms {
			to = max(to, m.spelled(from, form))
		}
		if to == from {
			continue
		}
		f := found{index, from, to}
		if kind == schemas.TypeMoney || kind == schemas.TypeNumber || kind == schemas.TypeInteger {
			f = m.withCurrency(f, slot, kind)
		}
		m.found, from = append(m.found, f), f.to-1
	}
}

// formsOf lists the ways to spell a value, each as its words.
func formsOf(slot *schemas.Slot, kind schemas.Type, v Value) [][]string {
	sent := cmp.Or(v.Canonical, v.Text)
	texts := slices.Concat([]string{sent, slot.Labels[sent]}, slot.Synonyms[sent])
	switch label := labelOf(slot); {
	case kind == schemas.TypeBoolean:
		label = strings.TrimPrefix(strings.TrimPrefix(label, "has "), "is ")
		if texts = []string{label + " yes", label + " true", label}; !slices.Contains([]string{"true", "yes"}, strings.ToLower(sent)) {
			texts = []string{label + " no", label + " false", "no " + label, "not " + label, "without " + label}
		}
	case slot.Sensitive:
		texts = append(texts, v.Text, label+" provided", label+" you provided", label+" you gave", label+" on file")
		if len(sent) > 8 {
			last := sent[len(sent)-4:]
			texts = append(texts, "ending "+last, "ending in "+last, "ending with "+last)
		}
	case slot.Categorical:
		texts = append(texts, words.Phrase(sent))
	case v.Canonical == "" || kind != schemas.TypeDate && kind != schemas.TypeText && kind != schemas.TypePattern:
		// Not otherwise: "tomorrow" may since have become today, and a code must be stated as it is sent.
		texts = append(texts, v.Text)
	}
	var forms [][]string
	for _, text := range texts {
		form := wordsIn(text)
		if essential := slices.DeleteFunc(slices.Clone(form), func(w string) bool { return slight[w] }); len(essential) > 0 && len(essential) < len(form) && kind != schemas.TypePattern {
			forms = append(forms, essential)
		}
		if len(form) > 0 {
			forms = append(forms, form)
		}
	}
	return forms
}

func labelOf(slot *schemas.Slot) string { return cmp.Or(slot.Label, words.Phrase(slot.Name)) }

// spelled returns the end of a form that starts at a token, or else that start.
func (m *marked) spelled(from int, form []string) int {
	// The same characters, however they are spaced: a code, or a telephone number.
	rest := strings.Join(form, "")
	for i := from; i < len(m.tokens) && strings.HasPrefix(rest, m.tokens[i].word); i++ {
		if rest = rest[len(m.tokens[i].word):]; rest == "" {
			return i + 1
		}
	}
	// The same words, however they are inflected. A lone word may be a name, and takes only a plural.
	at := from
	for i, word := range form {
		for i > 0 && at < len(m.tokens) && slight[m.tokens[at].word] && m.tokens[at].word != word {
			at++
		}
		if at == len(m.tokens) || stem(m.tokens[at].word) != stem(word) || len(form) == 1 && m.tokens[at].word != word+"s" && m.tokens[at].word+"s" != word {
			return from
		}
		at++
	}
	return at
}

// parsed returns the end of the longest span from a token that reads as the value, or else its start.
func (m *marked) parsed(from int, slot *schemas.Slot, kind schemas.Type, v Value) int {
	allowed := typedWords[kind]
	if allowed == nil || v.Canonical == "" {
		return from
	}
	own, to := wordsIn(v.Text), from
	for to < min(len(m.tokens), from+maxSpan) {
		if word := m.tokens[to].word; !allowed[word] && !unicode.IsDigit(rune(word[0])) && !slices.Contains(own, word) {
			break
		}
		to++
	}
	open := *slot
	open.Type, open.Categorical, open.Values, open.Pattern = kind, false, nil, ""
	ctx := values.Context{Now: m.Context.Now, Order: m.Context.Order, PlainBounds: true}
	means := func(text string) bool {
		readings := values.Read(&open, text, ctx).Readings
		if kind == schemas.TypeDate && len(readings) > 1 && strings.ContainsFunc(text, unicode.IsDigit) {
			return false // a weekday and a day of the month that disagree
		}
		return slices.ContainsFunc(readings, func(r values.Reading) bool { return r.Canonical == v.Canonical })
	}
	for ; to > from; to-- {
		start, end := m.tokens[from].start, m.tokens[to-1].end
		// A figure that could be another and leave the value the same has been passed over, and is no part of it.
		ignored := func(t token) bool {
			last := m.folded[t.end-1]
			return '0' <= last && last <= '9' && means(m.folded[start:t.end-1]+string('0'+(last-'0'+1)%10)+m.folded[t.end:end])
		}
		if means(m.folded[start:end]) && !slices.ContainsFunc(m.tokens[from:to], ignored) {
			break
		}
	}
	return to
}

// withCurrency takes in a currency beside an amount, unless the user or the schema named another.
func (m *marked) withCurrency(f found, slot *schemas.Slot, kind schemas.Type) found {
	want := strings.ToLower(slot.Currency)
	for _, word := range wordsIn(m.Values[f.value].Text) {
		want = cmp.Or(want, currencies[word])
	}
	fits := func(i int) bool {
		if i < 0 || i >= len(m.tokens) {
			return false
		}
		named := currencies[m.tokens[i].word]
		return named != "" && (named == want || want == "" && kind != schemas.TypeInteger)
	}
	if fits(f.from - 1) {
		f.from--
	}
	if fits(f.to) {
		f.to++
	}
	return f
}

// misplaced reports whether the words around a value give it to another slot:
// "from" before a destination, or "children" beside the number of adults.
func (m *marked) misplaced(f found) bool {
	slot := m.Service.Slot(m.Values[f.value].Slot)
	own := wordsIn(words.Phrase(slot.Name) + " " + slot.Label)
	before, earlier, after := "", "", "" // earlier passes over a preposition: "leaving" in "leaving on Friday"
	for i := f.from - 1; i >= 0 && earlier == "" && (m.tokens[i].stop == 0 || m.tokens[i].stop == ':'); i-- {
		if word := m.tokens[i].word; !slight[word] {
			if before = cmp.Or(before, word); word != "on" && word != "at" && word != "of" {
				earlier = word
			}
		}
	}
	if f.to < len(m.tokens) && m.tokens[f.to-1].stop == 0 {
		after = m.tokens[f.to].word
	}
	has := func(set vocabulary) bool { return slices.ContainsFunc(own, func(w string) bool { return set[w] }) }
	kind, _ := values.Infer(slot)
	counted := kind == schemas.TypeInteger || kind == schemas.TypeNumber
	switch {
	case before == "from" && has(destinations) && !has(origins), (before == "to" || before == "into") && has(origins) && !has(destinations):
		return true
	case counted && m.nouns[strings.TrimSuffix(after, "s")] && !slices.ContainsFunc(slices.Concat(own, wordsIn(slot.Description)), func(w string) bool { return stem(w) == stem(after) }):
		return true
	case counted && before == "at" && !slices.ContainsFunc(own, func(w string) bool { return stem(w) == stem(after) }):
		return true
	}
	beside := func(word string) bool {
		return !glueWords[word] && (stem(word) == stem(earlier) || stem(word) == stem(after))
	}
	return !slices.ContainsFunc(own, beside) && slices.ContainsFunc(m.Values, func(v Value) bool {
		other := m.Service.Slot(v.Slot)
		if other == nil || other == slot {
			return false
		}
		otherKind, _ := values.Infer(other)
		return otherKind == kind && typedWords[kind] != nil && slices.ContainsFunc(wordsIn(labelOf(other)), beside)
	})
}

// markLabels tags a slot's words in the sentences that give its value.
func (m *marked) markLabels(described bool) {
	start := 0
	counts := slices.ContainsFunc(m.Values, func(v Value) bool { return v.Canonical != "" && strings.Trim(v.Canonical, "0123456789") == "" })
	for _, sentence := range sentences(m.tokens) {
		labels := vocabulary{}
		for i, v := range m.Values {
			slot := m.Service.Slot(v.Slot)
			here := func(f found) bool { return f.value == i && start <= f.from && f.from < start+len(sentence) }
			if slot == nil || !slices.ContainsFunc(m.found, here) && (!slot.Sensitive || !described) { // a question may mask the value
				continue
			}
			for _, word := range wordsIn(words.Phrase(slot.Name) + " " + slot.Label + " " + slot.Unit) {
				labels[stem(word)] = true
			}
			for _, word := range wordsIn(slot.Description) {
				labels[stem(word)] = labels[stem(word)] || described && harmless(word)
			}
		}
		labels["one"], labels["start"] = !counts, labels["start"] || labels[stem("arrival")]
		object := false // what is cancelled or deleted must be the intent's own object, and not what holds it
		for i := range sentence {
			t := &sentence[i]
			if labels[stem(t.word)] && !denies(t.word) && !t.is(tagVerb) && !t.is(tagParticiple) && (!object || m.about[stem(t.word)]) {
				t.tag(tagLabel)
			}
			object = (object || t.is(tagVerb) && !m.creates) && t.stop == 0 && !prepositions[t.word]
		}
		start += len(sentence)
	}
}

// stated reports, for each of the call's values, whether the text gives it.
func (m *marked) stated() []bool {
	stated := make([]bool, len(m.Values))
	for _, f := range m.found {
		stated[f.value] = true
	}
	return stated
}
