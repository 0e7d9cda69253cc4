package schemas

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

// importer turns tools or operations into one service.
type importer struct {
	// While a tool is read, file holds its problems alone, and whole is the file that it is in.
	*file
	whole *file
	doc   *tree.Node // the document in hand
	root  *tree.Node // what "#" means in a $ref; doc is tried next
	tools []*tool
	// faults are those of tools that were left out.
	faults       []Problem
	open         []*tree.Node // targets of the $refs being expanded
	steps, limit int
	// children and ids index the nodes that $refs have looked into.
	children, ids map[*tree.Node]map[string]*tree.Node
}

func newImporter(f *file, doc *tree.Node) *importer {
	return &importer{file: f, whole: f, doc: doc, limit: maxFileSteps,
		children: map[*tree.Node]map[string]*tree.Node{}, ids: map[*tree.Node]map[string]*tree.Node{}}
}

// tool is an intent whose parameters are not yet slots. Until they are, its
// conditions name each by an id, which is its index.
type tool struct {
	intent          Intent
	line            int
	params, results []param
}

type param struct {
	slot     Slot
	argument Argument
	required bool
	fallback string // the default
	// scope tells a generic name such as id from its namesakes in other tools,
	// and option from its namesakes in the other options of a choice.
	scope, option string
	line          int
}

// add returns the id of a parameter. Options of a choice share one where they agree on it.
func (t *tool) add(p param) string {
	for i, old := range t.params {
		if p.option != "" && old.slot.Name == p.slot.Name && reflect.DeepEqual(old.argument, p.argument) && sameValues(old.slot, p.slot) {
			t.params[i].slot.Sensitive = old.slot.Sensitive || p.slot.Sensitive
			if old.fallback != p.fallback {
				t.params[i].fallback = ""
			}
			return strconv.Itoa(i)
		}
	}
	t.params = append(t.params, p)
	return strconv.Itoa(len(t.params) - 1)
}

func (t *tool) param(id string) *param {
	i, _ := strconv.Atoi(id) // add made it
	return &t.params[i]
}

// tool adds the tool that read fills in. One with a fault is left out, so that the rest still work.
func (im *importer) tool(line int, read func(*tool) group) {
	if im.steps > maxFileSteps {
		return
	}
	own, t := &file{name: im.name}, &tool{line: line}
	im.file, im.limit = own, im.steps+maxToolSteps
	g := read(t)
	t.intent.Description, t.intent.Fallbacks = clip(t.intent.Description), g.fallbacks
	for _, id := range g.needs {
		t.param(id).required = true
	}
	if own.errors == 0 {
		alone := &Report{Services: []Service{{Name: "S"}}}
		(&assembly{file: &file{}, service: &alone.Services[0]}).add([]*tool{t})
		alone.validate()
		for _, p := range alone.Problems {
			if !p.Warning {
				own.fail(t.line, "%s", strings.TrimPrefix(p.Message, `service "S", `))
			}
		}
	}
	im.file, im.limit = im.whole, maxFileSteps
	for _, p := range own.problems {
		if own.errors == 0 {
			im.warn(p.Line, "%s", p.Message)
		} else if !p.Warning {
			p.Message += fmt.Sprintf("; so %.60q is left out", t.intent.Name)
			im.faults = append(im.faults, p)
			break
		}
	}
	if own.errors == 0 {
		im.tools = append(im.tools, t)
	}
	if im.steps > maxFileSteps {
		im.fail(line, "more than %d keywords in all once every $ref is expanded", maxFileSteps)
	}
}

// clip cuts a description to the limit. The model reads only its start.
func clip(text string) string {
	return strings.TrimSpace(strings.ToValidUTF8(text[:min(len(text), maxTextBytes-2*maxNameBytes)], ""))
}

var (
	toolOutputs = []string{"output_schema", "response_json_schema", "response", "returns"}
	toolExtras  = slices.Concat(toolOutputs, []string{"type", "title", "strict", "annotations", "cache_control", "_meta", "icons", "execution",
		"input_examples", "defer_loading", "allowed_callers", "behavior", "$defs", "definitions"})
)

