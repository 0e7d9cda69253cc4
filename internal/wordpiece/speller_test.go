package wordpiece

import (
	"reflect"
	"strings"
	"testing"
)

func TestSpellerMendsOnlySlipsOfKnownWords(t *testing.T) {
	pieces := strings.Fields("[UNK] [CLS] [SEP] return ref ##und re ##tr ##un ##nd ##s retain retail ##tai ##k")
	v, err := Parse(strings.Join(pieces, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	s := NewSpeller(v)
	s.Learn("Return, refund or retain; retail")
	if got, want := s.Split("Retrun refnd"), []Token{{3, 0, 6, false}, {4, 7, 10, false}, {5, 10, 12, true}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for _, text := range []string{"refund", "refunds", "retail", "retaik", "retrün"} {
		if got, want := s.Split(text), v.Split(text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q became %v", text, got)
		}
	}
}
