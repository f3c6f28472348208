package proof

import "math/bits"

// A trie holds the words that fit the board. A node's children stand together, in the order of their letters.
type trie []trieNode

type trieNode struct {
	letters uint32 // of its children
	first   uint32 // child
	isWord  bool
}

// newTrie takes sorted, distinct words.
func newTrie(words [][]Letter) trie {
	t := trie{{}}
	var add func(at int, words [][]Letter, depth int)
	add = func(at int, words [][]Letter, depth int) {
		if len(words) > 0 && len(words[0]) == depth {
			t[at].isWord, words = true, words[1:]
		}
		for _, w := range words {
			t[at].letters |= 1 << w[depth]
		}
		t[at].first = uint32(len(t))
		t = append(t, make(trie, bits.OnesCount32(t[at].letters))...)
		for child := int(t[at].first); len(words) > 0; child++ {
			letter, n := words[0][depth], 1
			for n < len(words) && words[n][depth] == letter {
				n++
			}
			add(child, words[:n], depth+1)
			words = words[n:]
		}
	}
	add(0, words, 0)
	return t
}

// A Scorer scores boards by a plan's own words, for when no dictionary has just those. Each goroutine needs its own.
type Scorer struct {
	*Plan
	trie   trie
	board  [MaxCells]Letter // by position
	boards uint64           // so far
	found  []uint64         // by node of the trie: the last board that had its word
}

// NewScorer returns a scorer of the plan's boards.
func (p *Plan) NewScorer() *Scorer {
	t := newTrie(p.Words)
	return &Scorer{Plan: p, trie: t, found: make([]uint64, len(t))}
}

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
