package evalsgd

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var clockPattern = regexp.MustCompile(`^(\d{1,2}) ?(?:[:.]? ?(\d\d))? ?(?:([ap])\.? ?m\.?)?$`)

var spellings = map[string]string{"center": "centre", "theater": "theatre", "st": "saint"}

// normalise is applied to both sides of a MultiWOZ comparison. The rules are
// listed in docs/evaluation.md.
func normalise(slot, value string) string {
	value = strings.ToLower(strings.TrimSpace(value))
	switch _, name, _ := strings.Cut(slot, "-"); name {
	case "leaveat", "arriveby", "booktime":
		if t, ok := clockTime(value); ok {
			return t
		}
	case "parking", "internet":
		if value == "free" {
			return "yes"
		}
	}
	parts := words(strings.ReplaceAll(value, "&", " and "))
	if len(parts) > 1 && parts[0] == "the" {
		parts = parts[1:]
	}
	for i, w := range parts {
		if s, ok := spellings[w]; ok {
			parts[i] = s
		}
	}
	return strings.Join(parts, "")
}

// clockTime rewrites a lower-case time of day as 24-hour HH:MM.
func clockTime(s string) (string, bool) {
	m := clockPattern.FindStringSubmatch(s)
	if m == nil {
		return "", false
	}
	hour, _ := strconv.Atoi(m[1])
	minute, _ := strconv.Atoi(m[2]) // 0 when absent
	switch {
	case m[3] == "p" && hour < 12:
		hour += 12
	case m[3] == "a" && hour == 12:
		hour = 0
	}
	return fmt.Sprintf("%02d:%02d", hour, minute), true
}

// words splits text into lower-case runs of letters and digits.
func words(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r)
	})
}
