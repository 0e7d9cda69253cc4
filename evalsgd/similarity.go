package evalsgd

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// similarity is the official scorer's fuzzy match, from 0 to 100: fuzzywuzzy's
// token sort ratio on Python's difflib. It is not symmetric.
func similarity(gold, predicted string) int {
	if gold == predicted {
		return 100
	}
	a, b := sortedWords(gold), sortedWords(predicted)
	if slices.Equal(a, b) {
		return 100
	}
	// The ratio is computed first and then scaled, as in Python, because the
	// order decides which side of a half the float falls on.
	ratio := 2 * float64(newMatcher(a, b).matched(0, len(a), 0, len(b))) / float64(len(a)+len(b))
	return int(math.RoundToEven(100 * ratio))
}

func sortedWords(s string) []rune {
	ascii := true
	s = strings.Map(func(r rune) rune {
		switch {
		case r >= 128 && r <= 255:
			return -1
		case r == '_' || unicode.IsLetter(r) || unicode.IsNumber(r):
			ascii = ascii && r < 128
			return r
		}
		return ' '
	}, s)
	if ascii {
		s = strings.ToLower(s)
	} else {
		s = cases.Lower(language.Und).String(s) // final sigma and dotted I, as in Python
	}
	words := strings.Fields(s)
	slices.Sort(words)
	return []rune(strings.Join(words, " "))
}

// From this length of the second string, difflib does not start a match at a
// character that makes up more than 1% of it.
const popularFrom = 200

type matcher struct {
	a, b      []rune
	positions map[rune][]int // in b, ascending
	// run[j+1] is the length of the match ending at b[j], valid if row[j+1]
	// is the previous value of clock.
	run, row []int
	clock    int
}

func newMatcher(a, b []rune) *matcher {
	m := &matcher{a: a, b: b, positions: map[rune][]int{}, run: make([]int, len(b)+1), row: make([]int, len(b)+1)}
	for j, r := range b {
		m.positions[r] = append(m.positions[r], j)
	}
	if len(b) >= popularFrom {
		for r, at := range m.positions {
			if len(at) > len(b)/100+1 {
				delete(m.positions, r)
			}
		}
	}
	return m
}

// matched sums the longest common substring of two ranges and, recursively,
// those to its left and right.
func (m *matcher) matched(alo, ahi, blo, bhi int) int {
	if alo >= ahi || blo >= bhi {
		return 0
	}
	i, j, n := m.longest(alo, ahi, blo, bhi)
	if n == 0 {
		return 0
	}
	return n + m.matched(alo, i, blo, j) + m.matched(i+n, ahi, j+n, bhi)
}

// longest prefers the earliest match in a, then the earliest in b.
func (m *matcher) longest(alo, ahi, blo, bhi int) (ai, bj, size int) {
	ai, bj = alo, blo
	m.clock++
	for i := alo; i < ahi; i++ {
		m.clock++
		rowSize, rowEnd := 0, 0
		for _, j := range slices.Backward(m.positions[m.a[i]]) {
			if j < blo {
				break
			}
			if j >= bhi {
				continue
			}
			n := 1
			if m.row[j] == m.clock-1 {
				n += m.run[j]
			}
			m.run[j+1], m.row[j+1] = n, m.clock
			if n >= rowSize {
				rowSize, rowEnd = n, j
			}
		}
		if rowSize > size {
			ai, bj, size = i-rowSize+1, rowEnd-rowSize+1, rowSize
		}
	}
	// A match grows over the popular characters on either side of it.
	for ai > alo && bj > blo && m.a[ai-1] == m.b[bj-1] {
		ai, bj, size = ai-1, bj-1, size+1
	}
	for ai+size < ahi && bj+size < bhi && m.a[ai+size] == m.b[bj+size] {
		size++
	}
	return ai, bj, size
}
