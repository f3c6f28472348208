//go:build !purego

package boggle

import (
	"math/bits"
	"sync"
	"sync/atomic"

	"golang.org/x/sys/cpu"
)

// A batch follows eight paths at once, in AVX2. A path's candidates are the cells
// that hold a letter of its node's mask, AND its free neighbours.
//
// Each board has a stack of open paths. A round pops eight, steps each to its
// first candidate cell, and pushes back those with candidates left and the new
// paths that have any. No branch depends on the data. One board's rounds would
// wait for each other's loads, so several boards take turns.
type batch struct {
	slots  [batchBoards]slot
	order  [batchBoards]*slot // those in use come first
	trie   *flatTrie
	shape  shape
	stamps []uint8 // by node: the stamp of the last board that had its word
	stamp  uint8
}

const (
	batchBoards = 8
	batchCells  = 32
	lanes       = 8
	// The kernel returns after this many rounds at most. A board is left to the
	// searcher if its words might overflow before the next return, or if it has
	// taken maxRounds.
	roundsPerCall = 256
	maxRounds     = 1 << 16
	// The path at height h of a stack has at least h/lanes cells, which bounds
	// the stack. Below it lie lanes empty paths, and a store may reach past it.
	stackSize = lanes * (batchCells + 4)
)

type vector [lanes]uint32

// A slot is one board's search. Cells are bits of a 32-bit bitboard.
type slot struct {
	// The cells that hold a letter of a mask come from eight tests, or four on
	// a narrow board. Test j looks at bit j of each byte of the bitboard: it
	// picks the mask's byte for that cell's letter, keeps the letter's bit, and
	// turns it into the cell's bit.
	tests                   [8]struct{ pick, keep, cell vector }
	lowLetters, highLetters vector // by cell, 16 bytes twice
	notLeft, notRight       vector // the cells outside the first and last column
	stride                  vector

	node, used, free vector // between the two halves of a round

	base, candidates, taken [stackSize]uint32 // the stack

	height int // paths on the stack
	finds  int
	wide   bool
	board  int
	rounds int
	// found has points<<24 | node for each path that spells a word. The odd
	// size keeps the slots out of each other's cache sets.
	found [1<<14 + 72]uint32
}

// A shape places a board's cells in a bitboard. Boards of up to 4x4 are narrow:
// a row to a byte, so that the high half of each byte is empty.
type shape struct {
	size                      Size
	bit, across               [batchCells]uint8 // by cell: its bit, and its byte in deal.across
	stride, notLeft, notRight uint32
	seeds                     vector // the cells, dealt out to the lanes
	wide                      bool
}

func newShape(size Size) shape {
	s := shape{size: size, stride: 8, wide: size.Rows > 4 || size.Cols > 4}
	if s.wide {
		s.stride = uint32(size.Cols)
	}
	for i := range size.Rows * size.Cols {
		col := i % size.Cols
		bit := i/size.Cols*int(s.stride) + col
		s.bit[i], s.across[i] = uint8(bit), uint8(bit%8*4+bit/8)
		s.seeds[i%lanes] |= 1 << bit
		if col > 0 {
			s.notLeft |= 1 << bit
		}
		if col < size.Cols-1 {
			s.notRight |= 1 << bit
		}
	}
	return s
}

// A deal is a board's letter codes, by bit and in the order of the tests.
type deal struct {
	byBit, across [batchCells]uint8
	usable        uint32 // the cells that have a code
	root          uint32
}

// batchTables is what a game's batches share.
type batchTables struct {
	boards atomic.Int64 // offered so far
	once   sync.Once
	trie   *flatTrie
}

// newBatch returns nil if the processor or the dictionary does not suit, or if
// the game has not yet had enough boards to repay unfolding the dictionary.
func (g *Game) newBatch(boards int) *batch {
	t := &g.batch
	if !cpu.X86.HasAVX2 || !cpu.X86.HasPOPCNT || t.boards.Add(int64(boards)) <= int64(g.dict.Len()/200) {
		return nil
	}
	t.once.Do(func() { t.trie = unfold(g) })
	if t.trie == nil {
		return nil
	}
	b := &batch{trie: t.trie, stamps: make([]uint8, len(t.trie.nodes))}
	for i := range b.order {
		b.order[i] = &b.slots[i]
	}
	return b
}

// scoreEach fills in the scores of the boards that suit the kernel, up to the
// first error.
func (b *batch) scoreEach(scores []int, get func(int) (*Board, error)) {
	busy, next := 0, 0
	for {
		for ; busy < batchBoards && next < len(scores); next++ {
			board, err := get(next)
			if err != nil {
				next = len(scores)
			} else if s := b.order[busy]; b.start(s, board) {
				s.board, s.rounds = next, 0
				busy++
			}
		}
		if busy == 0 {
			return
		}
		rounds := runRounds(&b.order, busy, &b.trie.nodes[0], &b.trie.compress)
		for i := busy - 1; i >= 0; i-- {
			s := b.order[i]
			s.rounds += rounds
			if s.height == 0 {
				scores[s.board] = b.tally(s)
			} else if s.rounds < maxRounds && s.finds <= len(s.found)-lanes*(roundsPerCall+1) {
				continue
			}
			busy--
			b.order[i], b.order[busy] = b.order[busy], s
		}
	}
}

// start puts a board in a slot, and reports whether the kernel can search it.
func (b *batch) start(s *slot, board *Board) bool {
	if len(board.cells) > batchCells {
		return false
	}
	if board.size != b.shape.size {
		b.shape = newShape(board.size)
	}
	d := deal{root: b.trie.root}
	codes := b.trie.codes
	for i, c := range board.cells {
		code := uint8(noCode)
		if uint(c) < uint(len(codes)) {
			code = codes[c]
		} else if c == quDie {
			code = b.trie.quCode
		} else if c == hole || c <= firstFace && board.faces[firstFace-c].start == board.faces[firstFace-c].end {
			continue
		}
		if code == noCode {
			return false
		}
		bit := b.shape.bit[i%batchCells] % batchCells
		d.byBit[bit] = code
		d.across[b.shape.across[i%batchCells]%batchCells] = code | 0x80
		d.usable |= 1 << bit
	}
	s.height, s.finds, s.wide = lanes, 0, b.shape.wide
	startSlot(s, &d, &b.shape)
	return true
}

// tally adds up a finished board's words, each once.
func (b *batch) tally(s *slot) int {
	if b.stamp++; b.stamp == 0 {
		clear(b.stamps)
		b.stamp = 1
	}
	return b.trie.unit * sumNew(&s.found[0], s.finds, &b.stamps[0], b.stamp)
}

// compressTable returns, for each set of lanes, the permutation that moves the
// other lanes to the front.
func compressTable() (table [1 << lanes]vector) {
	for drop := range table {
		for i, keep := 0, ^uint8(drop); keep != 0; i, keep = i+1, keep&(keep-1) {
			table[drop][i] = uint32(bits.TrailingZeros8(keep))
		}
	}
	return table
}

// startSlot fills in a slot's tables, and seeds its stack with the empty path.
//
//go:noescape
func startSlot(s *slot, d *deal, shape *shape)

// runRounds runs the first n slots until a stack is empty or roundsPerCall have
// passed, and returns the number of rounds.
//
//go:noescape
func runRounds(slots *[batchBoards]*slot, n int, nodes *flatNode, compress *[1 << lanes]vector) int

// sumNew stamps the nodes of n finds, and adds the points of those that were not
// yet stamped.
//
//go:noescape
func sumNew(found *uint32, n int, stamps *uint8, stamp uint8) int
