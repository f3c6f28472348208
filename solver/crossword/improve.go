package crossword

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/lexbake/lexbake/solver/internal/work"
)

// An improver refills patches of a job's fill.
type improver struct {
	*job
	words    []int   // by slot
	leastSum float64 // that the weights may add up to
}

// The least size of a patch and of its search, and the patches of a brief run for each slot, as found best on 15x15 grids.
const patchCells, patchDeadEnds, briefPatches = 28, 30, 3

// improve makes the fill better. A round tries a few patches of the same fill at once, and
// then takes their gains in order, so threads change nothing.
func (j *job) improve() { j.improveFor(briefPatches) }

// improveFor is improve with so many patches a slot in a brief run.
func (j *job) improveFor(patchesASlot int) {
	if j.isUnweighted && j.old == nil {
		return
	}
	slots := len(j.root.slots)
	m := &improver{job: j, leastSum: math.Inf(-1), words: j.root.wordsIn(j.best)}
	states, patches := make([]*state, j.opts.Threads), make([]patch, min(1+slots/12, 16))
	brief, growth := patchesASlot*max(len(m.changed()), 10), 1.0
	for tried, lastGain := 0, 0; j.goOn() && len(m.changed()) > 0; tried += len(patches) {
		worst, sum := m.weigh(m.words)
		if j.progress.Worst, j.progress.Mean = worst, sum/float64(slots); j.opts.Progress != nil {
			j.opts.Progress(j.progress)
		}
		if tried >= brief && growth == 1 && patchesASlot == briefPatches && m.isPoor() { // a hard grid gets more and larger patches
			brief, growth = brief*3/2, 2
		}
		if tried >= brief && (!j.opts.Improve || tried-lastGain > 15*brief) {
			return
		} else if tried >= brief && math.IsInf(m.leastSum, -1) && j.old == nil {
			m.leastSum = sum // so that more time never gives a lower mean
		}
		work.Each(len(patches), j.opts.Threads, func(worker int) func(int) bool {
			if states[worker] == nil {
				states[worker] = j.root.clone()
			}
			return func(i int) bool {
				// The longer nothing is gained, the larger the patches.
				rng := rand.New(rand.NewPCG(j.opts.Seed, ^uint64(tried+i)))
				patches[i] = m.refill(states[worker], rng, growth+float64(tried-lastGain)/float64(3*brief), tried < brief)
				return true
			}
		})
		before := slices.Clone(m.words)
		for _, p := range patches {
			if p.words != nil && m.take(p, before) {
				lastGain = tried
			} else if p.isProof && slices.Equal(before, m.words) {
				if tried >= brief || !j.opts.Improve {
					return
				}
				tried = brief
			}
		}
	}
}

// changed returns the slots that do not have their old words. Without an old fill, that is all.
func (m *improver) changed() (slots []int32) {
	for id, w := range m.words {
		if m.old == nil || w != m.old[id] {
			slots = append(slots, int32(id))
		}
	}
	return slots
}

func (m *improver) weight(slot int32) float64 { return m.root.slots[slot].table.weights[m.words[slot]] }

// isPoor reports whether over an eighth of the words are not good.
func (m *improver) isPoor() bool {
	poor := slices.DeleteFunc(m.changed(), func(slot int32) bool { return m.scale.of(m.weight(slot)) >= leastGood })
	return 8*len(poor) > len(m.words)
}

func (m *improver) weigh(words []int) (worst, sum float64) {
	worst = math.Inf(1)
	for id, w := range words {
		weight := m.root.slots[id].table.weights[w]
		worst, sum = min(worst, weight), sum+weight
	}
	return worst, sum
}

// newGoal returns the goal to beat the fill, with no word lighter than its lightest. Nor may an entry fall below a random
// weight that it has reached, which leaves the search a fraction of the words.
func (m *improver) newGoal(isBrief bool, rng *rand.Rand) *goal {
	g := &goal{scale: m.scale, old: m.old, isContent: isBrief}
	if m.old == nil {
		g.lightest, _ = m.weigh(m.words)
		floor := max(g.lightest, m.scale.weightOf(20+float64(30*rng.Float64())))
		for id := range m.words {
			g.floors = append(g.floors, min(m.weight(int32(id)), floor))
		}
	}
	g.beat(m.root.slots, m.words)
	return g
}

