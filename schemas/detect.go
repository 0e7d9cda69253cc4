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
	im := newImporter(f, nil)
	for _, doc := range docs {
		im.doc = doc
		im.recognise(doc)
	}
	im.assemble(f.stem(), "", 0)
}

var (
	toolLists    = []string{"tools", "functions", "function_declarations", "services"}
	toolHolders  = []string{"config", "tool_config", "session"}
	toolWrappers = []string{"function", "json_schema", "tool_spec"}
	toolSchemas  = []string{"parameters", "input_schema", "schema", "parameters_json_schema"}
)

func (im *importer) recognise(n *tree.Node) {
	switch {
	case n.Is(tree.List):
		for _, item := range n.Items {
			if builtIn(item) {
				im.warn(item.Line, "the built-in tool %.60q has no parameters to track, and is left out", item.Fields[0].Key)
			} else {
				im.recognise(item)
			}
		}
	case n.Get("openapi") != nil:
		newImporter(im.file, n).openAPI()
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
	case n.Get(toolHolders...).Get(toolLists...) != nil:
		im.recognise(n.Get(toolHolders...))
	case n.Get("tools").Get(toolLists...) != nil:
		im.recognise(n.Get("tools"))
	case n.Get(toolWrappers...).Is(tree.Map):
		im.foreignKeys(n, "a tool", toolWrappers, toolExtras)
		im.function(n.Get(toolWrappers...))
	case n.Get(toolSchemas...) != nil:
		im.function(n)
	case n.Get("properties", "$schema", "$ref", "allOf", "anyOf", "oneOf") != nil || n.Get("type").String() == "object":
		im.jsonSchema(n)
	case n.Get("type") == nil && nearKey(n, "service", "service_name", "slots", "intents"):
		im.service(n)
	case n.Get("type").String() != "" && !isKey(n.Get("type").Text, "function") && (!isKey(n.Get("type").Text, "custom") || !nearKey(n, toolSchemas...)):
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

// builtIn reports whether an item of a list is a tool that a provider runs itself,
// named by its key as Gemini and Bedrock do: {"googleSearch": {}}.
func builtIn(n *tree.Node) bool {
	known := slices.Concat(toolLists, toolWrappers, toolSchemas, toolHolders, []string{"properties", "result", "slots", "intents", "service", "name"})
	return len(n.Entries()) > 0 && !slices.ContainsFunc(n.Fields, func(e tree.Field) bool {
		return !e.Value.Is(tree.Map) && !e.Value.Empty() || slices.ContainsFunc(known, func(key string) bool { return slip(e.Key, key) })
	})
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
