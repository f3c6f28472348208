package boggle

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/boggle/internal/proof"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// maxProofBoards is the most boards that a proof lists.
const maxProofBoards = 200_000

// A Shard is part Index of a proof that is split into Count parts, with Index from 1.
// The parts do not overlap and leave nothing out. The zero Shard is the whole proof.
type Shard struct{ Index, Count int }

// ProofOptions adjusts [Game.Prove]. The zero value proves the best board.
type ProofOptions struct {
	// MinScore is the least score of a listed board. For 0 it is the score in Resume, or else the one that [Game.Best]
	// finds with seed 1. Shards use a much shorter search, which gives each of them the same score, but may find a lower one.
	MinScore int
	Shard    Shard

	// Save, if not nil, is handed a checkpoint when the search starts, every two
	// seconds or so, and when it ends or is cancelled. An error from it ends the search.
	Save func(checkpoint []byte) error
	// Resume, if not nil, is a checkpoint to go on from.
	Resume []byte
	// Started, if not nil, is told what is searched, in the words that checkpoints record. All the shards of a search agree on both.
	Started func(question, dictionary string)
	// Source, if not empty, names the dictionary, as "en" or "en, everyday words" might. A checkpoint then carries
	// the words that the proof needs, and under the same name it resumes on those, even if the dictionary has changed since.
	Source string
	// Outdated, if not nil, is called if the proof resumes on other words than the dictionary has now.
	Outdated func()
	// Progress, if not nil, is called five times a second, on another goroutine.
	Progress func(ProofProgress)
}

// ProofProgress says how far a proof has come.
type ProofProgress struct {
	Done, Total int // units of work, in an order that makes any run of them a fair sample
	Boards      int // listed so far
	// HoursLeft is by the pace so far. It counts the units in hand as done, so at first it is too low.
	HoursLeft float64
}

// A Proof is the boards that reach a score.
type Proof struct {
	MinScore int
	// Boards has the best first, and one of each set of rotations and reflections.
	Boards []ScoredBoard
	// Complete says that no board is missing from the list, or with a shard, none of that shard's.
	Complete bool
}

// A ScoredBoard is a board with its points.
type ScoredBoard struct {
	Board *Board
	Score int
}

// Prove lists every board of a size that reaches a score. A board has one of the
// dictionary's letters in each cell, with Qu for q unless that is plain. It takes
// up to 16 cells and 32 letters, and up to 700 MB for each thread.
//
// If ctx ends first, it returns the boards so far along with the context's error.
func (g *Game) Prove(ctx context.Context, size Size, opts ProofOptions) (Proof, error) {
	p := &prover{game: g, size: size, opts: opts, shard: work.Shard(cmp.Or(opts.Shard, Shard{1, 1})), found: map[string]ScoredBoard{}}
	if err := p.check(); err != nil {
		return Proof{}, err
	}
	if opts.Save != nil || opts.Resume != nil || opts.Started != nil {
		p.dictionary = work.Fingerprint(g.dict.Words())
	}
	p.least = opts.MinScore
	saved, err := p.openCheckpoint()
	if err != nil {
		return Proof{}, fmt.Errorf("%w: %w", ErrCheckpoint, err)
	}
	if p.least == 0 {
		record, err := p.scoreToReach(ctx)
		if err != nil {
			return Proof{MinScore: record.Score}, err
		}
		p.least = max(record.Score, 1)
	}
	p.turns = turnsOf(size)
	spec := p.spec()
	p.plan = proof.NewPlan(spec)
	if opts.Save != nil && opts.Source != "" {
		p.words = p.vocabulary(spec)
	}
	if opts.Resume != nil {
		if err := p.resume(saved); err != nil {
			return Proof{}, fmt.Errorf("%w: %w", ErrCheckpoint, err)
		} else if p.carried != nil && opts.Outdated != nil {
			opts.Outdated()
		}
	}
	if opts.Started != nil {
		opts.Started(p.wholeQuestion(), p.dictionary)
	}
	err = p.search(ctx)
	return Proof{p.least, p.boards(), err == nil}, err
}

// A prover is one call of Prove.
type prover struct {
	game       *Game
	size       Size
	opts       ProofOptions
	shard      work.Shard
	turns      [][]int
	dice       []die // by the plan's letter
	least      int
	plan       *proof.Plan
	dictionary string
	words      *work.Vocabulary // what checkpoints carry, or nil

	// If the dictionary has changed since the checkpoint, this has the words that it had.
	carried *work.Vocabulary

	done  int                    // of the shard's units
	found map[string]ScoredBoard // by the board's text
}

// scoreToReach finds a good board for a proof that has been given no score.
func (p *prover) scoreToReach(ctx context.Context) (Record, error) {
	if p.shard.Count > 1 { // each shard repeats this search
		return p.game.quickBest(ctx, p.size)
	}
	return p.game.Best(ctx, p.size, 1, nil)
}

func (p *prover) chooseDice(letters []dawg.Letter) {
	p.dice = nil
	for _, l := range letters {
		if d := p.game.dieOf(l); !slices.Contains(p.dice, d) && len(p.dice) <= proof.MaxLetters {
			p.dice = append(p.dice, d)
		}
	}
}

func (p *prover) check() error {
	p.chooseDice(p.game.letters)
	if err := cmp.Or(p.size.check(maxCells), p.shard.Check()); err != nil {
		return err
	}
	switch {
	case p.size.Rows*p.size.Cols > proof.MaxCells:
		return fmt.Errorf("a proof for %v is far out of reach: the limit is %d cells, and 4x4 already takes months", p.size, proof.MaxCells)
	case len(p.dice) == 0:
		return errNoLetters
	case len(p.dice) > proof.MaxLetters:
		return fmt.Errorf("the dictionary has more than %d letters, which is the limit for a proof", proof.MaxLetters)
	case p.opts.MinScore < 0:
		return fmt.Errorf("the least score is %d: it cannot be negative", p.opts.MinScore)
	}
	return nil
}

