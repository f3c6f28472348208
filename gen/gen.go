// Package gen builds dictionaries in memory: words in, a [dawg.Dict] out. The
// Dict is the same as one that "lexbake generate" bakes into Go source, so
// every solver takes it. [BuildMap] does the same for keys with values.
//
// Package wordlist reads words from files, and package emit writes a Dict as
// Go source.
package gen

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/automaton"
	"github.com/lexbake/lexbake/gen/internal/pack"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// A Layout is a way to store a dictionary. All give the same answers.
type Layout string

const (
	// Auto is Hash for many long keys that share little, and else Fast.
	Auto Layout = ""
	// Fast is the automaton in integer arrays. A list of more than 8 million edges does not fit
	// their slots, and gets Compact.
	Fast Layout = "fast"
	// Compact is the automaton in a bit-packed string, about a fifth the size.
	Compact Layout = "compact"
	// Hash is the keys' own text with a perfect hash, and no automaton. It finds a whole key soonest,
	// and is slow to walk. It alone holds a key that is empty or not UTF-8, so a list with one gets it.
	Hash Layout = "hash"
)

// Options say how to build. The zero value picks the layout, and folds case.
type Options struct {
	Layout   Layout
	Smaller  bool          // in layout Compact, save up to a tenth of the bytes, for slower look-ups and much slower ranks
	ByLength bool          // add a root for each word length, for rectangle search
	KeepCase bool          // keep capitals apart from small letters
	Folds    map[rune]rune // letters to take as other letters, such as ё as е
	Locale   string        // a language, such as "tr", whose case rules apply
	Exact    bool          // take words and queries byte for byte

	IgnoreASCIICase bool // as Exact, but A to Z are a to z

	LooseSpaces bool   // in queries, a run of any white space is one space; see [wordlist.List]
	Ignored     string // characters that the words lack, and that queries lose
	KeepOrder   bool   // Index and At follow the order of the words; a repeated word keeps its first place
}

// Build returns the dictionary of words, which may be in any order and repeat.
// They are put into NFC and folded as opts says, unless it is Exact, and so are later queries.
func Build(words []string, opts Options) (*dawg.Dict, error) {
	d, _, err := build(words, nil, opts)
	return d, err
}

// BuildWeighted is Build for words with weights: weights[i] is that of words[i].
// A repeated word keeps its greatest.
func BuildWeighted(words []string, weights []float64, opts Options) (*dawg.Dict, error) {
	if len(weights) != len(words) {
		return nil, fmt.Errorf("there are %d weights for %d words", len(weights), len(words))
	}
	d, _, err := build(words, weights, opts)
	return d, err
}

// build returns the dictionary and its words.
func build(given []string, weights []float64, opts Options) (d *dawg.Dict, words []string, err error) {
	if !slices.Contains([]Layout{Auto, Fast, Compact, Hash}, opts.Layout) {
		return nil, nil, fmt.Errorf("unknown layout %q: use %s, %s or %s", opts.Layout, Fast, Compact, Hash)
	}
	if i := slices.IndexFunc(weights, func(w float64) bool { return math.IsNaN(w) || math.IsInf(w, 0) }); i >= 0 {
		return nil, nil, fmt.Errorf("word %d: the weight %v is not a number", i+1, weights[i])
	}
	opts.Exact = opts.Exact || opts.IgnoreASCIICase
	cleaning := wordlist.Options{KeepCase: opts.KeepCase, Folds: opts.Folds, Locale: opts.Locale, Exact: opts.Exact, IgnoreASCIICase: opts.IgnoreASCIICase}
	words, alphabet := given, cleanAlphabet(given, opts)
	if alphabet == nil {
		if words, err = wordlist.Clean(given, cleaning); err != nil {
			return nil, nil, err
		}
		alphabet = alphabetOf(words)
	}
	if len(words) == 0 {
		return nil, nil, errors.New("the word list is empty")
	}
	if d, err = layOut(words, alphabet, cleaning, opts, weights != nil); err != nil || weights == nil && !opts.KeepOrder {
		return d, words, err
	}
	var order []uint32
	seen, heaviest := make([]bool, len(words)), make([]float64, len(words))
	for i, word := range given {
		rank, ok := slices.BinarySearch(words, word)
		if !ok {
			rank, ok = slices.BinarySearch(words, cleaning.Normalize(word))
		}
		if ok && weights != nil && (!seen[rank] || weights[i] > heaviest[rank]) {
			heaviest[rank] = weights[i]
		}
		if ok && !seen[rank] {
			seen[rank], order = true, append(order, uint32(rank))
		}
	}
	if weights != nil {
		d.WeightsV1 = pack.Weights(words, heaviest)
	}
	if opts.KeepOrder && !slices.IsSorted(order) { // else ranks are the order
		err = pack.AddOrder(d, words, order)
	}
	return d, words, err
}

