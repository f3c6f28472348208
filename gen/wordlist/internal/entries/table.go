package entries

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/gen/wordlist/internal/say"
)

// A column holds the sample's cells that have a value.
type column []string

func (c column) numeric() bool { return nearlyAll(c, isNumber) }
func (c column) single() bool  { return len(c) > 0 && !most(c, isPhrase) }

// coded reports whether c holds ids, dates or the like.
func (c column) coded() bool {
	return nearlyAll(c, func(cell string) bool {
		return !hasLetter(cell) || !isPhrase(cell) && strings.ContainsAny(cell, "0123456789/[")
	})
}

// tags reports whether c holds a few labels over and over.
func (c column) tags() bool {
	distinct := len(slices.Compact(slices.Sorted(slices.Values(c))))
	return len(c) >= 3 && 2*distinct <= len(c) || nearlyAll(c, func(cell string) bool {
		return oneOf(strings.TrimSuffix(cell, "."), partsOfSpeech+" true false yes no да нет")
	})
}

// A table is a sample, split into cells.
type table struct {
	sep     separator
	rows    []row
	cells   [][]string
	header  []string
	columns []column // without the header
}

func newTable(sample []row, sep separator) *table {
	t := &table{sep: sep, rows: sample}
	for _, r := range sample {
		t.cells = append(t.cells, split(nil, r.text, sep))
	}
	// A tab before a few rows is stray space. Before most, it ends an empty cell.
	if indented := func(c []string) bool { return len(c) > 1 && c[0] == "" }; sep == tab && !most(t.cells, indented) && len(sample) > 1 {
		for i := 1; i < len(sample); i++ {
			if indented(t.cells[i]) && len(t.cells[i]) > 2 && len(t.cells[i]) > len(t.cells[0]) {
				t.cells[i] = t.cells[i][1:]
			}
		}
	}
	return t
}

func columnsOf(rows [][]string) []column {
	var columns []column
	for _, cells := range rows {
		for i, cell := range cells {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			if cell != "" {
				columns[i] = append(columns[i], cell)
			}
		}
	}
	for i, c := range columns {
		if slices.ContainsFunc(c, isNumber) {
			columns[i] = slices.DeleteFunc(c, isMissing)
		}
	}
	return columns
}

func at(cells []string, i int) string {
	if i < len(cells) {
		return cells[i]
	}
	return ""
}

// hasHeader reports whether the first row names the columns, and whether that is sure.
func (t *table) hasHeader() (has, sure bool) {
	first := t.cells[0]
	if len(t.cells) == 1 {
		return namesColumns(first) && nearlyAll(first, isHeaderName), true
	}
	below := columnsOf(t.cells[1:])
	known := countFunc(first, isHeaderName)
	if namesColumns(first) {
		return true, true
	}
	for i, c := range below {
		switch cell := at(first, i); {
		case c.numeric() && !isNumber(cell) && !isMissing(cell) && (known > 0 || startsUpper(cell) || cutNumbers(cell, 1, 1) == cell):
			return true, known > 0 || nearlyAll(first, startsUpper)
		case c.numeric() && i == 0 && cell == "" && len(first) > 1 && (known > 0 || isNumber(first[1])): // a data frame's index
			return true, true
		case known > 0 && cell != "" && tokens(cell) <= 2 && isProse(c) && !slices.ContainsFunc(c, func(x string) bool { return tokens(x) <= 2 }):
			return true, false
		}
	}
	return false, true
}

// scanTable reads the words from one column.
func (s *scanner) scanTable(sample []row, sep separator) error {
	t := newTable(sample, sep)
	if s.Format == "" && s.Column == "" && t.isWordsOnLines() {
		return s.scanWords(sample)
	}
	col, err := s.takeHeader(t)
	if err != nil || len(t.rows) == 0 {
		s.found("a table")
		s.skip(1)
		return err
	}
	t.columns = columnsOf(t.cells)
	if col < 0 {
		if col, err = t.wordColumn(); err != nil {
			return err
		}
	}
	if col >= len(t.columns) {
		return refuse(t.rows[0], fmt.Sprintf("has %s, so there is no --column %s", say.Count(len(t.cells[0]), "column"), s.Column))
	}
	if sep == none {
		s.found("a word a line")
	} else {
		s.found(fmt.Sprintf("column %d of %d between %v", col+1, len(t.columns), sep))
	}
	words := slices.Clone(t.columns[col])
	trimming := s.detectTrimming(words, true)
	if s.Column == "" && s.Format == "" && isProse(words) && !slices.ContainsFunc(t.columns, column.numeric) && t.header == nil {
		return refuse(t.rows[0], "may be a word with its definition, or a phrase; "+howToSplit)
	}
	if first := at(t.cells[0], col); t.header == nil && len(words) > 2 && !isCaps(first) && startsUpper(first) && countFunc(words, startsUpper) == 1 && nearlyAll(t.cells[0], startsUpper) {
		s.doubt(t.rows[0], "was kept; if it is a header, give the column's name to --column")
	}
	return s.emitColumn(t, col, trimming)
}

