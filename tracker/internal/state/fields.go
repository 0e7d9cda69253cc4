package state

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// Bounds on what is kept of a result beyond its slots.
const (
	maxFields     = 24
	maxFieldBytes = 400
	maxFieldDepth = 3
)

// Split divides an item of an intent's result into its slots and its other fields. Of those,
// nested objects are flattened, and what sounds secret or is too long to say is dropped.
func (sv *Service) Split(intent *schemas.Intent, item Item) (slots, fields Item) {
	slots, fields = Item{}, Item{}
	var add func(key string, value any, depth int)
	add = func(key string, value any, depth int) {
		object, nested := value.(map[string]any)
		slot := key
		if intent != nil && intent.ResultSlot(key) != "" {
			slot = intent.ResultSlot(key)
		}
		switch text := sv.flat(value, depth); {
		case nested && !sv.secretField(key) && depth < maxFieldDepth:
			for _, inner := range SortedKeys(object) {
				if !sv.secretField(inner) {
					add(key+"_"+inner, object[inner], depth+1)
				}
			}
		case text == "":
		case sv.Schema.Slot(slot) != nil:
			slots[slot] = text
		case !sv.secretField(key) && len(fields) < maxFields && len(text)+len(key) <= maxFieldBytes:
			fields[key] = text
		}
	}
	for _, key := range SortedKeys(item) {
		var value any = item[key]
		if text := item[key]; (strings.HasPrefix(text, "{") || strings.HasPrefix(text, "[")) && json.Valid([]byte(text)) {
			dec := json.NewDecoder(strings.NewReader(text))
			dec.UseNumber()
			_ = dec.Decode(&value) // it is valid
		}
		add(key, value, 0)
	}
	return slots, fields
}

// secretField reports whether a key that nobody declared may hold what must not be said.
func (sv *Service) secretField(key string) bool {
	lower := strings.ToLower(key)
	return sv.Sensitive(key) || sv.Schema.Slot(key) == nil && ((&schemas.Slot{Name: key}).IsSensitive() || strings.HasPrefix(key, "_") ||
		strings.Contains(lower, "token") || strings.Contains(lower, "hash") || strings.Contains(lower, "secret") || strings.Contains(lower, "password"))
}

// flat writes a JSON value as plain text.
func (sv *Service) flat(value any, depth int) string {
	var parts []string
	add := func(text string) {
		if text != "" && depth < maxFieldDepth {
			parts = append(parts, text)
		}
	}
	switch v := value.(type) {
	case nil:
		return ""
	case []any:
		for _, member := range v {
			add(sv.flat(member, depth+1))
		}
		return strings.Join(parts, ", ")
	case map[string]any:
		for _, key := range SortedKeys(v) {
			if text := sv.flat(v[key], depth+1); text != "" && !sv.secretField(key) {
				add(strings.ReplaceAll(key, "_", " ") + " " + text)
			}
		}
		if parts == nil {
			return ""
		}
		return "(" + strings.Join(parts, ", ") + ")"
	}
	return fmt.Sprint(value)
}

// Record returns all that is known of the result on offer, by slot or field. It is nil if there is none.
func (r Results) Record() Item {
	if r.At >= len(r.Items) {
		return nil
	}
	record := Item{}
	for slot, value := range r.Items[r.At] {
		record[slot] = value
	}
	if r.At < len(r.Fields) {
		for field, value := range r.Fields[r.At] {
			record[field] = value
		}
	}
	return record
}

// Answered returns the service's requests that have a result to answer from, the one at hand first.
func (s *Step) Answered(sv *Service) (requests []*Request) {
	for _, r := range sv.All() {
		if len(r.Results.Record()) > 0 && !s.Expired(r.Results.Expires) {
			requests = append(requests, r)
		}
	}
	return requests
}
