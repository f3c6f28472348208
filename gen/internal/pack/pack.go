// Package pack lays an automaton out as tables. The format is specified at
// dawg.TablesV1 and the types beside it; how well the tables are packed is this package's business,
// and can change without a new format version.
//
// Of ENABLE2K's 250 KB in layout compact, the edges' symbols take 141, addresses 67, the lengths of inner
// states 19 and indexes 11, which leaves little to save. A copy of a state in place of an address is
// ruled out, as Cursor.State must name each state once.
package pack

import (
	"encoding/binary"
	"reflect"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// Size returns the bytes that d's tables take in a binary.
func Size(d *dawg.Dict) int { return sizeOf(reflect.ValueOf(d)) }

// sizeOf sums the strings and arrays in a table, but for the names and types of a map's fields, which only a file holds.
func sizeOf(v reflect.Value) (size int) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.String:
		return v.Len()
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.Name != "Name" && field.Name != "Type" {
				size += sizeOf(value)
			}
		}
	case reflect.Slice:
		if element := v.Type().Elem(); element.Kind() != reflect.Struct {
			return v.Len() * int(element.Size())
		}
		for i := range v.Len() {
			size += sizeOf(v.Index(i))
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
