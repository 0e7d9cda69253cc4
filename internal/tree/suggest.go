package tree

import (
	"fmt"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
)

// Suggest returns `; did you mean "x"?` if one of options is near to word.
func Suggest(word string, options []string) string {
	if len(word) > 64 {
		return ""
	}
	best, limit := "", min(1+len(word)/4, 3)
	for _, o := range options {
		if d := words.Distance(strings.ToLower(word), strings.ToLower(o), limit); d <= limit {
			best, limit = o, d-1
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}
