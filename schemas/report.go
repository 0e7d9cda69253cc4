package schemas

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Problem is an error or a warning about a schema.
type Problem struct {
	// File is empty for a schema that was built in Go.
	File string `json:"file,omitempty"`
	// Line counts from 1, and is 0 if the problem concerns the whole file.
	Line int `json:"line,omitempty"`
	// Warning marks a problem that does not stop the schema from being used.
	Warning bool   `json:"warning"`
	Message string `json:"message"`
}

// Error gives the problem as "file:line: message".
func (p Problem) Error() string {
	message := p.Message
	if p.Warning {
		message = "warning: " + message
	}
	switch {
	case p.File == "":
		return message
	case p.Line == 0:
		return p.File + ": " + message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, message)
}

// Report is all that reading some schemas found.
type Report struct {
	// Services is fit for use only if Err returns nil.
	Services []Service `json:"services"`
	// Problems is ordered by file and line.
	Problems []Problem `json:"problems"`

	origins []origin // one for each service
	files   []string
}

// origin says where a service's parts were written.
type origin struct {
	file  string
	lines map[place]int
}

// place is a part of a service: the zero value is the service itself.
type place struct {
	part  part
	index int
	// detail narrows the place to a key or a slot's name.
	detail string
}

type part uint8

const (
	partService part = iota
	partSlot
	partIntent
	partLink
)

// maxShown bounds how many errors Err spells out.
const maxShown = 10

// Err returns the errors, one a line, or nil if there are only warnings.
// errors.As finds the first as a Problem.
func (r *Report) Err() error {
	var errs []error
	for _, p := range r.Problems {
		if !p.Warning {
			errs = append(errs, p)
		}
	}
	if more := len(errs) - maxShown; more > 1 {
		errs = append(errs[:maxShown], fmt.Errorf("and %d more errors", more))
	}
	return errors.Join(errs...)
}

// WarnSlot adds the result of a further check, at the line where the slot is defined.
func (r *Report) WarnSlot(service, slot, message string) {
	r.warn(service, message, partSlot, func(s *Service) int {
		return slices.IndexFunc(s.Slots, func(x Slot) bool { return x.Name == slot })
	})
}

// WarnIntent is WarnSlot for an intent.
func (r *Report) WarnIntent(service, intent, message string) {
	r.warn(service, message, partIntent, func(s *Service) int {
		return slices.IndexFunc(s.Intents, func(x Intent) bool { return x.Name == intent })
	})
}

func (r *Report) warn(service, message string, p part, find func(*Service) int) {
	i := slices.IndexFunc(r.Services, func(s Service) bool { return s.Name == service })
	at := place{}
	if i >= 0 {
		at = place{part: p, index: find(&r.Services[i])}
	}
	r.add(i, at, true, message)
	r.sort()
}

// add records a problem at the nearest known line to a place in the i'th service.
func (r *Report) add(i int, at place, warning bool, message string) {
	p := Problem{Warning: warning, Message: message}
	if 0 <= i && i < len(r.origins) {
		o := r.origins[i]
		p.File = o.file
		p.Line = cmp.Or(o.lines[at], o.lines[place{part: at.part, index: at.index}], o.lines[place{}])
	}
	r.Problems = append(r.Problems, p)
}

func (r *Report) sort() {
	slices.SortStableFunc(r.Problems, func(a, b Problem) int {
		return cmp.Or(slices.Index(r.files, a.File)-slices.Index(r.files, b.File), a.Line-b.Line)
	})
}
