package proof

import (
	"math/bits"
	"slices"
)

// The most bits that one pass of a sort looks at.
const passBits = 12

// counts has a number for each value of a pass's bits.
type counts [1 << passBits]uint32

// A sorter is a radix sort. Its first pass takes the highest bits, which cuts the keys
// into groups that fit the nearer caches. Each group is then sorted from its lowest bits up.
type sorter struct {
	spare        []key
	groups, next counts
}

// sort returns keys of so many positions in order, in its own memory. It overwrites keys.
func (s *sorter) sort(keys []key, positions int) []key {
	s.spare = slices.Grow(s.spare[:0], len(keys))[:len(keys)]
	width := widthFor(len(keys), digitBits*positions)
	low := digitBits*positions - width
	distribute(s.spare, keys, &s.groups, low, width)
	start := uint32(0)
	for _, end := range s.groups[:1<<width] {
		if end > start+1 {
			s.sortGroup(s.spare[start:end], keys[:end-start], low)
		}
		start = end
	}
	return s.spare
}

// widthFor returns the bits for a pass over n keys. A pass spends time on each of its counts, so few keys get few bits.
func widthFor(n, left int) int { return min(bits.Len(uint(n)), passBits, left) }

// sortGroup sorts keys that differ only in their low bits. spare is as long.
func (s *sorter) sortGroup(keys, spare []key, low int) {
	if len(keys) <= 32 || low == 0 {
		slices.Sort(keys)
		return
	}
	from, to := keys, spare
	for shift, passes := 0, (low-1)/widthFor(len(keys), low)+1; passes > 0; passes-- {
		width := (low - shift) / passes
		distribute(to, from, &s.next, shift, width)
		from, to, shift = to, from, shift+width
	}
	if &from[0] != &keys[0] {
		copy(keys, from)
	}
}

// distribute copies keys in the order of some of their bits, and leaves in next where each value's keys end.
func distribute(to, from []key, next *counts, low, width int) {
	shift, mask := uint(low)%64, (key(1)<<width-1)%(1<<passBits)
	clear(next[:mask+1])
	i := 0
	for ; i+4 <= len(from); i += 4 {
		k := (*[4]key)(from[i:])
		a, b, c, d := k[0]>>shift&mask, k[1]>>shift&mask, k[2]>>shift&mask, k[3]>>shift&mask
		next[a]++
		next[b]++
		next[c]++
		next[d]++
	}
	for _, k := range from[i:] {
		next[k>>shift&mask]++
	}
	sum := uint32(0)
	for value, n := range next[:mask+1] {
		next[value], sum = sum, sum+n
	}
	// Some processors hold a load back until they know where all earlier stores go. So four keys are loaded before any is stored.
	take := func(k key) uint32 {
		at := &next[k>>shift&mask]
		*at++
		return *at - 1
	}
	for i = 0; i+4 <= len(from); i += 4 {
		k := (*[4]key)(from[i:])
		a, b, c, d := k[0], k[1], k[2], k[3]
		atA, atB, atC, atD := take(a), take(b), take(c), take(d)
		to[atA], to[atB], to[atC], to[atD] = a, b, c, d
	}
	for _, k := range from[i:] {
		to[take(k)] = k
	}
}
