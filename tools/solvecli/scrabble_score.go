package solvecli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func scrabbleScore() command {
	var q answer.ScrabbleScore
	return withRules(&q.ScrabbleRules, command{
		args: "[WORD...]", usage: "sum the letter values of words",
		help: "With no words, or with -, it reads words from standard input, and prompts on a\n" +
			"terminal. A character with no tile adds 0 and gets a note.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble score quiz ноутбук\n" +
			"   lexsolve scrabble score --tiles de --explain Straße",
		most: anyNumber,
		flags: []cli.Flag{
			boolFlag(&q.Explain, "explain", "show the sum letter by letter"),
			boolFlag(&q.Check, "check", "say whether each word is in the dictionary; exit 1 if one is not"),
		},
		do: func(r *run) error { return r.scoreWords(q) },
	})
}

func (r *run) scoreWords(q answer.ScrabbleScore) error {
	score, err := q.Answer(r.Front)
	if err != nil {
		return err
	} else if !q.Check && (r.c.IsSet("dict") || r.c.IsSet("words")) {
		r.notef("note: a score needs no dictionary; add --check to look the words up")
	}
	type result = answer.Words[answer.ScoredWord]
	list := jsonList[result, answer.ScoredWord]{w: r.out, result: &result{Words: []answer.ScoredWord{}}}
	atPrompt := (r.c.NArg() == 0 || slices.Contains(r.c.Args().Slice(), "-")) && cmdline.InIsTerminal(r.c)
	var verdict error
	err = wordSource{greeting: "Type words to score them.", prompt: "word> ", isGap: unicode.IsSpace, do: func(word string) error {
		w, err := score(strings.TrimSpace(word))
		if err != nil {
			return err
		} else if w.Missing != nil {
			r.notef("note: %q: no tile for %s, counted as 0", w.Word, quoteEach(w.Missing))
		}
		if w.Known != nil && !*w.Known {
			verdict = cmdline.ErrNo
		}
		if !r.json {
			_, err = io.WriteString(r.out, scoreLine(w, q.Explain))
		} else if err = list.add(w); atPrompt {
			fmt.Fprintln(r.out)
		}
		return err
	}}.each(r)
	if err == nil && r.json {
		list.end()
	}
	return cmp.Or(err, verdict)
}

// quoteEach lists the distinct characters, in code-point order.
func quoteEach(characters []rune) string {
	slices.Sort(characters)
	var quoted []string
	for _, r := range slices.Compact(characters) {
		if unicode.IsMark(r) { // it would sit on the quote
			quoted = append(quoted, fmt.Sprintf("%U", r))
		} else {
			quoted = append(quoted, strconv.Quote(string(r)))
		}
	}
	return strings.Join(quoted, ", ")
}

func scoreLine(w answer.ScoredWord, explain bool) string {
	line := strconv.Itoa(w.Score)
	if explain || w.Known != nil {
		line += "  " + w.Word
	}
	if len(w.Tiles) > 0 {
		terms := make([]string, len(w.Tiles))
		for i, tile := range w.Tiles {
			if tile.Missing {
				tile.Name = quoteEach([]rune(tile.Letter))
			}
			terms[i] = fmt.Sprint(tile.Name, " ", tile.Points)
		}
		line += " = " + strings.Join(terms, " + ")
	}
	switch {
	case w.Known == nil:
	case *w.Known:
		line += "  (in the dictionary)"
	default:
		line += "  (not in the dictionary)"
	}
	return line + "\n"
}
