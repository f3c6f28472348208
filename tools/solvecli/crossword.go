package solvecli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const maxPuzzleBytes = 1 << 20

const gridHelp = "FILE is ipuz, or a line for each row with # for a block, . or ? for a free cell, and\n" +
	"letters that stay; - is standard input. A list of WORD;SCORE lines gives its scores\n" +
	"as weights. For an empty grid in Russian, add --dict ru.\n\n"

func crosswordGroup() command {
	return command{
		usage:       "fill crossword grids",
		help:        "Example:\n   printf '#....\\n.....\\nhello\\n.....\\n....#\\n' | lexsolve crossword fill -",
		subcommands: []entry{{"fill", crosswordFill}, {"slot", crosswordSlot}, {"show", crosswordShow}},
	}
}

// puzzleFlags returns a command's own flags, and then those that writePuzzle follows.
func puzzleFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, svgFlags("draw the numbered grid in `FILE`"), []cli.Flag{
		&cli.BoolFlag{Name: "unsolved", Usage: "leave the letters out of --svg"},
		fileFlag("ipuz", "write the puzzle to `FILE` as ipuz, with the clues of the answers that stayed"),
	})
}

// readPuzzle reads the file of the first argument. It refuses before the search what could not be written after it.
func (r *run) readPuzzle(q *answer.CrosswordRead) (err error) {
	if r.c.Bool("unsolved") && !r.c.IsSet("svg") {
		return errors.New("--unsolved leaves the letters out of a picture, so it needs --svg FILE")
	} else if r.c.IsSet("svg") && filepath.Clean(r.c.String("svg")) == filepath.Clean(r.c.String("ipuz")) {
		return errors.New("--svg and --ipuz need a file each")
	}
	path := r.c.Args().First()
	if q.Grid, err = r.read("grid", path, maxPuzzleBytes); err != nil {
		if _, notGrid := (answer.CrosswordRead{Grid: path}).Answer(r.Front); notGrid == nil && strings.Contains(path, "/") {
			err = fmt.Errorf("%w; if those are the grid's rows, send them to standard input and give - as the file", err)
		}
	}
	if err != nil || !r.c.IsSet("ipuz") {
		return err
	}
	a, err := q.Answer(r.Front)
	if err != nil {
		return err
	}
	return r.checkIPUZ(a.Puzzle)
}

// checkIPUZ refuses the file of --ipuz if it holds anything that writing the puzzle there would lose.
func (r *run) checkIPUZ(puzzle *answer.Puzzle) error {
	path := r.c.String("ipuz")
	return cmdline.CheckReplace(r.c, path, "this puzzle, or one that Lexbake wrote and nobody has added to", func(old []byte) bool {
		decoded, _ := cmdline.ReadText(r.c, path, maxPuzzleBytes) // the run's own input may be in another encoding
		return puzzle.CanReplace(string(old)) || puzzle.CanReplace(decoded)
	})
}

// writePuzzle writes the files of --ipuz and --svg.
func (r *run) writePuzzle(a answer.Crossword) error {
	if r.c.IsSet("ipuz") {
		if err := r.checkIPUZ(a.Puzzle); err != nil { // again, as the file may have been edited during the search
			return err
		} else if err := r.writeFile("ipuz", a.Puzzle.IPUZ()); err != nil {
			return err
		}
		for _, clue := range a.Puzzle.StaleClues() {
			r.notef("note: the answer changed, so this clue was set aside: %s", clue)
		}
	}
	return r.writeSVG(func() []byte { return draw.GridSVG(a.Rows, "a crossword", !r.c.Bool("unsolved")) })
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

func crosswordFill() command {
	var q answer.CrosswordFill
	return command{
		args: "FILE", usage: "give every entry a word, and no word twice",
		help: "Heavier words come first. Entries that are written out in full stand, even if no list\n" +
			"has them. Exits with 1 if no fill exists, and with 2 if none was found in time.\n\n" + gridHelp + "Examples:\n" +
			"   lexsolve crossword fill grid.txt --common --seed 7\n" +
			"   printf '.....\\n.#.#.\\n.....\\n.#.#.\\n.....\\n' | lexsolve crossword fill - --theme мороз,санки,замок\n" +
			"   lexsolve crossword fill draft.ipuz --words scored.dict --timeout 30s --ipuz filled.ipuz",
		least: 1, most: 1,
		flags: puzzleFlags(
			textFlag(&q.Theme, "theme", "put in as many of these `WORDS`, with commas between them, as there is room for", ""),
			seedFlag(&q.Seed, "take fill number `N`; each is the same on any number of threads", ""),
			&cli.DurationFlag{Name: "timeout", Usage: "go on looking for heavier words, but stop after `TIME`, such as 30s", DefaultText: "none"},
			threadsFlag()),
		do: func(r *run) error { return r.fill(q) },
	}
}

func (r *run) fill(q answer.CrosswordFill) error {
	if err := r.readPuzzle(&q.CrosswordRead); err != nil {
		return err
	}
	q.Improve, r.catchSignals = r.c.Duration("timeout") > 0, true
	q.Progress = func(p answer.FillProgress) { r.showProgress(func() string { return fillProgress(p) }) }
	a, err := q.Answer(r.Front)
	if len(a.Rows) == 0 {
		return sayNoFill(r, a, err)
	} else if grid := strings.Join(a.Rows, "\n"); strings.ContainsRune(grid, answer.Free) {
		r.notef("the fullest grid so far:\n%s\n", grid)
		return fmt.Errorf("the search was %s before it found a fill; one may still exist", r.stopCause())
	}
	// The files come first: after SIGHUP, printing to a pipe may end the program.
	r.clearProgress()
	writeErr := r.writePuzzle(a)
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

func fillProgress(p answer.FillProgress) string {
	if p.Filled < p.Entries {
		return fmt.Sprintf("filling: at best %d of %d entries so far", p.Filled, p.Entries)
	}
	return fmt.Sprintf("improving: mean weight %.1f, lightest %g; Ctrl-C keeps this fill", p.Mean, p.Worst)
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
		args: "FILE", usage: "list a grid's numbered entries, or write it as ipuz or SVG, without filling it",
		help:  gridHelp + "Example:\n   lexsolve crossword show grid.txt --svg grid.svg --unsolved",
		least: 1, most: 1, flags: puzzleFlags(),
		do: func(r *run) error {
			if err := r.readPuzzle(&q.CrosswordRead); err != nil {
				return err
			}
			a, err := q.Answer(r.Front)
			if err != nil {
				return err
			} else if err := r.writePuzzle(a); err != nil {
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
