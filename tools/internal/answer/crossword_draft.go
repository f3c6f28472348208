package answer

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/crossword"
)

// MaxPuzzleBytes is the size of the largest file of a puzzle.
const MaxPuzzleBytes = 1 << 20

// PuzzleText returns a puzzle's file as the questions take it: a .puz file as it is, and any other as UTF-8.
func PuzzleText(file []byte, encoding string) (string, error) {
	if crossword.IsPUZ(string(file)) {
		return string(file), nil
	}
	text, err := io.ReadAll(io.LimitReader(wordlist.Decode(bytes.NewReader(file), encoding), MaxPuzzleBytes+1)) // the questions refuse that length
	return string(text), err
}

// A Draft is a crossword that someone is editing.
type Draft struct {
	Grid string `json:"grid"`
	// Marks has a word for each circle, bar to the right of a cell, bar below one, and number of the file's own, as in "0.0o 2.0r 1.3b 0.1n12".
	Marks     string            `json:"marks"`
	Title     string            `json:"title"`
	Author    string            `json:"author"`
	Copyright string            `json:"copyright"`
	Notes     string            `json:"notes"`
	Clues     map[string]string `json:"clues"`  // by the entry's place
	Source    string            `json:"source"` // the file that it came from, as ipuz; empty if there was none
}

// placeOf names an entry by its first cell and direction, as in "0.4d". Unlike its number, that outlasts a new block elsewhere.
func placeOf(e crossword.Entry) string {
	if e.Down {
		return fmt.Sprintf("%d.%dd", e.Row, e.Col)
	}
	return fmt.Sprintf("%d.%da", e.Row, e.Col)
}

func cluesByEntry(g Grid, byPlace map[string]string) map[crossword.Entry]string {
	clues := map[crossword.Entry]string{}
	for _, e := range g.Entries() {
		clues[e] = byPlace[placeOf(e)]
	}
	return clues
}

func marksOf(g Grid) string {
	var marks []string
	for r, row := range g {
		for c, cell := range row {
			mark := func(has bool, kind string) {
				if has {
					marks = append(marks, fmt.Sprintf("%d.%d%s", r, c, kind))
				}
			}
			mark(cell.Circled, "o")
			mark(cell.BarRight, "r")
			mark(cell.BarBelow, "b")
			mark(cell.Number > 0, fmt.Sprint("n", cell.Number))
		}
	}
	return strings.Join(marks, " ")
}

// applyMarks ignores the marks of cells that the grid lacks.
func applyMarks(g Grid, marks string) {
	for mark := range strings.FieldsSeq(marks) {
		var (
			r, c, number int
			kind         rune
		)
		if n, _ := fmt.Sscanf(mark, "%d.%d%c%d", &r, &c, &kind, &number); n < 3 || min(r, c) < 0 || r >= len(g) || c >= len(g[r]) {
			continue
		}
		switch cell := &g[r][c]; kind {
		case 'o':
			cell.Circled = true
		case 'r':
			cell.BarRight = c+1 < len(g[r])
		case 'b':
			cell.BarBelow = r+1 < len(g)
		case 'n':
			cell.Number = number
		}
	}
}

// CrosswordOpen asks for the draft in a file, or in the rows of a grid.
type CrosswordOpen struct{ File string }

func (q CrosswordOpen) Answer(Front) (Draft, error) {
	p, err := crossword.ParsePuzzle(q.File)
	if err != nil {
		return Draft{}, InField("file", err)
	}
	text := p.Text()
	d := Draft{strings.Join(p.Grid.Rows(), "/"), marksOf(p.Grid), text.Title, text.Author, text.Copyright, text.Notes, map[string]string{}, string(p.IPUZ())}
	for e, clue := range text.Clues {
		d.Clues[placeOf(e)] = clue
	}
	return d, nil
}

// CrosswordSave asks for a draft's file, with all that its source had besides.
type CrosswordSave struct {
	Draft
	PUZ bool // and not ipuz
}

// A Saved is the file of a draft.
type Saved struct {
	File []byte `json:"file"`
}

func (q CrosswordSave) Answer(Front) (a Saved, err error) {
	now, err := CrosswordRead{q.Grid, q.Marks}.puzzle()
	p := now
	if err == nil && q.Source != "" {
		p, err = crossword.ParsePuzzle(q.Source)
	}
	if err == nil {
		p, err = p.Edited(now.Grid, crossword.Text{Title: q.Title, Author: q.Author, Copyright: q.Copyright, Notes: q.Notes, Clues: cluesByEntry(now.Grid, q.Clues)})
	}
	if err == nil && q.PUZ {
		a.File, err = p.PUZ()
	} else if err == nil {
		a.File = p.IPUZ()
	}
	return a, InField("file", err)
}
