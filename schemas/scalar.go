package schemas

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

var (
	formatTypes = map[string]Type{"date": TypeDate, "time": TypeTime, "partial-time": TypeTime, "duration": TypeDuration,
		"email": TypeEmail, "idn-email": TypeEmail, "phone": TypePhone, "tel": TypePhone, "money": TypeMoney, "decimal": TypeNumber}
	numberFormats = []string{"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64", "float", "double"}
)

const uuidPattern = "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"

// scalar adds the parameter for a plain value. list is the array around it, or nil.
func (im *importer) scalar(at site, s *shape, kind string, list *shape) {
	if len(at.tool.params) >= maxSlots {
		im.fail(at.line, "%.60q has more than %d parameters", at.tool.intent.Name, maxSlots)
		im.steps = maxSteps + 1
		return
	}
	if len(at.names) == 0 {
		at.names = at.path[:1]
	}
	p := param{required: at.required, scope: at.scope, line: at.line, argument: Argument{Path: at.path, Type: kind}}
	slot := &p.slot
	*slot = Slot{Name: strings.TrimSpace(strings.Join(at.names, "_")), Description: at.qualified(), List: list != nil, Values: []string{}}
	if kind != "string" {
		slot.Type = Type(kind)
	}
	outer := cmp.Or(list, s)
	slot.Sensitive = im.flag(cmp.Or(outer.get("x-sensitive"), s.get("x-sensitive")), "x-sensitive")
	im.unenforced(at, s, "minLength", "maxLength")
	im.enum(at, s, slot)
	im.bounds(at, s, slot)
	dateTime := im.format(at, s, &p)
	if slot.Type == TypeBoolean && !slot.Categorical {
		slot.Categorical, slot.Values = true, booleanValues()
	}
	slot.String = kind == "string" && slot.Type == "" && !dateTime && slot.mistakable()
	if d := outer.get("default"); !d.Empty() && (d.Text != "" || len(d.Items) > 0) {
		var parts []string
		for _, item := range d.Items {
			parts = append(parts, item.Text)
		}
		p.fallback = slot.spelling(strings.TrimSpace(d.Text + strings.Join(parts, ", ")))
		if at.required || dateTime {
			p.fallback = ""
			im.warn(d.Line, "%s: the default of a required or date-time parameter is ignored", at)
		}
	}
	if dateTime {
		at.tool.params = append(at.tool.params, splitDateTime(p)...)
		return
	}
	at.tool.params = append(at.tool.params, p)
}

// mistakable reports whether a value of the slot could be taken for a number or a truth value.
func (s *Slot) mistakable() bool {
	return !s.Categorical || !slices.ContainsFunc(s.Values, func(v string) bool {
		_, truth := tree.ParseBool(v)
		return !truth && !strings.ContainsAny(v, "0123456789")
	})
}

// qualified is the description with the objects around it, or else billing.street
// and delivery.street would read the same.
func (at site) qualified() string {
	context := strings.Join(words.Split(strings.Join(at.names[:len(at.names)-1], " ")), " ")
	if at.description == "" || strings.Contains(strings.ToLower(at.description), context) {
		return at.description
	}
	return at.description + " (" + context + ")"
}

func (im *importer) enum(at site, s *shape, slot *Slot) {
	values := s.values()
	if e := s.get("enum"); !e.Empty() && len(values) == 0 {
		im.fail(e.Line, "%s: enum must be a list of at least one value, not %s", at, e.Describe())
	}
	slot.Categorical = len(values) > 0
	if !slot.Categorical {
		values = s.get("examples", "example").Elements()
		if one := s.get("examples", "example"); one.Is(tree.Scalar) {
			values = []*tree.Node{one}
		}
	}
	if !im.spend(len(values)/16, at.line) || slot.Type == TypeBoolean && len(values) != 1 {
		values = nil
	}
	seen := map[string]bool{}
	for _, v := range values {
		text := strings.TrimSpace(v.String())
		switch {
		case v.Empty() || seen[text] || slot.Type == TypeBoolean && !slot.Categorical:
		case text != "":
			seen[text] = true
			slot.Values = append(slot.Values, text)
		case slot.Categorical:
			im.warn(v.Line, "%s: %s cannot be a slot's value and is left out", at, v.Describe())
		}
	}
	slot.Categorical = slot.Categorical && len(slot.Values) > 0
}

