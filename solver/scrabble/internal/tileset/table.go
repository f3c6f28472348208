package tileset

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Row is a row of a table of tiles, with its line in the file.
type Row struct {
	Line  int
	Cells []string
}

// ErrNoHeader is the error of [FromRows] for rows that are no table of tiles. [Parse] may yet read their file.
var ErrNoHeader = errors.New(`no header names the columns "letter" and "points"`)

// FromRows makes a set from a table whose header names its columns.
func FromRows(rows []Row) (*Set, error) {
	var whole strings.Builder
	rows = slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return strings.Trim(r.text(), " -:") == "" }) // ruled lines too
	for _, row := range rows {
		whole.WriteString(row.text())
	}
	if whole.Len() > MaxTextBytes {
		return nil, errTooLong
	}
	for at := range min(len(rows), maxTitleRows) {
		if columns, ok := findColumns(rows[at].Cells, rows[at+1:]); ok {
			return columns.read(newTileFile(whole.String()), rows[at+1:])
		} else if r := rows[at]; r.isData() && len(r.Cells) > 1 && IsNumber(r.cell(1)) && len([]rune(r.cell(0))) == 1 {
			break // a tile, which is no title
		}
	}
	return nil, ErrNoHeader
}

const maxTitleRows = 20

func (r Row) text() string { return strings.Join(r.Cells, " ") }

// isData is false of a comment and of a spelling.
func (r Row) isData() bool {
	text := strings.TrimSpace(r.text())
	return !strings.HasPrefix(text, "#") && (!strings.Contains(text, "=") || strings.ContainsAny(text, Digits))
}

// cell returns "" for a cell that the row lacks, and 9 for the 9.0 that some programs write.
func (r Row) cell(i int) string {
	if i < 0 || i >= len(r.Cells) {
		return ""
	}
	return strings.TrimSuffix(r.Cells[i], ".0")
}

// What people call the columns. Of two names in one header, the earlier one here wins.
const (
	letterNames = "letter letters tile tiles char character symbol lettre lettres buchstabe letra litera буква буквы фишка фишки"
	pointsNames = "points point pts score value values valeur punkte punkt wert puntos valor punkty очки очко очка очков баллы балл балла баллов цена стоимость"
	countNames  = "count quantity qty amount tiles nombre quantité anzahl cantidad количество кол штук число number distribution frequency"
	titleWords  = "and by for of with & и по с" // these make "Letters and points" a title, not three names
)

func isOneOf(word, names string) bool {
	return word != "" && strings.Contains(" "+names+" ", " "+word+" ")
}

// tileColumns are the indexes of a table's columns. count is -1 if there is none.
type tileColumns struct{ letters, points, count int }

// findColumns reports whether a row is the header of the rows below it, and which columns it names.
func findColumns(header []string, below []Row) (c tileColumns, ok bool) {
	below = slices.DeleteFunc(slices.Clone(below), func(r Row) bool { return !r.isData() })
	header, width := slices.Clone(header), 0
	for i := range header {
		header[i] = strings.ToLower(header[i])
	}
	for _, row := range below {
		width = max(width, len(row.Cells))
	}
	hasDigits := func(i int) bool {
		return slices.ContainsFunc(below, func(r Row) bool { return strings.ContainsAny(r.cell(i), Digits) })
	}
	// find prefers a cell that is one of the names to a cell that has one among its words.
	find := func(names string, fits func(int) bool) int {
		for _, wordsOf := range []func(string) []string{func(cell string) []string { return []string{cell} }, letterRuns} {
			for name := range strings.FieldsSeq(names) {
				for i, cell := range header {
					if slices.Contains(wordsOf(cell), name) && fits(i) {
						return i
					}
				}
			}
		}
		return -1
	}
	c.letters = find(letterNames, func(i int) bool { return !hasDigits(i) })
	c.points = find(pointsNames, func(i int) bool { return i != c.letters })
	c.count = find(countNames, func(i int) bool { // not row numbers, nor shares such as 8.2%
		isShare := slices.ContainsFunc(below, func(r Row) bool { return strings.ContainsAny(r.cell(i), ".,%") })
		return i != c.letters && i != c.points && !isShare && (i > 0 || header[i] != "number")
	})
	isTitle := slices.ContainsFunc(header, func(cell string) bool { return isOneOf(cell, titleWords) }) || len(header) == 2 && width > 2
	return c, c.letters >= 0 && 0 <= c.points && c.points < width && !isTitle
}

func letterRuns(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
}

func (c tileColumns) read(f *tileFile, rows []Row) (*Set, error) {
	for _, row := range rows {
		var err error
		if f.line = row.Line; row.isData() {
			err = c.readRow(f, row)
		} else {
			err = f.readLine(row.text())
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", row.Line, err)
		}
	}
	return f.set()
}

func (c tileColumns) readRow(f *tileFile, row Row) error {
	var cells [3][]token
	for i, column := range [...]int{c.letters, c.points, c.count} {
		text, _, _ := strings.Cut(row.cell(column), "#")
		tokens, err := f.tokenize(text)
		if err != nil {
			return err
		}
		cells[i] = slices.DeleteFunc(tokens, func(t token) bool { return isOneOf(string(t.letters), pointsNames) })
	}
	letters, points, count := cells[0], cells[1], cells[2]
	if len(count) == 0 {
		count = []token{{}}
	}
	switch {
	case len(letters) == 0:
		return errors.New("the cell of the letter is empty; write ? for a blank")
	case len(points) == 0:
		return fmt.Errorf("%s has no points: that cell is empty", row.cell(c.letters))
	case len(points) > 1 || len(count) > 1 || points[0].letters != nil || count[0].letters != nil:
		return fmt.Errorf("the points and the count of %s must each be one whole number", row.cell(c.letters))
	}
	for _, t := range letters {
		f.noteJoined(t.letters)
		if err := f.add(t.letters, tileEntry{Kind: Kind{Points: points[0].number, Count: count[0].number}}); err != nil {
			return err
		}
	}
	return nil
}
