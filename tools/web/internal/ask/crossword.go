package ask

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/solver/crossword"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const maxFits = 300

type gridQuestion struct {
	Grid  string
	Seed  uint64
	Theme string
	Entry string // a name such as 17A
}

// open returns the grid, and the dictionary with its filler.
func (q gridQuestion) open(r *request) (crossword.Grid, *dictionary, error) {
	grid, err := crossword.ParseGrid(q.Grid)
	if err != nil {
		return nil, nil, err
	}
	r.hasScores = strings.HasSuffix(r.Dict, "own")
	dict, err := r.open()
	if err != nil {
		return nil, nil, err
	}
	if dict.filler == nil {
		dict.filler, err = crossword.NewFiller(dict.Dict)
	}
	return grid, dict, err
}

type numberedGrid struct {
	Entries  []entry `json:"entries"`
	Puzzle   string  `json:"puzzle"` // as SVG, to print
	Solution string  `json:"solution"`
}

type entry struct {
	Name   string `json:"name"`
	Number int    `json:"number"`
	Down   bool   `json:"down"`
	Row    int    `json:"row"`
	Col    int    `json:"col"`
	Length int    `json:"length"`
	Place  string `json:"place"`
}

// placeOf names an entry by its first cell and direction, as in "0.4d". Unlike its number, that outlasts a new block elsewhere.
func placeOf(e crossword.Entry) string {
	if e.Down {
		return fmt.Sprintf("%d.%dd", e.Row, e.Col)
	}
	return fmt.Sprintf("%d.%da", e.Row, e.Col)
}

func numberGrid(_ *request, q gridQuestion) (numberedGrid, error) {
	grid, err := crossword.ParseGrid(q.Grid)
	if err != nil {
		return numberedGrid{}, err
	}
	a := numberedGrid{[]entry{}, string(draw.GridSVG(grid, "", false)), string(draw.GridSVG(grid, "", true))}
	for _, e := range grid.Entries() {
		a.Entries = append(a.Entries, entry{e.String(), e.Number, e.Down, e.Row, e.Col, utf8.RuneCountInString(grid.Word(e)), placeOf(e)})
	}
	return a, nil
}

// A deadEnd says why a grid has no fill. It is empty for one that may have.
type deadEnd struct {
	Reason string   `json:"reason"`
	Fault  []string `json:"fault"` // the names of entries
}

// deadEndOf takes the error of a search that found no fill, and returns any other.
func deadEndOf(r *request, err error) (deadEnd, error) {
	noFill, ok := errors.AsType[*crossword.NoFillError](err)
	if !ok {
		return deadEnd{Fault: []string{}}, err
	}
	return deadEnd{r.say(noFill.Error()), answer.NoFill(noFill).Fault}, nil
}

type filledGrid struct {
	Rows    []string `json:"rows"`
	LeftOut string   `json:"leftOut"` // the words of the theme that found no room
	deadEnd
}

func fillGrid(r *request, q gridQuestion) (a filledGrid, err error) {
	grid, dict, err := q.open(r)
	if err != nil {
		return a, err
	}
	grid, leftOut, err := dict.filler.Place(context.Background(), grid, answer.ThemeWords(q.Theme), q.Seed)
	if err != nil {
		return a, inField("theme", err)
	}
	a.LeftOut = strings.Join(leftOut, ", ")
	filled, err := dict.filler.Fill(context.Background(), grid, crossword.Options{
		Seed: q.Seed, Threads: 1, Progress: func(p crossword.Progress) { r.report(p.Filled, p.Entries) },
	})
	a.Rows = append([]string{}, filled.Rows()...)
	a.deadEnd, err = deadEndOf(r, err)
	return a, err
}

type fittingWords struct {
	wordList
	deadEnd
}

func findFits(r *request, q gridQuestion) (a fittingWords, err error) {
	grid, dict, err := q.open(r)
	if err != nil {
		return a, err
	}
	e, err := grid.Entry(q.Entry)
	if err != nil {
		return a, err
	}
	fits, err := dict.filler.Candidates(context.Background(), grid, e)
	words := make([]string, len(fits))
	for i, w := range fits {
		words[i] = w.Word
	}
	a.wordList = listOf(dict.Dict, slices.Values(words), maxFits)
	a.deadEnd, err = deadEndOf(r, err)
	return a, err
}
