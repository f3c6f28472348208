package solvecli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// maxBoardText bounds the text of one board.
const maxBoardText = 32 << 20

// boggleCommand has the one subcommand that args name first, or else all.
func boggleCommand(s dictionaries, args []string) *cli.Command {
	return &cli.Command{
		Name:        "boggle",
		Usage:       "solve, score, roll and make Boggle boards, and find the best",
		Description: "Example:\n   lexsolve boggle solve pers/latg/sine/ters",
		Subcommands: buildNamed(s, args, []builder{
			{"solve", boggleSolveCommand}, {"score", boggleScoreCommand}, {"contest", boggleContestCommand}, {"roll", boggleRollCommand},
			{"best", boggleBestCommand}, {"prove", boggleProveCommand}, {"make", boggleMakeCommand},
		}),
	}
}

// gameFlags returns own, then the flags that openGame reads.
func gameFlags(s dictionaries, own ...cli.Flag) []cli.Flag {
	return s.flags(append(own,
		&cli.StringFlag{Name: "rules", Value: string(boggle.Classic), Usage: "score by `RULES`: classic, big, superbig or wordhunt"},
		&cli.BoolFlag{Name: "plain-q", Usage: "take q as the letter Q, not the Qu die"},
		threadsFlag())...)
}

func openGame(c *cli.Context, s dictionaries, input string) (*boggle.Game, error) {
	threads, err := threadCount(c)
	if err != nil {
		return nil, err
	}
	dict, err := s.open(c, input)
	if err != nil {
		return nil, err
	}
	return boggle.NewGame(dict, boggle.Options{
		Rules: boggle.Rules(c.String("rules")), MinLen: c.Int("min-len"), PlainQ: c.Bool("plain-q"), Threads: threads,
		SkipPaths: !c.Bool("json") && !c.IsSet("path") && !c.IsSet("svg"),
	})
}

func boardSizeFlag() cli.Flag {
	return &cli.StringFlag{Name: "size", Usage: "the board is `RxC`, rows by columns"}
}

// boardSize returns the value of boardSizeFlag, or the zero Size.
func boardSize(c *cli.Context) (boggle.Size, error) {
	if !c.IsSet("size") {
		return boggle.Size{}, nil
	}
	rows, cols, err := cmdline.ParseSize(c.String("size"))
	if err != nil {
		return boggle.Size{}, fmt.Errorf("--size: %w", err)
	}
	return boggle.Size{Rows: rows, Cols: cols}, nil
}

func boardSeedFlag() cli.Flag {
	return &cli.Uint64Flag{Name: "seed", Usage: "the same `N` gives the same result", DefaultText: "random"}
}

func boardSeed(c *cli.Context) uint64 {
	if c.IsSet("seed") {
		return c.Uint64("seed")
	}
	return uint64(rand.Uint32()) // short enough to retype
}

func boggleRollCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:  "roll",
		Usage: "shake a random board",
		Description: "English 4x4 and 5x5 boards come from real dice, and all others from the\n" +
			"dictionary's letter frequencies.\n\n" +
			"Examples:\n   lexsolve boggle roll | lexsolve boggle solve -\n   lexsolve boggle roll --dict ru --size 5x5 --seed 7",
		Flags: gameFlags(s,
			&cli.StringFlag{Name: "dice", Usage: "the `DICE`: new, classic, big or frequency", DefaultText: "by size and language"},
			boardSizeFlag(), boardSeedFlag(),
			svgFlag("draw the board, unsolved, in `FILE`"), cmdline.ForceFlag(),
			&cli.IntFlag{Name: "count", Value: 1, Usage: "roll `N` boards, one a line"}),
		Action: func(c *cli.Context) error {
			size, err := boardSize(c)
			if err = cmp.Or(cmdline.Args(c, 0, 0), err); err != nil {
				return err
			}
			if c.Int("count") > 1 && c.IsSet("svg") {
				return errors.New("--svg draws one board: leave out --count")
			}
			if c.Int("count") < 1 {
				return fmt.Errorf("--count %d: give 1 or more", c.Int("count"))
			}
			game, err := openGame(c, s, "")
			if err != nil {
				return err
			}
			rng := rand.New(rand.NewPCG(boardSeed(c), 0))
			dice := boggle.Dice(c.String("dice"))
			for n := c.Int("count"); n > 0 && err == nil; n-- {
				var board *boggle.Board
				if board, err = game.Roll(dice, size, rng); err != nil {
					break
				}
				err = showBoard(c, board)
			}
			return err
		},
	}
}

func boggleBestCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "best",
		Usage:     "search for the highest-scoring board",
		ArgsUsage: "RxC",
		Description: "Prints the best board found and its score. The search ends when fresh starts\n" +
			"keep finding nothing better, at the timeout, or on Ctrl-C. Only prove is sure.\n\n" +
			"Example:\n   lexsolve boggle best 3x3 --seed 1",
		Flags: gameFlags(s, boardSeedFlag(),
			&cli.DurationFlag{Name: "timeout", Value: 30 * time.Second, Usage: "stop after this `TIME`; 0 is never"}),
		Action: func(c *cli.Context) error { return boggleBest(c, s) },
	}
}

func boggleBest(c *cli.Context, s dictionaries) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return err
	}
	rows, cols, err := cmdline.ParseSize(c.Args().First())
	if err != nil {
		return err
	}
	game, err := openGame(c, s, "")
	if err != nil {
		return err
	}
	run, err := startRun(c, true)
	if err != nil {
		return err
	}
	defer run.end()
	start, seed := time.Now(), boardSeed(c)
	record, err := game.Best(run.ctx, boggle.Size{Rows: rows, Cols: cols}, seed, func(r boggle.Record) {
		run.show(func() string {
			return fmt.Sprintf("%.1f s, %d boards, best %d %.40s", time.Since(start).Seconds(), r.Boards, r.Score, r.Board)
		})
	})
	run.clear()
	end := "fresh starts found nothing better"
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		end = "time ran out"
	case errors.Is(err, context.Canceled):
		end = "interrupted"
	case err != nil:
		return err
	}
	cmdline.Notef(c, "scored %d boards in %.1f s with seed %d; %s", record.Boards, time.Since(start).Seconds(), seed, end)
	if c.Bool("json") {
		return cmdline.WriteJSON(c, answer.ScoredBoard{Board: record.Board.String(), Score: record.Score})
	}
	fmt.Fprintln(c.App.Writer, record.Board, record.Score)
	return nil
}
