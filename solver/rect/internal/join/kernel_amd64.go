//go:build !purego

package join

import "golang.org/x/sys/cpu"

func useAVX2() bool { return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 }

// A probe names a strip of a batch (high half) and a block (low half) that may
// hold its next row.
type probe = uint32

// probesAhead is how far siftAVX2 prefetches. Past the last probe it reads stale
// ones, which name strips that every batch has room for.
const probesAhead = 12

// A lead is up to 64 probes of one strip: a bit for each, then the probe that
// bit 0 stands for.
type lead [2]uint64

// scratch is what the vector kernels hand each other.
type scratch struct {
	leads  []lead
	probes []probe
	blocks []vector // what is left of each probe's block
	wide   *wide    // nil unless the table is wide
}

// match is matchGo as a series of short loops over the whole batch. None has a
// branch that depends on the data, so the loads of many strips are in flight at once.
func (s *scratch) match(t *Table, seg segment, letters []byte, parents []link, b *batch) []match {
	if !useAVX2() || t.cols < 4 {
		return matchGo(t, seg, letters, parents, b)
	}
	if s.leads == nil {
		most := cap(b.strips)
		s.leads, s.probes = make([]lead, most*maxSummary/2+1), make([]probe, most*(t.blocks+1)+max(probesAhead, wideAhead))
	}
	args := stepArgs{
		strips: b.strips, cols: t.cols, stride: t.stride,
		letters: &letters[0], parents: &parents[0], links: &t.links[0], bitsets: &seg.bitsets[0],
		columns: &b.columns[0], leads: &s.leads[0],
	}
	var n int
	if t.isWide() {
		n = s.probeWide(t, seg, &args, b)
	} else {
		n = s.probe(t, seg, &args, b)
	}
	if n == 0 {
		return nil
	}
	b.matches = atLeast(b.matches, 4*n)
	return b.matches[:matchesAVX2(s.probes[:n], &s.blocks[0], seg.first, &b.matches[0])]
}

// probe leaves the probes that may have words, with their blocks, and returns their number.
func (s *scratch) probe(t *Table, seg segment, args *stepArgs, b *batch) (n int) {
	switch t.summary {
	case 1:
		n = step1AVX2(args)
	case 2:
		n = step2AVX2(args)
	case 4:
		n = step4AVX2(args)
	case 6:
		n = step6AVX2(args)
	}
	if n == 0 {
		return 0
	}
	n = probesAVX2(s.leads[:n], &s.probes[0])
	s.blocks = atLeast(s.blocks, n)
	for c := 0; c < t.cols && n > 0; c += 4 {
		n = siftAVX2(s.probes[:n], t.cols, &b.columns[t.firstOf(c, 4)], &seg.bitsets[t.summary], &s.blocks[0], c == 0)
	}
	return n
}

// firstOf returns the first of the n columns to sift after so many others. The
// columns that the blocks are sorted by rule out the fewest words, so they come last.
func (t *Table) firstOf(done, n int) int {
	if t.upward {
		return max(t.cols-n-done, 0)
	}
	return min(done, t.cols-n)
}

func takeLowest(strips []strip, matches []match) int {
	if !useAVX2() {
		return takeLowestGo(strips, matches)
	}
	return takeLowestAVX2(matches, &strips[:len(matches)][0])
}

func unite(dst, src []vector) {
	if !useAVX2() {
		uniteGo(dst, src)
		return
	}
	uniteAVX2(dst[:len(src)], &src[0])
}

type stepArgs struct {
	strips       []strip
	cols, stride int
	letters      *byte
	parents      *link
	links        *link
	bitsets      *vector
	columns      *link
	leads        *lead
}

// The slice that each kernel takes must not be empty. Those that return a count
// may write one item more than that, if they dropped any.

// step1AVX2 writes each strip's columns, ANDs their summaries of one vector, and
// lists the blocks that are left as leads. The others take longer summaries.
//
//go:noescape
func step1AVX2(args *stepArgs) int

//go:noescape
func step2AVX2(args *stepArgs) int

//go:noescape
func step4AVX2(args *stepArgs) int

//go:noescape
func step6AVX2(args *stepArgs) int

// probesAVX2 uses up the leads to list their probes.
//
//go:noescape
func probesAVX2(leads []lead, probes *probe) int

// siftAVX2 ANDs four columns' blocks for each probe, with what is left of its
// block unless this pass is the first. It keeps the probes that still have words.
//
//go:noescape
func siftAVX2(probes []probe, cols int, columns *link, bitsets, blocks *vector, first bool) int

// matchesAVX2 cuts the probes' blocks into matches.
//
//go:noescape
func matchesAVX2(probes []probe, blocks *vector, firstWord uint32, matches *match) int

//go:noescape
func takeLowestAVX2(matches []match, strips *strip) int

//go:noescape
func uniteAVX2(dst []vector, src *vector)
