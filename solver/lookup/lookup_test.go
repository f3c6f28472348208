package lookup

import (
	"cmp"
	"fmt"
	"iter"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

// builds returns the list in both layouts, with and without by-length roots.
func builds(tb testing.TB, words []string, opts gen.Options) (dicts []*dawg.Dict) {
	tb.Helper()
	for _, opts.Layout = range []gen.Layout{gen.Fast, gen.Compact} {
		for _, opts.ByLength = range []bool{false, true} {
			dict, err := gen.Build(words, opts)
			if err != nil {
				tb.Fatal(err)
			}
			dicts = append(dicts, dict)
		}
	}
	return dicts
}

// A trial is a random list, and a source of questions that come close to its words.
type trial struct {
	*rand.Rand
	letters []rune
	words   []string // sorted
	dicts   []*dawg.Dict
}

// trials yields lists over small, mixed and large alphabets, with words of
// over 64 letters in some.
func trials(t *testing.T) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		rounds := 60
		if testing.Short() {
			rounds = 4
		}
		for round := range rounds {
			tr := trial{Rand: rand.New(rand.NewPCG(uint64(round), 1)), letters: []rune([]string{"ab", "abcяю字", "", "ab"}[round%4])}
			for i := rune(0); round%4 == 2 && i < 100+rune(round%8)*60; i++ {
				tr.letters = append(tr.letters, '一'+i)
			}
			stem := tr.text(round % 4 / 3 * (58 + round))
			for range 150 {
				tr.words = append(tr.words, stem+tr.text(1+tr.IntN(8)))
			}
			tr.words = slices.Compact(slices.Sorted(slices.Values(tr.words)))
			tr.dicts = builds(t, tr.words, gen.Options{})
			if !yield(tr) {
				return
			}
		}
	}
}

func (tr trial) letter() rune { return tr.letters[tr.IntN(len(tr.letters))] }

func (tr trial) word() []rune { return []rune(tr.words[tr.IntN(len(tr.words))]) }

func (tr trial) text(n int) string {
	var text []rune
	for range n {
		text = append(text, tr.letter())
	}
	return string(text)
}

type search func(*dawg.Dict, string) (iter.Seq[string], error)

// wantWords checks a search on every build, and that it stops when told to.
func wantWords(t *testing.T, find search, dicts []*dawg.Dict, question string, want []string) {
	t.Helper()
	for i, dict := range dicts {
		words, err := find(dict, question)
		if err != nil {
			t.Fatal(err)
		}
		for range words {
			break
		}
		if got := slices.Collect(words); !slices.Equal(want, got) {
			t.Fatalf("%q on build %d (-want +got):\n%s", question, i, gocmp.Diff(want, got))
		}
	}
}

func filter(words []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !keep(word) })
}

func TestMatchAgainstRegexp(t *testing.T) {
	for tr := range trials(t) {
		for range 30 {
			var pattern, expr string
			word, stars := tr.word(), tr.IntN(3)
			for _, r := range word {
				a, b := tr.letter(), tr.letter()
				part := []string{string(r), string(r), "?", fmt.Sprintf("[%c%c]", a, r), fmt.Sprintf("[^%c]", a)}[tr.IntN(4+8/len(word)%2)]
				if tr.IntN(len(word)) < stars {
					part = []string{"*", "*" + part, "**?"}[tr.IntN(3)]
				} else if tr.IntN(len(word)) == 0 && a>>8 == b>>8 {
					part = fmt.Sprintf("[%c-%c]", min(a, b), max(a, b))
				}
				pattern += part
				expr += strings.NewReplacer("?", ".", "*", ".*").Replace(part)
			}
			wantWords(t, Match, tr.dicts, pattern, filter(tr.words, regexp.MustCompile("^"+expr+"$").MatchString))
		}
	}
}

func plainIsAnagram(word, letters string) bool {
	tiles := []rune(letters)
	if len([]rune(word)) != len(tiles) {
		return false
	}
	for _, r := range tiles {
		if r != '?' && strings.Count(word, string(r)) < strings.Count(letters, string(r)) {
			return false
		}
	}
	return true
}

func TestAnagramsAgainstAScan(t *testing.T) {
	for tr := range trials(t) {
		for range 20 {
			tiles := tr.word()
			for range tr.IntN(5) {
				tiles[tr.IntN(len(tiles))] = []rune{'?', '?', '?', tr.letter(), 'z'}[tr.IntN(5)]
			}
			tr.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
			want := filter(tr.words, func(word string) bool { return plainIsAnagram(word, string(tiles)) })
			wantWords(t, Anagrams, tr.dicts, string(tiles), want)
		}
	}
}

