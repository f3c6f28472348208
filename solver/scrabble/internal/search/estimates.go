package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
)

// An Estimate is a move, and a guess at the value of the ending that starts with it.
type Estimate struct {
	grid.Move
	Value int
}

// The short search of Estimates tries so many plays, and so many replies to each.
const quickPlays, quickReplies = 12, 3

// Estimates returns the mover's best plays by a guess, and the number of all. A limit of 0 keeps all.
// The most promising plays get a short search, and no other is rated above them.
func (e *Engine) Estimates(q Endgame, limit int) (best []Estimate, count int, err error) {
	s, err := e.newSolver(context.Background(), q)
	if err != nil {
		return nil, 0, err
	}
	var (
		o       outlook
		choices []choice
		own     = s.movesOf(0, nil)
	)
	s.fillOutlook(&o, own, s.movesOf(1, nil))
	for _, moves := range own {
		for i := range moves.plays {
			choices = append(choices, choice{play: &moves.plays[i], estimate: s.estimate(&o, &moves.plays[i])})
		}
	}
	byEstimate := func(a, b choice) int {
		return cmp.Or(cmp.Compare(b.estimate, a.estimate), cmp.Compare(b.score, a.score))
	}
	slices.SortStableFunc(choices, byEstimate)
	s.width = quickReplies
	searched, least := choices[:min(len(choices), quickPlays)], int32(noCeiling)
	for i := range searched {
		c := &searched[i]
		if !s.players[0].goesOut(c.play) {
			c.estimate, _ = s.tryMove(0, 2, c.play, -noCeiling, noCeiling, true)
		}
		least = min(least, c.estimate)
	}
	slices.SortStableFunc(searched, byEstimate)
	for i, c := range choices[:min(len(choices), cmp.Or(limit, len(choices)))] {
		if i >= len(searched) {
			c.estimate = min(c.estimate, least)
		}
		best = append(best, Estimate{s.unpack(c.play), int(c.estimate)})
	}
	return best, len(choices), nil
}
