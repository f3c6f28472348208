// Package pack lays an automaton out as tables. The format is specified at
// dawg.TablesV1 and the types beside it; how well the tables are packed is this package's business,
// and can change without a new format version.
package pack

import (
	"encoding/binary"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// Size returns the bytes that d's tables take in a binary.
func Size(d *dawg.Dict) int {
	t := &d.V1
	size := len(t.Runes) + len(t.Codes) + len(t.Folds) + len(t.Joins) + len(t.Roots) +
		4*len(t.Edges) + 8*len(t.Masks) + 8*len(t.Ranks) + len(t.Symbols) + len(t.Bits)
	if w := d.WideV1; w != nil {
		size += Size(&w.Bytes)
	}
	if s := d.SpellingV1; s != nil {
		size += len(s.Parts) + len(s.Classes) + len(s.Folds) + len(s.Page) + len(s.Ignored)
	}
	if h := d.HashV1; h != nil {
		size += len(h.Pilots) + len(h.Prints) + len(h.LongWords)
	}
	if o := d.OrderV1; o != nil {
		size += len(o.Indexes.Bits) + len(o.Ranks.Bits)
	}
	if w := d.WeightsV1; w != nil {
		size += len(w.Levels.Bits) + 8*len(w.Weights) + len(w.Best.Bits) + len(w.Tops) + len(w.TopWords)
	}
	if k := d.KeysV1; k != nil {
		size += len(k.Text) + len(k.Starts.Bits) + len(k.Pilots) + len(k.Slots)
	}
	if m := d.MapV1; m != nil {
		size += len(m.Keys.Numbers.Bits) + len(m.Groups.Bits) + len(m.Members.Bits)
		for _, f := range m.Fields {
			size += len(f.Text) + len(f.Stems) + 8*len(f.Floats)
			for _, n := range [...]dawg.NumbersV1{f.Cells, f.Lists, f.Items, f.Starts, f.StemStarts, f.Low, f.High} {
				size += len(n.Bits)
			}
		}
	}
	return size
}

// AppendUint24 appends a code point or a letter as the tables hold it.
func AppendUint24(b []byte, n int32) []byte { return append(b, byte(n), byte(n>>8), byte(n>>16)) }

func rootTable(places []uint32) string {
	var table []byte
	for _, place := range places {
		table = binary.LittleEndian.AppendUint32(table, place)
	}
	return string(table)
}

// bitArray is a string of bits that fills each word from its lowest bit.
type bitArray []uint64

// newBitArray returns room for n bits, and the spare word that readers load.
func newBitArray(n int64) bitArray { return make(bitArray, (n+63)/64+1) }

// or sets the bits of value from bit position at.
func (b bitArray) or(at int64, value uint64) {
	b[at>>6] |= value << (at & 63)
	b[at>>6+1] |= value >> 1 >> (63 - at&63)
}

// from returns the 64 bits from position at.
func (b bitArray) from(at int) uint64 {
	return b[at>>6]>>(at&63) | b[at>>6+1]<<1<<(63-at&63)
}

// bytes returns the first n bytes of b, the lowest first.
func (b bitArray) bytes(n int64) string {
	out := make([]byte, 0, 8*len(b))
	for _, word := range b {
		out = binary.LittleEndian.AppendUint64(out, word)
	}
	return string(out[:n])
}
