package rect

import (
	"math/bits"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/lines"
)

// inPlaceSteps take about as long as deriving working tables does.
const inPlaceSteps = 200_000

// An inPlace search walks the dictionary's own by-length tables.
type inPlace struct {
	*view
	rowRoot dawg.Cursor
	columns []dawg.Cursor
	allowed []uint64 // letters, for each cell
	cells   []letter
	steps   int // left
}

// findInPlace looks for the first grid with no set-up. It gives up, and reports
// false, after the given number of steps or if the tables do not suit it.
func findInPlace(q question, steps int) (grid Grid, settled bool) {
	v := q.view(false)
	if _, _, found := q.asymmetry(); v.cols > q.dict.MaxLen() || found && q.symmetric {
		return nil, true
	}
	rowRoot, byLength := q.dict.RootOfLength(v.cols)
	columnRoot, _ := q.dict.RootOfLength(v.rows)
	if !byLength || q.dict.AlphabetLen() > dawg.MaskLetters {
		return nil, false
	}
	var letters uint64
	for l := range q.dict.AlphabetLen() {
		if unicode.IsLetter(q.dict.Rune(dawg.Letter(l))) {
			letters |= 1 << l
		}
	}
	n := v.rows * v.cols
	s := inPlace{v, rowRoot, make([]dawg.Cursor, v.cols), make([]uint64, n), make([]letter, n), steps}
	for c := range s.columns {
		s.columns[c] = columnRoot
	}
	for i := range s.allowed {
		s.allowed[i] = letters
		if l := v.fixed(v.turn(i/v.cols, i%v.cols)); l != lines.Any {
			s.allowed[i] &= 1 << l
		}
	}
	if s.fill(0, 0, rowRoot) {
		return v.grid(s.cells), true
	}
	return nil, s.steps >= 0
}

// fill reports whether it could fill the grid from a cell on.
func (s *inPlace) fill(r, c int, across dawg.Cursor) bool {
	if c == s.cols {
		if s.skipsLine(r*s.cols, 1, s.cols) {
			return false
		}
		if r, c, across = r+1, 0, s.rowRoot; r == s.rows {
			return !s.distinct || !s.repeats(s.cells)
		}
	}
	cell, down := r*s.cols+c, s.columns[c]
	rest := across.Mask() & down.Mask() & s.allowed[cell]
	if s.symmetric && c < r {
		rest &= 1 << s.cells[c*s.cols+r]
	}
	for rest != 0 {
		if s.steps--; s.steps < 0 {
			return false
		}
		l := s.firstOf(cell, rest)
		rest &^= 1 << l
		s.cells[cell] = l
		if r == s.rows-1 && s.skipsLine(c, s.cols, s.rows) {
			continue
		}
		s.columns[c], _ = down.Step(dawg.Letter(l))
		next, _ := across.Step(dawg.Letter(l))
		if s.fill(r, c+1, next) {
			return true
		}
	}
	s.columns[c] = down
	return false
}

// firstOf returns the letter of a mask that a cell tries first.
func (v *view) firstOf(cell int, mask uint64) letter {
	first := letter(bits.TrailingZeros64(mask))
	for v.seed != 0 && mask&(mask-1) != 0 {
		mask &= mask - 1
		if l := letter(bits.TrailingZeros64(mask)); v.rank(cell, l) < v.rank(cell, first) {
			first = l
		}
	}
	return first
}
