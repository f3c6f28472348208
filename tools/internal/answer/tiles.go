package answer

import (
	"errors"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// ParseTiles reads a file of tiles: a table with a header, or else lines such as "D, G = 2".
func ParseTiles(text string) (*scrabble.Tiles, error) {
	// The solver knows the columns' names, so it finds the header among the rows.
	_, table, lines, notTable := wordlist.ReadTable(strings.NewReader(text), "", wordlist.Options{NoHeader: true, AllRows: true})
	rows := make([]scrabble.TileRow, len(table))
	for i, cells := range table {
		rows[i] = scrabble.TileRow{Line: lines[i], Cells: cells}
	}
	tiles, err := scrabble.TilesFromRows(rows)
	if notTable != nil || errors.Is(err, scrabble.ErrNoHeader) {
		return scrabble.ParseTiles(text)
	}
	return tiles, err
}
