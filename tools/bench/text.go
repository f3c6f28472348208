package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/gen"
)

// completions races Heaviest against a scan and a sort, for each first letter.
func (b *bench) completions() error {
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
		dict, err := gen.BuildWeighted(b.words, weights, gen.Options{Layout: layout})
		if err != nil {
			return err
		}
		contenders = append(contenders, each(string(layout), func(prefix string) []string { return dict.Heaviest(prefix, 10) }))
	}
	fmt.Println("\nThe ten heaviest completions: time a first letter")
	_, err := row("Zipf weights", 3*b.rounds, len(letters), append(contenders, each("scan and sort", func(prefix string) (top []string) {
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
	}))...)
	return err
}

// texts races Find against daachorse's Aho-Corasick automaton, both leftmost and longest.
func (b *bench) texts() error {
	text, err := goFile("src/testdata/Isaac.Newton-Opticks.txt")
	if err != nil {
		return err
	}
	textPath := filepath.Join(b.temp, "text")
	if err := os.WriteFile(textPath, []byte(text), 0o666); err != nil {
		return err
	}
	fmt.Printf("\nListed words in Newton's Opticks (%d bytes): time a byte\n", len(text))
	for _, n := range []int{10, 100, 5000, 100_000} {
		var words []string
		for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(b.words))[:n] {
			words = append(words, b.words[i])
		}
		dict, err := gen.Build(words, gen.Options{Exact: true})
		if err != nil {
			return err
		}
		contenders := []contender{warm("Find", func() (sum int) {
			for start, end := range dict.Find(text) {
				sum = 31*sum + start + end
			}
			return sum
		})}
		list, err := b.file(words)
		if err != nil {
			return err
		} else if b.daachorse != "" {
			contenders = append(contenders, selfTimed("daachorse", "", b.daachorse, list, textPath))
		}
		if _, err := row(fmt.Sprint(n, " words"), 3*b.rounds, len(text), contenders...); err != nil {
			return err
		}
	}
	return nil
}
