package boggle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// Dice name a source of random boards.
type Dice string

// The sets of dice. The zero Dice is NewDice or BigDice where the size and the
// dictionary's alphabet suit them, and else ByFrequency.
const (
	NewDice     Dice = "new"       // 4x4, the current set
	ClassicDice Dice = "classic"   // 4x4, the earlier set
	BigDice     Dice = "big"       // 5x5
	ByFrequency Dice = "frequency" // any size: letters as common as in the dictionary's shorter words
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

// A Roller rolls one board after another. Each goroutine needs its own.
type Roller struct {
	game    *Game
	size    Size
	faces   *Board // a row for each real die; nil for ByFrequency
	lookout *lookout

	band    Band
	counter *Scorer // of words; nil if any number will do
	effort  int
}

// NewRoller returns a roller of random boards. The zero Size is that of the dice, or 4x4.
// If band is not nil, the number of words on each board lies in it.
func (g *Game) NewRoller(dice Dice, size Size, band *Band) (r *Roller, err error) {
	if dice == "" {
		dice = g.defaultDice(size)
	}
	faces, diceSize := dice.faces()
	r = &Roller{game: g, size: cmp.Or(size, diceSize, Size{4, 4}), lookout: g.newLookout(), effort: bandEffort}
	switch {
	case dice == ByFrequency && len(g.letters) == 0:
		return nil, errNoLetters
	case dice == ByFrequency:
		err = r.size.check(maxCells)
	case faces == "":
		return nil, message.Errorf("unknown dice %q: use %s, %s, %s or %s", dice, NewDice, ClassicDice, BigDice, ByFrequency)
	case !g.latin:
		return nil, message.Errorf("the %s dice are English, and the dictionary is not: use %s", dice, ByFrequency)
	case r.size != diceSize:
		return nil, message.Errorf("the %s dice make a %v board, not %v: use %s", dice, diceSize, size, ByFrequency)
	default:
		r.faces, err = g.ParseBoard(strings.ReplaceAll(faces, " ", ""), Size{diceSize.Rows * diceSize.Cols, 6})
	}
	switch {
	case err != nil:
		return nil, err
	case band == nil:
		return r, nil
	case band.Min < 0 || band.Max < 0:
		return nil, message.Errorf("a number of words cannot be negative")
	case band.Min > band.Max:
		return nil, message.Errorf("the least number of words, %d, is above the greatest, %d", band.Min, band.Max)
	}
	r.band, r.counter = *band, newCounter(g.dict, g.minLen, g.plainQ).NewScorer()
	return r, nil
}

// Roll returns the next board. If it finds none that is in the band and spells
// no word of [Options.Avoid], the error is an [*UnmetError].
func (r *Roller) Roll(ctx context.Context, rng *rand.Rand) (*Board, error) {
	if r.counter != nil {
		return r.search(ctx, rng)
	}
	t, effort := r.newThrow(), r.effort
	r.shake(t, rng)
	if ok, err := r.mend(ctx, t, rng, &effort); !ok {
		return nil, cmp.Or[error](err, &UnmetError{Nearest: -1})
	}
	return t.Board, nil
}

// A throw is a board that knows which real die lies in each cell.
type throw struct {
	*Board
	dice []int // nil for ByFrequency
}

func (r *Roller) newThrow() throw {
	t := throw{Board: &Board{game: r.game, size: r.size, cells: make([]die, r.size.Rows*r.size.Cols)}}
	if r.faces != nil {
		t.faces, t.letters, t.dice = r.faces.faces, r.faces.letters, make([]int, len(t.cells))
	}
	return t
}

func (t throw) copy(from throw) {
	copy(t.cells, from.cells)
	copy(t.dice, from.dice)
}

// shake rolls all the dice.
func (r *Roller) shake(t throw, rng *rand.Rand) {
	if r.faces == nil {
		r.game.bag().fill(t.cells, rng)
		return
	}
	copy(t.dice, rng.Perm(len(t.dice)))
	for cell := range t.cells {
		r.turn(t, cell, rng)
	}
}

// turn rolls the die in one cell.
func (r *Roller) turn(t throw, cell int, rng *rand.Rand) {
	var faces []die
	if r.faces != nil {
		faces = r.faces.cells[6*t.dice[cell]:][:6]
	} else {
		faces = r.game.bag().dice
	}
	t.cells[cell] = faces[rng.IntN(len(faces))]
}

// nudge rolls one die again, or swaps two. Real dice could have given either board.
func (r *Roller) nudge(t throw, rng *rand.Rand) {
	a, b := rng.IntN(len(t.cells)), rng.IntN(len(t.cells))
	if rng.IntN(3) > 0 {
		r.turn(t, a, rng)
		return
	}
	if t.cells[a], t.cells[b] = t.cells[b], t.cells[a]; t.dice != nil {
		t.dice[a], t.dice[b] = t.dice[b], t.dice[a]
	}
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

// dieOf returns the die that a letter is on.
func (g *Game) dieOf(l dawg.Letter) die {
	if l = text.AnyCase(g.dict, g.dict.Rune(l)); l == g.q && !g.plainQ {
		return quDie
	}
	return die(l)
}
