package crossword

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/internal/lines"
)

// weightsOf returns the weights of all the words of one length.
func (f *Filler) weightsOf(words lines.Words) []float64 {
	if !f.dict.Weighted() {
		return make([]float64, words.Len())
	}
	if !f.dict.Fast() { // one look-up there takes as long as a walk past 25 words
		return f.weightsByLength()[words.Length]
	}
	weights := make([]float64, words.Len())
	for w := range weights {
		weights[w], _ = f.dict.Weight(lines.Spell(f.dict, words.At(w)))
	}
	return weights
}

// allWeights returns the weights of the words that are made of letters, by length and in the dictionary's order.
func (f *Filler) allWeights() (byLength [MaxSide + 1][]float64) {
	for word, weight := range f.dict.Weights() {
		if n := utf8.RuneCountInString(word); n <= MaxSide && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			byLength[n] = append(byLength[n], weight)
		}
	}
	return byLength
}
