package rect

import (
	"context"
	"slices"

	"github.com/lexbake/lexbake/solver/internal/lines"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// This file decides what a unit of work is. Shards on other machines and
// checkpoints from other releases rely on the same decisions, so its results
// are part of checkpoint format 1 and must never change. They depend on the
// words and the question alone, and use integers only.

// A goal is what a search must deliver.
type goal string

const (
	allGrids goal = "list"  // every grid, in order
	anyGrid  goal = "any"   // some grid, if there is one
	howMany  goal = "count" // their number
)

// A plan is a view with the automata of its lines. A unit of work is all the
// grids that have one word, the anchor, as the view's first row.
type plan struct {
	*view
	across, down lineSet
	anchors      lines.Words // the words that fit the first row

	// In a halved search, a square stands for its transpose too. The letter in
	// column corner of the second row, and the letter in column beside of the
	// first, trade places in a transpose. Only grids in which the former is
	// not less than the latter are searched.
	halved         bool
	corner, beside int
}

func newPlan(lib *library, v *view, g goal) *plan {
	p := &plan{view: v}
	row := func(r int) []letter { return v.line(r, 0, 0, 1, v.cols) }
	p.across = lib.lineSet(spelling{v.cols, false}, v.rows, row)
	p.down = lib.lineSet(spelling{v.rows, v.upward}, v.cols, func(c int) []letter { return v.line(0, c, 1, 0, v.rows) })
	p.anchors = lib.words(v.cols, false).Fitting(row(0))

	_, _, lopsided := v.asymmetry()
	// The first square in dictionary order comes no later than its transpose.
	keepsFirst := v.firstOnly && v.seed == 0 && v.shard.Count == 1
	p.halved = (g != allGrids || keepsFirst) && v.rows == v.cols && v.rows > 1 && !v.symmetric && !lopsided
	p.corner, p.beside = 0, 1
	if v.upward {
		p.corner, p.beside = v.cols-1, v.cols-2
	}
	return p
}

// units returns the shard's anchors in the order that they are searched. They
// are dealt to the shards in turn, in dictionary order.
func (p *plan) units() []uint32 {
	var units []uint32
	for i := range p.anchors.Len() {
		if work.Shard(p.shard).Has(i) {
			units = append(units, uint32(i))
		}
	}
	if p.seed != 0 {
		slices.SortFunc(units, func(a, b uint32) int { return p.compare(p.anchors.At(int(a)), p.anchors.At(int(b))) })
	}
	return units
}

const (
	glanceAnchors = 32
	sampleAnchors = 256
	// A search whose cost from glanceAnchors is below this is not worth a larger sample.
	sampleAbove = 40_000_000
)

// choosePlan searches from the top, unless the order of the grids is free, the
// search is long, and a sample finds less work from the bottom.
func choosePlan(lib *library, q question, g goal) *plan {
	down := newPlan(lib, q.view(false), g)
	if g == allGrids || q.symmetric || down.rows < 3 || down.cost(lib.ctx, glanceAnchors) < sampleAbove {
		return down
	}
	up := newPlan(lib, q.view(true), g)
	if up.cost(lib.ctx, sampleAnchors) < down.cost(lib.ctx, sampleAnchors) {
		return up
	}
	return down
}

// cost estimates the work of a search from evenly spaced anchors, by Knuth's
// method: a few children of each strip stand for them all.
func (p *plan) cost(ctx context.Context, samples int) uint64 {
	n := uint64(p.anchors.Len())
	k := min(uint64(samples), n)
	w := newWalker(p)
	w.ordered = false
	var spare [4][]letter
	var sum uint64
	for i := range k {
		if ctx.Err() == nil && w.place(0, p.anchors.At(int((2*i+1)*n/(2*k)))) {
			sum += w.cost(1, mix(i+1), &spare)
		}
	}
	return sum * n / max(k, 1)
}

// cost estimates the work of extending the walker's strip and all that grow
// from it. Strips of two rows cost 4, of three 2, and of four 1.
// It keeps each height's next rows in spare.
func (w *walker) cost(height int, seed uint64, spare *[4][]letter) uint64 {
	if height == w.rows {
		return 0
	}
	price := [...]uint64{1: 0, 2: 4, 3: 2, 4: 1}[height]
	if height == 4 || height == w.rows-1 {
		return price
	}
	rows := spare[height][:0]
	w.eachRow(height, func() bool {
		rows = append(rows, w.row(height)...)
		return true
	})
	spare[height] = rows
	n := uint64(len(rows) / w.cols)
	k := min(n, 2)
	var sum uint64
	for i := range k {
		w.place(height, rows[int((seed%n+i*n/k)%n)*w.cols:][:w.cols])
		sum += w.cost(height+1, mix(seed+i), spare)
	}
	return price + sum*n/max(k, 1)
}
