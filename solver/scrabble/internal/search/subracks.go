package search

import (
	"math/bits"
	"slices"
)

// A subrack is a choice of the rack's tiles for a move. A symbol's own tiles are
// spent before a blank stands for it, so a word comes from one subrack only.
type subrack struct {
	key    uint64 // of the tiles that are not blanks
	spared uint64 // the symbols with tiles left over
	points int32  // the most that the chosen tiles can add up to; with a Worth, that and the worth of the others, rounded up
	slots  uint16 // of the chosen tiles
	tiles  uint8  // not counting blanks
	blanks uint8
}

// listSubracks fills bySize. With byPoints, each list has the most points first.
func (s *search) listSubracks(byPoints bool) {
	f := &s.spans
	all := append(f.subracks[:0], subrack{spared: s.hand.held})
	for held := s.hand.held; held != 0; held &= held - 1 {
		symbol := bits.TrailingZeros64(held)
		var buf [MaxRackSize]int
		own := buf[:0]
		for slots := s.slots.of[symbol]; slots != 0; slots &= slots - 1 {
			own = append(own, bits.TrailingZeros16(slots))
		}
		slices.SortFunc(own, func(a, b int) int { return int(s.slots.points[a] - s.slots.points[b]) })
		for _, sub := range all {
			for i, slot := range slices.Backward(own) {
				sub.key, sub.slots, sub.points, sub.tiles = sub.key+s.index.codes[symbol], sub.slots|1<<slot, sub.points+s.slots.points[slot], sub.tiles+1
				if i == 0 {
					sub.spared &^= 1 << symbol
				}
				all = append(all, sub)
			}
		}
	}
	f.subracks = all
	for size := range f.bySize {
		f.bySize[size], f.topPointsBySize[size] = f.bySize[size][:0], 0
	}
	for i := range all {
		sub := &all[i]
		for blanks := range uint8(s.hand.blanks + 1) {
			size, points := sub.tiles+blanks, sub.points
			if s.worth.byKept != nil {
				f.topPointsBySize[size] = max(f.topPointsBySize[size], points)
				points = (s.mostWorth(sub.slots, points, int(blanks)) + WorthUnit - 1) / WorthUnit
			}
			at, list := len(f.bySize[size]), append(f.bySize[size], subrack{})
			for ; byPoints && at > 0 && list[at-1].points < points; at-- {
				list[at] = list[at-1]
			}
			list[at], f.bySize[size] = *sub, list
			list[at].points, list[at].blanks = points, blanks
		}
	}
}

// A wordList holds the words that so many of the rack's tiles make with given
// tiles of the board. All spans that have those share it, and it grows as they need.
type wordList struct {
	key    uint64 // of the board's tiles
	size   uint8  // of the subracks
	length uint8  // of the words
	tried  int    // how many subracks
	words  []listedWord
}

type listedWord struct {
	mayBlank uint64 // the symbols that a blank may stand for
	symbols  uint32 // their offset in the records
	points   int32  // of its subrack
	number   uint32 // in the ranking, or noNumber
}

// listFor returns the index of a span's list. The table of lists is open-addressed, and its size is a power of two.
func (f *spanSearch) listFor(sp *openSpan) uint16 {
	for i := scale(sp.key, len(f.listAt)) + uint64(sp.size); ; i++ {
		at := &f.listAt[i&uint64(len(f.listAt)-1)]
		if *at == 0 {
			list := addElement(&f.lists)
			list.key, list.size, list.length, list.tried, list.words = sp.key, sp.size, sp.length, 0, list.words[:0]
			*at = uint16(len(f.lists))
			return *at - 1
		}
		if list := &f.lists[*at-1]; list.key == sp.key && list.size == sp.size && list.length == sp.length {
			return *at - 1
		}
	}
}

// A query is a key that may have words for a list, at once or with one more symbol.
type query struct {
	key     uint64
	blanks  uint64 // the symbols that its blanks stand for
	symbols uint64 // that one more blank may stand for
	start   uint32 // of its bucket
	source
}

type source struct {
	list    uint16
	subrack uint16 // its index among those of the list's size
	length  uint32 // of the list's words
}

