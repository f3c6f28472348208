package crossword

import (
	"math"
	"math/bits"
	"slices"
)

// A pattern is the blocks of a grid around a theme. It stays the same in a half turn.
type pattern struct {
	*maker
	blocks  [2][maxSide]uint32 // by direction and line, a bit a cell: the rows, and then the columns
	fixed   [maxSide]uint32    // by row: the cells of the theme's entries and their opposites, and the blocks at their ends
	letters [maxSide][maxSide]rune
	longest int // that an entry across should be, so that the theme stands out

	crossings [maxSide][maxSide]crossingOdds
	runs      [2][maxSide][maxSide][]*odds // by direction, line, start and length; nil until needed
}

func (p *pattern) isBlock(r, c int) bool { return p.blocks[0][r]>>c&1 != 0 }

// set makes a cell and its opposite blocks, or white.
func (p *pattern) set(r, c int, isBlock bool) {
	for range 2 {
		if p.isBlock(r, c) != isBlock {
			p.blocks[0][r] ^= 1 << c
			p.blocks[1][c] ^= 1 << r
		}
		r, c = p.rows-1-r, p.cols-1-c
	}
}

func (p *pattern) grid() Grid {
	g := make(Grid, p.rows)
	for r := range g {
		for c := range p.cols {
			cell := Cell{Text: string(p.letters[r][c])}
			if p.isBlock(r, c) {
				cell.Text = Block
			}
			g[r] = append(g[r], cell)
		}
	}
	return g
}

// A measure is what counts in a pattern's looks.
type measure struct {
	faults   int // breaches of the style's rules
	surplus  int // entries over the limit
	blocks   int
	clumps   int // squares of four blocks
	cheaters int // blocks that add no entry
	threes   int // entries of three letters
	overlong int // letters by which entries are longer than they should be
}

func (p *pattern) size(direction int) (lines, length int) {
	if direction == 0 {
		return p.rows, p.cols
	}
	return p.cols, p.rows
}

// white returns the white cells of a line, which may be outside the grid.
func (p *pattern) white(direction, line int) uint32 {
	lines, length := p.size(direction)
	if line < 0 || line >= lines {
		return 0
	}
	return ^p.blocks[direction][line] & (1<<length - 1)
}

func (p *pattern) measure() (m measure) {
	entries := 0
	for direction := range 2 {
		lines, _ := p.size(direction)
		for line := range lines {
			w, beside := p.white(direction, line), p.white(direction, line-1)|p.white(direction, line+1)
			starts := w &^ (w << 1)
			alone, twos := starts&^(w>>1), starts&(w>>1)&^(w>>2)
			entries += bits.OnesCount32(starts & (w >> 1))
			m.threes += bits.OnesCount32(starts & (w >> 1) & (w >> 2) &^ (w >> 3))
			if m.faults += bits.OnesCount32(twos); w == 0 {
				m.faults += 3
			}
			if p.opts.Style == American {
				m.faults += bits.OnesCount32(alone)
			} else {
				uncrossed, next := w&^alone&^beside, p.white(direction, line+1)
				m.faults += bits.OnesCount32(uncrossed&(uncrossed>>1)&(uncrossed>>2|starts|^(w>>2))) + bits.OnesCount32(w&(w>>1)&next&(next>>1))
			}
			long := w &^ p.fixed[line]
			if direction == 1 {
				long = w
			}
			for range p.longestIn(direction) {
				long &= long >> 1
			}
			m.overlong += bits.OnesCount32(long)
		}
	}
	for r := range p.rows {
		b, w := p.blocks[0][r], p.white(0, r)
		if m.blocks += bits.OnesCount32(b); r+1 < p.rows {
			m.clumps += bits.OnesCount32(b & (b >> 1) & p.blocks[0][r+1] & (p.blocks[0][r+1] >> 1))
		}
		m.cheaters += bits.OnesCount32(b &^ (w << 1 & (w >> 1)) &^ (p.white(0, r-1) & p.white(0, r+1)))
	}
	m.surplus = max(entries-p.opts.MaxEntries, 0)
	if !p.isConnected() {
		m.faults += 4
	}
	return m
}

func (p *pattern) longestIn(direction int) int {
	if direction == 0 {
		return p.longest
	}
	return 10
}

func (p *pattern) isConnected() bool {
	var reached [maxSide + 2]uint32 // by row, from the one above the grid
	first := max(0, slices.IndexFunc(p.blocks[0][:p.rows], func(b uint32) bool { return bits.OnesCount32(b) < p.cols }))
	reached[first+1] = p.white(0, first) & -p.white(0, first)
	for isGrowing := true; isGrowing; {
		isGrowing = false
		for r := range p.rows {
			w, was := p.white(0, r), reached[r+1]
			now := (was | reached[r] | reached[r+2]) & w
			for now != (now|now<<1|now>>1)&w {
				now = (now | now<<1 | now>>1) & w
			}
			reached[r+1], isGrowing = now, isGrowing || now != was
		}
	}
	for r := range p.rows {
		if reached[r+1] != p.white(0, r) {
			return false
		}
	}
	return true
}

func (p *pattern) cost() float64 { return p.costBelow(math.Inf(1)) }

// costBelow returns how ugly the pattern is and how hard to fill, or else some cost of limit or more.
func (p *pattern) costBelow(limit float64) float64 {
	m := p.measure()
	ugliness := blockCost*m.blocks + clumpCost*m.clumps + cheaterCost*m.cheaters + threeCost*m.threes + overlongCost*m.overlong
	if p.opts.Style == Lattice {
		ugliness += 10 * (m.threes + m.blocks)
	}
	cost := float64(faultCost*m.faults+surplusCost*m.surplus+ugliness*p.pickiness/10) / 10
	if cost >= limit {
		return cost
	}
	return cost + p.difficulty()
}

// What each thing that a measure counts costs, in tenths of a unit of difficulty.
const faultCost, surplusCost, blockCost, clumpCost, cheaterCost, threeCost, overlongCost = 250, 100, 30, 80, 30, 12, 10
