package dawg

// search is Find and FindWhole.
func (d *Dict) search(t *text, whole bool, yield func(start, end int) bool) {
	var s sieve
	s.prepare(d)
	if letters := d.letters(); len(s.edges) > 0 && !whole && letters < 64 && t.len() > 4*letters*letters {
		s.runWithPairs(d, t, yield)
	} else {
		s.run(d, t, whole, yield)
	}
}

// runWithPairs is a function of its own so that a short text needs no stack for the table.
func (s sieve) runWithPairs(d *Dict, t *text, yield func(start, end int) bool) {
	var pairs pairTable
	pairs.fill(s.edges, d.letters())
	s.pairs = &pairs
	s.run(d, t, false, yield)
}

func (s *sieve) run(d *Dict, t *text, whole bool, yield func(start, end int) bool) {
	for start, size := 0, t.len(); start < size; {
		if len(s.edges) > 0 {
			if start >= s.to {
				s.sift(t, start, whole)
			}
			lengths := s.lengths[finalBit+int(byte(start-s.from)):]
			eight := uint64(uint32In(lengths, 0)) | uint64(uint32In(lengths, 4))<<32
			if eight == 0 {
				if start += 8; start > s.to {
					start = s.to
				}
				continue
			}
			gap := int((eight - 1) &^ eight >> 7 & ones * ones >> 56) // counts the low bytes of eight that are 0
			start += gap
			if n := int(byte(eight >> (gap * 8 & 63))); n != doubtful && !whole {
				if !yield(start, start+n) {
					return
				}
				start += n
				continue
			}
		}
		r, n := t.runeAt(start)
		end := 0
		if !d.loses(r) && !(whole && d.wordHasBegun(t, start)) {
			end = d.prefixes(t, start, whole, nil)
		}
		if end == 0 {
			start = d.afterStart(t, r, start+n)
		} else if yield(start, end) {
			start = end
		} else {
			return
		}
	}
}

const (
	blockSize = 224 // the starts of a block; the rest of its 256 bytes is for the last words
	doubtful  = 255
)

// A sieve finds the longest ASCII word at each start of a block. It takes one step from all starts, then a second from
// those that had an edge, and so on. So no branch depends on a letter, and the loads of many walks overlap.
type sieve struct {
	edges []uint32
	codes [0x100]byte
	pairs *pairTable // or nil

	from, to int // the block's starts
	// From finalBit on, lengths has for each start its word's length, 0, or doubtful
	// if that is left to prefixes. The part before takes the writes of walks that are at no word's end.
	lengths [2*finalBit + 8]byte
	window  [256]byte
	letters [257]byte   // letters[i+1] is the code of window[i], so that a start plus a length is a last letter
	walks   [256]uint32 // each is its last edge, with its start for a label
}

func (s *sieve) prepare(d *Dict) {
	if edges, codes := d.byteTables(); d.doubtfulLeads()&1 == 0 {
		s.edges = edges
		copy(s.codes[:0x80], codes)
	}
}

func (s *sieve) sift(t *text, from int, whole bool) {
	b, lengths := &s.window, (*[256]byte)(s.lengths[finalBit:])
	*b, *lengths = [256]byte{}, [256]byte{}
	filled := 0
	if len(t.s) > 0 {
		filled = copy(b[:], t.s[from:])
	} else {
		filled = copy(b[:], t.b[from:])
	}
	starts := filled
	if starts > blockSize {
		starts = blockSize
	}
	s.from, s.to = from, from+starts
	for i := 0; i <= filled && i < len(b); i += 4 {
		in, out := b[i&0xFC:][:4], s.letters[1+(i&0xFC):][:4] // the mask spares the bounds checks
		out[0], out[1], out[2], out[3] = s.codes[in[0]], s.codes[in[1]], s.codes[in[2]], s.codes[in[3]]
	}
	n, depth := 0, 0
	if whole {
		n = s.wordStarts(starts)
	} else if s.pairs != nil {
		n, depth = s.firstTwoSteps(starts), 2
	} else {
		n, depth = s.firstStep(starts), 1
	}
	for ; n > 0 && depth < len(b)-blockSize-1; depth++ {
		n = s.step(n, byte(depth+1))
	}
	for _, walk := range s.walks[:n] {
		lengths[byte(walk)] = doubtful
	}
	// Any other character may be a letter, or join the one before it. Past the text's end stands no real NUL.
	marked := 0
	for i := 0; i <= filled && i < len(b); i++ {
		if i&7 == 0 && i+8 <= filled && (uint32In(b[:], i)|uint32In(b[:], i+4))&0x80808080 == 0 {
			i += 7
		} else if b[i] >= 0x80 || i == filled && s.codes[0] != 0 {
			if marked < i-depth {
				marked = i - depth
			}
			for ; marked <= i && marked < starts; marked++ {
				lengths[marked] = doubtful
			}
		}
	}
}

