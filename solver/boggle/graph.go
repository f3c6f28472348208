package boggle

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
)

// A graph is a board as the search sees it: spots that each hold one letter.
//
// The first spots are the board's cells, inside a border of holes. A die of
// several letters holds its first there, and goes on through a chain of extra
// spots, of which only the last has the cell's neighbours.
//
// Letters are coded 0 to 63, as in the dictionary's masks.
type graph struct {
	board  *Board
	stride int
	around [8]int32 // the distances to a cell's neighbours, in the order of neighbours

	codes []uint8  // by cell: its first letter, blankCode or holeCode
	lasts []uint8  // the same for its last letter
	near  []uint64 // by spot: the codes that can come next, a byte each

	chains  []int32 // by cell: the next spot of its chain, or 0; empty if no die has one
	links   []link  // by spot, less len(codes)
	starts  uint64  // the letters that a path can start with
	onBoard uint64  // the letters on any die
	blanks  uint64  // the letters that a blank can be
	letters int     // on all dice together

	// An alphabet of more than 64 letters has codes for the board's letters only.
	codeOf   map[dawg.Letter]uint8
	letterOf []dawg.Letter

	// A small graph's spots, without the border, are the bits of a bitboard.
	small    bool
	shape    Size // what touching was made for
	touching [bitboardSpots]uint64
	spots    [bitboardSpots]bitSpot
	holds    [dawg.MaskLetters]uint64 // by letter
	entries  uint64                   // the spots where a die starts
	exits    uint64                   // the spots where a die ends
}

const (
	bitboardSpots = 64
	blankCode     = 64
	holeCode      = 65

	ones = 0x0101010101010101 // in each byte
)

// A link is an extra spot of a chain.
type link struct {
	cell int32
	next int32 // 0 at the die's last letter
	code uint8
}

type bitSpot struct {
	next uint64 // the spots that can come next
	near uint64 // their letters
	prev uint64 // the spots that can come before
	cell int32
}

func (gr *graph) code(l dawg.Letter) uint8 {
	if gr.codeOf != nil {
		return gr.codeOf[l]
	}
	return uint8(l)
}

func (gr *graph) letter(code int) dawg.Letter {
	if gr.codeOf != nil {
		return gr.letterOf[code]
	}
	return dawg.Letter(code)
}

// narrowAlphabet gives codes to the board's letters alone.
func (gr *graph) narrowAlphabet(b *Board) error {
	gr.codeOf = map[dawg.Letter]uint8{}
	var buf [2]dawg.Letter
	for _, c := range b.cells {
		if c == blank {
			return message.Errorf("a blank needs a dictionary of at most %d letters", dawg.MaskLetters)
		} else if c >= 0 {
			gr.codeOf[dawg.Letter(c)] = 0
		}
		for _, l := range b.spelling(c, &buf) {
			gr.codeOf[l] = 0
		}
	}
	if len(gr.codeOf) > dawg.MaskLetters {
		return message.Errorf("the board has %d different letters; the limit is %d", len(gr.codeOf), dawg.MaskLetters)
	}
	gr.letterOf = slices.Sorted(maps.Keys(gr.codeOf))
	for code, l := range gr.letterOf {
		gr.codeOf[l] = uint8(code)
	}
	return nil
}

// resize returns s with n copies of v, in its old memory if that is enough.
func resize[T uint8 | int32 | uint64](s []T, n int, v T) []T {
	s = slices.Grow(s[:0], n)[:n]
	for i := range s {
		s[i] = v
	}
	return s
}

// load makes gr the graph of one of the game's boards.
func (gr *graph) load(g *Game, b *Board) error {
	if b.game == nil || b.game.dict != g.dict {
		return message.Errorf("the board was made for another dictionary")
	}
	if g.dict.AlphabetLen() > dawg.MaskLetters {
		if err := gr.narrowAlphabet(b); err != nil {
			return err
		}
	} else if gr.board == nil {
		for _, l := range g.letters {
			gr.blanks |= 1 << l
		}
	}
	w := int32(b.size.Cols + 2)
	gr.board, gr.stride, gr.around = b, int(w), [8]int32{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1}
	cells := (b.size.Rows+2)*gr.stride + 1 // neighbours loads one byte more
	gr.codes, gr.lasts = resize(gr.codes, cells, holeCode), resize(gr.lasts, cells, holeCode)
	gr.chains, gr.links, gr.starts, gr.onBoard, gr.letters = gr.chains[:0], gr.links[:0], 0, 0, 0
	for row := range b.size.Rows {
		for col, c := range b.cells[row*b.size.Cols:][:b.size.Cols] {
			gr.place(int32((row+1)*gr.stride+col+1), c)
		}
	}
	if gr.small = len(b.cells)+len(gr.links) <= bitboardSpots; gr.small {
		gr.fillBitboards()
	} else {
		gr.fillNear()
	}
	return nil
}

