package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func boardFlag() cli.Flag {
	return &cli.StringFlag{Name: "board", Usage: "read the board from `FILE`", DefaultText: "an empty board", TakesFile: true}
}

// readBoard fills in the board of --board, if that flag is given.
func (r *run) readBoard(q *answer.ScrabblePosition) (err error) {
	if r.c.IsSet("board") {
		q.Board = new("")
		*q.Board, err = r.read("board", r.c.String("board"), maxScrabbleText)
	}
	return err
}

// movesFlags returns the flags that listMoves follows, and then a command's own.
func movesFlags(q *answer.MoveListing, own cli.Flag) []cli.Flag {
	q.Limit = 10
	return slices.Concat([]cli.Flag{
		own,
		intFlag(&q.Limit, "limit", "list the best `N` moves; 0 is no limit", ""),
		boolFlag(&q.Distinct, "distinct", "list each word once, with its best move"),
	}, rankingFlags(&q.Ranking), svgFlags("draw the board with the best move in `FILE`"))
}

func scrabbleMoves() command {
	var q answer.ScrabbleMoves
	return withRules(&q.ScrabbleRules, command{
		args: "RACK", usage: "list the legal moves on a board, best first, and draw the best",
		help: "The rack is up to 7 tiles, with ? for a blank. The board is 15 lines of 15 squares:\n" +
			". is empty, capitals are tiles and small letters are played blanks (a board with no\n" +
			"capitals is all tiles). 8D is across from row 8, column D, and D8 is down.\n" +
			"A CGP position may stand for the rack, or for the board.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble moves 'BEJOUX?'\n" +
			"   lexsolve scrabble moves AEIRSTZ --board game.txt --limit 0 --json",
		most: anyNumber, flags: movesFlags(&q.MoveListing, boardFlag()),
		do: func(r *run) (err error) {
			if err := r.readBoard(&q.ScrabblePosition); err != nil {
				return err
			} else if q.Rack, err = r.textOrInput(r.args(), maxScrabbleText); err != nil {
				return err
			}
			if answer.IsCGP(q.Rack) {
				if q.CGP, q.Rack = q.Rack, ""; q.Board != nil {
					return errors.New("give a CGP position or --board FILE, not both")
				}
			}
			if err = r.listMoves(&q, &q.MoveListing); errors.Is(err, answer.ErrNoRack) {
				return cmp.Or(cmdline.Args(r.c, 1, anyNumber), err)
			}
			return err
		},
	})
}

// listMoves prints the moves of q, whose listing it is given too, and draws the best.
func (r *run) listMoves(q answer.Question[answer.Moves], listing *answer.MoveListing) error {
	leaves, err := r.readLeaves()
	if err != nil {
		return err
	}
	listing.Brief, listing.OwnLeaves = !r.json, leaves
	a, err := q.Answer(r.Front)
	if err == nil {
		err = r.writeSVG(func() []byte { return draw.MoveSVG(a.Diagram) })
	}
	switch {
	case err != nil || r.wroteFileToOutput:
		return err
	case r.json:
		list := jsonList[answer.Moves, answer.Move]{w: r.out, result: &a}
		for m := range a.All {
			if err := list.add(m); err != nil {
				return err
			}
		}
		list.end()
		return nil
	case a.Count == 0:
		return nil
	}
	board, boardWidth, key := draw.Move(a.Diagram, cmdline.Paint(r.c))
	var list []string
	verdict := ""
	for m := range a.All {
		if list = append(list, moveLine(m, a.Longest)); verdict != "" {
			continue
		} else if verdict = fmt.Sprintf("%s at %s scores %d", m.Word, m.At, m.Score); m.Exchange != "" {
			verdict = "exchanging " + m.Exchange + " scores 0"
		}
		if m.Equity != nil {
			verdict += fmt.Sprintf(" and keeps %s, for an equity of %.1f", cmp.Or(*m.Leave, "nothing"), *m.Equity)
		}
	}
	if cmdline.OutIsTerminal(r.c) {
		r.printLines(inView(board, boardWidth, key, list, cmdline.Width(r.c)))
	} else {
		r.printLines(slices.Concat(list, []string{""}, board, []string{"", key}))
	}
	of := fmt.Sprintf("the best of %d moves", a.Count)
	if a.Count == 1 {
		of = "the only move"
	} else if len(list) < a.Count && len(list) == listing.Limit {
		of += " (--limit 0 lists all)"
	}
	_, err = fmt.Fprintf(r.out, "\n%s, %s\n", verdict, of)
	return err
}

// moveLine returns a move's line in a list whose longest word has so many letters.
func moveLine(m answer.Move, longest int) string {
	if m.Equity == nil {
		return fmt.Sprintf("%-3s  %-*s %4d  %s", m.At, longest, m.Word, m.Score, m.Tiles)
	} else if m.Exchange != "" {
		m.At, m.Word, m.Tiles = "-", "exchange", m.Exchange
	}
	return fmt.Sprintf("%-3s  %-*s %4d %6.1f  %-7s  %s", m.At, max(longest, len("exchange")), m.Word, m.Score, *m.Equity, cmp.Or(*m.Leave, "-"), m.Tiles)
}

// inView lays out the answer for a terminal, which shows only its end. The moves
// go beside the board where they fit, and else after it.
func inView(board []string, boardWidth int, key string, list []string, width int) []string {
	isWide := func(line string) bool { return boardWidth+2+utf8.RuneCountInString(line) > width }
	if len(list) >= len(board) || len(board) > 20 || slices.ContainsFunc(list, isWide) {
		return slices.Concat(board, []string{key, ""}, list)
	}
	for i, line := range list {
		board[i+1] += "  " + line
	}
	return append(board, "", key)
}
