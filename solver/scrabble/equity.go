package scrabble

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/strategy"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

type (
	// Leaves is a func(leave string) (points float32, ok bool) that gives the worth of a leave: the tiles that a move keeps. A leave is
	// in capitals, in the order of its tile set, with ? for a blank at the end. The Get of a map in package dictdata/leaves is such a function.
	//
	// A leave that it lacks goes on with the trend of its parts, so if it has only single tiles, their worths add up.
	Leaves = strategy.Leaves

	// A LeaveWorth is a Leave and its worth in Points.
	LeaveWorth = strategy.LeaveWorth

	// An Advice is a Move, or else the tiles to Exchange, with the Leave that it keeps and its Equity in points.
	Advice = strategy.Advice
)

// These limits keep an equity, in hundredths of a point, within 32 bits.
const maxLeavePoints, maxTilePoints = 10_000, 80

func (g *Game) checkTilePoints() error {
	if slices.ContainsFunc(g.set.Kinds, func(k tileset.Kind) bool { return k.Points > maxTilePoints }) {
		return message.Errorf("a tile has more than %d points, which is the limit for equity", maxTilePoints)
	}
	return nil
}

// Leaves returns the function of some rows, whose leaves are written as racks are, in any order.
func (t *Tiles) Leaves(rows []LeaveWorth) (Leaves, error) {
	byKey := make(map[string]float32, len(rows))
	for _, row := range rows {
		rack, err := tileset.ParseRack(row.Leave, t.set())
		if err != nil {
			return nil, message.Errorf("the leave %.20q: %w", row.Leave, err)
		} else if !(math.Abs(float64(row.Points)) <= maxLeavePoints) {
			return nil, message.Errorf("the leave %.20q is worth more than %d points either way, which is the limit", row.Leave, maxLeavePoints)
		}
		key := strategy.Key(t.set(), &rack)
		if points, ok := byKey[key]; ok && points != row.Points && len(t.set().Spellings) == 0 {
			return nil, message.Errorf("the leave %.20q is there twice, with different values", row.Leave)
		} else if !ok {
			byKey[key] = row.Points
		}
	}
	return func(leave string) (float32, bool) {
		points, ok := byKey[leave]
		return points, ok
	}, nil
}

func (g *Game) advisor(leaves Leaves) *strategy.Advisor {
	return &strategy.Advisor{Engine: g.engine, Set: g.set, RackSize: g.rules.rackSize, Bonus: g.rules.bonus, Leaves: leaves}
}

// Advise ranks a rack's plays and exchanges by equity, which is the score plus the worth of the leave. It also returns how many there are.
//
// It counts the unseen tiles, and refuses a position with too many of one. There is no exchange from a bag with less than a rack.
// As the bag runs out, the tiles to come count too. Once it is empty, an equity is a quick guess at the value that [Game.Endgame] finds.
func (g *Game) Advise(leaves Leaves, board Grid, rack string, opts MoveOptions) (best []Advice, count int, err error) {
	s, err := g.situation(board, rack)
	if err = cmp.Or(checkLimit(opts.Limit), err); err != nil {
		return nil, 0, err
	}
	return g.advisor(leaves).Moves(s, search.Keep(opts), true)
}

// BestAdvice returns the first of the moves that [Game.Advise] returns, and whether there is one. It is much faster.
func (g *Game) BestAdvice(leaves Leaves, board Grid, rack string) (best Advice, ok bool, err error) {
	s, err := g.situation(board, rack)
	if err != nil {
		return best, false, err
	}
	moves, _, err := g.advisor(leaves).Moves(s, search.Keep{Limit: 1}, false)
	if len(moves) == 0 {
		return best, false, err
	}
	return moves[0], true, nil
}

func (g *Game) situation(board Grid, rack string) (s strategy.Situation, err error) {
	if s.Rack, err = g.engine.ParseRack(rack); err == nil {
		s.Board = board
		s.Unseen, err = g.unseen(board, s.Rack)
	}
	return s, cmp.Or(err, g.checkTilePoints())
}

// LearnOptions adjusts [Game.Learn]. The zero value is useful.
type LearnOptions struct {
	Games    int    // to play; 0 means 10,000
	Seed     uint64 // gives the same leaves on any number of threads
	Threads  int    // 0 means one a core
	Progress func(played, games int)
}

// Learn finds the worth of leaves by self-play. It returns those that differ clearly from the trend of their parts, the
// shortest first. If ctx ends first, it returns what it has learned with the context's error.
func (g *Game) Learn(ctx context.Context, opts LearnOptions) ([]LeaveWorth, error) {
	bag, _ := g.unseen(nil) // nothing is seen, so nothing is too many
	if bag == nil {
		return nil, errNoCounts
	} else if err := g.checkTilePoints(); err != nil {
		return nil, err
	} else if bag.Size <= 2*g.rules.rackSize {
		return nil, message.Errorf("the set has %d tiles, which leaves none in the bag once two racks are drawn", bag.Size)
	}
	lesson := strategy.Lesson{Board: g.rules.EmptyBoard(), Bag: bag, Games: cmp.Or(max(opts.Games, 0), 10_000), Seed: opts.Seed}
	lesson.Threads = cmp.Or(max(opts.Threads, 0), runtime.GOMAXPROCS(0))
	lesson.Progress = func(played int) {
		if opts.Progress != nil {
			opts.Progress(played, lesson.Games)
		}
	}
	return g.advisor(nil).Learn(ctx, lesson), ctx.Err()
}
