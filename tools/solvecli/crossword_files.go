package solvecli

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

// puzzleFlags returns a command's own flags, and then those that writePuzzle follows.
func puzzleFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, svgFlags("draw the numbered grid in `FILE`"), []cli.Flag{
		&cli.BoolFlag{Name: "unsolved", Usage: "leave the letters out of --svg"},
		fileFlag("ipuz", "write the puzzle to `FILE` as ipuz, with the clues of the answers that stayed"),
		fileFlag("puz", "write it to `FILE` as Across Lite's .puz"),
	})
}

func (r *run) checkPuzzleFlags() error {
	if r.c.Bool("unsolved") && !r.c.IsSet("svg") {
		return errors.New("--unsolved leaves the letters out of a picture, so it needs --svg FILE")
	}
	formats, flagOf := []string{"svg", "ipuz", "puz"}, map[string]string{}
	for _, flag := range formats {
		if !r.c.IsSet(flag) {
			continue
		}
		path := filepath.Clean(r.c.String(flag))
		if other := flagOf[path]; other != "" {
			return fmt.Errorf("--%s and --%s need a file each", other, flag)
		} else if named := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")); named != flag && slices.Contains(formats, named) {
			return fmt.Errorf("--%s writes a .%[1]s file, and %s is named as a .%s file: use --%[3]s, or another name", flag, path, named)
		}
		flagOf[path] = flag
	}
	return nil
}

// readPuzzle reads the file of the first argument. It refuses before the search what could not be written after it.
func (r *run) readPuzzle(q *answer.CrosswordRead) error {
	if err := r.checkPuzzleFlags(); err != nil {
		return err
	}
	path := r.c.Args().First()
	r.files["grid"] = cmdline.InputName(path)
	file, err := cmdline.Open(r.c, path)
	if err != nil {
		if _, notGrid := (answer.CrosswordRead{Grid: path}).Answer(r.Front); notGrid == nil && strings.Contains(path, "/") {
			err = fmt.Errorf("%w; if those are the grid's rows, send them to standard input and give - as the file", err)
		}
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, 2*answer.MaxPuzzleBytes+4)) // UTF-16 has two bytes a letter
	if err == nil {
		q.Grid, err = answer.PuzzleText(data, r.c.String("encoding"))
	}
	if err != nil || !r.c.IsSet("ipuz") && !r.c.IsSet("puz") {
		return answer.InField("grid", err)
	}
	a, err := q.Answer(r.Front)
	if err != nil {
		return err
	}
	return r.checkPuzzleFiles(a.Puzzle)
}

// checkPuzzleFiles refuses the files of --ipuz and --puz if they hold anything that writing the puzzle there would lose.
func (r *run) checkPuzzleFiles(puzzle *answer.Puzzle) error {
	if r.c.IsSet("puz") && puzzle.Grid != nil {
		if _, err := puzzle.PUZ(); err != nil {
			return fmt.Errorf("--puz: %w", err)
		}
	}
	for _, flag := range []string{"ipuz", "puz"} {
		err := cmdline.CheckReplace(r.c, r.c.String(flag), "this puzzle, or one that Lexbake wrote and nobody has added to", func(old []byte) bool {
			decoded, _ := answer.PuzzleText(old, r.c.String("encoding")) // the run's own input may be in another encoding
			return puzzle.CanReplace(string(old)) || puzzle.CanReplace(decoded)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// writePuzzle writes the files of --ipuz, --puz and --svg.
func (r *run) writePuzzle(puzzle *answer.Puzzle) error {
	err := r.checkPuzzleFiles(puzzle) // again, as a file may have been edited during the search
	if err == nil && r.c.IsSet("ipuz") {
		err = r.writeFile("ipuz", puzzle.IPUZ())
	}
	if err == nil && r.c.IsSet("puz") {
		file, _ := puzzle.PUZ() // checkPuzzleFiles has seen its error
		err = r.writeFile("puz", file)
	}
	if err != nil {
		return err
	}
	if r.c.IsSet("ipuz") || r.c.IsSet("puz") {
		for _, clue := range puzzle.StaleClues() {
			r.notef("note: the answer changed, so this clue was set aside: %s", clue)
		}
	}
	return r.writeSVG(func() []byte { return draw.GridSVG(puzzle.Grid, "a crossword", !r.c.Bool("unsolved")) })
}
