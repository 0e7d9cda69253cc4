package schemas

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
)

// maxSteps bounds the work on one import, as $refs can multiply like aliases.
const maxSteps = 200_000

// spend counts work, and reports whether to go on.
func (im *importer) spend(steps, line int) bool {
	if im.steps > maxSteps || im.errors > maxProblems {
		return false
	}
	if im.steps += steps; im.steps > maxSteps {
		im.fail(line, "more than %d keywords once every $ref is expanded", maxSteps)
	}
	return im.steps <= maxSteps
}

// enter returns what a $ref points to and marks it open, or reports why not and returns nil.
// The caller closes it again with leave.
func (im *importer) enter(ref *tree.Node) *tree.Node {
	pointer, local := strings.CutPrefix(ref.String(), "#")
	if !local {
		im.fail(ref.Line, "$ref %s points outside this file and is never fetched: copy the definition in and refer to it as #/...", ref.Describe())
		return nil
	}
	target := cmp.Or(im.follow(im.root, pointer), im.follow(im.doc, pointer))
	switch {
	case target == nil:
		im.fail(ref.Line, "$ref %s points to nothing", ref.Describe())
	case slices.Contains(im.open, target):
		im.fail(ref.Line, "cyclic $ref %s: a value that contains itself cannot be flattened into slots", ref.Describe())
	case len(im.open) >= tree.MaxDepth:
		im.fail(ref.Line, "$refs are nested more than %d deep", tree.MaxDepth)
	default:
		im.open = append(im.open, target)
		return target
	}
	return nil
}

// leave closes the $refs opened since mark, a length of im.open.
func (im *importer) leave(mark int) { im.open = im.open[:mark] }

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func (im *importer) follow(n *tree.Node, pointer string) *tree.Node {
	if plain, err := url.PathUnescape(pointer); err == nil {
		pointer = plain
	}
	steps := strings.Split(pointer, "/")
	if steps[0] != "" {
		return nil
	}
	for _, step := range steps[1:] {
		if i, err := strconv.Atoi(step); err == nil && 0 <= i && i < len(n.Elements()) {
			n = n.Items[i]
			continue
		}
		if im.byName == nil {
			im.byName = map[*tree.Node]map[string]*tree.Node{}
		}
		if im.byName[n] == nil {
			im.byName[n] = map[string]*tree.Node{}
			for _, e := range n.Entries() {
				im.byName[n][e.Key] = e.Value
			}
		}
		n = im.byName[n][pointerEscapes.Replace(step)]
	}
	return n
}

// deref follows the $refs of an OpenAPI object that is not a schema.
func (im *importer) deref(n *tree.Node) *tree.Node {
	defer im.leave(len(im.open))
	for n.Get("$ref") != nil && im.spend(1, n.Line) {
		n = im.enter(n.Get("$ref"))
	}
	return n
}

// shape is a JSON Schema with its $ref, allOf, anyOf and oneOf folded in.
type shape struct {
	keywords   tree.Node // a map
	properties []property
	byName     map[string]int
	required   []*tree.Node
	nullable   bool
	// via holds the $ref targets that were folded in.
	via []*tree.Node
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
		s.properties[i].schemas = append(s.properties[i].schemas, p.schemas...)
		return
	}
	if s.byName == nil {
		s.byName = map[string]int{}
	}
	s.byName[p.name] = len(s.properties)
	s.properties = append(s.properties, p)
}

// fold adds the schema n to s. What is nearer to the parameter comes first, and wins.
func (im *importer) fold(at site, s *shape, n *tree.Node) {
	if n == nil || !im.spend(1+len(n.Fields)*(1+len(s.keywords.Fields)/32), n.Line) {
		return
	}
	if !n.Is(tree.Map) {
		if anything, _ := n.Bool(); n.Is(tree.Scalar) && slices.Contains(jsonTypes, strings.ToLower(n.Text)) {
			im.keyword(at, s, tree.Field{Key: "type", Line: n.Line, Value: n})
		} else if !anything && !n.Empty() {
			im.fail(n.Line, "%s: expected a schema, found %s", at, n.Describe())
		}
		return
	}
	im.foreignKeys(n, at.String(), schemaKeywords, harmlessKeywords)
	for _, e := range n.Fields {
		switch {
		case tree.SameKey(e.Key, "properties"):
			if !e.Value.Empty() && !e.Value.Is(tree.Map) {
				im.fail(e.Line, "%s: properties must be a map, not %s", at, e.Value.Describe())
			}
			open := slices.Clone(im.open)
			im.spend(len(e.Value.Fields), e.Line)
			for _, p := range e.Value.Fields {
				s.add(property{p.Key, p.Line, []*tree.Node{p.Value}, open})
			}
		case tree.SameKey(e.Key, "required") && !isFlag(e.Value):
			s.required = append(s.required, im.list(e.Value, "required")...)
			im.spend(len(e.Value.Items), e.Line)
		case slices.ContainsFunc(schemaKeywords, func(k string) bool { return tree.SameKey(k, e.Key) }):
			if !isKey(e.Key, "$ref|allOf|anyOf|oneOf") {
				im.keyword(at, s, e)
			}
		}
	}
	if ref := n.Get("$ref"); ref != nil {
		mark := len(im.open)
		if target := im.enter(ref); target != nil {
			s.via = append(s.via, target)
			im.fold(at, s, target)
		}
		im.leave(mark)
	}
	for _, part := range im.list(n.Get("allOf"), "allOf") {
		im.fold(at, s, part)
	}
	for _, key := range []string{"anyOf", "oneOf"} {
		if options := n.Get(key); options != nil {
			im.alternatives(at, s, key, options)
		}
	}
}

