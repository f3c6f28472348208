package dawg

// KeysV1 is the keys' own text in rank order, with a perfect hash that finds each. It suits
// keys that are long and share little. Beside an automaton it serves only a map's look-ups. With no
// automaton it is layout hash: a cursor is then a range of ranks, and a key may be any bytes or none.
//
// With K as at [HashV1], the hash h starts as (Seed + the key's length) * K, and takes in each block of 32 bytes.
// The last block ends at the key's end. A block of n bytes, from 8 up, is the 8-byte numbers a, b, c and d at 0, m,
// n-8-m and n-8, where m is 8 if n is over 16, and else 0. It makes h foldProduct(a^Seed, b^h) +
// foldProduct(c^^Seed, d^h). A shorter key is its fingerprint, mixed in as at HashV1.
// The pilot and the slot are found as at HashV1. A slot's 4 bytes are the key's offset in Text,
// with bits of h above it, so most texts that are no key are refused with no text read:
//
//	31            Starts.Width        0
//	[ low bits of h>>20      | offset ]
type KeysV1 struct {
	Text   string    // each key after a byte for its length, or 255 if it is longer; then 33 spare bytes
	Starts NumbersV1 // by rank: the offset of that byte; and one more for the end

	Seed     uint64
	Pilots   string
	Slots    string
	Capitals bool // as in HashV1
}

// rawByte plus a byte is the letter of that byte, in an exact dictionary of layout hash.
const rawByte = 1 << 24

func (d *Dict) isHashed() bool { return d != nil && d.KeysV1 != nil && len(d.V1.Roots) == 0 }

// part returns the part of a text under 256 MiB from offset number i to the next.
func (n *NumbersV1) part(text string, i uint32) string {
	width := uint32(n.Width) & 31
	both := peekBits(n.Bits, i*width)
	return text[lowBits(both, width):lowBits(both>>width, width)]
}

func (k *KeysV1) key(rank uint32) string { return k.Starts.part(k.Text, rank)[1:] }

func (k *KeysV1) mixBlock(hash uint64, s string) uint64 {
	n := len(s)
	if n >= 8 {
		m := (n - 1) >> 1 & 8
		return foldProduct(uint64At(s)^k.Seed, uint64At(s[m:])^hash) + foldProduct(uint64At(s[n-8-m:])^^k.Seed, uint64At(s[n-8:])^hash)
	}
	if n == 0 {
		return hash * hashFactor
	}
	a, b := fingerprint(s)
	return mix(mix(hash, a), b)
}

// FindLong is Find for a dictionary that has a KeysV1. With a nil v, the number is 0.
//
// For 8 to 32 bytes it is mixBlock, whose four numbers are then compared too. That is short and has
// no branch on the length, so the processor starts the next look-ups while this one waits for memory.
func (v *ValuesV1) FindLong(d *Dict, key string) (number uint32, ok bool) {
	if k, n := d.KeysV1, len(key); n >= 8 && n <= 32 {
		m := (n - 1) >> 1 & 8
		first, second, third, last := uint64At(key), uint64At(key[m:m+8]), uint64At(key[n-8-m:n-m]), uint64At(key[n-8:])
		hash := (k.Seed + uint64(n)) * hashFactor
		hash = foldProduct(first^k.Seed, second^hash) + foldProduct(third^^k.Seed, last^hash)
		slot, width := place(hash, k.Pilots, uint64(len(k.Slots)>>2)), k.Starts.Width&31
		if at := int(uint32At(k.Slots, 4*int(slot)) ^ uint32(hash>>20)<<width); uint32(at)>>width == 0 {
			s := k.Text[at : at+33]
			if int(s[0]) == n && uint64At(s[1:]) == first && uint64At(s[1+m:]) == second && uint64At(s[n-7-m:n+1-m]) == third && uint64At(s[n-7:]) == last {
				if v == nil {
					return 0, true
				}
				width := uint32(v.Numbers.Width) // Numbers.at, which is too long to be inlined
				return uint32(peekBits(v.Numbers.Bits, slot*width) & (1<<(width&63) - 1)), true
			}
		}
		if d.verbatim() || k.Capitals && notSmallASCII(first)|notSmallASCII(second)|notSmallASCII(third)|notSmallASCII(last) == 0 {
			return 0, false
		}
	}
	slot, ok := d.keySlot(text{s: key})
	if ok && v != nil {
		number = v.Numbers.at(slot)
	}
	return number, ok
}

// find returns the slot of a key that is spelled as the dictionary spells it.
func (d *Dict) find(t text) (slot uint32, ok bool) {
	k, n := d.KeysV1, t.len()
	hash := (k.Seed + uint64(n)) * hashFactor
	for from := 0; from == 0 || from < n; from += 32 {
		start, end := from, from+32
		if end > n {
			if start, end = n-32, n; start < 0 {
				start = 0
			}
		}
		if len(t.b) > 0 {
			hash = k.mixBlock(hash, string(t.b[start:end])) // such a copy stays on the stack
		} else {
			hash = k.mixBlock(hash, t.s[start:end])
		}
	}
	slot, width := place(hash, k.Pilots, uint64(len(k.Slots)>>2)), k.Starts.Width&31
	at := uint32At(k.Slots, 4*int(slot)) ^ uint32(hash>>20)<<width
	if at>>width != 0 {
		return 0, false
	}
	key := k.Text[at+1:][:k.Text[at]]
	if len(key) == 255 {
		key = k.key(d.rankAt(slot))
	}
	return slot, len(key) == n && (key == t.s || key == string(t.b))
}

