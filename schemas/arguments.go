package schemas

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/tree"
)

// Arguments builds a call to an intent in the shape that its tool expects, ready
// for json.Marshal: nested as the tool's parameters were, with numbers as
// json.Number. For an OpenAPI operation the top-level keys are "path", "query" and "body".
//
// values maps slots to canonical values, each a string, or a []string for a list.
// Slots that the intent does not take, and DontCare, are left out, and defaults
// are left to the tool. A required slot that has no entry is an error.
// zone places a date-time; nil means UTC.
func (s *Service) Arguments(intent string, values map[string]any, zone *time.Location) (map[string]any, error) {
	return s.ArgumentsWithItems(intent, values, nil, zone)
}

// ArgumentsWithItems is Arguments for a call with several items. Each item maps
// the intent's ItemSlots to values, and becomes one object in their array. What
// values holds for those slots counts only for an array that no item fills.
func (s *Service) ArgumentsWithItems(intent string, values map[string]any, items []map[string]any, zone *time.Location) (map[string]any, error) {
	in := s.Intent(intent)
	if in == nil {
		return nil, fmt.Errorf("service %q has no intent %q", s.Name, intent)
	}
	lists := map[string][]string{}
	for _, slot := range in.ItemSlots() {
		lists[in.ItemList(slot)] = append(lists[in.ItemList(slot)], slot)
	}
	// An item's object is taken from the call that would hold that item alone.
	with := func(values, item map[string]any, slots []string) map[string]any {
		merged := map[string]any{}
		maps.Copy(merged, values)
		for _, slot := range slots {
			merged[slot] = item[slot]
		}
		return merged
	}
	members := map[string][]int{}
	for i, item := range items {
		for _, slot := range sortedKeys(item) {
			list := in.ItemList(slot)
			if list == "" {
				return nil, fmt.Errorf("intent %q, item %d: slot %q is no part of an item", intent, i+1, slot)
			}
			if members[list] == nil {
				values = with(values, item, lists[list])
			}
			if !slices.Contains(members[list], i) {
				members[list] = append(members[list], i)
			}
		}
	}
	call, err := s.call(in, values, zone)
	if err != nil {
		return nil, fmt.Errorf("intent %q, %w", intent, err)
	}
	for _, list := range sortedKeys(members) {
		path := in.Arguments[lists[list][0]].Path
		path = path[:slices.Index(path, itemKey)]
		outer, key := path[:len(path)-1], path[len(path)-1]
		var objects []any
		for _, i := range members[list] {
			alone, err := s.call(in, with(values, items[i], lists[list]), zone)
			if err != nil {
				return nil, fmt.Errorf("intent %q, item %d, %w", intent, i+1, err)
			}
			one, _ := descend(alone, outer, false)[key].([]any)
			objects = append(objects, one...)
		}
		if parent := descend(call, outer, len(objects) > 0); parent != nil && len(objects) > 0 {
			parent[key] = objects
		}
	}
	return call, nil
}

// call builds a call in which each array of objects holds at most one.
func (s *Service) call(in *Intent, values map[string]any, zone *time.Location) (map[string]any, error) {
	required, unused, fallbacks := in.needs(func(slot string) string {
		texts, _ := canonicals(values[slot], true)
		return strings.Join(texts, ", ")
	})
	call := map[string]any{}
	for _, name := range slices.Concat(in.Required, sortedKeys(in.Optional)) {
		if values[name] == nil && slices.Contains(required, name) {
			return nil, fmt.Errorf("slot %q: required, but has no value", name)
		}
		if slices.Contains(unused, name) || in.Arguments[name].Type == "none" {
			continue
		}
		if err := s.argument(call, in, name, values, zone); err != nil {
			return nil, fmt.Errorf("slot %q: %w", name, err)
		}
	}
	for _, f := range fallbacks {
		var value any
		dec := json.NewDecoder(strings.NewReader(f.JSON))
		dec.UseNumber()
		if err := dec.Decode(&value); err != nil || len(f.Path) == 0 {
			return nil, fmt.Errorf("fallback %q: needs a path and valid JSON", f.JSON)
		}
		parent, key := descend(call, f.Path[:len(f.Path)-1], false), f.Path[len(f.Path)-1]
		if _, set := parent[key]; parent != nil && !set {
			parent[key] = value
		}
	}
	return call, nil
}

func (s *Service) argument(call map[string]any, in *Intent, name string, values map[string]any, zone *time.Location) error {
	slot := s.Slot(name)
	if slot == nil {
		return fmt.Errorf("service %q has no such slot", s.Name)
	}
	texts, err := canonicals(values[name], slot.List)
	if err != nil || len(texts) == 0 {
		return err
	}
	a := in.Arguments[name]
	var value any
	if a.joined() {
		var date, clock any
		for other, b := range in.Arguments {
			if part := s.Slot(other); part != nil && values[other] != nil && b.Type == a.Type && slices.Equal(b.Path, a.Path) {
				if part.Type == TypeDate {
					date = values[other]
				} else {
					clock = values[other]
				}
			}
		}
		moment, err := dateTime(date, clock, zone)
		if err != nil {
			return err
		}
		if a.Type == "utc-date-time" {
			moment = moment.UTC()
		}
		value = moment.Format(time.RFC3339)
	} else {
		items := make([]any, len(texts))
		for i, text := range texts {
			if a.Type == "zoned-time" {
				items[i], err = zonedTime(dayOf(in, values, zone), text, zone)
			} else {
				items[i], err = convert(text, cmp.Or(a.Type, jsonType(slot.Type)))
			}
			if err != nil {
				return masked(err, slot.IsSensitive())
			}
		}
		if value = items[0]; slot.List {
			value = items
		}
	}
	path := a.Path
	if len(path) == 0 {
		path = []string{name}
	}
	parent, key := descend(call, path[:len(path)-1], true), path[len(path)-1]
	if old, set := parent[key]; parent == nil || set && (!a.joined() || old != value) {
		return fmt.Errorf("another slot's value is in the way at %s", strings.Join(path, "."))
	}
	parent[key] = value
	return nil
}

