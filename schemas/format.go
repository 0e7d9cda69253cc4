package schemas

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Format writes valid services in the terse YAML form, which Parse reads back
// as they were, but for spaces around names, values and descriptions.
func Format(services []Service) []byte {
	var w terseWriter
	for i := range services {
		if i > 0 {
			w.WriteString("---\n")
		}
		w.service(&services[i])
	}
	return w.Bytes()
}

type terseWriter struct{ bytes.Buffer }

// line writes "key: value", or "key:" to open a block.
func (w *terseWriter) line(depth int, key, value string) {
	w.WriteString(strings.TrimRight(strings.Repeat("  ", depth)+key+": "+value, " ") + "\n")
}

func (w *terseWriter) text(depth int, key, value string) {
	if value != "" {
		w.line(depth, key, prose(value))
	}
}

func (w *terseWriter) list(depth int, key string, values []string) {
	if len(values) > 0 {
		w.line(depth, key, flowList(values))
	}
}

func (w *terseWriter) flag(key string, set bool) {
	if set {
		w.line(2, key, "true")
	}
}

func (w *terseWriter) service(s *Service) {
	w.text(0, "service", s.Name)
	w.text(0, "description", s.Description)
	if len(s.Slots) > 0 {
		w.WriteString("\nslots:\n")
	}
	for i := range s.Slots {
		w.slot(&s.Slots[i])
	}
	if len(s.Intents) > 0 {
		w.WriteString("\nintents:\n")
	}
	for i := range s.Intents {
		w.intent(s, &s.Intents[i])
	}
	if len(s.Links) > 0 {
		w.WriteString("\nlinks:\n")
	}
	for _, l := range s.Links {
		w.line(1, "- slot", word(l.Slot))
		if strings.Contains(l.FromService, ".") {
			w.text(2, "from_service", l.FromService)
			w.text(2, "from_slot", l.FromSlot)
		} else {
			w.text(2, "from", l.FromService+"."+l.FromSlot)
		}
		w.text(2, "intent", l.Intent)
		w.flag("forbid", l.Forbid)
	}
}

func (w *terseWriter) slot(s *Slot) {
	var body terseWriter
	body.text(2, "type", string(s.Type))
	boolean := s.Type == TypeBoolean
	switch {
	case !s.Categorical && boolean && len(s.Values) == 0:
		body.line(2, "categorical", "false")
	case !s.Categorical:
		body.list(2, "examples", s.Values)
	case !boolean || !slices.Equal(s.Values, booleanValues()):
		body.list(2, "values", s.Values)
	}
	if len(s.Synonyms) > 0 {
		body.line(2, "synonyms", "")
	}
	for _, value := range sortedKeys(s.Synonyms) {
		body.line(3, word(value), flowList(s.Synonyms[value]))
	}
	if s.Min != nil {
		body.line(2, "min", strconv.FormatFloat(*s.Min, 'f', -1, 64))
	}
	if s.Max != nil {
		body.line(2, "max", strconv.FormatFloat(*s.Max, 'f', -1, 64))
	}
	body.text(2, "pattern", s.Pattern)
	body.flag("list", s.List)
	body.flag("sensitive", s.Sensitive)
	body.flag("string", s.String)
	body.text(2, "unit", s.Unit)
	body.text(2, "currency", s.Currency)
	body.text(2, "region", s.Region)
	body.text(2, "start", s.Start)
	body.text(2, "label", s.Label)
	if len(s.Labels) > 0 {
		body.line(2, "labels", "")
	}
	for _, value := range sortedKeys(s.Labels) {
		body.line(3, word(value), word(s.Labels[value]))
	}
	body.text(2, "question", s.Question)
	if body.Len() == 0 {
		w.line(1, word(s.Name), prose(s.Description))
		return
	}
	w.line(1, word(s.Name), "")
	w.text(2, "description", s.Description)
	w.Write(body.Bytes())
}

func (w *terseWriter) intent(s *Service, in *Intent) {
	w.line(1, word(in.Name), "")
	w.text(2, "description", in.Description)
	w.line(2, "transactional", strconv.FormatBool(in.Transactional))
	w.list(2, "required", in.Required)
	var optional []string
	for _, slot := range s.Slots {
		if value, ok := in.Optional[slot.Name]; value == DontCare {
			optional = append(optional, word(slot.Name))
		} else if ok {
			optional = append(optional, word(slot.Name)+": "+word(value))
		}
	}
	if optional != nil {
		w.line(2, "optional", "["+strings.Join(optional, ", ")+"]")
	}
	w.list(2, "results", in.Results)
	w.text(2, "label", in.Label)
	w.text(2, "confirmation", in.Confirmation)
	w.text(2, "outcome", in.Outcome)
	if len(in.Conditions) > 0 {
		conditions, _ := json.Marshal(in.Conditions)
		w.line(2, "conditions", string(conditions))
	}
	w.text(2, "permission", in.Permission)
	w.text(2, "endpoint", in.Endpoint)
	if len(in.Arguments) > 0 {
		w.line(2, "arguments", "")
	}
	for _, name := range sortedKeys(in.Arguments) {
		value := dotted(in.Arguments[name].Path)
		if a := in.Arguments[name]; a.Type != "" && len(a.Path) == 0 {
			value = fmt.Sprintf("{type: %s}", a.Type)
		} else if a.Type != "" {
			value = fmt.Sprintf("{path: %s, type: %s}", value, a.Type)
		}
		w.line(3, word(name), value)
	}
	if len(in.Fallbacks) > 0 {
		w.line(2, "fallbacks", "")
	}
	for _, f := range in.Fallbacks {
		fmt.Fprintf(&w.Buffer, "      - {path: %s, json: %s}\n", dotted(f.Path), word(f.JSON))
	}
}

func dotted(path []string) string {
	if len(path) == 0 || slices.ContainsFunc(path, func(key string) bool { return strings.Contains(key, ".") }) {
		return flowList(path)
	}
	return word(strings.Join(path, "."))
}

func flowList(values []string) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = word(v)
	}
	return "[" + strings.Join(words, ", ") + "]"
}

// What may go without quotes anywhere, and what may after "key: " outside brackets.
var (
	plainWord  = regexp.MustCompile(`^[\pL\pN_]+([ ./-][\pL\pN_]+)*$`)
	plainProse = regexp.MustCompile(`^[\pL\pN]( ?[\pL\pN_.,;()/'?!$%&+{}-])*$`)
)

func prose(s string) string {
	if plainProse.MatchString(s) && !strings.EqualFold(s, "null") {
		return s
	}
	return word(s)
}

func word(s string) string {
	if plainWord.MatchString(s) && !strings.EqualFold(s, "null") {
		return s
	}
	// Go's escapes are all YAML's too. Single quotes spare a pattern its double backslashes.
	quoted := strconv.Quote(s)
	if strings.ContainsAny(s, `\"`) && !strings.ContainsFunc(s, func(r rune) bool { return r == '\'' || !strconv.IsPrint(r) }) {
		return "'" + s + "'"
	}
	return quoted
}
