package boggle

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
)

// noFace is a cell that no word needs.
const noFace = -1

// placeEffort is the steps after which a placer gives up: a few seconds.
const placeEffort = 60_000_000

type placement int

const (
	impossible placement = iota
	placed
	gaveUp
)

// A placer lays words on a board, one after another, and backs up when one does not fit.
// Words and cells are numbers, which stand for the faces of dice.
type placer struct {
	ctx        context.Context
	rng        *rand.Rand
	neighbours [][]int // by cell, and last all the cells
	cells      []int

	words   [][]int
	inPath  [][]bool // by word and cell
	lacking []int    // by face: the cells that it needs for the word that has it most often, less those it has
	slack   int      // the empty cells that no face is sure to need
	steps   int      // that are left
	deepest int      // the last word that was reached
}

func newPlacer(ctx context.Context, size Size, seed uint64) *placer {
	n := size.Rows * size.Cols
	p := &placer{ctx: ctx, rng: rand.New(rand.NewPCG(seed, 1)), cells: make([]int, n), neighbours: make([][]int, n+1)}
	for at := range n {
		for other := range n {
			if stream.Size(size).Touch(at, other) {
				p.neighbours[at] = append(p.neighbours[at], other)
			}
		}
		p.neighbours[n] = append(p.neighbours[n], at)
	}
	return p
}

// placeAll searches again and again, each time with more steps. The word that stopped one search goes first in the next.
func (p *placer) placeAll(words [][]int, effort int) placement {
	p.words, p.inPath = slices.Clone(words), make([][]bool, len(words))
	slices.SortStableFunc(p.words, func(a, b []int) int { return len(b) - len(a) })
	for patience := 2000; effort > 0 && p.ctx.Err() == nil; effort, patience = effort-patience, patience+patience/32 {
		p.reset(patience)
		if p.slack < 0 {
			return impossible
		}
		if p.lay(0, 0, len(p.cells)) {
			return placed
		} else if p.steps > 0 {
			return impossible
		}
		hard := p.words[p.deepest]
		p.words = slices.Insert(slices.Delete(p.words, p.deepest, p.deepest+1), p.rng.IntN(p.deepest/2+1), hard)
	}
	return gaveUp
}

func (p *placer) reset(steps int) {
	p.steps, p.deepest, p.slack, p.lacking = steps, 0, len(p.cells), p.lacking[:0]
	for at := range p.cells {
		p.cells[at] = noFace
	}
	for _, around := range p.neighbours {
		p.rng.Shuffle(len(around), func(i, j int) { around[i], around[j] = around[j], around[i] })
	}
	for w, word := range p.words {
		p.inPath[w] = make([]bool, len(p.cells))
		times := map[int]int{}
		for _, face := range word {
			for len(p.lacking) <= face {
				p.lacking = append(p.lacking, 0)
			}
			if times[face]++; times[face] > p.lacking[face] {
				p.lacking[face]++
				p.slack--
			}
		}
	}
}

// lay puts die i of word w beside a cell, and goes on with all that follow.
func (p *placer) lay(w, i, beside int) bool {
	if w == len(p.words) {
		return true
	} else if p.deepest = max(p.deepest, w); i == len(p.words[w]) {
		return p.lay(w+1, 0, len(p.cells))
	}
	face, inPath := p.words[w][i], p.inPath[w]
	for _, want := range [2]int{face, noFace} { // a cell that has the face already comes first
		cost := 0
		if want == noFace && p.lacking[face] <= 0 {
			cost = 1
		}
		if cost > p.slack {
			break
		}
		for _, at := range p.neighbours[beside] {
			if p.cells[at] != want || inPath[at] {
				continue
			}
			if p.steps--; p.steps <= 0 {
				return false
			}
			taken := 0
			if want == noFace {
				taken = 1
			}
			p.cells[at], inPath[at], p.slack, p.lacking[face] = face, true, p.slack-cost, p.lacking[face]-taken
			if p.lay(w, i+1, at) {
				return true
			}
			p.cells[at], inPath[at], p.slack, p.lacking[face] = want, false, p.slack+cost, p.lacking[face]+taken
		}
	}
	return false
}

// leftOver adds the words in turn, and returns the indexes of those that found no place. The caller knows that the words do not all fit.
func (p *placer) leftOver(words [][]int) (left []int) {
	var kept [][]int
	for i, word := range words {
		if more := append(slices.Clip(kept), word); len(more) < len(words) && p.placeAll(more, placeEffort/len(words)) == placed {
			kept = more
		} else {
			left = append(left, i)
		}
	}
	return left
}
