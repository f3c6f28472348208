package wordlist_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/gen/wordlist"
)

// slowFold gives Normalize a fold that changes nothing, which turns its short cut off.
func slowFold(word string, opts wordlist.Options) string {
	if len(opts.Folds) == 0 {
		opts.Folds = map[rune]rune{'q': 'q'}
	}
	return opts.Normalize(word)
}

// slowClean is Clean's plain twin, without the filters.
func slowClean(words []string, opts wordlist.Options) []string {
	var clean []string
	for _, w := range words {
		if w != "" {
			clean = append(clean, slowFold(w, opts))
		}
	}
	slices.Sort(clean)
	return slices.Compact(clean)
}

func TestCleanMatchesItsTwin(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	alphabets := []string{"az", "abz`{", "aZ\x00", "aeEé\u0301\u0323jJ\u030c", "еёЁи\u0306\u0308", "\u1100\u1161\u11a8가\u212bİ\U00010400"}
	options := []wordlist.Options{{}, {KeepCase: true}, {Folds: map[rune]rune{'ё': 'е', 'z': 'e', 'é': 'a'}}}
	rounds := 400
	if testing.Short() {
		rounds = 40
	}
	for range rounds {
		letters := []rune(alphabets[rng.IntN(len(alphabets))])
		opts := options[rng.IntN(len(options))]
		words := make([]string, rng.IntN(300))
		for i := range words {
			w := []rune(strings.Repeat("a", rng.IntN(30)))
			for range rng.IntN(5) {
				w = slices.Insert(w, rng.IntN(len(w)+1), letters[rng.IntN(len(letters))])
			}
			words[i] = string(w)
		}
		want := slowClean(words, opts)
		inputs := [][]string{words, want}
		for _, w := range words[:min(len(words), 20)] {
			// Short lists, so that the fast path judges each word and its order.
			inputs = append(inputs, []string{w}, []string{w, w}, []string{w, words[rng.IntN(len(words))]}, []string{w, strings.TrimSuffix(w, "a")})
		}
		for _, input := range inputs {
			before := slices.Clone(input)
			got, err := wordlist.Clean(input, opts)
			if err != nil {
				t.Fatal(err)
			}
			if want := slowClean(input, opts); !slices.Equal(want, got) {
				t.Fatal(cmp.Diff(want, got, cmpopts.EquateEmpty()))
			}
			if !slices.Equal(before, input) {
				t.Fatal("Clean changed its input")
			}
		}
	}
}

func TestFilters(t *testing.T) {
	const text = "Paris\nparis\nOslo\niPod\nox\nnaïve\nwell-known\nЁж\nёлка\n"
	for _, c := range []struct {
		opts          wordlist.Options
		want, dropped string
	}{
		{wordlist.Options{KeepCase: true, MaxLen: 4}, "Oslo|iPod|ox|Ёж|ёлка", "4 above --max-len"},
		{wordlist.Options{SkipCapitalized: true, MinLen: 5}, "naïve|paris|well-known", "3 capitalized (--skip-capitalized), 3 below --min-len"},
		{wordlist.Options{Alphabet: "A-Z-"}, "ipod|oslo|ox|paris|well-known", "3 outside --alphabet, 1 duplicate"},
		{wordlist.Options{Alphabet: "а-я", Folds: map[rune]rune{'ё': 'е'}, KeepCase: true}, "елка", "8 outside --alphabet"},
		{wordlist.Options{Alphabet: "а-яе\u0308", Exclude: []string{"Е\u0308Ж"}}, "ёлка", "7 outside --alphabet, 1 named by --exclude"},
	} {
		if list := wantWords(t, text, "list", c.opts, c.want); !strings.HasSuffix(list.Summary, "dropped "+c.dropped) {
			t.Errorf("summary %q, want dropped %s", list.Summary, c.dropped)
		}
		if got, err := wordlist.Clean(strings.Fields(text), c.opts); err != nil || strings.Join(got, "|") != c.want {
			t.Errorf("Clean: %q, %v, want %s", got, err, c.want)
		}
	}
	if list := wantWords(t, "дом\nёж\n", "list", wordlist.Options{Alphabet: "а-я"}, "дом"); len(list.Warnings) != 1 {
		t.Errorf("losing ё gave the warnings %v", list.Warnings)
	}
}

