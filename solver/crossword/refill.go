package crossword

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
)

// Refill gives other words to some entries of a fill, and changes as few of the other entries as it can.
// Cells of several letters stay, and so do the other entries that the dictionary lacks, such as a theme's.
// Otherwise it is [Filler.Fill], which also fills any free cells.
func (f *Filler) Refill(ctx context.Context, fill Grid, entries []Entry, opts Options) (Grid, error) {
	all := fill.Entries()
	fixed := fill.mapped(func(r, c int, cell Cell) Cell {
		if cell.isPlain() && cell.Text != Block && fill.entriesThrough(r, c) > 0 {
			cell.Text = Free
		}
		return cell
	})
	for _, e := range all {
		if _, isListed := f.Weight(fill.Word(e)); !isListed && !slices.Contains(entries, e) {
			for i := range e.Len {
				r, c := e.cell(i)
				fixed[r][c] = fill[r][c]
			}
		}
	}
	opts.Near, opts.Avoid = fill, slices.Clone(opts.Avoid)
	for _, e := range entries {
		if !slices.Contains(all, e) {
			return nil, message.Errorf("%v is not an entry of this grid", e)
		} else if !fixed.isOpen(e) {
			return nil, &NoFillError{[]Entry{e}, message.Errorf("%v cannot change, as each of its cells has several letters or is in an entry that the list lacks", e)}
		}
		opts.Avoid = append(opts.Avoid, fill.Word(e))
	}
	return f.Fill(ctx, fixed, opts)
}

// readOldFill notes the letters and the words of Options.Near.
func (j *job) readOldFill() {
	s := j.root
	j.oldLetters, j.old = slices.Clone(s.masks), make([]int, len(s.slots))
	for r, row := range j.grid {
		for c, cell := range row {
			if old := j.opts.Near.at(r, c); cell.Text == Free {
				if j.oldLetters[r*len(row)+c] = 0; old.isPlain() && old.Text != Free {
					j.oldLetters[r*len(row)+c] = j.mask([]rune(old.Text)[0])
				}
			}
		}
	}
	for id, sl := range s.slots {
		var word strings.Builder
		for _, cell := range sl.cells {
			if mask := j.oldLetters[cell]; bits.OnesCount64(mask) == 1 {
				word.WriteRune(j.letter(mask))
			}
		}
		j.old[id] = -1
		if letters := []rune(word.String()); len(letters) == len(sl.cells) {
			if words := j.fitting(letters); len(words) > 0 {
				j.old[id] = words[0].first()
			}
		}
	}
	s.old = j.old
}

// The dead ends that the search of one ring may meet.
const ringDeadEnds = 3000

// findNear searches for the fill with the fewest changes. It loosens the entries that must change, then those that cross
// them, and so on, ring by ring. The changed entries hang together, so n of them lie within n-1 rings.
func (j *job) findNear() outcome {
	s, g := j.root.clone(), &goal{scale: j.scale, old: j.old, toBeat: math.Inf(-1)}
	loose, isLoose := make([]bool, len(s.masks)), make([]bool, len(s.slots))
	var ring []int32
	for id := range int32(len(s.slots)) {
		if j.old[id] < 0 || s.isUsed(id, j.old[id]) && s.domains[id].count > 1 || s.domains[id].count == 1 && s.heaviest(id) != j.old[id] {
			ring, isLoose[id] = append(ring, id), true
		}
	}
	mustChange := len(ring)
	for rings := 1; j.goOn(); rings++ {
		var next []int32
		for _, id := range ring {
			for position, cell := range s.slots[id].cells {
				if loose[cell] = true; s.slots[id].cross[position].slot >= 0 && !isLoose[s.slots[id].cross[position].slot] {
					x := s.slots[id].cross[position].slot
					next, isLoose[x] = append(next, x), true
				}
			}
		}
		result := j.searchPatch(s, j.oldLetters, loose, g, rand.New(rand.NewPCG(j.opts.Seed, uint64(rings))), ringDeadEnds)
		if ring = next; g.words != nil {
			j.best, j.progress.Filled = g.masks, j.progress.Entries
			changed := len((&improver{job: j, words: g.words}).changed())
			if result == gaveUp || next == nil || changed-mustChange <= rings {
				return filled
			}
		} else if next == nil {
			break
		}
	}
	if g.words != nil {
		return filled
	}
	return gaveUp
}
