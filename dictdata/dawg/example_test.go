package dawg_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

func Example() {
	d, _ := gen.Build([]string{"top", "tops", "tap", "taps"}, gen.Options{})
	fmt.Println(d.Contains("TOPS"), d.Contains("to"), d.HasPrefix("to"))
	fmt.Println(d.Rank("top"))
	fmt.Println(slices.Collect(d.WordsWithPrefix("ta")))
	// Output:
	// true false true
	// 2 true
	// [tap taps]
}

func ExampleCursor() {
	d, _ := gen.Build([]string{"tap", "to", "top"}, gen.Options{})
	c, _ := d.Root().Walk("t")
	for e := c.Edges(); e.Next(); {
		fmt.Printf("t%c %v\n", d.Rune(e.Letter()), e.Target().Final())
	}
	// Output:
	// ta false
	// to true
}

func ExampleDict_MatchSuffix() {
	blocked, _ := gen.Build([]string{"ads.example"}, gen.Options{IgnoreASCIICase: true})
	fmt.Println(blocked.MatchSuffix("cdn.ADS.example", '.'))
	fmt.Println(blocked.MatchSuffix("roads.example", '.'))
	// Output:
	// 4 true
	// 0 false
}

func ExampleLoadMap() {
	built, err := gen.BuildMap([]wordlist.Entry{{Word: "ok", Value: "200"}, {Word: "gone", Value: "410"}},
		gen.MapOptions{Fields: []wordlist.Field{{Type: "int"}}})
	if err != nil {
		log.Fatal(err)
	}
	file, _ := built.MarshalBinary()

	codes, err := dawg.LoadMap(string(file), "int")
	if err != nil {
		log.Fatal(err)
	}
	for key, value := range codes.All() {
		fmt.Println(key, value.Int())
	}
	// Output:
	// gone 410
	// ok 200
}

func ExampleDict_Find() {
	d, _ := gen.Build([]string{"cat", "catalog", "log"}, gen.Options{})
	const text = "Catalogs list a cat"
	for start, end := range d.Find(text) {
		fmt.Println(start, text[start:end])
	}
	for start, end := range d.FindWhole(text) {
		fmt.Println(start, text[start:end], "(whole)")
	}
	fmt.Println(d.LongestPrefix("catapult"))
	// Output:
	// 0 Catalog
	// 16 cat
	// 16 cat (whole)
	// 3 true
}

func ExampleDict_LongestPrefix() {
	d, _ := gen.Build([]string{"/api", "/api/users", ".gz", ".tar.gz"}, gen.Options{Exact: true})
	const path = "/api/users/all.tar.gz"
	if n, ok := d.LongestPrefix(path); ok {
		fmt.Println(path[:n])
	}
	if n, ok := d.LongestSuffix(path); ok {
		fmt.Println(path[len(path)-n:])
	}
	for n := range d.Prefixes(path) {
		fmt.Println(n)
	}
	// Output:
	// /api/users
	// .tar.gz
	// 4
	// 10
}

func ExampleDict_Heaviest() {
	d, _ := gen.BuildWeighted([]string{"tea", "the", "then", "to"}, []float64{3, 90, 20, 60}, gen.Options{})
	fmt.Println(d.Heaviest("t", 3))
	fmt.Println(d.Weight("then"))
	// Output:
	// [the to then]
	// 20 true
}

func ExampleDict_Index() {
	d, _ := gen.Build([]string{"one", "two", "three"}, gen.Options{KeepOrder: true})
	fmt.Println(d.Index("three"))
	fmt.Println(d.At(1))
	// Output:
	// 2 true
	// two true
}

func ExampleCursor_Mask() {
	dict, err := gen.Build([]string{"ab", "ad", "cab"}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// A mask covers the whole alphabet if that is small enough, and is one load in layout fast.
	fmt.Println(dict.AlphabetLen() <= dawg.MaskLetters, dict.Fast(), dict.Weighted())
	first, size := dict.DecodeLetter("Ab")
	after, _ := dict.Root().Step(first)
	fmt.Printf("%d byte, then %04b\n", size, after.Mask())
	// Output:
	// true true false
	// 1 byte, then 1010
}
