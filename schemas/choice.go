package schemas

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

// choice is an anyOf or a oneOf of objects.
type choice struct {
	options   []*shape
	exclusive bool
	line      int
}

// alternatives folds in an anyOf or oneOf. Constants make one enum, and objects a
// choice. Of other options one is taken, as a value that fits one fits the whole.
func (im *importer) alternatives(at site, s *shape, key string, list *tree.Node) {
	var options, objects []*shape
	var kinds []string
	enum, enums, fault := &tree.Node{Kind: tree.List, Line: list.Line}, 0, ""
	labels := &tree.Node{Kind: tree.Map}
	for _, n := range list.Items {
		o, kind := im.shapeOf(at, n)
		values := o.values()
		if s.nullable = s.nullable || o.nullable; o.fault != "" && len(o.properties) == 0 {
			fault = o.fault
			continue
		}
		if o.never || kind == "null" || len(values) == 1 && values[0].Is(tree.Scalar) && values[0].Text == "" {
			continue
		}
		options, kinds = append(options, o), append(kinds, kind)
		if len(values) > 0 && im.spend(len(values)/16, list.Line) {
			enums, enum.Items = enums+1, append(enum.Items, values...)
		}
		if title := o.get("title"); len(values) == 1 && title.String() != "" {
			labels.Fields = append(labels.Fields, tree.Field{Key: values[0].Text, Value: title})
		}
		if kind == "object" && len(o.properties)+len(o.required)+len(o.choices) > 0 {
			objects = append(objects, o)
		}
	}
	set := func(key string, value *tree.Node) {
		im.keyword(at, s, tree.Field{Key: key, Line: list.Line, Value: value})
	}
	switch {
	case len(options) == 0 && s.nullable && fault == "":
		set("const", &tree.Node{Line: list.Line})
	case len(options) == 0:
		s.never, s.fault = s.never || fault == "", cmp.Or(s.fault, fault)
	case len(options) == 1:
		im.absorb(at, s, options[0])
	case len(options) == enums:
		set("enum", enum)
		set(enumLabels, labels)
	case len(objects) > 1:
		s.choices = append(s.choices, choice{objects, key == "oneOf", list.Line})
	default:
		i := widest(options, kinds)
		if im.absorb(at, s, options[i]); enums > 0 && kinds[i] == "string" && len(options[i].values()) == 0 {
			set("examples", enum)
		}
		if slices.ContainsFunc(kinds, func(k string) bool { return k != kinds[i] && k != "string" && k != "integer" }) {
			im.warn(list.Line, "%s: of the options of %s, only the %s is read", at, key, kinds[i])
		}
	}
}

// enumLabels is where alternatives keeps the titles of constants.
const enumLabels = "labels of the enum"

// widest picks the option that lets users say the most. A number that may also be
// written as a string, as a decimal often is, stays a number.
func widest(options []*shape, kinds []string) (best int) {
	rank := func(i int) int {
		o := options[i]
		switch kind := kinds[i]; {
		case len(o.values()) > 0 || kind == "boolean":
			return 1
		case kind == "array" && o.get("items").Is(tree.Map), len(o.properties) > 0:
			return 6
		case kind == "array" || kind == "object":
			return 0
		case kind == "number" && (i == 0 || o.bounded()):
			return 5
		case kind == "string" || o.bounded():
			return 4
		case kind == "number":
			return 3
		}
		return 2
	}
	for i := range options {
		if rank(i) > rank(best) {
			best = i
		}
	}
	return best
}

// choose flattens an object that must fit one of several options. One slot picks
// the option, and conditions say what each option requires and leaves out.
func (im *importer) choose(at site, s *shape) (g group) {
	c, t := s.choices[0], at.tool
	base := s.clone()
	base.choices = s.choices[1:]
	tag, picks := im.discriminator(at, base, c)
	inner, groups := at, make([]group, len(c.options))
	inner.required, inner.skip = false, append(slices.Clip(at.skip), tag.name)
	picker := ""
	if tag.name != "" {
		made := im.flatten(at.child(tag, true), tag.schemas...)
		if len(made.all) != 1 || slices.Contains(at.skip, tag.name) {
			im.fail(c.line, "%s: the property %.60q cannot tell its options apart", at, tag.name)
			return g
		}
		picker = made.all[0]
	}
	first := len(t.intent.Conditions)
	for i, o := range c.options {
		merged := base.clone()
		im.absorb(at, merged, o)
		inner.option = picks[i][0]
		groups[i] = im.object(inner, merged)
		g.all = union(g.all, groups[i].all)
	}
	g.needs = slices.DeleteFunc(slices.Clone(g.all), func(id string) bool {
		return slices.ContainsFunc(groups, func(o group) bool { return !slices.Contains(o.needs, id) })
	})
	// marks are the parameters that only one option requires, then those that only one has.
	var marks []string
	owner := map[string]int{}
	for _, part := range []func(group) []string{func(o group) []string { return o.needs }, func(o group) []string { return o.all }} {
		count := map[string]int{}
		for _, o := range groups {
			for _, id := range part(o) {
				count[id]++
			}
		}
		for i, o := range groups {
			for _, id := range part(o) {
				if _, marked := owner[id]; count[id] == 1 && !marked {
					marks, owner[id] = append(marks, id), i
					t.param(id).fallback = "" // a default would pick the option
				}
			}
		}
	}
	if !im.spend(len(g.all)*(len(groups)+len(marks))/4, c.line) {
		return g
	}
	if picker == "" {
		picker = t.add(at.picker(slices.Concat(picks...)))
	}
	var conditions []Condition
	for i, o := range groups {
		if len(at.path) > 0 && at.path[len(at.path)-1] != itemKey && len(o.needs) == 0 && tag.name == "" {
			o.fallbacks = slices.Insert(o.fallbacks, 0, Fallback{Path: at.path, JSON: "{}"})
		}
		picked := Condition{If: picker, Requires: without(o.needs, g.needs), Fallbacks: o.fallbacks}
		for _, id := range g.all {
			other, marked := owner[id]
			if !slices.Contains(o.all, id) || c.exclusive && tag.name == "" && marked && other != i {
				picked.Excludes = append(picked.Excludes, id)
			}
		}
		for _, pick := range picks[i] {
			picked.Is = t.param(picker).slot.spelling(pick)
			conditions = append(conditions, picked)
		}
	}
	if tag.name == "" && at.required && len(marks) > 0 {
		// What the user has given shows the option, so the question is asked only if nothing does.
		for n, id := range marks {
			shown := conditions[owner[id]]
			shown.If, shown.Is = id, ""
			shown.Unless = append(slices.DeleteFunc(slices.Clone(marks[:n]), func(m string) bool { return owner[m] == owner[id] }), picker)
			conditions = append(conditions, shown)
		}
		conditions = append(conditions, Condition{Unless: marks, Requires: []string{picker}})
	} else {
		g.needs = union([]string{picker}, g.needs)
	}
	g.all = union([]string{picker}, g.all)
	t.intent.Conditions = slices.Insert(t.intent.Conditions, first, conditions...)
	return g
}

