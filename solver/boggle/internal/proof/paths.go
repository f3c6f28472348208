package proof

import (
	"math/bits"
	"slices"
)

// A word is padded with NoLetter.
type word struct {
	letters    [MaxCells + 1]Letter
	hasRepeats bool // it has a letter twice, so different paths can give one key
}

func newWords(spelled [][]Letter) []word {
	words := make([]word, len(spelled))
	for i, letters := range spelled {
		w, seen := &words[i], uint32(0)
		for at := copy(w.letters[:], letters); at < len(w.letters); at++ {
			w.letters[at] = NoLetter
		}
		for _, l := range letters {
			seen |= 1 << l
		}
		w.hasRepeats = bits.OnesCount32(seen) < len(letters)
	}
	return words
}

// A path is a way through the board. Cells, and sets of them, are by position.
type path struct {
	cells      [MaxCells]uint8
	used, free uint16 // free: the unused neighbours of its last cell
}

// A pathFinder lists the keys of all words on all boards of a class.
//
// Letters that the same cells may have are of one kind, and a class has only a few kinds. Words
// whose letters are of the same kinds have the same paths, so those are found once for them all.
type pathFinder struct {
	words      []word
	neighbours [MaxCells]uint16

	cells  [MaxLetters + 1]uint16         // by letter: the cells that may have it
	kinds  [MaxLetters + 1]Letter         // by letter: the first of its kind
	digits [MaxLetters*MaxCells + 256]key // see digitsOf
	paths  [MaxCells + 1][]path           // by length
	order  [2][]uint32                    // of the words
	keys   []key
	limit  int

	seen  []seenKey // a hash table
	stamp uint32
}

type seenKey struct {
	key   key
	stamp uint32
}

// digitsOf returns a letter's part of a key, by cell. It is longer than it need be, so that a byte is always in range.
func (p *pathFinder) digitsOf(letter Letter) *[256]key {
	return (*[256]key)(p.digits[int(letter)*MaxCells:])
}

// find fills keys, and reports whether they are within the limit. A word has a key
// once, however many paths give it: on one board they are all the same word.
func (p *pathFinder) find(c class, words []word) bool {
	p.words = words
	clear(p.cells[:])
	for position, letters := range c {
		for digit := key(1); letters != 0; letters, digit = letters&(letters-1), digit+1 {
			letter := Letter(bits.TrailingZeros32(letters))
			p.cells[letter] |= 1 << position
			p.digitsOf(letter)[position] = digit << (digitBits * position)
		}
	}
	for letter, cells := range p.cells {
		p.kinds[letter] = Letter(slices.Index(p.cells[:], cells))
	}
	p.kinds[NoLetter] = NoLetter
	if len(p.order[0]) < len(words) {
		p.order = [2][]uint32{make([]uint32, len(words)), make([]uint32, len(words))}
	}
	for i := range words {
		p.order[0][i] = uint32(i)
	}
	p.keys, p.paths[0] = p.keys[:0], append(p.paths[0][:0], path{free: 1<<len(c) - 1})
	p.extend(p.order[0][:len(words)], p.order[1], 0)
	return len(p.keys) <= p.limit
}

// extend goes on with words that share their paths of a length. It sorts them into spare by the kind of their next letter.
func (p *pathFinder) extend(words, spare []uint32, length int) {
	var (
		next  [MaxLetters + 1]uint32
		kinds uint64
	)
	for _, w := range words {
		kind := p.kinds[p.words[w].letters[length]]
		next[kind]++
		kinds |= 1 << (kind % 64)
	}
	sum := uint32(0)
	for rest := kinds; rest != 0; rest &= rest - 1 {
		kind := bits.TrailingZeros64(rest)
		next[kind], sum = sum, sum+next[kind]
	}
	for _, w := range words {
		at := &next[p.kinds[p.words[w].letters[length]]]
		spare[*at] = w
		*at++
	}
	for start := uint32(0); kinds != 0 && len(p.keys) <= p.limit; kinds &= kinds - 1 {
		kind := Letter(bits.TrailingZeros64(kinds))
		end := next[kind]
		if kind == NoLetter {
			p.addKeys(spare[start:end], length)
		} else if p.step(length, p.cells[kind]) {
			p.extend(spare[start:end], words[start:end], length+1)
		}
		start = end
	}
}

// step takes each path of a length to each of the cells that it can reach, and reports whether there are any.
func (p *pathFinder) step(length int, cells uint16) bool {
	from, to := p.paths[length], p.paths[length+1][:0]
	for i := range from {
		old := &from[i]
		for rest := old.free & cells; rest != 0; rest &= rest - 1 {
			to = append(to, *old)
			cell, longer := bits.TrailingZeros16(rest)%MaxCells, &to[len(to)-1]
			longer.cells[length%MaxCells], longer.used, longer.free = uint8(cell), old.used|rest&-rest, p.neighbours[cell]&^old.used
		}
	}
	p.paths[length+1] = to
	return len(to) > 0
}

// addKeys lays each of the words along each of the paths of their length.
func (p *pathFinder) addKeys(words []uint32, length int) {
	paths := p.paths[length]
	for _, i := range words {
		if len(p.keys) > p.limit {
			return
		}
		if len(p.keys)+len(paths) > cap(p.keys) {
			p.keys = slices.Grow(p.keys, max(len(paths), min(len(p.keys), p.limit-len(p.keys))))
		}
		w, keys := &p.words[i], p.keys[len(p.keys):][:len(paths)]
		p.spell(keys, paths, w)
		for at := 8; at < length; at++ {
			digits := p.digitsOf(w.letters[at])
			for j := range keys {
				keys[j] |= digits[paths[j].cells[at]]
			}
		}
		if w.hasRepeats && len(keys) > 1 {
			keys = p.distinct(keys)
		}
		p.keys = p.keys[:len(p.keys)+len(keys)]
	}
}

// spell writes the keys of a word's first eight letters. The digits of NoLetter are all 0.
func (p *pathFinder) spell(keys []key, paths []path, w *word) {
	l := &w.letters
	d0, d1, d2, d3 := p.digitsOf(l[0]), p.digitsOf(l[1]), p.digitsOf(l[2]), p.digitsOf(l[3])
	d4, d5, d6, d7 := p.digitsOf(l[4]), p.digitsOf(l[5]), p.digitsOf(l[6]), p.digitsOf(l[7])
	paths = paths[:len(keys)]
	for i := range keys {
		c := &paths[i].cells
		keys[i] = d0[c[0]] | d1[c[1]] | d2[c[2]] | d3[c[3]] | d4[c[4]] | d5[c[5]] | d6[c[6]] | d7[c[7]]
	}
}

// distinct drops the keys that equal an earlier one.
func (p *pathFinder) distinct(keys []key) []key {
	tableBits := uint(max(bits.Len(uint(len(keys)))+1, 10))
	if p.stamp++; len(p.seen) < 1<<tableBits || p.stamp == 0 {
		p.seen, p.stamp = make([]seenKey, 1<<tableBits), 1
	}
	n, seen, stamp := 0, p.seen[:1<<tableBits], p.stamp
nextKey:
	for _, k := range keys {
		i := int(k * 0x9E3779B97F4A7C15 >> ((64 - tableBits) % 64))
		for ; seen[i].stamp == stamp; i = (i + 1) & (len(seen) - 1) {
			if seen[i].key == k {
				continue nextKey
			}
		}
		seen[i], keys[n] = seenKey{k, stamp}, k
		n++
	}
	return keys[:n]
}
