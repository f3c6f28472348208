package join

import "math/bits"

// A strip is a strip of the batch above it with one more row.
type strip struct {
	parent, word uint32
}

// A probe names a strip of a batch (high byte) and a block (low byte) that
// may hold its next row.
type probe = uint16

// The kernels work on a batch of strips at a time, so that the loads of many
// strips are in flight at once and no branch depends on what they return.

// aimGo steps the columns of each strip from its parent's, writes them to
// b.columns and lists the blocks that all their summaries allow in b.probes.
// It returns the number of probes.
func aimGo(t *Table, bitsets []vector, letters []byte, parents []link, b *batch) int {
	cols, stride, links, probes := t.cols, uint32(4*(1+t.blocks)), t.links, b.probes
	n := 0
	for i, s := range b.strips {
		from := parents[int(s.parent)*cols:][:cols]
		word := letters[int(s.word)*cols:][:cols]
		to := b.columns[i*cols:][:cols]
		v0, v1, v2, v3 := ^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)
		var column uint32
		for c, l := range word {
			next := links[from[c].next+uint32(l)]
			next.bitset += column
			to[c] = next
			v := &bitsets[next.bitset/4]
			v0, v1, v2, v3 = v0&v[0], v1&v[1], v2&v[2], v3&v[3]
			column += stride
		}
		for j, rest := range [4]uint64{v0, v1, v2, v3} {
			for ; rest != 0; rest &= rest - 1 {
				probes[n] = probe(i<<8 + 64*j + bits.TrailingZeros64(rest))
				n++
			}
		}
	}
	return n
}

// siftGo ANDs the columns' blocks for each of the first n probes. It keeps the
// probes that match some word at the front of b.probes, with their matches in
// b.matches, and returns how many there are.
func siftGo(t *Table, bitsets []vector, b *batch, n int) int {
	cols, columns, probes, matches := t.cols, b.columns, b.probes[:n], b.matches
	kept := 0
	for _, p := range probes {
		block := bitsets[1+int(p&255):]
		v0, v1, v2, v3 := ^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)
		for _, column := range columns[int(p>>8)*cols:][:cols] {
			v := &block[column.bitset/4]
			v0, v1, v2, v3 = v0&v[0], v1&v[1], v2&v[2], v3&v[3]
		}
		m := &matches[kept]
		probes[kept], m[0], m[1], m[2], m[3] = p, v0, v1, v2, v3
		kept += nonzero(v0 | v1 | v2 | v3)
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
