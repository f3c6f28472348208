package search

import (
	"math/bits"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
)

// A walker finds moves by walking the dictionary, as Appel and Jacobson do. It
// needs no index. A move is found from the first anchor that it covers.
type walker struct {
	// open lists, by symbol, the anchors that allow it and have no tile just
	// before them. Those with the most room come first.
	open [64][]anchor
	room int // the most that any has

	word  [laneRoom]symbol // by depth
	lane  *lane            // that the word lies in
	start int              // its first square
	steps int
}

// An anchor says what can come after it, so that most words are turned away without a step.
type anchor struct {
	tile     uint64 // the symbol of the tile after it, or 0
	allowed  uint64 // what the square after it allows, if that is empty
	lane, at uint8
	room     uint8 // the squares before it that are neither filled nor anchors
}

// walkAnchors adds all moves to the search.
func (s *search) walkAnchors() {
	w := &s.walker
	w.room, w.steps = -1, 0
	for symbols := s.all; symbols != 0; symbols &= symbols - 1 {
		list := &w.open[bits.TrailingZeros64(symbols)]
		*list = (*list)[:0]
	}
	root := s.path[0].cursor
	next := s.next(&s.path[0], s.all)

	var byRoom [MaxRackSize][2 * grid.MaxSide]uint32 // the anchors of each lane
	for i := range s.lanes {
		l := &s.lanes[i]
		for rest := l.anchors; rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros32(rest)
			switch start := l.runBefore(at); {
			case l.allowed[at] == 0:
			case start < at:
				w.lane, w.start = l, start
				s.extend(root, next, 0)
			default:
				room := min(at-bits.Len32(l.anchors&(1<<at-1)), bits.OnesCount16(s.free)-1)
				byRoom[room][i] |= 1 << at
				w.room = max(w.room, room)
			}
		}
	}
	for room := w.room; room >= 0; room-- {
		for i, anchors := range byRoom[room][:len(s.lanes)] {
			for ; anchors != 0; anchors &= anchors - 1 {
				w.addAnchor(&s.lanes[i], bits.TrailingZeros32(anchors), room, s.hand.playable())
			}
		}
	}
	s.leftParts(root, next&s.hand.playable(), 0)
}

func (w *walker) addAnchor(l *lane, at, room int, playable uint64) {
	tile, allowed := uint64(0), l.allowed[at+1]
	if l.has(at + 1) {
		tile, allowed = 1<<l.symbols[at+1], 0
		if tile == 0 {
			return // no word has that tile
		}
	}
	for symbols := l.allowed[at] & playable; symbols != 0; symbols &= symbols - 1 {
		a := addElement(&w.open[bits.TrailingZeros64(symbols)])
		a.tile, a.allowed, a.lane, a.at, a.room = tile, allowed, l.index, uint8(at), uint8(room)
	}
}

// advance adds a symbol to the word so far, and returns the symbols that can follow. A direct
// lexicon's node is the cursor, which stays in registers. Any other keeps its nodes in path.
func (s *search) advance(c dawg.Cursor, depth int, symbol symbol) (_ dawg.Cursor, next uint64) {
	s.walker.word[uint(depth)%laneRoom] = symbol
	if s.direct {
		c, _ = c.Step(dawg.Letter(symbol))
		return c, c.Mask()
	}
	s.step(&s.path[depth+1], &s.path[depth], symbol)
	return c, s.next(&s.path[depth+1], s.all)
}

// isWord reports whether the word so far is one of two tiles or more.
func (s *search) isWord(c dawg.Cursor, depth int) bool {
	if s.direct {
		return depth > 1 && c.Final()
	}
	return depth > 1 && s.final(&s.path[depth])
}

// leftParts finds the moves whose word begins with tiles from the rack. The part
// before the anchor touches nothing, so it is the same for every anchor: each
// one is spelt once and tried at them all, not spelt again for each.
func (s *search) leftParts(from dawg.Cursor, choices uint64, depth int) {
	w := &s.walker
	w.steps += bits.OnesCount64(choices)
	for ; choices != 0; choices &= choices - 1 {
		symbol := symbol(bits.TrailingZeros64(choices)) & 63
		c, next := s.advance(from, depth, symbol)
		isBlank := s.hand.take(symbol)
		playable, isWord := next&s.hand.playable(), s.isWord(c, depth+1)
		for i := range w.open[symbol] {
			a := &w.open[symbol][i]
			if int(a.room) < depth {
				break
			}
			if next&a.tile|playable&a.allowed != 0 || isWord && a.tile == 0 {
				w.lane, w.start = &s.lanes[a.lane], int(a.at)-depth
				s.extend(c, next, depth+1)
			}
		}
		if playable != 0 && depth < w.room {
			s.leftParts(c, playable, depth+1)
		}
		s.hand.restore(symbol, isBlank)
	}
}

// extend runs on through the board's tiles after the word so far, and then tries
// the rack's on the next empty square.
func (s *search) extend(c dawg.Cursor, next uint64, depth int) {
	w := &s.walker
	l, at, hasPlaced := w.lane, w.start+depth, depth > 0
	for ; l.has(at); at, depth = at+1, depth+1 {
		symbol := l.symbols[uint(at)%laneRoom]
		if next>>symbol&1 == 0 {
			return
		}
		c, next = s.advance(c, depth, symbol)
	}
	if hasPlaced && s.isWord(c, depth) {
		s.record(w.word[:depth])
	}
	choices := next & l.allowed[uint(at)%laneRoom] & s.hand.playable()
	w.steps += bits.OnesCount64(choices)
	for ; choices != 0; choices &= choices - 1 {
		symbol := symbol(bits.TrailingZeros64(choices))
		c, next := s.advance(c, depth, symbol)
		isBlank := s.hand.take(symbol)
		s.extend(c, next, depth+1)
		s.hand.restore(symbol, isBlank)
	}
}

func (s *search) record(word []symbol) {
	l := s.walker.lane
	if sp := (span{l.index, uint8(s.walker.start), uint8(len(word))}); !l.repeatsAcross(sp) {
		s.setSpan(sp)
		s.lay(word, noNumber, s.all)
		s.found.trim()
	}
}
