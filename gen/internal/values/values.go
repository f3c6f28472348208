// Package values turns the values of a list's entries into a map's tables.
//
// [Collect] parses them, and keeps each different item, list and row once. [Table.Attach] packs those beside a dictionary.
package values

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist"
)

// A Field is a column of values.
type Field struct {
	Name string
	Type string // of an item, in Go
	Kind Kind
	List bool

	Items   []string          // the different ones, each in its one spelling
	Sources []*wordlist.Entry // where each item first stands
	Lists   Tuples            // of items
	hex     bool
	itemOf  map[string]uint32
}

// GoType returns the type of the whole field.
func (f *Field) GoType() string {
	if f.List {
		return "[]" + f.Type
	}
	return f.Type
}

// Tuples numbers the different sequences of numbers that it is given.
type Tuples struct {
	All      [][]uint32
	numberOf map[string]uint32
}

func (t *Tuples) add(tuple []uint32) uint32 {
	key := make([]byte, 0, 64)
	for _, n := range tuple {
		key = binary.AppendUvarint(key, uint64(n))
	}
	n, ok := t.numberOf[string(key)]
	if !ok {
		if n = uint32(len(t.All)); n == 0 {
			t.numberOf = map[string]uint32{}
		}
		t.numberOf[string(key)], t.All = n, append(t.All, slices.Clone(tuple))
	}
	return n
}

// A Table is the values of sorted keys.
type Table struct {
	Keys    []string
	Fields  []*Field
	Records Tuples   // with several fields, the rows: an item or a list of each. With one, its items or lists are the rows
	Groups  *Tuples  // nil if each key has one row
	Numbers []uint32 // by rank: the key's group, or else its row
}

// Collect returns the table of the entries' values. An entry's word is one of the keys, or else rank finds it.
func Collect(keys []string, rank func(word string) (int, bool), entries []wordlist.Entry, fields []wordlist.Field, multi bool) (*Table, error) {
	t, err := newTable(keys, fields)
	if err != nil {
		return nil, err
	}
	first, rows := make([]*wordlist.Entry, len(keys)), map[int][]uint32{} // rows has the keys that have not just one
	for i := range entries {
		e := &entries[i]
		at, ok := slices.BinarySearch(keys, e.Word)
		if !ok && rank != nil {
			at, ok = rank(e.Word)
		}
		if !ok {
			return nil, fmt.Errorf("%s: %.40q is not in the dictionary", Place(e), e.Word)
		}
		if e.NoValue && multi {
			if first[at] == nil {
				first[at], rows[at] = e, nil
			}
			continue
		}
		row, err := t.rowOf(e)
		_, several := rows[at]
		switch {
		case err != nil:
			return nil, err
		case first[at] == nil:
			first[at], t.Numbers[at] = e, row
		case multi && several:
			rows[at] = append(rows[at], row)
		case multi:
			rows[at] = []uint32{t.Numbers[at], row}
		case row != t.Numbers[at]:
			return nil, fmt.Errorf("%s: the key %.40q has the value %.40q, but %.40q at %s; take one out, or keep both with --multi",
				Place(e), e.Word, spelled(e), spelled(first[at]), Place(first[at]))
		}
	}
	if at := slices.Index(first, nil); at >= 0 {
		return nil, fmt.Errorf("the key %.40q has no value", keys[at])
	}
	if len(rows) > 0 {
		t.Groups = new(Tuples)
		for at, row := range t.Numbers {
			group, several := rows[at]
			if !several {
				group = []uint32{row}
			}
			t.Numbers[at] = t.Groups.add(group)
		}
	}
	return t, nil
}

func newTable(keys []string, fields []wordlist.Field) (*Table, error) {
	t := &Table{Keys: keys, Numbers: make([]uint32, len(keys))}
	for _, given := range fields {
		f := &Field{Name: given.Name, itemOf: map[string]uint32{}}
		name := given.Type
		if name != "[]byte" {
			name, f.List = strings.CutPrefix(name, "[]")
		}
		var err error
		if f.Kind, f.Type, err = kindOf(name); err != nil {
			return nil, err
		}
		t.Fields, f.hex = append(t.Fields, f), name == "hex"
	}
	if len(fields) == 0 {
		return nil, errors.New("a map needs a field of values")
	}
	return t, nil
}

// Place returns the file and the line of an entry.
func Place(e *wordlist.Entry) string {
	return fmt.Sprintf("%s: line %d", cmp.Or(e.File, "values"), e.Line)
}

func spelled(e *wordlist.Entry) string {
	var fields []string
	for _, items := range e.Record {
		fields = append(fields, strings.Join(items, " "))
	}
	return e.Value + strings.Join(fields, ", ")
}

func (t *Table) rowOf(e *wordlist.Entry) (uint32, error) {
	record := e.Record
	if record == nil {
		record = [][]string{{e.Value}}
	}
	if len(record) != len(t.Fields) {
		return 0, fmt.Errorf("%s: %.40q has %d fields, and the map has %d", Place(e), e.Word, len(record), len(t.Fields))
	}
	cells := make([]uint32, 0, 8)
	for i, f := range t.Fields {
		items := make([]uint32, 0, 8)
		for _, text := range record[i] {
			item, err := f.parse(text)
			if err != nil {
				return 0, fmt.Errorf("%s: the value %.40q of %.40q %w", Place(e), text, e.Word, err)
			}
			items = append(items, f.add(item, e))
		}
		if f.List {
			cells = append(cells, f.Lists.add(items))
		} else if cells = append(cells, items...); len(items) != 1 {
			return 0, fmt.Errorf("%s: %.40q has %d values in a field that is no list", Place(e), e.Word, len(items))
		}
	}
	if len(cells) == 1 {
		return cells[0], nil
	}
	return t.Records.add(cells), nil
}

func (f *Field) add(item string, e *wordlist.Entry) uint32 {
	n, ok := f.itemOf[item]
	if !ok {
		n = uint32(len(f.Items))
		f.itemOf[item], f.Items, f.Sources = n, append(f.Items, item), append(f.Sources, e)
	}
	return n
}

// RowCount returns the number of different rows.
func (t *Table) RowCount() int {
	if len(t.Fields) > 1 {
		return len(t.Records.All)
	} else if t.Fields[0].List {
		return len(t.Fields[0].Lists.All)
	}
	return len(t.Fields[0].Items)
}

// Rows returns the rows of the key of a rank.
func (t *Table) Rows(rank int) []uint32 {
	if t.Groups == nil {
		return t.Numbers[rank : rank+1]
	}
	return t.Groups.All[t.Numbers[rank]]
}

// Cell returns the items of a row's field: one, unless that is a list.
func (t *Table) Cell(row uint32, field int) (items []string) {
	f := t.Fields[field]
	if len(t.Fields) > 1 {
		row = t.Records.All[row][field]
	}
	if !f.List {
		return f.Items[row : row+1]
	}
	for _, item := range f.Lists.All[row] {
		items = append(items, f.Items[item])
	}
	return items
}
