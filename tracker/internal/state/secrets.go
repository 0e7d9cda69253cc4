package state

import (
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// Secrets returns the names of the sensitive slots, and the values of them that
// the conversation holds or has sent. The values of a yes-or-no slot are left
// out, as those words are everywhere.
func (st *State) Secrets() (sensitive map[string]bool, secrets []string) {
	sensitive = map[string]bool{}
	for name, sv := range st.Services {
		for i, slot := range sv.Schema.Slots {
			if !slot.Sensitive {
				continue
			}
			sensitive[slot.Name] = true
			if _, _, flag := BooleanValues(&sv.Schema.Slots[i]); flag {
				continue
			}
			var held []Goal
			for _, r := range sv.All() {
				held = append(held, r.Goals[slot.Name])
				for _, item := range r.Items {
					held = append(held, item.Goals[slot.Name])
				}
			}
			for _, a := range st.Actions {
				if a.Service == name && a.Key != "" {
					held = append(held, a.Values[slot.Name])
				}
			}
			for _, g := range held {
				secrets = slices.Concat(secrets, []string{g.Text, g.Canonical}, g.List, g.Canonicals)
			}
			for _, item := range sv.Results.Items {
				secrets = append(secrets, item[slot.Name])
			}
			secrets = slices.Concat(secrets, sv.Valid[slot.Name], []string{sv.Facts[slot.Name].Value})
		}
	}
	return sensitive, slices.DeleteFunc(secrets, func(s string) bool { return s == "" || s == schemas.DontCare })
}
