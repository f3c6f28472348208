package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/internal/number"
)

// A column is a place in each row. In a JSON record it is found by its name, if it has one.
type column struct {
	name     string
	index    int
	open     bool        // it goes on to the row's end
	itemType string      // of its values
	list     bool        // it is a field with several items
	marks    number.Mark // the decimal marks that its cells show
}

func parseColumn(s string) column {
	digits, open := strings.CutSuffix(s, "-")
	if n, err := strconv.Atoi(digits); err == nil {
		return column{index: n - 1, open: open}
	}
	return column{name: s}
}

func (w row) pick(c *column) cell {
	if w.names != nil && c.name != "" {
		return w.cell(indexOfName(w.names, c.name))
	}
	return w.cell(c.index)
}

// indexOfName finds a name as it is spelled, or else in any case.
func indexOfName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(s string) bool { return strings.EqualFold(trim(s), trim(name)) })
}

// findColumns sets the columns that the options name. The names are a header's, or those of JSON records.
func (r *reader) findColumns(names []string) error {
	r.key = parseColumn(r.opts.Column)
	for _, f := range r.opts.Fields {
		c := parseColumn(f.Column)
		c.itemType, c.list = strings.CutPrefix(strings.Replace(f.Type, "[]byte", "string", 1), "[]")
		r.values = append(r.values, &c)
	}
	r.used = append([]*column{&r.key}, r.values...)
	if r.opts.Weight != "" {
		r.weighBy(parseColumn(r.opts.Weight))
	}
	for _, c := range r.used {
		if c.name != "" {
			c.index = indexOfName(names, c.name)
			if c.index < 0 || slices.Contains(names[c.index+1:], names[c.index]) {
				return message.Errorf("no column is named %q, or more than one is; the names are %s", c.name, quote(strings.TrimLeft(strings.Join(names, ", "), ", ")))
			}
		}
	}
	for i, f := range r.opts.Fields {
		index := r.values[i].index
		f.Name = cmp.Or(f.Name, itemAt(names, index), "field"+strconv.Itoa(index+1))
		r.list.Fields = append(r.list.Fields, f)
	}
	return nil
}

func (r *reader) weighBy(c column) {
	c.itemType = "float"
	r.weight, r.used, r.list.Weighted = &c, append(r.used, &c), true
}

// chooseColumns sets the columns of keys, values and weights, by the options and the first rows.
func (r *reader) chooseColumns(head []row) error {
	err := r.findColumns(r.header)
	if err == nil && r.opts.Column == "" {
		err = r.chooseKey(head)
	}
	if err != nil {
		return err
	}
	if r.separator != "" && r.opts.Format != Words {
		plurals := map[string]string{"\t": "tabs", ",": "commas", ";": "semicolons", spaces: "spaces", "\n": "line ends"}
		between := cmp.Or(plurals[r.separator], quote(r.separator))
		r.found = append(r.found, fmt.Sprintf("column %d of %d between %s", r.key.index+1, max(r.width, r.key.index+1), between))
	}
	numbersFollowKey := r.separator != "" && !r.key.open && itemAt(r.numeric, r.key.index+1)
	if r.opts.Scores && r.weight == nil && numbersFollowKey {
		r.weighBy(column{index: r.key.index + 1})
		r.found = append(r.found, "weights from the next")
	}
	for _, c := range r.used {
		exists := c.index < len(r.header) || slices.ContainsFunc(head, func(w row) bool { return c.index < len(w.cells) })
		if !exists && !c.open {
			return message.Errorf("line %d: %s has no column %d", head[0].line, quote(head[0].text), c.index+1)
		}
		for _, w := range head {
			c.marks |= number.MarkIn(w.pick(c).text)
		}
	}
	return nil
}

// keyCandidates returns the columns that may hold the keys. Each test narrows them, unless all fail it.
func (r *reader) keyCandidates(head []row) []column {
	columns := make([]column, max(r.width, len(r.header)))
	for i := range columns {
		columns[i].index = i
		if name := itemAt(r.header, i); slices.Index(r.header, name) == i {
			columns[i].name = parseColumn(name).name
		}
	}
	columns = dropUnlessAll(columns, func(c column) bool { // it holds values or weights
		return slices.ContainsFunc(r.used[1:], func(u *column) bool { return u.index == c.index || u.open && u.index < c.index })
	})
	if r.opts.Exact && head[0].names == nil { // exact keys are not guessed from their cells
		return columns[:min(1, len(columns))]
	}
	columns = dropUnlessAll(columns, func(c column) bool { return most(head, func(w row) bool { return !isFilled(w.pick(&c)) }) })
	columns = dropUnlessAll(columns, func(c column) bool {
		return most(head, func(w row) bool { return !isText(w.pick(&c)) || w.pick(&c).kind == object })
	})
	return dropUnlessAll(columns, func(c column) bool { return !oneOf(c.name, keyNames) })
}

// chooseKey takes the only candidate for the keys' column, and asks if there are several.
func (r *reader) chooseKey(head []row) error {
	candidates, first := r.keyCandidates(head), head[0]
	best := itemAt(candidates, 0)
	// Where nothing says that a file is a table, its lines may be keys such as "1,000 years".
	mayBeLines := r.separator != "" && r.header == nil && !r.opts.isTable() && r.opts.Format == Auto
	commaMayBeText := mayBeLines && r.separator == "," && r.extension != ".csv"
	doubtful := best.index > 0 && !r.opts.isTable() && (commaMayBeText || isNumber(first.pick(&best)))
	if len(candidates) <= 1 && !doubtful {
		r.key = best
		return nil
	}
	q := first.ask(WhichColumn)
	for _, c := range candidates[:min(len(candidates), 8)] {
		q.Readings = append(q.Readings, Reading{"column", cmp.Or(c.name, strconv.Itoa(c.index+1)), first.pick(&c).text})
	}
	if mayBeLines {
		q.Readings = append(q.Readings, wholeLines, flag("format", "words"))
	}
	return q
}
