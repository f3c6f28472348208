package solvecli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/crossword"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const maxPuzzleBytes = 1 << 20

const gridHelp = "FILE is ipuz, or a line for each row with # for a block, . or ? for a free cell, and\n" +
	"letters that stay; - is standard input. A list of WORD;SCORE lines gives its scores\n" +
	"as weights. For an empty grid in Russian, add --dict ru.\n\n"

func crosswordCommand(s dictionaries) *cli.Command {
	outputs := func(own ...cli.Flag) []cli.Flag {
		return s.flags(append(own,
			&cli.StringFlag{Name: "ipuz", Usage: "write the puzzle to `FILE` as ipuz, with the clues of the answers that stayed", TakesFile: true},
			svgFlag("draw the numbered grid in `FILE`"), cmdline.ForceFlag(),
			&cli.BoolFlag{Name: "unsolved", Usage: "leave the letters out of --svg"})...)
	}
	return &cli.Command{
		Name:        "crossword",
		Usage:       "fill crossword grids",
		Description: "Example:\n   printf '#....\\n.....\\nhello\\n.....\\n....#\\n' | lexsolve crossword fill -",
		Subcommands: []*cli.Command{{
			Name:      "fill",
			Usage:     "give every entry a word, and no word twice",
			ArgsUsage: "FILE",
			Description: "Heavier words come first. Entries that are written out in full stand, even if no list\n" +
				"has them. Exits with 1 if no fill exists, and with 2 if none was found in time.\n\n" + gridHelp + "Examples:\n" +
				"   lexsolve crossword fill grid.txt --common --seed 7\n" +
				"   printf '.....\\n.#.#.\\n.....\\n.#.#.\\n.....\\n' | lexsolve crossword fill - --theme мороз,санки,замок\n" +
				"   lexsolve crossword fill draft.ipuz --words scored.dict --timeout 30s --ipuz filled.ipuz",
			Flags: outputs(
				&cli.StringFlag{Name: "theme", Usage: "put in as many of these `WORDS`, with commas between them, as there is room for"},
				&cli.Uint64Flag{Name: "seed", Usage: "take fill number `N`; each is the same on any number of threads"},
				&cli.DurationFlag{Name: "timeout", Usage: "go on looking for heavier words, but stop after `TIME`, such as 30s", DefaultText: "none"},
				threadsFlag()),
			Action: s.crosswordFill,
		}, {
			Name:      "slot",
			Usage:     "list the words that can still go in one entry, the heaviest first",
			ArgsUsage: "FILE ENTRY",
			Description: "ENTRY is a number and a direction, such as 17A or 3D. A word is listed if it leaves\n" +
				"words for the crossing entries, and those do for theirs. Exits with 1 if none does.\n\n" + gridHelp + "Example:\n" +
				"   lexsolve crossword slot grid.txt 17A --limit 20",
			Flags:  s.flags(&cli.IntFlag{Name: "limit", Usage: "list the first `N` words", DefaultText: "all"}),
			Action: s.crosswordSlot,
		}, {
			Name:        "show",
			Usage:       "list a grid's numbered entries, or write it as ipuz or SVG, without filling it",
			ArgsUsage:   "FILE",
			Description: gridHelp + "Example:\n   lexsolve crossword show grid.txt --svg grid.svg --unsolved",
			Flags:       outputs(),
			Action:      s.crosswordShow,
		}},
	}
}

// openPuzzle reads the file of the first argument, and opens the dictionary for it.
func (s dictionaries) openPuzzle(c *cli.Context, args int) (*crossword.Puzzle, *crossword.Filler, error) {
	if err := cmp.Or(cmdline.Args(c, args, args), checkOutputs(c)); err != nil {
		return nil, nil, err
	}
	path := c.Args().First()
	text, err := cmdline.ReadText(c, path, maxPuzzleBytes)
	if err != nil {
		if _, notGrid := crossword.ParseGrid(path); notGrid == nil && strings.Contains(path, "/") {
			err = fmt.Errorf("%w; if those are the grid's rows, send them to standard input and give - as the file", err)
		}
		return nil, nil, err
	}
	puzzle, err := crossword.ParsePuzzle(text)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", cmdline.InputName(path), err)
	}
	if err := checkIPUZ(c, puzzle); err != nil {
		return nil, nil, err
	}
	dict, err := s.open(c, puzzle.Grid.String()+c.String("theme"))
	if err != nil {
		return nil, nil, err
	}
	filler, err := crossword.NewFiller(dict)
	return puzzle, filler, err
}

// checkOutputs refuses before the search what could not be written after it.
func checkOutputs(c *cli.Context) error {
	if c.Bool("unsolved") && !c.IsSet("svg") {
		return errors.New("--unsolved leaves the letters out of a picture, so it needs --svg FILE")
	}
	if c.IsSet("svg") && filepath.Clean(c.String("svg")) == filepath.Clean(c.String("ipuz")) {
		return errors.New("--svg and --ipuz need a file each")
	}
	return checkSVG(c)
}

// writePuzzle writes the files of --ipuz and --svg, and reports whether one of them was standard output.
func writePuzzle(c *cli.Context, p *crossword.Puzzle) (isOutput bool, err error) {
	if c.IsSet("ipuz") {
		if err = checkIPUZ(c, p); err == nil { // again, as the file may have been edited during the search
			err = writeOutput(c, "ipuz", p.IPUZ())
		}
	}
	if c.IsSet("svg") && err == nil {
		err = writeSVG(c, draw.GridSVG(p.Grid, "a crossword", !c.Bool("unsolved")))
	}
	return c.String("ipuz") == "-" || c.String("svg") == "-", err
}

