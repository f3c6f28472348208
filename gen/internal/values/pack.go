package values

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/internal/pack"
)

// Attach returns d with the table's values. The table's keys are d's words.
func (t *Table) Attach(d *dawg.Dict) (*dawg.Dict, error) {
	withValues := *d
	m, numbers, err := t.Pack((*Field).Pack)
	if err == nil {
		err = index(&withValues, t.Keys, numbers, m)
	}
	if err != nil {
		return nil, err
	}
	if edited := t.asEdits(d); edited != nil && pack.Size(edited) < pack.Size(&withValues) {
		return edited, nil
	}
	return &withValues, nil
}

// index gives d the map m, and the quickest way from a key to its number that suits d's layout.
func index(d *dawg.Dict, keys []string, numbers []uint32, m *dawg.MapV1) (err error) {
	if d.Fast() && !pack.FitFingerprints(keys) {
		d.KeysV1, err = pack.Keys(d, keys)
	} else if d.KeysV1 == nil && d.HashV1 == nil {
		d.HashV1, err = pack.Hash(keys)
	}
	if err != nil {
		return err
	} else if d.Fast() && d.KeysV1 == nil {
		d.HashV1 = pack.WithPrints(d.HashV1, d, keys)
	}
	d.MapV1, m.Keys.Numbers = m, pack.BySlot(d, keys, numbers)
	return nil
}

// Pack returns the map but for its keys, and each key's number in it. It leaves each field's items to packItems.
func (t *Table) Pack(packItems func(f *Field, packed *dawg.FieldV1, uses []uint32) error) (*dawg.MapV1, []uint32, error) {
	m, numbers := &dawg.MapV1{Fields: make([]dawg.FieldV1, len(t.Fields))}, slices.Clone(t.Numbers)
	rows := numbers
	if t.Groups != nil {
		m.Groups, rows = t.Groups.flat()
	}
	for i, f := range t.Fields {
		packed := &m.Fields[i]
		cells := rows // those of a single field
		if len(t.Fields) > 1 {
			cells = make([]uint32, len(t.Records.All))
			for row, record := range t.Records.All {
				cells[row] = record[i]
			}
		}
		items := cells
		if f.List {
			packed.Lists, items = f.Lists.flat()
		}
		if err := packItems(f, packed, items); err != nil {
			return nil, nil, err
		}
		if f.List {
			packed.Items, packed.ItemCount = pack.Numbers(items), uint32(len(items))
		}
		if len(t.Fields) > 1 && !isCounting(cells) {
			packed.Cells = pack.Numbers(cells)
		}
	}
	if t.Groups != nil {
		m.Members = pack.Numbers(rows)
	}
	return m, numbers, nil
}

func isCounting(numbers []uint32) bool {
	for i, n := range numbers {
		if n != uint32(i) {
			return false
		}
	}
	return true
}

// flat returns all tuples end to end, after the start of each and the end.
func (t *Tuples) flat() (dawg.NumbersV1, []uint32) {
	starts := make([]uint32, len(t.All)+1)
	for i, tuple := range t.All {
		starts[i+1] = starts[i] + uint32(len(tuple))
	}
	return pack.Numbers(starts), slices.Concat(t.All...)
}

// Pack stores f's items in the smallest way. uses has the numbers of items, and Pack may replace them with other numbers.
func (f *Field) Pack(packed *dawg.FieldV1, uses []uint32) (err error) {
	packed.Name, packed.Type = f.Name, f.GoType()
	if f.Kind == String || f.Kind == Constant {
		packed.Text, packed.Starts, err = pack.Strings(f.Items)
		return err
	}
	if f.Kind == Float || len(f.Items) == 0 {
		for _, item := range f.Items {
			n, _ := strconv.ParseFloat(item, 64)
			packed.Floats = append(packed.Floats, n)
		}
		return nil
	}
	least, most := f.Range()
	packed.Least = Bits(least)
	low, high := make([]uint32, len(f.Items)), make([]uint32, len(f.Items))
	for i, item := range f.Items {
		n := Bits(item) - packed.Least
		low[i], high[i] = uint32(n), uint32(n>>32)
	}
	// An integer can be its own number, less the least.
	if width := bits.Len64(Bits(most) - packed.Least); width > 32 || len(uses)*width > len(uses)*bits.Len(uint(len(low)-1))+len(low)*width+128 {
		packed.Low, packed.High = pack.Numbers(low), pack.Numbers(high)
		return nil
	}
	for i, item := range uses {
		uses[i] = low[item]
	}
	return nil
}

// Range returns the least and the greatest of f's integers, or "0" if it has none.
func (f *Field) Range() (least, most string) {
	if len(f.Items) == 0 {
		return "0", "0"
	}
	place := func(item string) uint64 {
		if f.Unsigned() {
			return Bits(item)
		}
		return Bits(item) + 1<<63 // which keeps the order of signed numbers
	}
	least, most = f.Items[0], f.Items[0]
	lowest, highest := place(least), place(most)
	for _, item := range f.Items {
		if at := place(item); at < lowest {
			least, lowest = item, at
		} else if at > highest {
			most, highest = item, at
		}
	}
	return least, most
}
