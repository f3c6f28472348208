package crossword

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// The texts of the cells that have no letter.
const (
	Block = "#"
	Free  = "."
)

// maxSide is the most rows and the most columns of a grid, and the most letters of a word that the filler writes.
const maxSide = 25

// A Grid is rows of cells.
type Grid [][]Cell

// A Cell is one square of a grid.
type Cell struct {
	Text               string // [Block], [Free], a small letter, or several for a rebus
	Circled            bool
	BarRight, BarBelow bool // a bar ends an entry, as a block does
	Number             int  // the file's own number for the entries that start here, or 0
}

// isPlain reports whether the cell's text is a block, a free cell or one letter.
func (c Cell) isPlain() bool {
	r, size := utf8.DecodeRuneInString(c.Text)
	return c.Text == Block || c.Text == Free || size == len(c.Text) && unicode.IsLetter(r)
}

// check refuses what is not a grid.
func (g Grid) check() error {
	if len(g) == 0 || len(g[0]) == 0 {
		return message.Errorf("no grid here: write a line for each row, with # for a block and . for a free cell")
	}
	for r, row := range g {
		for c, cell := range row {
			switch {
			case r >= maxSide || c >= maxSide:
				return message.Errorf("%s is past the limit of %d rows and %[2]d columns", cellName(r, c), maxSide)
			case !utf8.ValidString(cell.Text) || strings.ContainsRune(cell.Text, utf8.RuneError):
				return message.Errorf("%s is not UTF-8 text", cellName(r, c))
			case !cell.isPlain() && (cell.Text == "" || strings.ContainsAny(cell.Text, gridSigns) || strings.ContainsFunc(cell.Text, unicode.IsControl)):
				return message.Errorf("%s has %.20q, which a cell cannot hold", cellName(r, c), cell.Text)
			}
		}
		if len(row) != len(g[0]) {
			return message.Errorf("%s: this row has %d cells, and the first has %d", cellName(r, min(len(row), len(g[0]))), len(row), len(g[0]))
		}
	}
	return nil
}

func cellName(row, col int) error { return message.Errorf("row %d, column %d", row+1, col+1) }

func (g Grid) isWhite(row, col int) bool {
	return 0 <= row && row < len(g) && 0 <= col && col < len(g[row]) && g[row][col].Text != Block
}

// joinsNext reports whether a cell and the one to its right, or the one below it, are in one entry.
func (g Grid) joinsNext(row, col int, down bool) bool {
	if down {
		return g.isWhite(row, col) && g.isWhite(row+1, col) && !g[row][col].BarBelow
	}
	return g.isWhite(row, col) && g.isWhite(row, col+1) && !g[row][col].BarRight
}

// entriesThrough returns how many entries a cell is in: 0, 1 or 2.
func (g Grid) entriesThrough(row, col int) (n int) {
	if g.joinsNext(row, col-1, false) || g.joinsNext(row, col, false) {
		n++
	}
	if g.joinsNext(row-1, col, true) || g.joinsNext(row, col, true) {
		n++
	}
	return n
}

// mapped returns a grid with what change makes of each cell.
func (g Grid) mapped(change func(row, col int, cell Cell) Cell) Grid {
	changed := make(Grid, len(g))
	for r, row := range g {
		changed[r] = make([]Cell, len(row))
		for c, cell := range row {
			changed[r][c] = change(r, c, cell)
		}
	}
	return changed
}

func (g Grid) clone() Grid { return g.mapped(func(_, _ int, cell Cell) Cell { return cell }) }

// at returns a cell, or the zero Cell for a place outside the grid.
func (g Grid) at(row, col int) Cell {
	if row < 0 || row >= len(g) || col < 0 || col >= len(g[row]) {
		return Cell{}
	}
	return g[row][col]
}

func (g Grid) equalFunc(other Grid, equal func(a, b Cell) bool) bool {
	return slices.EqualFunc(g, other, func(a, b []Cell) bool { return slices.EqualFunc(a, b, equal) })
}

// sameShape reports whether two grids have the same blocks and bars.
func (g Grid) sameShape(other Grid) bool {
	return g.equalFunc(other, func(a, b Cell) bool {
		return (a.Text == Block) == (b.Text == Block) && a.BarRight == b.BarRight && a.BarBelow == b.BarBelow
	})
}

