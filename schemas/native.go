package schemas

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
)

// SGD's format and the terse form are one grammar. The terse form has shorter
// keys, and writes slots and intents as maps by name where SGD has lists.
var (
	serviceKeys = []string{"service|service_name|name", "description", "slots", "intents", "links"}
	slotKeys    = []string{"description", "type", "values|possible_values|enum", "examples", "synonyms", "min|minimum",
		"max|maximum", "pattern", "list", "sensitive", "string", "unit", "currency", "region", "start", "label", "labels", "question",
		"not_sensitive", "exclusive_min", "exclusive_max", "multiple_of", "min_length", "max_length", "min_items", "max_items",
		"categorical|is_categorical", "name"}
	intentKeys = []string{"description", "required|required_slots", "optional|optional_slots", "results|result_slots",
		"transactional|is_transactional", "permission", "endpoint", "arguments", "fallbacks", "items", "conditions", "descriptions", "strict",
		"label", "confirmation", "outcome", "name"}
	linkKeys = []string{"slot", "from", "intent", "forbid", "from_service", "from_slot"}
)

// service reads one service in SGD's format or the terse form.
func (f *file) service(n *tree.Node) {
	if !f.keys(n, "a service", serviceKeys...) {
		return
	}
	lines := map[place]int{{}: n.Line}
	s := Service{
		Name:        f.word(n.Get("service", "service_name", "name"), "a service's name"),
		Description: f.text(n.Get("description"), "description"),
		Slots:       []Slot{},
		Intents:     []Intent{},
	}
	for i, e := range f.named(n.Get("slots"), "slots") {
		lines[place{part: partSlot, index: i}] = e.Line
		slot := f.slot(e, i, lines)
		said, denied := e.Value.Get("sensitive"), f.flag(e.Value.Get("not_sensitive"), "not_sensitive")
		slot.declareSensitive(f.flag(said, "sensitive"), !said.Empty() || denied)
		s.Slots = append(s.Slots, slot)
	}
	if len(s.Slots) > maxSlots {
		f.fail(n.Line, "%d slots; the limit is %d", len(s.Slots), maxSlots)
		return
	}
	for i, e := range f.named(n.Get("intents"), "intents") {
		lines[place{part: partIntent, index: i}] = e.Line
		in := f.intent(e, i, lines)
		for name, value := range in.Optional {
			if slot := s.Slot(name); slot != nil {
				in.Optional[name] = slot.spelling(value)
			}
		}
		for i, c := range in.Conditions {
			if slot := s.Slot(c.If); slot != nil {
				in.Conditions[i].Is = slot.spelling(c.Is)
			}
		}
		s.Intents = append(s.Intents, in)
	}
	for i, item := range f.list(n.Get("links"), "links") {
		lines[place{part: partLink, index: i}] = item.Line
		s.Links = append(s.Links, f.link(item))
	}
	f.services = append(f.services, s)
	f.origins = append(f.origins, origin{f.name, lines})
}

// named reads a map by name, or a list whose items have or are names.
func (f *file) named(n *tree.Node, what string) []tree.Field {
	if n.Is(tree.Map) {
		return n.Fields
	}
	var out []tree.Field
	for _, item := range f.list(n, what) {
		name := item.Get("name")
		switch {
		case !item.Is(tree.Map):
			out = append(out, tree.Field{Key: f.word(item, "an item of "+what), Line: item.Line})
		case name != nil:
			out = append(out, tree.Field{Key: f.word(name, "name"), Line: name.Line, Value: item})
		case len(item.Fields) == 1 && !isKey(item.Fields[0].Key, "description") && tree.Suggest(item.Fields[0].Key, []string{"name"}) == "":
			out = append(out, item.Fields[0])
		default:
			out = append(out, tree.Field{Line: item.Line, Value: item})
		}
	}
	return out
}

// body returns the map that defines a slot or an intent, or nil and a description if that is all there is.
func (f *file) body(e tree.Field, what string, known []string) (*tree.Node, string) {
	if e.Value.Empty() || e.Value.Is(tree.Scalar) {
		return nil, f.text(e.Value, "description")
	}
	if !f.keys(e.Value, what, known...) {
		return nil, ""
	}
	if name := e.Value.Get("name"); name != nil && f.word(name, "name") != strings.TrimSpace(e.Key) {
		f.fail(name.Line, "%s has a second name, %s", what, name.Describe())
	}
	return e.Value, f.text(e.Value.Get("description"), "description")
}

