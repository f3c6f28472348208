package dawg

// A Letter is an index into a dictionary's alphabet: the characters of its
// words, in code-point order.
type Letter int32

// NoLetter stands for a character that is in no word. No edge has it.
const NoLetter Letter = -1

const replacementChar = 0xFFFD

// AlphabetLen returns the number of letters in the alphabet.
func (d *Dict) AlphabetLen() int { return d.Loaded().letters() }

func (d *Dict) letters() int { return int(uint(len(d.V1.Runes)) / 3) }

// Rune returns the character for l, or U+FFFD if l is not in the alphabet.
func (d *Dict) Rune(l Letter) rune { return d.Loaded().runeOf(l) }

func (d *Dict) runeOf(l Letter) rune {
	if uint32(l) >= uint32(d.letters()) {
		return replacementChar
	}
	return rune(uint24At(d.V1.Runes, 3*int(l)))
}

// Folds yields each character that stands for another letter, such as a capital, with that letter.
func (d *Dict) Folds() func(yield func(r rune, l Letter) bool) {
	return func(yield func(rune, Letter) bool) {
		t := &d.Loaded().V1
		for i := 0; i < len(t.Codes)+len(t.Folds)/6; i++ {
			r := rune(i)
			if i >= len(t.Codes) {
				r = rune(uint24At(t.Folds, 6*(i-len(t.Codes))))
			} else if t.Codes[i] == 0 {
				continue
			}
			if l := d.Letter(r); d.Rune(l) != r && !yield(r, l) {
				return
			}
		}
	}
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
	if d.FileV1 != nil {
		return d.FileV1.open().Letter(r)
	}
	t := &d.V1
	if s := d.SpellingV1; s != nil && uint32(r-s.PageStart) < uint32(len(s.Page)) {
		return Letter(s.Page[r-s.PageStart]) - 1
	}
	if i := findRune(t.Runes, 3, r); i >= 0 {
		return Letter(i / 3)
	}
	if i := findRune(t.Folds, 6, r); i >= 0 {
		return Letter(uint24At(t.Folds, i+3))
	}
	return NoLetter
}

// highLetter is Letter for a character that Codes lacks. A capital sigma that may be final has none.
func (d *Dict) highLetter(r rune) Letter {
	if r == capitalSigma && d.finalSigma() {
		return NoLetter
	}
	return d.searchLetter(r)
}

// DecodeLetter returns the first letter of s, as [Dict.Letter] does, and its
// size in bytes. Combining marks that compose to a letter are part of it. The
// size is 0 only for an empty s. It knows no spelling that takes more than one
// letter to settle, such as marks in another order; [Cursor.Walk] does.
func (d *Dict) DecodeLetter(s string) (l Letter, size int) {
	d = d.Loaded()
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

// plainLetter returns the first letter of s, or size 0 if only a speller can tell it.
func (d *Dict) plainLetter(s string) (l Letter, size int) {
	r, size := decodeRune(s)
	if l = d.Letter(r); size < len(s) && !startsPlain(s[size]) || r >= 0x80 && (l < 0 || r == capitalSigma) {
		return NoLetter, 0
	}
	return l, size
}

// startsPlain reports whether a character with the first byte b leaves the one
// before it alone: it is no mark, no part of a Hangul syllable, and not invisible.
func startsPlain(b byte) bool {
	const latin, greekCyrillic, han, hangul = 0x1FF << 0x03, 0xEF << 0x0E, 0x3F << 0x24, 0x7 << 0x2B
	return b < 0xC0 || uint64(latin|greekCyrillic|han|hangul)>>(b&63)&1 != 0
}

// mayStartMark reports whether b can be the first byte of a combining mark
// that composes. It leaves out Latin, Greek and Cyrillic letters.
func mayStartMark(b byte) bool { return b&^1 == 0xCC || b >= 0xD6 }

// join returns the composition of r and mark, or -1.
func (d *Dict) join(r, mark rune) rune {
	if uint32(mark-vowelJamo) <= lastJamo-vowelJamo && !d.exact() {
		return joinHangul(r, mark)
	}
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

// findRune returns the offset of the record that starts with r, or -1.
func findRune(records string, size int, r rune) int {
	if at := searchRune(records, size, r); at < len(records) && uint24At(records, at) == uint32(r) {
		return at
	}
	return -1
}
