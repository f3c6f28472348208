//go:build !purego

//lint:file-ignore U1000 The assembly uses these fields, through go_asm.h.

package stream

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

// A vectorKernel follows eight paths at once in AVX2, or four on a board of
// over 32 cells. tools/asm writes its assembly.
//
// Each board has a stack of open paths, and is searched in rounds of three phases:
//
//	step      pops a vector of paths, moves each to its first candidate, and pushes back those with more
//	prefetch  asks for the longest new paths' nodes, which are seldom in the nearest cache
//	arrive    notes the new paths that spell words, and pushes those that have candidates
//
// Each phase waits for the one before it, so the boards stand in a ring, and a
// turn does one phase for each of three of them.
type vectorKernel struct {
	*Batch
	*ring
	shape shape   // of the last board
	idle  []*slot // the others all have the layout of shape
}

const (
	ringSlots = 8
	lanes     = 8 // of 32 bits
	// After this many rounds the kernel returns. It then leaves a board to the caller
	// if its words might overflow before the next check, or if it has had maxChecks.
	roundsPerCheck = 256
	maxChecks      = 256
	// The path at height h of a stack has at least h/lanes cells, which bounds
	// the stack. Below it lies a vector of empty paths, and a store may reach past it.
	stackSize = lanes * (batchCells + 4)
)

// A ring is what the assembly works on.
type ring struct {
	compress  [1 << lanes][lanes]uint8 // by set of words: the permutation that moves the others to the front
	kept      [1 << lanes]uint32       // by set of words: the number of the others
	slots     *[ringSlots]slot
	arrived   *slot // in the last turn
	turnsLeft int   // until the next check
}

type vector [lanes]uint32

// A slot is one board's search.
type slot struct {
	// The cells that hold a letter of a node's mask come from up to eight tests.
	// Each byte of a test looks at one cell: it picks the mask's byte for that
	// cell's letter, and keeps the letter's bit.
	tests [8]struct{ pick, keep vector }

	node, stillUnused, free vector // between the phases of a round; in cells16, free has the unused cells too

	base, candidates, unused [stackSize]uint32 // the stack

	shape              shape
	codes, codesByTest [largeCells]uint8 // the first by bit
	usable, root       uint64            // the cells that have a code, and the trie's root

	// The slot that arrives after this one, and those in the other phases while this one arrives.
	next, stepping, prefetching *slot

	height     int // in 32-bit words, without the floor
	lastHeight int // at which the kernel returns: 0, or -1 in an idle slot
	finds      int
	board      int // -1 once it is left to the caller
	checks     int
	// found has the link of each path that spells a word. Its size
	// keeps the next slot aligned, and out of this one's cache sets.
	found [1<<14 + 152]uint32
}

// newVectorKernel returns nil if the processor lacks AVX2.
func newVectorKernel(b *Batch) kernel {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	// So large an array starts a page, which aligns the slots' vectors.
	slots := new([ringSlots]slot)
	k := &vectorKernel{Batch: b, ring: &ring{slots: slots, arrived: &slots[0]}}
	for i := range slots {
		s := &slots[i]
		s.root, s.lastHeight = uint64(b.trie.root), -1
		later := func(turns int) *slot { return &slots[(i+turns)%ringSlots] }
		s.next, s.prefetching, s.stepping = later(1), later(4), later(6)
		k.idle = append(k.idle, s)
	}
	for drop := range k.compress {
		k.kept[drop] = uint32(lanes - bits.OnesCount(uint(drop)))
		for i, keep := 0, ^uint8(drop); keep != 0; i, keep = i+1, keep&(keep-1) {
			k.compress[drop][i] = uint8(bits.TrailingZeros8(keep))
		}
	}
	return k
}

func (k *vectorKernel) scoreEach(scores []int, get Source) {
	for i := range scores {
		size, dice := get(i)
		if dice == nil {
			break
		}
		if len(dice) > k.trie.maxCells {
			continue
		}
		if size != k.shape.size {
			shape := newShape(size)
			if shape.layout != k.shape.layout {
				k.runUntil(ringSlots, scores)
			}
			k.shape = shape
		}
		if s := k.idle[len(k.idle)-1]; k.deal(s, dice) {
			s.board, s.checks, s.height, s.lastHeight, s.finds = i, 0, lanes, 0, 0
			starts[k.shape.layout](s)
			k.idle = k.idle[:len(k.idle)-1]
			k.runUntil(1, scores)
		}
	}
	k.runUntil(ringSlots, scores)
}

// deal codes a board into s, or reports that it cannot.
func (k *vectorKernel) deal(s *slot, dice []Die) bool {
	if s.shape.size != k.shape.size {
		s.shape = k.shape
	}
	trie := k.trie
	s.usable = s.shape.cells
	if len(dice) == 16 && trie.codeAll((*[16]uint8)(s.codes[:]), (*[16]Die)(dice)) { // the usual board; a cell is its own bit
		return true
	}
	for i, d := range dice {
		code, bit := trie.code(d), s.shape.bit[i%largeCells]%largeCells
		if code == noCode {
			if d != Hole {
				return false
			}
			s.usable, code = s.usable&^(1<<bit), 0
		}
		s.codes[bit], s.codesByTest[s.shape.test[i%largeCells]%largeCells] = code, code
	}
	return true
}

// codeAll reports whether all the dice have codes, and writes those.
func (t *Trie) codeAll(codes *[16]uint8, dice *[16]Die) bool {
	var all uint8
	for i := 0; i < 16; i += 4 {
		a, b, c, d := t.code(dice[i]), t.code(dice[i+1]), t.code(dice[i+2]), t.code(dice[i+3])
		codes[i], codes[i+1], codes[i+2], codes[i+3] = a, b, c, d
		all |= a | b | c | d
	}
	return all != noCode
}

// runUntil finishes boards until that many slots are idle.
func (k *vectorKernel) runUntil(idle int, scores []int) {
	for len(k.idle) < idle {
		if k.turnsLeft == 0 {
			k.dropTooLarge()
			k.turnsLeft = roundsPerCheck * ringSlots
		}
		runs[k.shape.layout](k.ring, &k.trie.nodes[0])
		if s := k.arrived; s.height == s.lastHeight {
			if s.board >= 0 {
				scores[s.board] = k.trie.unit * sumNew(&s.found[0], s.finds, &k.stamps[0], k.newStamp())
			}
			s.lastHeight, k.idle = -1, append(k.idle, s)
		}
	}
}

// dropTooLarge ends the search of each board that has too many paths or words.
func (k *vectorKernel) dropTooLarge() {
	for i := range k.slots {
		s := &k.slots[i]
		if s.checks++; s.checks > maxChecks || s.finds > len(s.found)-lanes*(roundsPerCheck+2) {
			s.board, s.height, s.finds, s.free = -1, 0, 0, vector{}
		}
	}
}

var (
	// starts make a slot's tests from its codes, and seed its stack with the empty path.
	starts = [layouts]func(*slot){start16, start32, start48, start64}
	// runs take turns until a board is finished or none are left.
	runs = [layouts]func(*ring, *flatNode){run16, run32, run48, run64}
)

func start16(s *slot)
func start32(s *slot)
func start48(s *slot)
func start64(s *slot)
func run16(r *ring, nodes *flatNode)
func run32(r *ring, nodes *flatNode)
func run48(r *ring, nodes *flatNode)
func run64(r *ring, nodes *flatNode)

// sumNew is Batch.sumNew. It overwrites the four finds after the last.
//
//go:noescape
func sumNew(found *uint32, n int, stamps *uint8, stamp uint8) int
