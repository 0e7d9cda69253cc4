package schemas

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

var methods = []string{"get", "post", "put", "patch", "delete", "head", "options", "trace"}

// openAPI reads an OpenAPI 3 document as one service, with an intent for each operation.
func (im *importer) openAPI() {
	doc := im.doc
	if v := doc.Get("openapi"); !strings.HasPrefix(v.String(), "3") {
		im.fail(v.Line, "OpenAPI version %s is not supported: only version 3 is", v.Describe())
		return
	}
	im.root = doc
	im.foreignKeys(doc, "the OpenAPI document", []string{"openapi", "info", "paths", "components"},
		[]string{"servers", "security", "tags", "webhooks", "externalDocs", "jsonSchemaDialect"})
	named := map[string]bool{}
	for _, path := range doc.Get("paths").Entries() {
		if extension(path.Key) {
			continue
		}
		if ref := path.Value.Get("$ref"); ref != nil && !strings.HasPrefix(ref.Text, "#") {
			im.faults = append(im.faults, Problem{Line: ref.Line, Message: fmt.Sprintf("$ref %s points outside this file and is never fetched; so %.60q is left out", ref.Describe(), path.Key)})
			continue
		}
		item := im.deref(path.Value)
		im.foreignKeys(item, fmt.Sprintf("path %.60q", path.Key), append([]string{"parameters"}, methods...), []string{"summary", "description", "servers"})
		for _, e := range item.Entries() {
			if method := strings.ToLower(e.Key); slices.Contains(methods, method) && im.spend(1, e.Line) {
				im.tool(e.Line, func(t *tool) group {
					g := im.operation(t, strings.ToUpper(method), path.Key, item, e.Value)
					for n, name := 2, t.intent.Name; named[t.intent.Name]; n++ {
						t.intent.Name = fmt.Sprint(name, "_", n)
					}
					named[t.intent.Name] = true
					return g
				})
			}
		}
	}
	if len(im.tools)+len(im.faults) == 0 {
		im.fail(doc.Line, "the OpenAPI document has no operations under paths")
		return
	}
	info := cmp.Or(doc.Get("info"), doc)
	// A long description is a manual: its first paragraph says what the service is.
	description, _, _ := strings.Cut(im.text(info.Get("description"), "description"), "\n\n")
	im.assemble(cmp.Or(joinWords(info.Get("title").String()), im.stem()), strings.TrimSpace(description), info.Line)
}

func (im *importer) operation(t *tool, method, path string, item, op *tree.Node) (g group) {
	in := &t.intent
	in.Endpoint = method + " " + path
	if !op.Is(tree.Map) {
		im.fail(t.line, "%.80q must be a map, not %s", in.Endpoint, op.Describe())
		return g
	}
	in.Name = cmp.Or(im.text(op.Get("operationId"), "operationId"), strings.Join(words.Split(in.Endpoint), "_"))
	in.Description = cmp.Or(im.text(op.Get("summary"), "summary"), im.text(op.Get("description"), "description"))
	told := Intent{Name: in.Name, Description: strings.Trim(in.Description+"\n"+op.Get("description").String(), "\n")}
	in.Transactional = im.transactional(op, &told, method)
	in.Permission = im.text(op.Get("x-permission"), "x-permission")
	im.foreignKeys(op, fmt.Sprintf("operation %.60q", in.Name), []string{"operationId", "summary", "description", "parameters", "requestBody"},
		[]string{"responses", "tags", "security", "servers", "deprecated", "externalDocs"})

	// An operation's parameter replaces the path's of the same name and location.
	var params []*tree.Node
	index := map[[2]string]int{}
	for _, p := range slices.Concat(im.list(item.Get("parameters"), "parameters"), im.list(op.Get("parameters"), "parameters")) {
		if p = im.deref(p); p == nil || !im.spend(1, p.Line) {
			continue
		}
		key := [2]string{p.Get("name").String(), p.Get("in").String()}
		if i, ok := index[key]; ok {
			params[i] = p
		} else {
			index[key], params = len(params), append(params, p)
		}
	}
	for _, p := range params {
		g.join(im.parameter(t, path, p))
	}
	if body := im.deref(op.Get("requestBody")); !body.Empty() {
		im.foreignKeys(body, fmt.Sprintf("the request body of %.60q", in.Name), []string{"content", "required", "description"}, nil)
		// Authors seldom mark a body required, yet mean the properties that it requires.
		at := site{tool: t, line: body.Line, path: []string{"body"}, needed: true, required: true, scope: resource(path, ""),
			description: im.text(body.Get("description"), "description")}
		if schema := mediaSchema(body); schema != nil {
			g.join(im.flatten(at, schema))
		} else {
			im.leaveOut(at, "it has no schema for JSON or a form")
		}
	}
	im.outputs(t, func() *tree.Node { return im.success(op) })
	return g
}

func (im *importer) parameter(t *tool, path string, p *tree.Node) (g group) {
	name, location := im.word(p.Get("name"), "name"), strings.ToLower(im.text(p.Get("in"), "in"))
	at := site{tool: t, line: p.Line, path: []string{location, name}, names: []string{name}, required: true, scope: resource(path, name)}
	im.foreignKeys(p, at.String(), []string{"name", "in", "description", "required", "schema", "content"},
		[]string{"style", "explode", "example", "examples", "deprecated", "allowEmptyValue", "allowReserved"})
	at.needed = im.flag(p.Get("required"), "required") || location == "path"
	at.description = im.text(p.Get("description"), "description")
	switch {
	case name == "" || !slices.Contains([]string{"path", "query", "header", "cookie"}, location):
		im.fail(p.Line, "%.60q: a parameter needs a name, and in: path, query, header or cookie", t.intent.Name)
	case location == "header" || location == "cookie":
		im.leaveOut(at, "users are not asked for headers and cookies")
	default:
		g = im.flatten(at, cmp.Or(p.Get("schema"), mediaSchema(p)))
	}
	return g
}

// mediaSchema returns the schema for JSON, or failing that for a form.
func mediaSchema(n *tree.Node) *tree.Node {
	for _, want := range []string{"json", "form", "*/*"} {
		for _, media := range n.Get("content").Entries() {
			if schema := media.Value.Get("schema"); schema != nil && strings.Contains(strings.ToLower(media.Key), want) {
				return schema
			}
		}
	}
	return nil
}

// resource returns the last fixed segment of a path before {parameter}, or of the whole path.
func resource(path, parameter string) string {
	path, _, _ = strings.Cut(path, "{"+parameter+"}")
	for _, segment := range slices.Backward(strings.Split(path, "/")) {
		if segment != "" && segment[0] != '{' {
			return segment
		}
	}
	return ""
}
