package understand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

var (
	letters = regexp.MustCompile(`\pL+`)
	// formerValue is in the name of a slot for the value that the user wants rid of.
	formerValue = regexp.MustCompile(`\b(old|current|original|previous|existing)\b`)
	// betweenChoices and betweenRefused are all that may stand between two values of one choice, or of one negation.
	betweenChoices = regexp.MustCompile(`(?i)^(?:[ ,]+|[ a-z]{0,12}?,? (?:or|nor|(?:and )?not?) (?:(?:maybe|perhaps|else|even|a|an|the|on|in|at|some) )*)$`)
	betweenRefused = regexp.MustCompile(`(?i)^,? ?(?:(?:or|nor|and) )?(?:(?:a|an|the|on|in|at) )*$`)
)

// named returns the places at which the turn has a slot's values or examples, in the order said.
func (v valued) named(slot *schemas.Slot, text string) (found []reading.Mention) {
	listed := v.sv.ValidValues(slot)
	if listed == nil {
		listed = slot.Values
	}
	for _, value := range listed[:min(len(listed), maxListed)] {
		for _, words := range slices.Concat([]string{value, english.Label(value), slot.Labels[value]}, slot.Synonyms[value]) {
			if start, end := english.Find(text, words); end > 0 {
				found = append(found, reading.Mention{Value: value, Start: start, End: end, P: parsedP})
				break
			}
		}
	}
	// "Economy" is not named by "premium economy".
	all := slices.Clone(found)
	found = slices.DeleteFunc(found, func(m reading.Mention) bool {
		return slices.ContainsFunc(all, func(o reading.Mention) bool { return spanOf(o).Overlaps(spanOf(m)) && o.End-o.Start > m.End-m.Start })
	})
	slices.SortFunc(found, func(a, b reading.Mention) int { return a.Start - b.Start })
	return found
}

// separate makes a mention of each alternative in a value, if each can be read by itself as it was said.
func (v valued) separate() {
	for i, read := range v.Slots {
		slot := v.sv.Schema.Slot(read.Name)
		if slot == nil || len(read.Values) != 1 || !english.Has(read.Values[0].Value, "or") {
			continue
		}
		whole, said := v.located(read.Values[0])
		members := v.members(slot, read.Values)
		for j, m := range members {
			start, end := english.Find(v.text[whole.Start:whole.End], m.Value)
			members[j].Start, members[j].End, said = whole.Start+start, whole.Start+end, said && end > 0
		}
		if said {
			v.Slots[i].Values = members
		}
	}
}

// listedAlternatives gives a slot all of its listed values that "or" joins to one that was read.
func (v valued) listedAlternatives() {
	for i := range v.sv.Schema.Slots {
		slot := &v.sv.Schema.Slots[i]
		read := v.slot(slot.Name)
		asked := v.move() != nil && v.asked() == slot
		if _, _, boolean := state.BooleanValues(slot); boolean || slot.List || read.Op != reading.Set && read.Op != reading.Exclude && (!asked || read.Op != reading.Keep) {
			continue
		}
		found := v.named(slot, v.text)
		joined := len(found) > 1
		for j := 1; j < len(found) && joined; j++ {
			joined = found[j-1].End <= found[j].Start && betweenChoices.MatchString(v.text[found[j-1].End:found[j].Start])
		}
		if last := len(found) - 1; joined {
			between := v.text[found[last-1].End:found[last].Start]
			joined = english.Has(between, "or") || english.Has(between, "nor") || values.Refused(v.text, spanOf(found[0])) != values.NotRefused && read.Op == reading.Exclude
		}
		if joined || len(found) == 1 && read.Op == reading.Keep && values.Refused(v.text, spanOf(found[0])) > values.AfterNo {
			if read.Op != reading.Exclude {
				read.Op = reading.Set
			}
			v.put(reading.Slot{Name: slot.Name, Op: read.Op, P: 1, Values: found})
		}
	}
}

