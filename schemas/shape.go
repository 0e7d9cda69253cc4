package schemas

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
)

var (
	jsonTypes      = []string{"string", "integer", "number", "boolean", "array", "object", "null"}
	schemaKeywords = keySet(`type description title properties required items prefixItems enum const default format pattern
		minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems minProperties
		additionalProperties nullable readOnly writeOnly examples example discriminator x-sensitive`)
	// foldedKeywords bring in other schemas, or tie properties together.
	foldedKeywords = keySet(`$ref ref $dynamicRef $recursiveRef allOf anyOf oneOf not if then dependentRequired dependencies`)
	// harmlessKeywords do not narrow what a call built from slots may hold.
	harmlessKeywords = keySet(`$schema $id id name $comment $defs defs definitions $anchor $dynamicAnchor $recursiveAnchor $vocabulary
		deprecated uniqueItems xml externalDocs propertyOrdering components propertyNames patternProperties unevaluatedProperties
		unevaluatedItems additionalItems contentMediaType contentEncoding markdownDescription enumNames enumDescriptions strict`)
	// otherTypes appear in definitions that were made from function signatures.
	otherTypes = map[string]string{"str": "string", "any": "string", "type_unspecified": "string", "int": "integer", "long": "integer",
		"float": "number", "double": "number", "decimal": "number", "bool": "boolean", "list": "array", "tuple": "array", "dict": "object", "none": "null"}
)

// keySet holds keywords as tree.FoldKey spells them.
func keySet(list string) map[string]bool {
	set := map[string]bool{}
	for _, key := range strings.Fields(list) {
		set[tree.FoldKey(key)] = true
	}
	return set
}

// shape is a JSON Schema with its $ref, allOf, anyOf and oneOf folded in.
type shape struct {
	keywords   tree.Node // a map
	properties []property
	byName     map[string]int
	required   []*tree.Node
	// ties are conditions on properties, by their names.
	ties    []Condition
	choices []choice
	// name is the last part of the first $ref, and via holds every $ref's target.
	name string
	via  []*tree.Node
	// never marks a schema that admits no value, and fault says why one cannot be read.
	nullable, never bool
	fault           string
}

type property struct {
	name string
	line int
	// schemas are all that apply at once, and open the $refs that led to them.
	schemas, open []*tree.Node
}

func (s *shape) get(keys ...string) *tree.Node { return s.keywords.Get(keys...) }

func (s *shape) add(p property) {
	if i, ok := s.byName[p.name]; ok {
		s.properties[i].schemas = slices.Concat(s.properties[i].schemas, p.schemas)
		s.properties[i].open = slices.Concat(s.properties[i].open, p.open)
		return
	}
	if s.byName == nil {
		s.byName = map[string]int{}
	}
	s.byName[p.name] = len(s.properties)
	s.properties = append(s.properties, p)
}

// values returns the members of enum, or const.
func (s *shape) values() []*tree.Node {
	if c := s.get("const"); c != nil {
		return []*tree.Node{c}
	}
	return s.get("enum").Elements()
}

// unsayable reports whether the shape lists its values, and none could be a slot's.
func (s *shape) unsayable() bool {
	return len(s.values()) > 0 && !slices.ContainsFunc(s.values(), func(v *tree.Node) bool { return strings.TrimSpace(v.String()) != "" })
}

// shapeOf folds schemas into one, and finds its JSON type.
func (im *importer) shapeOf(at site, schemas ...*tree.Node) (*shape, string) {
	s := &shape{}
	for _, n := range schemas {
		im.fold(at, s, n)
	}
	return s, im.kindOf(s)
}