// sayNoFill turns the error of a grid that has no fill into a clean "no", with empty as its JSON answer.
func sayNoFill[T any](c *cli.Context, err error, empty func(*crossword.NoFillError) T) error {
	noFill, ok := errors.AsType[*crossword.NoFillError](err)
	if !ok {
		return err
	}
	cmdline.Notef(c, "no fill exists: %v", noFill)
	if c.IsSet("words") && !c.IsSet("dict") {
		cmdline.Notef(c, "note: only the words of --words were used; --dict adds built-in ones")
	}
	if c.Bool("json") {
		return cmp.Or(cmdline.WriteJSON(c, empty(noFill)), cmdline.ErrNo)
	}
	return cmdline.ErrNo
}

func (s dictionaries) crosswordFill(c *cli.Context) error {
	threads, err := threadCount(c)
	if err != nil {
		return err
	}
	puzzle, filler, err := s.openPuzzle(c, 1)
	if err != nil {
		return err
	}
	run, err := startRun(c, true)
	if err != nil {
		return err
	}
	defer run.end()
	given, err := placeTheme(run.ctx, c, filler, puzzle.Grid)
	if given == nil {
		return err
	}
	puzzle.Grid, err = filler.Fill(run.ctx, given, crossword.Options{
		Seed: c.Uint64("seed"), Improve: c.Duration("timeout") > 0, Threads: threads,
		Progress: func(p crossword.Progress) { run.show(func() string { return fillProgress(p) }) },
	})
	run.clear()
	switch {
	case puzzle.Grid == nil:
		return sayNoFill(c, err, answer.NoFill)
	case strings.ContainsRune(puzzle.Grid.String(), crossword.Free):
		cmdline.Notef(c, "the fullest grid so far:\n%s", puzzle.Grid)
		return fmt.Errorf("the search was %s before it found a fill; one may still exist", run.stopCause())
	}
	// The files come first: after SIGHUP, printing to a pipe may end the program.
	isOutput, writeErr := writePuzzle(c, puzzle)
	if c.IsSet("ipuz") && writeErr == nil {
		for _, clue := range puzzle.StaleClues() {
			cmdline.Notef(c, "note: the answer changed, so this clue was set aside: %s", clue)
		}
	}
	result := answer.CrosswordOf(filler, given, puzzle.Grid)
	if result.Mean != nil && (*result.Mean != 0 || *result.Worst != 0) {
		note := fmt.Sprintf("the words weigh %.1f on average, and the lightest %g", *result.Mean, *result.Worst)
		if err != nil {
			note += "; that is the best so far, as the search was " + run.stopCause()
		}
		cmdline.Notef(c, "%s", note)
	}
	switch {
	case isOutput:
	case c.Bool("json"):
		return cmp.Or(writeErr, cmdline.WriteJSON(c, result))
	default: // even if a file could not be written, so that the fill is not lost
		fmt.Fprint(c.App.Writer, puzzle.Grid)
	}
	return writeErr
}

// placeTheme returns the grid with the words of --theme, or nil with an error. A search that is stopped keeps those so far.
func placeTheme(ctx context.Context, c *cli.Context, filler *crossword.Filler, grid crossword.Grid) (crossword.Grid, error) {
	if !c.IsSet("theme") {
		return grid, nil
	}
	themed, leftOut, err := filler.Place(ctx, grid, answer.ThemeWords(c.String("theme")), c.Uint64("seed"))
	if leftOut != nil {
		cmdline.Notef(c, "note: no room was found for %q", leftOut)
	}
	return themed, err
}

func fillProgress(p crossword.Progress) string {
	if p.Filled < p.Entries {
		return fmt.Sprintf("filling: at best %d of %d entries so far", p.Filled, p.Entries)
	}
	return fmt.Sprintf("improving: mean weight %.1f, lightest %g; Ctrl-C keeps this fill", p.Mean, p.Worst)
}

func (s dictionaries) crosswordSlot(c *cli.Context) error {
	limit, err := answerLimit(c)
	if err != nil {
		return err
	}
	puzzle, filler, err := s.openPuzzle(c, 2)
	if err != nil {
		return err
	}
	entry, err := puzzle.Grid.Entry(c.Args().Get(1))
	if err != nil {
		return err
	}
	words, err := filler.Candidates(c.Context, puzzle.Grid, entry)
	if err != nil {
		return sayNoFill(c, err, func(*crossword.NoFillError) answer.Words[answer.Candidate] { return answer.Candidates(nil) })
	}
	if words = words[:min(len(words), cmp.Or(limit, len(words)))]; c.Bool("json") {
		return cmdline.WriteJSON(c, answer.Candidates(words))
	}
	// A person wants the weights too, and a script only the words.
	withWeights := cmdline.OutIsTerminal(c) && slices.ContainsFunc(words, func(w crossword.Word) bool { return w.Weight != 0 })
	for _, w := range words {
		if withWeights {
			fmt.Fprintf(c.App.Writer, "%s  %g\n", w.Word, w.Weight)
		} else {
			fmt.Fprintln(c.App.Writer, w.Word)
		}
	}
	return nil
}

func (s dictionaries) crosswordShow(c *cli.Context) error {
	puzzle, filler, err := s.openPuzzle(c, 1)
	if err != nil {
		return err
	}
	if isOutput, err := writePuzzle(c, puzzle); isOutput || err != nil {
		return err
	}
	result := answer.CrosswordOf(filler, puzzle.Grid, puzzle.Grid)
	if c.Bool("json") {
		return cmdline.WriteJSON(c, result)
	}
	for _, e := range result.Entries {
		note := ""
		if e.Weight != nil {
			note = fmt.Sprintf("  %g", *e.Weight)
		} else if e.Given {
			note = "  (not in the dictionary)"
		}
		fmt.Fprintf(c.App.Writer, "%4s  %s%s\n", e.Name, e.Word, note)
	}
	return nil
}
