package rect

import (
	"cmp"
	"context"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

// Best is what Largest has learned.
type Best struct {
	// Grid is the best grid found, or nil.
	Grid Grid
	// Open holds the shapes that would beat it and have not been ruled out,
	// best first. It is empty after a whole search: then Grid is the largest,
	// or with a shard, no grid of that shard is larger.
	Open []Size
}

// Largest looks for the grid of the greatest area, and among those the squarest.
// It calls better, if not nil, for each grid that beats all before it.
//
// If ctx ends first, it returns the best so far along with the context's error.
func Largest(ctx context.Context, dict *dawg.Dict, opts Options, better func(Grid)) (Best, error) {
	q, err := anySize(dict, opts)
	if err == nil && q.pattern != nil {
		err = q.pattern.checkWidth(len(q.pattern[0]))
	}
	if err != nil {
		return Best{}, err
	}
	j, err := newJob(ctx, q, opts, q.describe("largest"))
	if err != nil {
		return Best{}, err
	}
	best, err := j.largest(q, better)
	slices.SortFunc(best.Open, func(a, b Size) int { return compareShapes(b, a) })
	return best, j.end(err)
}

func (j *job) largest(q question, better func(Grid)) (best Best, err error) {
	best.Open = j.shapes(q)
	try := func(q question, size Size) (found bool) {
		q.size = size
		var grid Grid
		if grid, err = j.first(q, anyGrid); grid == nil {
			return false
		}
		best.Grid = grid
		best.Open = slices.DeleteFunc(best.Open, func(s Size) bool { return compareShapes(s, size) <= 0 })
		if better != nil {
			better(grid)
		}
		return true
	}

	// Symmetric squares are thousands of times cheaper than other grids, and a
	// large one spares the proof of every smaller shape. So each shard looks
	// for them in full.
	if !q.distinct && !q.symmetric {
		mirrored := q
		mirrored.symmetric, mirrored.shard = true, Shard{1, 1}
		squares := slices.DeleteFunc(slices.Clone(best.Open), func(s Size) bool { return s.Rows != s.Cols })
		slices.SortFunc(squares, compareShapes)
		for _, size := range squares {
			if !try(mirrored, size) && (best.Grid != nil || err != nil) {
				break
			}
		}
	}
	for err == nil && len(best.Open) > 0 {
		size := best.Open[0]
		if !q.symmetric {
			j.lib.forgetAbove(max(size.Rows, size.Cols))
		}
		if !try(q, size) && err == nil {
			best.Open = best.Open[1:]
		}
	}
	return best, err
}

// shapes returns the sizes that the dictionary has words for, in the order to
// search them. Long rows come first: they are few, so their shapes are cheap,
// and a grid among them can outdo a costly shape before its turn.
func (j *job) shapes(q question) []Size {
	lengths := j.lib.lengths()
	var sizes []Size
	add := func(s Size) {
		if q.pattern == nil || s.Rows >= len(q.pattern) && s.Cols >= len(q.pattern[0]) {
			sizes = append(sizes, s)
		}
	}
	if q.symmetric {
		for _, n := range lengths {
			add(Size{n, n})
		}
		return sizes
	}
	for i, long := range slices.Backward(lengths) {
		for _, short := range lengths[:i+1] {
			add(Size{short, long})
			if q.pattern != nil && short != long {
				add(Size{long, short})
			}
		}
	}
	return sizes
}

// compareShapes is positive if a is the better shape: larger, else squarer, else wider.
func compareShapes(a, b Size) int {
	return cmp.Or(
		cmp.Compare(a.Rows*a.Cols, b.Rows*b.Cols),
		cmp.Compare(min(a.Rows, a.Cols), min(b.Rows, b.Cols)),
		cmp.Compare(a.Cols, b.Cols))
}
