package schemas

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

var (
	formatTypes = map[string]Type{"date": TypeDate, "time": TypeTime, "partial-time": TypeTime, "duration": TypeDuration,
		"email": TypeEmail, "idn-email": TypeEmail, "phone": TypePhone, "tel": TypePhone, "money": TypeMoney, "decimal": TypeNumber}
	numberFormats = []string{"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64", "float", "double"}
)

// unicodeEscape is JavaScript's, which RE2 spells otherwise.
var unicodeEscape = regexp.MustCompile(`\\u(?:([0-9a-fA-F]{4})|\{([0-9a-fA-F]+)\})`)

var formatPatterns = map[string]string{
	"uuid": "^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$",
	"ipv4": `^((25[0-5]|2[0-4]\d|1?[1-9]?\d|10\d)\.){3}(25[0-5]|2[0-4]\d|1?[1-9]?\d|10\d)$`,
	// A list cannot be split into days and times, so its members are given as they are sent.
	"date-time": `^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$`,
}

// scalar adds the parameter for a plain value. list is the array around it, or nil.
func (im *importer) scalar(at site, s *shape, kind string, list *shape) (g group) {
	if len(at.tool.params) >= maxParameters {
		im.fail(at.line, "%.60q has more than %d parameters", at.tool.intent.Name, maxParameters)
		im.limit = 0
		return g
	}
	if len(at.names) == 0 {
		at.names = at.path[:1]
	}
	p := param{scope: at.scope, option: at.option, line: at.line, argument: Argument{Path: at.path, Type: kind}}
	slot := &p.slot
	*slot = Slot{Name: strings.TrimSpace(strings.Join(at.names, "_")), Description: at.qualified(), List: list != nil, Values: []string{}}
	if kind != "string" {
		slot.Type = Type(kind)
	}
	outer := cmp.Or(list, s)
	im.enum(at, s, kind, slot)
	im.bounds(at, s, slot)
	dateTime := im.format(at, s, &p)
	if slot.Type == TypeBoolean && !slot.Categorical {
		slot.Categorical, slot.Values = true, booleanValues()
	}
	slot.declareSensitive(at.sensitive, cmp.Or(outer.get("x-sensitive"), s.get("x-sensitive")) != nil)
	// A value is never empty, so a least size of 1 holds of itself.
	least := func(s *shape, key string) int {
		if n := im.count(s, key); n > 1 {
			return n
		}
		return 0
	}
	if kind == "string" && !slot.Categorical && !dateTime {
		slot.MinLength, slot.MaxLength = least(s, "minLength"), im.count(s, "maxLength")
	}
	if list != nil {
		slot.MinItems, slot.MaxItems = least(list, "minItems"), im.count(list, "maxItems")
	}
	slot.String = kind == "string" && slot.Type == "" && !dateTime && slot.mistakable()
	if d := outer.get("default"); !d.Empty() && (d.Text != "" || len(d.Items) > 0) {
		var parts []string
		for _, item := range d.Items {
			parts = append(parts, item.Text)
		}
		p.fallback = slot.spelling(strings.TrimSpace(d.Text + strings.Join(parts, ", ")))
		if cause := cmp.Or(unfit(slot, p.fallback), slot.Breach(p.fallback)); at.needed || dateTime || cause != "" {
			p.fallback = ""
			im.warn(d.Line, "%s: a default is ignored if the parameter is required, is a date-time, or does not allow it", at)
		}
	}
	parts := []param{p}
	if dateTime {
		parts = splitDateTime(p)
	}
	for _, part := range parts {
		g.all = append(g.all, at.tool.add(part))
	}
	g.needs = slices.Clone(g.all)
	return g
}

// count reads a keyword that limits a size.
func (im *importer) count(s *shape, key string) int { return im.size(s.get(key), key) }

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
	description := clip(at.description)
	if own := words.Phrase(at.names[len(at.names)-1]); description == "" && context != "" && own != "" {
		first, size := utf8.DecodeRuneInString(own)
		description = string(unicode.ToUpper(first)) + own[size:]
		if outer := strings.TrimSuffix(at.outer, "."); outer != "" && len(outer) <= 60 {
			return description + " (" + outer + ")"
		}
	}
	if description == "" || strings.Contains(words.Phrase(description), strings.TrimSuffix(context, "s")) {
		return description
	}
	return description + " (" + context + ")"
}

func (im *importer) enum(at site, s *shape, kind string, slot *Slot) {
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
	if !im.spend(len(values)/16, at.line) {
		values = nil
	}
	seen := map[string]bool{}
	for _, v := range values {
		text := strings.TrimSpace(v.String())
		if x, err := strconv.ParseFloat(text, 64); err == nil && numeric(slot.Type) && strings.ContainsAny(text, "eE") {
			text = plainNumber(x)
		}
		switch {
		case v.Empty() || seen[text] || slot.Type == TypeBoolean && !slot.Categorical:
		case s.get("type").String() == "" && v.Is(tree.Scalar) && typeOfValue(v) != strings.Replace(kind, "integer", "number", 1) && slot.Categorical:
			im.warn(v.Line, "%s: %s is of another type than the other values, and is left out", at, v.Describe())
		case text != "":
			seen[text] = true
			slot.Values = append(slot.Values, text)
		case slot.Categorical:
			im.warn(v.Line, "%s: %s cannot be a slot's value and is left out", at, v.Describe())
		}
	}
	if slot.Type == TypeBoolean && len(slot.Values) != 1 {
		slot.Values = slot.Values[:0]
	}
	if slot.Categorical = slot.Categorical && len(slot.Values) > 0; len(slot.Values) > maxValues {
		slot.Categorical, slot.Values = false, slot.Values[:10]
		im.warn(at.line, "%s: more than %d values cannot be listed, so any text is let through", at, maxValues)
	}
	for _, e := range s.get(enumLabels).Entries() {
		if seen[e.Key] && e.Key != e.Value.Text {
			if slot.Labels == nil {
				slot.Labels = map[string]string{}
			}
			slot.Labels[e.Key] = strings.TrimSpace(e.Value.Text)
		}
	}
}

