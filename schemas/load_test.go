package schemas

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
)

func mustParse(t testing.TB, src string) []Service {
	t.Helper()
	services, err := Parse("s", []byte(src))
	if err != nil {
		t.Fatalf("%v\n%s", err, src)
	}
	return services
}

type fataler interface {
	Helper()
	Fatalf(string, ...any)
}

func same(t fataler, got, want []Service) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		g, _ := json.Marshal(got)
		w, _ := json.Marshal(want)
		t.Fatalf("\n got %s\nwant %s", g, w)
	}
}

func TestExamplesHaveNoProblems(t *testing.T) {
	names, _ := fs.Glob(Examples(), "*")
	if len(names) != 7 {
		t.Fatalf("examples: %v", names)
	}
	for _, name := range names {
		src, _ := fs.ReadFile(Examples(), name)
		r := CheckSource(name, src)
		if len(r.Problems) > 0 {
			t.Fatal(r.Problems)
		}
		roundTrip(t, r.Services)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const terse = `service: Shop
description: Café
slots:
  when: [no, 10:30, 007, 1.50, "null"]
  gift: {description: Wrap it, type: boolean}
  n: {type: integer, max: 5}
intents:
  Buy:
    transactional: true
    required: [when]
    optional: [gift: true, n: 2]
`
	const sgd = `[{"service_name": "Shop", "description": "Caf\u00e9", "slots": [
 {"name": "when", "is_categorical": true, "possible_values": ["no", "10:30", "007", 1.50, "null"]},
 {"name": "gift", "description": "Wrap it", "type": "boolean", "is_categorical": true, "possible_values": ["True", "False"]},
 {"name": "n", "type": "integer", "maximum": "5", "is_categorical": false}],
 "intents": [{"name": "Buy", "is_transactional": true, "required_slots": ["when"], "optional_slots": {"gift": "True", "n": 2}}]}]`
	five := 5.0
	want := []Service{{Name: "Shop", Description: "Café",
		Slots: []Slot{
			{Name: "when", Categorical: true, Values: []string{"no", "10:30", "007", "1.50", "null"}},
			{Name: "gift", Description: "Wrap it", Type: TypeBoolean, Categorical: true, Values: []string{"True", "False"}},
			{Name: "n", Type: TypeInteger, Max: &five, Values: []string{}}},
		Intents: []Intent{{Name: "Buy", Transactional: true, Required: []string{"when"}, Optional: map[string]string{"gift": "True", "n": "2"}}}}}
	for _, src := range []string{terse, sgd} {
		wide, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\uFEFF"+src)))
		for _, variant := range []string{
			src, "\uFEFF" + src, string(wide), "\n\n" + src + "\n\n", "# note\n---\n" + src,
			strings.ReplaceAll(src, "\n", "\r\n"),
			"```yaml\n" + src + "\n```\n",
			strings.ReplaceAll(src, ": ", ":\u00a0"),
			strings.ReplaceAll(src, "\n {", "\n // a slot\n {"),
			strings.ReplaceAll(src, ": true", ": True"),
			strings.ReplaceAll(src, ": true", ": yes"),
			strings.ReplaceAll(src, ": true", `: "TRUE"`),
			strings.ReplaceAll(src, "description", "Description"),
			strings.ReplaceAll(src, "2}}]}]", "2,}},]}]"),
		} {
			same(t, mustParse(t, variant), want)
		}
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	s := mustParse(t, `x-day: &day {type: date, description: A day}
service: S
slots:
  out: *day
  back:
    <<: *day
    description: Day of return
  size:
    values: {small: , large: [big]}
intents: {Find: Look for it, Pay: Settle up}
`)[0]
	if back := s.Slot("back"); back.Type != TypeDate || back.Description != "Day of return" || s.Slot("out").Description != "A day" ||
		len(s.Slot("size").Values) != 2 || s.Slot("size").Synonyms["large"][0] != "big" || s.Intents[0].Transactional || !s.Intents[1].Transactional {
		t.Errorf("got %+v", s)
	}
}

func TestColonsInsideBracesStayText(t *testing.T) {
	s := mustParse(t, "service: S\nslots: {at: {description: From 9:00 to 17:00, values: [09:00, 10:30]}}\nintents: {I: {optional: {at: 10:30}}}")[0]
	if got := fmt.Sprint(s.Slots[0].Description, s.Slots[0].Values, s.Intents[0].Optional["at"]); got != "From 9:00 to 17:00[09:00 10:30]10:30" {
		t.Error(got)
	}
}

func TestBadInput(t *testing.T) {
	bomb, refs := "a0: &a0 [x, x]\n", ""
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
		refs += fmt.Sprintf(`"d%d": {"allOf": [{"$ref": "#/$defs/d%d"}, {"$ref": "#/$defs/d%d"}]},`, i, i-1, i-1)
	}
	var wide strings.Builder
	for i := range 6000 {
		fmt.Fprintf(&wide, "k%d: v\n", i)
	}
	const s = "service: S\nslots:\n  size: [big]\n"
	for _, c := range [][2]string{
		{"", "s: the file defines no service"},
		{"[]", "defines no service"},
		{"hello", "s:1: not a schema"},
		{"service: \xff\xff", "not UTF-8"},
		{"[\n{\"name\": \"a\"\n\"b\": 1}]", "s:3: not valid JSON"},
		{"[\n{\"name\": \"a\"", "s:2: not valid JSON: the file ends too early"},
		{`{"properties": {"a": {"enum": [1 2]}}}`, "s:1: not valid JSON"},
		{"service: S\ndescription: a: b\n", "s:2: not valid YAML"},
		{"service: S\nslot:\n  a: b", `s:2: unknown key "slot" in a service; did you mean "slots"?`},
		{"servise: S\nintnets: [a]", `s:2: unknown key "intnets" in a service; did you mean "intents"?`},
		{s + "  a:\n    descripton: x", `s:5: unknown key "descripton" in slot "a"; did you mean "description"?`},
		{s + "  a: {description: one, or two}", "put quotes around text that contains a comma"},
		{s + "  size: again", `s:4: duplicate key "size", first on line 3`},
		{s + "  a:\n    type: daet", `s:5: service "S", slot "a": unknown type "daet"; did you mean "date"?`},
		{s + "  a: {min: 3, max: 2}", "min 3 is above max 2"},
		{s + "  a: {min: few}", `s:4: min must be a number`},
		{s + "  a: {pattern: '('}", "not RE2"},
		{s + "  a: {values: []}", "has no values"},
		{s + "  a: [x, x]", `duplicate value "x"`},
		{s + "  a:\n    values: x, y", "write [x, y]"},
		{s + "  a: {list: maybe}", `list must be true or false, not "maybe"`},
		{s + "intents:\n  I:\n    required:\n      - szie", `s:7: service "S", intent "I": required names unknown slot "szie"; did you mean "size"?`},
		{s + "intents:\n  I: {required: size, optional: size}", "both required and optional"},
		{s + "links:\n  - {slot: size, from: S.gone}", `s:5: service "S", link 1: service "S" has no slot "gone"`},
		{s + "---\n" + s, "s:5: service \"S\": duplicate service name, first at s:1"},
		{"service: S\nslots:\n- name: a\n- name: a", `s:4: service "S", slot "a": duplicate slot name`},
		{"service: S\nslots:\n- nmae: a\n  description: b", `s:3: unknown key "nmae"`},
		{"{\"name\": \"t\",\n\"paramters\": {}}", `s:2: unknown key "paramters" in tool "t"; did you mean "parameters"?`},
		{"{\"properties\": {\"a\": {}},\n\"requried\": [\"a\"]}", `s:2: unknown key "requried"`},
		{`{"properties": {"size": {}}, "required": ["sise"]}`, `did you mean "size"?`},
		{`{"name": "t", "parameters": {"size": {"type": "string"}}}`, "must be a JSON Schema"},
		{`[{"name": "t"}, {"name": "t"}]`, "duplicate intent name"},
		{`{"swagger": "2.0"}`, "convert it to OpenAPI 3"},
		{`{"properties": {"a": {"$ref": "#/nope"}}}`, "points to nothing"},
		{`{"properties": {"a": {"$ref": "#"}}, "required": ["a"]}`, "cyclic $ref"},
		{`{"$ref": "#/$defs/a", "$defs": {"a": {"$ref": "#/$defs/b"}, "b": {"$ref": "#/$defs/a"}}}`, "cyclic $ref"},
		{`{"$ref": "#/$defs/d39", "$defs": {` + refs + `"d0": {}}}`, "once every $ref is expanded"},
		{bomb, "counting each alias"},
		{"a: &a [*a]", "no complete anchor"},
		{strings.Repeat("[", 20000), "nested more than 100"},
		{strings.Repeat("- ", 20000), "nested more than 100"},
		{"x: {" + strings.Repeat("a,", 30000) + "}", "too many keys without a value"},
		{wide.String(), "more than 5000 entries"},
		{strings.Repeat("# comment\n", 1<<18), "YAML is limited to 2 MiB"},
		{strings.Repeat(" ", maxFileBytes+1), "limited to 16 MiB"},
	} {
		_, err := Parse("s", []byte(c[0]))
		if err == nil || !strings.Contains(err.Error(), c[1]) || !errors.As(err, new(Problem)) {
			t.Errorf("%.80q:\n got %.300v\nwant %s", c[0], err, c[1])
		}
	}
}

func TestRemoteRefIsNeverFetched(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the $ref was fetched") }))
	defer server.Close()
	_, err := Parse("s", fmt.Appendf(nil, `{"properties": {"a": {"$ref": "%s/a.json#/b"}}, "required": ["a"]}`, server.URL))
	if err == nil || !strings.Contains(err.Error(), "never fetched") {
		t.Errorf("got %v", err)
	}
}

func TestLargeSchemaLoads(t *testing.T) {
	s := Service{Name: "S", Intents: []Intent{{Name: "I"}}}
	for i := range 100 {
		s.Slots = append(s.Slots, Slot{Name: fmt.Sprint("slot", i)})
	}
	for i := range 500 {
		s.Slots[0].Categorical, s.Slots[0].Values = true, append(s.Slots[0].Values, fmt.Sprint(i))
	}
	got := mustParse(t, string(Format([]Service{s})))[0]
	if len(got.Slots) != 100 || len(got.Slots[0].Values) != 500 {
		t.Errorf("%d slots, %d values", len(got.Slots), len(got.Slots[0].Values))
	}
}

func TestFurtherWarningsFindTheirLines(t *testing.T) {
	r := CheckSource("s", []byte("service: S\ndescription: d\nslots:\n  a: d\n  b: d\nintents:\n  I: d\n"))
	r.WarnIntent("S", "I", "vague")
	r.WarnSlot("S", "b", "like a")
	if got := fmt.Sprint(r.Problems); got != "[s:5: warning: like a s:7: warning: vague]" || r.Err() != nil {
		t.Error(got)
	}
}
