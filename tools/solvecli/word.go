package solvecli

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/lookup"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func wordCommand(s dictionaries) *cli.Command {
	return &cli.Command{
		Name:  "word",
		Usage: "look words up: check, suggest, complete, match, anagram, near",
		Description: "Examples:\n" +
			"   lexsolve word check receive recieve\n" +
			"   lexsolve word match 'c[aeiou]t*'",
		Subcommands: []*cli.Command{
			{
				Name:      "check",
				Usage:     "print the unknown words, and exit 1 if there are any",
				ArgsUsage: "[WORD...]",
				Description: "With no words, or for -, it reads standard input as it comes.\n\nExamples:\n" +
					"   lexsolve word check receive recieve\n" +
					"   lexsolve word check --known < candidates.txt",
				Flags:  s.flags(&cli.BoolFlag{Name: "known", Usage: "print the known words instead"}),
				Action: s.wordCheck,
			},
			{
				Name:        "suggest",
				Usage:       "list likely corrections of a word, the likeliest first",
				ArgsUsage:   "WORD",
				Description: "Example:\n   lexsolve word suggest teh",
				Flags:       s.flags(&cli.IntFlag{Name: "limit", Usage: "print the first `N` words; 0 is all", Value: 10}),
				Action:      s.wordSuggest,
			},
			{
				Name:        "complete",
				Usage:       "list the words that start with a prefix",
				ArgsUsage:   "PREFIX",
				Description: "Example:\n   lexsolve word complete cross --top 10",
				Flags:       s.flags(append(wordListFlags(), &cli.IntFlag{Name: "top", Usage: "print the `N` heaviest words, the commonest first", DefaultText: "all, in order"})...),
				Action:      s.wordComplete,
			},
			{
				Name:      "match",
				Usage:     "list the words that fit a pattern",
				ArgsUsage: "PATTERN",
				Description: "? is one letter and * is any letters, or none. [aeiou] is one of those, [a-f] one in\n" +
					"that range, and [^aeiou] any other. Quote the pattern, or the shell will read it.\n\nExamples:\n" +
					"   lexsolve word match '?r?ss??rd'\n" +
					"   lexsolve word match '*q[^u]*'\n" +
					"   lexsolve word match '*' --alphabet tacenol --contains t --min-len 4 --common",
				Flags:  s.flags(append(wordListFlags(), &cli.StringFlag{Name: "contains", Usage: "keep words that have all these `LETTERS`, each as often as given"})...),
				Action: s.wordMatch,
			},
			{
				Name:      "anagram",
				Usage:     "list the words that use all of some letters",
				ArgsUsage: "LETTERS",
				Description: "? is a blank. For words that use only some of the letters, see scrabble rack.\n\nExample:\n" +
					"   lexsolve word anagram 'listen?'",
				Flags:  s.flags(wordListFlags()...),
				Action: s.wordAnagram,
			},
			{
				Name:      "near",
				Usage:     "list the words within a few edits of a word, nearest first",
				ArgsUsage: "WORD",
				Description: "An edit adds, drops or changes one letter.\n\nExample:\n" +
					"   lexsolve word near recieve --distance 1 --swaps",
				Flags: s.flags(append(wordListFlags(),
					&cli.IntFlag{Name: "distance", Usage: "allow up to `N` edits, from 1 to 4", Value: 2},
					&cli.BoolFlag{Name: "swaps", Usage: "count swapping two neighbouring letters as one edit"})...),
				Action: s.wordNear,
			},
		},
	}
}

func (s dictionaries) wordComplete(c *cli.Context) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return err
	}
	top := c.Int("top")
	if c.IsSet("top") && top < 1 {
		return fmt.Errorf("--top %d: give 1 or more", top)
	}
	return s.searchWords(c, c.Args().First(), func(dict *dawg.Dict, prefix string) (iter.Seq[string], error) {
		if top > 0 && !dict.Weighted() {
			cmdline.Notef(c, "note: this dictionary has no weights, so these are the first in order; --weight names a list's column")
		}
		return answer.Complete(dict, prefix, top)
	})
}

