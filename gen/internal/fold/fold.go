// Package fold gives a word the one spelling that a dictionary holds. The list reader
// folds words by it, and the tables are built from it so that queries fold alike.
package fold

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Rules say what is folded. The zero value is NFC and lower case.
type Rules struct {
	Exact     bool // nothing is folded
	ASCIICase bool // only A to Z are folded
	KeepCase  bool
	Locale    string        // a language, such as "tr", whose case rules apply
	Folds     map[rune]rune // letters to take as others, in both cases
}

// String says how keys are matched.
func (f *Rules) String() string {
	switch {
	case f.ASCIICase:
		return "exact but for the case of A to Z"
	case f.Exact:
		return "exact"
	}
	return "folded"
}

// Apply returns the folded word. It is idempotent.
func (f *Rules) Apply(word string) string {
	switch {
	case f.ASCIICase:
		key := []byte(word)
		for i, b := range key {
			if b-'A' < 26 {
				key[i] += 'a' - 'A'
			}
		}
		return string(key)
	case f.Exact:
		return word
	case f.Locale == "" && len(f.Folds) == 0 && !f.KeepCase:
		if n, small := Plain(word); n == len(word) && small {
			return word
		} else if n == len(word) {
			return strings.ToLower(word)
		}
		if lower := strings.ToLower(word); norm.NFC.QuickSpanString(word) == len(word) && norm.NFC.QuickSpanString(lower) == len(lower) {
			return lower
		}
	case !f.KeepCase && Language(f.Locale) == "el":
		runes := []rune(word)
		inWord := func(i int) bool { return 0 <= i && i < len(runes) && unicode.In(runes[i], unicode.L, unicode.M) }
		for i, r := range runes {
			if r == 'Σ' && inWord(i-1) && !inWord(i+1) {
				runes[i] = 'ς'
			}
		}
		word = string(runes)
	}
	// A changed letter may compose with the accent after it, and the result may
	// fold again. Each such round takes up an accent, so the loop ends.
	word = norm.NFC.String(word)
	for range len(word) {
		mapped := strings.Map(f.mapRune, word)
		if mapped == word {
			break
		}
		word = norm.NFC.String(mapped)
	}
	return word
}

func (f *Rules) mapRune(r rune) rune {
	lower := unicode.ToLower(r)
	if r == 'I' && (Language(f.Locale) == "tr" || Language(f.Locale) == "az") {
		lower = 'ı'
	}
	switch to, _ := followFolds(f.Folds, lower); {
	case !f.KeepCase || lower == r:
		return to
	case to != lower:
		return capital(to)
	}
	return r
}

// Language returns the code that starts a locale: "tr" for "tr_TR.UTF-8".
func Language(locale string) string {
	return strings.ToLower(locale[:strings.IndexAny(locale+"-", "-_.")])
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
	at := r
	for range len(folds) + 1 {
		to, ok := folds[at]
		if !ok && len(folds) > 0 {
			to, ok = folds[capital(at)]
		}
		if !ok || unicode.ToLower(to) == at {
			return at, true
		}
		at = unicode.ToLower(to)
	}
	return r, false
}

// Parse reads folds such as "ё=е" or "é=e,è=e".
// Letters may be in either case and decomposed. Chains are followed to their end.
func Parse(specs ...string) (map[rune]rune, error) {
	folds := map[rune]rune{}
	for _, pair := range strings.FieldsFunc(strings.Join(specs, ","), func(r rune) bool { return r == ',' }) {
		sides := []rune(new(Rules).Apply(strings.Join(strings.Fields(pair), "")))
		if len(sides) != 3 || sides[1] != '=' || !utf8.ValidString(pair) {
			return nil, fmt.Errorf("fold %q: want one letter on each side of =, as in --fold ё=е", pair)
		} else if old, ok := folds[sides[0]]; ok && old != sides[2] {
			return nil, fmt.Errorf("fold %q: %c is already folded to %c", pair, sides[0], old)
		}
		folds[sides[0]] = sides[2]
	}
	err := Check(folds)
	for from := range folds {
		folds[from], _ = followFolds(folds, from)
	}
	maps.DeleteFunc(folds, func(from, to rune) bool { return from == to })
	return folds, err
}

// Check refuses folds that are not between letters, that disagree or that form a circle.
func Check(folds map[rune]rune) error {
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
