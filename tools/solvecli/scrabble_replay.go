package solvecli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func scrabbleReplayCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "score a game record, and show the best play of each turn",
		ArgsUsage: "FILE.gcg",
		Description: "Reads a GCG record as Quackle and Macondo write it. Each play gets its score by the rules,\n" +
			"the play that scores most with its rack, and the points missed. A wrong score or running\n" +
			"total in the record is pointed out.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble replay final.gcg --words tournament.txt\n" +
			"   lexsolve scrabble replay final.gcg --turn 7",
		Flags: s.scrabbleFlags(append(movesFlags(),
			&cli.IntFlag{Name: "turn", Usage: "show the board before turn `N`, and list the moves of its rack", DefaultText: "none"})...),
		Action: s.scrabbleReplay,
	}
}

// readRecord returns the text of a record. What is not Unicode stays bytes, as GCG has a default of its own.
func readRecord(c *cli.Context, path string) (string, error) {
	const limit = 1 << 20
	f, err := cmdline.Open(c, path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil || len(data) > limit {
		return string(data), err // ParseGCG refuses that length
	}
	text, err := io.ReadAll(wordlist.Decode(bytes.NewReader(data), c.String("encoding")))
	if err != nil && !c.IsSet("encoding") {
		return string(data), nil
	}
	return string(text), err
}

func (s dictionaries) scrabbleReplay(c *cli.Context) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return err
	}
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	path := c.Args().First()
	inFile := func(err error) error { return fmt.Errorf("%s: %w", cmdline.InputName(path), err) }
	text, err := readRecord(c, path)
	if err != nil {
		return err
	}
	record, err := scrabble.ParseGCG(text)
	if err == nil {
		rules, err = followSetup(c, rules, record.Setup)
	}
	if err != nil {
		return inFile(err)
	}
	noteLexicon(c, record.Lexicon)
	var words strings.Builder
	for _, e := range record.Events {
		words.WriteString(e.Word)
	}
	game, err := s.openScrabble(c, rules, words.String())
	if err != nil {
		return err
	}
	turns, err := game.Replay(record)
	if err != nil {
		return inFile(err)
	}
	if c.IsSet("turn") {
		return writeTurn(c, game, turns)
	}
	if c.IsSet("limit") || c.IsSet("distinct") || c.IsSet("svg") {
		return errors.New("--limit, --distinct and --svg are for the moves of one turn: add --turn N")
	}
	if c.Bool("json") {
		return cmdline.WriteJSON(c, answer.ReplayOf(turns))
	}
	return writeReplay(c.App.Writer, turns)
}

// writeTurn answers for the position of --turn as the moves command does.
func writeTurn(c *cli.Context, game *scrabble.Game, turns []scrabble.Turn) error {
	n := c.Int("turn")
	if n < 1 || n > len(turns) {
		return fmt.Errorf("--turn %d: the record has %s, numbered from 1", n, answer.CountOf(len(turns), "turn"))
	}
	if turns[n-1].Rack == "" {
		return fmt.Errorf("--turn %d: the record has no rack for it", n)
	}
	return writeMoves(c, game, scrabble.Position{Board: turns[n-1].Board, Rack: turns[n-1].Rack})
}

func writeReplay(w io.Writer, turns []scrabble.Turn) error {
	var text bytes.Buffer
	table, differing := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0), 0
	fmt.Fprintln(table, "turn\tplayer\track\tplay\tscore\tbest\tscore\tmissed\t")
	for i, t := range turns {
		what, best, notes := strings.TrimSpace(string(t.Kind)+" "+t.Tiles), "\t\t", []string(nil)
		if !t.Agrees() {
			differing++
		}
		if t.Points != t.Score {
			notes = append(notes, fmt.Sprintf("the record has %d", t.Score))
		}
		if t.Total != nil && *t.Total != t.Sum {
			notes = append(notes, fmt.Sprintf("the record's total is %d, and should be %d", *t.Total, t.Sum))
		}
		if t.Kind == scrabble.Play {
			p := answer.PlayOf(t)
			if what = fmt.Sprintf("%-3s %s", p.At, p.Tiles); p.Best != nil {
				best = fmt.Sprintf("%-3s %s\t%5d\t%6d", p.Best.At, p.Best.Tiles, p.Best.Score, p.Missed)
			}
			if p.Unknown != nil {
				notes = append(notes, "unknown: "+strings.Join(p.Unknown, ", "))
			}
		}
		fmt.Fprintf(table, "%4d\t%s\t%s\t%s\t%5d\t%s\t%s\n", i+1, strings.Join(strings.Fields(t.Player), " "), t.Rack, what, t.Points, best, strings.Join(notes, "; "))
	}
	table.Flush()
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(w, strings.TrimRight(line, " \n"))
	}
	fmt.Fprintln(w)
	for _, p := range answer.ReplayOf(turns).Players {
		fmt.Fprintf(w, "%s scores %d and missed %d\n", p.Name, p.Score, p.Missed)
	}
	verdict := "the record agrees with every score"
	if differing > 0 {
		verdict = "the record differs on " + answer.CountOf(differing, "line")
	}
	_, err := fmt.Fprintln(w, verdict)
	return err
}