func (f *file) slot(e tree.Field, index int, lines map[place]int) Slot {
	s := Slot{Name: strings.TrimSpace(e.Key), Values: []string{}}
	if e.Value.Is(tree.List) {
		s.Categorical, s.Values = true, f.words(e.Value, "values")
		return s
	}
	what := fmt.Sprintf("slot %.60q", s.Name)
	var n *tree.Node
	if n, s.Description = f.body(e, what, slotKeys); n == nil {
		return s
	}
	get := func(keys ...string) *tree.Node {
		v := n.Get(keys...)
		if v != nil && v.Line != e.Line {
			lines[place{partSlot, index, keys[0]}] = v.Line
		}
		return v
	}
	s.Type = Type(strings.ToLower(f.text(get("type"), "type")))
	s.Type = cmp.Or(typeSpellings[s.Type], s.Type)
	s.Min, s.Max = f.number(get("min", "minimum"), "min"), f.number(get("max", "maximum"), "max")
	if p := get("pattern"); p.Is(tree.List) {
		f.fail(p.Line, "put single quotes around the pattern: YAML reads [ ] as a list")
	} else if f.text(p, "pattern") != "" {
		s.Pattern = p.Text
	}
	s.List = f.flag(get("list"), "list")
	size := func(key string) int { return f.size(get(key), key) }
	s.Limits = Limits{ExclusiveMin: f.flag(get("exclusive_min"), "exclusive_min"), ExclusiveMax: f.flag(get("exclusive_max"), "exclusive_max"),
		MinLength: size("min_length"), MaxLength: size("max_length"), MinItems: size("min_items"), MaxItems: size("max_items")}
	if step := f.number(get("multiple_of"), "multiple_of"); step != nil {
		s.MultipleOf = *step
	}
	s.String, s.Unit, s.Start = f.flag(get("string"), "string"), f.text(get("unit"), "unit"), f.word(get("start"), "start")
	s.Currency, s.Region = strings.ToUpper(f.text(get("currency"), "currency")), strings.ToUpper(f.text(get("region"), "region"))
	s.Label, s.Question = f.text(get("label"), "label"), f.template(get("question"), "question")

	values, examples := get("values", "possible_values", "enum"), get("examples")
	if values.Is(tree.Map) {
		for _, v := range values.Fields {
			s.Values = append(s.Values, strings.TrimSpace(v.Key))
		}
		f.synonyms(&s, values)
	} else {
		s.Values = f.words(values, "values")
	}
	s.Categorical = len(s.Values) > 0 || n.Get("values", "enum") != nil
	if examples != nil {
		if len(s.Values) > 0 {
			f.fail(examples.Line, "%s has both values and examples: keep values if no other is allowed, and examples otherwise", what)
		}
		s.Values = f.words(examples, "examples")
	}
	if c := n.Get("categorical", "is_categorical"); !c.Empty() {
		s.Categorical = f.flag(c, "categorical")
	} else if s.Type == TypeBoolean {
		s.Categorical = examples == nil
	}
	if s.Type == TypeBoolean && s.Categorical && len(s.Values) == 0 {
		s.Values = booleanValues()
	}
	f.synonyms(&s, get("synonyms"))
	for _, e := range f.entries(get("labels"), "labels", "each value to its label") {
		if s.Labels == nil {
			s.Labels = map[string]string{}
		}
		s.Labels[s.spelling(strings.TrimSpace(e.Key))] = f.word(e.Value, "a label")
	}
	return s
}

var typeSpellings = map[Type]Type{"string": TypeText, "str": TypeText, "int": TypeInteger, "float": TypeNumber, "bool": TypeBoolean}

func (f *file) synonyms(s *Slot, n *tree.Node) {
	for _, e := range f.entries(n, "synonyms", "each value to a list of other ways to say it") {
		if words := f.words(e.Value, "synonyms"); len(words) > 0 {
			if s.Synonyms == nil {
				s.Synonyms = map[string][]string{}
			}
			value := strings.TrimSpace(e.Key)
			s.Synonyms[value] = append(s.Synonyms[value], words...)
		}
	}
}

