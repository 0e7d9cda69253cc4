package understand

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// parser is the state.Parser of one event.
type parser struct {
	st       *state.State // as the rules change it
	text     string       // of the event's turn
	version1 bool         // the event is being migrated
}

// context is what a slot's values are read against. Reading must stay pure,
// depending only on the schema, the event and the state.
func (p parser) context(sv *state.Service, slot string) values.Context {
	ctx := slotContext(sv, slot, p.st.Now, p.st.Settings)
	if p.version1 {
		return values.Context{Now: ctx.Now, Order: ctx.Order, Valid: ctx.Valid, PlainBounds: ctx.PlainBounds, Version1: true}
	}
	return ctx
}

// slotContext adds to the time and the settings what the request's other values say of a slot.
func slotContext(sv *state.Service, slot string, now time.Time, with state.Settings) values.Context {
	ctx := values.Context{Now: now, Order: values.Order(with.DateOrder), Valid: sv.Valid[slot], PlainBounds: with.PlainBounds}
	schema := sv.Schema.Slot(slot)
	if schema == nil {
		return ctx
	}
	kind, _ := values.Infer(schema)
	ctx.Held = sv.Goals[slot].Canonical
	for _, c := range sv.Constraints[slot] {
		if kind == schemas.TypeDate && (c.Op == state.AtLeast || c.Op == state.MoreThan) && len(c.Canonical) == 1 {
			ctx.Earliest = c.Canonical[0]
		}
	}
	var days []string
	if intent := sv.Working(); kind == schemas.TypeTime && intent != nil {
		for _, name := range sv.Parameters(intent) {
			if other, _ := values.Infer(sv.Schema.Slot(name)); other == schemas.TypeDate {
				days = append(days, sv.Goals[name].Canonical)
				ctx.Day = cmp.Or(days[0], now.Format(time.DateOnly))
			}
		}
	}
	// Two times are a range only on one day.
	oneDay := len(days) < 2 || days[0] != "" && slices.Min(days) == slices.Max(days)
	for _, pair := range values.Pairs(sv.Schema) {
		if pair.Start == slot {
			ctx.Opens, ctx.Ahead = true, sv.Working() != nil && sv.Working().Transactional
		}
		if start, held := sv.Goals[pair.Start]; pair.End == slot && held && oneDay && start.Text != schemas.DontCare {
			for _, o := range sv.Issues[pair.Start].Options {
				if form := values.Canonical(sv.Schema.Slot(pair.Start), o.Text, values.Context{Now: now}); form != "" && start.Canonical == "" {
					ctx.Start = append(ctx.Start, form)
				}
			}
			if start.Canonical != "" {
				ctx.Start = []string{start.Canonical}
			}
		}
	}
	return ctx
}

// Parse reads a value on its way into the state.
func (p parser) Parse(sv *state.Service, name string, g state.Goal) state.Meaning {
	slot := sv.Schema.Slot(name)
	if slot == nil || g.Text == schemas.DontCare {
		return state.Meaning{Text: g.Text}
	}
	ctx := p.context(sv, name)
	ctx.Written, ctx.PlainBounds = g.Source == state.SourceHost, ctx.PlainBounds || g.Source != state.SourceUser
	if slot.List {
		return p.readList(slot, g, ctx)
	}
	// A value that was read before keeps its meaning: yesterday's "tomorrow" is today.
	old := sv.Goals[name]
	if g.Canonical == "" && g.Source == state.SourceSystem && english.Same(g.Text, old.Text) {
		g.Canonical = old.Canonical
	}
	if g.Canonical != "" {
		ctx.Written = true
		m := p.readOne(slot, g.Canonical, ctx)
		if !slot.Categorical || m.Invalid != "" {
			m.Text = g.Text
		}
		if m.Invalid == "" && m.Readings == nil {
			m.Canonical = cmp.Or(m.Canonical, g.Canonical)
		}
		return m
	}
	ctx.Likely = []string{old.Canonical}
	for _, o := range sv.Mentions[name].Options {
		ctx.Likely = append(ctx.Likely, values.Read(slot, o.Text, ctx).Canonical())
	}
	if text, e := []rune(p.text), g.Evidence; g.Source == state.SourceUser && e.Turn == p.st.Turns-1 && e.Start < e.End && e.End <= len(text) {
		ctx.Before, ctx.After = string(text[:e.Start]), string(text[e.End:])
	}
	return p.readOne(slot, g.Text, ctx)
}

