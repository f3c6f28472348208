package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/lexbake/lexbake/dictdata/leaves"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble"
)

func scrabbleLines(name string) []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile(root+"/solver/scrabble/testdata/"+name)))), "\n")
}

func withBlanks(lines []string, blanks int) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.Count(line, "?") != blanks })
}

func (b *bench) scrabbleGame() *scrabble.Game {
	game := scrabble.NewGame(must(gen.Build(b.words, gen.Options{})), nil)
	game.Prepare()
	return game
}

func (b *bench) scrabble() {
	timeMoves, positions, game := must(b.program("timemoves")), scrabbleLines("positions.tsv"), b.scrabbleGame()
	fmt.Println("\nScrabble: a position on one thread, with its cross-checks")
	for _, job := range []string{"all", "best"} {
		for blanks := range 3 {
			lines := withBlanks(positions, blanks)
			path := must(b.file(lines))
			contenders := []contender{selfTimed("Moves", "", timeMoves, job, b.list, path)}
			if job == "best" {
				contenders[0] = inPasses("Best", lines, func(p scrabble.Position) string {
					best, _, err := game.Best(p.Board, p.Rack)
					return fmt.Sprintln(must(best, err).Score)
				})
			}
			for _, peer := range [][2]string{{"wolges", b.wolges}, {"MAGPIE", b.magpie}} {
				if peer[1] != "" {
					contenders = append(contenders, selfTimed(peer[0], "", peer[1], job, b.list, path))
				}
			}
			must(row(fmt.Sprintf("%s, %d blanks", job, blanks), b.rounds, len(lines), contenders...))
		}
	}

	many := slices.Repeat(positions, 200)
	path := must(b.file(many))
	best := func(name, threads string) contender {
		return process(name, wallTime, "", b.lexsolve, "scrabble", "best", path, "--words", b.list, "--threads", threads)
	}
	fmt.Println("\nScrabble: whole runs by the wall clock")
	must(row("best, one of 20,000 lines", b.rounds, len(many), best("all cores", "0"), best("one thread", "1")))
	for _, rack := range []string{"AEIRSTZ", "BEJOUX?"} {
		must(row("moves "+rack, 60*b.rounds, 1, launch("lexsolve", b.lexsolve, "scrabble", "moves", rack, "--board", root+"/solver/scrabble/testdata/board.txt")))
	}
}

// inPasses times the answers to positions as the other programs time themselves.
func inPasses(name string, lines []string, answer func(scrabble.Position) string) contender {
	return contender{name, func() (answers string, took time.Duration, err error) {
		const passes = 10
		for pass := range 2 * passes {
			for _, line := range lines {
				p, start := must(scrabble.ParseCGP(line)), time.Now()
				if a := answer(p); pass >= passes {
					took += time.Since(start)
				} else if pass == 0 {
					answers += a
				}
			}
		}
		return answers, took / passes, nil
	}}
}

func (b *bench) advice() {
	game := b.scrabbleGame()
	race := func(label, job string, lines []string, n int, ours contender) {
		contenders := []contender{ours}
		if b.adviser != "" {
			contenders = append(contenders, selfTimed("peer", "", b.adviser, job, b.list, must(b.file(lines))))
		}
		must(row(label, b.rounds, n, contenders...))
	}
	fmt.Println("\nScrabble advice, on one thread")
	for blanks := range 3 {
		lines := withBlanks(scrabbleLines("positions.tsv"), blanks)
		timed := inPasses("BestAdvice", lines, func(p scrabble.Position) string {
			_, _, err := game.BestAdvice(leaves.English.Get, p.Board, p.Rack)
			return must("", err)
		})
		race(fmt.Sprintf("by equity, %d blanks", blanks), "equity", lines, len(lines), contender{timed.name, func() (string, time.Duration, error) {
			_, took, err := timed.run()
			return fmt.Sprintln(len(lines)), took, err // other leaves give other moves
		}})
	}
	endgames := scrabbleLines("endgames.tsv")
	race(fmt.Sprint(len(endgames), " endgames"), "endgame", endgames, 1, call("Endgame", func() (values string, err error) {
		for _, line := range endgames {
			p := must(scrabble.ParseCGP(line))
			values += fmt.Sprintln(must(game.Endgame(context.Background(), p.Board, p.Rack, p.OtherRack)).Value)
		}
		return values, nil
	}))
}
