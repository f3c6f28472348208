package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func scrabblePlay() command {
	var q answer.ScrabblePlay
	return withRules(&q.ScrabbleRules, command{
		args: "AT WORD...", usage: "score moves of your own, and get the next board",
		help: "8D is across from row 8, column D, and D8 is down. Capitals are tiles and small letters\n" +
			"are blanks (a word with no capitals is all tiles). Write the whole word; a dot may stand\n" +
			"for a tile that is there already. The output is a board that --board reads.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble play 8D garden --board game.txt --save\n" +
			"   lexsolve scrabble play 8D GARDeN F7 ORE | lexsolve scrabble moves 'QUITES?' --board -",
		most: anyNumber,
		flags: append([]cli.Flag{
			boardFlag(),
			&cli.BoolFlag{Name: "save", Usage: "write the next board to the file of --board, which may be new"},
			&cli.BoolFlag{Name: "check", Usage: "exit 1, and save nothing, if a word is not in the dictionary"},
		}, svgFlags("draw the board with the last move in `FILE`")...),
		do: func(r *run) error { return r.play(q) },
	})
}

func (r *run) play(q answer.ScrabblePlay) error {
	path, save := r.c.String("board"), r.c.Bool("save")
	if save && (path == "" || path == "-") {
		return errors.New("--save needs --board FILE")
	}
	if info, err := os.Stat(path); save && (errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0) {
		r.notef("%s starts as an empty board", path)
	} else if err := r.readBoard(&q.ScrabblePosition); err != nil {
		return err
	}
	q.Moves = r.args()
	a, err := q.Answer(r.Front)
	if err != nil {
		return err
	} else if save && a.FromCGP && !r.c.Bool("force") {
		return fmt.Errorf("%s is a CGP position, and --save would lose all but its board: send the output to another file, or add --force", path)
	} else if err := r.writeSVG(func() []byte { return draw.MoveSVG(a.Diagram) }); err != nil {
		return err
	}
	var verdict error
	if r.c.Bool("check") && slices.ContainsFunc(a.Moves, func(m answer.Move) bool { return m.Unknown != nil }) {
		verdict = cmdline.ErrNo
	} else if save {
		if err := cmdline.WriteFile(path, []byte(commentsOf(*cmp.Or(q.Board, new("")))+strings.Join(a.Board, "\n")+"\n")); err != nil {
			return err
		}
	}
	return cmp.Or(reply(r, a, func(a answer.Played) {
		lines, _, _ := draw.Move(a.Diagram, cmdline.Paint(r.c))
		r.printLines(lines)
		printEach(r, a.Moves, func(m answer.Move) string { return fmt.Sprintf("# %s at %s scores %d", m.Word, m.At, m.Score) })
	}), verdict)
}

func commentsOf(board string) (comments string) {
	for line := range strings.Lines(board) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			comments += line + "\n"
		}
	}
	return comments
}
