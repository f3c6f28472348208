// Package stream scores many small Boggle boards quickly. It knows no rules and
// no text: it takes a table of points, and boards as letters.
//
// [Unfold] turns the dictionary into a trie, in which a node names a word, and
// a [Batch] follows each path of a board through that.
//
// An ordinary board has some 520 paths, which fill 95% of the vectors' lanes. These were measured and dropped: a vector of one
// path's eight neighbours (1.4 times slower), gathers (1.2), a trie of reversed words (5% to 70% more paths), each word in its
// cheaper direction (8% fewer), skipping branches whose letters the board lacks (3% fewer), and a trie by letter frequency
// (unfolds half as fast). Huge pages, a depth-first trie, more or fewer boards in turn, stamps of 16 bits and other orders of instructions gained nothing.
// In plain Go, fewer and longer loops are slower, and so is a first test against the letters around a cell.
package stream

const (
	batchCells = 32 // of the largest board that the fastest kernels take, and the dice of the longest word
	largeCells = 64 // of the largest board that a batch takes
)

// Unscored marks a board that a batch leaves to its caller.
const Unscored = -1

// A Die is a dawg.Letter or one of the values below. A batch leaves a board with any other.
type Die int32

const (
	Hole Die = -1
	Qu   Die = -3
)

// A Size is a board's shape.
type Size struct{ Rows, Cols int }

// Touch reports whether two cells, counted row after row, are neighbours.
func (s Size) Touch(a, b int) bool {
	rows, cols := a/s.Cols-b/s.Cols, a%s.Cols-b%s.Cols
	return a != b && rows*rows <= 1 && cols*cols <= 1
}

// A Source returns board i, which need last only until the next call, or nil dice to end the batch.
type Source func(i int) (size Size, dice []Die)

// A Batch scores boards on one goroutine. A path's candidates are the cells that
// hold a letter of its node's mask, AND its free neighbours. Its kernel runs over
// a work list, with no branch on the data.
type Batch struct {
	kernel kernel
	trie   *Trie
	stamps []uint8 // by a word's base: the stamp of the last board that had the word
	stamp  uint8
}

type kernel interface {
	scoreEach(scores []int, get Source)
}

// NewBatch returns a batch with the processor's fastest kernel or, if portable, the one in plain Go.
func NewBatch(trie *Trie, portable bool) *Batch {
	b := &Batch{trie: trie, stamps: make([]uint8, len(trie.nodes))}
	if !portable {
		b.kernel = newVectorKernel(b)
	}
	if b.kernel == nil {
		b.kernel = &portableKernels{packed: packedKernel{Batch: b}, small: portableKernel[uint32]{Batch: b}}
	}
	return b
}

// ScoreEach fills in the scores of the boards that suit it. The scores must
// be Unscored at first, and stay so for the other boards and for one with too many paths.
func (b *Batch) ScoreEach(scores []int, get Source) { b.kernel.scoreEach(scores, get) }

// newStamp returns a stamp that no word has.
func (b *Batch) newStamp() uint8 {
	if b.stamp++; b.stamp == 0 {
		clear(b.stamps)
		b.stamp = 1
	}
	return b.stamp
}

// sumNew adds up the points of the links whose words lack the stamp, and gives them the stamp.
//
//go:noinline
func (b *Batch) sumNew(found []uint32, stamp uint8) (points int) {
	stamps := b.stamps
	for _, find := range found {
		mark := &stamps[find&(maxFlatNodes-1)]
		points += int(find>>24) & -count(*mark != stamp)
		*mark = stamp
	}
	return points
}
