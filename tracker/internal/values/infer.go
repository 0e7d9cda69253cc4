package values

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

var (
	// heads give the type of a noun phrase by its last word.
	heads = []struct {
		kind  schemas.Type
		words vocabulary
	}{
		{schemas.TypeDate, wordsOf(`date day dob birthday birthdate deadline`)},
		{schemas.TypeTime, wordsOf(`time hour`)},
		{schemas.TypeDuration, wordsOf(`duration`)},
		{schemas.TypeMoney, wordsOf(`price cost fare fee budget rent balance salary wage deposit tip charge subtotal spend income
			dollars pounds euros usd gbp eur money`)},
		{schemas.TypeInteger, wordsOf(`count quantity qty age year guests people adults children passengers seats headcount
			seconds minutes days nights weeks months years`)},
		{schemas.TypeNumber, wordsOf(`rating score amount weight height width depth distance temperature percent percentage
			latitude longitude hours kg km miles`)},
		{schemas.TypeEmail, wordsOf(`email`)},
		{schemas.TypePhone, wordsOf(`phone telephone tel mobile fax`)},
		{schemas.TypeText, wordsOf(`name type kind category id code city location address place title range zone model reference`)},
	}
	phraseEnds   = wordsOf(`of for to in at on by per when which that who where from with the a an is are should must as eg if or`)
	particles    = wordsOf(`in on by from to`)
	openers      = wordsOf(`the a an what which is`)
	questions    = wordsOf(`is has have needs wants allow allows should can include includes`)
	elapsed      = wordsOf(`wait waiting travel journey cooking prep preparation running lead elapsed total processing`)
	moneyWords   = wordsOf(`money pay paid payment dollars pounds euros usd gbp eur currency price cost refund donate donation`)
	exampleForms = []struct {
		kind schemas.Type
		form grammar
	}{
		{schemas.TypeBoolean, rule(`^(?i:true|false)$`)},
		{schemas.TypeInteger, rule(`^-?(?:0|[1-9]\d{0,3})$`)}, // longer runs of digits are often codes
		{schemas.TypeNumber, rule(`^-?(?:0|[1-9]\d{0,3})(?:\.\d+)?$`)},
		{schemas.TypeMoney, rule(`^[$£€] ?\d[\d,.]*$`)},
		{schemas.TypeDate, rule(`^\d{4}-\d\d-\d\d$`)},
		{schemas.TypeTime, rule(`^(?i:\d{1,2}:\d\d(?: ?[ap]m)?|\d{1,2} ?[ap]m)$`)},
		{schemas.TypeDuration, rule(`^(?:PT?\d[\dYMWDTHS]*|[\d.]+ (?:minute|min|hour|day|week|month|year)s?)$`)},
		{schemas.TypeEmail, rule(`^[^@ ]+@[^@ ]+\.\w+$`)},
		{schemas.TypePhone, rule(`^\+\d[\d ()-]{6,}$`)},
	}
)

// Infer returns a slot's type and what it was told by: "declared", "values",
// "pattern", "name", "description" or, for text, "default".
func Infer(slot *schemas.Slot) (kind schemas.Type, basis string) {
	if slot.Type != "" {
		return slot.Type, "declared"
	}
	switch kind, basis = guess(slot); {
	case slot.Currency != "" && !slot.Categorical:
		return schemas.TypeMoney, "declared"
	case slot.Region != "":
		return schemas.TypePhone, "declared"
	case slot.Unit != "" && !numeric(kind) && !slot.Categorical:
		return schemas.TypeNumber, "declared"
	case slot.String && !keepsString(kind, slot):
		return schemas.TypeText, "declared"
	case basis == "default" && !slot.String && inUnit(slot):
		return schemas.TypeNumber, "description"
	}
	return kind, basis
}

// inUnit reports whether a slot's wording says no more of its type than its unit: height_cm, "Volume in litres".
func inUnit(slot *schemas.Slot) bool {
	name := nameWords(slot.Name)
	_, after, _ := strings.Cut(clip(slot.Description), " in ")
	_, described := longestName(measures(), lex(after))
	return len(name) > 1 && len(name[len(name)-1]) == 2 && measures()[name[len(name)-1]] != nil || described > 0 && len(slot.Values) == 0
}

// otherForm finds the wording of a string that holds a date or a time in other than its standard form.
var otherForm = rule(`(?i)epoch|\bunix\b|\b(?:mm|dd)[/.-](?:mm|dd)[/.-]yy|\bmm[/-]?yy|\byyyy(?:mm|/mm|-mm(?:$|[^-]))|\bddmm|\bam/pm\b`)

// keepsString reports whether reading a declared string by a guessed type still gives the tool what it asks for.
func keepsString(kind schemas.Type, slot *schemas.Slot) bool {
	if kind == schemas.TypeDate || kind == schemas.TypeTime {
		wording := slot.Name + " " + clip(slot.Description)
		return !otherForm.matches(wording) && !dayAndTime.matches(wording)
	}
	return !ordered(kind) && kind != schemas.TypeBoolean
}

