package dawg

// The fields of a Symbols entry.
const (
	symbolWidthShift  = 4
	symbolKindMask    = 3 << 9
	symbolInline      = 1 << 9
	symbolShared      = 2 << 9
	symbolIndex       = 3 << 9
	symbolLast        = 1 << 11
	symbolFinal       = 1 << 12
	symbolLetterShift = 13
)

// peekBits returns at least 57 bits of the stream, from bit position at.
func peekBits(stream string, at uint32) uint64 {
	s := stream[at>>3:][:8]
	return (uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56) >> (at & 7)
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

// compactTarget returns the target of an edge that readEdge decoded.
func (d *Dict) compactTarget(symbol, n, end uint32) Cursor {
	place := n << 3 // 0 for a leaf
	if symbol&symbolKindMask == symbolInline {
		place = end
	}
	return Cursor{d, symbol & symbolFinal >> 4, place}
}

// edgeAfter returns the position of the edge after one that readEdge decoded,
// or 0.
func edgeAfter(symbol, n, end uint32) uint32 {
	if symbol&symbolKindMask == symbolInline {
		end += n
	}
	if symbol&symbolLast != 0 {
		return 0
	}
	return end
}

// indexEntry returns the position of letter l's entry in the index that starts
// at start and has the given widths.
func indexEntry(start, widths, l uint32) uint32 { return start + l*(widths&31+widths>>5) }

func (c Cursor) compactStep(l Letter) (Cursor, bool) {
	t, letters := &c.d.V1, uint32(c.d.AlphabetLen())
	for at := c.place; at != 0 && uint32(l) < letters; {
		symbol, n, end := t.readEdge(at)
		if symbol&symbolKindMask == symbolIndex {
			distance := lowBits(peekBits(t.Bits, indexEntry(end, n, uint32(l))), n&31)
			if distance == 0 {
				break
			}
			at = indexEntry(end, n, letters) + distance - 1
			continue
		}
		if found := Letter(symbol >> symbolLetterShift); found >= l {
			if found > l {
				break
			}
			return c.d.compactTarget(symbol, n, end), true
		}
		at = edgeAfter(symbol, n, end)
	}
	return Cursor{d: c.d}, false
}

func (c Cursor) compactBefore(l Letter) (int, bool) {
	symbol, n, end := c.d.V1.readEdge(c.place)
	if symbol&symbolKindMask != symbolIndex {
		return 0, false
	}
	return int(lowBits(peekBits(c.d.V1.Bits, indexEntry(end, n, uint32(l))+n&31), n>>5)), true
}

func (c Cursor) compactFirstEdge() uint32 {
	if c.place != 0 {
		if symbol, n, end := c.d.V1.readEdge(c.place); symbol&symbolKindMask == symbolIndex {
			return indexEntry(end, n, uint32(c.d.AlphabetLen()))
		}
	}
	return c.place
}

func (e *Edges) compactNext() bool {
	if e.next == 0 {
		return false
	}
	d := e.target.d
	symbol, n, end := d.V1.readEdge(e.next)
	e.letter = Letter(symbol >> symbolLetterShift)
	e.target = d.compactTarget(symbol, n, end)
	e.next = edgeAfter(symbol, n, end)
	return true
}
