// Package join completes grids a whole row at a time.
//
// A strip is the first rows of a grid. It leaves each column in a state of the
// columns' automaton, and each state allows a set of letters. The table holds,
// for each column and letter set, the bitset of the row words that have one of
// those letters in that column. The words that can come next are the AND of one
// bitset for each column.
//
// A bitset is cut into blocks of 256 words and headed by a summary, which has a
// bit for each run of 32 words, set if it holds any. Words that end alike are
// neighbours, so the AND of the summaries leaves only a few blocks to be read.
// Rare letter sets borrow a larger set's bitsets, to bound memory.
//
// These measured no faster: storing the bitsets block by block, grouping words by vowel pattern or
// by a k-d tree, and byte shuffles in place of blocks. Huge pages gained 4% at most, and a dense
// array of summaries nothing. A rim of three columns rules out nine strips in ten, but costs more than it saves,
// even if only its frequent states are tested: the strips that it rules out are the cheap ones.
package join

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/solver/internal/lines"
	"github.com/lexbake/lexbake/solver/internal/work"
)

const (
	blockWords   = 256
	runWords     = 32
	vectorBytes  = 32
	maxSummary   = 6 // vectors, so that the kernels can hold one in registers
	segmentWords = maxSummary * 256 * runWords

	minWideRows              = 5
	minWideCols, maxWideCols = 8, 16

	maxAlphabet = 256
	maxLinks    = 1 << 24

	// Bitsets take up to budgetBytes, or as much more as minSets of them need.
	budgetBytes = 24 << 20
	minSets     = 400
	maxBytes    = 1 << 30
)

// A vector is 256 bits: a block, a summary or a set of letters.
type vector [4]uint64

func (v *vector) set(i int) { v[i/64] |= 1 << (i % 64) }

func (v *vector) within(w *vector) bool {
	return v[0]&^w[0]|v[1]&^w[1]|v[2]&^w[2]|v[3]&^w[3] == 0
}

// A link is a column's state, in the form that the kernels need.
// The zero link is the dead state, whose bitsets are empty.
type link struct {
	bitset uint32 // the summary for the state's letters, as an offset in uint64s
	next   uint32 // where the state's links start in Table.links, one for each letter
}

// A segment is up to segmentWords row words with their bitsets.
type segment struct {
	first   uint32   // index of its first word
	bitsets []vector // by letter set, then by column: a summary, then the blocks
}

// A Table is read-only once built, and serves any number of Workers.
type Table struct {
	rows, cols int
	alphabet   int
	blocks     int    // in each segment
	summary    int    // vectors before them: 1, 2, 4 or 6
	stride     int    // uint64s from one column's bitset to the next
	letters    []byte // the row words, end to end, in the order of the bitsets
	columns    *lines.Automaton
	links      []link
	segments   []segment
	upward     bool // the row words are sorted by their starts
	exact      bool // the bitsets of the last row hold no false matches
}

// isWide reports whether the grids are so large that few strips have a next row.
func (t *Table) isWide() bool {
	return t.rows >= minWideRows && minWideCols <= t.cols && t.cols <= maxWideCols && t.summary > 1
}

// A Spec describes the grids to be completed.
type Spec struct {
	Rows    int         // at least 2
	Words   lines.Words // what a row can be
	Columns *lines.Automaton
	Roots   []uint32 // each column's root
	Upward  bool     // the columns are spelled backwards
	Threads int      // that may build the table
	Budget  int      // bytes of bitsets; 0 for the default
}

// An Arena lets one table after another use the same memory.
type Arena struct {
	vectors []vector
	links   []link
}

// New builds a table in the arena, which overwrites the arena's last
// table. It returns nil if the alphabet or the dictionary is too large for one.
func New(spec Spec, arena *Arena) *Table {
	words := spec.Words
	t := &Table{rows: spec.Rows, cols: words.Length, alphabet: words.Alphabet, columns: spec.Columns, upward: spec.Upward}
	if t.alphabet > maxAlphabet || len(spec.Columns.States) > maxLinks/t.alphabet || words.Len() == 0 {
		return nil
	}
	segments := (words.Len() + segmentWords - 1) / segmentWords
	t.blocks = (words.Len() + segments*blockWords - 1) / (segments * blockWords)
	if t.summary = (t.blocks + vectorBytes - 1) / vectorBytes; t.summary > 1 {
		t.summary += t.summary % 2
	}
	t.stride = 4 * (t.summary + t.blocks + (t.summary+t.blocks)%2) // whole cache lines
	setVectors := t.cols * t.stride / 4
	setBytes := segments * setVectors * vectorBytes
	if setBytes > maxBytes/(minSets+t.alphabet) {
		return nil
	}
	room := max(budgetBytes/setBytes-2, minSets)
	if spec.Budget > 0 {
		room = spec.Budget / setBytes
	}

	t.arrange(spec)
	sets, setOf := t.chooseSets(spec, room)
	arena.links = regrow(arena.links, len(spec.Columns.States)*t.alphabet, 1<<20)
	t.links = arena.links
	for s := range spec.Columns.States {
		for _, e := range spec.Columns.Out(uint32(s)) {
			t.links[s*t.alphabet+int(e.Letter)] = link{setOf[e.Target] * uint32(4*setVectors), e.Target * uint32(t.alphabet)}
		}
	}
	size := len(sets) * setVectors
	arena.vectors = regrow(arena.vectors, segments*size, budgetBytes/vectorBytes)
	for i := range segments {
		seg := segment{uint32(i * t.blocks * blockWords), arena.vectors[i*size : (i+1)*size]}
		t.fill(seg, sets, spec.Threads)
		t.segments = append(t.segments, seg)
	}
	return t
}

