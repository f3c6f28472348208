package join

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/solver/rect/internal/lines"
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
	shapes := []shape{{3, 3, 9, 400, 200}, {4, 5, 5, 600, 90}, {3, 9, 3, 900, 25}}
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

// Where this processor has kernels of its own, they match the portable ones.
func TestKernelsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for cols := 1; cols <= 13; cols++ {
		spec, _ := shape{3, cols, 7, 1500, 60}.spec(rng)
		spec.Upward = cols%3 == 0
		table := New(spec, new(Arena))
		parents := slices.Repeat([]link{{next: spec.Roots[0] * 7}}, cols)
		type outcome struct {
			Aimed, Kept []probe
			Columns     []link
			Matches     []vector
		}
		strips := make([]strip, 50)
		for i := range strips {
			strips[i].word = rng.Uint32N(uint32(spec.Words.Len()))
		}
		run := func(aim func(*Table, []vector, []byte, []link, *batch) int, sift func(*Table, []vector, *batch, int) int) outcome {
			b, bitsets := table.NewWorker(nil).batch(1), table.segments[0].bitsets
			b.strips = append(b.strips, strips...)
			aimed := slices.Clone(b.probes[:aim(table, bitsets, table.letters, parents, b)])
			n := sift(table, bitsets, b, len(aimed))
			return outcome{aimed, b.probes[:n], b.columns[:len(strips)*cols], b.matches[:n]}
		}
		want := run(aimGo, siftGo)
		if len(want.Kept) == 0 {
			t.Errorf("%d columns: no match to compare", cols)
		}
		if diff := cmp.Diff(want, run(aim, sift), cmp.AllowUnexported(link{})); diff != "" {
			t.Errorf("%d columns: %s", cols, diff)
		}
	}
}
