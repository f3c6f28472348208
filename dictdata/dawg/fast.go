package dawg

const (
	baseShift   = 9
	fastLetters = 254 // labels 0 and 255 match no letter
)

func (d *Dict) isFast() bool { return d != nil && len(d.V1.Edges) > 0 }

// fastContains is Contains for ASCII. It touches no table but Edges. It
// does not stop at a missing edge, but notes it in strayed and goes on, as any base plus
// any code is a slot: with no branch that waits for a load, look-ups overlap.
func (d *Dict) fastContains(word string) bool {
	edges, codes := d.V1.Edges, d.V1.Codes
	if len(codes) > 0x80 {
		codes = codes[:0x80]
	}
	edge, strayed := edges[0], uint32(0)
	for i := 0; i < len(word); i++ {
		b := int(word[i])
		if b >= len(codes) {
			return d.twoByteContains(word)
		}
		code := uint32(codes[b])
		edge = edges[edge>>baseShift+code]
		strayed |= edge ^ code
	}
	return strayed&0xFF|^edge&finalBit == 0
}

// twoByteContains is fastContains for Latin, Greek and Cyrillic letters. As one
// loop, the two would be slower for ASCII.
func (d *Dict) twoByteContains(word string) bool {
	if d.SpellingV1 != nil {
		return d.runeContains(word)
	}
	edges, codes := d.V1.Edges, d.V1.Codes
	edge, strayed := edges[0], uint32(0)
	for i := 0; i < len(word); i++ {
		r := uint(word[i])
		if r >= 0x80 {
			if i++; r-0xD0 > 1 && (r-0xC0 >= 0x20 || !startsPlain(byte(r))) || i >= len(word) || word[i]&0xC0 != 0x80 {
				return d.runeContains(word)
			}
			r = r&0x1F<<6 | uint(word[i]&0x3F)
		}
		if r >= uint(len(codes)) {
			return d.runeContains(word)
		}
		code := uint32(codes[r])
		edge = edges[edge>>baseShift+code]
		strayed |= edge ^ code
	}
	return strayed&0xFF|^edge&finalBit == 0
}

// runeContains is fastContains for all characters.
func (d *Dict) runeContains(word string) bool {
	edges, codes := d.V1.Edges, d.V1.Codes
	edge, strayed, doubtful := edges[0], uint32(0), false
	for i := 0; i < len(word); i++ {
		r := uint(word[i])
		if r >= 0x80 {
			c, size := decodeRune(word[i:])
			if !d.exact() && uint32(c-0x300) < 0x70 { // an accent, which may join a capital before that folds
				return d.containsText(text{s: word})
			}
			r, i, doubtful = uint(c), i+size-1, doubtful || !startsPlain(byte(r))
		}
		var code uint32
		if r < uint(len(codes)) {
			code = uint32(codes[r])
		}
		if code == 0 && r >= 0x80 {
			code, doubtful = uint32(d.highLetter(rune(r))+1), true
		}
		edge = edges[edge>>baseShift+code]
		strayed |= edge ^ code
	}
	found := strayed&0xFF|^edge&finalBit == 0
	if doubtful && !found && !d.exact() {
		return d.containsText(text{s: word})
	}
	return found
}

// bitField returns field i of an array of fields of 1 to 64 bits.
func bitField(words []uint64, i uint32, width uint) uint64 {
	at := uint(i) * width
	shift := at & 63
	field := words[at>>6]>>shift | words[at>>6+1]<<1<<(63-shift)
	return field & (^uint64(0) >> ((64 - width) & 63))
}

func (c Cursor) fastMask() uint64 {
	if c.edge == 0 {
		return 0 // a dead end has no slot
	}
	return bitField(c.d.V1.Masks, c.place, uint(c.d.letters()))
}

func (c Cursor) fastBefore(l Letter) int {
	return int(bitField(c.d.V1.Ranks, c.edge>>baseShift+uint32(l)+1, uint(c.d.V1.RankBits)))
}

// A de Bruijn sequence turns a single bit into its position, without math/bits.
const (
	deBruijn     = 0x03F79D71B4CB0A89
	deBruijnBits = "\x00\x01\x30\x02\x39\x31\x1c\x03\x3d\x3a\x32\x2a\x26\x1d\x11\x04" +
		"\x3e\x37\x3b\x24\x35\x33\x2b\x16\x2d\x27\x21\x1e\x18\x12\x0c\x05" +
		"\x3f\x2f\x38\x1b\x3c\x29\x25\x10\x36\x23\x34\x15\x2c\x20\x17\x0b" +
		"\x2e\x1a\x28\x0f\x22\x14\x1f\x0a\x19\x0e\x13\x09\x0d\x08\x07\x06"
)

func (e *Edges) fastNext() bool {
	d := e.target.d
	edges := d.V1.Edges
	if len(d.V1.Masks) > 0 {
		if e.rest == 0 {
			return false
		}
		e.letter = lowestLetter(e.rest)
		e.rest &= e.rest - 1
	} else {
		for {
			if e.next == 0 || int(e.letter)+1 >= d.letters() {
				return false
			}
			e.letter++
			if byte(edges[e.next+uint32(e.letter)+1]) == byte(e.letter+1) {
				break
			}
		}
	}
	slot := e.next + uint32(e.letter) + 1
	e.target.edge, e.target.place = edges[slot], slot
	return true
}

// fastLetterAt is letterAt for tables with masks.
func (c Cursor) fastLetterAt(rank int) (l Letter, before int) {
	rest := c.fastMask()
	l = lowestLetter(rest)
	for rest &= rest - 1; rest != 0 && before < rank; rest &= rest - 1 {
		next := lowestLetter(rest)
		n := c.fastBefore(next)
		if n > rank {
			break
		}
		l, before = next, n
	}
	return l, before
}

func lowestLetter(mask uint64) Letter { return Letter(deBruijnBits[(mask&-mask)*deBruijn>>58]) }
