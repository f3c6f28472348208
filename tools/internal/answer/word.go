package answer

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/lookup"
)

// Words is an answer with one item for each word.
type Words[E any] struct {
	Words []E `json:"words"`
}

// WordCheck asks of any number of words whether the dictionary has them.
type WordCheck struct{}

// A Checker answers for one word at a time.
type Checker struct {
	Latin *dawg.Dict // the dictionary of the words that are not Cyrillic
	pick  func(word string) (*Dictionary, error)
}

// A Checked is a word, and whether the dictionary has it.
type Checked struct {
	Word  string `json:"word"`
	Known bool   `json:"known"`
}

func (WordCheck) Answer(f Front) (c Checker, err error) {
	if c.pick, err = byScript(f); err != nil {
		return c, err
	}
	latin, err := c.pick("")
	c.Latin = latin.Dict
	return c, err
}

// Check looks a word up.
func (c Checker) Check(word string) (Checked, error) {
	dict, err := c.pick(word)
	return Checked{word, err == nil && dict.Contains(word) && !dict.hides(word)}, err
}

// A WordSearch is what the questions have in common whose answer is a list of words.
type WordSearch struct {
	Text  string // the word, prefix, pattern or letters
	Limit int    // the most words of the answer; 0 is all
}

// A ForeignLetter is a note on a letter that no word has, such as a Latin c among Cyrillic letters.
type ForeignLetter rune

func (r ForeignLetter) Error() string { return r.Unwrap().Error() }

func (r ForeignLetter) Unwrap() error {
	return message.Errorf("no word of this dictionary has %q (%[1]U)", rune(r))
}

// searchWords opens the dictionary, and calls find with the text in NFC, unless the dictionary is exact. fmt.Sprint of each item that find yields must be its word.
func searchWords[E any](f Front, q WordSearch, need Need, find func(*Dictionary, string) (iter.Seq[E], error)) (iter.Seq[E], error) {
	if err := cmp.Or(CheckText(q.Text), checkLimit(q.Limit)); err != nil {
		return nil, err
	}
	need.Script += q.Text
	dict, err := f.Open(need)
	if err != nil {
		return nil, err
	}
	if !dict.Exact() {
		q.Text = norm.NFC.String(q.Text)
	}
	found, err := find(dict, q.Text)
	if err != nil {
		return nil, err
	}
	for rest := q.Text; rest != ""; {
		r, _ := utf8.DecodeRuneInString(rest)
		l, size := dict.DecodeLetter(rest)
		if rest = rest[size:]; l == dawg.NoLetter && (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r)) {
			f.Note(ForeignLetter(r))
			break
		}
	}
	if dict.Family {
		found = where(found, func(e E) bool { return !dict.hides(fmt.Sprint(e)) })
	}
	if q.Limit == 0 {
		return found, nil
	}
	return func(yield func(E) bool) {
		left := q.Limit
		found(func(e E) bool { left--; return yield(e) && left > 0 })
	}, nil
}

// WordSuggest asks for likely corrections of a word, the likeliest first.
type WordSuggest struct{ WordSearch }

// DefaultSuggestions is the usual Limit of WordSuggest.
const DefaultSuggestions = 10

func (q WordSuggest) Answer(f Front) (iter.Seq[string], error) {
	return searchWords(f, q.WordSearch, Need{Weights: true}, func(dict *Dictionary, word string) (iter.Seq[string], error) {
		words, err := lookup.Suggest(dict.Dict, word)
		return slices.Values(dict.offered(words, word)), err
	})
}

// offered deletes the words that are withheld, but for the one that the user typed.
func (d *Dictionary) offered(words []string, typed string) []string {
	typedRank, isWord := d.Rank(Trim(typed))
	return slices.DeleteFunc(words, func(word string) bool {
		if !d.withholds(word) {
			return false
		}
		rank, _ := d.Rank(word)
		return d.Family || !isWord || rank != typedRank
	})
}

// WordComplete asks for the words that start with a prefix, in code-point order.
type WordComplete struct {
	WordSearch
	Top *int // asks for only so many of the heaviest, the heaviest first
}

