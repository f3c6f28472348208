package boggle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/internal/text"
	"github.com/lexbake/lexbake/solver/message"
)

// Dice name a source of random boards.
type Dice string

// The sets of dice. The zero Dice is NewDice or BigDice where the size and the
// dictionary's alphabet suit them, and else ByFrequency.
const (
	NewDice     Dice = "new"       // 4x4, the current set
	ClassicDice Dice = "classic"   // 4x4, the earlier set
	BigDice     Dice = "big"       // 5x5
	ByFrequency Dice = "frequency" // any size: letters as common as in the dictionary
)

func (d Dice) faces() (dice string, size Size) {
	switch d {
	case NewDice:
		return "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy " +
			"distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz", Size{4, 4}
	case ClassicDice:
		return "aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx " +
			"denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw", Size{4, 4}
	case BigDice:
		return "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz " +
			"ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt " +
			"emottt ensssu fiprsy gorrvw iprrry nootuw ooottu", Size{5, 5}
	}
	return "", Size{}
}

// Roll returns a random board. The zero Size is that of the dice, or 4x4.
func (g *Game) Roll(dice Dice, size Size, rng *rand.Rand) (*Board, error) {
	if dice == "" {
		dice = g.defaultDice(size)
	}
	faces, diceSize := dice.faces()
	switch {
	case dice == ByFrequency && size == Size{}:
		return g.rollByFrequency(Size{4, 4}, rng)
	case dice == ByFrequency:
		return g.rollByFrequency(size, rng)
	case faces == "":
		return nil, message.Errorf("unknown dice %q: use %s, %s, %s or %s", dice, NewDice, ClassicDice, BigDice, ByFrequency)
	case !g.latin:
		return nil, message.Errorf("the %s dice are English, and the dictionary is not: use %s", dice, ByFrequency)
	case size != Size{} && size != diceSize:
		return nil, message.Errorf("the %s dice make a %v board, not %v: use %s", dice, diceSize, size, ByFrequency)
	}
	all := strings.Fields(faces)
	text := make([]byte, len(all))
	for i, die := range rng.Perm(len(all)) {
		text[i] = all[die][rng.IntN(6)]
	}
	return g.ParseBoard(string(text), diceSize)
}

func (g *Game) defaultDice(size Size) Dice {
	english := g.latin && !slices.ContainsFunc(g.letters, func(l dawg.Letter) bool { return !isLatin(g.dict.Rune(l)) })
	switch {
	case english && (size == Size{} || size == Size{4, 4}):
		return NewDice
	case english && size == Size{5, 5}:
		return BigDice
	}
	return ByFrequency
}

var errNoLetters = message.Errorf("the dictionary's words have no letters to put on dice")

func (g *Game) rollByFrequency(size Size, rng *rand.Rand) (*Board, error) {
	if err := size.check(maxCells); err != nil {
		return nil, err
	}
	if len(g.letters) == 0 {
		return nil, errNoLetters
	}
	// The letters of random words, shuffled, need no count of the dictionary.
	// Many more than the board needs keep any one word from shaping it.
	n := size.Rows * size.Cols
	b := &Board{game: g, size: size}
	for words := 0; len(b.cells) < n || words < 256; words++ {
		word, _ := g.dict.Word(rng.IntN(g.dict.Len()))
		for _, r := range word {
			if l := g.dict.Letter(r); unicode.IsLetter(r) {
				b.cells = append(b.cells, g.dieOf(l))
			}
		}
		if words > 256+n { // few words have a letter
			b.cells = append(b.cells, g.dieOf(g.letters[rng.IntN(len(g.letters))]))
		}
	}
	rng.Shuffle(len(b.cells), func(i, j int) { b.cells[i], b.cells[j] = b.cells[j], b.cells[i] })
	b.cells = b.cells[:n]
	return b, nil
}

// dieOf returns the die that a letter is on.
func (g *Game) dieOf(l dawg.Letter) die {
	if l = text.AnyCase(g.dict, g.dict.Rune(l)); l == g.q && !g.plainQ {
		return quDie
	}
	return die(l)
}