func (gr *graph) place(at int32, c die) {
	var buf [2]dawg.Letter
	switch spelling := gr.board.spelling(c, &buf); {
	case c >= 0:
		gr.codes[at] = gr.code(dawg.Letter(c))
		gr.lasts[at] = gr.codes[at]
	case c == blank:
		gr.codes[at], gr.lasts[at] = blankCode, blankCode
	case len(spelling) == 0:
		return
	default:
		if len(gr.chains) == 0 {
			gr.chains = resize(gr.chains, len(gr.codes), 0)
		}
		gr.codes[at], gr.chains[at] = gr.code(spelling[0]), int32(len(gr.codes)+len(gr.links))
		for _, l := range spelling[1:] {
			gr.lasts[at] = gr.code(l)
			gr.links = append(gr.links, link{at, int32(len(gr.codes) + len(gr.links) + 1), gr.lasts[at]})
			gr.letters++
			gr.onBoard |= 1 << gr.lasts[at]
		}
		gr.links[len(gr.links)-1].next = 0
	}
	gr.letters++
	gr.starts |= gr.lettersOf(gr.codes[at])
	gr.onBoard |= gr.starts
}

// lettersOf returns the letters that a code stands for.
func (gr *graph) lettersOf(code uint8) uint64 {
	if code == blankCode {
		return gr.blanks
	}
	return 1 << code
}

// follow returns a spot's cell, and the next spot of its die or 0.
func (gr *graph) follow(spot int32) (cell, next int32) {
	if len(gr.chains) == 0 {
		return spot, 0
	}
	if int(spot) < len(gr.chains) {
		return spot, gr.chains[spot]
	}
	l := gr.links[int(spot)-len(gr.chains)]
	return l.cell, l.next
}

func (gr *graph) fillNear() {
	cells := len(gr.codes)
	gr.near = resize(gr.near, cells+len(gr.links), 0)
	for at := gr.stride + 1; at < cells-gr.stride-2; at++ {
		gr.near[at] = gr.neighbours(gr.codes, int32(at))
	}
	for i, l := range slices.Backward(gr.links) {
		// From the end of a chain, each spot takes over what comes after the
		// cell, and the cell then leads to that spot.
		gr.near[cells+i], gr.near[l.cell] = gr.near[l.cell], holeCode*(ones-1)|uint64(l.code)
	}
}

func (gr *graph) fillBitboards() {
	size, cells := gr.board.size, len(gr.board.cells)
	if size != gr.shape {
		gr.shape, gr.touching = size, [bitboardSpots]uint64{}
		for i := range cells {
			for row := max(i/size.Cols-1, 0); row < min(i/size.Cols+2, size.Rows); row++ {
				for col := max(i%size.Cols-1, 0); col < min(i%size.Cols+2, size.Cols); col++ {
					gr.touching[i] |= 1 << (row*size.Cols + col) &^ (1 << i)
				}
			}
		}
	}
	clear(gr.holds[:])
	var letters [bitboardSpots]uint64
	gr.entries = ^uint64(0) >> (64 - cells)
	gr.exits = gr.entries
	for i, extra, at := 0, cells, int32(gr.stride+1); i < cells; i, at = i+1, at+1 {
		if int(at)%gr.stride == gr.stride-1 {
			at += 2
		}
		letters[i] = gr.lettersOf(gr.codes[at])
		last := i
		for _, next := gr.follow(at); next != 0; _, next = gr.follow(next) {
			gr.spots[last] = bitSpot{next: 1 << extra, cell: at}
			gr.exits ^= 1<<last | 1<<extra
			letters[extra] = 1 << gr.links[int(next)-len(gr.codes)].code
			last, extra = extra, extra+1
		}
		gr.spots[last] = bitSpot{next: gr.touching[i], cell: at}
	}
	for i := range cells + len(gr.links) {
		for m := letters[i]; m != 0; m &= m - 1 {
			gr.holds[lowest(m)] |= 1 << i
		}
		for m := gr.spots[i].next; m != 0; m &= m - 1 {
			gr.spots[i].near |= letters[lowest(m)]
			gr.spots[lowest(m)].prev |= 1 << i
		}
	}
}

// lowest returns the number of a set's lowest bit.
func lowest(set uint64) int { return bits.TrailingZeros64(set) & 63 }

// neighbours returns the eight codes around a cell in grid, a byte each.
func (gr *graph) neighbours(grid []uint8, at int32) uint64 {
	above := binary.LittleEndian.Uint32(grid[int(at)-gr.stride-1:])
	below := binary.LittleEndian.Uint32(grid[int(at)+gr.stride-1:])
	return uint64(above&0xFFFFFF) | uint64(grid[at-1])<<24 | uint64(grid[at+1])<<32 | uint64(below)<<40
}

// A matcher tests eight codes for a letter at once.
type matcher struct{ letter, stand uint64 } // its code, and a blank's if that can stand for it, in each byte

func (gr *graph) matcher(code uint8) matcher {
	m := matcher{uint64(code) * ones, uint64(code) * ones}
	if gr.blanks>>code&1 != 0 {
		m.stand = blankCode * ones
	}
	return m
}

// match sets the top bit of each byte that can be the letter. No code has that
// bit, so adding 127 sets it in all bytes but zeros.
func (m matcher) match(codes uint64) uint64 {
	return ^(((codes ^ m.letter) + 127*ones) & ((codes ^ m.stand) + 127*ones)) & (128 * ones)
}

// cellAt returns the board's cell for one of the graph's.
func (gr *graph) cellAt(at int32) Cell {
	return Cell{int(uint32(at)/uint32(gr.stride)) - 1, int(uint32(at)%uint32(gr.stride)) - 1}
}
