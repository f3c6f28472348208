package boggle

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/lexbake/lexbake/solver/internal/text"
)

const maxMakeWords = 200

// An UnplacedError says that [Game.Make] found no board with all the words.
type UnplacedError struct {
	// Words are those that are left over when each word in turn is added, if it can be.
	Words []string
	// Impossible says that no board has all the words. Otherwise the search gave up.
	Impossible bool
}

func (e *UnplacedError) Error() string {
	verdict := "no board with all the words was found"
	if e.Impossible {
		verdict = "no board holds all the words"
	}
	return verdict + "; could not place: " + strings.Join(e.Words, ", ")
}

// Make returns a board of up to 100 cells on which all the words can be traced, in
// the dictionary or not. It chooses the spare cells for a high score. The same seed gives the
// same board. If it finds none, the error is an [*UnplacedError].
//
// The board spells no word of [Options.Avoid], but for those that lie within the given words.
func (g *Game) Make(ctx context.Context, size Size, words []string, seed uint64) (ScoredBoard, error) {
	if err := size.check(maxBestCells); err != nil {
		return ScoredBoard{}, err
	}
	if len(words) > maxMakeWords {
		return ScoredBoard{}, fmt.Errorf("%d words are over the limit of %d", len(words), maxMakeWords)
	}
	if len(g.letters) == 0 {
		return ScoredBoard{}, errNoLetters
	}
	p := newPlacer(ctx, size, seed)
	faces, spelled, err := g.spellInDice(words)
	if err != nil {
		return ScoredBoard{}, err
	}

	var best ScoredBoard
	n := len(p.cells)
	trials := 100_000_000 / (n * n * n) // boards to score: about a second's worth, as one takes time in step with n³
	watch := g.newLookout()
	for tries, effort := 0, placeEffort; best.Board == nil && tries < 200 || tries < 25 && trials > 0; tries, effort = tries+1, placeEffort/100 {
		if result := p.placeAll(spelled, effort); result != placed && tries > 0 {
			break
		} else if result != placed {
			unplaced := &UnplacedError{Impossible: result == impossible}
			for _, i := range p.leftOver(spelled) {
				unplaced.Words = append(unplaced.Words, words[i])
			}
			return ScoredBoard{}, errors.Join(ctx.Err(), unplaced)
		}
		b, spare, err := g.placedBoard(size, p.cells, faces)
		if err != nil {
			return ScoredBoard{}, err
		}
		avoided, err := watch.find(ctx, b)
		if err != nil {
			return ScoredBoard{}, err
		} else if slices.ContainsFunc(avoided, func(w Word) bool { return !g.liesWithin(w.Word, words) }) {
			continue
		}
		made, err := g.fillSpare(ctx, b, spare, p.rng, &trials, func() bool {
			n, err := watch.count(b)
			return n == len(avoided) && err == nil
		})
		if err != nil {
			return ScoredBoard{}, err
		}
		if made.Board != nil && (best.Board == nil || made.Score > best.Score) {
			best = made
		}
	}
	if best.Board == nil {
		return best, &UnmetError{Nearest: -1}
	}
	return best, nil
}

// liesWithin reports whether every board that has the words has part too, forwards or backwards.
func (g *Game) liesWithin(part string, words []string) bool {
	back := []rune(part)
	slices.Reverse(back)
	return slices.ContainsFunc(words, func(word string) bool {
		word = strings.Map(text.Lower, g.avoid.Spell(word)+" "+g.Spell(word))
		return strings.Contains(word, part) || strings.Contains(word, string(back))
	})
}

// spellInDice returns the words as indexes in faces, which are dice as ParseBoard reads them.
func (g *Game) spellInDice(words []string) (faces []string, spelled [][]int, err error) {
	for _, word := range words {
		var dice []int
		for rest := strings.Map(text.Lower, g.Spell(word)); rest != ""; {
			r, size := text.Char(rest)
			if !g.plainQ && strings.HasPrefix(rest, "qu") {
				size = 2
			}
			face := "[" + rest[:size] + "]"
			if _, err := g.ParseBoard(face, Size{1, 1}); err != nil || !unicode.IsLetter(r) {
				return nil, nil, fmt.Errorf("%.40q has %q, which is on no die of this dictionary", word, r)
			}
			if !slices.Contains(faces, face) {
				faces = append(faces, face)
			}
			dice, rest = append(dice, slices.Index(faces, face)), rest[size:]
		}
		spelled = append(spelled, dice)
	}
	return faces, spelled, nil
}

// placedBoard returns the board of the placed words, with holes in its spare cells.
func (g *Game) placedBoard(size Size, cells []int, faces []string) (b *Board, spare []int, err error) {
	var line strings.Builder
	for at, face := range cells {
		if face == noFace {
			spare = append(spare, at)
			line.WriteByte('.')
		} else if letters := strings.Trim(faces[face], "[]"); letters == "qu" {
			line.WriteByte('q')
		} else {
			line.WriteString(faces[face])
		}
	}
	b, err = g.ParseBoard(line.String(), size)
	return b, spare, err
}

// fillSpare gives each spare cell in turn its best letter for which isClean is true, until none changes or the
// trials are used up. It returns no board if some cell has no such letter.
func (g *Game) fillSpare(ctx context.Context, b *Board, spare []int, rng *rand.Rand, trials *int, isClean func() bool) (ScoredBoard, error) {
	random, err := g.rollByFrequency(b.size, rng)
	if err != nil {
		return ScoredBoard{}, err
	}
	for _, at := range spare {
		b.cells[at] = random.cells[at]
		for l := 0; !isClean(); l++ {
			if l == len(g.letters) {
				return ScoredBoard{}, nil
			}
			b.cells[at] = g.dieOf(g.letters[l])
		}
	}
	scorer, scores := g.NewScorer(), make([]int, len(g.letters))
	score, err := scorer.Score(b)
	for i, unchanged := 0, 0; err == nil && unchanged < len(spare) && *trials > 0; i, unchanged = i+1, unchanged+1 {
		*trials -= len(scores)
		cell := &b.cells[spare[i%len(spare)]]
		old := *cell
		_, err = scorer.scoreEach(scores, func(l int) (*Board, error) {
			*cell = g.dieOf(g.letters[l])
			return b, ctx.Err()
		})
		for *cell = old; slices.Max(scores) > score; *cell = old {
			l := slices.Index(scores, slices.Max(scores))
			if *cell = g.dieOf(g.letters[l]); isClean() {
				score, unchanged = scores[l], 0
				break
			}
			scores[l] = 0
		}
	}
	return ScoredBoard{b, score}, err
}
