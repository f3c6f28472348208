package solvecli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// maxBoardText bounds the text of one board.
const maxBoardText = 32 << 20

func boggleCommand(s shelf) *cli.Command {
	return &cli.Command{
		Name:        "boggle",
		Usage:       "solve, score, roll and search for Boggle boards",
		Description: "Example:\n   lexsolve boggle solve pers/latg/sine/ters",
		Subcommands: []*cli.Command{
			boggleSolveCommand(s), boggleScoreCommand(s), boggleContestCommand(), boggleRollCommand(s), boggleBestCommand(s),
		},
	}
}

// gameFlags returns own, then the flags that openGame reads.
func gameFlags(s shelf, own ...cli.Flag) []cli.Flag {
	return s.flags(append(own,
		&cli.StringFlag{Name: "rules", Value: string(boggle.Classic), Usage: "score by `RULES`: classic, big, superbig or wordhunt"},
		&cli.BoolFlag{Name: "plain-q", Usage: "take q as the letter Q, not the Qu die"},
		threadsFlag())...)
}

func openGame(c *cli.Context, s shelf, input string) (*boggle.Game, error) {
	threads, err := threadCount(c)
	if err != nil {
		return nil, err
	}
	dict, err := s.open(c, input, "min-len")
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

func boggleRollCommand(s shelf) *cli.Command {
	return &cli.Command{
		Name:  "roll",
		Usage: "shake a random board",
		Description: "English 4x4 and 5x5 boards come from real dice, and all others from the\n" +
			"dictionary's letter frequencies.\n\n" +
			"Examples:\n   lexsolve boggle roll | lexsolve boggle solve -\n   lexsolve boggle roll --dict ru --size 5x5 --seed 7",
		Flags: gameFlags(s,
			&cli.StringFlag{Name: "dice", Usage: "the `DICE`: new, classic, big or frequency", DefaultText: "by size and language"},
			boardSizeFlag(), boardSeedFlag(),
			&cli.IntFlag{Name: "count", Value: 1, Usage: "roll `N` boards, one a line"}),
		Action: func(c *cli.Context) error {
			size, err := boardSize(c)
			if err = cmp.Or(cmdline.Args(c, 0, 0), err); err != nil {
				return err
			}
			if c.Int("count") < 1 {
				return fmt.Errorf("--count %d: give 1 or more", c.Int("count"))
			}
			game, err := openGame(c, s, "")
			if err != nil {
				return err
			}
			rng := rand.New(rand.NewPCG(boardSeed(c), 0))
			dice, asJSON := boggle.Dice(c.String("dice")), c.Bool("json")
			for n := c.Int("count"); n > 0 && err == nil; n-- {
				var board *boggle.Board
				if board, err = game.Roll(dice, size, rng); err != nil {
					break
				}
				if asJSON {
					err = cmdline.WriteJSON(c, map[string]string{"board": board.String()})
				} else {
					_, err = fmt.Fprintln(c.App.Writer, board)
				}
			}
			return err
		},
	}
}

func boggleBestCommand(s shelf) *cli.Command {
	return &cli.Command{
		Name:      "best",
		Usage:     "search for the highest-scoring board",
		ArgsUsage: "RxC",
		Description: "Prints the best board found and its score. The search ends when fresh starts\n" +
			"keep finding nothing better, at the timeout, or on Ctrl-C. It proves nothing.\n\n" +
			"Example:\n   lexsolve boggle best 3x3 --seed 1",
		Flags: gameFlags(s, boardSeedFlag(),
			&cli.DurationFlag{Name: "timeout", Value: 30 * time.Second, Usage: "stop after this `TIME`; 0 is never"}),
		Action: func(c *cli.Context) error { return boggleBest(c, s) },
	}
}

func boggleBest(c *cli.Context, s shelf) error {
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
	ctx, stop := signal.NotifyContext(c.Context, os.Interrupt)
	defer stop()
	if timeout := c.Duration("timeout"); timeout < 0 {
		return fmt.Errorf("--timeout %v: it cannot be negative", timeout)
	} else if timeout > 0 {
		ctx, stop = context.WithTimeout(ctx, timeout)
		defer stop()
	}
	start, seed, terminal := time.Now(), boardSeed(c), cmdline.ErrIsTerminal(c)
	var progress func(boggle.Record)
	if terminal {
		var shown time.Time
		progress = func(r boggle.Record) {
			if time.Since(shown) > 100*time.Millisecond {
				shown = time.Now()
				fmt.Fprintf(c.App.ErrWriter, "\r%.1f s, %d boards, best %d %.40s\x1b[K", time.Since(start).Seconds(), r.Boards, r.Score, r.Board)
			}
		}
	}
	record, err := game.Best(ctx, boggle.Size{Rows: rows, Cols: cols}, seed, progress)
	if terminal {
		fmt.Fprint(c.App.ErrWriter, "\r\x1b[K")
	}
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
		return cmdline.WriteJSON(c, struct {
			Board string `json:"board"`
			Score int    `json:"score"`
		}{record.Board.String(), record.Score})
	}
	fmt.Fprintln(c.App.Writer, record.Board, record.Score)
	return nil
}
