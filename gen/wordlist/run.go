package wordlist

import "math/bits"

// cleanRun counts the leading words that add would keep as they are, with
// nothing to inspect. Until the list is known to be unsorted they must ascend from prev.
//
// Most lists are sorted words of a to z. A branch on a word's length, or on where it
// parts from the one before, is mispredicted about once a word, so for 4 to 16 bytes there is
// none: four loads that overlap as needed cover the word, and make a 128-bit key.
func (c *cleaner) cleanRun(prev string, words []string) int {
	if c.filters {
		return 0
	}
	const ones = 0x0101010101010101
	// Of a byte below 0x80, one sum sets the top bit if it is at least a, and the other if it is past z.
	az := func(x uint64) uint64 { return (x + ones*(0x80-'a')) &^ (x + ones*(0x7f-'z')) &^ x }
	// The key of prev, or one that no word is above if prev has none.
	prevHi, prevLo := ^uint64(0), ^uint64(0)
	var anyOrder uint64
	if c.unsorted {
		anyOrder = 1
	}
	for i, w := range words {
		hi, lo := ^uint64(0), ^uint64(0)
		var plain, above uint64
		if last := len(w) - 4; uint(last) <= 12 {
			// How far each load is moved back to stay inside the word: max(0, offset-last).
			back1, back2, back3 := positive(4-last), positive(8-last), positive(12-last)
			x0, x1, x2, x3 := load(w, 0), load(w, 4-back1), load(w, 8-back2), load(w, 12-back3)
			plain = az(x0<<32|x1) & az(x2<<32|x3) & c.azMask
			hi = x0<<32 | uint64(uint32(x1<<(8*back1&63)))
			lo = x2<<(8*back2&63)<<32 | uint64(uint32(x3<<(8*min(back3, 4)&63)))
			if back2 == 8 {
				lo = 0
			}
			_, above = bits.Sub64(prevLo, lo, 0)
			_, above = bits.Sub64(prevHi, hi, above)
		}
		if plain != ones<<7 && (w == "" || len(w) > maxWordLen || !c.traitsOf(w).clean()) || above|anyOrder == 0 && w <= prev {
			return i
		}
		prev, prevHi, prevLo = w, hi, lo
	}
	return len(words)
}

func positive(n int) int { return n &^ (n >> (bits.UintSize - 1)) }

// load returns the four bytes at s[i:], the first as the highest.
func load(s string, i int) uint64 {
	s = s[i : i+4]
	return uint64(uint32(s[0])<<24 | uint32(s[1])<<16 | uint32(s[2])<<8 | uint32(s[3]))
}

// addRun keeps the leading words that are clean, and returns their number.
func (c *cleaner) addRun(words []string) int {
	prev := ""
	if len(c.words) > 0 {
		prev = c.words[len(c.words)-1]
	}
	n := c.cleanRun(prev, words)
	c.words = append(c.words, words[:n]...)
	return n
}
