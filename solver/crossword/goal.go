package crossword

import (
	"math"
	"slices"
	"sort"
)

// On constructors' scale from 0 to 100, the least weight of a good word, and that of one which is surely good.
const leastGood, goodWeight = 50, 55

// A scale puts a list's weights on that of constructors.
type scale struct{ lightest, unit float64 }

// scaleOf leaves weights as they are if they seem to be on that scale, and else stretches them to it.
func scaleOf(lightest, heaviest float64) scale {
	if lightest >= heaviest || 0 <= lightest && leastGood <= heaviest && heaviest <= 100 {
		return scale{0, 1}
	}
	return scale{lightest, 100 / (heaviest - lightest)}
}

func (s scale) of(weight float64) float64 { return float64((weight - s.lightest) * s.unit) }

func (s scale) weightOf(scaled float64) float64 { return s.lightest + scaled/s.unit }

// worth returns what a word adds to a fill, from 0 to under 100. It rises steeply from an obscure
// word to a good one and slowly after that, so that "the" does not make up for "etui".
func (s scale) worth(weight float64) float64 {
	const obscure, below, between, above = 42, 0.3, 3, 0.1
	w := s.of(weight)
	return float64(below*min(w, obscure)) + float64(between*(min(max(w, obscure), goodWeight)-obscure)) + float64(above*max(w-goodWeight, 0))
}

const (
	// keptWorth is that of an old word that stays. It is more than all other words of a grid can add up to.
	keptWorth = 1e5
	// lightestPenalty is taken off the fill's lightest words, so that those are the first to go.
	lightestPenalty = 5
	// leastGain is more than any rounding error of a sum.
	leastGain = 1e-6
)

// A goal is to beat a fill: the values of the words must add up to more.
type goal struct {
	scale
	floors   []float64 // by slot: the least weight; nil for none
	lightest float64   // a word of this weight has the penalty, unless there are no floors
	old      []int     // by slot: the word to keep, or -1; nil for none
	// Once all words are good, a goal that is content lets no entry get lighter. To trade one good word for another would lead every seed to the same small fill.
	isContent bool
	toBeat    float64
	reached   float64 // the least weight in the fill to beat

	words []int    // by slot: those of the best fill that the search has found, or nil
	masks []uint64 // and its cells
}

func (g *goal) value(slot int32, weight float64) float64 {
	switch {
	case g.floors != nil && weight < g.floors[slot]:
		return math.Inf(-1)
	case g.floors != nil && weight == g.lightest:
		return g.worth(weight) - lightestPenalty
	}
	return g.worth(weight)
}

// beat makes the goal to beat a fill.
func (g *goal) beat(slots []slot, words []int) {
	g.toBeat, g.reached = 0, math.Inf(1)
	for id, w := range words {
		weight := slots[id].table.weights[w]
		if g.reached = min(g.reached, weight); g.old != nil && w == g.old[id] {
			g.toBeat += keptWorth
		} else {
			g.toBeat += g.value(int32(id), weight)
		}
	}
	for id := 0; id < len(g.floors) && g.hasEnough(); id++ {
		g.floors[id] = slots[id].table.weights[words[id]]
	}
}

func (g *goal) hasEnough() bool { return g.isContent && g.of(g.reached) >= leastGood }

// dropBelowFloors queues the slots that have words below their floors.
func (g *goal) dropBelowFloors(s *state) {
	for id, floor := range g.floors {
		if weights := s.slots[id].table.weights; weights[len(weights)-1] < floor {
			s.tooLight[id] = int32(sort.Search(len(weights), func(w int) bool { return weights[w] < floor }))
			s.enqueue(int32(id))
		}
	}
}

// canKeep reports whether a slot can still take its old word.
func (g *goal) canKeep(s *state, slot int32) bool {
	return g.old != nil && g.old[slot] >= 0 && has(s.words(slot), g.old[slot])
}

// bound returns the values of the best word of each slot, added up.
func (g *goal) bound(s *state) (sum float64) {
	for id := range int32(len(s.slots)) {
		if g.canKeep(s, id) {
			sum += keptWorth
		} else {
			sum += g.value(id, s.slots[id].table.weights[s.heaviest(id)])
		}
	}
	return sum
}

// raise makes the goal to beat the fill that s is.
func (g *goal) raise(s *state) {
	g.masks, g.words = slices.Clone(s.masks), s.fill()
	g.beat(s.slots, g.words)
}

// prune reports whether the goal is in reach. If so, it queues the slots that have words too light for it, or that must keep their old words.
func (g *goal) prune(s *state) bool {
	bound := g.bound(s)
	spare := bound - g.toBeat - leastGain
	if spare <= 0 || math.IsInf(bound, -1) {
		return false
	}
	for id := range int32(len(s.slots)) {
		if s.domains[id].count == 1 {
			continue
		}
		t, words := s.slots[id].table, s.words(id)
		best := g.value(id, t.weights[s.heaviest(id)])
		if least := best - spare; g.canKeep(s, id) {
			if keptWorth-best >= spare && !s.write(id, g.old[id]) {
				return s.abandon()
			}
		} else if g.value(id, t.weights[words[len(words)-1].last()]) <= least {
			s.tooLight[id] = int32(sort.Search(t.len(), func(w int) bool { return g.value(id, t.weights[w]) <= least }))
			s.enqueue(id)
		}
	}
	return true
}
