package dawg_test

import (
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

func inWord(r rune) bool {
	return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.N) && !unicode.Is(unicode.Variation_Selector, r) && r != 0x20E3
}

func isUnspaced(r rune) bool {
	return inWord(r) && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar) ||
		strings.ContainsRune("ーｰ〆\u3099\u309aﾞﾟ", r)
}

// continuesWord reports whether next makes a longer word of a match that ends in last.
func continuesWord(last, next rune) bool {
	if isUnspaced(next) {
		return unicode.IsMark(next)
	}
	return inWord(next) && !isUnspaced(last)
}

// precedesWord reports whether previous makes a longer word of a match that starts with first.
func precedesWord(previous, first rune) bool {
	if isUnspaced(first) {
		return unicode.IsMark(first) && inWord(previous)
	}
	return inWord(previous) && !isUnspaced(previous)
}

// slowSearch tries every part of the text.
func slowSearch(d *dawg.Dict, text string) (f found) {
	sides := func(at int) (before, after rune) {
		before, _ = utf8.DecodeLastRuneInString(text[:at])
		after, _ = utf8.DecodeRuneInString(text[at:])
		return before, after
	}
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
				if d.Contains(text[start:end]) && !(whole && (precedesWord(sides(start)) || continuesWord(sides(end)))) {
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
		letters := []rune([]string{"ab", "abcA -_1", "aяЯé —", "a一丁，😀", "aก\u0e34\ufe0f\x00"}[round%5])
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

// Long texts cross the sieve's blocks, and long words leave its window.
func TestFindInLongTexts(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 9))
	for round := range 60 {
		letters := []rune([]string{"ab ", "abc\x00", "aaaaaaaab", "aaabbbcccdddeeefff é"}[round%4])
		words := []string{strings.Repeat("a", 25+round)}
		for range rng.IntN(30) {
			words = append(words, randomWord(rng, letters, 6))
		}
		fast, walked := build(t, words, gen.Options{Exact: round%3 > 0}), build(t, words, gen.Options{Exact: round%3 > 0, Layout: gen.Compact})
		text := randomWord(rng, letters, 500) + words[0] + randomWord(rng, letters, 900)
		if diff := cmp.Diff(collect(walked.Find(text)), collect(fast.Find(text))) + cmp.Diff(collect(walked.FindWhole(text)), collect(fast.FindWholeBytes([]byte(text)))); diff != "" {
			t.Fatalf("%q in %q (-compact +fast):\n%s", words, text, diff)
		}
	}
}

func TestWholeWordsBesideEmojiAndWithoutSpaces(t *testing.T) {
	for _, d := range variants(t, []string{"darn", "笨蛋", "บ้า", "ก"}, gen.Options{}) {
		for text, want := range map[string]string{
			"❤️darn 1️⃣darn darn❤️": "darn darn darn", "你是笨蛋吗": "笨蛋", "他说darn了 x笨蛋x": "darn 笨蛋", "คนบ้ามาก": "บ้า ก", "กิน darned": "",
		} {
			var got []string
			for start, end := range d.FindWhole(text) {
				got = append(got, text[start:end])
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%s has %q, want %s", text, got, want)
			}
		}
	}
}

func FuzzSearch(f *testing.F) {
	f.Add("a ab é 가 ς", "AB e\u0301\u00ad\u1100\u1161 ΑΣ\xff")
	f.Fuzz(func(t *testing.T, list, text string) {
		for _, layout := range allLayouts {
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
		for _, text := range []string{"cat", "CAFE\u0301 e\u0302\u0323 一", long, strings.Repeat("cat ", 100)} {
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

func TestLongestEndsOfOddKeys(t *testing.T) {
	for _, c := range []struct {
		keys           []string
		exact          bool
		text           string
		prefix, suffix int
	}{
		{[]string{"ǘeǘeü"}, false, "x u\u0308\u0301eu\u0308\u0301eu\u0308", 0, 15},
		{[]string{"", "a"}, true, "B", 0, 0},
		{[]string{"\xd0", "\x80b"}, true, "\xd0\x80b", 1, 2},
	} {
		d, err := gen.Build(c.keys, gen.Options{Exact: c.exact})
		if err != nil {
			t.Fatal(err)
		}
		prefix, _ := d.LongestPrefix(c.text)
		if suffix, _ := d.LongestSuffix(c.text); prefix != c.prefix || suffix != c.suffix {
			t.Errorf("%q in %q: got %d and %d, want %d and %d", c.keys, c.text, prefix, suffix, c.prefix, c.suffix)
		}
	}
}
