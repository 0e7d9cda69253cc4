package understand

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

var (
	articles = []string{"a", "an", "the", "some", "my", "our"}
	// lightVerbs say nothing about an intent without the rest of its name.
	lightVerbs = []string{"get", "make", "have", "take", "do", "set", "put", "see", "go"}
	beforeVerb = []string{"to", "i", "we", "you", "me", "please", "let's"}
)

// namedIntent prefers the one intent whose own verb the user asks with: "can I book it?" is no request for a quote.
func (r reply) namedIntent() {
	changes := slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool { return slot.Op == reading.Set })
	if r.Intent == state.NoIntent || r.Intent == "" && changes && !r.did(reading.InformIntent) {
		return
	}
	var named []string
	for _, clause := range clauseEnd.Split(r.text, -1) {
		words := strings.Fields(spoken(clause))
		for i, word := range words {
			asksWith := i > 0 && slices.Contains(beforeVerb, words[i-1])
			for _, intent := range r.sv.Schema.Intents {
				verb, object, _ := strings.Cut(english.Label(intent.Name), " ")
				if asksWith && word == verb && !grammar.Negates(spoken(clause)) && (!slices.Contains(lightVerbs, verb) || english.Has(clause, object)) {
					named = append(named, intent.Name)
				}
			}
		}
	}
	if named = state.Unique(named); len(named) == 1 && named[0] != r.Intent {
		r.preferIntent(named[0])
	}
}

// preferIntent overrules the intent that was read. The active one counts as no change.
func (r reply) preferIntent(name string) {
	if r.Intent, r.IntentP = name, max(r.IntentP, rules.ActThreshold); name == r.sv.Intent {
		r.Intent = ""
	}
}

// impliedIntent starts the one look-up that needs what the user gave, if the intent as read takes
// none of it: an order's number asks after that order, and is no part of a new one.
func (r reply) impliedIntent() {
	current := r.intent()
	var given []string
	for _, slot := range r.Slots {
		if slot.Op != reading.Set {
			continue
		}
		if _, corrects := r.sv.Goals[slot.Name]; corrects {
			return
		}
		given = append(given, slot.Name)
	}
	if current == nil || given == nil || slices.ContainsFunc(given, current.Takes) {
		return
	}
	fits := slices.DeleteFunc(slices.Clone(r.sv.Schema.Intents), func(i schemas.Intent) bool {
		return i.Transactional || slices.ContainsFunc(given, func(slot string) bool { return !slices.Contains(i.Required, slot) })
	})
	if len(fits) == 1 && current.Transactional && !slices.ContainsFunc(fits[0].Required, current.Takes) {
		r.preferIntent(fits[0].Name)
	}
}

// dropLabels takes a slot's own name out of its free-text values: "a room" is no
// room's name, and "the Harbour room" is Harbour.
func (r reply) dropLabels() {
	for i, slot := range r.Slots {
		schema := r.sv.Schema.Slot(slot.Name)
		if schema == nil || schema.Categorical || slot.Op != reading.Set && slot.Op != reading.Keep {
			continue
		}
		name := wording.Label(r.sv, slot.Name)
		own := slices.Concat(articles, strings.Fields(name), strings.Fields(english.Label(r.Service)))
		tidy := func(mentions []reading.Mention) []reading.Mention {
			var kept []reading.Mention
			for _, m := range mentions {
				words := strings.Fields(spoken(m.Value))
				named := slices.ContainsFunc(words, func(w string) bool {
					return !slices.Contains(own, w) && !slices.Contains(own, strings.TrimSuffix(w, "s"))
				})
				if named || len(words) == 0 || len(m.Value) == 1 && m.Value != "a" || slices.ContainsFunc(schema.Values, func(v string) bool { return english.Same(v, m.Value) }) {
					kept = append(kept, withoutLabel(m, name))
				}
			}
			return kept
		}
		slot.Values, slot.Rivals = tidy(slot.Values), tidy(slot.Rivals)
		if slot.Op == reading.Set && slot.Values == nil {
			slot.Op, slot.P, slot.Rivals = reading.Keep, 1, nil
		}
		r.Slots[i] = slot
	}
}

// withoutLabel cuts a label in lower case off the end of a capitalised name.
func withoutLabel(m reading.Mention, name string) reading.Mention {
	head, labelled := strings.CutSuffix(m.Value, " "+name)
	rest := strings.TrimPrefix(head, "the ")
	if first, _ := utf8.DecodeRuneInString(rest); !labelled || !unicode.IsUpper(first) || m.End-m.Start != len(m.Value) || slices.Contains(articles, strings.ToLower(rest)) {
		return m
	}
	m.Value, m.Start, m.End = rest, m.Start+len(head)-len(rest), m.Start+len(head)
	return m
}

// refile moves words that cannot be a value of their slot's type, such as "10 am"
// for a duration, to the one open slot whose type they do have.
func (r reply) refile() {
	ctx := values.Context{Now: r.in.Time}
	intent := r.intent()
	for i, slot := range r.Slots {
		schema := r.sv.Schema.Slot(slot.Name)
		if intent == nil || schema == nil || slot.Op != reading.Set || len(slot.Values) != 1 || r.askedFor(slot.Name) {
			continue
		}
		if values.Read(unbounded(schema), slot.Values[0].Value, ctx).Problem == "" {
			continue
		}
		var fits []string
		for _, name := range r.sv.Parameters(intent) {
			other := r.sv.Schema.Slot(name)
			_, filled := r.sv.Goals[name]
			given := slices.ContainsFunc(r.Slots, func(o reading.Slot) bool { return o.Name == name && o.Op != reading.Keep })
			if read := values.Read(other, slot.Values[0].Value, ctx); !filled && !given && other.Type != schema.Type && read.Problem == "" && read.Canonical() != "" {
				fits = append(fits, name)
			}
		}
		if len(fits) == 1 {
			r.Slots[i].Name = fits[0]
			r.Slots = slices.DeleteFunc(r.Slots, func(o reading.Slot) bool { return o.Name == fits[0] && o.Op == reading.Keep })
			r.refile()
			return
		}
	}
}
