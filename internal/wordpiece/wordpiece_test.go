package wordpiece

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func defaultVocabulary(t testing.TB) *Vocabulary {
	t.Helper()
	text, err := os.ReadFile("../../models/default/vocab.txt")
	if err != nil {
		t.Fatal(err)
	}
	v, err := Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// scripts/reference.py writes the reference, with offsets in code points.
func TestAgreesWithPython(t *testing.T) {
	v := defaultVocabulary(t)
	reference, err := os.ReadFile("testdata/reference.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(reference)) {
		var want struct {
			Text    string
			IDs     []int32
			Offsets [][2]int
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		var ids []int32
		var offsets [][2]int
		for _, token := range v.Split(want.Text) {
			ids = append(ids, token.ID)
			offsets = append(offsets, [2]int{utf8.RuneCountInString(want.Text[:token.Start]), utf8.RuneCountInString(want.Text[:token.End])})
		}
		if !slices.Equal(ids, want.IDs) || !slices.Equal(offsets, want.Offsets) {
			t.Errorf("%+q:\n got %v %v\nwant %v %v", want.Text, ids, offsets, want.IDs, want.Offsets)
		}
	}
}

func TestSpecialTokensAreText(t *testing.T) {
	v := defaultVocabulary(t)
	for _, token := range v.Split("[SEP] [CLS]") {
		if token.ID == v.SEP || token.ID == v.CLS {
			t.Errorf("a typed special token became id %d", token.ID)
		}
	}
}

func TestParse(t *testing.T) {
	v, err := Parse("\ufeff[UNK]\r\n[CLS]\r\n[SEP]\r\nplay\r\n##ing\r\n")
	if err != nil {
		t.Fatal(err)
	}
	want := []Token{{3, 0, 4, false}, {4, 4, 7, true}, {0, 8, 14, false}}
	if got := v.Split("PLAYing played"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, err := Parse("[UNK]\n[CLS]\n"); err == nil || !strings.Contains(err.Error(), "[SEP]") {
		t.Errorf("a vocabulary without [SEP] gave %v", err)
	}
}

func FuzzSplit(f *testing.F) {
	v := defaultVocabulary(f)
	for _, seed := range []string{"", "Ⱥ İ", "a\xff\xc3b", "한국 🍕", "e\u0301\u0301"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		last := 0
		for _, token := range v.Split(text) {
			if token.Start < last || token.End <= token.Start || token.End > len(text) || int(token.ID) >= v.Size {
				t.Fatalf("token %+v after offset %d in %+q", token, last, text)
			}
			last = token.Start
		}
	})
}
