// Package proof finds every Boggle board that may reach a score, by branch and
// bound. It knows no rules and no text: it takes words as numbers, and a table of points.
//
// The letters are put in a few buckets, and a class of boards gives each cell a bucket.
// Each way to spell a word in a class is a key: a letter for some of the cells. A board scores
// at most the points of the keys that agree with it. A tree of the keys bounds that sum for
// all boards at once, and the search fixes one cell after another while the bound is high enough.
//
// The middle cells get the most buckets, as a word is spelt again for each bucket of a cell that it leaves out. The
// search fixes busy vowels first, and skips mirror images. Lazy or branch-free merging of trees measured no faster.
//
// The method is that of Dan Vanderkam's hybrid-boggle.
package proof

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
)

// The limits of a plan.
const (
	MaxCells   = 16
	MaxLetters = 32
)

// A Letter is a die, from 0.
type Letter = uint8

// NoLetter is no die.
const NoLetter Letter = MaxLetters

// A Spec is a game on boards of one shape.
type Spec struct {
	Rows, Cols int
	Turns      [][]int // the board's symmetries: for each cell, the one that it comes from
	Letters    int
	Words      [][]Letter            // sorted and distinct, with no more dice than there are cells
	Double     Letter                // the die that is two letters of a word, or NoLetter
	Points     func(letters int) int // up to 255
}

// A Plan cuts all boards into units of work. Checkpoints and shards rely on the same
// cuts, so those must never change. They depend on the spec alone, and use integers only.
type Plan struct {
	Spec
	words      []word
	cellAt     []int            // by position
	neighbours [MaxCells]uint16 // by position
	buckets    [][]uint32       // by cell: sets of letters
	units      int
}

// A class is a set of letters for each position.
type class []uint32

// NewPlan returns the plan of a spec.
func NewPlan(spec Spec) *Plan {
	p := &Plan{Spec: spec, words: newWords(spec.Words), units: 1}
	touch := stream.Size{Rows: p.Rows, Cols: p.Cols}.Touch
	degree := make([]int, p.Rows*p.Cols)
	for cell := range degree {
		for other := range degree {
			if touch(cell, other) {
				degree[cell]++
			}
		}
		p.cellAt = append(p.cellAt, cell)
	}
	// Most words go through the middle, so fixing that first lowers the bound most.
	central := func(cell int) (sum int) {
		for other := range degree {
			if touch(cell, other) {
				sum += degree[other]
			}
		}
		return sum
	}
	slices.SortStableFunc(p.cellAt, func(a, b int) int { return cmp.Compare(central(a), central(b)) })
	for position, cell := range p.cellAt {
		for other, otherCell := range p.cellAt {
			if touch(cell, otherCell) {
				p.neighbours[position] |= 1 << other
			}
		}
	}

	// A word that leaves a cell out is spelt again for each of that cell's buckets. Few
	// leave out the middle, so the middle gets many buckets, which keeps the classes small.
	letters, most := newAlphabet(p.Letters, p.Words), slices.Max(degree)
	middle := 0
	for _, d := range degree {
		if d == most {
			middle++
		}
	}
	for _, d := range degree {
		buckets := letters.coarse(2)
		if d == most && middle <= 4 {
			buckets = letters.fine([]int{1: 5, 8, 5, 4}[middle])
		} else if d > 3 && len(degree) > 12 {
			buckets = letters.coarse(3)
		}
		p.buckets, p.units = append(p.buckets, buckets), p.units*len(buckets)
	}
	return p
}

// Units returns the number of units. Most are empty, as they are rotations or reflections of another.
func (p *Plan) Units() int { return p.units }

// classOf returns the class of a unit, or nil if a rotation or reflection of it comes first. Units
// take the classes in a scattered order, so that any run of them is a fair sample.
func (p *Plan) classOf(unit int) class {
	choices, code := make([]int, len(p.buckets)), scatter(unit, p.units)
	for cell, buckets := range p.buckets {
		choices[cell], code = code%len(buckets), code/len(buckets)
	}
	turned := make([]int, len(choices))
	for _, from := range p.Turns {
		for cell := range turned {
			turned[cell] = choices[from[cell]]
		}
		if slices.Compare(turned, choices) < 0 {
			return nil
		}
	}
	c := make(class, len(choices))
	for position, cell := range p.cellAt {
		c[position] = p.buckets[cell][choices[cell]]
	}
	return c
}

// scatter is a permutation of the numbers below n. It mixes the bits of i, in steps that can each be undone, until they are such a number.
func scatter(i, n int) int {
	width := uint(bits.Len(uint(n)))
	for x := uint64(i); ; {
		for range 3 {
			x = (x*0x9E3779B97F4A7C15 + 1) & (1<<width - 1)
			x ^= x >> (width/2 + 1)
		}
		if x < uint64(n) {
			return int(x)
		}
	}
}
