package ask

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/solver/crossword"
)

// A puzzle is a crossword as the page has it. Title, Author and Clues are HTML, as in ipuz.
type puzzle struct {
	Grid   string            `json:"grid"`
	Title  string            `json:"title"`
	Author string            `json:"author"`
	Clues  map[string]string `json:"clues"`  // by the entry's place
	Source string            `json:"source"` // the file that it came from, as ipuz; empty if there was none
}

// openPuzzle reads an ipuz file, or the rows of a grid.
func openPuzzle(r *request, _ struct{}) (puzzle, error) {
	text, err := r.fileText()
	if err != nil {
		return puzzle{}, inField("file", err)
	}
	parsed, err := crossword.ParsePuzzle(text)
	if err != nil {
		return puzzle{}, inField("file", err)
	}
	file := ipuzOf(parsed)
	p := puzzle{strings.Join(parsed.Grid.Rows(), "/"), file.title, file.author, map[string]string{}, string(parsed.IPUZ())}
	for place, c := range file.cluesByPlace() {
		if c.text != "" {
			p.Clues[place] = c.text
		}
	}
	return p, nil
}

type savedPuzzle struct {
	IPUZ string `json:"ipuz"`
}

// savePuzzle writes a puzzle as ipuz, with all that its source had and the page does not show.
func savePuzzle(_ *request, p puzzle) (savedPuzzle, error) {
	grid, err := crossword.ParseGrid(p.Grid)
	if err != nil {
		return savedPuzzle{}, err
	}
	source := &crossword.Puzzle{Grid: grid}
	if p.Source != "" {
		if source, err = crossword.ParsePuzzle(p.Source); err != nil {
			return savedPuzzle{}, err
		}
	}
	old := ipuzOf(source)
	oldClues, sameBlocks := old.cluesByPlace(), blocksOf(source.Grid) == blocksOf(grid)
	var file *ipuzFile
	if sameBlocks {
		source.Grid = grid
		file = ipuzOf(source)
	} else {
		file = ipuzOf(&crossword.Puzzle{Grid: grid})
		file.takeOver(old)
	}

	clues := map[string][]*clue{}
	for _, e := range grid.Entries() {
		c, heading := *cmp.Or(oldClues[placeOf(e)], new(clue)), old.headingOf(e)
		c.number, c.text = file.labelOf(e), p.Clues[placeOf(e)]
		clues[heading] = append(clues[heading], &c)
	}
	if sameBlocks { // the clues that belong to no one entry, such as those of a diagonal, still hold
		placed := slices.Collect(maps.Values(oldClues))
		for heading, all := range old.clues {
			clues[heading] = append(clues[heading], slices.DeleteFunc(all, func(c *clue) bool { return slices.Contains(placed, c) })...)
		}
	}
	file.fields["clues"] = mustJSON(clues)
	for name, text := range map[string]string{"title": p.Title, "author": p.Author} {
		if delete(file.fields, name); text != "" {
			file.fields[name] = mustJSON(text)
		}
	}
	return savedPuzzle{string(mustJSON(file.fields)) + "\n"}, nil
}

// blocksOf returns a grid's rows with every letter taken out.
func blocksOf(grid crossword.Grid) string {
	return strings.Map(func(r rune) rune {
		if r == crossword.Block || r == '/' {
			return r
		}
		return crossword.Free
	}, strings.Join(grid.Rows(), "/"))
}
