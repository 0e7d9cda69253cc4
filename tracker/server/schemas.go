package server

import (
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"net/http"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// schemaGrowth is how many times MaxSchemaBytes a schema may take once its
// references are followed and its defaults spelt out.
const schemaGrowth = 4

type schemaText struct {
	Schema *string `json:"schema"`
	Name   string  `json:"schema_name"`
}

func (s *Server) check(ctx context.Context, text schemaText) (*schemas.Report, error) {
	const maxNameBytes = 255
	limit := s.options.MaxSchemaBytes
	switch {
	case text.Schema == nil:
		return nil, invalid(`"schema" is needed: the text of a schema file`)
	case len(*text.Schema) > limit:
		return nil, tooLarge("the schema", limit)
	case len(text.Name) > maxNameBytes:
		return nil, tooLarge("the schema's name", maxNameBytes)
	}
	if err := s.decoding.enter(ctx); err != nil {
		return nil, err
	}
	defer s.decoding.leave()
	report := schemas.CheckSource(cmp.Or(text.Name, "schema"), []byte(*text.Schema))
	if report.Err() != nil {
		report.Services = nil
	}
	size := 0
	for i := range report.Services {
		encoded, err := json.Marshal(&report.Services[i])
		if err != nil {
			return nil, err
		} else if size += len(encoded); size/schemaGrowth > limit {
			return nil, tooLarge("the schema, once expanded,", schemaGrowth*limit)
		}
	}
	return report, nil
}

func (s *Server) checkSchema(w http.ResponseWriter, r *http.Request) error {
	var text schemaText
	if err := s.decodeBody(r, &text); err != nil {
		return err
	}
	report, err := s.check(r.Context(), text)
	if err != nil {
		return err
	}
	types := map[string]map[string]schemas.Type{}
	for _, service := range report.Services {
		types[service.Name] = map[string]schemas.Type{}
		for i, slot := range service.Slots {
			types[service.Name][slot.Name], _ = tracker.SlotType(&service.Slots[i])
		}
	}
	return sendJSON(w, http.StatusOK, map[string]any{
		"ok": report.Err() == nil, "services": orEmpty(report.Services), "types": types, "problems": orEmpty(report.Problems),
	})
}

func (s *Server) listSchemas(w http.ResponseWriter, _ *http.Request) error {
	files, err := fs.ReadDir(schemas.Examples(), ".")
	if err != nil {
		return err
	}
	var examples []map[string]string
	for _, file := range files {
		text, err := fs.ReadFile(schemas.Examples(), file.Name())
		if err != nil {
			return err
		}
		examples = append(examples, map[string]string{"name": file.Name(), "text": string(text)})
	}
	services, text := s.tracker.Services(), ""
	if len(services) > 0 {
		text = string(schemas.Format(services))
	}
	return sendJSON(w, http.StatusOK, map[string]any{"services": orEmpty(services), "text": text, "examples": examples})
}

// orEmpty makes a nil slice [] in JSON.
func orEmpty[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}
