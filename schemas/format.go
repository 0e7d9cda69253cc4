package schemas

import (
	"bytes"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

// Format writes valid services in the terse YAML form, which Parse reads back
// as they were, but for spaces around names, values and descriptions.
func Format(services []Service) []byte {
	var out bytes.Buffer
	for i := range services {
		if i > 0 {
			out.WriteString("---\n")
		}
		doc, _ := yaml.ValueToNode(terseService(&services[i]), yaml.IndentSequence(true)) // holds only text, numbers and flags
		ast.Walk(styler{}, doc)
		out.WriteString(doc.String() + "\n")
	}
	return out.Bytes()
}

// block makes a map of keys and values in turn, less the values that are empty.
func block(pairs ...any) (m yaml.MapSlice) {
	for i := 0; i < len(pairs); i += 2 {
		value := pairs[i+1]
		if v := reflect.ValueOf(value); !v.IsValid() || v.IsZero() || v.Kind() == reflect.Slice && v.Len() == 0 {
			continue
		}
		switch v := value.(type) {
		case string:
			value = text(v)
		case []string:
			value = texts(v)
		case float64:
			value = text(plainNumber(v))
		case *float64:
			value = text(plainNumber(*v))
		}
		m = append(m, yaml.MapItem{Key: pairs[i], Value: value})
	}
	return m
}

// byKey writes a map in the order of its keys.
func byKey[V any](m map[string]V, write func(V) any) (out yaml.MapSlice) {
	for _, key := range sortedKeys(m) {
		if value := write(m[key]); reflect.ValueOf(value).Len() > 0 {
			out = append(out, entry(key, value))
		}
	}
	return out
}

func entry(key string, value any) yaml.MapItem { return yaml.MapItem{Key: text(key), Value: value} }

func terseService(s *Service) yaml.MapSlice {
	var slots, intents yaml.MapSlice
	for i := range s.Slots {
		slots = append(slots, entry(s.Slots[i].Name, terseSlot(&s.Slots[i])))
	}
	for i := range s.Intents {
		intents = append(intents, entry(s.Intents[i].Name, terseIntent(s, &s.Intents[i])))
	}
	var links []yaml.MapSlice
	for _, l := range s.Links {
		if strings.Contains(l.FromService, ".") {
			links = append(links, block("slot", l.Slot, "from_service", l.FromService, "from_slot", l.FromSlot, "intent", l.Intent, "forbid", l.Forbid))
		} else {
			links = append(links, block("slot", l.Slot, "from", l.FromService+"."+l.FromSlot, "intent", l.Intent, "forbid", l.Forbid))
		}
	}
	return block("service", s.Name, "description", s.Description, "slots", slots, "intents", intents, "links", links)
}

func terseSlot(s *Slot) any {
	var values, examples []string
	var categorical, sensitive *bool
	switch boolean := s.Type == TypeBoolean; {
	case !s.Categorical && boolean && len(s.Values) == 0:
		categorical = &s.Categorical
	case !s.Categorical:
		examples = s.Values
	case !boolean || !slices.Equal(s.Values, booleanValues()):
		values = s.Values
	}
	if s.Sensitive || s.NotSensitive {
		sensitive = &s.Sensitive
	}
	body := block("type", string(s.Type), "categorical", categorical, "values", values, "examples", examples,
		"synonyms", byKey(s.Synonyms, func(v []string) any { return texts(v) }),
		"min", s.Min, "exclusive_min", s.ExclusiveMin, "max", s.Max, "exclusive_max", s.ExclusiveMax, "multiple_of", s.MultipleOf,
		"min_length", s.MinLength, "max_length", s.MaxLength, "pattern", s.Pattern,
		"list", s.List, "min_items", s.MinItems, "max_items", s.MaxItems, "sensitive", sensitive, "string", s.String,
		"unit", s.Unit, "currency", s.Currency, "region", s.Region, "start", s.Start,
		"label", s.Label, "labels", byKey(s.Labels, anyText), "question", s.Question)
	if body == nil {
		return text(s.Description)
	}
	return append(block("description", s.Description), body...)
}

func terseIntent(s *Service, in *Intent) yaml.MapSlice {
	var optional []any
	for _, slot := range s.Slots {
		if value, ok := in.Optional[slot.Name]; value == DontCare {
			optional = append(optional, text(slot.Name))
		} else if ok {
			optional = append(optional, yaml.MapSlice{entry(slot.Name, text(value))})
		}
	}
	var conditions []yaml.MapSlice
	for _, c := range in.Conditions {
		conditions = append(conditions, block("if", c.If, "is", c.Is, "unless", c.Unless, "requires", c.Requires, "excludes", c.Excludes,
			"fallbacks", terseFallbacks(c.Fallbacks)))
	}
	arguments := byKey(in.Arguments, func(a Argument) any {
		if a.Type == "" && len(a.Path) > 0 {
			return block("path", dotted(a.Path))[0].Value
		}
		return block("path", dotted(a.Path), "type", a.Type)
	})
	return block("description", in.Description, "transactional", &in.Transactional, "strict", in.Strict,
		"required", in.Required, "optional", optional,
		"results", in.Results, "conditions", conditions, "descriptions", byKey(in.Descriptions, anyText),
		"label", in.Label, "confirmation", in.Confirmation, "outcome", in.Outcome,
		"permission", in.Permission, "endpoint", in.Endpoint, "arguments", arguments, "fallbacks", terseFallbacks(in.Fallbacks))
}

func terseFallbacks(fallbacks []Fallback) (out []yaml.MapSlice) {
	for _, f := range fallbacks {
		out = append(out, block("path", dotted(f.Path), "json", f.JSON))
	}
	return out
}

func dotted(path []string) any {
	if len(path) == 0 || slices.ContainsFunc(path, func(key string) bool { return key == "" || strings.Contains(key, ".") }) {
		return path
	}
	return strings.Join(path, ".")
}

// text spells a string so that it reads back as itself, as a key and inside brackets
// too, which the encoder's own quoting does not ensure. Go's escapes are all YAML's.
func text(s string) string {
	switch {
	case plainText.MatchString(s) && !strings.EqualFold(s, "null"):
		return s
	case strings.ContainsAny(s, `\"`) && !strings.ContainsFunc(s, func(r rune) bool { return r == '\'' || !strconv.IsPrint(r) }):
		return "'" + s + "'" // spares a pattern its double backslashes
	}
	return strconv.Quote(s)
}

var plainText = regexp.MustCompile(`^(?:-?\d+(?:\.\d+)?|\pL(?: ?[\pL\pN_.()/-])*)$`)

// styler keeps each string as text spelt it, and writes lists on one line, or one line for each map.
type styler struct{}

func (s styler) Visit(n ast.Node) ast.Visitor {
	switch n := n.(type) {
	case *ast.StringNode:
		if spelt, err := strconv.Unquote(n.Value); err == nil && n.Value[0] == '"' {
			n.Value = spelt
		}
	case *ast.SequenceNode:
		if m, ok := n.Values[0].(*ast.MappingNode); !ok || len(m.Values) == 1 {
			n.SetIsFlowStyle(true)
		}
		for _, item := range n.Values {
			if m, ok := item.(*ast.MappingNode); ok {
				m.SetIsFlowStyle(true)
			}
		}
	}
	return s
}

func anyText(s string) any { return text(s) }

func texts(values []string) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = text(v)
	}
	return out
}
