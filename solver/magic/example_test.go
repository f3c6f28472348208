package magic_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/solver/magic"
)

func Example() {
	// AB RAAB RA makes ABRA twice, and its two rotations are squares too.
	count, err := magic.Count(context.Background(), []string{"AB", "RAAB", "RA"}, 2, magic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count)
	// Output: 3
}

func ExampleSpectrum() {
	lines, err := magic.Spectrum(context.Background(), []string{"a", "b", "c", "a", "b", "c"}, magic.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, line := range lines {
		fmt.Println(line.K, line.Count)
	}
	// Output:
	// 1 672
	// 2 48
}

func ExampleWords() {
	words, err := magic.Words(en.Dict, 2)
	if err != nil {
		log.Fatal(err)
	}
	for word := range words {
		if strings.HasPrefix(word, "mur") {
			fmt.Println(word)
		}
	}
	// Output: murmur
}

func ExampleOrder() {
	fmt.Println(magic.Order("murder"), magic.Order("murmur"))
	// Output: 1 2
}

func ExampleOptions() {
	_, err := magic.Count(context.Background(), []string{"AB", "RAAB", "RA"}, 2, magic.Options{Steps: 1})
	fmt.Println(errors.Is(err, magic.ErrBudget))
	// Output: true
}
