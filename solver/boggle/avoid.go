package boggle

import (
	"context"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// A lookout finds the words of [Options.Avoid] on a game's boards. It serves one goroutine.
type lookout struct {
	of     *Game
	scorer *Scorer
	board  Board // of the scorer's game, whose alphabet may differ
	dice   []die // by the letter of the first game
}

// newLookout returns nil if the game avoids no words.
func (g *Game) newLookout() *lookout {
	if g.avoid == nil {
		return nil
	}
	w := &lookout{of: g, scorer: g.avoid.NewScorer(), board: Board{game: g.avoid}}
	for l := range dawg.Letter(g.dict.AlphabetLen()) {
		w.dice = append(w.dice, w.dieOf(g.dict.Rune(l)))
	}
	return w
}

func (w *lookout) dieOf(r rune) die {
	if l := text.AnyCase(w.of.avoid.dict, r); l != dawg.NoLetter {
		return die(l)
	}
	return hole
}

// translate takes a rolled or made board, which has no blanks, and no die of several letters but Qu.
func (w *lookout) translate(b *Board) *Board {
	w.board.size, w.board.cells = b.size, slices.Grow(w.board.cells[:0], len(b.cells))
	for _, c := range b.cells {
		if c >= 0 {
			c = w.dice[c]
		} else if c <= firstFace {
			c = w.dieOf([]rune(b.faces[firstFace-c].text)[0])
		}
		w.board.cells = append(w.board.cells, c)
	}
	return &w.board
}

// count returns the number of avoided words on b. A nil lookout finds none.
func (w *lookout) count(b *Board) (int, error) {
	if w == nil {
		return 0, nil
	}
	return w.scorer.Score(w.translate(b))
}

// find returns those words, each with a path.
func (w *lookout) find(ctx context.Context, b *Board) ([]Word, error) {
	if n, err := w.count(b); n == 0 || err != nil {
		return nil, err
	}
	solution, err := w.of.avoid.Solve(ctx, &w.board)
	return solution.Words, err
}
