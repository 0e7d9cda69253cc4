package wordpiece

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
)

// shortestSlip is the length from which a word with one slip is seldom another word.
const shortestSlip = 5

// Speller splits text so that a mistyped word of a schema gets that word's pieces. The pieces of
// "retrun" have nothing of "return" in them. It is safe for concurrent use once it has learnt.
type Speller struct {
	vocabulary *Vocabulary
	known      map[byte][]string // by first letter
}

// NewSpeller returns a Speller that knows no words.
func NewSpeller(v *Vocabulary) *Speller { return &Speller{v, map[byte][]string{}} }

// Learn adds the words of a text.
func (s *Speller) Learn(text string) {
	for _, word := range strings.FieldsFunc(strings.ToLower(text), notLetter) {
		if len(word) >= shortestSlip && !slices.Contains(s.known[word[0]], word) {
			s.known[word[0]] = append(s.known[word[0]], word)
		}
	}
}

func notLetter(r rune) bool { return r < 'a' || r > 'z' }

// Split is Vocabulary.Split with the slips mended. The offsets still cover the words as typed.
func (s *Speller) Split(text string) []Token {
	tokens := s.vocabulary.Split(text)
	mended := make([]Token, 0, len(tokens))
	for len(tokens) > 0 {
		n := 1
		for n < len(tokens) && tokens[n].Inner {
			n++
		}
		pieces, start, end := tokens[:n], tokens[0].Start, tokens[n-1].End
		// A word of one piece is in the vocabulary, and so is no slip.
		meant := ""
		if n > 1 {
			meant = s.meant(text[start:end])
		}
		if meant != "" {
			pieces = s.vocabulary.Split(meant)
			for i, piece := range pieces {
				pieces[i].Start, pieces[i].End = min(start+piece.Start, end-1), min(start+piece.End, end)
			}
			pieces[len(pieces)-1].End = end
		}
		mended, tokens = append(mended, pieces...), tokens[n:]
	}
	return mended
}

// meant returns the only known word that is one slip from a word, or "". Another ending is no slip.
func (s *Speller) meant(word string) (meant string) {
	if word = strings.ToLower(word); len(word) < shortestSlip || strings.ContainsFunc(word, notLetter) {
		return ""
	}
	for _, known := range s.known[word[0]] {
		if words.Distance(word, known, 1) > 1 {
			continue
		}
		if meant != "" || strings.HasPrefix(word, known) || strings.HasPrefix(known, word) {
			return ""
		}
		meant = known
	}
	return meant
}
