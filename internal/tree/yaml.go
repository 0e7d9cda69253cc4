package tree

import (
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// The YAML parser needs far more time and memory than the JSON one, and its
// time grows with the square of a map's size.
const (
	maxYAMLBytes = 2 << 20
	maxYAMLKeys  = 5000
	maxKeyBytes  = 1024
)

func parseYAML(src []byte) (docs []*Node, fault *Error) {
	if len(src) > maxYAMLBytes {
		return nil, &Error{0, fmt.Sprintf("YAML is limited to %d MiB: convert the file to JSON or split it", maxYAMLBytes>>20)}
	}
	defer func() {
		if r := recover(); r != nil {
			docs, fault = nil, &Error{0, fmt.Sprintf("not valid YAML: %v", r)}
		}
	}()
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", ":\u00a0", ": ").Replace(string(src))
	tokens := lexer.Tokenize(hideColons(text))
	if err := checkShape(tokens); err != nil {
		return nil, err
	}
	if err := checkOmissions(tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		var at yaml.Error
		if errors.As(err, &at) && at.GetToken() != nil {
			return nil, &Error{at.GetToken().Position.Line, "not valid YAML: " + at.GetMessage() + hint(at.GetMessage())}
		}
		return nil, &Error{0, "not valid YAML: " + err.Error()}
	}
	c := converter{anchors: map[string]anchor{}}
	for _, doc := range file.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); directive || doc.Body == nil {
			continue
		}
		n, err := c.node(doc.Body, 0)
		if err != nil {
			return nil, err
		}
		if !n.Empty() {
			docs = append(docs, n)
		}
	}
	return docs, nil
}

// hiddenColon is a noncharacter, which Unicode reserves for uses such as this.
const hiddenColon = "\uFDD0"

// hideColons masks each colon inside a word, which YAML never treats as syntax
// but the lexer does within { }: it would read {values: [10:30]} as a map.
func hideColons(text string) string {
	inWord := func(c byte) bool { return c >= 0x80 || '0' <= c && c <= '9' || 'a' <= lower(c) && lower(c) <= 'z' }
	var b strings.Builder
	for i := range len(text) {
		if text[i] == ':' && i > 0 && i+1 < len(text) && inWord(text[i-1]) && inWord(text[i+1]) {
			b.WriteString(hiddenColon)
		} else {
			b.WriteByte(text[i])
		}
	}
	return b.String()
}

func hint(message string) string {
	switch {
	case strings.Contains(message, "mapping value is not allowed"):
		return ` (check the indentation, and put quotes around text that contains ": ")`
	case strings.Contains(message, "'\t'"):
		return " (indent with spaces, not tabs)"
	}
	return ""
}

// checkShape refuses, before the parser sees it, what is too deep or too wide.
func checkShape(tokens token.Tokens) *Error {
	type block struct{ column, keys int }
	var open []block
	flow := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			flow++
		case token.SequenceEndType, token.MappingEndType:
			flow = max(flow-1, 0)
		case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
			at := t
			if t.Type == token.MappingValueType && t.Prev != nil {
				at = t.Prev
				if len(at.Value) > maxKeyBytes {
					return &Error{t.Position.Line, fmt.Sprintf("a key is longer than %d bytes", maxKeyBytes)}
				}
			}
			if flow > 0 {
				break
			}
			for len(open) > 0 && open[len(open)-1].column > at.Position.Column {
				open = open[:len(open)-1]
			}
			if len(open) == 0 || open[len(open)-1].column < at.Position.Column {
				open = append(open, block{column: at.Position.Column})
			}
			top := &open[len(open)-1]
			if top.keys++; top.keys > maxYAMLKeys {
				return &Error{t.Position.Line, fmt.Sprintf("more than %d entries at one level of YAML: convert the file to JSON", maxYAMLKeys)}
			}
		}
		if flow+len(open) > MaxDepth {
			return tooDeep(t.Position.Line)
		}
	}
	return nil
}

// checkOmissions bounds the values that may be left out, as in "key:" or {a, b}:
// for each of them the parser moves all the tokens that follow.
func checkOmissions(tokens token.Tokens) *Error {
	allowed := 1_000_000_000 / max(len(tokens), 1)
	var open []token.Type // for each bracket: '[', '{' before an entry's colon, or ':' after it
	for _, t := range tokens {
		top := len(open) - 1
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			open = append(open, t.Type)
		case token.SequenceEndType, token.MappingEndType, token.CollectEntryType:
			if top < 0 {
				break
			}
			if open[top] == token.MappingStartType && t.Prev.Type != token.MappingStartType {
				allowed--
			}
			if t.Type != token.CollectEntryType {
				open = open[:top]
			} else if open[top] == token.MappingValueType {
				open[top] = token.MappingStartType
			}
		case token.MappingValueType, token.SequenceEntryType:
			if top >= 0 && open[top] == token.MappingStartType {
				open[top] = token.MappingValueType
			}
			if valueOmitted(t) {
				allowed--
			}
		case token.AnchorType, token.TagType, token.MappingKeyType, token.DocumentHeaderType:
			allowed--
		}
		if allowed < 0 {
			return &Error{t.Position.Line, "too many keys without a value for a YAML file of this size: convert it to JSON"}
		}
	}
	return nil
}