func (p parser) readOne(slot *schemas.Slot, text string, ctx values.Context) state.Meaning {
	read := values.Read(slot, text, ctx)
	m := state.Meaning{Text: read.Text, Canonical: read.Canonical(), Invalid: read.Problem}
	if slot.Sensitive && m.Invalid != "" && (ctx.Valid != nil || slot.Categorical) {
		m.Invalid = "is not one that I can use" // the usual words list those that are
	}
	if len(ctx.Start) == 1 && !p.st.Settings.NoRepair {
		if problem := values.Misordered(slot, ctx.Start[0], m.Canonical); problem != "" {
			m.Canonical, m.Invalid = "", problem
		}
	}
	if len(read.Readings) > 1 && p.st.Settings.NoRepair {
		m.Canonical = read.Readings[0].Canonical // nobody will be asked
	} else if len(read.Readings) > 1 {
		for _, r := range read.Readings {
			m.Readings = append(m.Readings, r.Text)
		}
	}
	for _, c := range read.Constraints {
		m.Constraints = append(m.Constraints, state.Constraint{Op: state.ConstraintOp(c.Op), Values: c.Values})
	}
	return m
}

// readList reads each distinct member of a list.
func (p parser) readList(slot *schemas.Slot, g state.Goal, ctx values.Context) state.Meaning {
	var m state.Meaning
	said, typed := g.List, false
	if said == nil {
		said = []string{g.Text}
	}
	ctx.PlainBounds = true
	for _, text := range said {
		for _, member := range values.Split(slot, text, ctx) {
			one := p.readOne(slot, member, ctx)
			form := cmp.Or(one.Canonical, one.Text)
			m.Constraints = append(m.Constraints, one.Constraints...)
			if one.Constraints != nil || slices.ContainsFunc(m.Canonicals, func(c string) bool { return english.Same(c, form) }) {
				continue
			}
			m.List, m.Canonicals, typed = append(m.List, one.Text), append(m.Canonicals, form), typed || one.Canonical != ""
			if one.Readings != nil && !slot.Sensitive {
				one.Invalid = "could be " + english.List(one.Readings, "or")
			} else if one.Readings != nil {
				one.Invalid = "is unclear"
			}
			if one.Invalid != "" && !slot.Sensitive {
				m.Invalid = "has " + one.Text + ", which " + one.Invalid
			} else if one.Invalid != "" {
				m.Invalid = "has a member that " + one.Invalid
			}
		}
	}
	if limit := slot.CountBreach(len(m.List)); limit != "" && m.Invalid == "" {
		m.Invalid = "must be " + limit
	}
	if m.Text = strings.Join(m.List, ", "); typed && m.Invalid == "" {
		m.Canonical = strings.Join(m.Canonicals, ", ")
	}
	return m
}

// Means reports whether text is another way to give the goal's value.
func (p parser) Means(sv *state.Service, slot, text string, g state.Goal) bool {
	schema := sv.Schema.Slot(slot)
	if schema == nil || english.Same(text, g.Text) {
		return english.Same(text, g.Text)
	}
	ctx := p.context(sv, slot)
	ctx.Likely, ctx.PlainBounds = []string{g.Canonical}, true
	m := p.readOne(schema, text, ctx)
	if schema.List {
		m = p.Parse(sv, slot, state.Goal{Option: state.Option{Text: text, Source: state.SourceHost}})
	}
	return g.Same(state.Goal{Option: state.Option{Text: m.Text}, Canonical: m.Canonical}) || g.Canonical != "" && english.Same(text, g.Canonical)
}

// Canonical returns the standard form of a value that need not be a valid one, or "".
func (p parser) Canonical(sv *state.Service, slot, text string) string {
	return values.Canonical(sv.Schema.Slot(slot), text, p.context(sv, slot))
}
