package schemas

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/mail"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Given is one slot's part of a call's arguments.
type Given struct {
	// Path is the keys and indexes that lead to it, joined by dots: "items.0.size".
	Path string
	Slot string
	// Item is its object's place in an array, from 0. It is -1 for a slot of the call as a whole.
	Item int
	// Values has one value, or a list's members. It is nil for a required slot that the call lacks.
	Values []string
}

// argumentError says how a call's arguments break its tool's definition.
type argumentError struct{ path, cause string }

func (e *argumentError) Error() string {
	if e.path == "" {
		return "the arguments " + e.cause
	}
	return fmt.Sprintf("the argument %.120q %s", e.path, e.cause)
}

// ReadArguments is the reverse of ArgumentsWithItems: it checks a call that someone else wrote, and
// returns its values by slot. A date-time is split into a day and a time in zone, which may be nil for UTC.
// An error names the argument and the cause, and never quotes a value.
func (s *Service) ReadArguments(intent string, arguments []byte, zone *time.Location) ([]Given, error) {
	in := s.Intent(intent)
	if in == nil {
		return nil, fmt.Errorf("service %q has no intent %q", s.Name, intent)
	}
	var call map[string]any
	if err := decodeNumbers(arguments, &call); err != nil || call == nil {
		return nil, &argumentError{cause: "are not a JSON object"}
	}
	if repeatsKey(json.NewDecoder(bytes.NewReader(arguments))) {
		return nil, &argumentError{cause: "have the same key twice"}
	}
	r := &callReader{Service: s, in: in, zone: cmp.Or(zone, time.UTC), fallbacks: slices.Clone(in.Fallbacks), items: map[string]int{}}
	for _, c := range in.Conditions {
		r.fallbacks = append(r.fallbacks, c.Fallbacks...)
	}
	if err := r.walk(call, nil, "", -1); err != nil {
		return nil, err
	}
	return r.complete()
}

