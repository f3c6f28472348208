package boggle

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/boggle/internal/stream"
)

func enable2k(t testing.TB, layout gen.Layout) *Game {
	text, err := os.ReadFile("../../../shared/wordlists/enable2k.txt")
	if err != nil {
		t.Skip("ENABLE2K is absent:", err)
	}
	if testing.Short() {
		t.Skip("ENABLE2K is too large for a short run")
	}
	return newGame(t, strings.Fields(string(text)), layout, Options{})
}

func smallGame(t testing.TB, opts Options) *Game {
	g, err := NewGame(ensmall.Dict, opts)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func roll(t testing.TB, g *Game, dice Dice, size Size, n int) []string {
	rng := rand.New(rand.NewPCG(1, 2))
	boards := make([]string, n)
	for i := range boards {
		b, err := rollOne(g, dice, size, rng)
		if err != nil {
			t.Fatal(err)
		}
		boards[i] = b.String()
	}
	return boards
}

// The scores are those of tools/bench/baseline/baseline.c on dictdata/en/words.txt.
func TestKnownScoresOnTheShippedList(t *testing.T) {
	g, err := NewGame(en.Dict, Options{})
	if err != nil {
		t.Fatal(err)
	}
	for board, want := range map[string]int{
		"streaedlp": 646, "pers/late/sind": 1888, "perslatgsineters": 4253, "tneaoirslduhwecp": 542, "qatsueiornldsept": 888, "ligdrmanesietildsracsepes": 13025,
	} {
		if s, err := g.Solve(t.Context(), mustParse(t, g, board)); err != nil || s.Score != want {
			t.Errorf("%s: %d, %v, want %d", board, s.Score, err, want)
		}
	}
}

// Dan Vanderkam published these scores.
func TestPublishedScores(t *testing.T) {
	boards := []string{"streaedlp", "pers/late/sind", "perslatgsineters", "ligdrmanesietildsracsepes", "ititinstietbulseutiarsaba"}
	want := []int{545, 1651, 3625, 10406, 810}
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		g := enable2k(t, layout)
		for i, board := range boards {
			if s, err := g.Solve(t.Context(), mustParse(t, g, board)); err != nil || s.Score != want[i] {
				t.Errorf("%s, %s: %d, %v, want %d", layout, board, s.Score, err, want[i])
			}
		}
		checkKernels(t, g, boards, want)
	}
}

// Such boards have billions of paths. They overflow a batch, and the searcher
// finishes only because it meets each prefix once.
func TestBoardsOfOneLetter(t *testing.T) {
	var words []string
	for n := 1; n <= 40; n++ {
		words = append(words, strings.Repeat("a", n))
	}
	g := newGame(t, append(words, "b"), gen.Fast, Options{Rules: SuperBig})
	upTo := func(n int) int { return 1 + 2 + 3 + 5 + 11 + (n-8)*(n+9) }
	checkKernels(t, g, []string{strings.Repeat("a", 25), "aa/aa", strings.Repeat("?", 16), strings.Repeat("a", 100)},
		[]int{upTo(25), 1, upTo(16), upTo(40)})
}

func TestHopelessBoardEnds(t *testing.T) {
	// The word is one a too long, which only trying all paths can show.
	g := newGame(t, []string{strings.Repeat("a", 37), "b"}, gen.Fast, Options{})
	b := mustParse(t, g, strings.Repeat("aaaaaa/", 6)+"bbbbbb")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Solve(ctx, b); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancel: %v", err)
	}
	s := newSearcher(g, new(graph))
	if err := s.load(g, b); err != nil {
		t.Fatal(err)
	}
	s.begin(t.Context())
	s.steps = stepLimit(b) - 1000
	if s.search(0); s.err != errTooManyPaths {
		t.Errorf("past the limit: %v", s.err)
	}
}

func TestThreadsDoNotChangeSolutions(t *testing.T) {
	text := roll(t, smallGame(t, Options{}), ByFrequency, Size{70, 90}, 1)[0]
	var solutions []Solution
	for _, threads := range []int{1, 4} {
		g := smallGame(t, Options{Threads: threads})
		s, err := g.Solve(t.Context(), mustParse(t, g, text))
		if err != nil || len(s.Words) < 1000 {
			t.Fatalf("%d words, %v", len(s.Words), err)
		}
		solutions = append(solutions, s)
	}
	if !reflect.DeepEqual(solutions[0], solutions[1]) {
		t.Errorf("(-one thread +four):\n%s", cmp.Diff(solutions[0], solutions[1]))
	}
}

func TestScoringAllocatesNothing(t *testing.T) {
	g := smallGame(t, Options{})
	boards := append(roll(t, g, NewDice, Size{}, 100), "ab[th]?/qu.e/rstn", roll(t, g, "", Size{9, 9}, 1)[0])
	scorer, scores, b := g.NewScorer(), make([]int, 0, len(boards)), mustParse(t, g, boards[0])
	var err error
	allocs := testing.AllocsPerRun(5, func() { // which warms up first
		if _, err = scorer.AppendScores(scores, boards, Size{}); err == nil {
			_, err = scorer.Score(b)
		}
	})
	if allocs != 0 || err != nil {
		t.Errorf("%v allocations for %d boards, %v", allocs, len(boards), err)
	}
}

func TestScoresEndBeforeABadBoard(t *testing.T) {
	g := smallGame(t, Options{})
	boards := roll(t, g, NewDice, Size{}, 100)
	want, _ := g.NewScorer().AppendScores([]int{-1}, boards[:70], Size{})
	boards[70] = "abc"
	got, err := g.NewScorer().AppendScores([]int{-1}, boards, Size{})
	if diff := cmp.Diff(want, got); err == nil || len(got) != 71 || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	other := newGame(t, []string{"cat"}, gen.Fast, Options{})
	for _, b := range []*Board{mustParse(t, other, "ca/ts"), {}} {
		if _, err := g.Solve(t.Context(), b); err == nil {
			t.Errorf("solved %v, which is not the game's", b)
		}
	}
}

