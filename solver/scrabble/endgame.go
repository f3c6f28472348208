package scrabble

import (
	"context"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/scrabble/internal/search"
	"github.com/lexbake/lexbake/solver/scrabble/internal/strategy"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// An Ending is a line of play to the end of the game: its Moves, in which a pass is the zero Move, and its Value,
// which is the mover's points from there on less the opponent's. It is Exact if neither player can do better.
type Ending = search.Ending

// Endgame finds the best play for both sides once the bag is empty. Going out earns twice the points of the other rack.
// Two passes in a row end the game, and each player then loses those of their own. An empty otherRack is the unseen tiles.
//
// If ctx ends first, Endgame returns the best line that it has, which is not exact, and no error.
func (g *Game) Endgame(ctx context.Context, board Grid, rack, otherRack string) (Ending, error) {
	q, err := g.endgame(board, rack, otherRack)
	if err != nil {
		return Ending{}, err
	}
	return g.engine.Solve(ctx, q)
}

func (g *Game) endgame(board Grid, rack, otherRack string) (q search.Endgame, err error) {
	q.Board, q.Bonus, q.Racks[1] = board, g.rules.bonus, new(tileset.Rack)
	if q.Racks[0], err = g.engine.ParseRack(rack); err == nil && otherRack != "" {
		q.Racks[1], err = g.engine.ParseRack(otherRack)
	}
	if err != nil {
		return q, err
	} else if err := g.engine.CheckBoard(board); err != nil {
		return q, err
	}
	switch unseen, err := g.unseen(board, q.Racks[:]...); {
	case err != nil:
		return q, err
	case unseen == nil && otherRack == "":
		return q, message.Errorf("give the opponent's rack too, as the tile set has no counts to tell it by")
	case unseen == nil:
	case otherRack == "" && unseen.Size == 0:
		return q, message.Errorf("the game is over, as the opponent has no tiles")
	case otherRack == "" && unseen.Size > g.rules.rackSize:
		return q, message.Errorf("the bag is not empty: it still holds %d, so this is no endgame", unseen.Size-g.rules.rackSize)
	case otherRack == "":
		q.Racks[1] = unseen
	case unseen.Size > 0:
		return q, message.Errorf("the bag is not empty: it still holds %d (%.20s), so this is no endgame", unseen.Size, strategy.Spell(g.set, strategy.KindsOf(unseen)))
	}
	return q, nil
}
