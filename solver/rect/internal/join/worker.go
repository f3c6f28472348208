package join

import (
	"math/bits"
	"sync/atomic"

	"github.com/lexbake/lexbake/solver/internal/lines"
)

// A batch is the strips of one height that are searched together.
type batch struct {
	strips  []strip
	columns []link // each strip's, end to end
	matches []match
	rim     *rim // nil if these strips do without
}

// A Worker searches on one goroutine.
type Worker struct {
	t       *Table
	stop    *atomic.Bool
	size    int // strips that are gathered before they are searched
	scratch scratch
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
	w := &Worker{
		t: t, stop: stop,
		size:    min(6144/t.blocks, 384),
		batches: make([]batch, t.rows+1),
		parent:  make([]link, t.cols),
		word:    make([]byte, t.cols),
	}
	rim := newRim(t)
	for height := range rimHeight + 1 {
		w.batches[height].rim = rim
	}
	return w
}

// Run returns the number of grids that it met, and whether that is all of them.
// A uint64 cannot fill up here: one step of the search adds at most 64.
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
		most := 2 * w.size
		b.strips, b.columns = make([]strip, most), make([]link, most*w.t.cols)
	}
	b.strips = b.strips[:0]
	return b
}

// atLeast returns s, with what it holds, at a length of n or more.
func atLeast[T match | vector](s []T, n int) []T {
	if len(s) < n {
		return append(s, make([]T, n+n/4-len(s))...)
	}
	return s
}

// search completes the strips in the batch for a height, and empties it.
func (w *Worker) search(height int, letters []byte, parents []link) {
	t, b := w.t, &w.batches[height]
	for _, seg := range t.segments {
		if w.done = w.done || w.stop.Load(); w.done {
			break
		}
		matches := w.scratch.match(t, seg, letters, parents, b)
		if height == w.task.Height {
			matches = w.restrict(matches)
		}
		switch {
		case len(matches) == 0:
		case height < t.rows-1:
			w.extend(height, matches)
		case t.exact && w.task.Visit == nil:
			n := 0
			for _, m := range matches {
				n += bits.OnesCount64(m.words)
			}
			w.count += uint64(n)
		default:
			w.finish(matches)
		}
	}
	b.strips = b.strips[:0]
}

// restrict drops the words that are outside the task's range of letters.
func (w *Worker) restrict(matches []match) []match {
	t, task := w.t, &w.task
	if task.Low <= 0 && int(task.High) >= t.alphabet-1 {
		return matches
	}
	kept := matches[:0]
	for _, m := range matches {
		var words uint64
		for rest := m.words; rest != 0; rest &= rest - 1 {
			l := lines.Letter(t.letters[(int(m.first.word)+bits.TrailingZeros64(rest))*t.cols+task.Column])
			outside := int64((l-task.Low)|(task.High-l)) >> 63
			words |= rest & -rest &^ uint64(outside)
		}
		if words != 0 {
			kept = append(kept, match{words, m.first})
		}
	}
	return kept
}

// extend turns matches into strips one row higher, and searches those. Each pass
// takes one word from every match of a group, because a loop over the words of
// one match would end in a mispredicted branch.
func (w *Worker) extend(height int, matches []match) {
	parents, next := w.batches[height].columns, w.batch(height+1)
	for len(matches) > 0 && !w.done {
		group := matches[:min(len(matches), w.size)]
		for matches = matches[len(group):]; len(group) > 0; {
			filled := len(next.strips)
			next.strips = next.strips[:filled+len(group)]
			group = group[:takeLowest(next.strips[filled:], group)]
			if len(next.strips) >= w.size {
				w.search(height+1, w.t.letters, parents)
			}
		}
	}
	if len(next.strips) > 0 {
		w.search(height+1, w.t.letters, parents)
	}
}

// finish checks, counts and visits each last row.
func (w *Worker) finish(matches []match) {
	t, b := w.t, &w.batches[w.t.rows-1]
	for _, m := range matches {
		at := int(m.first.parent)
		if w.task.Visit != nil {
			w.spellStrip(at)
		}
		for rest := m.words; rest != 0; rest &= rest - 1 {
			word := m.first.word + uint32(bits.TrailingZeros64(rest))
			if !t.exact && !t.ends(b.columns[at*t.cols:], word) {
				continue
			}
			if w.count++; w.task.Visit != nil {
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
