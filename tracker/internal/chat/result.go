package chat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// maxField is the most bytes of one field that become part of a Result.
const maxField = 1000

var (
	failureText = regexp.MustCompile(`(?i)^\s*(\w*(error|exception)\b|traceback|failed|failure|an error occurred)`)
	failureWord = regexp.MustCompile(`(?i)^(error|fail|failed|failure)$`)
	// envelope matches the keys that stand beside a list of rows, and say nothing of any.
	envelope = regexp.MustCompile(`(?i)count|total|page|next|more|cursor|limit|offset|^(ok|success|object|error|errors)$`)
)

// Document returns a tool's answer as decoded JSON, or as its text if it is not JSON.
func Document(content string) (document any) {
	dec := json.NewDecoder(strings.NewReader(content))
	if dec.UseNumber(); !json.Valid([]byte(content)) || dec.Decode(&document) != nil {
		return content
	}
	return document
}

// Result turns a tool's answer to a call into a Result, without its Action.
func Result(r state.ToolResult, intent *schemas.Intent) state.Result {
	document := Document(r.Content)
	if cause, failed := failure(document, r.IsError); failed {
		return state.Result{Status: state.Failed, Error: clip(cause)}
	}
	result := state.Result{Status: state.Succeeded}
	for _, row := range rows(document, intent) {
		fields, item := state.Item{}, state.Item{}
		flatten(fields, "", row)
		for key, value := range fields {
			item[cmp.Or(intent.ResultSlot(key), key)] = clip(value)
		}
		if len(item) > 0 {
			result.Items = append(result.Items, item)
		}
	}
	return result
}

func clip(text string) string {
	return strings.ToValidUTF8(strings.TrimSpace(text[:min(len(text), maxField)]), "")
}

// failure recognises the usual ways to report one, as OpenAI's messages have no mark for it.
func failure(document any, marked bool) (cause string, failed bool) {
	switch d := document.(type) {
	case string:
		return strings.TrimPrefix(d, "Error: "), marked || failureText.MatchString(d)
	case map[string]any:
		status, _ := d["status"].(string)
		message, _ := d["message"].(string)
		fault := d["error"]
		if list, _ := d["errors"].([]any); len(list) > 0 {
			fault = list[0]
		}
		switch fault := fault.(type) {
		case string:
			cause, marked = fault, marked || fault != ""
		case map[string]any:
			cause, _ = fault["message"].(string)
			marked = marked || len(fault) > 0
		case bool:
			marked = marked || fault
		}
		// A look-up may well find a payment whose status is "failed", so that counts only with nothing but a message.
		bare := len(d) == 1 || len(d) == 2 && message != ""
		return cmp.Or(message, cause), marked || d["success"] == false || d["ok"] == false || d["isError"] == true || bare && failureWord.MatchString(status)
	}
	return "", marked
}

// rows finds the records in an answer: an array's members, also where an object only wraps it.
func rows(document any, intent *schemas.Intent) []any {
	switch d := document.(type) {
	case []any:
		return d
	case map[string]any:
		keys := slices.DeleteFunc(state.SortedKeys(d), func(key string) bool {
			_, list := d[key].([]any)
			return !list && (envelope.MatchString(key) && !strings.EqualFold(key, "total") || intent.Takes(key))
		})
		if len(keys) == 1 {
			if list, ok := d[keys[0]].([]any); ok {
				named := make([]any, len(list))
				for i, row := range list {
					if _, record := row.(map[string]any); record && !declared(intent, keys[0]) {
						named[i] = row
					} else {
						named[i] = map[string]any{keys[0]: row}
					}
				}
				return named
			}
		}
	}
	return []any{document}
}

// declared reports whether the tool's output schema has fields under a key.
func declared(intent *schemas.Intent, key string) bool {
	return slices.ContainsFunc(intent.Results, func(slot string) bool { return strings.HasPrefix(strings.TrimPrefix(slot, intent.Name+"_"), key+"_") })
}

// flatten joins nested keys with "_", and the members of an array with commas.
func flatten(into state.Item, key string, value any) {
	switch v := value.(type) {
	case nil:
	case map[string]any:
		for _, inner := range state.SortedKeys(v) {
			flatten(into, strings.TrimPrefix(key+"_"+inner, "_"), v[inner])
		}
	case []any:
		for _, member := range v[:min(len(v), state.MaxItems)] {
			flatten(into, key, member)
		}
	default:
		if key, text := cmp.Or(key, "result"), fmt.Sprint(v); text != "" {
			into[key] = strings.TrimPrefix(into[key]+", "+text, ", ")
		}
	}
}
