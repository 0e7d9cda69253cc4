package tree

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
)

// parseJSON reads one or more JSON values. encoding/json checks the syntax, but
// keeps neither lines nor the order of keys, so a walker then builds the tree.
func parseJSON(src []byte) ([]*Node, *Error) {
	if !json.Valid(src) {
		if err := checkStream(src); err != nil {
			return nil, err
		}
	}
	w := walker{src: string(src), line: 1}
	var docs []*Node
	for w.skip(); w.at < len(w.src); w.skip() {
		n, err := w.value(0)
		if err != nil {
			return nil, err
		}
		docs = append(docs, n)
	}
	return docs, nil
}

func checkStream(src []byte) *Error {
	dec := json.NewDecoder(bytes.NewReader(src))
	for {
		start := dec.InputOffset()
		var raw json.RawMessage
		err := dec.Decode(&raw)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && (raw[0] == '{' || raw[0] == '[') {
			continue
		}
		end, cause := len(bytes.TrimRight(src, " \t\r\n")), "the file ends too early"
		var syntax *json.SyntaxError
		if err == nil {
			end, cause = int(dec.InputOffset()), "text after the end of the document"
		} else if errors.As(json.Unmarshal(src[start:], &raw), &syntax) && !errors.Is(err, io.ErrUnexpectedEOF) {
			end, cause = int(start+syntax.Offset)-1, syntax.Error()
		}
		line := 1 + bytes.Count(src[:end], []byte("\n"))
		if strings.Contains(cause, "max depth") {
			return tooDeep(line)
		}
		return &Error{line, "not valid JSON: " + cause}
	}
}

// walker builds nodes from JSON that is known to be valid.
type walker struct {
	src             string
	at, line, nodes int
}

func (w *walker) skip() {
	for ; w.at < len(w.src); w.at++ {
		switch w.src[w.at] {
		case '\n':
			w.line++
		case ' ', '\t', '\r', ',', ':':
		default:
			return
		}
	}
}

func (w *walker) value(depth int) (*Node, *Error) {
	if depth > MaxDepth {
		return nil, tooDeep(w.line)
	}
	if w.nodes++; w.nodes > MaxNodes {
		return nil, tooMany(w.line)
	}
	n := &Node{Kind: Scalar, Line: w.line}
	switch w.src[w.at] {
	case '[':
		n.Kind = List
		for w.at++; w.more(); {
			item, err := w.value(depth + 1)
			if err != nil {
				return nil, err
			}
			n.Items = append(n.Items, item)
		}
	case '{':
		n.Kind = Map
		for w.at++; w.more(); {
			f := Field{Line: w.line, Key: w.text()}
			w.skip()
			var err *Error
			if f.Value, err = w.value(depth + 1); err != nil {
				return nil, err
			}
			n.Fields = append(n.Fields, f)
		}
		return n, duplicate(n.Fields)
	case '"':
		n.Text, n.Quoted = w.text(), true
	default:
		length := strings.IndexAny(w.src[w.at:], ",]} \t\r\n")
		n.Text = w.src[w.at : w.at+length]
		w.at += length
		if n.Text == "null" {
			n.Kind = Null
		}
	}
	return n, nil
}

// more steps to the next member of a list or map, or past its end.
func (w *walker) more() bool {
	w.skip()
	if c := w.src[w.at]; c == ']' || c == '}' {
		w.at++
		return false
	}
	return true
}

func (w *walker) text() string {
	start, escaped := w.at, false
	for w.at++; w.src[w.at] != '"'; w.at++ {
		if w.src[w.at] == '\\' {
			escaped = true
			w.at++
		}
	}
	w.at++
	s := w.src[start+1 : w.at-1]
	if escaped {
		_ = json.Unmarshal([]byte(w.src[start:w.at]), &s) // cannot fail: the syntax is checked
	}
	return s
}
