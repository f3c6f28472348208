package crossword

import (
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
)

// A Flaw is something that an editor would send a puzzle back for.
type Flaw struct {
	// Kind is unfilled, unlisted, repeat, unclued, short, uncrossed, split or asymmetric.
	Kind    string
	Entries []Entry
	Cells   [][2]int // rows and columns from 0, for a flaw of cells
	Reason  error
}

// Check returns the flaws of a puzzle in a style.
func (f *Filler) Check(p *Puzzle, style Style) (flaws []Flaw) {
	g, entries, clues := p.Grid, p.Grid.Entries(), p.Text().Clues
	where := func(test func(Entry) bool) []Entry {
		return slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return !test(e) })
	}
	if open := where(g.isOpen); len(open) > 0 {
		flaws = append(flaws, Flaw{"unfilled", open, nil, message.Errorf("not filled: %s", listOf(open))})
	}
	full, families := where(func(e Entry) bool { return !g.isOpen(e) }), []*family(nil)
	for i, e := range full {
		if _, ok := f.Weight(g.Word(e)); !ok {
			flaws = append(flaws, Flaw{"unlisted", []Entry{e}, nil, message.Errorf("%v, %s, is not in the list", e, g.Word(e))})
		}
		families = append(families, familyOf(strings.Map(f.fold, g.Word(e))))
		if at := slices.IndexFunc(families[:i], func(other *family) bool { return other.kinship(families[i]) == sameWord }); at >= 0 {
			first := full[at]
			flaws = append(flaws, Flaw{"repeat", []Entry{first, e}, nil, message.Errorf("%v and %v are one word: %s and %s", first, e, g.Word(first), g.Word(e))})
		}
	}
	if unclued := where(func(e Entry) bool { return clues[e] == "" }); len(unclued) > 0 {
		flaws = append(flaws, Flaw{"unclued", unclued, nil, message.Errorf("no clue: %s", listOf(unclued))})
	}
	if short := where(func(e Entry) bool { return e.Len < shortestEntry }); len(short) > 0 {
		flaws = append(flaws, Flaw{"short", short, nil, message.Errorf("shorter than three letters: %s", listOf(short))})
	}
	return append(flaws, g.shapeFlaws(style)...)
}

func (g Grid) shapeFlaws(style Style) (flaws []Flaw) {
	least := 2 // entries through a cell
	if style == Lattice {
		least = 1
	}
	var uncrossed, apart [][2]int
	joined := g.joinedCells()
	for r, row := range g {
		for c := range row {
			if g.isWhite(r, c) && g.entriesThrough(r, c) < least {
				uncrossed = append(uncrossed, [2]int{r, c})
			}
			if g.isWhite(r, c) && !joined[[2]int{r, c}] {
				apart = append(apart, [2]int{r, c})
			}
		}
	}
	if uncrossed != nil {
		flaws = append(flaws, Flaw{"uncrossed", nil, uncrossed, message.Errorf("uncrossed cells: %d, the first at %s", len(uncrossed), cellName(uncrossed[0][0], uncrossed[0][1]))})
	}
	if apart != nil {
		flaws = append(flaws, Flaw{"split", nil, apart, message.Errorf("the grid is in pieces: no entries lead from its first cell to %s", cellName(apart[0][0], apart[0][1]))})
	}
	if !g.isSymmetric(true) && !g.isSymmetric(false) {
		flaws = append(flaws, Flaw{"asymmetric", nil, nil, message.Errorf("the grid is not symmetric, by a half turn or from left to right")})
	}
	return flaws
}

// joinedCells returns the cells to which entries lead from the first white one.
func (g Grid) joinedCells() map[[2]int]bool {
	joined := map[[2]int]bool{}
	var visit func(r, c int)
	visit = func(r, c int) {
		if joined[[2]int{r, c}] {
			return
		}
		joined[[2]int{r, c}] = true
		for _, step := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			if g.joinsNext(min(r, r+step[0]), min(c, c+step[1]), step[0] != 0) {
				visit(r+step[0], c+step[1])
			}
		}
	}
	if first := slices.IndexFunc(slices.Concat(g...), func(c Cell) bool { return c.Text != Block }); first >= 0 {
		visit(first/len(g[0]), first%len(g[0]))
	}
	return joined
}

// isSymmetric reports whether the blocks and bars stay the same in a half turn, or else in a mirror.
func (g Grid) isSymmetric(byTurn bool) bool {
	for r, row := range g {
		for c := range row {
			otherRow, otherCol, above := r, len(row)-1-c, r
			if byTurn {
				otherRow, above = len(g)-1-r, len(g)-2-r
			}
			if g.isWhite(r, c) != g.isWhite(otherRow, otherCol) || g.joinsNext(r, c, false) != g.joinsNext(otherRow, otherCol-1, false) ||
				g.joinsNext(r, c, true) != g.joinsNext(above, otherCol, true) {
				return false
			}
		}
	}
	return true
}
