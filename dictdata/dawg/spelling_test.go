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
	"github.com/lexbake/lexbake/gen/wordlist"
)

// scripts are characters that compose, decompose, change places or fold in many ways.
var scripts = []string{
	"abABeé\u0301\u0341;\u037e",
	"eEêÊệẹ\u0323\u0302\u0301ếoơ\u031bợ",
	"eẹ\u0323\u0301\u0300éÉn\u0316",
	"jJǰ\u030cyẙY\u030aåÅ\u212b",
	"iIİı\u0307\u0323ị",
	"еЕёЁиЙ\u0306\u0308\u0301\u0483",
	"αΑάΆ\u1f71ιΙϊΐ\u0308\u0301\u0344\u0345ᾳ\u0313",
	"가각나\u1100\u1102\u1161\u11a8",
	"যয\u09bc\u09dfড\u09dc\u09c7\u09be\u09cb\u09cd",
	"اأ\u0654\u0655\u064e\u0651\u0650بآ",
	"ש\u05bc\u05c1\ufb2c\ufb49\u05b8",
	"かが\u3099はぱ\u309a豈\uf900",
	"\u0f40\u0f71\u0f72\u0f73\u0f42\u0fb7\u0f43",
}

const invisibles = "\u00ad\u200b\u200e\u2060\ufeff"

// wideWords take a dictionary past the 254 letters of plain layout fast.
func wideWords() (words []string) {
	for chunk := range slices.Chunk(runeRange(0x4E00, 260), 5) {
		words = append(words, string(chunk))
	}
	return words
}

// variants builds words in both layouts, and with a wide alphabet.
func variants(t testing.TB, words []string, opts gen.Options) []*dawg.Dict {
	compact, hash := opts, opts
	compact.Layout, hash.Layout = gen.Compact, gen.Hash
	return []*dawg.Dict{build(t, words, opts), build(t, words, compact), build(t, words, hash), build(t, slices.Concat(words, wideWords()), opts)}
}

// listed is the twin of a query's normal form.
func listed(query string, opts wordlist.Options) string {
	return opts.Normalize(strings.Map(func(r rune) rune {
		if strings.ContainsRune(invisibles, r) {
			return -1
		}
		return r
	}, query))
}

func TestSpellingsMatchXText(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	rounds := 16
	if testing.Short() {
		rounds = 4
	}
	for _, script := range scripts {
		for round := range rounds {
			opts := []wordlist.Options{{}, {}, {KeepCase: true}, {Locale: "tr"}}[round%4]
			letters := []rune(script)
			rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
			var lines, queries []string
			for range 1 + rng.IntN(12) {
				line := randomWord(rng, letters[:2+rng.IntN(len(letters)-1)], 4)
				mixed := []rune(norm.NFD.String(line))
				i, j := rng.IntN(len(mixed)), rng.IntN(len(mixed))
				mixed[i], mixed[j] = mixed[j], mixed[i]
				lines = append(lines, line)
				queries = append(queries, line, norm.NFC.String(line), norm.NFD.String(line), strings.ToUpper(line), strings.ToUpper(norm.NFD.String(line)), string(mixed),
					norm.NFC.String(string(mixed)), string(slices.Insert(mixed, i, []rune(invisibles)[j%5])), randomWord(rng, letters, 3))
			}
			words, _ := wordlist.Clean(lines, opts)
			for v, d := range variants(t, lines, gen.Options{KeepCase: opts.KeepCase, Locale: opts.Locale, KeepOrder: true}) {
				for _, query := range queries {
					word := listed(query, opts)
					_, want := slices.BinarySearch(words, word)
					rank, ranked := d.Rank(query)
					index, indexed := d.Index(query)
					byRank, _ := d.Word(rank)
					byIndex, _ := d.At(index)
					c, _ := d.Root().Walk(query)
					n, _ := d.LongestPrefix(query + "#")
					got := []bool{d.Contains(query), d.ContainsBytes([]byte(query)), c.Final(), ranked && byRank == word, indexed && byIndex == word, n > 0 && listed(query[n:], opts) == ""}
					if slices.Contains(got, !want) {
						t.Fatalf("variant %d of %+q, %+v: %+q is %+q; got %v, want all %v", v, words, opts, query, word, got, want)
					}
				}
			}
		}
	}
}

