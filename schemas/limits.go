package schemas

import (
	"fmt"
	"math/big"
	"strconv"
	"unicode/utf8"
)

// Limits narrow a slot's values beyond its bounds and pattern. Zero sets no limit.
type Limits struct {
	// ExclusiveMin and ExclusiveMax rule out the slot's Min and Max themselves.
	ExclusiveMin bool `json:"exclusive_min,omitempty"`
	ExclusiveMax bool `json:"exclusive_max,omitempty"`
	// MultipleOf is the step of a number.
	MultipleOf float64 `json:"multiple_of,omitempty"`
	// MinLength and MaxLength count a value's characters.
	MinLength int `json:"min_length,omitempty"`
	MaxLength int `json:"max_length,omitempty"`
	// MinItems and MaxItems count a list's values.
	MinItems int `json:"min_items,omitempty"`
	MaxItems int `json:"max_items,omitempty"`
}

// Breach says which of the slot's Limits a canonical value breaks, in words that
// follow "it must be" and never quote the value. It returns "" if there is none.
func (s *Slot) Breach(value string) string {
	switch n := utf8.RuneCountInString(value); {
	case value == DontCare:
		return ""
	case n < s.MinLength || s.MaxLength > 0 && n > s.MaxLength:
		return between(s.MinLength, s.MaxLength) + " characters long"
	case !decimal.MatchString(value):
		return ""
	}
	x, _ := new(big.Rat).SetString(value)
	exact := func(f float64) *big.Rat {
		r, _ := new(big.Rat).SetString(plainNumber(f))
		return r
	}
	switch {
	case s.ExclusiveMin && s.Min != nil && x.Cmp(exact(*s.Min)) <= 0:
		return "more than " + plainNumber(*s.Min)
	case s.ExclusiveMax && s.Max != nil && x.Cmp(exact(*s.Max)) >= 0:
		return "less than " + plainNumber(*s.Max)
	case s.MultipleOf > 0 && !x.Quo(x, exact(s.MultipleOf)).IsInt():
		return "a multiple of " + plainNumber(s.MultipleOf)
	}
	return ""
}

// CountBreach is Breach for the number of values in a list that has some.
func (s *Slot) CountBreach(n int) string {
	if n > 0 && (n < s.MinItems || s.MaxItems > 0 && n > s.MaxItems) {
		return "a list of " + between(s.MinItems, s.MaxItems)
	}
	return ""
}

func between(least, most int) string {
	switch {
	case least == most:
		return strconv.Itoa(most)
	case most == 0:
		return fmt.Sprint("at least ", least)
	case least == 0:
		return fmt.Sprint("at most ", most)
	}
	return fmt.Sprint(least, " to ", most)
}

func plainNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
