package understand

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// newFrame describes the exchange to the model. sv is nil for a service that has not come up.
func newFrame(schema *schemas.Service, sv *state.Service, p state.Prompt, focus, user string) reading.Frame {
	f := reading.Frame{Service: schema, System: p.Text(), User: user, ActsKnown: p.Known() && len(p.Parts) > 0}
	switch focus {
	case "":
		f.Focus = reading.Opening
	case schema.Name:
		f.Focus = reading.Here
	default:
		f.Focus = reading.Elsewhere
	}
	if f.ActsKnown {
		f.Acts = p.FrameActs(schema.Name)
	}
	if sv == nil {
		return f
	}
	if sv.Intent == state.NoIntent || schema.Intent(sv.Intent) != nil {
		f.Intent = sv.Intent
	}
	if schema.Intent(sv.Task) != nil {
		f.Task, f.Finished = sv.Task, sv.Made
	}
	f.Values = make(map[string]string, len(sv.Goals))
	for slot, g := range sv.Goals {
		f.Values[slot] = g.Text
	}
	f.Mentioned = make(map[string]bool, len(sv.Mentions))
	for slot := range sv.Mentions {
		f.Mentioned[slot] = true
	}
	return f
}

// earlier lists the values that the user may point back to, the latest first.
func earlier(st *state.State) []reading.Earlier {
	type dated struct {
		reading.Earlier
		event int
	}
	var all []dated
	for _, name := range st.Recent[:min(len(st.Recent), rules.CarrySources)] {
		sv := st.Services[name]
		for _, slot := range sv.Schema.Slots {
			add := func(value string, held bool, event int) {
				e := reading.Earlier{Service: name, Slot: slot.Name, Value: value, Held: held}
				i := slices.IndexFunc(all, func(d dated) bool { return d.Service == name && d.Slot == e.Slot && english.Same(d.Value, value) })
				if i >= 0 {
					all[i].event = max(all[i].event, event)
				} else if value != "" && value != schemas.DontCare {
					all = append(all, dated{e, event})
				}
			}
			for _, r := range sv.All() {
				add(r.Goals[slot.Name].Text, true, r.Goals[slot.Name].Event)
			}
			for _, m := range []state.Mention{sv.Mentions[slot.Name], sv.Offers[slot.Name]} {
				for _, o := range m.Options {
					add(o.Text, false, m.Event)
				}
			}
			for _, r := range sv.All() {
				if results := r.Results; results.At < len(results.Items) {
					add(results.Items[results.At][slot.Name], false, results.Event)
				}
			}
			add(sv.Facts[slot.Name].Value, false, 0)
		}
	}
	slices.SortStableFunc(all, func(a, b dated) int { return b.event - a.event })
	var values []reading.Earlier
	for _, d := range all[:min(len(all), reading.MaxEarlier)] {
		values = append(values, d.Earlier)
	}
	return values
}
