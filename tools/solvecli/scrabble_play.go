package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func scrabblePlayCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "play",
		Usage:     "score moves of your own, and get the next board",
		ArgsUsage: "AT WORD...",
		Description: "8D is across from row 8, column D, and D8 is down. Capitals are tiles and small letters\n" +
			"are blanks (a word with no capitals is all tiles). Write the whole word; a dot may stand\n" +
			"for a tile that is there already. The output is a board that --board reads.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble play 8D garden --board game.txt --save\n" +
			"   lexsolve scrabble play 8D GARDeN F7 ORE | lexsolve scrabble moves 'QUITES?' --board -",
		Flags: s.scrabbleFlags(scrabbleBoardFlag(),
			&cli.BoolFlag{Name: "save", Usage: "write the next board to the file of --board, which may be new"},
			&cli.BoolFlag{Name: "check", Usage: "exit 1, and save nothing, if a word is not in the dictionary"},
			svgFlag("draw the board with the last move in `FILE`"), cmdline.ForceFlag()),
		Action: s.scrabblePlay,
	}
}

// boardToPlayOn is readPosition, but with --save the file may be new.
func boardToPlayOn(c *cli.Context, rules *scrabble.Rules) (scrabble.Position, *scrabble.Rules, error) {
	path := c.String("board")
	if !c.Bool("save") {
		return readPosition(c, rules)
	}
	if path == "" || path == "-" {
		return scrabble.Position{}, nil, errors.New("--save needs --board FILE")
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		cmdline.Notef(c, "%s starts as an empty board", path)
		return scrabble.Position{Board: rules.EmptyBoard()}, rules, nil
	}
	if text, _ := cmdline.ReadText(c, path, maxScrabbleText); len(strings.Fields(text)) > 1 && !c.Bool("force") {
		if _, notRows := rules.ParseBoard(text); notRows != nil && answer.IsCGP(text) {
			return scrabble.Position{}, nil, fmt.Errorf("%s is a CGP position, and --save would lose all but its board: send the output to another file, or add --force", path)
		}
	}
	return readPosition(c, rules)
}

func (s dictionaries) scrabblePlay(c *cli.Context) error {
	args := strings.Fields(strings.Join(c.Args().Slice(), " "))
	if len(args) == 0 || len(args)%2 != 0 {
		return errors.New("give each move as a position and a word, such as 8D HELLO")
	}
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	p, rules, err := boardToPlayOn(c, rules)
	if err != nil {
		return err
	}
	game, err := s.openScrabble(c, rules, strings.Join(args, "")+p.Board.String())
	if err != nil {
		return err
	}

	var (
		played        answer.Played
		before, board = p.Board, p.Board
		last          scrabble.Move
		unknown       []string
		verdict       error
	)
	for move := range slices.Chunk(args, 2) {
		if last, unknown, err = game.ParseMove(board, move[0], move[1]); err != nil {
			return fmt.Errorf("%.20s %.40s: %w", move[0], move[1], err)
		}
		if blanks := blankLetters(last); blanks != nil && isCapitalized(move[1]) {
			cmdline.Notef(c, "note: %s lays a blank for %s; for tiles, write %s", move[1], strings.Join(blanks, " and for "), strings.ToUpper(move[1]))
		}
		if unknown != nil {
			cmdline.Notef(c, "note: not in the dictionary: %s", strings.Join(unknown, ", "))
			if c.Bool("check") {
				verdict = cmdline.ErrNo
			}
		}
		played.Moves = append(played.Moves, answer.OwnMove{Move: answer.MoveOn(board, last), Unknown: unknown})
		before, board = board, board.After(last)
	}
	played.Board = strings.Fields(board.String())
	if c.IsSet("svg") {
		if err := writeSVG(c, draw.MoveSVG(rules, before, last)); err != nil {
			return err
		}
	}
	if c.Bool("save") && verdict == nil {
		if err := saveBoard(c, board); err != nil {
			return err
		}
	}
	switch {
	case c.String("svg") == "-":
	case c.Bool("json"):
		err = cmdline.WriteJSON(c, played)
	default:
		lines, _, _ := draw.Move(rules, before, last, cmdline.Paint(c))
		writeLines(c, lines)
		for _, m := range played.Moves {
			fmt.Fprintf(c.App.Writer, "# %s at %s scores %d\n", m.Word, m.At, m.Score)
		}
	}
	return cmp.Or(err, verdict)
}

func blankLetters(m scrabble.Move) (letters []string) {
	for _, p := range m.Placed {
		if p.Blank {
			letters = append(letters, p.String())
		}
	}
	return letters
}

// isCapitalized reports whether a word has no capital after its first letter, as if typed in a sentence.
func isCapitalized(word string) bool {
	_, size := utf8.DecodeRuneInString(word)
	return !strings.ContainsFunc(word[size:], unicode.IsUpper) && !strings.ContainsAny(word, ".(")
}

// saveBoard replaces the rows in the file of --board, and keeps its comments.
func saveBoard(c *cli.Context, board scrabble.Grid) error {
	old, _ := cmdline.ReadText(c, c.String("board"), maxScrabbleText) // a new file has none
	comments := ""
	for line := range strings.Lines(old) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "#") {
			comments += line + "\n"
		}
	}
	return cmdline.WriteFile(c.String("board"), []byte(comments+board.String()))
}
