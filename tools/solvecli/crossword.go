package solvecli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

const gridHelp = "FILE is ipuz or .puz, or a line for each row with # for a block, . or ? for a free cell,\n" +
	"and letters that stay; - is standard input. A list of WORD;SCORE lines gives its scores\n" +
	"as weights. For an empty grid in Russian, add --dict ru.\n\n"

func crosswordGroup() command {
	return command{
		usage:       "make, fill and check crosswords",
		help:        "Example:\n   lexsolve crossword make 15x15 --theme 'space opera, lightsaber' --puz stars.puz",
		subcommands: []entry{{"make", crosswordMake}, {"fill", crosswordFill}, {"slot", crosswordSlot}, {"show", crosswordShow}, {"check", crosswordCheck}},
	}
}

// sayNoFill words the error of a grid that has no fill, and returns any other as it is.
func sayNoFill[A any](r *run, a A, err error) error {
	if !isNo(err) {
		return err
	}
	if r.notef("no fill exists: %v", r.explain(err)); r.c.IsSet("words") && !r.c.IsSet("dict") {
		r.notef("note: only the words of --words were used; --dict adds built-in ones")
	}
	return cmp.Or(reply(r, a, func(A) {}), cmdline.ErrNo)
}

// searchFlags returns a command's own flags, and then those of every command that fills a grid.
func searchFlags(q *answer.FillSearch, own ...cli.Flag) []cli.Flag {
	return puzzleFlags(append(own,
		textFlag(&q.Theme, "theme", "put in as many of these `WORDS`, with commas between them, as there is room for", ""),
		seedFlag(&q.Seed, "take fill number `N`; each is the same on any number of threads", ""),
		&cli.DurationFlag{Name: "timeout", Usage: "go on looking for heavier words, but stop after `TIME`, such as 30s", DefaultText: "none"},
		threadsFlag())...)
}

func styleFlag(field *string) cli.Flag {
	return textFlag(field, "style", "the `NAME` of the grid's custom: american, where every cell is crossed, or lattice", "lattice for Russian")
}

func crosswordMake() command {
	var q answer.CrosswordMake
	return command{
		args: "RxC", usage: "design a symmetric grid around a theme, and fill it",
		help: "Theme words of one length go across in symmetric places. Exits with 1 if no grid is found.\n\nExamples:\n" +
			"   lexsolve crossword make 15x15 --theme 'space opera, lightsaber, death star, star fleet' --puz stars.puz\n" +
			"   lexsolve crossword make 5x5 --seed 7\n" +
			"   lexsolve crossword make 11x11 --theme мороз,санки,снеговик --svg зима.svg",
		least: 1, most: 1,
		flags: searchFlags(&q.FillSearch, styleFlag(&q.Style), &cli.IntFlag{Name: "max-entries", Usage: "allow at most `N` entries", DefaultText: "78 at 15x15"}),
		do: func(r *run) (err error) {
			if q.Size, err = answer.ParseSize(r.args()); err != nil {
				return err
			} else if err := cmp.Or(r.checkPuzzleFlags(), r.checkPuzzleFiles(new(answer.Puzzle))); err != nil {
				return err
			}
			q.MaxEntries = ifSet(r, "max-entries", r.c.Int)
			r.followFill(&q.FillSearch)
			a, err := q.Answer(r.Front)
			if isNo(err) {
				return cmp.Or(reply(r, a, func(answer.Crossword) {}), err)
			} else if len(a.Rows) == 0 && r.stopped(err) {
				return fmt.Errorf("the search was %s before it found a grid", r.stopCause())
			}
			return r.printFill(a, err)
		},
	}
}

func crosswordFill() command {
	var q answer.CrosswordFill
	return command{
		args: "FILE", usage: "give every entry a word, and no word twice in any form",
		help: "Heavier words come first. Entries that are written out in full stand, even if no list\n" +
			"has them. Exits with 1 if no fill exists, and with 2 if none was found in time.\n\n" + gridHelp + "Examples:\n" +
			"   lexsolve crossword fill grid.txt --common --seed 7\n" +
			"   printf '.....\\n.#.#.\\n.....\\n.#.#.\\n.....\\n' | lexsolve crossword fill - --theme мороз,санки,замок\n" +
			"   lexsolve crossword fill draft.ipuz --words scored.dict --timeout 30s --ipuz filled.ipuz\n" +
			"   lexsolve crossword fill filled.ipuz --refill 17A,3D --ipuz filled.ipuz",
		least: 1, most: 1,
		flags: searchFlags(&q.FillSearch, textFlag(&q.Refill, "refill", "give other words to these `ENTRIES`, such as 17A,3D, with the least change around them", "")),
		do: func(r *run) error {
			if err := r.readPuzzle(&q.CrosswordRead); err != nil {
				return err
			}
			r.followFill(&q.FillSearch)
			a, err := q.Answer(r.Front)
			if q.Refill != "" && len(a.Rows) > 0 {
				r.noteChanges(a)
			}
			return r.printFill(a, err)
		},
	}
}

