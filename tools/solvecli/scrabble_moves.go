package solvecli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func (s shelf) scrabbleMoves(c *cli.Context) error {
	var board scrabble.Board
	if path := c.String("board"); c.IsSet("board") {
		text, err := cmdline.ReadText(c, path, maxScrabbleText)
		if err != nil {
			return err
		}
		if board, err = scrabble.ParseBoard(text); err != nil {
			return fmt.Errorf("%s: %w", cmdline.InputName(path), err)
		}
	}
	q, err := s.readRack(c, board.String())
	if err != nil {
		return err
	}
	result, err := scrabble.Moves(q.dict, &board, q.rack, q.opts)
	if err != nil {
		return err
	}
	if result.Count == 0 {
		q.noteNothing(c, "legal moves")
	}
	w := c.App.Writer
	if c.Bool("json") {
		return writeMovesJSON(w, &board, result)
	}
	if result.Count == 0 {
		return nil
	}

	width := 0
	for _, m := range result.Moves {
		width = max(width, utf8.RuneCountInString(m.Word))
	}
	for _, m := range result.Moves {
		if _, err := fmt.Fprintf(w, "%-3s  %-*s %4d  %s\n", m.At(), width, m.Word, m.Score, moveTiles(&board, m)); err != nil {
			return err
		}
	}
	best := result.Moves[0]
	fmt.Fprintln(w)
	drawMove(w, board, best, cmdline.Colour(c))
	fmt.Fprintf(w, "\n%s at %s scores %d, ", best.Word, best.At(), best.Score)
	switch {
	case result.Count == 1:
		fmt.Fprintln(w, "the only move")
	case len(result.Moves) < result.Count:
		fmt.Fprintf(w, "the best of %d moves (--limit 0 lists all)\n", result.Count)
	default:
		fmt.Fprintf(w, "the best of %d moves\n", result.Count)
	}
	return nil
}

// writeMovesJSON writes a move at a time: with many blanks there are millions.
func writeMovesJSON(w io.Writer, board *scrabble.Board, result scrabble.Result) error {
	type placement struct {
		Row    int    `json:"row"`
		Col    int    `json:"col"`
		Letter string `json:"letter"`
		Blank  bool   `json:"blank,omitempty"`
	}
	var move struct {
		Word   string      `json:"word"`
		At     string      `json:"at"`
		Score  int         `json:"score"`
		Tiles  string      `json:"tiles"`
		Placed []placement `json:"placed"`
	}
	fmt.Fprintf(w, `{"count":%d,"moves":[`, result.Count)
	comma := ""
	for _, m := range result.Moves {
		move.Word, move.At, move.Score, move.Tiles, move.Placed = m.Word, m.At(), m.Score, moveTiles(board, m), move.Placed[:0]
		for _, p := range m.Placed {
			move.Placed = append(move.Placed, placement{p.Row, p.Col, string(p.Letter), p.Blank})
		}
		text, err := json.Marshal(&move)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(w, "%s%s", comma, text); err != nil {
			return err
		}
		comma = ","
	}
	_, err := fmt.Fprintln(w, "]}")
	return err
}

// moveTiles writes a move's word as players do: small letters are blanks, and
// tiles that were on the board are in brackets, as in (GARDEN)Er.
func moveTiles(board *scrabble.Board, m scrabble.Move) string {
	var text strings.Builder
	placed, inBrackets := m.Placed, false
	for row, col := m.Row, m.Col; row < scrabble.Side && col < scrabble.Side; {
		square := board[row][col]
		old := square.Letter != 0
		if !old {
			if len(placed) == 0 {
				break
			}
			square, placed = placed[0].Square, placed[1:]
		}
		if old && !inBrackets {
			text.WriteByte('(')
		} else if !old && inBrackets {
			text.WriteByte(')')
		}
		inBrackets = old
		text.WriteString(square.String())
		if m.Down {
			row++
		} else {
			col++
		}
	}
	if inBrackets {
		text.WriteByte(')')
	}
	return text.String()
}

// drawMove draws the board with the move's tiles in square brackets. The lines
// down to row 15 are a board that --board reads.
func drawMove(w io.Writer, before scrabble.Board, m scrabble.Move, colour bool) {
	paint := func(text, style string) string {
		if !colour {
			return text
		}
		return "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	premium := func(letter, word int) string {
		switch {
		case word == 3:
			return paint(" = ", "1;31")
		case word == 2:
			return paint(" - ", "1;35")
		case letter == 3:
			return paint(" * ", "1;34")
		case letter == 2:
			return paint(" + ", "1;36")
		}
		return paint(" . ", "2")
	}
	after := before
	after.Play(m)
	fmt.Fprintln(w, "    A  B  C  D  E  F  G  H  I  J  K  L  M  N  O")
	for row := range after {
		line := fmt.Sprintf("%2d ", row+1)
		for col, square := range after[row] {
			switch {
			case square.Letter == 0:
				line += premium(scrabble.Premium(row, col))
			case before[row][col].Letter == 0:
				line += paint("["+square.String()+"]", "30;102")
			default:
				line += paint(" "+square.String()+" ", "30;103")
			}
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
	fmt.Fprintf(w, "\n  %striple word %sdouble word %striple letter %sdouble letter\n",
		premium(1, 3), premium(1, 2), premium(3, 1), premium(2, 1))
}
