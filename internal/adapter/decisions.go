package adapter

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gonum.org/v1/gonum/floats"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
)

// Feature is a kind of evidence.
type Feature string

// The features. The first three are vectors; the rest are present or absent.
const (
	Marker   Feature = "marker"   // the vector of an element's marker
	Token    Feature = "token"    // the vector of the word pointed at
	Turn     Feature = "turn"     // the mean vector of the user's words
	Flag     Feature = "flag"     // one of a marker's input features, such as "was asked for"
	Said     Feature = "said"     // a word anywhere in the user's turn
	Word     Feature = "word"     // the word pointed at
	Adjacent Feature = "adjacent" // the word before a start, or after an end
)

// Size returns how many numbers a feature's weight has.
func (f Feature) Size(width int) int {
	if f == Marker || f == Token || f == Turn {
		return width + 1
	}
	return 1
}

// Question is what a Decision settles.
type Question int

// The questions.
const (
	Relevant  Question = iota // no, or yes
	Intent                    // unchanged, reading.NoIntent, or an intent
	Operation                 // what the user does to a slot; the parts of Set are its value, or where that starts
	End                       // one option, whose parts are where a value ends
	Several                   // no, or yes
)

// Decision is one softmax of the network, with the evidence that can correct it.
type Decision struct {
	Question Question
	Slot     *layout.SlotMarker
	Options  []Option
}

// Option is an outcome of a Decision.
type Option struct {
	// Name is an intent, an operation, a categorical value, or Yes.
	Name string
	// Logit is the network's score. Those of Parts are log probabilities.
	Logit float64
	Terms []Term
	// Parts divide the outcome: by value, or by the user's tokens in order. Evidence
	// for a part is evidence for the whole, so a known word makes Set likelier too.
	Parts []Option

	cell *float32 // nil for a constant
}

// Yes names the second option of a question that has two.
const Yes = "yes"

// Term is a feature that is present. Vector is nil unless the feature is one.
type Term struct {
	Key
	Vector []float32
}

// pass is one run of the network.
type pass struct {
	*layout.Input
	layout.Scores
	width int
	user  layout.Window
	words []string // of each of the user's tokens
	said  []string // distinct
	turn  []float32
}

// Decisions lists what can be corrected in a pass, whose scores must have vectors.
func Decisions(in *layout.Input, scores layout.Scores) []Decision {
	p := pass{Input: in, Scores: scores, width: len(scores.Vectors) / len(in.IDs), user: in.Sides[layout.UserSide]}
	p.turn = make([]float32, p.width)
	for i, t := range p.user.Tokens {
		p.words = append(p.words, Spell(p.user.Text[t.Start:t.End]))
		for j, x := range p.vector(p.user.At + i) {
			p.turn[j] += x / float32(len(p.user.Tokens))
		}
	}
	p.said = slices.Compact(slices.Sorted(slices.Values(p.words)))

	relevant := p.option(Yes, 0, layout.ColRelevant, p.wording(Key{Intent: in.Part.Tool, Score: "relevant"}, 0))
	decisions := []Decision{{Question: Relevant, Options: []Option{{}, relevant}}, p.intent()}
	for i := range in.Part.Slots {
		m := &in.Part.Slots[i]
		decisions = append(decisions, p.operation(m))
		if len(m.Choices) == 0 && len(p.words) > 0 {
			decisions = append(decisions, Decision{End, m, []Option{{Parts: p.places(m, 1)}}})
		}
		if m.List {
			terms := p.wording(Key{Slot: m.Name, Score: "several"}, m.At)
			decisions = append(decisions, Decision{Several, m, []Option{{}, p.option(Yes, m.At, layout.ColSeveral+int(layout.UserSide), terms)}})
		}
	}
	return decisions
}

// Spell is how a word is written in a Key. All digits are alike.
func Spell(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return unicode.ToLower(r)
	}, word)
}

func (p *pass) vector(at int) []float32 { return p.Vectors[at*p.width : (at+1)*p.width] }

func (p *pass) option(name string, marker, column int, terms []Term) Option {
	cell := &p.Markers[marker*layout.Columns+column]
	return Option{Name: name, Logit: float64(*cell), Terms: terms, cell: cell}
}

