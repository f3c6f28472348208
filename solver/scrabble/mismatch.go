package scrabble

import (
	"slices"
	"unicode"
)

// Mismatch tells whether the tiles are for another language than the dictionary.
// It returns the tiles that are in no word, and the letters that have no tile
// although they are in more than one word of fifty. Both are nil for a dictionary
// of under a thousand words, which may lack any letter by chance.
func (g *Game) Mismatch() (unused []Square, missing []rune) {
	const leastWords, sampleWords = 1000, 250
	if g.dict.Len() < leastWords {
		return nil, nil
	}
	for k, kind := range g.set.Kinds {
		if !g.engine.Uses(k) && !g.set.ByScript {
			unused = append(unused, Square{Letter: kind.Letter})
		}
	}
	words := map[rune]int{}
	for i := range sampleWords {
		word, _ := g.dict.Word(i * (g.dict.Len() / sampleWords))
		for _, tile := range g.set.Spell(word) {
			if tile.Missing && unicode.IsLetter(tile.Letter) {
				if words[tile.Letter]++; words[tile.Letter] == 1+sampleWords/50 {
					missing = append(missing, tile.Letter)
				}
			}
		}
	}
	slices.Sort(missing)
	return unused, missing
}
