package crossword

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/rect"
)

// isRectangle reports whether the job's fills are just the grids of package rect,
// which searches a large one hundreds of times faster.
func (j *job) isRectangle() bool {
	for l := range dawg.Letter(j.dict.AlphabetLen()) {
		if r := j.dict.Rune(l); text.Lower(r) != r {
			return false // rect tells capitals apart
		}
	}
	isUnlisted := func(e Entry) bool { return len(j.fitting([]rune(j.grid.Word(e)))) == 0 }
	isSpecial := func(c Cell) bool { return c.Text == Block || !c.isPlain() || c.BarRight || c.BarBelow }
	return len(j.grid) > 1 && len(j.grid[0]) > 1 && len(j.phrases()) == 0 &&
		!slices.ContainsFunc(slices.Concat(j.grid...), isSpecial) && !slices.ContainsFunc(j.grid.Entries(), isUnlisted)
}

// findRectangle asks package rect for a fill. That knows nothing of the forms of a word, so where its
// grid has two, it is asked again without one of them. It then gives up, and does not refute, if it finds none.
func (j *job) findRectangle() outcome {
	var dropped []string
	opts := rect.Options{Pattern: strings.Join(j.grid.Rows(), "/"), Distinct: true, Seed: j.opts.Seed, Threads: j.opts.Threads}
	opts.Skip = func(word string) bool {
		return j.skip != nil && j.skip(word) || slices.Contains(dropped, word) || slices.Contains(j.opts.Avoid, word)
	}
	if j.opts.Progress != nil {
		opts.Progress = func(rect.Progress) { j.opts.Progress(j.progress) }
	}
	for {
		rows, err := rect.Find(j.ctx, j.dict, rect.Size{Rows: len(j.grid), Cols: len(j.grid[0])}, opts)
		if err == nil && rows == nil && dropped == nil {
			return refuted
		} else if err != nil || rows == nil {
			return gaveUp
		}
		var fill []uint64
		for _, letter := range strings.Join(rows, "") {
			fill = append(fill, j.mask(letter))
		}
		s := j.root.clone()
		if !s.keep(fill, make([]bool, len(fill))) {
			return gaveUp
		}
		clash := s.propagate()
		if clash < 0 {
			j.best, j.progress.Filled = fill, j.progress.Entries
			return filled
		}
		var word []rune
		for _, cell := range s.slots[clash].cells {
			word = append(word, j.letter(fill[cell]))
		}
		dropped = append(dropped, string(word))
	}
}