// spec returns the game in dice: the words that fit the board and score.
func (p *prover) spec() proof.Spec {
	g := p.game
	spec := proof.Spec{Rows: p.size.Rows, Cols: p.size.Cols, Turns: p.turns, Letters: len(p.dice), Double: proof.NoLetter,
		Points: func(letters int) int { return g.points(letters) / g.rules.unit() }}
	if at := slices.Index(p.dice, quDie); at >= 0 {
		spec.Double = proof.Letter(at)
	}
	if p.carried != nil {
		spec.Words = p.carriedWords()
		return spec
	}
	var walk func(c dawg.Cursor, word []proof.Letter, letters int)
	walk = func(c dawg.Cursor, word []proof.Letter, letters int) {
		if c.Final() && g.points(letters) > 0 {
			spec.Words = append(spec.Words, slices.Clone(word))
		}
		for i := 0; i < len(p.dice) && len(word) < p.size.Rows*p.size.Cols; i++ {
			next, ok := c.Step(dawg.Letter(p.dice[i]))
			more := 1
			if p.dice[i] == quDie {
				next, _ = c.Step(g.q)
				next, ok = next.Step(g.u)
				more = 2
			}
			if ok {
				walk(next, append(word, proof.Letter(i)), letters+more)
			}
		}
	}
	walk(g.dict.Root(), make([]proof.Letter, 0, proof.MaxCells), 0)
	return spec
}

// units returns the number of the shard's units.
func (p *prover) units() int {
	if p.shard.Index > p.plan.Units() {
		return 0
	}
	return (p.plan.Units()-p.shard.Index)/p.shard.Count + 1
}

func (p *prover) search(ctx context.Context) error {
	var (
		stop           atomic.Bool
		listed, worked atomic.Int64
		fault          error
		saver          = work.Saver{Save: p.opts.Save, Encode: p.encode}
		first          = p.done
	)
	if listed.Store(int64(len(p.found))); saver.Now() != nil {
		return saver.Err
	}
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	defer p.reportProgress(first, &worked, &listed)()

	type piece struct {
		boards []ScoredBoard
		err    error
	}
	relay := work.Relay[piece]{Stop: &stop, Take: func(_ int, part piece, last bool) bool {
		for _, b := range part.boards {
			p.found[b.Board.String()] = b
		}
		if listed.Store(int64(len(p.found))); len(p.found) > maxProofBoards {
			part.err = fmt.Errorf("more than %d boards score %d or more, which is the limit; ask for a higher score", maxProofBoards, p.least)
		}
		if fault = part.err; last && fault == nil {
			p.done++
			fault = saver.IfDue()
		}
		return fault == nil && ctx.Err() == nil
	}}
	relay.Run(p.units()-first, p.game.threads, func() func(int) {
		var (
			unit       int
			candidates []die // boards, end to end, whose bound reaches the score
			scorer     = p.newScorer()
		)
		flush := func(last bool) {
			boards, err := p.reaching(scorer, candidates)
			candidates = candidates[:0]
			relay.Put(unit, piece{boards, err}, len(boards)*proof.MaxCells, last)
		}
		unitPoints := p.game.rules.unit()
		searcher := p.plan.NewSearcher((p.least-1)/unitPoints+1, &stop, func(board []proof.Letter) {
			for _, l := range board {
				candidates = append(candidates, p.dice[l])
			}
			if len(candidates) >= 1024*len(board) {
				flush(false)
			}
		})
		return func(i int) {
			unit = i
			searcher.Search((first+i)*p.shard.Count + p.shard.Index - 1)
			worked.Add(1)
			flush(true)
		}
	})
	if err := cmp.Or(saver.Now(), fault); err != nil || p.done == p.units() {
		return err
	}
	return ctx.Err()
}

// reaching returns those of the boards that reach the score, each in its least orientation.
func (p *prover) reaching(score boardScorer, cells []die) (boards []ScoredBoard, err error) {
	n := p.size.Rows * p.size.Cols
	scores := make([]int, len(cells)/n)
	if len(scores) > 0 {
		err = score(scores, cells)
	}
	for i, score := range scores {
		if score >= p.least {
			boards = append(boards, ScoredBoard{&Board{game: p.game, size: p.size, cells: leastTurn(p.turns, cells[i*n:][:n])}, score})
		}
	}
	return boards, err
}

// reportProgress calls Progress until the function that it returns is called.
func (p *prover) reportProgress(first int, worked, listed *atomic.Int64) (end func()) {
	if p.opts.Progress == nil {
		return func() {}
	}
	var wg sync.WaitGroup
	start, total, quit := time.Now(), p.units(), make(chan struct{})
	wg.Go(func() {
		for tick := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-quit:
				return
			case <-tick:
				done := int(worked.Load())
				hours := time.Since(start).Hours() * float64(total-first-done) / float64(done+p.game.threads)
				p.opts.Progress(ProofProgress{first + done, total, int(listed.Load()), hours})
			}
		}
	})
	return func() { close(quit); wg.Wait() }
}

func (p *prover) boards() []ScoredBoard {
	boards := make([]ScoredBoard, 0, len(p.found))
	for _, text := range slices.Sorted(maps.Keys(p.found)) {
		boards = append(boards, p.found[text])
	}
	slices.SortStableFunc(boards, func(a, b ScoredBoard) int { return b.Score - a.Score })
	return boards
}
