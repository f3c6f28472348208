package rect

import (
	"context"
	"maps"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/lines"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// A library derives word lists and automata from a dictionary, each once.
type library struct {
	ctx      context.Context // once it ends, lists may be cut short
	dict     *dawg.Dict
	skips    func(word string) bool // nil if all words are wanted
	replaced map[int][]letter       // if not nil, a checkpoint's words by length, which stand for the dictionary's
	isLetter []bool
	lists    map[spelling]lines.Words
	automata map[spelling]lineSet
}

type spelling struct {
	length   int
	reversed bool
}

// A lineSet is the words that each row, or each column, can be.
type lineSet struct {
	*lines.Automaton
	roots []uint32
}

func newLibrary(ctx context.Context, q question) *library {
	lib := &library{ctx: ctx, dict: q.dict, isLetter: lines.Letters(q.dict), lists: map[spelling]lines.Words{}, automata: map[spelling]lineSet{}}
	if q.skip != nil {
		lib.skips = q.skips
	}
	return lib
}

// words returns the words of one length that are made of letters.
func (lib *library) words(length int, reversed bool) lines.Words {
	words, ok := lib.lists[spelling{length, reversed}]
	switch {
	case ok:
		return words
	case reversed:
		words = lib.words(length, false).Reversed()
	default:
		words = lib.read(length)
	}
	lib.lists[spelling{length, reversed}] = words
	return words
}

// fingerprint returns the dictionary's name in a checkpoint. A stop cuts it short only if it takes long.
func (lib *library) fingerprint() (name string, whole bool) {
	const quick = 4 << 20 // bytes of words
	whole = true
	name = work.Fingerprint(func(yield func(string) bool) {
		read := 0
		for word := range lib.dict.Words() {
			if read += len(word); read > quick {
				read, whole = 0, lib.ctx.Err() == nil
			}
			if !whole || (lib.skips == nil || !lib.skips(word)) && !yield(word) {
				return
			}
		}
	})
	return name, whole
}

// lengths returns the lengths that words of letters have, rising.
func (lib *library) lengths() (lengths []int) {
	if lib.replaced != nil {
		return slices.Sorted(maps.Keys(lib.replaced))
	}
	has := make([]bool, lib.dict.MaxLen()+1)
	// Words share states, and a state at a depth has the same lengths below it however it was reached.
	type place struct {
		state uint64
		depth int
	}
	seen := map[place]bool{}
	// A small dictionary is read whole even after a stop, so that the open shapes are exact.
	stopped := func() bool { return len(seen) > 1<<16 && lib.ctx.Err() != nil }
	var visit func(at dawg.Cursor, depth int)
	visit = func(at dawg.Cursor, depth int) {
		if has[depth] = has[depth] || at.Final(); seen[place{at.State(), depth}] || stopped() {
			return
		}
		seen[place{at.State(), depth}] = true
		for e := at.Edges(); e.Next(); {
			if lib.isLetter[e.Letter()] {
				visit(e.Target(), depth+1)
			}
		}
	}
	visit(lib.dict.Root(), 0)
	for n, ok := range has {
		// After a stop, any length may be one.
		if n > 0 && (ok || stopped()) {
			lengths = append(lengths, n)
		}
	}
	return lengths
}

// forgetAbove frees what was derived for words of more than length letters.
func (lib *library) forgetAbove(length int) {
	maps.DeleteFunc(lib.lists, func(s spelling, _ lines.Words) bool { return s.length > length })
	maps.DeleteFunc(lib.automata, func(s spelling, _ lineSet) bool { return s.length > length })
}

// lineSet returns an automaton with a root for each of n lines, which takes
// the words that fit the line's pattern. So a fixed letter prunes from the
// first cell of its row and of its column.
func (lib *library) lineSet(s spelling, n int, pattern func(line int) []letter) lineSet {
	words := lib.words(s.length, s.reversed)
	set := lineSet{new(lines.Automaton), make([]uint32, n)}
	var freeLines []int
	for i := range n {
		if line := pattern(i); lines.Free(line) {
			freeLines = append(freeLines, i)
		} else {
			set.roots[i] = set.Add(words.Fitting(line))
		}
	}
	var root uint32
	switch known, ok := lib.automata[s]; {
	case len(freeLines) == 0:
	case len(freeLines) < n:
		root = set.Add(words)
	case ok:
		set.Automaton, root = known.Automaton, known.roots[0]
	default:
		root, lib.automata[s] = set.Add(words), set
	}
	for _, i := range freeLines {
		set.roots[i] = root
	}
	return set
}
