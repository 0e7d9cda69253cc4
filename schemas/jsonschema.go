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

// site is the place in a tool's arguments that a schema describes.
type site struct {
	tool *tool
	line int
	path []string
	// names are the parts of path that make the slot's name.
	names []string
	// description may be given from outside the schema, as OpenAPI's parameters do.
	// outer is that of the object around this place.
	description, outer string
	// needed is whether the object around this place requires it, and required whether every call does.
	needed, required bool
	sensitive        bool
	scope            string
	// option is the option of a choice that this place belongs to, and skip the properties that pick it.
	option string
	skip   []string
}

func (at site) String() string {
	if len(at.path) == 0 {
		return fmt.Sprintf("%.60q", at.tool.intent.Name)
	}
	return fmt.Sprintf("%.60q, parameter %.120q", at.tool.intent.Name, strings.Join(at.path, "."))
}

func (at site) child(p property, needed bool) site {
	return site{tool: at.tool, line: p.line, path: append(slices.Clip(at.path), p.name), names: append(slices.Clip(at.names), p.name),
		outer: at.description, needed: needed, required: at.required, sensitive: at.sensitive, scope: at.scope, option: at.option}
}

// group is the parameters that one value was flattened into, by their ids.
type group struct {
	// all is every parameter, and needs those that must be filled if the value is there at all.
	all, needs []string
	fallbacks  []Fallback
}

func (g *group) join(part group) {
	g.all, g.needs, g.fallbacks = union(g.all, part.all), union(g.needs, part.needs), append(g.fallbacks, part.fallbacks...)
}

func (at site) fallback(json string) group {
	return group{fallbacks: []Fallback{{Path: at.path, JSON: json}}}
}

// flatten adds to the tool a parameter for each plain value under the schemas.
// What it returns has needs only if the value must be there.
func (im *importer) flatten(at site, schemas ...*tree.Node) (g group) {
	if len(at.path) >= tree.MaxDepth {
		im.fail(at.line, "parameters are nested more than %d levels deep", tree.MaxDepth)
		return g
	}
	s, kind := im.shapeOf(at, schemas...)
	if readOnly, _ := s.get("readOnly").Bool(); readOnly || !im.spend(1, at.line) {
		return g
	}
	if flag, _ := s.get("required").Bool(); flag {
		at.needed = true
	}
	if at.needed && len(at.names) > 0 && (s.get("const") != nil || s.unsayable()) {
		return at.fallback(literal(s.values()[0], kind))
	}
	if s.nullable && at.needed && len(at.names) > 0 {
		// Strict function calling spells "optional" as required but nullable.
		g, at.needed = at.fallback("null"), false
	}
	at.required = at.required && at.needed
	at.description = cmp.Or(at.description, im.text(s.get("description"), "description"), title(s, at))
	at.sensitive = at.sensitive || im.secret(s)
	var value group
	switch {
	case s.fault != "" && at.required:
		im.fail(at.line, "%s: %s", at, s.fault)
	case s.fault != "" || s.never:
		im.leaveOut(at, cmp.Or(s.fault, "its schema allows no value"))
	case kind == "null" || s.unsayable():
	case kind == "object" || len(at.path) == 0:
		if value = im.object(at, s); at.needed && len(value.needs) == 0 && len(at.path) > 0 {
			g.join(at.fallback("{}"))
		}
	case kind == "array":
		if value = im.array(at, s); at.needed && len(value.needs) == 0 {
			g.join(at.fallback("[]"))
		}
	default:
		value = im.scalar(at, s, kind, nil)
	}
	if !at.needed && im.spend(len(value.all)*len(value.needs)/4, at.line) {
		for _, id := range value.all {
			if rest := without(value.needs, []string{id}); rest != nil {
				at.tool.intent.Conditions = append(at.tool.intent.Conditions, Condition{If: id, Requires: rest})
				at.tool.param(id).fallback = "" // a default would call for the rest
			}
		}
		value.needs = nil
	}
	g.join(value)
	return g
}

// title stands in for a description unless it only repeats the name.
func title(s *shape, at site) string {
	t := strings.TrimSpace(s.get("title").String())
	if len(at.names) == 0 || words.Phrase(t) == words.Phrase(at.names[len(at.names)-1]) {
		return ""
	}
	return t
}