func (im *importer) bounds(at site, s *shape, slot *Slot) {
	// side reads the lower bound as it is, and the upper one mirrored.
	side := func(key, exclusiveKey string, sign float64) *float64 {
		bound, exclusive := im.number(s.get(key), key), s.get(exclusiveKey)
		open := strings.EqualFold(exclusive.String(), "true")
		if !open && !strings.EqualFold(exclusive.String(), "false") {
			if x := im.number(exclusive, exclusiveKey); x != nil && (bound == nil || sign**x >= sign**bound) {
				bound, open = x, true
			}
		}
		switch {
		case bound == nil || !open:
		case slot.Type == TypeInteger:
			*bound = sign*(math.Floor(sign**bound)+1) + 0 // + 0 clears the sign of -0
		default:
			im.warn(exclusive.Line, "%s: %s is read as %s, so %v itself is let through", at, exclusiveKey, key, *bound)
		}
		return bound
	}
	if slot.Type == "" {
		for _, key := range []string{"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"} {
			if n := s.get(key); !n.Empty() {
				im.warn(n.Line, "%s: %s on a string cannot be represented and is not enforced", at, key)
			}
		}
		return
	}
	slot.Min, slot.Max = side("minimum", "exclusiveMinimum", 1), side("maximum", "exclusiveMaximum", -1)
}

// format applies format and pattern, and reports whether the value is a date with a time.
func (im *importer) format(at site, s *shape, p *param) (dateTime bool) {
	slot, n := &p.slot, s.get("format")
	text := p.argument.Type == "string"
	switch format := strings.ToLower(im.text(n, "format")); {
	case format == "" || format == "enum" || slices.Contains(numberFormats, format):
	case format == "password":
		slot.Sensitive = true
	case format == "uuid" && text:
		slot.Pattern = uuidPattern
	case format == "date-time" && text && !slot.List && !slot.Categorical:
		dateTime = true
	case formatTypes[format] != "" && (text || slot.Type == TypeNumber && numeric(formatTypes[format])):
		if slot.Type = formatTypes[format]; slot.Type == TypeTime && s.get("pattern") == nil {
			p.argument.Type = "time"
		}
	default:
		im.warn(n.Line, "%s: format %.60q cannot be represented and is not enforced", at, format)
	}
	if n := s.get("pattern"); im.text(n, "pattern") != "" && im.spend(len(n.Text)/8, n.Line) {
		re, err := regexp.Compile(n.Text)
		switch {
		case err != nil:
			im.warn(n.Line, "%s: the pattern is not RE2 and is not enforced: %v", at, err)
		case dateTime:
			im.warn(n.Line, "%s: the pattern of a date-time is not enforced", at)
		default:
			slot.Pattern, slot.Type = n.Text, cmp.Or(slot.Type, typeOfPattern(re))
		}
	}
	if slot.Pattern != "" {
		slot.Type = cmp.Or(slot.Type, TypePattern)
	}
	return dateTime
}

// typeOfPattern sees through patterns that only ask for an ISO date or HH:MM,
// so that users may still say "tomorrow".
func typeOfPattern(re *regexp.Regexp) Type {
	switch {
	case slices.ContainsFunc([]string{"20311225", "1830", "203-112-25", "1-8", "183:0", "a"}, re.MatchString):
	case re.MatchString("2031-12-25"):
		return TypeDate
	case re.MatchString("18:30"):
		return TypeTime
	}
	return TypePattern
}

// splitDateTime makes two slots of one parameter, as people give a day and a time apart.
func splitDateTime(p param) []param {
	base := p.slot.Name
	for _, suffix := range []string{"datetime", "date_time", "DateTime", "time", "Time", "date", "Date", "at", "At"} {
		if rest, ok := strings.CutSuffix(base, suffix); ok && (rest == "" || strings.HasSuffix(rest, "_") || suffix[0] < 'a') {
			base = strings.TrimSuffix(rest, "_")
			break
		}
	}
	p.argument.Type, p.slot.Values = "date-time", []string{}
	parts := []param{p, p}
	for i, t := range []Type{TypeDate, TypeTime} {
		slot := &parts[i].slot
		slot.Type, slot.Name = t, strings.TrimPrefix(base+"_"+string(t), "_")
		if slot.Description != "" {
			slot.Description = []string{"Day: ", "Time of day: "}[i] + slot.Description
		}
	}
	return parts
}

// booleanValues are spelt as in SGD, which is what the model knows.
func booleanValues() []string { return []string{"True", "False"} }

// spelling returns a default as the slot's values spell it, so that yes, true and True are one.
func (s *Slot) spelling(value string) string {
	if !s.Categorical || slices.Contains(s.Values, value) {
		return value
	}
	if truth, ok := tree.ParseBool(value); ok && len(s.Values) == 2 {
		for _, v := range s.Values {
			if t, ok := tree.ParseBool(v); ok && t == truth {
				return v
			}
		}
	}
	if i := slices.IndexFunc(s.Values, func(v string) bool { return strings.EqualFold(v, value) }); i >= 0 {
		return s.Values[i]
	}
	return value
}
