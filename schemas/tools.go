package schemas

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

// importer turns tools or operations into one service.
type importer struct {
	*file
	doc    *tree.Node // the document in hand
	root   *tree.Node // what "#" means in a $ref; doc is tried next
	tools  []*tool
	open   []*tree.Node // targets of the $refs being expanded
	steps  int
	byName map[*tree.Node]map[string]*tree.Node // maps that $refs have looked into
}

// tool is an intent whose parameters are not yet slots.
type tool struct {
	intent Intent
	line   int
	params []param
}

type param struct {
	slot     Slot
	argument Argument
	required bool
	fallback string // the default
	// scope tells a generic name such as id from its namesakes in other tools.
	scope string
	line  int
}

var toolExtras = []string{"type", "title", "strict", "annotations", "cache_control", "_meta", "icons", "execution",
	"input_examples", "defer_loading", "allowed_callers", "output_schema", "response", "returns", "$defs", "definitions"}

// function reads a tool as OpenAI, Anthropic or MCP define it.
func (im *importer) function(n *tree.Node) {
	name := n.Get("name")
	t := &tool{line: cmp.Or(name, n).Line}
	t.intent.Name = im.word(name, "a tool's name")
	t.intent.Description = cmp.Or(im.text(n.Get("description"), "description"), n.Get("title").String(), n.Get("annotations").Get("title").String())
	im.foreignKeys(n, fmt.Sprintf("tool %.60q", t.intent.Name), append([]string{"name", "description", "annotations"}, toolSchemas...), toolExtras)
	t.intent.Transactional = im.transactional(n, &t.intent, "")
	if output := n.Get("output_schema", "response", "returns"); !output.Empty() {
		im.warn(output.Line, "tool %.60q: its output is not imported; add results to the intent if users may ask about it", t.intent.Name)
	}
	schema := n.Get(toolSchemas...)
	if len(schema.Entries()) == 1 && schema.Get("json") != nil {
		schema = schema.Get("json")
	}
	if !schema.Empty() {
		im.root = schema
		im.parameters(t, schema)
	}
	im.tools = append(im.tools, t)
}

// jsonSchema reads a bare schema of an object as one intent.
func (im *importer) jsonSchema(n *tree.Node) {
	t := &tool{line: n.Line}
	t.intent.Name = cmp.Or(joinWords(n.Get("title", "name").String()), im.stem())
	t.intent.Description = im.text(n.Get("description"), "description")
	t.intent.Transactional = im.transactional(n, &t.intent, "")
	im.root = n
	im.parameters(t, n)
	im.tools = append(im.tools, t)
}

// parameters reads a schema that must describe an object.
func (im *importer) parameters(t *tool, n *tree.Node) {
	kind := n.Get("type")
	described := n.Get("type", "properties", "$ref", "$schema", "allOf", "anyOf", "oneOf", "additionalProperties") != nil
	if !n.Is(tree.Map) || kind.Is(tree.Scalar) && !strings.EqualFold(kind.Text, "object") ||
		!described && len(n.Fields) > 0 && !nearKey(n, "properties") {
		im.fail(n.Line, `the parameters of %.60q must be a JSON Schema of the form {"type": "object", "properties": {...}}`, t.intent.Name)
		return
	}
	im.flatten(site{tool: t, line: n.Line, required: true, needed: true}, n)
}

// foreignKeys names the keys of another format that we do not read. A near
// miss of a key that matters is an error, as the schema would be wrong without it.
func (im *importer) foreignKeys(n *tree.Node, what string, read, harmless []string) {
	for _, e := range n.Entries() {
		same := func(key string) bool { return tree.SameKey(key, e.Key) }
		if extension(e.Key) || slices.ContainsFunc(read, same) || slices.ContainsFunc(harmless, same) {
			continue
		}
		if advice := tree.Suggest(e.Key, read); advice != "" {
			im.fail(e.Line, "unknown key %q in %s%s", e.Key, what, advice)
		} else {
			im.warn(e.Line, "%s: %.60q cannot be represented and is ignored", what, e.Key)
		}
	}
}

