package schemas

import (
	"fmt"
	"strings"
	"testing"
)

func TestOneOddToolNeverCostsTheFile(t *testing.T) {
	const good = `{"name": "good", "parameters": {"properties": {"town": {"type": "string"}}}}`
	bomb := `"d0": {}`
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf(`, "d%d": {"allOf": [{"$ref": "#/$defs/d%d"}, {"$ref": "#/$defs/d%[2]d"}]}`, i, i-1)
	}
	tool := func(schema string) string { return `{"name": "odd", "parameters": ` + schema + `}` }
	needing := func(schema string) string { return tool(`{"properties": {"a": ` + schema + `}, "required": ["a"]}`) }
	kept := []string{
		tool(`true`), tool(`{}`), tool(`{"type": "object", "properties": []}`), tool(`{"description": "Nothing"}`),
		tool(`{"type": "object", "maxProperties": 3, "propertyNames": {}, "unevaluatedProperties": false, "requires": "admin", "else": {}}`),
		tool(`{"type": "object", "required": ["token"]}`),
		tool(`{"properties": {"a": {"$ref": "other.json"}, "b": {"type": "file"}, "c": {"type": "null"}}}`),
		needing(`true`), needing(`{"type": "array", "items": false}`), needing(`{"prefixItems": [{}, {}]}`),
		needing(`{"type": "array", "contains": {}, "minContains": 1, "maxContains": 2}`),
		needing(`{"type": "string", "descriptions": "x", "formats": 1, "titles": 2, "types": [], "minimal": true, "not": {"const": "x"}}`),
		needing(`{"description": "` + strings.Repeat("long ", 5000) + `"}`), needing(`{"enum": [{"x": 1}, ""]}`),
		needing(`{"type": "array", "items": {"$ref": "#"}}`), needing(`{"type": "INTEGER", "enum": ["1", "2"], "nullable": true}`),
	}
	leftOut := []string{
		needing(`{"$ref": "#"}`), needing(`{"$ref": "#/gone"}`), needing(`{"$ref": "other.json"}`), needing(`{"type": "file"}`),
		needing(`{"type": "integer", "minimum": 3, "maximum": 2}`), tool(`{"type": "string"}`), tool(`{"$ref": "#/$defs/d39", "$defs": {` + bomb + `}}`),
		`{"type": "custom", "name": "odd", "format": {"type": "grammar"}}`, `{"type": "web_search_20250305", "name": "odd"}`,
		`{"codeExecution": {}, "url_context": {}}`, `{"retrieval": {"vertexAiSearch": {}}}`, `{"cachePoint": {"type": "default"}}`,
	}
	for intents, tools := range map[int][]string{2: kept, 1: leftOut} {
		for _, odd := range tools {
			r := CheckSource("s", []byte("["+odd+",\n"+good+"]"))
			if r.Err() != nil || len(r.Services[0].Intents) != intents || intents == 1 && !strings.Contains(fmt.Sprint(r.Problems), "is left out") {
				t.Errorf("%.200s: %.600v", odd, fmt.Sprint(r.Problems))
			}
		}
	}
}

func TestNamesakesShareASlotOnlyIfTheyAgree(t *testing.T) {
	for _, c := range []struct {
		name, a, b string
		shared     bool
	}{
		{"order_id", `"description": "The order"`, `"description": "Identifier"`, true},
		{"city", `"description": "City to search in"`, `"description": "City of the hotel"`, true},
		{"size", `"enum": ["s", "l"]`, `"enum": ["l", "s"]`, true},
		{"size", `"enum": ["s", "l"]`, `"enum": ["s", "xl"]`, false},
		{"size", `"type": "integer"`, `"type": "string"`, false},
		{"note", `"maxLength": 5`, `"maxLength": 50`, false},
		{"to", `"description": "Who gets the money"`, `"description": "Destination city"`, false},
		{"weight", `"description": "Weight in kg"`, `"description": "Weight in pounds"`, false},
		{"address", `"description": "Email address"`, `"description": "Street address"`, false},
		{"id", `"description": "ID of the pet"`, `"description": "ID of the vet"`, false},
	} {
		s := mustParse(t, fmt.Sprintf(`[{"name": "a", "parameters": {"properties": {%q: {%s}}}},
			{"name": "b", "parameters": {"properties": {%[1]q: {%[3]s}}}}]`, c.name, c.a, c.b))[0]
		own := s.SlotFor(&s.Intents[1], sortedKeys(s.Intents[1].Optional)[0])
		call, err := s.Arguments("b", map[string]any{own.Name: "1"}, nil)
		if c.shared != (len(s.Slots) == 1) || !strings.Contains(c.b, own.Description) || err != nil || call[c.name] == nil {
			t.Errorf("%+v: %v %v\n%s", c, call, err, Format([]Service{s}))
		}
	}
}

func manyTools(n int) []byte {
	var tools []string
	for i := range n {
		tools = append(tools, strings.ReplaceAll(`{"name": "update_thing#", "description": "Update thing # and tell its owner", "inputSchema": {
			"properties": {"id": {"type": "string", "description": "ID of thing #"}, "name#": {"description": "New name"}, "size#": {"enum": ["s", "l"]},
			"place#": {"properties": {"street": {}, "town": {}}, "required": ["town"]}, "day": {"format": "date"}}, "required": ["id"]},
			"outputSchema": {"properties": {"status": {"type": "string"}}}}`, "#", fmt.Sprint(i)))
	}
	return []byte("[" + strings.Join(tools, ",") + "]")
}

func TestFiveHundredToolsImport(t *testing.T) {
	if s := mustParse(t, string(manyTools(500)))[0]; len(s.Intents) != 500 || len(s.Slots) != 2502 {
		t.Errorf("%d intents, %d slots", len(s.Intents), len(s.Slots))
	}
}

func BenchmarkImport500Tools(b *testing.B) {
	src := manyTools(500)
	for b.Loop() {
		if _, err := Parse("s", src); err != nil {
			b.Fatal(err)
		}
	}
}
