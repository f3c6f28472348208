package crossword

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// A search chooses a letter for one cell after another. Where a letter leads to
// a dead end, it takes that letter from the cell and chooses again.
type search struct {
	*state
	rng       *rand.Rand
	heavy     bool     // it prefers heavy words to those that are easy to cross
	saved     []uint64 // by cell: the letter that last seemed to work
	old       []uint64 // by cell: the letter to try first, or 0; may be nil
	gambles   int      // letters still to draw by lot, with chances by their promise
	deadEnds  int      // that it may still meet
	goOn      func() bool
	goal      *goal     // nil if any fill will do
	pressures []float32 // by slot
}

// gambles is how many of its first letters a search for heavy words draws by lot, so that seeds give different fills.
const gambles = 5

type outcome int

const (
	refuted outcome = iota // there is no fill, or none better
	filled                 // the state is a fill
	gaveUp
)

func (s *search) solve() outcome {
	for s.goOn() {
		slot, position := s.chooseCell()
		if slot < 0 {
			return filled
		}
		cell, letter, m := s.slots[slot].cells[position], s.chooseLetter(slot, position), s.mark()
		if s.restrict(slot, position, letter); s.settle() {
			s.saved[cell] = letter
			result := s.solve()
			if result == filled && s.goal != nil {
				s.goal.raise(s.state)
			} else if result != refuted {
				return result
			}
		}
		s.backTo(m)
		if s.deadEnds--; s.deadEnds < 0 {
			break
		}
		if s.restrict(slot, position, s.masks[cell]&^letter); !s.settle() {
			return refuted
		}
	}
	return gaveUp
}

// settle propagates, and reports whether a fill that meets the goal may be left.
func (s *search) settle() bool {
	for s.propagate() < 0 {
		if s.goal == nil {
			return true
		}
		if reachable := s.goal.prune(s.state); !reachable || len(s.queue) == 0 {
			return reachable
		}
	}
	return false
}

func (s *state) isOpen(cell int32) bool { return s.masks[cell]&(s.masks[cell]-1) != 0 }

// chooseCell returns the open cell whose two slots are under most pressure, or
// slot -1 if the grid is full. A slot's pressure grows with its open crossings
// and their dead ends so far, and falls with its number of words.
func (s *search) chooseCell() (slot int32, position int) {
	const innocent = 0.3 // what a crossing counts before its first dead end
	s.pressures = s.pressures[:0]
	for id := range s.slots {
		sl, count, pressure := &s.slots[id], s.domains[id].count, float32(0.01)
		for p := 0; count > 1 && p < len(sl.cells); p++ {
			if s.isOpen(sl.cells[p]) && sl.cross[p].slot >= 0 {
				pressure += innocent + s.blame[sl.cells[p]]
			}
		}
		s.pressures = append(s.pressures, pressure/float32(math.Sqrt(float64(count))))
	}
	slot, most := -1, float32(-1)
	for id := range s.slots {
		sl := &s.slots[id]
		for p := 0; s.domains[id].count > 1 && p < len(sl.cells); p++ {
			pressure := float32(0) // a cell with no crossing can wait
			if x := sl.cross[p]; x.slot >= 0 {
				pressure = s.pressures[id] * s.pressures[x.slot]
			}
			if pressure > most && s.isOpen(sl.cells[p]) {
				most, slot, position = pressure, int32(id), p
			}
		}
	}
	return slot, position
}

// chooseLetter returns, as a mask, the letter that leaves the most pairs of good words in a cell's two slots.
func (s *search) chooseLetter(slot int32, position int) (letter uint64) {
	const habit = 20 // for a letter that worked before: a new start then changes only the part that failed
	sl, best := &s.slots[slot], float32(-1)
	cell, x := sl.cells[position], sl.cross[position]
	if s.old != nil && s.old[cell]&s.masks[cell] != 0 {
		return s.old[cell]
	}
	var own, crossing [maxLetters]float32
	if s.sumByLetter(slot, position, &own); x.slot >= 0 {
		s.sumByLetter(x.slot, int(x.position), &crossing)
	}
	for rest := s.masks[cell]; rest != 0; rest &= rest - 1 {
		l := bits.TrailingZeros64(rest)
		luck := 1 + s.rng.Float32()
		if s.gambles > 0 {
			luck = float32(1 / math.Sqrt(s.rng.ExpFloat64()+1e-9))
		}
		promise := own[l] * luck * luck
		if x.slot >= 0 {
			promise *= crossing[l]
		}
		if s.saved[cell] == rest&-rest {
			promise *= habit
		}
		if promise > best {
			best, letter = promise, rest&-rest
		}
	}
	s.gambles--
	return letter
}

func (s *search) sumByLetter(slot int32, position int, sums *[maxLetters]float32) {
	t := s.slots[slot].table
	merits := t.ease
	if s.heavy {
		merits = t.appeal
	}
	for _, b := range s.words(slot) {
		for rest := b.words; rest != 0; rest &= rest - 1 {
			w := 64*int(b.index) + bits.TrailingZeros64(rest)
			sums[t.letters[w*t.length+position]%maxLetters] += merits[w]
		}
	}
}
