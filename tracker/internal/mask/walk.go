package mask

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// Fields by what they hold. Any other string field is taken for a value, so that a new one is masked from the start.
var (
	names = []string{"ID", "Key", "Service", "Slot", "Intent", "Request", "Also", "Requested", "Permission", "Standing", "Responsible"}
	prose = []string{"Text", "Prompt", "Reason", "Detail", "Error"}
)

// All masks, in place, everything that a pointer leads to. The values of the
// sensitive slots become Value. Then they and the other secrets are hidden in every text.
//
// A value belongs to the slot that is its key in a map, or that its struct's field Slot names.
func All(pointer any, sensitive map[string]bool, secrets []string) {
	secrets = slices.Clone(secrets)
	w := walker{sensitive: sensitive}
	w.change = func(text string, secret bool) string {
		if !secret || text == "" || text == schemas.DontCare {
			return text
		}
		secrets = append(secrets, text)
		return Value
	}
	w.walk(reflect.ValueOf(pointer), false)
	slices.Sort(secrets)
	secrets = slices.DeleteFunc(slices.Compact(secrets), func(s string) bool { return s == "" || s == Value })
	w.change = func(text string, _ bool) string {
		if text == "True" || text == "False" {
			return text // another slot's flag gives nothing away
		}
		return Text(text, secrets)
	}
	w.walk(reflect.ValueOf(pointer), false)
}

type walker struct {
	sensitive map[string]bool
	change    func(text string, secret bool) string
}

func (w walker) walk(v reflect.Value, secret bool) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() { // a named type is a fixed word
			v.SetString(w.change(v.String(), secret))
		}
	case reflect.Pointer:
		w.walk(v.Elem(), secret)
	case reflect.Interface:
		if !v.IsNil() {
			v.Set(reflect.ValueOf(w.anyJSON(v.Interface(), secret)))
		}
	case reflect.Slice:
		if raw, ok := v.Interface().(json.RawMessage); ok {
			v.SetBytes(w.rawJSON(raw, secret))
			return
		}
		for i := range v.Len() {
			w.walk(v.Index(i), secret)
		}
	case reflect.Map:
		for _, key := range v.MapKeys() {
			entry := reflect.New(v.Type().Elem()).Elem()
			entry.Set(v.MapIndex(key))
			w.walk(entry, w.sensitive[key.String()])
			v.SetMapIndex(key, entry)
		}
	case reflect.Struct:
		if slot := v.FieldByName("Slot"); slot.IsValid() {
			secret = w.sensitive[slot.String()]
		}
		for field, value := range v.Fields() {
			// A Change's Action is an ID, and a Move's is the call.
			if field.IsExported() && !slices.Contains(names, field.Name) && (field.Name != "Action" || value.Kind() != reflect.String) {
				w.walk(value, secret && !slices.Contains(prose, field.Name))
			}
		}
	}
}

// rawJSON leaves a document as it is unless it holds a secret.
func (w walker) rawJSON(raw json.RawMessage, secret bool) json.RawMessage {
	var document any
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	if decoder.Decode(&document) != nil {
		return raw
	}
	// Neither fails on what was decoded.
	before, _ := json.Marshal(document)
	after, _ := json.Marshal(w.anyJSON(document, secret))
	if bytes.Equal(before, after) {
		return raw
	}
	return after
}

func (w walker) anyJSON(node any, secret bool) any {
	switch node := node.(type) {
	case nil:
	case map[string]any:
		for key, child := range node {
			node[key] = w.anyJSON(child, secret || w.sensitive[key])
		}
	case []any:
		for i, child := range node {
			node[i] = w.anyJSON(child, secret)
		}
	case string:
		return w.change(node, secret)
	default: // a number, which may be a card's
		if text, err := json.Marshal(node); err == nil {
			if changed := w.change(string(text), secret); changed != string(text) {
				return changed
			}
		}
	}
	return node
}
