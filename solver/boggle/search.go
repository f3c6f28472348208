package boggle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
)

const (
	allLetters = ^uint64(0)
	// A board of up to this many cells fits one bitboard. On a larger one a
	// bitboard is the eight cells around the path's end.
	bitboardCells = 64
	// A search may take this many steps, and stepsPerCell more. A board of real
	// dice needs under 100 a cell; blanks multiply that.
	baseSteps    = 300_000_000
	stepsPerCell = 1000
	// A search looks at its context and its limit after this many steps.
	stepsPerCheck = 1 << 16
)

var errTooManyPaths = errors.New("the board has too many paths to search: use fewer blanks, or fewer cells of one letter")

func stepLimit(b *Board) int64 { return baseSteps + stepsPerCell*int64(len(b.cells)) }

// A place is a cell as the search sees it.
type place struct {
	starts uint64 // the letters that its die can start with; on a large board 0 while in use
	cell   cell
}

// A searcher walks the paths of a board depth first. It cuts a letter from a
// node once all words below it are found, so a word is found once, and a large
// board gets quicker as the dictionary runs out.
type searcher struct {
	trie
	game  *Game
	board *Board

	grid       []place // a large board's has a border of holes
	stride     int
	large      bool
	onBoard    uint64 // the letters that any die has
	longest    int    // the letters on all dice
	around     [8]int // a large board's neighbours, as distances in grid
	shape      Size   // what neighbours was made for
	neighbours [bitboardCells]uint64
	holds      [dawg.MaskLetters]uint64 // by letter: the cells that can start with it
	holdsAny   [4][256]uint64           // the same for each byte of a mask's low half

	ctx   context.Context
	err   error
	steps int64
	score int

	list *wordList // nil if only the score counts
}

func newSearcher(g *Game) *searcher {
	s := &searcher{game: g}
	// Room that is never touched costs nothing, and growing into it costs page
	// faults, which are most of the time that one board takes.
	s.nodes, s.states, s.touched = make([]node, 0, 4096), make([]dawg.Cursor, 0, 4096), make([]int32, 0, 16384)
	s.init(g.dict.Root(), allLetters)
	return s
}

// narrowAlphabet gives bits to the board's letters alone, for a dictionary
// that has more letters than a mask has bits.
func (s *searcher) narrowAlphabet(b *Board) error {
	s.bitOf = map[dawg.Letter]int{}
	var buf [2]dawg.Letter
	for _, c := range b.cells {
		if c == blank {
			return fmt.Errorf("a blank needs a dictionary of at most %d letters", dawg.MaskLetters)
		} else if c >= 0 {
			s.bitOf[dawg.Letter(c)] = 0
		}
		for _, l := range b.spelling(c, &buf) {
			s.bitOf[l] = 0
		}
	}
	if len(s.bitOf) > dawg.MaskLetters {
		return fmt.Errorf("the board has %d different letters; the limit is %d", len(s.bitOf), dawg.MaskLetters)
	}
	s.letterOf = slices.Sorted(maps.Keys(s.bitOf))
	for bit, l := range s.letterOf {
		s.bitOf[l] = bit
	}
	s.init(s.game.dict.Root(), allLetters)
	return nil
}

// load makes b the board to search.
func (s *searcher) load(ctx context.Context, b *Board) error {
	if b.game == nil || b.game.dict != s.game.dict {
		return errors.New("the board was made for another dictionary")
	}
	s.restore()
	if s.game.dict.AlphabetLen() > dawg.MaskLetters {
		if err := s.narrowAlphabet(b); err != nil {
			return err
		}
	}
	s.board, s.ctx, s.err, s.steps, s.score = b, ctx, nil, 0, 0
	s.large, s.stride = len(b.cells) > bitboardCells, b.size.Cols
	origin, length := 0, len(b.cells)
	if s.large {
		s.stride += 2
		origin, length = s.stride+1, (b.size.Rows+2)*s.stride
		w := s.stride
		s.around = [8]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1}
	}
	s.grid = slices.Grow(s.grid[:0], length)[:length]
	clear(s.grid)
	s.onBoard, s.longest = 0, 0
	for row := range b.size.Rows {
		for col, c := range b.cells[row*b.size.Cols:][:b.size.Cols] {
			s.grid[origin+row*s.stride+col] = place{s.admit(c), c}
		}
	}
	if !s.large {
		s.fillBitboards()
	}
	return nil
}

// admit counts a die's letters in, and returns those that it can start with.
func (s *searcher) admit(c cell) (starts uint64) {
	var buf [2]dawg.Letter
	switch {
	case c >= 0:
		starts = s.bit(dawg.Letter(c))
		s.longest++
	case c == blank:
		for _, l := range s.game.letters {
			starts |= s.bit(l)
		}
		s.longest++
	default:
		for _, l := range slices.Backward(s.board.spelling(c, &buf)) {
			starts = s.bit(l)
			s.onBoard |= starts
			s.longest++
		}
	}
	s.onBoard |= starts
	return starts
}

