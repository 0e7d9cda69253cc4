package schemas

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
)

// An output may have hundreds of fields, and the model reads every slot, so only
// the first that lie near the top become results.
const (
	maxResults     = 16
	maxResultDepth = 2
)

// ResultSlot returns the slot among Results that holds a field of the tool's output,
// or "" if there is none. A nested field is named by its keys, joined by "_".
func (i *Intent) ResultSlot(field string) string {
	for _, slot := range []string{i.Name + "_" + field, field} {
		if slices.Contains(i.Results, slot) {
			return slot
		}
	}
	return ""
}

// outputs reads the schema of what a tool returns. A fault in it costs only results.
func (im *importer) outputs(t *tool, schema func() *tree.Node) {
	own, whole := im.file, im.whole
	im.file, im.whole = &file{}, &file{}
	defer func() { im.file, im.whole = own, whole }()

	level := []property{{schemas: []*tree.Node{schema()}}}
	for depth := 0; depth <= maxResultDepth; depth++ {
		var next []property
		for _, p := range level {
			s, kind := im.shapeOf(site{tool: t}, p.schemas...)
			slot := Slot{Name: p.name, Description: strings.TrimSpace(s.get("description").String()), List: kind == "array", Values: []string{}}
			if slot.List {
				s, kind = im.shapeOf(site{tool: t}, s.get("items"))
			}
			for _, c := range s.choices {
				for _, o := range c.options {
					im.absorb(site{tool: t}, s, o)
				}
			}
			for _, field := range s.properties {
				field.name = strings.TrimPrefix(p.name+"_"+field.name, "_")
				next = append(next, field)
			}
			if hidden, _ := s.get("writeOnly").Bool(); hidden || s.fault != "" || s.never || slices.Contains([]string{"object", "array", "null"}, kind) ||
				!validName(slot.Name) || slot.Name != strings.TrimSpace(slot.Name) || len(t.results) == maxResults {
				continue
			}
			// A result is what the tool says it is, so it has no values or limits to break.
			if slot.Type = Type(kind); kind == "string" {
				slot.Type = formatTypes[s.get("format").String()]
			}
			slot.String, slot.Sensitive, slot.Description = slot.Type == "", im.secret(s), clip(slot.Description)
			slot.Sensitive = slot.IsSensitive()
			t.results = append(t.results, param{slot: slot, line: cmp.Or(p.line, t.line), scope: t.intent.Name})
		}
		level = next
	}
}

// success returns the schema of an operation's first response that is no failure.
func (im *importer) success(op *tree.Node) *tree.Node {
	for _, response := range op.Get("responses").Entries() {
		if strings.HasPrefix(response.Key, "2") {
			if schema := mediaSchema(im.deref(response.Value)); schema != nil {
				return schema
			}
		}
	}
	return nil
}
