package proof

import "math/bits"

// A builder makes the tree of a class from its keys.
type builder struct {
	forest
	points    [256]int32 // by a word's letters, of which there are up to 2*MaxCells
	doubles   key        // the digits of the die that is two letters
	mayDouble key        // 1 in the positions that may have that die
}

// usedCells returns 1 in each position whose digit is not 0.
func usedCells(k key) key {
	k |= k >> 1
	return (k | k>>2) & 0x1111111111111111
}

// pointsOf takes a key with its usedCells.
func (b *builder) pointsOf(k, used key) int32 {
	letters := used + b.mayDouble&^usedCells(k^b.doubles) // by position; the product adds them up
	return b.points[(letters+letters>>digitBits)&0x0F0F0F0F0F0F0F0F*0x0101010101010101>>56]
}

// An openNode is the node that is being built at a position. Its subtrees go straight
// to the forest, where each position has a stretch of its own to fill.
type openNode struct {
	first, last, end uint32 // in the forest: its first subtree, its last so far, and the end of the stretch
	digits           uint32
	best             int32 // of its letters' bounds
}

// stretch is the number of trees that a position takes from the forest at a time.
const stretch = 512

// build returns the tree of sorted keys. Each time that a key occurs, it is worth its
// points. If the forest fills up, the result has maxBound.
//
// It reads the keys once. Where one differs from the next, the nodes below that position are complete.
func (b *builder) build(keys []key) tree {
	var (
		nodes [MaxCells]openNode
		open  key // 1 in each position whose node has a subtree
		t     tree
	)
	b.forest = b.forest[:0]
	for position := range nodes {
		b.renew(&nodes[position])
	}
	times := int32(1)
	for i, k := range keys {
		fork, below := uint(0), ^key(0) // where the highest digit that differs in the next key starts, and the bits under that
		if i+1 < len(keys) {
			if k == keys[i+1] {
				times = min(times+1, maxBound)
				continue
			}
			fork = uint(bits.Len64(k^keys[i+1])-1) & (64 - digitBits)
			below = 1<<fork - 1
		}
		// The key is a leaf up to the lowest open node. From there on, each of its letters needs a node too.
		used := usedCells(k)
		complete := (open | used&^(1<<(digitBits*leafPositions)-1)) & below
		inLeaf := (complete&-complete - 1) & below
		t, times = leaf(k&inLeaf, times*b.pointsOf(k, used)), 1
		for complete |= used & below &^ inLeaf; complete != 0; complete &= complete - 1 {
			shift := uint(bits.TrailingZeros64(complete)) % 64
			n := &nodes[shift/digitBits]
			last, digits, best := n.with(t, k>>shift&digitMask)
			b.forest[last] = t
			t = node(int(n.first), digits>>1, int(shift/digitBits), b.forest[n.first].bound()+best)
			if n.first, n.last, n.digits, n.best = last+1, last+1, 0, 0; last+1+maxBucket >= n.end {
				if b.isFull() {
					return maxBound
				}
				b.renew(n)
			}
		}
		n := &nodes[fork/digitBits]
		n.last, n.digits, n.best = n.with(t, k>>fork&digitMask)
		b.forest[n.last], open = t, open&^below|(below+1)
	}
	return t
}

// with returns the node's fields after one more subtree, without a branch.
func (n *openNode) with(t tree, digit key) (last, digits uint32, best int32) {
	isLetter := uint32(digit+digitMask) >> digitBits
	return n.last + isLetter, n.digits | 1<<digit, max(n.best, t.bound()&-int32(isLetter))
}

// renew gives a position a new stretch, of empty trees.
func (b *builder) renew(n *openNode) {
	first := uint32(b.reserve(stretch))
	clear(b.forest[first:])
	*n = openNode{first: first, last: first, end: first + stretch}
}
