package ask

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/draw"
)

const (
	maxFits       = 300
	maxPuzzleFile = 1 << 20 // bytes
)

type numberedGrid struct {
	Entries  []entry `json:"entries"`
	Puzzle   string  `json:"puzzle"` // as SVG, to print
	Solution string  `json:"solution"`
}

type entry struct {
	answer.Entry
	Down   bool   `json:"down"`
	Length int    `json:"length"`
	Place  string `json:"place"`
}

func numberGrid(r *request, q answer.CrosswordRead) (numberedGrid, error) {
	grid, err := q.Answer(r.front)
	if err != nil {
		return numberedGrid{}, err
	}
	a := numberedGrid{[]entry{}, string(draw.GridSVG(grid.Rows, "", false)), string(draw.GridSVG(grid.Rows, "", true))}
	for _, e := range grid.Entries {
		a.Entries = append(a.Entries, entry{e, e.Direction == "down", utf8.RuneCountInString(e.Word), e.Place})
	}
	return a, nil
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
	Rows    []string `json:"rows"`
	LeftOut string   `json:"leftOut"` // the words of the theme that found no room
	deadEnd
}

func fillGrid(r *request, q answer.CrosswordFill) (filledGrid, error) {
	q.Progress = func(p answer.FillProgress) { r.report(p.Filled, p.Entries) }
	a, err := q.Answer(r.front)
	end, err := r.deadEnd(a.Fault, err)
	return filledGrid{a.Rows, strings.Join(a.LeftOut, ", "), end}, err
}

type fittingWords struct {
	wordList
	deadEnd
}

func findFits(r *request, q answer.CrosswordSlot) (fittingWords, error) {
	a, err := q.Answer(r.front)
	end, err := r.deadEnd(a.Fault, err)
	var words []string
	for _, w := range a.Words {
		words = append(words, w.Word)
	}
	return fittingWords{*r.listOf(slices.Values(words), maxFits), end}, err
}

func openPuzzle(r *request, _ struct{}) (answer.Draft, error) {
	text, err := io.ReadAll(io.LimitReader(wordlist.Decode(bytes.NewReader(r.file), ""), maxPuzzleFile+1)) // the question refuses that length
	if err != nil {
		return answer.Draft{}, answer.InField("file", message.Errorf("the file is not Unicode text; save it as UTF-8"))
	}
	return answer.CrosswordOpen{File: string(text)}.Answer(r.front)
}
