package search

import (
	order "cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRankingMatchesPlainSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	draw := func(n int) (symbols string) {
		for range n {
			symbols += []string{"\x00", "\x01", "\x3f"}[rng.IntN(3)]
		}
		return symbols
	}
	type move struct {
		Score int32
		Word  string
		Place uint64
	}
	for _, topScore := range []int32{40, 1 << 20} {
		all := make([]move, 1500)
		for i := range all {
			all[i] = move{rng.Int32N(1 + rng.Int32N(topScore)), strings.Repeat("\x3f", rng.IntN(2)*9) + draw(1+rng.IntN(4)), rng.Uint64()}
		}
		want := slices.SortedFunc(slices.Values(all), func(a, b move) int {
			return order.Or(order.Compare(b.Score, a.Score), strings.Compare(a.Word, b.Word), order.Compare(a.Place, b.Place))
		})
		for _, limit := range []int{0, 1, 10, 400, 2000} {
			var r ranking
			r.reset(Keep{Limit: limit}, 1<<63)
			for _, m := range all {
				r.add(candidate{m.Score, uint32(r.words.len()), m.Place})
				r.words.add([]symbol(m.Word))
				r.trim()
			}
			r.rank()
			var got []move
			for _, c := range r.kept {
				got = append(got, move{c.score, string(r.words.word(c.word)), c.place})
			}
			if diff := cmp.Diff(want[:min(len(all), order.Or(limit, len(all)))], got); diff != "" || r.count != len(all) {
				t.Errorf("limit %d: counted %d (-want +got):\n%s", limit, r.count, diff)
			}
		}
	}
}
