package rect

import (
	"fmt"
	"unicode/utf8"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/lines"
	"github.com/lexbake/lexbake/solver/internal/work"
)

type letter = lines.Letter

// A question says which grids are wanted.
type question struct {
	dict                *dawg.Dict
	size                Size
	pattern             pattern
	distinct, symmetric bool
	skip                func(word string) bool
	typed               []string // the pattern's rows and columns, if words are skipped
	seed                uint64
	shard               Shard
	firstOnly           bool // no grid after the first will be asked for
}

// anySize checks opts and returns their question, which has no size yet.
func anySize(dict *dawg.Dict, opts Options) (q question, err error) {
	q = question{dict: dict, distinct: opts.Distinct, symmetric: opts.Symmetric, skip: opts.Skip, seed: opts.Seed, shard: opts.Shard}
	if q.shard == (Shard{}) {
		q.shard = Shard{1, 1}
	}
	if err := work.Shard(q.shard).Check(); err != nil {
		return q, err
	}
	if opts.Threads < 0 {
		return q, message.Errorf("cannot search on %d threads: give 1 or more, or 0 for all cores", opts.Threads)
	}
	if opts.Pattern != "" {
		q.pattern, err = parsePattern(dict, opts.Pattern)
		q.typed = q.patternLines()
	}
	return q, err
}

func newQuestion(dict *dawg.Dict, size Size, opts Options) (question, error) {
	q, err := anySize(dict, opts)
	q.size = size
	switch {
	case err != nil:
	case size.Rows < 1 || size.Cols < 1:
		err = message.Errorf("%v is not a size: rows and columns must be 1 or more", size)
	case q.symmetric && size.Rows != size.Cols:
		err = message.Errorf("only a square can be symmetric, and %v is not one", size)
	case q.pattern != nil:
		q.pattern, err = q.pattern.shaped(size)
		q.typed = q.patternLines()
	}
	return q, err
}

// describe returns the question as checkpoints record it, but for its shard.
func (q question) describe(verb string) string {
	if q.size != (Size{}) {
		verb += " " + q.size.String()
	}
	if q.pattern != nil {
		verb += " pattern " + q.pattern.String()
	}
	if q.distinct {
		verb += " distinct"
	}
	if q.symmetric {
		verb += " symmetric"
	}
	if q.seed != 0 {
		verb += fmt.Sprintf(" seed %d", q.seed)
	}
	return verb
}

// cell returns what the pattern fixes at a cell, or at its mirror image in a
// symmetric square.
func (q question) cell(r, c int) rune {
	if q.symmetric && q.pattern.at(r, c) == free {
		return q.pattern.at(c, r)
	}
	return q.pattern.at(r, c)
}

// fixed is cell as a letter. One that no word has is past the alphabet's end.
func (q question) fixed(r, c int) letter {
	cell := q.cell(r, c)
	if cell == free {
		return lines.Any
	}
	if l := q.dict.Letter(cell); l != dawg.NoLetter {
		return letter(l)
	}
	return letter(q.dict.AlphabetLen())
}

// asymmetry returns a cell that differs from its mirror image.
func (q question) asymmetry() (r, c int, found bool) {
	for r, row := range q.pattern {
		for c := range row {
			if q.cell(r, c) != q.cell(c, r) {
				return r, c, true
			}
		}
	}
	return 0, 0, false
}

// obstacle names a line that no word can fill, or returns nil. Once it has
// returned nil, the size is known to be no larger than the longest word.
func (q question) obstacle(lib *library) error {
	sides := [2]struct {
		name          error
		count, length int
	}{{message.Errorf("row"), q.size.Rows, q.size.Cols}, {message.Errorf("column"), q.size.Cols, q.size.Rows}}
	for _, side := range sides {
		if lib.words(side.length, false).Len() == 0 {
			return message.Errorf("a %v needs a word of length %d, and the dictionary has none", side.name, side.length)
		}
	}
	if q.pattern == nil {
		return nil
	}
	if r, c, found := q.asymmetry(); found && q.symmetric {
		return message.Errorf("row %d and column %d must be the same word, but their letter %d is %c in one and %c in the other",
			r+1, r+1, c+1, q.cell(r, c), q.cell(c, r))
	}
	for down, side := range sides {
		text, line := make([]rune, side.length), make([]letter, side.length)
		for i := range side.count {
			for k := range line {
				r, c := i, k
				if down == 1 {
					r, c = k, i
				}
				text[k], line[k] = q.cell(r, c), q.fixed(r, c)
			}
			if lib.words(side.length, false).Fitting(line).Len() == 0 {
				return message.Errorf("no word fits %v %d, %s", side.name, i+1, string(text))
			}
		}
	}
	return nil
}

