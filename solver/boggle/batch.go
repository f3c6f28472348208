package boggle

import (
	"sync"
	"sync/atomic"
)

// batchCells is the size of the largest board that a batch takes.
const batchCells = 32

// A batch scores small boards by following each path in a flatTrie. A path's
// candidates are the cells that hold a letter of its node's mask, AND its free
// neighbours. Its kernel runs over a work list, with no branch on the data.
type batch struct {
	kernel
	trie   *flatTrie
	shape  shape
	stamps []uint8 // by node: the stamp of the last board that had its word
	stamp  uint8
}

// A kernel fills in the scores of the boards that suit it, up to the first
// error from get. It leaves a board with too many paths to the searcher.
type kernel interface {
	scoreEach(scores []int, get func(int) (*Board, error))
}

// batchTables is what a game's batches share.
type batchTables struct {
	boards atomic.Int64 // offered so far
	once   sync.Once
	trie   *flatTrie
}

// newBatch returns nil if the dictionary is too large to unfold, or if the game
// has not yet had enough boards to repay that.
func (g *Game) newBatch(boards int) *batch {
	t := &g.batch
	if t.boards.Add(int64(boards)) <= int64(g.dict.Len()/200) {
		return nil
	}
	t.once.Do(func() { t.trie = unfold(g) })
	if t.trie == nil {
		return nil
	}
	b := &batch{trie: t.trie, stamps: make([]uint8, len(t.trie.nodes))}
	if b.kernel = newVectorKernel(b); b.kernel == nil {
		b.kernel = &portableKernel{batch: b}
	}
	return b
}

// nextStamp returns a stamp that no node has.
func (b *batch) nextStamp() uint8 {
	if b.stamp++; b.stamp == 0 {
		clear(b.stamps)
		b.stamp = 1
	}
	return b.stamp
}

// A shape places a board's cells in a 32-bit bitboard. Boards of up to 4x4 are
// narrow: a row to a byte, so that the high half of each byte is empty.
type shape struct {
	size                      Size
	bit                       [batchCells]uint8  // by cell
	neighbours                [batchCells]uint32 // by bit
	stride, notLeft, notRight uint32             // the last two: the cells outside the first and last column
	seeds                     [8]uint32          // the cells, dealt out to a vector's lanes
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
		s.bit[i] = uint8(bit)
		s.seeds[i%len(s.seeds)] |= 1 << bit
		if col > 0 {
			s.notLeft |= 1 << bit
		}
		if col < size.Cols-1 {
			s.notRight |= 1 << bit
		}
	}
	for bit := range s.neighbours {
		cell := uint32(1) << bit
		row := cell | cell<<1&s.notLeft | cell>>1&s.notRight
		s.neighbours[bit] = row | row<<s.stride | row>>s.stride
	}
	return s
}

// A deal is a board as letter codes.
type deal struct {
	codes  [batchCells]uint8 // by bit
	usable uint32            // the cells that have a code
}

// deal codes a board into d and sets the shape, or reports that it cannot.
func (b *batch) deal(d *deal, board *Board) bool {
	if len(board.cells) > batchCells {
		return false
	}
	if board.size != b.shape.size {
		b.shape = newShape(board.size)
	}
	codes, usable := b.trie.codes, uint32(0)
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
		d.codes[bit] = code
		usable |= 1 << bit
	}
	d.usable = usable
	return true
}
