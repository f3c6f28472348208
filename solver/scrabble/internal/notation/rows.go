// Package notation reads what players and their programs write down: the rows of a board, a
// position in the CGP format, and a game record in the GCG format.
package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// ParseRows reads a board as people type it. The comment on scrabble.Rules.ParseBoard lists the forms.
func ParseRows(typed string, side int, set *tileset.Set) (grid.Grid, error) {
	if len(typed) > tileset.MaxTextBytes {
		return nil, message.Errorf("too long for a board: the limit is %d bytes", tileset.MaxTextBytes)
	}
	var rows grid.Grid
	for n, line := range text.Lines(typed) {
		if !utf8.ValidString(line) {
			return nil, message.Errorf("line %d: not UTF-8 text; save the board as UTF-8", n)
		}
		if strings.HasPrefix(strings.TrimSpace(line), "#") {
			continue
		}
		for part := range strings.FieldsFuncSeq(line, text.EndsRow) {
			row, err := parseRow(part, len(rows)+1, side, set)
			if err != nil {
				return nil, message.Errorf("line %d: %w", n, err)
			}
			for ; len(row) > 0; row = row[side:] {
				rows = append(rows, row[:side:side])
			}
		}
	}
	if len(rows) == 0 {
		return nil, message.Errorf("no board here: it takes %d lines of %[1]d squares, with . for an empty one", side)
	}
	if len(rows) != side {
		return nil, message.Errorf("a board has %d rows, and this one has %d", side, len(rows))
	}

	squares := slices.Concat(rows...)
	grid.TilesIfAllSmall(squares)
	return grid.Of(squares, side), nil
}

// parseRow returns the squares of the numbered row, or of a whole board written
// on one line, or none if the line is only decoration.
func parseRow(line string, number, side int, set *tileset.Set) ([]grid.Square, error) {
	var (
		squares []grid.Square
		labels  []string // the numbers on the line
		digits  bool     // the last character was a digit
		rule    = true   // nothing but the characters that lines are drawn with
		inside  bool     // a number stands between squares
	)
	for _, c := range tileset.ReadChars(fillEmptyFields(line, side), set.Has) {
		r := c.Letter
		if tileset.IsDigit(r) {
			if !digits {
				labels = append(labels, "")
				inside = inside || len(squares)%side != 0
			}
			if last := &labels[len(labels)-1]; len(*last) < 10 {
				*last += string(r)
			}
			digits, rule = true, false
			continue
		}
		// The dot of a label "8." is no square.
		labelDot := digits && r == '.' && len(squares) == 0 && strings.Contains(line, labels[0]+". ")
		digits = false
		switch {
		case labelDot, text.PartsCells(r), strings.ContainsRune(`:'[]()`, r), '─' <= r && r <= '╿':
		case strings.ContainsRune("-+=", r):
			squares = append(squares, grid.Square{})
		case strings.ContainsRune("._*·•~^", r):
			squares, rule = append(squares, grid.Square{}), false
		case r == '…': // what word processors make of three dots
			squares, rule = append(squares, grid.Square{}, grid.Square{}, grid.Square{}), false
		case tileset.IsLetter(r):
			squares, rule = append(squares, grid.TypedSquare(c)), false
		case r == tileset.Blank:
			return nil, message.Errorf("row %d has a ?; write a played blank as the small letter that it stands for", number)
		default:
			return nil, message.Errorf("row %d has %q, which is neither a letter nor . for an empty square", number, r)
		}
	}
	if rule && len(squares) != side || len(labels) == 0 && isColumnLetters(squares, side) {
		return nil, nil
	}
	if inside && len(squares) < side {
		return nil, message.Errorf("row %d has %d squares and a number; write . for each empty square", number, len(squares))
	}
	if len(squares) != side && (len(squares) != side*side || number != 1 || len(labels) > 0) {
		return nil, message.Errorf("row %d has %d squares, not %d; write . for an empty one", number, len(squares), side)
	}
	for _, label := range labels {
		if n, _ := strconv.Atoi(label); inside {
			return nil, message.Errorf("row %d has a number among its squares", number)
		} else if n != number {
			return nil, message.Errorf("row %d is numbered %s; rows count from 1, and none may be left out", number, label)
		}
	}
	return squares, nil
}

// fillEmptyFields puts a dot in each empty field of a row of a spreadsheet.
// Any other line comes back as it is.
func fillEmptyFields(line string, side int) string {
	isEmpty := func(field string) bool { return strings.TrimSpace(strings.ReplaceAll(field, `"`, "")) == "" }
	for _, separator := range []string{",", ";", "\t", "|"} {
		if n := strings.Count(line, separator); n < side-1 || n > side+2 {
			continue
		}
		fields := strings.Split(line, separator)
		if separator == "|" && len(fields) > side+1 && isEmpty(fields[0]) {
			fields = fields[1:] // a table's left border
		}
		first := 0
		if _, err := strconv.Atoi(strings.Trim(fields[0], `" `)); err == nil {
			first = 1 // after the row's number
		} else if len(fields) > side && !isEmpty(fields[side]) {
			return line // column letters, after the empty corner
		}
		if len(fields) < first+side {
			return line
		}
		for i := first; i < first+side; i++ {
			if isEmpty(fields[i]) {
				fields[i] = "."
			}
		}
		return strings.Join(fields, " ")
	}
	return line
}

func isColumnLetters(squares []grid.Square, side int) bool {
	letters := make([]rune, len(squares))
	for i, s := range squares {
		letters[i] = s.Letter
	}
	alphabets := []string{"abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщы", "абвгдежзийклмнопрстуфхцчшщ", "абвгдеёжзийклмнопрстуфхцчш"}
	return len(letters) == side && slices.ContainsFunc(alphabets, func(a string) bool { return strings.HasPrefix(a, string(letters)) })
}
