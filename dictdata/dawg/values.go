package dawg

// The types and methods here are for generated code, which makes typed values of their numbers.

// MapV1 is a map's values. A value is a row of fields, and equal rows are stored once.
type MapV1 struct {
	// Keys gives each key a number. That is its row or, if there are Groups, its
	// group: the rows in Members from Groups[number] to Groups[number+1].
	Keys            ValuesV1
	Groups, Members NumbersV1
	Fields          []FieldV1

	// With Tagged, Keys is empty, and the numbers are in an automaton of layout compact. The last edge of
	// each final state has the letter AlphabetLen + number. Keys that end alike then share their numbers.
	Tagged bool
}

// FieldV1 is one field of every row. Its different values are its items.
type FieldV1 struct {
	Name, Type string // in a file only

	// A row's cell is Cells[row], or with no Cells the row. That is its item or,
	// if there are Lists, its list: those in Items from Lists[cell] to Lists[cell+1].
	Cells, Lists, Items NumbersV1
	ItemCount           uint32 // the length of Items

	// A string is a part of Text, as in ValuesV1. With Edits, it is a byte that counts what to cut off the
	// key's end, and an ending to put there. Stems has each result that needs both key and ending, sorted.
	Text       string
	Starts     NumbersV1
	Edits      bool
	Stems      string
	StemStarts NumbersV1
	StemCount  uint32

	// An integer is Least plus the item, or plus Low[item] + High[item]<<32 if there is a Low. True is 1.
	Least     uint64
	Low, High NumbersV1

	Floats []float64
}

func (d *Dict) hasTags() bool { return d.MapV1 != nil && d.MapV1.Tagged }

// Find returns the number of key in d, and whether d has the key.
func (v *ValuesV1) Find(d *Dict, key string) (uint32, bool) {
	if d.hasFingerprints() && uint(len(key)-1) < printBytes {
		h := d.HashV1
		a, b := fingerprint(key)
		slot := place(mix(mix(h.Seed, a), b), h.Pilots, uint64(h.Slots))
		if p := h.fingerprintAt(slot); uint64At(p) == a && uint64At(p[8:]) == b {
			width := uint32(v.Numbers.Width) // Numbers.at, which is too long to be inlined
			return uint32(peekBits(v.Numbers.Bits, slot*width) & (1<<(width&63) - 1)), true
		}
		if d.hasOneSpelling(a, b) {
			return 0, false
		}
	} else if d.KeysV1 != nil {
		return v.FindLong(d, key)
	}
	return v.findText(d, text{s: key})
}

// FindBytes is Find for bytes.
func (v *ValuesV1) FindBytes(d *Dict, key []byte) (uint32, bool) {
	if d.hasFingerprints() && uint(len(key)-1) < printBytes {
		h := d.HashV1
		a, b := fingerprintOfBytes(key)
		slot := place(mix(mix(h.Seed, a), b), h.Pilots, uint64(h.Slots))
		if p := h.fingerprintAt(slot); uint64At(p) == a && uint64At(p[8:]) == b {
			return v.Numbers.at(slot), true
		}
		if d.hasOneSpelling(a, b) {
			return 0, false
		}
	} else if d.KeysV1 != nil && len(key) <= 32 {
		return v.FindLong(d, string(key)) // such a copy stays on the stack
	}
	return v.findText(d, text{b: key})
}

func (v *ValuesV1) findText(d *Dict, t text) (slot uint32, ok bool) {
	if d.hasTags() {
		return d.tag(t)
	} else if d.KeysV1 != nil {
		slot, ok = d.keySlot(t)
	} else {
		slot, ok = d.slot(t)
	}
	if !ok {
		return 0, false
	}
	return v.Numbers.at(slot), true
}

// tag returns the number on the last edge of a key's state.
func (d *Dict) tag(t text) (uint32, bool) {
	c, _ := d.Root().Walk(t.s)
	if len(t.b) > 0 {
		c, _ = c.walkText(t)
	}
	for at := c.compactFirstEdge(); c.Final(); {
		symbol, n, end := d.V1.readEdge(at)
		if at = end; symbol&symbolLast != 0 {
			return symbol>>symbolLetterShift - uint32(d.letters()), true
		} else if symbol&symbolKindMask == symbolInline {
			at += n
		}
	}
	return 0, false
}

// String returns the string that a number stands for.
func (v *ValuesV1) String(number uint32) string { return v.Starts.part(v.Text, number) }

// Group returns the places of a key's rows, for [MapV1.Row].
func (m *MapV1) Group(number uint32) (from, to uint32) {
	if len(m.Groups.Bits) == 0 {
		return number, number + 1
	}
	return m.Groups.at(number), m.Groups.at(number + 1)
}

// Row returns the row at a place of a group.
func (m *MapV1) Row(place uint32) uint32 { return m.Members.atOrSame(place) }

func (n *NumbersV1) atOrSame(i uint32) uint32 {
	if len(n.Bits) == 0 {
		return i
	}
	return n.at(i)
}

// Cell returns a row's item or list.
func (f *FieldV1) Cell(row uint32) uint32 { return f.Cells.atOrSame(row) }

// String returns an item that is a string.
func (f *FieldV1) String(item uint32) string { return f.Starts.part(f.Text, item) }

// Integer returns the bits of an item that is an integer or a truth value.
func (f *FieldV1) Integer(item uint32) uint64 {
	if len(f.Low.Bits) == 0 {
		return f.Least + uint64(item)
	}
	return f.Least + uint64(f.Low.at(item)) + uint64(f.High.at(item))<<32
}

// Edited returns the string that an item makes of a key. It is a part of the key or of the tables, so nothing is allocated.
func (f *FieldV1) Edited(item uint32, key string) string {
	edit := f.String(item)
	start, ending := key[:len(key)-int(edit[0])], edit[1:]
	if ending == "" {
		return start
	} else if start == "" {
		return ending
	}
	lo := uint32(0)
	for hi := f.StemCount; lo < hi; {
		mid := (lo + hi) >> 1
		stem := f.StemStarts.part(f.Stems, mid)
		if len(stem) >= len(start) && stem[:len(start)] == start && stem[len(start):] < ending || stem < start {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return f.StemStarts.part(f.Stems, lo)
}
