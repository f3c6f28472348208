package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	wasmHeader  = 8 // bytes
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0B
	maxMemory   = 64 << 20
)

var errWasm = errors.New("the WebAssembly file is not as Go's linker writes it")

// joinData makes one segment of a module's data. Go's linker leaves out each run of zeros,
// which makes some 80,000 segments. Zeros compress far better than their addresses do, by 170 KB of the download.
func joinData(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	joined := slices.Clone(r.bytes(wasmHeader))
	for len(r.rest) > 0 {
		id := r.number()
		section := r.bytes(r.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = slices.Concat([]byte{1, 0, i32Const, 0, end}, sized(memory))
		}
		joined = append(binary.AppendUvarint(joined, id), sized(section)...)
	}
	return joined, r.err
}

// initialMemory lays the segments of a data section out from address 0.
func initialMemory(section []byte) (memory []byte, err error) {
	r := wasmReader{rest: section}
	for n := r.number(); n > 0; n-- {
		opening, address, closing := r.bytes(2), r.number(), r.bytes(1)
		data := r.bytes(r.number())
		if !bytes.Equal(opening, []byte{0, i32Const}) || !bytes.Equal(closing, []byte{end}) || address > maxMemory {
			return nil, errWasm
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, r.err
}

func sized(data []byte) []byte { return append(binary.AppendUvarint(nil, uint64(len(data))), data...) }

// A wasmReader has nothing left after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errWasm
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *wasmReader) bytes(n uint64) (data []byte) {
	if n > uint64(len(r.rest)) {
		r.rest, r.err = nil, errWasm
		return nil
	}
	data, r.rest = r.rest[:n], r.rest[n:]
	return data
}
