//go:build !purego

package join

import (
	"math/bits"
	"slices"
)

// The search of a large grid waits for memory: few strips have a next row, and each strip reads
// bitsets that no other has read lately. The kernels for such grids do more work to read
// fewer cache lines, and ask for each line well ahead. Their probes name pairs of blocks, which fill a line.
const (
	sortedCols = 3  // that the order of the words all but settles within a run
	wideAhead  = 64 // probes that siftWideAVX2 prefetches
)

// A wide is what the wide kernels work on.
type wide struct {
	stepArgs
	summaries [][maxWideCols]uint32 // by strip and column, as offsets in uint64s
	sums      [][8]vector           // by strip: the AND of its summaries
	lines     int                   // cache lines in a summary

	// A set of many letters has words in nearly all runs, unless the runs are sorted by
	// that column. So past a column's limit, the summary of the full set stands in for the others.
	limits [maxWideCols]uint32
	full   uint32

	// For sortAVX2, by lane: the top bit for a column that is to come last, and the rank that the lane gets.
	late, ranks [8]uint32

	runs [256][8]int8 // by a byte of a summary: -1 for each of its runs
}

func newWide(t *Table, strips int) *wide {
	w := &wide{summaries: make([][maxWideCols]uint32, strips), sums: make([][8]vector, strips), lines: t.summary / 2}
	bitsets, size := t.segments[0].bitsets, t.cols*t.stride/4
	w.full = uint32(4 * (len(bitsets) - size))
	for c := range t.cols {
		runsOf := func(set int) (n int) {
			for _, v := range bitsets[set+c*t.stride/4:][:t.summary] {
				n += bits.OnesCount64(v[0]) + bits.OnesCount64(v[1]) + bits.OnesCount64(v[2]) + bits.OnesCount64(v[3])
			}
			return n
		}
		// The sets are in the order of their shares, so those that rule out a quarter of the runs mostly come first.
		all := runsOf(len(bitsets) - size)
		for set := 0; set < len(bitsets); set += size {
			if 4*runsOf(set) <= 3*all {
				w.limits[c] += uint32(4 * size)
			}
		}
		if w.limits[c] > w.full/2 {
			w.limits[c] = w.full
		}
	}
	for lane, rank := range [8]uint32{0, 1, 4, 5, 2, 3, 6, 7} { // the order in which VSHUFPS leaves the columns
		if t.upward {
			rank = 7 - rank
		}
		if w.ranks[lane] = rank; int(rank) >= t.cols-sortedCols {
			w.late[lane] = 1 << 31
		}
	}
	for set := range w.runs {
		for run := range w.runs[set] {
			w.runs[set][run] = -int8(set >> run & 1)
		}
	}
	return w
}

// probeWide is probe for a wide table. It leaves the bitsets of each strip's columns in another order.
func (s *scratch) probeWide(t *Table, seg segment, args *stepArgs, b *batch) int {
	if s.wide == nil {
		s.wide = newWide(t, cap(b.strips))
	}
	w := s.wide
	w.stepArgs = *args
	followAVX2(w)
	fill := ^uint64(0)
	if b.rim != nil {
		fill = 0
		for i := range b.strips {
			*(*[maxSummary]vector)(w.sums[i][:]) = *b.rim.summary(b.columns[i*t.cols:])
		}
	}
	n := sumAVX2(w, fill)
	if n == 0 {
		return 0
	}
	n = probesAVX2(s.leads[:n], &s.probes[0])
	s.blocks = atLeast(s.blocks, 2*n)
	sortAVX2(w, &b.columns[t.firstOf(0, 8)])
	for c := 0; c < t.cols && n > 0; c += 3 {
		n = siftWideAVX2(w, s.probes[:n], &b.columns[t.firstOf(c, 3)], &seg.bitsets[t.summary], &s.blocks[0], c == 0)
	}
	for i, pair := range slices.Backward(s.probes[:n]) {
		first := pair + pair&0xFFFF
		s.probes[2*i], s.probes[2*i+1] = first, first+1
	}
	return 2 * n
}

// followAVX2 writes each strip's columns and summaries, and prefetches those.
//
//go:noescape
func followAVX2(w *wide)

// sumAVX2 ORs fill into each strip's sum, and ANDs in its summaries. It lists the pairs of blocks that are left as leads.
//
//go:noescape
func sumAVX2(w *wide, fill uint64) int

// sortAVX2 sorts the bitsets of eight columns of each strip, so that the smallest sets are sifted first.
//
//go:noescape
func sortAVX2(w *wide, columns *link)

// siftWideAVX2 is siftAVX2 for three columns and pairs of blocks. The first pass starts from the runs that are in the sums.
// It overwrites wideAhead probes past the last.
//
//go:noescape
func siftWideAVX2(w *wide, probes []probe, columns *link, bitsets, blocks *vector, first bool) int
