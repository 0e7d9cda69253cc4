// Package tree reads JSON and YAML into one kind of tree that remembers lines
// and keeps every scalar as it was written, so that YAML's no and 10:30 stay text.
package tree

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Limits on a file. Aliases count as what they stand for.
const (
	MaxDepth = 100
	MaxNodes = 1_000_000
)

// Kind tells the sorts of node apart.
type Kind uint8

// The kinds of node.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

// Node is a value in a document. YAML aliases share nodes, so never change one.
// Methods accept a nil Node, which stands for a value that is absent.
type Node struct {
	Kind Kind
	Line int
	// Text is a scalar as written, without quotes and escapes.
	Text   string
	Quoted bool
	Items  []*Node
	Fields []Field
}

// Field is one entry of a map.
type Field struct {
	Key   string
	Line  int
	Value *Node
}

// Error is a fault at a line of a file. Line is 0 if it concerns the whole file.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// What comes along when a file is pasted from a page or a chat. Removing them keeps the lines in place.
var (
	fenced      = regexp.MustCompile("(?s)^(\\s*)```\\w*[ \\r]*(\n.*)```\\s*$")
	commentLine = regexp.MustCompile(`(?m)^[ \t]*//.*$`)
)

// Parse returns the documents in src, which is UTF-8.
func Parse(name string, src []byte) ([]*Node, *Error) {
	if m := fenced.FindSubmatch(src); m != nil {
		src = append(slices.Clip(m[1]), m[2]...)
	}
	start := bytes.TrimSpace(src)
	if bytes.HasPrefix(start, []byte("//")) {
		src = commentLine.ReplaceAll(src, nil)
		start = bytes.TrimSpace(src)
	}
	if len(start) == 0 || start[0] != '{' && start[0] != '[' {
		return parseYAML(src)
	}
	docs, jsonErr := parseJSON(src)
	if jsonErr == nil {
		return docs, nil
	}
	src = commentLine.ReplaceAll(src, nil)
	if docs, jsonErr = parseJSON(src); jsonErr == nil {
		return docs, nil
	}
	// YAML's flow style covers what people do to JSON: True, single quotes, a last comma.
	docs, yamlErr := parseYAML(src)
	if ext := strings.ToLower(filepath.Ext(name)); ext == ".yaml" || ext == ".yml" {
		return docs, yamlErr
	}
	if yamlErr != nil || !bareWordsOnly(docs) {
		return nil, jsonErr
	}
	return docs, nil
}

// bareWordsOnly is false if YAML has taken broken JSON, such as [1 2], for unquoted text.
func bareWordsOnly(nodes []*Node) bool {
	for _, n := range nodes {
		if !n.Quoted && strings.ContainsAny(n.Text, " \t\n\"") || !bareWordsOnly(n.Items) {
			return false
		}
		for _, f := range n.Fields {
			if strings.Contains(f.Key, `"`) || !bareWordsOnly([]*Node{f.Value}) {
				return false
			}
		}
	}
	return true
}

// Is reports whether n is present and of kind k.
func (n *Node) Is(k Kind) bool { return n != nil && n.Kind == k }

// Empty reports whether n is absent or null.
func (n *Node) Empty() bool { return n == nil || n.Kind == Null }

// String returns a scalar's text, and "" for anything else.
func (n *Node) String() string {
	if !n.Is(Scalar) {
		return ""
	}
	return n.Text
}

// Entries returns a map's fields, and nil for anything else.
func (n *Node) Entries() []Field {
	if n == nil {
		return nil
	}
	return n.Fields
}

// Elements returns a list's items, and nil for anything else.
func (n *Node) Elements() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Get returns the value of the first of keys that is present, as SameKey compares them.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		for _, f := range n.Entries() {
			if SameKey(f.Key, key) {
				return f.Value
			}
		}
	}
	return nil
}

// Bool reads true, yes, on and 1 and their opposites, in any letter case.
func (n *Node) Bool() (value, ok bool) { return ParseBool(n.String()) }

// ParseBool is Bool for a string.
func ParseBool(s string) (value, ok bool) {
	switch strings.ToLower(strings.TrimSpace(s)) {
	case "true", "yes", "y", "on", "1":
		return true, true
	case "false", "no", "n", "off", "0":
		return false, true
	}
	return false, false
}

// Describe names what n is, for messages.
func (n *Node) Describe() string {
	switch {
	case n.Empty():
		return "nothing"
	case n.Kind == List:
		return "a list"
	case n.Kind == Map:
		return "a map"
	}
	return fmt.Sprintf("%.60q", n.Text)
}

// SameKey compares keywords without regard to ASCII letter case, spaces, hyphens and underscores.
func SameKey(a, b string) bool {
	for {
		for a != "" && separator(a[0]) {
			a = a[1:]
		}
		for b != "" && separator(b[0]) {
			b = b[1:]
		}
		if a == "" || b == "" {
			return a == b
		}
		if lower(a[0]) != lower(b[0]) {
			return false
		}
		a, b = a[1:], b[1:]
	}
}

// FoldKey spells a keyword in the one way that SameKey takes for all.
func FoldKey(key string) string {
	folded := make([]byte, 0, len(key))
	for i := range len(key) {
		if !separator(key[i]) {
			folded = append(folded, lower(key[i]))
		}
	}
	return string(folded)
}

func separator(c byte) bool { return c == '_' || c == '-' || c == ' ' }

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// duplicate reports the first key that a map repeats.
func duplicate(fields []Field) *Error {
	lines := make(map[string]int, len(fields))
	for _, f := range fields {
		if first, ok := lines[f.Key]; ok {
			return &Error{f.Line, fmt.Sprintf("duplicate key %.60q, first on line %d", f.Key, first)}
		}
		lines[f.Key] = f.Line
	}
	return nil
}

func tooDeep(line int) *Error {
	return &Error{line, fmt.Sprintf("nested more than %d levels deep", MaxDepth)}
}

func tooMany(line int) *Error {
	return &Error{line, fmt.Sprintf("more than %d values, counting each alias as what it stands for", MaxNodes)}
}
