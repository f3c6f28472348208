package boggle

import (
	"math/bits"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// A trie is the part of the automaton that searches have reached so far, with a
// node for each prefix. The automaton's states are shared between prefixes and
// its tables are read-only, so this is where a search marks what it has found.
type trie struct {
	nodes   []node
	states  []dawg.Cursor // by node
	touched []int32       // nodes to restore before the next board

	// letters are those that get nodes: all, unless the trie serves one board.
	letters uint64
	// bitOf gives a letter's bit in the masks. It is nil if that is the letter
	// itself, as it is in alphabets of up to 64 letters.
	bitOf    map[dawg.Letter]int
	letterOf []dawg.Letter
}

type node struct {
	mask    uint64 // the letters that go on from here
	live    uint64 // those that can still lead to a new word
	first   int32  // the children, in letter order; 0 until they are needed
	final   bool
	unfound bool // final, and not yet found on this board
}

func (t *trie) init(root dawg.Cursor, letters uint64) {
	t.letters = letters
	t.nodes, t.states, t.touched = t.nodes[:0], t.states[:0], t.touched[:0]
	t.add(root)
}

func (t *trie) add(c dawg.Cursor) {
	var mask uint64
	if t.bitOf == nil {
		mask = c.Mask() & t.letters
	} else {
		for e := c.Edges(); e.Next(); {
			if bit, ok := t.bitOf[e.Letter()]; ok {
				mask |= 1 << bit
			}
		}
	}
	t.nodes = append(t.nodes, node{mask: mask, live: mask, final: c.Final(), unfound: c.Final()})
	t.states = append(t.states, c)
}

// child returns the child of n for a bit of its mask.
func (t *trie) child(n int32, bit uint64) int32 {
	if t.nodes[n].first == 0 {
		t.expand(n)
	}
	return t.nodes[n].first + int32(bits.OnesCount64(t.nodes[n].mask&(bit-1)))
}

func (t *trie) expand(n int32) {
	t.nodes[n].first = int32(len(t.nodes))
	for m := t.nodes[n].mask; m != 0; m &= m - 1 {
		next, _ := t.states[n].Step(t.letter(bits.TrailingZeros64(m)))
		t.add(next)
	}
}

// bit returns the mask of one letter.
func (t *trie) bit(l dawg.Letter) uint64 {
	if t.bitOf != nil {
		return 1 << t.bitOf[l]
	}
	return 1 << (l & 63)
}

// letter returns the letter that has a bit.
func (t *trie) letter(bit int) dawg.Letter {
	if t.bitOf != nil {
		return t.letterOf[bit]
	}
	return dawg.Letter(bit)
}

// restore undoes the marks of the last board.
func (t *trie) restore() {
	for _, n := range t.touched {
		nd := &t.nodes[n]
		nd.live, nd.unfound = nd.mask, nd.final
	}
	t.touched = t.touched[:0]
}
