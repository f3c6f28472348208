package solvecli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/scrabble"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func scrabbleScoreCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:      "score",
		Usage:     "sum the letter values of words",
		ArgsUsage: "[WORD...]",
		Description: "With no words, or with -, it reads words from standard input, and prompts on a\n" +
			"terminal. A character with no tile adds 0 and gets a note.\n\n" + gamesHelp + "Examples:\n" +
			"   lexsolve scrabble score quiz ноутбук\n" +
			"   lexsolve scrabble score --tiles de --explain Straße",
		Flags: s.scrabbleFlags(
			&cli.BoolFlag{Name: "explain", Usage: "show the sum letter by letter"},
			&cli.BoolFlag{Name: "check", Usage: "say whether each word is in the dictionary; exit 1 if one is not"}),
		Action: s.scrabbleScore,
	}
}

// A tileScorer answers the score command a word at a time.
type tileScorer struct {
	c     *cli.Context
	rules *scrabble.Rules

	json, explain bool
	afterJSON     string    // a line end at a prompt, else nothing
	dicts         *byScript // nil without --check
	games         map[*dawg.Dict]*scrabble.Game

	count   int
	unknown bool // a word was not in its dictionary
}

func (s dictionaries) scrabbleScore(c *cli.Context) (err error) {
	sc := &tileScorer{c: c, json: c.Bool("json"), explain: c.Bool("explain")}
	rules, err := readRules(c)
	if err != nil {
		return err
	}
	sc.rules, sc.games = rules, map[*dawg.Dict]*scrabble.Game{}
	if c.Bool("check") {
		if sc.dicts, err = s.openByScript(c); err != nil {
			return err
		}
	} else if c.IsSet("dict") || c.IsSet("words") {
		cmdline.Notef(c, "note: a score needs no dictionary; add --check to look the words up")
	}

	words := c.Args().Slice()
	if len(words) == 0 {
		words = []string{"-"}
	}
	if i := slices.IndexFunc(words, func(w string) bool { return !utf8.ValidString(w) }); i >= 0 {
		return fmt.Errorf("%q is not UTF-8 text", words[i])
	}
	for _, word := range words {
		if word == "-" {
			err = sc.scoreInput()
		} else {
			err = sc.score(strings.TrimSpace(word))
		}
		if err != nil {
			return err
		}
	}
	if sc.json {
		if sc.count == 0 {
			fmt.Fprint(c.App.Writer, `{"words":[`)
		}
		fmt.Fprintln(c.App.Writer, "]}")
	}
	if sc.unknown {
		return cmdline.ErrNo
	}
	return nil
}

func (sc *tileScorer) scoreInput() error {
	// A terminal hands over a line at each read, which a decoder would hide.
	open, prompt := cmdline.OpenText, ""
	if cmdline.InIsTerminal(sc.c) {
		open, prompt = cmdline.Open, "word> "
	}
	in, err := open(sc.c, "-")
	if err != nil {
		return err
	}
	defer in.Close()
	if prompt != "" {
		sc.afterJSON = "\n"
		cmdline.Notef(sc.c, "Type words to score them. Ctrl-D ends.")
		defer cmdline.Notef(sc.c, "")
	}
	words := bufio.NewScanner(promptingReader{in, sc.c, prompt})
	words.Buffer(make([]byte, maxScrabbleText), maxScrabbleText)
	words.Split(bufio.ScanWords)
	for words.Scan() {
		if err := sc.score(words.Text()); err != nil {
			return err
		}
	}
	if err := words.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("standard input: word %d is over the limit of %d bytes", sc.count+1, maxScrabbleText)
	} else if err != nil {
		return fmt.Errorf("standard input: %w", err)
	}
	return nil
}

func (sc *tileScorer) score(word string) error {
	dict, err := sc.dicts.pick(word)
	if err != nil {
		return err
	}
	if dict != nil && sc.games[dict] == nil {
		sc.games[dict] = scrabble.NewGame(dict, sc.rules)
	}
	scored, missing := answer.ScoreWord(word, sc.rules.Tiles(), sc.games[dict], sc.explain)
	if missing != nil {
		cmdline.Notef(sc.c, "note: %q: no tile for %s, counted as 0", word, quoteEach(missing))
	}
	sc.unknown = sc.unknown || scored.Known != nil && !*scored.Known
	sc.count++

	if !sc.json {
		_, err := io.WriteString(sc.c.App.Writer, scoreLine(scored, sc.explain))
		return err
	}
	// One document, written as the words come, so that memory stays constant.
	text, err := json.Marshal(scored)
	if err != nil {
		return err
	}
	before := ","
	if sc.count == 1 {
		before = `{"words":[`
	}
	_, err = fmt.Fprintf(sc.c.App.Writer, "%s%s%s", before, text, sc.afterJSON)
	return err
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
			letter := []rune(tile.Letter)
			if tile.Missing {
				terms[i] = quoteEach(letter) + " 0"
			} else if len(letter) > 1 {
				terms[i] = fmt.Sprintf("[%s] %d", strings.ToUpper(tile.Letter), tile.Points)
			} else {
				terms[i] = fmt.Sprintf("%s %d", scrabble.Square{Letter: letter[0]}, tile.Points)
			}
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
