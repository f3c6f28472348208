package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func boggleSolveCommand(s shelf) *cli.Command {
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
			&cli.StringFlag{Name: "path", Usage: "draw the path of `WORD`, instead of listing the words; exit 1 if it has none"},
			&cli.StringFlag{Name: "svg", Usage: "draw the board in `FILE`, with the path of the longest word or of --path", TakesFile: true}),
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

func boggleSolve(c *cli.Context, s shelf) error {
	size, err := boardSize(c)
	if err != nil {
		return err
	}
	text, where, err := boggleBoardText(c)
	if err != nil {
		return err
	}
	game, err := openGame(c, s, withoutSizeSign(text))
	if err != nil {
		return err
	}
	board, err := game.ParseBoard(text, size)
	if err != nil {
		return fmt.Errorf("%s%w", where, err)
	}
	solution, err := game.Solve(c.Context, board)
	if err != nil {
		return err
	}
	drawn := solution.Longest
	if c.IsSet("path") {
		drawn = game.Spell(c.String("path"))
	}
	at, found := slices.BinarySearchFunc(solution.Words, drawn, func(w boggle.Word, text string) int { return strings.Compare(w.Word, text) })
	var word boggle.Word
	if found {
		word = solution.Words[at]
	} else if c.IsSet("path") {
		cmdline.Notef(c, "%q is not among the board's %d words", c.String("path"), len(solution.Words))
		return cmdline.ErrNo
	}
	if c.IsSet("svg") {
		if c.String("svg") == "-" {
			_, err := c.App.Writer.Write(boardSVG(board, word))
			return err
		}
		if err := writeSVG(c.String("svg"), boardSVG(board, word)); err != nil {
			return err
		}
	}
	switch {
	case c.Bool("json"):
		return cmdline.WriteJSON(c, solutionJSON(solution))
	case c.IsSet("path"):
		drawPath(c.App.Writer, board, word, cmdline.Colour(c))
	default:
		drawBoard(c.App.Writer, board)
		printSolution(c.App.Writer, solution, cmdline.Width(c))
	}
	return nil
}

// withoutSizeSign drops a leading 4х4, whose х says nothing of the language.
func withoutSizeSign(board string) string {
	if rest := strings.TrimLeft(board, " \n"); rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		return strings.TrimLeft(rest, "0123456789 хХ")
	}
	return board
}

type boggleWordJSON struct {
	Word  string   `json:"word"`
	Score int      `json:"score"`
	Path  [][2]int `json:"path"`
}

type boggleSolutionJSON struct {
	Score   int              `json:"score"`
	Count   int              `json:"count"`
	Longest string           `json:"longest"`
	Words   []boggleWordJSON `json:"words"`
}

func solutionJSON(s boggle.Solution) boggleSolutionJSON {
	words := make([]boggleWordJSON, len(s.Words))
	for i, w := range s.Words {
		words[i] = boggleWordJSON{w.Word, w.Score, make([][2]int, len(w.Path))}
		for j, at := range w.Path {
			words[i].Path[j] = [2]int{at.Row, at.Col}
		}
	}
	return boggleSolutionJSON{s.Score, len(words), s.Longest, words}
}

// printSolution lists the words by score, and ends with the total, where the
// eye lands after a long list.
func printSolution(w io.Writer, s boggle.Solution, width int) {
	counts := map[int]int{}
	for _, word := range s.Words {
		counts[word.Score]++
	}
	line := make([]byte, 0, 256)
	for _, score := range slices.Sorted(maps.Keys(counts)) {
		line = fmt.Appendf(line, "\n%s (%s)", countOf(score, "point"), countOf(counts[score], "word"))
		column := width
		for _, word := range s.Words {
			if word.Score != score {
				continue
			}
			n := 1 + utf8.RuneCountInString(word.Word)
			if column += n; column >= width {
				w.Write(line)
				line, column = append(line[:0], "\n "...), 1+n
			}
			line = append(append(line, ' '), word.Word...)
		}
		line = append(line, '\n')
	}
	w.Write(line)
	fmt.Fprintf(w, "\n%s, %s; longest: %s\n", countOf(s.Score, "point"), countOf(len(s.Words), "word"), cmp.Or(s.Longest, "none"))
}

// countOf returns a number with its English noun.
func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
