package tracker

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"
)

// ParseTime reads a moment in RFC 3339 form, or as programs commonly print one: with a space for
// the T, an offset such as +0000 or +01, or no seconds. It must have its offset.
func ParseTime(text string) (time.Time, error) {
	tidy := strings.ToUpper(strings.TrimSpace(text))
	if date, clock, spaced := strings.Cut(tidy, " "); spaced && len(date) == len(time.DateOnly) {
		tidy = date + "T" + clock
	}
	tidy = strings.Replace(strings.ReplaceAll(tidy, " ", ""), "UTC", "Z", 1)
	for _, clock := range []string{"15:04:05", "15:04"} {
		for _, offset := range []string{"Z07:00", "Z0700", "Z07"} {
			if t, err := time.Parse("2006-01-02T"+clock+offset, tidy); err == nil {
				return t, nil
			}
		}
	}
	return time.Parse(time.RFC3339, text)
}

// A form rewrites a JSON value as the type that an Input has for it, or returns it as it is.
type form func(json.RawMessage) json.RawMessage

// usualForms takes a number or a truth value for a text, 600.0 for a whole number, and the times of ParseTime.
var usualForms = object(map[string]form{
	"dialogue": asText,
	"time":     asTime,
	"edit":     object(map[string]form{"value": asText, "values": each(asText)}),
	"result":   object(map[string]form{"valid_for": asWhole}),
	"facts":    each(object(map[string]form{"value": asText, "time": asTime, "valid_for": asWhole})),
	"acts":     each(object(map[string]form{"values": each(asText)})),
})

func object(forms map[string]form) form {
	return rewriting(func(fields map[string]json.RawMessage) any {
		for key, value := range fields {
			if f := forms[strings.ToLower(key)]; f != nil {
				fields[key] = f(value)
			}
		}
		return fields
	})
}

func each(f form) form {
	return rewriting(func(items []json.RawMessage) any {
		for i := range items {
			items[i] = f(items[i])
		}
		return items
	})
}

func asText(raw json.RawMessage) json.RawMessage {
	if strings.ContainsAny(string(raw[:1]), `"[{n`) {
		return raw
	}
	return json.RawMessage(strconv.Quote(string(raw)))
}

var (
	asTime = rewriting(func(text string) any {
		if t, err := ParseTime(text); err == nil {
			return t
		}
		return text
	})
	asWhole = rewriting(func(n float64) any {
		if n == math.Trunc(n) && math.Abs(n) < 1<<53 {
			return int64(n)
		}
		return n
	})
)

// rewriting makes a form of a change to a decoded value. What is not a T is left for the decoder to refuse.
func rewriting[T any](change func(T) any) form {
	return func(raw json.RawMessage) json.RawMessage {
		var value *T
		if json.Unmarshal(raw, &value) != nil || value == nil {
			return raw
		}
		if changed, err := json.Marshal(change(*value)); err == nil {
			return changed
		}
		return raw
	}
}
