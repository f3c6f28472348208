package search

import (
	"cmp"
	"math/bits"
	"slices"
)

// A candidate is a move in 16 bytes with no pointers, cheap to sort.
type candidate struct {
	score int32  // or with a Worth, its equity
	word  uint32 // its number in the ranking's words

	// place has, from its high bits down, a byte each for the lane, the start and
	// the number of placed tiles, and then each one's slot. So it too compares as moves do.
	place uint64
}

const (
	slotBits = 4
	tileBits = slotBits * MaxRackSize
)

func placeOf(sp span, placed int) uint64 {
	return (uint64(sp.lane)<<16 | uint64(sp.start)<<8 | uint64(placed)) << tileBits
}

func (c *candidate) lane() uint8  { return uint8(c.place >> (tileBits + 16)) }
func (c *candidate) start() uint8 { return uint8(c.place >> (tileBits + 8)) }
func (c *candidate) placed() int  { return int(uint8(c.place >> tileBits)) }

// used returns the slots of the placed tiles.
func (c *candidate) used() (slots uint16) {
	for i := range c.placed() {
		slots |= 1 << (c.place >> tileShift(i) % slotRoom)
	}
	return slots
}

// tileShift returns where place has the slot of placed tile i.
func tileShift(i int) uint { return uint(tileBits-slotBits*(i+1)) % 64 }

// compareCandidates puts better moves first. No two moves are equal.
func compareCandidates(a, b candidate) int {
	if a.score != b.score {
		return int(b.score - a.score)
	}
	if a.word != b.word {
		return cmp.Compare(a.word, b.word)
	}
	return cmp.Compare(a.place, b.place)
}

// Keep says which moves to keep. The zero value keeps all.
type Keep struct {
	Limit        int  // only so many of the best
	EachWordOnce bool // only the best move of each word
}

// A ranking collects candidates. With a limit, its memory is in step with the
// limit and not with the number of moves.
type ranking struct {
	Keep
	count  int   // of all that were added
	floor  int32 // a lower score cannot be among the best
	kept   []candidate
	spare  []candidate // for sorting
	counts []uint32    // likewise
	ranked int         // how many rank left

	words, spareWords wordTable
	symbolBits        int
}

func (r *ranking) reset(opts Keep, symbols uint64) {
	r.Keep, r.count, r.floor, r.ranked, r.kept = opts, 0, 0, 0, r.kept[:0]
	r.symbolBits = bits.Len(uint(bits.Len64(symbols | 1)))
	r.words.reset()
}

func (r *ranking) add(c candidate) {
	if r.count++; c.score >= r.floor {
		r.kept = append(r.kept, c)
		if r.Limit == 1 {
			r.floor = c.score
		}
	}
}

// trim calls rank if that would drop enough candidates to be worth its time, and reports whether it did.
func (r *ranking) trim() bool {
	isCrowded := (r.Limit > 0 || r.EachWordOnce) && (len(r.kept)-256)/2 > max(r.Limit, r.ranked)
	if isCrowded {
		r.rank()
	}
	return isCrowded
}

// rank sorts the candidates, and drops those that the options leave out. It numbers the words anew.
func (r *ranking) rank() {
	if r.floor > 0 {
		r.kept = slices.DeleteFunc(r.kept, func(c candidate) bool { return c.score < r.floor })
	}
	r.words.sortInto(&r.spareWords, r.kept, r.symbolBits)
	r.words, r.spareWords = r.spareWords, r.words
	r.sort()
	if r.EachWordOnce {
		seen := make([]bool, r.words.len())
		r.kept = slices.DeleteFunc(r.kept, func(c candidate) bool {
			again := seen[c.word]
			seen[c.word] = true
			return again
		})
	}
	if r.Limit > 0 && len(r.kept) >= r.Limit {
		r.kept, r.floor = r.kept[:r.Limit], r.kept[r.Limit-1].score
	}
	r.ranked = len(r.kept)
}

// sort is a counting sort by word and then by score, which leaves only short runs of
// one word and one score to sort by comparison.
func (r *ranking) sort() {
	from, to := r.kept, slices.Grow(r.spare[:0], len(r.kept))[:len(r.kept)]
	top := int32(0)
	for i := range from {
		top = max(top, from[i].score)
	}
	if len(from) < 64 || top > 1<<12 {
		slices.SortFunc(from, compareCandidates)
		return
	}
	r.counts = slices.Grow(r.counts[:0], r.words.len()+int(top)+1)[:r.words.len()+int(top)+1]
	clear(r.counts)
	byWord, byScore := r.counts[:r.words.len()], r.counts[r.words.len():]
	for i := range from {
		byWord[from[i].word]++
		byScore[top-from[i].score]++
	}
	countsToStarts(byWord)
	countsToStarts(byScore)
	for i := range from {
		at := &byWord[from[i].word]
		to[*at] = from[i]
		*at++
	}
	for i := range to {
		at := &byScore[top-to[i].score]
		from[*at] = to[i]
		*at++
	}
	for i := 1; i < len(from); i++ {
		c, j := from[i], i
		for ; j > 0 && from[j-1].word == c.word && from[j-1].score == c.score && from[j-1].place > c.place; j-- {
			from[j] = from[j-1]
		}
		from[j] = c
	}
	r.spare = to
}
