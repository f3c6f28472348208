package crossword

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// english serves all tests, so that it derives its tables once.
var english = must(NewFiller(en.Dict))

func fillerOf(words string, opts gen.Options) *Filler {
	return must(NewFiller(must(gen.Build(strings.Fields(words), opts))))
}

func readGrid(name string) Grid { return must(ParseGrid(string(must(os.ReadFile(name))))) }

// randomCase returns a small grid, and about as many words as make it an even bet.
func randomCase(rng *rand.Rand) (Grid, twin, *Filler) {
	return randomCaseOf([]string{"ab", "abc", "абвг", "abcfg", "ats"}[rng.IntN(5)], rng)
}

func randomCaseOf(alphabet string, rng *rand.Rand) (Grid, twin, *Filler) {
	letters, tw := []rune(alphabet), twin{weights: map[string]float64{}, banned: sameWord}
	for range 4 + rng.IntN(18*len(letters)) {
		word := make([]rune, 2+rng.IntN(3))
		for i := range word {
			word[i] = letters[rng.IntN(len(letters))]
		}
		tw.weights[string(word)] = float64(rng.IntN(9)*10 - 20)
	}
	tw.words = slices.Sorted(maps.Keys(tw.weights))
	var weights []float64
	for _, word := range tw.words {
		weights = append(weights, tw.weights[word])
	}
	dict := must(gen.BuildWeighted(tw.words, weights, gen.Options{Layout: []gen.Layout{gen.Fast, gen.Compact}[rng.IntN(2)]}))
	for f := must(NewFiller(dict)); ; {
		g, cols, blocks, fixed := make(Grid, 1+rng.IntN(4)), 2+rng.IntN(3), rng.IntN(4), rng.IntN(3)
		for r := range g {
			for range cols {
				cell := Free
				if n := rng.IntN(12); n < blocks {
					cell = Block
				} else if n < blocks+fixed {
					cell = string(letters[rng.IntN(len(letters))])
				}
				g[r] = append(g[r], Cell{Text: cell, BarRight: len(g[r])+1 < cols && rng.IntN(20) == 0})
			}
		}
		err := f.checkEntries(g)
		if _, isNoFill := errors.AsType[*NoFillError](err); isNoFill || err == nil {
			return g, tw, f
		}
	}
}

func (t twin) weigh(given, fill Grid) (worst, sum float64) {
	open, _ := split(given, given.Entries())
	worst = math.Inf(1)
	for _, e := range open {
		worst, sum = min(worst, t.weights[fill.Word(e)]), sum+t.weights[fill.Word(e)]
	}
	return worst, sum
}

func TestFillMatchesTwin(t *testing.T) {
	rng, cases, counts := rand.New(rand.NewPCG(1, 1)), 800, map[string]int{}
	if testing.Short() {
		cases = 150
	}
	for range cases {
		g, tw, f := randomCase(rng)
		fills := tw.fills(g, g.Entries())
		got, err := f.Fill(t.Context(), g, Options{Seed: rng.Uint64(), Threads: 1})
		if noFill, ok := errors.AsType[*NoFillError](err); ok {
			if len(fills) > 0 || len(tw.fills(g, noFill.Entries)) > 0 {
				t.Fatalf("%v has %d fills with %v, yet: %v", g, len(fills), tw.words, err)
			}
			counts[strings.Fields(noFill.Error())[1]]++
			continue
		}
		if err != nil || !slices.ContainsFunc(fills, func(fill Grid) bool { return fill.String() == got.String() }) {
			t.Fatalf("%v with %v gave %v, error %v, which is none of its %d fills", g, tw.words, got, err, len(fills))
		}
		// No fill is better for every entry at once.
		open, _ := split(g, g.Entries())
		tw.banned = lookAlike
		apart := tw.fills(g, g.Entries())
		if len(apart) > 0 && !slices.ContainsFunc(apart, func(fill Grid) bool { return fill.String() == got.String() }) {
			t.Fatalf("%v with %v gave %v, though %v has no words that look alike", g, tw.words, got, apart[0])
		}
		for _, fill := range apart {
			_, sum := tw.weigh(g, got)
			if _, other := tw.weigh(g, fill); other > sum && !slices.ContainsFunc(open, func(e Entry) bool { return tw.weights[fill.Word(e)] < tw.weights[got.Word(e)] }) {
				t.Fatalf("%v with %v gave %v, and %v is better", g, tw.weights, got, fill)
			}
		}
		counts["filled"]++
	}
	if counts["filled"] < cases/5 || counts["words"] < cases/10 { // "no words fit … together"
		t.Errorf("too few cases of some kind: %v", counts)
	}
}

