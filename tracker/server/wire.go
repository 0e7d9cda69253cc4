package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/tracker"
)

const jsonType = "application/json"

// readBody returns a body that is well-formed JSON, or empty.
func (s *Server) readBody(r *http.Request) ([]byte, error) {
	limit := s.options.MaxBodyBytes
	if r.ContentLength > int64(limit) {
		return nil, tooLarge("the body", limit)
	}
	body, err := io.ReadAll(http.MaxBytesReader(nil, r.Body, int64(limit)))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, tooLarge("the body", limit)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refuse(http.StatusRequestTimeout, "timeout", "the body did not arrive in time")
	case err != nil:
		return nil, invalid("the body was cut short: %v", err)
	case !utf8.Valid(body):
		return nil, invalid("the body is not UTF-8")
	}
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if len(body) == 0 {
		return nil, nil
	}
	var syntax *json.SyntaxError
	if err := json.Unmarshal(body, new(struct{})); errors.As(err, &syntax) {
		return nil, invalid("the body is malformed JSON: %v, at byte %d", err, syntax.Offset)
	} else if body[0] != '{' {
		return nil, invalid("the body must be a JSON object")
	}
	return body, nil
}

// decodeBody fills a struct from the body, which may be empty but has no unknown keys.
func (s *Server) decodeBody(r *http.Request, into any) error {
	body, err := s.readBody(r)
	if err != nil || body == nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	var mismatch *json.UnmarshalTypeError
	if err := decoder.Decode(into); errors.As(err, &mismatch) {
		key := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return invalid("%q must be a %s, not a JSON %s", key, mismatch.Type.Kind(), mismatch.Value)
	} else if err != nil {
		return invalid("%s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}

func parseInput(line []byte) (tracker.Input, error) {
	if len(line) > tracker.MaxInputBytes {
		return tracker.Input{}, tooLarge("the input", tracker.MaxInputBytes)
	}
	in, err := tracker.ParseInput(line)
	var turn struct{ Text string }
	if err != nil && json.Unmarshal(line, &turn) == nil && len(turn.Text) > tracker.MaxTurnBytes {
		return in, tooLarge("the turn's text", tracker.MaxTurnBytes)
	}
	return in, err
}

func send(w http.ResponseWriter, status int, contentType string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has left cannot be told
	return nil
}

func encode(v any) ([]byte, error) {
	body, err := json.Marshal(v)
	return append(body, '\n'), err
}

func sendJSON(w http.ResponseWriter, status int, v any) error {
	body, err := encode(v)
	if err != nil {
		return err
	}
	return send(w, status, jsonType, body)
}

func sendProblem(w http.ResponseWriter, p *problem, asOpenAI bool) {
	switch p.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	if asOpenAI {
		_ = sendJSON(w, p.Status, openAIError(p)) // it holds only strings
		return
	}
	body, _ := encode(p) // it holds only strings and integers
	_ = send(w, p.Status, "application/problem+json", body)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// statusWriter notes the status.
type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// foundWriter holds back a 404, so that a problem can take its place.
type foundWriter struct {
	http.ResponseWriter
	missing bool
}

func (w *foundWriter) WriteHeader(status int) {
	if w.missing = status == http.StatusNotFound; !w.missing {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *foundWriter) Write(b []byte) (int, error) {
	if w.missing {
		return len(b), nil
	}
	return w.ResponseWriter.Write(b)
}
