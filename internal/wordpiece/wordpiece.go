// Package wordpiece splits text as BERT's uncased tokenizer does, keeping each
// token's byte offsets into the original text. Special tokens typed by a user,
// such as "[SEP]", are plain text.
//
// The vocabulary and the subword model are sugarme/tokenizer's. Its normaliser and
// offsets are wrong beyond ASCII, so those are done here.
package wordpiece

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sugarme/tokenizer/model"
	"github.com/sugarme/tokenizer/model/wordpiece"
	"golang.org/x/text/unicode/norm"
)

// Token is a word piece.
type Token struct {
	ID int32
	// Start and End are byte offsets into the text.
	Start, End int
	// Inner is set on every piece of a word but the first.
	Inner bool
}

// Vocabulary maps word pieces to ids. It is safe for concurrent use.
type Vocabulary struct {
	pieces wordpiece.WordPiece
	// The ids of the special tokens.
	CLS, SEP, UNK int32
	// Size is one more than the largest id.
	Size int
}

// Parse reads a vocab.txt: one piece a line, numbered from zero.
func Parse(text string) (*Vocabulary, error) {
	v, vocab := &Vocabulary{}, make(model.Vocab, 1<<15)
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		vocab[strings.TrimRight(line, "\r\n")] = v.Size
		v.Size++
	}
	for _, special := range []struct {
		name string
		id   *int32
	}{{"[CLS]", &v.CLS}, {"[SEP]", &v.SEP}, {"[UNK]", &v.UNK}} {
		id, ok := vocab[special.name]
		if !ok {
			return nil, fmt.Errorf("the vocabulary has no %s", special.name)
		}
		*special.id = int32(id)
	}
	v.pieces = wordpiece.NewWordPieceBuilder().Vocab(&vocab).Build()
	return v, nil
}

// Split returns the tokens of text. Invalid UTF-8 is skipped.
func (v *Vocabulary) Split(text string) []Token {
	s := splitter{v: v, tokens: make([]Token, 0, len(text)/3+1)}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			s.flush()
		case r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co):
		case unicode.IsSpace(r):
			s.flush()
		case r < utf8.RuneSelf:
			s.add(r, i, i+size)
		default:
			for _, part := range norm.NFD.String(text[i : i+size]) {
				if !unicode.Is(unicode.Mn, part) {
					s.add(part, i, i+size)
				}
			}
		}
		i += size
	}
	s.flush()
	return s.tokens
}

// splitter gathers one normalised word at a time.
type splitter struct {
	v      *Vocabulary
	tokens []Token
	word   []byte
	chars  []char
}

// char is a rune of the normalised word: where it lies in the text.
type char struct{ start, end int }

func (s *splitter) add(r rune, start, end int) {
	alone := standsAlone(r)
	if alone {
		s.flush()
	}
	s.chars = append(s.chars, char{start, end})
	s.word = utf8.AppendRune(s.word, unicode.ToLower(r))
	if alone {
		s.flush()
	}
}

func (s *splitter) flush() {
	if len(s.chars) == 0 {
		return
	}
	pieces, _ := s.v.pieces.Tokenize(string(s.word)) // it fails only without [UNK]
	for _, piece := range pieces {
		from, to := piece.Offsets[0], piece.Offsets[1]
		s.tokens = append(s.tokens, Token{int32(piece.Id), s.chars[from].start, s.chars[to-1].end, from > 0})
	}
	s.word, s.chars = s.word[:0], s.chars[:0]
}

// ideographs are the blocks in which BERT takes each character as a word.
var ideographs = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x3400, Hi: 0x4DBF, Stride: 1}, {Lo: 0x4E00, Hi: 0x9FFF, Stride: 1}, {Lo: 0xF900, Hi: 0xFAFF, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0x20000, Hi: 0x2A6DF, Stride: 1}, {Lo: 0x2A700, Hi: 0x2B81F, Stride: 1}, {Lo: 0x2B920, Hi: 0x2CEAF, Stride: 1}, {Lo: 0x2F800, Hi: 0x2FA1F, Stride: 1}},
}

func standsAlone(r rune) bool {
	if r < utf8.RuneSelf {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}
	return unicode.IsPunct(r) || unicode.Is(ideographs, r)
}

// IDs returns the tokens' ids.
func IDs(tokens []Token) []int32 {
	ids := make([]int32, len(tokens))
	for i, t := range tokens {
		ids[i] = t.ID
	}
	return ids
}
