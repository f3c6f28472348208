package boggle

import (
	"math/rand/v2"
	"unicode"

	"github.com/lexbake/lexbake/solver/internal/text"
)

// A letterBag holds each die as often as its letter comes in a sample of the dictionary's words.
type letterBag struct {
	dice   []die // the vowels first
	vowels int
}

// newLetterBag counts a short word for more than a long one, as boards hold mostly short words. The game must have letters.
func (g *Game) newLetterBag() letterBag {
	const sample = 1500
	var vowels, others []die
	for rank := 0; rank < g.dict.Len(); rank += 1 + g.dict.Len()/sample {
		word, _ := g.dict.Word(rank)
		letters := []rune(word)
		for _, r := range letters[:min(len(letters), 32)] {
			bag := &others
			if text.IsVowel(text.Lower(r)) {
				bag = &vowels
			}
			for copies := max(1, 128/len(letters)/len(letters)); copies > 0 && unicode.IsLetter(r); copies-- {
				*bag = append(*bag, g.dieOf(g.dict.Letter(r)))
			}
		}
	}
	if len(vowels)+len(others) == 0 { // few words have a letter
		for _, l := range g.letters {
			others = append(others, g.dieOf(l))
		}
	}
	return letterBag{append(vowels, others...), len(vowels)}
}

// fill gives the cells their fair share of vowels, as real dice nearly do. A board with too few or too many holds few words.
func (bag letterBag) fill(cells []die, rng *rand.Rand) {
	vowels := int(float64(len(cells))*float64(bag.vowels)/float64(len(bag.dice)) + rng.Float64())
	for i := range cells {
		from := bag.dice[bag.vowels:]
		if i < vowels && bag.vowels > 0 || len(from) == 0 {
			from = bag.dice[:bag.vowels]
		}
		cells[i] = from[rng.IntN(len(from))]
	}
	rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
}

func (g *Game) rollByFrequency(size Size, rng *rand.Rand) (*Board, error) {
	if err := size.check(maxCells); err != nil {
		return nil, err
	}
	if len(g.letters) == 0 {
		return nil, errNoLetters
	}
	b := &Board{game: g, size: size, cells: make([]die, size.Rows*size.Cols)}
	g.bag().fill(b.cells, rng)
	return b, nil
}
