package wordlist

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
)

// A row is a line of a table, or an element of a JSON list.
type row struct {
	line  int
	text  string
	cells []cell
	names []string // of the cells, in a JSON record
}

// A cell is a field of a row. The zero cell is one that is missing, or JSON's null.
type cell struct {
	text string // of an array or an object, its JSON
	kind kind
	at   int // in JSON, its offset
}

type kind uint8

const (
	absent kind = iota
	bare
	quoted  // in quotes, so its spaces are meant
	literal // a number or a truth value of JSON
	array
	object
)

const spaces = " " // the separator that stands for any run of white space
const blankLines = "blank line(s)"

// findSeparator returns the separator that the most lines have, or "\n" for a table of one column.
func (r *reader) findSeparator(format Format, sample []row) string {
	o := &r.opts
	candidates, least := []string{"\t", ";", ",", "|", " - ", " — ", " – ", " = ", ": ", "->", spaces, "=", ":", "—", "("}, (len(sample)+1)/2
	switch {
	case o.Separator != "":
		return cmp.Or(map[string]string{"space": spaces, "tab": "\t"}[o.Separator], o.Separator)
	case format == TSV:
		return "\t"
	case o.Exact && o.Format == CSV:
		return ","
	case format == CSV:
		candidates = candidates[:4]
	case format == Words:
		candidates, least = candidates[:4], 1
	}
	best, most := "", max(least, 1)-1
	for _, separator := range candidates {
		n := howMany(sample, func(l row) bool {
			if strings.Count(l.text, `"`) > 1 { // a separator in quotes does not count
				l.text = l.text[:strings.Index(l.text, `"`)] + l.text[strings.LastIndex(l.text, `"`):] + strings.Split(l.text, `"`)[2]
			}
			return strings.Contains(l.text, separator) || separator == spaces && strings.Contains(l.text, "\t")
		})
		if separator == spaces && best != "" {
			break // spaces and what follows are also common inside cells
		} else if n > most {
			best, most = separator, n
		}
	}
	tabs := func(l row) int { return strings.Count(l.text, "\t") }
	aligned := best == "\t" && format != CSV && slices.ContainsFunc(sample, func(l row) bool { return strings.Contains(l.text, "\t\t") && tabs(l) != tabs(sample[len(sample)-1]) })
	if format == CSV {
		return cmp.Or(best, ",")
	} else if aligned || best == "" && (format == Words || len(o.columns()) > 1 || parseColumn(o.Column).index > 0 || parseColumn(o.Column).open) {
		return spaces
	}
	return cmp.Or(best, "\n")
}

func (r *reader) readTable(format Format, sample []row) error {
	o, in := &r.opts, bufio.NewReader(nil)
	// In "APPLE a fruit, often red", the comma may be part of the prose.
	if format == Columns && o.Separator == "" && oneOf(r.separator, ", ;") && most(sample, func(l row) bool {
		before, after, _ := strings.Cut(l.text, r.separator+" ")
		return strings.Contains(trim(before), " ") && isText(cell{text: after})
	}) {
		return sample[0].ask(WhichSeparator, partedBy(r.separator), partedBy(spaces))
	}
	if format == Words {
		o.Format, o.Column, o.NoHeader, r.found = Words, "1-", true, []string{"several words a line"}
	}
	hasQuotes := oneOf(r.separator, ", ; |") && o.Width == 0 || r.separator == "\t" && (format == CSV || !o.Exact && o.Format != Columns)
	// Spreadsheets quote some cells between tabs, and other programs never do.
	doubtsQuotes := r.separator == "\t" && format != CSV && o.Format == Auto && slices.ContainsFunc(sample, func(l row) bool { return !strings.Contains(l.text, `"`) })
	spaced := r.separator == spaces || format == Words || format == Columns && !oneOf(r.separator, ", \t") && most(sample, func(l row) bool { return strings.Contains(l.text, trim(r.separator)+" ") })
	for r.rest != "" {
		start := r.rest
		line := r.next()
		if r.passesOver(line) {
			continue
		} else if spaced {
			line = r.withoutComment(line)
		}
		w := row{line: r.number, text: line}
		if hasQuotes && strings.Contains(line, `"`) && (!isRemark(line) || o.Exact) {
			if cells, size := r.record(in, start); size > 0 && doubtsQuotes {
				return w.ask(WhetherQuoted, flag("format", "tsv"), flag("format", "columns"))
			} else if size > 0 {
				w.cells, r.rest, r.number = cells, start[size:], w.line+strings.Count(start[:size-1], "\n")
			} else if format == CSV && strings.Contains(r.separator+line, r.separator+`"`) {
				return refuse(w.line, line, "has a quote that is not closed, or text beside a quoted cell; write a quote inside a cell twice")
			}
		}
		if w.cells == nil {
			w.cells = r.split(line)
		}
		if len(w.cells) > maxColumns && format != Words {
			return refuse(w.line, line, "has more than the limit of 16,384 fields")
		} else if !o.Exact && !slices.ContainsFunc(w.cells, isFilled) {
			r.drop(blankLines, 1)
		} else if err := r.push(w); err != nil {
			return err
		}
	}
	err := r.takeHead()
	if !o.AllRows && slices.Contains(r.numeric, true) && oneOf(r.last.pick(&r.key).text, "total итого") {
		r.warn(r.last.line, r.last.text, "is kept as data; if it is a row of totals, take it out")
	}
	return err
}

