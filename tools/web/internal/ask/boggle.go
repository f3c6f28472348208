package ask

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const (
	maxBoardText = 10_000 // bytes
	maxListed    = 3000   // words of one board
)

type boggleQuestion struct {
	Board      string
	Rules      boggle.Rules
	Rows, Cols int // to roll
	Seed       uint64
	Path       [][2]int
}

func (q boggleQuestion) game(r *request) (*boggle.Game, *dictionary, error) {
	dict, err := r.open()
	if err != nil {
		return nil, nil, err
	}
	game, err := boggle.NewGame(dict.Dict, boggle.Options{Rules: q.Rules, Threads: 1})
	return game, dict, err
}

// board reads the board. One line of dice that makes no square may have the size that is chosen to roll.
func (q boggleQuestion) board(game *boggle.Game) (*boggle.Board, error) {
	if len(q.Board) > maxBoardText {
		return nil, fmt.Errorf("too long for a board: the limit is %d bytes", maxBoardText)
	}
	board, err := game.ParseBoard(q.Board, boggle.Size{})
	if err != nil && strings.HasSuffix(err.Error(), "give the size") {
		if sized, fault := game.ParseBoard(q.Board, boggle.Size{Rows: q.Rows, Cols: q.Cols}); fault == nil {
			return sized, nil
		}
	}
	return board, err
}

type boggleAnswer struct {
	answer.BoggleSolution
	Common []string `json:"common"`
}

func solveBoggle(r *request, q boggleQuestion) (a boggleAnswer, err error) {
	game, dict, err := q.game(r)
	if err != nil {
		return a, err
	}
	board, err := q.board(game)
	if err != nil {
		return a, err
	}
	solution, err := game.Solve(context.Background(), board)
	if err != nil {
		return a, err
	}
	a.BoggleSolution = answer.Solution(solution, maxListed)
	words := make([]string, len(a.Words))
	for i, w := range a.Words {
		words[i] = w.Word
	}
	a.Common = commonAmong(dict.Dict, words)
	return a, nil
}

type picture struct {
	SVG string `json:"svg"`
}

// drawPath draws a board with a path from its solution, which may be empty.
func drawPath(r *request, q boggleQuestion) (picture, error) {
	game, _, err := q.game(r)
	if err != nil {
		return picture{}, err
	}
	board, err := q.board(game)
	if err != nil {
		return picture{}, err
	}
	var word boggle.Word // with no text, as the page has its own caption
	for _, at := range q.Path {
		word.Path = append(word.Path, boggle.Cell{Row: at[0], Col: at[1]})
	}
	return picture{string(draw.BoardSVG(board, word, ""))}, nil
}

func rollBoard(r *request, q boggleQuestion) (answer.Board, error) {
	game, _, err := q.game(r)
	if err != nil {
		return answer.Board{}, err
	}
	board, err := game.Roll("", boggle.Size{Rows: q.Rows, Cols: q.Cols}, rand.New(rand.NewPCG(q.Seed, 0)))
	if err != nil {
		return answer.Board{}, err
	}
	return answer.Board{Board: board.String()}, nil
}