// literal encodes a constant as JSON.
func literal(n *tree.Node, kind string) string {
	var parts []string
	switch n.Kind {
	case tree.Null:
		return "null"
	case tree.List:
		for _, item := range n.Items {
			parts = append(parts, literal(item, typeOfValue(item)))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case tree.Map:
		for _, e := range n.Fields {
			parts = append(parts, literal(&tree.Node{Kind: tree.Scalar, Text: e.Key}, "string")+":"+literal(e.Value, typeOfValue(e.Value)))
		}
		return "{" + strings.Join(parts, ",") + "}"
	}
	value, err := convert(n.Text, kind)
	if err != nil {
		value = n.Text
	}
	text, _ := json.Marshal(value) // a string, a bool or a checked number
	return string(text)
}

func (im *importer) leaveOut(at site, why string) {
	advice := ""
	if at.needed {
		advice = "; it is required, so the host must fill it in"
	}
	im.warn(at.line, "%s is left out: %s%s", at, why, advice)
}

func (im *importer) object(at site, s *shape) (g group) {
	if len(s.choices) > 0 {
		return im.choose(at, s)
	}
	needed := map[string]bool{}
	for _, r := range s.required {
		needed[im.word(r, "an item of required")] = true
	}
	for _, r := range s.required {
		if _, ok := s.byName[r.Text]; !ok && im.spend(len(s.properties), r.Line) {
			unclaimed := slices.DeleteFunc(sortedKeys(s.byName), func(name string) bool { return needed[name] || !slip(r.Text, name) })
			if len(unclaimed) > 0 {
				im.whole.fail(r.Line, "%s: required names %.60q, which is not a property; did you mean %q?", at, r.Text, unclaimed[0])
			}
			s.add(property{name: r.Text, line: r.Line, schemas: []*tree.Node{s.get("additionalProperties")}})
		}
	}
	if len(s.properties) == 0 && len(at.path) > 0 && at.option == "" {
		im.leaveOut(at, "an object without properties cannot be represented")
		return g
	}
	if extra := s.get("additionalProperties"); len(extra.Entries()) > 0 {
		im.warn(extra.Line, "%s: additionalProperties cannot be represented and is ignored", at)
	}
	if d := s.get("default"); len(d.Entries()) > 0 {
		im.warn(d.Line, "%s: the default of a whole object is ignored; give each property its own", at)
	}
	open, parts := im.open, map[string]group{}
	for _, p := range s.properties {
		if p.name == "" || !slices.Contains(at.skip, p.name) {
			im.open = slices.Clip(p.open)
			parts[p.name] = im.flatten(at.child(p, needed[p.name]), p.schemas...)
			g.join(parts[p.name])
		}
	}
	im.open = open
	for _, tie := range s.ties {
		c := Condition{}
		for _, name := range tie.Requires {
			if all := parts[name].all; len(all) > 0 {
				c.Requires = append(c.Requires, all[0])
			} else if !needed[name] {
				im.warn(at.line, "%s: %.60q calls for %.60q, which has no slot", at, tie.If, name)
			}
		}
		for _, c.If = range parts[tie.If].all {
			slot := &at.tool.param(c.If).slot
			if c.Is = slot.spelling(tie.Is); c.Is == "" || !slot.Categorical || slices.Contains(slot.Values, c.Is) {
				at.tool.intent.Conditions = append(at.tool.intent.Conditions, c)
			}
		}
	}
	if least := im.count(s, "minProperties"); least > max(len(needed), 1) {
		im.warn(s.get("minProperties").Line, "%s: minProperties above 1 is not enforced", at)
	} else if least > 0 {
		at.atLeastOne(g)
	}
	return g
}

// atLeastOne has the first parameter of a required value asked for if none is given.
func (at site) atLeastOne(g group) {
	if at.required && len(g.needs) == 0 && len(g.all) > 0 {
		at.tool.intent.Conditions = append(at.tool.intent.Conditions, Condition{Unless: g.all, Requires: g.all[:1]})
	}
}

func (im *importer) array(at site, s *shape) (g group) {
	items := s.get("items")
	if items.Is(tree.List) || s.get("prefixItems") != nil {
		im.leaveOut(at, "a tuple cannot be represented")
		return g
	}
	defer im.leave(len(im.open))
	im.open = append(im.open, s.via...)
	item, kind := im.shapeOf(at, items)
	at.description = cmp.Or(at.description, im.text(item.get("description"), "description"))
	at.sensitive = at.sensitive || im.secret(item)
	switch {
	case item.fault != "" || item.never || kind == "null" || item.unsayable():
		im.leaveOut(at, cmp.Or(item.fault, "its items cannot be represented"))
	case kind == "array":
		im.leaveOut(at, "a list of lists cannot be represented")
	case kind == "object":
		if im.count(s, "minItems") > 1 || im.count(s, "maxItems") > 0 {
			im.warn(at.line, "%s: the number of objects in a list is not enforced", at)
		}
		at.path = append(slices.Clip(at.path), itemKey)
		g = im.object(at, item)
		at.atLeastOne(g)
	default:
		g = im.scalar(at, item, kind, s)
	}
	return g
}