func (q WordComplete) Answer(f Front) (iter.Seq[string], error) {
	if q.Top != nil && *q.Top < 1 {
		return nil, AtLeast("top", *q.Top, 1)
	}
	return searchWords(f, q.WordSearch, Need{Weights: q.Top != nil}, func(dict *Dictionary, prefix string) (iter.Seq[string], error) {
		if !dict.HasPrefix(prefix) { // else its last space may be meant, as in "ice "
			prefix = Trim(prefix)
		}
		switch {
		case !dict.HasPrefix(prefix) && strings.ContainsAny(prefix, "?*["):
			return nil, Advised{message.Errorf("%q is a pattern, not a prefix", prefix), UseMatch}
		case q.Top == nil:
			return dict.WordsWithPrefix(prefix), nil
		case !dict.Weighted():
			f.Note(Advised{message.Errorf("this dictionary has no weights, so these are the first in order"), GiveWeights})
		}
		top := min(*q.Top, dict.Len())
		for n := top; ; n *= 2 {
			heaviest := dict.Heaviest(prefix, n)
			if words := dict.offered(heaviest, prefix); len(words) >= top || len(heaviest) < n {
				return slices.Values(words[:min(top, len(words))]), nil
			}
		}
	})
}

// A WordFilter narrows a search by the words' letters. Its zero value passes all words.
type WordFilter struct {
	Only     string // the words have no letters but these
	Without  string // they have none of these
	Contains string // they have all of these, each as often as it is given
	MinLen   int
}

// search is searchWords with the filter.
func (w WordFilter) search(f Front, q WordSearch, find func(*dawg.Dict, string) (iter.Seq[string], error)) (iter.Seq[string], error) {
	return searchWords(f, q, Need{Script: w.Only + w.Without + w.Contains}, func(dict *Dictionary, text string) (iter.Seq[string], error) {
		words, err := find(dict.Dict, text)
		narrow := func(field, letters string, by func(*dawg.Dict, iter.Seq[string], string) (iter.Seq[string], error)) {
			if err == nil && letters != "" {
				words, err = by(dict.Dict, words, letters)
				err = InField(field, err)
			}
		}
		narrow("only", w.Only, lookup.Only)
		narrow("without", w.Without, lookup.Without)
		narrow("contains", w.Contains, lookup.Containing)
		if err == nil && w.MinLen > 1 {
			words = where(words, func(word string) bool { return utf8.RuneCountInString(word) >= w.MinLen })
		}
		return words, err
	})
}

// WordMatch asks for the words that fit a pattern.
type WordMatch struct {
	WordSearch
	WordFilter
}

func (q WordMatch) Answer(f Front) (iter.Seq[string], error) {
	return q.search(f, q.WordSearch, lookup.Match)
}

// WordAnagram asks for the words that use all of some letters.
type WordAnagram struct {
	WordSearch
	WordFilter
}

func (q WordAnagram) Answer(f Front) (iter.Seq[string], error) {
	return q.search(f, q.WordSearch, lookup.Anagrams)
}

// WordNear asks for the words within a few edits of a word, the nearest first.
type WordNear struct {
	WordSearch
	Distance int
	Swaps    bool
}

// A Near is a word within some edits of another.
type Near struct {
	Word     string `json:"word"`
	Distance int    `json:"distance"`
}

func (n Near) String() string { return n.Word }

func (q WordNear) Answer(f Front) (iter.Seq[Near], error) {
	if q.Distance == 0 {
		return nil, InField("distance", message.Errorf("0 edits give the word itself: give 1 or more"))
	}
	return searchWords(f, q.WordSearch, Need{}, func(dict *Dictionary, word string) (iter.Seq[Near], error) {
		near, err := lookup.Near(dict.Dict, word, lookup.Options{Distance: q.Distance, Swaps: q.Swaps})
		return slices.Values(convert(near, func(n lookup.Suggestion) Near { return Near(n) })), err
	})
}

// CheckText refuses typed text that is not UTF-8.
func CheckText(text string) error {
	if !utf8.ValidString(text) {
		return message.Errorf("%q is not UTF-8 text: check the terminal's encoding", text)
	}
	return nil
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// Trim drops the spaces and invisible marks that pasting leaves around a word.
func Trim(word string) string { return strings.TrimFunc(word, isSpace) }
