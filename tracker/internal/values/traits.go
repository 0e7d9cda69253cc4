package values

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

var (
	upperLimits  = wordsOf(`max maximum budget limit cap ceiling latest deadline highest upper`)
	lowerLimits  = wordsOf(`min minimum earliest lowest lower`)
	upperEndings = wordsOf(`by before until under below`)
	lowerEndings = wordsOf(`after since above`)
	pastWords    = wordsOf(`birth birthday birthdate dob born purchased bought happened occurred incident accident was were did`)
	partOfParty  = wordsOf(`adult adults child children kids infants extra additional other`)
	birthWords   = wordsOf(`birth birthdate dob born`)
	codeWords    = wordsOf(`id code zip zipcode postcode reference ref number plate pin sku vin cvc cvv`)
)

// contentWords name what a user writes in their own words.
var contentWords = wordsOf(`title message text note notes comment comments description subject body content summary details
	feedback instructions memo reason task reminder todo`)

// madeUp are things whose names the user invents.
var madeUp = wordsOf(`playlist list file folder project event group channel task board album document`)

// Prose reports whether a slot holds the user's own wording, such as a title or a message, in which any words may come.
func Prose(slot *schemas.Slot) bool {
	name, description := nameWords(slot.Name), openers.dropFrom(lex(clip(slot.Description)))
	kind, _ := Infer(slot)
	return kind == schemas.TypeText && !slot.Categorical && !slot.List && slot.Pattern == "" &&
		(len(name) > 0 && contentWords[name[len(name)-1]] || len(name) > 1 && name[len(name)-1] == "name" && madeUp[name[len(name)-2]] || len(description) > 0 && contentWords[description[0]])
}

// traits are what a slot's declaration and wording say about how to read its values.
type traits struct {
	kind     schemas.Type
	words    []string // of its name and description
	listed   bool     // categorical, so that the model chose the value and did not copy it
	declared bool
	coded    bool // text that is a code, and may be spelled out
	stamped  bool // text that is a day and a time

	counts       unit // "number of nights" counts days
	countsOnly   bool // the slot is a length of time, and does not only speak of one
	unit         *measure
	currency     currency
	currencyName string
	region       string

	upper, lower bool // the slot is itself a limit
	party        bool // it counts everyone in a group
	past, birth  bool
}

// paid reports whether the slot holds money, whatever its type.
func (t traits) paid() bool {
	return t.kind == schemas.TypeMoney || t.currency.codes != nil || t.currency.minor
}

func traitsOf(slot *schemas.Slot) traits {
	name, description := nameWords(slot.Name), lex(clip(slot.Description))
	all := slices.Concat(name, description)
	t := traits{words: all, declared: slot.Type != "", listed: slot.Categorical, region: slot.Region}
	if t.kind, _ = Infer(slot); !ordered(t.kind) {
		t.coded = t.kind == schemas.TypeText && !t.listed && len(name) > 0 && codeWords[name[len(name)-1]]
		t.stamped, t.past = t.kind == schemas.TypeText && stamped(slot), pastWords.anyOf(all)
		return t
	}
	t.counts, t.party = unitOf(all), partyWords.anyOf(all) && !partOfParty.anyOf(all)
	t.measure(slot, name)
	// A description may give the slot's own range, as in "guests, maximum 8", so only its start counts.
	opening := slices.Concat(name, openers.dropFrom(description[:min(len(description), 2)]))
	last := ""
	if len(name) > 0 {
		last = name[len(name)-1]
	}
	described := " " + strings.Join(description, " ") + " "
	t.upper = upperLimits.anyOf(opening) || upperEndings[last] || strings.HasSuffix(last, "eby") ||
		strings.Contains(described, " by which ") || strings.Contains(described, " no later than ") || strings.HasPrefix(described, " most ")
	t.lower = lowerLimits.anyOf(opening) || lowerEndings[last] || strings.Contains(described, " no earlier than ")
	t.past, t.birth = pastWords.anyOf(all), birthWords.anyOf(all)
	return t
}

// measure finds the slot's unit or currency: the declared one, or else the one that its wording names.
func (t *traits) measure(slot *schemas.Slot, name []string) {
	declared := phrase(slot.Unit)
	if u := unitNames[declared]; u != noUnit && (declared != "m" || t.kind == schemas.TypeDuration) {
		t.counts, t.countsOnly = u, true
		return
	}
	if !numeric(t.kind) {
		return
	}
	t.currency, t.currencyName = currencyNamed(name, slot.Description+" ("+slot.Unit+")")
	named := measureNamed(name, slot.Description)
	if slot.Unit != "" {
		named = declaredMeasure(slot.Unit)
	}
	weighed := named == measures()["lb"] && t.kind != schemas.TypeMoney && (slot.Unit != "" || !moneyWords.anyOf(wordsOf("pounds").dropFrom(t.words)))
	switch {
	case slot.Currency != "":
		t.currency.codes, t.currencyName = []string{slot.Currency}, slot.Currency
	case named != nil && (weighed || !t.paid()):
		t.unit, t.currency, t.currencyName, t.counts = named, currency{}, "", noUnit
	case t.counts != noUnit:
		t.countsOnly = slices.ContainsFunc(namedAfter(name, slot.Description), func(words []string) bool {
			return len(words) > 0 && unitNames[words[0]] == t.counts
		})
	}
}

// Unit returns the unit or currency that a slot's values are converted to or held to, or "".
func Unit(slot *schemas.Slot) string {
	switch t := traitsOf(slot); {
	case t.unit != nil:
		return t.unit.name
	case t.currency.minor:
		return strings.TrimSpace("hundredths " + strings.TrimPrefix("of "+t.currencyName, "of cents"))
	case t.currencyName == "" && t.countsOnly:
		return plurals[t.counts]
	default:
		return t.currencyName
	}
}

// unitOf returns the unit of time that a slot's wording counts in.
func unitOf(words []string) unit {
	for _, word := range words {
		if u := unitNames[word]; u != noUnit && len(word) > 3 && strings.HasSuffix(word, "s") {
			return u
		}
	}
	return noUnit
}

// ordered reports whether values of the type can be bounded.
func ordered(kind schemas.Type) bool {
	return numeric(kind) || kind == schemas.TypeDate || kind == schemas.TypeTime || kind == schemas.TypeDuration
}
