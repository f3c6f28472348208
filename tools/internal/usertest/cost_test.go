package usertest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
)

// BenchmarkContains gives the look-up times in docs/embedding.md. Hits are all
// of a list's words in random order; a miss is one with a letter changed.
func BenchmarkContains(b *testing.B) {
	for _, list := range []struct {
		name string
		dict *dawg.Dict
	}{{"ensmall", ensmall.Dict}, {"ru", ru.Dict}, {"en", en.Dict}} {
		rng, words := rand.New(rand.NewPCG(1, 2)), slices.Collect(list.dict.Words())
		var hits, misses []string
		for _, i := range rng.Perm(len(words)) {
			word := []rune(words[i])
			hits = append(hits, string(word)) // a copy, so that queries lie in order in memory
			word[rng.IntN(len(word))] = list.dict.Rune(dawg.Letter(rng.IntN(list.dict.AlphabetLen())))
			if miss := string(word); !list.dict.Contains(miss) {
				misses = append(misses, miss)
			}
		}
		for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
			dict, err := gen.Build(words, gen.Options{Layout: layout})
			if err != nil {
				b.Fatal(err)
			}
			run := func(kind string, queries []string, want bool) {
				b.Run(fmt.Sprintf("%s/%s/%s", list.name, layout, kind), func(b *testing.B) {
					for i := 0; b.Loop(); i++ {
						if i == len(queries) {
							i = 0
						}
						if dict.Contains(queries[i]) != want {
							b.Fatalf("Contains(%q) is not %v", queries[i], want)
						}
					}
				})
			}
			run("hit", hits, true)
			run("miss", misses, false)
		}
	}
}
