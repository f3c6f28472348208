package ctest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// A twin is the Go reader of a header's words, with the values of each by its rank.
type twin struct {
	*dawg.Dict
	values [][]int
	latin1 *dawg.Dict // the keys with a letter for each byte, if some key is not UTF-8: the C reader's cursors then go by bytes
}

// answer is what testdata/driver.c must print for a query.
func (d twin) answer(query string) string {
	var numbers []int
	flag := func(ok bool) { numbers = append(numbers, map[bool]int{true: 1}[ok]) }
	word := func(w string, size int) {
		if numbers = append(numbers, len(w)); len(w) < size {
			for _, b := range []byte(w) {
				numbers = append(numbers, int(b))
			}
		}
	}
	flag(d.Contains(query))
	flag(d.HasPrefix(query))
	longest, _ := d.LongestPrefix(query)
	numbers = append(numbers, longest)
	index, found := d.Index(query)
	if flag(found); !found {
		index = 7
	}
	numbers = append(numbers, index)
	at, _ := d.At(index)
	word(at, len(at)+1)
	words := slices.Collect(d.WordsWithPrefix(query))
	if numbers = append(numbers, len(words)); len(words) == 0 {
		words = []string{""}
	}
	word(words[0], 3)
	word(words[len(words)/2], 1<<20)
	word(words[len(words)-1], 0)
	word("", 0)
	paths, path := d.Dict, query
	if d.latin1 != nil {
		paths, path = d.latin1, asLatin1(query)
	}
	c, walked := paths.Root().Walk(path)
	if flag(walked); !walked {
		c = paths.Root()
	}
	flag(c.Final())
	for i, e := 0, c.Edges(); i < 5 && e.Next(); i++ {
		numbers = append(numbers, int(paths.Rune(e.Letter())))
		flag(e.Target().Final())
	}
	c = paths.Root()
	for _, b := range []byte(query[:min(3, len(query))]) {
		next, ok := c.Step(paths.Letter(rune(b)))
		if flag(ok); ok {
			c = next
		}
	}
	suffix, _ := d.LongestSuffix(query)
	separator := (query + " ")[len(query)/2]
	start, hasSuffix := d.MatchSuffix(query, separator)
	end, hasPrefix := d.MatchPrefix(query, separator)
	numbers = append(numbers, suffix)
	flag(hasSuffix)
	flag(hasPrefix)
	numbers = append(numbers, map[bool]int{false: 7, true: start}[hasSuffix], map[bool]int{false: 7, true: end}[hasPrefix])
	if d.values != nil {
		values, ofSuffix := d.valuesOf(query), d.valuesOf(query[len(query)-suffix:])
		if suffix == 0 || len(ofSuffix) == 0 {
			suffix, ofSuffix = 0, values
		}
		numbers = append(numbers, len(values), append(values, 7, 7)[1], min(len(values), 1), append(values, 7)[0], suffix, append(ofSuffix, 7)[0])
	}
	if d.Weighted() {
		for _, w := range d.Heaviest(query, 6) {
			w, _, _ = strings.Cut(w, "\x00")
			for _, b := range []byte(w + "\x00") {
				numbers = append(numbers, int(b))
			}
		}
	}
	return strings.Trim(fmt.Sprint(numbers), "[]") + " "
}

func (d twin) valuesOf(key string) []int {
	if rank, ok := d.Rank(key); ok {
		return slices.Clone(d.values[rank])
	}
	return nil
}

func asLatin1(s string) string {
	s, _ = charmap.ISO8859_1.NewDecoder().String(s)
	return s
}

// bakeMap writes d.h with random weights and values. With multi, a key has up to three.
func (f folder) bakeMap(rng *rand.Rand, words []string, opts gen.Options, multi bool) twin {
	weights := make([]float64, len(words))
	for i := range weights {
		weights[i] = float64(rng.IntN(50)) / 4
	}
	d, err := gen.BuildWeighted(words, weights, opts)
	if err != nil {
		f.Fatal(err)
	}
	baked, file := twin{Dict: d}, emit.Options{Name: "d", ValueType: "uint16", Multi: multi}
	for key := range d.Words() {
		values := []int{rng.IntN(1000), rng.IntN(1000), rng.IntN(1000)}[:map[bool]int{false: 1, true: rng.IntN(4)}[multi]]
		for _, value := range values {
			file.Values = append(file.Values, wordlist.Entry{Word: key, Value: fmt.Sprint(value)})
		}
		if len(values) == 0 {
			file.Values = append(file.Values, wordlist.Entry{Word: key, NoValue: true})
		}
		baked.values = append(baked.values, values)
	}
	if keys := slices.Collect(d.Words()); !utf8.ValidString(strings.Join(keys, " ")) {
		for i, key := range keys {
			keys[i] = asLatin1(key)
		}
		if baked.latin1, err = gen.Build(keys, gen.Options{Exact: true}); err != nil {
			f.Fatal(err)
		}
	}
	f.writeHeader(d, file)
	return baked
}