// negations makes an exclusion of each value that a negation governs. A value that is given beside it stands alone.
func (v valued) negations() {
	for i, read := range v.Slots {
		slot := v.sv.Schema.Slot(read.Name)
		if slot == nil || read.Op != reading.Set || slot.List || values.Prose(slot) || formerValue.MatchString(english.Label(slot.Name)) {
			continue
		}
		if _, _, boolean := state.BooleanValues(slot); boolean {
			continue
		}
		var kept, refused []reading.Mention
		for _, m := range read.Values {
			at, _ := v.located(m)
			for _, said := range v.named(slot, v.text) {
				if said.Value == m.Value && slot.Categorical {
					at = spanOf(said)
				}
			}
			follows := refused != nil && refused[len(refused)-1].End <= at.Start && betweenRefused.MatchString(v.text[refused[len(refused)-1].End:at.Start]) &&
				(english.Has(v.text[refused[len(refused)-1].End:], "or") || english.Has(v.text[refused[len(refused)-1].End:], "nor"))
			if at.End > at.Start && (follows || v.refuses(slot, at)) {
				m.Start, m.End = at.Start, at.End
				refused = append(refused, m)
			} else {
				kept = append(kept, m)
			}
		}
		if refused == nil {
			continue
		}
		if read.Values, read.Rivals = kept, nil; kept == nil {
			read.Op, read.Values = reading.Exclude, v.members(slot, refused)
		}
		v.Slots[i] = read
	}
}

// members parts each mention that holds alternatives.
func (v valued) members(slot *schemas.Slot, mentions []reading.Mention) (all []reading.Mention) {
	for _, m := range mentions {
		found := values.Read(slot, m.Value, v.context(slot)).Constraints
		if len(found) != 1 || found[0].Op != values.OneOf {
			all = append(all, m)
			continue
		}
		for _, m.Value = range found[0].Values {
			all = append(all, m)
		}
	}
	return all
}

// refuses reports whether the words around a span turn it down as a value of the slot. A thing that is
// not wanted may be just what a transaction is about, as a lamp to return is; a day or an option is not.
func (v valued) refuses(slot *schemas.Slot, at values.Span) bool {
	kind, _ := values.Infer(slot)
	intent, said := v.intent(), v.text[at.Start:at.End]
	if found := values.Read(slot, said, v.context(slot)).Constraints; len(found) > 0 && found[0].Op != values.OneOf {
		return false // a bound or a period, which has its own negation
	}
	reason := english.Has(english.Label(slot.Name+" "+slot.Description), "reason")
	switch values.Refused(v.text, at) {
	case values.Excessive:
		return slot.Categorical && !reason && !english.Has(english.Label(strings.Join(slot.Values, " ")), "too")
	case values.Denied:
		return true
	case values.Unwanted:
		chosen := slot.Categorical && v.asked() == slot && !reason
		return kind == schemas.TypeDate || kind == schemas.TypeTime || chosen || intent != nil && !intent.Transactional && kind == schemas.TypeText && v.sv.Takes(slot.Name) && len(intent.Results) > 0
	case values.AfterNo:
		m := v.prompt.Last().Move
		return kind == schemas.TypeText && (len(v.prompt.Parts) == 0 || m != nil && m.Kind == state.MoveRequest)
	}
	return false
}

// deniedFlag reads as no the answer to a yes-or-no question that says "false", or negates the very thing asked about.
func (v valued) deniedFlag() {
	slot := v.asked()
	if slot == nil {
		return
	}
	yes, no, boolean := state.BooleanValues(slot)
	read := v.slot(slot.Name)
	if !boolean || read.Op != reading.Set || len(read.Values) != 1 || !strings.EqualFold(read.Values[0].Value, yes) || grammar.BareYes(spoken(clauseEnd.Split(v.text, 2)[0])) {
		return
	}
	const stem = 5 // letters: "insured" and "insurance"
	for _, at := range letters.FindAllStringIndex(v.text, -1) {
		said := strings.ToLower(v.text[at[0]:at[1]])
		names := slices.ContainsFunc(strings.Fields(english.Label(slot.Name)), func(own string) bool {
			return len(own) > 3 && strings.HasPrefix(said, own[:min(len(own), stem)])
		})
		clauses := clauseEnd.Split(v.text[:at[0]], -1)
		once := len(exclusion.FindAllString(spoken(clauses[len(clauses)-1]), 2)) == 1 // "not without it" is a yes
		if said == "false" || names && once && values.Refused(v.text, values.Span{Start: at[0], End: at[1]}) > values.AfterNo {
			v.put(reading.Slot{Name: slot.Name, Op: reading.Set, P: 1, Values: []reading.Mention{{Value: no, Start: at[0], End: at[1], P: parsedP}}})
			return
		}
	}
}
