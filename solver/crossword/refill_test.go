package crossword

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/en"
)

func changedEntries(a, b Grid) int {
	return len(slices.DeleteFunc(a.Entries(), func(e Entry) bool { return a.Word(e) == b.Word(e) }))
}

func TestRefillMatchesTwin(t *testing.T) {
	rng, counts := rand.New(rand.NewPCG(6, 6)), map[int]int{}
	for range 400 {
		g, tw, f := randomCaseOf([]string{"ab", "abc", "abcfg"}[rng.IntN(3)], rng)
		if strings.Count(g.String(), Free) > 10 || strings.Trim(g.String(), ".#\n") != "" || len(g.Entries()) == 0 {
			continue
		}
		fills := tw.fills(g, g.Entries())
		if len(fills) == 0 {
			continue
		}
		old, e, fewest := fills[rng.IntN(len(fills))], g.Entries()[rng.IntN(len(g.Entries()))], 99
		for _, fill := range fills {
			if !slices.Contains(wordsOf(fill), old.Word(e)) {
				fewest = min(fewest, changedEntries(old, fill))
			}
		}
		got, err := f.Refill(t.Context(), old, []Entry{e}, Options{Seed: rng.Uint64()})
		if _, isNoFill := errors.AsType[*NoFillError](err); isNoFill && fewest == 99 {
			continue
		}
		if err != nil || changedEntries(old, got) != fewest || got.Word(e) == old.Word(e) || !slices.ContainsFunc(fills, func(fill Grid) bool { return fill.String() == got.String() }) {
			t.Fatalf("%v of %v with %v gave %v, error %v; the fewest changes are %d", e, old, tw.words, got, err, fewest)
		}
		counts[min(fewest, 3)]++
	}
	if counts[2] < 5 || counts[3] < 5 {
		t.Errorf("too few cases, by their changes: %v", counts)
	}
}

func TestRefillOfARealGrid(t *testing.T) {
	if testing.Short() {
		t.Skip("fills a large grid")
	}
	f, empty := english, readGrid("testdata/15-78a.txt")
	theme := empty.Entries()[0]
	given := put(empty, theme, "abcdefghijklmno"[:theme.Len])
	old := must(f.Fill(t.Context(), given, Options{}))
	for _, e := range old.Entries()[20:24] {
		got := must(f.Refill(t.Context(), old, []Entry{e}, Options{}))
		if checkFill(t, en.Dict, given, got); got.Word(e) == old.Word(e) || got.Word(theme) != old.Word(theme) || changedEntries(old, got) > 15 {
			t.Errorf("%v of\n%v gave\n%v", e, old, got)
		}
	}
}
