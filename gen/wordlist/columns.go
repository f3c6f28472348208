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

// pick returns the cell of column c.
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
	o, fields := &r.opts, slices.Clone(r.opts.Fields)
	r.key, r.values, r.used = parseColumn(o.Column), make([]column, len(fields)), []*column{&r.key}
	for i, f := range fields {
		c := &r.values[i]
		*c, r.used = parseColumn(f.Column), append(r.used, c)
		c.itemType, c.list = strings.CutPrefix(strings.Replace(f.Type, "[]byte", "string", 1), "[]")
	}
	if o.Weight != "" {
		r.weight = new(parseColumn(o.Weight))
		r.used = append(r.used, r.weight)
	}
	for i, c := range r.used {
		if c.name != "" {
			if c.index = indexOfName(names, c.name); c.index < 0 || slices.Contains(names[c.index+1:], names[c.index]) {
				return message.Errorf("it has no column %q, or several; the names are %s", c.name, quote(strings.TrimLeft(strings.Join(names, ", "), ", ")))
			}
		}
		if 0 < i && i <= len(fields) {
			fields[i-1].Name = cmp.Or(fields[i-1].Name, append(names[min(c.index, len(names)):len(names):len(names)], "")[0], "field"+strconv.Itoa(c.index+1))
		}
	}
	r.list.Fields = fields
	return nil
}

// chooseColumns settles all the columns, by the options and the first rows.
func (r *reader) chooseColumns(head []row) error {
	o, err := &r.opts, r.findColumns(r.header)
	if err == nil && o.Column == "" {
		err = r.chooseKey(head)
	}
	if err != nil {
		return err
	}
	between := cmp.Or(map[string]string{"\t": "tabs", ",": "commas", ";": "semicolons", spaces: "spaces", "\n": "line ends"}[r.separator], quote(r.separator))
	if r.separator != "" && o.Format != Words {
		r.found = append(r.found, fmt.Sprintf("column %d of %d between %s", r.key.index+1, max(r.width, r.key.index+1), between))
	}
	if after := r.key.index + 1; o.Scores && r.weight == nil && !r.key.open && after < len(r.numeric) && r.numeric[after] && r.separator != "" {
		r.weight = &column{index: after}
		r.used, r.found = append(r.used, r.weight), append(r.found, "weights from the next")
	}
	for _, c := range r.used {
		if !c.open && c.index >= len(r.header) && !slices.ContainsFunc(head, func(w row) bool { return c.index < len(w.cells) }) {
			return message.Errorf("line %d: %s has no column %d", head[0].line, quote(head[0].text), c.index+1)
		}
		for _, w := range head {
			c.marks |= number.MarkIn(w.pick(c).text)
		}
	}
	r.list.Weighted = r.weight != nil
	return nil
}

// chooseKey takes the one column that the other options leave, or the one of text, or the one that is called so.
func (r *reader) chooseKey(head []row) error {
	candidates, first := make([]column, max(r.width, len(r.header))), head[0]
	for i := range candidates {
		if candidates[i].index = i; i < len(r.header) && slices.Index(r.header, r.header[i]) == i {
			candidates[i].name = parseColumn(r.header[i]).name
		}
	}
	for i, isOut := range []func(column) bool{
		func(c column) bool {
			return slices.ContainsFunc(r.used[1:], func(u *column) bool { return u.index == c.index || u.open && u.index < c.index })
		},
		func(c column) bool {
			return 2*howMany(head, func(w row) bool { return isFilled(w.pick(&c)) }) < len(head)
		},
		func(c column) bool {
			return most(head, func(w row) bool { return !isText(w.pick(&c)) || w.pick(&c).kind == object })
		},
		func(c column) bool { return !oneOf(c.name, keyNames) },
	} {
		if kept := slices.DeleteFunc(slices.Clone(candidates), isOut); len(kept) > 0 {
			candidates = kept
		}
		if i == 0 && r.opts.Exact && first.names == nil {
			candidates = candidates[:min(1, len(candidates))] // the first, whatever its cells are
		}
	}
	// Where nothing says that a file is a table, its lines may be keys such as "1,000 years".
	mayBeLines := r.separator != "" && r.header == nil && !r.opts.isTable() && r.opts.Format == Auto
	if len(candidates) == 0 || len(candidates) == 1 && !(candidates[0].index > 0 && !r.opts.isTable() &&
		(isNumber(first.pick(&candidates[0])) || mayBeLines && r.separator == "," && r.extension != ".csv")) {
		r.key = append(candidates, r.key)[0]
		return nil
	}
	q := ask(first.line, first.text, WhichColumn)
	for _, c := range candidates[:min(len(candidates), 8)] {
		q.Readings = append(q.Readings, Reading{"column", cmp.Or(c.name, strconv.Itoa(c.index+1)), first.pick(&c).text})
	}
	if mayBeLines {
		q.Readings = append(q.Readings, wholeLines, flag("format", "words"))
	}
	return q
}
