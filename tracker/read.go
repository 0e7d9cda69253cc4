package tracker

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// newEvent does all that is not pure: it reads the clock and runs the model.
func (t *Tracker) newEvent(ctx context.Context, st *state, in Input) (*event, error) {
	in.tidy()
	if err := in.checkShape(); err != nil {
		return nil, err
	}
	in.Dialogue = ""
	if in.Time.IsZero() {
		in.Time = t.config.clock()
	}
	if t.config.zone != nil {
		in.Time = in.Time.In(t.config.zone) // the log keeps the offset, and so needs no zone rules
	}
	if encoded, err := json.Marshal(in); err != nil {
		return nil, invalid("%v", err)
	} else if len(encoded) > MaxInputBytes {
		return nil, invalid("longer than the limit of %d bytes", MaxInputBytes)
	}
	if err := t.placeActs(st, &in); err != nil {
		return nil, err
	}
	if err := in.checkNames(func(name string) *schemas.Service { return t.byName[name] }); err != nil {
		return nil, err
	}
	ev := &event{Version: logVersion, Seq: st.events, Input: in}
	if st.events == 0 {
		ev.ID = st.id
	}
	if st.settings != t.config.settings {
		ev.Settings = &t.config.settings
	}
	if in.Speaker == User {
		if err := t.read(ctx, st, ev); err != nil {
			return nil, err
		}
	}
	for _, name := range unique(slices.Concat(st.recent, in.named(), ev.Concerns)) {
		switch known := st.services[name]; {
		case t.byName[name] == nil:
			if !known.removed {
				ev.Removed = append(ev.Removed, name)
			}
		case known == nil || known.removed || known.digest != t.digests[name]:
			ev.Schemas = append(ev.Schemas, storedSchema{t.digests[name], t.byName[name]})
		}
	}
	return ev, nil
}

// placeActs fills in the service of acts that name none.
func (t *Tracker) placeActs(st *state, in *Input) error {
	for i, a := range in.Acts {
		if a.Service != "" {
			continue
		}
		var fits []string
		for _, s := range t.services {
			if (len(in.Services) == 0 || slices.Contains(in.Services, s.Name)) && (!a.namesSlot() || s.Slot(a.Slot) != nil) {
				fits = append(fits, s.Name)
			}
		}
		switch {
		case len(fits) == 1:
			in.Acts[i].Service = fits[0]
		case slices.Contains(fits, st.focus):
			in.Acts[i].Service = st.focus
		case a.namesSlot() && len(fits) == 0:
			return invalid("no service has the slot %q, in act %d (%s)", a.Slot, i+1, a.Act)
		case a.namesSlot():
			return invalid(`act %d (%s) needs a "service": %s have the slot %q`, i+1, a.Act, list(fits, "and"), a.Slot)
		}
	}
	return nil
}

// read runs the model on a user turn and stores what update needs in ev.
func (t *Tracker) read(ctx context.Context, st *state, ev *event) error {
	if len(t.services) == 0 {
		return invalid("the tracker has no services")
	}
	p := st.heard(t.config.settings)
	focus := p.focus(st)
	readings, err := t.readServices(ctx, st, p, &ev.Input)
	if err != nil {
		return err
	}
	for i, r := range readings {
		if sv := st.services[r.Service]; sv != nil {
			refileOffers(t.byName[r.Service], sv.intent, &readings[i])
		}
		doubtHandoff(&readings[i], ev.Input.Text)
		negateFlags(t.byName[r.Service], &readings[i], ev.Input.Text)
		workOutPick(&readings[i], p, &ev.Input)
		referToEnds(t.byName[r.Service], &readings[i], ev.Input.Text, st.recent)
	}
	if asked := p.last().move; asked != nil || t.config.settings.MovesSaid && len(p.parts) == 0 {
		review(st, t.byName, asked, &ev.Input, readings)
	}
	if ev.Concerns = unique(slices.Clone(ev.Input.Services)); len(ev.Concerns) == 0 {
		ev.Concerns = route(readings, ev.Input.Text, focus, st.recent, t.byName)
	}
	ev.Concerns = focusLast(ev.Concerns, focus)
	if len(ev.Concerns) == 2 && ev.Concerns[0] == focus {
		yieldWords(readingOf(readings, focus), readingOf(readings, ev.Concerns[1]))
	}
	for i, r := range readings {
		// With nothing routed, one reading is kept for acts such as asking for a person.
		if slices.Contains(ev.Concerns, r.Service) || r.Service == focus || i == 0 && len(ev.Concerns) == 0 {
			ev.Readings = append(ev.Readings, r)
		}
	}
	return t.findLinks(ctx, st, ev)
}

