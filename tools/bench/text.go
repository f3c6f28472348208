package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/gen"
)

// completions races Heaviest against a scan and a sort, for each first letter.
func (b *bench) completions() {
	type weighted struct {
		word   string
		weight float64
	}
	// Zipf's law, over the words in random order.
	weights, all := make([]float64, len(b.words)), make([]weighted, len(b.words))
	for i, place := range rand.New(rand.NewPCG(1, 1)).Perm(len(b.words)) {
		weights[i] = float64(10_000_000 / (place + 1))
		all[i] = weighted{b.words[i], weights[i]}
	}
	letters := strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	each := func(name string, top func(prefix string) []string) contender {
		return warm(name, func() (sum int) {
			for _, letter := range letters {
				for _, word := range top(letter) {
					sum = 31*sum + len(word) + int(word[len(word)/2])
				}
			}
			return sum
		})
	}
	var contenders []contender
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		dict := must(gen.BuildWeighted(b.words, weights, gen.Options{Layout: layout}))
		contenders = append(contenders, each(string(layout), func(prefix string) []string { return dict.Heaviest(prefix, 10) }))
	}
	fmt.Println("\nThe ten heaviest completions: time a first letter")
	must(row("Zipf weights", 3*b.rounds, len(letters), append(contenders, each("scan and sort", func(prefix string) (top []string) {
		var found []weighted
		for _, w := range all {
			if strings.HasPrefix(w.word, prefix) {
				found = append(found, w)
			}
		}
		slices.SortFunc(found, func(x, y weighted) int {
			return cmp.Or(cmp.Compare(y.weight, x.weight), strings.Compare(x.word, y.word))
		})
		for _, w := range found[:10] {
			top = append(top, w.word)
		}
		return top
	}))...))
}

// texts races Find against daachorse's Aho-Corasick automaton, both leftmost and longest.
func (b *bench) texts() {
	text := goFile("src/testdata/Isaac.Newton-Opticks.txt")
	textPath := b.write("text", text)
	fmt.Printf("\nListed words in Newton's Opticks (%d bytes): time a byte\n", len(text))
	for _, n := range []int{10, 100, 5000, 100_000} {
		var words []string
		for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(b.words))[:n] {
			words = append(words, b.words[i])
		}
		dict := must(gen.Build(words, gen.Options{Exact: true}))
		contenders := []contender{warm("Find", func() (sum int) {
			for start, end := range dict.Find(text) {
				sum = 31*sum + start + end
			}
			return sum
		})}
		if b.daachorse != "" {
			contenders = append(contenders, selfTimed("daachorse", "", b.daachorse, must(b.file(words)), textPath))
		}
		must(row(fmt.Sprint(n, " words"), 3*b.rounds, len(text), contenders...))
	}
}