// plainDistance fills the whole table.
func plainDistance(a, b []rune, swaps bool) int {
	table := make([][]int, len(a)+1)
	for i := range table {
		table[i] = make([]int, len(b)+1)
		for j := range table[i] {
			if i == 0 || j == 0 {
				table[i][j] = i + j
				continue
			}
			table[i][j] = 1 + min(table[i-1][j], table[i][j-1], table[i-1][j-1])
			if a[i-1] == b[j-1] {
				table[i][j] = min(table[i][j], table[i-1][j-1])
			}
			if swaps && i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				table[i][j] = min(table[i][j], table[i-2][j-2]+1)
			}
		}
	}
	return table[len(a)][len(b)]
}

func checkNear(t *testing.T, dicts []*dawg.Dict, words []string, typed []rune, opts Options) {
	t.Helper()
	var want []Suggestion
	for _, word := range words {
		if d := plainDistance([]rune(word), typed, opts.Swaps); d <= cmp.Or(opts.Distance, 2) {
			want = append(want, Suggestion{word, d})
		}
	}
	slices.SortStableFunc(want, func(a, b Suggestion) int { return a.Distance - b.Distance })
	for i, dict := range dicts {
		if got, err := Near(dict, string(typed), opts); err != nil || !slices.Equal(want, got) {
			t.Fatalf("%q, %+v on build %d: %v (-want +got):\n%s", string(typed), opts, i, err, gocmp.Diff(want, got))
		}
	}
}

func TestNearAgainstAScan(t *testing.T) {
	for tr := range trials(t) {
		for range 2 + 120/max(4, len([]rune(tr.words[0]))) {
			typed := tr.word()
			for range tr.IntN(5) {
				switch i := tr.IntN(len(typed)); tr.IntN(4) {
				case 0:
					typed = slices.Insert(typed, i, tr.letter())
				case 1:
					typed[i] = 'z'
				case 2:
					typed = slices.Delete(typed, i, min(i+1, len(typed)-1))
				case 3:
					slices.Reverse(typed[i:min(i+2, len(typed))])
				}
			}
			checkNear(t, tr.dicts, tr.words, typed, Options{Distance: tr.IntN(maxDistance + 1), Swaps: tr.IntN(2) == 0})
		}
	}
}

