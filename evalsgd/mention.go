package evalsgd

import (
	"regexp"
	"strconv"
	"strings"
)

// phrase is text reduced for finding one string in another: lower-case words,
// each with a space on both sides, and numbers up to twelve as digits.
type phrase string

var numberWords = func() map[string]string {
	m := map[string]string{}
	for n, w := range strings.Fields("zero one two three four five six seven eight nine ten eleven twelve") {
		m[w] = strconv.Itoa(n)
	}
	return m
}()

var timeInText = regexp.MustCompile(`\b\d{1,2} ?(?:[:.] ?\d\d)? ?[ap]\.? ?m\b|\b\d{1,2} ?[:.] ?\d\d|\b\d{4}`)

func newPhrase(s string) phrase {
	parts := words(strings.ReplaceAll(s, "&", " and "))
	for i, w := range parts {
		if to, ok := numberWords[w]; ok {
			parts[i] = to
		} else if to, ok := spellings[w]; ok {
			parts[i] = to
		}
	}
	return phrase(" " + strings.Join(parts, " ") + " ")
}

// newUtterance is newPhrase followed by each time of day in 24-hour form, so
// that "5pm" is found to support "17:00".
func newUtterance(s string) phrase {
	p := newPhrase(s)
	if strings.Contains(string(p), " noon ") || strings.Contains(string(p), " midday ") {
		p += "|" + newPhrase("12:00")
	}
	for _, said := range timeInText.FindAllString(strings.ToLower(s), -1) {
		if t, ok := clockTime(said); ok {
			p += "|" + newPhrase(t)
		}
	}
	return p
}

// mentions reports whether any of the values occurs in p. Longer values are
// found whatever their spacing and ending: "guesthouse" in "guest houses".
func (p phrase) mentions(values ...string) bool {
	for _, v := range values {
		if t, ok := clockTime(strings.ToLower(v)); ok && len(v) > 2 && strings.Contains(string(p), string(newPhrase(t))) {
			return true
		}
		q := strings.TrimPrefix(string(newPhrase(v)), " the")
		if !strings.HasPrefix(q, " ") {
			q = " the" + q // the prefix was part of a word
		}
		tight := strings.ReplaceAll(q, " ", "")
		if tight == "" {
			continue
		}
		if strings.Contains(string(p), q) ||
			len(tight) >= 5 && strings.Contains(strings.ReplaceAll(string(p), " ", ""), tight) {
			return true
		}
	}
	return false
}
