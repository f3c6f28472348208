// Mimetypes prints the media types of files, by their extensions in any case. A row of
// its table has several keys, and a key may have several rows. The same flags bake /etc/mime.types.
//
//	go run ./tools/examples/mimetypes photo.JPG
package main

import (
	"fmt"
	"os"
	"slices"
)

//go:generate go run ../../lexbake generate mime.types -o types_gen.go --name Types --comment "#" --column 2- --value 1 --multi --ignore-ascii-case

func main() {
	for _, name := range os.Args[1:] {
		start, ok := Types.MatchSuffix(name, '.')
		var types []string
		if ok && start > 0 {
			types = slices.Collect(Types.Values(name[start:]))
		}
		fmt.Printf("%s: %v\n", name, types)
	}
}
