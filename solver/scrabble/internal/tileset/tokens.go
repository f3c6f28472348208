package tileset

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/solver/internal/text"
)

// A token is a run of letters or a number.
type token struct {
	letters []rune // nil in a number
	number  int
	joined  bool // a number straight after a letter: E12
	times   bool // a number written as a count: ×12
	equals  bool // an = comes before it
}

func (f *tileFile) tokenize(line string) ([]token, error) {
	var chars []rune
	for _, c := range ReadChars(line, func(rune) bool { return !f.bracketsList }) {
		chars = append(chars, c.Letter)
	}
	at := func(i int) rune {
		if i < 0 || i >= len(chars) {
			return ' '
		}
		return chars[i]
	}
	var tokens []token
	equals, separators := false, 0 // since the last token
	for i := 0; i < len(chars); {
		r, start := chars[i], i
		switch {
		case IsDigit(r):
			for IsDigit(at(i)) {
				i++
			}
			before := at(start - 1)
			if at(i) == '.' && IsDigit(at(i+1)) || before == '-' && !isTileLetter(at(start-2)) {
				return nil, errors.New("points and counts are whole numbers, 0 or more")
			}
			if separators > 1 && len(tokens) > 0 && tokens[0].letters != nil {
				return nil, fmt.Errorf("%s has no points, or no count: a cell is empty", Name(tokens[0].letters[0]))
			} else if separators > 1 && len(tokens) > 0 {
				return nil, errors.New("a cell is empty, so the number after it may be the points or the count")
			}
			n, err := strconv.Atoi(string(chars[start:i]))
			if err != nil || n > MaxNumber {
				return nil, fmt.Errorf("a number above the limit of %d", MaxNumber)
			}
			tokens = append(tokens, token{number: n, joined: isTileLetter(before), times: before == '×' || before == ' ' && at(start-2) == '×'})
			equals, separators = false, 0
		case isTileLetter(r):
			for isTileLetter(at(i)) {
				i++
			}
			letters := chars[start:i]
			switch string(letters) {
			case "blank", "blanks", "joker", "пустышка":
				letters = []rune{Blank}
			}
			tokens = append(tokens, token{letters: letters, equals: equals})
			equals, separators = false, 0
		case unicode.IsSpace(r) || strings.ContainsRune(`,;:=|-–—×."'(){}[]`, r):
			if equals = equals || r == '='; r == ',' || r == ';' || r == '|' || r == '\t' && f.header {
				separators++
			}
			i++
		default:
			return nil, fmt.Errorf("%q is not a letter, a number or a separator", r)
		}
	}
	return tokens, nil
}

func isTileLetter(r rune) bool { return IsLetter(r) || text.IsBlank(r) }

// hasLongBrackets reports whether brackets hold more letters than a tile can. They
// then list letters with the same points, as in "1: [AEIOU]", all through the file.
func hasLongBrackets(file string) bool {
	for _, rest := range strings.Split(file, "[")[1:] {
		inside, _, closed := strings.Cut(rest, "]")
		if closed && len(ReadChars(inside, AnyTile)) > maxTileLetters && strings.TrimFunc(inside, unicode.IsLetter) == "" {
			return true
		}
	}
	return false
}

// fromQuackle returns a row of a Quackle alphabet as "letter ×count points", and any
// other line as it is. The row has a tile, its blank, points, count and 1 for a vowel.
func fromQuackle(line string) (string, error) {
	cells := strings.Fields(line)
	if len(cells) != 5 || IsNumber(cells[0]) || IsNumber(cells[1]) || !IsNumber(cells[2]+cells[3]) || cells[4] != "0" && cells[4] != "1" {
		return line, nil
	}
	tile := strings.Trim(cells[0], "|[]")
	if tile == "*" {
		return "", nil // one more name for a blank
	}
	if tile == "I" && cells[1] == "ı" {
		return "", errors.New("the capital of i is I here, so the Turkish ı cannot be a tile")
	}
	if _, ok := joinChars(ReadChars(tile, AnyTile)); ok {
		tile = "[" + tile + "]"
	} else if len(ReadChars(tile, AnyTile)) != 1 {
		return "", fmt.Errorf("%s cannot be a tile: %s", tile, tileLettersLimit)
	}
	return tile + " ×" + cells[3] + " " + cells[2], nil
}

const tileLettersLimit = "a tile has up to two letters, or three if they are Latin or Greek"
