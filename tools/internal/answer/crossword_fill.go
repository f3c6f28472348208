package answer

import (
	"errors"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/crossword"
)

// A FillSearch is what a fill and a new grid both take.
type FillSearch struct {
	Theme    string   // words or phrases to put in, with commas, semicolons or line ends between them
	Avoid    []string // words not to write
	Seed     uint64
	Improve  bool // goes on looking for heavier words until the search is stopped
	Progress func(FillProgress)
}

// FillProgress says how far a fill has come.
type FillProgress = crossword.Progress

func (q FillSearch) options(f Front) crossword.Options {
	return crossword.Options{Seed: q.Seed, Improve: q.Improve, Avoid: q.Avoid, Threads: f.Threads, Progress: q.Progress}
}

// listed returns the items of a list that has commas, semicolons or line ends between them.
func listed(list string) []string {
	items := convert(strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;\r\n", r) }), Trim)
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

func noteLeftOut(f Front, leftOut []string) {
	if slices.ContainsFunc(leftOut, func(word string) bool { return strings.Contains(word, " ") }) {
		f.Note(message.Errorf("no room was found for %q; only a comma starts another entry", leftOut))
	} else if leftOut != nil {
		f.Note(message.Errorf("no room was found for %q", leftOut))
	}
}

// CrosswordFill asks for a word in every entry. If there is no fill, the error is a No.
// A search that is stopped may leave free cells.
type CrosswordFill struct {
	CrosswordRead
	FillSearch
	Refill string // the names of entries that are to get other words, listed as a theme's words are
	Near   string // the rows of an earlier fill, of which as much as possible is to stay
}

func (q CrosswordFill) Answer(f Front) (a Crossword, err error) {
	p, dict, err := q.open(f, q.Theme)
	if err != nil {
		return a, err
	}
	refill, err := q.entriesToRefill(p.Grid)
	opts := q.options(f)
	if err == nil && q.Near != "" {
		opts.Near, err = crossword.ParseGrid(q.Near)
	}
	if err != nil {
		return a, err
	}
	ctx, given, leftOut := f.Start(), p.Grid, []string(nil)
	if q.Theme != "" {
		if given, leftOut, err = dict.filler.Place(ctx, given, listed(q.Theme), q.Seed); given == nil {
			return a, InField("theme", err)
		}
		noteLeftOut(f, leftOut)
	}
	if refill != nil {
		p.Grid, err = dict.filler.Refill(ctx, given, refill, opts)
	} else {
		p.Grid, err = dict.filler.Fill(ctx, given, opts)
	}
	if p.Grid != nil {
		a = crosswordOf(p, given, dict.filler.Weight)
	} else if a.Fault, err = dict.noFill(given, err); a.Fault != nil {
		a.Rows, a.Reason = []string{}, err.Error()
	}
	a.LeftOut, a.Themed = leftOut, given.Rows()
	return a, err
}

func (q CrosswordFill) entriesToRefill(g Grid) (entries []crossword.Entry, err error) {
	if q.Refill != "" && q.Theme != "" {
		return nil, InField("refill", message.Errorf("it cannot go with a theme, which needs free cells"))
	}
	names := listed(q.Refill)
	if q.Refill != "" && len(names) == 0 {
		names = []string{q.Refill} // for its error
	}
	for _, name := range names {
		e, err := g.Entry(name)
		if err != nil {
			return nil, InField("refill", err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

// noFill makes a No of the error of a grid that has no fill, and names the entries at fault.
func (d *Dictionary) noFill(grid Grid, err error) (fault []string, _ error) {
	e, ok := errors.AsType[*crossword.NoFillError](err)
	if !ok {
		return nil, err
	} else if len(e.Entries) == 1 {
		err = d.adviseIfOnlyRude(err, strings.ReplaceAll(grid.Word(e.Entries[0]), Free, "?"))
	}
	return convert(e.Entries, crossword.Entry.String), No{err}
}

// CrosswordMake asks for a new grid around a theme, with its fill. If none is found, the error is a No.
type CrosswordMake struct {
	Size
	FillSearch
	Style      string // american or lattice; by default, lattice for Cyrillic words
	MaxEntries *int
}

func (d *Dictionary) style(name string) (crossword.Style, error) {
	switch name = strings.ToLower(name); {
	case name == "lattice", name == "" && strings.ContainsFunc(alphabet(d.Dict), isCyrillic):
		return crossword.Lattice, nil
	case name == "american", name == "":
		return crossword.American, nil
	}
	return 0, InField("style", message.Errorf("%q is no style: give american or lattice", name))
}

func (q CrosswordMake) Answer(f Front) (a Crossword, err error) {
	opts := crossword.MakeOptions{Options: q.options(f), Theme: listed(q.Theme)}
	if q.MaxEntries != nil {
		if opts.MaxEntries = *q.MaxEntries; opts.MaxEntries < 1 {
			return a, AtLeast("max-entries", opts.MaxEntries, 1)
		}
	}
	dict, err := openFiller(f, q.Theme)
	if err == nil {
		opts.Style, err = dict.style(q.Style)
	}
	if err != nil {
		return a, err
	}
	d, err := dict.filler.Make(f.Start(), q.Rows, q.Cols, opts)
	if errors.Is(err, crossword.ErrNoDesign) {
		return Crossword{Rows: []string{}, Reason: err.Error()}, No{err}
	} else if d.Fill == nil {
		return a, err
	}
	if noteLeftOut(f, d.LeftOut); d.Unpaired != nil {
		f.Note(message.Errorf("the theme does not pair up, by length or for lack of room: an ordinary entry is in the symmetric place for %q", d.Unpaired))
	}
	a = crosswordOf(&Puzzle{Grid: d.Fill}, d.Grid, dict.filler.Weight)
	a.LeftOut, a.Unpaired, a.Themed = d.LeftOut, d.Unpaired, d.Grid.Rows()
	return a, err
}
