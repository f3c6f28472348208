package ask

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

type rectQuestion struct {
	answer.RectList
	AnyWords bool     // everyday words do not come first
	Seen     []string // grids to pass over, as rows with / between them; the latest is last
}

func (r *request) reportRect(p answer.RectProgress) { r.report(p.Done, p.Total) }

type rectangle struct {
	Rows   []string `json:"rows"`   // empty if there is none
	Reason string   `json:"reason"` // why not, if one line is at fault
	IsLast bool     `json:"isLast"` // every grid has been seen, and Rows is the latest of them
}

// familiarWeight is the least weight of the words that are rare, but that most players know.
const familiarWeight = 40

// findRectangle returns a grid of everyday words if there is one that has not been seen, and else takes rarer words too.
func findRectangle(r *request, q rectQuestion) (rectangle, error) {
	found, latest := rectangle{Rows: []string{}}, -1
	q.Offer, q.Progress, q.Each = true, r.reportRect, func(rows []string) bool {
		i := slices.Index(q.Seen, strings.Join(rows, "/"))
		if i < 0 || i > latest {
			found, latest = rectangle{Rows: rows, IsLast: i >= 0}, i
		}
		return i >= 0
	}
	tiers := []float64{answer.CommonWeight, familiarWeight, 0}
	if q.AnyWords || r.Common || r.Dict == "own" { // the weights of a player's list may be on any scale
		tiers = []float64{0}
	}
	for _, q.MinWeight = range tiers {
		a, err := q.Answer(r.front)
		if found.Reason = r.say(a.Obstacle); err != nil || len(found.Rows) > 0 && !found.IsLast {
			return found, err
		}
	}
	return found, nil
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
