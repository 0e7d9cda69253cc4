package encoder

import (
	"fmt"
	"slices"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordvec"
)

// tensor is a named input or output of the graph, holding ints or floats.
type tensor struct {
	name   string
	shape  []int64
	ints   []int32
	floats []float32
}

func dims(sizes ...int) []int64 {
	shape := make([]int64, len(sizes))
	for i, n := range sizes {
		shape[i] = int64(n)
	}
	return shape
}

func zeros(name string, sizes ...int) tensor {
	n := 1
	for _, size := range sizes {
		n *= size
	}
	return tensor{name: name, shape: dims(sizes...), floats: make([]float32, n)}
}

// network speaks the protocol of the graph that scripts/export.py writes.
type network struct {
	session *session
	shape   bundle.Shape
	words   *wordvec.Table
	outputs []string // the further ones that the graph has
}

// memory is what a schema's pass leaves for every turn: the graph's schema_ inputs.
type memory []tensor

func (m memory) bytes() (n int) {
	for _, t := range m {
		n += 4 * (len(t.ints) + len(t.floats))
	}
	return n
}

// earlier lays out the earlier values, for a graph that points at them.
func (n *network) earlier(values []layout.Earlier) []tensor {
	if !slices.Contains(n.outputs, bundle.SourcesOutput) {
		return nil
	}
	width, ints := n.shape.Width, slices.Repeat([]int32{-1}, 2*reading.MaxEarlier)
	words := zeros("earlier_words", reading.MaxEarlier, layout.EarlierTexts*width)
	for i, e := range values {
		ints[i], ints[reading.MaxEarlier+i] = e.Marker, e.Features
		for j, ids := range e.Words {
			for vector := range slices.Chunk(n.words.Embed(ids), width) {
				wordvec.Add(words.floats[(i*layout.EarlierTexts+j)*width:][:width], 1/float32(len(ids)), vector)
			}
		}
	}
	return []tensor{{name: "earlier", shape: dims(2, reading.MaxEarlier), ints: ints}, words}
}

func (n *network) inputs(t layout.Tokens, earlier []layout.Earlier, m memory) []tensor {
	return slices.Concat(n.earlier(earlier), []tensor{
		{name: "tokens", shape: dims(6, len(t.IDs)), ints: slices.Concat(t.IDs, t.Positions, t.Kinds, t.Owners, t.Parents, t.Features)},
		{name: "words", shape: dims(len(t.IDs), n.shape.Width), floats: n.words.Embed(t.IDs)},
	}, m)
}

// newMemory holds the given tokens, with keys and values still zero.
func (n *network) newMemory(ids, owners []int32) memory {
	m := memory{
		{name: "schema_owners", shape: dims(len(ids)), ints: owners},
		{name: "schema_words", shape: dims(len(ids), n.shape.Width), floats: n.words.Embed(ids)},
	}
	heads, width := n.shape.Heads, n.shape.Width/n.shape.Heads
	for i := range n.shape.Layers {
		m = append(m, zeros(fmt.Sprint("schema_keys_", i), 1, heads, width, len(ids)),
			zeros(fmt.Sprint("schema_values_", i), 1, heads, len(ids), width))
	}
	return m
}

// remember encodes a schema's words.
func (n *network) remember(p *layout.Part) (memory, error) {
	tokens := p.FirstPass()
	m := n.newMemory(tokens.IDs, tokens.Owners)
	outputs := slices.Clone(m[2:])
	for i := range outputs {
		outputs[i].name = outputs[i].name[len("schema_"):]
	}
	return m, n.session.run(n.inputs(tokens, nil, n.newMemory([]int32{n.words.SEP}, []int32{layout.NoOwner})), outputs)
}

// score encodes an exchange against a remembered schema.
func (n *network) score(in *layout.Input, m memory, vectors bool) (layout.Scores, error) {
	outputs := []tensor{
		zeros("scores", 1, in.Part.Markers, layout.Columns),
		zeros("pointers", 1, layout.Pointers, in.Part.Markers, len(in.IDs)),
	}
	scores := layout.Scores{Markers: outputs[0].floats, Pointers: outputs[1].floats}
	want := func(name string, rows, columns int) []float32 {
		if name == "vectors" && !vectors || name != "vectors" && !slices.Contains(n.outputs, name) {
			return nil
		}
		outputs = append(outputs, zeros(name, 1, rows, columns))
		return outputs[len(outputs)-1].floats
	}
	scores.Vectors = want("vectors", len(in.IDs), n.shape.Width)
	scores.More = want(bundle.MoreOutput, in.Part.Markers, layout.MoreColumns)
	scores.Tags = want(bundle.TagsOutput, len(in.IDs), layout.Tags)
	scores.Sources = want(bundle.SourcesOutput, in.Part.Markers, in.Sources())
	return scores, n.session.run(n.inputs(in.Tokens, in.Earlier, m), outputs)
}