// These grids need restarts, and are too large for the twin.
func TestHardRefutationsMatchRect(t *testing.T) {
	rng, counts := rand.New(rand.NewPCG(2, 2)), map[outcome]int{}
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for i := range 8 {
		var words []string
		for range 160 + 25*(i%4) {
			words = append(words, strings.Map(func(rune) rune { return rune("abcfhjkl"[rng.IntN(8)]) }, "....."))
		}
		f, g := fillerOf(strings.Join(words, " "), gen.Options{}), must(ParseGrid(strings.Repeat(".....\n", 5)))
		j := must(f.newJob(t.Context(), g, Options{Threads: 3}))
		j.start(sameWord)
		got, isRectangle := j.findFill(-1), j.isRectangle()
		if want := j.findRectangle(); got != want || !isRectangle {
			t.Errorf("case %d: the search says %v and rect %v", i, got, want)
		}
		if j.deadEnds > 300 {
			counts[got]++
		}
	}
	if counts[refuted] == 0 || counts[filled] == 0 {
		t.Errorf("the cases are too easy: %v", counts)
	}
}

func TestCandidatesMatchTwin(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(3, 3)), 0
	for range 150 {
		g, tw, f := randomCaseOf([]string{"ab", "abc", "бвгд", "abcfg"}[rng.IntN(4)], rng) // these letters make no forms
		for e, want := range tw.candidates(g) {
			words, err := f.Candidates(t.Context(), g, e)
			if _, ok := errors.AsType[*NoFillError](err); ok && len(tw.fills(g, g.Entries())) == 0 {
				continue
			}
			slices.SortStableFunc(want, func(a, b string) int { return int(tw.weights[b] - tw.weights[a]) })
			var got []string
			for _, w := range words {
				if got = append(got, w.Word); w.Weight != tw.weights[w.Word] {
					t.Errorf("%s weighs %v, want %v", w.Word, w.Weight, tw.weights[w.Word])
				}
			}
			if diff := cmp.Diff(want, got); diff != "" || err != nil {
				t.Fatalf("%v of %v with %v: error %v (-want +got):\n%s", e, g, tw.words, err, diff)
			}
			compared += len(got)
		}
	}
	if compared < 500 {
		t.Errorf("only %d words were compared", compared)
	}
}

// checkFill returns the mean weight of a legal fill.
func checkFill(t *testing.T, dict *dawg.Dict, given, fill Grid) (mean float64) {
	t.Helper()
	open, _ := split(given, given.Entries())
	var seen []string
	for _, e := range open {
		word := fill.Word(e)
		weight, ok := dict.Weight(word)
		if !ok || (twin{banned: sameWord}).clashes(word, seen) || !fits(word, given.Word(e)) {
			t.Errorf("%v is %s in\n%v", e, word, fill)
		}
		seen, mean = append(seen, word), mean+weight/float64(len(open))
	}
	return mean
}

func TestFillsRealGrids(t *testing.T) {
	files := must(filepath.Glob("testdata/15-*"))
	if testing.Short() {
		files = files[len(files)-1:]
	}
	f := english
	for _, file := range files {
		g := readGrid(file)
		if mean := checkFill(t, en.Dict, g, must(f.Fill(t.Context(), g, Options{}))); mean < 50 { // a fill that ignores the weights has about 30
			t.Errorf("%s: the mean weight is only %.1f", file, mean)
		}
	}
}

func TestSeedsAndThreads(t *testing.T) {
	if testing.Short() {
		t.Skip("fills large grids")
	}
	f := english
	for _, file := range []string{"testdata/15-72a.txt", "testdata/07-stairs.txt"} {
		g, seen := readGrid(file), map[string]bool{}
		for seed := range uint64(2) {
			one := must(f.Fill(t.Context(), g, Options{Seed: seed, Threads: 1}))
			if diff := cmp.Diff(one, must(f.Fill(t.Context(), g, Options{Seed: seed, Threads: 7}))); diff != "" || seen[one.String()] {
				t.Errorf("%s, seed %d: the fill is another seed's, or depends on threads:\n%s", file, seed, diff)
			}
			seen[one.String()] = true
		}
	}
}