// matchDice reports whether each letter can have a die of its own.
func matchDice(letters string, dice []string) bool {
	owner := map[int]int{}
	var assign func(letter int, seen map[int]bool) bool
	assign = func(letter int, seen map[int]bool) bool {
		for d, die := range dice {
			if !seen[d] && strings.IndexByte(die, letters[letter]) >= 0 {
				seen[d] = true
				if other, taken := owner[d]; !taken || assign(other, seen) {
					owner[d] = letter
					return true
				}
			}
		}
		return false
	}
	for letter := range letters {
		if !assign(letter, map[int]bool{}) {
			return false
		}
	}
	return len(letters) == len(dice)
}

func TestRoll(t *testing.T) {
	g := smallGame(t, Options{})
	for _, dice := range []Dice{NewDice, ClassicDice, BigDice} {
		faces, _ := dice.faces()
		boards := roll(t, g, dice, Size{}, 30)
		for _, board := range boards {
			if !matchDice(strings.ReplaceAll(board, "/", ""), strings.Fields(faces)) {
				t.Errorf("the %s dice cannot show %s", dice, board)
			}
		}
		if slices.Sort(boards); len(slices.Compact(boards)) != 30 {
			t.Errorf("the %s dice repeat a board", dice)
		}
	}
	russian := newGame(t, []string{"ааб", "а-а-в"}, gen.Fast, Options{})
	board := roll(t, russian, "", Size{30, 40}, 1)[0]
	if a, others := strings.Count(board, "а"), strings.Count(board, "б")+strings.Count(board, "в"); a+others != 1200 || a < 750 || a > 850 {
		t.Errorf("%d of а and %d of б and в, want 1200 letters, two thirds а", a, others)
	}
	if _, err := rollOne(russian, NewDice, Size{}, rand.New(rand.NewPCG(1, 1))); err == nil {
		t.Error("rolled English dice for a Russian dictionary")
	}
}

func TestBestAgainstAllBoards(t *testing.T) {
	lang := newLanguage(5, "aest")
	var all []string
	for n := range 1 << 12 {
		board := make([]byte, 6)
		for i := range board {
			board[i] = "aest"[n>>(2*i)&3]
		}
		all = append(all, string(board))
	}
	var records []string
	for _, threads := range []int{1, 3} {
		g := newGame(t, lang.words, gen.Fast, Options{Threads: threads})
		if testing.Short() && threads == 1 {
			continue
		}
		scores, _ := g.NewScorer().AppendScores(nil, all, Size{2, 3})
		record, err := g.Best(t.Context(), Size{2, 3}, 9, nil)
		if err != nil {
			t.Fatal(err)
		}
		if score, _ := g.NewScorer().Score(record.Board); score != record.Score || score != slices.Max(scores) {
			t.Errorf("%s scores %d, is said to score %d, and the best is %d", record.Board, score, record.Score, slices.Max(scores))
		}
		records = append(records, record.Board.String())
	}
	if len(slices.Compact(records)) != 1 {
		t.Errorf("threads changed the board: %q", records)
	}
}

func TestBestKeepsItsRecordWhenStopped(t *testing.T) {
	g := smallGame(t, Options{})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	record, err := g.Best(ctx, Size{6, 6}, 1, nil)
	if !errors.Is(err, context.Canceled) || record.Board == nil {
		t.Fatalf("%+v, %v", record, err)
	}
	if score, _ := g.NewScorer().Score(record.Board); score != record.Score {
		t.Errorf("%s scores %d, not %d", record.Board, score, record.Score)
	}
}

func BenchmarkScore(b *testing.B) {
	g := enable2k(b, gen.Fast)
	for _, dice := range []Dice{NewDice, BigDice} {
		boards := roll(b, g, dice, Size{}, 4000)
		scorer := g.NewScorer()
		perBoard := func(b *testing.B) {
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(boards)), "ns/board")
		}
		scores, _ := scorer.AppendScores(nil, boards, Size{})
		for i := range 2 {
			b.Run(string(dice)+[]string{"/batch", "/portable"}[i], func(b *testing.B) {
				scorer.batch = stream.NewBatch(g.trie, i == 1)
				for b.Loop() {
					scores, _ = scorer.AppendScores(scores[:0], boards, Size{})
				}
				perBoard(b)
			})
		}
		b.Run(string(dice)+"/single", func(b *testing.B) {
			for b.Loop() {
				for i := range boards {
					scorer.parser.parse(boards[i], Size{})
					scorer.Score(scorer.parser.board)
				}
			}
			perBoard(b)
		})
	}
}

func BenchmarkUnfold(b *testing.B) {
	g := enable2k(b, gen.Fast)
	for b.Loop() {
		stream.Unfold(stream.Rules{Dict: g.dict, Points: g.points, Unit: 1, Q: g.q, U: g.u})
	}
}

func BenchmarkSolve(b *testing.B) {
	g := enable2k(b, gen.Fast)
	g.threads = 1
	for _, size := range []Size{{4, 4}, {100, 100}, {1000, 1000}} {
		b.Run(size.String(), func(b *testing.B) {
			board := mustParse(b, g, roll(b, g, "", size, 1)[0])
			for b.Loop() {
				g.Solve(b.Context(), board)
			}
		})
	}
}

func rollOne(g *Game, dice Dice, size Size, rng *rand.Rand) (*Board, error) {
	r, err := g.NewRoller(dice, size, nil)
	if err != nil {
		return nil, err
	}
	return r.Roll(context.Background(), rng)
}