// discriminator returns the property whose constants tell a choice's options apart,
// and each option's values of it. If there is none, it makes up a name for each option.
func (im *importer) discriminator(at site, base *shape, c choice) (tag property, picks [][]string) {
	declared := base.get("discriminator")
	for _, p := range slices.Concat(c.options[0].properties, base.properties) {
		enum := &tree.Node{Kind: tree.List, Line: p.line}
		picks = nil
		for _, o := range c.options {
			var values []*tree.Node
			if i, ok := o.byName[p.name]; ok {
				own, _ := im.shapeOf(at, o.properties[i].schemas...)
				values = own.values()
			}
			if (len(values) == 0 || len(values) > 1 && declared.Get("mapping") != nil) && o.name != "" && declared.Get("propertyName").String() == p.name {
				values = []*tree.Node{{Kind: tree.Scalar, Line: p.line, Text: o.name, Quoted: true}}
				for _, m := range declared.Get("mapping").Entries() {
					if path.Base(m.Value.Text) == o.name {
						values[0].Text = m.Key
					}
				}
			}
			var own []string
			for _, v := range values {
				own = append(own, strings.TrimSpace(v.String()))
			}
			if !im.spend(len(own)*len(enum.Items)/64, p.line) || own == nil || len(without(own, append(slices.Concat(picks...), ""))) < len(own) {
				break
			}
			picks, enum.Items = append(picks, own), append(enum.Items, values...)
		}
		if len(picks) == len(c.options) {
			description := p.schemas[0].Get("description")
			if i, ok := c.options[1].byName[p.name]; ok && c.options[1].properties[i].schemas[0].Get("description").String() != cmp.Or(description, &tree.Node{}).Text {
				description = nil // it speaks of the first option alone
			}
			description = cmp.Or(description, &tree.Node{Kind: tree.Scalar, Text: at.kindOf()})
			p.schemas = []*tree.Node{{Kind: tree.Map, Line: p.line, Fields: []tree.Field{{Key: "enum", Value: enum}, {Key: "description", Value: description}}}}
			return p, picks
		}
	}
	picks = nil
	for i, o := range c.options {
		var names []string
		for _, r := range o.required {
			if !slices.ContainsFunc(c.options, func(other *shape) bool {
				return other != o && slices.ContainsFunc(other.required, func(n *tree.Node) bool { return n.Text == r.Text })
			}) {
				names = append(names, words.Phrase(r.Text))
			}
		}
		name := cmp.Or(words.Phrase(o.get("title").String()), words.Phrase(o.name), strings.Join(names, " and "))
		if name == "" || slices.Contains(slices.Concat(picks...), name) {
			name = fmt.Sprint("option ", i+1)
		}
		picks = append(picks, []string{name})
	}
	return property{}, picks
}

// picker is the parameter that picks among options which no property tells apart. It is not sent.
func (at site) picker(picks []string) param {
	name := strings.Join(append(slices.Clip(at.names), "option"), "_")
	return param{line: at.line, option: at.option, argument: Argument{Type: "none"},
		slot: Slot{Name: name, Description: at.kindOf(), Categorical: true, Values: picks}}
}

// kindOf describes the slot that picks one of the options at a site.
func (at site) kindOf() string {
	if len(at.names) == 0 {
		return "Kind of details to give"
	}
	return "Kind of " + words.Phrase(at.names[len(at.names)-1])
}

// without returns the members of a that b lacks, or nil.
func without(a, b []string) (rest []string) {
	for _, s := range a {
		if !slices.Contains(b, s) {
			rest = append(rest, s)
		}
	}
	return rest
}
