// Package wordvec holds the encoder's frozen word embeddings. They are the
// network's input, and also a cheap way to compare texts without running it.
package wordvec

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/gonum/blas/blas32"

	"github.com/turnstate/turnstate/internal/wordpiece"
)

// Table maps word pieces to vectors. It is safe for concurrent use.
type Table struct {
	*wordpiece.Vocabulary
	Width int

	rows   []byte // for each id, a little-endian float32 scale and Width int8s
	centre func() []float32
}

// New wraps the content of words.bin without copying it.
func New(v *wordpiece.Vocabulary, rows []byte, width int) (*Table, error) {
	if want := v.Size * (4 + width); len(rows) != want {
		return nil, fmt.Errorf("%d bytes, but %d words of width %d take %d", len(rows), v.Size, width, want)
	}
	t := &Table{Vocabulary: v, Width: width, rows: rows}
	t.centre = sync.OnceValue(func() []float32 {
		const step = 31
		centre := make([]float32, width)
		for id := 0; id < v.Size; id += step {
			Add(centre, step/float32(v.Size), t.Embed([]int32{int32(id)}))
		}
		return centre
	})
	return t, nil
}

// Embed returns the vectors of ids, one after another.
func (t *Table) Embed(ids []int32) []float32 {
	out := make([]float32, len(ids)*t.Width)
	for i, id := range ids {
		row := t.rows[int(id)*(4+t.Width):]
		scale, vector := math.Float32frombits(binary.LittleEndian.Uint32(row)), out[i*t.Width:][:t.Width]
		for j, b := range row[4:][:len(vector)] {
			vector[j] = scale * float32(int8(b))
		}
	}
	return out
}

// Word is a whole word of a text.
type Word struct {
	Text string
	// Vector has length 1, with what all words share taken out.
	Vector []float32
}

// Words returns the words of text that start with a letter.
func (t *Table) Words(text string) []Word {
	var words []Word
	tokens := t.Split(text)
	for len(tokens) > 0 {
		n := 1 + slices.IndexFunc(tokens[1:], func(t wordpiece.Token) bool { return !t.Inner })
		if n == 0 {
			n = len(tokens)
		}
		w := Word{Text: text[tokens[0].Start:tokens[n-1].End], Vector: make([]float32, t.Width)}
		if first, _ := utf8.DecodeRuneInString(w.Text); unicode.IsLetter(first) {
			for i, piece := range tokens[:n] {
				weight := 1 / float32(1+min(i, 1)) // the stem says more than its endings
				Add(w.Vector, weight, t.Embed([]int32{piece.ID}))
				Add(w.Vector, -weight, t.centre())
			}
			words = append(words, Word{w.Text, Unit(w.Vector)})
		}
		tokens = tokens[n:]
	}
	return words
}

// Mean returns the direction of a text: the sum of its words, with length 1, or zero.
func (t *Table) Mean(words []Word) []float32 {
	sum := make([]float32, t.Width)
	for _, w := range words {
		Add(sum, 1, w.Vector)
	}
	return Unit(sum)
}

func vector(x []float32) blas32.Vector { return blas32.Vector{N: len(x), Inc: 1, Data: x} }

// Add adds scale times x to sum.
func Add(sum []float32, scale float32, x []float32) { blas32.Axpy(scale, vector(x), vector(sum)) }

// Dot returns the inner product.
func Dot(a, b []float32) float64 { return float64(blas32.Dot(vector(a), vector(b))) }

// Unit scales x to length 1 in place, unless it is zero.
func Unit(x []float32) []float32 {
	if square := Dot(x, x); square > 0 {
		blas32.Scal(float32(1/math.Sqrt(square)), vector(x))
	}
	return x
}
