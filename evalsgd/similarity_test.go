package evalsgd

import (
	"encoding/json"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// testdata/difflib.json holds what Python's difflib gives for unusual scripts
// and for random strings, some long enough for its rule on popular characters.
func TestSimilarity(t *testing.T) {
	type pair struct {
		Gold, Predicted string
		Similarity      int
	}
	var pairs []pair
	if err := json.Unmarshal(must(os.ReadFile("testdata/difflib.json")), &pairs); err != nil {
		t.Fatal(err)
	}
	pairs = append(pairs, []pair{
		{"March 11th", "11th of March", 87}, {"Café", "Cafe", 86}, {"a_b", "a b", 67}, {"$120", "120", 100},
		{"abcdefgh", "axxxxxxx", 12}, {"tide", "diet", 25}, {"diet", "tide", 50}, {"", "", 100},
	}...)
	for _, p := range pairs {
		if got := similarity(p.Gold, p.Predicted); got != p.Similarity {
			t.Errorf("similarity(%q, %q) = %d, want %d", p.Gold, p.Predicted, got, p.Similarity)
		}
	}
}

func naiveMatched(a, b []rune) int {
	ai, bj, size := 0, 0, 0
	for i := range a {
		for j := range b {
			n := 0
			for i+n < len(a) && j+n < len(b) && a[i+n] == b[j+n] {
				n++
			}
			if n > size {
				ai, bj, size = i, j, n
			}
		}
	}
	if size == 0 {
		return 0
	}
	return size + naiveMatched(a[:ai], b[:bj]) + naiveMatched(a[ai+size:], b[bj+size:])
}

func TestMatcherAgreesWithNaive(t *testing.T) {
	text := rapid.SliceOfN(rapid.RuneFrom([]rune("abc")), 0, 20)
	rapid.Check(t, func(t *rapid.T) {
		a, b := text.Draw(t, "a"), text.Draw(t, "b")
		if got, want := newMatcher(a, b).matched(0, len(a), 0, len(b)), naiveMatched(a, b); got != want {
			t.Fatalf("matched %d, want %d", got, want)
		}
	})
}

func BenchmarkSimilarity(b *testing.B) {
	for b.Loop() {
		similarity("half past 6 in the evening", "6:30 in the evening")
	}
}
