package examples

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// restyled is a service as another author might have written it. Slots and
// intents correspond to the original's by position.
type restyled struct {
	service        *schemas.Service
	slots, intents map[string]string
}

// restyle mixes the wordings of a service with its paraphrases, blanks some
// descriptions, flips some transactional flags, and leaves out some intents, slots and
// values that no frame of the group touches.
func restyle(rng *rand.Rand, original *schemas.Service, paraphrases []*schemas.Service, group []Labelled) restyled {
	wordings := append([]*schemas.Service{original, original}, paraphrases...)
	pick := func() *schemas.Service { return wordings[rng.IntN(len(wordings))] }
	blank := []float64{0, 0, 0, 0, 0, 0.1, 0.2, 0.7}[rng.IntN(8)]
	description := func(text string) string {
		if rng.Float64() < blank {
			return ""
		}
		return text
	}
	r := restyled{
		service: &schemas.Service{Name: pick().Name, Description: description(pick().Description)},
		slots:   map[string]string{}, intents: map[string]string{"": "", reading.NoIntent: reading.NoIntent},
	}
	names := pick()
	for i, slot := range original.Slots {
		needed := group[0].twins[slot.Name] || slices.ContainsFunc(group, func(l Labelled) bool { return touches(l, slot.Name) })
		if !needed && rng.Float64() < 0.4 {
			continue
		}
		if slot.Categorical && rng.Float64() < 0.75 {
			slot.Values = fewerValues(rng, slot, group)
		}
		r.slots[slot.Name] = names.Slots[i].Name
		slot.Name, slot.Description = names.Slots[i].Name, description(pick().Slots[i].Description)
		r.service.Slots = append(r.service.Slots, slot)
	}
	for i, intent := range original.Intents {
		if len(original.Intents) > 1 && rng.Float64() < 0.15 && (len(r.service.Intents) > 0 || i+1 < len(original.Intents)) &&
			!slices.ContainsFunc(group, func(l Labelled) bool { return usesIntent(l, intent.Name) }) {
			continue
		}
		r.intents[intent.Name] = names.Intents[i].Name
		renamed := schemas.Intent{
			Name: names.Intents[i].Name, Description: description(pick().Intents[i].Description),
			Transactional: intent.Transactional != (rng.Float64() < 0.15), Optional: rekey(intent.Optional, r.slots),
		}
		for _, slot := range intent.Required {
			renamed.Required = append(renamed.Required, r.slots[slot])
		}
		r.service.Intents = append(r.service.Intents, renamed)
	}
	return r
}

// fewerValues drops unused values from a list of choices, whose markers are a quarter of the cost of training.
func fewerValues(rng *rand.Rand, slot schemas.Slot, group []Labelled) []string {
	const fewest, most = 3, 20 // a longer list has no markers
	used := map[string]bool{}
	for _, l := range group {
		used[l.Frame.Values[slot.Name]] = true
		for _, side := range l.Gold.Slots[slot.Name].Values {
			for _, m := range side {
				used[m.Value] = true
			}
		}
	}
	spare := len(slot.Values) - fewest
	return slices.DeleteFunc(slices.Clone(slot.Values), func(value string) bool {
		drop := spare > 0 && len(slot.Values) <= most && !used[value] && rng.Float64() < 0.65
		if drop {
			spare--
		}
		return drop
	})
}

func usesIntent(l Labelled, name string) bool {
	is := func(intent *string) bool { return intent != nil && *intent == name }
	return l.Frame.Intent == name || l.Frame.Task == name || is(l.Gold.Intent) || is(l.Gold.OfferedIntent)
}

func touches(l Labelled, slot string) bool {
	g := l.Gold.Slots[slot]
	return g.Op != reading.Keep && g.Op != "" || yes(g.Requested) || yes(g.Change) || yes(g.Options) || g.SystemAct != nil && *g.SystemAct != ""
}