func TestAListFindsItsOwnLines(t *testing.T) {
	for _, c := range []struct {
		text    string
		opts    wordlist.Options
		yes, no []string
	}{
		{text: "rain\u00adbow\ncloud\n", yes: []string{"rainbow", "clo\u200bud"}, no: []string{"rain bow", "\u00ad"}},
		{text: "ice\u00a0tea\nhot  dog\nx\ny\nz\n", yes: []string{"ice tea", "hot\t dog"}, no: []string{"icetea", "ice tea "}},
		{text: "ice tea\nx\ny\n", no: []string{"ice  tea"}},
		{text: "a\u00adb\nab\n", opts: wordlist.Options{Format: wordlist.Lines}, yes: []string{"a\u200bb"}, no: []string{"\u00adab"}},
		{text: "οδός\nπρος\nπροσοχή\nοδός α\n", yes: []string{"ΟΔΌΣ", "ΠΡΟΣ", "ΠΡΟΣΟΧΉ", "ΟΔΌΣ Α"}, no: []string{"προσ", "ΠΡΟΣΟ"}},
		{text: "ΟΔΟΣ\nΣΟΦΟΣ\n", yes: []string{"οδος", "οδοσ"}},
		{text: "ΟΔΟΣ Β\nοδος α\nx\ny\nz\n", yes: []string{"ΟΔΟΣ Α"}},
		{text: "ΟΔΟΣ\n", opts: wordlist.Options{Locale: "el"}, yes: []string{"οδος"}, no: []string{"οδοσ"}},
		{text: "KAPI\nİNCİ\n", opts: wordlist.Options{Locale: "tr"}, yes: []string{"kapı", "inci"}, no: []string{"kapi", "INCI"}},
	} {
		list, err := wordlist.Read(strings.NewReader(c.text), "list", c.opts)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(c.text) {
			line = strings.TrimSuffix(line, "\n")
			c.yes = append(c.yes, line, norm.NFD.String(line))
		}
		for v, d := range variants(t, list.Words, gen.Options{Locale: c.opts.Locale, LooseSpaces: list.LooseSpaces}) {
			for _, query := range slices.Concat(c.yes, c.no) {
				_, ranked := d.Rank(query)
				n, _ := d.LongestPrefix(query)
				if want := slices.Contains(c.yes, query); d.Contains(query) != want || d.ContainsBytes([]byte(query)) != want || ranked != want || (n == len(query)) != want {
					t.Errorf("variant %d of %q: %+q: Contains %v, Rank %v, LongestPrefix %d", v, c.text, query, d.Contains(query), ranked, n)
				}
			}
		}
	}
	d := build(t, []string{"προς", "προσοχή"}, gen.Options{})
	for _, got := range [][]string{slices.Collect(d.WordsWithPrefix("ΠΡΟΣ")), d.Heaviest("ΠΡΟΣ", 5)} {
		if diff := cmp.Diff([]string{"προς", "προσοχή"}, got); diff != "" {
			t.Errorf("a last capital sigma may be either (-want +got):\n%s", diff)
		}
	}
}

func TestPlainAlphabetsHaveNoExtraTables(t *testing.T) {
	for _, words := range []string{"cat dog; `", "ёж йод", "café où garçon", "łódź żółć", "가 각"} {
		d := build(t, strings.Fields(words), gen.Options{})
		if diff := cmp.Diff(dawg.Dict{V1: d.V1}, *d); diff != "" {
			t.Errorf("%s: %s", words, diff)
		}
	}
}

func TestWordCharactersMatchUnicode(t *testing.T) {
	d := build(t, []string{"x"}, gen.Options{Exact: true})
	for r := rune(0); r <= unicode.MaxRune; r += 1 + r>>13 {
		whole := false
		for start := range d.FindWhole("x" + string(r)) {
			whole = start == 0
		}
		if whole == continuesWord('x', r) && utf8.ValidRune(r) {
			t.Fatalf("x before %U is a whole word: %v", r, whole)
		}
	}
}