// descend returns the object at path, making it if create is set. It returns nil if there is none.
func descend(object map[string]any, path []string, create bool) map[string]any {
	for i := 0; i < len(path) && object != nil; i++ {
		key, listed := path[i], i+1 < len(path) && path[i+1] == itemKey
		if _, set := object[key]; !set && create {
			if object[key] = (map[string]any{}); listed {
				object[key] = []any{object[key]}
			}
		}
		next := object[key]
		if listed {
			i++
			list, _ := next.([]any)
			if len(list) != 1 {
				return nil
			}
			next = list[0]
		}
		object, _ = next.(map[string]any)
	}
	return object
}

// canonicals returns a slot's values, less DontCare.
func canonicals(value any, list bool) ([]string, error) {
	var texts []string
	switch v := value.(type) {
	case nil:
	case string:
		texts = []string{v}
	case []string:
		texts = slices.Clone(v)
	case []any:
		for _, item := range v {
			text, ok := item.(string)
			if !ok {
				return nil, fmt.Errorf("a list must hold strings, not %T", item)
			}
			texts = append(texts, text)
		}
	default:
		return nil, fmt.Errorf("a value must be a string or a []string, not %T", value)
	}
	texts = slices.DeleteFunc(texts, func(s string) bool { return s == DontCare })
	if len(texts) > 1 && !list {
		return nil, fmt.Errorf("%d values, but the slot is not a list", len(texts))
	}
	return texts, nil
}

// masked keeps a sensitive value out of an error.
func masked(err error, sensitive bool) error {
	if err != nil && sensitive {
		return fmt.Errorf("the value is not of the right type")
	}
	return err
}

func jsonType(t Type) string {
	switch t {
	case TypeInteger, TypeNumber, TypeBoolean:
		return string(t)
	case TypeMoney:
		return "number"
	}
	return "string"
}

// decimal matches a plain decimal, with groups for its sign, digits and fraction.
var decimal = regexp.MustCompile(`^(?:\+|(-))?0*([0-9]+)(\.[0-9]+)?$`)

// convert gives a canonical value one of the types of Argument.
func convert(text, kind string) (any, error) {
	switch kind {
	case "integer", "number":
		m := decimal.FindStringSubmatch(text)
		switch {
		case m == nil:
			return nil, fmt.Errorf("%q is not a number", text)
		case kind == "number":
			return json.Number(m[1] + m[2] + m[3]), nil
		case strings.Trim(m[3], ".0") != "":
			return nil, fmt.Errorf("%q is not a whole number", text)
		}
		return json.Number(m[1] + m[2]), nil
	case "boolean":
		value, ok := tree.ParseBool(text)
		if !ok {
			return nil, fmt.Errorf("%q is neither true nor false", text)
		}
		return value, nil
	case "time":
		clock, err := parseClock(text)
		return clock.Format(time.TimeOnly), err
	}
	return text, nil
}

func parseClock(text string) (time.Time, error) {
	for _, layout := range []string{"15:04", time.TimeOnly} {
		if clock, err := time.Parse(layout, text); err == nil {
			return clock, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time of the form HH:MM", text)
}

// dayOf returns the day on which a call's times fall, for their offset: its first date, or else today.
func dayOf(in *Intent, values map[string]any, zone *time.Location) string {
	for _, name := range slices.Concat(in.Required, sortedKeys(in.Optional)) {
		text, _ := values[name].(string)
		if _, err := time.Parse(time.DateOnly, text); err == nil {
			return text
		}
	}
	return time.Now().In(cmp.Or(zone, time.UTC)).Format(time.DateOnly)
}

func zonedTime(day, clock string, zone *time.Location) (string, error) {
	moment, err := dateTime(day, clock, zone)
	return moment.Format("15:04:05Z07:00"), err
}

// dateTime joins the values of a date slot and a time slot.
func dateTime(date, clock any, zone *time.Location) (time.Time, error) {
	dates, _ := canonicals(date, false)
	clocks, _ := canonicals(clock, false)
	if len(dates) == 0 || len(clocks) == 0 {
		return time.Time{}, fmt.Errorf("a date-time needs both a day and a time of day")
	}
	d, err := time.Parse(time.DateOnly, dates[0])
	if err != nil {
		return d, fmt.Errorf("%q is not a date of the form YYYY-MM-DD", dates[0])
	}
	c, err := parseClock(clocks[0])
	if err != nil {
		return c, err
	}
	zone = cmp.Or(zone, time.UTC)
	t := time.Date(d.Year(), d.Month(), d.Day(), c.Hour(), c.Minute(), c.Second(), 0, zone)
	if t.Hour() != c.Hour() || t.Minute() != c.Minute() {
		return t, fmt.Errorf("there is no %s on %s in %s: the clocks go forward", clocks[0], dates[0], zone)
	}
	return t, nil
}