// takeHeader moves past a header, if there is one. It returns the column that the user named, or -1.
func (s *scanner) takeHeader(t *table) (col int, err error) {
	col = s.columnNumber() - 1
	has, sure := t.hasHeader()
	if s.Column != "" && col < 0 {
		name := tidy(s.Column)
		for i, cells := range t.cells[:min(len(t.cells), maxTitleRows)] {
			col = slices.IndexFunc(cells, func(c string) bool { return strings.EqualFold(c, name) })
			if col >= 0 {
				s.drop(i, "title line")
				s.skip(i)
				t.rows, t.cells = t.rows[i:], t.cells[i:]
				break
			}
			if len(cells) == len(t.cells[len(t.cells)-1]) {
				break // the table has begun, so a match below would be one of its words
			}
		}
		if col < 0 {
			return 0, refuse(t.rows[0], fmt.Sprintf("names no column %s; give --column one of its names, or a number from 1", say.Quote(name)))
		}
		has, sure = true, true
	}
	if !has && col >= 0 && len(t.cells) > 1 && len(t.cells[0]) == 1 && oneOf(t.cells[0][0], wordNames) {
		has, sure = true, false
	}
	if has {
		if !sure {
			s.doubt(t.rows[0], "was dropped as a header; if it is not one, put a header above it")
		}
		s.dropRow("header", t.rows[0])
		s.skip(1)
		t.header, t.rows, t.cells = t.cells[0], t.rows[1:], t.cells[1:]
	}
	return col, nil
}

// isWordsOnLines reports whether every cell is a word: there is one row, or the cells ascend row by row.
func (t *table) isWordsOnLines() bool {
	if !t.sep.lists() {
		return false
	}
	first := t.cells[0]
	if len(t.cells) == 1 {
		if header, _ := t.hasHeader(); header {
			return false
		}
		texts := countFunc(first, hasLetter)
		return texts > 3 || texts >= 2 && !slices.ContainsFunc(first, func(c string) bool { return tokens(c) >= 3 })
	}
	if len(first) < 2 {
		return false
	}
	if len(first) > 500 { // too wide for a table of words
		return true
	}
	all := slices.DeleteFunc(slices.Concat(t.cells...), func(c string) bool { return c == "" })
	wrapped := len(first) >= 3 && !slices.ContainsFunc(t.rows[:len(t.rows)-1], func(r row) bool {
		return !strings.HasSuffix(r.text, string(t.sep)) && !strings.HasSuffix(r.text, string(t.sep)+" ") || !strings.Contains(r.text, string(t.sep)+" ")
	})
	return column(all).single() && 2*len(all) >= 3*len(t.cells) && (ascending(all) || wrapped && countFunc(all, isNumber) == 0)
}

// wordColumn finds the one column that can hold the words.
func (t *table) wordColumn() (int, error) {
	var candidates []int
	for i, c := range t.columns {
		if len(c) > 0 {
			candidates = append(candidates, i)
		}
	}
	if len(candidates) == 0 {
		return 0, refuse(t.rows[0], "has only empty cells; --format lines keeps whole lines")
	}
	// Each test narrows the candidates, unless it would leave none.
	narrow := func(keep func(i int, c column) bool) {
		kept := slices.DeleteFunc(slices.Clone(candidates), func(i int) bool { return !keep(i, t.columns[i]) })
		if len(kept) > 0 {
			candidates = kept
		}
	}
	narrow(func(_ int, c column) bool { return !c.numeric() })
	if only := t.columns[candidates[0]]; len(t.columns) > 1 && !slices.ContainsFunc(only, hasLetter) {
		return 0, refuse(t.rows[0], "has no column of words; pick one with --column N, or take every cell with --format words")
	}
	narrow(func(i int, _ column) bool { return oneOf(at(t.header, i), "word words слово слова") })
	narrow(func(i int, _ column) bool { return oneOf(at(t.header, i), wordNames) })
	narrow(func(_ int, c column) bool { return !c.coded() })
	// A word repeats when it has several meanings, so the first column is never taken for labels by that alone.
	first := candidates[0]
	narrow(func(i int, c column) bool {
		return !c.tags() || i == first && !slices.ContainsFunc(candidates[1:], func(j int) bool { return t.columns[j].single() && oneOf(c[0], partsOfSpeech) })
	})
	if first = candidates[0]; len(candidates) > 1 {
		others := make([]column, 0, len(candidates))
		for _, i := range candidates[1:] {
			others = append(others, t.columns[i])
		}
		lead := t.columns[first]
		switch {
		case !slices.ContainsFunc(others, column.single) && (!isProse(lead) || !t.sep.lists()),
			!t.sep.lists() && !isProse(lead),
			nearlyAll(lead, isCaps) && !slices.ContainsFunc(others, func(c column) bool { return most(c, isCaps) }),
			lead.single() && isProse(others[0]): // later cells are pieces of the definition
			return first, nil
		case len(others) == 1 && isProse(lead) && others[0].single() && (t.sep != comma && t.sep != ";" || !punctuates(t.rows, t.sep)):
			return candidates[1], nil
		}
		i := max(slices.IndexFunc(t.cells, func(c []string) bool { return at(c, first) != "" && at(c, candidates[1]) != "" }), 0)
		return 0, refuse(t.rows[i], fmt.Sprintf("could have its word in column %d or %d; pick one with --column N, take every cell with --format words, or keep whole lines with --format lines", first+1, candidates[1]+1))
	}
	return first, nil
}

