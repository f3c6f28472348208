package tileset

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/internal/text"
)

// A tile of several letters, such as the Spanish CH, goes wherever a rune
// goes. Its small letters are packed into a negative one: two of 15 bits, or
// three of 10 bits under threeLetters.
const (
	maxTileLetters = 3
	threeLetters   = 1 << 30
)

// joinLetters returns the rune of the tile that has these small letters, if one can.
func joinLetters(letters []rune) (tile rune, ok bool) {
	switch {
	case len(letters) == 1:
		return letters[0], true
	case len(letters) == 2 && slices.Max(letters) < 1<<15:
		return ^(letters[0]<<15 | letters[1]), true
	case len(letters) == 3 && slices.Max(letters) < 1<<10:
		return ^(threeLetters | letters[0]<<20 | letters[1]<<10 | letters[2]), true
	}
	return 0, false
}

// SplitLetters undoes joinLetters.
func SplitLetters(tile rune) []rune {
	switch packed := ^tile; {
	case tile >= 0:
		return []rune{tile}
	case packed < threeLetters:
		return []rune{packed >> 15, packed & 0x7FFF}
	default:
		return []rune{packed >> 20 & 0x3FF, packed >> 10 & 0x3FF, packed & 0x3FF}
	}
}

// Letters returns a tile's small letters.
func Letters(letter rune) string { return string(SplitLetters(letter)) }

// Name returns a tile as players write it: A, or [CH].
func Name(tile rune) string {
	if tile < 0 {
		return "[" + strings.Map(text.Capital, Letters(tile)) + "]"
	}
	return string(text.Capital(tile))
}

// compareLetters orders tiles as a dictionary would: C, [CH], D.
func compareLetters(a, b rune) int {
	if a >= 0 && b >= 0 {
		return int(a - b)
	}
	return strings.Compare(Letters(a), Letters(b))
}