// newFrame describes the exchange to the model. sv is nil for a service that has not come up.
func newFrame(schema *schemas.Service, sv *service, p prompt, focus, user string) reading.Frame {
	f := reading.Frame{Service: schema, System: p.text(), User: user, ActsKnown: p.known() && len(p.parts) > 0}
	switch focus {
	case "":
		f.Focus = reading.Opening
	case schema.Name:
		f.Focus = reading.Here
	default:
		f.Focus = reading.Elsewhere
	}
	if f.ActsKnown {
		f.Acts = p.frameActs(schema.Name)
	}
	if sv == nil {
		return f
	}
	if sv.intent == NoIntent || schema.Intent(sv.intent) != nil {
		f.Intent = sv.intent
	}
	f.Values = make(map[string]string, len(sv.goals))
	for slot, g := range sv.goals {
		f.Values[slot] = g.text
	}
	f.Mentioned = make(map[string]bool, len(sv.mentions))
	for slot := range sv.mentions {
		f.Mentioned[slot] = true
	}
	return f
}

// findLinks stores the links that this turn could use.
func (t *Tracker) findLinks(ctx context.Context, st *state, ev *event) error {
	sources := unique(slices.Concat(ev.Concerns, st.recent))
	sources = sources[:min(len(sources), carrySources)]
	for _, r := range ev.Readings {
		if !slices.Contains(ev.Concerns, r.Service) {
			continue
		}
		to, sv := t.byName[r.Service], st.services[r.Service]
		if sv == nil {
			sv = newService(to)
		}
		intent, _ := nextIntent(to, sv.intent, r, st.heard(t.config.settings).offeredIntent(r))
		starts := intent != sv.intent && intent != NoIntent
		var referred []string
		for _, slot := range r.Slots {
			if slot.Op == reading.Refer {
				referred = append(referred, slot.Name)
			}
		}
		for _, name := range sources {
			from := t.byName[name]
			if from == nil || len(referred) == 0 && (!starts || from == to) {
				continue
			}
			inferred, err := t.reader.Links(ctx, from, to)
			if err != nil {
				return fmt.Errorf("linking %s to %s: %w", from.Name, to.Name, err)
			}
			for _, l := range resolveLinks(from, to, intent, inferred) {
				if slices.Contains(referred, l.To.Slot) || starts && from != to && l.P >= reading.LikelyLink {
					ev.Links = append(ev.Links, l)
				}
			}
		}
	}
	return nil
}

// resolveLinks applies the schema's declared and forbidden links over the
// inferred ones, for one intent or, if none is active, for any.
func resolveLinks(from, to *schemas.Service, intent string, inferred []reading.Link) []link {
	applies := func(only string) bool { return only == "" || only == intent || to.Intent(intent) == nil }
	var links []link
	put := func(fromSlot, slot string, p float64) {
		l := link{From: SlotRef{from.Name, fromSlot}, To: SlotRef{to.Name, slot}, P: p}
		i := slices.IndexFunc(links, func(o link) bool { return o.From == l.From && o.To == l.To })
		switch {
		case l.From == l.To:
		case i < 0:
			links = append(links, l)
		case p > links[i].P:
			links[i] = l
		}
	}
	for _, l := range inferred {
		declared := slices.ContainsFunc(to.Links, func(d schemas.Link) bool {
			return !d.Forbid && d.Slot == l.Slot && d.FromService == from.Name && applies(d.Intent)
		})
		if applies(l.Intent) && !declared {
			put(l.FromSlot, l.Slot, l.P)
		}
	}
	for _, d := range to.Links {
		if d.FromService == from.Name && applies(d.Intent) && !d.Forbid {
			put(d.FromSlot, d.Slot, declaredP)
		}
	}
	links = slices.DeleteFunc(links, func(l link) bool {
		return slices.ContainsFunc(to.Links, func(d schemas.Link) bool {
			return d.Forbid && applies(d.Intent) && d.Slot == l.To.Slot && d.FromService == from.Name &&
				(d.FromSlot == "" || d.FromSlot == l.From.Slot)
		})
	})
	slices.SortFunc(links, func(a, b link) int {
		return strings.Compare(a.To.Slot+"\x00"+a.From.Slot, b.To.Slot+"\x00"+b.From.Slot)
	})
	return links
}
