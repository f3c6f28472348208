package pack

import (
	"encoding/binary"
	"math/bits"
)

// A SmallHash is the perfect hash of a C header, which needs only 32-bit products. gen/emit/c/hash.h reads it.
type SmallHash struct {
	Seed           uint32
	fast           bool // it reads blocks of bytes; else it reads one at a time, with less code
	Middles        bool // it reads all of a key, as the keys' ends and lengths do not tell them apart
	Buckets, Slots Range
	Pilots         string
	slotOf         []uint32 // by rank
}

// A Range is the numbers below Count, which is a multiple of 1<<Shift. So a 16-bit product can pick one.
type Range struct{ Count, Shift int }

func rangeOf(least int) Range {
	shift := max(bits.Len(uint(least))-14, 0)
	return Range{(least + 1<<shift - 1) >> shift << shift, shift}
}

func (r Range) pick(hash uint32) int {
	return int(hash>>16*uint32(r.Count>>r.Shift)>>16<<r.Shift | hash&0xFFFF>>(16-r.Shift))
}

const smallFactor, otherSmallFactor = 0x9E3779B1, 0x85EBCA6B

// NewSmallHash returns a perfect hash of distinct keys, for layout fast or compact.
func NewSmallHash(keys []string, fast bool) (SmallHash, error) {
	inBucket := wordsInBucket
	if !fast && len(keys) < 1<<15 {
		inBucket = 6 // fewer pilots, but they take too long to find for a large list
	}
	h := SmallHash{fast: fast, Buckets: rangeOf(len(keys)/inBucket + 1), Slots: rangeOf(len(keys) + len(keys)/32 + 1)}
	ends := map[[3]uint32]bool{}
	for i := 0; i < len(keys) && fast && !h.Middles; i++ {
		block := smallBlock(keys[i])
		end := [...]uint32{block[0], block[3], uint32(len(keys[i]))}
		h.Middles, ends[end] = ends[end], true
	}
	slotOf := func(hash, pilot uint64) int { return h.Slots.pick(uint32(hash^pilot) * smallFactor) }
	for try := range uint32(100) { // nearly always, the first works
		h.Seed = (try + 1) * smallFactor
		hashes := make([]uint64, len(keys))
		for i, key := range keys {
			hashes[i] = h.hashOf(key)
		}
		pilots, ok := findPilots(hashes, h.Buckets.Count, h.Slots.Count, func(hash uint64) int { return int(hash >> 32) }, slotOf)
		if !ok {
			continue
		}
		for _, key := range keys {
			hash := h.hashOf(key)
			h.slotOf = append(h.slotOf, uint32(slotOf(hash, uint64(binary.LittleEndian.Uint16(pilots[hash>>32*2:])))))
		}
		h.Pilots = string(pilots)
		return h, nil
	}
	return h, errNoHash
}

// BySlot puts each key's number in its slot.
func (h *SmallHash) BySlot(numbers []uint32) []uint32 {
	bySlot := make([]uint32, h.Slots.Count)
	for rank, slot := range h.slotOf {
		bySlot[slot] = numbers[rank]
	}
	return bySlot
}

// smallBlock is the reader's lexbake_read_block.
func smallBlock(s string) [4]uint32 {
	n := len(s)
	if n == 0 {
		return [4]uint32{}
	} else if n < 4 {
		return [4]uint32{uint32(s[0]) | uint32(s[n/2])<<8 | uint32(s[n-1])<<16}
	}
	at := func(i int) uint32 { return binary.LittleEndian.Uint32([]byte(s[i : i+4])) }
	return [...]uint32{at(0), at(n / 8 * 4), at(n - 4 - n/8*4), at(n - 4)}
}

// hashOf returns a key's bucket, above the 32 bits that its pilot turns into a slot.
func (h *SmallHash) hashOf(key string) uint64 {
	mix := func(x, factor uint32) uint32 { return x*factor ^ x*factor>>16 }
	x, y := h.Seed, ^h.Seed
	for ; !h.fast && key != ""; key = key[1:] {
		x = mix(x+uint32(key[0]), smallFactor)
		y += x
	}
	for n := len(key); key != ""; key = key[n:] {
		if h.Middles {
			n = min(len(key), 16)
		}
		block := smallBlock(key[:n])
		p, q := mix(x^block[0], smallFactor)+uint32(len(key)), mix(y^block[3], otherSmallFactor)
		if x, y = p+q, p-q; h.Middles {
			x, y = mix(p^block[1], smallFactor), mix(q^block[2], otherSmallFactor)
			x, y = x+y, (p^y)-(q^x)
		}
	}
	return uint64(h.Buckets.pick(x))<<32 | uint64(y)
}
