package proof

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func randomSpec() Spec {
	rng := rand.New(rand.NewPCG(1, 1))
	spec := Spec{Rows: 2, Cols: 3, Turns: [][]int{{0, 1, 2, 3, 4, 5}}, Letters: 7, Double: 3, Points: func(letters int) int { return letters }}
	for range 300 {
		word := make([]Letter, 2+rng.IntN(5))
		for i := range word {
			word[i] = Letter(min(rng.IntN(7), rng.IntN(7)))
		}
		spec.Words = append(spec.Words, word)
	}
	slices.SortFunc(spec.Words, slices.Compare)
	spec.Words = slices.CompactFunc(spec.Words, slices.Equal)
	return spec
}

// At a whole board the bound is exact for the keys, so halving classes changes nothing.
func TestHalvedClassesGiveTheSameBoards(t *testing.T) {
	plan := NewPlan(randomSpec())
	boards := func(limit int) (all []string) {
		s := plan.NewSearcher(150, new(atomic.Bool), func(board []Letter) { all = append(all, string(board)) })
		s.finder.limit = limit
		for unit := range plan.Units() {
			s.Search(unit)
		}
		slices.Sort(all)
		return all
	}
	want := boards(maxKeys)
	if diff := cmp.Diff(want, boards(400)); diff != "" || len(want) == 0 {
		t.Errorf("%d boards (-whole +halved):\n%s", len(want), diff)
	}
}

// Checkpoints and shards name units by their numbers.
func TestUnitsNeverChange(t *testing.T) {
	plan := NewPlan(randomSpec())
	if diff := cmp.Diff([]class{{576}, {60, 67, 67, 67, 1, 96}}, []class{{uint32(plan.Units())}, plan.classOf(100)}); diff != "" {
		t.Error(diff)
	}
	for _, n := range []int{1, 2, 255, 256, 1000} {
		seen := make([]bool, n)
		for i := range n {
			seen[scatter(i, n)] = true
		}
		if slices.Contains(seen, false) {
			t.Errorf("scatter leaves out some of %d", n)
		}
	}
}
