package crossword

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/message"
)

// A NoFillError says that a grid cannot be filled, and where the fault is.
type NoFillError struct {
	// Entries cannot all have a word, even if the rest of the grid's free cells are ignored.
	Entries []Entry
	reason  error
}

func (e *NoFillError) Error() string { return e.reason.Error() }
func (e *NoFillError) Unwrap() error { return e.reason }

// listOf returns "1A, 5A, 2D", and leaves out the end of a long list.
func listOf(entries []Entry) string {
	var names []string
	for _, e := range entries {
		names = append(names, e.String())
	}
	if len(names) > 16 {
		names = append(names[:15], "…")
	}
	return strings.Join(names, ", ")
}

// checkEntries finds the faults that need no search.
func (f *Filler) checkEntries(g Grid) error {
	for r, row := range g {
		for c, cell := range row {
			if cell.Text == Free && g.entriesThrough(r, c) == 0 {
				return message.Errorf("%s is in no entry of two cells or more; make it a block", cellName(r, c))
			}
		}
	}
	written, open := map[string]Entry{}, map[int][]Entry{}
	for _, e := range g.Entries() {
		word := g.Word(e)
		if !g.isOpen(e) {
			folded := strings.Map(f.fold, word)
			if other, ok := written[folded]; ok {
				return &NoFillError{[]Entry{other, e}, message.Errorf("%v and %v are both %s, and no word may be used twice", other, e, word)}
			}
			written[folded] = e
			continue
		}
		length := utf8.RuneCountInString(word)
		open[length] = append(open[length], e)
		switch {
		case length > maxSide || f.tables[length]().len() == 0:
			return &NoFillError{[]Entry{e}, message.Errorf("%v has %d letters, and the list has no word of that length", e, length)}
		case len(f.fitting([]rune(word))) == 0:
			return &NoFillError{[]Entry{e}, message.Errorf("no word fits %v, which is %s", e, word)}
		case f.tables[length]().len() < len(open[length]):
			return &NoFillError{open[length], message.Errorf("%s need more words of %d letters than there are", listOf(open[length]), length)}
		}
	}
	return nil
}

// explain returns the error for a grid that the job has refuted. It looks for a few
// entries that are refuted on their own, for a few seconds at most.
func (j *job) explain() error {
	suspects := j.suspects()
	each, left := 200+2*j.deadEnds, 5000+min(2*j.deadEnds, 20000)
	isRefuted := func(entries []Entry) bool {
		if left <= 0 || j.ctx.Err() != nil {
			return false
		}
		part := &job{Filler: j.Filler, ctx: j.ctx, opts: Options{Threads: j.opts.Threads}, root: j.newState(entries, sameWord)}
		result := part.root.propagate() >= 0 || part.findFill(min(each, left)) == refuted
		left -= 20 + part.deadEnds
		return result
	}
	for n := 2; n < len(suspects); n += (n + 1) / 2 {
		if isRefuted(suspects[:n]) {
			suspects = suspects[:n]
		}
	}
	for i := len(suspects) - 1; i >= 0 && len(suspects) > 1; i-- {
		if fewer := slices.Delete(slices.Clone(suspects), i, i+1); isRefuted(fewer) {
			suspects = fewer
		}
	}

	core := slices.DeleteFunc(j.grid.Entries(), func(e Entry) bool { return !slices.Contains(suspects, e) })
	if len(core) == 1 {
		return &NoFillError{core, message.Errorf("every word that fits %v, which is %s, is in the grid already in some form, or is to be avoided", core[0], j.grid.Word(core[0]))}
	}
	top, bottom, leftmost, rightmost := maxSide, 0, maxSide, 0
	for _, e := range core {
		row, col := e.cell(e.Len - 1)
		top, bottom, leftmost, rightmost = min(top, e.Row), max(bottom, row), min(leftmost, e.Col), max(rightmost, col)
	}
	return &NoFillError{core, message.Errorf("no words fit %s together, between %s and %s", listOf(core), cellName(top, leftmost), cellName(bottom, rightmost))}
}

// suspects returns the open entries, first those with most dead ends, and then those nearest to the worst one.
func (j *job) suspects() []Entry {
	blame := map[Entry]float32{}
	var entries []Entry
	for _, sl := range j.root.slots {
		for _, cell := range sl.cells {
			blame[sl.Entry] += j.root.blame[cell]
		}
		entries = append(entries, sl.Entry)
	}
	worst := slices.MaxFunc(entries, func(a, b Entry) int { return cmp.Compare(blame[a], blame[b]) })
	distance := func(e Entry) int {
		row, col := e.cell(e.Len / 2)
		worstRow, worstCol := worst.cell(worst.Len / 2)
		return (row-worstRow)*(row-worstRow) + (col-worstCol)*(col-worstCol)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(blame[b], blame[a]), distance(a)-distance(b)) })
	return entries
}
