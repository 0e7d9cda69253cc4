package schemas

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

var (
	jsonTypes      = []string{"string", "integer", "number", "boolean", "array", "object", "null"}
	schemaKeywords = []string{"type", "description", "title", "properties", "required", "items", "enum", "const", "default",
		"format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength",
		"minItems", "maxItems", "additionalProperties", "nullable", "readOnly", "examples", "example",
		"$ref", "allOf", "anyOf", "oneOf", "x-sensitive"}
	// harmlessKeywords do not narrow what a call may hold.
	harmlessKeywords = []string{"$schema", "$id", "id", "name", "$comment", "$defs", "definitions", "$anchor", "deprecated",
		"writeOnly", "uniqueItems", "xml", "externalDocs", "discriminator", "propertyOrdering", "components"}
)

// site is the place in a tool's arguments that a schema describes.
type site struct {
	tool *tool
	line int
	path []string
	// names are the parts of path that make the slot's name.
	names []string
	// description is given from outside the schema, as OpenAPI's parameters do.
	description string
	// needed is whether the object around this place requires it, and required whether every call does.
	needed, required bool
	scope            string
}

func (at site) String() string {
	if len(at.path) == 0 {
		return fmt.Sprintf("%.60q", at.tool.intent.Name)
	}
	return fmt.Sprintf("%.60q, parameter %.120q", at.tool.intent.Name, strings.Join(at.path, "."))
}

// flatten adds to the tool a parameter for each plain value under the schemas.
func (im *importer) flatten(at site, schemas ...*tree.Node) {
	if len(at.path) >= tree.MaxDepth {
		im.fail(at.line, "parameters are nested more than %d levels deep", tree.MaxDepth)
		return
	}
	s, kind := im.shapeOf(at, schemas...)
	if readOnly, _ := s.get("readOnly").Bool(); readOnly || !im.spend(1, at.line) {
		return
	}
	if flag, _ := s.get("required").Bool(); flag {
		at.needed = true
	}
	at.required = at.required && at.needed
	if c := s.get("const"); at.needed && c.Is(tree.Scalar) && len(at.names) > 0 {
		at.fallback(literal(c, kind))
		return
	}
	if s.nullable && at.needed && len(at.names) > 0 {
		// Strict function calling spells "optional" as required but nullable.
		at.fallback("null")
		at.needed, at.required = false, false
	}
	at.description = cmp.Or(at.description, im.text(s.get("description"), "description"), title(s, at))
	switch {
	case kind == "object" || len(at.path) == 0:
		im.object(at, s)
	case kind == "array":
		im.array(at, s)
	default:
		im.scalar(at, s, kind, nil)
	}
}

