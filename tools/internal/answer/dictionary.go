package answer

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/crossword"
)

// CommonWeight is the least weight of an everyday word.
const CommonWeight = 50

// A Need is what a question asks of its dictionary.
type Need struct {
	Script    string // the user's board, rack or words; Cyrillic letters in it ask for a Russian dictionary
	Weights   bool   // the answer depends on the words' weights, so a selection must keep them
	Scores    bool   // a list of WORD;SCORE lines gives its scores as weights
	OwnMinLen bool   // the question has a shortest word of its own, so shorter words may stay
	Lengths   []int  // if not nil, words of other lengths may be left out
}

// A Dictionary is the words of a question. It keeps what a solver derives from them for the next question.
type Dictionary struct {
	*dawg.Dict
	Rudeness
	Files  []string // the names of the user's own lists
	Chosen bool     // the user named it, and it was not picked by a script
	// Name, if not empty, says how the words were chosen. It stays the same when a later release changes the lists, and lets a checkpoint outlast that.
	Name string
	// Earlier, if not nil, yields the same choice of words from the lists of the releases whose checkpoints carried no words.
	Earlier iter.Seq[*dawg.Dict]

	filler *crossword.Filler
	family *dawg.Dict
	heavy  map[float64]map[string]bool
}

// heavyWords returns the words of at least a weight. It takes one walk, as look-ups are slow in layout compact.
func (d *Dictionary) heavyWords(least float64) map[string]bool {
	if d.heavy == nil {
		d.heavy = map[float64]map[string]bool{}
	}
	if d.heavy[least] == nil {
		d.heavy[least] = map[string]bool{}
		for word, weight := range d.Weights() {
			if weight >= least {
				d.heavy[least][word] = true
			}
		}
	}
	return d.heavy[least]
}

// ErrNoWordsLeft is the error for a selection that has no words.
var ErrNoWordsLeft = message.Errorf("no words of the dictionary pass the filters")

// byScript returns a function that gives each word of a stream the dictionary of its own script.
// The Cyrillic dictionary is opened only when a word needs it.
func byScript(f Front) (func(word string) (*Dictionary, error), error) {
	open := func(script string) (*Dictionary, error) {
		dict, err := f.Open(Need{Script: script})
		if errors.Is(err, ErrNoWordsLeft) { // a filter by alphabet leaves none of the other script
			return &Dictionary{Dict: new(dawg.Dict)}, nil
		}
		return dict, err
	}
	latin, err := open("")
	cyrillic := sync.OnceValues(func() (*Dictionary, error) { return open("я") })
	return func(word string) (*Dictionary, error) {
		if latin.Chosen || !strings.ContainsFunc(word, isCyrillic) {
			return latin, nil
		}
		return cyrillic()
	}, err
}

// isCyrillic reports whether r is in one of Unicode's two main Cyrillic blocks.
func isCyrillic(r rune) bool { return 0x400 <= r && r <= 0x52F }

// ForScript returns the index of the dictionary for a board, a rack or a word:
// the first with Cyrillic letters if that has any, and else 0.
func ForScript(input string, dicts []*dawg.Dict) int {
	if !strings.ContainsFunc(input, isCyrillic) {
		return 0
	}
	return max(slices.IndexFunc(dicts, func(d *dawg.Dict) bool { return strings.ContainsFunc(alphabet(d), isCyrillic) }), 0)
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
	// Skip, if not nil, leaves out the dictionary's words for which it returns true.
	Skip func(word string) bool
	// More are words that passed the same filters, and MoreWeights nil or their weights.
	More        []string
	MoreWeights []float64
	// Weighted asks for the weights in the result, which take time.
	Weighted bool
	// Unweighted is then the weight of a word that has none.
	Unweighted float64
}

// Select returns the dictionary of the selection from d, or ErrNoWordsLeft.
func (s Selection) Select(d *dawg.Dict) (*dawg.Dict, error) {
	kept, keptWeights := make([]string, 0, d.Len()), make([]float64, 0, d.Len())
	for word, weight := range d.Weights() { // one walk, as look-ups are slow in layout compact
		if least := s.Filter.MinWeight; (least == nil || !d.Weighted() || weight >= *least) && (s.Skip == nil || !s.Skip(word)) {
			kept, keptWeights = append(kept, word), append(keptWeights, weight)
		}
	}
	s.Filter.MinWeight = nil
	words, err := wordlist.Clean(kept, s.Filter)
	if err != nil || len(words)+len(s.More) == 0 {
		return nil, cmp.Or(err, ErrNoWordsLeft)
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
