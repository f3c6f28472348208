package magic

import (
	"math/big"
	"math/bits"
	"slices"
)

// A set holds the words that are left: a bit field for each kind, with the
// number of its words. The compiler makes a copy of the searches for each width.
type set interface{ narrow | wide }

type (
	narrow = [1]uint64
	wide   = [8]uint64
)

// A stock is a bag laid out for searching.
type stock[S set] struct {
	bag    *bag
	texts  []string // by kind
	fields []field  // by kind
	all    S
	limbs  int // 64-bit limbs in a count of sequences; enough that none overflows
}

type field struct {
	limb      int
	one, mask uint64
}

// newStock reports false if the bag does not fit in S.
func newStock[S set](b *bag) (*stock[S], bool) {
	s := &stock[S]{bag: b}
	limb, used := 0, 0
	for _, k := range b.kinds {
		n := uint64(len(k.spellings))
		width := bits.Len64(n)
		if used+width > 64 {
			limb, used = limb+1, 0
		}
		if limb == len(s.all) {
			return nil, false
		}
		s.texts = append(s.texts, k.text)
		s.fields = append(s.fields, field{limb, 1 << used, (1<<width - 1) << used})
		s.all[limb] |= n << used
		used += width
	}
	s.limbs = (b.sequences().BitLen() + 63) / 64
	return s, true
}

// take removes one word of the field's kind, and reports false if none is left.
func take[S set](left S, f field) (S, bool) {
	ok := left[f.limb]&f.mask != 0
	left[f.limb] -= f.one
	return left, ok
}

func union[S set](a, b S) S {
	for i := range len(a) {
		a[i] |= b[i]
	}
	return a
}

func meets[S set](a, b S) bool {
	var both uint64
	for i := range len(a) {
		both |= a[i] & b[i]
	}
	return both != 0
}

func bytesOf[S set]() int64 {
	var s S
	return 8 * int64(len(s))
}

// An index finds sets in a slice that grows at its end. It is an
// open-addressed table whose slots carry a stamp, so that emptying it is free.
type index[S set] struct {
	slots []slot
	stamp uint32
	shift uint // 64 less the bits of a slot's number
	base  int  // the first set to be found
	end   int  // those from here on have no slots yet
}

type slot struct {
	stamp uint32
	at    int32
}

// reset forgets the sets before base.
func (x *index[S]) reset(base int) { x.base, x.end, x.slots = base, base, x.slots[:0] }

// find returns where s is in sets. If it is new, that is len(sets), and the
// caller must append it. The caller may also append sets that it knows are new.
func (x *index[S]) find(sets []S, s S) int {
	if n := len(sets) - x.base; 2*n >= len(x.slots) {
		logSize := bits.Len(uint(n)) + 2
		if x.stamp++; x.stamp == 0 || cap(x.slots) < 1<<logSize {
			x.slots, x.stamp = make([]slot, 1<<logSize), 1
		}
		x.slots, x.shift, x.end = x.slots[:1<<logSize], uint(64-logSize), x.base
	}
	for x.end < len(sets) {
		x.probe(sets[:x.end], sets[x.end])
	}
	return x.probe(sets, s)
}

func (x *index[S]) probe(sets []S, s S) int {
	var h uint64
	for i := range len(s) {
		h = (h ^ h>>32 ^ s[i]) * 0x9E3779B97F4A7C15
	}
	for i := int(h >> (x.shift & 63)); ; i = (i + 1) & (len(x.slots) - 1) {
		switch e := &x.slots[i]; {
		case e.stamp != x.stamp:
			*e = slot{x.stamp, int32(len(sets))}
			x.end++
			return len(sets)
		case sets[e.at] == s:
			return int(e.at)
		}
	}
}

func (x *index[S]) bytes() int64 { return 8 * int64(cap(x.slots)) }

// Counts lie end to end in a []uint64, each in the stock's number of limbs,
// low limb first. Most questions need one limb, so these two test for it.

// addCount adds count j of src to count i of dst.
func addCount(dst []uint64, i int, src []uint64, j, limbs int) {
	if limbs == 1 {
		dst[i] += src[j]
		return
	}
	addLimbs(dst, i, src, j, limbs)
}

//go:noinline
func addLimbs(dst []uint64, i int, src []uint64, j, limbs int) {
	var carry uint64
	for l := range limbs {
		dst[i*limbs+l], carry = bits.Add64(dst[i*limbs+l], src[j*limbs+l], carry)
	}
}

// appendCount appends count j of src to dst.
func appendCount(dst, src []uint64, j, limbs int) []uint64 {
	if limbs == 1 {
		return append(dst, src[j])
	}
	return append(dst, src[j*limbs:(j+1)*limbs]...)
}

func countOfOne(limbs int) []uint64 {
	one := make([]uint64, limbs)
	one[0] = 1
	return one
}

func bigCount(count []uint64) *big.Int {
	n := new(big.Int)
	for _, limb := range slices.Backward(count) {
		n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(limb))
	}
	return n
}
