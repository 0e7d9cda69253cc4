package schemas

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/tree"
)

// Limits on a service.
const (
	maxSlots      = 5000
	maxParameters = 1000 // of one tool
	maxIntents    = 1000
	maxValues     = 10_000
	maxNameBytes  = 256
	maxTextBytes  = 16 << 10
)

var (
	typeNames     = []string{"text", "date", "time", "duration", "integer", "number", "money", "boolean", "email", "phone", "pattern"}
	argumentTypes = []string{"string", "integer", "number", "boolean", "time", "zoned-time", "date-time", "utc-date-time", "none"}
)

// Validate returns the errors in services that were built in Go, or nil.
// Load and Parse have validated what they return.
func Validate(services []Service) error {
	r := &Report{Services: services}
	r.validate()
	return r.Err()
}

func (r *Report) validate() {
	if len(r.Services) == 0 && len(r.Problems) == 0 {
		r.Problems = append(r.Problems, Problem{Message: "no services"})
	}
	v := validator{report: r, services: map[string]int{}}
	for i, s := range slices.Backward(r.Services) {
		v.services[s.Name] = i
	}
	for i := range r.Services {
		v.service(i)
	}
	r.sort()
}

type validator struct {
	report           *Report
	services         map[string]int // the first of each name
	errors, warnings int

	index   int // of the service in hand
	s       *Service
	slots   map[string]*Slot
	names   []string        // of its slots
	results map[string]bool // the slots that are only returned
}

func (v *validator) fail(at place, format string, args ...any) {
	if v.errors++; v.errors <= maxProblems {
		v.report.add(v.index, at, false, v.subject(at)+fmt.Sprintf(format, args...))
	}
}

func (v *validator) warn(at place, format string, args ...any) {
	if v.warnings++; v.warnings <= maxProblems {
		v.report.add(v.index, at, true, v.subject(at)+fmt.Sprintf(format, args...))
	}
}

func (v *validator) subject(at place) string {
	s := fmt.Sprintf("service %.60q", v.s.Name)
	switch at.part {
	case partSlot:
		s += fmt.Sprintf(", slot %.60q", v.s.Slots[at.index].Name)
	case partIntent:
		s += fmt.Sprintf(", intent %.60q", v.s.Intents[at.index].Name)
	case partLink:
		s += fmt.Sprintf(", link %d", at.index+1)
	}
	return s + ": "
}

func (v *validator) service(index int) {
	s := &v.report.Services[index]
	v.index, v.s, v.slots, v.names = index, s, map[string]*Slot{}, nil
	v.results = map[string]bool{}
	for _, in := range s.Intents {
		for _, name := range in.Results {
			v.results[name] = true
		}
	}
	for _, in := range s.Intents {
		for _, name := range slices.Concat(in.Required, sortedKeys(in.Optional)) {
			delete(v.results, name)
		}
	}
	v.heading(place{}, s.Name, s.Description)
	if first := v.services[s.Name]; first != index {
		where := ""
		if first < len(v.report.origins) {
			o := v.report.origins[first]
			where = fmt.Sprintf(", first at %s:%d", o.file, o.lines[place{}])
		}
		v.fail(place{}, "duplicate service name%s", where)
	}
	switch {
	case len(s.Slots) > maxSlots || len(s.Intents) > maxIntents:
		v.fail(place{}, "%d slots and %d intents; the limits are %d and %d", len(s.Slots), len(s.Intents), maxSlots, maxIntents)
		return
	case len(s.Slots) == 0 && len(s.Intents) == 0:
		v.fail(place{}, "no intents and no slots")
	case len(s.Intents) == 0:
		v.warn(place{}, "no intents")
	}
	for i := range s.Slots {
		slot, at := &s.Slots[i], place{part: partSlot, index: i}
		if v.slots[slot.Name] != nil {
			v.fail(at, "duplicate slot name")
		}
		v.slots[slot.Name], v.names = slot, append(v.names, slot.Name)
		v.slot(slot, i)
	}
	for i := range s.Slots {
		v.declarations(&s.Slots[i], i)
	}
	intents := map[string]bool{}
	for i := range s.Intents {
		if intents[s.Intents[i].Name] {
			v.fail(place{part: partIntent, index: i}, "duplicate intent name")
		}
		intents[s.Intents[i].Name] = true
		v.intent(&s.Intents[i], i)
		v.intentDeclarations(&s.Intents[i], i)
	}
	for i, l := range s.Links {
		v.link(l, place{part: partLink, index: i})
	}
}

