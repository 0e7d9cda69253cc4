package understand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/policy"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

const (
	// unsaidFrom is the confidence from which a value stands that was neither asked for nor plainly said.
	unsaidFrom = 0.85
	// maxAcross is how many words a value may have if a sentence ends inside it, as in "St. Mary's Road".
	maxAcross = 6
	// maxListed is how many values or examples of a slot are looked for in a turn.
	maxListed = 20
)

var sentenceEnd = regexp.MustCompile(`[.!?]\s+\pL`)

func (r reply) askedFor(slot string) bool {
	return r.asked != nil && (r.asked.Slot == slot || slices.Contains(r.asked.Also, slot))
}

// intent returns the intent that holds after the turn, or nil.
func (r reply) intent() *schemas.Intent {
	if intent := r.sv.Schema.Intent(r.Intent); intent != nil {
		return intent
	}
	return r.sv.Working()
}

// keepValues drops the values and rivals of a slot that fail a test.
func keepValues(slot *reading.Slot, ok func(reading.Mention) bool) {
	fails := func(m reading.Mention) bool { return !ok(m) }
	slot.Values, slot.Rivals = slices.DeleteFunc(slices.Clone(slot.Values), fails), slices.DeleteFunc(slices.Clone(slot.Rivals), fails)
	if slot.Op == reading.Set && len(slot.Values) == 0 {
		slot.Op, slot.P, slot.Rivals = reading.Keep, 1, nil
	}
}

// said finds a value, or one of its synonyms, in the turn.
func (r reply) said(slot *schemas.Slot, value string) (reading.Mention, bool) {
	for _, words := range append([]string{value}, slot.Synonyms[value]...) {
		if start, end := english.Find(r.text, words); end > 0 {
			return reading.Mention{Value: value, Start: start, End: end, P: 1}, true
		}
	}
	return reading.Mention{}, false
}

// claimed reports whether a slot other than the named one has taken any of a mention's words.
func (r reply) claimed(name string, m reading.Mention) bool {
	return slices.ContainsFunc(r.Slots, func(other reading.Slot) bool {
		return other.Name != name && slices.ContainsFunc(other.Values, func(o reading.Mention) bool { return o.Start < m.End && m.Start < o.End })
	})
}

// listedIn returns the slot's values or examples that the turn has, in the order said.
func (r reply) listedIn(slot *schemas.Slot) []reading.Mention {
	var found []reading.Mention
	for _, value := range slot.Values[:min(len(slot.Values), maxListed)] {
		if m, ok := r.said(slot, value); ok {
			found = append(found, m)
		}
	}
	slices.SortFunc(found, func(a, b reading.Mention) int { return a.Start - b.Start })
	return found
}

// ground holds each value to the words of the turn and to its slot's type.
func (r reply) ground() {
	ctx := values.Context{Now: r.in.Time}
	for i := range r.Slots {
		slot, schema := &r.Slots[i], r.sv.Schema.Slot(r.Slots[i].Name)
		if schema == nil || slot.Op != reading.Set && slot.Op != reading.Keep {
			continue
		}
		sure := func(m reading.Mention) bool {
			return m.P >= unsaidFrom || r.askedFor(slot.Name) && m.P >= rules.UnsureBelow
		}
		_, _, boolean := state.BooleanValues(schema)
		kind, _ := values.Infer(schema)
		switch {
		case boolean:
			keepValues(slot, func(m reading.Mention) bool { return sure(m) || english.Has(r.text, wording.Label(r.sv, slot.Name)) })
		case schema.Categorical && kind == schemas.TypeText && len(schema.Values) <= maxListed:
			r.groundChoice(slot, schema, sure)
		case !schema.Categorical && !r.askedFor(slot.Name):
			keepValues(slot, func(m reading.Mention) bool {
				unreadable := !strings.ContainsAny(m.Value, "0123456789") && values.Read(unbounded(schema), m.Value, ctx).Problem != ""
				rambles := sentenceEnd.MatchString(m.Value) && len(strings.Fields(m.Value)) > maxAcross
				return (sure(m) || !unreadable && !rambles) && !grammar.BareNo(spoken(m.Value))
			})
		}
	}
	for i := range r.Slots {
		if slot := &r.Slots[i]; slot.Op == reading.Keep && !r.sv.Sensitive(slot.Name) { // a possible secret is still masked
			keepValues(slot, func(m reading.Mention) bool { return !r.claimed(slot.Name, m) })
		}
	}
}

