package tree

import (
	"fmt"
	"strings"
)

// Suggest returns `; did you mean "x"?` if one of options is near to word.
func Suggest(word string, options []string) string {
	if len(word) > 64 {
		return ""
	}
	best, limit := "", min(1+len(word)/4, 3)
	for _, o := range options {
		if max(len(o)-len(word), len(word)-len(o)) > limit {
			continue
		}
		if d := distance(strings.ToLower(word), strings.ToLower(o)); d <= limit {
			best, limit = o, d-1
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

// distance counts the edits between a and b. Swapping two neighbours is one edit.
func distance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(old[j], row[j-1], old[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = min(row[j], old[j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
