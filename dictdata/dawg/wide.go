package dawg

func (d *Dict) isWide() bool { return d != nil && d.WideV1 != nil }

// paths returns the dictionary that has the edges: d, or that of its words' bytes.
func (d *Dict) paths() *Dict {
	if d.isWide() {
		return &d.WideV1.Bytes
	}
	return d
}

// labels returns the letters of d.paths() that spell l, in buf.
func (d *Dict) labels(buf *[4]Letter, l Letter) []Letter {
	if !d.isWide() || l < 0 {
		buf[0] = l
		return buf[:1]
	}
	var bytes [4]byte
	n := encodeRune(&bytes, d.runeOf(l))
	for i, b := range bytes[:n] {
		buf[i] = Letter(d.WideV1.Bytes.V1.Codes[b]) - 1
	}
	return buf[:n]
}

// wideContains is fastContains, with each byte a letter.
func (d *Dict) wideContains(word string) bool {
	edges, codes := d.byteTables()
	edge, strayed := edges[0], uint32(0)
	for i := 0; i < len(word); i++ {
		code := uint32(codes[word[i]])
		edge = edges[edge>>baseShift+code]
		strayed |= edge ^ code
	}
	return strayed&0xFF|^edge&finalBit == 0 || d.isDoubtful(text{s: word}) && d.containsText(text{s: word})
}

// byteTables returns the double array, if there is one, and the codes of the bytes that are whole steps in it.
func (d *Dict) byteTables() (edges []uint32, codes string) {
	if d.isWide() {
		return d.WideV1.Bytes.V1.Edges, d.WideV1.Bytes.V1.Codes
	}
	if codes = d.V1.Codes; len(codes) > 0x80 {
		codes = codes[:0x80]
	}
	return d.V1.Edges, codes
}

// doubtfulLeads is WideV1.Leads for any dictionary whose double array is walked byte by byte.
func (d *Dict) doubtfulLeads() uint64 {
	switch {
	case d.isWide():
		return d.WideV1.Leads
	case d.looseSpaces():
		return ^uint64(0)
	}
	return ^uint64(1)
}

// isDoubtful reports whether a text that missed byte by byte may yet be a spelling of a word.
func (d *Dict) isDoubtful(t text) bool {
	leads := d.doubtfulLeads()
	for i := 0; i < t.len(); i++ {
		if isLead(t.at(i), leads) {
			return true
		}
	}
	return leads&1 != 0
}

func isLead(b byte, leads uint64) bool { return b >= 0xC0 && leads>>(b&63)&1 != 0 }

func (c Cursor) wideStep(l Letter) (Cursor, bool) {
	if uint32(l) >= uint32(c.d.letters()) {
		return Cursor{d: c.d}, false
	}
	var labels [4]Letter
	at, ok := Cursor{c.d.paths(), c.edge, c.place}, true
	for _, label := range c.d.labels(&labels, l) {
		at, ok = at.Step(label)
	}
	return Cursor{c.d, at.edge, at.place}, ok
}

// wideNext goes on from the bytes of the last letter to the next whole character, depth first.
func (e *Edges) wideNext() bool {
	d := e.target.d
	bytes := d.paths()
	edges, top := bytes.V1.Edges, uint32(bytes.letters())
	var labels, bases [4]uint32
	depth := 0
	bases[0], labels[0] = e.next, uint32(byte(e.rest))
	for rest := e.rest >> 8; rest != 0; rest >>= 8 {
		bases[depth+1], labels[depth+1] = edges[bases[depth]+labels[depth]]>>baseShift, uint32(byte(rest))
		depth++
	}
	for e.next != 0 {
		label := labels[depth] + 1
		for label <= top && uint32(byte(edges[bases[depth]+label])) != label {
			label++
		}
		if labels[depth] = label; label > top {
			if depth--; depth < 0 {
				e.next, e.rest = 0, 0
			}
			continue
		}
		slot, r := bases[depth]+label, bytes.runeOf(Letter(labels[0]-1))
		if depth+1 < runeSize(byte(r)) {
			depth++
			bases[depth], labels[depth] = edges[slot]>>baseShift, 0
			continue
		}
		if e.rest = uint64(labels[0]); depth > 0 {
			r &= 0x3F >> uint(depth)
		}
		for i := 1; i <= depth; i++ {
			r, e.rest = r<<6|bytes.runeOf(Letter(labels[i]-1))&0x3F, e.rest|uint64(labels[i])<<uint(8*i)
		}
		e.letter, e.target.edge, e.target.place = d.Letter(r), edges[slot], slot
		return true
	}
	return false
}
