package crossword

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/rect"
)

// deadEndsBeforeRect is how long a word rectangle is searched as any other grid, for the sake of heavy words.
const deadEndsBeforeRect = 1000

// isRectangle reports whether the job's fills are just the grids of package rect,
// which searches a large one hundreds of times faster.
func (j *job) isRectangle() bool {
	for l := range dawg.Letter(j.dict.AlphabetLen()) {
		if r := j.dict.Rune(l); text.Lower(r) != r {
			return false // rect tells capitals apart
		}
	}
	isUnlisted := func(e Entry) bool { return len(j.fitting([]rune(j.grid.Word(e)))) == 0 }
	return len(j.grid) > 1 && len(j.grid[0]) > 1 && !strings.ContainsRune(j.grid.String(), Block) && !slices.ContainsFunc(j.grid.Entries(), isUnlisted)
}

func (j *job) findRectangle() outcome {
	opts := rect.Options{Pattern: strings.Join(j.grid.Rows(), "/"), Distinct: true, Skip: j.skip, Seed: j.opts.Seed, Threads: j.opts.Threads}
	if j.opts.Progress != nil {
		opts.Progress = func(rect.Progress) { j.opts.Progress(j.progress) }
	}
	rows, err := rect.Find(j.ctx, j.dict, rect.Size{Rows: len(j.grid), Cols: len(j.grid[0])}, opts)
	switch {
	case err != nil:
		return j.findFill(-1) // which ends at once if ctx has
	case rows == nil:
		return refuted
	}
	j.best, j.progress.Filled = nil, j.progress.Entries
	for _, letter := range strings.Join(rows, "") {
		j.best = append(j.best, j.mask(letter))
	}
	return filled
}
