package rect

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
)

// binaryWords returns the words of n letters a and b that keep accepts, by their number of b's.
func binaryWords(n int, keep func(bs int) bool) (words []string) {
	for i := range uint(1) << n {
		if keep(bits.OnesCount(i)) {
			words = append(words, strings.NewReplacer("0", "a", "1", "b").Replace(fmt.Sprintf("%0*b", n, i)))
		}
	}
	return words
}

func TestCountsPast64Bits(t *testing.T) {
	for _, tt := range []struct {
		name string
		size Size
		keep func(int) bool
		bits uint
	}{
		{"every word", Size{9, 9}, func(int) bool { return true }, 81},
		// All cells but the last row and column are free.
		{"even parity", Size{9, 9}, func(bs int) bool { return bs%2 == 0 }, 64},
	} {
		if testing.Short() && tt.bits == 64 {
			continue
		}
		words := binaryWords(tt.size.Rows, tt.keep)
		got, err := Count(t.Context(), build(t, words, gen.Options{}), tt.size, Options{})
		same(t, tt.name, fmt.Sprint(new(big.Int).Lsh(big.NewInt(1), tt.bits), nil), fmt.Sprint(got, err))
	}
}

// One anchor here has more grids than could ever be met.
func TestEndlessUnits(t *testing.T) {
	dict := build(t, binaryWords(9, func(int) bool { return true }), gen.Options{})
	var got []Grid
	err := List(t.Context(), dict, Size{9, 9}, Options{Threads: 3}, func(g Grid) bool {
		got = append(got, g[8:])
		return len(got) < 3
	})
	same(t, "last rows", "[aaaaaaaaa aaaaaaaab aaaaaaaba] <nil>", fmt.Sprint(got, err))

	ctx, cancel := context.WithCancel(t.Context())
	err = List(ctx, dict, Size{9, 9}, Options{Threads: 3}, func(Grid) bool { cancel(); return true })
	if err != context.Canceled {
		t.Errorf("a cancelled list returned %v", err)
	}
}

func TestCancelledCountHasNoNumber(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	n, err := Count(ctx, babble(t, gen.Fast), Size{4, 4}, Options{Progress: func(Progress) { cancel() }})
	if n != nil || err != context.Canceled {
		t.Errorf("got %v, %v", n, err)
	}
}

func TestCancelledLargestListsOpenShapes(t *testing.T) {
	dict := build(t, strings.Fields("at to no an on ant too tot toto"), gen.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	best, err := Largest(ctx, dict, Options{}, func(Grid) { cancel() })
	same(t, "best", "{an/no [4x4 3x4 3x3 2x4 2x3]} context canceled", fmt.Sprint(best, err))
}

func TestFindInPlace(t *testing.T) {
	for _, dict := range []*dawg.Dict{en.Dict, ru.Dict} {
		for _, seed := range []uint64{0, 1} {
			q, _ := newQuestion(dict, Size{4, 4}, Options{Seed: seed})
			got, settled := findInPlace(q, inPlaceSteps)
			if !settled || got == nil {
				t.Fatalf("seed %d: a 4x4 needs working tables", seed)
			}
			for _, word := range append(transpose(got), got...) {
				if !dict.Contains(word) {
					t.Errorf("%v has %q", got, word)
				}
			}
			if grid, settled := findInPlace(q, 15); settled {
				t.Errorf("16 cells were settled in 15 steps, as %v", grid)
			}
		}
	}
}

func TestSeedsGiveDifferentGrids(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(20) {
		grid, err := Find(t.Context(), en.Dict, Size{4, 4}, Options{Seed: seed, Pattern: "mare/????/????/????"})
		if err != nil {
			t.Fatal(err)
		}
		seen[grid.String()] = true
	}
	if len(seen) < 18 {
		t.Errorf("20 seeds gave %d grids", len(seen))
	}
}

func TestPatternsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"c??/???/??t", "C??/???/??T/", "c.. ... ..t", "c__,___,__t", "c???????t", "c ? ? ? ? ? ? ? t",
		"\uFEFFc ? ?\r\n\r\n?, ?, ?\r?\u00a0?\tt\n",
	} {
		q, err := newQuestion(en.Dict, Size{3, 3}, Options{Pattern: text})
		same(t, text, "c??/???/??t <nil>", fmt.Sprint(q.pattern, err))
	}
	q, err := newQuestion(ru.Dict, Size{2, 3}, Options{Pattern: "Ёж?/е\u0308и\u0306?"})
	same(t, "Russian", "еж?/ей? <nil>", fmt.Sprint(q.pattern, err))
}

