package crossword

import (
	"math/rand/v2"
	"slices"
)

// A themePair is two words of one length for opposite places. Without the second, any word goes opposite the first.
type themePair [2][]rune

// pairUp returns a theme's pairs, and the word for the middle row if there is one.
func (m *maker) pairUp(theme []string, inPairs bool, rng *rand.Rand) (pairs []themePair, middle []rune) {
	for _, i := range rng.Perm(len(theme)) {
		word := []rune(theme[i])
		if at := slices.IndexFunc(pairs, func(p themePair) bool { return inPairs && p[1] == nil && len(p[0]) == len(word) }); at >= 0 {
			pairs[at][1] = word
		} else {
			pairs = append(pairs, themePair{word})
		}
	}
	at := slices.IndexFunc(pairs, func(p themePair) bool { return p[1] == nil && (m.cols-len(p[0]))%2 == 0 })
	if at < 0 || m.rows%2 == 0 || (!inPairs || len(theme) == 1) && rng.IntN(2) == 0 {
		return pairs, nil
	}
	middle = pairs[at][0]
	return slices.Delete(pairs, at, at+1), middle
}

// placeTheme returns a pattern that has the theme in random places, or nil if it finds none.
func (m *maker) placeTheme(theme []string, inPairs bool, rng *rand.Rand) *pattern {
	p := &pattern{maker: m, longest: 9}
	for r := range m.rows {
		for c := range m.cols {
			if p.letters[r][c] = free; m.opts.Style == Lattice && 2*r < m.rows && r%2 == 1 && c%2 == 1 {
				p.set(r, c, true)
			}
		}
	}
	pairs, middle := m.pairUp(theme, inPairs, rng)
	if middle != nil {
		p.put(themePair{middle}, m.rows/2, (m.cols-len(middle))/2)
	}
	for _, pair := range pairs {
		r, c, ok := p.findPlace(len(pair[0]), rng)
		if !ok {
			return nil
		}
		p.put(pair, r, c)
	}
	for _, word := range theme {
		p.longest = min(p.longest, max(len([]rune(word))-1, 7))
	}
	return p
}

// span returns the cells of an entry in a row, and the blocks at its ends.
func (p *pattern) span(col, length int) (cells, ends uint32) {
	cells = (1<<length - 1) << col
	return cells, (cells<<1 | cells>>1) &^ cells & (1<<p.cols - 1)
}

// findPlace returns the roomiest of a few random places for an entry across, outside the middle row.
func (p *pattern) findPlace(length int, rng *rand.Rand) (row, col int, ok bool) {
	most := -1
	for range 12 {
		r, c := rng.IntN(p.rows), []int{0, p.cols - length, rng.IntN(p.cols - length + 1)}[rng.IntN(3)]
		cells, ends := p.span(c, length)
		if 2*r == p.rows-1 || p.fixed[r]&cells != 0 || p.fixed[r]&^p.blocks[0][r]&ends != 0 {
			continue
		}
		// The room is the rows to the nearest theme entry above or below, or to the edge, which is less of a hindrance.
		fromEdge := min(r, p.rows-1-r)
		room := min(3, fromEdge+1, p.rows-1-2*fromEdge)
		for other := range p.rows {
			if p.fixed[other]&cells != 0 {
				room = min(room, max(other-r, r-other))
			}
		}
		if p.opts.Style == Lattice {
			room = 1 - fromEdge%2
		} else if p.rows < 9 {
			room = 0 // a mini has too few places to be choosy
		}
		if room > most {
			row, col, most = r, c, room
		}
	}
	return row, col, most >= 0
}

// put writes a pair at a place and its opposite, with blocks at their ends.
func (p *pattern) put(pair themePair, row, col int) {
	length := len(pair[0])
	for _, word := range pair {
		cells, ends := p.span(col, length)
		p.fixed[row] |= cells | ends
		for c := range p.cols {
			if (cells|ends)>>c&1 != 0 {
				p.set(row, c, ends>>c&1 != 0)
			}
		}
		copy(p.letters[row][col:], word)
		row, col = p.rows-1-row, p.cols-col-length
	}
}