// shapeOf folds schemas into one, and finds its JSON type.
func (im *importer) shapeOf(at site, schemas ...*tree.Node) (*shape, string) {
	s := &shape{}
	for _, n := range schemas {
		im.fold(at, s, n)
	}
	if nullable, _ := s.get("nullable").Bool(); nullable {
		s.nullable = true
	}
	var kinds []string
	for _, t := range im.list(s.get("type"), "type") {
		kind := strings.ToLower(im.word(t, "type"))
		switch kind = cmp.Or(pythonTypes[kind], kind); {
		case kind == "null":
			s.nullable = true
		case !slices.Contains(jsonTypes, kind):
			im.fail(t.Line, "%s: unknown type %.60q%s", at, t.Text, cmp.Or(tree.Suggest(kind, jsonTypes), "; the types are "+strings.Join(jsonTypes, ", ")))
		default:
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) > 1 {
		if slices.Contains(kinds, "string") {
			kinds[0] = "string"
		} else if kinds[0] == "integer" && slices.Contains(kinds, "number") {
			kinds[0] = "number"
		}
		im.warn(s.get("type").Line, "%s: several types cannot be represented, so it is read as %s", at, kinds[0])
	}
	switch {
	case len(kinds) > 0:
		return s, kinds[0]
	case len(s.properties) > 0:
		return s, "object"
	case s.get("items") != nil:
		return s, "array"
	}
	return s, typeOfValues(s.values())
}

// pythonTypes appear in definitions that were made from function signatures.
var pythonTypes = map[string]string{"str": "string", "int": "integer", "float": "number", "bool": "boolean", "list": "array", "dict": "object"}

func typeOfValues(values []*tree.Node) string {
	kind := ""
	for _, v := range values {
		this := "string"
		switch {
		case v.Empty():
			continue
		case v.Quoted:
		case strings.EqualFold(v.Text, "true") || strings.EqualFold(v.Text, "false"):
			this = "boolean"
		case decimal.MatchString(v.Text):
			this = "number"
		}
		if kind != "" && kind != this {
			return "string"
		}
		kind = this
	}
	return cmp.Or(kind, "string")
}

// title stands in for a description unless it only repeats the name.
func title(s *shape, at site) string {
	t := strings.TrimSpace(s.get("title").String())
	if len(at.names) == 0 || slices.Equal(words.Split(t), words.Split(at.names[len(at.names)-1])) {
		return ""
	}
	return t
}

func literal(n *tree.Node, kind string) string {
	value, err := convert(n.Text, kind)
	if err != nil {
		value = n.Text
	}
	text, _ := json.Marshal(value) // a string, a bool or a checked number
	return string(text)
}

func (at site) fallback(json string) {
	at.tool.intent.Fallbacks = append(at.tool.intent.Fallbacks, Fallback{Path: at.path, JSON: json})
}

func (im *importer) leaveOut(at site, why string) {
	advice := ""
	if at.needed {
		advice = "; it is required, so the host must add it to the call"
	}
	im.warn(at.line, "%s is left out: %s%s", at, why, advice)
}

func (im *importer) object(at site, s *shape) {
	if len(s.properties) == 0 && len(at.path) > 0 {
		im.leaveOut(at, "an object without properties cannot be represented")
		return
	}
	if extra := s.get("additionalProperties"); len(extra.Entries()) > 0 {
		im.warn(extra.Line, "%s: additionalProperties cannot be represented and is ignored", at)
	}
	if d := s.get("default"); len(d.Entries()) > 0 {
		im.warn(d.Line, "%s: the default of a whole object is ignored; give each property its own", at)
	}
	needed := map[string]bool{}
	for _, r := range s.required {
		name := im.word(r, "an item of required")
		if _, ok := s.byName[name]; !ok && im.spend(len(s.properties), r.Line) {
			im.fail(r.Line, "%s: required names %.60q, which is not a property%s", at, name, tree.Suggest(name, sortedKeys(s.byName)))
		}
		needed[name] = true
	}
	if len(needed) > 0 && !at.required {
		im.warn(at.line, "%s is optional, so the properties that it requires become optional slots", at)
	}
	intent := &at.tool.intent
	fallbacks, params, open := len(intent.Fallbacks), len(at.tool.params), im.open
	for _, p := range s.properties {
		child := site{tool: at.tool, line: p.line, scope: at.scope, needed: needed[p.name], required: at.required}
		child.path, child.names = append(slices.Clip(at.path), p.name), append(slices.Clip(at.names), p.name)
		im.open = slices.Clip(p.open)
		im.flatten(child, p.schemas...)
	}
	im.open = open
	filled := slices.ContainsFunc(at.tool.params[params:], func(p param) bool { return p.required })
	if at.needed && !filled && len(at.path) > 0 && at.path[len(at.path)-1] != "[]" {
		intent.Fallbacks = slices.Insert(intent.Fallbacks, fallbacks, Fallback{Path: at.path, JSON: "{}"})
	}
}

func (im *importer) array(at site, s *shape) {
	items := s.get("items")
	if items.Is(tree.List) {
		im.leaveOut(at, "a tuple cannot be represented")
		return
	}
	defer im.leave(len(im.open))
	im.open = append(im.open, s.via...)
	im.unenforced(at, s, "minItems", "maxItems")
	switch item, kind := im.shapeOf(at, items); kind {
	case "array":
		im.leaveOut(at, "a list of lists cannot be represented")
	case "object":
		at.path = append(slices.Clip(at.path), "[]")
		im.object(at, item)
	default:
		at.description = cmp.Or(at.description, im.text(item.get("description"), "description"))
		im.scalar(at, item, kind, s)
	}
}

// unenforced warns of limits that a slot cannot hold. A value is never empty, so a least size of 1 holds.
func (im *importer) unenforced(at site, s *shape, keys ...string) {
	for _, key := range keys {
		n := s.get(key)
		if !n.Empty() && (!strings.HasPrefix(key, "min") || n.Text != "0" && n.Text != "1") {
			im.warn(n.Line, "%s: %s cannot be represented and is not enforced", at, key)
		}
	}
}