// valueOmitted reports whether nothing belongs to a colon or a dash.
func valueOmitted(t *token.Token) bool {
	owner, next := t, t.Next
	if t.Type == token.MappingValueType && t.Prev != nil {
		owner = t.Prev
	}
	for next != nil && next.Type == token.CommentType {
		next = next.Next
	}
	if next == nil || next.Type == token.CollectEntryType || next.Type == token.MappingEndType || next.Type == token.SequenceEndType {
		return true
	}
	if owner != t && next.Type == token.SequenceEntryType {
		return next.Position.Column < owner.Position.Column
	}
	return next.Position.Line > t.Position.Line && next.Position.Column <= owner.Position.Column
}

// anchor is an anchored node with its size and depth when its aliases are expanded.
type anchor struct {
	node         *Node
	size, height int
}

type converter struct {
	anchors        map[string]anchor
	nodes, deepest int
}

func (c *converter) node(in ast.Node, depth int) (*Node, *Error) {
	n := &Node{Kind: Scalar, Line: in.GetToken().Position.Line}
	if c.deepest = max(c.deepest, depth); depth > MaxDepth {
		return nil, tooDeep(n.Line)
	}
	if c.nodes++; c.nodes > MaxNodes {
		return nil, tooMany(n.Line)
	}
	switch in := in.(type) {
	case *ast.AnchorNode:
		before, deepest := c.nodes, c.deepest
		c.deepest = depth
		value, err := c.node(in.Value, depth+1)
		c.anchors[in.Name.GetToken().Value] = anchor{value, c.nodes - before, c.deepest - depth}
		c.deepest = max(c.deepest, deepest)
		return value, err
	case *ast.AliasNode:
		name := in.Value.GetToken().Value
		a, ok := c.anchors[name]
		if !ok {
			return nil, &Error{n.Line, fmt.Sprintf("alias *%.60s has no complete anchor before it", name)}
		}
		if c.nodes += a.size; c.nodes > MaxNodes {
			return nil, tooMany(n.Line)
		}
		if c.deepest = max(c.deepest, depth+a.height); c.deepest > MaxDepth {
			return nil, tooDeep(n.Line)
		}
		return a.node, nil
	case *ast.TagNode:
		return c.node(in.Value, depth+1)
	case *ast.MappingKeyNode:
		return c.node(in.Value, depth+1)
	case *ast.MappingNode:
		return n, c.fields(n, in.Values, depth)
	case *ast.MappingValueNode:
		return n, c.fields(n, []*ast.MappingValueNode{in}, depth)
	case *ast.SequenceNode:
		n.Kind = List
		for _, v := range in.Values {
			item, err := c.node(v, depth+1)
			if err != nil {
				return nil, err
			}
			n.Items = append(n.Items, item)
		}
	case *ast.NullNode:
		n.Kind = Null
		if in.Token.Type != token.ImplicitNullType {
			n.Text = in.Token.Value
		}
	case *ast.LiteralNode:
		n.Text, n.Quoted = in.Value.Value, true
	case *ast.StringNode:
		n.Text = in.Value
		n.Quoted = in.Token.Type == token.SingleQuoteType || in.Token.Type == token.DoubleQuoteType
	default:
		n.Text = in.GetToken().Value
	}
	n.Text = strings.ReplaceAll(n.Text, hiddenColon, ":")
	// Long text counts as many values, or aliases of it could still fill the memory.
	c.nodes += len(n.Text) / 64
	return n, nil
}

func (c *converter) fields(n *Node, entries []*ast.MappingValueNode, depth int) *Error {
	n.Kind = Map
	var merged []Field
	for i, e := range entries {
		key, err := c.node(e.Key, depth+1)
		if err != nil {
			return err
		}
		if key.Kind == List || key.Kind == Map {
			return &Error{key.Line, "a key must be text, not " + key.Describe()}
		}
		if i == 0 {
			n.Line = key.Line
		}
		value, err := c.node(e.Value, depth+1)
		if err != nil {
			return err
		}
		if !e.Key.IsMergeKey() {
			n.Fields = append(n.Fields, Field{key.Text, key.Line, value})
			continue
		}
		sources := []*Node{value}
		if value.Kind == List {
			sources = value.Items
		}
		for _, s := range sources {
			if s.Kind != Map {
				return &Error{key.Line, "<< merges maps, not " + s.Describe()}
			}
			merged = append(merged, s.Fields...)
		}
	}
	if err := duplicate(n.Fields); err != nil || merged == nil {
		return err
	}
	has := map[string]bool{}
	for _, f := range n.Fields {
		has[f.Key] = true
	}
	for _, f := range merged {
		if !has[f.Key] {
			has[f.Key] = true
			n.Fields = append(n.Fields, f)
		}
	}
	return nil
}
