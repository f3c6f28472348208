package text

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// A Kind is a kind of piece of a typed grid.
type Kind uint8

const (
	Cell   Kind = iota // starts with a character, which Char or Letter reads
	Group              // letters in brackets that make one cell: [TH]
	Gap                // what parts two cells
	RowEnd             // a slash or a line end
)

// ErrEmptyCell is the error for a spreadsheet's empty cell. To pass over one would shift the rest of its row.
var ErrEmptyCell = message.Errorf("a cell is empty")

// Next returns the kind of the piece that s starts with. It returns the piece too, unless that is a Cell.
func Next(s string, atRowStart bool) (kind Kind, piece string, err error) {
	switch r, size := utf8.DecodeRuneInString(s); {
	case EndsRow(r):
		return RowEnd, s[:size], nil
	case PartsCells(r):
		rest := strings.TrimLeftFunc(s, PartsCells)
		gap := s[:len(s)-len(rest)]
		if next, _ := utf8.DecodeRuneInString(rest); rest != "" && !EndsRow(next) {
			commas := strings.Count(gap, ",") + strings.Count(gap, ";")
			if commas > 1 || atRowStart && commas > 0 || !atRowStart && strings.Count(gap, "\t") > 1 {
				err = ErrEmptyCell
			}
		}
		return Gap, gap, err
	case r == '[':
		end := strings.IndexAny(s[1:], "[]\n") + 1
		if end == 0 || s[end] != ']' {
			return Group, "", message.Errorf(`a "[" is not closed`)
		}
		return Group, s[:end+1], nil
	}
	return Cell, "", nil
}

// EndsRow is true of a slash and of line ends.
func EndsRow(r rune) bool { return r == '/' || endsLine(r) }

func endsLine(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// PartsCells is true of what people and spreadsheets put between the cells of a row.
func PartsCells(r rune) bool {
	return !endsLine(r) && IsSpace(r) || r == ',' || r == ';' || r == '|' || r == '"'
}

// Lines yields each line of s with its number, whatever ends the lines.
func Lines(s string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for n, rest := 1, strings.TrimPrefix(s, "\ufeff"); rest != ""; n++ {
			end := strings.IndexFunc(rest, endsLine)
			if end < 0 {
				end = len(rest)
			}
			if !yield(n, rest[:end]) {
				return
			}
			_, size := utf8.DecodeRuneInString(rest[end:])
			if strings.HasPrefix(rest[end:], "\r\n") {
				size = 2
			}
			rest = rest[end+size:]
		}
	}
}
