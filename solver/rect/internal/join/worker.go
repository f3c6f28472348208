package join

import (
	"math/bits"
	"sync/atomic"

	"github.com/lexbake/lexbake/solver/rect/internal/lines"
)

// A batch is the scratch space for strips of one height.
type batch struct {
	strips  []strip
	columns []link // each strip's, end to end
	probes  []probe
	matches []vector
	queue   []pending
}

// A pending is up to 64 matches that have yet to become strips.
type pending struct {
	words uint64
	first strip // the strip that bit 0 stands for
}

// A Worker searches on one goroutine.
type Worker struct {
	t       *Table
	stop    *atomic.Bool
	size    int     // strips in a batch before it is searched
	batches []batch // by height
	parent  []link
	word    []byte

	task  Task
	count uint64
	done  bool
}

// A Task asks for the grids that start with a given strip.
type Task struct {
	Grid   []lines.Letter // row after row; the first Height rows are the strip
	Height int            // at least 1, and less than the grid's
	States []uint32       // of the columns, before the strip's last row

	// The next row must have a letter from Low to High in column Column.
	Column    int
	Low, High lines.Letter

	// Visit, if not nil, is called for each grid, in no set order, with Grid
	// filled in. It returns false to end the task.
	Visit func() bool
}

// NewWorker returns a worker that gives up as soon as stop is set.
func (t *Table) NewWorker(stop *atomic.Bool) *Worker {
	return &Worker{
		t: t, stop: stop,
		size:    min(max(4096/t.blocks, 32), 120),
		batches: make([]batch, t.rows+1),
		parent:  make([]link, t.cols),
		word:    make([]byte, t.cols),
	}
}

// Run returns the number of grids that it met, and whether that is all of them.
// A uint64 cannot fill up here: one step of the search adds at most 256.
func (w *Worker) Run(task Task) (count uint64, whole bool) {
	t := w.t
	w.task, w.count, w.done = task, 0, false
	for c, s := range task.States {
		w.parent[c].next = s * uint32(t.alphabet)
		w.word[c] = byte(task.Grid[(task.Height-1)*t.cols+c])
	}
	b := w.batch(task.Height)
	b.strips = append(b.strips, strip{})
	w.search(task.Height, w.word, w.parent)
	return w.count, !w.done
}

// batch returns the empty batch for a height, and makes it on first use.
func (w *Worker) batch(height int) *batch {
	b := &w.batches[height]
	if b.strips == nil {
		// The queue overshoots size by up to 3, and a batch by up to one queue.
		most := 2*w.size + 3
		*b = batch{
			strips:  make([]strip, most),
			columns: make([]link, most*w.t.cols),
			probes:  make([]probe, most*w.t.blocks+8),
			matches: make([]vector, most*w.t.blocks),
			queue:   make([]pending, w.size+4),
		}
	}
	b.strips = b.strips[:0]
	return b
}

// search completes the strips in the batch for a height, and empties it.
func (w *Worker) search(height int, letters []byte, parents []link) {
	t, b := w.t, &w.batches[height]
	for _, seg := range t.segments {
		if w.done = w.done || w.stop.Load(); w.done {
			break
		}
		n := sift(t, seg.bitsets, b, aim(t, seg.bitsets, letters, parents, b))
		if height == w.task.Height {
			w.restrict(b, seg, n)
		}
		switch {
		case n == 0:
		case height < t.rows-1:
			w.extend(height, seg, n)
		case t.exact && w.task.Visit == nil:
			w.count += population(b.matches[:n])
		default:
			w.finish(seg, n)
		}
	}
	b.strips = b.strips[:0]
}

func population(matches []vector) uint64 {
	sum := 0
	for i := range matches {
		m := &matches[i]
		sum += bits.OnesCount64(m[0]) + bits.OnesCount64(m[1]) + bits.OnesCount64(m[2]) + bits.OnesCount64(m[3])
	}
	return uint64(sum)
}

