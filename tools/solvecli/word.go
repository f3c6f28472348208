package solvecli

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func wordGroup() command {
	return command{
		usage: "look words up: check, suggest, complete, match, anagram, near",
		help: "Examples:\n" +
			"   lexsolve word check receive recieve\n" +
			"   lexsolve word match 'c[aeiou]t*'",
		subcommands: []entry{
			{"check", wordCheck}, {"suggest", wordSuggest}, {"complete", wordComplete}, {"match", wordMatch}, {"anagram", wordAnagram}, {"near", wordNear},
		},
	}
}

func wordCheck() command {
	return command{
		args: "[WORD...]", usage: "print the unknown words, and exit 1 if there are any",
		help: "With no words, or for -, it reads standard input as it comes.\n\nExamples:\n" +
			"   lexsolve word check receive recieve\n" +
			"   lexsolve word check --known < candidates.txt",
		most:  anyNumber,
		flags: []cli.Flag{&cli.BoolFlag{Name: "known", Usage: "print the known words instead"}},
		do:    checkWords,
	}
}

func checkWords(r *run) error {
	checker, err := answer.WordCheck{}.Answer(r.Front)
	if err != nil {
		return err
	}
	type result struct {
		Words   [0]answer.Checked `json:"words"`
		Unknown int64             `json:"unknown"`
	}
	list, known := jsonList[result, answer.Checked]{w: r.out, result: new(result)}, int64(0)
	exact, printKnown, trim := r.c.Bool("exact"), r.c.Bool("known"), answer.Trim
	if exact {
		trim = func(word string) string { return word }
	}
	if i := slices.IndexFunc(r.c.Args().Slice(), func(arg string) bool { return trim(arg) == "" }); i >= 0 {
		return fmt.Errorf("word %d is empty", i+1)
	}
	err = wordSource{
		greeting: "Type words to check.",
		// A space, a comma or a semicolon is part of a word if the dictionary has it, as in "ice cream".
		isGap: func(c rune) bool {
			return c == '\n' || !exact && (c == '\t' || (c == ',' || c == ';' || unicode.IsSpace(c)) && checker.Latin.Letter(c) == dawg.NoLetter)
		},
		do: func(word string) error {
			if word = trim(word); word == "" {
				return nil
			}
			a, err := checker.Check(word)
			if err != nil {
				return err
			} else if a.Known {
				known++
			} else {
				list.result.Unknown++
			}
			if r.json {
				return list.add(a)
			} else if a.Known == printKnown {
				_, err = fmt.Fprintln(r.out, word)
			}
			return err
		},
	}.each(r)
	if err != nil {
		return err
	} else if r.json {
		list.end()
	} else if cmdline.OutIsTerminal(r.c) {
		r.notef("%d known, %d unknown", known, list.result.Unknown)
	}
	if list.result.Unknown > 0 {
		return cmdline.ErrNo
	}
	return nil
}

func wordSuggest() command {
	q := answer.WordSuggest{WordSearch: answer.WordSearch{Limit: answer.DefaultSuggestions}}
	return command{
		args: "WORD", usage: "list likely corrections of a word, the likeliest first",
		help:  "Example:\n   lexsolve word suggest teh",
		least: 1, most: 1,
		flags: []cli.Flag{intFlag(&q.Limit, "limit", "print the first `N` words; 0 is all", "")},
		do:    func(r *run) error { return listWords(r, &q, &q.WordSearch) },
	}
}

func wordComplete() command {
	var q answer.WordComplete
	return command{
		args: "PREFIX", usage: "list the words that start with a prefix",
		help:  "Example:\n   lexsolve word complete cross --top 10",
		least: 1, most: 1,
		flags: listFlags(&q.WordSearch, intFlag(new(int), "top", "print the `N` heaviest words, the commonest first", "all, in order")),
		do: func(r *run) error {
			q.Top = ifSet(r, "top", r.c.Int)
			return listWords(r, &q, &q.WordSearch)
		},
	}
}

