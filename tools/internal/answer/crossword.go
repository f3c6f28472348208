package answer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/crossword"
)

// The cells of a grid that are not letters.
const (
	Block = crossword.Block
	Free  = crossword.Free
)

// A Puzzle is a grid, with all else that its file had. It writes itself as ipuz.
type Puzzle = crossword.Puzzle

// A Crossword is a grid with its entries. With no fill it has no rows, and names the fault.
type Crossword struct {
	Rows    []string `json:"rows"`
	Entries []Entry  `json:"entries,omitempty"`
	Worst   *float64 `json:"worst,omitempty"` // of the weights of the entries that were filled
	Mean    *float64 `json:"mean,omitempty"`
	Fault   []string `json:"fault,omitempty"` // the names of entries
	Reason  string   `json:"reason,omitempty"`
	LeftOut []string `json:"-"` // the words of the theme that found no room
	Puzzle  *Puzzle  `json:"-"`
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
	Place     string   `json:"-"` // as in a Draft
}

// CrosswordRead asks for a puzzle's entries. It needs no dictionary, and gives them no weights.
type CrosswordRead struct {
	Grid string // an ipuz file, or rows
}

func (q CrosswordRead) Answer(Front) (Crossword, error) {
	p, err := crossword.ParsePuzzle(q.Grid)
	if err != nil {
		return Crossword{}, InField("grid", err)
	}
	return crosswordOf(p, p.Grid, noWeight), nil
}

func noWeight(string) (float64, bool) { return 0, false }

// EntriesOf returns the entries of a grid's rows, with no weights.
func EntriesOf(rows []string) []Entry {
	grid := convert(rows, func(row string) []rune { return []rune(row) })
	return crosswordOf(&Puzzle{Grid: grid}, grid, noWeight).Entries
}

func (q CrosswordRead) open(f Front, theme string) (*Puzzle, *Dictionary, error) {
	p, err := crossword.ParsePuzzle(q.Grid)
	if err != nil {
		return nil, nil, InField("grid", err)
	}
	dict, err := f.Open(Need{Script: p.Grid.String() + theme, Weights: true, Scores: true})
	if err != nil {
		return nil, nil, err
	}
	if dict.filler == nil {
		dict.filler, err = crossword.NewFillerSkipping(dict.Dict, dict.skip())
	}
	return p, dict, err
}

// crosswordOf returns the answer for a puzzle whose grid was made from given.
func crosswordOf(p *Puzzle, given crossword.Grid, weigh func(word string) (float64, bool)) Crossword {
	c := Crossword{Rows: p.Grid.Rows(), Puzzle: p}
	var weights []float64
	sum := 0.0
	for _, e := range p.Grid.Entries() {
		entry := Entry{e.String(), e.Number, "across", e.Row, e.Col, p.Grid.Word(e), nil, !strings.ContainsRune(given.Word(e), Free), placeOf(e)}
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

// CrosswordFill asks for a word in every entry. If there is no fill, the error is a No.
// A search that is stopped may leave free cells.
type CrosswordFill struct {
	CrosswordRead
	Theme    string // words to put in, with commas, semicolons or line ends between them, or else spaces
	Seed     uint64
	Improve  bool // goes on looking for heavier words until the search is stopped
	Progress func(FillProgress)
}

// FillProgress says how far a fill has come.
type FillProgress = crossword.Progress

func (q CrosswordFill) Answer(f Front) (a Crossword, err error) {
	p, dict, err := q.open(f, q.Theme)
	if err != nil {
		return a, err
	}
	ctx, given, leftOut := f.Start(), p.Grid, []string(nil)
	if q.Theme != "" {
		if given, leftOut, err = dict.filler.Place(ctx, given, themeWords(q.Theme), q.Seed); given == nil {
			return a, InField("theme", err)
		} else if leftOut != nil {
			f.Note(message.Errorf("no room was found for %q", leftOut))
		}
	}
	p.Grid, err = dict.filler.Fill(ctx, given, crossword.Options{Seed: q.Seed, Improve: q.Improve, Threads: f.Threads, Progress: q.Progress})
	if p.Grid != nil {
		a = crosswordOf(p, given, dict.filler.Weight)
	} else if a.Fault, err = dict.noFill(given, err); a.Fault != nil {
		a.Rows, a.Reason = []string{}, err.Error()
	}
	a.LeftOut = leftOut
	return a, err
}

// noFill makes a No of the error of a grid that has no fill, and names the entries at fault.
func (d *Dictionary) noFill(grid crossword.Grid, err error) (fault []string, _ error) {
	e, ok := errors.AsType[*crossword.NoFillError](err)
	if !ok {
		return nil, err
	} else if len(e.Entries) == 1 {
		err = d.adviseIfOnlyRude(err, strings.ReplaceAll(grid.Word(e.Entries[0]), string(Free), "?"))
	}
	return convert(e.Entries, crossword.Entry.String), No{err}
}

func themeWords(theme string) []string {
	const separators = ",;\r\n"
	if !strings.ContainsAny(Trim(theme), separators) {
		return strings.Fields(theme)
	}
	words := convert(strings.FieldsFunc(theme, func(r rune) bool { return strings.ContainsRune(separators, r) }), Trim)
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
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
	words, err := dict.filler.Candidates(f.Start(), p.Grid, entry)
	a.Words = convert(words[:min(len(words), cmp.Or(q.Limit, len(words)))], func(w crossword.Word) Candidate { return Candidate(w) })
	a.Fault, err = dict.noFill(p.Grid, err)
	return a, err
}
