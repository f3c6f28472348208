package dawg

const (
	hashFactor = 0x9E3779B97F4A7C15
	printBytes = 15
	ones       = 0x0101010101010101 // 1 in each byte
)

func mix(hash, x uint64) uint64 { return (hash ^ hash>>32 ^ x*hashFactor) * hashFactor }

// fingerprint returns the fingerprint of 1 to 15 bytes. From 4 up it has no branch on the
// length, which would be mispredicted about once a word.
func fingerprint(s string) (a, b uint64) {
	n := len(s)
	if n < 4 {
		return uint64(s[0]) | uint64(s[n>>1])<<8 | uint64(s[n-1])<<16, uint64(n)
	}
	m := n >> 3 << 2
	return uint64(uint32At(s, 0))<<32 | uint64(uint32At(s, m)), uint64(uint32At(s, n-4))<<32 | uint64(uint32At(s, n-4-m)&^0xFF|uint32(n))
}

// fingerprintOfBytes is fingerprint, line for line. Code that imports nothing cannot see bytes as a string without a copy.
func fingerprintOfBytes(s []byte) (a, b uint64) {
	n := len(s)
	if n < 4 {
		return uint64(s[0]) | uint64(s[n>>1])<<8 | uint64(s[n-1])<<16, uint64(n)
	}
	m := n >> 3 << 2
	return uint64(uint32In(s, 0))<<32 | uint64(uint32In(s, m)), uint64(uint32In(s, n-4))<<32 | uint64(uint32In(s, n-4-m)&^0xFF|uint32(n))
}

func uint32In(s []byte, i int) uint32 {
	s = s[i : i+4]
	return uint32(s[0]) | uint32(s[1])<<8 | uint32(s[2])<<16 | uint32(s[3])<<24
}

func place(hash uint64, pilots string, slots uint64) (slot uint32) {
	i := int(hash>>32*uint64(len(pilots)>>1)>>32) * 2
	pilot := pilots[i : i+2]
	return uint32(mix(hash, uint64(pilot[0])|uint64(pilot[1])<<8) >> 32 * slots >> 32)
}

func (d *Dict) hasFingerprints() bool { return d.HashV1 != nil && len(d.HashV1.Prints) > 0 }

// slotOf returns the slot of a word that is spelled as the dictionary spells it.
func (h *HashV1) slotOf(t text) uint32 {
	hash := h.Seed
	for from, size := 0, t.len(); from < size; from += printBytes {
		to := from + printBytes
		if to > size {
			to = size
		}
		var a, b uint64
		if len(t.s) > 0 {
			a, b = fingerprint(t.s[from:to])
		} else {
			a, b = fingerprintOfBytes(t.b[from:to])
		}
		hash = mix(mix(hash, a), b)
	}
	return place(hash, h.Pilots, uint64(h.Slots))
}

func (h *HashV1) fingerprintAt(slot uint32) string { return h.Prints[16*int(slot) : 16*int(slot)+16] }

// slot returns the slot of any spelling of a word, and whether it is in the dictionary.
func (d *Dict) slot(t text) (slot uint32, found bool) {
	h := d.HashV1
	if d.hasFingerprints() && len(h.LongWords) > 0 && t.len() > printBytes {
		slot = h.slotOf(t)
		if p := h.fingerprintAt(slot); uint64At(p[8:]) == uint64(t.len())<<8 {
			word := h.LongWords[uint64At(p):][:t.len()]
			found = word == t.s || word == string(t.b)
		}
		if found || d.verbatim() {
			return slot, found
		}
	}
	switch {
	case len(t.s) > 0 && !d.Contains(t.s), len(t.s) == 0 && !d.ContainsBytes(t.b):
		return 0, false
	case d.isPlainWord(t):
		return h.slotOf(t), true
	}
	var part [printBytes + 4]byte
	var bytes [4]byte
	s, hash, n := speller{d: d, text: t}, h.Seed, 0
	s.chooseSigma(d.Root())
	for more := s.next(); more || n > 0; {
		for ; more && n < printBytes; more = s.next() {
			n += copy(part[n:], bytes[:encodeRune(&bytes, d.runeOf(s.letter))])
		}
		size := n
		if size > printBytes {
			size = printBytes
		}
		a, b := fingerprintOfBytes(part[:size])
		hash, n = mix(mix(hash, a), b), copy(part[:], part[size:n])
	}
	return place(hash, h.Pilots, uint64(h.Slots)), true
}

// isPlainWord reports whether t, which the dictionary contains, is surely spelled as it is there.
func (d *Dict) isPlainWord(t text) bool {
	if d.verbatim() || d.looseSpaces() {
		return d.verbatim()
	}
	for i := 0; i < t.len(); i++ {
		if b := rune(t.at(i)); b >= 0x80 || d.runeOf(d.Letter(b)) != b {
			return false
		}
	}
	return true
}

// hasOneSpelling reports whether the text with this fingerprint can be no other spelling of a word.
func (d *Dict) hasOneSpelling(a, b uint64) bool {
	return d.verbatim() || d.HashV1.Capitals && notSmallASCII(a)|notSmallASCII(b) == 0
}

// notSmallASCII is 0 if each of 8 bytes is ASCII and no capital.
func notSmallASCII(x uint64) uint64 {
	// Of a byte below 0x80, one sum sets the top bit if it is at least A, and the other if it is past Z.
	return (x | (x+ones*(0x80-'A'))&^(x+ones*(0x7F-'Z'))) & (ones << 7)
}
