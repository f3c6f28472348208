package rect

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/lexbake/lexbake/solver/rect/internal/join"
)

// tuning holds the choices that affect speed alone. Tests vary them.
type tuning struct {
	noJoin      bool
	joinBudget  int // bytes; 0 for the default
	pieceCells  int // the most cells of grids that are gathered before they are passed on
	sharedBelow int // the most tuples of column states in a row for which counts are shared
}

func defaultTuning() tuning { return tuning{pieceCells: 1 << 19, sharedBelow: 1 << 14} }

// A searcher does units of work on one goroutine. The join, if the plan has
// one, is the fast way to complete a strip, but meets the grids in no order.
type searcher struct {
	*walker
	tuning
	join   *join.Worker
	shared map[string]*big.Int // if not nil, counts by the columns' states
	stop   *atomic.Bool

	found []letter // grids, end to end, that have yet to be passed on
}

func (s *searcher) task(height int, visit func() bool) join.Task {
	task := join.Task{Grid: s.cells, Height: height, States: s.above(height - 1), High: math.MaxInt32, Visit: visit}
	if height == 1 {
		task.Column, task.Low, task.High = s.corner, s.low, s.high
	}
	return task
}

// countUnit returns the number of grids that an anchor stands for.
func (s *searcher) countUnit(anchor []letter) *big.Int {
	if !s.place(0, anchor) {
		return nil
	}
	if !s.halved {
		return s.countAnchored()
	}
	s.low, s.high = anchor[s.beside]+1, math.MaxInt32
	sum := s.countAnchored()
	s.low, s.high = anchor[s.beside], anchor[s.beside]
	return sum.Add(sum.Lsh(sum, 1), s.countAnchored())
}

func (s *searcher) countAnchored() *big.Int {
	if s.shared != nil {
		return s.countShared(1)
	}
	return new(big.Int).SetUint64(s.count(1))
}

// count returns the number of ways to complete the strip. It meets them one by
// one or in small groups, so it would take centuries to overflow.
func (s *searcher) count(height int) (n uint64) {
	switch {
	case height == s.rows:
		if !s.distinct || !s.repeats(s.cells) {
			n = 1
		}
	case s.join != nil && s.distinct:
		s.join.Run(s.task(height, func() bool {
			if !s.repeats(s.cells) {
				n++
			}
			return true
		}))
	case s.join != nil:
		n, _ = s.join.Run(s.task(height, nil))
	default:
		s.eachRow(height, func() bool {
			n += s.count(height + 1)
			return !s.stop.Load()
		})
	}
	return n
}

// countShared is count for dictionaries so regular that strips keep reaching
// the same column states, and whose counts can be astronomical.
func (s *searcher) countShared(height int) *big.Int {
	if height == s.rows {
		return big.NewInt(1)
	}
	sum := new(big.Int)
	var key []byte
	s.eachRow(height, func() bool {
		key = key[:0]
		for _, state := range s.above(height + 1) {
			key = binary.LittleEndian.AppendUint32(key, state)
		}
		n := s.shared[string(key)]
		if n == nil {
			n = s.countShared(height + 1)
			s.shared[string(key)] = n
		}
		sum.Add(sum, n)
		return !s.stop.Load()
	})
	return sum
}

// sharesCounts reports whether few enough tuples of column states can occur.
func (p *plan) sharesCounts(limit int) bool {
	if p.rows < 4 || p.distinct || p.symmetric {
		return false
	}
	tuples := make([]int, p.rows)
	for r := range tuples {
		tuples[r] = 1
	}
	for _, root := range p.down.roots {
		level := []uint32{root}
		for r := range tuples {
			if len(level) == 0 || len(level) > limit/tuples[r] {
				return false
			}
			tuples[r] *= len(level)
			var next []uint32
			for _, state := range level {
				for _, e := range p.down.Out(state) {
					next = append(next, e.Target)
				}
			}
			slices.Sort(next)
			level = slices.Compact(next)
		}
	}
	return true
}

// listUnit passes on an anchor's grids in order, some at a time, until pass
// returns false.
func (s *searcher) listUnit(anchor []letter, pass func(grids []letter) bool) {
	if s.halved {
		s.low = anchor[s.beside]
	}
	if s.place(0, anchor) {
		s.list(1, pass)
	}
}

func (s *searcher) list(height int, pass func([]letter) bool) bool {
	if s.stop.Load() {
		return false
	}
	if height == s.rows {
		return s.distinct && s.repeats(s.cells) || pass(slices.Clone(s.cells))
	}
	if s.join != nil {
		if grids, whole := s.gather(height); whole {
			return len(grids) == 0 || pass(grids)
		}
	}
	return s.eachRow(height, func() bool { return s.distinct && s.repeatsRow(height) || s.list(height+1, pass) })
}

// gather returns the strip's grids in order, unless they are too many.
func (s *searcher) gather(height int) (grids []letter, whole bool) {
	size, met := len(s.cells), 0
	s.found = s.found[:0]
	_, whole = s.join.Run(s.task(height, func() bool {
		if !s.distinct || !s.repeats(s.cells) {
			s.found = append(s.found, s.cells...)
		}
		met += size
		return met <= s.pieceCells
	}))
	if !whole || len(s.found) == 0 {
		return nil, whole
	}
	return s.sorted(height), true
}

// sorted returns the grids found, which share their first rows, in order.
func (s *searcher) sorted(height int) []letter {
	size, fixed := len(s.cells), height*s.cols
	grid := func(i uint64) []letter { return s.found[int(i)*size:][:size] }
	keys := make([]uint64, len(s.found)/size)
	indexBits, letterBits := bits.Len(uint(len(keys))), bits.Len(uint(s.anchors.Alphabet))
	// Where a grid's other letters fit in a key above its index, plain numbers sort it.
	packs := s.seed == 0 && (size-fixed)*letterBits+indexBits <= 64
	for i := range keys {
		var key uint64
		if packs {
			for _, l := range grid(uint64(i))[fixed:] {
				key = key<<letterBits | uint64(l)
			}
		}
		keys[i] = key<<indexBits | uint64(i)
	}
	if packs {
		slices.Sort(keys)
	} else {
		slices.SortFunc(keys, func(a, b uint64) int { return s.compare(grid(a), grid(b)) })
	}
	grids := make([]letter, 0, len(s.found))
	for _, key := range keys {
		grids = append(grids, grid(key&(1<<indexBits-1))...)
	}
	return grids
}
