package scrabble

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"slices"
)

// A candidate is a move packed into 32 bytes with no pointers, cheap to sort.
type candidate struct {
	score  int32
	lane   uint8
	start  uint8
	placed uint8               // how many tiles
	word   [Side + 1]byte      // each symbol plus 1, then zeros
	tiles  [fullRack + 1]uint8 // the kind of each placed tile, with blankTile for a blank
}

const blankTile = 0x80

func (c *candidate) length() int { return bytes.IndexByte(c.word[:], 0) }

// compare puts better moves first. No two moves are equal.
func (c *candidate) compare(d *candidate) int {
	if c.score != d.score {
		return int(d.score - c.score)
	}
	order := binary.BigEndian
	if a, b := order.Uint64(c.word[:]), order.Uint64(d.word[:]); a != b {
		return cmp.Compare(a, b)
	}
	return cmp.Or(
		cmp.Compare(order.Uint64(c.word[8:]), order.Uint64(d.word[8:])),
		cmp.Compare(c.lane, d.lane),
		cmp.Compare(c.start, d.start),
		cmp.Compare(order.Uint64(c.tiles[:]), order.Uint64(d.tiles[:])))
}

// A ranking collects candidates. With a limit, its memory is in step with the
// limit and not with the number of moves.
type ranking struct {
	limit int
	count int   // of all that were added
	floor int32 // a lower score cannot be among the best
	kept  []candidate
}

func (r *ranking) add(c *candidate) {
	r.count++
	if c.score < r.floor {
		return
	}
	if len(r.kept) == cap(r.kept) {
		r.kept = slices.Grow(r.kept, max(256, len(r.kept))) // append grows by a quarter, and copies more
	}
	r.kept = append(r.kept, *c)
	if r.limit > 0 && (len(r.kept)-16)/2 >= r.limit {
		r.floor = r.best()[r.limit-1].score
	}
}

// best sorts the candidates, and drops those past the limit.
func (r *ranking) best() []candidate {
	sortCandidates(r.kept)
	if r.limit > 0 && len(r.kept) > r.limit {
		r.kept = r.kept[:r.limit]
	}
	return r.kept
}

// sortCandidates moves each candidate straight to the run of its score, in place,
// which leaves only short runs to sort by comparison.
func sortCandidates(all []candidate) {
	const runs = 256
	run := func(c *candidate) int32 { return runs - 1 - min(c.score, runs-1) } // high scores share the first
	var next, end [runs]int
	for i := range all {
		end[run(&all[i])]++
	}
	for i := 1; i < runs; i++ {
		next[i] = end[i-1]
		end[i] += end[i-1]
	}
	start := 0
	for i := range next {
		for next[i] < end[i] {
			to := run(&all[next[i]])
			all[next[i]], all[next[to]] = all[next[to]], all[next[i]]
			next[to]++
		}
		if end[i]-start > 1 {
			slices.SortFunc(all[start:end[i]], func(a, b candidate) int { return a.compare(&b) })
		}
		start = end[i]
	}
}
