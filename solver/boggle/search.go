package boggle

import (
	"context"
	"math/bits"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
)

const (
	// A search may take this many steps, and stepsPerCell more. A board of real
	// dice needs under 300 a cell; blanks multiply that.
	baseSteps    = 200_000_000
	stepsPerCell = 1000
	// A search looks at its context and its limits after this many steps.
	stepsPerCheck = 1 << 16
)

var errTooManyPaths = message.Errorf("the board has too many paths to search: use fewer blanks, or fewer cells of one letter")

func stepLimit(b *Board) int64 { return baseSteps + stepsPerCell*int64(len(b.cells)) }

// A searcher walks the dictionary depth first, with the set of spots at which
// each prefix can end. It meets a prefix once, however many paths spell it, so
// a board that fits a bitboard needs no marks on the words found.
//
// A set does not know which cells its paths have used, so it can hold too much.
// Where that may matter, a word is traced back on the board before it counts.
type searcher struct {
	*graph
	game *Game

	prefix []uint8               // the codes of the letters so far
	trail  []int32               // the cells of the last word traced
	sets   [bitboardSpots]uint64 // on a small board: the sets of all prefixes so far
	large

	ctx       context.Context
	err       error
	steps     int64
	nextCheck int64

	score int
	list  *wordList // nil if only the score counts
	paths bool      // whether each word must be traced, for the list
}

func newSearcher(g *Game, gr *graph) *searcher {
	return &searcher{graph: gr, game: g, prefix: make([]uint8, g.dict.MaxLen()+1), trail: make([]int32, 0, g.dict.MaxLen())}
}

// begin readies the searcher for the board that its graph has now.
func (s *searcher) begin(ctx context.Context) {
	s.ctx, s.err, s.steps, s.nextCheck, s.score = ctx, nil, 0, stepsPerCheck, 0
	if !s.small {
		s.added = resize(s.added, len(s.near)/64+1, 0)
	}
}

// spend counts steps, and reports whether the search must stop.
func (s *searcher) spend(steps int) bool {
	s.steps += int64(steps)
	return s.steps >= s.nextCheck && s.mustStop()
}

func (s *searcher) mustStop() bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err == nil && s.steps > stepLimit(s.board) {
		s.err = errTooManyPaths
	}
	if s.err == nil {
		s.nextCheck = s.steps + stepsPerCheck
	}
	return s.err != nil
}

// search finds the words that start with the letter of a code.
func (s *searcher) search(code int) {
	c, ok := s.game.dict.Root().Step(s.letter(code))
	if !ok {
		return
	}
	s.prefix[0] = uint8(code)
	if s.small {
		s.visitSmall(c, 1, s.holds[code]&s.entries, 0, 0, false)
	} else {
		s.searchLarge(c, code)
	}
}

// mask returns the codes that may go on from c.
func (s *searcher) mask(c dawg.Cursor) uint64 {
	if s.codeOf != nil {
		return s.onBoard
	}
	return c.Mask()
}

// visitSmall goes on from a prefix that has so many letters, leads to c, and
// ends at the spots of a bitboard. All its paths use the spots in certain, and
// some use those in possible. It is doubtful if it may have used a spot twice.
func (s *searcher) visitSmall(c dawg.Cursor, length int, ends, certain, possible uint64, doubtful bool) {
	s.sets[(length-1)&63] = ends
	if exits := ends & s.exits; c.Final() && exits != 0 && length >= s.game.minLen {
		if s.trail = s.trail[:0]; !doubtful && !s.paths || s.traceSmall(exits, length-1, 0) {
			s.found(length)
		}
	}
	// Most prefixes end at one or two spots, which this covers without a loop.
	first, last := &s.spots[lowest(ends)], &s.spots[(bits.Len64(ends)-1)&63]
	next, near := first.next|last.next, first.near|last.near
	others := ends & (ends - 1)
	for m := others; m&(m-1) != 0; m &= m - 1 {
		next, near = next|s.spots[lowest(m)].next, near|s.spots[lowest(m)].near
	}
	letters := s.mask(c) & near
	if letters == 0 || length == s.letters || s.spend(1) {
		return
	}
	if possible |= ends; others == 0 {
		certain |= ends
	}
	for next &^= certain; letters != 0; letters &= letters - 1 {
		code := lowest(letters)
		if ends := next & s.holds[code]; ends != 0 {
			if child, ok := c.Step(s.letter(code)); ok {
				s.prefix[length] = uint8(code)
				s.visitSmall(child, length+1, ends, certain, possible, doubtful || ends&possible != 0)
			}
		}
	}
}

// traceSmall reports whether one of the spots ends a path for the prefix up to
// letter i that avoids those used. If so it appends that path to s.trail.
func (s *searcher) traceSmall(spots uint64, i int, used uint64) bool {
	for ; spots != 0; spots &= spots - 1 {
		spot, with := &s.spots[lowest(spots)], used|spots&-spots
		if i > 0 {
			before := spot.prev & s.sets[(i-1)&63] &^ with
			if before == 0 || s.spend(1) || !s.traceSmall(before, i-1, with) {
				continue
			}
		}
		if s.paths && spots&-spots&s.entries != 0 {
			s.trail = append(s.trail, spot.cell)
		}
		return true
	}
	return false
}

func (s *searcher) found(length int) {
	s.score += s.game.points(length)
	if s.list != nil {
		s.list.add(s, length)
	}
}
