package dawg

// A Letter is an index into a dictionary's alphabet: the characters of its
// words, in code-point order.
type Letter int32

// NoLetter stands for a character that is in no word. No edge has it.
const NoLetter Letter = -1

const replacementChar = 0xFFFD

// AlphabetLen returns the number of letters in the alphabet.
func (d *Dict) AlphabetLen() int { return int(uint(len(d.V1.Runes)) / 3) }

// Rune returns the character for l, or U+FFFD if l is not in the alphabet.
func (d *Dict) Rune(l Letter) rune {
	if uint32(l) >= uint32(d.AlphabetLen()) {
		return replacementChar
	}
	return rune(uint24At(d.V1.Runes, 3*int(l)))
}

// Letter returns the letter for r, after the case and letter folds that the
// word list got, or NoLetter.
func (d *Dict) Letter(r rune) Letter {
	if codes := d.V1.Codes; uint32(r) < uint32(len(codes)) && codes[r] != 0 {
		return Letter(codes[r]) - 1
	}
	return d.searchLetter(r)
}

func (d *Dict) searchLetter(r rune) Letter {
	t := &d.V1
	if i := searchRune(t.Runes, 3, r); i < len(t.Runes) && uint24At(t.Runes, i) == uint32(r) {
		return Letter(i / 3)
	}
	if i := searchRune(t.Folds, 6, r); i < len(t.Folds) && uint24At(t.Folds, i) == uint32(r) {
		return Letter(uint24At(t.Folds, i+3))
	}
	return NoLetter
}

// DecodeLetter returns the first letter of s, as [Dict.Letter] does, and its
// size in bytes. Combining marks that compose to a letter are part of it. The
// size is 0 only for an empty s.
func (d *Dict) DecodeLetter(s string) (l Letter, size int) {
	r, size := decodeRune(s)
	for size < len(s) && mayStartMark(s[size]) {
		mark, n := decodeRune(s[size:])
		joined := d.join(r, mark)
		if joined < 0 {
			break
		}
		r, size = joined, size+n
	}
	return d.Letter(r), size
}

// asciiLetter is a shortcut for DecodeLetter: the first letter of s if that is
// plainly one byte, or else NoLetter.
func (d *Dict) asciiLetter(s string) Letter {
	if b := s[0]; b < 0x80 && int(b) < len(d.V1.Codes) && (len(s) == 1 || s[1] < 0x80) {
		return Letter(d.V1.Codes[b]) - 1
	}
	return NoLetter
}

// mayStartMark reports whether b can be the first byte of a combining mark
// that composes. It leaves out Latin, Greek and Cyrillic letters.
func mayStartMark(b byte) bool { return b&^1 == 0xCC || b >= 0xD6 }

// join returns the composition of r and mark, or -1.
func (d *Dict) join(r, mark rune) rune {
	joins := d.V1.Joins
	for i := searchRune(joins, 9, r); i < len(joins) && uint24At(joins, i) == uint32(r); i += 9 {
		if uint24At(joins, i+3) == uint32(mark) {
			return rune(uint24At(joins, i+6))
		}
	}
	return -1
}

// searchRune returns the offset of the first record that does not start with a
// code point below r.
func searchRune(records string, size int, r rune) int {
	lo, hi := 0, int(uint(len(records))/uint(size))
	for lo < hi {
		if mid := (lo + hi) >> 1; uint24At(records, mid*size) < uint32(r) {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return lo * size
}

// decodeRune decodes UTF-8. It returns -1 for a bad byte, which must not match
// a word that holds U+FFFD.
func decodeRune(s string) (r rune, size int) {
	if len(s) == 0 {
		return -1, 0
	}
	var least rune
	switch b := rune(s[0]); {
	case b < 0x80:
		return b, 1
	case b&0xE0 == 0xC0:
		r, size, least = b&0x1F, 2, 0x80
	case b&0xF0 == 0xE0:
		r, size, least = b&0x0F, 3, 0x800
	case b&0xF8 == 0xF0:
		r, size, least = b&0x07, 4, 0x10000
	default:
		return -1, 1
	}
	for i := 1; i < size; i++ {
		if i >= len(s) || s[i]&0xC0 != 0x80 {
			return -1, 1
		}
		r = r<<6 | rune(s[i]&0x3F)
	}
	if r < least || r > 0x10FFFF || r&^0x7FF == 0xD800 {
		return -1, 1
	}
	return r, size
}
