package scrabble

import (
	"context"
	"math"
	"slices"

	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/strategy"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A Verdict says how a turn compares with the best move.
type Verdict struct {
	Equity float64 // of the turn; a withdrawn play counts as a pass
	Best   Advice  // with no Move and no Exchange, it is a pass
	Lost   float64 // by how much the best move's equity is higher, or 0

	// In an endgame, each equity is the value of the ending that starts with the move. A hard one is not solved exactly.
	IsEndgame, Exact bool
}

// Judge returns a verdict for each turn that [Game.Replay] has returned. It is nil where the event is no move,
// or the record lacks part of the rack or of an exchange. With nil leaves, only the endgame is judged.
// The search for an ending may visit about maxPositions.
func (g *Game) Judge(ctx context.Context, leaves Leaves, turns []Turn, maxPositions int) []*Verdict {
	verdicts, missing := make([]*Verdict, len(turns)), map[string]int{} // by player: the tiles that the bag could not replace
	for i, t := range turns {
		if t.Kind != Play && t.Kind != Exchange && t.Kind != Pass || ctx.Err() != nil {
			continue
		}
		if s, err := g.situation(t.Board, t.Rack); err == nil && s.Rack.Size == g.rules.rackSize-missing[t.Player] {
			verdicts[i] = g.judgeTurn(ctx, g.advisor(leaves), s, t, maxPositions)
		}
		if offBoard, _ := g.unseen(t.Board); offBoard != nil && !t.Withdrawn {
			missing[t.Player] += max(len(t.Move.Placed)-max(offBoard.Size-2*g.rules.rackSize, 0), 0)
		}
	}
	return verdicts
}

func (g *Game) judgeTurn(ctx context.Context, a *strategy.Advisor, s strategy.Situation, t Turn, maxPositions int) *Verdict {
	if t.Withdrawn {
		t.Move = Move{}
	}
	given := t.Move.Placed
	if t.Kind == Exchange {
		tiles, err := g.engine.ParseRack(t.Tiles)
		if err != nil {
			return nil
		}
		given = slices.Repeat([]Placement{{Square: Square{Blank: true}}}, tiles.Blanks)
		for k, kind := range g.set.Kinds {
			given = append(given, slices.Repeat([]Placement{{Square: Square{Letter: kind.Letter}}}, int(tiles.Count[k]))...)
		}
	}
	kept := new(*s.Rack)
	if kept.Size -= len(given); slices.ContainsFunc(given, func(p Placement) bool { return !g.take(kept, p) }) {
		return nil
	}
	v := new(Verdict)
	if v.IsEndgame = s.Unseen != nil && s.Unseen.Size <= g.rules.rackSize && s.Unseen.Size > 0; v.IsEndgame {
		g.judgeEnding(ctx, v, search.Endgame{Board: s.Board, Racks: [2]*tileset.Rack{s.Rack, s.Unseen}, Bonus: a.Bonus, MaxPositions: maxPositions}, t, kept)
	} else if a.Leaves == nil {
		return nil
	} else {
		v.Equity = a.Equity(s, t.Move.Score, given, t.Move.Placed != nil)
		if best, _, _ := a.Moves(s, search.Keep{Limit: 1}, false); len(best) > 0 { // Replay has checked the board
			v.Best = best[0]
		} else {
			v.Best.Equity = v.Equity
		}
	}
	v.Lost = max(math.Round(100*(v.Best.Equity-v.Equity))/100, 0)
	return v
}

func (g *Game) judgeEnding(ctx context.Context, v *Verdict, q search.Endgame, t Turn, kept *tileset.Rack) {
	best, _ := g.engine.Solve(ctx, q) // Replay has checked the boards
	first := best.Moves[0]
	v.Best, v.Equity, v.Exact = Advice{Move: first, Leave: g.rules.Tiles().Leave(t.Rack, first), Equity: float64(best.Value)}, float64(best.Value), best.Exact
	switch {
	case slices.Equal(first.Placed, t.Move.Placed):
	case kept.Size == 0:
		v.Equity = float64(t.Move.Score + 2*g.rules.Tiles().rackValue(strategy.Spell(g.set, strategy.KindsOf(q.Racks[1]))))
	default:
		q.Board, q.Racks, q.AfterPass = q.Board.After(t.Move), [2]*tileset.Rack{q.Racks[1], kept}, t.Move.Placed == nil
		reply, _ := g.engine.Solve(ctx, q)
		v.Equity, v.Exact = float64(t.Move.Score-reply.Value), v.Exact && reply.Exact
	}
}
