package ask

import (
	"context"

	"github.com/lexbake/lexbake/solver/rect"
)

type rectQuestion struct {
	Rows, Cols          int
	Pattern             string
	Distinct, Symmetric bool
	Seed                uint64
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
}

func findRectangle(r *request, q rectQuestion) (rectangle, error) {
	dict, err := r.open()
	if err != nil {
		return rectangle{}, err
	}
	size, opts := q.search(r)
	grid, err := rect.Find(context.Background(), dict.Dict, size, opts)
	if err != nil || grid != nil {
		return rectangle{Rows: grid}, err
	}
	return rectangle{[]string{}, r.say(rect.Explain(dict.Dict, size, opts))}, nil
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
