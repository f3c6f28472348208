package rect

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

func build(t testing.TB, words []string, opts gen.Options) *dawg.Dict {
	t.Helper()
	dict, err := gen.Build(words, opts)
	if err != nil {
		t.Fatal(err)
	}
	return dict
}

func transpose(g Grid) Grid {
	columns := make(Grid, len([]rune(g[0])))
	for _, row := range g {
		for c, r := range []rune(row) {
			columns[c] += string(r)
		}
	}
	return columns
}

// slowList is the obvious twin: it stacks words, and backs up when a column
// starts no word. The pattern is the grid's top left corner.
func slowList(words []string, size Size, pattern Grid, distinct, symmetric bool) []Grid {
	var rows []string
	starts := map[string]bool{}
	for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
		runes := []rune(word)
		if slices.ContainsFunc(runes, func(r rune) bool { return !unicode.IsLetter(r) }) {
			continue
		}
		if len(runes) == size.Cols {
			rows = append(rows, word)
		}
		for n := 1; n <= len(runes) && len(runes) == size.Rows; n++ {
			starts[string(runes[:n])] = true
		}
	}
	var grids []Grid
	var stack func(Grid)
	stack = func(g Grid) {
		if len(g) < size.Rows {
			for _, row := range rows {
				if next := append(g, row); !slices.ContainsFunc(transpose(next), func(s string) bool { return !starts[s] }) {
					stack(next)
				}
			}
			return
		}
		for r, row := range pattern {
			for c, want := range []rune(row) {
				if want != '?' && want != []rune(g[r])[c] {
					return
				}
			}
		}
		used := slices.Clone(g)
		if !symmetric {
			used = append(used, transpose(g)...)
		}
		slices.Sort(used)
		if (!symmetric || slices.Equal(g, transpose(g))) && (!distinct || len(slices.Compact(slices.Clone(used))) == len(used)) {
			grids = append(grids, slices.Clone(g))
		}
	}
	stack(nil)
	if size.Rows > size.Cols {
		slices.SortFunc(grids, func(a, b Grid) int { return slices.Compare(transpose(a), transpose(b)) })
	}
	return grids
}

// A trial is a random dictionary and a random question about it.
type trial struct {
	*rand.Rand
	words   []string
	dict    *dawg.Dict
	size    Size
	pattern Grid
	opts    Options
}

func newTrial(t *testing.T, seed uint64) *trial {
	tr := &trial{Rand: rand.New(rand.NewPCG(seed, 3))}
	letters := []rune([]string{"ab", "abc", "abcd", "ab'", "аеёя", "a語語言"}[tr.IntN(6)])
	for length := 1; length <= 5; length++ {
		for range tr.IntN(4 + 3*length) {
			word := make([]rune, length)
			for i := range word {
				word[i] = letters[tr.IntN(len(letters))]
			}
			tr.words = append(tr.words, string(word))
		}
	}
	// One long word can push the letters in play past a mask, or past a byte.
	var padding []rune
	for i := range rune([]int{0, 0, 0, 63, 300}[tr.IntN(5)]) {
		padding = append(padding, 0x3400+i)
	}
	for word := range slices.Chunk(padding, 50) {
		tr.words = append(tr.words, string(word)+"-")
	}
	tr.words = append(tr.words, "x-ray")
	tr.dict = build(t, tr.words, gen.Options{Layout: []gen.Layout{gen.Fast, gen.Compact}[tr.IntN(2)], ByLength: tr.IntN(3) > 0})

	tr.size = Size{1 + tr.IntN(5), 1 + tr.IntN(4)}
	if tr.IntN(2) == 0 {
		tr.size.Rows = tr.size.Cols
		tr.opts.Symmetric = tr.IntN(3) == 0
	}
	tr.opts.Distinct = tr.IntN(4) == 0
	tr.opts.Threads = 1 + tr.IntN(4)
	if tr.IntN(3) == 0 {
		for range tr.size.Rows {
			row := []rune(strings.Repeat("?", tr.size.Cols))
			if l := letters[tr.IntN(len(letters))]; tr.IntN(2) == 0 && l != '\'' {
				row[tr.IntN(len(row))] = l
			}
			tr.pattern = append(tr.pattern, string(row))
		}
		tr.opts.Pattern = tr.pattern.String()
	}
	return tr
}