// regrow returns n zeros, in the memory of s if it is large enough. It
// grows in long strides up to most, to leave little garbage.
func regrow[T link | vector](s []T, n, most int) []T {
	if cap(s) < n {
		return make([]T, n, max(n, min(4*cap(s), most)))
	}
	clear(s[:n])
	return s[:n]
}

// arrange orders the row words so that few blocks hold those that fit a strip.
// Sorting by ending does that best in a search from the top, and sorting by start in one from the bottom.
func (t *Table) arrange(spec Spec) {
	t.letters = make([]byte, 0, len(spec.Words.Letters))
	if spec.Upward {
		for _, l := range spec.Words.Letters {
			t.letters = append(t.letters, byte(l))
		}
		return
	}
	for _, i := range spec.Words.ByEnding() {
		for _, l := range spec.Words.At(int(i)) {
			t.letters = append(t.letters, byte(l))
		}
	}
}

// chooseSets picks the letter sets that get bitsets, at most room of them
// beside the empty and the full set, and gives each state one. A state whose
// own set is too rarely met gets the tightest larger one. That lets false
// matches through, which die on the dead link when their letters are followed.
func (t *Table) chooseSets(spec Spec, room int) (sets []vector, setOf []uint32) {
	share := make([]float32, t.alphabet) // of each letter in the row words
	var full vector
	for _, l := range t.letters {
		share[l]++
	}
	for l := range share {
		share[l] /= float32(len(t.letters))
		full.set(l)
	}

	type candidate struct {
		letters      vector
		share, usage float32
		last         bool // some state of the last row has it
		chosen       uint32
	}
	var candidates []candidate
	index := map[vector]uint32{}
	usage, depth := stateUsage(spec, share)
	setOf = make([]uint32, len(usage))
	for s := 1; s < len(usage); s++ {
		var c candidate
		for _, e := range spec.Columns.Out(uint32(s)) {
			c.letters.set(int(e.Letter))
			c.share += share[e.Letter]
		}
		i, ok := index[c.letters]
		if !ok {
			i = uint32(len(candidates))
			index[c.letters], candidates = i, append(candidates, c)
		}
		candidates[i].usage += usage[s]
		candidates[i].last = candidates[i].last || int(depth[s]) == t.rows-1
		setOf[s] = i
	}

	ranked := make([]*candidate, len(candidates))
	for i := range ranked {
		ranked[i] = &candidates[i]
	}
	slices.SortFunc(ranked, func(a, b *candidate) int { return cmp.Compare(b.usage, a.usage) })
	kept := ranked[:min(room, len(ranked))]
	slices.SortFunc(kept, func(a, b *candidate) int { return cmp.Compare(a.share, b.share) })
	sets = []vector{{}}
	for _, c := range kept {
		c.chosen, sets = uint32(len(sets)), append(sets, c.letters)
	}
	sets = append(sets, full)
	t.exact = true
	for _, c := range ranked[len(kept):] {
		for c.chosen = 1; !c.letters.within(&sets[c.chosen]); c.chosen++ {
		}
		t.exact = t.exact && !c.last
	}
	for s := 1; s < len(setOf); s++ {
		setOf[s] = candidates[setOf[s]].chosen
	}
	setOf[0] = uint32(len(sets) - 1) // so that a finished column is not a dead one
	return sets, setOf
}

// stateUsage guesses how often a search meets each state, if letters come by
// their shares, and returns each state's depth too. Only speed depends on it.
func stateUsage(spec Spec, share []float32) (usage []float32, depth []int32) {
	usage = make([]float32, len(spec.Columns.States))
	depth = make([]int32, len(usage))
	for _, root := range spec.Roots {
		usage[root] = 1
	}
	total := make([]float32, spec.Rows+1)
	for s := len(usage) - 1; s > 0; s-- {
		total[depth[s]] += usage[s]
		for _, e := range spec.Columns.Out(uint32(s)) {
			usage[e.Target] += usage[s] * share[e.Letter]
			depth[e.Target] = depth[s] + 1
		}
	}
	for s, d := range depth {
		if total[d] > 0 {
			// Few strips can be extended past three rows.
			usage[s] /= total[d] * float32(uint32(1)<<min(4*max(d-3, 0), 12))
		}
	}
	return usage, depth
}

// fill writes a segment's bitsets: each is the OR of those of its letters.
func (t *Table) fill(seg segment, sets []vector, threads int) {
	stride := t.stride / 4
	size := t.cols * stride
	planes := make([]vector, t.alphabet*size)
	letters := t.letters[int(seg.first)*t.cols:]
	for w := range min(len(letters)/t.cols, t.blocks*blockWords) {
		for c, l := range letters[w*t.cols : (w+1)*t.cols] {
			at := int(l)*size + c*stride
			planes[at+w/runWords/256].set(w / runWords % 256)
			planes[at+t.summary+w/blockWords].set(w % blockWords)
		}
	}
	// Most of the time goes to first touches of the memory, which threads can share.
	threads = min(max(threads, 1), 1+len(seg.bitsets)*vectorBytes>>20)
	work.Each(len(sets), threads, func(int) func(int) bool {
		return func(i int) bool {
			uniteAll(seg.bitsets[i*size:(i+1)*size], planes, sets[i])
			return true
		}
	})
}

// uniteAll fills bitsets with the OR of the planes of some letters.
func uniteAll(bitsets, planes []vector, letters vector) {
	put := func(dst, src []vector) { copy(dst, src) } // fresh memory costs more if it is read first
	for j, rest := range letters {
		for ; rest != 0; rest &= rest - 1 {
			l := 64*j + bits.TrailingZeros64(rest)
			put(bitsets, planes[l*len(bitsets):][:len(bitsets)])
			put = unite
		}
	}
}
