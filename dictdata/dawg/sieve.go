package dawg

// search is Find and FindWhole.
func (d *Dict) search(t *text, whole bool, yield func(start, end int) bool) {
	var s sieve
	s.prepare(d)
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
			gap := int(lowestLetter(eight)) >> 3
			start += gap
			if n := int(lengths[gap]); n != doubtful && !whole {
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

	from, to int // the block's starts
	// From finalBit on, lengths has for each start its word's length, 0, or doubtful
	// if that is left to prefixes. The part before takes the writes of walks that are at no word's end.
	lengths [2*finalBit + 8]byte
	window  [256]byte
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
	n, depth := s.firstStep(starts), 1
	if whole {
		kept := 0
		for _, walk := range s.walks[:n] {
			s.walks[byte(kept)] = walk
			if start := byte(walk); start == 0 || asciiInWord(b[start-1]) == 0 {
				kept++
			}
		}
		n = kept
	}
	for ; n > 0 && depth < len(b)-blockSize-1; depth++ {
		n = s.step(n, byte(depth))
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

// firstStep starts a walk at each of some bytes that has an edge, and returns their number.
func (s *sieve) firstStep(starts int) int {
	edges, kept := s.edges[s.edges[0]>>baseShift:], uint32(0)
	for i, b := range s.window[:starts] {
		code := uint32(s.codes[b])
		edge := edges[code] ^ code
		s.walks[byte(kept)] = edge | uint32(i)
		kept += (edge&0xFF - 1) >> 31
	}
	return int(kept)
}

// step notes which of n walks are at a word's end, moves all on, and returns the number that had an edge.
func (s *sieve) step(n int, depth byte) int {
	edges, kept := s.edges, uint32(0)
	for _, walk := range s.walks[:n] {
		s.lengths[walk&(finalBit|0xFF)] = depth
		code := uint32(s.codes[s.window[byte(walk)+depth]])
		edge := edges[walk>>baseShift+code] ^ code
		s.walks[byte(kept)] = edge | walk&0xFF
		kept += (edge&0xFF - 1) >> 31
	}
	return int(kept)
}
