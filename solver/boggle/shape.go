package boggle

import (
	"math"
	"sort"

	"github.com/lexbake/lexbake/dictdata/message"
)

// ErrNeedsSize is wrapped by the error for a board on one line that is no square, if no size was given.
var ErrNeedsSize = message.Errorf("end the rows with /, or give the size")

// This file is the half of the parser that turns runs of cells into rows.

// start returns where row or group i starts.
func (p *parser) start(i int) int {
	if i == 0 {
		return 0
	}
	return p.ends[i-1]
}

// endGroup ends a run of cells with nothing between them.
func (p *parser) endGroup() {
	if n := len(p.board.cells); n > p.start(len(p.ends)) {
		p.ends = append(p.ends, n)
	}
}

// endLine makes one row of a line whose groups are all single dice. On any
// other line each group is a row.
func (p *parser) endLine() {
	p.endGroup()
	first := p.line
	p.line = len(p.ends)
	if len(p.ends)-first < 2 {
		return
	}
	firstQu := sort.SearchInts(p.qus, p.start(first))
	for i, qu := first, firstQu; i < len(p.ends); i++ {
		if n := p.ends[i] - p.start(i); n == 2 && qu < len(p.qus) && p.qus[qu] == p.start(i) {
			qu++
		} else if n != 1 {
			return
		}
	}
	p.joinQus(p.qus[firstQu:])
	p.qus = p.qus[:firstQu]
	p.ends = append(p.ends[:first], len(p.board.cells))
	p.line = len(p.ends)
}

// joinQus makes one die of the q at each of these cells and the u after it.
func (p *parser) joinQus(qus []int) {
	if len(qus) == 0 {
		return
	}
	cells := p.board.cells
	out := cells[:qus[0]]
	for i, at := range qus {
		end := len(cells)
		if i+1 < len(qus) {
			end = qus[i+1]
		}
		out = append(append(out, quDie), cells[at+2:end]...)
	}
	p.board.cells = out
}

// fit settles the shape, taking qu as one die in the rows that are too long.
func (p *parser) fit(size Size) error {
	b := p.board
	if len(p.ends) == 0 {
		return message.Errorf("the board is empty")
	}
	width, err := p.rowWidth(&size)
	if err != nil {
		return err
	}
	join := p.qus[:0]
	for row, qus := 0, p.qus; row < len(p.ends); row++ {
		n, have := p.ends[row]-p.start(row), sort.SearchInts(qus, p.ends[row])
		switch extra := n - width; {
		case extra == 0:
		case extra == have:
			join = append(join, qus[:have]...)
		case 0 < extra && extra < have:
			return message.Errorf("row %d fits only if some qu is one die and some is two: write the Qu dice as [qu]", row+1)
		case len(p.ends) == 1:
			return message.Errorf("the board has %d cells, but %v needs %d", n, size, width)
		default:
			return message.Errorf("the board is ragged: row %d has %d cells, not %d", row+1, n, width)
		}
		qus = qus[have:]
	}
	p.joinQus(join)
	b.size = size
	if len(b.cells) > maxCells {
		return size.check(maxCells)
	}
	return nil
}

// rowWidth returns the cells that each typed row must have, and fills in size.
func (p *parser) rowWidth(size *Size) (int, error) {
	rows, given := len(p.ends), *size != Size{}
	switch {
	case given && rows == 1:
		return size.Rows * size.Cols, nil
	case given && rows != size.Rows:
		return 0, message.Errorf("the board has %d rows, but its size is %v", rows, *size)
	case given:
		return size.Cols, nil
	case rows == 1:
		n := p.ends[0]
		side := int(math.Sqrt(float64(n)))
		if side*side < n-len(p.qus) {
			return 0, message.Errorf("%d cells on one line make no square: %w", n, ErrNeedsSize)
		}
		*size = Size{side, side}
		return side * side, nil
	}
	// The narrowest row sets the width if the others can shrink to it. If not,
	// the commonest width names the row that is most likely mistyped.
	narrowest, shrunk, common, votes := math.MaxInt, 0, 0, 0
	for row, qus := 0, p.qus; row < rows; row++ {
		n, have := p.ends[row]-p.start(row), sort.SearchInts(qus, p.ends[row])
		narrowest, shrunk, qus = min(narrowest, n), max(shrunk, n-have), qus[have:]
		if votes == 0 && row < rows-1 {
			common = n - have
		}
		if common == n-have {
			votes++
		} else {
			votes--
		}
	}
	*size = Size{rows, narrowest}
	if shrunk > narrowest {
		size.Cols = common
	}
	return size.Cols, nil
}
