package wording

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Mask stands for a sensitive value.
const Mask = "••••"

func Dots(text string) string { return strings.Repeat("•", utf8.RuneCountInString(text)) }

// MaskAll hides every occurrence of the secrets, the longest first.
func MaskAll(text string, secrets []string) string {
	secrets = slices.Clone(secrets)
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	for _, secret := range secrets {
		var masked strings.Builder
		for {
			start, end := english.Find(text, secret)
			if end == 0 {
				break
			}
			masked.WriteString(text[:start] + Dots(text[start:end]))
			text = text[end:]
		}
		text = masked.String() + text
		if len(secret) >= 4 { // even inside a longer word
			text = strings.ReplaceAll(text, secret, Dots(secret))
		}
	}
	return text
}

// Scrub masks the service's sensitive values in a tool's message.
func Scrub(sv *state.Service, text string) string {
	var secrets []string
	for slot, g := range sv.Goals {
		if sv.Sensitive(slot) {
			secrets = append(secrets, g.Text, g.Canonical)
		}
	}
	return MaskAll(text, secrets)
}
