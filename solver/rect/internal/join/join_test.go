package join

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/solver/internal/lines"
)

type shape struct{ rows, cols, alphabet, rowWords, columnWords int }

// spec returns random words, among which some complete the returned first row.
func (s shape) spec(rng *rand.Rand) (Spec, []lines.Letter) {
	random := func(n, length int) [][]lines.Letter {
		words := make([][]lines.Letter, n)
		for i := range words {
			for range length {
				words[i] = append(words[i], rng.Int32N(int32(s.alphabet)))
			}
		}
		return words
	}
	list := func(words [][]lines.Letter) lines.Words {
		slices.SortFunc(words, slices.Compare)
		return lines.Words{Length: len(words[0]), Alphabet: s.alphabet, Letters: slices.Concat(slices.CompactFunc(words, slices.Equal)...)}
	}
	rows, columns := random(s.rowWords, s.cols), random(s.columnWords, s.rows)
	anchor := rows[0]
	for c := range s.cols {
		for r := range s.rows {
			columns[c][r] = rows[r][c]
		}
	}
	spec := Spec{Rows: s.rows, Words: list(rows), Columns: new(lines.Automaton)}
	spec.Roots = slices.Repeat([]uint32{spec.Columns.Add(list(columns))}, s.cols)
	return spec, anchor
}

// slowGrids is the obvious twin: it tries every word as every row.
func slowGrids(spec Spec, grid []lines.Letter, states []uint32) (grids [][]lines.Letter) {
	var buf [16]uint32
	next := buf[:len(states)]
	for c, l := range grid[len(grid)-len(states):] {
		var ok bool
		if next[c], ok = spec.Columns.Step(states[c], l); !ok {
			return nil
		}
	}
	if len(grid) == spec.Rows*len(states) {
		return [][]lines.Letter{slices.Clone(grid)}
	}
	grid = slices.Grow(grid, len(states))
	for i := range spec.Words.Len() {
		grids = append(grids, slowGrids(spec, append(grid, spec.Words.At(i)...), next)...)
	}
	return grids
}

func TestJoinAgreesWithTwin(t *testing.T) {
	shapes := []shape{{2, 1, 2, 2, 3}, {2, 2, 2, 3, 3}, {3, 3, 9, 400, 200}, {4, 5, 5, 600, 90}, {3, 9, 3, 900, 25}, {5, 8, 7, 8400, 36}} // the last has a rim
	if !testing.Short() {
		shapes = append(shapes, shape{3, 4, 12, 3000, 200}, shape{3, 13, 3, 3000, 22}, shape{2, 3, 250, 900, 20000},
			shape{2, 7, 6, 90000, 30}, shape{3, 7, 6, 90000, 30}) // two segments each
	}
	rng := rand.New(rand.NewPCG(3, 3))
	var arena Arena
	for _, s := range shapes {
		spec, anchor := s.spec(rng)
		want := slowGrids(spec, anchor, spec.Roots)
		for i := range 4 {
			spec.Upward, spec.Budget = i%2 == 1, i/2*5000
			w := New(spec, &arena).NewWorker(new(atomic.Bool))
			task := Task{Grid: make([]lines.Letter, s.rows*s.cols), Height: 1, States: spec.Roots, High: math.MaxInt32}
			copy(task.Grid, anchor)
			if n, whole := w.Run(task); n != uint64(len(want)) || !whole {
				t.Errorf("%v, variant %d: counted %d, want %d", s, i, n, len(want))
			}
			var got [][]lines.Letter
			task.Visit = func() bool { got = append(got, slices.Clone(task.Grid)); return true }
			w.Run(task)
			slices.SortFunc(got, slices.Compare)
			if !slices.EqualFunc(want, got, slices.Equal) {
				t.Errorf("%v, variant %d: met %d grids, which are not the %d wanted", s, i, len(got), len(want))
			}
		}
	}
}

