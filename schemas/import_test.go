package schemas

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// Each golden file holds the warnings for its input, then the terse form.
func TestImports(t *testing.T) {
	paths, _ := filepath.Glob("testdata/import/*.[jy]*")
	if len(paths) == 0 {
		t.Fatal("no inputs")
	}
	for _, path := range paths {
		r := Check(path)
		if err := r.Err(); err != nil {
			t.Error(err)
			continue
		}
		got := ""
		for _, p := range r.Problems {
			p.File = filepath.Base(p.File)
			got += "# " + p.Error() + "\n"
		}
		got += string(Format(r.Services))
		golden := strings.TrimSuffix(path, filepath.Ext(path)) + ".golden"
		if *update {
			if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, _ := os.ReadFile(golden); got != strings.ReplaceAll(string(want), "\r\n", "\n") {
			t.Errorf("%s differs from its golden file:\n%s", path, got)
		}
		roundTrip(t, r.Services)
	}
}

func TestArguments(t *testing.T) {
	type values = map[string]any
	for _, c := range []struct {
		file, intent string
		values       values
		want         string
	}{
		{"openai-strict.json", "book_repair", values{"starts_date": "2031-03-04", "starts_time": "09:30", "wheel": "20", "notes": DontCare, "other": "x"},
			`{"contact":{"email":null},"kind":"repair","notes":null,"starts_at":"2031-03-04T09:30:00+01:00","wheel":20}`},
		{"anthropic.json", "order_lunch", values{"day": "2031-03-04", "order_lunch_size": "meal", "size": "4", "budget": "012.50"},
			`{"budget":12.50,"day":"2031-03-04","size":"meal"}`},
		{"mcp.json", "send_flowers", values{"to_street": "Elm Row", "stems_flower": "rose", "stems_count": "6"},
			`{"stems":[{"count":6,"flower":"rose"}],"to":{"street":"Elm Row"}}`},
		{"jsonschema.json", "ReserveParking", values{"zone": "north", "extras": []string{"wash", "charge"}, "vehicle_kind": "car", "vehicle_roof_box": "True"},
			`{"extras":["wash","charge"],"vehicle":{"kind":"car","roof_box":true},"zone":"north"}`},
		{"openapi.yaml", "bookVisit", values{"id": "7", "slot": "10:30", "sedate": "no"}, `{"body":{"sedate":"no","slot":"10:30"},"path":{"id":7}}`},
		{"openapi.yaml", "bookVisit", values{"id": "7"}, `intent "bookVisit", slot "slot": required, but has no value`},
		{"openapi.yaml", "cancelVisit", values{"cancelVisit_id": "7.5"}, `intent "cancelVisit", slot "cancelVisit_id": "7.5" is not a whole number`},
		{"jsonschema.json", "ReserveParking", values{"zone": []string{"north", "south"}}, `intent "ReserveParking", slot "zone": 2 values, but the slot is not a list`},
		{"required-choice.json", "pay", values{"driver": "Ann", "method_kind": "cash", "method_last4": "0412"}, `{"driver":"Ann","method":{"kind":"cash"}}`},
		{"required-choice.json", "pay", values{"driver": "Ann", "method_kind": "card"}, `intent "pay", slot "method_last4": required, but has no value`},
		{"time-format.json", "book_van", values{"at": "09:30"}, `{"at":"09:30:00+01:00"}`},
		{"string-retyped.json", "pay", values{"cvc": "012", "expiry_year": "09", "recording": "record-all"}, `{"cvc":"012","expiry_year":"09","recording":"record-all"}`},
		{"mcp.json", "sell", nil, `service "mcp" has no intent "sell"`},
	} {
		services, err := Load("testdata/import/" + c.file)
		if err != nil {
			t.Fatal(err)
		}
		call, err := services[0].Arguments(c.intent, c.values, time.FixedZone("", 3600))
		got, _ := json.Marshal(call)
		if err != nil {
			got = []byte(err.Error())
		}
		if string(got) != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.intent, got, c.want)
		}
	}
}

func TestEverySpellingOfAToolIsTheSame(t *testing.T) {
	const head, schema = `"name": "order", "description": "Order"`, `{"type": "object", "properties": {"n": {"type": "integer"}}}`
	want := mustParse(t, `{`+head+`, "parameters": `+schema+`}`)
	if want[0].Slot("n").Type != TypeInteger {
		t.Fatalf("got %+v", want)
	}
	for _, src := range []string{
		`[{"type": "function", "function": {` + head + `, "parameters": ` + schema + `}}]`,
		`{"functions": [{"type": "function", ` + head + `, "parameters": ` + schema + `}]}`,
		`{` + head + `, "input_schema": ` + schema + `}`,
		`{"tools": [{` + head + `, "inputSchema": ` + schema + `}]}`,
		`{"tools": [{"functionDeclarations": [{` + head + `, "parameters": ` + strings.ReplaceAll(schema, "integer", "INTEGER") + `}]}]}`,
		`{"toolSpec": {` + head + `, "inputSchema": {"json": ` + schema + `}}}`,
		"- name: order\n  description: Order\n  parameters:\n    properties:\n      n: {type: int}\n",
	} {
		same(t, mustParse(t, src), want)
	}
}