func (v *validator) heading(at place, name, description string) {
	switch {
	case strings.TrimSpace(name) == "":
		v.fail(at, "no name")
	case len(name) > maxNameBytes:
		v.fail(at, "the name is longer than %d bytes", maxNameBytes)
	case !validName(name):
		v.fail(at, "the name contains a control character or is not UTF-8")
	}
	switch {
	case description == "" && (at.part != partSlot || !v.results[name]):
		v.warn(at, "no description, so the model has only the name to go by")
	case len(description) > maxTextBytes:
		v.fail(at, "the description is longer than %d KiB", maxTextBytes>>10)
	}
}

func validName(name string) bool {
	return name != "" && len(name) <= maxNameBytes && utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
}

func (v *validator) slot(s *Slot, index int) {
	at := func(key string) place { return place{partSlot, index, key} }
	v.heading(at(""), s.Name, s.Description)
	if s.Type != "" && !slices.Contains(typeNames, string(s.Type)) {
		advice := tree.Suggest(string(s.Type), typeNames)
		if advice == "" {
			advice = "; the types are " + strings.Join(typeNames, ", ")
		}
		v.fail(at("type"), "unknown type %.60q%s", s.Type, advice)
	}
	if len(s.Pattern) > maxTextBytes {
		v.fail(at("pattern"), "the pattern is longer than %d KiB", maxTextBytes>>10)
	} else if s.Pattern != "" {
		if _, err := regexp.Compile(s.Pattern); err != nil {
			v.fail(at("pattern"), "the pattern is not RE2: %v", err)
		}
	} else if s.Type == TypePattern {
		v.fail(at("type"), "type pattern needs a pattern")
	}
	for _, bound := range []*float64{s.Min, s.Max, &s.MultipleOf} {
		if bound != nil && (math.IsNaN(*bound) || math.IsInf(*bound, 0)) {
			v.fail(at(""), "a bound must be a finite number")
		}
	}
	if s.Min != nil && s.Max != nil && *s.Min > *s.Max {
		v.fail(at("min"), "min %v is above max %v", *s.Min, *s.Max)
	}
	if (s.Min != nil || s.Max != nil) && s.Type != "" && !numeric(s.Type) {
		v.warn(at("type"), "min and max bound only integer, number and money, not %s", s.Type)
	}
	if s.Categorical && len(s.Values) == 0 {
		v.fail(at("values"), "categorical, but has no values")
	}
	if len(s.Values) > maxValues {
		v.fail(at("values"), "%d values; the limit is %d", len(s.Values), maxValues)
		return
	}
	if !s.Categorical {
		return
	}
	seen := make(map[string]bool, len(s.Values))
	for _, value := range s.Values {
		switch {
		case strings.TrimSpace(value) == "":
			v.fail(at("values"), "a value is empty")
		case len(value) > maxTextBytes:
			v.fail(at("values"), "a value is longer than %d KiB", maxTextBytes>>10)
		case seen[value]:
			v.fail(at("values"), "duplicate value %.60q", value)
		}
		seen[value] = true
	}
	means := map[string]string{}
	for _, value := range sortedKeys(s.Synonyms) {
		if !seen[value] && v.errors < maxProblems {
			v.fail(at("synonyms"), "synonyms for %.60q, which is not a value%s", value, tree.Suggest(value, s.Values))
		}
		for _, word := range s.Synonyms[value] {
			if other, ok := means[strings.ToLower(word)]; ok && other != value {
				v.warn(at("synonyms"), "%.60q is a synonym of both %.60q and %.60q", word, other, value)
			}
			means[strings.ToLower(word)] = value
		}
	}
}