// follow returns the edge that a letter takes after another edge, without its label, or a number below 256 for none.
func follow(edges []uint32, edge uint32, code byte) uint32 {
	edge = edges[edge>>baseShift+uint32(code)] ^ uint32(code)
	return edge & (edge&0xFF - 1)
}

// goesOn returns 1 if an edge's target has edges, and else 0.
func goesOn(edge uint32) byte { return byte((uint64(edge) + 1<<32 - 1<<baseShift) >> 32) }

// wordStarts starts a walk at each of some bytes that may start a whole word, and returns their number.
func (s *sieve) wordStarts(starts int) int {
	root := s.edges[0] >> baseShift << baseShift
	var kept, inWord byte
	for i, b := range s.window[:starts] {
		s.walks[kept] = root | uint32(i)
		kept, inWord = kept+1-inWord, byte(asciiInWord(b))
	}
	return int(kept)
}

// firstStep starts a walk at each of some bytes, and returns the number that can go on.
func (s *sieve) firstStep(starts int) int {
	edges, root := s.edges, s.edges[0]
	var kept byte
	var older, old uint32
	for i, code := range s.letters[1:][:starts] {
		kept, older, old = s.put(older, kept, 1), old, follow(edges, root, code)&^0xFF|uint32(i)
	}
	return int(s.put(old, s.put(older, kept, 1), 1))
}

// A pairTable has the first two steps, for two codes of 6 bits. An entry is the second edge. Its final bit
// says that it can go on, and its low byte is the length of the longest word on the way.
type pairTable [64 * 64]uint32

func (p *pairTable) fill(edges []uint32, letters int) {
	for a := 1; a <= letters; a++ {
		first := follow(edges, edges[0], byte(a))
		for b := 0; b <= letters; b++ {
			second := follow(edges, first, byte(b))
			entry := second>>baseShift<<baseShift | uint32(goesOn(second))*finalBit
			if second&finalBit != 0 {
				entry |= 2
			} else if first&finalBit != 0 {
				entry |= 1
			}
			p[a<<6|b] = entry
		}
	}
}

// firstTwoSteps is firstStep and the next step, from a pairTable.
func (s *sieve) firstTwoSteps(starts int) int {
	pairs, pair := s.pairs, uint32(s.letters[1])
	var kept byte
	var old uint32
	for i := 0; i < starts && i < blockSize; i++ {
		pair = (pair<<6 | uint32(s.letters[i+2])) & 0xFFF
		walk := pairs[pair]
		s.lengths[finalBit+i], s.walks[kept] = byte(walk), old
		kept, old = kept+byte(old>>8)&1, walk&^0xFF|uint32(i)
	}
	s.walks[kept] = old
	return int(kept + byte(old>>8)&1)
}

// step moves n walks on by a letter, to the given length, and returns the number that can go on.
func (s *sieve) step(n int, length byte) int {
	edges := s.edges
	var kept byte
	var oldest, older, old uint32
	for _, walk := range s.walks[:n] {
		kept, oldest, older = s.put(oldest, kept, length), older, old
		old = follow(edges, walk, s.letters[byte(walk)+length]) | walk&0xFF
	}
	return int(s.put(old, s.put(older, s.put(oldest, kept, length), length), length))
}

// put notes whether a walk is at a word's end, keeps it if it can go on, and returns the number kept. Its callers put
// a walk a few turns late, as many processors start no load until they know the address of each store before it.
func (s *sieve) put(walk uint32, kept, length byte) byte {
	s.lengths[walk&(finalBit|0xFF)], s.walks[kept] = length, walk
	return kept + goesOn(walk)
}