func guess(slot *schemas.Slot) (kind schemas.Type, basis string) {
	byValues := typeOfValues(slot.Values)
	switch {
	case slot.Categorical && byValues == "":
		return schemas.TypeText, "values"
	case slot.Categorical:
		return byValues, "values"
	case slot.Pattern != "":
		return schemas.TypePattern, "pattern"
	}
	name, description := nameWords(slot.Name), lex(clip(slot.Description))
	kind, basis = typeOfPhrase(name), "name"
	switch described := typeOfPhrase(description); {
	case len(name) > 1 && questions[name[0]]:
		kind = schemas.TypeBoolean
	case kind == "", kind == schemas.TypeTime && described == schemas.TypeDuration, kind == schemas.TypeDate && described == schemas.TypeTime:
		kind, basis = described, "description"
	}
	if kind == schemas.TypeNumber && slices.Contains(slices.Concat(name, description), "amount") && moneyWords.anyOf(slices.Concat(name, description)) {
		kind = schemas.TypeMoney
	}
	if kind == schemas.TypeDuration && unitOf(slices.Concat(name, description)) != noUnit {
		kind = schemas.TypeNumber // a length "in days" is wanted as so many days
	}
	bounded := slot.Min != nil || slot.Max != nil
	switch {
	case kind == "" && byValues != "":
		return byValues, "values"
	case bounded && !numeric(kind):
		return schemas.TypeNumber, "values"
	case kind == "":
		return schemas.TypeText, "default"
	case kind != schemas.TypeText && len(slot.Values) > 0 && !slices.ContainsFunc(slot.Values, func(v string) bool { return readable(kind, v) }):
		return schemas.TypeText, "values" // a "price" whose examples are "cheap" and "dear"
	}
	return kind, basis
}

func numeric(kind schemas.Type) bool {
	return kind == schemas.TypeInteger || kind == schemas.TypeNumber || kind == schemas.TypeMoney
}

func readable(kind schemas.Type, text string) bool {
	readings, _ := parse(traits{kind: kind}, text, &Context{Now: civil(2000, 1, 1)})
	return len(readings) > 0
}

func typeOfValues(values []string) schemas.Type {
	for _, e := range exampleForms {
		if len(values) > 0 && !slices.ContainsFunc(values, func(v string) bool { return !e.form.matches(v) }) {
			return e.kind
		}
	}
	return ""
}

// typeOfPhrase goes by the head of the first noun phrase: "date" in "start date of the hire".
func typeOfPhrase(words []string) schemas.Type {
	for len(words) > 1 && openers[words[0]] {
		words = words[1:]
	}
	text := strings.Join(words, " ") + " "
	starts := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(text, p+" ") })
	}
	switch {
	case len(words) == 0:
		return ""
	case starts("whether", "true if", "boolean"):
		return schemas.TypeBoolean
	case starts("how many", "num", "no of"):
		return schemas.TypeInteger
	case starts("how long", "length of time", "length of stay", "amount of time"):
		return schemas.TypeDuration
	case starts("how much") && moneyWords.anyOf(words):
		return schemas.TypeMoney
	case starts("day of week", "day of the week", "day of month", "day of the month"):
		return schemas.TypeText
	}
	end := len(words)
	if i := slices.IndexFunc(words[1:], phraseEnds.has); i >= 0 {
		end = i + 1
	}
	head, before := words[end-1], words[:end-1]
	switch {
	case (head == "address" || head == "mail") && (slices.Contains(before, "email") || slices.Contains(before, "e")):
		return schemas.TypeEmail
	case head == "number" && len(before) > 0 && (typeOfPhrase(before) == schemas.TypePhone || before[len(before)-1] == "contact"):
		return schemas.TypePhone
	case head == "number" && (len(before) == 0 || upperLimits.anyOf(before) || lowerLimits.anyOf(before) || before[0] == "total"):
		return schemas.TypeInteger
	case head == "number":
		return schemas.TypeText // an order number
	case head == "time" && elapsed.anyOf(before):
		return schemas.TypeDuration
	case head == "size" && (slices.Contains(before, "party") || slices.Contains(before, "group")):
		return schemas.TypeInteger
	case (upperLimits[head] || lowerLimits[head]) && head != "budget" && head != "deadline":
		return typeOfPhrase(before)
	}
	for _, h := range heads {
		if h.words[head] {
			return h.kind
		}
	}
	if len(before) == 1 && before[0] == "number" {
		return schemas.TypeInteger
	}
	if end == 1 && len(words) > 2 && particles[words[1]] { // "walk in time", "use by date"
		return typeOfPhrase(words[2:])
	}
	return ""
}

// nameWords splits pickup_day, pickupDay and pickup-day alike.
func nameWords(name string) []string { return lex(words.Spaced(clip(name))) }

// clip keeps as much of a text as is worth reading.
func clip(text string) string { return text[:min(len(text), maxBytes)] }
