package dawg

import (
	"runtime"
	"sync/atomic"
	"unsafe"
)

// A file is a head of 32 bytes, and then the fields of a Dict in the order of [codec.dict]:
//
//	magic (8 bytes) | version (8) | the file's size (8) | checksum of the rest (8)
//
// Every number takes 8 bytes, the lowest first. A string or an array is its length, then its
// elements, and then zeros up to a multiple of 8. A table that may be nil has 1 or 0 before it.
const (
	magic       = "\x89DAWG\r\n\x00"
	fileVersion = 1
	headSize    = 32
)

// A fileError needs no import of errors, whose init task would run at every start.
type fileError string

func (e fileError) Error() string { return string(e) }

const errDamaged = fileError("the dictionary file is damaged; bake or fetch it again")

// IsFile reports whether data starts as a file of "lexbake generate --lang bin" does.
func IsFile(data string) bool { return len(data) >= 5 && data[:5] == magic[:5] }

// Load returns the dictionary in a file that "lexbake generate --lang bin" or [Dict.MarshalBinary]
// wrote. It searches data in place, after one pass for the checksum. That finds a file that
// is damaged or cut, but it is no signature: load only files from a source that you trust.
func Load(data string) (*Dict, error) {
	switch {
	case !IsFile(data):
		return nil, fileError("this is not a dictionary file; lexbake generate --lang bin writes one")
	case len(data) >= len(magic) && data[:len(magic)] != magic:
		return nil, fileError("the dictionary file's line ends were changed; copy it as a binary file")
	case len(data) >= headSize && uint64At(data[8:]) != fileVersion:
		return nil, fileError("the dictionary file is damaged, or from a later Lexbake; upgrade, or bake it again")
	case len(data) < headSize || uint64(len(data)) < uint64At(data[16:]):
		return nil, fileError("the dictionary file is cut short; bake or fetch it again")
	case uint64(len(data)) != uint64At(data[16:]) || len(data)%8 != 0 || checksum(data[headSize:]) != uint64At(data[24:]):
		return nil, errDamaged
	}
	d, c := new(Dict), codec{reading: true, in: data[headSize:]}
	if c.dict(d); c.failed || c.in != "" {
		return nil, errDamaged
	}
	return d, nil
}

// MarshalBinary returns the dictionary as a file for [Load], with its values if it is a map's.
// The bytes are the same on every processor.
func (d *Dict) MarshalBinary() ([]byte, error) {
	c := codec{out: make([]byte, headSize)}
	c.dict(d.Loaded())
	head := append(c.out[:0], magic...)
	for _, n := range [...]uint64{fileVersion, uint64(len(c.out)), checksum(unsafe.String(&c.out[headSize], len(c.out)-headSize))} {
		head = appendLow(head, n, 8)
	}
	return c.out, nil
}

// checksum sums 8-byte numbers in four lanes. Each step can be undone, so a change in any one number changes the sum.
func checksum(s string) uint64 {
	a, b, c, d := uint64(1), uint64(2), uint64(3), uint64(4)
	for ; len(s) >= 32; s = s[32:] {
		a, b, c, d = mix(a, uint64At(s)), mix(b, uint64At(s[8:])), mix(c, uint64At(s[16:])), mix(d, uint64At(s[24:]))
	}
	for ; len(s) >= 8; s = s[8:] {
		a = mix(a, uint64At(s))
	}
	return mix(mix(mix(a, b), c), d)
}

// FileV1 is a file that go:embed holds. The first use of its dictionary loads it.
type FileV1 struct {
	Data   *string
	loaded atomic.Pointer[Dict]
}

// open panics if the file is damaged, as the program then cannot give right answers.
func (f *FileV1) open() *Dict {
	if f.loaded.Load() == nil {
		d, err := Load(*f.Data)
		if err != nil {
			panic("go:embed: " + err.Error())
		}
		f.loaded.CompareAndSwap(nil, d)
	}
	return f.loaded.Load()
}

// A codec reads or writes fields, so that one list of them is the format for both.
type codec struct {
	reading, failed bool
	in              string
	out             []byte
}

