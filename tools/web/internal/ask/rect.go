package ask

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

type rectQuestion struct {
	answer.RectList
	Seen []string // grids to pass over, as rows with / between them; the latest is last
}

func (r *request) reportRect(p answer.RectProgress) { r.report(p.Done, p.Total) }

type rectangle struct {
	Rows   []string `json:"rows"`   // empty if there is none
	Reason string   `json:"reason"` // why not, if one line is at fault
	IsLast bool     `json:"isLast"` // every grid has been seen, and Rows is the latest of them
}

func findRectangle(r *request, q rectQuestion) (rectangle, error) {
	found, latest := rectangle{Rows: []string{}}, -1
	q.Progress, q.Each = r.reportRect, func(rows []string) bool {
		i := slices.Index(q.Seen, strings.Join(rows, "/"))
		if i < 0 || i > latest {
			found, latest = rectangle{Rows: rows, IsLast: i >= 0}, i
		}
		return i >= 0
	}
	a, err := q.Answer(r.front)
	found.Reason = r.say(a.Obstacle)
	return found, err
}

// A bigCount is in digits, as the page's numbers are not exact past 2^53.
type bigCount struct {
	Count string `json:"count"`
}

func countRectangles(r *request, q answer.RectCount) (bigCount, error) {
	q.Progress = r.reportRect
	a, err := q.Answer(r.front)
	return bigCount{a.Count.String()}, err
}
