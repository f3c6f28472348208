package search

import (
	"math/bits"
	"slices"

	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
)

// WorthUnit is how many units of worth make a point.
const WorthUnit = 100

// A Worth makes a search rank moves by equity: their score plus the worth of the tiles that they keep. It is given the rack's tiles
// that some word has, and returns that worth for each set of them, which is a mask. Of tiles that play alike, the one with fewer points is worth no less.
type Worth func(tiles []grid.Square) []int32

// worth is what a Worth has returned.
type worth struct {
	byKept []int32 // raised so that none is below 0; nil for a search by score
	room   []int32
}

func (w *worth) fill(worthOf Worth, sl *slots) {
	if w.byKept = nil; worthOf == nil {
		return
	}
	w.room = append(w.room[:0], worthOf(sl.squares[:sl.count])...)
	least := slices.Min(w.room)
	for i := range w.room {
		w.room[i] -= least
	}
	w.byKept = w.room
}

// mostWorth returns the most that a word's tiles and those that it keeps can be worth. The word takes the
// used slots, which have so many points, and some blanks. A spare blank may take the place of any tile.
func (s *search) mostWorth(used uint16, points int32, blanks int) int32 {
	spare := s.slots.blanks & (s.slots.blanks << blanks)
	most := points*WorthUnit + s.worth.byKept[s.free&^(used|s.slots.blanks)|spare]
	for rest := used; rest != 0 && spare != 0; rest &= rest - 1 {
		slot := bits.TrailingZeros16(rest)
		most = max(most, s.mostWorth(used&^(1<<slot), points-s.slots.points[slot], blanks+1))
	}
	return most
}

// floorInPoints returns the fewest whole points that reach the ranking's floor.
func (s *search) floorInPoints() int32 {
	if s.worth.byKept == nil {
		return s.found.floor
	}
	return (s.found.floor + WorthUnit - 1) / WorthUnit
}
