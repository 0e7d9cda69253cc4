package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

const maxFaults = 50

// file turns the nodes of one file into values, and gathers its faults.
type file struct {
	*setting // of the scenario being read
	name     string
	loaded   map[string][]schemas.Service
	faults   []string
}

func (f *file) fail(line int, format string, args ...any) {
	if len(f.faults) >= maxFaults {
		return
	}
	place := f.name
	if line > 0 {
		place += ":" + strconv.Itoa(line)
	}
	if fault := place + ": " + fmt.Sprintf(format, args...); !slices.Contains(f.faults, fault) {
		f.faults = append(f.faults, fault)
	}
}

func (f *file) err() error {
	if len(f.faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(f.faults, "\n"))
}

// keys reports whether n is a map, and names any key that is unknown or repeated.
func (f *file) keys(n *tree.Node, what string, known ...string) bool {
	if !n.Is(tree.Map) {
		f.fail(n.Line, "%s must be a map of keys and values, not %s", what, n.Describe())
		return false
	}
	seen := make([]bool, len(known))
	for _, e := range n.Fields {
		switch i := slices.IndexFunc(known, func(key string) bool { return tree.SameKey(key, e.Key) }); {
		case i >= 0 && seen[i]:
			f.fail(e.Line, "%s has %q twice", what, known[i])
		case i >= 0:
			seen[i] = true
		case !strings.HasPrefix(e.Key, "x-"):
			f.fail(e.Line, "unknown key %.60q in %s%s", e.Key, what, advice(e.Key, known))
		}
	}
	return true
}

func advice(word string, known []string) string {
	if s := tree.Suggest(word, known); s != "" || len(known) > 20 {
		return s
	}
	return "; use one of " + strings.Join(known, ", ")
}

func (f *file) entries(n *tree.Node, what string) []tree.Field {
	if !n.Empty() && !n.Is(tree.Map) {
		f.fail(n.Line, "%s must be a map of keys and values, not %s", what, n.Describe())
	}
	return n.Entries()
}

// list takes a lone value as a list of one.
func (f *file) list(n *tree.Node, what string) []*tree.Node {
	if n.Is(tree.Map) {
		f.fail(n.Line, "%s must be a list, not a map", what)
	}
	if n.Is(tree.Scalar) {
		return []*tree.Node{n}
	}
	return n.Elements()
}

func (f *file) text(n *tree.Node, what string) string {
	if n.Is(tree.List) || n.Is(tree.Map) {
		f.fail(n.Line, "%s must be text, not %s", what, n.Describe())
	}
	return strings.TrimSpace(n.String())
}

func (f *file) texts(n *tree.Node, what string) []string {
	var all []string
	for _, item := range f.list(n, what) {
		text := f.text(item, "an item of "+what)
		if text == "" && len(item.Items)+len(item.Fields) == 0 {
			f.fail(item.Line, "an item of %s is empty", what)
		}
		all = append(all, text)
	}
	return all
}

// sentences reads alternative wordings, of which there must be one at least.
func (f *file) sentences(n *tree.Node, line int, what string) []string {
	all := f.texts(n, what)
	if len(all) == 0 && !n.Is(tree.Map) {
		f.fail(line, "%s needs at least one wording", what)
	}
	if slices.ContainsFunc(all, func(s string) bool { return len(s) > tracker.MaxTurnBytes }) {
		f.fail(line, "a wording is limited to %d KiB", tracker.MaxTurnBytes>>10)
	}
	return all
}

// value reads a slot's value. The members of a list are joined by commas.
func (f *file) value(n *tree.Node, what string) string {
	if n.Is(tree.List) {
		return strings.Join(f.texts(n, what), ", ")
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

func (f *file) count(n *tree.Node, what string, least, most int) int {
	if n.Empty() {
		return 0
	}
	x, err := strconv.Atoi(strings.TrimSpace(n.String()))
	if err != nil || x < least || x > most {
		f.fail(n.Line, "%s must be a whole number from %d to %d, not %s", what, least, most, n.Describe())
	}
	return x
}

func (f *file) time(n *tree.Node, what string) time.Time {
	t, err := tracker.ParseTime(n.String())
	if err != nil {
		f.fail(n.Line, "%s must be in RFC 3339 form, such as 2027-01-04T09:00:00Z, not %s", what, n.Describe())
	}
	return t
}

// oneOf returns the choice that n spells, or "" if n is absent.
func (f *file) oneOf(n *tree.Node, what string, choices ...string) string {
	if n.Empty() {
		return ""
	}
	for _, choice := range choices {
		if tree.SameKey(choice, n.String()) {
			return choice
		}
	}
	f.fail(n.Line, "%s cannot be %s%s", what, n.Describe(), advice(n.String(), choices))
	return ""
}

func slotNames(s *schemas.Service) []string {
	var names []string
	for _, slot := range s.Slots {
		names = append(names, slot.Name)
	}
	return names
}

func intentNames(s *schemas.Service) []string {
	var names []string
	for _, intent := range s.Intents {
		names = append(names, intent.Name)
	}
	return names
}

// lookUp returns all that "name" or "Service.name" can mean. Letter case counts only if it has to.
func (f *file) lookUp(word string, names func(*schemas.Service) []string) []ref {
	var exact, loose []ref
	word = strings.TrimSpace(word)
	for i := range f.services {
		for _, name := range names(&f.services[i]) {
			switch r := (ref{f.services[i].Name, name}); {
			case word == name || word == r.String():
				exact = append(exact, r)
			case strings.EqualFold(word, name) || strings.EqualFold(word, r.String()):
				loose = append(loose, r)
			}
		}
	}
	if exact != nil {
		return exact
	}
	return loose
}

// resolve returns the one thing that a name means, preferring the given service.
func (f *file) resolve(word string, line int, what, service string, names func(*schemas.Service) []string) (ref, bool) {
	found := f.lookUp(word, names)
	if i := slices.IndexFunc(found, func(r ref) bool { return r.service == service }); i >= 0 {
		return found[i], true
	}
	switch len(found) {
	case 1:
		return found[0], true
	case 0:
		var known []string
		for i := range f.services {
			known = append(known, names(&f.services[i])...)
		}
		f.fail(line, "no schema has the %s %.60q%s", what, word, advice(word[strings.LastIndex(word, ".")+1:], known))
	default:
		f.fail(line, "several services have the %s %.60q: write %s or %s", what, word, found[0], found[1])
	}
	return ref{}, false
}

// wishes reads values by slot. An empty one stands for no value.
func (f *file) wishes(n *tree.Node, what, service string) wishes {
	w := wishes{}
	for _, e := range f.entries(n, what) {
		if slot, ok := f.resolve(e.Key, e.Line, "slot", service, slotNames); ok {
			w[slot] = f.value(e.Value, e.Key)
		}
	}
	return w
}