// kindOf returns the one JSON type as which a shape is read, and notes if it is nullable.
func (im *importer) kindOf(s *shape) string {
	if nullable, _ := s.get("nullable").Bool(); nullable {
		s.nullable = true
	}
	var kinds []string
	for _, t := range im.list(s.get("type"), "type") {
		kind := strings.ToLower(im.word(t, "type"))
		switch kind = cmp.Or(otherTypes[kind], kind); {
		case kind == "null":
			s.nullable = true
		case !slices.Contains(jsonTypes, kind):
			s.fault = "unknown type " + t.Describe() + cmp.Or(tree.Suggest(kind, jsonTypes), "; the types are "+strings.Join(jsonTypes, ", "))
		default:
			kinds = append(kinds, kind)
		}
	}
	values := s.values()
	if len(values) > 0 && !s.get("nullable").Is(tree.Scalar) && s.get("type") == nil {
		s.nullable = s.nullable || slices.ContainsFunc(values, (*tree.Node).Empty)
	}
	switch {
	case len(kinds) > 1 && len(values) > 0:
	case len(kinds) > 1 && slices.Contains(kinds, "string") && !s.bounded():
		return "string"
	case len(kinds) > 1 && slices.Contains(kinds, "number"):
		return "number"
	case len(kinds) > 1 && slices.Contains(kinds, "integer"):
		return "integer"
	case len(kinds) > 0:
		return kinds[0]
	case len(s.properties)+len(s.required)+len(s.choices) > 0:
		return "object"
	case s.get("items", "prefixItems") != nil:
		return "array"
	case s.get("type") != nil && s.fault == "", len(values) == 1 && values[0].Empty():
		s.nullable = true
		return "null"
	case len(values) == 0 && s.bounded():
		return "number"
	}
	return typeOfValues(values)
}

func (s *shape) bounded() bool {
	return s.get("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf") != nil
}

// typeOfValues is the type of the first value that is not null, or string if any is one.
func typeOfValues(values []*tree.Node) string {
	kind := ""
	for _, v := range values {
		if !v.Empty() && (kind == "" || typeOfValue(v) == "string") {
			kind = typeOfValue(v)
		}
	}
	return cmp.Or(kind, "string")
}

func typeOfValue(v *tree.Node) string {
	switch {
	case v.Quoted:
	case strings.EqualFold(v.Text, "true") || strings.EqualFold(v.Text, "false"):
		return "boolean"
	case decimal.MatchString(v.Text):
		return "number"
	}
	return "string"
}

// fold adds the schema n to s. What is nearer to the parameter comes first, and wins.
func (im *importer) fold(at site, s *shape, n *tree.Node) {
	if n == nil || !im.spend(1+len(n.Fields)*(1+len(s.keywords.Fields)/32), n.Line) {
		return
	}
	if !n.Is(tree.Map) {
		anything, flag := n.Bool()
		switch name := strings.ToLower(n.String()); {
		case flag:
			s.never = s.never || !anything
		case slices.Contains(jsonTypes, cmp.Or(otherTypes[name], name)):
			im.keyword(at, s, tree.Field{Key: "type", Line: n.Line, Value: n})
		case !n.Empty():
			s.fault = "expected a schema, found " + n.Describe()
		}
		return
	}
	for _, e := range n.Fields {
		switch key := tree.FoldKey(e.Key); {
		case key == "properties":
			open := slices.Clone(im.open)
			im.spend(len(e.Value.Fields), e.Line)
			if e.Value.Is(tree.List) && len(e.Value.Items) == 0 {
				break // as PHP writes an empty map
			}
			for _, p := range im.entries(e.Value, "properties", "names to schemas") {
				s.add(property{p.Key, p.Line, []*tree.Node{p.Value}, open})
			}
		case key == "required" && !isFlag(e.Value):
			s.required = append(s.required, im.list(e.Value, "required")...)
			im.spend(len(e.Value.Items), e.Line)
		case schemaKeywords[key]:
			im.keyword(at, s, e)
		case foldedKeywords[key]:
			im.tie(at, s, n, e)
		case !harmlessKeywords[key]:
			im.foreignKey(n, e, at.String(), vitalKeywords)
		}
	}
	if ref := refOf(n); ref != nil {
		mark := len(im.open)
		target, fault := im.enter(ref)
		if target != nil {
			s.via, s.name = append(s.via, target), cmp.Or(s.name, path.Base(ref.Text))
			im.fold(at, s, target)
		}
		s.fault = cmp.Or(s.fault, fault)
		im.leave(mark)
	}
	for _, part := range im.list(n.Get("allOf"), "allOf") {
		im.fold(at, s, part)
	}
	for _, key := range []string{"anyOf", "oneOf"} {
		if options := n.Get(key); len(options.Elements()) > 0 {
			im.alternatives(at, s, key, options)
		}
	}
}

