package stream

import (
	"encoding/binary"
	"math/bits"
)

// packedCells is the most cells for which a path fits in one number.
const packedCells = 16

// A packedPath has a bit for each cell in its two lower fields:
//
//	63  40 39 32 31  16 15         0
//	[ base |  0  | used | candidates ]
//
// Between its step and its arrival, it has the new node in place of the base,
// and all the new cell's neighbours in place of the candidates.
type packedPath = uint64

// packedPaths bounds the paths of one round.
const packedPaths = 4000

// A packedKernel is the plain Go kernel for the usual boards. Each round takes
// every open path to one of its candidates, in three short loops.
type packedKernel struct {
	*Batch
	size       Size
	neighbours [packedCells]uint16

	moves   [packedCells]packedPath // by moveIndex: what a path gains in going to a cell
	holding [4][256]uint32          // by byte of a mask: the cells with one of its letters, under 16 ones

	open    [2 * packedPaths]packedPath
	arrived [packedPaths]packedPath
	nodes   [1<<15 + 8]byte         // of those that arrived; a byte is quicker to load than to shift out
	found   [4 * packedPaths]uint32 // the link of each path that spells a word
}

// moveIndex gives each cell's bit a number of its own, by a de Bruijn sequence. Some processors count zeros far more slowly.
func moveIndex(bit uint32) uint32 { return bit * 0x09AF0000 >> 28 }

// score takes a board of up to packedCells.
func (k *packedKernel) score(size Size, dice []Die) int {
	if size != k.size {
		k.size, k.neighbours = size, [packedCells]uint16{}
		for at := range dice {
			for other := range dice {
				k.neighbours[at] |= uint16(count(size.Touch(at, other))) << other
			}
		}
	}
	var (
		holds       [codeCount]uint32
		present     uint32
		open, finds int
	)
	for i, d := range dice {
		if d == Hole {
			continue
		}
		code, bit := k.trie.code(d), uint32(1)<<(i%packedCells)
		if code == noCode {
			return Unscored
		}
		holds[code%codeCount] |= bit
		k.moves[moveIndex(bit)] = uint64(code)<<40 | uint64(bit<<16) | uint64(k.neighbours[i])
		k.open[open], open, present = uint64(k.trie.root)<<40|uint64(bit), open+1, present|1<<(code%codeCount)
	}
	for i := range k.holding {
		k.holding[i][0] = 0xFFFF_0000
		fillUnions(&k.holding[i], (*[8]uint32)(holds[8*i:]), uint8(present>>(8*i)))
	}
	for open > 0 {
		if open > packedPaths || finds+open > len(k.found) {
			return Unscored
		}
		kept := k.step(open)
		k.fetch(open, present)
		open, finds = k.arrive(open, kept, finds)
	}
	return k.sumNew(k.found[:finds], k.newStamp()) * k.trie.unit
}

// fillUnions writes, for each subset of all, the union of table[0] and the sets that it names.
func fillUnions[B bitboard](table *[256]B, sets *[8]B, all uint8) {
	for m := -all & all; m != 0; m = (m - all) & all {
		table[m] = table[m&(m-1)] | sets[bits.TrailingZeros8(m)%8]
	}
}

// The loops below are functions of their own so that each has the registers to itself.

// step takes each open path to its first candidate, and keeps it open if it has more.
//
//go:noinline
func (k *packedKernel) step(open int) (kept int) {
	for i, p := range k.open[:open:packedPaths] {
		rest := p & (p - 1)
		k.arrived[i] = p&^0xFFFF + k.moves[moveIndex(uint32(p^rest))]
		k.open[kept] = rest
		kept += count(uint16(rest) != 0)
	}
	return kept
}

// fetch copies the nodes, with only the board's letters in their masks. Go has no prefetch,
// but a loop this short has many loads under way at once.
//
//go:noinline
func (k *packedKernel) fetch(arrived int, present uint32) {
	nodes, keep := k.trie.nodes, 0xFFFF_FFFF<<32|uint64(present)
	for i, p := range k.arrived[:arrived] {
		n := &nodes[p>>40]
		binary.LittleEndian.PutUint64(k.nodes[8*i:8*i+8:8*i+8], (uint64(n.mask)|uint64(n.link)<<32)&keep)
	}
}

// arrive opens the new paths that have candidates, and notes those that spell words.
//
//go:noinline
func (k *packedKernel) arrive(arrived, open, finds int) (int, int) {
	for i, p := range k.arrived[:arrived] {
		at := 8 * i & (1<<15 - 1) // the AND changes no value, but gets each load down to one instruction
		cells := k.holding[0][k.nodes[at]] | k.holding[1][k.nodes[at+1]] | k.holding[2][k.nodes[at+2]] | k.holding[3][k.nodes[at+3]]
		cells &= uint32(p) &^ (uint32(p) >> 16)
		link := uint32(k.nodes[at+4]) | uint32(k.nodes[at+5])<<8 | uint32(k.nodes[at+6])<<16 | uint32(k.nodes[at+7])<<24
		k.open[open] = uint64(link)<<40 | uint64(cells)
		open += count(uint16(cells) != 0)
		k.found[finds] = link
		finds += count(link >= maxFlatNodes)
	}
	return open, finds
}
