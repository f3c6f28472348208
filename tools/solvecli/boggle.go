package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

// maxBoardText bounds the text of one board, or of a contest.
const maxBoardText = 32 << 20

func boggleGroup() command {
	return command{
		usage: "solve, score, roll and make Boggle boards, and find the best",
		help:  "Example:\n   lexsolve boggle solve pers/latg/sine/ters",
		subcommands: []entry{
			{"solve", boggleSolve}, {"score", boggleScore}, {"contest", boggleContest}, {"roll", boggleRoll},
			{"best", boggleBest}, {"prove", boggleProve}, {"make", boggleMake},
		},
	}
}

// withGame adds to a command the flags of the rules, and fills in the game before the command runs.
// The size is the first argument if the command needs one, and else that of --size.
func withGame(game *answer.BoggleGame, cmd command) command {
	if cmd.least == 0 {
		cmd.flags = append(cmd.flags, &cli.StringFlag{Name: "size", Usage: "the board is `RxC`, rows by columns"})
	}
	cmd.flags = append(cmd.flags,
		textFlag(&game.Rules, "rules", "score by `RULES`: classic, big, superbig or wordhunt", "classic"),
		boolFlag(&game.PlainQ, "plain-q", "take q as the letter Q, not the Qu die"), threadsFlag())
	do := cmd.do
	cmd.do = func(r *run) (err error) {
		if game.MinLen = r.c.Int("min-len"); cmd.least > 0 {
			game.Size, err = answer.ParseSize(r.c.Args().First())
		} else if r.c.IsSet("size") {
			game.Size, err = answer.ParseSize(r.c.String("size"))
		}
		if err != nil {
			return answer.InField("size", err)
		}
		return do(r)
	}
	return cmd
}

func boardSeedFlag() cli.Flag { return seedFlag(nil, "the same `N` gives the same result", "random") }

func (r *run) boardSeed() uint64 {
	if r.c.IsSet("seed") {
		return r.c.Uint64("seed")
	}
	return uint64(rand.Uint32()) // short enough to retype
}

func boggleSolve() command {
	var q answer.BoggleSolve
	return withGame(&q.BoggleGame, command{
		args: "BOARD | - | --board FILE", usage: "list the words on a board",
		help: "Rows end at /, a line end or a space. q is the Qu die, [th] a die of several\n" +
			"letters, [q] a plain Q, . a hole and ? a blank. --min-len sets the shortest word.\n\n" +
			"Examples:\n   lexsolve boggle solve pers/latg/sine/ters --path plastering\n" +
			"   lexsolve boggle solve крот/аиса/нелк/товр",
		most: anyNumber,
		flags: append([]cli.Flag{
			fileFlag("board", "read the board from `FILE`"),
			intFlag(&q.Limit, "limit", "list the best `N` words", "all"),
			&cli.BoolFlag{Name: "unsolved", Usage: "show the board alone, as for a puzzle with --svg"},
			&cli.StringFlag{Name: "path", Usage: "draw the path of `WORD`, instead of listing the words; exit 1 if it has none"},
		}, svgFlags("draw the board in `FILE`, with the path of the longest word or of --path")...),
		do: func(r *run) (err error) {
			if q.Board, err = r.boardText(); err != nil {
				return err
			} else if r.c.Bool("unsolved") {
				return r.showBoard(q.BoggleRead.Answer(r.Front))
			}
			q.Trace = ifSet(r, "path", r.c.String)
			q.Paths = r.json || q.Trace != nil || r.c.IsSet("svg")
			a, err := q.Answer(r.Front)
			if err == nil {
				err = r.writeSVG(func() []byte { return draw.BoardSVG(a.Board, a.Traced, "no words") })
			}
			if err != nil {
				return err
			}
			return reply(r, a, func(a answer.BoggleSolution) {
				if q.Trace != nil {
					draw.Path(r.out, a.Board, a.Traced, cmdline.Paint(r.c))
					return
				}
				draw.Board(r.out, a.Board)
				draw.Solution(r.out, a, cmdline.Width(r.c))
			})
		},
	})
}

// boardText returns the board of the arguments, of standard input or of --board.
func (r *run) boardText() (string, error) {
	switch arg := r.args(); {
	case r.c.IsSet("board") && r.c.NArg() > 0:
		return "", errors.New("give a board or --board FILE, not both")
	case r.c.IsSet("board") || arg == "-":
		return r.read("board", cmp.Or(arg, r.c.String("board")), maxBoardText)
	case r.c.NArg() == 0:
		return "", errors.New("give a board such as pers/latg/sine/ters, - for standard input, or --board FILE")
	default:
		if info, err := os.Stat(arg); err == nil && !info.IsDir() {
			return "", fmt.Errorf("%s is a file, and the argument is the board itself: to read the file, use --board %[1]s", arg)
		}
		return arg, nil
	}
}

