package state

import (
	"errors"
	"fmt"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/eventlog"
)

// Entry is a version 2 event: an input, its effects on the state, and what it adds to the history.
type Entry struct {
	eventlog.Header
	Input   Input             `json:"input"`
	Effects []eventlog.Effect `json:"effects"`
	Outcome
}

// Apply returns the state after an entry, and refuses one that leaves the state broken.
func (st *State) Apply(e *Entry) (*State, error) {
	next, err := eventlog.Apply(st, e.Effects)
	if err != nil {
		return nil, err
	}
	if next.Events != e.Seq+1 || next.Services == nil {
		return nil, errors.New("its effects are incomplete")
	}
	named := slices.Clone(next.Recent)
	for name, sv := range next.Services {
		if sv == nil || sv.Schema == nil || sv.Name() != name || !sv.whole() {
			return nil, fmt.Errorf("service %q is incomplete", name)
		}
		if old := st.Services[name]; old == nil || old.Schema != sv.Schema {
			if err := CheckSchema(sv.Schema); err != nil {
				return nil, err
			}
		}
	}
	for _, a := range next.Actions {
		named = append(named, a.Service)
	}
	for _, c := range e.Candidates {
		named = append(named, c.Service)
	}
	if next.Focus != "" {
		named = append(named, next.Focus)
	}
	for _, name := range slices.Concat(named, SortedKeys(st.Services)) {
		if next.Services[name] == nil {
			return nil, fmt.Errorf("the log has no schema for service %q", name)
		}
	}
	return next, nil
}

// whole reports whether the service has all that rules rely on.
func (sv *Service) whole() bool {
	lacking := func(v Values) bool {
		return v.Goals == nil || v.Replaced == nil || v.Constraints == nil || v.Issues == nil
	}
	return sv.Mentions != nil && sv.Offers != nil && sv.Facts != nil && !slices.ContainsFunc(sv.All(), func(r *Request) bool {
		return lacking(r.Values) || slices.ContainsFunc(r.Items, lacking) || r.Results.At < 0 || r.ItemAt < 0 || r.ItemAt >= max(len(r.Items), 1)
	})
}
