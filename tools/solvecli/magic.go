package solvecli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// maxMagicInput is the limit on words from standard input, in bytes.
const maxMagicInput = 32 << 20

const meaning = "A string's k is the number of its cyclic shifts, the zero shift included, that equal it:\n" +
	"1 for murder, 2 for murmur.\n\n"
const fromStdin = "Case does not matter, equal words count as different, and - reads words from standard input.\n\n"

func magicGroup() command {
	return command{
		usage:       "count orders of words that equal their own cyclic shifts",
		help:        meaning + "Example:\n   lexsolve magic count -k 2 AB RAAB RA",
		subcommands: []entry{{"count", magicCount}, {"spectrum", magicSpectrum}, {"order", magicOrder}, {"words", magicWords}},
	}
}

func kFlag(k *int) cli.Flag {
	return intFlag(k, "k", "the number `K` of cyclic shifts that equal the string", "none; required")
}

func (r *run) checkK() error {
	if !r.c.IsSet("k") {
		return fmt.Errorf("-k is missing: %s %s", r.c.Command.HelpName, r.c.Command.ArgsUsage)
	}
	return nil
}

func magicSearchFlags(q *answer.MagicSearch, own ...cli.Flag) []cli.Flag {
	return append(own,
		&cli.StringFlag{Name: "match", Usage: "take the dictionary's words that fit `PATTERN`, as in word match"},
		intFlag(&q.Budget, "budget", "give up after `N` million steps of one search", ""),
		intFlag(&q.Memory, "memory", "give up past `MB` megabytes of tables", ""),
		threadsFlag())
}

func magicCount() command {
	q := answer.MagicCount{MagicSearch: answer.DefaultMagicSearch()}
	return command{
		args: "-k K WORD...", usage: "count the orders of the words that join into a string with exactly k",
		help: meaning + fromStdin + "Examples:\n" +
			"   lexsolve magic count -k 2 AB RAAB RA --examples 3\n" +
			"   lexsolve magic count -k 1 --match 'murmur*'",
		most:  anyNumber,
		flags: magicSearchFlags(&q.MagicSearch, kFlag(&q.K), intFlag(&q.Examples, "examples", "also print up to `N` of the orders", "")),
		do: func(r *run) error {
			if err := r.checkK(); err != nil {
				return err
			} else if err := r.readMagicSearch(&q.MagicSearch); err != nil {
				return err
			}
			return ask(r, q, func(a answer.Orders) {
				fmt.Fprintln(r.out, a.Count)
				printEach(r, a.Examples, func(order []string) string { return strings.Join(order, " ") })
			})
		},
	}
}

func magicSpectrum() command {
	q := answer.MagicSpectrum{MagicSearch: answer.DefaultMagicSearch()}
	return command{
		args: "WORD...", usage: `print "k count" for each k that some order of the words has`,
		help: meaning + fromStdin + "Example:\n   lexsolve magic spectrum a a a a b b b b",
		most: anyNumber, flags: magicSearchFlags(&q.MagicSearch),
		do: func(r *run) error {
			if err := r.readMagicSearch(&q.MagicSearch); err != nil {
				return err
			}
			return ask(r, q, func(a answer.Spectrum) {
				printEach(r, a.Spectrum, func(line answer.Orders) string { return fmt.Sprint(line.K, line.Count) })
			})
		},
	}
}

func magicOrder() command {
	return command{
		args: "WORD...", usage: "print each word's k",
		help: meaning + "Example:\n   lexsolve magic order murder murmur",
		most: anyNumber, noWords: true, flags: []cli.Flag{cmdline.EncodingFlag()},
		do: func(r *run) error {
			words, err := r.typedWords()
			if err != nil {
				return err
			}
			return ask(r, answer.MagicOrder{Words: words}, func(a answer.Words[answer.Order]) {
				printEach(r, a.Words, func(o answer.Order) string { return strconv.Itoa(o.K) })
			})
		},
	}
}

func magicWords() command {
	var q answer.MagicWords
	return command{
		args: "-k K", usage: "list the dictionary's words with exactly k",
		help:  meaning + "Example:\n   lexsolve magic words -k 2 --dict ru",
		flags: listFlags(&q.WordSearch, kFlag(&q.K)),
		do: func(r *run) error {
			if err := r.checkK(); err != nil {
				return err
			}
			return listWords(r, &q, &q.WordSearch)
		},
	}
}

// readMagicSearch fills in the words, or the pattern for them.
func (r *run) readMagicSearch(q *answer.MagicSearch) (err error) {
	if q.Match, r.script = ifSet(r, "match", r.c.String), r.c.String("alphabet"); q.Match != nil && r.c.NArg() > 0 {
		return fmt.Errorf("give words or --match, not both; if %q came from the pattern, put that in quotes", r.c.Args().First())
	} else if q.Match != nil {
		return nil
	}
	for _, f := range r.dicts.flags() {
		if name := f.Names()[0]; name != "encoding" && r.c.IsSet(name) {
			return fmt.Errorf("--%s is about the dictionary, which only --match uses: add --match '*' to take all its words", name)
		}
	}
	q.Words, err = r.typedWords()
	return err
}

// typedWords returns the arguments with spaces between them, and with standard input in place of "-".
func (r *run) typedWords() (string, error) {
	texts, err := r.c.Args().Slice(), cmp.Or(cmdline.Args(r.c, 1, anyNumber), r.checkArgs())
	for i := 0; i < len(texts) && err == nil; i++ {
		if texts[i] == "" {
			return "", fmt.Errorf("word %d is empty", i+1)
		}
		texts[i], err = r.textOrInput(texts[i], maxMagicInput)
	}
	return strings.Join(texts, " "), err
}
