// Package crossword fills crossword grids with the words of a dictionary.
//
// Each entry keeps the set of words that it can still take, as a bitset, and each
// cell the letters that both its entries allow. The search gives a letter to the
// cell that has caused most trouble, follows the consequences through the grid,
// and starts afresh from time to time. Once it has a fill, it refills one patch
// of the grid after another with better words. A refill does that in growing rings around its
// entries, where an old word that stays outweighs all else. A hard grid with no blocks goes to package rect.
//
// Two ideas measured no faster: solving unconnected parts of the grid one by one, and
// weighing a letter by the entries beyond its own two.
//
// It also designs grids around a theme, by simulated annealing of their blocks, checks puzzles,
// and reads and writes ipuz and .puz files.
package crossword

import (
	"context"
	"math"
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
	// Near, if not nil, is an earlier fill. Fill changes as few of its entries as it can.
	Near Grid
	// Avoid lists words that Fill must not write.
	Avoid []string
	// Threads is the number of goroutines that search; 0 means one a core.
	Threads int
	// Progress, if not nil, is called many times a second, one call at a time.
	Progress func(Progress)
}

// Progress says how far a search has come. It counts only entries that had a free cell.
type Progress struct {
	Filled, Entries int     // the most that have had a word at one time, and all
	Grids           int     // that Make has tried, before it has chosen one
	Worst, Mean     float64 // of their weights, once all have a word
}

// Fill returns the grid with a word in every entry, and no word twice in any form, such as walk and walks.
// Entries that g has in full stand, in the dictionary or not. Words that may be related, as eat and eater
// are, come together only if no fill turns up without them.
//
// If there is no such grid, the error is a [*NoFillError]. If ctx ends first, Fill
// returns the best grid so far with the context's error. That may have free cells.
func (f *Filler) Fill(ctx context.Context, g Grid, opts Options) (Grid, error) {
	j, err := f.newJob(ctx, g, opts)
	if err != nil {
		return nil, err
	}
	switch j.findAnyFill() {
	case refuted:
		return nil, j.explain()
	case filled:
		j.improve()
	}
	return j.result(), j.stopError()
}

// How long the search keeps words that look alike apart, and how long it treats a word rectangle as any other grid, for the sake of heavy words.
const deadEndsBeforeLookAlikes, deadEndsBeforeRect = 20_000, 1000

func (j *job) findAnyFill() outcome {
	limit, isRectangle := deadEndsBeforeLookAlikes, j.isRectangle()
	if isRectangle {
		limit = deadEndsBeforeRect
	}
	if j.start(lookAlike) && j.findBriefly(limit) == filled {
		return filled
	} else if !j.goOn() {
		return gaveUp
	} else if !j.start(sameWord) {
		return refuted
	}
	result := j.findBriefly(j.deadEnds + deadEndsBeforeRect)
	if result == gaveUp && isRectangle {
		result = j.findRectangle()
	}
	if result == gaveUp {
		result = j.findFill(-1)
	}
	return result
}

// findBriefly is findFill, but first looks near the old fill if there is one.
func (j *job) findBriefly(limit int) outcome {
	if j.old != nil && j.findNear() == filled {
		return filled
	}
	return j.findFill(limit)
}

// A job is one call of Fill.
type job struct {
	*Filler
	ctx  context.Context
	opts Options
	grid Grid
	root *state // after propagation

	scale        scale
	isUnweighted bool
	old          []int    // as in a state
	oldLetters   []uint64 // by cell: its letter in Options.Near, or 0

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
	if opts.Threads < 1 {
		opts.Threads = runtime.GOMAXPROCS(0)
	}
	return &job{Filler: f, ctx: ctx, opts: opts, grid: g}, f.checkEntries(g)
}

// start sets up the root of the search, and reports whether each entry still has a word there.
func (j *job) start(banned kinship) bool {
	j.root = j.newState(j.grid.Entries(), banned)
	lightest, heaviest := math.Inf(1), math.Inf(-1)
	for _, sl := range j.root.slots {
		lightest, heaviest = min(lightest, sl.table.weights[sl.table.len()-1]), max(heaviest, sl.table.weights[0])
	}
	if j.scale, j.isUnweighted = scaleOf(lightest, heaviest), lightest >= heaviest; j.opts.Near != nil {
		j.readOldFill()
	}
	j.best, j.progress = slices.Clone(j.root.masks), Progress{Entries: len(j.root.slots)}
	return j.root.propagate() < 0
}

// stopError returns the context's error, if that has stopped the search.
func (j *job) stopError() error {
	if j.stopped.Load() {
		return j.ctx.Err()
	}
	return nil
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
	copy(saved, j.oldLetters)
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
				if run+i == 0 {
					s.gambles = gambles
				}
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
			if outcomes[first] == filled {
				j.best = searches[first].masks
			}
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
	return j.grid.mapped(func(r, c int, cell Cell) Cell {
		if mask := j.best[r*len(j.grid[0])+c]; cell.Text == Free && mask&(mask-1) == 0 {
			cell.Text = string(j.letter(mask))
		}
		return cell
	})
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
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(g.Entries(), e):
		return nil, message.Errorf("%v is not an entry of this grid", e)
	case !j.start(sameWord):
		return nil, j.explain()
	case !g.isOpen(e):
		weight, _ := f.Weight(g.Word(e))
		return []Word{{g.Word(e), weight}}, nil
	}
	id := int32(slices.IndexFunc(j.root.slots, func(sl slot) bool { return sl.Entry == e }))
	t, words := j.root.slots[id].table, []Word(nil)
	for w := range each(j.root.words(id)) {
		if j.root.domains[id].count == 1 || len(j.root.given) == 0 || j.root.mayStand(id, w) {
			words = append(words, Word{t.spell(w), t.weights[w]})
		}
	}
	return words, nil
}

// Weight returns the weight of a word as a grid spells it, and whether the filler has that word.
func (f *Filler) Weight(word string) (float64, bool) {
	cells := []rune(word)
	if len(cells) < 2 || len(cells) > maxSide || strings.Contains(word, Free) {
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
