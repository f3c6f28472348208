package crossword

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// design returns a legal pattern, or nil if it finds none. It tries a few places for the theme briefly, and goes on with the best.
func (m *maker) design(theme []string, inPairs bool, rng *rand.Rand) (best *pattern) {
	const places, briefSteps, steps = 8, 5, 80 // the steps are for each cell
	bestCost := math.Inf(1)
	for range min(places, 1+places*len(theme)) {
		if p := m.placeTheme(theme, inPairs, rng); p != nil {
			if cost := p.anneal(briefSteps*m.rows*m.cols, rng); cost < bestCost {
				best, bestCost = p, cost
			}
		}
	}
	if best == nil {
		return nil
	}
	if best.anneal(steps*m.rows*m.cols, rng); best.measure().faults+best.measure().surplus > 0 {
		return nil
	}
	return best
}

// anneal moves blocks at random. It keeps a change that costs more with a chance that falls as it goes on, and ends at the cheapest pattern.
func (p *pattern) anneal(steps int, rng *rand.Rand) float64 {
	const hot, cold = 20.0, 2.0
	cost := p.cost()
	best, bestCost := p.blocks, cost
	for step := 0; step < steps && (step%1024 != 0 || p.ctx.Err() == nil); step++ {
		before := p.blocks
		if p.change(rng); p.blocks == before {
			continue
		}
		p.mend(before, rng)
		temperature := hot + float64((cold-hot)*float64(step)/float64(steps))
		limit := cost + float64(temperature*rng.ExpFloat64())
		if next := p.costBelow(limit); next >= limit {
			p.blocks = before
		} else if cost = next; cost < bestCost {
			best, bestCost = p.blocks, cost
		}
	}
	p.blocks = best
	return bestCost
}

// change turns one cell, or a few in a line, from white to block or back, or moves them sideways.
func (p *pattern) change(rng *rand.Rand) {
	set := func(r, c int, isBlock bool) {
		if 0 <= r && r < p.rows && 0 <= c && c < p.cols && p.fixed[r]>>c&1 == 0 {
			p.set(r, c, isBlock)
		}
	}
	r, c := rng.IntN(p.rows), rng.IntN(p.cols)
	for tries := rng.IntN(2) * 8; tries > 0 && !p.isBlock(r, c); tries-- { // blocks are few, and get half the changes
		r, c = rng.IntN(p.rows), rng.IntN(p.cols)
	}
	step := [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[rng.IntN(4)]
	wasBlock, length, side := p.isBlock(r, c), max(1, rng.IntN(5)-1), rng.IntN(3)-1
	for range length {
		if set(r, c, !wasBlock); wasBlock && side != 0 {
			set(r+side*step[1], c+side*step[0], true)
		}
		r, c = r+step[0], c+step[1]
	}
}

// mend tries to get rid of the entries that are too short. It fills one with blocks, or
// takes away a block at one of its ends, but leaves the cells that have changed since before.
func (p *pattern) mend(before [2][maxSide]uint32, rng *rand.Rand) {
	for range 8 {
		direction, line, start, length := p.shortRun()
		if length == 0 {
			return
		}
		_, cells := p.size(direction)
		set := func(i int, isBlock bool) bool {
			r, c := line, i
			if direction == 1 {
				r, c = c, r
			}
			isFree := 0 <= i && i < cells && (p.fixed[r]|(before[0][r]^p.blocks[0][r]))>>c&1 == 0
			if isFree {
				p.set(r, c, isBlock)
			}
			return isFree
		}
		ends := [2]int{start - 1, start + length}
		if i := rng.IntN(3); i < 2 && (set(ends[i], false) || set(ends[1-i], false)) {
			continue
		}
		if !(set(start, true) && set(start+length-1, true)) && length == 1 && !p.isBlockIn(direction, line, start) {
			_ = set(ends[0], false) || set(ends[1], false)
		}
	}
}

func (p *pattern) isBlockIn(direction, line, i int) bool { return p.blocks[direction][line]>>i&1 != 0 }

// shortRun returns the first run of white cells that the style forbids, or length 0.
func (p *pattern) shortRun() (direction, line, start, length int) {
	for direction := range 2 {
		lines, _ := p.size(direction)
		for line := range (lines + 1) / 2 {
			w := p.white(direction, line)
			starts := w &^ (w << 1)
			if twos := starts & (w >> 1) &^ (w >> 2); twos != 0 {
				return direction, line, bits.TrailingZeros32(twos), 2
			} else if alone := starts &^ (w >> 1); alone != 0 && p.opts.Style == American {
				return direction, line, bits.TrailingZeros32(alone), 1
			}
		}
	}
	return 0, 0, 0, 0
}