// groundChoice prefers, for a categorical slot, the one value that was said to any that was not.
func (r reply) groundChoice(slot *reading.Slot, schema *schemas.Slot, sure func(reading.Mention) bool) {
	found := slices.DeleteFunc(r.listedIn(schema), func(m reading.Mention) bool { return r.claimed(slot.Name, m) })
	isSaid := func(m reading.Mention) bool {
		return slices.ContainsFunc(found, func(f reading.Mention) bool { return f.Value == m.Value })
	}
	switch guesses := slices.Concat(slot.Values, slot.Rivals); {
	case len(found) != 1 || r.negated(found[0]):
	case slot.Op == reading.Set && !slices.ContainsFunc(slot.Values, func(m reading.Mention) bool { return isSaid(m) || sure(m) }),
		slot.Op == reading.Keep && slices.ContainsFunc(guesses, isSaid) && slot.RequestedP < rules.RequestThreshold:
		found[0].P = rules.UnsureBelow
		slot.Op, slot.P, slot.Values = reading.Set, 1, found
	}
	keepValues(slot, func(m reading.Mention) bool { return isSaid(m) || sure(m) })
	for i, m := range slot.Values {
		if at, ok := r.said(schema, m.Value); ok && isSaid(m) && len(found) == len(slot.Values) {
			at.P = max(m.P, rules.UnsureBelow)
			slot.Values[i] = at
		}
	}
}

// negated reports whether the clause before a mention turns it down.
func (r reply) negated(m reading.Mention) bool {
	clauses := clauseEnd.Split(r.text[:m.Start], -1)
	return exclusion.MatchString(spoken(clauses[len(clauses)-1]))
}

// recognise gives an empty slot the words that the schema itself gives as its examples, or that
// alone have its pattern, if no other slot has taken them or has only them.
func (r reply) recognise() {
	intent := r.intent()
	if intent == nil || r.did(reading.CheckBack) || r.did(reading.OffTopic) {
		return
	}
	for _, name := range r.sv.Parameters(intent) {
		schema := r.sv.Schema.Slot(name)
		i := slices.IndexFunc(r.Slots, func(slot reading.Slot) bool { return slot.Name == name })
		if _, filled := r.sv.Goals[name]; filled || schema.Categorical || i >= 0 && r.Slots[i].Op != reading.Keep {
			continue
		}
		found := slices.DeleteFunc(slices.Concat(r.listedIn(schema), r.coded(schema)), func(m reading.Mention) bool {
			return r.negated(m) || !r.onlyFor(name, m)
		})
		if len(found) == 0 || len(found) > 1 && !schema.List {
			continue
		}
		words := reading.Mention{Start: found[0].Start, End: found[len(found)-1].End}
		outside := func(m reading.Mention) bool { return m.End <= words.Start || words.End <= m.Start }
		if slices.ContainsFunc(r.Slots, func(other reading.Slot) bool {
			return slices.ContainsFunc(other.Values, func(m reading.Mention) bool {
				return !outside(m) && (m.Start < words.Start || m.End > words.End || r.askedFor(other.Name))
			})
		}) {
			continue
		}
		for j := range r.Slots {
			keepValues(&r.Slots[j], outside)
		}
		for j := range found {
			found[j].Value, found[j].P = r.text[found[j].Start:found[j].End], rules.UnsureBelow
		}
		r.put(reading.Slot{Name: name, Op: reading.Set, P: 1, Values: found})
	}
}

// onlyFor reports whether no other slot lists a value, and no other slot has its type.
func (r reply) onlyFor(name string, m reading.Mention) bool {
	own := r.sv.Schema.Slot(name)
	return !slices.ContainsFunc(r.sv.Schema.Slots, func(other schemas.Slot) bool {
		twin := own.Type != "" && own.Type != schemas.TypeText && other.Type == own.Type && other.Pattern == own.Pattern
		return other.Name != name && (twin || slices.ContainsFunc(other.Values, func(v string) bool { return english.Same(v, m.Value) }))
	})
}