func decodeNumbers(data []byte, into any) error {
	if !json.Valid(data) {
		return errors.New("not JSON")
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	return dec.Decode(into)
}

// repeatsKey reads one valid value. Of two equal keys, a tool might take the one that was not checked.
func repeatsKey(dec *json.Decoder) bool {
	dec.UseNumber()
	open, _ := dec.Token()
	if open != json.Delim('{') && open != json.Delim('[') {
		return false
	}
	for seen := map[json.Token]bool{}; dec.More(); {
		if open == json.Delim('{') {
			key, _ := dec.Token()
			if seen[key] {
				return true
			}
			seen[key] = true
		}
		if repeatsKey(dec) {
			return true
		}
	}
	_, _ = dec.Token()
	return false
}

type callReader struct {
	*Service
	in        *Intent
	zone      *time.Location
	fallbacks []Fallback
	items     map[string]int // how many objects each array has
	// leaves holds, for each value, what it is to each slot that could take it. The options of a choice may share a place.
	leaves [][]Given
}

func (r *callReader) slots() []string { return slices.Concat(r.in.Required, sortedKeys(r.in.Optional)) }

func (r *callReader) pathOf(slot string) []string {
	if path := r.in.Arguments[slot].Path; len(path) > 0 {
		return path
	}
	return []string{slot}
}

func (r *callReader) walk(value any, path []string, at string, item int) error {
	var here []string
	var below string // a key that follows path
	for _, slot := range r.slots() {
		switch own := r.pathOf(slot); {
		case r.in.Arguments[slot].Type == "none":
		case slices.Equal(own, path):
			here = append(here, slot)
		case len(own) > len(path) && slices.Equal(own[:len(path)], path):
			below = own[len(path)]
		}
	}
	constant := false
	for _, f := range r.fallbacks {
		var fixed any
		if slices.Equal(f.Path, path) && decodeNumbers([]byte(f.JSON), &fixed) == nil {
			if constant = true; reflect.DeepEqual(fixed, value) {
				return nil
			}
		} else if below == "" && len(f.Path) > len(path) && slices.Equal(f.Path[:len(path)], path) {
			below = f.Path[len(path)]
		}
	}
	object, isObject := value.(map[string]any)
	list, isList := value.([]any)
	switch {
	case isObject && (len(path) == 0 || below != "" && below != itemKey):
		for _, key := range sortedKeys(object) {
			if err := r.walk(object[key], append(slices.Clip(path), key), strings.TrimPrefix(at+"."+key, "."), item); err != nil {
				return err
			}
		}
	case isList && below == itemKey && item >= 0 && len(list) > 1:
		return &argumentError{at, "has several objects within an object of an array, which cannot be checked"}
	case isList && below == itemKey:
		if item < 0 {
			r.items[strings.Join(path, ".")] = len(list)
		}
		for i, member := range list {
			if err := r.walk(member, append(slices.Clip(path), itemKey), at+"."+strconv.Itoa(i), max(item, i)); err != nil {
				return err
			}
		}
	case value == nil && (here != nil || below != ""): // as good as left out
	case here != nil:
		return r.leaf(value, here, at, item)
	case below == itemKey:
		return &argumentError{at, "must be an array"}
	case below != "":
		return &argumentError{at, "must be an object"}
	case constant:
		return &argumentError{at, "must have the value that the tool fixes"}
	default:
		return &argumentError{at, "is not a parameter of " + r.in.Name}
	}
	return nil
}

func (r *callReader) leaf(value any, slots []string, at string, item int) error {
	var fits []Given
	var cause string
	for _, name := range slots {
		slot, members := r.Slot(name), []any{value}
		g, why := Given{Path: at, Slot: name, Item: item}, ""
		if list, isList := value.([]any); slot.List && !isList {
			why = "must be an array"
		} else if slot.List {
			if members = list; slot.CountBreach(len(list)) != "" {
				why = "must be " + slot.CountBreach(len(list))
			}
		}
		for _, member := range members {
			text, problem := r.plain(slot, r.in.Arguments[name], member)
			if why = cmp.Or(why, problem); strings.TrimSpace(text) != "" {
				g.Values = append(g.Values, text)
			}
		}
		if cause = cmp.Or(cause, why); why == "" {
			fits = append(fits, g)
		}
	}
	if fits == nil {
		return &argumentError{at, cause}
	}
	if fits[0].Values != nil {
		r.leaves = append(r.leaves, fits)
	}
	return nil
}

// plain returns one value as text, or why the slot cannot take it.
func (r *callReader) plain(slot *Slot, a Argument, value any) (text, problem string) {
	text, isString := value.(string)
	switch kind := cmp.Or(a.Type, jsonType(slot.Type)); kind {
	case "boolean":
		flag, ok := value.(bool)
		if !ok {
			return "", "must be true or false"
		}
		text = strconv.FormatBool(flag)
	case "integer", "number":
		number, _ := value.(json.Number)
		x, err := number.Float64()
		if text = number.String(); strings.ContainsAny(text, "eE") {
			text = plainNumber(x)
		} else if strings.Contains(text, ".") {
			text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
		}
		if err != nil {
			return "", "must be a number"
		} else if kind == "integer" && strings.Contains(text, ".") {
			return "", "must be a whole number"
		}
	default:
		if !isString {
			return "", "must be a string"
		}
		if text, problem = r.formatted(slot, a, text); problem != "" {
			return "", problem
		}
	}
	if slot.Categorical {
		i := slices.IndexFunc(slot.Values, func(v string) bool {
			sent, _ := convert(v, cmp.Or(a.Type, jsonType(slot.Type)))
			return v == text || sent == value || !isString && sameNumber(v, text)
		})
		if i < 0 && slot.IsSensitive() {
			return "", "is not one of its values"
		} else if i < 0 {
			return "", fmt.Sprintf("must be one of %.300s", strings.Join(slot.Values, ", "))
		}
		return slot.Values[i], ""
	}
	x, err := strconv.ParseFloat(text, 64)
	pattern, broken := regexp.Compile(slot.Pattern)
	switch {
	case err == nil && slot.Min != nil && x < *slot.Min:
		return "", "must be at least " + plainNumber(*slot.Min)
	case err == nil && slot.Max != nil && x > *slot.Max:
		return "", "must be at most " + plainNumber(*slot.Max)
	case broken == nil && !pattern.MatchString(fmt.Sprint(value)):
		return "", "must match " + slot.Pattern
	case slot.Breach(text) != "":
		return "", "must be " + slot.Breach(text)
	}
	return text, ""
}

func sameNumber(a, b string) bool {
	if !decimal.MatchString(a) || !decimal.MatchString(b) {
		return false
	}
	x, _ := new(big.Rat).SetString(a)
	y, _ := new(big.Rat).SetString(b)
	return x.Cmp(y) == 0
}

// formatted checks a string against its format, and gives days and times their canonical form.
func (r *callReader) formatted(slot *Slot, a Argument, text string) (canonical, problem string) {
	clock := func(t time.Time) string { return strings.TrimSuffix(t.Format(time.TimeOnly), ":00") }
	switch {
	case a.joined():
		moment, err := time.Parse(time.RFC3339, text)
		if err != nil { // models often leave the offset out
			moment, err = time.ParseInLocation("2006-01-02T15:04:05", text, r.zone)
		}
		if err != nil {
			return "", "must be a date and time such as 2027-01-04T09:30:00Z"
		} else if slot.Type == TypeDate {
			return moment.In(r.zone).Format(time.DateOnly), ""
		}
		return clock(moment.In(r.zone)), ""
	case slot.Type == TypeDate:
		if _, err := time.Parse(time.DateOnly, text); err != nil {
			return "", "must be a date such as 2027-01-04"
		}
	case slot.Type == TypeTime && !slot.Categorical:
		at, err := parseClock(text)
		if err != nil {
			at, err = time.Parse("15:04:05Z07:00", text)
		}
		if err != nil {
			return "", "must be a time such as 09:30:00"
		}
		return clock(at), ""
	case slot.Type == TypeEmail:
		if address, err := mail.ParseAddress(text); err != nil || address.Address != text {
			return "", "must be an email address"
		}
	}
	return text, ""
}

// complete settles which option each value belongs to, and adds the slots that are missing.
func (r *callReader) complete() ([]Given, error) {
	var all []Given
	most := 1
	for _, n := range r.items {
		most = max(most, n)
	}
	for item := range most {
		leaves := slices.DeleteFunc(slices.Clone(r.leaves), func(fits []Given) bool { return fits[0].Item >= 0 && fits[0].Item != item })
		required, unused := r.needs(leaves)
		var given []Given
		for _, fits := range leaves {
			path := fits[0].Path
			if fits = slices.DeleteFunc(slices.Clone(fits), func(g Given) bool { return slices.Contains(unused, g.Slot) }); len(fits) == 0 {
				return nil, &argumentError{path, "does not go with the other arguments"}
			} else if !r.in.Arguments[fits[0].Slot].joined() {
				fits = fits[:1]
			}
			given = append(given, fits...)
		}
		for _, slot := range required {
			list := r.in.ItemList(slot)
			if r.in.Arguments[slot].Type == "none" || list != "" && item >= max(r.items[list], 1) ||
				slices.ContainsFunc(given, func(g Given) bool { return g.Slot == slot }) {
				continue
			}
			g := Given{Path: strings.ReplaceAll(strings.Join(r.pathOf(slot), "."), itemKey, strconv.Itoa(item)), Slot: slot, Item: -1}
			if list != "" {
				g.Item = item
			}
			given = append(given, g)
		}
		all = append(all, slices.DeleteFunc(given, func(g Given) bool { return g.Item < 0 && item > 0 })...)
	}
	return all, nil
}

// needs is Intent.Needs for some values. A slot that only picks an option takes the one that they suit best.
func (r *callReader) needs(leaves [][]Given) (required, unused []string) {
	held := map[string]string{}
	for _, g := range slices.Concat(leaves...) {
		held[g.Slot] = g.Values[0]
	}
	value := func(slot string) string { return held[slot] }
	for _, picker := range r.slots() {
		if r.in.Arguments[picker].Type != "none" {
			continue
		}
		best, least := "", -1
		for _, held[picker] = range append([]string{""}, r.Slot(picker).Values...) {
			required, unused := r.in.Needs(value)
			faults := len(slices.DeleteFunc(required, func(slot string) bool { return held[slot] != "" }))
			for _, fits := range leaves {
				if !slices.ContainsFunc(fits, func(g Given) bool { return !slices.Contains(unused, g.Slot) }) {
					faults += maxParameters
				}
			}
			if least < 0 || faults <= least && best == "" && len(leaves) > 0 && slices.Contains(r.in.Required, picker) || faults < least {
				best, least = held[picker], faults
			}
		}
		held[picker] = best
	}
	return r.in.Needs(value)
}
