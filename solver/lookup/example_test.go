package lookup_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/solver/lookup"
)

func Example() {
	words, err := lookup.Match(ensmall.Dict, "b[aeiou]d")
	if err != nil {
		log.Fatal(err)
	}
	for word := range words {
		fmt.Println(word)
	}
	// Output:
	// bad
	// bed
	// bid
}

func ExampleAnagrams() {
	words, err := lookup.Anagrams(ensmall.Dict, "tinsel")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(words))
	// Output: [listen silent]
}

func ExampleNear() {
	near, err := lookup.Near(ensmall.Dict, "recieve", lookup.Options{Distance: 1, Swaps: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(near)
	// Output: [{receive 1} {relieve 1}]
}

func ExampleSuggest() {
	words, err := lookup.Suggest(ensmall.Dict, "recieve")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words[0])
	// Output: receive
}

func ExampleContaining() {
	words, err := lookup.Containing(ensmall.Dict, ensmall.Dict.WordsWithPrefix("pu"), "zz")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(words))
	// Output: [puzzle puzzled puzzles puzzling]
}
