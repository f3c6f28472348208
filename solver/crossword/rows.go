package crossword

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

const maxFileBytes = 1 << 20

// ParseGrid reads a grid with # for a block, any of . ? _ * for a free cell, letters in either
// case, and brackets around a cell of several letters. Rows end at a line end or a slash. Cells
// may be spaced out, or be the fields of a spreadsheet's CSV, with empty fields for free cells.
func ParseGrid(typed string) (Grid, error) {
	if len(typed) > maxFileBytes {
		return nil, message.Errorf("too long for a grid: the limit is %d bytes", maxFileBytes)
	}
	var g Grid
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(typed, "\ufeff"), text.EndsRow) {
		row, stray := parseRow(line)
		if stray != nil {
			return nil, message.Errorf("%s has %q; a cell is a letter, # for a block, or . if it is free", cellName(len(g), len(row)), *stray)
		} else if len(row) > 0 {
			g = append(g, row)
		}
		if len(g) > maxSide {
			break
		}
	}
	if err := g.check(); err != nil {
		return nil, err
	}
	return g, nil
}

// parseRow returns a line's cells. At a character that is no cell, it returns that with the cells before it.
func parseRow(line string) (row []Cell, stray *rune) {
	fields := []string{line}
	if at := strings.IndexAny(line, ",;\t"); at >= 0 {
		fields = strings.Split(line, line[at:at+1])
	}
	for _, field := range fields {
		before := len(row)
		if row, stray = appendCells(row, field); stray != nil {
			return row, stray
		}
		if len(row) > before+1 && len(fields) > 1 { // no spreadsheet, only a row with a separator beside it
			return parseRow(strings.NewReplacer(",", " ", ";", " ", "\t", " ").Replace(line))
		}
		if len(row) == before && len(fields) > 2 {
			row = append(row, Cell{Text: Free})
		}
	}
	return row, nil
}

func appendCells(row []Cell, field string) (_ []Cell, stray *rune) {
	free := Cell{Text: Free}
	var group []rune // from an opening bracket on
	for r := range text.Chars(field) {
		switch {
		case r == ']' && group != nil:
			row, group = append(row, Cell{Text: cellText(string(group[1:]))}), nil
		case r == '[' || group != nil:
			group = append(group, r)
		case r == '…': // what word processors make of three dots
			row = append(row, free, free, free)
		case text.IsBlank(r), r == '.', r == '·':
			row = append(row, free)
		case r == '#', r == '■', r == '█':
			row = append(row, Cell{Text: Block})
		case unicode.IsLetter(r), r == utf8.RuneError: // Grid.check names the encoding
			row = append(row, Cell{Text: string(r)})
		case !text.PartsCells(r):
			return row, &r
		}
	}
	if group != nil {
		return row, &group[0]
	}
	return row, nil
}

// gridSigns are the characters that mean something in a grid's rows. In a cell's text, their full-width forms stand for them.
const (
	gridSigns   = "#./[],;"
	toFullWidth = '＃' - '#'
)

// cellText returns what a file has in a cell as a [Cell] holds it.
func cellText(written string) string {
	var cell []rune
	for r := range text.Chars(written) {
		if strings.ContainsRune(gridSigns, r) {
			r += toFullWidth
		}
		if !text.IsSpace(r) {
			cell = append(cell, r)
		}
	}
	return string(cell)
}

// Capitals returns the cell's text as it is printed.
func (c Cell) Capitals() string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(gridSigns, r-toFullWidth) {
			return r - toFullWidth
		}
		return text.Capital(r)
	}, c.Text)
}