func (s *searcher) fillBitboards() {
	if size := s.board.size; size != s.shape {
		s.shape = size
		for at := range s.grid {
			s.neighbours[at] = 0
			for row := max(at/size.Cols-1, 0); row < min(at/size.Cols+2, size.Rows); row++ {
				for col := max(at%size.Cols-1, 0); col < min(at%size.Cols+2, size.Cols); col++ {
					s.neighbours[at] |= 1 << (row*size.Cols + col)
				}
			}
		}
	}
	clear(s.holds[:])
	for at, p := range s.grid {
		for m := p.starts; m != 0; m &= m - 1 {
			s.holds[bits.TrailingZeros64(m)] |= 1 << at
		}
	}
	// Masks are cut down to onBoard before a look-up, so only its subsets are filled.
	for i := range s.holdsAny {
		table, present := &s.holdsAny[i], uint8(s.onBoard>>(8*i))
		for m := -present & present; m != 0; m = (m - present) & present {
			table[m] = table[m&(m-1)] | s.holds[8*i+bits.TrailingZeros8(m)]
		}
	}
}

// cellsHolding returns the cells of a small board that can start with one of
// letters, a subset of onBoard.
func (s *searcher) cellsHolding(letters uint64) uint64 {
	cells := s.holdsAny[0][uint8(letters)] | s.holdsAny[1][uint8(letters>>8)] |
		s.holdsAny[2][uint8(letters>>16)] | s.holdsAny[3][uint8(letters>>24)]
	for m := letters >> 32; m != 0; m &= m - 1 {
		cells |= s.holds[(32+bits.TrailingZeros64(m))&63]
	}
	return cells
}

// aroundHolding returns the free neighbours on a large board that can start
// with one of letters, as bits that index around.
func (s *searcher) aroundHolding(at int, letters uint64) uint64 {
	above, level, below := s.grid[at-s.stride-1:][:3], s.grid[at-1:][:3], s.grid[at+s.stride-1:][:3]
	return anyBit(above[0].starts&letters) | anyBit(above[1].starts&letters)<<1 | anyBit(above[2].starts&letters)<<2 |
		anyBit(level[0].starts&letters)<<3 | anyBit(level[2].starts&letters)<<4 |
		anyBit(below[0].starts&letters)<<5 | anyBit(below[1].starts&letters)<<6 | anyBit(below[2].starts&letters)<<7
}

func anyBit(x uint64) uint64 {
	if x != 0 {
		return 1
	}
	return 0
}

// search finds the words that start with one of letters.
func (s *searcher) search(letters uint64) {
	root := &s.nodes[0]
	root.live = root.mask & letters
	for at := 0; at < len(s.grid) && s.err == nil; at++ {
		if s.grid[at].starts&s.nodes[0].live != 0 {
			s.enter(0, at, 0, 0)
		}
	}
}

// visit goes on from the prefix at node n, which has so many letters and ends
// at a place. It reports whether no word with that prefix is left to find.
func (s *searcher) visit(n int32, at int, used uint64, length int) (spent bool) {
	nd := &s.nodes[n]
	if nd.unfound {
		nd.unfound = false
		s.found(n, length)
	}
	letters := nd.live & s.onBoard
	if letters == 0 || length == s.longest {
		return true
	}
	if s.steps++; s.steps%stepsPerCheck == 0 && s.mustStop() {
		return false
	}
	if s.large {
		next := s.aroundHolding(at, letters)
		if next == 0 {
			return false
		}
		starts := s.grid[at].starts
		s.grid[at].starts = 0
		for ; next != 0 && s.err == nil; next &= next - 1 {
			s.enter(n, at+s.around[bits.TrailingZeros64(next)&7], 0, length)
		}
		s.grid[at].starts = starts
	} else {
		used |= 1 << (at & 63)
		for next := s.cellsHolding(letters) & s.neighbours[at&63] &^ used; next != 0 && s.err == nil; next &= next - 1 {
			s.enter(n, bits.TrailingZeros64(next), used, length)
		}
	}
	return s.nodes[n].live&s.onBoard == 0
}

// enter extends the prefix at node n by the die at a place.
func (s *searcher) enter(n int32, at int, used uint64, length int) {
	p := s.grid[at]
	letters := p.starts
	if p.cell < 0 && p.cell != blank {
		// Walk all of the die's letters but the last.
		var buf [2]dawg.Letter
		spelling := s.board.spelling(p.cell, &buf)
		for _, l := range spelling[1:] {
			if s.nodes[n].live&letters == 0 {
				return
			}
			s.push(at, letters, length)
			n, letters, length = s.child(n, letters), s.bit(l), length+1
		}
	}
	for letters &= s.nodes[n].live; letters != 0 && s.err == nil; letters &= letters - 1 {
		bit := letters & -letters
		s.push(at, bit, length)
		if s.visit(s.child(n, bit), at, used, length+1) {
			s.nodes[n].live &^= bit
			s.touched = append(s.touched, n)
		}
	}
}

func (s *searcher) push(at int, bit uint64, length int) {
	if s.list != nil {
		s.list.trail[length] = step{int32(at), uint8(bits.TrailingZeros64(bit))}
	}
}

func (s *searcher) found(n int32, length int) {
	s.touched = append(s.touched, n)
	s.score += s.game.points(length)
	if s.list != nil && length >= s.game.minLen {
		s.list.add(s, length)
	}
}

// cellAt returns the board's cell for a place in grid.
func (s *searcher) cellAt(at int32) Cell {
	row, col := int(uint32(at)/uint32(s.stride)), int(uint32(at)%uint32(s.stride))
	if s.large {
		return Cell{row - 1, col - 1}
	}
	return Cell{row, col}
}

func (s *searcher) mustStop() bool {
	if s.err = s.ctx.Err(); s.steps > stepLimit(s.board) {
		s.err = errTooManyPaths
	}
	return s.err != nil
}