func (c *codec) dict(d *Dict) {
	c.tables(&d.V1)
	if w := optional(c, &d.WideV1); w != nil {
		integers(c, &w.Leads)
		c.tables(&w.Bytes.V1)
	}
	if s := optional(c, &d.SpellingV1); s != nil {
		c.flags(&s.Exact, &s.ASCIICase, &s.Spaces, &s.FinalSigma)
		c.texts(&s.Parts, &s.Classes, &s.Folds, &s.Ignored, &s.Page)
		integers(c, &s.PageStart)
	}
	if h := optional(c, &d.HashV1); h != nil {
		integers(c, &h.Seed)
		integers(c, &h.Slots)
		c.texts(&h.Pilots, &h.Prints, &h.LongWords)
		c.flags(&h.Capitals)
	}
	if k := optional(c, &d.KeysV1); k != nil {
		integers(c, &k.Seed)
		c.texts(&k.Pilots, &k.Slots, &k.Text)
		c.numbers(&k.Starts)
		c.flags(&k.Capitals)
	}
	if o := optional(c, &d.OrderV1); o != nil {
		c.numbers(&o.Indexes, &o.Ranks)
	}
	if w := optional(c, &d.WeightsV1); w != nil {
		c.numbers(&w.Levels, &w.Best)
		integers(c, (*uint64)(unsafe.Pointer(&w.Least)))
		array(c, &w.Weights)
		c.texts(&w.Tops, &w.TopWords)
	}
	if m := optional(c, &d.MapV1); m != nil {
		c.numbers(&m.Keys.Numbers, &m.Groups, &m.Members)
		c.flags(&m.Tagged)
		if n := c.length(len(m.Fields), 128); c.reading {
			m.Fields = make([]FieldV1, n)
		}
		for i := range m.Fields {
			f := &m.Fields[i]
			c.texts(&f.Name, &f.Type, &f.Text, &f.Stems)
			c.numbers(&f.Cells, &f.Lists, &f.Items, &f.Starts, &f.StemStarts, &f.Low, &f.High)
			c.flags(&f.Edits)
			integers(c, &f.ItemCount, &f.StemCount)
			integers(c, &f.Least)
			array(c, &f.Floats)
		}
	}
}

func (c *codec) tables(t *TablesV1) {
	integers(c, &t.Words, &t.Longest)
	integers(c, &t.RankBits, &t.SymbolBits, &t.LetterBits)
	c.texts(&t.Runes, &t.Codes, &t.Folds, &t.Joins, &t.Roots, &t.Symbols, &t.Bits)
	array(c, &t.Edges)
	array(c, &t.Masks)
	array(c, &t.Ranks)
}

func appendLow(b []byte, n uint64, size int) []byte {
	for i := range size {
		b = append(b, byte(n>>(8*i)))
	}
	return b
}

func integers[T int | int32 | uint8 | uint32 | uint64](c *codec, fields ...*T) {
	for _, n := range fields {
		if !c.reading {
			c.out = appendLow(c.out, uint64(*n), 8)
		} else if c.failed = c.failed || len(c.in) < 8; !c.failed {
			*n, c.in = T(uint64At(c.in)), c.in[8:]
		}
	}
}

// length codes the number of elements that follow, each of at least size bytes.
func (c *codec) length(n, size int) int {
	length := uint64(n)
	if integers(c, &length); c.reading && length > uint64(len(c.in)/size) {
		c.failed = true
		return 0
	}
	return int(length)
}

func (c *codec) flags(fields ...*bool) {
	for _, on := range fields {
		var n uint8
		if *on {
			n = 1
		}
		if integers(c, &n); c.reading {
			*on = n != 0
		}
	}
}

func optional[T WideV1 | SpellingV1 | HashV1 | KeysV1 | OrderV1 | WeightsV1 | MapV1](c *codec, table **T) *T {
	present := *table != nil
	if c.flags(&present); present && c.reading {
		*table = new(T)
	}
	return *table
}

func (c *codec) texts(fields ...*string) {
	for _, s := range fields {
		if n := c.length(len(*s), 1); c.reading {
			*s, c.in = c.in[:n], c.in[(n+7)&^7:]
		} else {
			c.out = appendLow(append(c.out, *s...), 0, -n&7)
		}
	}
}

func (c *codec) numbers(fields ...*NumbersV1) {
	for _, n := range fields {
		integers(c, &n.Width)
		c.texts(&n.Bits)
	}
}

// readsUnaligned says that the processor can load a number from any address.
const readsUnaligned = runtime.GOARCH == "386" || runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64" || runtime.GOARCH == "wasm"

// array codes numbers as the string of their bytes. Where the processor can read those as they lie, nothing is copied.
func array[T uint32 | uint64 | float64](c *codec, field *[]T) {
	size, one := int(unsafe.Sizeof(T(0))), uint16(1)
	lowFirst := *(*byte)(unsafe.Pointer(&one)) == 1
	turned := func(s string) string {
		b := make([]byte, len(s))
		for i := range b {
			b[i] = s[i^(size-1)]
		}
		return string(b)
	}
	bytes := unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(*field))), size*len(*field))
	if !c.reading && !lowFirst {
		bytes = turned(bytes)
	}
	if c.texts(&bytes); !c.reading || len(bytes) < size {
		return
	}
	if bytes = bytes[:len(bytes)/size*size]; !lowFirst {
		bytes = turned(bytes)
	}
	if start := unsafe.Pointer(unsafe.StringData(bytes)); readsUnaligned || uintptr(start)%uintptr(size) == 0 {
		*field = unsafe.Slice((*T)(start), len(bytes)/size)
	} else {
		*field = make([]T, len(bytes)/size)
		copy(unsafe.Slice((*byte)(unsafe.Pointer(&(*field)[0])), len(bytes)), bytes)
	}
}
