package schemas

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
)

var (
	// secretNoun matches a phrase whose head is a password, a card's number, a code or a key.
	secretNoun = regexp.MustCompile(`(?:^| )(?:pass ?(?:word|phrase|code|key)|passwd|pwd|pin|cv[vc]2?|csc|t?otp|ssn|secret|credential|bearer|` +
		`(?:card|cc) ?(?:number|num|no|pan)|(?:credit|debit) ?card|primary account number|social (?:security|insurance)|national insurance number|` +
		`(?:security|verification|authentication|authori[sz]ation|auth|access|recovery|backup|one time|two factor|2 ?fa|mfa|sms|login|unlock|card) code|` +
		`card verification|(?:security|secret) answer|(?:seed|recovery) phrase|` +
		`(?:api|secret|private|access|signing|encryption) ?key|(?:api|access|auth|authentication|refresh|session|bearer|reset) ?token)` +
		`s?(?: (?:code|number|value|confirm|confirmation|again|repeat|new|old|[12]))?$`)
	cardNumber = regexp.MustCompile(`^(?:[\pL\d]+ ){0,4}number (?:of|on|from) (?:the|your|a|their) (?:[\pL]+ ){0,3}card(?: |$)`)
	// headEnd is where the first noun phrase of a description ends.
	headEnd = regexp.MustCompile(`(?i)[,.;:()\n]| (?:of|for|to|on|in|at|from|with|that|which|if|is|as|or|used|sent|printed|given|shown|received|needed|required|-) `)
)

// IsSensitive reports whether the slot's value must be masked: because it says so,
// or because its name or description speaks of a password, a card's number, a
// security code or a key and it does not say NotSensitive.
func (s *Slot) IsSensitive() bool { return s.Sensitive || !s.NotSensitive && s.soundsSecret() }

// WithSecrets returns services in which every slot that IsSensitive has Sensitive set,
// as it has after Load. They are a copy only if a slot had to change.
func WithSecrets(services []Service) []Service {
	unmarked := func(s Slot) bool { return !s.Sensitive && s.IsSensitive() }
	if !slices.ContainsFunc(services, func(s Service) bool { return slices.ContainsFunc(s.Slots, unmarked) }) {
		return services
	}
	services = slices.Clone(services)
	for i := range services {
		slots := slices.Clone(services[i].Slots)
		for j := range slots {
			slots[j].Sensitive = slots[j].IsSensitive()
		}
		services[i].Slots = slots
	}
	return services
}

func (s *Slot) soundsSecret() bool {
	if s.Categorical || s.Type == TypeBoolean || s.Type == TypeDate || s.Type == TypeMoney {
		return false
	}
	description := s.Description[:min(len(s.Description), 200)]
	head := words.Phrase(headEnd.Split(description, 2)[0])
	asks := strings.HasPrefix(head, "whether ") || strings.HasPrefix(head, "last ")
	return secretNoun.MatchString(words.Phrase(s.Name)) || !asks && (secretNoun.MatchString(head) || cardNumber.MatchString(words.Phrase(description)))
}

// declareSensitive settles Sensitive from what a file says, if it says anything.
func (s *Slot) declareSensitive(value, said bool) {
	s.Sensitive = value || !said && s.soundsSecret()
	s.NotSensitive = !s.Sensitive && s.soundsSecret()
}

// secret reports whether a JSON Schema marks its value as one.
func (im *importer) secret(s *shape) bool {
	if said := s.get("x-sensitive"); !said.Empty() {
		return im.flag(said, "x-sensitive")
	}
	writeOnly, _ := s.get("writeOnly").Bool()
	return writeOnly || isKey(s.get("format").String(), "password|credit-card")
}
