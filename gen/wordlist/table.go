package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/gen/internal/number"
)

// What people call the column of a list's words, and other columns.
const (
	keyNames   = "word words key слово"
	otherNames = "name value id code type text term token lemma label definition description meaning translation english название значение перевод"
)

// A table is the shape of a file's rows, and the columns to take from them.
type table struct {
	extension string
	separator string // empty in JSON
	header    []string
	width     int    // the cells that most rows have
	numeric   []bool // by column
	tidy      bool   // spaces and invisible characters inside a word are tidied
	head      []row
	last      row
	addWhole  func(row) // if set, it gets the rows, and no entries are made

	key    column
	values []*column
	weight *column
	used   []*column // all of those, the key first
}

// push takes a table's next row. The first rows are held until they have shown its shape.
func (r *reader) push(w row) error {
	if r.last = w; r.used != nil {
		return r.takeRow(w)
	}
	if r.head = append(r.head, w); len(r.head)%sampleSize > 0 || startsWithHash(w) && len(r.head) < 100*sampleSize {
		return nil
	}
	return r.takeHead()
}

// takeHead settles the shape, the header and the columns by the rows that are held, and takes those.
func (r *reader) takeHead() (err error) {
	head, at := r.head, -1
	if r.head, r.tidy = nil, true; len(head) == 0 {
		return nil
	}
	if r.findShape(dropUnlessAll(head, startsWithHash)); r.header == nil {
		at, err = r.findHeader(head)
	}
	if at >= 0 {
		for _, title := range head[:at] {
			r.dropLine("title line(s)", title.text)
		}
		r.dropLine("header", head[at].text)
		r.header, r.width = head[at].texts(), len(head[at].cells)
	}
	if head = head[at+1:]; err == nil && len(head) > 0 {
		err = r.chooseColumns(dropUnlessAll(head, startsWithHash))
	}
	for i := 0; err == nil && i < len(head); i++ {
		err = r.takeRow(head[i])
	}
	return err
}

func (t *table) findShape(rows []row) {
	counts := map[int]int{}
	for _, w := range rows {
		if counts[len(w.cells)]++; counts[len(w.cells)] > counts[t.width] || counts[len(w.cells)] == counts[t.width] && t.width == 1 {
			t.width = len(w.cells)
		}
	}
	for i := range t.width {
		numbers := howMany(rows, func(w row) bool { return isNumber(w.cell(i)) })
		t.numeric = append(t.numeric, numbers > 0 && numbers >= howMany(rows, func(w row) bool { return len(w.cells) > 1 && isText(w.cell(i)) }))
	}
}

func startsWithHash(w row) bool { return strings.HasPrefix(w.text, "#") }
func isFilled(c cell) bool      { return c.text != "" }
func isKeyName(s string) bool   { return oneOf(trim(s), keyNames) }
func isUsualName(c cell) bool   { return oneOf(c.text, keyNames+" "+otherNames) }
func isNumber(c cell) bool      { return number.Resembles(c.text) }
func isText(c cell) bool        { return isFilled(c) && !isNumber(c) && !number.IsMissing(c.text) }

// textOverNumbers returns a row's cells of text in columns of numbers, and whether every such column has one.
func (t *table) textOverNumbers(w row) (texts string, all bool) {
	all = slices.Contains(t.numeric, true)
	for i, numeric := range t.numeric {
		if numeric && isText(w.cell(i)) && !isDigits(w.cell(i).text[:1]) {
			texts += w.cell(i).text
		} else if numeric {
			all = false
		}
	}
	return texts, all
}