func (tr *trial) slowList(size Size) []Grid {
	return slowList(tr.words, size, tr.pattern, tr.opts.Distinct, tr.opts.Symmetric)
}

// job returns a job that takes a random one of the paths to the answer. With
// upward set, it searches from the bottom, as a checkpoint can make it.
func (tr *trial) job(t *testing.T, opts Options, g goal, upward bool) (*job, question) {
	t.Helper()
	q, err := newQuestion(tr.dict, tr.size, opts)
	if err != nil {
		t.Fatal(err)
	}
	j, _ := newJob(t.Context(), q, opts, "")
	j.tuning = tuning{
		noJoin:      tr.IntN(4) == 0,
		joinBudget:  []int{0, 1, 1000}[tr.IntN(3)],
		pieceCells:  []int{1, 40, 1 << 19}[tr.IntN(3)],
		sharedBelow: []int{1, 1, 1 << 16}[tr.IntN(3)],
	}
	if upward && !q.symmetric && q.obstacle(j.lib) == nil {
		total := len(newPlan(j.lib, q.view(true), g).units())
		j.checkpoint.add(searchKey{g, q.size, false}, &record{upward: true, total: total})
	}
	return j, q
}

func (tr *trial) list(t *testing.T, opts Options) (grids []Grid) {
	t.Helper()
	j, q := tr.job(t, opts, allGrids, false)
	if err := j.list(q, allGrids, func(g Grid) bool { grids = append(grids, g); return true }); err != nil {
		t.Fatal(err)
	}
	return grids
}

func trials(t *testing.T, n int, check func(*testing.T, *trial)) {
	if testing.Short() {
		n /= 20
	}
	for seed := range uint64(n) {
		tr := newTrial(t, seed)
		if check(t, tr); t.Failed() {
			t.Fatalf("seed %d: %v with %+v on %q", seed, tr.size, tr.opts, tr.words)
		}
	}
}

func same[T any](t *testing.T, what string, want, got T, opts ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, append(opts, cmpopts.EquateEmpty())...); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func texts(grids []Grid) string { return fmt.Sprint(grids) }

func sorted(grids []Grid) string {
	return texts(slices.SortedFunc(slices.Values(grids), slices.Compare))
}

func TestEveryModeAgreesWithTwin(t *testing.T) {
	trials(t, 600, func(t *testing.T, tr *trial) {
		want := tr.slowList(tr.size)
		same(t, "list", texts(want), texts(tr.list(t, tr.opts)))

		seeded := tr.opts
		seeded.Seed = tr.Uint64()
		shuffled := tr.list(t, seeded)
		same(t, "seeded list", sorted(want), sorted(shuffled))
		same(t, "seeded order", texts(shuffled), texts(tr.list(t, seeded)))

		for i, opts := range []Options{tr.opts, seeded} {
			grid, err := Find(t.Context(), tr.dict, tr.size, opts)
			if err != nil {
				t.Fatal(err)
			}
			same(t, "find", append([][]Grid{want, shuffled}[i], nil)[0], grid)
		}
		if why := Explain(tr.dict, tr.size, tr.opts); why != nil && len(want) > 0 {
			t.Errorf("there are grids, but Explain says %q", why)
		}

		for _, upward := range []bool{false, true} {
			var listed []Grid
			sum, found := new(big.Int), false
			opts := tr.opts
			opts.Shard.Count = 1 + tr.IntN(3)
			for opts.Shard.Index = 1; opts.Shard.Index <= opts.Shard.Count; opts.Shard.Index++ {
				j, q := tr.job(t, opts, howMany, upward)
				n, err := j.count(q)
				if err != nil {
					t.Fatal(err)
				}
				sum.Add(sum, n)
				listed = append(listed, tr.list(t, opts)...)

				j, q = tr.job(t, opts, anyGrid, upward)
				grid, err := j.first(q, anyGrid)
				if err != nil || grid != nil && !slices.ContainsFunc(want, func(g Grid) bool { return slices.Equal(g, grid) }) {
					t.Errorf("any grid: got %v, %v", grid, err)
				}
				found = found || grid != nil
			}
			same(t, "sum of shards", fmt.Sprint(len(want)), sum.String())
			same(t, "union of shards", sorted(want), sorted(listed))
			same(t, "some shard has a grid", len(want) > 0, found)
		}
	})
}

