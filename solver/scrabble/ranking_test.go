package scrabble

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRankingMatchesPlainSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	all := make([]candidate, 1500)
	for i := range all {
		c := &all[i]
		c.score, c.lane, c.start = rng.Int32N(1+rng.Int32N(40))*10, uint8(rng.IntN(2)), uint8(rng.IntN(2))
		c.word[0], c.word[14], c.tiles[0], c.tiles[6] = byte(rng.IntN(2)), byte(rng.IntN(2)), byte(i>>8), byte(i)
	}
	want := slices.SortedFunc(slices.Values(all), func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.score, a.score), slices.Compare(a.word[:], b.word[:]),
			cmp.Compare(a.lane, b.lane), cmp.Compare(a.start, b.start), slices.Compare(a.tiles[:], b.tiles[:]))
	})
	for _, limit := range []int{0, 1, 10, 400, 2000} {
		r := ranking{limit: limit}
		for i := range all {
			r.add(&all[i])
		}
		if got := r.best(); r.count != len(all) || !slices.Equal(got, want[:min(len(all), cmp.Or(limit, len(all)))]) {
			t.Errorf("limit %d: kept %d of %d, or in the wrong order", limit, len(got), r.count)
		}
	}
}