func TestBadQuestions(t *testing.T) {
	for _, tt := range []struct {
		size Size
		opts Options
		want string
	}{
		{Size{0, 3}, Options{}, "0x3 is not a size"},
		{Size{3, 4}, Options{Symmetric: true}, "only a square"},
		{Size{3, 3}, Options{Shard: Shard{0, 4}}, "no shard 0/4"},
		{Size{3, 3}, Options{Shard: Shard{5, 4}}, "no shard 5/4"},
		{Size{3, 3}, Options{Threads: -1}, "-1 threads"},
		{Size{3, 3}, Options{Pattern: " / "}, "no cells"},
		{Size{3, 3}, Options{Pattern: "c??/???"}, "number of rows is 2, and a 3x3 grid needs 3"},
		{Size{3, 3}, Options{Pattern: "c??/??/????"}, "row 2 of the pattern, ??, has length 2 and needs 3"},
		{Size{3, 3}, Options{Pattern: "c??/?#?/???"}, "row 2 of the pattern has '#'"},
		{Size{3, 3}, Options{Pattern: "c?\xff"}, "not UTF-8"},
		{Size{1, 2}, Options{Pattern: "e\u0301"}, "é, has length 1 and needs 2"},
		{Size{3, 3}, Options{Pattern: strings.Repeat("?", maxPatternBytes+1)}, "over the limit"},
	} {
		if _, err := Count(t.Context(), en.Dict, tt.size, tt.opts); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("got %v, want an error with %q", err, tt.want)
		}
	}
}

func TestExplain(t *testing.T) {
	dict := build(t, strings.Fields("cat ore wed cow are ted at to it's"), gen.Options{ByLength: true})
	for _, tt := range []struct {
		size Size
		opts Options
		want string
	}{
		{Size{3, 3}, Options{Pattern: "cat/?r?/ted", Distinct: true}, "<nil>"},
		{Size{3, 3}, Options{Pattern: "???/?z?/???"}, "no word fits row 2, ?z?"},
		{Size{3, 2}, Options{Pattern: "?t/??/?o"}, "no word fits column 2, t?o"},
		{Size{3, 3}, Options{Pattern: "??w/???/?o?", Symmetric: true}, "no word fits row 2, ??o"},
		{Size{3, 3}, Options{Pattern: "?a?/o??/???", Symmetric: true}, "row 1 and column 1 must be the same word, but their letter 2 is a in one and o in the other"},
		{Size{3, 4}, Options{}, "a row needs a word of length 4, and the dictionary has none"},
		{Size{1 << 30, 3}, Options{}, "a column needs a word of length 1073741824, and the dictionary has none"},
	} {
		same(t, tt.opts.Pattern, tt.want, fmt.Sprint(Explain(dict, tt.size, tt.opts)))
		for name, search := range searches(dict, tt.size) {
			got, err := search(t.Context(), tt.opts)
			if name != "largest" && (err != nil || !slices.Contains([]string{"", "0", "[]"}, got)) {
				t.Errorf("%s %v %q: got %s, %v", name, tt.size, tt.opts.Pattern, got, err)
			}
		}
	}
}

func TestFailedSaveEndsTheSearch(t *testing.T) {
	full := errors.New("disk full")
	for name, search := range searches(babble(t, gen.Fast), Size{3, 3}) {
		for good := range 2 {
			saves := 0
			_, err := search(t.Context(), Options{Symmetric: true, Save: func([]byte) error {
				if saves++; saves > good {
					return full
				}
				return nil
			}})
			if err != full {
				t.Errorf("%s, after %d saves: got %v", name, good, err)
			}
		}
	}
}

// A pattern that parses means the same when it is printed and read again, and
// the grids found have its letters.
func FuzzPattern(f *testing.F) {
	for _, text := range []string{"c??/???/??d", "C.. ... ..D", "c,?,?\r\n?,?,?\r\n?,?,?", "ё?/и\u0306?", "?", "\xff", "//"} {
		f.Add(text, uint8(3), uint8(3))
	}
	dict := build(f, strings.Fields("cat ore wed cow are ted at to a ёж ей"), gen.Options{ByLength: true, Folds: map[rune]rune{'ё': 'е'}})
	f.Fuzz(func(t *testing.T, text string, rows, cols uint8) {
		size, opts := Size{int(rows % 5), int(cols % 5)}, Options{Pattern: text, Threads: 1}
		q, err := newQuestion(dict, size, opts)
		if err != nil || text == "" {
			return
		}
		again, err := newQuestion(dict, size, Options{Pattern: q.pattern.String()})
		if err != nil || again.pattern.String() != q.pattern.String() {
			t.Fatalf("%v reads back as %v, %v", q.pattern, again.pattern, err)
		}
		var got []Grid
		if err := List(t.Context(), dict, size, opts, func(g Grid) bool { got = append(got, g); return true }); err != nil {
			t.Fatal(err)
		}
		want := slowList(slices.Collect(dict.Words()), size, strings.Split(q.pattern.String(), "/"), false, false)
		same(t, "list", texts(want), texts(got))
	})
}
