// Package text reads what players type, in one way for all puzzles: case,
// accents, blanks, letters in brackets such as [TH], and grids of cells.
package text

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// Char returns the first character of s, joined with the accents after it as
// in NFC, and their size in bytes. An accent that joins nothing is a character of its own.
func Char(s string) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(s)
	if r < 0x340 && (size == len(s) || s[size] < 0xCC) || 0x400 <= r && r < 0x480 && (size == len(s) || s[size]&^1 == 0xD0 || s[size] < 0xCC) {
		return r, size // Latin or Cyrillic, with no accent after it
	}
	// The longest start that NFC makes one character of, in either case: ǰ has no capital.
	for end := min(norm.NFC.NextBoundaryInString(s, true), len(s)); end >= size && size > 0 && r != utf8.RuneError; {
		for _, part := range [...]string{s[:end], string(Lower(r)) + s[size:end]} {
			if joined := []rune(norm.NFC.String(part)); len(joined) == 1 {
				return joined[0], end
			}
		}
		_, last := utf8.DecodeLastRuneInString(s[:end])
		end -= last
	}
	return r, size
}

// Chars yields the characters of s in lower case, and whether each was a capital. It leaves out invisible ones.
func Chars(s string) iter.Seq2[rune, bool] {
	return func(yield func(rune, bool) bool) {
		for rest := s; rest != ""; {
			r, size := Char(rest)
			if rest = rest[size:]; !IsInvisible(r) && !yield(Lower(r), Lower(r) != r) {
				return
			}
		}
	}
}

// Letter is Char with the character's letter in dict, or NoLetter. The dictionary's own folds apply.
func Letter(dict *dawg.Dict, s string) (l dawg.Letter, r rune, size int) {
	if dict.Exact() {
		r, size = utf8.DecodeRuneInString(s)
	} else {
		r, size = Char(s)
	}
	if r == utf8.RuneError && size == 1 {
		return dawg.NoLetter, r, size
	}
	return dict.Letter(r), r, size
}

// AnyCase returns dict's letter for r in either case. Of two, it takes the small one.
func AnyCase(dict *dawg.Dict, r rune) dawg.Letter {
	if l := dict.Letter(r); l != dawg.NoLetter && dict.Rune(l) == Lower(dict.Rune(l)) {
		return l // by the dictionary's own case rules
	}
	if l := dict.Letter(Lower(r)); l != dawg.NoLetter {
		return l
	}
	return dict.Letter(Capital(r))
}

// Lower returns r's small letter.
func Lower(r rune) rune { return unicode.ToLower(r) }

// Capital returns a letter as it is printed on a tile or a die.
func Capital(r rune) rune {
	if r == 'ß' {
		return 'ẞ'
	}
	if upper := unicode.ToUpper(r); Lower(upper) == r {
		return upper
	}
	return r
}

// Cases yields r and the other characters that differ from it in case alone, such as Σ, σ and ς.
func Cases(r rune) iter.Seq[rune] {
	return func(yield func(rune) bool) {
		for other := r; yield(other); {
			if other = unicode.SimpleFold(other); other == r {
				return
			}
		}
	}
}

// Caseless returns a form of s in which neither case nor the spelling of accents shows.
func Caseless(s string) string {
	return strings.Map(func(r rune) rune {
		for other := range Cases(r) {
			r = min(r, other)
		}
		return r
	}, norm.NFC.String(s))
}

// IsBlank reports whether r stands for any letter.
func IsBlank(r rune) bool { return r == '?' || r == '_' || r == '*' }

// IsInvisible is true of what pasting leaves in a text: byte-order marks, soft hyphens and the like.
func IsInvisible(r rune) bool {
	return r >= 0xAD && (r < 0x400 || r >= 0x600) && unicode.Is(unicode.Cf, r)
}

// IsSpace is true of white space, and of the spaces that have no width.
func IsSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// IsVowel reports whether a small letter is a vowel of English or Russian.
func IsVowel(r rune) bool { return strings.ContainsRune("aeiouyаеёиоуыэюя", r) }
