package rect

import (
	"maps"
	"slices"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/rect/internal/lines"
)

// A library derives word lists and automata from a dictionary, each once.
type library struct {
	dict     *dawg.Dict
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

func newLibrary(dict *dawg.Dict) *library {
	lib := &library{dict, make([]bool, dict.AlphabetLen()), map[spelling]lines.Words{}, map[spelling]lineSet{}}
	for l := range lib.isLetter {
		lib.isLetter[l] = unicode.IsLetter(dict.Rune(dawg.Letter(l)))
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
		words = lines.Words{Length: length, Alphabet: lib.dict.AlphabetLen()}
		if length <= lib.dict.MaxLen() {
			root, byLength := lib.dict.RootOfLength(length)
			if !byLength {
				root = lib.dict.Root()
			}
			lib.collect(&words, root, make([]letter, 0, length))
		}
	}
	lib.lists[spelling{length, reversed}] = words
	return words
}

// forgetAbove frees what was derived for words of more than length letters.
func (lib *library) forgetAbove(length int) {
	maps.DeleteFunc(lib.lists, func(s spelling, _ lines.Words) bool { return s.length > length })
	maps.DeleteFunc(lib.automata, func(s spelling, _ lineSet) bool { return s.length > length })
}

func (lib *library) collect(words *lines.Words, at dawg.Cursor, prefix []letter) {
	if len(prefix) == words.Length {
		if at.Final() {
			if n := len(words.Letters); n+len(prefix) > cap(words.Letters) {
				words.Letters = slices.Grow(words.Letters, n) // append alone copies more often
			}
			words.Letters = append(words.Letters, prefix...)
		}
		return
	}
	for e := at.Edges(); e.Next(); {
		if lib.isLetter[e.Letter()] {
			lib.collect(words, e.Target(), append(prefix, letter(e.Letter())))
		}
	}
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