func TestCleanRefusals(t *testing.T) {
	for _, word := range []string{"caf\xe9", "\xff", strings.Repeat("b", 1001), strings.Repeat("Я", 100_000)} {
		if _, err := wordlist.Clean([]string{"a", word}, wordlist.Options{}); err == nil || !strings.HasPrefix(err.Error(), "word 2: ") {
			t.Errorf("%.10q: %v", word, err)
		}
	}
	if _, err := wordlist.Clean([]string{strings.Repeat("и\u0306", 1000)}, wordlist.Options{}); err != nil {
		t.Errorf("a word at the limit: %v", err)
	}
	for _, folds := range []map[rune]rune{{'a': 'b', 'b': 'A'}, {'a': 'b', 'A': 'c'}, {'a': '\u0301'}, {'a': -1}} {
		if _, err := wordlist.Clean(nil, wordlist.Options{Folds: folds}); err == nil {
			t.Errorf("folds %q were accepted", folds)
		}
	}
}

func TestNormalize(t *testing.T) {
	yo := map[rune]rune{'ё': 'е'}
	for _, c := range []struct {
		opts     wordlist.Options
		in, want string
	}{
		{wordlist.Options{}, "Е\u0308Ж", "ёж"},
		{wordlist.Options{}, "J\u030c", "ǰ"}, // only the small letter has a composed form
		{wordlist.Options{Locale: "tr_TR.UTF-8"}, "IŞIK İI\u0307i", "ışık iii"},
		{wordlist.Options{Locale: "de"}, "IΣ", "iσ"},
		{wordlist.Options{Locale: "el"}, "ΣΟΦΟΣ Σ", "σοφος σ"},
		{wordlist.Options{Exact: true}, " E\u0301", " E\u0301"},
		{wordlist.Options{Folds: yo}, "Е\u0308Ж", "еж"},
		{wordlist.Options{Folds: yo, KeepCase: true}, "Ёжё", "Еже"},
		{wordlist.Options{Folds: map[rune]rune{'Ё': 'Е'}}, "ёЁ", "ее"},
		{wordlist.Options{Folds: map[rune]rune{'a': 'b', 'b': 'c'}}, "abc", "ccc"},
		{wordlist.Options{Folds: map[rune]rune{'x': 'e', 'é': 'y'}}, "x\u0301", "y"},
	} {
		if got := c.opts.Normalize(c.in); got != c.want {
			t.Errorf("%+v: %q gave %q, want %q", c.opts, c.in, got, c.want)
		}
	}
}

func TestParseFolds(t *testing.T) {
	got, err := wordlist.ParseFolds("Е\u0308=Е", " é = è, è=e,", "ё=е", "x=X")
	if diff := cmp.Diff(map[rune]rune{'ё': 'е', 'é': 'e', 'è': 'e'}, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
	for _, spec := range []string{"ё", "ё=", "ß=ss", "a=b,b=a", "a=b,a=c", "\xff=a", "\u0301=a"} {
		if _, err := wordlist.ParseFolds(spec); err == nil {
			t.Errorf("%q was accepted", spec)
		}
	}
}

func FuzzFolds(f *testing.F) {
	f.Add("ё=е,ς=σ", "Е\u0308ЖΣς", "а-я", true)
	f.Add("x=e,é=y,ı=i", "X\u0301\u0301İ", "a-z-", false)
	f.Fuzz(func(t *testing.T, spec, word, alphabet string, keepCase bool) {
		folds, err := wordlist.ParseFolds(spec)
		if err != nil || !utf8.ValidString(word) {
			return
		}
		opts := wordlist.Options{Folds: folds, KeepCase: keepCase}
		once := opts.Normalize(word)
		if twice := opts.Normalize(once); twice != once || norm.NFC.String(once) != once || !keepCase && strings.Map(unicode.ToLower, once) != once {
			t.Fatalf("%q gave %q, then %q", word, once, twice)
		}
		opts.Alphabet = alphabet
		if got, err := wordlist.Clean([]string{word}, opts); err == nil && len(got) > 0 && got[0] != once {
			t.Fatalf("Clean gave %q, Normalize %q", got, once)
		}
	})
}
