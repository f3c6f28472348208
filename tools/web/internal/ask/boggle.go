package ask

import (
	"slices"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const (
	maxBoardText = 10_000 // bytes
	maxListed    = 3000   // words of one board
)

// checkBoard holds a board to the page's limit. Its size is the one chosen for rolling, which a typed board need not have.
func checkBoard(q *answer.BoggleRead) error {
	if q.SizeIsHint = true; len(q.Board) > maxBoardText {
		return message.Errorf("too long for a board: the limit is %d bytes", maxBoardText)
	}
	return nil
}

type boggleAnswer struct {
	answer.BoggleSolution
	Common []string `json:"common"`
}

func solveBoggle(r *request, q answer.BoggleSolve) (a boggleAnswer, err error) {
	if err := checkBoard(&q.BoggleRead); err != nil {
		return a, err
	}
	q.Limit, q.Paths = maxListed, true
	return r.withCommon(q)
}

// withCommon solves a board, and tells its everyday words apart.
func (r *request) withCommon(q answer.BoggleSolve) (a boggleAnswer, err error) {
	a.BoggleSolution, err = q.Answer(r.front)
	var words []string
	for _, w := range a.Words {
		words = append(words, w.Word)
	}
	a.Common = r.commonAmong(words)
	return a, err
}

type pathQuestion struct {
	answer.BoggleRead
	Path []answer.Cell // of a word of the board's solution, or empty
}

type picture struct {
	SVG      string `json:"svg"`
	Unsolved string `json:"unsolved"` // with no path, to print
}

// drawPath draws a board with no caption, as the page has its own.
func drawPath(r *request, q pathQuestion) (picture, error) {
	if err := checkBoard(&q.BoggleRead); err != nil {
		return picture{}, err
	}
	a, err := q.Answer(r.front)
	if err != nil {
		return picture{}, err
	}
	return picture{string(draw.BoardSVG(a.Board, answer.BoggleWord{Path: q.Path}, "")), string(draw.BoardSVG(a.Board, answer.BoggleWord{}, ""))}, nil
}

// rollTries is the number of boards of which the page shows the best.
const rollTries = 24

// rollBoard returns a board that is good to play: of some rolls, the one with the most everyday words, and then the most words.
func rollBoard(r *request, q answer.BoggleRoll) (best answer.Unsolved, err error) {
	q.Count, q.Offer = rollTries, true
	boards, err := q.Answer(r.front)
	if err != nil {
		return best, err
	}
	most := []int{-1}
	for rolled, err := range boards {
		if err != nil {
			return best, err
		}
		a, err := r.withCommon(answer.BoggleSolve{BoggleRead: answer.BoggleRead{BoggleGame: q.BoggleGame, Board: rolled.Board.String()}})
		if err != nil {
			return best, err
		}
		if counts := []int{len(a.Common), a.Count}; slices.Compare(counts, most) > 0 {
			best, most = rolled, counts
		}
	}
	return best, nil
}
