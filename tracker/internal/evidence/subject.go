package evidence

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// class is how a value is recognised.
type class int

const (
	name   class = iota // by all its words
	prose               // by most of its words, since an LLM rewords it
	code                // by its exact characters
	typed               // by its meaning: a date, a time, an amount
	choice              // as one of the slot's values
	flag                // by the slot's own words, and any negation
)

// subject is a value that is looked for.
type subject struct {
	slot  *schemas.Slot
	kind  schemas.Type
	class class
	// value is canonical where it can be.
	value string
	on    bool // of a flag
	// labels are the stems of the slot's name that no other slot of the call, nor the tool's name, has.
	labels []string
}

// proseWords is the length from which any text counts as prose.
const proseWords = 8

var (
	isoDay   = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)
	isoClock = regexp.MustCompile(`^\d\d:\d\d(:00)?$`)
	wordy    = regexp.MustCompile(`\b(notes?|query|search|instructions?|issue|problem|symptoms?|purpose|justification)\b`)
)

func (w *weigher) subjectOf(slotName, value string) subject {
	slot := *w.Service.Slot(slotName)
	s := subject{slot: &slot, value: value}
	s.kind, _ = values.Infer(&slot)
	yes, _, isFlag := state.BooleanValues(&slot)
	switch {
	case s.kind != schemas.TypeText && s.kind != schemas.TypePattern:
	case isoDay.MatchString(value):
		s.kind = schemas.TypeDate
	case isoClock.MatchString(value):
		s.kind = schemas.TypeTime
	}
	// What the user said is read whatever the slot's limits, or a value beyond them would be no rival.
	open := slot
	open.Type, open.Categorical, open.Values, open.Min, open.Max, open.Limits = s.kind, false, nil, nil, nil, schemas.Limits{}
	canonical := values.Canonical(&open, value, values.Context{Now: w.now(), Written: true})
	fields := len(strings.Fields(value))
	switch {
	case isFlag:
		s.class, s.on = flag, strings.EqualFold(value, yes)
	case s.kind == schemas.TypeEmail, s.kind == schemas.TypePhone:
		s.class = code
	case s.kind != schemas.TypeText && s.kind != schemas.TypePattern && canonical != "":
		open.Pattern = ""
		s.class, s.slot, s.value = typed, &open, canonical
	case slot.Categorical:
		s.class = choice
	case values.Prose(&slot), fields >= proseWords && values.PartOf(&slot) == values.NoPart && !strings.Contains(slotName, "address"), wordy.MatchString(words.Phrase(slotName)):
		s.class = prose
	case slot.Pattern != "", strings.Contains(value, "@"), codeLike(value):
		s.class = code
	}
	others := stems(words.Phrase(w.intent.Name))
	for _, other := range w.Service.Slots {
		if other.Name != slotName {
			others = append(others, stems(words.Phrase(other.Name))...)
		}
	}
	s.labels = slices.DeleteFunc(stems(words.Phrase(slotName)+" "+slot.Label), func(word string) bool { return slices.Contains(others, word) || generic[word] })
	if s.labels == nil || len(s.labels) == 0 && s.class == flag {
		s.labels = slices.DeleteFunc(stems(words.Phrase(slotName)), func(word string) bool { return generic[word] })
	}
	return s
}

func (w *weigher) now() time.Time {
	if len(w.Exchanges) == 0 {
		return time.Time{}
	}
	return w.Exchanges[len(w.Exchanges)-1].Time
}

// codeLike reports whether every part of a value has a digit or is a short mark, as in "LS1 4AP" or "INV 2291".
func codeLike(value string) bool {
	return strings.ContainsFunc(value, isDigit) && !slices.ContainsFunc(strings.Fields(value), func(part string) bool {
		return !strings.ContainsFunc(part, isDigit) && (len(part) > 4 || part != strings.ToUpper(part))
	})
}

// means reports whether a value that a program wrote is the argument's.
func (w *weigher) means(a *argument, text string) bool {
	switch {
	case text == "":
		return false
	case a.class == typed:
		if moment, ok := w.moment(text); ok && a.kind == schemas.TypeDate {
			text = moment.Format(time.DateOnly)
		} else if ok && a.kind == schemas.TypeTime {
			text = moment.Format("15:04")
		}
		return values.Canonical(a.slot, text, values.Context{Now: w.now(), Written: true}) == a.value
	case a.kind == schemas.TypePhone:
		return samePhone(text, a.value)
	case a.kind == schemas.TypeEmail, strings.Contains(a.value, "@"):
		return strings.EqualFold(text, a.value)
	case a.slot.Sensitive:
		return text == a.value || !strings.ContainsFunc(a.value, func(r rune) bool { return !isDigit(r) }) && squeeze(text) == a.value
	}
	return squeeze(text) == squeeze(a.value) && squeeze(text) != "" || text == a.value
}

// moment reads a timestamp, in the user's zone.
func (w *weigher) moment(text string) (time.Time, bool) {
	zone := cmp.Or(w.Zone, time.UTC)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, "2006-01-02 15:04"} {
		if t, err := time.ParseInLocation(layout, text, zone); err == nil {
			return t.In(zone), true
		}
	}
	return time.Time{}, false
}

// samePhone allows for a country code in place of a leading zero.
func samePhone(a, b string) bool {
	international := func(s string) bool { return strings.HasPrefix(s, "+") || strings.HasPrefix(s, "00") }
	if international(b) {
		a, b = b, a
	}
	long, short := strings.TrimLeft(squeeze(strings.Replace(a, "(0)", "", 1)), "0"), strings.TrimLeft(squeeze(strings.Replace(b, "(0)", "", 1)), "0")
	return len(short) >= 6 && (squeeze(a) == squeeze(b) || international(a) && long == short ||
		international(a) && !international(b) && strings.HasSuffix(long, short) && len(long)-len(short) <= 3)
}
