package proof

import "math/bits"

// A Scorer scores boards by a plan's own words, for when no dictionary has just those. Each goroutine needs its own.
type Scorer struct {
	*Plan
	board  [MaxCells]Letter // by position
	boards uint64           // so far
	found  []uint64         // by node of the trie: the last board that had its word
}

// NewScorer returns a scorer of the plan's boards.
func (p *Plan) NewScorer() *Scorer { return &Scorer{Plan: p, found: make([]uint64, len(p.trie))} }

// Score returns a board's points.
func (s *Scorer) Score(board []Letter) int {
	for position, cell := range s.cellAt {
		s.board[position] = board[cell]
	}
	s.boards++
	return s.visit(s.trie[0], 0, 1<<len(board)-1, 0)
}

// visit returns the points of the new words that go on from a prefix of so many letters through one of the next positions.
func (s *Scorer) visit(prefix trieNode, letters int, next, used uint16) (points int) {
	for ; next != 0; next &= next - 1 {
		position := bits.TrailingZeros16(next)
		letter, length := uint32(1)<<s.board[position], letters+1
		if prefix.letters&letter == 0 {
			continue
		}
		if s.board[position] == s.Double {
			length++
		}
		child, with := prefix.first+uint32(bits.OnesCount32(prefix.letters&(letter-1))), used|1<<position
		if s.trie[child].isWord && s.found[child] != s.boards {
			s.found[child], points = s.boards, points+s.Points(length)
		}
		points += s.visit(s.trie[child], length, s.neighbours[position]&^with, with)
	}
	return points
}