// Where this processor has kernels of its own, they match the portable ones,
// for each number of columns and each length of summary.
func TestKernelsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	var shapes []shape
	for i, words := range []int{100, 300, 900, 1500, 2000, 256, 9000, 17000, 26000, 35000, 49000, 700, 600} {
		shapes = append(shapes, shape{3, i + 1, 7, words, 60})
	}
	for i, words := range []int{8400, 8500, 25000, 60000, 49000, 17000, 9000, 33000, 9000, 9000} { // wide tables, and one too wide
		shapes = append(shapes, shape{5, 8 + i, 7, words, 40 + 4*i})
	}
	for _, s := range shapes {
		if testing.Short() && s.rowWords > 8500 {
			continue
		}
		cols := s.cols
		spec, _ := s.spec(rng)
		spec.Upward = cols%3 == 0
		table := New(spec, new(Arena))
		w := table.NewWorker(nil)
		b := w.batch(1)
		for range cap(b.strips) {
			b.strips = append(b.strips, strip{0, rng.Uint32N(uint32(spec.Words.Len()))})
		}
		parents := slices.Repeat([]link{{next: spec.Roots[0] * 7}}, cols)
		spread := func(matches []match, take func([]strip, []match) int) (all []uint64) {
			for len(matches) > 0 {
				strips := make([]strip, len(matches))
				matches = matches[:take(strips, matches)]
				for _, s := range strips {
					all = append(all, uint64(s.parent)<<32|uint64(s.word))
				}
			}
			slices.Sort(all)
			return all
		}
		want := spread(matchGo(table, table.segments[0], table.letters, parents, b), takeLowestGo)
		wantColumns := slices.Clone(b.columns)
		clear(b.columns)
		got := spread(w.scratch.match(table, table.segments[0], table.letters, parents, b), takeLowest)
		if len(want) == 0 || !slices.Equal(want, got) {
			t.Errorf("%d columns: got %d strips, which are not the %d wanted", cols, len(got), len(want))
		}
		// A strip's bitsets are only ANDed, so they may be in any order.
		split := func(all []link) (bitsets, states []uint32) {
			for i, column := range all {
				bitsets, states = append(bitsets, column.bitset), append(states, column.next)
				slices.Sort(bitsets[i-i%cols:])
			}
			return bitsets, states
		}
		wantBitsets, wantStates := split(wantColumns)
		bitsets, states := split(b.columns)
		if diff := cmp.Diff(wantBitsets, bitsets) + cmp.Diff(wantStates, states); diff != "" {
			t.Errorf("%d columns: %s", cols, diff)
		}
	}
}

// The twin tries every word as every row, in the rim's two columns alone.
func TestRimAgreesWithTwin(t *testing.T) {
	rng, kept := rand.New(rand.NewPCG(5, 5)), map[bool]int{}
	for _, upward := range []bool{false, true} {
		spec, _ := shape{5, 8, 12, 9000, 150}.spec(rng)
		for i := range spec.Words.Len() { // not every pair of letters may start or end a word
			word := spec.Words.At(i)
			word[1], word[6] = word[1]/2*2+word[0]%2, word[6]/2*2+word[7]%2
		}
		spec.Upward = upward
		table := New(spec, new(Arena))
		r := newRim(table)
		step := func(from [2]uint32, word int) ([2]uint32, bool) {
			outer, outerOK := spec.Columns.Step(from[0], lines.Letter(table.letters[word*8+r.outer]))
			inner, innerOK := spec.Columns.Step(from[1], lines.Letter(table.letters[word*8+r.inner]))
			return [2]uint32{outer, inner}, outerOK && innerOK
		}
		finishes := map[[2]uint32]bool{{}: true}
		var canFinish func(states [2]uint32) bool
		canFinish = func(states [2]uint32) bool {
			can, known := finishes[states]
			for word := 0; !known && !can && word < spec.Words.Len(); word++ {
				next, ok := step(states, word)
				can = ok && canFinish(next)
			}
			finishes[states] = can
			return can
		}
		for range 10 {
			states, ok := step([2]uint32(spec.Roots), rng.IntN(spec.Words.Len()))
			if !ok {
				continue
			}
			var want [maxSummary]vector
			for word := range spec.Words.Len() {
				if next, ok := step(states, word); ok && canFinish(next) {
					want[word/runWords/256].set(word / runWords % 256)
				}
			}
			columns := make([]link, 8)
			columns[r.outer].next, columns[r.inner].next = states[0]*12, states[1]*12
			if diff := cmp.Diff(want, *r.summary(columns)); diff != "" {
				t.Fatalf("states %v (-want +got):\n%s", states, diff)
			}
		}
		for _, can := range finishes {
			kept[can]++
		}
	}
	if min(kept[false], kept[true]) < 10 {
		t.Errorf("too few states of some kind: %v", kept)
	}
}
