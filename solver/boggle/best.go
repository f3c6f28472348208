package boggle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/internal/work"
)

const (
	maxBestCells = 100
	// The pool has as many boards as a board's cells squared, within these.
	leastPool, mostPool = 32, 250
	// A search ends when this many climbs have reached its best score, or that
	// many in a row have found nothing better.
	agreement, patience = 4, 12
	// Many climbs with a pool this small find the best of a small board for the least work.
	quickPool = 4
)

// A Record is the highest-scoring board that a search has seen.
type Record struct {
	Board  *Board
	Score  int
	Boards int64 // how many the search has scored
}

// Best searches for the highest-scoring board of a size, of up to 100 cells.
// The result is the best found, not a proof.
//
// It climbs from a pool of random boards, keeping the best of all that differ by
// one letter or one swap, and starts afresh until several climbs agree, or
// many bring nothing better. The same seed then gives the same board on any number
// of threads. If ctx ends first, Best returns the record so far with ctx's error.
//
// If progress is not nil, it gets the record after each step.
func (g *Game) Best(ctx context.Context, size Size, seed uint64, progress func(Record)) (Record, error) {
	if err := size.check(maxBestCells); err != nil {
		return Record{}, err
	}
	if len(g.letters) == 0 {
		return Record{}, errNoLetters
	}
	c := newClimber(g, size, seed)
	for reached, idle := 0, 0; reached < agreement && idle < patience; idle++ {
		before := c.record.Score
		if err := c.climb(ctx, progress); err != nil {
			return c.record, err
		}
		if top := c.pool[0].score; top > before {
			reached, idle = 1, -1
		} else if top == before {
			reached++
		}
	}
	if c.record.Score == 0 {
		return c.placeOneWord(ctx, seed)
	}
	return c.record, nil
}

// quickBest is Best with a fixed, small amount of work, for boards of up to 16 cells.
// Shards of different releases agree only if it finds the same score in each.
func (g *Game) quickBest(ctx context.Context, size Size) (Record, error) {
	c, cells := newClimber(g, size, 1), size.Rows*size.Cols
	c.poolSize = quickPool
	for range max(6, cells*cells/10) {
		if err := c.climb(ctx, nil); err != nil {
			return c.record, err
		}
	}
	if c.record.Score == 0 {
		return c.placeOneWord(ctx, 1)
	}
	return c.record, nil
}

// placeOneWord is for a list of a few long words, which random climbs do not find.
func (c *climber) placeOneWord(ctx context.Context, seed uint64) (Record, error) {
	for word := range c.game.dict.Words() {
		if letters := utf8.RuneCountInString(word); c.game.points(letters) > 0 && letters-strings.Count(word, "qu") <= c.size.Rows*c.size.Cols {
			if made, _ := c.game.Make(ctx, c.size, []string{word}, seed); made.Score > 0 { // else the word is not all letters
				return Record{made.Board, made.Score, c.record.Boards}, nil
			}
		}
		if ctx.Err() != nil {
			break
		}
	}
	return c.record, ctx.Err()
}

// A member is a board in the pool, turned to its least orientation.
type member struct {
	cells []die
	score int
	// Its moves are tried in order from a random start.
	start, tried int
}

// A move swaps two cells or, if other is negative, changes one.
type move struct {
	at, other int
	to        die
}

// A task is a run of moves to try on one board.
type task struct {
	cells []die
	moves []move
}

type climber struct {
	game     *Game
	size     Size
	rng      *rand.Rand
	moves    []move
	turns    [][]int // the board's symmetries
	scorers  []*Scorer
	pool     []member // best first
	poolSize int
	record   Record
}

func newClimber(g *Game, size Size, seed uint64) *climber {
	c := &climber{game: g, size: size, turns: turnsOf(size), rng: rand.New(rand.NewPCG(seed, 0))}
	n := size.Rows * size.Cols
	c.poolSize = min(max(n*n, leastPool), mostPool)
	for at := range n {
		for _, l := range g.letters {
			c.moves = append(c.moves, move{at, -1, g.dieOf(l)})
		}
		for other := range at {
			c.moves = append(c.moves, move{at: at, other: other})
		}
	}
	c.rng.Shuffle(len(c.moves), func(i, j int) { c.moves[i], c.moves[j] = c.moves[j], c.moves[i] })
	for range min(g.threads, c.poolSize) {
		c.scorers = append(c.scorers, g.NewScorer())
	}
	return c
}