// restrict drops the matches that are outside the task's range of letters.
func (w *Worker) restrict(b *batch, seg segment, n int) {
	t, task := w.t, &w.task
	if task.Low <= 0 && int(task.High) >= t.alphabet-1 {
		return
	}
	for i, p := range b.probes[:n] {
		for j, rest := range b.matches[i] {
			for ; rest != 0; rest &= rest - 1 {
				word := int(seg.first) + int(p&255)*blockWords + 64*j + bits.TrailingZeros64(rest)
				if l := lines.Letter(t.letters[word*t.cols+task.Column]); l < task.Low || l > task.High {
					b.matches[i][j] &^= rest & -rest
				}
			}
		}
	}
}

// extend turns the first n matches of a batch into strips one row higher, and
// searches those. Each pass takes one bit from every word in a queue, because a
// loop over the bits of one word would end in a mispredicted branch.
func (w *Worker) extend(height int, seg segment, n int) {
	b, next := &w.batches[height], w.batch(height+1)
	queue, probes, size := b.queue, b.probes[:n], w.size
	for queued, i := 0, 0; !w.done; {
		for ; queued < size && i < len(probes); i++ {
			p, m := uint32(probes[i]), &b.matches[i]
			parent, word := p>>8, seg.first+p&255*blockWords
			q, k := (*[4]pending)(queue[queued:]), 0
			q[0] = pending{m[0], strip{parent, word}}
			k += nonzero(m[0])
			q[k&3] = pending{m[1], strip{parent, word + 64}}
			k += nonzero(m[1])
			q[k&3] = pending{m[2], strip{parent, word + 128}}
			k += nonzero(m[2])
			q[k&3] = pending{m[3], strip{parent, word + 192}}
			queued += k + nonzero(m[3])
		}
		if queued == 0 {
			break
		}
		filled := len(next.strips)
		next.strips = next.strips[:filled+queued]
		queued = takeLowest(next.strips[filled:], queue)
		if len(next.strips) >= size {
			w.search(height+1, w.t.letters, b.columns)
		}
	}
	if len(next.strips) > 0 {
		w.search(height+1, w.t.letters, b.columns)
	}
}

// takeLowest makes a strip of the lowest bit of each of the queue's first
// len(strips) words. It keeps those with bits left, and returns their number.
func takeLowest(strips []strip, queue []pending) int {
	queue = queue[:len(strips)]
	kept := 0
	for i, q := range queue {
		strips[i] = strip{q.first.parent, q.first.word + uint32(bits.TrailingZeros64(q.words))}
		q.words &= q.words - 1
		queue[kept] = q
		kept += nonzero(q.words)
	}
	return kept
}

// finish checks, counts and visits each last row among the first n matches.
func (w *Worker) finish(seg segment, n int) {
	t, b := w.t, &w.batches[w.t.rows-1]
	spelled := -1 // the strip whose rows are in the grid
	for i, p := range b.probes[:n] {
		at := int(p >> 8)
		for j, rest := range b.matches[i] {
			for ; rest != 0; rest &= rest - 1 {
				word := seg.first + uint32(int(p&255)*blockWords+64*j+bits.TrailingZeros64(rest))
				if !t.exact && !t.ends(b.columns[at*t.cols:], word) {
					continue
				}
				w.count++
				if w.task.Visit == nil {
					continue
				}
				if at != spelled {
					w.spellStrip(at)
					spelled = at
				}
				w.spell(t.rows-1, word)
				if w.done = !w.task.Visit(); w.done {
					return
				}
			}
		}
	}
}

// ends reports whether a word's letters end all the columns.
func (t *Table) ends(columns []link, word uint32) bool {
	for c, l := range t.letters[int(word)*t.cols:][:t.cols] {
		if t.links[columns[c].next+uint32(l)] == (link{}) {
			return false
		}
	}
	return true
}

// spellStrip writes the rows of a strip of the last batch to the task's grid.
func (w *Worker) spellStrip(at int) {
	for height := w.t.rows - 1; height > w.task.Height; height-- {
		s := w.batches[height].strips[at]
		w.spell(height-1, s.word)
		at = int(s.parent)
	}
}

func (w *Worker) spell(row int, word uint32) {
	cols := w.t.cols
	cells := w.task.Grid[row*cols:][:cols]
	for c, l := range w.t.letters[int(word)*cols:][:cols] {
		cells[c] = lines.Letter(l)
	}
}
