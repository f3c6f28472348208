// Package crossword fills crossword grids with the words of a dictionary.
//
// Each entry keeps the set of words that it can still take, as a bitset, and each
// cell the letters that both its entries allow. The search gives a letter to the
// cell that has caused most trouble, follows the consequences through the grid,
// and starts afresh from time to time. Once it has a fill, it refills one patch
// of the grid after another with heavier words.
package crossword

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// Options adjusts [Filler.Fill]. The zero value is useful.
type Options struct {
	// Seed chooses among the fills. Each seed gives the same one on any number of threads.
	Seed uint64
	// Improve goes on looking for heavier words until ctx ends or no more
	// turn up. Otherwise Fill looks only briefly.
	Improve bool
	// Threads is the number of goroutines that search; 0 means one a core.
	Threads int
	// Progress, if not nil, is called many times a second, one call at a time.
	Progress func(Progress)
}

// Progress says how far a search has come. It counts only entries that had a free cell.
type Progress struct {
	Filled, Entries int     // the most that have had a word at one time, and all
	Worst, Mean     float64 // of their weights, once all have a word
}

// Fill returns the grid with a word in every entry, and no word twice. Entries that
// g has in full stand, in the dictionary or not.
//
// If there is no such grid, the error is a [*NoFillError]. If ctx ends first, Fill
// returns the best grid so far with the context's error. That may have free cells.
func (f *Filler) Fill(ctx context.Context, g Grid, opts Options) (Grid, error) {
	if opts.Threads < 1 {
		opts.Threads = runtime.GOMAXPROCS(0)
	}
	j, err := f.newJob(ctx, g, opts)
	if err != nil {
		return nil, err
	}
	limit := -1
	if j.isRectangle() {
		limit = deadEndsBeforeRect
	}
	result := j.findFill(limit)
	if result == gaveUp && j.goOn() {
		result = j.findRectangle()
	}
	switch result {
	case refuted:
		return nil, j.explain()
	case filled:
		j.improve()
	}
	if j.stopped.Load() {
		err = ctx.Err()
	}
	return j.result(), err
}

// A job is one call of Fill.
type job struct {
	*Filler
	ctx  context.Context
	opts Options
	grid Grid
	root *state // after propagation

	deadEnds int // so far
	stopped  atomic.Bool

	mu       sync.Mutex
	best     []uint64 // the cells of the fill, or of the fullest grid so far
	progress Progress
}

func (f *Filler) newJob(ctx context.Context, g Grid, opts Options) (*job, error) {
	if err := g.check(); err != nil {
		return nil, err
	}
	if err := f.checkEntries(g); err != nil {
		return nil, err
	}
	j := &job{Filler: f, ctx: ctx, opts: opts, grid: g, root: f.newState(g, g.Entries())}
	if j.root.propagate() >= 0 {
		return nil, j.explain()
	}
	j.best, j.progress.Entries = j.root.masks, len(j.root.slots)
	return j, nil
}

func (j *job) goOn() bool {
	if j.ctx.Err() != nil {
		j.stopped.Store(true)
	}
	return !j.stopped.Load()
}

