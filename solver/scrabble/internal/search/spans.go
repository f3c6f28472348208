package search

import (
	"math/bits"
	"slices"
)

// A spanSearch finds moves by the index. It lists each span that the rack might
// fill, looks up the anagrams of its tiles with each subrack, and keeps those that fit.
type spanSearch struct {
	open            []openSpan
	subracks        []subrack
	bySize          [MaxRackSize + 1][]subrack
	topPointsBySize [MaxRackSize + 1]int32 // of the subracks' tiles; only with a Worth
	lists           []wordList
	listAt          []uint16 // by key: 1 + an index in lists, or 0
	short, whole    []query  // that lack one symbol, and none
	fits            []uint32 // indexes in a list of words
	byPoints        []tilePoints
}

// An openSpan is a span that the rack might fill. A move there scores at most
// rest + factor × the points of its tiles.
type openSpan struct {
	span
	size         uint8  // the tiles that it takes
	key          uint64 // of the tiles that it has
	rest, factor int32
	next         uint16 // 1 + the index of another span with the same bound, or 0
	list         uint16 // the index of its words
}

// fillSpans adds moves to the search: all, or else at least the best one.
func (s *search) fillSpans(all bool) {
	f := &s.spans
	s.listSubracks(!all)
	s.listTilePoints()
	f.open = f.open[:0]
	for i := range s.lanes {
		s.listSpans(&s.lanes[i])
	}
	n := 2 << bits.Len(uint(len(f.open)))
	f.lists, f.listAt = f.lists[:0], slices.Grow(f.listAt[:0], n)[:n]
	clear(f.listAt)
	if all {
		for i := range f.open {
			f.open[i].list = f.listFor(&f.open[i])
			if s.ask(f.open[i].list, 0); len(f.whole)+len(f.short) > 256 {
				s.answer()
			}
		}
		s.answer()
		for i := range f.open {
			if s.fillSpan(&f.open[i], 0); s.found.trim() {
				f.forgetNumbers()
			}
		}
		return
	}

	// Take the spans by their bounds. One that can only equal the best score may still win the tie.
	var byBound [256]uint16 // 1 + the index of a span, or 0; higher bounds share the last
	for i := range f.open {
		sp := &f.open[i]
		if s.worth.byKept != nil { // the subracks go by points and worth together, which holds only for a factor of 1
			sp.rest, sp.factor = sp.rest+(sp.factor-1)*f.topPointsBySize[sp.size], 1
		}
		first := &byBound[min(sp.rest+sp.factor*f.bySize[sp.size][0].points, 255)]
		sp.next, *first = *first, uint16(i+1)
	}
	for bound := int32(255); bound == 255 || bound >= s.floorInPoints(); bound-- {
		for i := byBound[bound]; i != 0; i = f.open[i-1].next {
			sp := &f.open[i-1]
			leastPoints := (s.floorInPoints() - sp.rest + sp.factor - 1) / sp.factor
			sp.list = f.listFor(sp)
			if s.ask(sp.list, leastPoints); len(f.whole)+len(f.short) > 0 {
				s.answer()
			}
			s.fillSpan(sp, leastPoints)
		}
	}
}

