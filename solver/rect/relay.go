package rect

import (
	"math/big"
	"sync"
	"sync/atomic"
)

// A piece is part of a unit's result.
type piece struct {
	grids []letter
	count *big.Int
	last  bool // the unit is complete
}

// maxWaitingCells bounds the grids that wait for an earlier unit to end.
const maxWaitingCells = 2 << 20

// A relay deals units to goroutines, and hands their results on in the order
// of the units. So the result is that of one goroutine, and what has been
// handed on is always a prefix of the work, which is all that a checkpoint needs.
type relay struct {
	stop *atomic.Bool
	take func(unit int, p piece) bool // false ends the search

	mu      sync.Mutex
	moved   sync.Cond // the front moved, or the search stopped
	front   int       // the first unit that is not complete
	waiting map[int][]piece
	cells   int // in waiting
}

// run does units 0 to n-1. Each goroutine gets its own function from newWorker,
// which puts a unit's pieces. It returns the number of units completed.
func (r *relay) run(n, threads int, newWorker func() func(unit int)) int {
	r.moved.L, r.waiting = &r.mu, map[int][]piece{}
	var next atomic.Int64
	work := func() {
		do := newWorker()
		for unit := int(next.Add(1) - 1); unit < n && !r.stop.Load(); unit = int(next.Add(1) - 1) {
			do(unit)
		}
		r.mu.Lock()
		r.moved.Broadcast()
		r.mu.Unlock()
	}
	var wg sync.WaitGroup
	for range min(threads, n) - 1 {
		wg.Go(work)
	}
	work()
	wg.Wait()
	return r.front
}

// put accepts a piece, and reports whether the search goes on. A piece that
// comes after a stop may have been cut short, and is dropped.
func (r *relay) put(unit int, p piece) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for unit != r.front && len(p.grids) > 0 && r.cells > maxWaitingCells && !r.stop.Load() {
		r.moved.Wait()
	}
	if r.stop.Load() {
		return false
	}
	if unit != r.front {
		r.waiting[unit] = append(r.waiting[unit], p)
		r.cells += waitingCells(p)
		return true
	}
	for ready := []piece{p}; len(ready) > 0; {
		p, ready = ready[0], ready[1:]
		if !r.take(r.front, p) {
			r.stop.Store(true)
			return false
		}
		if p.last {
			r.front++
			ready = r.waiting[r.front]
			delete(r.waiting, r.front)
			for _, p := range ready {
				r.cells -= waitingCells(p)
			}
			r.moved.Broadcast()
		}
	}
	return true
}

// waitingCells counts a piece's own memory too, as a piece can be one grid.
func waitingCells(p piece) int { return len(p.grids) + 16 }
