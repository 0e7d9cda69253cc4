package schemas

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
)

// maxProblems bounds the errors, and the warnings, that are kept for one file.
const maxProblems = 1000

// file gathers the services and problems of one file while it is read.
type file struct {
	name     string
	services []Service
	origins  []origin
	problems []Problem
	reported map[Problem]bool
	errors   int
	warnings int
}

func (f *file) fail(line int, format string, args ...any) {
	f.note(&f.errors, Problem{File: f.name, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (f *file) warn(line int, format string, args ...any) {
	f.note(&f.warnings, Problem{File: f.name, Line: line, Warning: true, Message: fmt.Sprintf(format, args...)})
}

// note records a problem once, however many aliases or references lead to it.
func (f *file) note(count *int, p Problem) {
	if f.reported[p] || *count > maxProblems {
		return
	}
	if f.reported == nil {
		f.reported = map[Problem]bool{}
	}
	f.reported[p] = true
	if *count++; *count > maxProblems {
		p.Message = fmt.Sprintf("more than %d such problems: the rest are not listed", maxProblems)
	}
	f.problems = append(f.problems, p)
}

// keys reports whether n is a map, and names any key that is not among known.
// An entry of known is a key's spellings, joined by "|".
func (f *file) keys(n *tree.Node, what string, known ...string) bool {
	if !n.Is(tree.Map) {
		f.fail(n.Line, "%s must be a map of keys and values, not %s", what, n.Describe())
		return false
	}
	seen := make([]string, len(known))
	for _, e := range n.Fields {
		i := slices.IndexFunc(known, func(spellings string) bool { return isKey(e.Key, spellings) })
		switch {
		case i >= 0 && seen[i] != "":
			f.fail(e.Line, "%s has both %q and %q, which mean the same", what, seen[i], e.Key)
		case i >= 0:
			seen[i] = e.Key
		case extension(e.Key) || f.errors > maxProblems:
		default:
			f.fail(e.Line, "unknown key %.60q in %s%s", e.Key, what, keyAdvice(e, known))
		}
	}
	return true
}

func keyAdvice(e tree.Field, known []string) string {
	if s := tree.Suggest(e.Key, strings.Split(strings.Join(known, "|"), "|")); s != "" {
		return s
	}
	if e.Value.Empty() && strings.Contains(e.Key, " ") {
		return "; inside { }, put quotes around text that contains a comma"
	}
	first := make([]string, len(known))
	for i, spellings := range known {
		first[i], _, _ = strings.Cut(spellings, "|")
	}
	return "; the keys are " + strings.Join(first, ", ")
}

func isKey(key, spellings string) bool {
	for s := range strings.SplitSeq(spellings, "|") {
		if tree.SameKey(key, s) {
			return true
		}
	}
	return false
}

// extension reports whether a key is the author's own, such as a holder of YAML anchors.
func extension(key string) bool { return strings.HasPrefix(key, "x-") }

func (f *file) text(n *tree.Node, what string) string {
	if n.Is(tree.List) || n.Is(tree.Map) {
		f.fail(n.Line, "%s must be text, not %s", what, n.Describe())
	}
	return strings.TrimSpace(n.String())
}

// word is text for names and values, where YAML's null is a word like any other.
func (f *file) word(n *tree.Node, what string) string {
	if n.Is(tree.Null) {
		return n.Text
	}
	return f.text(n, what)
}

// words reads a list of words. A lone word is a list of one.
func (f *file) words(n *tree.Node, what string) []string {
	out := []string{}
	for _, item := range f.list(n, what) {
		out = append(out, f.word(item, "an item of "+what))
	}
	return out
}

func (f *file) list(n *tree.Node, what string) []*tree.Node {
	switch {
	case n.Is(tree.Map):
		f.fail(n.Line, "%s must be a list, not a map", what)
	case n.Is(tree.Scalar) && !n.Quoted && strings.Contains(n.Text, ","):
		f.fail(n.Line, "%s must be a list: write [%.60s]", what, n.Text)
	case n.Is(tree.Scalar):
		return []*tree.Node{n}
	}
	return n.Elements()
}

// entries reads a map. content says what it should map.
func (f *file) entries(n *tree.Node, what, content string) []tree.Field {
	if !n.Empty() && !n.Is(tree.Map) {
		f.fail(n.Line, "%s must map %s, not be %s", what, content, n.Describe())
	}
	return n.Entries()
}

func (f *file) template(n *tree.Node, what string) string {
	if n.Is(tree.Map) {
		f.fail(n.Line, "put quotes around the %s: YAML reads { } as a map", what)
		return ""
	}
	return f.text(n, what)
}

func (f *file) flag(n *tree.Node, what string) bool {
	value, ok := n.Bool()
	if !ok && !n.Empty() {
		f.fail(n.Line, "%s must be true or false, not %s", what, n.Describe())
	}
	return value
}

// size reads a whole number that is not negative. An absent one is 0.
func (f *file) size(n *tree.Node, what string) int {
	x := f.number(n, what)
	if x == nil {
		return 0
	}
	if *x < 0 || *x != math.Trunc(*x) {
		f.fail(n.Line, "%s must be a whole number, not %s", what, n.Describe())
	}
	return int(min(max(*x, 0), math.MaxInt32))
}

func (f *file) number(n *tree.Node, what string) *float64 {
	if n.Empty() {
		return nil
	}
	x, err := strconv.ParseFloat(strings.TrimSpace(n.String()), 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		f.fail(n.Line, "%s must be a number such as 12 or 0.5, not %s", what, n.Describe())
		return nil
	}
	return &x
}
