package magic

import (
	"encoding/binary"
	"slices"
)

// To fill the copies side by side, the search must know where each begins.
// So it picks one letter of one word, the anchor, and calls that cell 0 of the
// first copy. Cell 0 of every other copy lies in some word too. Those d words
// cut the cyclic text into d tracks of known lengths.

// A piece is a word laid so that its letter at offset back is in cell 0.
type piece struct{ kind, back int32 }

// A cut gathers the choices of pieces that leave the same goal: the same
// letters before cell 0, and the same place for each track to end.
type cut struct {
	tail   string  // the last letters of the block
	pieces []piece // d for each choice, by track
}

// anchorTrials is how many of the longest words are tried for the anchor.
const anchorTrials = 24

// chooseAnchor returns the piece that the fewest others agree with, and those
// others. A rare letter or a break in a pattern makes a good anchor.
func chooseAnchor(texts []string, m *meter) (anchor piece, others []piece) {
	fewest := -1
	for kind, text := range texts[:min(len(texts), anchorTrials)] {
		change := make([]int, len(text)+1) // in the number of words over each letter
		overlaps(text, texts, m, func(other, start int) {
			change[max(start, 0)]++
			change[min(start+len(texts[other]), len(text))]--
		})
		over := 0
		for back := range len(text) {
			if over += change[back]; fewest < 0 || over < fewest {
				fewest, anchor = over, piece{int32(kind), int32(back)}
			}
		}
	}
	overlaps(texts[anchor.kind], texts, m, func(other, start int) {
		if back := int(anchor.back) - start; back >= 0 && back < len(texts[other]) {
			others = append(others, piece{int32(other), int32(back)})
		}
	})
	return anchor, others
}

// overlaps visits each start, counted from that of text, where another word
// overlaps text and agrees with it.
func overlaps(text string, texts []string, m *meter, visit func(other, start int)) {
	for i, other := range texts {
		for start := 1 - len(other); start < len(text); start++ {
			from, to := max(start, 0), min(start+len(other), len(text))
			if !m.spend(1 + (to-from)/256) {
				return
			}
			if text[from:to] == other[from-start:to-start] {
				visit(i, start)
			}
		}
	}
}

// A cutter lists the ways to choose a piece for each track.
type cutter[S set] struct {
	sideBySide[S]
	m      *meter
	period int
	others []piece
	chosen []piece
	cuts   []cut
	byGoal map[string]int
	goal   []byte
	bytes  int64
}

// findCuts returns the kind of the anchor's word, all the cuts, and their size in bytes.
func (b sideBySide[S]) findCuts(m *meter) (first int, cuts []cut, bytes int64) {
	anchor, others := chooseAnchor(b.texts, m)
	c := &cutter[S]{sideBySide: b, m: m, period: b.bag.size / b.d, others: others, byGoal: map[string]int{}}
	c.bytes = 256*int64(b.d) + 8*int64(cap(others))
	if m.hold(c.bytes) {
		c.choose(anchor, b.all, "", "")
	}
	return int(anchor.kind), c.cuts, c.bytes
}

// choose gives p to the next track, if it agrees with the letters known before
// cell 0 (tail) and from it on (head), and goes on to the tracks after.
func (c *cutter[S]) choose(p piece, left S, tail, head string) {
	left, ok := take(left, c.fields[p.kind])
	if !c.m.spend(4+len(c.texts[p.kind])/256) || !ok {
		return
	}
	before, after := c.texts[p.kind][:p.back], c.texts[p.kind][p.back:]
	if len(before) > len(tail) {
		before, tail = tail, before
	}
	if len(after) > len(head) {
		after, head = head, after
	}
	if tail[len(tail)-len(before):] != before || head[:len(after)] != after {
		return
	}
	if both := len(head) + len(tail) - c.period; both > 0 && head[len(head)-both:] != tail[:both] {
		return
	}
	c.chosen = append(c.chosen, p)
	if len(c.chosen) == c.d {
		c.record(tail)
	} else {
		for i := 0; i < len(c.others) && c.m.err == nil; i++ {
			c.choose(c.others[i], left, tail, head)
		}
	}
	c.chosen = c.chosen[:len(c.chosen)-1]
}

func (c *cutter[S]) record(tail string) {
	c.m.spend(20 + 2*c.d + len(tail)/16)
	c.goal = c.goal[:0]
	for i, p := range c.chosen {
		next := c.chosen[(i+1)%c.d]
		if len(c.texts[p.kind])-int(p.back) > c.period-int(next.back) {
			return // the two pieces would overlap
		}
		c.goal = binary.AppendUvarint(c.goal, uint64(p.back))
	}
	c.goal = append(c.goal, tail...)
	at, ok := c.byGoal[string(c.goal)]
	if !ok {
		at = len(c.cuts)
		c.byGoal[string(c.goal)] = at
		c.cuts = append(c.cuts, cut{tail: tail})
		c.bytes += 128 + int64(len(c.goal))
	}
	pieces := &c.cuts[at].pieces
	c.bytes -= 8 * int64(cap(*pieces))
	*pieces = append(slices.Grow(*pieces, c.d), c.chosen...)
	c.bytes += 8 * int64(cap(*pieces))
	c.m.hold(c.bytes)
}