func (f folder) compare(run target, d twin, queries []string) {
	f.Helper()
	var input strings.Builder
	for _, q := range queries {
		fmt.Fprintf(&input, "%x\n", q)
	}
	got := strings.Split(run(f, "testdata/driver.c", input.String()), "\n")
	if len(got) != len(queries)+1 {
		f.Fatalf("%d answers to %d queries", len(got)-1, len(queries))
	}
	for i, q := range queries {
		if diff := cmp.Diff(d.answer(q), got[i]); diff != "" {
			f.Fatalf("%+q in %+.200q (-Go +C):\n%s", q, slices.Collect(d.Words())[:min(40, d.Len())], diff)
		}
	}
}

var oddPieces = []string{
	"\u00ad", "\u200b", "\ufeff", "\u202e", "\u0301", "\u0344", "\u0308", " ", "\t\u00a0", "\x00", "\xff", "\xcc", "\xe2\x80", "\xc0\x80", "\xe0\x80\x80",
	"\xed\xa0\x80", "\xf4\x90\x80\x80", "\xf0\x8f\xbf\xbf", "\xf8\x88\x80\x80\x80", "\ufffd", "\u212a", "İ", "Σ", "𐐀", strings.Repeat("\u0301\u0323", 20),
}

// randomQueries are words, and their other spellings, parts and damaged forms.
func randomQueries(rng *rand.Rand, words []string, letters []rune, n int) []string {
	queries := []string{""}
	for len(queries) < n {
		q := words[rng.IntN(len(words))]
		for range rng.IntN(4) {
			runes := []rune(q + "?")
			at := len(string(runes[:rng.IntN(len(runes))]))
			switch at = min(at, len(q)); rng.IntN(9) {
			case 0:
				q = strings.ToUpper(q)
			case 1:
				q = norm.NFD.String(q)
			case 2:
				q = norm.NFC.String(q)
			case 3:
				q = q[:at]
			case 4:
				q = q[:rng.IntN(len(q)+1)]
			case 5:
				q = q[:at] + oddPieces[rng.IntN(len(oddPieces))] + q[at:]
			case 6:
				q += words[rng.IntN(len(words))]
			case 7:
				q = q[:at] + string(letters[rng.IntN(len(letters))]) + q[at:]
			case 8:
				runes = runes[:len(runes)-1]
				rng.Shuffle(min(len(runes), 3), func(i, j int) { runes[i], runes[j] = runes[j], runes[i] })
				q = string(runes)
			}
		}
		queries = append(queries, q[:min(len(q), 190)])
	}
	return queries
}

// standIns are letters of the alphabets below that stand for no text, for long ones, and for bytes that are not UTF-8.
var standIns = strings.NewReplacer("\ue000", "", "\ue001", "longerthanblock", "\ue002", strings.Repeat("x", 70), "\ue080", "\x80", "\ue0d0", "\xd0", "\ue0ff", "\xff")

func randomWords(rng *rand.Rand, letters []rune, n int) (words []string) {
	for range n {
		word := make([]rune, 1+rng.IntN(5))
		for i := range word {
			word[i] = letters[rng.IntN(1+rng.IntN(len(letters)))]
		}
		words = append(words, standIns.Replace(string(word)))
	}
	return words
}

func han(n int) (s string) {
	for i := range rune(n) {
		s += string(0x4E00 + 3*i)
	}
	return s
}

