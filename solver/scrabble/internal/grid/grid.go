// Package grid holds a board with its tiles, and a move. Package scrabble gives these types to users.
package grid

import (
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// MaxSide is the most rows of a board, as each column has a letter.
const MaxSide = 26

// A Grid holds the tiles played so far, by row and column, both from 0.
type Grid [][]Square

// Of cuts squares into rows.
func Of(squares []Square, side int) Grid {
	if side == 0 {
		return nil
	}
	return slices.AppendSeq(make(Grid, 0, side), slices.Chunk(squares, side))
}

// After returns a new board, which has the tiles of a move too.
func (g Grid) After(m Move) Grid {
	after := Of(slices.Concat(g...), len(g))
	for _, p := range m.Placed {
		after[p.Row][p.Col] = p.Square
	}
	return after
}

// A Square is what lies on one square of the board.
type Square struct {
	Letter rune // 0 if the square is empty; written in lower case, and read in either
	Blank  bool // a blank stands for the letter, and scores 0
}

// String returns the square as a board file has it: a dot if it is empty, a
// capital for a tile and a small letter for a blank. Several letters are in
// brackets: [CH].
func (s Square) String() string {
	switch letter := text.Lower(s.Letter); {
	case letter == 0:
		return "."
	case !s.Blank:
		return tileset.Name(letter)
	case letter < 0:
		return "[" + tileset.Letters(letter) + "]"
	default:
		return string(letter)
	}
}

// String returns the board as lines that scrabble.Rules.ParseBoard reads.
func (g Grid) String() string {
	var out strings.Builder
	for _, row := range g {
		for _, s := range row {
			out.WriteString(s.String())
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// SquareName gives a square's column letter and row number, as in D8.
func SquareName(row, col int) string {
	return string(rune('A'+col)) + strconv.Itoa(row+1)
}

// TypedSquare returns what a typed letter puts on a board: a small one is a blank.
func TypedSquare(c tileset.Char) Square {
	return Square{Letter: c.Letter, Blank: !c.Capital && tileset.HasCapital(c.Letter)}
}

// TilesIfAllSmall makes tiles of all the blanks, if there is no capital to tell them from.
func TilesIfAllSmall(squares []Square) {
	if !slices.ContainsFunc(squares, func(s Square) bool { return !s.Blank && tileset.HasCapital(s.Letter) }) {
		for i := range squares {
			squares[i].Blank = false
		}
	}
}

// KindOn returns the kind of the tile on a square of a board.
func KindOn(t *tileset.Set, square Square, row, col int) (uint8, error) {
	var buf [tileset.MaxSpelling]uint8
	letter := text.Lower(square.Letter)
	switch kinds := t.AppendKinds(buf[:0], letter); len(kinds) {
	case 0:
		return 0, message.Errorf("square %s has %s, and the tile set has no such tile; choose a set that has", SquareName(row, col), tileset.Name(letter))
	case 1:
		return kinds[0], nil
	default:
		return 0, message.Errorf("square %s has %c, which takes %d tiles; give each its own square", SquareName(row, col), letter, len(kinds))
	}
}

// A Move is a set of tiles that may be placed in one turn.
type Move struct {
	Word     string // the main word, as the dictionary spells it
	Score    int    // with premiums, cross words and the bonus
	Row, Col int    // of the word's first square, from 0
	Down     bool
	Placed   []Placement // the tiles from the rack, in reading order
}

// A Placement is a tile that a move puts on the board.
type Placement struct {
	Row, Col int
	Square
}

// At returns the move's position as players write it: 8D is across from row 8,
// column D, and D8 is down from there.
func (m Move) At() string {
	if m.Down {
		return SquareName(m.Row, m.Col)
	}
	return strconv.Itoa(m.Row+1) + string(rune('A'+m.Col))
}

// CheckBlanks refuses more blanks on a board than the set has.
func CheckBlanks(t *tileset.Set, onBoard int) error {
	if t.Blanks > 0 && onBoard > t.Blanks {
		return message.Errorf("the board would hold %d blanks, and the set has %d; a small letter is a blank, so write the other tiles in capitals", onBoard, t.Blanks)
	}
	return nil
}
