package magic

import (
	"iter"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/lines"
)

// Words returns the dictionary's words that equal exactly k of their cyclic
// shifts, in code-point order. Letters are the dictionary's, so capitals
// differ from small letters where it keeps case.
func Words(dict *dawg.Dict, k int) (iter.Seq[string], error) {
	if err := checkK(k); err != nil {
		return nil, err
	}
	return func(yield func(string) bool) {
		words := dict.Words() // nearly all have k = 1, so there is nothing to prune
		if k > 1 {
			words = slices.Values(repeats(dict, k))
		}
		for word := range words {
			if shifts(word) == k && !yield(word) {
				return
			}
		}
	}, nil
}

// repeats returns the words that are k copies of a block, sorted. The walk
// branches only within the first copy: the rest is one forced path.
func repeats(dict *dawg.Dict, k int) []string {
	var words []string
	var block []dawg.Letter
	var walk func(c dawg.Cursor, shortest, longest int)
	walk = func(c dawg.Cursor, shortest, longest int) {
		if len(block) >= shortest && finishes(c, block, k-1) {
			words = append(words, strings.Repeat(lines.Spell(dict, block), k))
		}
		for e := c.Edges(); len(block) < longest && e.Next(); {
			block = append(block, e.Letter())
			walk(e.Target(), shortest, longest)
			block = block[:len(block)-1]
		}
	}
	for size := 1; size <= dict.MaxLen()/k; size++ {
		root, byLength := dict.RootOfLength(size * k)
		if !byLength {
			walk(dict.Root(), 1, dict.MaxLen()/k)
			break
		}
		walk(root, size, size)
	}
	slices.Sort(words)
	return words
}

// finishes reports whether so many more copies of block lead from c to a word.
func finishes(c dawg.Cursor, block []dawg.Letter, copies int) bool {
	for range copies {
		for _, l := range block {
			var ok bool
			if c, ok = c.Step(l); !ok {
				return false
			}
		}
	}
	return c.Final()
}
