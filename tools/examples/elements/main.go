// Elements describes chemical elements, by a baked map whose values are records.
//
//	go run ./tools/examples/elements Fe He
package main

import (
	"fmt"
	"os"
)

//go:generate go run ../../lexbake generate elements.json -o elements_gen.go --name Elements --column symbol --value name --value number:int --value mass:float --value states:[]int --empty zero

func main() {
	for _, symbol := range os.Args[1:] {
		if e, ok := Elements.Get(symbol); ok {
			fmt.Printf("%s: %s, number %d, mass %g, oxidation states %v\n", symbol, e.Name, e.Number, e.Mass, e.States)
		} else {
			fmt.Printf("%s: no such element\n", symbol)
		}
	}
}
