package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blevesearch/vellum"

	"github.com/lexbake/lexbake/gen"
)

func buildVellum(words []string, values map[string]int) []byte {
	var data bytes.Buffer
	builder := must(vellum.New(&data, nil))
	var key []byte
	for _, word := range words {
		key = append(key[:0], word...)
		check(builder.Insert(key, uint64(values[word])))
	}
	check(builder.Close())
	return data.Bytes()
}

// vellumReader returns vellum's way to look up without allocating.
func vellumReader(keys []string, values map[string]int) *vellum.Reader {
	return must(must(vellum.Load(buildVellum(keys, values))).Reader())
}

// queries returns all words in random order, or for misses each with one letter
// changed. They lie end to end in memory, as in a file being read.
func (b *bench) queries(misses bool) []string {
	rng := rand.New(rand.NewPCG(1, 1))
	var queries []string
	for _, i := range rng.Perm(len(b.words)) {
		query := b.words[i]
		for listed := misses; listed; _, listed = slices.BinarySearch(b.words, query) {
			at := rng.IntN(len(query))
			query = query[:at] + uniform(rng, 1) + query[at+1:]
		}
		queries = append(queries, query)
	}
	return strings.Fields(strings.Join(queries, " "))
}

// looker is a contender that counts the queries that are words.
func looker[Q string | []byte](name string, queries []Q, contains func(Q) bool) contender {
	return warm(name, func() (n int) {
		for _, query := range queries {
			if contains(query) {
				n++
			}
		}
		return n
	})
}

func (b *bench) lookups() {
	fast := must(gen.Build(b.words, gen.Options{}))
	compact := must(gen.Build(b.words, gen.Options{Layout: gen.Compact}))
	reader := vellumReader(b.words, nil)
	set := make(map[string]struct{}, len(b.words))
	for _, word := range b.words {
		set[word] = struct{}{}
	}
	fmt.Println("\nContains: time a look-up, in random order")
	for i, label := range []string{"hits", "near misses"} {
		queries := b.queries(i == 1)
		contenders := []contender{
			looker("fast", queries, fast.Contains),
			looker("compact", queries, compact.Contains),
			looker("Go map", queries, func(q string) bool { _, ok := set[q]; return ok }),
			looker("vellum", bytes.Fields([]byte(strings.Join(queries, " "))), func(q []byte) bool { _, ok, _ := reader.Get(q); return ok }),
		}
		if b.dawgdic != "" {
			path := must(b.file(queries))
			contenders = append(contenders, contender{"dawgdic", func() (found string, took time.Duration, err error) {
				_, err = fmt.Sscan(output("", b.dawgdic, b.list, path), &found, &took)
				return found, took, err
			}})
		}
		must(row(label, 3*b.rounds, len(queries), contenders...))
	}
}

func (b *bench) building() {
	lexbake := func(layout gen.Layout) contender {
		return call(string(layout), func() (string, error) {
			return strconv.Itoa(must(gen.Build(b.words, gen.Options{Layout: layout})).Len()), nil
		})
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	fmt.Println("\nBuilding the tables in memory from sorted words, on one thread")
	must(row("build", 3*b.rounds, 1, lexbake(gen.Fast), lexbake(gen.Compact), call("vellum", func() (string, error) {
		return strconv.Itoa(must(vellum.Load(buildVellum(b.words, nil))).Len()), nil
	})))
}

func (b *bench) sizes() {
	fmt.Println("\nTable bytes")
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		plain := must(gen.Build(b.words, gen.Options{Layout: layout}))
		byLength := must(gen.Build(b.words, gen.Options{Layout: layout, ByLength: true}))
		fmt.Printf("  %-28s  %d, or %d by length\n", layout, gen.Measure(plain).TableBytes, gen.Measure(byLength).TableBytes)
	}
	fmt.Printf("  %-28s  %d\n", "vellum", len(buildVellum(b.words, nil)))
}
