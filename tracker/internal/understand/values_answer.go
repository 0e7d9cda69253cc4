package understand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// answer takes a reply that is one whole expression of the type asked for, and reports whether it is one.
func (v valued) answer() bool {
	slot := v.asked()
	if slot == nil || slot.Categorical || slot.List || v.Ordinal != 0 && v.move() != nil && len(v.move().Options) > 1 && v.slot(slot.Name).Op != reading.Set {
		return false
	}
	read, turn := v.slot(slot.Name), values.NewTurn(slot, v.text, nil, v.context(slot))
	at, ok := turn.Answer()
	if !ok {
		v.soleValue(slot, read)
		return false
	}
	for _, pair := range values.Pairs(v.sv.Schema) {
		if (pair.Start == slot.Name || pair.End == slot.Name) && v.slot(pair.Start).Op == reading.Set && v.slot(pair.End).Op == reading.Set &&
			v.slot(pair.Start).Values[0].End <= v.slot(pair.End).Values[0].Start {
			return true // both ends were given
		}
	}
	meaning := values.Read(slot, v.text[at.Start:at.End], v.context(slot))
	if m := v.move(); m != nil && m.Kind == state.MoveClarify && meaning.Readings == nil && values.Pick(v.text, m.Options) >= 0 {
		v.release(at) // "in April" singles out one of the readings, and is no period
		return true
	}
	for _, other := range v.Slots {
		named := slices.ContainsFunc(strings.Fields(english.Label(other.Name)), func(word string) bool {
			return english.Has(v.text[:at.Start]+" "+v.text[at.End:], word) && !english.Has(english.Label(slot.Name), word)
		})
		// The words around an expression may be why the model gives it to another slot: "at 7" is no day.
		cued := read.Op != reading.Set && spoken(v.text) != spoken(v.text[at.Start:at.End]) && slices.ContainsFunc(other.Values, func(m reading.Mention) bool {
			schema := v.sv.Schema.Slot(other.Name)
			return schema != nil && m.P >= parsedP && !freeText(schema) && spanOf(m).Overlaps(at)
		})
		if other.Name != slot.Name && other.Op == reading.Set && (named || cued || v.move() == nil || v.beside(other, slot, at)) {
			return false
		}
	}
	if v.move() != nil {
		v.Slots = nil
	}
	given := v.mention(at, parsedP)
	if read.Op == reading.Set && len(read.Values) == 1 && spanOf(read.Values[0]).Overlaps(at) {
		if given.P = max(given.P, read.Values[0].P); values.Read(slot, read.Values[0].Value, v.context(slot)).Canonical() == meaning.Canonical() && meaning.Canonical() != "" {
			given = v.mention(spanOf(read.Values[0]), given.P)
		}
	}
	v.put(reading.Slot{Name: slot.Name, Op: reading.Set, P: 1, Values: []reading.Mention{given}})
	v.Ordinal = 0
	return true
}

// beside reports whether another slot has a value of its own within an answer, as the time in "tomorrow at 7" is.
func (v valued) beside(other reading.Slot, asked *schemas.Slot, answer values.Span) bool {
	slot := v.sv.Schema.Slot(other.Name)
	if slot == nil || len(other.Values) == 0 || spanOf(other.Values[0]) == answer {
		return false
	}
	kind, _ := values.Infer(slot)
	own, _ := values.Infer(asked)
	read := v.slot(asked.Name)
	apart := read.Op == reading.Set && len(read.Values) > 0 && !spanOf(read.Values[0]).Overlaps(spanOf(other.Values[0]))
	return (apart || kind == schemas.TypeDate && own == schemas.TypeTime || kind == schemas.TypeTime && own == schemas.TypeDate) &&
		values.Read(slot, other.Values[0].Value, v.context(slot)).Problem == ""
}

// soleValue takes the one expression of the type asked for in a longer reply, unless the model
// took other words for the slot, if the expression can hardly be anything else.
func (v valued) soleValue(slot *schemas.Slot, read reading.Slot) {
	aside := slices.ContainsFunc([]string{reading.Cancel, reading.RequestHuman, reading.CheckBack, reading.Goodbye}, func(act string) bool {
		return v.UserActs[act] >= rules.ActThreshold
	})
	if v.move() == nil || aside || v.elsewhere || v.Intent != "" {
		return
	}
	switch found := v.turn(slot).Named(); {
	case len(found) != 1:
	case read.Op == reading.Set && len(read.Values) == 1 && spanOf(read.Values[0]) == found[0]:
		read.Values = []reading.Mention{v.mention(found[0], max(read.Values[0].P, parsedP))}
		v.put(read)
	case read.Op == reading.Keep:
		v.give(slot.Name, v.turn(slot).Whole(found[0]))
		v.Relevance = 1
	}
}