// emitColumn hands on one column of every row, and refuses a row that does not fit the sample.
func (s *scanner) emitColumn(t *table, col int, trimming trimming) error {
	guessed := s.Column == ""
	numeric := make([]bool, len(t.columns))
	for i, c := range t.columns {
		numeric[i] = i != col && c.numeric()
	}
	// Only a definition may hold the separator, and only if it comes after the word.
	loose := slices.ContainsFunc(t.columns[col+1:], func(c column) bool { return len(c) > 0 && !c.numeric() })
	width := max(len(t.columns), len(t.header))
	summed := slices.Index(numeric[col:], true) + col
	indented := most(t.cells, func(c []string) bool { return len(c) > 1 && c[0] == "" })
	even := t.sep == space && nearlyAll(t.cells, func(c []string) bool { return len(c) == len(t.cells[0]) })
	var total totals
	var cells []string
	var headers, wordless int
	for r, ok := s.next(); ok; r, ok = s.next() {
		cells = split(cells[:0], r.text, t.sep)
		if t.sep == tab && !indented && len(cells) > 1 && cells[0] == "" && (len(cells) > width || len(cells) == 2 && col == 0 && !loose && !isNumber(cells[1])) {
			cells = split(cells[:0], trim(r.text), tab)
		}
		word := at(cells, col)
		switch {
		case t.header != nil && len(cells) > 1 && slices.Equal(cells, t.header):
			headers++
			continue
		case word == "":
			wordless++
			if slices.ContainsFunc(cells, hasLetter) {
				s.doubt(r, fmt.Sprintf("has nothing in column %d, and was dropped", col+1))
			}
			continue
		case summed > col && total.ends(word, at(cells, summed), s.pos >= len(s.text)):
			s.dropRow("total", r)
			continue
		case word[0] == '"' && t.sep != none && strings.Count(r.text, `"`)%2 == 1:
			return refuse(r, "has a quote that is not closed; close it, or keep whole lines with --format lines")
		case strings.Contains(r.text, "\n") && t.breaksLine(r, col):
			return refuse(r, "has a line break inside the word's cell, or a quote that is not closed; put each word in a row of its own")
		case guessed && len(cells) == 1 && len(t.columns) > 1 && !strings.Contains(r.text, string(t.sep)) && (firstSeparator(r.text) != none || tokens(word) > 3 || slices.Contains(numeric, true) && cutNumbers(word, 1, 1) != word):
			return refuse(r, fmt.Sprintf("does not have %v between its cells, as the other rows do; mend it, put # before it, or take it as it is with --column %d", t.sep, col+1))
		}
		if even && len(cells) > len(t.cells[0]) {
			s.doubt(r, "has more parts than the other rows, and gave only one; put tabs between the columns to keep phrases")
		}
		// Text among the numbers may be a word that slipped. Under a header, in a row that is whole, it is a remark.
		slipped := guessed && (t.header == nil || len(cells) > width || isNumber(word))
		for i, cell := range cells {
			if slipped && i != col && (i >= width || i < len(numeric) && numeric[i]) && !(loose && i > col) && hasLetter(cell) && !strings.ContainsFunc(cell, unicode.IsDigit) && !isMissing(cell) {
				return refuse(r, fmt.Sprintf("has text in column %d, unlike the other rows; mend it, or take column %d all the same with --column %d", i+1, col+1, col+1))
			}
		}
		if err := s.put(trimming.apply(word), r.line); err != nil {
			return err
		}
	}
	s.drop(headers, "repeated header")
	s.drop(wordless, "wordless row")
	return nil
}

// breaksLine reports whether the cell col of r has text on more than one line.
func (t *table) breaksLine(r row, col int) bool {
	cell, rest := r.text, r.text
	for i := 0; i <= col && t.sep != none; i++ {
		cell, rest, _ = cutCell(rest, t.sep)
	}
	return strings.Contains(trim(cell), "\n")
}
