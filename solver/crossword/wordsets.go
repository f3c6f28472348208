package crossword

import (
	"iter"
	"math/bits"
	"slices"
)

// A block is the words of a set that are in one block of a table.
type block struct {
	words uint64 // not 0
	index int32
}

func (b block) first() int { return 64*int(b.index) + bits.TrailingZeros64(b.words) }
func (b block) last() int  { return 64*int(b.index) + bits.Len64(b.words) - 1 }

// filter writes to to the words of from that have one of the kept letters at a position, and returns them.
// No word has a letter there that is neither kept nor lost.
func (t *table) filter(to, from []block, position int, kept, lost uint64) []block {
	n, stride := 0, t.length*t.alphabet
	having, present := t.having[position*t.alphabet:], t.present[position:]
	if kept&(kept-1) == 0 {
		having = having[bits.TrailingZeros64(kept):]
		for _, b := range from {
			b.words &= having[int(b.index)*stride]
			if to[n] = b; b.words != 0 {
				n++
			}
		}
		return to[:n]
	}
	letters, flip := kept, uint64(0)
	if bits.OnesCount64(lost) < bits.OnesCount64(kept) {
		letters, flip = lost, ^uint64(0)
	}
	for _, b := range from {
		row, words := having[int(b.index)*stride:], uint64(0)
		for rest := letters & present[int(b.index)*t.length]; rest != 0; rest &= rest - 1 {
			words |= row[bits.TrailingZeros64(rest)]
		}
		b.words &= words ^ flip
		if to[n] = b; b.words != 0 {
			n++
		}
	}
	return to[:n]
}

// findLetters takes out of missing, by position, the letters that the words have there. A block
// with few words is read word by word, and any other is asked only for the letters still missing.
func (t *table) findLetters(words []block, missing []uint64) {
	for _, b := range words {
		if bits.OnesCount64(b.words) <= 3 {
			for rest := b.words; rest != 0; rest &= rest - 1 {
				word := t.letters[(64*int(b.index)+bits.TrailingZeros64(rest))*len(missing):][:len(missing)]
				for position, l := range word {
					missing[position] &^= 1 << (l & 63)
				}
			}
			continue
		}
		at := int(b.index) * len(missing)
		for position, present := range t.present[at:][:len(missing)] {
			for rest := missing[position] & present; rest != 0; rest &= rest - 1 {
				if t.having[(at+position)*t.alphabet+bits.TrailingZeros64(rest)]&b.words != 0 {
					missing[position] &^= rest & -rest
				}
			}
		}
	}
}

func countWords(words []block) (count int) {
	for _, b := range words {
		count += bits.OnesCount64(b.words)
	}
	return count
}

// has reports whether a set has a word.
func has(words []block, w int) bool {
	i, ok := slices.BinarySearchFunc(words, int32(w/64), func(b block, index int32) int { return int(b.index - index) })
	return ok && words[i].words>>(w%64)&1 != 0
}

// each yields the words of a set, the heaviest first.
func each(words []block) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, b := range words {
			for rest := b.words; rest != 0; rest &= rest - 1 {
				if !yield(64*int(b.index) + bits.TrailingZeros64(rest)) {
					return
				}
			}
		}
	}
}