// assemble adds the tools to the file as one service. Tools share a slot where
// their parameters agree, so that a value given for one is there for the next.
func (im *importer) assemble(name, description string, line int) {
	s := Service{Name: name, Description: cmp.Or(description, summary(im.tools)), Slots: []Slot{}}
	lines := map[place]int{{}: line}
	var scopes []string
	taken, namesakes := map[string]bool{}, map[string][]int{}
	for i, t := range im.tools {
		lines[place{part: partIntent, index: i}] = t.line
		in := t.intent
		in.Required, in.Optional = []string{}, map[string]string{}
		for _, p := range t.params {
			key := p.slot.Name
			match := slices.IndexFunc(namesakes[key], func(j int) bool {
				return !in.Takes(s.Slots[j].Name) && shareable(s.Slots[j], p.slot, scopes[j] == p.scope)
			})
			if match >= 0 {
				p.slot.Name = im.share(&s.Slots[namesakes[key][match]], p, in.Name)
			} else {
				if len(s.Slots) == maxSlots {
					im.fail(p.line, "more than %d parameters in all: keep only the operations that users ask for", maxSlots)
					return
				}
				for n := 1; taken[p.slot.Name]; n++ {
					if p.slot.Name = in.Name + "_" + key; n > 1 {
						p.slot.Name += fmt.Sprint("_", n)
					}
				}
				if p.slot.Name != key {
					im.warn(p.line, "%.60q: parameter %.60q differs from an earlier one of that name, so its slot is %q", in.Name, key, p.slot.Name)
				}
				lines[place{part: partSlot, index: len(s.Slots)}] = p.line
				taken[p.slot.Name], namesakes[key] = true, append(namesakes[key], len(s.Slots))
				s.Slots, scopes = append(s.Slots, p.slot), append(scopes, p.scope)
			}
			in.take(p)
		}
		s.Intents = append(s.Intents, in)
	}
	im.services = append(im.services, s)
	im.origins = append(im.origins, origin{im.name, lines})
}

// share lets a parameter use an existing slot, and returns the slot's name.
func (im *importer) share(slot *Slot, p param, intent string) string {
	slot.Description = cmp.Or(slot.Description, p.slot.Description)
	slot.Sensitive = slot.Sensitive || p.slot.Sensitive
	if p.slot.Description != "" && !strings.EqualFold(p.slot.Description, slot.Description) {
		im.warn(p.line, "%.60q: parameter %.60q shares the slot described as %.80q, and loses its own description", intent, p.slot.Name, slot.Description)
	}
	return slot.Name
}

// take makes the parameter's slot one of the intent's.
func (i *Intent) take(p param) {
	name := p.slot.Name
	if p.required {
		i.Required = append(i.Required, name)
	} else {
		i.Optional[name] = cmp.Or(p.fallback, DontCare)
	}
	a := p.argument
	if slices.Equal(a.Path, []string{name}) {
		a.Path = nil
	}
	if a.Type == jsonType(p.slot.Type) {
		a.Type = ""
	}
	if a.Path != nil || a.Type != "" {
		i.place(name, a)
	}
}

func (i *Intent) place(slot string, a Argument) {
	if i.Arguments == nil {
		i.Arguments = map[string]Argument{}
	}
	i.Arguments[slot] = a
}

// genericNames say nothing of what they belong to: an order's id is no customer's id.
var genericNames = []string{"id", "ids", "uuid", "name", "key", "code", "number", "type", "value", "text", "title"}

func shareable(a, b Slot, sameScope bool) bool {
	if slices.Contains(genericNames, strings.ToLower(b.Name)) && (!sameScope || !strings.EqualFold(a.Description, b.Description)) {
		return false
	}
	return sameValues(a, b)
}

// sameValues reports whether two slots admit the same values.
func sameValues(a, b Slot) bool {
	return a.Type == b.Type && a.Unit == b.Unit && a.Currency == b.Currency && a.Region == b.Region &&
		a.List == b.List && a.Pattern == b.Pattern && a.Categorical == b.Categorical &&
		reflect.DeepEqual(a.Min, b.Min) && reflect.DeepEqual(a.Max, b.Max) &&
		(!a.Categorical || slices.Equal(slices.Sorted(slices.Values(a.Values)), slices.Sorted(slices.Values(b.Values))))
}

// summary describes a service by the first sentences of its first tools.
func summary(tools []*tool) string {
	var parts []string
	length := 0
	for _, t := range tools {
		sentence, _, _ := strings.Cut(strings.Join(strings.Fields(t.intent.Description), " "), ". ")
		sentence = cmp.Or(strings.TrimSuffix(sentence, "."), words.Phrase(t.intent.Name))
		if length += len(sentence); length > 200 && parts != nil {
			break
		}
		parts = append(parts, sentence)
	}
	return strings.TrimSpace(strings.Join(parts, "; "))
}