// cleanAlphabet returns the letters of a list that cleaning would only copy: one that is sorted,
// in small Latin or Russian letters, and far within the limits. For any other it returns nil.
func cleanAlphabet(words []string, opts Options) []rune {
	if len(words) > 1<<20 || len(opts.Folds) > 0 || opts.Locale != "" {
		return nil
	}
	var used ['ё' + 1]bool
	previous := ""
	for _, word := range words {
		if word <= previous || len(word) > 100 {
			return nil
		}
		for _, r := range word {
			if (r < 'a' || r > 'z') && (r < 'а' || r > 'я') && r != 'ё' {
				return nil
			}
			used[r] = true
		}
		previous = word
	}
	return runesIn(used[:])
}

// layOut returns the tables of clean words.
func layOut(words []string, alphabet []rune, cleaning wordlist.Options, opts Options, isWeighted bool) (*dawg.Dict, error) {
	folding := pack.Folding{Exact: opts.Exact, ASCIICase: opts.IgnoreASCIICase, Spaces: opts.LooseSpaces, Sources: slices.Sorted(maps.Keys(opts.Folds))}
	folding.Ignored = slices.Compact(slices.Sorted(slices.Values([]rune(opts.Ignored))))
	// A Greek list in capitals has become one with σ for ς.
	_, hasFinal := slices.BinarySearch(alphabet, 'ς')
	_, hasSigma := slices.BinarySearch(alphabet, 'σ')
	oneSigma := hasSigma && !hasFinal && !opts.KeepCase && slices.ContainsFunc(words, func(w string) bool { return strings.HasSuffix(w, "σ") && w != "σ" })
	folding.Apply = func(r rune) rune {
		if r == 'ς' && oneSigma {
			return 'σ'
		}
		folded := cleaning.Normalize(string(r))
		if to, size := utf8.DecodeRuneInString(folded); size > 0 && size == len(folded) {
			return to
		}
		return r
	}
	anyBytes := opts.Exact && (words[0] == "" || slices.ContainsFunc(words, func(w string) bool { return !utf8.ValidString(w) }))
	if anyBytes || opts.Layout == Hash || opts.Layout == Auto && !opts.ByLength && pack.ShareLittle(words) {
		if opts.ByLength {
			return nil, errors.New("roots by length need an automaton, which layout hash lacks; only that layout holds a key that is empty or not UTF-8")
		}
		return pack.Hashed(words, alphabet, folding)
	}
	if opts.Layout != Compact && len(alphabet) > pack.FastLetters {
		if bytes, err := automaton.Build(words, automaton.Options{ByLength: opts.ByLength, Bytes: true}); err == nil {
			if d, ok := pack.Wide(bytes, alphabet, folding); ok {
				return d, nil
			}
		}
	}
	a, err := automaton.Build(words, automaton.Options{ByLength: opts.ByLength})
	if err != nil {
		return nil, err
	}
	if opts.Layout != Compact {
		if d, ok := pack.Fast(a, folding); ok {
			return d, nil
		}
	}
	indexes := pack.UsualIndexes
	if opts.Smaller {
		indexes = pack.FewIndexes
	} else if isWeighted { // a weight is found by its word's rank
		indexes = pack.ManyIndexes
	}
	return pack.Compact(a, folding, indexes)
}

func alphabetOf(words []string) []rune {
	var used []bool
	for _, word := range words {
		for _, r := range word {
			if int(r) >= len(used) {
				used = append(used, make([]bool, int(r)+1-len(used))...)
			}
			used[r] = true
		}
	}
	return runesIn(used)
}

func runesIn(used []bool) (runes []rune) {
	for r, ok := range used {
		if ok {
			runes = append(runes, rune(r))
		}
	}
	return runes
}
