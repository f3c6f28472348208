package solvecli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// maxLeavesBytes is more than a table of every leave takes.
const maxLeavesBytes = 128 << 20

func rankingFlags(q *answer.Ranking) []cli.Flag {
	return []cli.Flag{
		boolFlag(&q.Equity, "equity", "rank plays and exchanges by their score plus the worth of the tiles kept"),
		fileFlag("leaves", "rank by equity, with the worths in `FILE`: rows such as ERS,14.2"),
	}
}

// readLeaves returns the file of --leaves, or nil without that flag.
func (r *run) readLeaves() (*string, error) {
	if !r.c.IsSet("leaves") {
		return nil, nil
	}
	file, err := r.read("leaves", r.c.String("leaves"), maxLeavesBytes)
	return &file, err
}

// deed returns a move as players write it.
func deed(m answer.Move) string {
	switch {
	case m.Exchange != "":
		return "exchange " + m.Exchange
	case m.Word == "":
		return "pass"
	}
	return m.At + " " + m.Tiles
}

func appendJSON[A any](line []byte, a A) []byte {
	text, _ := json.Marshal(a) // strings and numbers always encode
	return append(line, text...)
}

func scrabbleBest() command {
	var q answer.ScrabbleBest
	return withRules(&q.ScrabbleRules, command{
		args: "[FILE]", usage: "find the best move of a stream of positions: a CGP line in, a move a line out",
		help: "Reads standard input if there is no FILE, and skips blank lines. A move is its position,\n" +
			"word and score, as in \"8D word 110\", or \"- - 0\" where there is none. With --equity, the leave\n" +
			"and the equity follow, and an exchange is \"exchange UVV 0\". The first line picks the dictionary\n" +
			"by its script.\n\n" + gamesHelp + "Example:\n" +
			"   echo '15/15/15/15/15/15/15/3GERMS7/15/15/15/15/15/15/15 ADITAUZ/ 0/18 0' | lexsolve scrabble best",
		most: 1, flags: append(rankingFlags(&q.Ranking), threadsFlag()),
		do: func(r *run) (err error) {
			if q.OwnLeaves, err = r.readLeaves(); err != nil {
				return err
			}
			return answerLines(r, "position", &q, &q.First, func(line []byte, m answer.Move) []byte {
				if r.json {
					return appendJSON(line, m)
				} else if m.Exchange != "" {
					m.At, m.Word = "exchange", m.Exchange
				}
				if line = fmt.Appendf(line, "%s %s %d", cmp.Or(m.At, "-"), cmp.Or(m.Word, "-"), m.Score); m.Equity != nil {
					line = fmt.Appendf(line, " %s %.1f", cmp.Or(*m.Leave, "-"), *m.Equity)
				}
				return line
			})
		},
	})
}

func scrabbleEndgame() command {
	var q answer.ScrabbleEndgames
	return withRules(&q.ScrabbleRules, command{
		args: "[FILE]", usage: "solve positions with an empty bag: a CGP line in, its value and best line of play out",
		help: "The value is the mover's points from there on, less the opponent's. Going out earns twice the other\n" +
			"rack. Two passes in a row end the game, and each player then loses their own rack. A line that lacks\n" +
			"the opponent's rack has the unseen tiles for it. Reads standard input if there is no FILE.\n\n" + gamesHelp + "Example:\n" +
			"   lexsolve scrabble endgame finals.cgp --words tournament.txt --timeout 10s",
		most: 1,
		flags: []cli.Flag{threadsFlag(), &cli.DurationFlag{
			Name: "timeout", Usage: "give the best line so far after `TIME` on a position, such as 30s", DefaultText: "none", Destination: &q.Timeout,
		}},
		do: func(r *run) error {
			r.byLine, r.catchSignals = true, r.c.NArg() > 0 || !cmdline.InIsTerminal(r.c)
			return answerLines(r, "position", &q, &q.First, func(line []byte, e answer.Ending) []byte {
				if r.json {
					return appendJSON(line, e)
				}
				var moves []string
				for _, m := range e.Moves {
					moves = append(moves, fmt.Sprint(deed(m), " ", m.Score))
				}
				if line = fmt.Appendf(line, "%d  %s", e.Value, strings.Join(moves, ", ")); !e.Exact {
					line = append(line, "  (not exact: the search was stopped)"...)
				}
				return line
			})
		},
	})
}

func scrabbleLearn() command {
	q := answer.ScrabbleLearn{Games: 10_000}
	return withRules(&q.ScrabbleRules, command{
		usage: "find the worth of the tiles kept by self-play, for --leaves",
		help: "Writes rows such as ERS,14.2. A game takes about 15 ms on one core. Ctrl-C keeps what has been learned.\n\n" + gamesHelp + "Example:\n" +
			"   lexsolve scrabble learn --tiles fr --words french.txt -o french-leaves.csv",
		flags: []cli.Flag{
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write the leaves to `FILE`", TakesFile: true},
			intFlag(&q.Games, "games", "play `N` games", ""),
			seedFlag(&q.Seed, "draw tiles by seed `N`; each gives the same leaves on any number of threads", ""),
			&cli.DurationFlag{Name: "timeout", Usage: "stop after `TIME`, such as 5m", DefaultText: "none"},
			threadsFlag(), cmdline.ForceFlag(),
		},
		do: func(r *run) error {
			path := r.c.String("output")
			if path == "" {
				return errors.New("name the file for the leaves with -o FILE, or - for standard output")
			} else if err := cmp.Or(cmdline.CheckReplace(r.c, path, "empty", func([]byte) bool { return false }), cmdline.CheckFolder(path)); err != nil {
				return err
			}
			r.catchSignals = true
			q.Progress = func(played, games int) {
				r.showProgress(func() string { return fmt.Sprintf("learning: %s of %d games", progressBar(played, games), games) })
			}
			a, err := q.Answer(r.Front)
			if r.clearProgress(); a.File == nil && r.stopped(err) {
				return fmt.Errorf("the games were %s before one had ended", r.stopCause())
			} else if a.File == nil {
				return err
			} else if err != nil {
				r.notef("note: the games were %s", r.stopCause())
			}
			if err := r.writeFile("output", a.File); err != nil {
				return err
			}
			return reply(r, a, func(a answer.Learned) {
				r.notef("%s: %d leaves, from %s", path, a.Leaves, answer.CountOf(a.Games, "game"))
			})
		},
	})
}
