package server

import (
	"context"
	_ "embed"
	"errors"
	"log/slog"
	"net/http"
	"runtime/debug"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker/server/internal/playground"
	"github.com/turnstate/turnstate/tracker/store"
)

//go:embed openapi.json
var openAPI []byte

type route struct {
	method, path string
	access       access
	queue        gate // nil for routes that must answer under any load
	// handle writes nothing if it returns an error.
	handle func(http.ResponseWriter, *http.Request) error
}

func (s *Server) routes() []route {
	const one = "/v1/conversations/{id}"
	return []route{
		{"POST", "/v1/conversations", private, s.others, s.create},
		{"GET", one, private, s.others, s.snapshot},
		{"DELETE", one, private, s.others, s.delete},
		{"POST", one + "/turns", private, s.turns, s.input("")},
		{"POST", one + "/results", private, s.others, s.input("result")},
		{"POST", one + "/edits", private, s.others, s.input("edit")},
		{"GET", one + "/handoff", private, s.others, s.handoff},
		{"GET", one + "/log", private, s.others, s.log},
		{"POST", "/v1/track", private, s.turns, s.track},
		{"POST", completionsPath, private, s.turns, s.complete},
		{"GET", modelsPath, private, s.others, listModels},
		{"GET", "/v1/schemas", private, s.others, s.listSchemas},
		{"POST", "/v1/schemas/check", private, s.others, s.checkSchema},
		{"GET", "/healthz", probe, nil, healthy},
		{"GET", "/readyz", probe, nil, s.ready},
		{"GET", "/metrics", private, nil, s.metrics.serve},
		{"GET", "/openapi.json", public, nil, func(w http.ResponseWriter, _ *http.Request) error {
			return send(w, http.StatusOK, jsonType, openAPI)
		}},
	}
}

func (s *Server) newMux() *http.ServeMux {
	mux := http.NewServeMux()
	methods := map[string][]string{}
	for _, rt := range s.routes() {
		mux.Handle(rt.method+" "+rt.path, s.handler(rt))
		methods[rt.path] = append(methods[rt.path], rt.method)
	}
	// The mux's own refusals are plain text.
	for path, allowed := range methods {
		mux.Handle(path, s.handler(route{"other", path, probe, nil, func(w http.ResponseWriter, _ *http.Request) error {
			allow := strings.Join(allowed, ", ")
			w.Header().Set("Allow", allow)
			return refuse(http.StatusMethodNotAllowed, "method_not_allowed", "this route takes only %s", allow)
		}}))
	}
	page := playground.Handler()
	mux.Handle("/", s.handler(route{"GET", "/", public, nil, func(w http.ResponseWriter, r *http.Request) error {
		if r.Method == http.MethodGet || r.Method == http.MethodHead {
			found := &foundWriter{ResponseWriter: w}
			if page.ServeHTTP(found, r); !found.missing {
				return nil
			}
		}
		return refuse(http.StatusNotFound, "not_found", "no such route: /openapi.json lists them")
	}}))
	return mux
}

// handler gives a route its answer to errors, its metrics and its log record.
func (s *Server) handler(rt route) http.Handler {
	name := rt.method + " " + rt.path
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start := time.Now()
		w.Header().Set("X-Content-Type-Options", "nosniff")
		out := &statusWriter{ResponseWriter: w, status: http.StatusOK}
		level, attrs := slog.LevelInfo, []slog.Attr{slog.String("route", name)}
		if err := s.run(rt, out, r); err != nil {
			p := s.explain(err)
			sendProblem(out, p, rt.path == completionsPath || rt.path == modelsPath)
			attrs = append(attrs, slog.String("code", p.Code))
			if p.cause != "" {
				attrs = append(attrs, slog.String("cause", p.cause))
			}
		}
		elapsed := time.Since(start)
		s.metrics.observe(name, out.status, elapsed)
		switch {
		case out.status >= http.StatusInternalServerError:
			level = slog.LevelError
		case out.status == http.StatusTooManyRequests, rt.queue == nil && out.status < http.StatusBadRequest:
			level = slog.LevelDebug // these come in floods
		}
		if id := r.PathValue("id"); id != "" {
			// An ID opens its conversation, so the log gets only a fingerprint.
			attrs = append(attrs, slog.String("conversation", digest([]byte(id))[:12]))
		}
		attrs = append(attrs, slog.Int("status", out.status), slog.Float64("ms", float64(elapsed.Microseconds())/1000))
		s.options.Logger.LogAttrs(r.Context(), level, "request", attrs...)
	})
}

func (s *Server) run(rt route, w http.ResponseWriter, r *http.Request) (err error) {
	defer func() {
		if recover() != nil {
			// The panic's value may hold a user's words; the stack does not.
			p := refuse(http.StatusInternalServerError, "internal", "the server has a bug: its log has the place")
			p.cause, err = string(debug.Stack()), p
		}
	}()
	if err := s.guard(r, rt.access); err != nil {
		return err
	}
	if rt.queue != nil {
		// Before the body is read, so that a flood costs no memory.
		if !rt.queue.tryEnter() {
			return refuse(http.StatusTooManyRequests, "overloaded", "the queue of %d requests is full: retry shortly", cap(rt.queue))
		}
		defer rt.queue.leave()
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.options.Timeout)
	defer cancel()
	return rt.handle(w, r.WithContext(ctx))
}

func healthy(w http.ResponseWriter, _ *http.Request) error {
	return sendJSON(w, http.StatusOK, map[string]string{"status": "ok"})
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if err := s.store.Ping(ctx); err != nil {
		// Anyone may ask, so the database's address stays in the log.
		p := refuse(http.StatusServiceUnavailable, "store_unavailable", "the store is unavailable: the server's log says why")
		if errors.Is(err, store.ErrFull) {
			p = refuse(http.StatusServiceUnavailable, "store_full", "%v", store.ErrFull)
		}
		p.cause = err.Error()
		return p
	}
	return healthy(w, r)
}
