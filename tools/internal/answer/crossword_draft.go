package answer

import (
	"fmt"
	"strings"

	"github.com/lexbake/lexbake/solver/crossword"
)

// A Draft is a crossword that someone is editing. Title, Author and Clues are HTML, as in ipuz.
type Draft struct {
	Grid   string            `json:"grid"`
	Title  string            `json:"title"`
	Author string            `json:"author"`
	Clues  map[string]string `json:"clues"`  // by the entry's place
	Source string            `json:"source"` // the file that it came from, as ipuz; empty if there was none
}

// placeOf names an entry by its first cell and direction, as in "0.4d". Unlike its number, that outlasts a new block elsewhere.
func placeOf(e crossword.Entry) string {
	if e.Down {
		return fmt.Sprintf("%d.%dd", e.Row, e.Col)
	}
	return fmt.Sprintf("%d.%da", e.Row, e.Col)
}

// CrosswordOpen asks for the draft in an ipuz file, or in the rows of a grid.
type CrosswordOpen struct{ File string }

func (q CrosswordOpen) Answer(Front) (Draft, error) {
	p, err := crossword.ParsePuzzle(q.File)
	if err != nil {
		return Draft{}, InField("file", err)
	}
	text := p.Text()
	d := Draft{strings.Join(p.Grid.Rows(), "/"), text.Title, text.Author, map[string]string{}, string(p.IPUZ())}
	for e, clue := range text.Clues {
		d.Clues[placeOf(e)] = clue
	}
	return d, nil
}

// CrosswordSave asks for a draft as ipuz, with all that its source had besides.
type CrosswordSave struct{ Draft }

// A Saved is the file of a draft.
type Saved struct {
	IPUZ string `json:"ipuz"`
}

func (q CrosswordSave) Answer(Front) (Saved, error) {
	grid, err := crossword.ParseGrid(q.Grid)
	p := &Puzzle{Grid: grid}
	if err == nil && q.Source != "" {
		p, err = crossword.ParsePuzzle(q.Source)
	}
	if err != nil {
		return Saved{}, err
	}
	text := crossword.Text{Title: q.Title, Author: q.Author, Clues: map[crossword.Entry]string{}}
	for _, e := range grid.Entries() {
		text.Clues[e] = q.Clues[placeOf(e)]
	}
	return Saved{string(p.Edited(grid, text).IPUZ())}, nil
}