// A patch is the result of refilling some cells.
type patch struct {
	*goal
	isProof bool // the patch was the whole grid, and the search was complete
}

// refill loosens the cells around a light word, and looks for the best way to fill them.
func (m *improver) refill(s *state, rng *rand.Rand, growth float64, isBrief bool) patch {
	changed := m.changed()
	centre := changed[rng.IntN(len(changed))]
	for range rng.IntN(8) {
		if other := changed[rng.IntN(len(changed))]; m.weight(other) < m.weight(centre) {
			centre = other
		}
	}
	// Whole entries come loose, each crossing one that already has.
	loose, isLoose, cells := make([]bool, len(s.masks)), make([]bool, len(s.slots)), 0
	size, next := int(patchCells*(1+rng.Float64())*math.Sqrt(growth)), []int32{centre}
	for len(next) > 0 && cells < size {
		i := rng.IntN(min(len(next), 6))
		id := next[i]
		next, isLoose[id] = slices.Delete(next, i, i+1), true
		for position, cell := range s.slots[id].cells {
			if !loose[cell] && s.isOpen(cell) {
				loose[cell], cells = true, cells+1
			}
			if x := s.slots[id].cross[position].slot; x >= 0 && !isLoose[x] && !slices.Contains(next, x) {
				next = append(next, x)
			}
		}
		if other := slices.Index(isLoose, false); len(next) == 0 && other >= 0 { // the grid is in pieces
			next = append(next, int32(other))
		}
	}
	isWhole := true
	for cell := range s.masks {
		isWhole = isWhole && (loose[cell] || s.masks[cell] == m.best[cell])
	}
	g := m.newGoal(isBrief, rng)
	if isWhole && g.floors != nil && !g.hasEnough() { // a small grid can be searched in full
		g.floors = slices.Repeat([]float64{g.lightest}, len(g.floors))
	}
	result := m.searchPatch(s, m.best, loose, g, rng, int(patchDeadEnds*growth))
	return patch{g, isWhole && result != gaveUp}
}

// searchPatch looks for the best letters for the loose cells, with those of fill in the others. It leaves what it finds in g, and s as it was.
func (j *job) searchPatch(s *state, fill []uint64, loose []bool, g *goal, rng *rand.Rand, deadEnds int) outcome {
	defer s.backTo(s.mark())
	clear(s.blame)
	if !s.keep(fill, loose) {
		return refuted
	}
	g.dropBelowFloors(s)
	se := &search{state: s, rng: rng, heavy: true, gambles: gambles, saved: make([]uint64, len(s.masks)), old: j.oldLetters, deadEnds: deadEnds, goOn: j.goOn, goal: g}
	if !se.settle() {
		return refuted
	}
	result := se.solve()
	if result == filled {
		g.raise(s)
	}
	return result
}

// take applies a patch of the fill that had the words before, unless it clashes with one taken since.
func (m *improver) take(p patch, before []int) bool {
	words, best, slots := slices.Clone(m.words), slices.Clone(m.best), m.root.slots
	for id, w := range p.words {
		if w == before[id] {
			continue
		} else if m.words[id] != before[id] {
			return false
		}
		t := slots[id].table
		for other, theirs := range m.words {
			if theirs != before[other] && t.family(w).kinship(slots[other].table.family(theirs)) >= m.root.banned {
				return false
			}
		}
		words[id] = w
		for position, l := range t.word(w) {
			if l != t.word(before[id])[position] {
				best[slots[id].cells[position]] = 1 << l
			}
		}
	}
	if _, sum := m.weigh(words); sum < m.leastSum {
		return false
	}
	m.words, m.best = words, best
	return true
}
