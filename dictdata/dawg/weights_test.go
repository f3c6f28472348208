package dawg_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

// checkOrderAndWeights holds d to the rows that it was built from.
func checkOrderAndWeights(t *testing.T, d *dawg.Dict, words []string, weights []float64) {
	t.Helper()
	var order []string
	weightOf := map[string]float64{}
	for i, word := range words {
		if old, seen := weightOf[word]; !seen {
			order, weightOf[word] = append(order, word), weights[i]
		} else {
			weightOf[word] = max(old, weights[i])
		}
	}
	for want, word := range order {
		index, _ := d.Index(word)
		at, _ := d.At(want)
		if weight, ok := d.Weight(word); index != want || at != word || weight != weightOf[word] || !ok {
			t.Fatalf("%q: index %d, want %d; At gives %q; weight %v, want %v", word, index, want, at, weight, weightOf[word])
		}
	}
	_, indexed := d.Index("#")
	_, weighed := d.Weight("#")
	if _, past := d.At(len(order)); past || indexed || weighed {
		t.Fatalf("what is not there has a word (%v), an index (%v) or a weight (%v)", past, indexed, weighed)
	}
	byWeight := slices.Sorted(maps.Keys(weightOf))
	slices.SortStableFunc(byWeight, func(a, b string) int {
		if weightOf[a] > weightOf[b] {
			return -1
		}
		return 0
	})
	for i, word := range append(order[:min(len(order), 12):min(len(order), 12)], "#") {
		prefix := string([]rune(word)[:min(i%3, len([]rune(word)))])
		want := slices.DeleteFunc(slices.Clone(byWeight), func(w string) bool { return !strings.HasPrefix(w, prefix) })
		for _, n := range []int{-1, 1, 16, 40} {
			if diff := cmp.Diff(want[:max(min(n, len(want)), 0)], d.Heaviest(prefix, n), cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("Heaviest(%q, %d) (-want +got):\n%s", prefix, n, diff)
			}
		}
	}
}

func TestOrderAndWeightsMatchTheirTwin(t *testing.T) {
	sizes := []int{1, 2, 16, 17, 100, 2000}
	if testing.Short() {
		sizes = []int{1, 100}
	}
	eachLayout(t, func(t *testing.T, layout gen.Layout) {
		rng := rand.New(rand.NewPCG(8, 9))
		for _, alphabet := range [][]rune{[]rune("abc"), runeRange('а', 32), runeRange(0x4E00, 100), runeRange(0x4E00, 400)} {
			for _, size := range sizes {
				for _, weigh := range []func() float64{rng.NormFloat64, func() float64 { return float64(rng.IntN(5) - 2) }, func() float64 { return 1e10 * float64(rng.IntN(50)) }} {
					var words []string
					var weights []float64
					for range size {
						words, weights = append(words, randomWord(rng, alphabet, 6)), append(weights, weigh())
					}
					d, err := gen.BuildWeighted(words, weights, gen.Options{Layout: layout, KeepOrder: true})
					if err != nil {
						t.Fatal(err)
					}
					checkOrderAndWeights(t, d, words, weights)
				}
			}
		}
	})
}

func TestZeroCursorIsADeadEnd(t *testing.T) {
	var c dawg.Cursor
	var zero dawg.Edges
	_, stepped := c.Step(0)
	_, walked := c.Walk("a")
	if e := c.Edges(); stepped || walked || c.Final() || c.Mask() != 0 || c.State() != 0 || e.Next() || zero.Next() || zero.Target() != c {
		t.Error("a zero Cursor or Edges leads somewhere")
	}
	var d dawg.Dict
	if n, _ := d.LongestSuffix("a"); n > 0 || d.ContainsBytes([]byte("a")) || d.Heaviest("", 1) != nil || collect(d.Find("abcde")) != nil {
		t.Error("a zero Dict has a word")
	}
}