// followFill makes a search follow --timeout, show its progress, and keep its best fill at Ctrl-C.
func (r *run) followFill(q *answer.FillSearch) {
	q.Improve, r.catchSignals = r.c.Duration("timeout") > 0, true
	q.Progress = func(p answer.FillProgress) {
		r.showProgress(func() string {
			if p.Grids > 0 {
				return fmt.Sprintf("designing: %d grids tried so far", p.Grids)
			} else if p.Filled < p.Entries {
				return fmt.Sprintf("filling: at best %d of %d entries so far", p.Filled, p.Entries)
			}
			return fmt.Sprintf("improving: mean weight %.1f, lightest %g; Ctrl-C keeps this fill", p.Mean, p.Worst)
		})
	}
}

func (r *run) noteChanges(a answer.Crossword) {
	var changes []string
	for _, e := range a.Entries {
		if !e.Given && !strings.Contains(e.Word, answer.Free) {
			changes = append(changes, e.Name+" "+e.Word)
		}
	}
	r.notef("%d of %d entries changed: %s", len(changes), len(a.Entries), strings.Join(changes, ", "))
}

// printFill prints a search's result, and writes its files.
func (r *run) printFill(a answer.Crossword, err error) error {
	if len(a.Rows) == 0 {
		return sayNoFill(r, a, err)
	} else if grid := strings.Join(a.Rows, "\n"); strings.Contains(grid, answer.Free) {
		r.notef("the fullest grid so far:\n%s\n", grid)
		return fmt.Errorf("the search was %s before it found a fill; one may still exist", r.stopCause())
	}
	// The files come first: after SIGHUP, printing to a pipe may end the program.
	r.clearProgress()
	writeErr := r.writePuzzle(a.Puzzle)
	if a.Mean != nil && (*a.Mean != 0 || *a.Worst != 0) {
		note := fmt.Sprintf("the words weigh %.1f on average, and the lightest %g", *a.Mean, *a.Worst)
		if err != nil {
			note += "; that is the best so far, as the search was " + r.stopCause()
		}
		r.notef("%s", note)
	}
	// The fill is printed even if a file could not be written, so that it is not lost.
	return cmp.Or(writeErr, reply(r, a, func(a answer.Crossword) { r.printLines(a.Rows) }))
}

func crosswordSlot() command {
	var q answer.CrosswordSlot
	return command{
		args: "FILE ENTRY", usage: "list the words that can still go in one entry, the heaviest first",
		help: "ENTRY is a number and a direction, such as 17A or 3D. A word is listed if it leaves\n" +
			"words for the crossing entries, and those do for theirs. Exits with 1 if none does.\n\n" + gridHelp + "Example:\n" +
			"   lexsolve crossword slot grid.txt 17A --limit 20",
		least: 2, most: 2, flags: []cli.Flag{intFlag(&q.Limit, "limit", "list the first `N` words", "all")},
		do: func(r *run) error {
			if err := r.readPuzzle(&q.CrosswordRead); err != nil {
				return err
			}
			q.Entry = r.c.Args().Get(1)
			a, err := q.Answer(r.Front)
			if err != nil {
				return sayNoFill(r, a, err)
			}
			// A person wants the weights too, and a script only the words.
			withWeights := cmdline.OutIsTerminal(r.c) && slices.ContainsFunc(a.Words, func(w answer.Candidate) bool { return w.Weight != 0 })
			return reply(r, a, func(a answer.Candidates) {
				printEach(r, a.Words, func(w answer.Candidate) string {
					if withWeights {
						return fmt.Sprintf("%s  %g", w.Word, w.Weight)
					}
					return w.Word
				})
			})
		},
	}
}

func crosswordShow() command {
	var q answer.CrosswordShow
	return command{
		args: "FILE", usage: "list a grid's numbered entries, or write it as ipuz, .puz or SVG, without filling it",
		help:  gridHelp + "Example:\n   lexsolve crossword show grid.txt --svg grid.svg --unsolved",
		least: 1, most: 1, flags: puzzleFlags(),
		do: func(r *run) error {
			if err := r.readPuzzle(&q.CrosswordRead); err != nil {
				return err
			}
			a, err := q.Answer(r.Front)
			if err != nil {
				return err
			} else if err := r.writePuzzle(a.Puzzle); err != nil {
				return err
			}
			return reply(r, a, func(a answer.Crossword) { printEach(r, a.Entries, entryLine) })
		},
	}
}

func entryLine(e answer.Entry) string {
	line := fmt.Sprintf("%4s  %s", e.Name, e.Word)
	if e.Weight != nil {
		return fmt.Sprintf("%s  %g", line, *e.Weight)
	} else if e.Given {
		return line + "  (not in the dictionary)"
	}
	return line
}

func crosswordCheck() command {
	var q answer.CrosswordCheck
	return command{
		args: "FILE", usage: "list what an editor would send a puzzle back for",
		help: "That is entries with no word, no clue or under three letters, words that the list lacks or that come twice\n" +
			"in any form, uncrossed cells, and a grid in pieces or without symmetry. Exits with 1 if there is any.\n\n" +
			gridHelp + "Example:\n   lexsolve crossword check sunday.puz",
		least: 1, most: 1, flags: []cli.Flag{styleFlag(&q.Style)},
		do: func(r *run) error {
			if err := r.readPuzzle(&q.CrosswordRead); err != nil {
				return err
			}
			a, err := q.Answer(r.Front)
			if err == nil {
				err = reply(r, a, func(a answer.Flaws) { printEach(r, a.Flaws, func(f answer.Flaw) string { return f.Reason }) })
			}
			if err == nil && len(a.Flaws) > 0 {
				return cmdline.ErrNo
			}
			return err
		},
	}
}
