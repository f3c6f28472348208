package dawg

// A character is one of these to a search for whole words.
const (
	outside  = iota // a space, a sign, an emoji or its selector
	inside          // a letter, digit, mark or underscore
	unspaced        // a letter of a script that puts no spaces between words
	attached        // a mark of such a script, which belongs to the letter before it
)

// asciiInWord is 1 for an ASCII letter, digit or underscore, and else 0.
func asciiInWord(b byte) uint32 {
	const bits = "\x00\x00\x00\x00\x00\x00\xff\x03\xfe\xff\xff\x87\xfe\xff\xff\x07" + "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	return uint32(bits[b>>3]>>(b&7)) & 1
}

func wordClass(r rune) byte {
	if r < 0 {
		return outside
	} else if r < 0x80 {
		return byte(asciiInWord(byte(r)))
	}
	return wordClasses[searchRune(wordClasses, 4, r+1)-1]
}

// classesAt returns the classes of the characters before and after an offset, past those that a query loses.
func (d *Dict) classesAt(t *text, at int) (before, after byte) {
	for i := at; i > 0; {
		var r rune
		if r, i = t.runeBefore(i); !d.loses(r) {
			before = wordClass(r)
			break
		}
	}
	for at < t.len() {
		r, size := t.runeAt(at)
		if at += size; !d.loses(r) {
			return before, wordClass(r)
		}
	}
	return before, outside
}

// wordGoesOn reports whether a match that ends at an offset is only the start of a word.
func (d *Dict) wordGoesOn(t *text, end int) bool {
	before, after := d.classesAt(t, end)
	return after == attached || after == inside && before < unspaced
}

// wordHasBegun reports whether a match that starts at an offset is only the end of a word.
func (d *Dict) wordHasBegun(t *text, start int) bool {
	before, after := d.classesAt(t, start)
	return before == inside && after < unspaced || after == attached && before != outside
}