// showBoard prints a board with no answers, and draws it in the file of --svg. If err is not nil, it only returns that.
func (r *run) showBoard(a answer.Unsolved, err error) error {
	if err == nil {
		err = r.writeSVG(func() []byte { return draw.BoardSVG(a.Board, answer.BoggleWord{}, "") })
	}
	if err != nil {
		return err
	}
	return cmp.Or(reply(r, a, func(a answer.Unsolved) { _, err = fmt.Fprintln(r.out, a.Board) }), err)
}

func boggleScore() command {
	var q answer.BoggleScore
	return withGame(&q.BoggleGame, command{
		args: "[FILE]", usage: "score a stream of boards: a board a line in, a score a line out",
		help: "Reads standard input if there is no FILE, and skips blank lines. The first\n" +
			"board's script picks the dictionary.\n\n" +
			"Example:\n   lexsolve boggle roll --count 1000 | lexsolve boggle score | sort -n | tail -1",
		most: 1,
		do: func(r *run) error {
			before, after := "", "" // encoding/json takes nine times as long to write a line, on the one thread that writes
			if r.json {
				before, after = `{"score":`, "}"
			}
			return answerLines(r, "board", &q, &q.First, func(line []byte, score int) []byte {
				return append(strconv.AppendInt(append(line, before...), int64(score), 10), after...)
			})
		},
	})
}

func boggleContest() command {
	return command{
		args: "[FILE]", usage: "answer the GCPC 2013 problem, whose input holds its own words",
		help: "The input is a count and that many words, then a count and that many 4x4 boards.\n" +
			"Each board's line has its score, its longest word and its number of words.\n\n" +
			"Example:\n   printf '2\\nCAT\\nACT\\n\\n1\\nCAXX\\nTXXX\\nXXXX\\nXXXX\\n' | lexsolve boggle contest",
		most: 1, noWords: true, flags: []cli.Flag{cmdline.EncodingFlag(), threadsFlag()},
		do: func(r *run) error {
			text, err := r.read("input", cmp.Or(r.c.Args().First(), "-"), maxBoardText)
			if err != nil {
				return err
			}
			boards, err := answer.BoggleContest{Input: text}.Answer(r.Front)
			for _, a := range boards {
				err = cmp.Or(err, reply(r, a, func(a answer.ContestBoard) { fmt.Fprintln(r.out, a.Score, cmp.Or(a.Longest, "-"), a.Count) }))
			}
			return err
		},
	}
}

func boggleRoll() command {
	q := answer.BoggleRoll{Count: 1}
	return withGame(&q.BoggleGame, command{
		usage: "shake a random board",
		help: "English 4x4 and 5x5 boards come from real dice, and all others from the\n" +
			"dictionary's letter frequencies. Words are counted as solve counts them with the same flags.\n" +
			"With --family, no board spells a rude word. Exits with 1 if no such board is found.\n\n" +
			"Examples:\n   lexsolve boggle roll | lexsolve boggle solve -\n   lexsolve boggle roll --dict ru --size 5x5 --seed 7\n" +
			"   lexsolve boggle roll --common --family --min-words 60 --max-words 80",
		flags: append([]cli.Flag{
			textFlag(&q.Dice, "dice", "the `DICE`: new, classic, big or frequency", "by size and language"),
			intFlag(&q.Count, "count", "roll `N` boards, one a line", ""), boardSeedFlag(),
			intFlag(new(int), "min-words", "each board holds at least `N` words", "any number"),
			intFlag(new(int), "max-words", "each board holds at most `N` words", "any number"),
		}, svgFlags("draw the board, unsolved, in `FILE`")...),
		do: func(r *run) error {
			if q.Count > 1 && r.c.IsSet("svg") {
				return errors.New("--svg draws one board: leave out --count")
			}
			q.Seed, q.MinWords, q.MaxWords = r.boardSeed(), ifSet(r, "min-words", r.c.Int), ifSet(r, "max-words", r.c.Int)
			boards, err := q.Answer(r.Front)
			if err != nil {
				return err
			}
			for a, err := range boards {
				if err := r.showBoard(a, err); err != nil {
					return err
				}
			}
			return nil
		},
	})
}
