package rect

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

const (
	free = '?'

	maxPatternBytes = 1 << 20
)

// A pattern is rows of cells. A cell is free or a letter, folded as the
// dictionary's words were.
type pattern [][]rune

// parsePattern returns at least one row. The rows may differ in length.
func parsePattern(dict *dawg.Dict, typed string) (pattern, error) {
	if len(typed) > maxPatternBytes {
		return nil, message.Errorf("the pattern is over the limit of %d bytes", maxPatternBytes)
	}
	var rows, groups, lastGroups pattern // groups: a row, split at its gaps
	var group []rune
	for rest := typed + "/"; rest != ""; {
		kind, piece, _ := text.Next(rest, false) // an empty cell shows in the row's length
		size := len(piece)
		if kind == text.Cell || kind == text.Group {
			cell, n, err := parseCell(dict, rest)
			if err != nil {
				return nil, message.Errorf("row %d of the pattern %w", len(rows)+1, err)
			}
			group, size = append(group, cell), n
		} else if group != nil {
			groups, group = append(groups, group), nil
		}
		if rest = rest[size:]; kind == text.RowEnd && groups != nil {
			rows, lastGroups, groups = append(rows, slices.Concat(groups...)), groups, nil
		}
	}
	if len(rows) == 0 {
		return nil, message.Errorf("the pattern has no cells: give one such as c??/???/??t")
	}
	if len(rows) == 1 && len(lastGroups) < len(rows[0]) {
		return lastGroups, nil // the spaces part rows, not cells
	}
	return rows, nil
}

func parseCell(dict *dawg.Dict, s string) (cell rune, size int, err error) {
	switch l, r, size := text.Letter(dict, s); {
	case text.IsBlank(r) || r == '.':
		return free, size, nil
	case r == utf8.RuneError:
		return 0, 0, message.Errorf("is not UTF-8 text")
	case unicode.IsMark(r):
		return 0, 0, message.Errorf("has an accented letter that is in no word of the dictionary")
	case r == '#':
		return 0, 0, message.Errorf("has '#', but a rectangle has no blocks; with them it is a crossword")
	case !unicode.IsLetter(r):
		return 0, 0, message.Errorf("has %q: a cell is a letter, or ? for any letter", r)
	case l != dawg.NoLetter:
		return dict.Rune(l), size, nil
	default:
		return r, size, nil
	}
}

// shaped returns the pattern for a grid of the given size. One row that has all
// the grid's cells is cut up.
func (p pattern) shaped(size Size) (pattern, error) {
	if n := len(p[0]); len(p) == 1 && n%size.Cols == 0 && n/size.Cols == size.Rows {
		return slices.Collect(slices.Chunk(p[0], size.Cols)), nil
	}
	if len(p) != size.Rows {
		return nil, message.Errorf("the pattern's number of rows is %d, and a %v grid needs %d: put / between the rows, as in c??/???/??t", len(p), size, size.Rows)
	}
	return p, p.checkWidth(size.Cols)
}

func (p pattern) checkWidth(cols int) error {
	for r, row := range p {
		if len(row) != cols {
			return message.Errorf("row %d of the pattern, %s, has length %d and needs %d: use ? for any letter",
				r+1, string(row), len(row), cols)
		}
	}
	return nil
}

// at returns a cell. Those outside the pattern are free.
func (p pattern) at(r, c int) rune {
	if r < len(p) && c < len(p[r]) {
		return p[r][c]
	}
	return free
}

func (p pattern) String() string {
	rows := make(Grid, len(p))
	for r, row := range p {
		rows[r] = string(row)
	}
	return rows.String()
}
