package eventlog

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"
)

type Leaf struct {
	N    int      `json:"n,omitzero"`
	Tags []string `json:"tags,omitzero"`
}

type tree struct {
	Leaf
	Whole  Leaf             `json:"whole,omitzero" effect:"whole"`
	List   []Leaf           `json:"list,omitzero"`
	ByName map[string]*Leaf `json:"by_name,omitzero"`
	Flags  map[string]bool  `json:"flags,omitzero"`
}

func TestEffectsLeadFromAnyValueToAnyOther(t *testing.T) {
	name := rapid.SampledFrom([]string{"", "a", "b/c"})
	leaf := rapid.Custom(func(t *rapid.T) Leaf {
		return Leaf{rapid.IntRange(0, 2).Draw(t, ""), rapid.SampledFrom([][]string{nil, {}, {"x"}}).Draw(t, "")}
	})
	trees := rapid.Custom(func(t *rapid.T) *tree {
		return &tree{
			leaf.Draw(t, ""), leaf.Draw(t, ""), rapid.SliceOf(leaf).Draw(t, ""),
			rapid.MapOfN(name, rapid.Ptr(leaf, true), 0, 2).Draw(t, ""), rapid.MapOfN(name, rapid.Bool(), 0, 2).Draw(t, ""),
		}
	})
	for seed := range 500 {
		before, after := trees.Example(seed), trees.Example(seed+1)
		effects, err := Diff(before, after)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Apply(before, effects); err != nil || !reflect.DeepEqual(got, after) {
			t.Fatalf("seed %d: got %+v and %v, want %+v", seed, got, err, after)
		}
		if !reflect.DeepEqual(before, trees.Example(seed)) {
			t.Fatalf("seed %d: Apply changed its argument", seed)
		}
	}
}

func TestASlidingWindowCostsTwoEffects(t *testing.T) {
	effects, err := Diff(&tree{List: []Leaf{{N: 1}, {N: 2}, {N: 3}}}, &tree{List: []Leaf{{N: 2}, {N: 3}, {N: 4}}})
	if err != nil || len(effects) != 2 {
		t.Errorf("got %s and %v", effects, err)
	}
}
