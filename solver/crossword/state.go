package crossword

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A slot is an entry that has a free cell.
type slot struct {
	Entry
	table  *table
	cells  []int32 // by position
	cross  []crossing
	rivals []int32 // the other slots of its length
}

// A crossing is the other slot of a cell, and the cell's position in it. The slot is -1 if there is none.
type crossing struct{ slot, position int32 }

var noCrossing = crossing{slot: -1}

// A domain is the words that a slot can still take: blocks[start:end] of the state.
type domain struct{ start, end, count int32 }

// A state is what each slot and each cell can still be. Every letter of a cell
// is in a word of each of its slots, and every word fits its cells (arc consistency).
//
// A change never overwrites a domain. It appends a shorter copy, so a search reads
// only the blocks that still have words, and going back is to cut the copies off.
type state struct {
	slots   []slot
	masks   []uint64 // by cell: its letters
	domains []domain // by slot
	blocks  []block
	used    [maxSide + 1][]uint64 // by length and block: the words that stand in the grid

	families []*family // by slot: that of its word, once it has only one
	given    []*family // those of the entries that the grid had in full
	banned   kinship   // no two words may be this close, unless both were given or are old
	old      []int     // by slot: its word in the fill to keep near to, or -1; nil if there is no such fill

	oldMasks   []oldMask
	oldDomains []oldDomain

	queue    []int32           // the slots to revise
	queued   []bool            // by slot
	stale    []uint32          // by slot: the positions that have lost letters
	lost     [][maxSide]uint64 // by slot and position: those letters
	blame    []float32         // by cell: how often it was part of a dead end
	tooLight []int32           // by slot: the first word that its next revision is to drop, or 0

	eagerCount int32 // a slot with up to so many words loses a word at once when that stands elsewhere
}

type oldMask struct {
	mask uint64
	cell int32
}

type oldDomain struct {
	domain
	slot int32
}

// A mark is a point to go back to.
type mark struct{ masks, domains, blocks int }

func (s *state) mark() mark { return mark{len(s.oldMasks), len(s.oldDomains), len(s.blocks)} }

func (s *state) backTo(m mark) {
	for _, old := range slices.Backward(s.oldMasks[m.masks:]) {
		s.masks[old.cell] = old.mask
	}
	for _, old := range slices.Backward(s.oldDomains[m.domains:]) {
		if s.domains[old.slot].count == 1 {
			first := s.blocks[s.domains[old.slot].start]
			s.used[s.slots[old.slot].table.length][first.index] &^= first.words
			s.families[old.slot] = nil
		}
		s.domains[old.slot] = old.domain
	}
	s.oldMasks, s.oldDomains, s.blocks = s.oldMasks[:m.masks], s.oldDomains[:m.domains], s.blocks[:m.blocks]
}

// words returns a slot's domain.
func (s *state) words(slot int32) []block { return s.blocks[s.domains[slot].start:s.domains[slot].end] }

// heaviest returns the first word of a slot's domain.
func (s *state) heaviest(slot int32) int { return s.blocks[s.domains[slot].start].first() }

// isUsed reports whether a word of a slot's length stands in the grid, or is to be avoided.
func (s *state) isUsed(slot int32, w int) bool {
	return s.used[s.slots[slot].table.length][w/64]>>(w%64)&1 != 0
}

func (s *state) enqueue(slot int32) {
	if !s.queued[slot] {
		s.queued[slot], s.queue = true, append(s.queue, slot)
	}
}

// narrow leaves a cell of a slot only some of its letters, and tells the slot that crosses there.
func (s *state) narrow(sl *slot, position int, mask uint64) {
	cell := sl.cells[position]
	s.oldMasks = append(s.oldMasks, oldMask{s.masks[cell], cell})
	if x := sl.cross[position]; x.slot >= 0 {
		s.tell(x.slot, int(x.position), s.masks[cell]&^mask)
	}
	s.masks[cell] = mask
}

func (s *state) tell(slot int32, position int, lost uint64) {
	s.stale[slot] |= 1 << position
	s.lost[slot][position] |= lost
	s.enqueue(slot)
}

// restrict is narrow for a choice, which the slot itself has yet to hear of.
func (s *state) restrict(slot int32, position int, mask uint64) {
	sl := &s.slots[slot]
	s.tell(slot, position, s.masks[sl.cells[position]]&^mask)
	s.narrow(sl, position, mask)
}

