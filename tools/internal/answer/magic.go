package answer

import (
	"cmp"
	"iter"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/magic"
)

const million = 1_000_000

// A MagicSearch is what the questions about the orders of some words have in common.
type MagicSearch struct {
	Words  string  // with spaces or commas between them
	Match  *string // a pattern, whose words in the dictionary take the place of Words
	Budget int     // the most steps of one search, in millions
	Memory int     // the most megabytes of tables
}

// DefaultMagicSearch has the usual budget.
func DefaultMagicSearch() MagicSearch {
	return MagicSearch{Budget: magic.DefaultSteps / million, Memory: magic.DefaultMemory / million}
}

// open returns the words, typed or matched, and the search's budget.
func (q MagicSearch) open(f Front) (words []string, opts magic.Options, err error) {
	if err := cmp.Or(AtLeast("budget", q.Budget, 1), AtLeast("memory", q.Memory, 1)); err != nil {
		return nil, opts, err
	}
	millions := func(n int) int64 { return min(int64(n), math.MaxInt64/million) * million }
	opts = magic.Options{Steps: millions(q.Budget), Memory: millions(q.Memory), Threads: f.Threads}
	if q.Match == nil {
		words, err = magicWords(q.Words)
		for _, note := range magicNotes(words...) {
			f.Note(note)
		}
		return words, opts, err
	}
	matches, err := WordMatch{WordSearch: WordSearch{Text: *q.Match}}.Answer(f)
	if err != nil {
		return nil, opts, err
	}
	if words = slices.Collect(matches); len(words) == 0 {
		return nil, opts, message.Errorf("no word fits %q, so there is nothing to put in order", *q.Match)
	}
	f.Note(message.Errorf("words that fit %q: %d", *q.Match, len(words)))
	return words, opts, nil
}

// MagicCount asks how many orders of the words join into a string that equals exactly K of its cyclic shifts.
type MagicCount struct {
	MagicSearch
	K        int
	Examples int // the most orders to list
}

// Orders are the orders of some words that have exactly K.
type Orders struct {
	K        int        `json:"k"`
	Count    *big.Int   `json:"count"`
	Examples [][]string `json:"examples,omitzero"`
}

func (q MagicCount) Answer(f Front) (a Orders, err error) {
	if err := AtLeast("examples", q.Examples, 0); err != nil {
		return a, err
	}
	words, opts, err := q.open(f)
	if err != nil {
		return a, err
	}
	ctx := f.Start()
	a.K = q.K
	if a.Count, err = magic.Count(ctx, words, q.K, opts); q.K < 1 {
		return a, InField("k", err)
	}
	if err == nil && q.Examples > 0 {
		if a.Examples = [][]string{}; a.Count.Sign() > 0 {
			a.Examples, err = magic.Examples(ctx, words, q.K, q.Examples, opts)
		}
	}
	return a, adviseOn(err, magic.ErrBudget, RaiseBudget)
}

// MagicSpectrum asks for the count of each k that some order of the words has.
type MagicSpectrum struct{ MagicSearch }

// A Spectrum has its lines by rising k.
type Spectrum struct {
	Spectrum []Orders `json:"spectrum"`
}

func (q MagicSpectrum) Answer(f Front) (Spectrum, error) {
	words, opts, err := q.open(f)
	if err != nil {
		return Spectrum{}, err
	}
	lines, err := magic.Spectrum(f.Start(), words, opts)
	return Spectrum{convert(lines, func(l magic.Line) Orders { return Orders{K: l.K, Count: l.Count} })}, adviseOn(err, magic.ErrBudget, RaiseBudget)
}

// MagicOrder asks for each word's own k.
type MagicOrder struct{ Words string }

// An Order is a word's own k.
type Order struct {
	Word string `json:"word"`
	K    int    `json:"k"`
}

func (q MagicOrder) Answer(f Front) (Words[Order], error) {
	words, err := magicWords(q.Words)
	if i := slices.IndexFunc(words, func(word string) bool { return magicNotes(word) != nil }); i >= 0 { // the first such word is enough
		for _, note := range magicNotes(words[i]) {
			f.Note(note)
		}
	}
	return Words[Order]{convert(words, func(word string) Order { return Order{word, magic.Order(word)} })}, err
}

// MagicWords asks for the dictionary's words that have exactly K. Its Text stays empty.
type MagicWords struct {
	WordSearch
	K int
}

func (q MagicWords) Answer(f Front) (iter.Seq[string], error) {
	return searchWords(f, q.WordSearch, Need{}, func(dict *Dictionary, _ string) (iter.Seq[string], error) { return magic.Words(dict.Dict, q.K) })
}

func magicWords(text string) ([]string, error) {
	words := strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return isSpace(r) || r == ',' })
	if len(words) == 0 {
		return nil, message.Errorf("there are no words, only spaces or commas")
	}
	return words, nil
}

// magicNotes points out what changes a count unseen: a count before the words,
// quotes left from a pasted array, or a Latin A among Cyrillic ones.
func magicNotes(words ...string) (notes []error) {
	isNumber := func(word string) bool { _, err := strconv.Atoi(word); return err == nil }
	if i := slices.IndexFunc(words, isNumber); i >= 0 && slices.ContainsFunc(words, func(w string) bool { return strings.ContainsFunc(w, unicode.IsLetter) }) {
		notes = append(notes, message.Errorf("%q is taken as a word; if it is the count of the words, or k, leave it out", words[i]))
	}
	var latin, cyrillic, other rune
	for _, word := range words {
		for _, r := range word {
			switch {
			case isCyrillic(r):
				cyrillic = r
			case r < utf8.RuneSelf && unicode.IsLetter(r):
				latin = r
			case !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r):
				other = r
			}
		}
	}
	if other != 0 {
		notes = append(notes, message.Errorf("%q counts as a letter", other))
	}
	if latin != 0 && cyrillic != 0 {
		notes = append(notes, message.Errorf("Latin letters (%q) are mixed with Cyrillic ones (%q), and differ even where they look alike", latin, cyrillic))
	}
	return notes
}