func (f *file) intent(e tree.Field, index int, lines map[place]int) Intent {
	in := Intent{Name: strings.TrimSpace(e.Key), Required: []string{}, Optional: map[string]string{}}
	what := fmt.Sprintf("intent %.60q", in.Name)
	var n *tree.Node
	n, in.Description = f.body(e, what, intentKeys)
	if said := n.Get("transactional", "is_transactional"); said.Empty() {
		in.Transactional = !evidentlyReadOnly(in.Name, in.Description)
	} else {
		in.Transactional = f.flag(said, "transactional")
	}
	in.Permission = f.text(n.Get("permission"), "permission")
	in.Endpoint = f.text(n.Get("endpoint"), "endpoint")
	mark := func(key, slot string, line int) string {
		lines[place{partIntent, index, key + slot}] = line
		return slot
	}
	for _, item := range f.list(n.Get("required", "required_slots"), "required") {
		in.Required = append(in.Required, mark("required", f.word(item, "an item of required"), item.Line))
	}
	for _, item := range f.list(n.Get("results", "result_slots"), "results") {
		in.Results = append(in.Results, mark("results", f.word(item, "an item of results"), item.Line))
	}
	for _, o := range f.optional(n.Get("optional", "optional_slots")) {
		slot := mark("optional", strings.TrimSpace(o.Key), o.Line)
		if _, twice := in.Optional[slot]; twice {
			f.fail(o.Line, "%s lists optional slot %.60q twice", what, slot)
		}
		in.Optional[slot] = DontCare
		if !o.Value.Empty() {
			in.Optional[slot] = f.text(o.Value, "a default")
		}
	}
	for _, a := range f.entries(n.Get("arguments"), "arguments", "slots to paths") {
		in.place(mark("arguments", strings.TrimSpace(a.Key), a.Line), f.argument(a.Value))
	}
	for _, list := range f.entries(n.Get("items"), "items", "the name of each array to the slots of its items") {
		for _, slot := range f.words(list.Value, "items") {
			a := in.Arguments[mark("arguments", slot, list.Line)]
			if a.Path != nil {
				f.fail(list.Line, "%s places slot %.60q twice", what, slot)
			}
			a.Path = append(strings.Split(list.Key, "."), itemKey, slot)
			in.place(slot, a)
		}
	}
	for _, key := range []string{"confirmation", "outcome", "conditions"} {
		if v := n.Get(key); v != nil {
			mark(key, "", v.Line)
		}
	}
	in.Strict = f.flag(n.Get("strict"), "strict")
	in.Label = f.text(n.Get("label"), "label")
	in.Confirmation, in.Outcome = f.template(n.Get("confirmation"), "confirmation"), f.template(n.Get("outcome"), "outcome")
	for _, c := range f.list(n.Get("conditions"), "conditions") {
		if f.keys(c, "a condition", "if", "is", "unless", "requires", "excludes", "fallbacks") {
			slots := func(key string) []string { return append([]string(nil), f.words(c.Get(key), key)...) }
			in.Conditions = append(in.Conditions, Condition{If: f.word(c.Get("if"), "if"), Is: f.word(c.Get("is"), "is"),
				Unless: slots("unless"), Requires: slots("requires"), Excludes: slots("excludes"), Fallbacks: f.fallbacks(c)})
		}
	}
	for _, e := range f.entries(n.Get("descriptions"), "descriptions", "slots to descriptions") {
		if in.Descriptions == nil {
			in.Descriptions = map[string]string{}
		}
		in.Descriptions[strings.TrimSpace(e.Key)] = f.text(e.Value, "a description")
	}
	in.Fallbacks = f.fallbacks(n)
	return in
}

func (f *file) fallbacks(n *tree.Node) (all []Fallback) {
	for _, item := range f.list(n.Get("fallbacks"), "fallbacks") {
		if f.keys(item, "a fallback", "path", "json") {
			all = append(all, Fallback{Path: f.path(item.Get("path")), JSON: f.word(item.Get("json"), "json")})
		}
	}
	return all
}

// optional reads a map of defaults, or a list such as [notes, crust: classic].
func (f *file) optional(n *tree.Node) []tree.Field {
	if n.Is(tree.Map) {
		return n.Fields
	}
	var out []tree.Field
	for _, item := range f.list(n, "optional") {
		if item.Is(tree.Map) {
			out = append(out, item.Fields...)
		} else {
			out = append(out, tree.Field{Key: f.word(item, "an item of optional"), Line: item.Line})
		}
	}
	return out
}

// argument reads a path (a.b or [a, b]), or a map of path and type.
func (f *file) argument(n *tree.Node) Argument {
	if !n.Is(tree.Map) {
		return Argument{Path: f.path(n)}
	}
	f.keys(n, "an argument", "path", "type")
	return Argument{Path: f.path(n.Get("path")), Type: strings.ToLower(f.text(n.Get("type"), "type"))}
}

func (f *file) path(n *tree.Node) []string {
	if n.Is(tree.Scalar) {
		return strings.Split(n.Text, ".")
	}
	var path []string
	for _, key := range f.list(n, "path") {
		f.text(key, "an item of path")
		path = append(path, key.Text)
	}
	return path
}

func (f *file) link(n *tree.Node) Link {
	if !f.keys(n, "a link", linkKeys...) {
		return Link{}
	}
	l := Link{
		Slot:        f.word(n.Get("slot"), "slot"),
		Intent:      f.text(n.Get("intent"), "intent"),
		FromService: f.word(n.Get("from_service"), "from_service"),
		FromSlot:    f.word(n.Get("from_slot"), "from_slot"),
		Forbid:      f.flag(n.Get("forbid"), "forbid"),
	}
	if from := n.Get("from"); from != nil {
		both := slices.ContainsFunc([]string{l.FromService, l.FromSlot}, func(s string) bool { return s != "" })
		var ok bool
		if l.FromService, l.FromSlot, ok = strings.Cut(f.text(from, "from"), "."); !ok || both {
			f.fail(from.Line, "give a link's source either as from: Service.slot, or as from_service and from_slot")
		}
	}
	return l
}
