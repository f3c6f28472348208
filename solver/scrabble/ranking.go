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
	word   [Size + 1]byte      // each symbol plus 1, then zeros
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
	r.kept = append(r.kept, *c)
	if r.limit > 0 && (len(r.kept)-16)/2 >= r.limit {
		r.floor = r.best()[r.limit-1].score
	}
}

// best sorts the candidates, and drops those past the limit.
func (r *ranking) best() []candidate {
	slices.SortFunc(r.kept, func(a, b candidate) int { return a.compare(&b) })
	if r.limit > 0 && len(r.kept) > r.limit {
		r.kept = r.kept[:r.limit]
	}
	return r.kept
}
