package search

import "math/bits"

// A span is the squares of a word: it has an empty square or the edge at each end.
type span struct{ lane, start, length uint8 }

// empties returns the span's empty squares.
func (l *lane) empties(sp span) uint32 { return (1<<sp.length - 1) << sp.start &^ l.filled }

// repeatsAcross reports whether the span is down and takes one tile, which makes a word across too.
func (l *lane) repeatsAcross(sp span) bool {
	empties := l.empties(sp)
	return l.down && empties&(empties-1) == 0 && empties&l.crossed != 0
}

// A scorer holds the score of a span as a formula. The score is linear in the
// points of the placed tiles: a base, and a weight for each empty square.
type scorer struct {
	place   uint64 // the span, as a candidate has it
	base    int32
	placed  int
	offsets [slotRoom]uint8 // of the empty squares, from the word's start
	weights [slotRoom]int32 // how many times each one's points count

	word     []symbol // being laid
	number   uint32
	mayBlank uint64 // the symbols that a blank may stand for
}

// setSpan prepares to lay words in a span.
func (s *search) setSpan(sp span) {
	l, c := &s.lanes[sp.lane], &s.scorer
	var (
		letterFactors          [slotRoom]int32
		mainPoints, crossScore int32
		mainFactor             = int32(1)
		n                      = 0
	)
	for i := range sp.length {
		at := (sp.start + i) % laneRoom
		if l.has(int(at)) {
			mainPoints += l.points[at]
			continue
		}
		letter, word := int32(l.letterFactors[at]), int32(l.wordFactors[at])
		mainFactor *= word
		c.offsets[n], c.weights[n], letterFactors[n] = i, 0, letter
		if l.crossed>>at&1 != 0 {
			crossScore += l.points[at] * word
			c.weights[n] = letter * word
		}
		n++
	}
	for i := range n {
		c.weights[i] += letterFactors[i] * mainFactor
	}
	c.place, c.placed, c.base = placeOf(sp, n), n, mainPoints*mainFactor+crossScore
	if n == s.rules.RackSize {
		c.base += int32(s.bonus)
	}
}

// noNumber is for a word that is not in the ranking's table.
const noNumber = 1<<32 - 1

// lay adds a move for each way to lay a word in the span with the rack's tiles.
// It takes and returns the word's number, which a word gets when a move of it is kept.
func (s *search) lay(word []symbol, number uint32, mayBlank uint64) uint32 {
	if s.rules.NoRepeats && s.makesRepeat(word) {
		return number
	}
	c, words, before := &s.scorer, &s.found.words, len(s.found.kept)
	c.word, c.number, c.mayBlank = word, min(number, uint32(words.len())), mayBlank
	s.layFrom(0, s.free, c.base, c.place)
	if number == noNumber && len(s.found.kept) > before {
		words.add(word)
		return c.number
	}
	return number
}

// layFrom chooses among the free slots for empty square i and those after it. Of
// equal tiles it takes the first. It calls itself only where there is a choice.
func (s *search) layFrom(i int, free uint16, score int32, place uint64) {
	c, sl := &s.scorer, &s.slots
	for ; i < c.placed; i++ {
		symbol := c.word[c.offsets[i%slotRoom]] & 63
		choices := free & (sl.of[symbol] | sl.blanks&-uint16(c.mayBlank>>symbol&1))
		if choices &^= choices << 1 & sl.repeats; choices == 0 {
			return
		}
		weight, shift := c.weights[i%slotRoom], tileShift(i)
		for ; choices&(choices-1) != 0; choices &= choices - 1 {
			slot := bits.TrailingZeros16(choices) % slotRoom
			s.layFrom(i+1, free&^(1<<slot), score+weight*sl.points[slot], place|uint64(slot)<<shift)
		}
		slot := bits.TrailingZeros16(choices) % slotRoom
		free, score, place = free&^choices, score+weight*sl.points[slot], place|uint64(slot)<<shift
	}
	if s.worth.byKept != nil {
		score = score*WorthUnit + s.worth.byKept[free]
	}
	s.found.add(candidate{score, c.number, place})
}
