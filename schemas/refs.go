package schemas

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-openapi/jsonpointer"

	"github.com/turnstate/turnstate/internal/tree"
)

// These bound the work on one tool and on one file, as $refs can multiply like aliases.
const (
	maxToolSteps = 200_000
	maxFileSteps = 2_000_000
)

// spend counts work, and reports whether to go on.
func (im *importer) spend(steps, line int) bool {
	if im.steps > im.limit || im.errors > maxProblems {
		return false
	}
	if im.steps += steps; im.steps > im.limit {
		im.fail(line, "more than %d keywords once every $ref is expanded", maxToolSteps)
	}
	return im.steps <= im.limit
}

// refOf returns a schema's reference. Gemini spells it without the dollar.
func refOf(n *tree.Node) *tree.Node {
	if ref := n.Get("ref"); strings.HasPrefix(ref.String(), "#") {
		return ref
	}
	return n.Get("$ref", "$dynamicRef", "$recursiveRef")
}

// enter returns what a $ref points to and marks it open, or says why it cannot.
// The caller closes it again with leave.
func (im *importer) enter(ref *tree.Node) (target *tree.Node, fault string) {
	base, fragment, _ := strings.Cut(ref.String(), "#")
	if plain, err := url.PathUnescape(fragment); err == nil {
		fragment = plain
	}
	roots := []*tree.Node{im.root, im.doc}
	if base != "" {
		if roots = []*tree.Node{cmp.Or(im.identified(im.root, base), im.identified(im.doc, base))}; roots[0] == nil {
			return nil, fmt.Sprintf("$ref %s points outside this file and is never fetched: copy the definition in and refer to it as #/...", ref.Describe())
		}
	}
	for _, root := range roots {
		if pointer, err := jsonpointer.New(fragment); err != nil {
			target = im.identified(root, "#"+fragment)
		} else if found, _, err := pointer.Get(pointable{im, root}); err == nil {
			target = found.(pointable).node
		}
		if target != nil {
			break
		}
	}
	switch {
	case target == nil:
		im.fail(ref.Line, "$ref %s points to nothing", ref.Describe())
		return nil, ""
	case slices.Contains(im.open, target):
		return nil, fmt.Sprintf("cyclic $ref %s: a value that contains itself cannot be flattened into slots", ref.Describe())
	case len(im.open) >= tree.MaxDepth:
		return nil, fmt.Sprintf("$refs are nested more than %d deep", tree.MaxDepth)
	}
	im.open = append(im.open, target)
	return target, ""
}

// leave closes the $refs opened since mark, a length of im.open.
func (im *importer) leave(mark int) { im.open = im.open[:mark] }

// pointable lets a JSON Pointer walk the tree, and so find a node that knows its line.
type pointable struct {
	im   *importer
	node *tree.Node
}

func (p pointable) JSONLookup(key string) (any, error) {
	if p.im.children[p.node] == nil {
		children := map[string]*tree.Node{}
		for _, e := range p.node.Entries() {
			children[e.Key] = e.Value
		}
		for i, item := range p.node.Elements() {
			children[strconv.Itoa(i)] = item
		}
		p.im.children[p.node] = children
	}
	return pointable{p.im, p.im.children[p.node][key]}, nil
}

// identified returns the schema under root that has an $id, or as "#name" an $anchor.
func (im *importer) identified(root *tree.Node, id string) *tree.Node {
	if im.ids[root] == nil {
		ids := map[string]*tree.Node{}
		var walk func(*tree.Node)
		walk = func(n *tree.Node) {
			for _, item := range n.Elements() {
				walk(item)
			}
			for _, e := range n.Entries() {
				walk(e.Value)
				switch name := e.Value.String(); e.Key {
				case "$anchor", "$dynamicAnchor":
					ids["#"+name] = n
				case "$id":
					ids[strings.TrimSuffix(name, "#")], ids[name[strings.LastIndex(name, "/")+1:]] = n, n
				}
			}
		}
		walk(root)
		im.ids[root] = ids
	}
	return im.ids[root][id]
}

// deref follows the $refs of an OpenAPI object that is not a schema.
func (im *importer) deref(n *tree.Node) *tree.Node {
	defer im.leave(len(im.open))
	for ref := n.Get("$ref"); ref != nil && im.spend(1, n.Line); ref = n.Get("$ref") {
		var fault string
		if n, fault = im.enter(ref); fault != "" {
			im.fail(ref.Line, "%s", fault)
		}
	}
	return n
}
