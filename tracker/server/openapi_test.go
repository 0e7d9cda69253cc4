package server

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// document is openapi.json with its objects closed, so that a key that it does not list is a failure.
var document = sync.OnceValue(func() any {
	var closeObjects func(any)
	closeObjects = func(v any) {
		node, _ := v.(map[string]any)
		if node["properties"] != nil && node["additionalProperties"] == nil {
			node["additionalProperties"] = false
		}
		for _, child := range node {
			closeObjects(child)
		}
	}
	root := must(jsonschema.UnmarshalJSON(bytes.NewReader(openAPI)))
	closeObjects(root)
	return root
})

func at(keys ...string) map[string]any {
	node, _ := document().(map[string]any)
	for _, key := range keys {
		node, _ = node[key].(map[string]any)
	}
	return node
}

var (
	compiling sync.Mutex
	compiler  = sync.OnceValue(func() *jsonschema.Compiler {
		c := jsonschema.NewCompiler()
		c.AssertFormat()
		return must(c, c.AddResource("urn:openapi", document()))
	})
	conversationID = regexp.MustCompile(`^/v1/conversations/[^/]+`)
)

func validate(body string, keys ...string) error {
	pointer := "urn:openapi#"
	for _, key := range keys {
		pointer += "/" + strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(key)
	}
	compiling.Lock()
	schema, err := compiler().Compile(pointer + "/schema")
	compiling.Unlock()
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(body))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// conforms checks an answer, and the request if it was accepted.
func conforms(method, path, body string, a answer) error {
	path, _, _ = strings.Cut(path, "?")
	operation := []string{"paths", conversationID.ReplaceAllString(path, "/v1/conversations/{id}"), strings.ToLower(method)}
	contentType, _, _ := strings.Cut(a.header.Get("Content-Type"), ";")
	if at(operation...) == nil {
		if a.status < 400 {
			return nil // the playground
		}
		return validate(a.body, "components", "responses", "NotFound", "content", contentType)
	}
	if a.status < 300 && body != "" {
		if err := validate(body, slices.Concat(operation, []string{"requestBody", "content", jsonType})...); err != nil {
			return err
		}
	}
	response := slices.Concat(operation, []string{"responses", fmt.Sprint(a.status)})
	if ref, ok := at(response...)["$ref"].(string); ok {
		response = strings.Split(ref, "/")[1:]
	}
	content := slices.Concat(response, []string{"content", contentType})
	switch {
	case at(response...) == nil, a.body != "" && at(content...) == nil:
		return fmt.Errorf("status %d with %q is not in the document: %s", a.status, contentType, a.body)
	case strings.HasSuffix(contentType, "json"):
		return validate(a.body, content...)
	}
	return nil
}

func TestDocumentListsExactlyTheRoutes(t *testing.T) {
	s := serveShop(t, tempFile(t), Options{})
	var served, described []string
	for _, rt := range s.server.routes() {
		served = append(served, fmt.Sprint(strings.ToLower(rt.method), rt.path, rt.access == private))
	}
	for path := range at("paths") {
		for method := range at("paths", path) {
			described = append(described, fmt.Sprint(method, path, at("paths", path, method)["security"] == nil))
		}
	}
	slices.Sort(served)
	slices.Sort(described)
	if !slices.Equal(served, described) {
		t.Errorf("served:    %q\ndescribed: %q", served, described)
	}
	if s.want(200, "GET /openapi.json", "").body != string(openAPI) {
		t.Error("another document is served")
	}
	if conforms("GET", "/healthz", "", answer{200, map[string][]string{"Content-Type": {jsonType}}, `{"status":"ok","more":1}`}) == nil {
		t.Error("an undescribed key passes the check")
	}
}
