package wording

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/mask"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Label spells a slot's name as words, without its service's name in front. What is said to the user is Noun.
func Label(sv *state.Service, slot string) string {
	return english.Label(strings.TrimPrefix(slot, sv.Name()+"-"))
}

// Noun is what the user hears a slot or a result's field called. No two parameters of a call share one.
func Noun(sv *state.Service, slot string) string {
	name := noun(sv, slot)
	intent := sv.Working()
	if intent == nil || !intent.Takes(slot) || sv.Schema.Slot(slot).Label != "" ||
		!slices.ContainsFunc(sv.Parameters(intent), func(other string) bool { return other != slot && noun(sv, other) == name }) {
		return name
	}
	if path := intent.Arguments[slot].Path; len(path) > 1 && !strings.HasSuffix(name, Label(sv, slot)) {
		if parent := english.Label(strings.Join(path[:len(path)-1], " ")); !strings.ContainsAny(Label(sv, slot), "0123456789") {
			return parent + " " + name
		}
	}
	return spell(Label(sv, slot), "")
}

var digits = regexp.MustCompile(`(\pL{3})(\d+)\b`)

func noun(sv *state.Service, name string) string {
	slot := sv.Schema.SlotFor(sv.Working(), name)
	if slot == nil {
		return spell(english.Label(name), "")
	}
	if slot.Label != "" {
		return slot.Label
	}
	label := Label(sv, name)
	for _, intent := range sv.Schema.Intents {
		if path := intent.Arguments[name].Path; len(path) > 1 && path[len(path)-1] != "[]" && strings.HasSuffix(name, "_"+path[len(path)-1]) {
			label = english.Label(path[len(path)-1])
		} else if field, ok := strings.CutPrefix(name, intent.Name+"_"); ok && len(field) > 2 && (slices.Contains(intent.Results, name) || sv.Schema.Slot(field) != nil) {
			label = english.Label(field)
		}
	}
	gist := english.Gist(slot.Description)
	counts := strings.HasPrefix(strings.TrimPrefix(gist, "the "), "number of ") || strings.HasPrefix(gist, "how many ") ||
		slot.Type == schemas.TypeInteger && !strings.Contains(label, " ")
	if counts && english.Plural(label) && !slot.List {
		return "number of " + strings.TrimPrefix(strings.TrimPrefix(label, "num "), "n ")
	}
	if (digits.MatchString(label) || !english.IsNoun(label)) && !isFlag(slot) {
		if phrase, ok := english.NounPhrase(gist, label); ok && len(strings.Fields(phrase)) <= 4 {
			return phrase
		} else if english.MayBeNoun(gist) {
			return strings.TrimPrefix(gist, "the ")
		}
	}
	if phrase := strings.TrimPrefix(gist, "the "); phrase == label+" code" || phrase == label+" number" {
		label = phrase
	}
	return spell(label, gist)
}

// spell writes out a name's abbreviations as its description does, and its acronyms in capitals.
func spell(label, gist string) string {
	described := strings.Fields(gist)
	name := slices.Compact(strings.Fields(digits.ReplaceAllString(label, "$1 $2")))
	for i, word := range name {
		upper := strings.ToUpper(word)
		switch {
		case slices.Contains(described, upper), slices.Contains([]string{"id", "url", "eta", "sku", "iban", "pin", "vin", "cvv", "isbn", "vat"}, word):
			name[i] = upper
		case word == "no" && i > 0 && i == len(name)-1:
			name[i] = "number"
		case word == "qty":
			name[i] = "quantity"
		case word == "ids":
			name[i] = "IDs"
		case len(word) > 1 && len(word) <= 4 && !english.Has(gist, word):
			if name[i] = cmp.Or(writtenOut(word, words.Split(gist)), word); i > 0 && english.Has(gist, "in "+name[i]) && name[i-1] != "in" {
				name[i] = "in " + name[i]
			}
		}
	}
	return strings.Join(name, " ")
}

// writtenOut finds the word or words that short abbreviates, by initials, by its first letters or without vowels.
func writtenOut(short string, described []string) string {
	within := regexp.MustCompile("^" + strings.Join(strings.Split(short, ""), ".*"))
	for i, word := range described {
		initials := ""
		for _, w := range described[i:min(i+len(short), len(described))] {
			initials += w[:1]
		}
		switch {
		case initials == short && len(short) > 2:
			return strings.Join(described[i:i+len(short)], " ")
		case len(word) < len(short)+2:
		case strings.HasPrefix(word, short), !strings.ContainsAny(short[1:], "aeiou") && within.MatchString(word):
			return word
		}
	}
	return ""
}

func isFlag(slot *schemas.Slot) bool {
	_, _, flag := state.BooleanValues(slot)
	return flag || slot.Type == schemas.TypeBoolean
}

// you addresses a phrase to the user, unless the request at hand is made about some other user.
func you(intent *schemas.Intent, phrase string) string {
	if intent != nil && intent.Transactional && english.ActsOnPerson(intent.Name) {
		return phrase
	}
	return english.You(phrase)
}

