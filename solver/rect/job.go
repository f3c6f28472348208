package rect

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/lexbake/lexbake/solver/internal/work"
	"github.com/lexbake/lexbake/solver/rect/internal/join"
)

// A piece is part of a unit's result.
type piece struct {
	grids []letter
	count *big.Int
}

// A job is one call of the package: one search, or for Largest many.
type job struct {
	ctx context.Context
	Options
	tuning
	lib   *library
	arena join.Arena

	checkpoint *checkpoint
	saver      work.Saver
}

func newJob(ctx context.Context, q question, opts Options, question string) (*job, error) {
	j := &job{ctx: ctx, Options: opts, tuning: defaultTuning(), lib: newLibrary(ctx, q)}
	if j.Threads == 0 {
		j.Threads = runtime.GOMAXPROCS(0)
	}
	j.checkpoint = &checkpoint{Checkpoint: work.Checkpoint{Puzzle: "rect", Question: question}, records: map[searchKey]*record{}}
	if j.Shard.Count > 1 {
		j.checkpoint.Question += fmt.Sprintf(" shard %d/%d", j.Shard.Index, j.Shard.Count)
	}
	if j.Save != nil || j.Resume != nil || j.Started != nil {
		var whole bool
		if j.checkpoint.Dictionary, whole = j.lib.fingerprint(); !whole {
			j.Save, j.Resume, j.Started = nil, nil, nil // the job is stopped before it begins, and its file stays as it is
		}
	}
	if j.Resume != nil {
		if err := j.checkpoint.resume(j.Resume, j.lib, j.Source); err != nil {
			return nil, err
		} else if j.lib.replaced != nil && j.Outdated != nil {
			j.Outdated()
		}
	}
	if j.Started != nil {
		j.Started(question, j.checkpoint.Dictionary)
	}
	if j.Save != nil && j.Source != "" {
		// A stop must not cut the words short.
		whole := *j.lib
		whole.ctx = context.WithoutCancel(ctx)
		j.checkpoint.Vocabulary = work.NewVocabulary(j.Source, q.dict, whole.needed(q.size))
	}
	j.saver = work.Saver{Save: j.Save, Encode: j.checkpoint.encode}
	return j, j.saver.Now()
}

// end saves for the last time, and returns the job's error given its searches'.
func (j *job) end(err error) error {
	return cmp.Or(j.saver.Now(), err)
}

func (j *job) count(q question) (*big.Int, error) {
	rec, err := j.search(q, howMany, nil)
	return &rec.count, err
}

func (j *job) list(q question, g goal, yield func(Grid) bool) error {
	_, err := j.search(q, g, yield)
	return err
}

func (j *job) first(q question, g goal) (grid Grid, err error) {
	err = j.list(q, g, func(first Grid) bool {
		grid = first
		return false
	})
	return grid, err
}

// search runs one shape's search from where the checkpoint has it, and keeps
// its record up to date.
func (j *job) search(q question, g goal, yield func(Grid) bool) (*record, error) {
	key := searchKey{g, q.size, q.symmetric}
	rec := j.checkpoint.records[key]
	if rec != nil && rec.done == rec.total && len(rec.hits) == 0 {
		return rec, nil
	}
	if j.ctx.Err() != nil || q.obstacle(j.lib) != nil {
		return new(record), j.ctx.Err()
	}
	var p *plan
	if rec == nil {
		p = choosePlan(j.lib, q, g)
	} else {
		p = newPlan(j.lib, q.view(rec.upward), g)
	}
	if err := j.ctx.Err(); err != nil { // the plan may be of part of the words
		return new(record), err
	}
	units := p.units()
	if rec == nil {
		rec = &record{upward: p.upward, total: len(units)}
		j.checkpoint.add(key, rec)
	}
	if rec.total != len(units) {
		return rec, badCheckpoint("its %v search has %d units of work, and this one has %d", q.size, rec.total, len(units))
	}

	var stop atomic.Bool
	defer context.AfterFunc(j.ctx, func() { stop.Store(true) })()
	todo := rec.todo()
	hit, satisfied := false, false
	r := work.Relay[piece]{Stop: &stop, Take: func(i int, part piece, last bool) bool {
		for cells := range slices.Chunk(part.grids, p.rows*p.cols) {
			if hit, satisfied = true, !yield(p.grid(cells)); satisfied || j.ctx.Err() != nil {
				return false
			}
		}
		if last {
			rec.complete(todo[i], part.count, hit)
			hit = false
			j.report(Progress{q.size, rec.done, rec.total})
		}
		return j.saver.Err == nil && j.ctx.Err() == nil
	}}
	newSearcher := j.searchers(p, g, &stop)
	completed := r.Run(len(todo), j.Threads, func() func(int) {
		s := newSearcher()
		return func(i int) {
			anchor, end := p.anchors.At(int(units[todo[i]])), piece{}
			if g == howMany {
				end.count = s.countUnit(anchor)
			} else {
				s.listUnit(anchor, func(grids []letter) bool { return r.Put(i, piece{grids: grids}, len(grids), false) })
			}
			r.Put(i, end, 0, true)
		}
	})
	switch {
	case j.saver.Err != nil:
		return rec, j.saver.Err
	case satisfied || completed == len(todo):
		return rec, nil
	}
	return rec, j.ctx.Err()
}

func (j *job) report(p Progress) {
	_ = j.saver.IfDue() // the search looks at its Err
	if j.Progress != nil {
		j.Progress(p)
	}
}

// searchers builds what the searchers of a plan share, and returns their maker.
func (j *job) searchers(p *plan, g goal, stop *atomic.Bool) func() *searcher {
	shared := g == howMany && p.sharesCounts(j.sharedBelow)
	var table *join.Table
	if !shared && !p.symmetric && p.rows > 1 && !j.noJoin {
		table = join.New(join.Spec{
			Rows: p.rows, Words: j.lib.words(p.cols, false),
			Columns: p.down.Automaton, Roots: p.down.roots, Upward: p.upward,
			Threads: j.Threads, Budget: j.joinBudget,
		}, &j.arena)
	}
	return func() *searcher {
		s := &searcher{walker: newWalker(p), tuning: j.tuning, stop: stop}
		if shared {
			s.shared = map[string]*big.Int{}
		}
		if table != nil {
			s.join = table.NewWorker(stop)
		}
		return s
	}
}
