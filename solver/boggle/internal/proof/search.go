package proof

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

// maxKeys limits the memory of a searcher to about 700 MB. A class with more is searched in halves.
const maxKeys = 5 << 20

// A Searcher searches classes on one goroutine.
type Searcher struct {
	*Plan
	stop  *atomic.Bool
	least int32
	visit func(board []Letter)

	sample []word
	finder pathFinder
	sorter
	builder

	class    class
	cellAt   []int                // by position, in the class's own order
	notBelow [MaxCells]uint16     // by position: the higher ones whose letters its own must not be below
	board    []Letter             // by cell
	trees    [MaxCells + 1][]tree // by the number of open cells: those that the fixed letters leave
	common   [MaxCells][]tree     // by position: those of them that any letter there leaves
}

// NewSearcher returns a searcher that calls visit with each board that may score
// least or more, or with one of its turns, until stop is set.
// The board is row after row, and lasts only for the call.
func (p *Plan) NewSearcher(least int, stop *atomic.Bool, visit func(board []Letter)) *Searcher {
	s := &Searcher{Plan: p, stop: stop, least: int32(min(least, maxBound)), visit: visit, board: make([]Letter, len(p.cellAt)),
		cellAt: make([]int, len(p.cellAt)), finder: pathFinder{limit: maxKeys}}
	for i := 0; i < len(p.words); i += sampleEvery {
		s.sample = append(s.sample, p.words[i])
	}
	for letters := range 2*MaxCells + 1 {
		s.points[letters] = int32(p.Points(letters))
	}
	return s
}

// Search searches one of the plan's units.
func (s *Searcher) Search(unit int) {
	if c := s.classOf(unit); c != nil {
		s.searchClass(c)
	}
}

func (s *Searcher) searchClass(c class) {
	if s.stop.Load() {
		return
	}
	root, ordered := tree(maxBound), s.order(c)
	if s.finder.find(ordered, s.words) {
		root = s.buildTree(ordered)
	}
	if root.bound() < maxBound {
		s.class = ordered
		s.trees[len(c)] = append(s.trees[len(c)][:0], root)
		s.branch(len(c)-1, 0)
		return
	}
	for position, letters := range slices.Backward(c) {
		if n := bits.OnesCount32(letters); n > 1 {
			upper := letters
			for range n / 2 {
				upper &= upper - 1
			}
			for _, half := range [2]uint32{letters &^ upper, upper} {
				part := slices.Clone(c)
				part[position] = half
				s.searchClass(part)
			}
			return
		}
		s.board[s.Plan.cellAt[position]] = Letter(bits.TrailingZeros32(letters))
	}
	s.visit(s.board)
}

// buildTree returns the tree of the finder's keys.
func (s *Searcher) buildTree(c class) tree {
	s.doubles, s.mayDouble = 0, 0
	for position := range MaxCells {
		if s.Double != NoLetter && s.finder.cells[s.Double]>>position&1 != 0 {
			s.doubles |= s.finder.digitsOf(s.Double)[position]
			s.mayDouble |= 1 << (digitBits * position)
		}
	}
	return s.build(s.sort(s.dropTurned(s.finder.keys), len(c)))
}

// branch tries the letters of a position. The words within the fixed cells have so many points.
func (s *Searcher) branch(position int, points int32) {
	if position < 0 {
		for _, t := range s.trees[0] {
			points += t.bound()
		}
		if points >= s.least {
			s.visit(s.board)
		}
		return
	}
	// The trees fall into those that any letter leaves, and those that wait for the letter.
	var (
		byLetter [maxBucket + 1]int32
		trees    = s.trees[position+1]
		common   = s.common[position][:0]
		waiting  = 0
		bound    = points
	)
	for _, t := range trees {
		if t.position() == position {
			trees[waiting], waiting = t, waiting+1
			if !t.isNode() {
				letters, _ := t.split(position)
				byLetter[bits.TrailingZeros32(letters)%16] += t.bound()
				continue
			}
			at := t.first()
			for letters := t.letters(); letters != 0; letters &= letters - 1 {
				at++
				byLetter[bits.TrailingZeros32(letters)%16] += s.forest[at].bound()
			}
			t = s.forest[t.first()]
		}
		if bound += t.bound(); t <= maxBound {
			points += t.bound()
		} else {
			common = append(common, t)
		}
	}
	s.common[position] = common

	size, lowest := len(s.forest), Letter(0)
	for others := s.notBelow[position]; others != 0; others &= others - 1 {
		lowest = max(lowest, s.board[s.cellAt[bits.TrailingZeros16(others)]])
	}
	for letters, digit := s.class[position], 0; letters != 0; letters, digit = letters&(letters-1), digit+1 {
		if bound+byLetter[digit] < s.least || letters&-letters < 1<<lowest || position > 4 && s.stop.Load() {
			continue
		}
		next := append(s.trees[position][:0], common...)
		for _, t := range trees[:waiting] {
			if !t.isNode() {
				if letter, rest := t.split(position); letter == 1<<digit {
					next = append(next, rest)
				}
			} else if t.letters()>>digit&1 != 0 {
				next = append(next, s.forest[t.first()+1+bits.OnesCount32(t.letters()&(1<<digit-1))])
			}
		}
		s.trees[position], s.board[s.cellAt[position]] = next, Letter(bits.TrailingZeros32(letters))
		// Merging lowers the bound, but if that is nearly low enough already, searching on is quicker.
		if len(next) == 2 && len(trees) == 1 && 5*(bound+byLetter[digit]) > 11*s.least {
			if merged := s.forest.merge(next[0], next[1]); merged.bound() < maxBound {
				s.trees[position] = append(next[:0], merged)
			}
		}
		s.branch(position-1, points)
		s.forest = s.forest[:size]
	}
}
