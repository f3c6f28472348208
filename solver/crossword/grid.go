package crossword

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// The cells of a [Grid] that are not letters.
const (
	Block = '#'
	Free  = '.'
)

// MaxSide is the most rows, and the most columns, of a grid.
const MaxSide = 25

const maxTextBytes = 1 << 20

// A Grid is rows of cells. A cell is a [Block], is [Free], or is a small letter.
type Grid [][]rune

// ParseGrid reads a grid with # for a block, any of . ? _ * for a free cell, and
// letters in either case. Rows end at a line end or a slash. Cells may be spaced
// out, or be the fields of a spreadsheet's CSV, with empty fields for free cells.
func ParseGrid(typed string) (Grid, error) {
	if len(typed) > maxTextBytes {
		return nil, message.Errorf("too long for a grid: the limit is %d bytes", maxTextBytes)
	}
	var g Grid
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(typed, "\ufeff"), text.EndsRow) {
		if row := parseRow(line); len(row) > 0 {
			g = append(g, row)
		}
		if len(g) > MaxSide {
			break
		}
	}
	if err := g.check(); err != nil {
		return nil, err
	}
	return g, nil
}

// parseRow leaves characters that are no cells for check to name.
func parseRow(line string) (row []rune) {
	fields := []string{line}
	if at := strings.IndexAny(line, ",;\t"); at >= 0 {
		fields = strings.Split(line, line[at:at+1])
	}
	for _, field := range fields {
		before := len(row)
		for r := range text.Chars(field) {
			switch {
			case r == '…': // what word processors make of three dots
				row = append(row, Free, Free, Free)
			case text.IsBlank(r), r == '·':
				row = append(row, Free)
			case r == '■', r == '█':
				row = append(row, Block)
			case !text.PartsCells(r):
				row = append(row, r)
			}
		}
		if len(row) > before+1 && len(fields) > 1 { // no spreadsheet, only a row with a separator beside it
			return parseRow(strings.NewReplacer(",", " ", ";", " ", "\t", " ").Replace(line))
		}
		if len(row) == before && len(fields) > 2 {
			row = append(row, Free)
		}
	}
	return row
}

// check refuses what is not a grid.
func (g Grid) check() error {
	if len(g) == 0 || len(g[0]) == 0 {
		return message.Errorf("no grid here: write a line for each row, with # for a block and . for a free cell")
	}
	for r, row := range g {
		for c, cell := range row {
			switch {
			case r >= MaxSide || c >= MaxSide:
				return message.Errorf("%s is past the limit of %d rows and %[2]d columns", cellName(r, c), MaxSide)
			case cell == utf8.RuneError:
				return message.Errorf("%s is not UTF-8 text", cellName(r, c))
			case cell != Block && cell != Free && !unicode.IsLetter(cell):
				return message.Errorf("%s has %q; a cell is a letter, # for a block, or . if it is free", cellName(r, c), cell)
			}
		}
		if len(row) != len(g[0]) {
			return message.Errorf("%s: this row has %d cells, and the first has %d", cellName(r, min(len(row), len(g[0]))), len(row), len(g[0]))
		}
	}
	for r, row := range g {
		for c, cell := range row {
			if cell == Free && !g.isWhite(r-1, c) && !g.isWhite(r+1, c) && !g.isWhite(r, c-1) && !g.isWhite(r, c+1) {
				return message.Errorf("%s is in no entry of two cells or more; make it a block", cellName(r, c))
			}
		}
	}
	return nil
}

func cellName(row, col int) error { return message.Errorf("row %d, column %d", row+1, col+1) }

func (g Grid) isWhite(row, col int) bool {
	return 0 <= row && row < len(g) && 0 <= col && col < len(g[row]) && g[row][col] != Block
}

func (g Grid) clone() Grid {
	clone := make(Grid, len(g))
	for r, row := range g {
		clone[r] = slices.Clone(row)
	}
	return clone
}

// Rows returns each row as a string.
func (g Grid) Rows() []string {
	rows := make([]string, len(g))
	for r, row := range g {
		rows[r] = string(row)
	}
	return rows
}

// String returns the grid as lines that [ParseGrid] reads.
func (g Grid) String() string { return strings.Join(g.Rows(), "\n") + "\n" }

// An Entry is a run of two cells or more between blocks: the place of one word.
type Entry struct {
	Number   int
	Down     bool
	Row, Col int // of its first cell, from 0
	Len      int
}

// String returns the entry's name, such as 17A or 3D.
func (e Entry) String() string {
	if e.Down {
		return strconv.Itoa(e.Number) + "D"
	}
	return strconv.Itoa(e.Number) + "A"
}

// cell returns the place of the entry's letter i.
func (e Entry) cell(i int) (row, col int) {
	if e.Down {
		return e.Row + i, e.Col
	}
	return e.Row, e.Col + i
}

// Entries returns the entries across and then those down, numbered in the usual way.
func (g Grid) Entries() []Entry {
	var across, down []Entry
	number := 1
	for r, row := range g {
		for c := range row {
			before := len(across) + len(down)
			if e := g.entryAt(Entry{number, false, r, c, 0}); e.Len > 1 {
				across = append(across, e)
			}
			if e := g.entryAt(Entry{number, true, r, c, 0}); e.Len > 1 {
				down = append(down, e)
			}
			if len(across)+len(down) > before {
				number++
			}
		}
	}
	return append(across, down...)
}

// entryAt gives e its length, which is 0 if no entry starts there.
func (g Grid) entryAt(e Entry) Entry {
	for !g.isWhite(e.cell(-1)) && g.isWhite(e.cell(e.Len)) {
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

// Word returns the cells of one of the grid's entries.
func (g Grid) Word(e Entry) string {
	word := make([]rune, e.Len)
	for i := range word {
		row, col := e.cell(i)
		word[i] = g[row][col]
	}
	return string(word)
}
