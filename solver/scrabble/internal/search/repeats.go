package search

import (
	"bytes"
	"math/bits"
	"slices"
)

// listBoardWords collects the words that are on the board, for a game that allows no word twice.
func (s *search) listBoardWords() {
	s.boardWords = map[string]bool{}
	for i := range s.lanes {
		l := &s.lanes[i]
		for starts := l.filled & (l.filled >> 1) &^ (l.filled << 1); starts != 0; starts &= starts - 1 {
			start := bits.TrailingZeros32(starts)
			s.boardWords[string(l.symbols[start:l.runAfter(start)])] = true
		}
	}
}

// makesRepeat reports whether laying a word in the span of setSpan makes a word that is on the board, or makes one word twice.
func (s *search) makesRepeat(word []symbol) bool {
	var buffers [MaxRackSize][laneRoom]symbol
	made, place := append(make([][]symbol, 0, MaxRackSize+1), word), candidate{place: s.scorer.place}
	l := &s.lanes[place.lane()]
	for i, offset := range s.scorer.offsets[:s.scorer.placed] {
		if at := int(place.start() + offset); l.crossed>>at&1 != 0 {
			cross := s.crossing(l, at)
			buffers[i] = cross.symbols
			buffers[i][l.line] = word[offset]
			made = append(made, buffers[i][cross.runBefore(l.line):cross.runAfter(l.line)])
		}
	}
	for i, word := range made {
		if s.boardWords[string(word)] || slices.ContainsFunc(made[:i], func(other []symbol) bool { return bytes.Equal(word, other) }) {
			return true
		}
	}
	return false
}
