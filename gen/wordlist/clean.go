package wordlist

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/gen/wordlist/internal/radix"
	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// Clean normalizes, filters, sorts and dedupes words that are already in memory.
// It guesses nothing: spaces stay, and only empty strings are dropped unasked.
// It does not modify words, and may return that same slice if it is already clean.
// Format, Encoding and Column play no part.
func Clean(words []string, opts Options) ([]string, error) {
	c, err := newCleaner(opts)
	if err != nil {
		return nil, err
	}
	if len(words) > maxEntries {
		return nil, fmt.Errorf("more than the limit of %s", say.Count(maxEntries, "word"))
	}
	done := c.cleanRun("", words)
	if done == len(words) {
		return slices.Clip(words), nil
	}
	c.words = append(make([]string, 0, len(words)), words[:done]...)
	for i := done; i < len(words); i += 1 + c.addRun(words[i+1:]) {
		if _, err := c.add(words[i]); err != nil {
			return nil, fmt.Errorf("word %d: %w", i+1, err)
		}
	}
	return c.finish(), nil
}

// traits are what the cleaner needs to know of a letter, or, ORed, of a word.
type traits uint8

const (
	known    traits = 1 << iota
	unstable        // Normalize may change it, alone or with its neighbour
	foreign         // outside Options.Alphabet
	latin
	cyrillic
	suspect // a control, U+FFFD or a stress mark
)

func (t traits) odd() bool   { return t&suspect != 0 || t&(latin|cyrillic) == latin|cyrillic }
func (t traits) clean() bool { return t&(unstable|foreign) == 0 && !t.odd() }

// A cleaner gathers words.
type cleaner struct {
	opts     Options
	alphabet map[rune]bool
	exclude  map[string]bool
	filters  bool   // some option other than Alphabet drops words
	azMask   uint64 // the top bit of each byte if the letters a to z need no change, else 0

	// cache holds the traits of one- and two-byte characters, filled as they are met.
	cache [0x800]traits

	words    []string
	unsorted bool
	dropped  struct{ duplicate, capitalized, foreign, short, long, excluded int }
	lostYo   bool // the alphabet dropped a word with ё, which the range а-я lacks
}

func newCleaner(opts Options) (*cleaner, error) {
	switch {
	case opts.MinLen < 0 || opts.MaxLen < 0:
		return nil, fmt.Errorf("--min-len and --max-len cannot be negative")
	case opts.MaxLen > 0 && opts.MinLen > opts.MaxLen:
		return nil, fmt.Errorf("--min-len %d is above --max-len %d", opts.MinLen, opts.MaxLen)
	}
	if err := checkFolds(opts.Folds); err != nil {
		return nil, err
	}
	alphabet, err := opts.parseAlphabet()
	if err != nil {
		return nil, err
	}
	c := &cleaner{opts: opts, alphabet: alphabet, exclude: make(map[string]bool, len(opts.Exclude))}
	for _, w := range opts.Exclude {
		c.exclude[opts.Normalize(w)] = true
	}
	c.filters = opts.SkipCapitalized || opts.MinLen > 0 || opts.MaxLen > 0 || len(c.exclude) > 0
	if c.traitsOf("abcdefghijklmnopqrstuvwxyz").clean() {
		c.azMask = 0x8080808080808080
	}
	return c, nil
}

func (c *cleaner) traitsOf(word string) (all traits) {
	for _, r := range word {
		if int(r) >= len(c.cache) {
			all |= c.classify(r)
			continue
		}
		if c.cache[r] == 0 {
			c.cache[r] = c.classify(r)
		}
		all |= c.cache[r]
	}
	return all
}

func (c *cleaner) classify(r rune) traits {
	t, s := known, string(r)
	if r == utf8.RuneError || c.opts.mapRune(r) != r ||
		r >= utf8.RuneSelf && (!norm.NFC.PropertiesString(s).BoundaryBefore() || norm.NFC.QuickSpanString(s) < len(s)) {
		t |= unstable
	}
	if c.alphabet != nil && !c.alphabet[r] {
		t |= foreign
	}
	switch {
	case unicode.Is(unicode.Latin, r):
		t |= latin
	case unicode.Is(unicode.Cyrillic, r):
		t |= cyrillic
	case unicode.IsControl(r) || r == utf8.RuneError || r == stressMark:
		t |= suspect
	}
	return t
}

// add normalizes entry and keeps it if it passes the filters. It returns the traits of a word that it kept.
func (c *cleaner) add(entry string) (traits, error) {
	if entry == "" {
		return 0, nil
	}
	word := entry
	t := c.traitsOf(word)
	if t&unstable != 0 {
		if !utf8.ValidString(word) {
			return 0, fmt.Errorf("%s is not valid UTF-8", say.Quote(word))
		}
		// Composing shrinks a word at most fourfold, so one this long need not be normalized to be refused.
		if len(word) <= 4*utf8.UTFMax*maxWordLen {
			word = c.opts.Normalize(word)
			t = c.traitsOf(word)
		}
	}
	if (c.filters || t&foreign != 0) && c.drops(entry, word, t) {
		return 0, nil
	}
	if len(word) > maxWordLen && utf8.RuneCountInString(word) > maxWordLen {
		return 0, fmt.Errorf("%s is longer than the limit of %s; --max-len drops such entries", say.Quote(word), say.Count(maxWordLen, "letter"))
	}
	if n := len(c.words); n > 0 && !c.unsorted && word <= c.words[n-1] {
		if word == c.words[n-1] {
			c.dropped.duplicate++
			return 0, nil
		}
		c.unsorted = true
	}
	c.words = append(c.words, word)
	return t, nil
}

// drops reports whether a filter drops word, the normal form of entry, and counts it if so.
func (c *cleaner) drops(entry, word string, t traits) bool {
	switch n := utf8.RuneCountInString(word); {
	case c.opts.SkipCapitalized && isCapitalized(entry):
		c.dropped.capitalized++
	case t&foreign != 0:
		c.dropped.foreign++
		c.lostYo = c.lostYo || c.alphabet['е'] && !c.alphabet['ё'] && slices.Contains([]rune(word), 'ё')
	case n < c.opts.MinLen:
		c.dropped.short++
	case c.opts.MaxLen > 0 && n > c.opts.MaxLen:
		c.dropped.long++
	case c.exclude[word]:
		c.dropped.excluded++
	default:
		return false
	}
	return true
}

func isCapitalized(entry string) bool {
	for _, r := range entry {
		if unicode.IsLetter(r) {
			return unicode.IsUpper(r) || unicode.IsTitle(r)
		}
	}
	return false
}

// finish returns the words, sorted and unique.
func (c *cleaner) finish() []string {
	if c.unsorted {
		radix.Sort(c.words)
		n := len(c.words)
		c.words = slices.Compact(c.words)
		c.dropped.duplicate += n - len(c.words)
	}
	return c.words
}