// A view is a question turned the way that it is searched: with the long side
// as rows, and perhaps upside down. Rows, columns and cells below this point
// are the view's.
type view struct {
	question
	rows, cols int
	upward     bool
}

func (q question) view(upward bool) *view {
	return &view{q, min(q.size.Rows, q.size.Cols), max(q.size.Rows, q.size.Cols), upward}
}

// turn maps a cell of the view to the user's grid.
func (v *view) turn(r, c int) (int, int) {
	if v.upward {
		r = v.rows - 1 - r
	}
	if v.size.Rows > v.size.Cols {
		return c, r
	}
	return r, c
}

// line returns the pattern of n cells from r, c in steps of dr, dc.
func (v *view) line(r, c, dr, dc, n int) []letter {
	line := make([]letter, n)
	for i := range line {
		line[i] = v.fixed(v.turn(r+i*dr, c+i*dc))
	}
	return line
}

// steps returns where the user's grid starts among the view's cells, and how
// far apart its rows and its columns are.
func (v *view) steps() (start, row, col int) {
	row, col = v.cols, 1
	if v.upward {
		start, row = (v.rows-1)*v.cols, -v.cols
	}
	if v.size.Rows > v.size.Cols {
		row, col = col, row
	}
	return start, row, col
}

// grid spells the view's cells as the user's grid.
func (v *view) grid(cells []letter) Grid {
	start, row, col := v.steps()
	var textBuf [256]byte
	var endsBuf [32]int
	text, ends := textBuf[:0], endsBuf[:0]
	for r := range v.size.Rows {
		for c := range v.size.Cols {
			text = utf8.AppendRune(text, v.dict.Rune(dawg.Letter(cells[start+r*row+c*col])))
		}
		ends = append(ends, len(text))
	}
	grid, all, begin := make(Grid, len(ends)), string(text), 0
	for r, end := range ends {
		grid[r], begin = all[begin:end], end
	}
	return grid
}

// repeats reports whether a full grid uses a word twice.
func (v *view) repeats(cells []letter) bool {
	start, row, col := v.steps()
	type line struct{ start, step, length int }
	var (
		linesBuf  [32]line
		hashesBuf [32]uint64
	)
	all, hashes := linesBuf[:0], hashesBuf[:0]
	for r := range v.size.Rows {
		all = append(all, line{start + r*row, col, v.size.Cols})
	}
	for c := 0; c < v.size.Cols && !v.symmetric; c++ {
		all = append(all, line{start + c*col, row, v.size.Rows})
	}
	for _, a := range all {
		var hash uint64
		for k := range a.length {
			hash = hash*65 + uint64(cells[a.start+k*a.step])
		}
		for i, earlier := range hashes {
			if earlier != hash {
				continue
			}
			b, k := all[i], 0
			for a.length == b.length && k < a.length && cells[a.start+k*a.step] == cells[b.start+k*b.step] {
				k++
			}
			if k == a.length {
				return true
			}
		}
		hashes = append(hashes, hash)
	}
	return false
}

// rank orders the letters that a cell can hold. Checkpoints with a seed depend
// on it, so it must never change. For one cell, no two letters tie.
func (v *view) rank(cell int, l letter) uint64 {
	if v.seed == 0 {
		return uint64(l)
	}
	return mix(mix(v.seed) + uint64(cell)<<32 + uint64(v.dict.Rune(dawg.Letter(l))))
}

// mix is the output function of SplitMix64, a bijection.
func mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// compare orders grids, or their first rows, by the first cell that differs.
func (v *view) compare(a, b []letter) int {
	for i, l := range a {
		if l != b[i] {
			if v.rank(i, l) < v.rank(i, b[i]) {
				return -1
			}
			return 1
		}
	}
	return 0
}
