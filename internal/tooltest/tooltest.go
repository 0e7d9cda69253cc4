// Package tooltest draws tool definitions for property tests, and checks calls
// against them with a validator that shares no code with the importer.
package tooltest

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/schemas"
)

// Tool is a drawn definition, of one intent named "act".
type Tool struct {
	Source    []byte
	Service   *schemas.Service
	Intent    *schemas.Intent
	validator *jsonschema.Schema
}

type object = map[string]any

// Seed makes property tests repeatable, unless the command line gave a seed.
func Seed() {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
}

// Draw makes a tool and imports it.
func Draw(t *rapid.T) Tool {
	d := drawer{t: t, defs: object{}}
	parameters := d.object(0)
	parameters["$defs"] = d.defs
	source, _ := json.Marshal(object{"name": "act", "description": "Do it", "parameters": parameters, "x-transactional": d.pick(2) == 0})
	services, err := schemas.Parse("tool.json", source)
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	c := jsonschema.NewCompiler()
	c.AssertFormat()
	if err := c.AddResource("mem:tool", plain(parameters)); err != nil {
		t.Fatal(err)
	}
	return Tool{source, &services[0], &services[0].Intents[0], c.MustCompile("mem:tool")}
}

// Check fails the test unless arguments are valid for the tool.
func (tool Tool) Check(t *rapid.T, arguments any) {
	if err := tool.validator.Validate(plain(arguments)); err != nil {
		call, _ := json.Marshal(arguments)
		t.Fatalf("%s\n%v\n%s\n%s", call, err, tool.Source, schemas.Format([]schemas.Service{*tool.Service}))
	}
}

func plain(v any) any {
	text, _ := json.Marshal(v)
	doc, _ := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	return doc
}

// Values returns canonical values of the slot's type. Some break its bounds or limits.
func Values(slot *schemas.Slot) []string {
	if slot.Categorical {
		return slot.Values
	}
	if strings.Contains(slot.Pattern, "T") {
		return []string{"2031-07-04T09:30:00Z"}
	}
	if values := map[schemas.Type][]string{
		schemas.TypeInteger: {"5", "10", "0", "3", "25"}, schemas.TypeNumber: {"2.5", "10", "0", "0.75", "600"},
		schemas.TypeDate: {"2031-07-04", "2031-12-25"}, schemas.TypeTime: {"09:30", "18:00"}, schemas.TypeDuration: {"PT2H"},
		schemas.TypeEmail: {"ada@example.com"}, schemas.TypePattern: {"AB12", "XY99"},
	}[slot.Type]; values != nil {
		return values
	}
	return []string{"Elm Row", "007", "x", "a rather long remark"}
}

type drawer struct {
	t     *rapid.T
	defs  object
	names int
}

func (d *drawer) pick(n int) int { return rapid.IntRange(0, n-1).Draw(d.t, "pick") }

func (d *drawer) name() string {
	d.names++
	return fmt.Sprint("p", d.names)
}

func (d *drawer) scalar() object {
	kinds := []object{
		{"type": "string"}, {"type": "string", "minLength": 2, "maxLength": 8}, {"type": "string", "pattern": `^[A-Z]{2}\d\d$`},
		{"type": "string", "format": "date"}, {"type": "string", "format": "time"}, {"type": "string", "format": "date-time"},
		{"type": "string", "format": "email"}, {"type": "string", "format": "duration"}, {"type": "string", "pattern": `^\d\d:\d\d:\d\d$`},
		{"type": "integer"}, {"type": "integer", "exclusiveMinimum": 0, "maximum": 20}, {"type": "integer", "multipleOf": 5},
		{"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 10}, {"type": "number", "multipleOf": 0.5}, {"type": "boolean"},
		{"enum": []any{"red", "green"}, "default": "red"}, {"type": "string", "enum": []any{"01", "1.50", "true"}}, {"enum": []any{1, 2.5}},
		{"enum": []any{true, 3}}, {"type": []any{"integer", "string"}},
		{"oneOf": []any{object{"const": 1, "title": "One"}, object{"const": 2, "title": "Two"}}},
		{"anyOf": []any{object{"type": "number", "maximum": 500}, object{"type": "string", "pattern": `^\d+$`}}},
		{"allOf": []any{object{"type": "number", "minimum": 1}, object{"type": "integer", "minimum": 4}}},
	}
	return kinds[d.pick(len(kinds))]
}

func (d *drawer) value(depth int) any {
	kind := d.pick(16)
	if depth > 2 {
		kind = 0
	}
	switch kind {
	case 6:
		return object{"const": []any{"fixed", 7, nil, []any{1}}[d.pick(4)]}
	case 7:
		return object{"anyOf": []any{d.value(depth + 1), object{"type": "null"}}}
	case 8:
		return object{"anyOf": []any{object{"not": object{}}, d.value(depth + 1)}}
	case 9:
		name, target := d.name(), d.value(depth+1)
		d.defs[name] = object{"$anchor": name, "allOf": []any{target}}
		return object{"$ref": []string{"#/$defs/", "#"}[d.pick(2)] + name}
	case 10:
		return object{"type": "array", "items": d.scalar(), "minItems": d.pick(3), "maxItems": 2}
	case 11:
		return object{"type": "array", "items": d.object(depth + 1)}
	case 12, 13:
		return d.object(depth + 1)
	case 14, 15:
		return d.choice(depth+1, kind == 14)
	}
	return d.scalar()
}

func (d *drawer) object(depth int) object {
	properties, required, optional := object{}, []string{}, []string{}
	for range 1 + d.pick(3) {
		name := d.name()
		if properties[name] = d.value(depth); d.pick(2) == 0 {
			required = append(required, name)
		} else {
			optional = append(optional, name)
		}
	}
	o := object{"type": "object", "properties": properties, "required": required, "additionalProperties": false}
	switch tie := d.pick(6); {
	case len(optional) < 2:
	case tie == 0:
		properties[optional[1]] = d.scalar()
		o["dependentRequired"] = object{optional[0]: optional[1:2]}
	case tie < 3:
		properties[optional[0]], properties[optional[1]] = d.scalar(), d.scalar()
		o[[]string{"anyOf", "oneOf"}[tie-1]] = []any{object{"required": optional[:1]}, object{"required": optional[1:2]}}
	}
	return o
}

// choice draws options that a constant tells apart, or else a required property of each.
func (d *drawer) choice(depth int, tagged bool) object {
	var options []any
	tag, shared := d.name(), d.name()
	for i := range 2 + d.pick(2) {
		o := d.object(depth)
		name, mark := d.name(), d.scalar()
		if tagged {
			name, mark = tag, []object{{"const": fmt.Sprint("kind", i)}, {"enum": []string{fmt.Sprint("a", i), fmt.Sprint("b", i)}}}[d.pick(2)]
		}
		o["properties"].(object)[name], o["required"] = mark, append(slices.Clip(o["required"].([]string)), name)
		if d.pick(2) == 0 {
			o["properties"].(object)[shared] = d.scalar()
		}
		options = append(options, o)
	}
	return object{"oneOf": options}
}