var (
	// stepsBack opens a reply that is about the request, whatever was asked.
	stepsBack = regexp.MustCompile(`^(?:(?:no|oh|actually|wait|sorry|hang on|hold on|never ?mind (?:that|it|i|just)|forget it)\b|(?:i )?(?:don'?t know|dunno|am not sure|not sure)$|` +
		`(?:skip|cancel|never ?mind|nothing|none|help|stop|quit|exit|bye|goodbye|human|agent|operator|what|huh|pardon|thanks|thank you|hello|hi)(?: it| that| please)?$)|\binstead$|` +
		`\b(?:a|an|real|live|actual|to) (?:human|person|agent|operator|representative)(?: being| agent)?(?: please| now)?$`)
	// introduces comes before a text that is dictated.
	introduces = regexp.MustCompile(`(?i)^\s*(?:(?:just|please|ok|okay|yes),? )*(?:(?:call|name|title|label) (?:it|the (?:task|note|event|reminder|list|playlist|project|ticket))|(?:it|that) should (?:say|be|read)|make it say|` +
		`(?:the|my) (?:title|name|note|message|text|subject|comment|description|task|reason) (?:is|should be|should say)|(?:title|note|message|subject|say|put|write):)[:,]?\s+`)
	quoted = regexp.MustCompile(`(?:^|\s)["“'‘](.+)["”'’][.!]?(?:\s|$)`)
)

// prose takes the reply to a request for a title or a message as that text, though it may read like a command.
func (v valued) prose() bool {
	slot, words := v.asked(), spoken(v.text)
	if slot == nil || v.move() == nil || v.move().Kind != state.MoveRequest || !values.Prose(slot) || words == "" {
		return false
	}
	read := v.slot(slot.Name)
	others := slices.ContainsFunc(v.Slots, func(s reading.Slot) bool {
		return s.Name != slot.Name && s.Op == reading.Set && !freeText(v.sv.Schema.Slot(s.Name))
	})
	if stepsBack.MatchString(words) || stepsBack.MatchString(spoken(clauseEnd.Split(v.text, 2)[0])) || grammar.BareYes(words) || read.Op == reading.DontCare || read.Op == reading.Refer ||
		read.Op == reading.Set && others || read.Op != reading.Set && strings.Contains(v.text, "?") {
		return false
	}
	at := values.Span{Start: len(introduces.FindString(v.text)), End: len(v.text)}
	if m := quoted.FindStringSubmatchIndex(v.text); m != nil && (strings.TrimSpace(v.text[at.Start:max(at.Start, m[0])]) == "" || read.Op == reading.Set && spanOf(read.Values[0]).Start >= m[0]) {
		at = values.Span{Start: m[2], End: m[3]}
	} else if at.Start == 0 && read.Op == reading.Set && len(read.Values) == 1 && read.Values[0].P >= parsedP && read.Values[0].Start > 0 &&
		leadsIn.MatchString(spoken(v.text[:read.Values[0].Start])) {
		at.Start = read.Values[0].Start
	}
	if read.Op == reading.Set && len(read.Values) == 1 && at.Start < read.Values[0].End && read.Values[0].End < at.End &&
		grammar.Courtesy(v.text[read.Values[0].End:at.End]) {
		at.End = read.Values[0].End
	}
	said := v.text[at.Start:at.End]
	at.Start += len(said) - len(strings.TrimLeft(said, " \t\r\n"))
	if at.End = at.Start + len(strings.TrimSuffix(strings.TrimSpace(said), ".")); at.End <= at.Start {
		return false
	}
	v.Slots = nil
	v.give(slot.Name, at)
	return true
}

// leadsIn ends words that only bring on a text.
var leadsIn = regexp.MustCompile(`\b(?:is|be|it's|say|says|saying|put|write|add|that|because|as|called|titled|named|(?:remind|tell|ask) \w+(?: to)?)$`)

// freeText reports whether a slot takes words that have no type.
func freeText(slot *schemas.Slot) bool {
	if slot == nil || slot.Categorical {
		return false
	}
	kind, _ := values.Infer(slot)
	return kind == schemas.TypeText
}
