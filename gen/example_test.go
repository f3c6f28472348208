package gen_test

import (
	"fmt"
	"log"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

func ExampleBuild() {
	d, err := gen.Build([]string{"ёж", "Ель", "ёлка"}, gen.Options{Folds: map[rune]rune{'ё': 'е'}})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(d.Len(), d.Contains("ЕЖ"), d.Contains("ёж"), d.Contains("уж"))
	// Output: 3 true true false
}

func ExampleBuildWeighted() {
	d, err := gen.BuildWeighted([]string{"status", "stash", "switch"}, []float64{9, 2, 5}, gen.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(d.Weight("Stash"))
	fmt.Println(d.Heaviest("s", 2))
	// Output:
	// 2 true
	// [status switch]
}

func ExampleBuildMap() {
	entries := []wordlist.Entry{{Word: "Ant", Value: "6"}, {Word: "Spider", Value: "8"}}
	legs, err := gen.BuildMap(entries, gen.MapOptions{IgnoreCase: true, Fields: []wordlist.Field{{Type: "int"}}})
	if err != nil {
		log.Fatal(err)
	}
	value, ok := legs.Get("spider")
	fmt.Println(value.Int(), ok)
	// Output: 8 true
}

func ExampleMeasure() {
	dict, err := gen.Build([]string{"tap", "taps", "top", "tops"}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	stats := gen.Measure(dict)
	fmt.Println(gen.LayoutOf(dict), stats.States, stats.Edges)
	// Output: fast 5 5
}
