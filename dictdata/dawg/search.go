package dawg

// LongestPrefix returns the length in bytes of the longest word that s starts
// with, and whether there is one. Here and in the other searches of a text, a
// word is never empty, and never ends between a letter and an accent that the dictionary knows.
func (d *Dict) LongestPrefix(s string) (n int, ok bool) {
	n = d.Loaded().prefixes(&text{s: s}, 0, false, nil)
	return n, n > 0
}

// LongestPrefixBytes is LongestPrefix for bytes.
func (d *Dict) LongestPrefixBytes(s []byte) (n int, ok bool) {
	n = d.Loaded().prefixes(&text{b: s}, 0, false, nil)
	return n, n > 0
}

// Prefixes yields the length in bytes of each word that s starts with, the shortest first.
func (d *Dict) Prefixes(s string) func(yield func(n int) bool) {
	return func(yield func(int) bool) { d.Loaded().prefixes(&text{s: s}, 0, false, yield) }
}

// PrefixesBytes is Prefixes for bytes.
func (d *Dict) PrefixesBytes(s []byte) func(yield func(n int) bool) {
	return func(yield func(int) bool) { d.Loaded().prefixes(&text{b: s}, 0, false, yield) }
}

// LongestSuffix returns the length in bytes of the longest word that s ends
// with, and whether there is one. The word is s[len(s)-n:].
func (d *Dict) LongestSuffix(s string) (n int, ok bool) { return d.Loaded().longestSuffix(&text{s: s}) }

// LongestSuffixBytes is LongestSuffix for bytes.
func (d *Dict) LongestSuffixBytes(s []byte) (n int, ok bool) {
	return d.Loaded().longestSuffix(&text{b: s})
}

// Find yields the byte offsets of the words inside s. It takes the word that
// starts first, the longest if several do, and goes on after its end. It tries
// each start in turn, so at worst it reads each byte MaxLen times.
func (d *Dict) Find(s string) func(yield func(start, end int) bool) {
	return func(yield func(int, int) bool) { d.Loaded().search(&text{s: s}, false, yield) }
}

// FindBytes is Find for bytes.
func (d *Dict) FindBytes(s []byte) func(yield func(start, end int) bool) {
	return func(yield func(int, int) bool) { d.Loaded().search(&text{b: s}, false, yield) }
}

// FindWhole is Find for whole words: those with no letter, digit, mark or underscore on either side.
// Chinese, Japanese, Thai, Lao, Khmer and Burmese have no spaces, so a word may start or end beside any of their letters.
func (d *Dict) FindWhole(s string) func(yield func(start, end int) bool) {
	return func(yield func(int, int) bool) { d.Loaded().search(&text{s: s}, true, yield) }
}

// FindWholeBytes is FindWhole for bytes.
func (d *Dict) FindWholeBytes(s []byte) func(yield func(start, end int) bool) {
	return func(yield func(int, int) bool) { d.Loaded().search(&text{b: s}, true, yield) }
}

// prefixes returns the end of the longest word that starts at start, or 0. It
// gives each end to yield, if that is not nil.
//
// It walks the double array byte by byte, and leaves the rest to a speller once it meets a doubtful character.
func (d *Dict) prefixes(t *text, start int, whole bool, yield func(int) bool) (longest int) {
	edges, codes := d.byteTables()
	leads := d.doubtfulLeads()
	if len(edges) == 0 || leads&1 != 0 {
		return d.spelledPrefixes(t, start, 0, whole, yield)
	}
	edge, size := edges[0], t.len()
	for i := start; ; i++ {
		var code uint32
		if i < size {
			b := t.at(i)
			if isLead(b, leads) {
				return d.spelledPrefixes(t, start, longest, whole, yield)
			}
			if int(b) < len(codes) {
				code = uint32(codes[b])
			}
		}
		if edge&finalBit != 0 && !(whole && d.wordGoesOn(t, i)) {
			if longest = i; yield != nil && !yield(i) {
				return longest
			}
		}
		if edge = edges[edge>>baseShift+code]; byte(edge) != byte(code) {
			// The character that had no edge may yet join the next.
			for i++; i < size && t.at(i)&0xC0 == 0x80 && d.isWide(); {
				i++
			}
			if i < size && isLead(t.at(i), leads) {
				return d.spelledPrefixes(t, start, longest, whole, yield)
			}
			return longest
		}
	}
}

// spelledPrefixes is prefixes for any spelling, given the longest end so far.
func (d *Dict) spelledPrefixes(t *text, start, longest int, whole bool, yield func(int) bool) int {
	// The two ways with a capital sigma go side by side, as the word may end after any letter.
	s := speller{d: d, text: *t, at: start}
	plain, final := d.Root(), d.Root()
	for alive := true; alive && s.next(); {
		before := plain
		if plain, alive = plain.Step(s.letter); d.finalSigma() {
			r, at := t.runeBefore(s.at)
			next, ok := final.Step(s.letter)
			if r == capitalSigma && at > start && s.atClusterEnd() && s.endsWord(at) {
				if next, ok = final.Step(d.Letter(finalSigma)); !ok {
					next, ok = before.Step(d.Letter(finalSigma))
				}
			}
			final, alive = next, alive || ok
		}
		if (plain.Final() || d.finalSigma() && final.Final()) && s.atClusterEnd() && s.at > longest && !(whole && d.wordGoesOn(t, s.at)) {
			if longest = s.at; yield != nil && !yield(longest) {
				break
			}
		}
	}
	return longest
}

func (d *Dict) longestSuffix(t *text) (n int, ok bool) {
	end := t.len()
	for end > 0 {
		r, before := t.runeBefore(end)
		if !d.loses(r) {
			break
		}
		end = before
	}
	// A letter takes up to four characters, but only one if that is ASCII with no mark after it.
	start := end
	for room, after := 4*d.MaxLen(), rune(0); start > 0 && room >= 0; {
		var r rune
		switch r, start = t.runeBefore(start); {
		case d.loses(r) || d.looseSpaces() && isSpace(r):
		case 0 <= r && r < 0x80 && after < 0x80:
			room, after = room-4, r
		default:
			room, after = room-1, r
		}
	}
	for start < end {
		r, size := t.runeAt(start)
		if d.isHashed() && d.exact() { // a key may start inside a character
			size = 1
		}
		if !d.loses(r) && d.prefixes(t, start, false, nil) == end {
			return t.len() - start, true
		}
		start = d.afterStart(t, r, start+size)
	}
	return 0, false
}

// afterStart returns the next offset to try, after a character r that ends at
// end. It passes the rest of a run of spaces that counts as one, which would else be read again and again.
func (d *Dict) afterStart(t *text, r rune, end int) int {
	for d.looseSpaces() && isSpace(r) && end < t.len() {
		next, size := t.runeAt(end)
		if !isSpace(next) && !d.loses(next) {
			break
		}
		end += size
	}
	return end
}
