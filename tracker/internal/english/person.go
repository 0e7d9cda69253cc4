package english

import (
	"regexp"
	"strings"
)

const person = `(?:customer|user|caller|client)`

var (
	possessive = regexp.MustCompile(`(?i)\b(?:(?:the|an?) )?(?:current )?` + person + `['’]s\b`)
	compound   = regexp.MustCompile(`(?i)(?:\b(?:the|an?) |^)` + person + ` ((?:e-?mail|phone|full|first|last|name|address|account|profile|details|order)s?\b)`)
	ofPerson   = regexp.MustCompile(`(?i)^(?:the )?((?:[\w-]+ ){1,3})of (?:the|an?) ` + person + `$`)
	mention    = regexp.MustCompile(`(?i)\b(?:the|an?) (?:current )?` + person + `\b(?: ([\w-]+))?`)
	endsInOne  = regexp.MustCompile(`\b` + person + `s?$`)
	theirs     = strings.NewReplacer(" their ", " your ", " they ", " you ", " his or her ", " your ")
	secondForm = map[string]string{"is": "are", "was": "were", "has": "have", "does": "do", "wishes": "wish", "specifies": "specify"}
	// wishes are what a description says of the person who speaks.
	wishes = set("wants needs prefers likes agrees accepts gives owns lives pays uses requests chooses intends plans expects requires")
)

// IsPerson reports whether a word is what a description calls whoever talks to the assistant.
func IsPerson(word string) bool {
	return endsInOne.FindString(word) == word && word != "" && !Plural(word)
}

// ActsOnPerson reports whether a tool's name has a user as its object, as delete_user has.
func ActsOnPerson(name string) bool { return endsInOne.MatchString(Label(name)) }

// You turns a phrase about "the customer" into one that is said to the customer.
// It leaves alone one that picks a person out, as "the user to invite" does.
func You(phrase string) string {
	said := ofPerson.ReplaceAllStringFunc(phrase, func(m string) string { return "your " + strings.TrimSpace(ofPerson.FindStringSubmatch(m)[1]) })
	said = compound.ReplaceAllString(possessive.ReplaceAllString(said, "your"), "your $1")
	said = mention.ReplaceAllStringFunc(said, func(m string) string {
		switch next := mention.FindStringSubmatch(m)[1]; {
		case next == "":
			return "you"
		case secondForm[next] != "":
			return "you " + secondForm[next]
		case wishes[next]:
			return "you " + Singular(next)
		case auxiliaries[next], strings.HasSuffix(next, "ed"), next == "paid", next == "gave", next == "chose", next != "to" && prepositions[next]:
			return "you " + next
		}
		return m
	})
	if said == phrase {
		return phrase
	}
	return strings.NewReplacer("does you ", "do you ", "is you ", "are you ", "has you ", "have you ").Replace(theirs.Replace(said))
}