// findHeader returns the index of the row of names, or -1.
func (r *reader) findHeader(head []row) (int, error) {
	o, names := &r.opts, r.opts.columnNames()
	filled := func(w row) int { return howMany(w.cells, isFilled) }
	first := max(slices.IndexFunc(head, func(w row) bool { return !isRemark(w.text) && (filled(w) > 1 || r.width == 1) }), 0)
	switch {
	case o.NoHeader || o.Exact && !o.Header && len(names) == 0:
		return -1, nil
	case len(names) > 0: // if no row has them all, findColumns says which the first lacks
		return cmp.Or(slices.IndexFunc(head[:min(len(head), first+20)], func(w row) bool {
			texts, _ := r.textOverNumbers(w)
			return (texts != "" || w.line == head[first].line || !slices.Contains(r.numeric, true)) && !slices.ContainsFunc(names, func(name string) bool { return indexOfName(w.texts(), name) < 0 })
		})+1, first+1) - 1, nil
	case o.Header:
		return first, nil
	}
	either := []Reading{flag("header", ""), flag("no-header", "")}
	overNumbers := func(w row) bool {
		_, all := r.textOverNumbers(w)
		return all && r.width > 1 && !isRemark(w.text)
	}
	if at := slices.IndexFunc(head[:min(len(head)-1, 20)], overNumbers); at >= 0 {
		w, titled := head[at], !slices.ContainsFunc(head[:at], func(above row) bool { return !isRemark(above.text) && filled(above) >= filled(head[at]) })
		switch texts, _ := r.textOverNumbers(w); {
		case titled && !slices.ContainsFunc(head[at+1:], overNumbers) && !strings.ContainsAny(texts, "0123456789") && (len(w.cells) == r.width || r.separator != spaces):
			return at, nil
		case titled:
			return -1, w.ask(WhetherHeader, append(either, skipTo(w.line))...)
		case w.line > head[at-1].line+1 || slices.ContainsFunc(w.cells, isUsualName):
			return -1, w.ask(WhetherHeader, skipTo(w.line-1), either[1])
		}
	}
	// Over text, a row may be names if one of them is a usual name, or differs in case or script from all below it.
	w, below := head[first], head[first+1:]
	look := func(s string) [3]bool {
		return [...]bool{s == strings.ToLower(s), s == strings.ToUpper(s), s >= "\u0370"}
	}
	for i, c := range w.cells {
		unlike := len(below) > 1 && isFilled(c) && !slices.ContainsFunc(below, func(b row) bool { return look(b.cell(i).text) == look(c.text) })
		if isUsualName(c) && !slices.ContainsFunc(w.cells, isNumber) || unlike && !slices.ContainsFunc(w.texts(), isNoName) {
			if oneOf(c.text, keyNames) && o.Column == "" && len(below) > 0 {
				either[0] = Reading{"column", c.text, below[0].cell(i).text}
			}
			return -1, w.ask(WhetherHeader, either...)
		}
	}
	return -1, nil
}

// takeRow adds a row of data. It drops a remark, and asks about a row that may be one or may be cut wrongly.
func (r *reader) takeRow(w row) error {
	o, text := &r.opts, trim(w.text)
	if r.separator != "" && !o.AllRows && !o.Exact {
		mark, top := remarkMark(text), r.seen == 0 && r.header == nil
		fits := func() bool { // it has the table's shape
			texts, _ := r.textOverNumbers(w)
			return texts == "" && len(w.cells) == r.width && r.width > 1
		}
		switch {
		case (isRemark(text) || text == "#" && r.width > 1) && (!fits() || o.Format == Words):
			r.drop("comment(s)", 1)
			return nil
		case mark != "" && (r.separator == spaces || mark != "|" && strings.HasPrefix(text, mark) && !fits() || top && isRemark(text)):
			return r.askIfData(w, mark)
		case r.mayBeTitle(w, top), r.seen == 0 && strings.Contains(text, "---") && strings.Trim(text, "-|:+ \t") == "": // or a ruled line
			return r.askIfData(w, fmt.Sprintf("%.20s", text))
		}
	}
	if last := slices.MaxFunc(r.used, func(a, b *column) int { return a.index - b.index }); r.separator != "" && o.Separator == "" && o.Width == 0 && r.mayBeCut(w, last) {
		width := r.width
		if r.separator == spaces {
			width = last.index + 1
		}
		return w.ask(WhetherCut, flag("fields", strconv.Itoa(width)), partedBy(r.separator))
	}
	if r.addWhole != nil {
		r.addWhole(w)
		return nil
	}
	return r.addRow(w)
}

// mayBeTitle reports whether a row has only its first cell, and is at the top of the table or reads like a sentence.
func (t *table) mayBeTitle(w row, top bool) bool {
	alone, first := len(w.cells) == 1 || top && howMany(w.cells, isFilled) == 1, w.cell(0).text
	return t.width > 1 && !t.key.open && first != "" && alone && (top && len(w.cells) == 1 || isNoName(first) || strings.Contains(first, " "))
}

// mayBeCut reports whether a key or a value may itself hold the separator, and so be cut short. last is the last column in use.
func (t *table) mayBeCut(w row, last *column) bool {
	switch i := last.index; {
	case last.open:
		return false
	case t.separator == spaces && last != &t.key && isText(w.cell(i)) && isText(w.cell(i+1)):
		return true
	case len(w.cells) <= t.width || !slices.ContainsFunc(w.cells[t.width:], isFilled):
		return false
	case slices.Contains(t.numeric[min(i, len(t.numeric)):], true): // a number in its place shows that the cells before it are in theirs
		at := i + slices.Index(t.numeric[i:], true)
		return !isNumber(w.cell(at)) || at == i && t.separator == "," && isNumber(w.cell(at+1))
	}
	return last.index > 0 || t.separator == "," || t.width == 1 && t.separator != "\t" // else the row is a word and its meaning
}
