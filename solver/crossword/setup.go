package crossword

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// newState returns the state of some of the grid's entries, before propagation. The words that the grid has
// in full cannot be used again, nor can their other forms or the words to avoid. Some word must fit each entry.
func (j *job) newState(entries []Entry, banned kinship) *state {
	s, g := &state{eagerCount: math.MaxInt32, banned: banned}, j.grid
	for _, cell := range slices.Concat(g...) {
		first, _ := utf8.DecodeRuneInString(cell.Text)
		s.masks = append(s.masks, j.mask(first))
	}
	first := slices.Repeat([]crossing{noCrossing}, len(s.masks)) // by cell: the first slot to have it
	for _, e := range entries {
		if g.isOpen(e) {
			j.addSlot(s, e, first)
		}
	}
	s.blame = make([]float32, len(s.masks))

	taken := slices.Clone(j.opts.Avoid)
	for _, e := range g.Entries() {
		if !g.isOpen(e) {
			taken, s.given = append(taken, g.Word(e)), append(s.given, familyOf(strings.Map(j.fold, g.Word(e))))
		}
	}
	for _, word := range taken {
		if letters := []rune(word); len(letters) <= maxSide && s.used[len(letters)] != nil && !strings.Contains(word, Free) {
			for _, b := range j.fitting(letters) {
				s.used[len(letters)][b.index] |= b.words
			}
		}
	}

	s.domains, s.families = make([]domain, len(s.slots)), make([]*family, len(s.slots))
	s.makeQueue()
	for id := range s.slots {
		words, start := j.fitting([]rune(g.Word(s.slots[id].Entry))), len(s.blocks)
		// With a count that is too high, the first revision finds the cells' letters.
		s.blocks = append(s.blocks, words...)
		s.domains[id] = domain{int32(start), int32(len(s.blocks)), int32(countWords(words)) + 1}
		s.enqueue(int32(id))
	}
	return s
}

// addSlot adds an entry to a state. A cell of several letters becomes that many cells, which nothing crosses.
func (j *job) addSlot(s *state, e Entry, first []crossing) {
	sl, id := slot{Entry: e}, int32(len(s.slots))
	for i := range e.Len {
		row, col := e.cell(i)
		if letters := []rune(j.grid[row][col].Text); len(letters) > 1 {
			for _, letter := range letters {
				sl.cells, sl.cross, s.masks = append(sl.cells, int32(len(s.masks))), append(sl.cross, noCrossing), append(s.masks, j.mask(letter))
			}
			continue
		}
		cell, here := row*len(j.grid[0])+col, crossing{id, int32(len(sl.cells))}
		sl.cells, sl.cross = append(sl.cells, int32(cell)), append(sl.cross, first[cell])
		if x := first[cell]; x.slot >= 0 {
			s.slots[x.slot].cross[x.position] = here
		}
		first[cell] = here
	}
	sl.table = j.tables[len(sl.cells)]()
	for other := range s.slots {
		if s.slots[other].table == sl.table {
			s.slots[other].rivals, sl.rivals = append(s.slots[other].rivals, id), append(sl.rivals, int32(other))
		}
	}
	if s.slots = append(s.slots, sl); s.used[sl.table.length] == nil {
		s.used[sl.table.length] = make([]uint64, (sl.table.len()+63)/64)
	}
}

// fitting returns the words that fit an entry's letters and free cells.
func (f *Filler) fitting(cells []rune) []block {
	if len(cells) < 2 || len(cells) > maxSide {
		return nil
	}
	t := f.tables[len(cells)]()
	words := make([]block, (t.len()+63)/64)
	for i := range words {
		words[i] = block{^uint64(0) >> max(0, 64*(i+1)-t.len()), int32(i)}
	}
	for position, cell := range cells {
		if mask := f.mask(cell); mask == 0 || len(words) == 0 {
			return nil
		} else if cell != free {
			words = t.filter(words, words, position, mask, ^mask)
		}
	}
	return words
}

// clone returns a state that goes on from s, but cannot go back.
func (s *state) clone() *state {
	c := &state{slots: s.slots, masks: slices.Clone(s.masks), blame: slices.Clone(s.blame), eagerCount: 64,
		banned: s.banned, given: s.given, old: s.old, families: slices.Clone(s.families)}
	for slot, d := range s.domains {
		start := int32(len(c.blocks))
		c.blocks = append(c.blocks, s.words(int32(slot))...)
		c.domains = append(c.domains, domain{start, int32(len(c.blocks)), d.count})
	}
	for length, used := range s.used {
		c.used[length] = slices.Clone(used)
	}
	c.makeQueue()
	return c
}

func (s *state) makeQueue() {
	n := len(s.slots)
	s.queued, s.stale, s.lost, s.tooLight = make([]bool, n), make([]uint32, n), make([][maxSide]uint64, n), make([]int32, n)
}

// keep gives the cells that are not loose the letters of a fill, and reports whether they can all have them.
func (s *state) keep(fill []uint64, loose []bool) bool {
	for id := range s.slots {
		for position, cell := range s.slots[id].cells {
			if !loose[cell] && !s.setLetter(int32(id), position, fill[cell]) {
				return s.abandon()
			}
		}
	}
	return true
}

// write gives a slot's cells the letters of a word, and reports whether they can all have them.
func (s *state) write(slot int32, word int) bool {
	for position, l := range s.slots[slot].table.word(word) {
		if !s.setLetter(slot, position, 1<<l) {
			return false
		}
	}
	return true
}

func (s *state) setLetter(slot int32, position int, letter uint64) bool {
	mask := s.masks[s.slots[slot].cells[position]]
	if mask != letter && mask&letter != 0 {
		s.restrict(slot, position, letter)
	}
	return mask&letter != 0
}

// fill returns the word of each slot, once each has only one.
func (s *state) fill() []int {
	words := make([]int, len(s.slots))
	for id := range words {
		words[id] = s.heaviest(int32(id))
	}
	return words
}

// wordsIn returns the word of each slot in a fill's cells.
func (s *state) wordsIn(fill []uint64) []int {
	words := make([]int, len(s.slots))
	for id, sl := range s.slots {
		left := slices.Clone(s.words(int32(id)))
		for position, cell := range sl.cells {
			left = sl.table.filter(left, left, position, fill[cell], ^fill[cell])
		}
		words[id] = left[0].first()
	}
	return words
}
