package wordlist

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/gen/wordlist/internal/format"
	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// Clean normalizes, filters, sorts and dedupes words that are already in memory.
// It guesses nothing: spaces stay, and only empty strings are dropped unasked.
// It does not modify words. The options that describe a file play no part.
func Clean(words []string, opts Options) ([]string, error) {
	c, err := newCleaner(opts)
	if err != nil {
		return nil, err
	}
	if len(words) > maxEntries {
		return nil, fmt.Errorf("more than the limit of %s", say.Count(maxEntries, "word"))
	}
	c.words = make([]string, 0, len(words))
	for i, entry := range words {
		word, err := c.clean(entry, c.traitsOf(entry))
		if err != nil {
			return nil, fmt.Errorf("word %d: %w", i+1, err)
		}
		c.keep(word)
	}
	return c.finish(), nil
}

// traits are what the cleaner needs to know of a letter, or, ORed, of a word. Most words have none that ask for work.
type traits uint8

const (
	known    traits = 1 << iota
	unstable        // Normalize may change it, alone or with its neighbour
	upper           // it only needs lower case
	spacing         // a space, or invisible
	foreign         // outside Options.Alphabet
	latin
	cyrillic
	suspect // a control, U+FFFD or a stress mark
)

// A cleaner gathers words.
type cleaner struct {
	opts     Options
	alphabet map[rune]bool
	exclude  map[string]bool
	filters  bool          // some option other than Alphabet drops words
	tidy     bool          // spaces and invisible characters inside an entry are tidied too
	cache    [0x800]traits // of one- and two-byte characters, filled as they are met

	words       []string
	unsorted    bool // or it has duplicates
	entries     []Entry
	file        string
	looseSpaces bool
	seen        int
	lostYo      bool
	log         say.Log
}

func newCleaner(opts Options) (*cleaner, error) {
	if err := opts.check(); err != nil {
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
	if mapped := c.opts.mapRune(r); mapped != r && r < utf8.RuneSelf && mapped == unicode.ToLower(r) && !c.opts.KeepCase {
		t |= upper
	} else if r == utf8.RuneError || mapped != r ||
		r >= utf8.RuneSelf && (!norm.NFC.PropertiesString(s).BoundaryBefore() || norm.NFC.QuickSpanString(s) < len(s)) {
		t |= unstable
	}
	if c.alphabet != nil && !c.alphabet[r] {
		t |= foreign
	}
	if unicode.IsSpace(r) || format.IsInvisible(r) {
		t |= spacing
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

// addEntry cleans and keeps an entry of a file.
func (c *cleaner) addEntry(e format.Entry) error {
	if c.seen++; c.seen > maxEntries {
		return fmt.Errorf("line %d: more than the limit of %s", e.Line, say.Count(maxEntries, "word"))
	}
	t := c.traitsOf(e.Word)
	if t&spacing != 0 && !c.opts.Exact {
		tidy := format.Trim(e.Word)
		if c.tidy {
			tidy = format.Tidy(tidy)
		}
		if tidy != e.Word && tidy != "" {
			c.log.Change("in spacing")
			c.looseSpaces = c.looseSpaces || c.tidy && hasOddSpace(format.Trim(e.Word))
		}
		e.Word, t = tidy, c.traitsOf(tidy)
	}
	word, err := c.clean(e.Word, t)
	if word != "" && (t&suspect != 0 || t&(latin|cyrillic) == latin|cyrillic) {
		err = c.inspect(e)
	}
	if word != "" && err == nil && c.hasRows() {
		word, err = c.addRow(word, e)
	}
	if err != nil {
		return fmt.Errorf("line %d: %w", e.Line, err)
	}
	c.keep(word)
	return nil
}

func hasOddSpace(s string) bool {
	return strings.Count(s, " ") >= len(strings.Fields(format.Tidy(s))) || strings.ContainsFunc(s, func(r rune) bool { return r != ' ' && unicode.IsSpace(r) })
}

// clean returns the normal form of an entry with the traits t, or "" if a filter drops it.
func (c *cleaner) clean(entry string, t traits) (string, error) {
	word := entry
	if t&unstable != 0 {
		if !utf8.ValidString(word) {
			return "", fmt.Errorf("%s is not valid UTF-8", say.Quote(word))
		}
		// Composing shrinks a word at most fourfold, so one this long need not be normalized to be refused.
		if len(word) <= 4*utf8.UTFMax*maxWordLen {
			word = c.opts.Normalize(word)
			t = c.traitsOf(word) | unstable
		}
	} else if t&upper != 0 {
		word = strings.ToLower(word)
		t = c.traitsOf(word)
	}
	if c.filters || t&foreign != 0 || word == "" {
		if why := c.whyDropped(entry, word, t); why != "" {
			c.log.Drop(why, 1)
			return "", nil
		}
	}
	if len(word) > maxWordLen && utf8.RuneCountInString(word) > maxWordLen {
		return "", fmt.Errorf("%s is longer than the limit of %s; --max-len drops such entries", say.Quote(word), say.Count(maxWordLen, "letter"))
	}
	switch {
	case word == entry:
	case t&unstable == 0:
		c.log.Change("to lower case")
	case word == norm.NFC.String(entry):
		c.log.Change("to NFC")
	case len(c.opts.Folds) > 0 && word != (Options{KeepCase: c.opts.KeepCase, Locale: c.opts.Locale}).Normalize(entry):
		c.log.Change("by --fold")
	default:
		c.log.Change("to lower case")
	}
	return word, nil
}

// whyDropped names the filter that drops word, the normal form of entry, or returns "".
func (c *cleaner) whyDropped(entry, word string, t traits) string {
	switch n := utf8.RuneCountInString(word); {
	case n == 0:
		return "empty word(s)"
	case c.opts.SkipCapitalized && isCapitalized(entry):
		return "capitalized (--skip-capitalized)"
	case t&foreign != 0:
		if !c.lostYo && c.alphabet['е'] && !c.alphabet['ё'] && strings.ContainsRune(word, 'ё') {
			c.lostYo = true
			c.log.Warnings = append(c.log.Warnings, "--alphabet dropped the words with ё, which is outside а-я; add ё to it, or use --fold ё=е")
		}
		return "outside --alphabet"
	case n < c.opts.MinLen:
		return "below --min-len"
	case c.opts.MaxLen > 0 && n > c.opts.MaxLen:
		return "above --max-len"
	case c.exclude[word]:
		return "named by --exclude"
	}
	return ""
}

func isCapitalized(entry string) bool {
	for _, r := range entry {
		if unicode.IsLetter(r) {
			return unicode.IsUpper(r) || unicode.IsTitle(r)
		}
	}
	return false
}

func (c *cleaner) keep(word string) {
	if word != "" {
		c.unsorted = c.unsorted || len(c.words) > 0 && word <= c.words[len(c.words)-1]
		c.words = append(c.words, word)
	}
}

// finish returns the words, sorted and unique.
func (c *cleaner) finish() []string {
	if !c.unsorted {
		return c.words
	}
	slices.Sort(c.words)
	words := slices.Compact(c.words)
	c.log.Drop("duplicate(s)", len(c.words)-len(words))
	return words
}
