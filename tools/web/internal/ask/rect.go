package ask

import (
	"context"
	"slices"

	"github.com/lexbake/lexbake/solver/rect"
)

type rectQuestion struct {
	Rows, Cols          int
	Pattern             string
	Distinct, Symmetric bool
	Seed                uint64
	Seen                []string // grids to pass over, as rows with / between them; the latest is last
}

func (q rectQuestion) search(r *request) (rect.Size, rect.Options) {
	return rect.Size{Rows: q.Rows, Cols: q.Cols}, rect.Options{
		Pattern: q.Pattern, Distinct: q.Distinct, Symmetric: q.Symmetric, Seed: q.Seed, Threads: 1,
		Progress: func(p rect.Progress) { r.report(p.Done, p.Total) },
	}
}

type rectangle struct {
	Rows   []string `json:"rows"`   // empty if there is none
	Reason string   `json:"reason"` // why not, if one line is at fault
	IsLast bool     `json:"isLast"` // every grid has been seen, and Rows is the latest of them
}

func findRectangle(r *request, q rectQuestion) (rectangle, error) {
	dict, err := r.open()
	if err != nil {
		return rectangle{}, err
	}
	size, opts := q.search(r)
	found, latest := rectangle{Rows: []string{}}, -1
	err = rect.List(context.Background(), dict.Dict, size, opts, func(grid rect.Grid) bool {
		i := slices.Index(q.Seen, grid.String())
		if i < 0 || i > latest {
			found, latest = rectangle{Rows: grid, IsLast: i >= 0}, i
		}
		return i >= 0
	})
	if err == nil && len(found.Rows) == 0 {
		found.Reason = r.say(rect.Explain(dict.Dict, size, opts))
	}
	return found, err
}

// A bigCount is in digits, as the page's numbers are not exact past 2^53.
type bigCount struct {
	Count string `json:"count"`
}

func countRectangles(r *request, q rectQuestion) (bigCount, error) {
	dict, err := r.open()
	if err != nil {
		return bigCount{}, err
	}
	q.Seed = 0
	size, opts := q.search(r)
	count, err := rect.Count(context.Background(), dict.Dict, size, opts)
	return bigCount{count.String()}, err
}
