package join

import (
	"math/bits"

	"github.com/lexbake/lexbake/solver/internal/lines"
)

const (
	rimHeight   = 2   // of the highest strips that use the rim; higher ones seldom meet the same states twice
	rimSlotBits = 14  // its cache has 1<<rimSlotBits slots
	maxRimSteps = 200 // after which a search gives up, and takes the columns to have an end
)

// A rim is the two outer columns, by which the row words are sorted. Words start and end
// in few pairs of letters, so about half of all third rows leave these two columns with no way to
// finish. Such rows fill whole runs, so one AND takes them all out of a strip's summary.
type rim struct {
	t            *Table
	outer, inner int                       // the columns
	pairs        [lines.MaskLetters]uint64 // by the outer letter: the inner letters that it has in a word
	runs         [lines.MaskLetters][lines.MaskLetters]struct{ first, last uint16 }
	cache        [1 << rimSlotBits]rimSlot
	steps        int
}

type rimSlot struct {
	outer, inner uint32 // the columns' link.next
	summary      [maxSummary]vector
}

// newRim returns nil for a table that a rim does not suit.
func newRim(t *Table) *rim {
	if !t.isWide() || len(t.segments) > 1 || t.alphabet > lines.MaskLetters {
		return nil
	}
	r := &rim{t: t, outer: t.cols - 1, inner: t.cols - 2}
	if t.upward {
		r.outer, r.inner = 0, 1
	}
	for w := range len(t.letters) / t.cols {
		outer, inner := t.letters[w*t.cols+r.outer], t.letters[w*t.cols+r.inner]
		runs := &r.runs[outer][inner]
		if runs.last = uint16(w / runWords); r.pairs[outer]>>inner&1 == 0 {
			runs.first = runs.last
		}
		r.pairs[outer] |= 1 << inner
	}
	return r
}

// summary returns the runs with a word after which a strip's rim can still be finished. It lasts until the next call.
func (r *rim) summary(columns []link) *[maxSummary]vector {
	outer, inner := columns[r.outer].next, columns[r.inner].next
	slot := &r.cache[(outer*0x9E3779B1+inner*0x85EBCA6B)>>(32-rimSlotBits)]
	if slot.outer != outer || slot.inner != inner {
		*slot = rimSlot{outer: outer, inner: inner}
		r.fill(slot)
	}
	return &slot.summary
}

func (r *rim) fill(slot *rimSlot) {
	columns, alphabet := r.t.columns, uint32(r.t.alphabet)
	inner := columns.States[slot.inner/alphabet]
	for _, e := range columns.Out(slot.outer / alphabet) {
		for rest := inner.Mask & r.pairs[e.Letter]; rest != 0; rest &= rest - 1 {
			if r.steps = 0; r.mayFinish(e.Target, r.byLowest(inner, rest)) {
				runs := r.runs[e.Letter][bits.TrailingZeros64(rest)]
				for run := int(runs.first); run <= int(runs.last); run++ {
					slot.summary[run/256].set(run % 256)
				}
			}
		}
	}
}

// mayFinish reports whether the words' pairs can take the two columns from these states to their ends.
func (r *rim) mayFinish(outer, inner uint32) bool {
	if r.steps++; outer == 0 || r.steps > maxRimSteps {
		return true
	}
	state := r.t.columns.States[inner]
	for _, e := range r.t.columns.Out(outer) {
		for rest := state.Mask & r.pairs[e.Letter]; rest != 0; rest &= rest - 1 {
			if r.mayFinish(e.Target, r.byLowest(state, rest)) {
				return true
			}
		}
	}
	return false
}

// byLowest returns where the lowest of some of a state's letters leads.
func (r *rim) byLowest(s lines.State, letters uint64) uint32 {
	return r.t.columns.Edges[int(s.First)+bits.OnesCount64(s.Mask&(letters&-letters-1))].Target
}
