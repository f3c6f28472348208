package magic

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/gen"
)

func TestWordsAgainstAScan(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	for round := range rounds(160) {
		var list []string
		for range 150 {
			var block []rune
			for range between(r, 1, 4) {
				block = append(block, '一'+rune(r.IntN([]int{2, 200}[round/4%2])))
			}
			list = append(list, strings.Repeat(string(block), between(r, 1, 4))+"x"[:r.IntN(4)/3])
		}
		opts := gen.Options{Layout: []gen.Layout{gen.Fast, gen.Compact}[round%2], ByLength: round/2%2 == 0}
		dict, err := gen.Build(list, opts)
		if err != nil {
			t.Fatal(err)
		}
		list = slices.Compact(slices.Sorted(slices.Values(list)))
		for k := 1; k <= 17; k++ {
			var want []string
			for _, word := range list {
				if plainOrder(word) == k {
					want = append(want, word)
				}
			}
			words, err := Words(dict, k)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, slices.Collect(words)); diff != "" {
				t.Fatalf("%+v, k=%d (-want +got):\n%s", opts, k, diff)
			}
		}
	}
	if _, err := Words(en.Dict, 0); err == nil {
		t.Error("k = 0 was accepted")
	}
}

func BenchmarkWords(b *testing.B) {
	b.Run("walk", func(b *testing.B) {
		for b.Loop() {
			words, _ := Words(en.Dict, 2)
			for range words {
			}
		}
	})
	b.Run("scan", func(b *testing.B) {
		for b.Loop() {
			for word := range en.Dict.Words() {
				shifts(word)
			}
		}
	})
}
