package crossword

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/lines"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// maxLetters is the size of the largest alphabet: a set of letters is one mask.
const maxLetters = 64

// A Filler holds a dictionary's words in the form that the search needs. It derives
// those of a length when a grid first has it. Goroutines may share a Filler.
type Filler struct {
	dict     *dawg.Dict
	skip     func(word string) bool // may be nil
	letters  []rune                 // small ones
	letterOf []uint8                // by the dictionary's letter: an index in letters
	tables   [maxSide + 1]func() *table

	weightsByLength func() [maxSide + 1][]float64
	phrases         func() map[int][]Word // by their number of letters
}

// NewFiller returns a filler for a dictionary of up to 64 different letters. It uses the words that are
// made of letters, whatever their case, and runs together those with spaces or hyphens. If the words have weights,
// as in a constructor's list, it drops other punctuation too.
func NewFiller(dict *dawg.Dict) (*Filler, error) { return NewFillerSkipping(dict, nil) }

// NewFillerSkipping is [NewFiller] without the words for which skip returns true. A grid that has
// such a word in full keeps it, as it keeps any word that the dictionary lacks. skip may be nil.
func NewFillerSkipping(dict *dawg.Dict, skip func(word string) bool) (*Filler, error) {
	f := &Filler{dict: dict, skip: skip, letterOf: make([]uint8, dict.AlphabetLen())}
	for l, isLetter := range lines.Letters(dict) {
		if !isLetter {
			continue
		}
		small := text.Lower(dict.Rune(dawg.Letter(l)))
		if !slices.Contains(f.letters, small) {
			f.letters = append(f.letters, small)
		}
		if len(f.letters) > maxLetters {
			return nil, message.Errorf("the words have more than %d different letters, which is the limit for a crossword; keep to one alphabet", maxLetters)
		}
		f.letterOf[l] = uint8(slices.Index(f.letters, small))
	}
	f.weightsByLength, f.phrases = sync.OnceValue(f.allWeights), sync.OnceValue(f.allPhrases)
	for length := range f.tables {
		f.tables[length] = sync.OnceValue(func() *table { return f.newTable(length) })
	}
	return f, nil
}

// free is the character of a free cell.
const free = '.'

// mask returns the letters that a character of an entry allows.
func (f *Filler) mask(cell rune) uint64 {
	if cell == free {
		return 1<<len(f.letters) - 1
	}
	if l := text.AnyCase(f.dict, cell); l != dawg.NoLetter && unicode.IsLetter(cell) {
		return 1 << f.letterOf[l]
	}
	return 0
}

// letter returns the letter of a mask that has one.
func (f *Filler) letter(mask uint64) rune { return f.letters[bits.TrailingZeros64(mask)] }

// fold returns a grid's letter as the dictionary takes it: е for ё, if it does not tell them apart.
func (f *Filler) fold(letter rune) rune {
	if mask := f.mask(letter); mask != 0 && letter != free {
		return f.letter(mask)
	}
	return text.Lower(letter)
}

// A table is the words of one length, the heaviest first, in blocks of 64. A set
// of them is a bit for each word in each block.
type table struct {
	length, alphabet int
	runes            []rune                   // by letter
	letters          []uint8                  // the words, end to end
	families         []atomic.Pointer[family] // by word; nil until it is needed
	weights          []float64
	ease             []float32 // by word: how common its letters are, and so how easily it is crossed
	appeal           []float32 // by word: its ease, and many times that for a heavy word

	having  []uint64 // by block, position and letter: the words that have the letter there
	present []uint64 // by block and position: the letters that any word has there
}

func (t *table) len() int { return len(t.weights) }

func (t *table) word(w int) []uint8 { return t.letters[w*t.length:][:t.length] }

func (t *table) spell(w int) string {
	spelled := make([]byte, 0, 64)
	for _, l := range t.word(w) {
		spelled = utf8.AppendRune(spelled, t.runes[l])
	}
	return string(spelled)
}

func (t *table) family(w int) *family {
	f := t.families[w].Load()
	if f == nil {
		f = familyOf(t.spell(w))
		t.families[w].Store(f)
	}
	return f
}

func (f *Filler) newTable(length int) *table {
	words := lines.OfLength(context.Background(), f.dict, length)
	letters, weights, order := make([]uint8, len(words.Letters)), f.weightsOf(words), make([]int32, words.Len())
	for i, l := range words.Letters {
		letters[i] = f.letterOf[l]
	}
	for w := range order {
		order[w] = int32(w)
	}
	if f.skip != nil {
		order = slices.DeleteFunc(order, func(w int32) bool { return f.skip(lines.Spell(f.dict, words.At(int(w)))) })
	}
	phrases := f.phrases()[length]
	for _, phrase := range phrases {
		for _, letter := range phrase.Word {
			letters = append(letters, uint8(bits.TrailingZeros64(f.mask(letter))))
		}
		order, weights = append(order, int32(len(weights))), append(weights, phrase.Weight)
	}
	word := func(w int32) []uint8 { return letters[int(w)*length:][:length] }
	if phrases != nil || slices.ContainsFunc(words.Letters, func(l lines.Letter) bool { return f.letters[f.letterOf[l]] != f.dict.Rune(dawg.Letter(l)) }) {
		// Of words that differ only in case or punctuation, the heaviest stays.
		slices.SortFunc(order, func(a, b int32) int {
			return cmp.Or(slices.Compare(word(a), word(b)), cmp.Compare(weights[b], weights[a]))
		})
		order = slices.CompactFunc(order, func(a, b int32) bool { return slices.Equal(word(a), word(b)) })
	}
	slices.SortStableFunc(order, func(a, b int32) int { return cmp.Compare(weights[b], weights[a]) })

	t, blocks := &table{length: length, alphabet: len(f.letters), runes: f.letters, families: make([]atomic.Pointer[family], len(order))}, (len(order)+63)/64
	t.having, t.present = make([]uint64, blocks*length*t.alphabet), make([]uint64, blocks*length)
	for i, w := range order {
		t.letters, t.weights = append(t.letters, word(w)...), append(t.weights, weights[w])
		for position, l := range word(w) {
			t.having[(i/64*length+position)*t.alphabet+int(l)] |= 1 << (i % 64)
			t.present[i/64*length+position] |= 1 << l
		}
	}
	t.rate()
	return t
}

// rate fills in ease and appeal. Only the order of the weights counts, so any scale will do.
func (t *table) rate() {
	var share [maxLetters]float64
	for _, l := range t.letters {
		share[l] += float64(t.alphabet) / float64(len(t.letters))
	}
	t.ease, t.appeal = make([]float32, t.len()), make([]float32, t.len())
	for start, end := 0, 0; start < t.len(); start = end {
		for end < t.len() && t.weights[end] == t.weights[start] {
			end++
		}
		favour := math.Pow(0.05+float64(start+end)/float64(2*t.len()), -2) // 400 times as much for the first words as for the last
		for w := start; w < end; w++ {
			product := 1.0
			for _, l := range t.word(w) {
				product *= share[l]
			}
			t.ease[w], t.appeal[w] = float32(math.Sqrt(product)), float32(math.Sqrt(product)*favour)
		}
	}
}
