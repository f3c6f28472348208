package tileset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/solver/internal/text"
)

// A Char is a typed character, or the letters of one tile.
type Char struct {
	Letter  rune // lower case
	Capital bool
}

// HasCapital reports whether a tile is in a script with capitals.
func HasCapital(tile rune) bool {
	if tile < 0 {
		tile = SplitLetters(tile)[0]
	}
	return text.Capital(tile) != tile
}

// IsLetter is true of a letter, and of a tile of several.
func IsLetter(tile rune) bool { return tile < 0 || unicode.IsLetter(tile) }

// ReadChars returns the characters of typed. Letters in square brackets become
// one tile if isTile returns true for it.
func ReadChars(typed string, isTile func(rune) bool) []Char {
	chars, open := make([]Char, 0, len(typed)), -1
	for r, capital := range text.Chars(typed) {
		if r == ']' && open >= 0 {
			if tile, ok := joinChars(chars[open+1:]); ok && isTile(tile.Letter) {
				chars, open = append(chars[:open], tile), -1
				continue
			}
		}
		if r == '[' {
			open = len(chars)
		}
		chars = append(chars, Char{r, capital})
	}
	return chars
}

// AnyTile makes ReadChars join all letters in brackets.
func AnyTile(rune) bool { return true }

// joinChars returns the tile that has several characters, if one can. Inside it
// may stand the dot of the Catalan L·L or the apostrophe of the Breton C'H.
func joinChars(chars []Char) (tile Char, ok bool) {
	if len(chars) < 2 || len(chars) > maxTileLetters {
		return tile, false
	}
	var letters []rune
	for i, c := range chars {
		if !unicode.IsLetter(c.Letter) && (i != 1 || len(chars) != 3 || c.Letter != '·' && c.Letter != '\'') {
			return tile, false
		}
		letters = append(letters, c.Letter)
	}
	tile.Letter, ok = joinLetters(letters)
	tile.Capital = chars[0].Capital
	return tile, ok
}

// ReadWord returns the characters of a word. Letters that a tile has together
// become that tile, the longest first, whether or not they are in brackets.
func (t *Set) ReadWord(word string) []Char {
	chars := ReadChars(word, t.Has)
	if !t.Joins {
		return chars
	}
	for i := 0; i < len(chars); i++ {
		var plain []Char
		for _, c := range chars[i:min(i+maxTileLetters, len(chars))] {
			plain = append(plain, Char{t.plainLetter(c.Letter), c.Capital})
		}
		for n := len(plain); n > 1; n-- {
			if tile, ok := joinChars(plain[:n]); ok && t.Has(tile.Letter) {
				chars = slices.Replace(chars, i, i+n, tile)
				break
			}
		}
	}
	return chars
}

// plainLetter returns the letter that r counts as inside a tile of several: u for ü, where ü has no tile.
func (t *Set) plainLetter(r rune) rune {
	if spelled := t.spellingOf(r); len(spelled) == 1 && !t.Has(r) {
		return t.Kinds[spelled[0]].Letter
	}
	return r
}

// Accented returns r, and the other letters for which plainLetter returns it.
func (t *Set) Accented(r rune) []rune {
	letters := []rune{r}
	for _, s := range t.Spellings {
		if s.Letter != r && t.plainLetter(s.Letter) == r {
			letters = append(letters, s.Letter)
		}
	}
	return letters
}

const Digits = "0123456789"

func IsDigit(r rune) bool { return '0' <= r && r <= '9' }

func IsNumber(s string) bool { return s != "" && strings.Trim(s, Digits) == "" }