func TestAsPeopleType(t *testing.T) {
	plain := builds(t, strings.Fields("act cat cot cut cyst ёж еда йод зуб мой жук"), gen.Options{Folds: map[rune]rune{'ё': 'е'}})
	odd := builds(t, []string{"ice cream", "e.g.", "eggs", "why?", "whys", "a*", "a-b", "Nice", "nice", "ёж", "уж"}, gen.Options{KeepCase: true})
	for _, c := range []struct {
		find           search
		dicts          []*dawg.Dict
		question, want string
	}{
		{Match, plain, "\uFEFF C?T\r\n", "cat/cot/cut"},
		{Match, plain, "c . t", "cat/cot/cut"},
		{Match, plain, "c,_,t", "cat/cot/cut"},
		{Match, plain, "c[A, O]t", "cat/cot"},
		{Match, plain, "c[!a]t", "cot/cut"},
		{Match, plain, "C[B-P]T", "cot"},
		{Match, plain, "c[a-]t", "cat"},
		{Match, plain, "c[é]t", ""},
		{Match, plain, "c[^é]t", "cat/cot/cut"},
		{Match, plain, "o'c*", ""},
		{Match, plain, "Ё*", "еда/еж"},
		{Match, plain, "е\u0308?", "еж"},
		{Match, plain, "*и\u0306*", "йод/мой"},
		{Match, plain, "[ё-ж]*", "еда/еж/жук"},
		{Match, plain, "[З-И\u0306]*", "зуб/йод"},
		{Match, odd, "ice c*", "ice cream"},
		{Match, odd, "e.*", "e.g."},
		{Match, odd, `why\?`, "why?"},
		{Match, odd, "why?", "why?/whys"},
		{Match, odd, "a[*]", "a*"},
		{Match, odd, "a[-x]b", "a-b"},
		{Match, odd, "[A-Z]*", "Nice"},
		{Match, odd, "[а-я]ж", "уж/ёж"},
		{Anagrams, plain, " T, A, C\n", "act/cat"},
		{Anagrams, plain, "t_c", "act/cat/cot/cut"},
		{Anagrams, plain, "жЁ", "еж"},
		{Anagrams, plain, "и\u0306о?", "йод/мой"},
		{Anagrams, odd, "cream ice", "ice cream"},
	} {
		wantWords(t, c.find, c.dicts, c.question, strings.FieldsFunc(c.want, func(r rune) bool { return r == '/' }))
	}
	got, err := Near(plain[0], " МОИ\u0306\n", Options{})
	if diff := gocmp.Diff([]Suggestion{{"мой", 0}, {"йод", 2}}, got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestBadQuestions(t *testing.T) {
	dict := builds(t, []string{"cat"}, gen.Options{})[0]
	near := func(distance int) search {
		return func(dict *dawg.Dict, word string) (iter.Seq[string], error) {
			_, err := Near(dict, word, Options{Distance: distance})
			return nil, err
		}
	}
	for _, c := range []struct {
		find           search
		question, want string
	}{
		{Match, " ", "is empty"},
		{Match, ",", "no letters"},
		{Match, "c[ao", "[ at character 2 is not closed"},
		{Match, "c[a-", "not closed"},
		{Match, "c[a[o]", "not closed"},
		{Match, "ca]", "] at character 3"},
		{Match, "c[^]", "are empty"},
		{Match, "[z-a]", "write a-z"},
		{Match, "[A-z]", "mixes cases"},
		{Match, "[a-я]", "one Cyrillic end"},
		{Match, "[a - c]", "joins no range"},
		{Match, `ca\`, "nothing follows"},
		{Match, "^cat$", "'^' at character 1"},
		{Match, "c.*", "two ways"},
		{Match, "\xff", "not UTF-8"},
		{Match, strings.Repeat("*", maxQuestion+1), "limit of 4096"},
		{Anagrams, "", "is empty"},
		{Anagrams, ", ,", "no letters"},
		{Anagrams, "ca#", "use ? for a blank"},
		{near(0), "", "is empty"},
		{near(5), "cat", "1 to 4"},
		{near(-1), "cat", "1 to 4"},
	} {
		if _, err := c.find(dict, c.question); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v, want an error with %q", c.question, err, c.want)
		}
	}
}

// All 4,096 words of 12 letters over a and b share 13 states. A matcher that
// backtracks over stars, or that scans the words, visits thousands.
func TestMatchVisitsStatesNotWords(t *testing.T) {
	var words []string
	for i := range 1 << 12 {
		words = append(words, strings.NewReplacer("0", "a", "1", "b").Replace(fmt.Sprintf("%012b", i)))
	}
	for _, dict := range builds(t, words, gen.Options{}) {
		for _, text := range []string{"*c", "*a*a*a*a*a*a*a*a*c", "*a??????c", "???????????c"} {
			pat, err := parsePattern(dict, text)
			if err != nil {
				t.Fatal(err)
			}
			m := newMatcher(dict, pat, func(string) bool { return true })
			if m.walk(dict.Root(), 0); m.found != 0 || m.visits > 200 {
				t.Errorf("%s: %d words in %d visits, want none in at most 200", text, m.found, m.visits)
			}
		}
	}
}

// plainMatch tries every way to share the word among the stars.
func plainMatch(dict *dawg.Dict, pat pattern, place int, word []rune) bool {
	if len(word) == 0 {
		return place == len(pat.cells)
	}
	return slices.Contains(pat.stars, place) && plainMatch(dict, pat, place, word[1:]) ||
		place < len(pat.cells) && pat.cells[place].takes(dict, dict.Letter(word[0])) && plainMatch(dict, pat, place+1, word[1:])
}

func FuzzQuestion(f *testing.F) {
	words := strings.Fields("a a-b aa ab aba abab b ba baab cab йод мой ёж 字")
	dicts := builds(f, words, gen.Options{})
	for _, seed := range []string{"a*b", "[a-c]?", "[^ё]*", `\a[!b-]`, "b, a _", "МОИ\u0306", "[", "a.*", "abba"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if pat, err := parsePattern(dicts[0], text); err == nil {
			wantWords(t, Match, dicts, text, filter(words, func(word string) bool { return plainMatch(dicts[0], pat, 0, []rune(word)) }))
		}
		trimmed, err := trimQuestion(text)
		if err != nil {
			return
		}
		var typed, tiles []rune
		for _, s := range symbols(dicts[0], trimmed) {
			r := 'z'
			if s.letter != dawg.NoLetter {
				r = dicts[0].Rune(s.letter)
			}
			if typed = append(typed, r); s.isWild() {
				tiles = append(tiles, '?')
			} else if !s.isGap() {
				tiles = append(tiles, r)
			}
		}
		checkNear(t, dicts, words, typed, Options{Distance: len(text) % 5, Swaps: len(text)%2 == 0})
		if _, err := Anagrams(dicts[0], text); err == nil {
			wantWords(t, Anagrams, dicts, text, filter(words, func(word string) bool { return plainIsAnagram(word, string(tiles)) }))
		}
	})
}
