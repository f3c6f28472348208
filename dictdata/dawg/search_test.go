package dawg_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

type found struct {
	Prefixes       []int
	Prefix, Suffix int
	All, Whole     [][2]int
}

// slowSearch tries every part of the text.
func slowSearch(d *dawg.Dict, text string) (f found) {
	inWord := func(r rune, _ int) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) || r == '_' }
	for end := range len(text) + 1 {
		if d.Contains(text[:end]) {
			f.Prefixes, f.Prefix = append(f.Prefixes, end), end
		}
		if d.Contains(text[len(text)-end:]) {
			f.Suffix = end
		}
	}
	for whole, matches := range map[bool]*[][2]int{false: &f.All, true: &f.Whole} {
		for start := 0; start < len(text); start++ {
			for end := len(text); end > start; end-- {
				if d.Contains(text[start:end]) && !(whole && (inWord(utf8.DecodeLastRuneInString(text[:start])) || inWord(utf8.DecodeRuneInString(text[end:])))) {
					*matches, start = append(*matches, [2]int{start, end}), end-1
					break
				}
			}
		}
	}
	return f
}

func collect(matches func(func(int, int) bool)) (all [][2]int) {
	for start, end := range matches {
		all = append(all, [2]int{start, end})
	}
	return all
}

func checkSearch(t *testing.T, d *dawg.Dict, text string) {
	t.Helper()
	got := found{Prefixes: slices.Collect(d.Prefixes(text)), All: collect(d.Find(text)), Whole: collect(d.FindWhole(text))}
	got.Prefix, _ = d.LongestPrefix(text)
	got.Suffix, _ = d.LongestSuffix(text)
	b := []byte(text)
	inBytes := found{Prefixes: slices.Collect(d.PrefixesBytes(b)), All: collect(d.FindBytes(b)), Whole: collect(d.FindWholeBytes(b))}
	inBytes.Prefix, _ = d.LongestPrefixBytes(b)
	inBytes.Suffix, _ = d.LongestSuffixBytes(b)
	want := slowSearch(d, text)
	if diff := cmp.Diff([]found{want, want}, []found{got, inBytes}); diff != "" {
		t.Fatalf("%+q in %+q (-want +got):\n%s", d.Heaviest("", 20), text, diff)
	}
}

func TestSearchMatchesItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 7))
	rounds := 96
	if testing.Short() {
		rounds = 16
	}
	for round := range rounds {
		letters := []rune([]string{"ab", "abcA -_1", "aяЯé —", "a一丁，😀"}[round%4])
		var words []string
		for range 1 + rng.IntN(10) {
			words = append(words, randomWord(rng, letters, 5))
		}
		for _, d := range variants(t, words, gen.Options{Exact: round%3 == 0}) {
			for range 8 {
				var text string
				for range rng.IntN(8) {
					text += []string{words[rng.IntN(len(words))], randomWord(rng, letters, 4), " ", "\xff", "\x80", "\xe4\xb8", "~"}[min(rng.IntN(7), rng.IntN(7))]
				}
				checkSearch(t, d, text)
			}
		}
	}
}

func FuzzSearch(f *testing.F) {
	f.Add("a ab é 가 ς", "AB e\u0301\u00ad\u1100\u1161 ΑΣ\xff")
	f.Fuzz(func(t *testing.T, list, text string) {
		for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
			if d, err := gen.Build(strings.Fields(list), gen.Options{Layout: layout, Exact: true}); err == nil && len(text) < 60 {
				checkSearch(t, d, text)
			}
			if d, err := gen.Build(strings.Fields(list), gen.Options{Layout: layout, LooseSpaces: true}); err == nil {
				d.LongestSuffix(text)
				for start, end := range d.Find(text) {
					if !d.Contains(text[start:end]) && !strings.Contains(text, "Σ") {
						t.Fatalf("found %+q, which is no word", text[start:end])
					}
				}
			}
		}
	})
}

func TestSearchInAnySpelling(t *testing.T) {
	const text = "A CAFÉ, cafe; 가각 rain\u00adbow \u00adrain\u00ad."
	for _, d := range variants(t, []string{"café", "caf", "가", "rain", "rainbow"}, gen.Options{}) {
		for _, form := range []norm.Form{norm.NFC, norm.NFD} {
			var got []string
			spelled := form.String(text)
			for start, end := range d.Find(spelled) {
				got = append(got, norm.NFC.String(spelled[start:end]))
			}
			if diff := cmp.Diff([]string{"CAFÉ", "caf", "가", "rain\u00adbow", "rain"}, got); diff != "" {
				t.Errorf("%+q (-want +got):\n%s", spelled, diff)
			}
			if n, _ := d.LongestSuffix(form.String("my CAFÉ")); n != len(form.String("CAFÉ")) {
				t.Errorf("the longest suffix has %d bytes", n)
			}
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	long := strings.Repeat("ёж", 20)
	for _, d := range variants(t, []string{"cat", "café", "ệ", long}, gen.Options{KeepOrder: true}) {
		for _, text := range []string{"cat", "CAFE\u0301 e\u0302\u0323 一", long} {
			b, total := []byte(text), 0
			allocs := testing.AllocsPerRun(5, func() {
				onStack := [...]byte{'c', 'a', 't'}
				d.ContainsBytes(onStack[:])
				d.LongestPrefixBytes(onStack[:])
				d.ContainsBytes(b)
				d.HasPrefixBytes(b)
				d.IndexBytes(b)
				d.WeightBytes(b)
				d.LongestPrefix(text)
				d.LongestSuffixBytes(b)
				for n := range d.Prefixes(text) {
					total += n
				}
				for _, end := range d.Find(text) {
					total += end
				}
				for _, end := range d.FindWholeBytes(b) {
					total += end
				}
			})
			if allocs != 0 || total == 0 {
				t.Errorf("%q: %v allocations, and matches that end at %d in all", text, allocs, total)
			}
		}
	}
}

func ExampleDict_Find() {
	d, _ := gen.Build([]string{"cat", "catalog", "log"}, gen.Options{})
	const text = "Catalogs list a cat"
	for start, end := range d.Find(text) {
		fmt.Println(start, text[start:end])
	}
	for start, end := range d.FindWhole(text) {
		fmt.Println(start, text[start:end], "(whole)")
	}
	fmt.Println(d.LongestPrefix("catapult"))
	// Output:
	// 0 Catalog
	// 16 cat
	// 16 cat (whole)
	// 3 true
}

func ExampleDict_LongestPrefix() {
	d, _ := gen.Build([]string{"/api", "/api/users", ".gz", ".tar.gz"}, gen.Options{Exact: true})
	const path = "/api/users/all.tar.gz"
	if n, ok := d.LongestPrefix(path); ok {
		fmt.Println(path[:n])
	}
	if n, ok := d.LongestSuffix(path); ok {
		fmt.Println(path[len(path)-n:])
	}
	for n := range d.Prefixes(path) {
		fmt.Println(n)
	}
	// Output:
	// /api/users
	// .tar.gz
	// 4
	// 10
}