var token = regexp.MustCompile(`[\pL\pN][^\s,;!?()"]*[\pL\pN]`)

// coded finds the words that are an email address, or a code of letters and digits with the slot's pattern.
func (r reply) coded(slot *schemas.Slot) []reading.Mention {
	if slot.Type != schemas.TypeEmail && slot.Type != schemas.TypePattern {
		return nil
	}
	var found []reading.Mention
	for _, at := range token.FindAllStringIndex(r.text, -1) {
		word := r.text[at[0]:at[1]]
		mixed := strings.ContainsAny(word, "0123456789@") && strings.ToUpper(word) != strings.ToLower(word)
		if mixed && values.Read(slot, word, values.Context{}).Problem == "" {
			found = append(found, reading.Mention{Value: word, Start: at[0], End: at[1]})
		}
	}
	return found
}

var asksIf = regexp.MustCompile(`^(is|are|does|do|has|have|what|which|how|why)\b`)

// namedFlags sets a yes-or-no slot that the user names as a wish: "I'd like a child seat", "no child seat".
func (r reply) namedFlags() {
	intent := r.intent()
	if intent == nil || r.did(reading.CheckBack) {
		return
	}
	for _, name := range r.sv.Parameters(intent) {
		yes, no, boolean := state.BooleanValues(r.sv.Schema.Slot(name))
		if !boolean || slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool { return slot.Name == name && slot.Op != reading.Keep }) {
			continue
		}
		for _, clause := range clauseEnd.Split(r.text, -1) {
			// The bare name answers "What should I change?".
			words := spoken(clause)
			if !english.Has(words, wording.Label(r.sv, name)) || asksIf.MatchString(words) || r.asked != nil && slices.Contains(r.asked.Options, name) {
				continue
			}
			value := reading.Mention{Value: yes, P: rules.UnsureBelow}
			if exclusion.MatchString(words) {
				value.Value = no
			}
			r.put(reading.Slot{Name: name, Op: reading.Set, P: 1, Values: []reading.Mention{value}})
		}
	}
}

// reclaim empties an optional slot that was given, in doubt, the very value which the user now gives for the slot asked for.
func (r reply) reclaim() {
	intent := r.intent()
	i := slices.IndexFunc(r.Slots, func(slot reading.Slot) bool { return slot.Name == r.asked.Slot && slot.Op == reading.Set })
	if intent == nil || i < 0 || r.asked.Kind != state.MoveRequest || len(r.Slots[i].Values) != 1 {
		return
	}
	value := r.Slots[i].Values[0].Value
	for _, name := range state.SortedKeys(intent.Optional) {
		if g := r.sv.Goals[name]; g.Source == state.SourceUser && g.Canonical == "" && g.P < unsaidFrom && !r.sv.Schema.Slot(name).Categorical && english.Same(g.Text, value) {
			r.put(reading.Slot{Name: name, Op: reading.Clear, P: 1})
		}
	}
}

// put replaces the reading of a slot.
func (r reply) put(slot reading.Slot) {
	r.Slots = append(slices.DeleteFunc(r.Slots, func(other reading.Slot) bool { return other.Name == slot.Name }), slot)
}

// venture takes a fair guess at a value that a transaction needs. The confirmation
// shows it, so a wrong guess costs no more than asking would.
func (r reply) venture() {
	intent := r.intent()
	for i, slot := range r.Slots {
		if _, filled := r.sv.Goals[slot.Name]; intent != nil && intent.Transactional && slices.Contains(intent.Required, slot.Name) && !filled &&
			!r.sv.Sensitive(slot.Name) && slot.Op == reading.Keep && r.unclaimed(slot) && slot.Rivals[0].P >= policy.ConfirmableFrom {
			r.Slots[i].Op, r.Slots[i].P, r.Slots[i].Values, r.Slots[i].Rivals = reading.Set, 1, slot.Rivals[:1], nil
		}
	}
}

func unbounded(slot *schemas.Slot) *schemas.Slot {
	open := *slot
	open.Min, open.Max = nil, nil
	return &open
}
