package crossword

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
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
func (f *Filler) allWeights() (byLength [maxSide + 1][]float64) {
	for word, weight := range f.dict.Weights() {
		if n := utf8.RuneCountInString(word); n <= maxSide && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) }) {
			byLength[n] = append(byLength[n], weight)
		}
	}
	return byLength
}

// allPhrases returns the words that have more than letters, as a grid spells them.
func (f *Filler) allPhrases() map[int][]Word {
	isDropped := func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) || f.dict.Weighted() && strings.ContainsRune(`'’.,:!?"`, r)
	}
	phrases, hasAny := map[int][]Word{}, false
	for l := range dawg.Letter(f.dict.AlphabetLen()) {
		hasAny = hasAny || isDropped(f.dict.Rune(l))
	}
	if !hasAny {
		return nil
	}
	for phrase, weight := range f.dict.Weights() {
		if !strings.ContainsFunc(phrase, isDropped) {
			continue
		}
		letters := slices.DeleteFunc([]rune(phrase), isDropped)
		if !slices.ContainsFunc(letters, func(r rune) bool { return !unicode.IsLetter(r) }) && (f.skip == nil || !f.skip(phrase) && !f.skip(string(letters))) {
			phrases[len(letters)] = append(phrases[len(letters)], Word{string(letters), weight})
		}
	}
	return phrases
}
