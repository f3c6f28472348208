package answer

import (
	"cmp"
	"context"
	"math/big"
	"runtime/debug"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/rect"
)

// A RectSearch is what the questions about word rectangles have in common.
type RectSearch struct {
	Size
	Pattern             string // fixes letters, as in c??/???/??t
	Distinct, Symmetric bool
	Seed                uint64
	// Offer is for a search whose grids are chosen for the user, and so hold no withheld word. RectFind and RectLargest set it.
	Offer bool
	// MinWeight leaves out the lighter words, but for those that the pattern spells in full. It is not for checkpoints.
	MinWeight float64
	Resumable
	Progress func(RectProgress)
}

// RectProgress says how far the search of one shape has come.
type RectProgress struct {
	Size        Size
	Done, Total int
}

// A Rect is the answer of a rectangle search. Each kind has some of the fields.
type Rect struct {
	Rows     []string   `json:"rows,omitzero"`      // find and largest; empty if there is no grid
	Proven   *bool      `json:"proven,omitempty"`   // largest
	Open     []Shape    `json:"open,omitempty"`     // largest: the shapes that are not ruled out
	Count    *big.Int   `json:"count,omitempty"`    // count
	Grids    [][]string `json:"grids,omitzero"`     // list
	Complete *bool      `json:"complete,omitempty"` // list
	Shard    *Part      `json:"shard,omitempty"`
	Obstacle error      `json:"-"` // if there is no grid, it may name a line that no word can fill
}

// A Shape is a Size whose JSON is a string such as "4x5".
type Shape Size

func (s Shape) MarshalText() ([]byte, error) { return []byte(Size(s).String()), nil }

func (s *Shape) UnmarshalText(text []byte) error {
	size, err := ParseSize(string(text))
	*s = Shape(size)
	return err
}

// SizeOf returns the size of a grid that has rows.
func SizeOf(grid []string) Size { return Size{len(grid), len([]rune(grid[0]))} }

// search calls solve, which fills in the answer and reports whether there is a grid.
func (q RectSearch) search(f Front, solve func(context.Context, *dawg.Dict, rect.Options, *Rect) (bool, error)) (a Rect, err error) {
	need := Need{Script: q.Pattern, Weights: q.MinWeight > 0}
	// A checkpoint or a shard has to know the whole list. An accent joins its letter only if some word has the two together.
	isAccent := func(r rune) bool { return 0x300 <= r && r <= 0x36F }
	if q.Size != (Size{}) && q.Save == nil && q.Shard == (Shard{}) && !strings.ContainsFunc(q.Pattern, isAccent) {
		need.Lengths = []int{q.Rows, q.Cols}
	}
	dict, err := f.Open(need)
	if err != nil {
		return a, err
	}
	words := dict.Dict
	if q.Resume != nil { // the solver would take an earlier release's checkpoint on the whole list for one with words skipped
		if words, err = dict.shown(); err != nil {
			return a, err
		}
	}
	ctx, opts := f.Start(), rect.Options{
		Pattern: q.Pattern, Distinct: q.Distinct, Symmetric: q.Symmetric, Seed: q.Seed, Threads: f.Threads, Shard: rect.Shard(q.Shard), Save: q.Save,
		Progress: func(p rect.Progress) { q.Progress(RectProgress{Size(p.Size), p.Done, p.Total}) },
	}
	a.Shard, opts.Started = q.part()
	opts.Skip, opts.Source = q.skipped(dict)
	err = q.run(f, dict, words, func(words *dawg.Dict, resume []byte, outdated func()) error {
		opts.Resume, opts.Outdated = resume, outdated
		found, err := solve(ctx, words, opts, &a)
		if !found && err == nil {
			a.Obstacle = q.explain(words, opts)
		}
		return err
	})
	return a, err
}

// skipped returns the solver's Skip and Source.
func (q RectSearch) skipped(dict *Dictionary) (func(word string) bool, string) {
	var skip func(word string) bool
	source := dict.Name
	if q.Offer || dict.Family {
		skip = dict.skip()
	}
	if skip != nil && source != "" {
		source += ", no rude words"
	}
	if q.MinWeight == 0 || !dict.Weighted() {
		return skip, source
	}
	heavy := dict.heavyWords(q.MinWeight)
	return func(word string) bool { return !heavy[word] || skip != nil && skip(word) }, ""
}

// explain names a line that no word can fill, if there is one.
func (q RectSearch) explain(words *dawg.Dict, opts rect.Options) error {
	obstacle := rect.Explain(words, rect.Size(q.Size), opts)
	if obstacle == nil || opts.Skip == nil || q.MinWeight > 0 {
		return obstacle
	}
	opts.Skip = nil
	return cmp.Or(rect.Explain(words, rect.Size(q.Size), opts), onlyRude(obstacle))
}

// RectFind asks for one grid.
type RectFind struct{ RectSearch }

func (q RectFind) Answer(f Front) (Rect, error) {
	q.Offer = true
	return q.search(f, func(ctx context.Context, dict *dawg.Dict, opts rect.Options, a *Rect) (bool, error) {
		grid, err := rect.Find(ctx, dict, rect.Size(q.Size), opts)
		a.Rows = append([]string{}, grid...)
		return grid != nil, err
	})
}

// RectCount asks for the number of grids.
type RectCount struct{ RectSearch }

func (q RectCount) Answer(f Front) (Rect, error) {
	return q.search(f, func(ctx context.Context, dict *dawg.Dict, opts rect.Options, a *Rect) (found bool, err error) {
		a.Count, err = rect.Count(ctx, dict, rect.Size(q.Size), opts)
		return err == nil && a.Count.Sign() > 0, err
	})
}

// RectList asks for every grid. They may be too many to hold, so they go to Each, and the answer's Grids are empty.
type RectList struct {
	RectSearch
	Limit int
	Each  func(rows []string) (more bool)
}

func (q RectList) Answer(f Front) (Rect, error) {
	if err := checkLimit(q.Limit); err != nil {
		return Rect{}, err
	}
	return q.search(f, func(ctx context.Context, dict *dawg.Dict, opts rect.Options, a *Rect) (bool, error) {
		listed, more := int64(0), true
		err := rect.List(ctx, dict, rect.Size(q.Size), opts, func(grid rect.Grid) bool {
			listed++
			more = q.Each(grid) && listed != int64(q.Limit)
			return more
		})
		a.Grids, a.Complete = [][]string{}, new(more && err == nil)
		return listed > 0, err
	})
}

// RectLargest asks for the grid of the greatest area. Its Size stays zero, and its Pattern is the top left corner.
type RectLargest struct {
	RectSearch
	Better func(rows []string) // gets each grid that beats all before it
}

func (q RectLargest) Answer(f Front) (Rect, error) {
	q.Offer = true
	return q.search(f, func(ctx context.Context, dict *dawg.Dict, opts rect.Options, a *Rect) (bool, error) {
		// Each shape leaves its tables behind. They hold no pointers, so collecting often is cheap.
		defer debug.SetGCPercent(debug.SetGCPercent(15))
		best, err := rect.Largest(ctx, dict, opts, func(grid rect.Grid) { q.Better(grid) })
		a.Rows, a.Open = append([]string{}, best.Grid...), convert(best.Open, func(s rect.Size) Shape { return Shape(s) })
		a.Proven = new(len(a.Open) == 0 && q.Shard.Count <= 1)
		return true, err // so that no obstacle is sought, as there is no single size
	})
}
