package solvecli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"strings"
	"sync/atomic"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func scrabbleBestCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "best",
		Usage:     "find the best move of a stream of positions: a CGP line in, a move a line out",
		ArgsUsage: "[FILE]",
		Description: "Reads standard input if there is no FILE, and skips blank lines. A move is its position,\n" +
			"word and score, as in \"8D word 110\", or \"- - 0\" where there is none. The first line\n" +
			"picks the dictionary by its script.\n\n" + gamesHelp + "Example:\n" +
			"   echo '15/15/15/15/15/15/15/3GERMS7/15/15/15/15/15/15/15 ADITAUZ/ 0/18 0' | lexsolve scrabble best",
		Flags:  s.scrabbleFlags(threadsFlag()),
		Action: s.scrabbleBest,
	}
}

func (s dictionaries) scrabbleBest(c *cli.Context) error {
	threads, err := threadCount(c)
	if err != nil {
		return err
	}
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	input, err := openLines(c, "position")
	if err != nil {
		return err
	}
	defer input.Close()
	first, _ := scrabble.ParseCGP(input.firstLine()) // a fault comes again, with its line
	if rules, err = followSetup(c, rules, first.Setup); err != nil {
		return fmt.Errorf("%s: %w", cmdline.InputName(input.path), err)
	}
	game, err := s.openScrabble(c, rules, first.Rack+first.Board.String())
	if err != nil {
		return err
	}
	var lexicon atomic.Pointer[string] // the first that a line names; lines are read on another goroutine
	defer func() { noteLexicon(c, *cmp.Or(lexicon.Load(), new(""))) }()
	solve := func(batches iter.Seq[[]string]) iter.Seq2[[]scrabble.Move, error] {
		return game.BestOfBatches(func(yield func([]string) bool) {
			for lines := range batches {
				if lexicon.Load() == nil {
					lexicon.Store(firstLexicon(lines))
				}
				if !yield(lines) {
					return
				}
			}
		}, threads)
	}
	inJSON := c.Bool("json")
	return answerLines(c, input, solve, func(line []byte, m scrabble.Move) []byte {
		switch {
		case inJSON:
			text, _ := json.Marshal(answer.BestOf(m)) // strings and numbers always encode
			return append(line, text...)
		case m.Word == "":
			return append(line, "- - 0"...)
		}
		return fmt.Appendf(line, "%s %s %d", m.At(), m.Word, m.Score)
	})
}

// firstLexicon returns the name of the first lexicon in some CGP lines, or nil.
func firstLexicon(lines []string) *string {
	for _, line := range lines {
		if strings.Contains(line, "lex") { // which saves parsing most lines twice
			if p, _ := scrabble.ParseCGP(line); p.Lexicon != "" {
				return &p.Lexicon
			}
		}
	}
	return nil
}
