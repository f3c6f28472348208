package solvecli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func scrabbleReplay() command {
	var q answer.ScrabbleTurn
	return withRules(&q.ScrabbleRules, command{
		args: "FILE.gcg", usage: "score a game record, and show the best play of each turn",
		help: "Reads a GCG record as Quackle and Macondo write it. Each play gets its score by the rules,\n" +
			"the play that scores most with its rack, and the points missed. A wrong score or running\n" +
			"total in the record is pointed out.\n\n" + gamesHelp + "Examples:\n" +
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
	fmt.Fprintln(table, "turn\tplayer\track\tplay\tscore\tbest\tscore\tmissed\t")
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
		if p := t.Play; t.Move != nil {
			if what = fmt.Sprintf("%-3s %s", p.At, p.Tiles); p.Best != nil {
				best = fmt.Sprintf("%-3s %s\t%5d\t%6d", p.Best.At, p.Best.Tiles, p.Best.Score, p.Missed)
			}
			if p.Unknown != nil {
				notes = append(notes, "unknown: "+strings.Join(p.Unknown, ", "))
			}
		}
		fmt.Fprintf(table, "%4d\t%s\t%s\t%s\t%5d\t%s\t%s\n", i+1, strings.Join(strings.Fields(t.Player), " "), t.Rack, what, t.Score, best, strings.Join(notes, "; "))
	}
	table.Flush()
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(r.out, strings.TrimRight(line, " \n"))
	}
	fmt.Fprintln(r.out)
	for _, p := range a.Players {
		fmt.Fprintf(r.out, "%s scores %d and missed %d\n", p.Name, p.Score, p.Missed)
	}
	verdict := "the record agrees with every score"
	if differing > 0 {
		verdict = "the record differs on " + answer.CountOf(differing, "line")
	}
	fmt.Fprintln(r.out, verdict)
}
