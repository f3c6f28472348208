package scrabble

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

// findRepeat reports whether laying a word in the span of setSpan makes a word that is on the board, or
// makes one word twice. If so, it returns a square of the repeated word, and that word's direction.
func (s *search) findRepeat(word []symbol) (row, col int, down, found bool) {
	var (
		buffers [maxRackSize][laneRoom]symbol
		made    = make([][]symbol, 0, maxRackSize+1)
	)
	isRepeat := func(word []symbol) bool {
		// Tiles that are in no word all have noSymbol, so two runs that hold one may yet differ.
		return !slices.Contains(word, noSymbol) &&
			(s.boardWords[string(word)] || slices.ContainsFunc(made, func(other []symbol) bool { return bytes.Equal(word, other) }))
	}
	place := candidate{place: s.scorer.place}
	l, start := &s.lanes[place.lane()], int(place.start())
	if row, col = l.square(start); isRepeat(word) {
		return row, col, l.down, true
	}
	made = append(made, word)
	for i, offset := range s.scorer.offsets[:s.scorer.placed] {
		at := start + int(offset)
		if l.crossed>>at&1 == 0 {
			continue
		}
		cross := s.crossing(l, at)
		buffers[i] = cross.symbols
		buffers[i][l.line] = word[offset]
		crossWord := buffers[i][cross.runBefore(l.line):cross.runAfter(l.line)]
		if row, col = l.square(at); isRepeat(crossWord) {
			return row, col, cross.down, true
		}
		made = append(made, crossWord)
	}
	return 0, 0, false, false
}
