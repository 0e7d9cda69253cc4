package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// Held answers a reply that did not release the call. It is empty where the confirmation says enough.
func Held(s *state.Step) string {
	switch s.Held {
	case state.Lapsed:
		return "That was a while ago, so I need to ask again."
	case state.Hold(state.Conditional):
		return "I cannot make this depend on a condition, so I have not done it."
	case state.Hold(state.Delayed):
		return "All right, I will do nothing until you say yes."
	case state.Hold(state.Asking):
		if len(s.Preface) == 0 {
			return "I cannot answer that, and I have not done anything yet."
		}
		return "I have not done anything yet."
	case state.Hold(state.Refusal):
		return "I did not catch what to change, so nothing has changed."
	case state.Hold(state.Unclear):
		if len(s.Preface) == 0 {
			return "I have not done anything yet, as I need a plain yes or no."
		}
	}
	return ""
}

// Confirmation puts a call to the user, with each value as it will be sent.
func Confirmation(s *state.Step, sv *state.Service, intent *schemas.Intent, a *state.Call) string {
	own, usable := schemas.Expand(intent.Confirmation, func(slot string) (string, bool) {
		g, ok := a.Values[slot]
		return sent(sv, slot, g), ok
	})
	var named, details []string
	if usable = usable && own != ""; usable {
		named = schemas.Placeholders(intent.Confirmation)
	}
	for _, slot := range inOrder(sv, intent) {
		if g, ok := a.Values[slot]; ok && !slices.Contains(named, slot) {
			detail := entry(sv, slot, sent(sv, slot, g))
			if g.Source == state.SourceCarried && g.From.Service != sv.Name() {
				detail += ", as for " + english.Label(strings.TrimRight(g.From.Service, "_0123456789"))
			}
			details = append(details, detail)
		}
		for _, c := range a.Constraints[slot] {
			details = append(details, entry(sv, slot, limit(sv, slot, c)))
		}
	}
	var notes []string
	if listed := strings.Join(details, "; "); !usable {
		if own = "Please confirm: " + Task(sv.Schema, intent.Name); listed != "" {
			own += " (" + listed + ")"
		}
	} else if listed != "" {
		notes = append(notes, "This is with "+listed+".")
	}
	for i, values := range a.ItemValues {
		notes = append(notes, fmt.Sprintf("Item %d of %d (%s).", i+1, len(a.ItemValues), item(sv, intent, values)))
	}
	notes = append(notes, differences(s, sv, a)...)
	if usable && strings.HasSuffix(own, "?") {
		return Join(append(notes, own)...)
	}
	return Join(slices.Concat([]string{strings.TrimSuffix(own, ".") + "."}, notes, []string{"Is that right?"})...)
}

// inOrder lists an intent's parameters with the parts of one object together, as the tool declares them.
func inOrder(sv *state.Service, intent *schemas.Intent) []string {
	slots := sv.Parameters(intent)
	if slices.ContainsFunc(slots, func(slot string) bool { return len(intent.Arguments[slot].Path) > 1 }) {
		at := func(name string) int {
			return slices.IndexFunc(sv.Schema.Slots, func(slot schemas.Slot) bool { return slot.Name == name })
		}
		slices.SortFunc(slots, func(a, b string) int { return at(a) - at(b) })
	}
	return slots
}

// differences say what has been removed from the call, and how it stands to an earlier one.
func differences(s *state.Step, sv *state.Service, a *state.Call) []string {
	var said, removed []string
	for _, slot := range sv.Parameters(sv.Schema.Intent(a.Intent)) {
		earlier := sv.Replaced[slot]
		if len(earlier) == 0 || slices.Contains(sv.ItemSlots, slot) || a.Constraints[slot] != nil && !sv.Schema.Slot(slot).List {
			continue
		}
		was := earlier[len(earlier)-1]
		now, kept := a.Values[slot]
		if _, held := sv.Goals[slot]; was.Text == "" || was.Text == schemas.DontCare || was.Event < sv.TaskEvent || !kept && held && sv.Goals[slot].Text != schemas.DontCare {
			continue
		} else if !kept {
			removed = append(removed, The(sv, slot))
		}
		for i, member := range was.List {
			if kept && !slices.Contains(now.Canonicals, was.Canonicals[i]) {
				removed = append(removed, Show(sv, slot, member))
			}
		}
	}
	if removed != nil {
		said = append(said, "I have removed "+english.List(removed, "and")+".")
	}
	switch earlier := s.Find(func(b *state.Call) bool { return b.Service == a.Service && b.Intent == a.Intent && b.MayHaveRun() }); {
	case earlier == nil:
	case earlier.Rollback:
		said = append(said, "This replaces the earlier one.")
	default:
		said = append(said, "This is in addition to the earlier one.")
	}
	return said
}

// sent words a value as the call has it.
func sent(sv *state.Service, slot string, g state.Goal) string {
	schema := sv.Schema.Slot(slot)
	switch {
	case schema == nil:
		return ""
	case g.List != nil && !schema.Sensitive:
		members := make([]string, len(g.List))
		for i, member := range g.List {
			members[i] = sent(sv, slot, state.Goal{Option: state.Option{Text: member}, Canonical: g.Canonicals[i]})
		}
		return strings.Join(members, ", ")
	case g.Canonical == "" || g.Text == g.Canonical || schema.Sensitive:
		return Show(sv, slot, g.Text)
	}
	worded := values.Word(schema, g.Canonical)
	switch kind, _ := values.Infer(schema); kind {
	case schemas.TypeBoolean:
		if schema.Categorical {
			return Show(sv, slot, g.Text)
		}
	case schemas.TypeMoney, schemas.TypeNumber, schemas.TypeInteger:
		return amount(schema, g, worded)
	}
	return Show(sv, slot, worded)
}

// amount keeps the user's currency sign, which the bare number lacks.
func amount(slot *schemas.Slot, g state.Goal, worded string) string {
	figure := strings.TrimLeft(g.Text, "$£€¥₹ ")
	sign := strings.TrimSpace(strings.TrimSuffix(g.Text, figure))
	switch {
	case worded != g.Canonical: // it has its unit or currency
		return worded
	case sign != "":
		return sign + worded
	case slot.Unit != "" || slot.Currency != "":
		return worded + " " + cmp.Or(slot.Unit, slot.Currency)
	}
	for _, currency := range []string{"dollars", "pounds", "euros", "yen", "rupees", "francs", "USD", "GBP", "EUR"} {
		if english.Has(g.Text, currency) {
			return worded + " " + currency
		}
	}
	return worded
}
