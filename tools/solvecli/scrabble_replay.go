package solvecli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func scrabbleReplay() command {
	var q answer.ScrabbleTurn
	q.MaxPositions = 300_000 // a second or two
	return withRules(&q.ScrabbleRules, command{
		args: "FILE.gcg", usage: "score a game record, and show the best play of each turn",
		help: "Reads a GCG record as Quackle and Macondo write it. Each play gets its score by the rules,\n" +
			"the play that scores most with its rack, and the points missed. Each move is also set beside\n" +
			"the best by equity, or by the exact value once the bag is empty. A wrong score or running total\n" +
			"in the record is pointed out.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble replay final.gcg --words tournament.txt\n" +
			"   lexsolve scrabble replay final.gcg --turn 7",
		least: 1, most: 1,
		flags: movesFlags(&q.MoveListing, intFlag(&q.Turn, "turn", "show the board before turn `N`, and list the moves of its rack", "none")),
		do: func(r *run) (err error) {
			if q.Record, err = r.readRecord(r.c.Args().First()); err != nil {
				return err
			} else if r.c.IsSet("turn") {
				return r.listMoves(&q, &q.MoveListing)
			} else if r.c.IsSet("limit") || r.c.IsSet("distinct") || r.c.IsSet("svg") {
				return errors.New("--limit, --distinct and --svg are for the moves of one turn: add --turn N")
			} else if q.ScrabbleReplay.OwnLeaves, err = r.readLeaves(); err != nil {
				return err
			}
			return ask(r, q.ScrabbleReplay, r.printReplay)
		},
	})
}

func (r *run) readRecord(path string) (string, error) {
	r.files["file"] = cmdline.InputName(path)
	f, err := cmdline.Open(r.c, path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, answer.MaxRecordBytes+1)) // the question refuses that length
	if err != nil {
		return "", err
	}
	return answer.RecordText(data, r.c.String("encoding"))
}

func (r *run) printReplay(a answer.Replay) {
	var text bytes.Buffer
	table, differing := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), 0
	fmt.Fprintln(table, "turn\tplayer\track\tplay\tscore\tbest\tscore\tmissed\tby equity\tlost\t")
	for i, t := range a.Turns {
		what, best, notes := strings.TrimSpace(t.Kind+" "+t.Exchanged), "\t\t", []string(nil)
		if !t.Agrees {
			differing++
		}
		if t.Score != t.Recorded {
			notes = append(notes, fmt.Sprintf("the record has %d", t.Recorded))
		}
		if t.Total != nil && *t.Total != t.Sum {
			notes = append(notes, fmt.Sprintf("the record's total is %d, and should be %d", *t.Total, t.Sum))
		}
		advice := "\t"
		if t.Verdict != nil {
			if advice = fmt.Sprintf("%s\t%4.1f", deed(t.Advice), t.Lost); t.IsEndgame && t.Exact {
				notes = append(notes, fmt.Sprintf("exact: %+.0f, at best %+.0f", t.Equity, *t.Advice.Equity))
			} else if t.IsEndgame {
				notes = append(notes, "the endgame is not solved exactly")
			}
		}
		if p := t.Play; t.Move != nil {
			if what = fmt.Sprintf("%-3s %s", p.At, p.Tiles); p.Best != nil {
				best = fmt.Sprintf("%-3s %s\t%5d\t%6d", p.Best.At, p.Best.Tiles, p.Best.Score, p.Missed)
			}
			if p.Unknown != nil {
				notes = append(notes, "unknown: "+strings.Join(p.Unknown, ", "))
			}
		}
		fmt.Fprintf(table, "%4d\t%s\t%s\t%s\t%5d\t%s\t%s\t%s\n", i+1, strings.Join(strings.Fields(t.Player), " "), t.Rack, what, t.Score, best, advice, strings.Join(notes, "; "))
	}
	table.Flush()
	if a.Lexicon != "" && !cmdline.OutIsTerminal(r.c) { // a terminal has just shown the note
		fmt.Fprintf(r.out, "the record is for the lexicon %q, and is judged by other words\n\n", a.Lexicon)
	}
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(r.out, strings.TrimRight(line, " \n"))
	}
	fmt.Fprintln(r.out)
	for _, p := range a.Players {
		fmt.Fprintf(r.out, "%s scores %d and missed %d\n", p.Name, p.Score, p.Missed)
	}
	for _, p := range a.Players {
		if slices.ContainsFunc(a.Turns, func(t answer.Turn) bool { return t.Player == p.Name && t.Verdict != nil }) {
			fmt.Fprintf(r.out, "by equity, %s lost %.1f\n", p.Name, p.Lost)
		}
	}
	verdict := "the record agrees with every score"
	if differing > 0 {
		verdict = "the record differs on " + answer.CountOf(differing, "line")
	}
	fmt.Fprintln(r.out, verdict)
}
