package main

// A plainTrie is the textbook Boggle solver, for any alphabet: the yardstick
// where the C baseline cannot go.
type plainTrie struct {
	index map[rune]int
	root  *plainNode
	board int
}

type plainNode struct {
	next  []*plainNode
	final bool
	seen  int // the last board that had this word
}

func newPlainTrie(words []string) *plainTrie {
	t := &plainTrie{index: map[rune]int{}, root: new(plainNode)}
	for _, word := range words {
		n := t.root
		for _, r := range word {
			i := t.letter(r)
			for len(n.next) <= i {
				n.next = append(n.next, nil)
			}
			if n.next[i] == nil {
				n.next[i] = new(plainNode)
			}
			n = n.next[i]
		}
		n.final = true
	}
	return t
}

func (t *plainTrie) letter(r rune) int {
	if _, ok := t.index[r]; !ok {
		t.index[r] = len(t.index)
	}
	return t.index[r]
}

func (n *plainNode) child(letter int) *plainNode {
	if n == nil || letter >= len(n.next) {
		return nil
	}
	return n.next[letter]
}

// score returns the classic score of a square board, on which q is the Qu die.
func (t *plainTrie) score(board []rune, side int) (score int) {
	t.board++
	letters, used := make([]int, len(board)), make([]bool, len(board))
	for i, r := range board {
		letters[i] = t.letter(r)
	}
	var visit func(n *plainNode, row, col, length int)
	visit = func(n *plainNode, row, col, length int) {
		at := row*side + col
		n, length = n.child(letters[at]), length+1
		if board[at] == 'q' {
			n, length = n.child(t.letter('u')), length+1
		}
		if n == nil || used[at] {
			return
		}
		if n.final && n.seen != t.board {
			n.seen = t.board
			score += [...]int{3: 1, 1, 2, 3, 5, 11}[min(length, 8)]
		}
		used[at] = true
		for r := max(row-1, 0); r < min(row+2, side); r++ {
			for c := max(col-1, 0); c < min(col+2, side); c++ {
				visit(n, r, c, length)
			}
		}
		used[at] = false
	}
	for at := range board {
		visit(t.root, at/side, at%side, 0)
	}
	return score
}
