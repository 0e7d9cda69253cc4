package schemas

import (
	"slices"
	"strings"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"

	"github.com/turnstate/turnstate/internal/tree"
)

// declarations checks what a slot says of its measure, its pair and its wording.
func (v *validator) declarations(s *Slot, index int) {
	at := func(key string) place { return place{partSlot, index, key} }
	if min(s.MinLength, s.MaxLength, s.MinItems, s.MaxItems) < 0 || s.MultipleOf < 0 ||
		s.MaxLength > 0 && s.MinLength > s.MaxLength || s.MaxItems > 0 && s.MinItems > s.MaxItems {
		v.fail(at(""), "a limit is negative, or a least size is above the greatest")
	}
	if s.Unit != "" && s.Currency != "" {
		v.fail(at("unit"), "has both a unit and a currency")
	}
	if s.Unit != "" && s.Type != "" && !numeric(s.Type) {
		v.fail(at("unit"), "a unit needs the type integer or number, not %s", s.Type)
	}
	if s.Currency != "" {
		if _, err := currency.ParseISO(s.Currency); err != nil || s.Currency != strings.ToUpper(s.Currency) {
			v.fail(at("currency"), "the currency %.60q is not an ISO 4217 code such as USD or EUR", s.Currency)
		} else if s.Type != "" && !numeric(s.Type) {
			v.fail(at("currency"), "a currency needs the type money, not %s", s.Type)
		}
	}
	if s.Region != "" {
		if r, err := language.ParseRegion(s.Region); err != nil || !r.IsCountry() || r.Canonicalize().String() != s.Region {
			v.fail(at("region"), "the region %.60q is not an ISO 3166 code such as US or GB", s.Region)
		} else if s.Type != "" && s.Type != TypePhone {
			v.fail(at("region"), "a region needs the type phone, not %s", s.Type)
		}
	}
	switch start := v.slots[s.Start]; {
	case s.Start == "" || s.Start == NoStart:
	case start == nil:
		v.fail(at("start"), "start names unknown slot %.60q%s", s.Start, tree.Suggest(s.Start, v.names))
	case start == s || start.Start == s.Name:
		v.fail(at("start"), "a range cannot start with its own end")
	case start.Type != "" && s.Type != "" && start.Type != s.Type:
		v.fail(at("start"), "its type is %s, but that of its start %q is %s", s.Type, start.Name, start.Type)
	}
	for _, value := range sortedKeys(s.Labels) {
		if !slices.Contains(s.Values, value) && v.errors < maxProblems {
			v.fail(at("labels"), "a label for %.60q, which is not a value%s", value, tree.Suggest(value, s.Values))
		}
	}
	v.template(at("question"), s.Question, "the service has no such slot", func(string) bool { return true })
}

// template checks the one at a place. known says which of the service's slots it may name.
func (v *validator) template(at place, text, why string, known func(slot string) bool) {
	if len(text) > maxTextBytes {
		v.fail(at, "the %s is longer than %d KiB", at.detail, maxTextBytes>>10)
		return
	}
	_, balanced := Expand(text, func(slot string) (string, bool) {
		if v.slots[slot] == nil && v.errors < maxProblems {
			v.fail(at, "the %s names unknown slot {%.60s}%s", at.detail, slot, tree.Suggest(slot, v.names))
		} else if !known(slot) {
			v.fail(at, "the %s names {%.60s}, but %s", at.detail, slot, why)
		}
		return "", true
	})
	if !balanced {
		v.fail(at, "the %s has a brace without its partner; write {{ or }} for the brace itself", at.detail)
	}
}

// intentDeclarations checks an intent's templates and conditions.
func (v *validator) intentDeclarations(in *Intent, index int) {
	at := func(key string) place { return place{partIntent, index, key} }
	v.template(at("confirmation"), in.Confirmation, "the intent does not take it", in.Takes)
	v.template(at("outcome"), in.Outcome, "the intent neither takes it nor has it under results", func(slot string) bool {
		return in.Takes(slot) || slices.Contains(in.Results, slot)
	})
	for _, slot := range sortedKeys(in.Descriptions) {
		if !in.Takes(slot) {
			v.fail(at("descriptions"), "descriptions names %.60q, which the intent does not take", slot)
		}
	}
	for _, c := range in.Conditions {
		slots := slices.Concat(c.Unless, c.Requires, c.Excludes)
		if c.If != "" {
			slots = append(slots, c.If)
		}
		for _, slot := range slots {
			if !in.Takes(slot) && v.errors < maxProblems {
				v.fail(at("conditions"), "a condition names %.60q, which the intent does not take%s", slot, tree.Suggest(slot, v.names))
			}
		}
		switch s := v.slots[c.If]; {
		case c.If == "" && (c.Is != "" || len(c.Unless) == 0), len(c.Requires)+len(c.Excludes)+len(c.Fallbacks) == 0:
			v.fail(at("conditions"), "a condition needs if or unless, and requires or excludes")
		case s != nil && c.Is != "" && s.Categorical && !slices.Contains(s.Values, c.Is):
			v.fail(at("conditions"), "a condition names %.60q, which is not a value of %q%s", c.Is, c.If, tree.Suggest(c.Is, s.Values))
		}
	}
}
