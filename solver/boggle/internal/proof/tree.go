package proof

import "math/bits"

// A key is a letter for each of some cells: a digit of 4 bits for each position,
// which is 0 where the cell is not used. The cell to be fixed first has the highest.
type key = uint64

const (
	digitBits = 4
	digitMask = 1<<digitBits - 1
	maxBucket = digitMask // letters that a cell of a class can have
)

// A tree bounds the points that a set of keys can give on any one board. At its
// highest position it has a subtree for the keys that do not use that cell, and one
// for each letter. Its bound is that of the first, plus the greatest of the others.
//
//	63        39 38    24 23      20 19 18     0
//	[ first     | letters | position | 1 | bound ]   a node, whose subtrees are in the forest
//	[ the rest of the key            | 0 | bound ]   a leaf, which has one key
//
// The zero tree is empty.
type tree uint64

const (
	maxBound      = 1<<19 - 1
	nodeBit       = 1 << 19
	leafPositions = 11
	maxForest     = 1 << 25
)

func (t tree) bound() int32    { return int32(t & maxBound) }
func (t tree) isNode() bool    { return t&nodeBit != 0 }
func (t tree) key() key        { return key(t >> 20) }
func (t tree) letters() uint32 { return uint32(t>>24) & (1<<maxBucket - 1) }
func (t tree) first() int      { return int(t >> 39) }

// position returns the highest position that the tree uses, or -1.
func (t tree) position() int {
	if t.isNode() {
		return int(t >> 20 & digitMask)
	}
	return (bits.Len64(t.key()) - 1) >> 2
}

func leaf(k key, points int32) tree { return tree(k<<20) | tree(min(points, maxBound)) }

func node(first int, letters uint32, position int, bound int32) tree {
	return tree(first)<<39 | tree(letters)<<24 | tree(position)<<20 | nodeBit | tree(min(bound, maxBound))
}

// split returns the letter of a leaf's highest position, as a set, and the leaf without it.
func (t tree) split(position int) (letters uint32, rest tree) {
	shift := uint(20+digitBits*position) % 64
	return 1 << (uint(t>>shift-1) % 16), t & (1<<shift - 1)
}

// A forest holds the subtrees of nodes: the one without the cell, and then one for each letter.
type forest []tree

func (f *forest) isFull() bool { return len(*f) > maxForest-stretch }

// reserve returns the index of n new subtrees.
func (f *forest) reserve(n int) int {
	first := len(*f)
	if first+n > cap(*f) {
		*f = append(make(forest, 0, min(2*first+1024, maxForest+maxBucket)), *f...)
	}
	*f = (*f)[:first+n]
	return first
}

// merge returns the tree of the keys of two. Its bound is often less than the sum of
// theirs, as it takes one letter for both. It shares the subtrees that only one of them has.
// If the forest fills up, the result has maxBound and is of no use.
func (f *forest) merge(a, b tree) tree {
	switch {
	case a == 0 || b == 0:
		return a | b
	case (a|b)&nodeBit == 0 && a.key() == b.key():
		return a + tree(b.bound())
	case f.isFull():
		return maxBound
	}
	position, other := a.position(), b.position()
	if position < other {
		a, b, position, other = b, a, other, position
	}

	// A leaf is read as a node with one letter, and a lower tree as a node with none.
	var spareA, spareB [2]tree
	lettersA, inA := a.letters(), spareA[:]
	if a.isNode() {
		inA = (*f)[a.first():]
	} else {
		lettersA, spareA[1] = a.split(position)
	}
	lettersB, inB := b.letters(), spareB[:]
	switch {
	case other < position:
		lettersB, spareB[0] = 0, b
	case b.isNode():
		inB = (*f)[b.first():]
	default:
		lettersB, spareB[1] = b.split(position)
	}

	letters := lettersA | lettersB
	first := f.reserve(1 + bits.OnesCount32(letters))
	without, best := f.merge(inA[0], inB[0]), int32(0)
	(*f)[first] = without
	for rest, i, j, at := letters, 1, 1, first+1; rest != 0; rest, at = rest&(rest-1), at+1 {
		var subtree tree
		switch letter := rest & -rest; {
		case lettersB&letter == 0:
			subtree, i = inA[i], i+1
		case lettersA&letter == 0:
			subtree, j = inB[j], j+1
		default:
			subtree, i, j = f.merge(inA[i], inB[j]), i+1, j+1
		}
		(*f)[at], best = subtree, max(best, subtree.bound())
	}
	return node(first, letters, position, without.bound()+best)
}
