package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func boggleMakeCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "make",
		Usage:     "make a board that holds the given words",
		ArgsUsage: "RxC WORD...",
		Description: "The words need not be in the dictionary. The spare cells are chosen for a high score.\n" +
			"Exits with 1, and names the words that it could not place, if it finds no board.\n\n" +
			"Example:\n   lexsolve boggle make 4x4 happy birthday --seed 1",
		Flags:  gameFlags(s, boardSeedFlag(), svgFlag("draw the board, unsolved, in `FILE`"), cmdline.ForceFlag()),
		Action: func(c *cli.Context) error { return boggleMake(c, s) },
	}
}

func boggleMake(c *cli.Context, s dictionaries) error {
	if err := cmp.Or(cmdline.Args(c, 2, -1), checkSVG(c)); err != nil {
		return err
	}
	rows, cols, err := cmdline.ParseSize(c.Args().First())
	if err != nil {
		return err
	}
	typed := strings.Join(c.Args().Tail(), " ")
	if typed == "-" {
		if typed, err = cmdline.ReadText(c, "-", 64<<10); err != nil {
			return err
		}
	}
	game, err := openGame(c, s, typed)
	if err != nil {
		return err
	}
	words := strings.Fields(strings.ReplaceAll(typed, ",", " "))
	if len(words) == 0 {
		return errors.New("give the words that the board is to hold")
	}
	made, err := game.Make(c.Context, boggle.Size{Rows: rows, Cols: cols}, words, boardSeed(c))
	if unplaced, ok := errors.AsType[*boggle.UnplacedError](err); ok {
		if cmdline.Notef(c, "%v", unplaced); c.Bool("json") {
			return cmp.Or(cmdline.WriteJSON(c, answer.Unplaced{Words: unplaced.Words, Impossible: unplaced.Impossible}), cmdline.ErrNo)
		}
		return cmdline.ErrNo
	} else if err != nil {
		return err
	}
	if c.IsSet("svg") {
		if err := writeSVG(c, draw.BoardSVG(made.Board, boggle.Word{}, "")); err != nil || c.String("svg") == "-" {
			return err
		}
	}
	if c.Bool("json") {
		return cmdline.WriteJSON(c, answer.ScoredBoard{Board: made.Board.String(), Score: made.Score})
	}
	fmt.Fprintln(c.App.Writer, made.Board)
	cmdline.Notef(c, "the board scores %d", made.Score)
	return nil
}