// function reads a tool as OpenAI, Anthropic, Gemini or MCP define it.
func (im *importer) function(n *tree.Node) {
	name := n.Get("name")
	im.tool(cmp.Or(name, n).Line, func(t *tool) (g group) {
		unwrap := func(schema *tree.Node) *tree.Node {
			if len(schema.Entries()) == 1 {
				return cmp.Or(schema.Get("json"), schema)
			}
			return schema
		}
		schema := unwrap(n.Get(toolSchemas...))
		t.intent.Name = im.word(name, "a tool's name")
		t.intent.Description = cmp.Or(im.text(n.Get("description"), "description"), n.Get("title").String(),
			n.Get("annotations").Get("title").String(), schema.Get("description").String())
		im.foreignKeys(n, fmt.Sprintf("tool %.60q", t.intent.Name), append([]string{"name", "description", "annotations"}, toolSchemas...), toolExtras)
		t.intent.Transactional = im.transactional(n, &t.intent, "")
		if im.root = schema; len(schema.Entries())+len(schema.Elements()) > 0 || schema.Is(tree.Scalar) && !isFlag(schema) {
			g = im.parameters(t, schema)
		}
		im.root = unwrap(n.Get(toolOutputs...))
		im.outputs(t, func() *tree.Node { return im.root })
		return g
	})
}

// jsonSchema reads a bare schema of an object as one intent.
func (im *importer) jsonSchema(n *tree.Node) {
	im.tool(n.Line, func(t *tool) group {
		t.intent.Name = cmp.Or(joinWords(n.Get("title", "name").String()), im.stem())
		t.intent.Description = im.text(n.Get("description"), "description")
		t.intent.Transactional = im.transactional(n, &t.intent, "")
		im.root = n
		return im.parameters(t, n)
	})
}

// parameters reads a schema that must describe an object.
func (im *importer) parameters(t *tool, n *tree.Node) group {
	kind := n.Get("type").String()
	described := n.Get("type", "properties", "$schema", "allOf", "anyOf", "oneOf", "additionalProperties") != nil || refOf(n) != nil ||
		!slices.ContainsFunc(n.Fields, func(e tree.Field) bool { return e.Value.Is(tree.Map) })
	if !n.Is(tree.Map) || kind != "" && !isKey(kind, "object|dict") || !described && !nearKey(n, "properties") {
		im.fail(n.Line, `the parameters of %.60q must be a JSON Schema of the form {"type": "object", "properties": {...}}`, t.intent.Name)
		return group{}
	}
	im.open = nil
	defer im.leave(0)
	if refOf(n) == nil {
		im.open = []*tree.Node{n}
	}
	return im.flatten(site{tool: t, line: n.Line, required: true, needed: true}, n)
}

// foreignKeys names the keys of another format that we do not read.
func (im *importer) foreignKeys(n *tree.Node, what string, read, harmless []string) {
	for _, e := range n.Entries() {
		same := func(key string) bool { return tree.SameKey(key, e.Key) }
		if !slices.ContainsFunc(read, same) && !slices.ContainsFunc(harmless, same) {
			im.foreignKey(n, e, what, read)
		}
	}
}

// vitalKeywords are those of JSON Schema without which calls would be wrong.
var vitalKeywords = []string{"type", "properties", "required", "items", "enum", "pattern", "minimum", "maximum"}

// foreignKey warns of a key of n that we do not read. A slip for one of the vital keys
// that n lacks is an error, as it is the author's mistake and calls would be wrong.
func (im *importer) foreignKey(n *tree.Node, e tree.Field, what string, vital []string) {
	if extension(e.Key) {
		return
	}
	for _, key := range vital {
		if slip(e.Key, key) && n.Get(key) == nil && suits(key, e.Value) {
			im.whole.fail(e.Line, "unknown key %q in %s; did you mean %q?", e.Key, what, key)
			return
		}
	}
	im.warn(e.Line, "%s: %.60q cannot be represented and is ignored", what, e.Key)
}

// slip reports whether a word is within a slip of the fingers of another.
func slip(word, meant string) bool {
	limit := min(len(meant)/4, 1+len(meant)/10)
	return words.Distance(tree.FoldKey(word), tree.FoldKey(meant), limit) <= limit
}

// suits reports whether a value is of the sort that a key takes.
func suits(key string, value *tree.Node) bool {
	switch key {
	case "type":
		return slices.Contains(jsonTypes, value.Text)
	case "required":
		return value.Is(tree.List) || isFlag(value)
	case "enum":
		return value.Is(tree.List)
	case "properties", "items":
		return value.Is(tree.Map)
	}
	return true
}

// joinWords makes a name of a title: "Pet hotel API" becomes PetHotelAPI.
func joinWords(title string) string {
	parts := strings.FieldsFunc(title, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(parts) > 1 {
		for i, w := range parts {
			runes := []rune(w)
			runes[0] = unicode.ToUpper(runes[0])
			parts[i] = string(runes)
		}
	}
	return strings.Join(parts, "")
}