func isFlag(n *tree.Node) bool {
	_, ok := n.Bool()
	return ok
}

func (im *importer) keyword(at site, s *shape, e tree.Field) {
	old := s.get(e.Key)
	if old == nil {
		s.keywords.Fields = append(s.keywords.Fields, e)
	} else if old != e.Value && (old.Text != e.Value.Text || old.Kind != tree.Scalar) && !isKey(e.Key, "description|title|default|example|examples") {
		im.warn(e.Line, "%s: a second %s is ignored in favour of the one on line %d", at, e.Key, old.Line)
	}
}

// alternatives folds in an anyOf or oneOf.
func (im *importer) alternatives(at site, s *shape, key string, list *tree.Node) {
	var options []*shape
	enum := &tree.Node{Kind: tree.List, Line: list.Line}
	enums, objects := 0, 0
	for _, n := range im.list(list, key) {
		o := &shape{}
		im.fold(at, o, n)
		if t := o.get("type"); t.Is(tree.Null) || t.String() == "null" || o.get("const").Is(tree.Null) {
			s.nullable = true
			continue
		}
		options = append(options, o)
		if values := o.values(); len(values) > 0 && im.spend(len(values)/16, list.Line) {
			enums++
			enum.Items = append(enum.Items, values...)
		}
		if len(o.properties) > 0 {
			objects++
		}
	}
	switch len(options) {
	case 0:
		return
	case 1:
		s.required = append(s.required, options[0].required...)
		for _, e := range options[0].keywords.Fields {
			im.keyword(at, s, e)
		}
	case enums:
		im.keyword(at, s, tree.Field{Key: "enum", Line: list.Line, Value: enum})
	case objects:
		im.warn(list.Line, "%s: the choice in %s cannot be represented: the properties of every option become optional slots", at, key)
	default:
		numbers := !slices.ContainsFunc(options, func(o *shape) bool { return !isKey(o.get("type").String(), "integer|number") })
		if numbers && s.get("type") == nil {
			im.keyword(at, s, tree.Field{Key: "type", Value: &tree.Node{Kind: tree.Scalar, Line: list.Line, Text: "number"}})
		}
		im.warn(list.Line, "%s: the options of %s cannot be represented and are ignored", at, key)
		return
	}
	for _, o := range options {
		s.nullable = s.nullable || o.nullable
		s.via = append(s.via, o.via...)
		for _, p := range o.properties {
			if i, ok := s.byName[p.name]; ok && len(options) > 1 {
				p = either(s.properties[i], p)
				s.properties[i] = p
				continue
			}
			s.add(p)
		}
	}
}

// either is a property that two options of a choice both define.
func either(a, b property) property {
	wrap := func(key string, items ...*tree.Node) *tree.Node {
		list := &tree.Node{Kind: tree.List, Line: a.line, Items: items}
		return &tree.Node{Kind: tree.Map, Line: a.line, Fields: []tree.Field{{Key: key, Line: a.line, Value: list}}}
	}
	if len(a.schemas) == 1 && len(b.schemas) == 1 && alike(a.schemas[0], b.schemas[0]) {
		return a
	}
	choice := wrap("anyOf", wrap("allOf", a.schemas...), wrap("allOf", b.schemas...))
	if d := cmp.Or(a.schemas[0].Get("description"), b.schemas[0].Get("description")); d != nil {
		choice.Fields = append(choice.Fields, tree.Field{Key: "description", Line: d.Line, Value: d})
	}
	a.schemas = []*tree.Node{choice}
	return a
}

// alike compares two nodes without regard to their lines.
func alike(a, b *tree.Node) bool {
	return a == b || a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, alike) &&
		slices.EqualFunc(a.Fields, b.Fields, func(x, y tree.Field) bool { return x.Key == y.Key && alike(x.Value, y.Value) })
}

// values returns the members of enum, or const.
func (s *shape) values() []*tree.Node {
	if c := s.get("const"); c != nil {
		return []*tree.Node{c}
	}
	return s.get("enum").Elements()
}
