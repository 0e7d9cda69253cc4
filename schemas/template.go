package schemas

import (
	"regexp"
	"strings"
)

var placeholder = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}|[{}]`)

// Expand replaces each {slot} in a template with what value returns, and {{ and }}
// with single braces. Values are never expanded in turn. If value has nothing for
// a slot, ok is false and the text is not fit to say.
func Expand(template string, value func(slot string) (string, bool)) (text string, ok bool) {
	ok = true
	text = placeholder.ReplaceAllStringFunc(template, func(m string) string {
		switch m {
		case "{{", "}}":
			return m[:1]
		case "{", "}":
			ok = false
			return m
		}
		v, has := value(strings.TrimSpace(m[1 : len(m)-1]))
		ok = ok && has
		return v
	})
	return text, ok
}

// Placeholders returns the slots that a template names, in order.
func Placeholders(template string) (slots []string) {
	Expand(template, func(slot string) (string, bool) {
		slots = append(slots, slot)
		return "", true
	})
	return slots
}