func isFlag(n *tree.Node) bool {
	_, ok := n.Bool()
	return ok
}

// tie reads the keywords by which one property calls for others, and "not".
func (im *importer) tie(at site, s *shape, n *tree.Node, e tree.Field) {
	held := true
	switch tree.FoldKey(e.Key) {
	case "not":
		anything, _ := e.Value.Bool()
		held = anything || e.Value.Is(tree.Map) && len(e.Value.Fields) == 0
		s.never = s.never || held
	case "dependentrequired", "dependencies":
		for _, d := range e.Value.Entries() {
			names := cmp.Or(d.Value.Get("required"), d.Value)
			if held = held && names.Is(tree.List); names.Is(tree.List) {
				s.ties = append(s.ties, Condition{If: d.Key, Requires: im.words(names, e.Key)})
			}
		}
	case "if":
		tests, then := e.Value.Get("properties").Entries(), n.Get("then")
		if held = len(tests) == 1 && len(then.Entries()) == 1 && then.Get("required").Is(tree.List); held {
			values := (&shape{keywords: *tests[0].Value}).values()
			held = len(values) > 0
			for _, v := range values {
				s.ties = append(s.ties, Condition{If: tests[0].Key, Is: v.Text, Requires: im.words(then.Get("required"), "required")})
			}
		}
	}
	if !held {
		im.warn(e.Line, "%s: %.60q cannot be represented and is ignored", at, e.Key)
	}
}

// keyword adds a keyword to s. Of two limits, the tighter holds.
func (im *importer) keyword(at site, s *shape, e tree.Field) {
	i := slices.IndexFunc(s.keywords.Fields, func(f tree.Field) bool { return tree.SameKey(f.Key, e.Key) })
	if i < 0 {
		s.keywords.Fields = append(s.keywords.Fields, e)
		return
	}
	old, key := s.keywords.Fields[i].Value, tree.FoldKey(e.Key)
	a, errA := strconv.ParseFloat(old.Text, 64)
	b, errB := strconv.ParseFloat(e.Value.Text, 64)
	switch lower, upper := strings.Contains(key, "min"), strings.Contains(key, "max"); {
	case old == e.Value || old.Is(tree.Scalar) && old.Text == e.Value.Text || isKey(key, "description|title|default|example|examples|discriminator"):
	case errA == nil && errB == nil && (lower || upper):
		if lower == (b > a) {
			s.keywords.Fields[i] = e
		}
	case key == "type" && e.Value.Text == "integer" && old.Text == "number":
		s.keywords.Fields[i] = e
	case key == "enum" && im.spend(len(old.Items)*len(e.Value.Items)/256, e.Line):
		both := *old
		both.Items = slices.DeleteFunc(slices.Clone(old.Items), func(v *tree.Node) bool {
			return !slices.ContainsFunc(e.Value.Items, func(w *tree.Node) bool { return v.Text == w.Text })
		})
		s.keywords.Fields[i].Value = &both
	case key != "type":
		im.warn(e.Line, "%s: a second %s is ignored in favour of the one on line %d", at, e.Key, old.Line)
	}
}

// absorb makes s the shape of what fits both s and o.
func (im *importer) absorb(at site, s, o *shape) {
	for _, e := range o.keywords.Fields {
		im.keyword(at, s, e)
	}
	for _, p := range o.properties {
		s.add(p)
	}
	s.required, s.via = slices.Concat(s.required, o.required), slices.Concat(s.via, o.via)
	s.ties, s.choices = slices.Concat(s.ties, o.ties), slices.Concat(s.choices, o.choices)
	s.nullable = s.nullable || o.nullable
}

func (s *shape) clone() *shape {
	c := *s
	c.keywords.Fields, c.properties, c.byName = slices.Clone(s.keywords.Fields), slices.Clone(s.properties), maps.Clone(s.byName)
	return &c
}
