package solvecli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func scrabbleMovesCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "moves",
		Usage:     "list the legal moves on a board, best first, and draw the best",
		ArgsUsage: "RACK",
		Description: "The rack is up to 7 tiles, with ? for a blank. The board is 15 lines of 15 squares:\n" +
			". is empty, capitals are tiles and small letters are played blanks (a board with no\n" +
			"capitals is all tiles). 8D is across from row 8, column D, and D8 is down.\n" +
			"A CGP position may stand for the rack, or for the board.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble moves 'BEJOUX?'\n" +
			"   lexsolve scrabble moves AEIRSTZ --board game.txt --limit 0 --json",
		Flags:  s.scrabbleFlags(append(movesFlags(), scrabbleBoardFlag())...),
		Action: s.scrabbleMoves,
	}
}

// movesFlags returns the flags that writeMoves follows.
func movesFlags() []cli.Flag {
	return []cli.Flag{
		&cli.IntFlag{Name: "limit", Usage: "list the best `N` moves; 0 is no limit", Value: 10},
		&cli.BoolFlag{Name: "distinct", Usage: "list each word once, with its best move"},
		svgFlag("draw the board with the best move in `FILE`"), cmdline.ForceFlag(),
	}
}

// readTurn returns the board and the rack that the arguments and --board give, and the rules for them.
func readTurn(c *cli.Context) (p scrabble.Position, rules *scrabble.Rules, err error) {
	if rules, err = readRules(c); err != nil {
		return p, nil, err
	}
	if p, rules, err = readPosition(c, rules); err != nil {
		return p, nil, err
	}
	if p.Rack, err = readRack(c, p.Rack); err != nil || !answer.IsCGP(p.Rack) {
		return p, rules, err
	}
	if c.IsSet("board") {
		return p, nil, errors.New("give a CGP position or --board FILE, not both")
	}
	return parseCGP(c, rules, p.Rack)
}

func (s dictionaries) scrabbleMoves(c *cli.Context) error {
	p, rules, err := readTurn(c)
	if err != nil {
		return err
	}
	game, err := s.openScrabble(c, rules, p.Rack+p.Board.String())
	if err != nil {
		return err
	}
	return writeMoves(c, game, p)
}

func writeMoves(c *cli.Context, game *scrabble.Game, p scrabble.Position) error {
	limit, err := answerLimit(c)
	if err != nil {
		return err
	}
	rules := game.Rules()
	result, err := game.Moves(p.Board, p.Rack, scrabble.MoveOptions{Limit: limit, EachWordOnce: c.Bool("distinct")})
	if err != nil {
		return err
	}
	if surplus := rules.Tiles().CheckCounts(p.Board); surplus != nil { // editions differ, and the moves are right for the board as it is written
		cmdline.Notef(c, "note: %v", surplus)
	}
	var best scrabble.Move
	if result.Count > 0 {
		best = result.Moves[0]
	} else {
		noteNothing(c, game, p.Rack, "legal moves")
	}
	if c.IsSet("svg") {
		if err := writeSVG(c, draw.MoveSVG(rules, p.Board, best)); err != nil || c.String("svg") == "-" {
			return err
		}
	}
	if c.Bool("json") {
		return writeMovesJSON(c.App.Writer, p.Board, result)
	}
	if result.Count == 0 {
		return nil
	}

	board, boardWidth, key := draw.Move(rules, p.Board, best, cmdline.Paint(c))
	list := moveLines(p.Board, result.Moves)
	if cmdline.OutIsTerminal(c) {
		writeLines(c, inView(board, boardWidth, key, list, cmdline.Width(c)))
	} else {
		writeLines(c, slices.Concat(list, []string{""}, board, []string{"", key}))
	}
	of := fmt.Sprintf("the best of %d moves", result.Count)
	if result.Count == 1 {
		of = "the only move"
	} else if len(result.Moves) < result.Count && len(result.Moves) == limit {
		of += " (--limit 0 lists all)"
	}
	_, err = fmt.Fprintf(c.App.Writer, "\n%s at %s scores %d, %s\n", best.Word, best.At(), best.Score, of)
	return err
}

func moveLines(board scrabble.Grid, moves []scrabble.Move) []string {
	lines, width := make([]string, len(moves)), 0
	for _, m := range moves {
		width = max(width, utf8.RuneCountInString(m.Word))
	}
	for i, m := range moves {
		lines[i] = fmt.Sprintf("%-3s  %-*s %4d  %s", m.At(), width, m.Word, m.Score, answer.MoveTiles(board, m))
	}
	return lines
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

func writeLines(c *cli.Context, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(c.App.Writer, strings.TrimRight(line, " "))
	}
}

// writeMovesJSON writes a move at a time: with many blanks there are millions.
func writeMovesJSON(w io.Writer, board scrabble.Grid, result scrabble.Result) error {
	fmt.Fprintf(w, `{"count":%d,"moves":[`, result.Count)
	comma := ""
	for _, m := range result.Moves {
		text, err := json.Marshal(answer.MoveOn(board, m))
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