func sizeOf(g Grid) Size {
	if g == nil {
		return Size{}
	}
	return Size{len(g), len([]rune(g[0]))}
}

func TestLargestAgreesWithTwin(t *testing.T) {
	trials(t, 60, func(t *testing.T, tr *trial) {
		var want []Grid
		rank := func(s Size) int { return 100*s.Rows*s.Cols + 10*min(s.Rows, s.Cols) + s.Cols }
		for rows := 1; rows <= 5; rows++ {
			for cols := 1; cols <= 5; cols++ {
				size := Size{rows, cols}
				if tr.pattern != nil && (rows < tr.size.Rows || cols < tr.size.Cols) || tr.opts.Symmetric && rows != cols {
					continue
				}
				if len(want) == 0 || rank(size) > rank(sizeOf(want[0])) {
					if grids := tr.slowList(size); len(grids) > 0 {
						want = grids
					}
				}
			}
		}
		var winner Grid
		opts := tr.opts
		opts.Shard.Count = 1 + tr.IntN(2)
		for opts.Shard.Index = 1; opts.Shard.Index <= opts.Shard.Count; opts.Shard.Index++ {
			var last Grid
			best, err := Largest(t.Context(), tr.dict, opts, func(g Grid) {
				if rank(sizeOf(g)) <= rank(sizeOf(last)) {
					t.Errorf("%v is no better than %v", g, last)
				}
				last = g
			})
			if err != nil {
				t.Fatal(err)
			}
			same(t, "best", Best{Grid: last}, best)
			if rank(sizeOf(best.Grid)) > rank(sizeOf(winner)) {
				winner = best.Grid
			}
		}
		if len(want) > 0 != (winner != nil) || winner != nil && !slices.ContainsFunc(want, func(g Grid) bool { return slices.Equal(g, winner) }) {
			t.Errorf("got %v, want one of %v", winner, want)
		}
	})
}

// Each search is stopped again and again, and resumed on other thread counts.
func TestResumeGivesTheSameAnswer(t *testing.T) {
	trials(t, 100, func(t *testing.T, tr *trial) {
		tr.opts.Seed = tr.Uint64N(2)
		for name, search := range searches(tr.dict, tr.size) {
			want, err := search(t.Context(), tr.opts)
			if err != nil {
				t.Fatal(err)
			}
			opts := tr.opts
			opts.Save = func(data []byte) error { opts.Resume = data; return nil }
			for patience := 1; ; patience *= 2 {
				ctx, cancel := context.WithCancel(t.Context())
				left := patience
				opts.Threads = 1 + tr.IntN(3)
				opts.Progress = func(Progress) {
					if left--; left == 0 {
						cancel()
					}
				}
				got, err := search(ctx, opts)
				cancel()
				if err == nil {
					same(t, name, want, got)
					break
				} else if err != context.Canceled {
					t.Fatal(err)
				}
			}
			opts.Progress = nil
			got, err := search(t.Context(), opts)
			same(t, name+" from a finished checkpoint", fmt.Sprint(want, nil), fmt.Sprint(got, err))
		}
	})
}

// searches returns the package's four calls, with their answers as text.
func searches(dict *dawg.Dict, size Size) map[string]func(context.Context, Options) (string, error) {
	return map[string]func(context.Context, Options) (string, error){
		"count": func(ctx context.Context, opts Options) (string, error) {
			n, err := Count(ctx, dict, size, opts)
			return n.String(), err
		},
		"find": func(ctx context.Context, opts Options) (string, error) {
			grid, err := Find(ctx, dict, size, opts)
			return grid.String(), err
		},
		"list": func(ctx context.Context, opts Options) (string, error) {
			var grids []Grid
			err := List(ctx, dict, size, opts, func(g Grid) bool { grids = append(grids, g); return true })
			return texts(grids), err
		},
		"largest": func(ctx context.Context, opts Options) (string, error) {
			best, err := Largest(ctx, dict, opts, nil)
			return fmt.Sprint(best.Grid, best.Open), err
		},
	}
}
