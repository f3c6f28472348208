package proof

import (
	"cmp"
	"math/bits"
	"slices"
)

// sampleEvery is the number of words for each one that order looks at.
const sampleEvery = 64

// order chooses the positions of a class's cells, and returns the class by those. Fixing a cell lowers
// the bound most, for the fewest branches, if many keys use it and a few letters have most of those.
// So a cell's weight is the sum of the squares of its letters' keys, and vowels tend to come first.
func (s *Searcher) order(c class) class {
	s.finder.neighbours = s.neighbours
	s.finder.find(c, s.sample)
	var weight [MaxCells]int64
	from := make([]int, len(c)) // by position: the plan's position
	for position := range from {
		from[position] = position
		var byDigit [1 + maxBucket]int64
		for _, k := range s.finder.keys {
			byDigit[k>>(digitBits*position)&digitMask]++
		}
		for _, n := range byDigit[1:] {
			weight[position] += n * n
		}
	}
	slices.SortStableFunc(from, func(a, b int) int { return cmp.Compare(weight[a], weight[b]) })

	ordered := make(class, len(c))
	var positionOf [MaxCells]int // by cell
	for position, old := range from {
		ordered[position], s.cellAt[position] = c[old], s.Plan.cellAt[old]
		positionOf[s.cellAt[position]], s.finder.neighbours[position] = position, 0
		for other, otherOld := range from {
			s.finder.neighbours[position] |= s.neighbours[old] >> otherOld & 1 << other
		}
	}

	s.findTurns(ordered, &positionOf)
	return ordered
}

// findTurns sets notBelow from the turns that leave a class as it is. Of a board's turns in the class, the search
// needs only the least, read from the highest position down. So at the highest position that a turn
// moves, the letter is no greater than the one that the turn would bring there.
func (s *Searcher) findTurns(ordered class, positionOf *[MaxCells]int) {
	clear(s.notBelow[:])
	for _, turn := range s.Turns {
		same, high, low := true, 0, 0
		for position, cell := range s.cellAt {
			other := positionOf[turn[cell]]
			if same = same && ordered[other] == ordered[position]; other != position {
				high, low = position, other
			}
		}
		if same && high > low {
			s.notBelow[low] |= 1 << high
		}
	}
}

// dropTurned drops the keys that agree only with boards that the search leaves to their turns.
func (s *Searcher) dropTurned(keys []key) []key {
	for low, others := range s.notBelow {
		for ; others != 0; others &= others - 1 {
			keys = keepOrdered(keys, uint(digitBits*low), uint(digitBits*bits.TrailingZeros16(others)))
		}
	}
	return keys
}

// keepOrdered drops the keys whose low digit is less than their high one, but not 0.
func keepOrdered(keys []key, low, high uint) []key {
	n := 0
	for _, k := range keys {
		keys[n] = k
		lowDigit := (k>>(low%64)-1)&digitMask + 1 // 16 for 0
		n += 1 - int((lowDigit-k>>(high%64)&digitMask)>>63)
	}
	return keys[:n]
}
