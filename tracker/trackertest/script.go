// Package trackertest has a stand-in for the model that follows a script, so that a
// host's tests are quick, need no runtime and do not change with the model:
//
//	var script trackertest.Script
//	script.Teach("a large one", ">Order; size=large")
//	t, err := tracker.Open(ctx, nil, services, tracker.WithReader(&script))
package trackertest

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// Script reads a user's text as it was taught to, and fails on any other.
// Its zero value is ready, and it is safe for concurrent use.
type Script struct {
	mu     sync.Mutex
	specs  map[string]string
	links  map[[2]string][]reading.Link
	frames []reading.Frame
}

// Teach sets the reading of a text. A spec is a list of items separated by ";":
//
//	@Service        what follows is about this service (default: the focus, or the first)
//	>Intent         the new intent; ">Intent~0.6" gives a probability
//	AFFIRM          a user act
//	#2              an ordinal
//	slot=a          set; "a|b" gives several values, "a/b" a rival, "a~0.4" a probability
//	slot!=a         exclude
//	?slot *slot     requested; no preference
//	-slot +slot     clear; accept
//	^slot           refer back
//	slot+=a-b       add a to a list, and drop b from it
//	!slot %slot     wants to change it; asks what it may be
//	^slot<S.s=a     refer back to the value a of service S's slot s
//	>Intent/Other   an intent with a rival
//	& &+            what follows is a further request; a further item
//	<OFFER slot=a   a system act, read from its text
func (s *Script) Teach(text, spec string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.specs == nil {
		s.specs = map[string]string{}
	}
	s.specs[text] = spec
}

// Link says how likely another service's FromSlot is to carry over into Slot when Intent starts.
type Link struct {
	FromSlot, Intent, Slot string
	P                      float64
}

// Link adds an inferred link between two services.
func (s *Script) Link(from, to string, link Link) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.links == nil {
		s.links = map[[2]string][]reading.Link{}
	}
	s.links[[2]string{from, to}] = append(s.links[[2]string{from, to}], reading.Link(link))
}

// Frames returns the frames of the latest Read.
func (s *Script) Frames() []reading.Frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.frames
}

// Read implements reading.Reader.
func (s *Script) Read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.frames = frames
	focus := max(0, slices.IndexFunc(frames, func(f reading.Frame) bool { return f.Focus == reading.Here }))
	readings := make([]reading.Reading, len(frames))
	for i, f := range frames {
		spec, taught := s.specs[f.User]
		if !taught {
			return nil, fmt.Errorf("no reading for %q", f.User)
		}
		readings[i] = reading.Reading{Service: f.Service.Name, UserActs: map[string]float64{}}
		mine := i == focus
		// The parts lie past the text, as a spec does not say where they begin.
		parts := []reading.Part{{Start: len(f.User), End: len(f.User) + 1, Reading: readings[i]}}
		for item := range strings.SplitSeq(spec, ";") {
			switch item = strings.TrimSpace(item); {
			case strings.HasPrefix(item, "@"):
				mine = item[1:] == f.Service.Name
			case item == "&" || item == "&+":
				n := len(parts)
				parts = append(parts, reading.Part{Start: len(f.User) + n, End: len(f.User) + n + 1, Item: item == "&+", Reading: reading.Reading{UserActs: map[string]float64{}}})
			case item == reading.AskTask: // it says nothing of which service
				parts[len(parts)-1].UserActs[item] = 1
			case mine && item != "":
				apply(&parts[len(parts)-1].Reading, f, item)
			}
		}
		readings[i] = parts[max(0, slices.IndexFunc(parts, func(p reading.Part) bool { return p.Relevance > 0 }))].Reading
		if len(parts) > 1 {
			readings[i].Parts = parts
		}
	}
	return readings, ctx.Err()
}

func apply(r *reading.Reading, f reading.Frame, item string) {
	if item[0] == '<' {
		if !f.ActsKnown {
			act, rest, _ := strings.Cut(item[1:], " ")
			slot, values, _ := strings.Cut(rest, "=")
			r.System = append(r.System, reading.Act{Act: act, Slot: slot, Values: mentions(f.System, values)})
		}
		return
	}
	r.Relevance = 1
	ops := map[byte]reading.Op{'?': reading.Keep, '*': reading.DontCare, '-': reading.Clear, '+': reading.Accept, '^': reading.Refer}
	name, values, sets := strings.Cut(item, "=")
	switch op, marked := ops[item[0]]; {
	case item[0] == '>':
		intents := strings.Split(item[1:], "/")
		r.Intent, r.IntentP, r.IntentRivals = "", 1, intents[1:]
		for _, m := range mentions("", intents[0]) {
			r.Intent, r.IntentP = m.Value, m.P
		}
	case item[0] == '!':
		r.Slots = append(r.Slots, reading.Slot{Name: item[1:], Op: reading.Keep, P: 1, ChangeP: 1})
	case item[0] == '%':
		r.Slots = append(r.Slots, reading.Slot{Name: item[1:], Op: reading.Keep, P: 1, OptionsP: 1})
	case marked && sets:
		name, source, _ := strings.Cut(name[1:], "<")
		service, slot, _ := strings.Cut(source, ".")
		r.Slots = append(r.Slots, reading.Slot{Name: name, Op: op, P: 1, Source: &reading.Earlier{Service: service, Slot: slot, Value: values}, SourceP: 1})
	case strings.HasSuffix(name, "+"):
		added, dropped, _ := strings.Cut(values, "-")
		r.Slots = append(r.Slots, reading.Slot{
			Name: name[:len(name)-1], Op: reading.Set, P: 1, Adds: true, Values: mentions(f.User, added), Dropped: mentions(f.User, dropped),
		})
	case item[0] == '#':
		r.Ordinal, _ = strconv.Atoi(item[1:])
	case marked:
		slot := reading.Slot{Name: item[1:], Op: op, P: 1}
		if op == reading.Keep {
			slot.RequestedP = 1
		}
		r.Slots = append(r.Slots, slot)
	case sets:
		slot := reading.Slot{Name: strings.TrimSuffix(name, "!"), Op: reading.Set, P: 1}
		if slot.Name != name {
			slot.Op = reading.Exclude
		}
		values, rivals, _ := strings.Cut(values, "/")
		slot.Values, slot.Rivals = mentions(f.User, values), mentions(f.User, rivals)
		r.Slots = append(r.Slots, slot)
	default:
		r.UserActs[item] = 1
	}
}

func mentions(text, values string) []reading.Mention {
	var all []reading.Mention
	for _, value := range strings.FieldsFunc(values, func(r rune) bool { return r == '|' }) {
		value, p, _ := strings.Cut(value, "~")
		m := reading.Mention{Value: value, P: 1}
		if parsed, err := strconv.ParseFloat(p, 64); err == nil {
			m.P = parsed
		}
		if at := strings.Index(text, value); at >= 0 {
			m.Start, m.End = at, at+len(value)
		}
		all = append(all, m)
	}
	return all
}

// Shortlist implements reading.Reader: the services that the text's spec names.
func (s *Script) Shortlist(_ context.Context, text string, services []*schemas.Service, n int) ([]*schemas.Service, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	named := slices.DeleteFunc(slices.Clone(services), func(service *schemas.Service) bool {
		return !strings.Contains(s.specs[text], "@"+service.Name+";")
	})
	return named[:min(n, len(named))], nil
}

// Links implements reading.Reader.
func (s *Script) Links(_ context.Context, from, to *schemas.Service) ([]reading.Link, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.links[[2]string{from.Name, to.Name}], nil
}
