package solvecli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

func boggleBest() command {
	var q answer.BoggleBest
	return withGame(&q.BoggleGame, command{
		args: "RxC", usage: "search for the highest-scoring board",
		help: "Prints the best board found and its score. The search ends when fresh starts\n" +
			"keep finding nothing better, at the timeout, or on Ctrl-C. Only prove is sure.\n\n" +
			"Example:\n   lexsolve boggle best 3x3 --seed 1",
		least: 1, most: 1,
		flags: []cli.Flag{boardSeedFlag(), &cli.DurationFlag{Name: "timeout", Value: 30 * time.Second, Usage: "stop after this `TIME`; 0 is never"}},
		do: func(r *run) error {
			q.Seed, r.catchSignals = r.boardSeed(), true
			q.Progress = func(a answer.BestBoard) {
				r.showProgress(func() string {
					return fmt.Sprintf("%.1f s, %d boards, best %d %.40s", time.Since(r.started).Seconds(), a.Scored, a.Score, a.Board)
				})
			}
			a, err := q.Answer(r.Front)
			end := "fresh starts found nothing better"
			switch {
			case errors.Is(err, context.DeadlineExceeded):
				end = "time ran out"
			case errors.Is(err, context.Canceled):
				end = "interrupted"
			case err != nil:
				return err
			}
			r.notef("scored %d boards in %.1f s with seed %d; %s", a.Scored, time.Since(r.started).Seconds(), q.Seed, end)
			return reply(r, a, func(a answer.BestBoard) { fmt.Fprintln(r.out, a.Board, a.Score) })
		},
	})
}

func boggleMake() command {
	var q answer.BoggleMake
	return withGame(&q.BoggleGame, command{
		args: "RxC WORD...", usage: "make a board that holds the given words",
		help: "The words need not be in the dictionary. The spare cells are chosen for a high score.\n" +
			"Exits with 1, and names the words that it could not place, if it finds no board.\n\n" +
			"Example:\n   lexsolve boggle make 4x4 happy birthday --seed 1",
		least: 2, most: anyNumber, flags: append(svgFlags("draw the board, unsolved, in `FILE`"), boardSeedFlag()),
		do: func(r *run) (err error) {
			q.Seed = r.boardSeed()
			if q.Words, err = r.textOrInput(strings.Join(r.c.Args().Tail(), " "), 64<<10); err != nil {
				return err
			}
			a, err := q.Answer(r.Front)
			if isNo(err) {
				return cmp.Or(reply(r, a, func(answer.Made) {}), err)
			} else if err != nil {
				return err
			} else if err := r.writeSVG(func() []byte { return draw.BoardSVG(a.Picture, answer.BoggleWord{}, "") }); err != nil {
				return err
			}
			return reply(r, a, func(a answer.Made) {
				fmt.Fprintln(r.out, a.Board)
				r.notef("the board scores %d", a.Score)
			})
		},
	})
}

func boggleProve() command {
	var q answer.BoggleProve
	return withGame(&q.BoggleGame, command{
		args: "RxC", usage: "list every board that reaches a score, or prove the best one",
		help: "Prints the boards with their scores, best first, and one of each set of rotations and\n" +
			"reflections. 3x3 takes ten seconds of CPU time, and 3x4 an hour.\n" +
			"Exits with 1 if no board reaches the score, and with 2 if the search was stopped.\n\nExamples:\n" +
			"   lexsolve boggle prove 2x3\n" +
			"   lexsolve boggle prove 3x4 --min-score 1500 --shard 1/8 --checkpoint 3x4.1 --json",
		least: 1, most: 1,
		flags: append(resumableFlags(), intFlag(new(int), "min-score", "list the boards of `N` points or more", "what best finds")),
		do:    func(r *run) error { return r.prove(q) },
	})
}

func (r *run) prove(q answer.BoggleProve) (err error) {
	if q.Resumable, err = r.resumable(); err != nil {
		return err
	}
	q.MinScore, r.catchSignals = ifSet(r, "min-score", r.c.Int), true
	var (
		last   answer.ProofProgress
		warnAt time.Time
	)
	q.Progress = func(p answer.ProofProgress) {
		if last.Total == 0 {
			warnAt = time.Now().Add(15 * time.Second)
		}
		if last = p; !warnAt.IsZero() && time.Now().After(warnAt) && p.HoursLeft > 0.25 { // a log gets this too
			r.notef("at this pace, %s", timeLeft(p.HoursLeft))
			warnAt = time.Time{}
		}
		r.showProgress(func() string {
			return fmt.Sprintf("%s, %s, %s", progressBar(p.Done, p.Total), answer.CountOf(p.Boards, "board"), timeLeft(p.HoursLeft))
		})
	}
	proof, err := q.Answer(r.Front)
	if err != nil && !r.stopped(err) {
		return err
	}
	if writeErr := r.writeProof(proof); err == nil {
		return writeErr
	} else if last.Total == 0 {
		return fmt.Errorf("the search was %s at its start, so the list is incomplete%s", r.stopCause(), r.resumeHint())
	}
	return fmt.Errorf("the search was %s %s of the way through, so the list is incomplete; %s%s", r.stopCause(), percent(last.Done, last.Total), timeLeft(last.HoursLeft), r.resumeHint())
}

// writeProof writes the boards, and says what they show if the list is complete.
func (r *run) writeProof(p answer.Proof) error {
	err := reply(r, p, func(p answer.Proof) {
		printEach(r, p.Boards, func(b answer.ScoredBoard) string { return fmt.Sprint(b.Board, " ", b.Score) })
	})
	switch boards := answer.CountOf(len(p.Boards), "board"); {
	case !p.Complete:
	case !p.Proven:
		r.notef("shard %d/%d has %s of %d points or more; lexsolve merge joins the shards' --json answers", p.Shard.Index, p.Shard.Count, boards, p.MinScore)
	case len(p.Boards) == 0:
		r.notef("proven: no board scores %d or more", p.MinScore)
		return cmp.Or(err, cmdline.ErrNo)
	default:
		r.notef("proven: the best score is %d, with %s of %d or more", p.Boards[0].Score, boards, p.MinScore)
	}
	return err
}
