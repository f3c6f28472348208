package dawg

import (
	"iter"
	"sync/atomic"
)

// A Map is a dictionary of keys with their values, from a file or from package gen.
// A generated map has a type of its own, with the same methods and typed values.
type Map struct{ Dict }

// LoadMap is [Load] for a file that was baked with --value. If types are given, the file's
// values must have just those: one such as "string" or "[]int", or one for each field of a record.
func LoadMap(data string, types ...string) (*Map, error) {
	d, err := Load(data)
	if err != nil {
		return nil, err
	} else if d.MapV1 == nil || len(d.MapV1.Fields) == 0 {
		return nil, fileError("the dictionary file has no values; bake it with --value")
	}
	has, same := "", len(types) == len(d.MapV1.Fields)
	for i, f := range d.MapV1.Fields {
		has, same = has+" "+f.Type, same && types[i] == f.Type
	}
	if len(types) > 0 && !same {
		return nil, fileError("the dictionary file's values have other types:" + has)
	}
	return &Map{*d}, nil
}

// Get returns the value of key, or its first, and whether there is one.
func (m *Map) Get(key string) (Value, bool) {
	for value := range m.Values(key) {
		return value, true
	}
	return Value{}, false
}

// Values yields the values of key, in the order of their file.
func (m *Map) Values(key string) iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if t := m.MapV1; t != nil {
			n, ok := t.Keys.Find(&m.Dict, key)
			for from, to := t.Group(n); ok && from < to && yield(Value{fields: t.Fields, key: key, row: t.Row(from)}); {
				from++
			}
		}
	}
}

// All yields each key with each of its values, in the order of [Dict.At].
func (m *Map) All() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for key := range m.Keys() {
			for value := range m.Values(key) {
				if !yield(key, value) {
					return
				}
			}
		}
	}
}

// A Value is one of a [Map]'s values, or a field or an item of one. A method for
// another type than the value's returns zero, and so does each method of the zero Value.
type Value struct {
	fields []FieldV1
	key    string
	row    uint32
	item   uint32 // in a list, plus 1
}

// Field returns the field of a record that the i-th --value made, counted from 0.
func (v Value) Field(i int) Value {
	if uint(i) >= uint(len(v.fields)) {
		return Value{}
	}
	v.fields = v.fields[i : i+1]
	return v
}

// Len returns the number of items in a list.
func (v Value) Len() int {
	if len(v.fields) != 1 || v.fields[0].Lists.Bits == "" || v.item > 0 {
		return 0
	}
	from, to := v.fields[0].list(v.row)
	return int(to - from)
}

// Item returns an item of a list, counted from 0.
func (v Value) Item(i int) Value {
	if uint(i) >= uint(v.Len()) {
		return Value{}
	}
	from, _ := v.fields[0].list(v.row)
	v.item = v.fields[0].Items.at(from+uint32(i)) + 1
	return v
}

func (f *FieldV1) list(row uint32) (from, to uint32) {
	return f.Lists.at(f.Cell(row)), f.Lists.at(f.Cell(row) + 1)
}

// single returns the field and the item of a value that is no record and no list, or nil.
func (v Value) single() (*FieldV1, uint32) {
	switch {
	case v.item > 0:
		return &v.fields[0], v.item - 1
	case len(v.fields) == 1 && v.fields[0].Lists.Bits == "":
		return &v.fields[0], v.fields[0].Cell(v.row)
	}
	return nil, 0
}

// Text returns a string.
func (v Value) Text() string {
	switch f, item := v.single(); {
	case f == nil || f.Starts.Bits == "":
		return ""
	case f.Edits:
		return f.Edited(item, v.key)
	default:
		return f.String(item)
	}
}

// Int returns an integer. Convert it to uint64 for a value of that type.
func (v Value) Int() int64 {
	if f, item := v.single(); f != nil && f.Starts.Bits == "" && f.Floats == nil {
		return int64(f.Integer(item))
	}
	return 0
}

// Bool returns a truth value.
func (v Value) Bool() bool { return v.Int() != 0 }

// Float returns a floating-point number.
func (v Value) Float() float64 {
	if f, item := v.single(); f != nil && f.Floats != nil {
		return f.Floats[item]
	}
	return 0
}

// ListsV1 has the lists of a field in an embedded file, as slices. It is for generated code, and is filled at its first use.
type ListsV1[T comparable] struct{ items atomic.Pointer[[]T] }

// At returns a row's list. The function makes a value of one of the field's items.
func (l *ListsV1[T]) At(f *FieldV1, row uint32, value func(f *FieldV1, item uint32) T) []T {
	if l.items.Load() == nil {
		items := make([]T, f.ItemCount)
		for i := range items {
			items[i] = value(f, f.Items.at(uint32(i)))
		}
		l.items.CompareAndSwap(nil, &items)
	}
	if from, to := f.list(row); from < to {
		return (*l.items.Load())[from:to:to]
	}
	return nil
}
