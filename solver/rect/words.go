package rect

import (
	"slices"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/lines"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// skips reports whether the search leaves a word out. It keeps a word that the pattern spells in full.
func (q question) skips(word string) bool {
	return q.skip != nil && q.skip(word) && !slices.Contains(q.typed, word)
}

// patternLines returns the rows and columns of the pattern, with their free cells.
func (q question) patternLines() (words []string) {
	side := len(q.pattern)
	for _, row := range q.pattern {
		side = max(side, len(row))
	}
	if q.skip == nil || side > q.dict.MaxLen() { // then no line matters, or no word fits
		return nil
	}
	for i := range side {
		var row, column []rune
		for k := range side {
			if q.symmetric || i < len(q.pattern) && k < len(q.pattern[i]) {
				row = append(row, q.cell(i, k))
			}
			if k < len(q.pattern) && i < len(q.pattern[k]) {
				column = append(column, q.cell(k, i))
			}
		}
		words = append(words, string(row), string(column))
	}
	return words
}

// needed returns the words that a checkpoint has to carry: those of the size's two lengths, or with no size, all.
func (lib *library) needed(size Size) (words []string) {
	lengths := slices.Compact([]int{size.Rows, size.Cols})
	if size == (Size{}) {
		lengths = lib.lengths()
	}
	for _, length := range lengths {
		for word := range slices.Chunk(lib.read(length).Letters, length) {
			words = append(words, lines.Spell(lib.dict, word))
		}
	}
	return words
}

// replace makes a checkpoint's words the library's, before it has derived anything.
func (lib *library) replace(v *work.Vocabulary) {
	lib.replaced = map[int][]letter{}
	for _, word := range v.Words {
		n := utf8.RuneCountInString(word)
		letters := lib.replaced[n]
		for _, r := range word {
			letters = append(letters, letter(lib.dict.Letter(r)))
		}
		lib.replaced[n] = letters
	}
}

// read returns the search's words of one length.
func (lib *library) read(length int) lines.Words {
	if lib.replaced != nil {
		return lines.Words{Length: length, Alphabet: lib.dict.AlphabetLen(), Letters: lib.replaced[length]}
	}
	words := lines.OfLength(lib.ctx, lib.dict, length)
	if lib.skips != nil {
		kept := words.Letters[:0]
		for word := range slices.Chunk(words.Letters, length) {
			if !lib.skips(lines.Spell(lib.dict, word)) {
				kept = append(kept, word...)
			}
		}
		words.Letters = kept
	}
	return words
}

// skipsLine reports whether the search leaves out the word in n cells, step apart.
func (s *inPlace) skipsLine(first, step, n int) bool {
	if s.skip == nil {
		return false
	}
	var word []byte
	for i := range n {
		word = utf8.AppendRune(word, s.dict.Rune(dawg.Letter(s.cells[first+i*step])))
	}
	s.steps -= 20 // a call of Skip takes about as long as so many steps
	return s.skips(string(word))
}
