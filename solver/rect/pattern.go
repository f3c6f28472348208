package rect

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

const (
	free = '?'

	maxPatternBytes = 1 << 20
)

// A pattern is rows of cells. A cell is free or a letter, folded as the
// dictionary's words were.
type pattern [][]rune

// parsePattern returns at least one row. The rows may differ in length.
func parsePattern(dict *dawg.Dict, text string) (pattern, error) {
	if len(text) > maxPatternBytes {
		return nil, fmt.Errorf("the pattern is over the limit of %d bytes", maxPatternBytes)
	}
	var rows, groups pattern // groups: the last row, split at its spaces
	for line := range strings.FieldsFuncSeq(text, endsRow) {
		var parts pattern
		for field := range strings.FieldsFuncSeq(line, partsCells) {
			cells, err := parseCells(dict, field)
			if err != nil {
				return nil, fmt.Errorf("row %d of the pattern %w", len(rows)+1, err)
			}
			parts = append(parts, cells)
		}
		if len(parts) > 0 {
			rows, groups = append(rows, slices.Concat(parts...)), parts
		}
	}
	if len(rows) == 0 {
		return nil, errors.New("the pattern has no cells: give one such as c??/???/??t")
	}
	if len(rows) == 1 && len(groups) < len(rows[0]) {
		return groups, nil // the spaces part rows, not cells
	}
	return rows, nil
}

func endsRow(r rune) bool { return r == '/' || r == '\n' || r == '\r' }

func partsCells(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '\uFEFF' }

func parseCells(dict *dawg.Dict, text string) ([]rune, error) {
	var cells []rune
	for text != "" {
		r, _ := utf8.DecodeRuneInString(text)
		l, size := dict.DecodeLetter(text)
		switch {
		case r == '?' || r == '.' || r == '_':
			r = free
		case r == utf8.RuneError:
			return nil, errors.New("is not UTF-8 text")
		case unicode.IsMark(r) || l == dawg.NoLetter && size > utf8.RuneLen(r):
			return nil, errors.New("has an accented letter that is in no word of the dictionary")
		case !unicode.IsLetter(r):
			return nil, fmt.Errorf("has %q: a cell is a letter, or ? for any letter", r)
		case l != dawg.NoLetter:
			r = dict.Rune(l)
		}
		cells, text = append(cells, r), text[size:]
	}
	return cells, nil
}

// shaped returns the pattern for a grid of the given size. One row that has all
// the grid's cells is cut up.
func (p pattern) shaped(size Size) (pattern, error) {
	if n := len(p[0]); len(p) == 1 && n%size.Cols == 0 && n/size.Cols == size.Rows {
		return slices.Collect(slices.Chunk(p[0], size.Cols)), nil
	}
	if len(p) != size.Rows {
		return nil, fmt.Errorf("a %v grid has %s, and the pattern has %d: part them with /, as in c??/???/??t",
			size, plural(size.Rows, "row"), len(p))
	}
	return p, p.checkWidth(size.Cols)
}

func (p pattern) checkWidth(cols int) error {
	for r, row := range p {
		if len(row) != cols {
			return fmt.Errorf("row %d of the pattern, %s, has %s and needs %d: use ? for any letter",
				r+1, string(row), plural(len(row), "cell"), cols)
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

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