// climb improves a fresh pool until all moves of all its members are tried.
func (c *climber) climb(ctx context.Context, progress func(Record)) error {
	c.pool = nil
	var tasks []task
	for range c.poolSize {
		b, err := c.game.rollByFrequency(c.size, c.rng)
		if err != nil {
			return err
		}
		tasks = append(tasks, task{b.cells, []move{{0, -1, b.cells[0]}}})
	}
	// The first board is scored even if time is up, so that there is a record.
	if err := c.step(context.WithoutCancel(ctx), tasks[:1]); err != nil {
		return err
	}
	for tasks = tasks[1:]; len(tasks) > 0; tasks = c.nextTasks() {
		if err := c.step(ctx, tasks); err != nil {
			return err
		}
		if progress != nil {
			progress(c.record)
		}
	}
	return nil
}

// nextTasks hands out untried moves, from the best members down. Up to 4x4 that
// is all of them, which keeps the pool varied. A larger board has too many
// moves, too slow to score, so it takes a few at a time and climbs greedily.
func (c *climber) nextTasks() []task {
	n := c.size.Rows * c.size.Cols
	left, run := c.poolSize*len(c.moves), 1024
	if n > 16 {
		left = max(128, 1<<26/(n*n*n))
		run = left / 16
	}
	var tasks []task
	for i := range c.pool {
		m := &c.pool[i]
		if m.tried == 0 {
			m.start = c.rng.IntN(len(c.moves))
		}
		for m.tried < len(c.moves) && left > 0 {
			from := (m.start + m.tried) % len(c.moves)
			count := min(run, left, len(c.moves)-m.tried, len(c.moves)-from)
			tasks = append(tasks, task{m.cells, c.moves[from : from+count]})
			m.tried, left = m.tried+count, left-count
		}
	}
	return tasks
}

// step scores the tasks' boards and keeps the best of them and the pool.
func (c *climber) step(ctx context.Context, tasks []task) error {
	floor := -1
	if len(c.pool) == c.poolSize {
		floor = c.pool[c.poolSize-1].score
	}
	found, errs := make([][]member, len(tasks)), make([]error, len(tasks))
	var scored atomic.Int64
	work.Each(len(tasks), len(c.scorers), func(w int) func(int) bool {
		return func(i int) bool {
			if ctx.Err() != nil {
				return false
			}
			found[i], errs[i] = c.try(ctx, c.scorers[w], tasks[i], floor)
			scored.Add(int64(len(tasks[i].moves)))
			return true
		}
	})
	// Of equal boards, the one that has been in the pool comes first and stays.
	c.pool = slices.Concat(c.pool, slices.Concat(found...))
	slices.SortFunc(c.pool, func(x, y member) int {
		if x.score != y.score {
			return cmp.Compare(y.score, x.score)
		}
		return cmp.Or(slices.Compare(x.cells, y.cells), cmp.Compare(y.tried, x.tried))
	})
	c.pool = slices.CompactFunc(c.pool, func(x, y member) bool { return slices.Equal(x.cells, y.cells) })
	c.pool = c.pool[:min(len(c.pool), c.poolSize)]
	c.record.Boards += scored.Load()
	if len(c.pool) > 0 && (c.record.Board == nil || c.pool[0].score > c.record.Score) {
		c.record.Board, c.record.Score = &Board{game: c.game, size: c.size, cells: c.pool[0].cells}, c.pool[0].score
	}
	return cmp.Or(ctx.Err(), cmp.Or(errs...))
}

// try returns the task's boards that score above floor.
func (c *climber) try(ctx context.Context, scorer *Scorer, t task, floor int) ([]member, error) {
	b := &Board{game: c.game, size: c.size, cells: make([]die, len(t.cells))}
	apply := func(i int) (*Board, error) {
		copy(b.cells, t.cells)
		if m := t.moves[i]; m.other < 0 {
			b.cells[m.at] = m.to
		} else {
			b.cells[m.at], b.cells[m.other] = b.cells[m.other], b.cells[m.at]
		}
		return b, ctx.Err()
	}
	scores := make([]int, len(t.moves))
	n, err := scorer.scoreEach(scores, apply)
	var found []member
	for i, score := range scores[:n] {
		if score > floor {
			apply(i)
			found = append(found, member{cells: leastTurn(c.turns, b.cells), score: score})
		}
	}
	return found, err
}
