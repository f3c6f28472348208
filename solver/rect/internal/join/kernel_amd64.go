//go:build !purego

package join

import "golang.org/x/sys/cpu"

func useAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT }

func aim(t *Table, bitsets []vector, letters []byte, parents []link, b *batch) int {
	if !useAVX2() {
		return aimGo(t, bitsets, letters, parents, b)
	}
	stepAVX2(b.strips, t.cols, 4*(1+t.blocks), &letters[0], &parents[0], &t.links[0], &bitsets[0], &b.columns[0], &b.matches[0])
	return listAVX2(b.matches[:len(b.strips)], (t.blocks+7)/8, &t.places, &b.probes[0])
}

func sift(t *Table, bitsets []vector, b *batch, n int) int {
	if !useAVX2() || t.cols < 4 {
		return siftGo(t, bitsets, b, n)
	}
	for c := 0; c < t.cols && n > 0; c += 4 {
		first := min(c, t.cols-4)
		if t.upward {
			first = t.cols - 4 - first
		}
		n = siftAVX2(b.probes[:n], t.cols, &b.columns[first], &bitsets[1], &b.matches[0], c == 0)
	}
	return n
}

func unite(dst, src []vector) {
	if !useAVX2() {
		uniteGo(dst, src)
		return
	}
	uniteAVX2(dst[:len(src)], &src[0])
}

// stepAVX2 is the first half of aimGo: it writes each strip's columns and the
// AND of their summaries. There must be at least one strip.
//
//go:noescape
func stepAVX2(strips []strip, cols, stride int, letters *byte, parents, links *link, bitsets *vector, columns *link, summaries *vector)

// listAVX2 is the second half: it lists the set bits in the first bytes of each
// summary, a byte at a time by table. It may write 8 probes past the last.
//
//go:noescape
func listAVX2(summaries []vector, bytes int, places *[256][8]uint16, probes *probe) int

//go:noescape
func siftAVX2(probes []probe, cols int, columns *link, blocks, matches *vector, fresh bool) int

//go:noescape
func uniteAVX2(dst []vector, src *vector)
