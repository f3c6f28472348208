package dawg_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

func build(t testing.TB, words []string, opts gen.Options) *dawg.Dict {
	t.Helper()
	d, err := gen.Build(words, opts)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func eachLayout(t *testing.T, test func(*testing.T, gen.Layout)) {
	for _, layout := range allLayouts {
		t.Run(string(layout), func(t *testing.T) { test(t, layout) })
	}
}

func runeRange(first rune, n int) []rune {
	runes := make([]rune, n)
	for i := range runes {
		runes[i] = first + rune(i)
	}
	return runes
}

func randomWord(rng *rand.Rand, alphabet []rune, longest int) string {
	word := make([]rune, 1+rng.IntN(longest))
	for i := range word {
		word[i] = alphabet[min(rng.IntN(len(alphabet)), rng.IntN(2*len(alphabet)))]
	}
	return string(word)
}

// wordsFrom lists what c accepts, and checks that Edges, Step and Mask agree.
func wordsFrom(t *testing.T, d *dawg.Dict, c dawg.Cursor, prefix string) []string {
	var words []string
	if c.Final() {
		words = append(words, prefix)
	}
	var mask uint64
	for e := c.Edges(); e.Next(); {
		mask |= 1 << e.Letter()
		if next, ok := c.Step(e.Letter()); !ok || next != e.Target() {
			t.Fatalf("after %q, Step(%d) and Edges disagree", prefix, e.Letter())
		}
		words = append(words, wordsFrom(t, d, e.Target(), prefix+string(d.Rune(e.Letter())))...)
	}
	if c.Mask() != mask {
		t.Fatalf("after %q, Mask() = %b, want %b", prefix, c.Mask(), mask)
	}
	return words
}

// checkAgainstSlice holds d's whole API to a sorted slice.
func checkAgainstSlice(t *testing.T, d *dawg.Dict, words, queries []string) {
	t.Helper()
	if diff := cmp.Diff(words, slices.Collect(d.Words())); diff != "" || d.Len() != len(words) {
		t.Fatalf("Len() = %d, Words() (-want +got):\n%s", d.Len(), diff)
	}
	for rank, want := range words {
		if got, ok := d.Word(rank); !ok || got != want {
			t.Fatalf("Word(%d) = %q, %v, want %q", rank, got, ok, want)
		}
	}
	type answers struct {
		Contains, HasPrefix, Ranked bool
		Rank                        int
	}
	for i, query := range slices.Concat(queries, words) {
		at, found := slices.BinarySearch(words, query)
		end := at
		for end < len(words) && strings.HasPrefix(words[end], query) {
			end++
		}
		want := answers{Contains: found, HasPrefix: end > at, Ranked: found}
		if found {
			want.Rank = at
		}
		got := answers{Contains: d.Contains(query), HasPrefix: d.HasPrefix(query)}
		if got.Rank, got.Ranked = d.Rank(query); got != want {
			t.Fatalf("%q (-want +got):\n%s", query, cmp.Diff(want, got))
		}
		if i < 10 {
			if diff := cmp.Diff(words[at:end], slices.Collect(d.WordsWithPrefix(query)), cmpopts.EquateEmpty()); diff != "" {
				t.Fatalf("WordsWithPrefix(%q) (-want +got):\n%s", query, diff)
			}
		}
	}
	if diff := cmp.Diff(words, wordsFrom(t, d, d.Root(), "")); diff != "" {
		t.Fatalf("the cursor's words (-want +got):\n%s", diff)
	} else if d.KeysV1 != nil { // it has no roots by length
		return
	}
	byLength := map[int][]string{}
	for _, w := range words {
		n := utf8.RuneCountInString(w)
		byLength[n] = append(byLength[n], w)
	}
	if byLength[d.MaxLen()] == nil {
		t.Fatalf("no word has MaxLen() = %d letters", d.MaxLen())
	}
	total := 0
	for n := -1; n <= d.MaxLen()+1; n++ {
		root, ok := d.RootOfLength(n)
		if got := wordsFrom(t, d, root, ""); !ok || !slices.Equal(got, byLength[n]) {
			t.Fatalf("RootOfLength(%d), %v (-want +got):\n%s", n, ok, cmp.Diff(byLength[n], got))
		}
		total += len(byLength[n])
	}
	if total != len(words) {
		t.Fatalf("a word is longer than MaxLen() = %d", d.MaxLen())
	}
}

func TestAgainstSortedSlice(t *testing.T) {
	// The sizes straddle each width in the format: masks, labels and indexes.
	alphabets := [][]rune{
		[]rune("a"), []rune("ab"), runeRange('a', 26), append(runeRange('а', 32), 'ё'), []rune("a'é\ufffd語😀"),
		runeRange(0x4E00, 63), runeRange(0x4E00, 64), runeRange(0x4E00, 65),
		runeRange(0x4E00, 254), runeRange(0x4E00, 255), append(runeRange(0x4E00, 700), 'a'),
	}
	sizes := []int{1, 2, 30, 400, 4000}
	if testing.Short() {
		sizes = []int{1, 300}
	}
	eachLayout(t, func(t *testing.T, layout gen.Layout) {
		rng := rand.New(rand.NewPCG(1, 2))
		for _, alphabet := range alphabets {
			for _, size := range sizes {
				var words, queries []string
				for range size {
					words = append(words, randomWord(rng, alphabet, 9))
					queries = append(queries, randomWord(rng, alphabet, 4), words[len(words)-1]+"?")
				}
				if size > 100 {
					words = append(words, string(alphabet[:len(alphabet)/2+1]), string(alphabet[len(alphabet)/2:]))
				}
				d := build(t, words, gen.Options{Layout: layout, ByLength: layout != gen.Hash})
				slices.Sort(words)
				checkAgainstSlice(t, d, slices.Compact(words), append(queries, ""))
			}
		}
	})
}

func FuzzRoundTrip(f *testing.F) {
	f.Add("a ab b", "ab")
	f.Add("ёж Еж йод café CAFE\u0301 語", "ЁЖ")
	f.Add("ǅ ſ ς Σ ı İ ẞ K", "\xc3")
	f.Fuzz(func(t *testing.T, text, query string) {
		var dicts []*dawg.Dict
		for _, layout := range allLayouts {
			d, err := gen.Build(strings.Split(text, " "), gen.Options{Layout: layout, ByLength: layout != gen.Hash})
			if err != nil {
				return
			}
			dicts = append(dicts, d)
		}
		words, err := wordlist.Clean(strings.Split(text, " "), wordlist.Options{})
		if err != nil {
			t.Fatal(err)
		}
		_, isListed := slices.BinarySearch(words, listed(query, wordlist.Options{}))
		for _, d := range dicts {
			checkAgainstSlice(t, d, words, nil)
			if c, _ := d.Root().Walk(query); d.Contains(query) != c.Final() || c.Final() && !isListed && !strings.ContainsAny(text+query, "Σς"+invisibles) {
				t.Fatalf("%q: Contains %v, Walk %v, listed %v", query, d.Contains(query), c.Final(), isListed)
			}
		}
	})
}

func TestQueriesAreFolded(t *testing.T) {
	words := []string{"café", "ёж", "йод", "kin", "tiếng", "\ufffd", "ẹ́", "が"}
	tests := []struct {
		opts    gen.Options
		yes, no []string
	}{
		{
			gen.Options{},
			[]string{"CAFÉ", "cafe\u0301", "CAFE\u0301", "ЁЖ", "е\u0308ж", "И\u0306ОД", "\u212aİN", "tie\u0302\u0301ng", "TIÊ\u0301NG", "\ufffd", "e\u0323\u0301", "か\u3099"},
			[]string{"", "cafe", "еж", "иод", "ki\u0301n", "\xff", "caf\xc3", "\xc1\xabin", "\xed\xa0\x80", "kin\x00", "\u0301"},
		},
		{gen.Options{Folds: map[rune]rune{'ё': 'е', 'é': 'e'}}, []string{"еж", "ёж", "ЁЖ", "Е\u0308Ж", "cafe", "CAFÉ", "cafe\u0301"}, []string{"иод"}},
		{gen.Options{KeepCase: true}, []string{"café", "cafe\u0301"}, []string{"Café", "ЁЖ"}},
	}
	eachLayout(t, func(t *testing.T, layout gen.Layout) {
		for _, test := range tests {
			test.opts.Layout = layout
			d := build(t, words, test.opts)
			for _, query := range slices.Concat(test.yes, test.no) {
				_, ranked := d.Rank(query)
				if want := slices.Contains(test.yes, query); d.Contains(query) != want || ranked != want {
					t.Errorf("%+v: %+q: Contains %v and Rank %v, want %v", test.opts, query, d.Contains(query), ranked, want)
				}
			}
		}
	})
}

// The example in the comment on TablesV1, spelled out.
func TestFormatExample(t *testing.T) {
	want := dawg.TablesV1{
		Words:   3,
		Longest: 2,
		Runes:   "a\x00\x00b\x00\x00",
		Codes:   strings.Repeat("\x00", 'a') + "\x01\x02",
		Roots:   "\x00\x00\x00\x00",
		Edges:   []uint32{1<<9 | 255, 255, 2<<9 | 1<<8 | 1, 1<<8 | 2, 1<<8 | 2, 255, 255},
		Masks:   []uint64{0b10_00_11, 0},
		Ranks:   []uint64{0b10_00_00_00, 0}, RankBits: 2,
	}
	if diff := cmp.Diff(want, build(t, []string{"a", "ab", "b"}, gen.Options{KeepCase: true}).V1); diff != "" {
		t.Errorf("tables (-want +got):\n%s", diff)
	}
}

func TestOutOfRange(t *testing.T) {
	check := func(t *testing.T, d *dawg.Dict) {
		for _, l := range []dawg.Letter{dawg.NoLetter, -2, -257, 2, 253, 254, 255, 256, 1 << 30} {
			c, ok := d.Root().Step(l)
			e := c.Edges()
			if _, again := c.Step(0); ok || again || c.Final() || c.Mask() != 0 || e.Next() || d.Rune(l) != utf8.RuneError {
				t.Errorf("letter %d does not lead to a dead end", l)
			}
		}
		for _, rank := range []int{-1, d.Len()} {
			if word, ok := d.Word(rank); ok {
				t.Errorf("Word(%d) = %q", rank, word)
			}
		}
		if _, ok := d.RootOfLength(1); ok || d.Contains("") || d.HasPrefix("") != (d.Len() > 0) || d.Letter(-1) != dawg.NoLetter {
			t.Error("a by-length root, the empty word or the empty prefix is wrong")
		}
	}
	check(t, new(dawg.Dict))
	eachLayout(t, func(t *testing.T, layout gen.Layout) {
		check(t, build(t, []string{"a", "ab", "b"}, gen.Options{Layout: layout}))
	})
}

func TestLookupsAllocateNothing(t *testing.T) {
	eachLayout(t, func(t *testing.T, layout gen.Layout) {
		d := build(t, []string{"café", "cat", "ёж"}, gen.Options{Layout: layout})
		allocs := testing.AllocsPerRun(10, func() {
			for _, query := range []string{"CAT", "cafe\u0301", "ЁЖ", "語", "cab"} {
				d.Contains(query)
				d.HasPrefix(query)
				d.Rank(query)
			}
			for e := d.Root().Edges(); e.Next(); {
				e.Target().Mask()
			}
		})
		if allocs != 0 {
			t.Errorf("%v allocations, want 0", allocs)
		}
	})
}