// record returns the cells and the size of the CSV record that starts a text, or the size 0 if its quotes are wrong.
func (r *reader) record(in *bufio.Reader, text string) (cells []cell, size int) {
	in.Reset(strings.NewReader(text))
	parser := csv.NewReader(in)
	parser.Comma, parser.TrimLeadingSpace = rune(r.separator[0]), !r.opts.Exact && r.separator != "\t"
	fields, err := parser.Read()
	if err != nil {
		return nil, 0
	}
	for _, field := range fields {
		c := cell{text: field, kind: bare}
		if trimmed := strings.TrimSpace(field); trimmed != field && !r.opts.Exact {
			if c.kind = quoted; !strings.Contains(text[:parser.InputOffset()], `"`+strings.ReplaceAll(field, `"`, `""`)+`"`) {
				c = cell{text: trimmed, kind: bare}
			}
		}
		cells = append(cells, c)
	}
	return cells, int(parser.InputOffset())
}

// split returns the cells of a line in which no quotes wrap a cell.
func (r *reader) split(line string) (cells []cell) {
	runs := strings.Trim(r.separator, " ") == ""
	for more := true; more; {
		if runs {
			line = strings.Trim(line, " \t")
		}
		text, at := line, strings.Index(line, r.separator)
		if r.separator == spaces {
			at = strings.IndexAny(line, " \t")
		}
		if more = at >= 0 && len(cells) < cmp.Or(r.opts.Width, maxEntries)-1; more {
			text, line = line[:at], line[at+len(r.separator):]
		}
		if !r.opts.Exact {
			text = strings.TrimSpace(text)
		}
		cells = append(cells, cell{text: text, kind: bare})
	}
	return cells
}

func (w row) cell(i int) cell { return itemAt(w.cells, i) }

func (w row) texts() (texts []string) {
	for _, c := range w.cells {
		texts = append(texts, c.text)
	}
	return texts
}

// itemAt returns the zero value for an index that is out of range.
func itemAt[T row | cell | column | string | bool](items []T, i int) (item T) {
	if 0 <= i && i < len(items) {
		item = items[i]
	}
	return item
}

// dropUnlessAll returns the items that do not pass a test or, if all pass it, all of them.
func dropUnlessAll[T row | column](items []T, test func(T) bool) []T {
	if kept := slices.DeleteFunc(slices.Clone(items), test); len(kept) > 0 {
		return kept
	}
	return items
}

// most reports whether over half of the rows pass a test.
func most(rows []row, test func(row) bool) bool { return 2*howMany(rows, test) > len(rows) }

func howMany[T row | cell](items []T, test func(T) bool) int {
	return len(items) - len(slices.DeleteFunc(slices.Clone(items), test))
}
