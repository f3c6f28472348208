//go:build !purego

package boggle

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

const (
	codeCount    = 32
	noCode       = 0xFF
	maxFlatNodes = 1 << 24
)

// A flatTrie is the dictionary unfolded for the kernel: a node for each prefix,
// so that a node names a word, with the Qu die as one letter and the points
// built in. A child is at its parent's base plus its letter's code. Nodes 0 to
// codeCount-1 are empty, for the lanes that hold no path.
type flatTrie struct {
	compress [1 << lanes]vector
	nodes    []flatNode
	root     uint32  // the root's base; it has a node for every code
	codes    []uint8 // by letter; noCode for q beside the Qu die, and for rare letters past codeCount
	quCode   uint8
	unit     int // points are in multiples of this, to fit a byte
}

type flatNode struct {
	mask uint32 // the codes that go on from here
	link uint32 // points<<24 | base
}

// A flatState is a state of the automaton in terms of codes.
type flatState struct {
	mask  uint32
	first int32 // its targets in unfolder.targets, in code order
	nodes int32 // in its subtree, up to maxFlatNodes
	final bool
}

type unfolder struct {
	*flatTrie
	game    *Game
	states  []flatState
	targets []int32
	number  map[uint64]int32 // from the automaton's states to states
	points  [2*batchCells + 1]uint32

	taken []uint64 // a bit for each node
	hole  int      // nodes before this are taken or given up
	end   int      // nodes from here on are free
}

// unfold returns nil if the dictionary has too many prefixes.
func unfold(g *Game) *flatTrie {
	t := &flatTrie{compress: compressTable(), quCode: noCode, unit: 1}
	if g.rules == WordHunt {
		t.unit = 100
	}
	u := unfolder{flatTrie: t, game: g, number: make(map[uint64]int32, g.dict.Len()/3)}
	for letters := range u.points {
		u.points[letters] = uint32(g.points(letters)/t.unit) << 24
	}
	u.chooseCodes()
	root := u.states[u.convert(g.dict.Root())]
	if root.nodes >= maxFlatNodes {
		return nil
	}
	t.root, u.hole, u.end = codeCount, 2*codeCount, 2*codeCount
	t.nodes = make([]flatNode, u.end, int(root.nodes)*17/16+4*codeCount)
	u.taken = []uint64{^uint64(0), 0, 0}
	u.fill(root, int(t.root), 0, 0)
	if len(t.nodes) > maxFlatNodes {
		return nil
	}
	return t
}

// chooseCodes numbers the letters in order. Of more than codeCount it takes the
// commonest in a sample of the words.
func (u *unfolder) chooseCodes() {
	dict := u.game.dict
	letters, uses := make([]dawg.Letter, dict.AlphabetLen()), make([]int, dict.AlphabetLen())
	u.codes = make([]uint8, len(letters))
	for l := range letters {
		letters[l], u.codes[l] = dawg.Letter(l), noCode
	}
	if len(letters) > codeCount {
		for rank := 0; rank < dict.Len(); rank += 1 + dict.Len()/2000 {
			word, _ := dict.Word(rank)
			for _, r := range word {
				uses[dict.Letter(r)]++
			}
		}
		slices.SortStableFunc(letters, func(x, y dawg.Letter) int { return cmp.Compare(uses[y], uses[x]) })
		letters = letters[:codeCount]
		slices.Sort(letters)
	}
	for code, l := range letters {
		if l == u.game.q && !u.game.plainQ {
			u.quCode = uint8(code)
		} else {
			u.codes[l] = uint8(code)
		}
	}
}

// convert adds the state at c and those below it, and returns its number.
func (u *unfolder) convert(c dawg.Cursor) int32 {
	if n, ok := u.number[c.State()]; ok {
		return n
	}
	var buf [codeCount]int32
	s, targets := flatState{final: c.Final(), nodes: 1}, buf[:0]
	for e := c.Edges(); e.Next(); {
		code, target, ok := u.codes[e.Letter()], e.Target(), true
		if e.Letter() == u.game.q && !u.game.plainQ {
			code = u.quCode
			target, ok = target.Step(u.game.u)
		}
		if ok && code != noCode {
			n := u.convert(target)
			s.mask |= 1 << code
			s.nodes = min(s.nodes+u.states[n].nodes, maxFlatNodes)
			targets = append(targets, n)
		}
	}
	s.first = int32(len(u.targets))
	u.targets = append(u.targets, targets...)
	u.states = append(u.states, s)
	u.number[c.State()] = int32(len(u.states) - 1)
	return int32(len(u.states) - 1)
}

// fill writes the children of a prefix of so many dice and letters.
func (u *unfolder) fill(s flatState, base, dice, letters int) {
	targets := u.targets[s.first:]
	for i, m := 0, s.mask; m != 0; i, m = i+1, m&(m-1) {
		code, child, length := bits.TrailingZeros32(m), u.states[targets[i]], letters+1
		if code == int(u.quCode) {
			length++
		}
		var n flatNode
		if child.final {
			n.link = u.points[length]
		}
		if child.mask != 0 && dice+1 < batchCells {
			childBase := u.claim(child.mask)
			n.mask, n.link = child.mask, n.link|uint32(childBase)
			u.fill(child, childBase, dice+1, length)
		}
		u.nodes[base+code] = n
	}
}

// claim takes the nodes at the first base where those of mask are all free.
func (u *unfolder) claim(mask uint32) int {
	const lookBack = 64
	u.hole = max(u.hole, u.end-lookBack)
	u.hole += bits.TrailingZeros64(^u.window(u.hole))
	base := u.hole - bits.TrailingZeros32(mask)
	for uint32(u.window(base))&mask != 0 {
		base++
	}
	u.taken[base/64] |= uint64(mask) << (base & 63)
	u.taken[base/64+1] |= uint64(mask) >> 1 >> (63 - base&63)
	if end := base + bits.Len32(mask); end > u.end {
		u.nodes = slices.Grow(u.nodes, end-u.end)[:end]
		u.end = end
		if len(u.taken) < end/64+3 {
			u.taken = append(u.taken, 0)
		}
	}
	return base
}

// window returns the 64 bits of taken from a node on.
func (u *unfolder) window(at int) uint64 {
	return u.taken[at>>6]>>(at&63) | u.taken[at>>6+1]<<1<<(63-at&63)
}