func TestStoppingKeepsTheBest(t *testing.T) {
	f, g := english, readGrid("testdata/15-78a.txt")
	brief := 0.0 // a short run stops at the first whole fill
	if !testing.Short() {
		brief = checkFill(t, en.Dict, g, must(f.Fill(t.Context(), g, Options{})))
	}
	for name, stop := range map[string]func(Progress) bool{
		"partial":  func(p Progress) bool { return p.Filled > 10 },
		"improved": func(p Progress) bool { return p.Mean > brief+1 },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		got, err := f.Fill(ctx, g, Options{Improve: true, Progress: func(p Progress) {
			if stop(p) {
				cancel()
			}
		}})
		cancel()
		free := strings.Count(got.String(), Free)
		if err != context.Canceled || name == "partial" && (free == 0 || free > 170) || name == "improved" && checkFill(t, en.Dict, g, got) <= brief+1 {
			t.Errorf("%s: error %v, and\n%v", name, err, got)
		}
	}
}

func TestFillByHand(t *testing.T) {
	for _, c := range []struct {
		words, grid, want string
		opts              gen.Options
	}{
		{words: "zoo", grid: "xyz/##./##.", want: "xyz ##o ##o"},
		{words: "cat dog", grid: "CAT/###/...", want: "cat ### dog"},
		{words: "Cat cat dog's", grid: "...", opts: gen.Options{KeepCase: true}, want: "cat"},
		{words: "ежи", grid: "Ё..", opts: gen.Options{Folds: map[rune]rune{'ё': 'е'}}, want: "ёжи"},
		{words: "walk walks talks", grid: "walk#.....", want: "walk#talks"},
		{words: "cat", grid: "walk#walks#...", want: "walk#walks#cat"},
		{words: "ate eat", grid: "...#...", want: "no words fit 1A, 2A together, between row 1, column 1 and row 1, column 7"},
		{words: "corn corner", grid: "....#......", want: "corn#corner"},
		{words: "corn corner zinnia", grid: "....#......", want: "corn#zinnia"},
		{words: "star stay", grid: "[st].r/.##/.##", want: "[st]ar a## y##"},
		{words: "x-ray", grid: "....", want: "xray"},
		{words: "cat", grid: "..#/##.", want: "row 2, column 3 is in no entry of two cells or more; make it a block"},
		{words: "cat", grid: "ab/cd", want: "ab cd"},
		{words: "cat", grid: "..x", want: "no word fits 1A, which is ..x"},
		{words: "cat", grid: "....", want: "1A has 4 letters, and the list has no word of that length"},
		{words: "cat", grid: "cat#...", want: "every word that fits 2A, which is ..., is in the grid already in some form, or is to be avoided"},
		{words: "cat", grid: "dog#dog", want: "1A and 2A are both dog, and no word may be used twice"},
		{words: "Cat cat", grid: "...#...", opts: gen.Options{KeepCase: true}, want: "1A, 2A need more words of 3 letters than there are"},
		{words: "cat dog at ox", grid: "..#.../###.##/###.##", want: "no words fit 2A, 2D together, between row 1, column 4 and row 3, column 6"},
	} {
		fill, err := fillerOf(c.words, c.opts).Fill(t.Context(), must(ParseGrid(c.grid)), Options{})
		got := strings.Join(fill.Rows(), " ")
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%s with %s: got %q, want %q", c.grid, c.words, got, c.want)
		}
	}
}

// A bad corner of a large grid is named, and the rest is not.
func TestNamesTheRegionAtFault(t *testing.T) {
	g := readGrid("testdata/15-78a.txt")
	copy(g[14][9:], must(ParseGrid("jjinnq"))[0])
	_, err := english.Fill(t.Context(), g, Options{})
	noFill, ok := errors.AsType[*NoFillError](err)
	if !ok || len(noFill.Entries) > 6 || slices.ContainsFunc(noFill.Entries, func(e Entry) bool { return e.Col < 7 }) {
		t.Errorf("got %v", err)
	}
}