func (k Key) term(f Feature, word string, vector []float32) Term {
	k.Feature, k.Word = f, word
	return Term{k, vector}
}

// marker is the evidence of an element's marker.
func (p *pass) marker(k Key, at int) []Term {
	terms := []Term{k.term(Marker, "", p.vector(at))}
	for bit := range layout.FeatureCount {
		if p.Features[at]>>bit&1 == 1 {
			terms = append(terms, k.term(Flag, strconv.Itoa(bit), nil))
		}
	}
	return terms
}

// utterance is the evidence of the user's turn as a whole.
func (p *pass) utterance(k Key) []Term {
	terms := []Term{k.term(Turn, "", p.turn)}
	for _, word := range p.said {
		terms = append(terms, k.term(Said, word, nil))
	}
	return terms
}

func (p *pass) wording(k Key, at int) []Term { return append(p.marker(k, at), p.utterance(k)...) }

func (p *pass) intent() Decision {
	d := Decision{Question: Intent, Options: []Option{
		p.option("", 0, layout.ColUnchanged, nil),
		p.option(reading.NoIntent, 0, layout.ColNoIntent, p.wording(Key{Score: "no intent"}, 0)),
	}}
	for _, m := range p.Part.Intents {
		d.Options = append(d.Options, p.option(m.Name, m.At, layout.ColIntent, p.wording(Key{Intent: m.Name, Score: "intent"}, m.At)))
	}
	return d
}

func (p *pass) operation(m *layout.SlotMarker) Decision {
	d := Decision{Question: Operation, Slot: m}
	for i, op := range layout.Ops {
		o := p.option(string(op), m.At, layout.ColOp+i, nil)
		own := Key{Slot: m.Name, Score: string(op)}
		if op != reading.Keep {
			o.Terms = append(p.marker(own, m.At), p.marker(Key{Score: string(op)}, m.At)...)
		}
		switch {
		case op == reading.DontCare || op == reading.Clear:
			o.Terms = append(o.Terms, p.utterance(own)...)
		case op == reading.Set && len(m.Choices) > 0:
			o.Terms, o.Parts = append(o.Terms, p.utterance(own)...), p.choices(m)
		case op == reading.Set:
			o.Parts = p.places(m, 0)
		}
		d.Options = append(d.Options, o)
	}
	return d
}

func (p *pass) choices(m *layout.SlotMarker) []Option {
	parts := make([]Option, len(m.Choices))
	for i, value := range m.Choices {
		at := m.At + 1 + i
		parts[i] = p.option(value, at, layout.ColValue+int(layout.UserSide), slices.Concat(
			p.utterance(Key{Slot: m.Name, Value: value, Score: "value"}),
			p.marker(Key{Slot: m.Name, Score: "value"}, at), p.marker(Key{Score: "value"}, at)))
	}
	return normalised(parts)
}

// places returns the user's tokens as a value's start (end = 0) or end (1).
func (p *pass) places(m *layout.SlotMarker, end int) []Option {
	row := p.Pointers[((2*int(layout.UserSide)+end)*p.Part.Markers+m.At)*len(p.IDs)+p.user.At:]
	shared := Key{Score: [...]string{"start", "end"}[end]}
	own := Key{Slot: m.Name, Score: shared.Score}
	parts := make([]Option, len(p.words))
	for i, word := range p.words {
		adjacent, vector := "", p.vector(p.user.At+i)
		if j := i - 1 + 2*end; j >= 0 && j < len(p.words) {
			adjacent = p.words[j]
		}
		parts[i] = Option{Logit: float64(row[i]), cell: &row[i], Terms: []Term{
			own.term(Token, "", vector), shared.term(Token, "", vector), own.term(Word, word, nil), own.term(Adjacent, adjacent, nil),
		}}
	}
	return normalised(parts)
}

func normalised(parts []Option) []Option {
	total := logSum(parts, func(o *Option) float64 { return o.Logit })
	for i := range parts {
		parts[i].Logit -= total
	}
	return parts
}

func logSum(options []Option, logit func(*Option) float64) float64 {
	if len(options) == 0 {
		return math.Inf(-1)
	}
	logits := make([]float64, len(options))
	for i := range options {
		logits[i] = logit(&options[i])
	}
	return floats.LogSumExp(logits)
}
