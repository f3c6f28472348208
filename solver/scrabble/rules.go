package scrabble

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
)

// Rules are a game's board, rack size, bonus and tiles. They never change, so
// goroutines may share them. [GameRules] and [ParseRules] make them.
type Rules struct {
	premiums           []string // by row: a mark for each square, as factors reads it
	startRow, startCol int      // the square that the first move covers
	rackSize, bonus    int
	noRepeats          bool   // a move may not make a word that is on the board, nor one word twice
	tiles              *Tiles // nil for the set that goes by script
}

// The top left quarters of the built-in boards, with their middle row and column.
const (
	standardQuarter = "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...t.. ..d...d. T..d...D"
	wwfQuarter      = "...T..t. ..d..D.. .d..d... T..t...D ..d...d. .D...t.. t...d... ...D...."
	eruditQuarter   = "T..d...T .D...t.. ..D...d. d..D...d ....D... .t...... ..d...d. T..d...."
	superQuarter    = "Q..d...T..d .D..t...D.. ..D..q...D. d..T..d...T .t..D...t.. ..q..D...d. " +
		"...d..D...d T......D... .D..t...t.. ..D..d...d. d..T..d...D"
)

// GameRules returns the rules of a built-in game: scrabble, wwf (Words With
// Friends), super (Super Scrabble, 21 by 21) or erudit. The empty name is scrabble.
func GameRules(name string) (*Rules, error) {
	r, quarter := standardRules(), ""
	switch name = strings.ToLower(name); name {
	case "", "scrabble":
		return r, nil
	case "wwf":
		quarter, r.bonus = wwfQuarter, 35
	case "super":
		quarter = superQuarter
	case "erudit":
		quarter, r.bonus, r.noRepeats = eruditQuarter, 15, true
	default:
		return nil, message.Errorf("unknown game %q: the games are scrabble, wwf, super and erudit", name)
	}
	r.setBoard(mirror(quarter))
	tiles, err := TileSet(name)
	return r.WithTiles(tiles), err
}

func standardRules() *Rules {
	r := &Rules{rackSize: 7, bonus: 50}
	r.setBoard(mirror(standardQuarter))
	return r
}

func (r *Rules) setBoard(premiums []string) {
	r.premiums, r.startRow, r.startCol = premiums, len(premiums)/2, len(premiums)/2
}

// mirror returns the rows of the board that has this top left quarter.
func mirror(quarter string) []string {
	rows := strings.Fields(quarter)
	for i, row := range rows {
		right := []byte(row[:len(row)-1])
		slices.Reverse(right)
		rows[i] += string(right)
	}
	for i := len(rows) - 2; i >= 0; i-- {
		rows = append(rows, rows[i])
	}
	return rows
}

// factors reads a square's mark: d, t and q multiply a letter by 2, 3 and 4, and D, T and Q a word.
func factors(mark byte) (letter, word int) {
	return strings.IndexByte("dtq", mark) + 2, strings.IndexByte("DTQ", mark) + 2
}

// WithTiles returns the same rules with another tile set. Nil is the set that TileSet("") returns.
func (r *Rules) WithTiles(tiles *Tiles) *Rules {
	other := *r
	other.tiles = tiles
	return &other
}

// WithBonus returns the same rules with other points for laying a full rack.
func (r *Rules) WithBonus(points int) *Rules {
	other := *r
	other.bonus = points
	return &other
}

// Tiles returns the game's tile set.
func (r *Rules) Tiles() *Tiles { return cmp.Or(r.tiles, &defaultTiles) }

// Side returns the number of rows, and of columns, of the board.
func (r *Rules) Side() int { return len(r.premiums) }

// RackSize returns the number of tiles that a player holds.
func (r *Rules) RackSize() int { return r.rackSize }

// Bonus returns the points for laying RackSize tiles in one move.
func (r *Rules) Bonus() int { return r.bonus }

// Start returns the square that the first move must cover, from 0.
func (r *Rules) Start() (row, col int) { return r.startRow, r.startCol }

// Premium returns the factors by which a square multiplies a tile newly placed on it, and that
// tile's words. Both are 1 on a plain square or off the board.
func (r *Rules) Premium(row, col int) (letter, word int) {
	if !r.contains(row, col) {
		return 1, 1
	}
	return factors(r.premiums[row][col])
}

func (r *Rules) contains(row, col int) bool {
	return 0 <= row && row < r.Side() && 0 <= col && col < r.Side()
}

// EmptyBoard returns a new board of the game's size.
func (r *Rules) EmptyBoard() Grid { return grid.Of(make([]Square, r.Side()*r.Side()), r.Side()) }

// parseAt reads a position such as 8D, which is across, or D8, which is down.
func (r *Rules) parseAt(at string) (row, col int, down bool, err error) {
	letter := strings.Trim(strings.ToUpper(at), "0123456789")
	number, down := strings.CutPrefix(strings.ToUpper(at), letter)
	n, err := strconv.Atoi(strings.TrimSuffix(number, letter))
	if err != nil || len(letter) != 1 || !r.contains(n-1, int(letter[0])-'A') {
		return 0, 0, false, message.Errorf("%.20q is no square: write a row from 1 to %d and a column from A to %c, as in 3B for across or B3 for down", at, r.Side(), 'A'+r.Side()-1)
	}
	return n - 1, int(letter[0] - 'A'), down, nil
}
