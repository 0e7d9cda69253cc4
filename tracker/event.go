package tracker

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/chat"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// newEvent does all that is not pure: it reads the clock and runs the model.
func (t *Tracker) newEvent(ctx context.Context, st *state.State, given Input) (*state.Event, error) {
	in := recast[state.Input](given)
	in.Tidy()
	if err := in.CheckShape(); err != nil {
		return nil, err
	}
	// Not in CheckShape, since a stored conversation may hold such a result.
	if r := in.Result; r != nil && r.Status == state.Succeeded && r.Error != "" {
		return nil, state.Invalid(`the result has both the status "succeeded" and an "error": send one or the other`)
	}
	if in.Dialogue = ""; in.Proposal != nil {
		in.Proposal.Arguments = chat.Arguments(in.Proposal.Arguments)
	}
	if in.Time.IsZero() {
		in.Time = t.config.clock()
	}
	if t.config.zone != nil {
		in.Time = in.Time.In(t.config.zone)
	}
	if encoded, err := json.Marshal(recast[Input](in)); err != nil {
		return nil, state.Invalid("%v", err)
	} else if len(encoded) > MaxInputBytes {
		return nil, state.Invalid("longer than the limit of %d bytes", MaxInputBytes)
	}
	if err := t.placeActs(st, &in); err != nil {
		return nil, err
	}
	if err := in.CheckNames(func(name string) *schemas.Service { return t.reader.ByName[name] }); err != nil {
		return nil, err
	}
	ev := &state.Event{Seq: st.Events, Input: in}
	if st.Events == 0 {
		ev.ID, ev.Salt = st.ID, rand.Text()
		// The same ID from the same given moment is the same conversation, sent again.
		if st.ID != "" && !given.Time.IsZero() {
			ev.Salt = given.Time.UTC().Format(time.RFC3339Nano)
		}
	}
	if st.Settings != t.config.settings {
		ev.Settings = &t.config.settings
	}
	called, err := t.reader.ReadCalls(st, ev)
	if err != nil {
		return nil, err
	}
	if in.Speaker == state.User {
		if err := t.reader.Read(ctx, st, ev); err != nil {
			return nil, err
		}
	}
	for _, name := range state.Unique(slices.Concat(st.Recent, in.Named(), called, ev.Concerns)) {
		switch known := st.Services[name]; {
		case t.reader.ByName[name] == nil:
			if !known.Removed {
				ev.Removed = append(ev.Removed, name)
			}
		case known == nil || known.Removed || known.Digest != t.digests[name]:
			ev.Schemas = append(ev.Schemas, state.StoredSchema{Digest: t.digests[name], Service: t.reader.ByName[name]})
		}
	}
	return ev, nil
}

// placeActs fills in the service of acts that name none.
func (t *Tracker) placeActs(st *state.State, in *state.Input) error {
	for i, a := range in.Acts {
		if a.Service != "" {
			continue
		}
		var fits []string
		for _, s := range t.reader.Services {
			if (len(in.Services) == 0 || slices.Contains(in.Services, s.Name)) && (!a.NamesSlot() || s.Slot(a.Slot) != nil) {
				fits = append(fits, s.Name)
			}
		}
		switch {
		case len(fits) == 1:
			in.Acts[i].Service = fits[0]
		case slices.Contains(fits, st.Focus):
			in.Acts[i].Service = st.Focus
		case a.NamesSlot() && len(fits) == 0:
			return state.Invalid("no service has the slot %q, in act %d (%s)", a.Slot, i+1, a.Act)
		case a.NamesSlot():
			return state.Invalid(`act %d (%s) needs a "service": %s have the slot %q`, i+1, a.Act, english.List(fits, "and"), a.Slot)
		}
	}
	return nil
}