// own returns a noun as one of the user's own details, or "" if it is none.
func own(sv *state.Service, slot string) string {
	name := Noun(sv, slot)
	first, rest, _ := strings.Cut(name, " ")
	described := "the user"
	if schema := sv.Schema.SlotFor(sv.Working(), slot); schema != nil && english.Has(schema.Description, first) {
		described = cmp.Or(english.Gist(schema.Description), described)
	}
	switch {
	case first == "your":
		return name
	case rest == "" || !english.IsPerson(first) || you(sv.Working(), "the user") != "you" || english.Has(english.You(described), first+" to"):
		return ""
	case rest == "ID" || rest == "number":
		return "your " + name
	}
	return "your " + rest
}

// The is Noun, as it stands in a sentence.
func The(sv *state.Service, slot string) string {
	name := Noun(sv, slot)
	switch mine := own(sv, slot); {
	case mine != "":
		return mine
	case strings.HasPrefix(name, "to "), strings.HasPrefix(name, "from "):
		end, rest, _ := strings.Cut(name, " ")
		return `the "` + end + `" ` + rest
	case strings.HasPrefix(name, "the "):
		return name
	case !english.IsNoun(name) || sv.Schema.Slot(slot) != nil && isFlag(sv.Schema.Slot(slot)):
		return `the answer for "` + name + `"`
	}
	return "the " + name
}

// happening matches a name such as "created at" or "expires on".
var happening = regexp.MustCompile(`^(?:(\w+ed|sent|paid)|(expires|starts|ends|arrives|departs|opens|closes)) (at|on|by|to|from)$`)

// quality matches the name of a flag that can follow "it is".
var quality = regexp.MustCompile(`^(?:is (.+)|((?:in|on) \w+|\w+(?:ed|ble|ive)|paid|open))$`)

// Is words a slot's value as a clause.
func Is(sv *state.Service, slot, shown string) string {
	subject := The(sv, slot)
	if sv.Schema.Slot(slot) == nil && (shown == "true" || shown == "false") {
		if m := quality.FindStringSubmatch(Noun(sv, slot)); m != nil {
			return map[string]string{"true": "it is ", "false": "it is not "}[shown] + m[1] + m[2]
		}
		return `the answer for "` + Noun(sv, slot) + `" is ` + map[string]string{"true": "yes", "false": "no"}[shown]
	}
	if m := happening.FindStringSubmatch(Noun(sv, slot)); m != nil {
		verb, link := m[2], m[3]
		if m[1] != "" {
			verb = "was " + m[1]
		}
		if first, _, _ := strings.Cut(shown, " "); link == "at" && strings.HasSuffix(first, "day") {
			link = "on"
		}
		return "it " + verb + " " + link + " " + shown
	}
	return subject + " " + english.Be(subject) + " " + shown
}

// entry words a slot's value as a line of a list.
func entry(sv *state.Service, slot, shown string) string {
	return cmp.Or(own(sv, slot), Noun(sv, slot)) + ": " + shown
}

// Pair names a slot and gives its value.
func Pair(sv *state.Service, slot, value string) string {
	return cmp.Or(own(sv, slot), Noun(sv, slot)) + " " + Show(sv, slot, value)
}

// identifier matches a value that is spelt as a name in a program is.
var identifier = regexp.MustCompile(`^(?:[a-z]+(?:_[a-z\d]+)+|[A-Z]{2,}(?:_[A-Z\d]+)+|[A-Z][a-z]+(?:_[A-Za-z][a-z]*)+|[a-z]{2,}(?:[A-Z][a-z]+)+)$`)

// Show words a value for the user. Only a value that the schema lists is ever reworded.
func Show(sv *state.Service, slot, value string) string {
	schema := sv.Schema.Slot(slot)
	switch {
	case schema == nil:
		return value
	case value == schemas.DontCare:
		return "any"
	case schema.Sensitive:
		return mask.Value
	case schema.Labels[value] != "":
		return schema.Labels[value]
	}
	if yes, no, ok := state.BooleanValues(schema); ok && value == yes {
		return "yes"
	} else if ok && value == no {
		return "no"
	}
	listed := sv.ValidValues(schema)
	if members := strings.Split(value, ", "); schema.List && len(members) > 1 && listed != nil {
		return strings.Join(ShowAll(sv, slot, members), ", ")
	}
	if said := words.Phrase(value); schema.Categorical && identifier.MatchString(value) && slices.Contains(listed, value) &&
		!slices.ContainsFunc(listed, func(other string) bool { return other != value && words.Phrase(other) == said }) {
		return said
	}
	return value
}

// ShowAll is Show for several values.
func ShowAll(sv *state.Service, slot string, values []string) []string {
	shown := make([]string, len(values))
	for i, v := range values {
		shown[i] = Show(sv, slot, v)
	}
	return shown
}

// Task words an intent so that it can follow "to" or "I can".
func Task(service *schemas.Service, name string) string {
	intent := service.Intent(name)
	switch {
	case intent == nil:
		return english.Action(name, "")
	case intent.Label != "":
		return intent.Label
	}
	phrase := english.Action(name, intent.Description)
	if slices.ContainsFunc(service.Intents, func(other schemas.Intent) bool {
		return other.Name != name && other.Description == intent.Description
	}) {
		phrase = english.Action(name, "")
	}
	return you(intent, phrase)
}
