package answer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/crossword"
)

// The texts of the cells that have no letter.
const (
	Block = crossword.Block
	Free  = crossword.Free
)

type (
	// A Puzzle is a grid, with all else that its file had. It writes itself as ipuz and .puz.
	Puzzle = crossword.Puzzle
	// A Grid is rows of cells.
	Grid = crossword.Grid
)

// GridOf returns the grid of rows that have a character for each cell.
func GridOf(rows []string) Grid {
	return convert(rows, func(row string) []crossword.Cell {
		return convert([]rune(row), func(r rune) crossword.Cell { return crossword.Cell{Text: string(r)} })
	})
}

// A Crossword is a grid with its entries. With no fill it has no rows, and names the fault.
type Crossword struct {
	Rows     []string `json:"rows"`
	Entries  []Entry  `json:"entries,omitempty"`
	Worst    *float64 `json:"worst,omitempty"` // of the weights of the entries that were filled
	Mean     *float64 `json:"mean,omitempty"`
	Fault    []string `json:"fault,omitempty"` // the names of entries
	Reason   string   `json:"reason,omitempty"`
	LeftOut  []string `json:"left_out,omitempty"` // the words of the theme that found no room
	Unpaired []string `json:"unpaired,omitempty"` // those that have no other in the symmetric place
	Themed   []string `json:"-"`                  // the rows that were given, with the theme in them
	Puzzle   *Puzzle  `json:"-"`
}

// An Entry is a numbered word of a crossword.
type Entry struct {
	Name      string   `json:"name"`
	Number    int      `json:"number"`
	Direction string   `json:"direction"`
	Row       int      `json:"row"`
	Col       int      `json:"col"`
	Word      string   `json:"word"`
	Weight    *float64 `json:"weight"` // nil for a word that the dictionary lacks
	Given     bool     `json:"given,omitempty"`
}

// CrosswordRead asks for a puzzle's entries. It needs no dictionary, and gives them no weights.
type CrosswordRead struct {
	Grid  string // a file as PuzzleText returns it, or rows
	Marks string // as in a Draft
}

func (q CrosswordRead) puzzle() (*Puzzle, error) {
	p, err := crossword.ParsePuzzle(q.Grid)
	if err == nil {
		applyMarks(p.Grid, q.Marks)
	}
	return p, InField("grid", err)
}

func (q CrosswordRead) Answer(Front) (Crossword, error) {
	p, err := q.puzzle()
	if err != nil {
		return Crossword{}, err
	}
	return crosswordOf(p, p.Grid, noWeight), nil
}

func noWeight(string) (float64, bool) { return 0, false }

func (q CrosswordRead) open(f Front, theme string) (*Puzzle, *Dictionary, error) {
	p, err := q.puzzle()
	if err != nil {
		return nil, nil, err
	}
	dict, err := openFiller(f, p.Grid.String()+theme)
	return p, dict, err
}

func openFiller(f Front, script string) (*Dictionary, error) {
	dict, err := f.Open(Need{Script: script, Weights: true, Scores: true})
	if err == nil && dict.filler == nil {
		dict.filler, err = crossword.NewFillerSkipping(dict.Dict, dict.skip())
	}
	return dict, err
}

// crosswordOf returns the answer for a puzzle whose grid was made from given.
func crosswordOf(p *Puzzle, given crossword.Grid, weigh func(word string) (float64, bool)) Crossword {
	c := Crossword{Rows: p.Grid.Rows(), Puzzle: p}
	var weights []float64
	sum := 0.0
	for _, e := range p.Grid.Entries() {
		entry := Entry{e.String(), e.Number, "across", e.Row, e.Col, p.Grid.Word(e), nil, false}
		entry.Given = given.Word(e) == entry.Word && !strings.Contains(entry.Word, Free)
		if e.Down {
			entry.Direction = "down"
		}
		if weight, ok := weigh(entry.Word); ok {
			if entry.Weight = &weight; !entry.Given {
				weights, sum = append(weights, weight), sum+weight
			}
		}
		c.Entries = append(c.Entries, entry)
	}
	if weights != nil {
		c.Worst, c.Mean = new(slices.Min(weights)), new(sum/float64(len(weights)))
	}
	return c
}

// CrosswordShow asks for a puzzle's entries with their weights.
type CrosswordShow struct{ CrosswordRead }

func (q CrosswordShow) Answer(f Front) (Crossword, error) {
	p, dict, err := q.open(f, "")
	if err != nil {
		return Crossword{}, err
	}
	return crosswordOf(p, p.Grid, dict.filler.Weight), nil
}

// CrosswordSlot asks for the words that can still go in one entry, the heaviest first. If the grid has no fill, the error may be a No.
type CrosswordSlot struct {
	CrosswordRead
	Entry string // a name such as 17A
	Limit int
}

// A Candidate is a word that fits an entry.
type Candidate struct {
	Word   string  `json:"word"`
	Weight float64 `json:"weight"`
}

// Candidates are the words for an entry.
type Candidates struct {
	Words []Candidate `json:"words"`
	Fault []string    `json:"-"` // as in a Crossword
}

func (q CrosswordSlot) Answer(f Front) (a Candidates, err error) {
	p, dict, err := q.open(f, "")
	if err = cmp.Or(checkLimit(q.Limit), err); err != nil {
		return a, err
	}
	entry, err := p.Grid.Entry(q.Entry)
	if err != nil {
		return a, err
	}
	if word := p.Grid.Word(entry); !strings.Contains(word, Free) {
		if _, isListed := dict.filler.Weight(word); !isListed {
			f.Note(message.Errorf("%v, %s, is not in the list", entry, word))
		}
	}
	words, err := dict.filler.Candidates(f.Start(), p.Grid, entry)
	a.Words = convert(words[:min(len(words), cmp.Or(q.Limit, len(words)))], func(w crossword.Word) Candidate { return Candidate(w) })
	a.Fault, err = dict.noFill(p.Grid, err)
	return a, err
}

// CrosswordCheck asks what an editor would send a puzzle back for.
type CrosswordCheck struct {
	CrosswordRead
	Style string   // as in CrosswordMake
	Clued []string // if not nil, the places of the entries that have clues
}

// A Flaw is one such thing.
type Flaw struct {
	Kind    string   `json:"kind"`
	Entries []string `json:"entries"`
	Cells   [][2]int `json:"cells,omitempty"`
	Reason  string   `json:"reason"`
	Cause   error    `json:"-"` // the reason, for a translation
}

// Flaws are all that were found.
type Flaws struct {
	Flaws []Flaw `json:"flaws"`
}

func (q CrosswordCheck) Answer(f Front) (Flaws, error) {
	p, dict, err := q.open(f, "")
	if err != nil {
		return Flaws{}, err
	}
	style, err := dict.style(q.Style)
	if err == nil && q.Clued != nil {
		clues := map[string]string{}
		for _, place := range q.Clued {
			clues[place] = "?"
		}
		p, err = p.Edited(p.Grid, crossword.Text{Clues: cluesByEntry(p.Grid, clues)})
	}
	if err != nil {
		return Flaws{}, err
	}
	return Flaws{convert(dict.filler.Check(p, style), func(flaw crossword.Flaw) Flaw {
		return Flaw{flaw.Kind, convert(flaw.Entries, crossword.Entry.String), flaw.Cells, flaw.Reason.Error(), flaw.Reason}
	})}, nil
}
