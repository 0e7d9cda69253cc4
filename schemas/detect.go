package schemas

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/internal/words"
)

// documents recognises each document by its shape. All the tools of a file make one service.
func (f *file) documents(docs []*tree.Node) {
	im := &importer{file: f}
	for _, doc := range docs {
		im.doc = doc
		im.recognise(doc)
	}
	if len(im.tools) > 0 {
		im.assemble(f.stem(), "", im.tools[0].line)
	}
}

var (
	toolLists    = []string{"tools", "functions", "function_declarations", "services"}
	toolWrappers = []string{"function", "json_schema", "tool_spec"}
	toolSchemas  = []string{"parameters", "input_schema", "schema", "parameters_json_schema"}
)

func (im *importer) recognise(n *tree.Node) {
	switch {
	case n.Is(tree.List):
		for _, item := range n.Items {
			im.recognise(item)
		}
	case n.Get("openapi") != nil:
		(&importer{file: im.file, doc: n}).openAPI()
	case n.Get("swagger") != nil:
		im.fail(n.Line, "this is Swagger 2: convert it to OpenAPI 3 first")
	case n.Get("service", "service_name", "slots", "intents") != nil:
		im.service(n)
	case n.Get("result").Get("tools") != nil:
		im.recognise(n.Get("result"))
	case n.Get(toolLists...).Is(tree.List):
		if cursor := n.Get("nextCursor"); cursor.String() != "" {
			im.warn(cursor.Line, "nextCursor is set, so this is only one page of the server's tools")
		}
		im.recognise(n.Get(toolLists...))
	case n.Get(toolWrappers...).Is(tree.Map):
		im.foreignKeys(n, "a tool", toolWrappers, toolExtras)
		im.function(n.Get(toolWrappers...))
	case n.Get(toolSchemas...) != nil:
		im.function(n)
	case n.Get("properties", "$schema", "$ref", "allOf") != nil || n.Get("type").String() == "object":
		im.jsonSchema(n)
	case nearKey(n, "service", "service_name", "slots", "intents"):
		im.service(n)
	case n.Get("type").String() != "" && !slices.Contains([]string{"function", "custom"}, strings.ToLower(n.Get("type").String())):
		im.warn(n.Line, "a tool of type %s has no parameters to track, and is left out", n.Get("type").Describe())
	case n.Get("name") != nil:
		im.function(n)
	default:
		shapes := slices.Concat(toolLists, toolWrappers, toolSchemas, []string{"openapi", "properties"})
		for _, e := range n.Entries() {
			if advice := tree.Suggest(e.Key, shapes); advice != "" && !slices.Contains(shapes, e.Key) {
				im.fail(e.Line, "unknown key %q%s", e.Key, advice)
				return
			}
		}
		im.fail(n.Line, "not a schema: expected a service (service, slots, intents), tool definitions, JSON Schema or OpenAPI 3")
	}
}

// nearKey reports whether n has a key that could be a misspelling of one of keys.
func nearKey(n *tree.Node, keys ...string) bool {
	return slices.ContainsFunc(n.Entries(), func(e tree.Field) bool { return tree.Suggest(e.Key, keys) != "" })
}

// stem is the file's name without folder and extensions.
func (f *file) stem() string {
	stem, _, _ := strings.Cut(filepath.Base(f.name), ".")
	if len(words.Split(stem)) == 0 {
		return "Service"
	}
	return stem
}
