package scrabble

import (
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

type (
	// A Grid is a board: the tiles played so far, as a [][]Square by row and column, both from 0. [Rules.EmptyBoard] makes one.
	// Its method After(Move) returns a new board with a move's tiles too, and String returns lines that [Rules.ParseBoard] reads.
	Grid = grid.Grid

	// A Square is what lies on one square. Its Letter is 0 if it is empty; see [Letters]. Blank is set if a blank stands for the letter.
	Square = grid.Square

	// A Move is a set of tiles that may be placed in one turn. It has the main Word as the dictionary spells it, the Score,
	// the Row and Col of the word's first square, whether it runs Down, and the tiles Placed from the rack, in reading order.
	// Its method At returns its position as players write it: 8D is across from row 8, column D, and D8 is down.
	Move = grid.Move

	// A Placement is a Square that a move fills, with its Row and Col.
	Placement = grid.Placement
)

// Letters returns the text of a [Square]'s or a [Tile]'s Letter. That is string(letter), except
// for a tile of several letters, such as "ch", whose Letter is a negative number.
func Letters(letter rune) string { return tileset.Letters(letter) }