func TestRussianAndLimits(t *testing.T) {
	g := must(ParseGrid("КОТ..../.#.#.#./......./.#.#.#./......."))
	checkFill(t, ru.Dict, g, must(must(NewFiller(ru.Dict)).Fill(t.Context(), g, Options{})))

	var wide strings.Builder
	for r := range rune(65) {
		wide.WriteRune('一' + r)
	}
	if _, err := NewFiller(must(gen.Build([]string{wide.String()}, gen.Options{}))); !strings.Contains(fmt.Sprint(err), "more than 64") {
		t.Errorf("65 letters gave %v", err)
	}
	last := string([]rune(wide.String())[62:64])
	if got, err := fillerOf(string([]rune(wide.String())[:64])+" "+last, gen.Options{}).Fill(t.Context(), must(ParseGrid("..")), Options{}); err != nil || got.String() != last+"\n" {
		t.Errorf("64 letters gave %v, %v", got, err)
	}
	for _, g := range []Grid{nil, {{}}, {{{Text: Free}, {Text: Free}}, {{Text: Free}}}, {{{Text: Free}, {Text: Free}}}, {{{}, {}}}} {
		if got, err := must(NewFiller(new(dawg.Dict))).Fill(t.Context(), g, Options{}); err == nil {
			t.Errorf("%q gave %q", g, got)
		}
	}
}

func TestWeightsInBothLayouts(t *testing.T) {
	rng, letters := rand.New(rand.NewPCG(5, 0)), []rune("abcéя1&")
	weightOf := map[string]float64{}
	for range 500 {
		word := make([]rune, 2+rng.IntN(4))
		for i := range word {
			word[i] = letters[rng.IntN(len(letters))]
		}
		weightOf[string(word)] = float64(rng.IntN(100))
	}
	var (
		words   []string
		weights []float64
	)
	for word, weight := range weightOf {
		words, weights = append(words, word), append(weights, weight)
	}
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		filler := must(NewFiller(must(gen.BuildWeighted(words, weights, gen.Options{Layout: layout}))))
		for word, want := range weightOf {
			if got, ok := filler.Weight(word); ok == strings.ContainsAny(word, "1&") || ok && got != want {
				t.Errorf("%s: Weight(%q) = %v, %v; it was given %v", layout, word, got, ok, want)
			}
		}
	}
}

func TestSeedsGiveDifferentMinis(t *testing.T) {
	if testing.Short() {
		t.Skip("fills many grids")
	}
	f, g, fills := english, readGrid("testdata/05-mini.txt"), map[string]bool{}
	for seed := range uint64(20) {
		fills[must(f.Fill(t.Context(), g, Options{Seed: seed})).String()] = true
	}
	if len(fills) < 18 {
		t.Errorf("20 seeds give %d fills", len(fills))
	}
}

func TestPhrasesOfAScoredList(t *testing.T) {
	f := must(NewFiller(must(gen.BuildWeighted([]string{"star wars", "starwars", "it's on"}, []float64{60, 20, 55}, gen.Options{}))))
	fill := must(f.Fill(t.Context(), must(ParseGrid("........#.....")), Options{}))
	if weight, _ := f.Weight("starwars"); fill.String() != "starwars#itson\n" || weight != 60 {
		t.Errorf("got %v with the weight %v", fill, weight)
	}
}

func TestKinship(t *testing.T) {
	for want, pairs := range map[kinship]string{
		sameWord:  "walk walks, walks walked, walking walked, hope hoping, hop hopped, try tries, tried trying, box boxes, go goes, wolf wolves, ate eats, man men, oarsman oarsmen, is was, quiz quizzes",
		lookAlike: "eat eater, corn corner, hop hoped, as ass, see seed, ha has, happy happiest, sad sadly, кошка кошки",
		unrelated: "the thing, bed bee, sea see, walk talk, cat act, кот кит",
	} {
		for pair := range strings.SplitSeq(pairs, ", ") {
			if a, b, _ := strings.Cut(pair, " "); familyOf(a).kinship(familyOf(b)) != want {
				t.Errorf("%s: got %v, want %v", pair, familyOf(a).kinship(familyOf(b)), want)
			}
		}
	}
}
