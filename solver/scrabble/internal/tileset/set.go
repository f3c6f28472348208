// Package tileset holds the tiles of a game: their points and counts, the spelling of letters that
// have no tile, and the reading of tile files, racks and typed words.
package tileset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Set is the letters, their points, and the spelling of letters
// that have no tile. It never changes, so goroutines may share it.
type Set struct {
	Kinds     []Kind     // in the order of compareLetters
	Spellings []Spelling // in code-point order
	Blanks    int        // how many the bag holds; 0 if not known
	ByScript  bool       // two sets in one, which a game must not mix
	Joins     bool       // some tile has several letters
	Notes     []string   // what the set's file may have meant otherwise
}

// A Kind is all the tiles of one letter.
type Kind struct {
	Letter rune // lower case
	Points int
	Count  int // 0 if not known
}

// A Spelling says which tiles stand for a letter. If the letter has a tile of
// its own, as Ё has, that tile plays as the other one and keeps its points.
type Spelling struct {
	Letter rune
	Kinds  []uint8
}

// A Tile is one term of a word's score.
type Tile struct {
	Letter  rune // lower case; see Letters
	Points  int
	Missing bool // the set has no tile for this character, so it adds 0
}

// Spell returns the tiles that lay a word out.
func (t *Set) Spell(word string) []Tile {
	var tiles []Tile
	var buf [MaxSpelling]uint8
	for _, c := range t.ReadWord(word) {
		kinds := t.AppendKinds(buf[:0], c.Letter)
		if len(kinds) == 0 {
			tiles = append(tiles, Tile{Letter: c.Letter, Missing: true})
		}
		for _, k := range kinds {
			tiles = append(tiles, Tile{Letter: t.Kinds[k].Letter, Points: t.Kinds[k].Points})
		}
	}
	return tiles
}

// String returns the set as a file that [Parse] reads.
func (t *Set) String() string {
	var b strings.Builder
	b.WriteString("letter points count\n")
	row := func(k Kind) {
		fmt.Fprintf(&b, "%s %d", Name(k.Letter), k.Points)
		if k.Count > 0 {
			fmt.Fprintf(&b, " %d", k.Count)
		}
		b.WriteByte('\n')
	}
	for _, k := range t.Kinds {
		row(k)
	}
	if t.Blanks > 0 {
		row(Kind{Letter: Blank, Count: t.Blanks})
	}
	for _, s := range t.Spellings {
		fmt.Fprintf(&b, "%s = ", Name(s.Letter))
		for _, k := range s.Kinds {
			b.WriteString(Name(t.Kinds[k].Letter))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// AppendKinds appends the tiles for a small letter: its own, else those that
// spell it, else none.
func (t *Set) AppendKinds(dst []uint8, letter rune) []uint8 {
	if k, ok := t.KindOf(letter); ok {
		return append(dst, k)
	}
	return append(dst, t.spellingOf(letter)...)
}

// KindOf returns the index in Kinds of a small letter's own tile, and whether it has one.
func (t *Set) KindOf(letter rune) (uint8, bool) {
	i := slices.IndexFunc(t.Kinds, func(k Kind) bool { return k.Letter == letter })
	return uint8(i), i >= 0
}

// Has reports whether a small letter has a tile of its own.
func (t *Set) Has(letter rune) bool {
	_, ok := t.KindOf(letter)
	return ok
}

func (t *Set) spellingOf(letter rune) []uint8 {
	i, ok := slices.BinarySearchFunc(t.Spellings, letter, func(s Spelling, r rune) int { return cmp.Compare(s.Letter, r) })
	if !ok {
		return nil
	}
	return t.Spellings[i].Kinds
}

// PlaysAs returns the kind of tile that k plays as: itself, but Е for Ё.
func (t *Set) PlaysAs(k uint8) uint8 {
	if spelled := t.spellingOf(t.Kinds[k].Letter); spelled != nil {
		return spelled[0]
	}
	return k
}