// apply renames a labelled frame to match.
func (r restyled) apply(l Labelled) Labelled {
	f, g := &l.Frame, &l.Gold
	f.Earlier = slices.Clone(f.Earlier)
	for i, e := range f.Earlier {
		if e.Service == f.Service.Name {
			f.Earlier[i].Service, f.Earlier[i].Slot = r.service.Name, cmp.Or(r.slots[e.Slot], e.Slot)
		}
	}
	f.Service, f.Intent, f.Task = r.service, r.intents[f.Intent], r.intents[f.Task]
	f.Values, f.Mentioned, g.Slots = rekey(f.Values, r.slots), rekey(f.Mentioned, r.slots), rekey(g.Slots, r.slots)
	f.Acts = slices.Clone(f.Acts)
	for i, a := range f.Acts {
		if a.Act == reading.OfferIntent && len(a.Values) > 0 {
			f.Acts[i].Values = []reading.Mention{{Value: r.intents[a.Values[0].Value]}}
		} else {
			f.Acts[i].Slot = r.slots[a.Slot]
		}
	}
	for _, intent := range []**string{&g.Intent, &g.OfferedIntent} {
		if *intent != nil {
			*intent = new(r.intents[**intent])
		}
	}
	return l
}

func rekey[V any](m map[string]V, names map[string]string) map[string]V {
	out := make(map[string]V, len(m))
	for key, value := range m {
		if name, ok := names[key]; ok {
			out[name] = value
		}
	}
	return out
}

// roughen makes a frame look more like real use: no acts, careless typing and
// a state with mistakes in it. Offsets stay valid.
func roughen(rng *rand.Rand, l Labelled) Labelled {
	f := &l.Frame
	if rng.Float64() < 0.6 {
		f.ActsKnown = false
	}
	if rng.Float64() < 0.1 {
		f.Earlier = nil
	}
	if f.Focus == reading.Opening && f.Task == "" && rng.Float64() < 0.15 && !l.view {
		f.Focus = reading.Here // as after a greeting
	}
	l = misroute(rng, l)
	if lower := strings.ToLower(f.User); rng.Float64() < 0.15 && len(lower) == len(f.User) {
		f.User = lower
	}
	if rng.Float64() < 0.15 {
		f.User = strings.TrimRight(f.User, ".?!")
	}
	if text := []byte(f.User); rng.Float64() < 0.06 && len(text) > 8 {
		if i := 1 + rng.IntN(len(text)-3); !slices.ContainsFunc(text[i-1:i+3], func(c byte) bool { return c < 'a' || c > 'z' }) {
			text[i], text[i+1] = text[i+1], text[i]
			f.User = string(text)
		}
	}
	if slots := f.Service.Slots; rng.Float64() < 0.1 && len(slots) > 0 {
		if name := slots[rng.IntN(len(slots))].Name; l.Gold.Slots[name].Op == reading.Keep && len(l.Gold.Slots[name].Values[layout.SystemSide]) == 0 {
			delete(f.Values, name)
		}
	}
	return l
}

// misroute now and then shows a frame as it looks after an earlier turn went to
// the wrong service, so that the model learns to recover from the words alone.
func misroute(rng *rand.Rand, l Labelled) Labelled {
	f, g := &l.Frame, &l.Gold
	if g.Relevant == nil || f.System == "" || len(f.Service.Intents) == 0 || len(strings.Fields(f.User)) < 5 {
		return l
	}
	sets := slices.ContainsFunc(f.Service.Slots, func(s schemas.Slot) bool { return g.Slots[s.Name].Op == reading.Set })
	starts := g.Intent != nil && *g.Intent != "" && *g.Intent != reading.NoIntent
	switch {
	case *g.Relevant && f.Focus == reading.Here && (sets || starts) && g.Intent != nil && rng.Float64() < 0.04:
		g.Intent = new(cmp.Or(*g.Intent, f.Intent))
		f.Focus, f.Intent, f.Values, f.Mentioned, f.ActsKnown, f.Finished = reading.Elsewhere, "", nil, nil, false, false
	case !*g.Relevant && f.Focus == reading.Elsewhere && f.Intent == "" && rng.Float64() < 0.15:
		f.Focus, f.Intent, f.ActsKnown = reading.Here, f.Service.Intents[rng.IntN(len(f.Service.Intents))].Name, false
	}
	return l
}