// rankAt returns the rank of the key in a slot.
func (d *Dict) rankAt(slot uint32) uint32 {
	k := d.KeysV1
	at, lo := lowBits(uint64(uint32At(k.Slots, 4*int(slot))), uint32(k.Starts.Width)), uint32(0)
	for hi := uint32(d.V1.Words); lo < hi; {
		if mid := (lo + hi) >> 1; k.Starts.at(mid) < at {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return lo
}

// keySlot returns the slot of any spelling of a key.
func (d *Dict) keySlot(t text) (slot uint32, ok bool) {
	if slot, ok = d.find(t); ok || d.verbatim() || d.KeysV1.Capitals && t.isSmallASCII() {
		return slot, ok
	}
	return d.respelledSlot(t)
}

func (d *Dict) respelledSlot(t text) (slot uint32, ok bool) {
	var room [256]byte
	s, key := speller{d: d, text: t}, room[:0]
	for s.chooseSigma(d.Root()); s.next(); key = d.appendLetter(key, s.letter) {
		if s.letter < 0 {
			return 0, false
		} else if len(key) > len(room)-4 {
			if rank, ok := d.walkRank(t); ok {
				return d.find(text{s: d.KeysV1.key(uint32(rank))})
			}
			return 0, false
		}
	}
	return d.find(text{b: key})
}

// isSmallASCII reports whether t is all ASCII, with no capital.
func (t *text) isSmallASCII() bool {
	var found uint64
	if s := t.s; len(s) >= 8 {
		for found = notSmallASCII(uint64At(s[len(s)-8:])); len(s) > 8; s = s[8:] {
			found |= notSmallASCII(uint64At(s))
		}
		return found == 0
	}
	for i := 0; i < t.len(); i++ {
		found |= notSmallASCII(uint64(t.at(i)))
	}
	return found == 0
}

// appendLetter adds the bytes of a letter.
func (d *Dict) appendLetter(word []byte, l Letter) []byte {
	if d.isHashed() && l >= rawByte {
		return append(word, byte(l))
	}
	return appendRune(word, d.runeOf(l))
}

// rangeAt returns the cursor of a prefix, from its size in bytes and the rank of the first key that has it.
func (d *Dict) rangeAt(rank uint32, size int) Cursor {
	c := Cursor{d, uint32(size)<<baseShift | 1, rank}
	if len(d.KeysV1.key(rank)) == size {
		c.edge |= finalBit
	}
	return c
}

// compare tells how the key of a rank from c's on stands to those that start with c's prefix and then more.
func (c Cursor) compare(rank uint32, more string) int {
	if int(rank) >= c.d.V1.Words {
		return 1
	}
	k, size := c.d.KeysV1, int(c.edge>>baseShift)
	key := k.key(rank)
	if len(key) < size || rank != c.place && key[:size] != k.key(c.place)[:size] {
		return 1
	}
	if key = key[size:]; len(key) >= len(more) && key[:len(more)] == more {
		return 0
	} else if key < more {
		return -1
	}
	return 1
}

// seek returns the first rank from c's on for which compare gives at least order.
// It doubles its stride at first, as most ranges are short.
func (c Cursor) seek(more string, order int) uint32 {
	lo, hi := c.place, c.place
	for stride := uint32(1); c.compare(hi, more) < order; stride *= 2 {
		lo, hi = hi+1, hi+stride
	}
	for lo < hi {
		if mid := (lo + hi) >> 1; c.compare(mid, more) < order {
			lo = mid + 1
		} else {
			hi = mid
		}
	}
	return lo
}

func (c Cursor) rangeStep(l Letter) (Cursor, bool) {
	if c.edge != 0 && (uint32(l) < uint32(c.d.letters()) || l>>8 == rawByte>>8) {
		var room [4]byte
		more := string(c.d.appendLetter(room[:0], l))
		if rank := c.seek(more, 0); c.compare(rank, more) == 0 {
			return c.d.rangeAt(rank, int(c.edge>>baseShift)+len(more)), true
		}
	}
	return Cursor{d: c.d}, false
}

// rangeNext passes over the keys in which no whole character follows.
func (e *Edges) rangeNext() bool {
	d := e.target.d
	source := Cursor{d, uint32(e.rest >> 32), uint32(e.rest)}
	for size := int(source.edge >> baseShift); source.edge != 0 && source.compare(e.next, "") == 0; e.next++ {
		if r, n := decodeRune(d.KeysV1.key(e.next)[size:]); r >= 0 {
			e.letter, e.target = d.Letter(r), d.rangeAt(e.next, size+n)
			e.next = e.target.seek("", 1)
			return true
		}
	}
	return false
}
