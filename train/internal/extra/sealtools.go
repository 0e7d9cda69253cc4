package extra

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

type sealTool struct {
	Name        string `json:"api_name"`
	Description string `json:"api_description"`
	Field       string
	Parameters  map[string]struct{ Type, Description string }
	Required    []string
}

type sealRequest struct {
	ID, Query string
	Calling   []struct {
		API        string
		Parameters map[string]json.RawMessage
	}
}

var readsOnly = regexp.MustCompile(`^(get|find|search|check|calculate|analyze|retrieve|estimate|predict)`)

func loadSealTools(dir string) ([]schemas.Service, []data.Dialogue, error) {
	dir = filepath.Join(dir, "seal-tools", "Seal-Tools_Dataset")
	list, err := readLines[sealTool](filepath.Join(dir, "tool.jsonl"))
	if err != nil {
		return nil, nil, err
	}
	tools := map[string]sealTool{}
	for _, tool := range list {
		tools[tool.Name] = tool
	}
	var services []schemas.Service
	var out []data.Dialogue
	added := map[string]bool{}
	// No figure is measured on Seal-Tools, so all its published requests can be trained on.
	for _, name := range []string{"dev", "test_in_domain", "test_out_domain"} {
		requests, err := readLines[sealRequest](filepath.Join(dir, name+".jsonl"))
		if err != nil {
			return nil, nil, err
		}
		for _, r := range requests {
			if len(r.Calling) != 1 || !usable(r.Query) {
				continue
			}
			tool := tools[r.Calling[0].API]
			f, ok := tool.form()
			mentions, literal := locate(r.Query, f, r.Calling[0].Parameters)
			if !ok || !literal {
				continue
			}
			if !added[f.service] {
				added[f.service] = true
				services = append(services, f.schema(tool.Required...))
			}
			out = append(out, dialogue("sealtools/"+r.ID, f.service, userTurn(f.service, f.intent, r.Query, mentions)))
		}
	}
	return services, out, nil
}

// form describes the tool, and reports whether it may be trained on.
func (t sealTool) form() (form, bool) {
	f := form{service: t.Name, description: t.Description,
		intent: t.Name, purpose: t.Description, transactional: !readsOnly.MatchString(t.Name)}
	ok := len(t.Parameters) > 0 && usable(t.Description+" "+t.Field)
	for _, name := range slices.Sorted(maps.Keys(t.Parameters)) {
		p := t.Parameters[name]
		f.fields = append(f.fields, field{name: name, description: p.Description})
		// A boolean has no words to locate, and is often implied without being in the call.
		ok = ok && p.Type != "bool" && usable(p.Description)
	}
	return f, ok
}

// locate finds each parameter's value, and fails unless each occurs just once, as whole words.
func locate(text string, f form, parameters map[string]json.RawMessage) ([]mention, bool) {
	var out []mention
	for name, raw := range parameters {
		var value string
		if json.Unmarshal(raw, &value) != nil {
			value = string(raw)
		}
		value = strings.TrimSpace(value)
		// A value that repeats its own name ("country") stands for nothing.
		if value == "" || f.field(name) == nil || strings.EqualFold(value, strings.ReplaceAll(name, "_", " ")) {
			return nil, false
		}
		words, err := regexp.Compile(`(?i)(?:^|[^\pL\pN])(` + regexp.QuoteMeta(value) + `)(?:$|[^\pL\pN])`)
		if err != nil {
			return nil, false
		}
		found := words.FindAllStringSubmatchIndex(text, 2)
		if len(found) != 1 {
			return nil, false
		}
		out = append(out, mention{name, found[0][2], found[0][3]})
	}
	return out, distinct(out)
}

func readLines[T any](path string) ([]T, error) {
	text, err := readLoosely(path)
	if err != nil {
		return nil, err
	}
	var out []T
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var item T
		if err := json.Unmarshal([]byte(line), &item); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		out = append(out, item)
	}
	return out, nil
}