// propagate revises the queued slots, those with the fewest words first. It returns -1, or a slot that has no word left.
func (s *state) propagate() (empty int32) {
	empty = -1
	for len(s.queue) > 0 {
		next := 0
		for i, slot := range s.queue {
			if s.domains[slot].count < s.domains[s.queue[next]].count {
				next = i
			}
		}
		slot, last := s.queue[next], len(s.queue)-1
		s.queue[next], s.queue, s.queued[slot] = s.queue[last], s.queue[:last], false
		if empty < 0 && !s.revise(slot) {
			empty = slot
		}
		s.forget(slot)
	}
	return empty
}

// forget clears what a slot was to be revised for.
func (s *state) forget(slot int32) {
	for s.tooLight[slot] = 0; s.stale[slot] != 0; s.stale[slot] &= s.stale[slot] - 1 {
		s.lost[slot][bits.TrailingZeros32(s.stale[slot])] = 0
	}
}

// abandon empties the queue at a dead end, and returns false.
func (s *state) abandon() bool {
	for _, slot := range s.queue {
		s.queued[slot] = false
		s.forget(slot)
	}
	s.queue = s.queue[:0]
	return false
}

// revise drops a slot's words that no longer fit or that stand elsewhere, and
// then its cells' letters that no word has. It reports whether a word is left.
func (s *state) revise(slot int32) bool {
	sl, old, start := &s.slots[slot], s.domains[slot], len(s.blocks)
	if old.count == 1 {
		return true // its cells have one letter each, so they have lost none
	}
	t, used := sl.table, s.used[sl.table.length]
	s.blocks = slices.Grow(s.blocks, int(old.end-old.start))
	from, to := s.blocks[old.start:old.end], s.blocks[start:start+int(old.end-old.start)]
	for stale := s.stale[slot]; stale != 0; stale &= stale - 1 {
		position := bits.TrailingZeros32(stale)
		from = t.filter(to, from, position, s.masks[sl.cells[position]], s.lost[slot][position])
	}
	n, count := 0, 0
	end := int(cmp.Or(s.tooLight[slot], math.MaxInt32))
	for _, b := range from {
		if left := end - 64*int(b.index); left <= 0 {
			break
		} else if left < 64 {
			b.words &= 1<<left - 1
		}
		if b.words &^= used[b.index]; b.words != 0 {
			to[n], count = b, count+bits.OnesCount64(b.words)
			n++
		}
	}
	if count == 0 || count == 1 && !s.mayStand(slot, to[0].first()) {
		for stale := s.stale[slot]; stale != 0; stale &= stale - 1 {
			s.blame[sl.cells[bits.TrailingZeros32(stale)]] += 1 / float32(bits.OnesCount32(s.stale[slot]))
		}
		return false
	}
	if count != int(old.count) {
		s.setDomain(slot, n, count)
	}
	return true
}

// mayStand reports whether a slot's word is no form of another that stands.
func (s *state) mayStand(slot int32, w int) bool {
	f := s.slots[slot].table.family(w)
	isOld := s.old != nil && s.old[slot] == w
	for other, theirs := range s.families {
		if theirs != nil && f.filter&theirs.filter != 0 && f.kinship(theirs) >= s.banned && !(isOld && s.old[other] == s.heaviest(int32(other))) {
			return false
		}
	}
	return !slices.ContainsFunc(s.given, func(theirs *family) bool { return f.kinship(theirs) >= s.banned })
}

// setDomain gives a slot the n blocks that were written after the end of the state's, and narrows its cells to them.
func (s *state) setDomain(slot int32, n, count int) {
	sl, start := &s.slots[slot], len(s.blocks)
	s.oldDomains = append(s.oldDomains, oldDomain{s.domains[slot], slot})
	s.blocks, s.domains[slot] = s.blocks[:start+n], domain{int32(start), int32(start + n), int32(count)}

	var missing [maxSide]uint64
	for position, cell := range sl.cells {
		missing[position] = s.masks[cell]
	}
	sl.table.findLetters(s.blocks[start:], missing[:len(sl.cells)])
	for position, letters := range missing[:len(sl.cells)] {
		if letters != 0 {
			s.narrow(sl, position, s.masks[sl.cells[position]]&^letters)
		}
	}
	if count > 1 {
		return
	}
	// The word now stands. A slot with many words learns that when it is next revised.
	s.families[slot] = sl.table.family(s.heaviest(slot))
	s.used[sl.table.length][s.blocks[start].index] |= s.blocks[start].words
	word := sl.table.word(s.heaviest(slot))
nextRival:
	for _, rival := range sl.rivals {
		if n := s.domains[rival].count; n == 1 || n > s.eagerCount {
			continue
		}
		for position, cell := range s.slots[rival].cells {
			if s.masks[cell]>>word[position]&1 == 0 {
				continue nextRival
			}
		}
		s.enqueue(rival)
	}
}
