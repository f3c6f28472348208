package boggle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
)

func newGame(t testing.TB, words []string, layout gen.Layout, opts Options) *Game {
	t.Helper()
	dict, err := gen.Build(words, gen.Options{Layout: layout})
	if err != nil {
		t.Fatal(err)
	}
	g, err := NewGame(dict, opts)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func mustParse(t testing.TB, g *Game, text string) *Board {
	t.Helper()
	b, err := g.ParseBoard(text, Size{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return b
}

// plainPoints is the table of points as the rules print it.
func plainPoints(rules Rules, n int) int {
	table := map[Rules][]int{
		Classic:  {0, 0, 0, 1, 1, 2, 3, 5, 11},
		Big:      {0, 0, 0, 0, 1, 2, 3, 5, 11},
		SuperBig: {0, 0, 0, 0, 1, 2, 3, 5, 11},
		WordHunt: {0, 0, 0, 100, 400, 800, 1400, 1800, 2200},
	}[rules]
	switch {
	case n <= 8:
		return table[n]
	case rules == SuperBig:
		return 2 * n
	case rules == WordHunt:
		return 2200 + 400*(n-8)
	}
	return 11
}

// cutDie returns what is left of word after a die, and whether the die fits.
func cutDie(word, die string) (string, bool) {
	if r, size := utf8.DecodeRuneInString(word); die == "?" {
		return word[size:], unicode.IsLetter(r)
	}
	return strings.CutPrefix(word, die)
}

func touches(x, y Cell) bool { return max(x.Row-y.Row, y.Row-x.Row, x.Col-y.Col, y.Col-x.Col) == 1 }

// traces reports whether word can go on from a path: from any cell at first,
// and then from any around the last.
func traces(dice [][]string, word string, path []Cell) bool {
	if word == "" {
		return true
	}
	first, end := Cell{}, Cell{len(dice), len(dice[0])}
	if len(path) > 0 {
		last := path[len(path)-1]
		first, end = Cell{max(last.Row-1, 0), max(last.Col-1, 0)}, Cell{min(last.Row+2, end.Row), min(last.Col+2, end.Col)}
	}
	for row := first.Row; row < end.Row; row++ {
		for col := first.Col; col < end.Col; col++ {
			at := Cell{row, col}
			if rest, ok := cutDie(word, dice[row][col]); ok && !slices.Contains(path, at) && traces(dice, rest, append(path, at)) {
				return true
			}
		}
	}
	return false
}

// plainSolve looks for each word of a sorted list in turn.
func plainSolve(dice [][]string, words []string, rules Rules, minLen int) Solution {
	var s Solution
	for _, word := range words {
		if n := utf8.RuneCountInString(word); n >= minLen && traces(dice, word, nil) {
			s.Words = append(s.Words, Word{Word: word, Score: plainPoints(rules, n)})
			s.Score += plainPoints(rules, n)
			if n > utf8.RuneCountInString(s.Longest) {
				s.Longest = word
			}
		}
	}
	return s
}

func checkPath(t *testing.T, dice [][]string, w Word) {
	t.Helper()
	rest, ok := w.Word, true
	for i, at := range w.Path {
		if rest, ok = cutDie(rest, dice[at.Row][at.Col]); !ok || i > 0 && !touches(at, w.Path[i-1]) || slices.Contains(w.Path[:i], at) {
			t.Fatalf("%v: %v is no path for %q", dice, w.Path, w.Word)
		}
	}
	if rest != "" {
		t.Fatalf("%v: %v stops short of %q", dice, w.Path, w.Word)
	}
}

// A language is a random word list, with boards to go with it.
type language struct {
	rng     *rand.Rand
	letters []rune
	words   []string
}

// letter favours a few letters at both ends of the alphabet.
func (l *language) letter() string {
	i := l.rng.IntN(len(l.letters))
	if l.rng.IntN(5) > 0 {
		i = (len(l.letters) + l.rng.IntN(5) - 2) % len(l.letters)
	}
	return string(l.letters[i])
}

func newLanguage(seed uint64, letters string) *language {
	l := &language{rng: rand.New(rand.NewPCG(seed, 1)), letters: []rune(letters), words: []string{letters, "a'"}}
	for range 150 {
		word := ""
		for range 1 + l.rng.IntN(4) + l.rng.IntN(7) {
			if word += l.letter(); strings.HasSuffix(word, "q") && l.rng.IntN(3) > 0 {
				word += "u"
			}
		}
		l.words = append(l.words, word)
	}
	if l.letters[0] >= 'а' {
		l.words[1] = letters
	}
	slices.Sort(l.words)
	l.words = slices.Compact(l.words)
	return l
}

// board returns dice and their text. An odd board has holes, blanks and long dice.
func (l *language) board(size Size, plainQ, odd bool) (dice [][]string, text string) {
	text = size.String() + "\n"
	for range size.Rows {
		var row []string
		for range size.Cols {
			die := l.letter()
			typed := die
			switch kind := l.rng.IntN(30); {
			case kind == 0:
				die, typed = ".", "."
			case odd && kind == 1 && len(l.letters) < 63:
				die, typed = "?", "?"
			case odd && kind < 5:
				for range kind - 2 {
					die += l.letter()
				}
				typed = "[" + die + "]"
			case die == "q" && !plainQ:
				die = "qu"
			}
			row, text = append(row, die), text+typed
		}
		dice, text = append(dice, row), text+"\n"
	}
	return dice, text
}

// checkKernels scores boards with the processor's kernel and the portable one.
func checkKernels(t *testing.T, g *Game, boards []string, want []int) {
	t.Helper()
	scorer := g.NewScorer()
	for _, portable := range []bool{false, true} {
		scorer.batch = stream.NewBatch(g.streamTrie(g.dict.Len()), portable)
		if got, err := scorer.AppendScores(nil, boards, Size{}); err != nil || !slices.Equal(want, got) {
			t.Fatalf("portable %v: %v (-want +got):\n%s", portable, err, cmp.Diff(want, got))
		}
	}
}

func letterRange(first rune, n int) string {
	var s strings.Builder
	for i := range rune(n) {
		s.WriteRune(first + i)
	}
	return s.String()
}

func TestAgainstPlainSolver(t *testing.T) {
	alphabets := []string{
		"aequ", "aecdfghijklmnoprstvwxyzbuq", letterRange('а', 32), letterRange('а', 32) + "ё",
		letterRange(0x4E00, 62), letterRange(0x4E00, 64), letterRange(0x4E00, 300),
	}
	sizes := []Size{{1, 1}, {2, 2}, {3, 4}, {4, 4}, {4, 5}, {5, 5}, {1, 32}, {32, 1}, {4, 8}, {3, 11}, {6, 6}, {8, 8}, {5, 13}, {1, 70}, {9, 9}}
	rounds := 4
	if testing.Short() {
		rounds, sizes = 1, []Size{{4, 4}, {5, 5}, {5, 13}}
	}
	for n := range rounds * len(alphabets) {
		lang := newLanguage(uint64(n), alphabets[n%len(alphabets)])
		opts := Options{Rules: []Rules{Classic, Big, SuperBig, WordHunt}[n%4], MinLen: 1 + n%5, PlainQ: n%3 == 2}
		g := newGame(t, lang.words, []gen.Layout{gen.Fast, gen.Compact}[n/2%2], opts)
		scorer := g.NewScorer()
		var texts []string
		var want []int
		for i, size := range slices.Concat(sizes, sizes) {
			dice, text := lang.board(size, g.plainQ, i >= len(sizes))
			b := mustParse(t, g, text)
			plain := plainSolve(dice, lang.words, opts.Rules, opts.MinLen)
			got, err := g.Solve(t.Context(), b)
			if diff := cmp.Diff(plain, got, cmpopts.IgnoreFields(Word{}, "Path"), cmpopts.EquateEmpty()); err != nil || diff != "" {
				t.Fatalf("%+v on\n%s%v (-want +got):\n%s", opts, text, err, diff)
			}
			for _, w := range got.Words {
				checkPath(t, dice, w)
			}
			if score, err := scorer.Score(mustParse(t, g, b.String())); err != nil || score != plain.Score {
				t.Fatalf("%+v on %s: Score = %d, %v, want %d", opts, b, score, err, plain.Score)
			}
			texts, want = append(texts, text), append(want, plain.Score)
		}
		checkKernels(t, g, texts, want)
	}
}

// Five letters have several runs of starting cells here, and the rare words
// turn up in any of them.
func TestHugeBoardAgainstPlainSolver(t *testing.T) {
	if testing.Short() {
		t.Skip("too large for a short run")
	}
	lang := newLanguage(11, "aecdfghijklmnoprstvwxyzbuq")
	g := newGame(t, lang.words, gen.Fast, Options{Threads: 3})
	dice, text := lang.board(Size{150, 200}, false, false)
	if starts := strings.Count(text, "a"); starts < 2*startsPerRun {
		t.Fatalf("only %d cells hold an a", starts)
	}
	got, err := g.Solve(t.Context(), mustParse(t, g, text))
	if diff := cmp.Diff(plainSolve(dice, lang.words, Classic, 3), got, cmpopts.IgnoreFields(Word{}, "Path")); err != nil || diff != "" {
		t.Fatalf("%v (-want +got):\n%s", err, diff)
	}
	for _, w := range got.Words {
		checkPath(t, dice, w)
	}
}

// This runs more boards than any 8-bit or 16-bit mark could count.
func TestBatchesAgreeWithSingleBoards(t *testing.T) {
	lang := newLanguage(7, "aequst")
	g := newGame(t, lang.words, gen.Fast, Options{})
	scorer := g.NewScorer()
	boards := 66_000
	if testing.Short() {
		boards = 600
	}
	var texts []string
	var want []int
	for i := range boards {
		size := Size{2, 3}
		if i%50 == 0 {
			size.Rows = 1 + lang.rng.IntN(8)
			size.Cols = 1 + lang.rng.IntN(64/size.Rows)
		}
		_, text := lang.board(size, false, false)
		score, err := scorer.Score(mustParse(t, g, text))
		if err != nil {
			t.Fatal(err)
		}
		texts, want = append(texts, text), append(want, score)
	}
	checkKernels(t, g, texts, want)
}

// A board of one letter has more paths than a kernel keeps, and must not harm the boards around it.
func TestBoardsWithTooManyPathsLeaveTheStream(t *testing.T) {
	g := newGame(t, []string{"aaa", "aaaaaaa", "tea", "eat"}, gen.Fast, Options{})
	var texts []string
	var want []int
	for _, side := range []int{4, 5, 6, 8} {
		for i := range 20 {
			text, score := "tea"+strings.Repeat(".", side*side-3), 1
			if i%3 == 0 {
				text, score = strings.Repeat("a", side*side), 1+5
			}
			texts, want = append(texts, text), append(want, score)
		}
	}
	checkKernels(t, g, texts, want)
}