func (im *importer) bounds(at site, s *shape, slot *Slot) {
	// side reads the lower bound as it is, and the upper one mirrored.
	side := func(key, exclusiveKey string, sign float64) (*float64, bool) {
		bound, exclusive := im.number(s.get(key), key), s.get(exclusiveKey)
		open := strings.EqualFold(exclusive.String(), "true")
		if !open && !strings.EqualFold(exclusive.String(), "false") {
			if x := im.number(exclusive, exclusiveKey); x != nil && (bound == nil || sign**x >= sign**bound) {
				bound, open = x, true
			}
		}
		switch {
		case bound == nil || math.Abs(*bound) >= 1<<53-1: // what zod and others write for no bound
			return nil, false
		case !open:
		case slot.Type == TypeInteger:
			*bound = sign*(math.Floor(sign**bound)+1) + 0 // + 0 clears the sign of -0
		default:
			return bound, true
		}
		return bound, false
	}
	if slot.Type == "" {
		for _, key := range []string{"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"} {
			if n := s.get(key); !n.Empty() {
				im.warn(n.Line, "%s: %s on a string cannot be represented and is not enforced", at, key)
			}
		}
		return
	}
	slot.Min, slot.ExclusiveMin = side("minimum", "exclusiveMinimum", 1)
	slot.Max, slot.ExclusiveMax = side("maximum", "exclusiveMaximum", -1)
	if step := im.number(s.get("multipleOf"), "multipleOf"); step != nil {
		slot.MultipleOf = *step
	}
}

// format applies format and pattern, and reports whether the value is a date with a time.
func (im *importer) format(at site, s *shape, p *param) (dateTime bool) {
	slot, n := &p.slot, s.get("format")
	text := p.argument.Type == "string"
	switch format := strings.ToLower(im.text(n, "format")); {
	case format == "" || format == "enum" || slices.Contains(numberFormats, format):
	case isKey(format, "password|credit-card"):
	case format == "date-time" && text && !slot.List && !slot.Categorical:
		dateTime = true
	case formatPatterns[format] != "" && text:
		slot.Pattern = formatPatterns[format]
	case formatTypes[format] != "" && (text || slot.Type == TypeNumber && numeric(formatTypes[format])):
		if slot.Type = formatTypes[format]; slot.Type == TypeTime {
			p.argument.Type = map[bool]string{true: "zoned-time", false: "time"}[format == "time"]
		}
	default:
		im.warn(n.Line, "%s: format %.60q cannot be represented and is not enforced", at, format)
	}
	if n := s.get("pattern"); im.text(n, "pattern") != "" && im.spend(len(n.Text)/8, n.Line) {
		pattern := unicodeEscape.ReplaceAllString(n.Text, `\x{$1$2}`)
		re, err := regexp.Compile(pattern)
		switch {
		case err == nil && slot.Type == TypeTime && re.MatchString("18:30"):
			slot.Pattern, p.argument.Type = pattern, "string"
		case err == nil && (slot.Type == TypeTime || slot.Type == "" && text) && re.MatchString("18:30:00") && !re.MatchString("18:30") && !re.MatchString("183000") && !re.MatchString("1:2:3") && !slot.Categorical:
			slot.Type, p.argument.Type = TypeTime, "time"
		case err == nil && slot.Type == TypeTime:
		case err != nil:
			im.warn(n.Line, "%s: the pattern is not RE2 and is not enforced: %v", at, err)
		case dateTime:
			if !re.MatchString("2031-12-25T18:30:00+01:00") && re.MatchString("2031-12-25T18:30:00Z") {
				p.argument.Type = "utc-date-time"
			} else if !re.MatchString("2031-12-25T18:30:00Z") {
				im.warn(n.Line, "%s: the pattern of a date-time is not enforced", at)
			}
		default:
			slot.Pattern, slot.Type = pattern, cmp.Or(slot.Type, typeOfPattern(re))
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
	for _, suffix := range []string{"datetime", "date_time", "dateTime", "DateTime", "time", "Time", "date", "Date", "at", "At"} {
		if rest, ok := strings.CutSuffix(base, suffix); ok && (rest == "" || strings.HasSuffix(rest, "_") || suffix[0] < 'a') {
			base = strings.TrimSuffix(rest, "_")
			break
		}
	}
	if p.slot.Values = []string{}; !p.argument.joined() {
		p.argument.Type = "date-time"
	}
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