// Rows returns the text of each row. A cell of several letters, or of a digit or a sign, is in brackets. Bars and circles do not show.
func (g Grid) Rows() []string {
	rows := make([]string, len(g))
	for r, row := range g {
		var text strings.Builder
		for _, cell := range row {
			if cell.isPlain() {
				text.WriteString(cell.Text)
			} else {
				text.WriteString("[" + cell.Text + "]")
			}
		}
		rows[r] = text.String()
	}
	return rows
}

// String returns the grid's rows as lines that [ParseGrid] reads.
func (g Grid) String() string { return strings.Join(g.Rows(), "\n") + "\n" }

// An Entry is a run of two cells or more between blocks or bars: the place of one word.
type Entry struct {
	Number   int
	Down     bool
	Row, Col int // of its first cell, from 0
	Len      int // in cells
}

// String returns the entry's name, such as 17A or 3D.
func (e Entry) String() string {
	if e.Down {
		return strconv.Itoa(e.Number) + "D"
	}
	return strconv.Itoa(e.Number) + "A"
}

// cell returns the place of the entry's cell i.
func (e Entry) cell(i int) (row, col int) {
	if e.Down {
		return e.Row + i, e.Col
	}
	return e.Row, e.Col + i
}

// start returns the entry's first cell and direction alone, which outlast a new block elsewhere.
func (e Entry) start() Entry { return Entry{Down: e.Down, Row: e.Row, Col: e.Col} }

// Entries returns the entries across and then those down. They have the numbers of their first
// cells. Those without one are numbered in the usual way, from above the highest number that a cell has.
func (g Grid) Entries() []Entry {
	var across, down []Entry
	last := 0
	for _, row := range g {
		for _, cell := range row {
			last = max(last, cell.Number)
		}
	}
	for r, row := range g {
		for c, cell := range row {
			number, before := cmp.Or(cell.Number, last+1), len(across)+len(down)
			if e := g.entryAt(Entry{number, false, r, c, 1}); e.Len > 1 {
				across = append(across, e)
			}
			if e := g.entryAt(Entry{number, true, r, c, 1}); e.Len > 1 {
				down = append(down, e)
			}
			if len(across)+len(down) > before {
				last = max(last, number)
			}
		}
	}
	return append(across, down...)
}

// entryAt lengthens e to its end. It leaves e as it is if no entry starts there.
func (g Grid) entryAt(e Entry) Entry {
	joins := func(i int) bool {
		row, col := e.cell(i)
		return g.joinsNext(row, col, e.Down)
	}
	for isStart := !joins(-1); isStart && joins(e.Len-1); {
		e.Len++
	}
	return e
}

// Entry returns the entry of a name such as 17A, 17-across or 3 down.
func (g Grid) Entry(name string) (Entry, error) {
	direction := strings.TrimLeft(name, "0123456789")
	number, err := strconv.Atoi(strings.TrimSuffix(name, direction))
	direction = strings.ToLower(strings.Trim(direction, " -."))
	down := slices.Contains([]string{"d", "down", "в"}, direction)
	if err != nil || !down && !slices.Contains([]string{"a", "across", "г"}, direction) {
		return Entry{}, message.Errorf("%.20q names no entry: write its number and A for across or D for down, as in 17A", name)
	}
	var names []string
	for _, e := range g.Entries() {
		if e.Down == down && e.Number == number {
			return e, nil
		} else if e.Down == down {
			names = append(names, e.String())
		}
	}
	return Entry{}, message.Errorf("the grid has no %v; in that direction it has: %s", Entry{Number: number, Down: down}, cmp.Or(strings.Join(names, " "), "-"))
}

// Word returns the texts of the cells of one of the grid's entries, joined.
func (g Grid) Word(e Entry) string {
	word := make([]byte, 0, 64)
	for i := range e.Len {
		word = append(word, g.at(e.cell(i)).Text...)
	}
	return string(word)
}

// isOpen reports whether an entry has a free cell.
func (g Grid) isOpen(e Entry) bool { return strings.Contains(g.Word(e), Free) }
