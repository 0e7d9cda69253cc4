package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store"
)

// statusGone stands in logs and metrics for a client that left before its answer.
const statusGone = 499

// problem is an error in the form of RFC 9457.
type problem struct {
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   string `json:"code"`
	// Detail may quote the request, and so is never logged.
	Detail   string            `json:"detail"`
	Problems []schemas.Problem `json:"problems,omitempty"`

	cause string // for the log
	param string // the parameter at fault, for OpenAI's shape
}

func (p *problem) Error() string { return p.Detail }

func refuse(status int, code, format string, args ...any) *problem {
	return &problem{Title: http.StatusText(status), Status: status, Code: code, Detail: fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) *problem {
	return refuse(http.StatusBadRequest, "invalid", format, args...)
}

func tooLarge(what string, limit int) *problem {
	return refuse(http.StatusRequestEntityTooLarge, "too_large", "%s is larger than the limit of %d bytes", what, limit)
}

func unknownConversation() *problem {
	return refuse(http.StatusNotFound, "not_found", "no such conversation: it never existed, was deleted or has expired")
}

// unreadable reports stored data that this release cannot use, which is not the client's fault.
func unreadable(err error) *problem {
	p := refuse(http.StatusInternalServerError, "internal", "the stored conversation cannot be read: %v", err)
	p.cause = "a stored conversation cannot be read"
	return p
}

// storeProblem explains an error from the store, or returns nil for nil.
func storeProblem(err error) error {
	var p *problem
	switch {
	case err == nil, errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, store.ErrNotFound):
		return unknownConversation()
	case errors.Is(err, store.ErrFull):
		p = refuse(http.StatusInsufficientStorage, "store_full", "nothing was stored: %v", err)
	default:
		p = refuse(http.StatusServiceUnavailable, "store_unavailable", "the store is unavailable: %v", err)
	}
	p.cause = err.Error()
	return p
}

// explain turns any error of a handler into its answer.
func (s *Server) explain(err error) *problem {
	var p *problem
	switch {
	case errors.As(err, &p):
		return p
	case errors.Is(err, tracker.ErrInvalid):
		return invalid("%v", err)
	case errors.Is(err, tracker.ErrIllegal):
		return refuse(http.StatusConflict, "illegal", "%v", err)
	case errors.Is(err, context.DeadlineExceeded):
		return refuse(http.StatusServiceUnavailable, "timeout", "the request took longer than the limit of %v", s.options.Timeout)
	case errors.Is(err, context.Canceled):
		return refuse(statusGone, "cancelled", "the request was cancelled")
	}
	return refuse(http.StatusInternalServerError, "internal", "%v", err)
}