func (v *validator) intent(in *Intent, index int) {
	v.heading(place{part: partIntent, index: index}, in.Name, in.Description)
	if in.Name == "NONE" {
		v.fail(place{part: partIntent, index: index}, "the name is reserved for having no intent")
	}
	known := func(key, name string) (place, bool) {
		at := place{partIntent, index, key + name}
		if v.slots[name] == nil && v.errors < maxProblems {
			v.fail(at, "%s names unknown slot %.60q%s", key, name, tree.Suggest(name, v.names))
		}
		return at, v.slots[name] != nil
	}
	required := map[string]bool{}
	for _, name := range in.Required {
		if at, _ := known("required", name); required[name] {
			v.fail(at, "slot %.60q is required twice", name)
		}
		required[name] = true
	}
	for _, name := range in.Results {
		known("results", name)
	}
	for _, name := range sortedKeys(in.Optional) {
		at, ok := known("optional", name)
		if required[name] {
			v.fail(at, "slot %.60q is both required and optional", name)
		}
		if ok {
			if cause := unfit(v.slots[name], in.Optional[name]); cause != "" {
				v.warn(at, "the default %.60q of slot %q %s", in.Optional[name], name, cause)
			}
		}
	}
	for _, name := range sortedKeys(in.Arguments) {
		at, ok := known("arguments", name)
		a := in.Arguments[name]
		switch {
		case ok && !in.Takes(name):
			v.fail(at, "arguments names slot %q, which the intent does not take", name)
		case a.Type != "" && !slices.Contains(argumentTypes, a.Type):
			v.fail(at, "unknown argument type %.60q; the types are %s", a.Type, strings.Join(argumentTypes, ", "))
		case len(a.Path) > tree.MaxDepth || len(a.Path) > 0 && (a.Path[0] == itemKey || a.Path[len(a.Path)-1] == itemKey):
			v.fail(at, "the path of %.60q must start and end with a key, and have at most %d parts", name, tree.MaxDepth)
		case ok && a.joined() && v.slots[name].Type != TypeDate && v.slots[name].Type != TypeTime:
			v.fail(at, "slot %q is part of a date-time, so its type must be date or time", name)
		}
	}
	fallbacks := slices.Clip(in.Fallbacks)
	for _, c := range in.Conditions {
		fallbacks = append(fallbacks, c.Fallbacks...)
	}
	for _, f := range fallbacks {
		if len(f.Path) == 0 || !json.Valid([]byte(f.JSON)) {
			v.fail(place{part: partIntent, index: index}, "the fallback %.60q needs a path and valid JSON", f.JSON)
		}
	}
}

// unfit says why a default is no value of the slot, or returns "".
func unfit(s *Slot, value string) string {
	switch {
	case value == DontCare || value == "" || s.List:
	case s.Categorical && !slices.Contains(s.Values, value):
		return "is not one of its values" + tree.Suggest(value, s.Values)
	case numeric(s.Type):
		x, err := strconv.ParseFloat(value, 64)
		if err != nil {
			return "is not a number"
		}
		if s.Min != nil && x < *s.Min || s.Max != nil && x > *s.Max {
			return "is out of bounds"
		}
	}
	return ""
}

func (v *validator) link(l Link, at place) {
	if v.errors > maxProblems {
		return
	}
	if v.slots[l.Slot] == nil {
		v.fail(at, "unknown slot %.60q%s", l.Slot, tree.Suggest(l.Slot, v.names))
	}
	if l.Intent != "" && v.s.Intent(l.Intent) == nil {
		v.fail(at, "unknown intent %.60q", l.Intent)
	}
	from, loaded := v.services[l.FromService]
	switch {
	case l.FromService == "" || l.FromSlot == "":
		v.fail(at, "no source: add from: Service.slot")
	case !loaded:
		v.warn(at, "service %.60q is not loaded, so the link has no effect", l.FromService)
	case v.report.Services[from].Slot(l.FromSlot) == nil:
		v.fail(at, "service %q has no slot %.60q", l.FromService, l.FromSlot)
	}
}

func numeric(t Type) bool { return t == TypeInteger || t == TypeNumber || t == TypeMoney }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
