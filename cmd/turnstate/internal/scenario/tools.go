package scenario

import (
	"cmp"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// tool is the mock behind an intent. The zero tool finds nothing and does any transaction.
type tool struct {
	rows     []tracker.Item
	returns  tracker.Item
	refuses  []refusal
	fails    int // how many calls fail before one works
	failure  string
	validFor int
}

// refusal is a value that a tool does not take.
type refusal struct {
	slot, value, failure string
	instead              []string
}

// backend runs the mock tools of one trial.
type backend struct {
	*setting
	made     map[ref]int
	standing []*tracker.Action // transactions that succeeded and have not been undone
	lookups  []*tracker.Action
}

func (b *backend) call(a *tracker.Action) tracker.Result {
	intent := ref{a.Service, a.Intent}
	t := cmp.Or(b.tools[intent], &tool{})
	result := tracker.Result{Action: a.ID, ValidFor: t.validFor}
	if b.made[intent]++; b.made[intent] <= t.fails {
		result.Error = cmp.Or(t.failure, "the service is not available")
		return result
	}
	for _, r := range t.refuses {
		if accepts(b.slot(ref{a.Service, r.slot}), r.value, a.Parameters[r.slot]) {
			result.Error, result.Slot = cmp.Or(r.failure, "not available"), r.slot
			for _, value := range r.instead {
				result.Items = append(result.Items, tracker.Item{r.slot: value})
			}
			return result
		}
	}
	results := b.intent(intent).Results
	for _, row := range t.rows {
		if b.fits(row, a) {
			row = maps.Clone(row)
			maps.DeleteFunc(row, func(slot, _ string) bool { return len(results) > 0 && !slices.Contains(results, slot) })
			result.Items = append(result.Items, row)
		}
	}
	if a.Transactional && t.rows != nil && result.Items == nil {
		result.Error = cmp.Or(t.failure, "there is no such record")
		return result
	}
	if t.returns != nil {
		result.Items = []tracker.Item{t.returns}
	}
	if a.Transactional {
		b.standing = append(b.standing, a)
	} else {
		b.lookups = append(b.lookups, a)
	}
	return result
}

func (b *backend) undo(a *tracker.Action) tracker.Result {
	b.standing = slices.DeleteFunc(b.standing, func(done *tracker.Action) bool { return done.ID == a.ID })
	return tracker.Result{Action: a.ID, Status: tracker.RolledBack}
}

// fits reports whether a row meets a call's values and constraints. A column that it lacks meets any.
func (b *backend) fits(row tracker.Item, a *tracker.Action) bool {
	for name, cell := range row {
		slot := b.slot(ref{a.Service, name})
		if value, given := a.Parameters[name]; given && !has(slot, cell, value) {
			return false
		}
		if slices.ContainsFunc(a.Constraints[name], func(c tracker.Constraint) bool { return !meets(slot, cell, c) }) {
			return false
		}
	}
	return true
}

// has reports whether a cell is the value or, for a list, has all its members.
func has(slot *schemas.Slot, cell, value string) bool {
	if !slot.List {
		return accepts(slot, cell, value)
	}
	held := members(cell)
	return !slices.ContainsFunc(members(value), func(m string) bool { return !slices.Contains(held, m) })
}

func meets(slot *schemas.Slot, cell string, c tracker.Constraint) bool {
	values := slices.Clone(c.Values)
	for i, canonical := range c.Canonical {
		values[i] = cmp.Or(canonical, values[i])
	}
	named := slices.ContainsFunc(values, func(v string) bool { return has(slot, cell, v) })
	switch c.Op {
	case tracker.Not:
		return !named
	case tracker.LessThan:
		return order(cell, values[0]) < 0
	case tracker.AtMost:
		return order(cell, values[0]) <= 0
	case tracker.MoreThan:
		return order(cell, values[0]) > 0
	case tracker.AtLeast:
		return order(cell, values[0]) >= 0
	}
	return named
}