func (s dictionaries) wordSuggest(c *cli.Context) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return err
	}
	return s.searchWords(c, c.Args().First(), func(dict *dawg.Dict, word string) (iter.Seq[string], error) {
		words, err := lookup.Suggest(dict, word)
		return slices.Values(words), err
	})
}

func (s dictionaries) wordMatch(c *cli.Context) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return fmt.Errorf("%w; put the pattern in quotes, as in 'c?t*'", err)
	}
	return s.searchWords(c, c.Args().First(), func(dict *dawg.Dict, pattern string) (iter.Seq[string], error) {
		return answer.Match(dict, pattern, c.String("contains"))
	})
}

func (s dictionaries) wordAnagram(c *cli.Context) error {
	if err := cmdline.Args(c, 1, -1); err != nil {
		return err
	}
	return s.searchWords(c, strings.Join(c.Args().Slice(), ""), lookup.Anagrams)
}

func (s dictionaries) searchWords(c *cli.Context, question string, search func(*dawg.Dict, string) (iter.Seq[string], error)) error {
	dict, question, err := s.openFor(c, question)
	if err != nil {
		return err
	}
	words, err := search(dict, question)
	if err != nil {
		return err
	}
	noteForeignLetter(c, dict, question)
	return printWords(c, words)
}

func (s dictionaries) wordNear(c *cli.Context) error {
	if err := cmdline.Args(c, 1, 1); err != nil {
		return err
	}
	opts := lookup.Options{Distance: c.Int("distance"), Swaps: c.Bool("swaps")}
	if opts.Distance == 0 {
		return errors.New("--distance 0 is the word itself: give 1 or more, or use word check")
	}
	dict, word, err := s.openFor(c, c.Args().First())
	if err != nil {
		return err
	}
	near, err := answer.NearWords(dict, word, opts)
	if err != nil {
		return err
	}
	noteForeignLetter(c, dict, word)
	return printWordEntries(c, slices.Values(near), func(n answer.Near) string { return n.Word })
}

// openFor returns the dictionary for a question, and the question in NFC unless the list is exact.
func (s dictionaries) openFor(c *cli.Context, question string) (*dawg.Dict, string, error) {
	if !utf8.ValidString(question) {
		return nil, "", fmt.Errorf("%q is not UTF-8 text: check the terminal's encoding", question)
	}
	dict, err := s.open(c, question+c.String("contains")+c.String("alphabet"))
	if !c.Bool("exact") {
		question = norm.NFC.String(question)
	}
	return dict, question, err
}

// noteForeignLetter explains an answer that a stray letter would otherwise leave a puzzle.
func noteForeignLetter(c *cli.Context, dict *dawg.Dict, question string) {
	if r, found := answer.ForeignLetter(dict, question); found {
		cmdline.Notef(c, "note: no word of this dictionary has %q (%U)", r, r)
	}
}

// wordListFlags returns the flags that printWords follows.
func wordListFlags() []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "count", Usage: "print only the number of words"},
		&cli.IntFlag{Name: "limit", Usage: "print the first `N` words", DefaultText: "all"},
	}
}

func printWords(c *cli.Context, words iter.Seq[string]) error {
	return printWordEntries(c, words, func(word string) string { return word })
}

// printWordEntries prints a word a line, their number, or JSON with the whole entries.
func printWordEntries[E any](c *cli.Context, entries iter.Seq[E], word func(E) string) error {
	limit, err := answerLimit(c)
	if err != nil {
		return err
	}
	countOnly, asJSON := c.Bool("count"), c.Bool("json")
	if limit > 0 && countOnly {
		return errors.New("give --count or --limit, not both")
	}
	var list answer.WordList[E]
	if !countOnly {
		list.Words = []E{}
	}
	for e := range entries {
		switch {
		case countOnly:
		case asJSON:
			list.Words = append(list.Words, e)
		default:
			if _, err := fmt.Fprintln(c.App.Writer, word(e)); err != nil {
				return err
			}
		}
		if list.Count++; list.Count == limit {
			break
		}
	}
	if asJSON {
		return cmdline.WriteJSON(c, list)
	}
	if countOnly {
		fmt.Fprintln(c.App.Writer, list.Count)
	}
	return nil
}
