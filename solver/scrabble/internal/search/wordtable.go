package search

import (
	"bytes"
	"math/bits"
	"slices"
)

// A wordTable numbers the words of a search's moves, so that a move needs no pointer to its own.
type wordTable struct {
	symbols []symbol // the words, end to end
	starts  []uint32 // by number, and one for the end

	order, spareOrder []uint64
	renumbered        []uint32
}

func (t *wordTable) reset() { t.symbols, t.starts = t.symbols[:0], append(t.starts[:0], 0) }

func (t *wordTable) len() int { return len(t.starts) - 1 }

func (t *wordTable) add(word []symbol) {
	t.symbols = append(t.symbols, word...)
	t.starts = append(t.starts, uint32(len(t.symbols)))
}

func (t *wordTable) word(number uint32) []symbol {
	return t.symbols[t.starts[number]:t.starts[number+1]]
}

// sortInto fills sorted with the words of the candidates, once each and in order,
// and gives the candidates the new numbers. symbolBits hold any symbol plus 1.
func (t *wordTable) sortInto(sorted *wordTable, candidates []candidate, symbolBits int) {
	// A word is sorted as one number: as many of its first symbols as fit, and then its own number.
	numberBits := bits.Len(uint(t.len()))
	fit := (64 - numberBits) / symbolBits
	numberOf := func(key uint64) uint32 { return uint32(key & (1<<(numberBits%64) - 1)) }
	renumbered := slices.Grow(t.renumbered[:0], t.len())[:t.len()]
	clear(renumbered)
	order := t.order[:0]
	for i := range candidates {
		if number := candidates[i].word; renumbered[number] == 0 {
			key, word := uint64(0), t.word(number)
			word = word[:min(len(word), fit)]
			for _, s := range word {
				key = key<<(symbolBits%64) | uint64(s+1)
			}
			order, renumbered[number] = append(order, key<<((64-symbolBits*len(word))%64)|uint64(number)), 1
		}
	}
	order, t.spareOrder = sortNumbers(order, t.spareOrder)

	sorted.reset()
	for start, end := 0, 0; start < len(order); start = end {
		for end++; end < len(order) && (order[end]^order[start])>>(numberBits%64) == 0; {
			end++
		}
		alike := order[start:end]
		isLong := len(t.word(numberOf(alike[0]))) >= fit // so the words may yet differ
		if isLong {
			slices.SortFunc(alike, func(a, b uint64) int { return bytes.Compare(t.word(numberOf(a)), t.word(numberOf(b))) })
		}
		for i, key := range alike {
			if word := t.word(numberOf(key)); i == 0 || isLong && !bytes.Equal(word, t.word(numberOf(alike[i-1]))) {
				sorted.add(word)
			}
			renumbered[numberOf(key)] = uint32(sorted.len() - 1)
		}
	}
	for i := range candidates {
		candidates[i].word = renumbered[candidates[i].word]
	}
	t.order, t.renumbered = order, renumbered
}

// sortNumbers sorts by the highest 20 bits with a radix sort, which leaves short
// runs for slices.Sort. It works in spare, and returns the two arrays in either order.
func sortNumbers(from, spare []uint64) (sorted, other []uint64) {
	if len(from) < 100 {
		slices.Sort(from)
		return from, spare
	}
	const digitBits, lowBits = 10, 44
	to := slices.Grow(spare[:0], len(from))[:len(from)]
	for shift := uint(lowBits); shift < 64; shift += digitBits {
		var next [1 << digitBits]uint32
		for _, n := range from {
			next[n>>shift%(1<<digitBits)]++
		}
		countsToStarts(next[:])
		for _, n := range from {
			at := &next[n>>shift%(1<<digitBits)]
			to[*at] = n
			*at++
		}
		from, to = to, from
	}
	for start, end := 0, 0; start < len(from); start = end {
		for end++; end < len(from) && from[end]>>lowBits == from[start]>>lowBits; {
			end++
		}
		if end-start > 1 {
			slices.Sort(from[start:end])
		}
	}
	return from, to
}

func countsToStarts(counts []uint32) {
	sum := uint32(0)
	for i, n := range counts {
		counts[i], sum = sum, sum+n
	}
}
