package lookup

import (
	"iter"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
)

// Containing returns those of dict's words that have all the letters, each as often as it is given.
func Containing(dict *dawg.Dict, words iter.Seq[string], letters string) (iter.Seq[string], error) {
	tiles, blanks, err := parseLetters(dict, letters)
	if err != nil {
		return nil, err
	}
	need := map[dawg.Letter]int{}
	for _, l := range tiles {
		need[l]++
	}
	return func(yield func(string) bool) {
		for word := range words {
			has := len([]rune(word)) >= len(tiles)+blanks
			for l, n := range need {
				has = has && l != dawg.NoLetter && strings.Count(word, string(dict.Rune(l))) >= n
			}
			if has && !yield(word) {
				return
			}
		}
	}, nil
}

// Only returns those of dict's words that have no letters but these. A range such as a-f stands for its letters.
func Only(dict *dawg.Dict, words iter.Seq[string], letters string) (iter.Seq[string], error) {
	return madeOf(dict, words, letters, cell{})
}

// Without returns those of dict's words that have none of these letters, which are written as for [Only].
func Without(dict *dawg.Dict, words iter.Seq[string], letters string) (iter.Seq[string], error) {
	return madeOf(dict, words, letters, cell{negated: true})
}

// madeOf reads the letters into c, and keeps the words of which c takes every letter.
func madeOf(dict *dawg.Dict, words iter.Seq[string], letters string, c cell) (iter.Seq[string], error) {
	letters, err := trimQuestion(letters)
	if err != nil {
		return nil, err
	}
	for p := (parser{symbols: symbols(dict, letters)}); !p.done(); {
		if s := p.symbols[p.next]; s.isStray() && !s.isGap() {
			return nil, message.Errorf("%q at character %d is no letter: give letters alone, or a range such as a-f", s.r, p.next+1)
		} else if err := p.member(&c); err != nil {
			return nil, err
		}
	}
	taken := make([]bool, dict.AlphabetLen())
	for l := range taken {
		taken[l] = c.takes(dict, dawg.Letter(l))
	}
	isBarred := func(r rune) bool { l := dict.Letter(r); return l == dawg.NoLetter || !taken[l] }
	return func(yield func(string) bool) {
		words(func(word string) bool { return strings.ContainsFunc(word, isBarred) || yield(word) })
	}, nil
}