func wordMatch() command {
	var q answer.WordMatch
	return command{
		args: "PATTERN", usage: "list the words that fit a pattern",
		help: "? is one letter and * is any letters, or none. [aeiou] is one of those, [a-f] one in\n" +
			"that range, and [^aeiou] any other. Quote the pattern, or the shell will read it.\n\nExamples:\n" +
			"   lexsolve word match '?r?ss??rd'\n" +
			"   lexsolve word match '*q[^u]*'\n" +
			"   lexsolve word match '*' --alphabet tacenol --contains t --min-len 4 --common",
		most:  anyNumber,
		flags: listFlags(&q.WordSearch, filterFlags(&q.WordFilter)...),
		do: func(r *run) error {
			if err := cmdline.Args(r.c, 1, 1); err != nil {
				return fmt.Errorf("%w; put the pattern in quotes, as in 'c?t*'", err)
			}
			return listWords(r, &q, &q.WordSearch)
		},
	}
}

func wordAnagram() command {
	var q answer.WordAnagram
	return command{
		args: "LETTERS", usage: "list the words that use all of some letters",
		help: "? is a blank. For words that use only some of the letters, see scrabble rack.\n\nExample:\n" +
			"   lexsolve word anagram 'listen?'",
		least: 1, most: anyNumber, flags: listFlags(&q.WordSearch, filterFlags(&q.WordFilter)...),
		do: func(r *run) error { return listWords(r, &q, &q.WordSearch) },
	}
}

func wordNear() command {
	q := answer.WordNear{Distance: 2}
	return command{
		args: "WORD", usage: "list the words within a few edits of a word, nearest first",
		help: "An edit adds, drops or changes one letter.\n\nExample:\n" +
			"   lexsolve word near recieve --distance 1 --swaps",
		least: 1, most: 1,
		flags: listFlags(&q.WordSearch,
			intFlag(&q.Distance, "distance", "allow up to `N` edits, from 1 to 4", ""),
			boolFlag(&q.Swaps, "swaps", "count swapping two neighbouring letters as one edit")),
		do: func(r *run) error { return listWords(r, &q, &q.WordSearch) },
	}
}

// filterFlags returns the flags of a filter. --alphabet and --min-len, which every command has, do the rest.
func filterFlags(filter *answer.WordFilter) []cli.Flag {
	return []cli.Flag{
		textFlag(&filter.Contains, "contains", "keep words that have all these `LETTERS`, each as often as given", ""),
		textFlag(&filter.Without, "without", "keep words that have none of these `LETTERS`", ""),
	}
}

// listFlags returns the flags that listWords follows, and then a command's own.
func listFlags(search *answer.WordSearch, own ...cli.Flag) []cli.Flag {
	return append([]cli.Flag{
		&cli.BoolFlag{Name: "count", Usage: "print only the number of words"},
		intFlag(&search.Limit, "limit", "print the first `N` words", "all"),
	}, own...)
}

// listWords fills the search of q from the arguments. It prints a word a line, their number, or JSON with the whole entries.
func listWords[E any](r *run, q answer.Question[iter.Seq[E]], search *answer.WordSearch) error {
	countOnly := r.c.Bool("count")
	if search.Limit > 0 && countOnly {
		return errors.New("give --count or --limit, not both")
	}
	search.Text, r.script = strings.Join(r.c.Args().Slice(), ""), r.c.String("alphabet")
	entries, err := q.Answer(r.Front)
	if err != nil {
		return err
	}
	var list struct {
		Count int `json:"count"`
		Words []E `json:"words,omitzero"`
	}
	if !countOnly {
		list.Words = []E{}
	}
	for e := range entries {
		if list.Count++; r.json && !countOnly {
			list.Words = append(list.Words, e)
		} else if !countOnly {
			if _, err := fmt.Fprintln(r.out, e); err != nil {
				return err
			}
		}
	}
	if r.json {
		return cmdline.WriteJSON(r.c, list)
	} else if countOnly {
		fmt.Fprintln(r.out, list.Count)
	}
	return nil
}
