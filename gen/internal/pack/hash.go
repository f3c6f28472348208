package pack

import (
	"cmp"
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

const (
	hashFactor    = 0x9E3779B97F4A7C15
	printBytes    = 15
	wordsInBucket = 4 // on average; a bucket has one pilot of 2 bytes
)

var errNoHash = errors.New("no perfect hash was found for these keys")

func scale(x uint64, n int) int { return int(x >> 32 * uint64(n) >> 32) }

// Hash returns a perfect hash of distinct words.
func Hash(words []string) (*dawg.HashV1, error) { return perfectHash(words, hashOf) }

// perfectHash puts words into buckets. The largest bucket first, each gets the first pilot
// that sends its words to free slots. One slot in 32 stays free, which keeps that quick.
func perfectHash(words []string, hashOf func(word string, seed uint64) uint64) (*dawg.HashV1, error) {
	for try := range uint64(100) { // nearly always, the first works
		seed := (try + 1) * hashFactor
		hashes := make([]uint64, len(words))
		for i, word := range words {
			hashes[i] = hashOf(word, seed)
		}
		slots := len(hashes) + len(hashes)/32 + 1
		buckets := len(hashes)/wordsInBucket + 1
		if pilots, ok := findPilots(hashes, buckets, slots, func(h uint64) int { return scale(h, buckets) }, func(h, pilot uint64) int { return scale(mix(h, pilot), slots) }); ok {
			return &dawg.HashV1{Seed: seed, Slots: uint32(slots), Pilots: string(pilots)}, nil
		}
	}
	return nil, errNoHash
}

// slotOf returns the slot of a word's hash.
func slotOf(h *dawg.HashV1, hash uint64) int {
	at := 2 * scale(hash, len(h.Pilots)/2)
	return scale(mix(hash, uint64(h.Pilots[at])|uint64(h.Pilots[at+1])<<8), int(h.Slots))
}

func mix(hash, x uint64) uint64 { return (hash ^ hash>>32 ^ x*hashFactor) * hashFactor }

func fingerprint(part []byte) (a, b uint64) {
	n, m := len(part), len(part)/8*4
	if n < 4 {
		return uint64(part[0]) | uint64(part[n/2])<<8 | uint64(part[n-1])<<16, uint64(n)
	}
	u := func(i int) uint64 { return uint64(binary.LittleEndian.Uint32(part[i:])) }
	return u(0)<<32 | u(m), u(n-4)<<32 | u(n-4-m)&^0xFF | uint64(n)
}

func hashOf(word string, hash uint64) uint64 {
	for part := range slices.Chunk([]byte(word), printBytes) {
		a, b := fingerprint(part)
		hash = mix(mix(hash, a), b)
	}
	return hash
}

// findPilots returns a pilot of 2 bytes for each of n buckets. A greater hash must not have an earlier bucket.
func findPilots(hashes []uint64, n, slots int, bucketOf func(hash uint64) int, slotOf func(hash, pilot uint64) int) (pilots []byte, ok bool) {
	slices.Sort(hashes)
	var buckets [][]uint64
	for rest := hashes; len(rest) > 0; {
		size := 1
		for size < len(rest) && bucketOf(rest[size]) == bucketOf(rest[0]) {
			size++
		}
		buckets, rest = append(buckets, rest[:size]), rest[size:]
	}
	slices.SortStableFunc(buckets, func(a, b []uint64) int { return cmp.Compare(len(b), len(a)) })
	pilots, taken := make([]byte, 2*n), newBitArray(int64(slots))
	var tried []int
	for _, bucket := range buckets {
		pilot := uint64(0)
		for ; len(tried) < len(bucket); pilot++ {
			if pilot == 1<<16 {
				return nil, false
			}
			tried = tried[:0]
			for _, h := range bucket {
				slot := slotOf(h, pilot)
				if taken[slot>>6]>>(slot&63)&1 != 0 || slices.Contains(tried, slot) {
					break
				}
				tried = append(tried, slot)
			}
		}
		for _, slot := range tried {
			taken.or(int64(slot), 1)
		}
		tried = tried[:0]
		binary.LittleEndian.PutUint16(pilots[2*bucketOf(bucket[0]):], uint16(pilot-1))
	}
	return pilots, true
}

// FitFingerprints reports whether nearly all words are short enough to lie in their slots.
func FitFingerprints(words []string) bool {
	long := 0
	for _, word := range words {
		if len(word) > printBytes {
			long++
		}
	}
	return long <= len(words)/8
}

// WithPrints returns a hash with d's words in their slots, which spares look-ups the automaton.
func WithPrints(hash *dawg.HashV1, d *dawg.Dict, words []string) *dawg.HashV1 {
	h := *hash
	prints, long := make([]byte, 16*h.Slots), []byte(nil)
	for _, word := range words {
		a, b := uint64(len(long)), uint64(len(word))<<8
		if len(word) <= printBytes {
			a, b = fingerprint([]byte(word))
		} else {
			long = append(long, word...)
		}
		slot := slotOf(hash, hashOf(word, h.Seed))
		binary.LittleEndian.PutUint64(prints[16*slot:], a)
		binary.LittleEndian.PutUint64(prints[16*slot+8:], b)
	}
	h.Prints, h.LongWords, h.Capitals = string(prints), string(long), OnlyCapitalsFold(d)
	return &h
}

// BySlot packs the number of each word in its slot: that of d's KeysV1 or, if it has none, of its HashV1.
func BySlot(d *dawg.Dict, words []string, numbers []uint32) dawg.NumbersV1 {
	h, hash := d.HashV1, hashOf
	if k := d.KeysV1; k != nil {
		h, hash = &dawg.HashV1{Seed: k.Seed, Pilots: k.Pilots, Slots: uint32(len(k.Slots) / 4)}, keyHash
	}
	bySlot := make([]uint32, h.Slots)
	for rank, word := range words {
		bySlot[slotOf(h, hash(word, h.Seed))] = numbers[rank]
	}
	return Numbers(bySlot)
}

// Numbers packs numbers at the width of the largest.
func Numbers(numbers []uint32) dawg.NumbersV1 {
	var all uint32
	for _, n := range numbers {
		all |= n
	}
	width := int64(bits.Len32(all))
	size := int64(len(numbers)) * width
	packed := newBitArray(size + 1)
	for i, n := range numbers {
		packed.or(int64(i)*width, uint64(n))
	}
	return dawg.NumbersV1{Width: uint8(width), Bits: packed.bytes((size+7)/8 + 8)}
}

// AddOrder gives d the table for its words in the order of the given ranks.
func AddOrder(d *dawg.Dict, words []string, ranks []uint32) (err error) {
	indexes := make([]uint32, len(words))
	for i, rank := range ranks {
		indexes[rank] = uint32(i)
	}
	if d.KeysV1 == nil {
		if d.HashV1, err = Hash(words); err != nil {
			return err
		}
	}
	d.OrderV1 = &dawg.OrderV1{Indexes: BySlot(d, words, indexes), Ranks: Numbers(ranks)}
	return nil
}
