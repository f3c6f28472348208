package scrabble

import (
	"slices"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// Tiles is a tile set: the letters, their points, and the spelling of letters that
// have no tile. It never changes, so goroutines may share it. The zero value is the set that TileSet("") returns.
type Tiles struct{ own *tileset.Set }

var defaultTiles Tiles

func (t *Tiles) set() *tileset.Set {
	if t == nil || t.own == nil {
		return &tileset.Default
	}
	return t.own
}

func tilesOf(set *tileset.Set, err error) (*Tiles, error) {
	switch {
	case err != nil:
		return nil, err
	case set.ByScript:
		return &defaultTiles, nil
	}
	return &Tiles{set}, nil
}

// TileSet returns a built-in set: en, ru, ru-alt (ru, but Ч is 4 and Ф is 8),
// erudit, fr, de, es, pl, wwf or super. The empty name gives en and ru together,
// so that each letter is valued according to its script.
func TileSet(name string) (*Tiles, error) { return tilesOf(tileset.BuiltIn(name)) }

// ParseTiles reads a tile set. A line takes one of these forms, and # starts a
// comment:
//
//	A 1 9        a letter, its points and, if you like, how many there are
//	D, G = 2     several letters with the same points
//	3: B2 C2 M   points, then letters, each with its count if you like
//	ß = SS       the tiles that spell a letter
//	[CH] 5       a tile of two or three letters, in any of these forms
//
// Case does not matter, and any usual separator will do, so CSV and a flat JSON
// object work. A header such as "letter,count,points" orders the columns. A
// blank is ? and scores 0. Quackle's alphabet files are read too. For a table
// with other columns or empty cells, see [TilesFromRows].
func ParseTiles(typed string) (*Tiles, error) { return tilesOf(tileset.Parse(typed)) }

// A TileRow is a row of a table of tiles: its Line in the file, and its Cells.
type TileRow = tileset.Row

// ErrNoHeader is the error for rows that are no table of tiles. [ParseTiles] may yet read their file.
var ErrNoHeader = tileset.ErrNoHeader

// TilesFromRows makes a tile set from a table whose header names a column of letters, one of points and, if you like,
// one of counts. Other columns are ignored, and so are titles above the header and rows that start with #.
// Letters are written as for [ParseTiles], and a row may be a spelling, such as "ß = SS".
// If no row is such a header, the error is [ErrNoHeader].
func TilesFromRows(rows []TileRow) (*Tiles, error) { return tilesOf(tileset.FromRows(rows)) }

// Score sums the points of a word's letters, in any case. A character with no tile adds 0; [Tiles.Spell] tells which.
func (t *Tiles) Score(word string) (sum int) {
	for _, tile := range t.Spell(word) {
		sum += tile.Points
	}
	return sum
}

// A Tile is one term of a word's score: a small Letter and its Points. Missing is set if the set has no tile for that character.
type Tile = tileset.Tile

// Spell returns the tiles that lay a word out. They need not be its letters: in German, ß is two S tiles, and in Spanish, ch is one tile.
func (t *Tiles) Spell(word string) []Tile { return t.set().Spell(word) }

// All returns a tile of each kind, but no blank.
func (t *Tiles) All() (tiles []Tile) {
	for _, kind := range t.set().Kinds {
		tiles = append(tiles, Tile{Letter: kind.Letter, Points: kind.Points})
	}
	return tiles
}

// Leave returns what is left of a rack after a move: its tiles in their order, with ? for a blank.
func (t *Tiles) Leave(rack string, m Move) (leave string) {
	set, placed := t.set(), slices.Clone(m.Placed)
	keepUnlessPlaced := func(name string, isIt func(Placement) bool) {
		if i := slices.IndexFunc(placed, isIt); i >= 0 {
			placed = slices.Delete(placed, i, i+1)
		} else {
			leave += name
		}
	}
	for _, c := range tileset.ReadChars(rack, tileset.AnyTile) {
		if text.IsBlank(c.Letter) {
			keepUnlessPlaced("?", func(p Placement) bool { return p.Blank })
		}
		for _, k := range set.AppendKinds(nil, c.Letter) {
			tile := Square{Letter: set.Kinds[k].Letter}
			keepUnlessPlaced(tile.String(), func(p Placement) bool { return p.Square == tile })
		}
	}
	return leave
}

// String returns the set as a file that [ParseTiles] reads.
func (t *Tiles) String() string { return t.set().String() }

// Notes returns what the set's file may have meant otherwise, each with its line.
func (t *Tiles) Notes() []string { return slices.Clone(t.set().Notes) }

// CheckCounts returns an error if the board has more tiles of some kind than the set has, or more blanks.
// A set that was given no count for a tile has any number of it.
func (t *Tiles) CheckCounts(board Grid) error { return checkCounts(t.set(), board, nil) }

// checkCounts passes over the letters that the board before has as many of.
func checkCounts(set *tileset.Set, board, before Grid) error {
	now, blanks := countTiles(set, board)
	earlier, _ := countTiles(set, before)
	for k, kind := range set.Kinds {
		if kind.Count > 0 && now[k] > max(kind.Count, earlier[k]) {
			return message.Errorf("the board would hold %d tiles of %s, and the set has %d; write a blank as a small letter", now[k], tileset.Name(kind.Letter), kind.Count)
		}
	}
	return grid.CheckBlanks(set, blanks)
}

func countTiles(set *tileset.Set, board Grid) (byKind [tileset.MaxKinds]int, blanks int) {
	for _, row := range board {
		for _, square := range row {
			if square.Letter != 0 && square.Blank {
				blanks++
			} else if k, ok := kindOfSquare(set, square); ok {
				byKind[k]++
			}
		}
	}
	return byKind, blanks
}

// kindOfSquare returns the kind of a square's tile, and whether it has one of the set.
func kindOfSquare(set *tileset.Set, square Square) (uint8, bool) {
	if square.Letter == 0 {
		return 0, false
	}
	k, err := grid.KindOn(set, square, 0, 0)
	return k, err == nil
}