// ask adds the queries of a list's untried subracks that have at least so many points.
func (s *search) ask(listIndex uint16, leastPoints int32) {
	f, list := &s.spans, &s.spans.lists[listIndex]
	subracks, tried := f.bySize[list.size], list.tried
	for ; tried < len(subracks) && subracks[tried].points >= leastPoints; tried++ {
		sub, from := &subracks[tried], source{listIndex, uint16(tried), uint32(list.length)}
		if sub.blanks > 0 {
			s.askShort(list.key+sub.key, 0, s.all&^sub.spared, from, sub.blanks)
		} else {
			q := addElement(&f.whole)
			q.key, q.blanks, q.source = list.key+sub.key, 0, from
		}
	}
	list.tried = tried
}

// askShort adds a query for each choice of symbols for all the blanks but the
// last. It takes symbols in order, so that it meets each choice once.
func (s *search) askShort(key, blanks, symbols uint64, from source, left uint8) {
	if left == 1 {
		q := addElement(&s.spans.short)
		q.key, q.blanks, q.symbols, q.source = key, blanks, symbols, from
		return
	}
	for ; symbols != 0; symbols &= symbols - 1 {
		s.askShort(key+s.index.codes[bits.TrailingZeros64(symbols)], blanks|symbols&-symbols, symbols, from, left-1)
	}
}

// answer adds the words of the queries to their lists. The tables do not fit the
// cache, so it works in stages: a loop that does little but load, and has no
// branch to mispredict, lets the processor wait for many loads at once.
func (s *search) answer() {
	f, tables := &s.spans, &s.index.byLength
	short, whole, n := f.short, f.whole, 0
	for i := range whole {
		whole[i].start = uint32(tables[whole[i].length%laneRoom].mayHave(whole[i].key))
	}
	for i := range whole {
		q, kept := &whole[i], &whole[n]
		kept.key, kept.source = q.key, q.source
		n += int(q.start)
	}
	whole = whole[:n]
	for i := range short {
		short[i].symbols &= tables[short[i].length%laneRoom].completions(short[i].key)
	}
	for i := range short {
		from := &short[i]
		for symbols := from.symbols; symbols != 0; symbols &= symbols - 1 {
			q := addElement(&whole)
			q.key, q.blanks, q.source = from.key+s.index.codes[bits.TrailingZeros64(symbols)], from.blanks|symbols&-symbols, from.source
		}
	}
	for i := range whole {
		whole[i].start = tables[whole[i].length%laneRoom].bucket(whole[i].key)
	}
	for i := range whole {
		whole[i].symbols = tables[whole[i].length%laneRoom].keyAt(whole[i].start) // only to bring the bucket into the cache
	}
	for i := range whole {
		q := &whole[i]
		a, list := &tables[q.length%laneRoom], &f.lists[q.list]
		sub, record, recordBytes := &f.bySize[list.size][q.subrack], q.start, keyBytes+q.length
		if int(sub.blanks) < s.hand.blanks {
			q.blanks = s.all // a spare blank can take the place of any tile
		}
		for a.keyAt(record) < q.key {
			record += recordBytes
		}
		for ; a.keyAt(record) == q.key && int(record)+keyBytes < len(a.records); record += recordBytes {
			w := addElement(&list.words)
			w.mayBlank, w.symbols, w.points, w.number = q.blanks, record+keyBytes, sub.points, noNumber
		}
	}
	f.short, f.whole = short[:0], whole[:0]
}

// addElement lengthens a list by one, and returns that element, which may have old contents.
// Setting its fields is much faster than appending a new struct, which is built on the stack and then copied.
func addElement[T any](list *[]T) *T {
	n := len(*list)
	if n == cap(*list) {
		*list = append(*list, *new(T))
	}
	*list = (*list)[:n+1]
	return &(*list)[n]
}

// forgetNumbers is for when the ranking has numbered its words anew.
func (f *spanSearch) forgetNumbers() {
	for _, list := range f.lists {
		for i := range list.words {
			list.words[i].number = noNumber
		}
	}
}
