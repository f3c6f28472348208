package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func boggleSolveCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "list the words on a board",
		ArgsUsage: "BOARD | - | --board FILE",
		Description: "Rows end at /, a line end or a space. q is the Qu die, [th] a die of several\n" +
			"letters, [q] a plain Q, . a hole and ? a blank. --min-len sets the shortest word.\n\n" +
			"Examples:\n   lexsolve boggle solve pers/latg/sine/ters --path plastering\n" +
			"   lexsolve boggle solve крот/аиса/нелк/товр",
		Flags: gameFlags(s,
			&cli.StringFlag{Name: "board", Usage: "read the board from `FILE`", TakesFile: true},
			boardSizeFlag(),
			&cli.IntFlag{Name: "limit", Usage: "list the best `N` words", DefaultText: "all"},
			&cli.BoolFlag{Name: "unsolved", Usage: "show the board alone, as for a puzzle with --svg"},
			&cli.StringFlag{Name: "path", Usage: "draw the path of `WORD`, instead of listing the words; exit 1 if it has none"},
			svgFlag("draw the board in `FILE`, with the path of the longest word or of --path"), cmdline.ForceFlag()),
		Action: func(c *cli.Context) error { return boggleSolve(c, s) },
	}
}

// boggleBoardText returns the board that the user gave, and a prefix for its errors.
func boggleBoardText(c *cli.Context) (text, where string, err error) {
	path := c.String("board")
	switch arg := strings.Join(c.Args().Slice(), " "); {
	case c.IsSet("board") && c.NArg() > 0:
		return "", "", errors.New("give a board or --board FILE, not both")
	case c.IsSet("board"):
	case c.NArg() == 0:
		return "", "", errors.New("give a board such as pers/latg/sine/ters, - for standard input, or --board FILE")
	case arg == "-":
		path = arg
	default:
		if info, err := os.Stat(arg); err == nil && !info.IsDir() {
			return "", "", fmt.Errorf("%s is a file, and the argument is the board itself: to read the file, use --board %[1]s", arg)
		}
		return arg, "", nil
	}
	text, err = cmdline.ReadText(c, path, maxBoardText)
	return text, cmdline.InputName(path) + ": ", err
}

func boggleSolve(c *cli.Context, s dictionaries) error {
	size, sizeErr := boardSize(c)
	limit, limitErr := answerLimit(c)
	if err := cmp.Or(sizeErr, limitErr); err != nil {
		return err
	}
	text, where, err := boggleBoardText(c)
	if err != nil {
		return err
	}
	game, err := openGame(c, s, answer.BoardScript(text))
	if err != nil {
		return err
	}
	board, err := game.ParseBoard(text, size)
	if err != nil {
		return fmt.Errorf("%s%w", where, withSizeAdvice(err))
	}
	if c.Bool("unsolved") {
		return showBoard(c, board)
	}
	solution, err := game.Solve(c.Context, board)
	if err != nil {
		return err
	}
	word, err := answer.Path(game, board, solution, cmp.Or(c.String("path"), solution.Longest))
	if c.IsSet("path") && (err != nil || c.String("path") == "") {
		cmdline.Notef(c, "%v", cmp.Or(err, errors.New("--path is empty")))
		return cmdline.ErrNo
	}
	if c.IsSet("svg") {
		if err := writeSVG(c, draw.BoardSVG(board, word, "no words")); err != nil || c.String("svg") == "-" {
			return err
		}
	}
	switch {
	case c.Bool("json"):
		return cmdline.WriteJSON(c, answer.Solution(solution, limit))
	case c.IsSet("path"):
		draw.Path(c.App.Writer, board, word, cmdline.Paint(c))
	default:
		draw.Board(c.App.Writer, board)
		draw.Solution(c.App.Writer, answer.Solution(solution, limit), cmdline.Width(c))
	}
	return nil
}

// showBoard prints a board with no answers, or draws it in the file of --svg.
func showBoard(c *cli.Context, board *boggle.Board) error {
	if c.IsSet("svg") {
		if err := writeSVG(c, draw.BoardSVG(board, boggle.Word{}, "")); err != nil || c.String("svg") == "-" {
			return err
		}
	}
	if c.Bool("json") {
		return cmdline.WriteJSON(c, answer.Board{Board: board.String()})
	}
	_, err := fmt.Fprintln(c.App.Writer, board)
	return err
}

// withSizeAdvice adds the flag to the parser's advice to give the size.
func withSizeAdvice(err error) error {
	if err != nil && strings.HasSuffix(err.Error(), "give the size") {
		return fmt.Errorf("%w (--size RxC)", err)
	}
	return err
}
