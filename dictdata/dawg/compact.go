package dawg

// The fields of a Symbols entry.
const (
	symbolWidthShift  = 4
	symbolKindMask    = 3 << 9
	symbolInline      = 1 << 9
	symbolIndex       = 3 << 9
	symbolLast        = 1 << 11
	symbolFinal       = 1 << 12
	symbolLetterShift = 13
)

func (d *Dict) isCompact() bool { return d != nil && len(d.V1.Bits) > 0 }

// peekBits returns at least 57 bits of the stream, from bit position at.
func peekBits(stream string, at uint32) uint64 {
	i := int(at >> 3)
	return uint64At(stream[i:i+8]) >> (at & 7)
}

func lowBits(bits uint64, n uint32) uint32 { return uint32(bits) & (1<<(n&31) - 1) }

// readEdge decodes the edge at a bit position: its symbol, its number, and the
// position after them.
func (t *TablesV1) readEdge(at uint32) (symbol, n, end uint32) {
	bits := peekBits(t.Bits, at)
	symbol = uint32At(t.Symbols, 4*int(lowBits(bits, uint32(t.SymbolBits))))
	at += symbol & 15
	bits >>= symbol & 15
	if symbol < 16 {
		size := 9 + uint32(t.LetterBits)
		symbol = lowBits(bits, size) << symbolWidthShift
		at += size
		bits = peekBits(t.Bits, at)
	}
	width := symbol >> symbolWidthShift & 31
	return symbol, 1<<width + lowBits(bits, width) - 1, at + width
}

// indexEntry returns the position of letter l's entry in the index that starts
// at start and has the given widths.
func indexEntry(start, widths, l uint32) uint32 { return start + l*(widths&31+widths>>5) }

// compactWalk follows l, and then the letters of rest. It spends its time
// passing over the edges before a letter's, so it decodes those in line. It
// gives up, with plain false, at a letter that needs a speller.
func (c Cursor) compactWalk(l Letter, rest string) (target Cursor, ok, plain bool) {
	t := &c.d.V1
	stream, symbols, window := t.Bits, t.Symbols, uint32(1)<<(t.SymbolBits&31)-1
	for at := c.place; at != 0 && l >= 0; {
		bits := peekBits(stream, at)
		symbol := uint32At(symbols, 4*int(uint32(bits)&window))
		var n, end uint32
		if symbol < 16 {
			symbol, n, end = t.readEdge(at)
		} else {
			width := symbol >> symbolWidthShift & 31
			mask := uint32(1)<<width - 1
			n, end = uint32(bits>>(symbol&15))&mask+mask, at+symbol&15+width
		}
		if symbol&symbolKindMask == symbolIndex {
			at = c.d.lookUpIndex(end, n, uint32(l))
			continue
		}
		// Of the edges, only an inline one has this bit.
		inline := -(symbol & symbolInline >> 9)
		found := Letter(symbol >> symbolLetterShift)
		if found != l {
			if at = end + n&inline; found > l || symbol&symbolLast != 0 {
				break
			}
			continue
		}
		if at = end&inline | n<<3&^inline; len(rest) == 0 {
			return Cursor{c.d, symbol & symbolFinal >> 4, at}, true, true
		}
		size := 1
		if l = c.d.asciiLetter(rest); l < 0 {
			if l, size = c.d.plainLetter(rest); size == 0 {
				return c, false, false
			}
		}
		rest = rest[size:]
	}
	return Cursor{d: c.d}, false, true
}

// lookUpIndex returns the position of letter l's edge, or 0.
func (d *Dict) lookUpIndex(start, widths, l uint32) uint32 {
	letters := uint32(d.letters())
	if l >= letters {
		return 0
	}
	distance := lowBits(peekBits(d.V1.Bits, indexEntry(start, widths, l)), widths&31)
	if distance == 0 {
		return 0
	}
	return indexEntry(start, widths, letters) + distance - 1
}

func (c Cursor) compactBefore(l Letter) (int, bool) {
	symbol, n, end := c.d.V1.readEdge(c.place)
	if symbol&symbolKindMask != symbolIndex {
		return 0, false
	}
	return int(lowBits(peekBits(c.d.V1.Bits, indexEntry(end, n, uint32(l))+n&31), n>>5)), true
}

// compactCount counts the words after the state at a bit position. Ranks spend their time here, so it makes no cursors.
func (d *Dict) compactCount(at uint32) (words int) {
	for at != 0 {
		symbol, n, end := d.V1.readEdge(at)
		target, next := n<<3, end
		switch symbol & symbolKindMask {
		case symbolIndex:
			at = indexEntry(end, n, uint32(d.letters()))
			continue
		case symbolInline:
			target, next = end, end+n
		}
		if symbol&symbolLast != 0 {
			if d.hasTags() && int(symbol>>symbolLetterShift) >= d.letters() {
				break
			}
			target, next = 0, target
		}
		if words += int(symbol & symbolFinal / symbolFinal); target != 0 {
			words += d.compactCount(target)
		}
		at = next
	}
	return words
}

func (c Cursor) compactFirstEdge() uint32 {
	if c.place != 0 {
		if symbol, n, end := c.d.V1.readEdge(c.place); symbol&symbolKindMask == symbolIndex {
			return indexEntry(end, n, uint32(c.d.letters()))
		}
	}
	return c.place
}

func (e *Edges) compactNext() bool {
	if e.next == 0 {
		return false
	}
	symbol, n, end := e.target.d.V1.readEdge(e.next)
	e.letter = Letter(symbol >> symbolLetterShift)
	e.target.edge, e.target.place, e.next = symbol&symbolFinal>>4, n<<3, end
	if symbol&symbolKindMask == symbolInline {
		e.target.place, e.next = end, end+n
	}
	if symbol&symbolLast != 0 {
		e.next = 0
		return !e.target.d.hasTags() || int(e.letter) < e.target.d.letters()
	}
	return true
}
