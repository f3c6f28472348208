package join

import "math/bits"

// A strip is a strip of the batch above it with one more row.
type strip struct {
	parent, word uint32
}

// A match is up to 64 words that can be the next row of one strip.
type match struct {
	words uint64 // not 0
	first strip  // the strip that bit 0 would make
}

// matchGo steps the columns of each strip in b from its parent's, writes them to
// b.columns, and returns the strips' matches in a segment, in no set order.
func matchGo(t *Table, seg segment, letters []byte, parents []link, b *batch) []match {
	n := 0
	for i, s := range b.strips {
		columns := b.columns[i*t.cols:][:t.cols]
		step(columns, parents[int(s.parent)*t.cols:], letters[int(s.word)*t.cols:], t.links, uint32(t.stride))
		b.matches = atLeast(b.matches, n+4*t.blocks)
		for v := range t.summary {
			allowed := &vector{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
			if b.rim != nil {
				allowed = &b.rim.summary(columns)[v]
			}
			// 32 blocks are 128 uint64s. Those that may match get a bit each.
			low, high := candidates(allowed, seg.bitsets[v:], columns)
			for half, rest := range [2]uint64{low, high} {
				if first := 128*v + 64*half; rest != 0 {
					n += sift(b.matches[n:], seg.bitsets[t.summary+first/4:], columns, rest, strip{uint32(i), seg.first + uint32(64*first)})
				}
			}
		}
	}
	return b.matches[:n]
}

// The loops below are functions of their own so that each has the registers to itself.

//go:noinline
func step(columns, parents []link, word []byte, links []link, stride uint32) {
	parents, word = parents[:len(columns)], word[:len(columns)]
	var column uint32
	for c := range columns {
		next := links[parents[c].next+uint32(word[c])]
		columns[c] = link{next.bitset + column, next.next}
		column += stride
	}
}

// candidates ANDs one vector of the columns' summaries into allowed, and ORs each pair of bits into one.
func candidates(allowed *vector, summaries []vector, columns []link) (low, high uint64) {
	v0, v1, v2, v3 := allowed[0], allowed[1], allowed[2], allowed[3]
	for _, column := range columns {
		v := &summaries[column.bitset/4]
		v0, v1, v2, v3 = v0&v[0], v1&v[1], v2&v[2], v3&v[3]
	}
	return pairs(v0) | pairs(v1)<<32, pairs(v2) | pairs(v3)<<32
}

func pairs(x uint64) uint64 {
	x = (x | x>>1) & 0x5555555555555555
	x = (x | x>>1) & 0x3333333333333333
	x = (x | x>>2) & 0x0f0f0f0f0f0f0f0f
	x = (x | x>>4) & 0x00ff00ff00ff00ff
	x = (x | x>>8) & 0x0000ffff0000ffff
	return (x | x>>16) & 0xffffffff
}

// sift ANDs the columns' uint64s that rest names, and returns how many it kept in matches.
func sift(matches []match, blocks []vector, columns []link, rest uint64, first strip) (n int) {
	for ; rest != 0; rest &= rest - 1 {
		at := uint32(bits.TrailingZeros64(rest))
		words := common(blocks[at/4:], at%4, columns)
		matches[n] = match{words, strip{first.parent, first.word + 64*at}}
		n += nonzero(words)
	}
	return n
}

func common(blocks []vector, lane uint32, columns []link) uint64 {
	words := ^uint64(0)
	for _, column := range columns {
		words &= blocks[column.bitset/4][lane%4]
	}
	return words
}

// takeLowestGo makes a strip of the lowest word of each match. It moves those
// that have words left to the front, and returns their number.
func takeLowestGo(strips []strip, matches []match) int {
	strips = strips[:len(matches)]
	kept := 0
	for i, m := range matches {
		strips[i] = strip{m.first.parent, m.first.word + uint32(bits.TrailingZeros64(m.words))}
		m.words &= m.words - 1
		matches[kept] = m
		kept += nonzero(m.words)
	}
	return kept
}

// uniteGo ORs src into dst.
func uniteGo(dst, src []vector) {
	for i := range src {
		d, s := &dst[i], &src[i]
		d[0], d[1], d[2], d[3] = d[0]|s[0], d[1]|s[1], d[2]|s[2], d[3]|s[3]
	}
}

// nonzero compiles without a branch.
func nonzero(x uint64) int {
	if x != 0 {
		return 1
	}
	return 0
}
