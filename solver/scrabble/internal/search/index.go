package search

import (
	"encoding/binary"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// An index finds the words that have given symbols, in any order. Their key is
// the sum of a random code for each symbol, so the key of a rack's tiles with
// those of the board is one addition.
type index struct {
	codes [noSymbol + 1]uint64

	// Most searches ask for short words. With tables of their own, those stay in the cache.
	byLength [laneRoom]anagrams
}

// anagrams holds the words of one length. Most keys have no word, and two Bloom
// filters say so in one load.
type anagrams struct {
	whole    []uint64 // by key: three bits that are set if a word has the key
	oneShort []uint64 // by key: the symbols that make a word with it, three times, each rotated by bits of the key

	// A word's record is its key, and then its symbols. Records are in the order of
	// their keys, and the greatest key of all stands after them.
	records []byte
	buckets []uint32 // by key: an offset in records
}

const keyBytes = 8

// indexBytes is the share of a word in the tables of its length.
func indexBytes(length int) int { return 2 + 2*length + 4 + keyBytes + length }

// newIndex indexes the words of up to side tiles. It returns nil if they need more than maxBytes.
func newIndex(x *lexicon, side, maxBytes int) *index {
	if x.dict.Len() > maxBytes/indexBytes(2) {
		return nil
	}
	var words [laneRoom][]symbol // by length, end to end
	size := 0
	x.eachWord(side, func(word []symbol) {
		if size += indexBytes(len(word)); size <= maxBytes {
			words[len(word)] = append(words[len(word)], word...)
		}
	})
	if size > maxBytes {
		return nil
	}
	ix, rng := new(index), rand.NewPCG(1, 2)
	for s := range ix.codes {
		ix.codes[s] = rng.Uint64()
	}
	for length := 2; length <= side; length++ {
		ix.fill(length, words[length])
	}
	return ix
}

// fill makes the tables of one length from its words, end to end.
func (ix *index) fill(length int, symbols []symbol) {
	a, n, recordBytes := &ix.byLength[length], len(symbols)/length, uint32(keyBytes+length)
	a.whole, a.oneShort = make([]uint64, n/4+1), make([]uint64, n*length/4+1)
	a.buckets, a.records = make([]uint32, n+1), make([]byte, n*int(recordBytes)+keyBytes)
	word := func(i int) []symbol { return symbols[i*length:][:length] }
	keys := make([]uint64, n)
	for i := range keys {
		key := ix.keyOf(word(i))
		keys[i] = key
		a.whole[scale(key, len(a.whole))] |= 1<<(key&63) | 1<<(key>>6&63) | 1<<(key>>12&63)
		a.buckets[scale(key, n+1)]++
		for _, s := range word(i) {
			short, bit := key-ix.codes[s&63], uint64(1)<<(s&63)
			a.oneShort[scale(short, len(a.oneShort))] |= bits.RotateLeft64(bit, int(short)) | bits.RotateLeft64(bit, int(short>>6)) | bits.RotateLeft64(bit, int(short>>12))
		}
	}

	// A counting sort by bucket, in which each word is inserted by its key.
	countsToStarts(a.buckets)
	order, next := make([]uint32, n), slices.Clone(a.buckets)
	for i, key := range keys {
		bucket := scale(key, n+1)
		at := next[bucket]
		for next[bucket]++; at > a.buckets[bucket] && keys[order[at-1]] > key; at-- {
			order[at] = order[at-1]
		}
		order[at] = uint32(i)
	}
	records := a.records[:0]
	for _, i := range order {
		records = append(binary.LittleEndian.AppendUint64(records, keys[i]), word(int(i))...)
	}
	a.records = binary.LittleEndian.AppendUint64(records, math.MaxUint64)
	for i := range a.buckets {
		a.buckets[i] *= recordBytes
	}
}

// scale returns an index below n, from the high half of a key.
func scale(key uint64, n int) uint64 { return key >> 32 * uint64(n) >> 32 }

func (ix *index) keyOf(symbols []symbol) (key uint64) {
	for _, s := range symbols {
		key += ix.codes[s]
	}
	return key
}

// mayHave returns 1 if a word has the key, and otherwise nearly always 0. A number saves its caller a branch.
func (a *anagrams) mayHave(key uint64) int {
	set := a.whole[scale(key, len(a.whole))]
	return int(set >> (key & 63) & (set >> (key >> 6 & 63)) & (set >> (key >> 12 & 63)) & 1)
}

// completions returns the symbols that make a word with those of the key, and seldom others.
func (a *anagrams) completions(key uint64) uint64 {
	set := a.oneShort[scale(key, len(a.oneShort))]
	return bits.RotateLeft64(set, -int(key)) & bits.RotateLeft64(set, -int(key>>6)) & bits.RotateLeft64(set, -int(key>>12))
}

// bucket returns an offset at or shortly before the records of a key.
func (a *anagrams) bucket(key uint64) uint32 { return a.buckets[scale(key, len(a.buckets))] }

func (a *anagrams) keyAt(record uint32) uint64 { return binary.LittleEndian.Uint64(a.records[record:]) }

// eachWord calls visit with the words of two to longest symbols.
func (x *lexicon) eachWord(longest int, visit func([]symbol)) {
	path, word := make([]node, longest+1), make([]symbol, longest)
	var walk func(depth int)
	walk = func(depth int) {
		if depth > 1 && x.final(&path[depth]) {
			visit(word[:depth])
		}
		if depth == longest {
			return
		}
		for next := x.next(&path[depth], x.all); next != 0; next &= next - 1 {
			word[depth] = symbol(bits.TrailingZeros64(next))
			x.step(&path[depth+1], &path[depth], word[depth])
			walk(depth + 1)
		}
	}
	x.root(&path[0])
	walk(0)
}
