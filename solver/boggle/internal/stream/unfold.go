package stream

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

// A Trie is the dictionary unfolded for the kernel: a node for each prefix,
// so that a node's base names its word, with the Qu die as one letter and the points
// built in. A child is at its parent's base plus its letter's code. Nodes 0 to
// codeCount-1 are empty, for the lanes that hold no path.
type Trie struct {
	nodes    []flatNode
	root     uint32  // the root's base; it has a node for every code
	dieCodes []uint8 // by die, from Qu up, so that Qu takes no branch
	unit     int     // points are in multiples of this, to fit a byte

	// A longer word than batchCells is left out, so with one the trie suits no larger board.
	maxCells int
}

// code returns a die's code, or noCode, as for a hole.
func (t *Trie) code(d Die) uint8 {
	if i := uint(d - Qu); i < uint(len(t.dieCodes)) {
		return t.dieCodes[i]
	}
	return noCode
}

type flatNode struct {
	mask uint32 // the codes that go on from here
	link uint32 // points<<24 | base; no two words have the same base, even if they have no children
}

type unfolder struct {
	*Trie
	Rules
	codes    []uint8 // by letter; noCode for q beside the Qu die, and for rare letters past codeCount
	quCode   uint8
	letterOf []dawg.Letter // by code

	taken []uint64 // a bit for each node
	hole  int      // nodes before this are taken or given up
	end   int      // nodes from here on are free

	wordBases []uint64 // a bit for each base that a word has
	leafBase  int      // a multiple of 64, below which words have every base
}

// A parent is a prefix whose children are still to be written.
type parent struct {
	state      dawg.Cursor
	mask, base uint32
	letters    int
}

// Rules are what a trie has built in.
type Rules struct {
	Dict   *dawg.Dict
	Points func(letters int) int
	Unit   int         // all points are multiples of this, up to 255 times
	Q, U   dawg.Letter // of the Qu die; NoLetter if a q is a plain letter
}

// Unfold returns nil if the dictionary has too many prefixes. It goes level by
// level, which puts the short prefixes, that every board visits, together.
func Unfold(rules Rules) *Trie {
	t := &Trie{root: codeCount, unit: rules.Unit, maxCells: largeCells}
	if rules.Dict.MaxLen() > batchCells {
		t.maxCells = batchCells
	}
	var points [2*batchCells + 1]uint32
	for letters := range points {
		points[letters] = uint32(rules.Points(letters)/t.unit) << 24
	}
	u := unfolder{Trie: t, Rules: rules, quCode: noCode, taken: []uint64{^uint64(0), 0, 0}, wordBases: []uint64{1, 0, 0}, hole: 2 * codeCount, end: 2 * codeCount}
	u.chooseCodes()
	t.dieCodes = append([]uint8{u.quCode, noCode, noCode}, u.codes...)
	t.nodes = make([]flatNode, u.end, u.end+min(4*u.Dict.Len(), maxFlatNodes))
	level, next := make([]parent, 0, u.Dict.Len()/2), make([]parent, 0, u.Dict.Len()/2)
	level = append(level, parent{u.Dict.Root(), u.mask(u.Dict.Root()), t.root, 0})
	for dice := 1; len(level) > 0; dice, level, next = dice+1, next, level[:0] {
		for i := range level {
			p := &level[i]
			for m := p.mask; m != 0; m &= m - 1 {
				code, letters := bits.TrailingZeros32(m), p.letters+1
				c, _ := p.state.Step(u.letterOf[code])
				if code == int(u.quCode) {
					c, _ = c.Step(u.U) // a dead end without the u
					letters++
				}
				n := flatNode{link: points[letters] & -uint32(count(c.Final()))}
				if mask := u.mask(c); mask != 0 && dice < batchCells {
					base := uint32(u.claim(mask, n.link != 0))
					n.mask, n.link = mask, n.link|base
					next = append(next, parent{c, mask, base, letters})
				} else if n.link != 0 {
					n.link |= uint32(u.claimForLeaf())
				}
				t.nodes[int(p.base)+code] = n
			}
			if u.end > maxFlatNodes {
				return nil
			}
		}
	}
	return t
}

// mask returns the codes that go on from c.
func (u *unfolder) mask(c dawg.Cursor) (mask uint32) {
	if len(u.codes) <= codeCount {
		return uint32(c.Mask())
	}
	for e := c.Edges(); e.Next(); {
		if e.Letter() == u.Q {
			mask |= 1 << u.quCode
		} else {
			mask |= 1 << u.codes[e.Letter()]
		}
	}
	return mask
}

// chooseCodes numbers the letters in order. Of more than codeCount it takes the
// commonest in a sample of the words.
func (u *unfolder) chooseCodes() {
	dict := u.Dict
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
	u.letterOf = letters
	for code, l := range letters {
		if l == u.Q {
			u.quCode = uint8(code)
		} else {
			u.codes[l] = uint8(code)
		}
	}
}

// claim takes the nodes at the first base where those of mask are all free, and which no other word has.
func (u *unfolder) claim(mask uint32, isWord bool) int {
	const lookBack = 64
	u.hole = max(u.hole, u.end-lookBack)
	u.hole += bits.TrailingZeros64(^u.window(u.hole))
	base := u.hole - bits.TrailingZeros32(mask)
	word := uint64(count(isWord))
	for u.window(base)&uint64(mask)|u.wordBases[base/64]>>(base&63)&word != 0 {
		base++
	}
	u.wordBases[base/64] |= word << (base & 63)
	u.taken[base/64] |= uint64(mask) << (base & 63)
	u.taken[base/64+1] |= uint64(mask) >> 1 >> (63 - base&63)
	if end := base + bits.Len32(mask); end > u.end {
		u.nodes = slices.Grow(u.nodes, end-u.end)[:end]
		u.end = end
		if len(u.taken) < end/64+3 {
			u.taken, u.wordBases = append(u.taken, 0), append(u.wordBases, 0)
		}
	}
	return base
}

// claimForLeaf takes the first base that no word has. It is below end, as each word has a node.
func (u *unfolder) claimForLeaf() int {
	for u.wordBases[u.leafBase/64] == ^uint64(0) {
		u.leafBase += 64
	}
	bases := &u.wordBases[u.leafBase/64]
	base := u.leafBase + bits.TrailingZeros64(^*bases)
	*bases |= *bases + 1
	return base
}

// window returns the 64 bits of taken from a node on.
func (u *unfolder) window(at int) uint64 {
	return u.taken[at>>6]>>(at&63) | u.taken[at>>6+1]<<1<<(63-at&63)
}
