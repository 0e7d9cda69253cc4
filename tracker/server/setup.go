package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

const setupVersion = 1

// preferences are the options that a conversation may add to the server's.
type preferences struct {
	MovesSaid    bool              `json:"moves_said,omitempty"`
	FewQuestions bool              `json:"few_questions,omitempty"`
	TimeZone     string            `json:"time_zone,omitempty"`
	DateOrder    tracker.DateOrder `json:"date_order,omitempty"`
}

// setupRequest is how a client asks for a setup.
type setupRequest struct {
	schemaText
	preferences
}

// setup is stored with a conversation. It holds services, not their source, so
// that it does not change when an importer does.
type setup struct {
	Version int `json:"v"`
	// Services is empty if the conversation follows the server's schemas.
	Services json.RawMessage `json:"services,omitempty"`
	preferences
}

// compiled is a schema that a client brought. The model finds its work on a
// service by pointer, so conversations with equal schemas must share one.
type compiled struct {
	services json.RawMessage
	tracker  *tracker.Tracker
}

// newSetup checks a request, and returns its setup and the tracker for that.
func (s *Server) newSetup(ctx context.Context, request setupRequest) (setup, *tracker.Tracker, error) {
	made := setup{Version: setupVersion, preferences: request.preferences}
	if request.Schema != nil {
		c, err := s.compileText(ctx, request.schemaText)
		if err != nil {
			return made, nil, err
		}
		made.Services = c.services
	} else if len(s.tracker.Services()) == 0 {
		return made, nil, invalid(`the server has no schemas loaded: send one as "schema"`)
	}
	t, err := s.trackerFor(made)
	return made, t, err
}

func (s *Server) compileText(ctx context.Context, text schemaText) (*compiled, error) {
	key := "text " + digest([]byte(text.Name)) + digest([]byte(*text.Schema))
	if c, ok := s.schemas.get(key); ok {
		return c, nil
	}
	report, err := s.check(ctx, text)
	if err != nil {
		return nil, err
	} else if err := report.Err(); err != nil {
		p := refuse(http.StatusUnprocessableEntity, "invalid_schema", "%v", err)
		p.Problems = report.Problems
		return nil, p
	}
	services, err := json.Marshal(report.Services)
	if err != nil {
		return nil, err
	}
	c, err := s.compile(services)
	if err == nil {
		s.schemas.put(key, c, len(services))
	}
	return c, err
}

func (s *Server) compile(encoded json.RawMessage) (*compiled, error) {
	key := digest(encoded)
	if c, ok := s.schemas.get(key); ok {
		return c, nil
	}
	var services []schemas.Service
	if err := json.Unmarshal(encoded, &services); err != nil {
		return nil, err
	}
	t, err := s.tracker.ForServices(services)
	if err != nil {
		return nil, err
	}
	c := &compiled{encoded, t}
	s.schemas.put(key, c, len(encoded))
	return c, nil
}

// restoreSetup returns the tracker for a stored setup.
func (s *Server) restoreSetup(data []byte) (*tracker.Tracker, error) {
	var stored setup
	if err := json.Unmarshal(data, &stored); stored.Version > setupVersion {
		return nil, fmt.Errorf("its setup has version %d, and this release reads up to %d: upgrade turnstate", stored.Version, setupVersion)
	} else if err != nil {
		return nil, err
	}
	return s.trackerFor(stored)
}

func (s *Server) trackerFor(from setup) (*tracker.Tracker, error) {
	t := s.tracker
	if len(from.Services) > 0 {
		c, err := s.compile(from.Services)
		if err != nil {
			return nil, err
		}
		t = c.tracker
	}
	var options []tracker.Option
	if from.MovesSaid {
		options = append(options, tracker.WithMovesSaid())
	}
	if from.FewQuestions {
		options = append(options, tracker.WithFewQuestions())
	}
	if from.DateOrder != "" {
		options = append(options, tracker.WithDateOrder(from.DateOrder))
	}
	if from.TimeZone != "" {
		zone, err := time.LoadLocation(from.TimeZone)
		if err != nil {
			return nil, invalid("time_zone %q is not a zone name such as Europe/London", from.TimeZone)
		}
		options = append(options, tracker.WithTimeZone(zone))
	}
	if len(options) == 0 {
		return t, nil
	}
	return t.ForServices(t.Services(), options...)
}
