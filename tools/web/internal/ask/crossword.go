package ask

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const maxFits = 300

// gridPictures are a crossword as SVG, to print.
type gridPictures struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
}

func drawGrid(r *request, q answer.CrosswordRead) (gridPictures, error) {
	a, err := q.Answer(r.front)
	if err != nil {
		return gridPictures{}, err
	}
	return gridPictures{string(draw.GridSVG(a.Puzzle.Grid, "", false)), string(draw.GridSVG(a.Puzzle.Grid, "", true))}, nil
}

// A deadEnd says why a grid has no fill. It is empty for a grid that may have one.
type deadEnd struct {
	Reason string   `json:"reason"`
	Fault  []string `json:"fault"` // the names of entries
}

// deadEnd takes the error of a search that found no fill, and returns any other.
func (r *request) deadEnd(fault []string, err error) (deadEnd, error) {
	if fault == nil {
		return deadEnd{Fault: []string{}}, err
	}
	return deadEnd{r.say(err), fault}, nil
}

type filledGrid struct {
	Fill  string `json:"fill"`
	Grid  string `json:"grid"`  // what was given, with the theme in it
	Notes string `json:"notes"` // about the theme
	deadEnd
}

func (r *request) filledGrid(a answer.Crossword, err error) (filledGrid, error) {
	var notes []string
	for _, note := range r.notes {
		notes = append(notes, r.say(note))
	}
	end, err := r.deadEnd(a.Fault, err)
	return filledGrid{strings.Join(a.Rows, "/"), strings.Join(a.Themed, "/"), strings.Join(notes, " "), end}, err
}

func (r *request) reportFill(p answer.FillProgress) { r.report(p.Filled, p.Entries) }

func fillGrid(r *request, q answer.CrosswordFill) (filledGrid, error) {
	q.Progress = r.reportFill
	return r.filledGrid(q.Answer(r.front))
}

func makeGrid(r *request, q answer.CrosswordMake) (filledGrid, error) {
	q.Progress = r.reportFill
	a, err := r.filledGrid(q.Answer(r.front))
	return a, answer.InField("theme", err)
}

type fitsQuestion struct {
	answer.CrosswordSlot
	Near  string // the word that the entry has now. Those that differ least from it come first
	Avoid []string
}

type fittingWords struct {
	wordList
	deadEnd
}

func findFits(r *request, q fitsQuestion) (fittingWords, error) {
	a, err := q.Answer(r.front)
	end, err := r.deadEnd(a.Fault, err)
	near := []rune(q.Near)
	byDistance := make([][]string, len(near)+1)
	for _, w := range a.Words {
		distance := 0
		for i, letter := range []rune(w.Word) {
			if i < len(near) && near[i] != letter && string(near[i]) != answer.Free {
				distance++
			}
		}
		if !slices.Contains(q.Avoid, w.Word) {
			byDistance[distance] = append(byDistance[distance], w.Word)
		}
	}
	return fittingWords{*r.listOf(slices.Values(slices.Concat(byDistance...)), maxFits), end}, err
}

func checkPuzzle(r *request, q answer.CrosswordCheck) ([]answer.Flaw, error) {
	a, err := q.Answer(r.front)
	for i, flaw := range a.Flaws {
		a.Flaws[i].Reason = r.say(flaw.Cause)
	}
	return a.Flaws, err
}

func openPuzzle(r *request, _ struct{}) (answer.Draft, error) {
	text, err := answer.PuzzleText(r.file, "")
	if err != nil {
		return answer.Draft{}, answer.InField("file", message.Errorf("the file is not Unicode text; save it as UTF-8"))
	}
	return answer.CrosswordOpen{File: text}.Answer(r.front)
}
