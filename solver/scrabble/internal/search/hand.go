package search

import (
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// A hand is a rack by symbols, which is all that decides whether a word can be
// laid. A search spends a letter's own tiles before any blank, and so meets each
// word once; which tiles to use is settled when a word has been found.
type hand struct {
	held   uint64    // the symbols with tiles left
	left   [64]uint8 // by symbol
	blanks int       // left
	all    uint64    // what a blank can be
}

func (h *hand) fill(r *tileset.Rack, x *lexicon) {
	*h = hand{blanks: r.Blanks, all: x.all}
	for k := range x.tiles.Kinds {
		if s := x.symbolOf[k]; r.Count[k] > 0 && x.all&(1<<s) != 0 {
			h.held |= 1 << s
			h.left[s] += r.Count[k]
		}
	}
}

// playable returns the symbols that the hand can still lay.
func (h *hand) playable() uint64 {
	if h.blanks > 0 {
		return h.all
	}
	return h.held
}

// take spends a tile on a playable symbol, and reports whether it was a blank.
func (h *hand) take(s symbol) (isBlank bool) {
	s &= 63
	if h.left[s] == 0 {
		h.blanks--
		return true
	}
	if h.left[s]--; h.left[s] == 0 {
		h.held &^= 1 << s
	}
	return false
}

// restore undoes take.
func (h *hand) restore(s symbol, isBlank bool) {
	s &= 63
	if isBlank {
		h.blanks++
		return
	}
	h.left[s]++
	h.held |= 1 << s
}

// slotRoom is more tiles than a rack has. An index masked by slotRoom-1 needs no bounds check.
const slotRoom = 1 << slotBits

// slots are the rack's tiles in a row: by kind, with the blanks last. That is
// the order in which tiles break a tie between moves. A set of slots is a mask.
type slots struct {
	count   int
	squares [slotRoom]grid.Square // a blank has no letter
	points  [slotRoom]int32
	of      [64]uint16 // by symbol: the slots of its own tiles
	blanks  uint16
	repeats uint16 // the slots that are of the same kind as the one before
}

func (sl *slots) fill(r *tileset.Rack, x *lexicon) {
	*sl = slots{}
	add := func(square grid.Square, points, times int) (added uint16) {
		for i := range times {
			sl.squares[sl.count], sl.points[sl.count] = square, int32(points)
			added |= 1 << sl.count
			if i > 0 {
				sl.repeats |= 1 << sl.count
			}
			sl.count++
		}
		return added
	}
	for k, kind := range x.tiles.Kinds {
		if s := x.symbolOf[k]; r.Count[k] > 0 && x.all&(1<<s) != 0 {
			sl.of[s] |= add(grid.Square{Letter: kind.Letter}, kind.Points, int(r.Count[k]))
		}
	}
	sl.blanks = add(grid.Square{Blank: true}, 0, r.Blanks)
}