func TestRandomDictionaries(t *testing.T) {
	ascii := "abcdefghijklmnopqrstuvwxyz"
	for i, c := range []struct {
		letters string
		words   int
		opts    gen.Options
		devices bool
	}{
		{"a", 1, gen.Options{}, false},
		{ascii, 700, gen.Options{KeepOrder: true}, true},
		{"abc", 300, gen.Options{}, false},
		{ascii, 9000, gen.Options{Smaller: true}, false},
		{"aAb \x00é\u0301\ufffd𐐀", 200, gen.Options{Exact: true}, true},
		{"abZz.@[é", 200, gen.Options{IgnoreASCIICase: true}, true},
		{"ab\ue000", 60, gen.Options{Exact: true}, false},
		{"ab\ue000\ue080\ue0d0\ue0ffЀ", 100, gen.Options{Exact: true, KeepOrder: true}, true},
		{"ab\ue001", 300, gen.Options{}, false},
		{"ab\ue001\ue002", 100, gen.Options{IgnoreASCIICase: true}, false},
		{"ab ;", 100, gen.Options{LooseSpaces: true}, false},
		{"abB\u00ad", 50, gen.Options{KeepCase: true}, false},
		{"еёийабв", 200, gen.Options{Folds: map[rune]rune{'ё': 'е'}}, true},
		{"eéëuüǘ", 100, gen.Options{}, false},
		{"eéë", 30, gen.Options{Folds: map[rune]rune{'ë': 'e'}}, false},
		{"iıIİşs", 100, gen.Options{Locale: "tr"}, false},
		{"ασςάι ", 200, gen.Options{KeepOrder: true}, true},
		{"αΑάΆ\u1f71ιΙϊΐ\u0308\u0301\u0344\u0345ᾳ\u0313", 60, gen.Options{}, false},
		{"eEêÊệẹ\u0323\u0302\u0301ếoơ\u031bợ", 100, gen.Options{}, true},
		{"jJǰ\u030cyẙY\u030aåÅ\u212b", 60, gen.Options{}, false},
		{"가각나힣\u1100\u1102\u1161\u11a8", 100, gen.Options{}, true},
		{"যয\u09bc\u09dfড\u09dc\u09c7\u09be\u09cb\u09cd", 100, gen.Options{}, false},
		{"اأ\u0654\u0655\u064e\u0651\u0650بآ", 100, gen.Options{}, false},
		{"かが\u3099はぱ\u309a豈\uf900", 60, gen.Options{}, false},
		{"\u0f40\u0f71\u0f72\u0f73\u0f42\u0fb7\u0f43", 60, gen.Options{}, false},
		{han(600) + "𐐨a", 5000, gen.Options{}, false},
	} {
		for j, layout := range []gen.Layout{gen.Compact, gen.Fast} {
			t.Run(fmt.Sprint(i, layout), func(t *testing.T) {
				t.Parallel()
				f, rng, letters, opts := newFolder(t), rand.New(rand.NewPCG(uint64(i), uint64(j))), []rune(c.letters), c.opts
				words := randomWords(rng, letters, c.words)
				opts.Layout = layout
				d := f.bakeMap(rng, words, opts, i/2%2 == j)
				queries := randomQueries(rng, words, letters, 2000)
				f.compare([]target{hostC, hostCpp}[i%2], d, queries)
				if c.devices {
					f.compare(bigEndian, d, queries[:500])
					f.compare(cortexM, d, queries[:200])
					f.compare(avr, d, queries[:40])
				}
			})
		}
	}
}

func TestShippedLists(t *testing.T) {
	for list, layout := range map[*dawg.Dict]gen.Layout{en.Dict: gen.Fast, ru.Dict: gen.Compact} {
		f, words := newFolder(t), slices.Collect(list.Words())
		rng := rand.New(rand.NewPCG(1, 1))
		d := f.bakeMap(rng, words, gen.Options{Layout: layout}, false)
		f.compare(hostC, d, randomQueries(rng, words, []rune(words[100]), 400))
	}
}

// The vectors have answers that were written down, so Go and C cannot be wrong together.
func TestSharedVectors(t *testing.T) {
	text, err := os.ReadFile("../../../gen/emit/testdata/vectors.tsv")
	if err != nil {
		t.Fatal(err)
	}
	var words, queries, want []string
	for line := range strings.Lines(string(text)) {
		if fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); fields[0] == "words" {
			words = fields[1:]
		} else if len(fields) == 2 {
			var query string
			fmt.Sscanf(fields[0], "%q", &query)
			queries, want = append(queries, fmt.Sprintf("%x", query)), append(want, fields[1])
		}
	}
	f := newFolder(t)
	f.bake(words, gen.Options{Folds: map[rune]rune{'ё': 'е'}, KeepOrder: true}, emit.Options{Name: "d"})
	for _, run := range []target{hostC, bigEndian, cortexM, avr} {
		var got []string
		for line := range strings.Lines(run(f, "testdata/driver.c", strings.Join(queries, "\n")+"\n")) {
			got = append(got, strings.Join(strings.Fields(line)[:4], " "))
		}
		if diff := cmp.Diff(want, got); diff != "" || len(got) == 0 {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}
