package wordlist

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/internal/fold"
)

// Clean normalizes, filters, sorts and dedupes words that are already in memory.
// Spaces stay, and only an empty word is dropped without a filter; with exact keys, that stays too.
// It does not modify words. The options that describe a file play no part.
func Clean(words []string, opts Options) ([]string, error) {
	c := cleaner{words: make([]string, 0, len(words))}
	if err := c.prepare(opts); err != nil {
		return nil, err
	}
	for i, entry := range words {
		if _, _, err := c.take(entry); err != nil {
			return nil, fmt.Errorf("word %d: %w", i+1, err)
		}
	}
	return c.finish(), nil
}

type cleaner struct {
	list     List // has the tallies
	opts     Options
	rules    *fold.Rules
	filters  bool // some option drops words
	alphabet map[rune]bool
	exclude  map[string]bool
	words    []string
	seen     int // entries, before the filters
}

func (c *cleaner) prepare(opts Options) (err error) {
	if err := opts.check(); err != nil {
		return err
	}
	c.opts, c.rules, c.exclude = opts, opts.rules(), map[string]bool{}
	c.filters = opts.SkipCapitalized || opts.MinLen > 0 || opts.MaxLen > 0 || len(opts.Exclude) > 0 || opts.Alphabet != ""
	for _, w := range opts.Exclude {
		c.exclude[c.rules.Apply(w)] = true
	}
	c.alphabet, err = c.rules.Alphabet(opts.Alphabet)
	return err
}

// take keeps the normal form of an entry, unless a filter drops it.
func (c *cleaner) take(entry string) (word string, kept bool, err error) {
	if c.seen++; c.seen > maxEntries {
		return "", false, errTooMany
	}
	if word = entry; !c.rules.Exact && !utf8.ValidString(word) {
		return "", false, fmt.Errorf("%s is not valid UTF-8", quote(word))
	} else if len(word) <= 4*utf8.UTFMax*maxWordLen { // composing shrinks a word at most fourfold
		word = c.rules.Apply(word)
	}
	switch why := c.whyDropped(entry, word); {
	case why != "":
		c.drop(why, 1)
		return "", false, nil
	case len(word) > maxWordLen && utf8.RuneCountInString(word) > maxWordLen:
		return "", false, message.Errorf("%s is longer than the limit of 1,000 letters; --max-len drops such entries", quote(word))
	case word != entry && (strings.EqualFold(word, entry) || strings.ToLower(entry) == word):
		c.change("to lower case")
	case word != entry:
		c.change("to NFC, or by a fold")
	}
	c.words = append(c.words, word)
	return word, true, nil
}

// whyDropped names the filter that drops word, the normal form of entry, or returns "".
func (c *cleaner) whyDropped(entry, word string) (phrase string) {
	switch o := &c.opts; {
	case word == "" && !c.rules.Exact:
		return "empty word(s)"
	case !c.filters:
	case o.SkipCapitalized && strings.IndexFunc(entry+"a", unicode.IsLetter) == strings.IndexFunc(entry, func(r rune) bool { return unicode.In(r, unicode.Lu, unicode.Lt) }):
		return "capitalized (--skip-capitalized)"
	case o.Alphabet != "" && strings.ContainsFunc(word, func(r rune) bool { return !c.alphabet[r] }):
		if c.alphabet['е'] && !c.alphabet['ё'] && strings.ContainsRune(word, 'ё') {
			c.warn(0, "", "--alphabet dropped the words with ё, which is outside а-я; add ё to it, or use --fold ё=е")
		}
		return "outside --alphabet"
	case utf8.RuneCountInString(word) < o.MinLen:
		return "below --min-len"
	case o.MaxLen > 0 && utf8.RuneCountInString(word) > o.MaxLen:
		return "above --max-len"
	case c.exclude[word]:
		return "named by --exclude"
	}
	return ""
}

func (c *cleaner) finish() []string {
	slices.Sort(c.words)
	words := slices.Compact(c.words)
	if !c.opts.Multi {
		c.drop("duplicate(s)", len(c.words)-len(words))
	}
	return words
}
