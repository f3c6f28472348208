package lookup

import (
	"iter"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/lines"
)

// Anagrams returns the words that use all the given letters, each once, in
// code-point order. A ? is a blank, which stands for any letter.
//
// A dot, a star or an underscore is a blank too, and spaces and commas are skipped,
// unless the dictionary has words with that character.
func Anagrams(dict *dawg.Dict, letters string) (iter.Seq[string], error) {
	tiles, blanks, err := parseLetters(dict, letters)
	if err != nil {
		return nil, err
	}
	size := len(tiles) + blanks
	return func(yield func(string) bool) {
		r := rack{dict: dict, yield: yield, left: make([]int32, dict.AlphabetLen()), word: make([]dawg.Letter, size)}
		for _, l := range tiles {
			if l == dawg.NoLetter {
				return
			}
			r.left[l]++
		}
		if size <= dict.MaxLen() {
			r.walk(rootFor(dict, size), 0, blanks)
		}
	}, nil
}

func parseLetters(dict *dawg.Dict, letters string) (tiles []dawg.Letter, blanks int, err error) {
	letters, err = trimQuestion(letters)
	if err != nil {
		return nil, 0, err
	}
	for i, s := range symbols(dict, letters) {
		switch {
		case s.isGap():
		case s.isWild():
			blanks++
		case s.isStray():
			return nil, 0, message.Errorf("letters %q: %q at character %d is no letter: use ? for a blank", letters, s.r, i+1)
		default:
			tiles = append(tiles, s.letter)
		}
	}
	if len(tiles)+blanks == 0 {
		return nil, 0, message.Errorf("%q has no letters", letters)
	}
	return tiles, blanks, nil
}

type rack struct {
	dict  *dawg.Dict
	yield func(string) bool
	left  []int32 // by letter
	word  []dawg.Letter
}

// walk spends a blank only on a letter that has run out. That loses no word,
// and reaches each by one path however many blanks there are.
func (r *rack) walk(c dawg.Cursor, depth, blanks int) bool {
	if depth == len(r.word) {
		return !c.Final() || r.yield(lines.Spell(r.dict, r.word))
	}
	more := true
	for e := c.Edges(); more && e.Next(); {
		l := e.Letter()
		r.word[depth] = l
		if r.left[l] > 0 {
			r.left[l]--
			more = r.walk(e.Target(), depth+1, blanks)
			r.left[l]++
		} else if blanks > 0 {
			more = r.walk(e.Target(), depth+1, blanks-1)
		}
	}
	return more
}
