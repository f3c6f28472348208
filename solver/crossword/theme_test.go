package crossword

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen"
)

func wordsOf(g Grid) (words []string) {
	for _, e := range g.Entries() {
		words = append(words, g.Word(e))
	}
	return words
}

// The most words of a theme that Place can write are the most that any fill has.
func TestPlaceMatchesTwin(t *testing.T) {
	rng, withTwo := rand.New(rand.NewPCG(9, 0)), 0
	for i := range 200 {
		g, tw, filler := randomCase(rng)
		if strings.Count(g.String(), Free) > 8 {
			continue // too many fills to list
		}
		fills := tw.fills(g, g.Entries())
		if len(fills) == 0 {
			continue
		}
		var theme []string
		for _, w := range rng.Perm(len(tw.words))[:min(5, len(tw.words))] {
			theme = append(theme, tw.words[w])
		}
		missingFrom := func(g Grid) []string {
			return slices.DeleteFunc(slices.Clone(theme), func(word string) bool { return slices.Contains(wordsOf(g), word) })
		}
		fewest := len(theme)
		for _, fill := range fills {
			fewest = min(fewest, len(missingFrom(fill)))
		}
		themed, leftOut, err := filler.Place(t.Context(), g, theme, uint64(i))
		if err != nil || len(leftOut) != fewest || !slices.Equal(leftOut, missingFrom(themed)) {
			t.Fatalf("%v in\n%sgives\n%swithout %v, error %v; a fill lacks only %d", theme, g, themed, leftOut, err, fewest)
		}
		fill := must(filler.Fill(t.Context(), themed, Options{}))
		if !slices.ContainsFunc(fills, func(other Grid) bool { return other.String() == fill.String() }) {
			t.Fatalf("%v in\n%sleads to\n%swhich is no fill of it", theme, g, fill)
		}
		if len(theme)-fewest > 1 {
			withTwo++
		}
	}
	if withTwo < 10 {
		t.Errorf("only %d cases had room for two words", withTwo)
	}
}

func TestPlaceTakesWordsAsTyped(t *testing.T) {
	filler := fillerOf("ёж як мак", gen.Options{Folds: map[rune]rune{'ё': 'е'}})
	themed, leftOut, err := filler.Place(t.Context(), must(ParseGrid("Ё../###/...")), []string{"Ё-ЛЬ", "долго", "я д а", "ель", ""}, 0)
	if diff := cmp.Diff([][]string{{"ёль", "###", "яда"}, {"долго", ""}}, [][]string{themed.Rows(), leftOut}); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	if _, _, err := filler.Place(t.Context(), must(ParseGrid("..")), []string{"r2"}, 0); err == nil || !strings.Contains(err.Error(), "'2'") {
		t.Errorf("a digit gives the error %v", err)
	}
}
