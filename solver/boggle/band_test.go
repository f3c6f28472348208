package boggle

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
)

// plainWords returns those of the words that the plain solver finds on b.
func plainWords(b *Board, words []string, minLen int) (found []string) {
	dice := make([][]string, b.size.Rows)
	for i := range b.cells {
		row := i / b.size.Cols
		dice[row] = append(dice[row], b.Die(Cell{row, i % b.size.Cols}))
	}
	for _, w := range plainSolve(dice, words, Classic, minLen).Words {
		found = append(found, w.Word)
	}
	return found
}

func dictOf(t *testing.T, words []string) *dawg.Dict {
	return newGame(t, words, gen.Fast, Options{}).dict
}

func TestRolledBoardsMeetTheirOrder(t *testing.T) {
	seeds := uint64(30)
	if testing.Short() {
		seeds = 6
	}
	for seed := range seeds {
		rng := rand.New(rand.NewPCG(seed, 5))
		letters := [][]string{{"a", "e", "t", "s", "qu", "n"}, {"к", "о", "т", "а", "р", "с"}}[seed%2]
		words, minLen := randomWords(rng, letters, 300, 5), 3+rng.IntN(2)
		slices.Sort(words)
		words = slices.Compact(words)
		avoided := []string{letters[0] + letters[1] + letters[2], letters[4] + letters[3] + letters[0], "zzz"} // its alphabet is another
		slices.Sort(avoided)
		g := newGame(t, words, gen.Fast, Options{MinLen: minLen, Avoid: dictOf(t, avoided), Rules: []Rules{Classic, Big}[rng.IntN(2)]})
		band := &Band{rng.IntN(4), 4 + rng.IntN(6)}
		if seed%3 == 0 {
			band = nil
		}
		r, err := g.NewRoller(ByFrequency, Size{3 + rng.IntN(3), 4}, band)
		if err != nil {
			t.Fatal(err)
		}
		for range 8 {
			b, err := r.Roll(t.Context(), rng)
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if n := len(plainWords(b, words, minLen)); band != nil && (n < band.Min || n > band.Max) {
				t.Errorf("seed %d: %v has %d words, outside %v", seed, b, n, band)
			}
			if found := plainWords(b, avoided, 3); found != nil {
				t.Errorf("seed %d: %v spells %q", seed, b, found)
			}
		}
	}
}

func TestARareBandIsMetWithRealDice(t *testing.T) {
	g, rng := smallGame(t, Options{}), rand.New(rand.NewPCG(1, 1))
	faces, _ := NewDice.faces()
	for _, band := range []Band{{150, 155}, {0, 0}} {
		r, _ := g.NewRoller("", Size{}, &band)
		seen := map[string]bool{}
		for range 20 {
			b, err := r.Roll(t.Context(), rng)
			if err != nil {
				t.Fatal(err)
			}
			s, _ := g.Solve(t.Context(), b)
			if band.distance(len(s.Words)) > 0 || seen[b.String()] || !matchDice(strings.ReplaceAll(b.String(), "/", ""), strings.Fields(faces)) {
				t.Errorf("%v has %d words for %v, came before, or is not of the dice", b, len(s.Words), band)
			}
			seen[b.String()] = true
		}
	}
}

func TestALargeBoardIsMended(t *testing.T) {
	avoided := []string{"ate", "sea", "ten"}
	b, err := rollOne(smallGame(t, Options{Avoid: dictOf(t, avoided)}), "", Size{60, 60}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	if found := plainWords(b, avoided, 3); found != nil {
		t.Errorf("the board spells %q", found)
	}
}

func TestOrdersThatCannotBeMet(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, tt := range []struct {
		ctx   context.Context
		band  *Band
		avoid *dawg.Dict
		want  string
	}{
		{t.Context(), &Band{3, math.MaxInt}, nil, "no board with enough words was found: the most was 2, and the least that is asked for is 3"},
		{t.Context(), &Band{0, 1}, nil, "no board was found with 0 to 1 words: the nearest had 2"},
		{t.Context(), &Band{0, 9}, dictOf(t, []string{"aaa"}), "every board that was tried spells a word that must be left out"},
		{t.Context(), nil, dictOf(t, []string{"aaa"}), "every board that was tried spells a word that must be left out"},
		{t.Context(), &Band{5, 4}, nil, "the least number of words, 5, is above the greatest, 4"},
		{t.Context(), &Band{-1, 4}, nil, "a number of words cannot be negative"},
		{stopped, &Band{3, 4}, nil, "context canceled"},
	} {
		r, err := newGame(t, []string{"aaa", "aaaa"}, gen.Fast, Options{Avoid: tt.avoid}).NewRoller(ByFrequency, Size{2, 2}, tt.band)
		if err == nil {
			r.effort = 10_000
			_, err = r.Roll(tt.ctx, rand.New(rand.NewPCG(1, 1)))
		}
		if diff := cmp.Diff(tt.want, fmt.Sprint(err)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestRussianBoardsHaveTheirShareOfVowels(t *testing.T) {
	g, _ := NewGame(ru.Dict, Options{})
	for _, board := range roll(t, g, "", Size{}, 200) {
		if n := len([]rune(strings.Map(func(r rune) rune {
			return map[bool]rune{true: r, false: -1}[strings.ContainsRune("аеиоуыэюя", r)]
		}, board))); n < 6 || n > 7 {
			t.Fatalf("%s has %d vowels", board, n)
		}
	}
}

func TestMadeBoardsSpellOnlyTheAvoidedWordsThatTheyMust(t *testing.T) {
	avoided := []string{"ale", "eat", "las", "sal", "sea", "set", "tea"}
	g, _ := NewGame(ensmall.Dict, Options{Avoid: dictOf(t, avoided)})
	for seed := range uint64(2) {
		made, err := g.Make(t.Context(), Size{3, 4}, []string{"CLASS", "ten"}, seed)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([]string{"las", "sal", "class", "ten"}, plainWords(made.Board, slices.Concat(avoided, []string{"class", "ten"}), 3)); diff != "" {
			t.Errorf("%v (-want +got):\n%s", made.Board, diff)
		}
	}
	if _, err := g.Make(t.Context(), Size{2, 2}, []string{"ate"}, 1); !errors.As(err, new(*UnmetError)) {
		t.Errorf("all the cells touch, so ate gives tea, but the error is %v", err)
	}
}

func BenchmarkRoll(b *testing.B) {
	for _, list := range []struct {
		name       string
		dict, rude *dawg.Dict
	}{{"en", en.Dict, en.Rude}, {"ru", ru.Dict, ru.Rude}} {
		for _, order := range []struct {
			name  string
			avoid *dawg.Dict
			band  *Band
		}{{"plain", nil, nil}, {"family", list.rude, nil}, {"band", list.rude, &Band{80, 100}}} {
			b.Run(list.name+"/"+order.name, func(b *testing.B) {
				g, _ := NewGame(list.dict, Options{Avoid: order.avoid})
				r, _ := g.NewRoller("", Size{}, order.band)
				for rng := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
					if _, err := r.Roll(b.Context(), rng); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