// findFill searches in runs, each with more patience than the one before, until it
// has met so many dead ends. A limit below 0 is none.
//
// A run learns which cells cause dead ends. The runs of one round all start from what
// the earlier rounds learned, and the first to succeed wins, so threads change nothing.
func (j *job) findFill(limit int) outcome {
	const (
		growth, memory = 1.1, 0.9
		heavyRuns      = 3 // later ones want any fill, and leave the weights to improve
	)
	saved, patience := make([]uint64, len(j.root.masks)), 100.0
	for run := 0; limit < 0 || j.deadEnds < limit; {
		var (
			searches = make([]*search, min(1+run/6, 16))
			budgets  = make([]int, len(searches))
			outcomes = make([]outcome, len(searches))
			winner   atomic.Int32
		)
		for i := range budgets {
			budgets[i], patience = int(patience), min(patience*growth, 1<<30)
		}
		winner.Store(int32(len(searches)))
		work.Each(len(searches), j.opts.Threads, func(int) func(int) bool {
			return func(i int) bool {
				s := &search{state: j.root.clone(), rng: rand.New(rand.NewPCG(j.opts.Seed, uint64(run+i))),
					heavy: run+i < heavyRuns, saved: slices.Clone(saved), deadEnds: budgets[i]}
				s.goOn = func() bool { return j.notePartial(s.state) && int(winner.Load()) > i }
				if searches[i], outcomes[i] = s, s.solve(); outcomes[i] == gaveUp {
					return !j.stopped.Load()
				}
				for w := winner.Load(); w > int32(i) && !winner.CompareAndSwap(w, int32(i)); {
					w = winner.Load()
				}
				return false
			}
		})
		first := int(winner.Load())
		if first == len(searches) && j.stopped.Load() {
			return gaveUp
		}
		before := slices.Clone(j.root.blame)
		for i, s := range searches[:min(first+1, len(searches))] {
			j.deadEnds, saved = j.deadEnds+budgets[i]-s.deadEnds, s.saved
			for cell, blame := range s.blame {
				j.root.blame[cell] = float32(memory*j.root.blame[cell]) + blame - before[cell]
			}
		}
		if first < len(searches) {
			j.best = searches[first].masks
			return outcomes[first]
		}
		run += len(searches)
	}
	return gaveUp
}

// notePartial keeps a state if it is the fullest so far, and reports whether to go on.
func (j *job) notePartial(s *state) bool {
	filled := 0
	for _, d := range s.domains {
		if d.count == 1 {
			filled++
		}
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if filled > j.progress.Filled {
		j.best, j.progress.Filled = slices.Clone(s.masks), filled
	}
	if j.opts.Progress != nil && j.progress.Filled < j.progress.Entries {
		j.opts.Progress(j.progress)
	}
	return j.goOn()
}

// result returns the grid with the letters that are settled.
func (j *job) result() Grid {
	g := j.grid.clone()
	for r, row := range g {
		for c, cell := range row {
			if mask := j.best[r*len(row)+c]; cell == Free && mask&(mask-1) == 0 {
				row[c] = j.letter(mask)
			}
		}
	}
	return g
}

// A Word is a word that fits an entry.
type Word struct {
	Word   string
	Weight float64
}

// Candidates returns the words that can still go in one of g's entries, the
// heaviest first. Each leaves some word for every crossing entry, as those do for
// theirs, though it may belong to no whole fill. An entry that g has in full gets its own word.
//
// If some entry of the grid is left with no word, the error is a [*NoFillError].
func (f *Filler) Candidates(ctx context.Context, g Grid, e Entry) ([]Word, error) {
	j, err := f.newJob(ctx, g, Options{Threads: 1})
	if err != nil {
		return nil, err
	}
	if !slices.Contains(g.Entries(), e) {
		return nil, message.Errorf("%v is not an entry of this grid", e)
	}
	if word := g.Word(e); !strings.ContainsRune(word, Free) {
		weight, _ := f.Weight(word)
		return []Word{{word, weight}}, nil
	}
	id := slices.IndexFunc(j.root.slots, func(sl slot) bool { return sl.Entry == e })
	t, words := j.root.slots[id].table, []Word(nil)
	for _, b := range j.root.words(int32(id)) {
		for rest := b.words; rest != 0; rest &= rest - 1 {
			w := 64*int(b.index) + bits.TrailingZeros64(rest)
			words = append(words, Word{f.spell(t.word(w)), t.weights[w]})
		}
	}
	return words, nil
}

// Weight returns the weight of a word as a grid spells it, and whether the filler has that word.
func (f *Filler) Weight(word string) (float64, bool) {
	cells := []rune(word)
	if len(cells) < 2 || len(cells) > MaxSide || slices.Contains(cells, Free) {
		return 0, false
	}
	words := f.fitting(cells)
	if len(words) == 0 && f.skip != nil && f.skip(word) {
		return f.dict.Weight(word)
	} else if len(words) == 0 {
		return 0, false
	}
	return f.tables[len(cells)]().weights[words[0].first()], true
}
