package answer

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// CommonWeight is the least weight of an everyday word.
const CommonWeight = 50

// ForScript returns the index of the dictionary for a board, a rack or a word:
// the first with Cyrillic letters if that has any, and else 0.
func ForScript(input string, dicts []*dawg.Dict) int {
	if !strings.ContainsFunc(input, IsCyrillic) {
		return 0
	}
	return max(slices.IndexFunc(dicts, func(d *dawg.Dict) bool { return strings.ContainsFunc(alphabet(d), IsCyrillic) }), 0)
}

func alphabet(d *dawg.Dict) string {
	letters := make([]rune, d.AlphabetLen())
	for l := range letters {
		letters[l] = d.Rune(dawg.Letter(l))
	}
	return string(letters)
}

// Folding returns the case and letter folds that d was baked with, as far as its letters show them.
func Folding(d *dawg.Dict) wordlist.Options {
	var opts wordlist.Options
	if d.Exact() {
		for range d.Folds() {
			opts.IgnoreASCIICase = true
		}
		opts.Exact = true
		return opts
	}
	for _, r := range alphabet(d) {
		capital := []rune(strings.ToUpper(string(r)))[0]
		opts.KeepCase = opts.KeepCase || strings.ToLower(string(r)) != string(r) || r < 0x80 && r != 'i' && d.Letter(capital) != d.Letter(r)
	}
	if l := d.Letter('I'); l != dawg.NoLetter && d.Rune(l) == 'ı' {
		opts.Locale = "tr"
	}
	for r, l := range d.Folds() {
		if opts.Normalize(string(r)) == string(r) && strings.ToLower(string(r)) == string(r) {
			if opts.Folds == nil {
				opts.Folds = map[rune]rune{}
			}
			opts.Folds[r] = d.Rune(l)
		}
	}
	return opts
}

// A Selection is some of a baked dictionary's words, with more of the user's.
type Selection struct {
	// Filter has the folds, which are Folding's unless the user adds some, and the filters. MinWeight
	// passes all the words of a dictionary without weights.
	Filter wordlist.Options
	// More are words that passed the same filters, and MoreWeights nil or their weights.
	More        []string
	MoreWeights []float64
	// Weighted asks for the weights in the result, which take time.
	Weighted bool
	// Unweighted is then the weight of a word that has none.
	Unweighted float64
}

// Select returns the dictionary of the selection from d, or nil if that has no words.
func (s Selection) Select(d *dawg.Dict) (*dawg.Dict, error) {
	kept, keptWeights := make([]string, 0, d.Len()), make([]float64, 0, d.Len())
	for word, weight := range d.Weights() { // one walk, as look-ups are slow in layout compact
		if least := s.Filter.MinWeight; least == nil || !d.Weighted() || weight >= *least {
			kept, keptWeights = append(kept, word), append(keptWeights, weight)
		}
	}
	s.Filter.MinWeight = nil
	words, err := wordlist.Clean(kept, s.Filter)
	if err != nil || len(words)+len(s.More) == 0 {
		return nil, err
	}
	opts := gen.Options{Layout: gen.Fast, IgnoreASCIICase: s.Filter.IgnoreASCIICase, KeepCase: s.Filter.KeepCase, Folds: s.Filter.Folds, Locale: s.Filter.Locale, Exact: s.Filter.Exact}
	if !s.Weighted || !d.Weighted() && s.MoreWeights == nil {
		return gen.Build(append(words, s.More...), opts)
	}
	weights := slices.Repeat([]float64{s.Unweighted}, len(words)+len(s.More))
	copy(weights[len(words):], s.MoreWeights)
	if d.Weighted() {
		for i, word := range words {
			if at, ok := slices.BinarySearch(kept, word); ok { // a fold may have made a word that d lacks
				weights[i] = keptWeights[at]
			}
		}
	}
	return gen.BuildWeighted(append(words, s.More...), weights, opts)
}
