package solvecli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func boggleProveCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "prove",
		Usage:     "list every board that reaches a score, or prove the best one",
		ArgsUsage: "RxC",
		Description: "Prints the boards with their scores, best first, and one of each set of rotations and\n" +
			"reflections. 3x3 takes half a minute of CPU time, and 3x4 two hours.\n" +
			"Exits with 1 if no board reaches the score, and with 2 if the search was stopped.\n\nExamples:\n" +
			"   lexsolve boggle prove 2x3\n" +
			"   lexsolve boggle prove 3x4 --min-score 1500 --shard 1/8 --checkpoint 3x4.1 --json",
		Flags: gameFlags(s, append(longSearchFlags(),
			&cli.IntFlag{Name: "min-score", Usage: "list the boards of `N` points or more", DefaultText: "what best finds"})...),
		Action: func(c *cli.Context) error { return boggleProve(c, s) },
	}
}

func boggleProve(c *cli.Context, s dictionaries) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return err
	}
	rows, cols, sizeErr := cmdline.ParseSize(c.Args().First())
	index, count, shardErr := readShard(c)
	if err := cmp.Or(sizeErr, shardErr); err != nil {
		return err
	}
	opts := boggle.ProofOptions{MinScore: c.Int("min-score"), Shard: boggle.Shard{Index: index, Count: count}}
	if c.IsSet("min-score") && opts.MinScore < 1 {
		return fmt.Errorf("--min-score %d: give 1 or more, as every board scores 0 or more", opts.MinScore)
	}
	game, err := openGame(c, s, "")
	if err != nil {
		return err
	}
	if opts.Resume, opts.Save, err = openCheckpoint(c); err != nil {
		return err
	}
	run, err := startRun(c, true)
	if err != nil {
		return err
	}
	defer run.end()
	part := answer.WatchPart(index, count, &opts.Save)

	var last boggle.ProofProgress
	warnAt := time.Time{}
	opts.Progress = func(p boggle.ProofProgress) {
		if last.Total == 0 {
			warnAt = time.Now().Add(15 * time.Second)
		}
		if last = p; !warnAt.IsZero() && time.Now().After(warnAt) && p.HoursLeft > 0.25 { // a log gets this too
			run.clear()
			cmdline.Notef(c, "at this pace, %s", timeLeft(p.HoursLeft))
			warnAt = time.Time{}
		}
		run.show(func() string {
			return fmt.Sprintf("%s, %s, %s", progressBar(p.Done, p.Total), answer.CountOf(p.Boards, "board"), timeLeft(p.HoursLeft))
		})
	}
	var proof boggle.Proof
	err = afreshIfForced(c, &opts.Resume, func() (err error) {
		proof, err = game.Prove(run.ctx, boggle.Size{Rows: rows, Cols: cols}, opts)
		return err
	})
	if run.clear(); err != nil && err != run.ctx.Err() {
		return checkpointAdvice(c, err)
	}
	result := answer.ProofOf(proof, part)
	if writeErr := writeProof(c, result); err == nil {
		return writeErr
	}
	if last.Total == 0 {
		return fmt.Errorf("the search was %s at its start, so the list is incomplete%s", run.stopCause(), resumeHint(c))
	}
	return fmt.Errorf("the search was %s %s of the way through, so the list is incomplete; %s%s", run.stopCause(), percent(last.Done, last.Total), timeLeft(last.HoursLeft), resumeHint(c))
}

// writeProof writes the boards, and says what they show if the list is complete.
func writeProof(c *cli.Context, p answer.Proof) (err error) {
	if c.Bool("json") {
		err = cmdline.WriteJSON(c, p)
	} else {
		for _, b := range p.Boards {
			fmt.Fprintln(c.App.Writer, b.Board, b.Score)
		}
	}
	switch boards := answer.CountOf(len(p.Boards), "board"); {
	case !p.Complete:
	case !p.Proven:
		cmdline.Notef(c, "shard %d/%d has %s of %d points or more; lexsolve merge joins the shards' --json answers", p.Shard.Index, p.Shard.Count, boards, p.MinScore)
	case len(p.Boards) == 0:
		cmdline.Notef(c, "proven: no board scores %d or more", p.MinScore)
		return cmp.Or(err, cmdline.ErrNo)
	default:
		cmdline.Notef(c, "proven: the best score is %d, with %s of %d or more", p.Boards[0].Score, boards, p.MinScore)
	}
	return err
}

func timeLeft(hours float64) string {
	switch {
	case hours > 2*24*365:
		return fmt.Sprintf("about %.0f years are left, which is far out of reach", hours/24/365)
	case hours > 30*24:
		return fmt.Sprintf("about %.0f days are left, which is out of reach for one machine", hours/24)
	case hours > 48:
		return fmt.Sprintf("about %.0f days are left", hours/24)
	}
	return fmt.Sprintf("about %v left", max(time.Duration(hours*float64(time.Hour)).Round(time.Second), time.Second))
}
