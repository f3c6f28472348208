// Package strategy ranks moves by equity, which is their score plus the worth
// of the tiles that they keep, and learns that worth by self-play.
package strategy

import (
	"cmp"
	"slices"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// An Advisor ranks the moves of one game.
type Advisor struct {
	*search.Engine
	Set             *tileset.Set
	RackSize, Bonus int
	Leaves          Leaves
}

// An Advice is a play or an exchange, with its equity in points.
type Advice struct {
	grid.Move        // the zero Move for an exchange
	Exchange  string // the tiles to put back
	Leave     string
	Equity    float64
}

// A Situation is what a player can see.
type Situation struct {
	Board  grid.Grid
	Rack   *tileset.Rack
	Unseen *tileset.Rack // the bag and the opponent's rack; nil if the bag is full enough to play no part
}

func (a *Advisor) bag(s Situation) int {
	if s.Unseen == nil {
		return 1 << 10
	}
	return max(s.Unseen.Size-a.RackSize, 0)
}

// Moves returns the best plays and exchanges. With countAll it returns the number of all, and without it only the best move is sure.
func (a *Advisor) Moves(s Situation, keep search.Keep, countAll bool) (best []Advice, count int, err error) {
	if s.Unseen != nil && a.bag(s) == 0 && s.Unseen.Size > 0 {
		return a.lastMoves(s, keep)
	}
	var v *valuer
	moves, count, err := a.Engine.Moves(search.Question{Board: s.Board, Rack: s.Rack, Bonus: a.Bonus, Keep: keep, CountAll: countAll, Worth: func(tiles []grid.Square) []int32 {
		v = a.newValuer(s, tiles)
		return v.afterPlay[len(v.afterPlay)-1<<len(tiles):]
	}})
	if err != nil {
		return nil, 0, err
	}
	for _, m := range moves {
		kept := v.kept(m.Placed)
		best = append(best, Advice{Move: m, Leave: v.name(kept), Equity: inPoints(int32(m.Score)*search.WorthUnit + v.afterPlay[kept])})
	}
	if a.bag(s) < a.RackSize {
		return best, count, nil
	}
	for kept := range v.all() {
		if !v.isFirstOfKind(kept) {
			continue
		}
		equity := inPoints(v.afterExchange[kept])
		if count++; keep.Limit == 0 || len(best) < keep.Limit || equity > best[keep.Limit-1].Equity {
			at, _ := slices.BinarySearchFunc(best, equity, func(other Advice, equity float64) int { return cmp.Or(cmp.Compare(equity, other.Equity), -1) })
			best = slices.Insert(best, at, Advice{Exchange: v.name(v.all() &^ kept), Leave: v.name(kept), Equity: equity})
		}
	}
	return best[:min(len(best), cmp.Or(keep.Limit, len(best)))], count, nil
}

func inPoints(worth int32) float64 { return float64(worth) / search.WorthUnit }

// lastMoves is Moves for an empty bag. The unseen tiles are then the opponent's, and an equity is a guess at the value of the endgame.
func (a *Advisor) lastMoves(s Situation, keep search.Keep) (best []Advice, count int, err error) {
	limit := keep.Limit
	if keep.EachWordOnce {
		limit = 0
	}
	estimates, count, err := a.Estimates(search.Endgame{Board: s.Board, Racks: [2]*tileset.Rack{s.Rack, s.Unseen}, Bonus: a.Bonus}, limit)
	rack, seen := a.newRack(s.Rack, nil), map[string]bool{}
	for _, e := range estimates {
		if !keep.EachWordOnce || !seen[e.Word] {
			best, seen[e.Word] = append(best, Advice{Move: e.Move, Leave: rack.name(rack.kept(e.Placed)), Equity: float64(e.Value)}), true
		}
	}
	return best[:min(len(best), cmp.Or(keep.Limit, len(best)))], count, err
}

// Equity returns that of a move which gives up some of the rack's tiles, while the bag has any. With no tiles it is a pass.
func (a *Advisor) Equity(s Situation, score int, tiles []grid.Placement, isPlay bool) float64 {
	v := a.newValuer(s, nil)
	if !isPlay {
		return inPoints(v.afterExchange[v.kept(tiles)])
	}
	return inPoints(int32(score)*search.WorthUnit + v.afterPlay[v.kept(tiles)])
}