// listSpans adds the spans of a lane that cover an anchor, and whose empty squares all allow some tile.
func (s *search) listSpans(l *lane) {
	if l.anchors == 0 {
		return
	}
	// What each square adds to a span: to its key, to its main word, to its factor and to its cross words.
	type addition struct {
		key                 uint64
		main, factor, cross int32
	}
	var adds [laneRoom]addition
	blocked := uint32(1) << s.side
	for at := range s.side {
		at &= laneRoom - 1
		add := &adds[at]
		if l.has(at) {
			add.key, add.main, add.factor = s.index.codes[l.symbols[at]], l.points[at], 1
			continue
		}
		if l.allowed[at] == 0 {
			blocked |= 1 << at
			continue
		}
		letter, word, topPoints := int32(l.letterFactors[at]), int32(l.wordFactors[at]), s.spans.topPoints(l.allowed[at])
		add.main, add.factor, add.cross = (letter-1)*topPoints, word, (l.points[at]+letter*topPoints)*word*int32(l.crossed>>at&1)
	}

	rack := uint8(s.slots.count)
	for starts := ^(l.filled<<1 | blocked) & (1<<s.side - 1); starts != 0; starts &= starts - 1 {
		start := bits.TrailingZeros32(starts)
		anchor, limit := start+bits.TrailingZeros32(l.anchors>>start), start+bits.TrailingZeros32(blocked>>start)
		if anchor >= limit || !l.has(start) && anchor-start >= int(rack) {
			continue
		}
		sum, size := addition{factor: 1}, uint8(0)
		for at := start; at < limit; at++ {
			add := &adds[uint(at)%laneRoom]
			if size += uint8(^l.filled >> (uint(at) % laneRoom) & 1); size > rack {
				break
			}
			sum = addition{sum.key + add.key, sum.main + add.main, sum.factor * add.factor, sum.cross + add.cross}
			if at < anchor || l.has(at+1) || at == start {
				continue
			}
			if size == 1 && l.down && l.crossed>>anchor&1 != 0 {
				continue // as repeatsAcross says
			}
			sp := addElement(&s.spans.open)
			sp.lane, sp.start, sp.length, sp.size = l.index, uint8(start), uint8(at+1-start), size
			sp.key, sp.rest, sp.factor = sum.key, sum.main*sum.factor+sum.cross, sum.factor
			if int(size) == s.rules.RackSize {
				sp.rest += int32(s.bonus)
			}
		}
	}
}

// A tilePoints is a symbol of the rack, as a mask, and the points of one of its tiles.
type tilePoints struct {
	symbol uint64
	points int32
}

// listTilePoints lists the rack's tiles, the highest points first, for topPoints.
func (s *search) listTilePoints() {
	byPoints := s.spans.byPoints[:0]
	for held := s.hand.held; held != 0; held &= held - 1 {
		for slots := s.slots.of[bits.TrailingZeros64(held)]; slots != 0; slots &= slots - 1 {
			byPoints = append(byPoints, tilePoints{held & -held, s.slots.points[bits.TrailingZeros16(slots)]})
		}
	}
	slices.SortFunc(byPoints, func(a, b tilePoints) int { return int(b.points - a.points) })
	s.spans.byPoints = byPoints
}

// topPoints returns the most points that a tile of these symbols has.
func (f *spanSearch) topPoints(symbols uint64) int32 {
	for _, l := range f.byPoints {
		if l.symbol&symbols != 0 {
			return l.points
		}
	}
	return 0
}

// fillSpan adds the span's moves whose tiles may have at least so many points.
func (s *search) fillSpan(sp *openSpan, leastPoints int32) {
	list := &s.spans.lists[sp.list]
	if len(list.words) == 0 {
		return
	}

	// Only squares with a tile or a cross word can turn a word away. Each in turn thins
	// the words out, with no branch to mispredict. Tiles go first, as they are the strictest.
	l, words, records := &s.lanes[sp.lane], list.words, s.index.byLength[sp.length].records
	fits := slices.Grow(s.spans.fits[:0], len(words))[:len(words)]
	s.spans.fits = fits
	squares := (uint32(1)<<sp.length - 1) << sp.start
	strict := uint64(l.filled&squares) | uint64(l.crossed&squares)<<laneRoom
	if strict == 0 {
		strict = 1 << sp.start // any square will do
	}
	for isFirst := true; strict != 0 && len(fits) > 0; strict, isFirst = strict&(strict-1), false {
		at := uint(bits.TrailingZeros64(strict)) % laneRoom
		allowed, symbols, n := l.allowed[at], records[at-uint(sp.start):], 0
		if l.has(int(at)) {
			allowed = 1 << l.symbols[at]
		}
		if isFirst {
			for i := range words {
				fits[n] = uint32(i)
				n += int(allowed >> (symbols[words[i].symbols] & 63) & 1)
			}
		} else {
			for _, i := range fits {
				fits[n] = i
				n += int(allowed >> (symbols[words[i].symbols] & 63) & 1)
			}
		}
		fits = fits[:n]
	}
	if len(fits) == 0 {
		return
	}
	s.setSpan(sp.span)
	for _, i := range fits {
		if w := &words[i]; w.points >= leastPoints {
			w.number = s.lay(records[w.symbols:][:sp.length], w.number, w.mayBlank)
		}
	}
}
