package wordlist

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Format says how a file's text holds its words.
type Format string

// The formats. Their values are the names that the commands' --format takes, as is "auto".
const (
	Auto     Format = ""         // detect it, and refuse what is ambiguous
	Lines    Format = "lines"    // every line that is not blank is a word; nothing is guessed
	Words    Format = "words"    // any number of words a line, between commas, semicolons, tabs or spaces
	Columns  Format = "columns"  // a table with the words in one column; the separator is detected
	CSV      Format = "csv"      // Columns, separated by commas or semicolons
	TSV      Format = "tsv"      // Columns, separated by tabs
	Hunspell Format = "hunspell" // the stems of a .dic file
	JSON     Format = "json"     // an array of strings or of records, or an object's keys
)

// Options say how to read a list and which words to keep.
// The zero value detects the format, folds to lower case and keeps every word.
type Options struct {
	Format   Format
	Encoding string // such as "windows-1251", "koi8-r" or "latin-1"; UTF-8, UTF-16 and UTF-32 need no name
	Column   string // the words' column in a table: a number from 1, or its name in the header

	KeepCase        bool // do not fold to lower case
	SkipCapitalized bool // drop the entries whose first letter is a capital

	// Folds makes one letter of two, as 'ё': 'е' does. A fold applies to both cases of its letters.
	Folds map[rune]rune

	// The filters see words after Normalize.
	Alphabet       string   // keep only the words made of these letters and ranges, such as "a-zäöü'"
	MinLen, MaxLen int      // in letters (code points); 0 is no bound
	Exclude        []string // words to drop
}

// Normalize returns word as a list read with these options would hold it: in
// NFC, in lower case unless KeepCase, and with Folds applied. It is idempotent.
func (o Options) Normalize(word string) string {
	// A changed letter may compose with the accent after it, and the result may
	// fold again. Each such round takes up an accent, so the loop ends.
	word = norm.NFC.String(word)
	for range len(word) {
		mapped := strings.Map(o.mapRune, word)
		if mapped == word {
			break
		}
		word = norm.NFC.String(mapped)
	}
	return word
}

func (o Options) mapRune(r rune) rune {
	lower := unicode.ToLower(r)
	to, _ := followFolds(o.Folds, lower)
	switch {
	case !o.KeepCase || lower == r:
		return to
	case to == lower:
		return r
	}
	return capital(to)
}

// capital returns r's capital if that has r as its small letter, else r.
func capital(r rune) rune {
	if upper := unicode.ToUpper(r); unicode.ToLower(upper) == r {
		return upper
	}
	return r
}

// followFolds follows a chain of folds from the small letter r to its end. If there is none, it returns r and false.
func followFolds(folds map[rune]rune, r rune) (rune, bool) {
	if len(folds) == 0 {
		return r, true
	}
	at := r
	for range len(folds) + 1 {
		to, ok := folds[at]
		if !ok {
			to, ok = folds[capital(at)]
		}
		if to = unicode.ToLower(to); !ok || to == at {
			return at, true
		}
		at = to
	}
	return r, false
}

// ParseFolds parses folds such as "ё=е" or "é=e,è=e" for [Options.Folds].
// Letters may be in either case and decomposed. Chains are followed to their end.
func ParseFolds(specs ...string) (map[rune]rune, error) {
	var folds map[rune]rune
	for _, spec := range specs {
		if !utf8.ValidString(spec) {
			return nil, fmt.Errorf("fold %q is not valid UTF-8", spec)
		}
		for pair := range strings.SplitSeq(spec, ",") {
			if pair = strings.TrimSpace(pair); pair == "" {
				continue
			}
			left, right, _ := strings.Cut(pair, "=")
			from := []rune(Options{}.Normalize(strings.TrimSpace(left)))
			to := []rune(Options{}.Normalize(strings.TrimSpace(right)))
			if len(from) != 1 || len(to) != 1 {
				return nil, fmt.Errorf("fold %q: want one letter on each side of =, as in --fold ё=е", pair)
			}
			if old, ok := folds[from[0]]; ok && old != to[0] {
				return nil, fmt.Errorf("fold %q: %c is already folded to %c", pair, from[0], old)
			}
			if folds == nil {
				folds = map[rune]rune{}
			}
			folds[from[0]] = to[0]
		}
	}
	if err := checkFolds(folds); err != nil {
		return nil, err
	}
	for from := range folds {
		folds[from], _ = followFolds(folds, from)
	}
	maps.DeleteFunc(folds, func(from, to rune) bool { return from == to })
	return folds, nil
}

func checkFolds(folds map[rune]rune) error {
	for _, from := range slices.Sorted(maps.Keys(folds)) {
		to := folds[from]
		for _, r := range [...]rune{from, to} {
			if s := string(r); !utf8.ValidRune(r) || unicode.IsControl(r) || !norm.NFC.IsNormalString(s) || !norm.NFC.PropertiesString(s).BoundaryBefore() {
				return fmt.Errorf("cannot fold %q to %q: %U is not a whole letter in NFC", from, to, r)
			}
		}
		lower := unicode.ToLower(from)
		if other, ok := folds[lower]; ok && unicode.ToLower(other) != unicode.ToLower(to) {
			return fmt.Errorf("%c is folded to %c but %c to %c; a fold applies to both cases", from, to, lower, other)
		}
		if _, ok := followFolds(folds, lower); !ok {
			return fmt.Errorf("the folds from %c go round in a circle; fold each letter one way", from)
		}
	}
	return nil
}

// parseAlphabet returns the normalized letters of o.Alphabet, or nil if any letter will do.
func (o Options) parseAlphabet() (map[rune]bool, error) {
	if o.Alphabet == "" {
		return nil, nil
	}
	if !utf8.ValidString(o.Alphabet) {
		return nil, fmt.Errorf("--alphabet %q is not valid UTF-8", o.Alphabet)
	}
	letters := map[rune]bool{}
	spec := []rune(norm.NFC.String(o.Alphabet))
	for i := 0; i < len(spec); i++ {
		first, last := spec[i], spec[i]
		if i+2 < len(spec) && spec[i+1] == '-' {
			i += 2
			last = spec[i]
		}
		switch {
		case last < first:
			return nil, fmt.Errorf("--alphabet: the range %c-%c runs backwards; for a hyphen itself, put it last", first, last)
		case unicode.Is(unicode.Latin, first) && unicode.Is(unicode.Cyrillic, last):
			return nil, fmt.Errorf("--alphabet: the range %c-%c runs from a Latin letter to a Cyrillic one", first, last)
		}
		for r := first; r <= last; r++ {
			letters[o.mapRune(r)] = true
		}
	}
	return letters, nil
}
