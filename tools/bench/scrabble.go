package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble"
)

func (b *bench) scrabble() error {
	timeMoves, err2 := b.program("timemoves")
	file, err3 := os.ReadFile(root + "/solver/scrabble/testdata/positions.tsv")
	dict, err4 := gen.Build(b.words, gen.Options{})
	if err := errors.Join(err2, err3, err4); err != nil {
		return err
	}
	positions := strings.Split(strings.TrimSpace(string(file)), "\n")
	game := scrabble.NewGame(dict, nil)
	game.Prepare()

	fmt.Println("\nScrabble: a position on one thread, with its cross-checks")
	for _, job := range []string{"all", "best"} {
		for blanks := range 3 {
			lines := slices.DeleteFunc(slices.Clone(positions), func(line string) bool { return strings.Count(line, "?") != blanks })
			path, err := b.file(lines)
			if err != nil {
				return err
			}
			contenders := []contender{selfTimed("Moves", "", timeMoves, job, b.list, path)}
			if job == "best" {
				contenders[0] = bestMoves(game, lines)
			}
			for _, peer := range [][2]string{{"wolges", b.wolges}, {"MAGPIE", b.magpie}} {
				if peer[1] != "" {
					contenders = append(contenders, selfTimed(peer[0], "", peer[1], job, b.list, path))
				}
			}
			if _, err := row(fmt.Sprintf("%s, %d blanks", job, blanks), b.rounds, len(lines), contenders...); err != nil {
				return err
			}
		}
	}
	return b.scrabbleCommands(positions)
}

// bestMoves times Game.Best as the other programs time themselves.
func bestMoves(game *scrabble.Game, lines []string) contender {
	return contender{"Best", func() (scores string, took time.Duration, err error) {
		const passes = 10
		for pass := range 2 * passes {
			for _, line := range lines {
				p, err1 := scrabble.ParseCGP(line)
				start := time.Now()
				best, _, err2 := game.Best(p.Board, p.Rack)
				if pass >= passes {
					took += time.Since(start)
				} else if pass == 0 {
					scores += fmt.Sprintln(best.Score)
				}
				err = errors.Join(err, err1, err2)
			}
		}
		return scores, took / passes, err
	}}
}

func (b *bench) scrabbleCommands(positions []string) error {
	many := slices.Repeat(positions, 200)
	path, err := b.file(many)
	if err != nil {
		return err
	}
	best := func(name, threads string) contender {
		return process(name, wallTime, "", b.lexsolve, "scrabble", "best", path, "--words", b.list, "--threads", threads)
	}
	fmt.Println("\nScrabble: whole runs by the wall clock")
	if _, err := row("best, one of 20,000 lines", b.rounds, len(many), best("all cores", "0"), best("one thread", "1")); err != nil {
		return err
	}
	for _, rack := range []string{"AEIRSTZ", "BEJOUX?"} {
		args := []string{"scrabble", "moves", rack, "--board", root + "/solver/scrabble/testdata/board.txt"}
		if _, err := row("moves "+rack, 60*b.rounds, 1, launch("lexsolve", append([]string{b.lexsolve}, args...)...)); err != nil {
			return err
		}
	}
	return nil
}
