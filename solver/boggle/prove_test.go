package boggle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// everyScore scores all boards of a size, and keeps one of each set of rotations and reflections.
func everyScore(t *testing.T, g *Game, size Size, dice []string) map[string]int {
	t.Helper()
	boards := []string{""}
	for range size.Rows * size.Cols {
		var longer []string
		for _, board := range boards {
			for _, d := range dice {
				longer = append(longer, board+d)
			}
		}
		boards = longer
	}
	scores, err := g.NewScorer().AppendScores(nil, boards, size)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]int{}
	for i, board := range boards {
		if scores[i] > 0 {
			all[firstTurn([]rune(board), size)] = scores[i]
		}
	}
	return all
}

// firstTurn mirrors and transposes a board in all ways, and returns the least.
func firstTurn(cells []rune, size Size) string {
	least := string(cells)
	for i := range 8 {
		turned := make([]rune, len(cells))
		for at, r := range cells {
			row, col := at/size.Cols, at%size.Cols
			switch {
			case i%2 == 0:
				col = size.Cols - 1 - col
			case size.Rows == size.Cols:
				row, col = col, row
			default:
				row = size.Rows - 1 - row
			}
			turned[row*size.Cols+col] = r
		}
		cells, least = turned, min(least, string(turned))
	}
	return least
}

func listed(t *testing.T, p Proof, size Size) map[string]int {
	t.Helper()
	boards := map[string]int{}
	for _, b := range p.Boards {
		rows := strings.TrimPrefix(b.Board.String(), fmt.Sprintf("1 %d/", size.Cols))
		boards[firstTurn([]rune(strings.ReplaceAll(rows, "/", "")), size)] = b.Score
	}
	if len(boards) != len(p.Boards) || !slices.IsSortedFunc(p.Boards, func(a, b ScoredBoard) int { return b.Score - a.Score }) {
		t.Errorf("a board is listed twice, or they are out of order: %v", p.Boards)
	}
	return boards
}

func randomWords(rng *rand.Rand, dice []string, n, longest int) []string {
	words := []string{strings.Join(dice, "")}
	for range n {
		word := ""
		for range 2 + rng.IntN(longest-1) {
			d := dice[min(rng.IntN(len(dice)), rng.IntN(len(dice)))]
			if word += d; d == "q" && rng.IntN(5) > 0 {
				word += "u"
			}
		}
		words = append(words, word)
	}
	return words
}

func TestProveMatchesEveryScore(t *testing.T) {
	cases := []struct {
		size    Size
		letters string
	}{
		{Size{2, 2}, "qabcdefghijklmnou"}, {Size{1, 3}, "абвгдежзийклмнопрстуфхцчшщъыьэюя"}, {Size{2, 3}, "aquest"}, {Size{3, 2}, "qauxy"},
		{Size{3, 3}, "qua"}, {Size{1, 8}, "abqu"}, {Size{3, 4}, "ab"}, {Size{2, 5}, "uqe"}, {Size{4, 4}, "ab"}, {Size{1, 1}, "qua"},
	}
	if testing.Short() {
		cases = cases[2:4]
	}
	for i, c := range cases {
		t.Run(fmt.Sprint(c.size, c.letters), func(t *testing.T) {
			t.Parallel()
			rng, dice, cells := rand.New(rand.NewPCG(7, uint64(i))), strings.Split(c.letters, ""), c.size.Rows*c.size.Cols
			longest := max(cells, 3)
			if cells > 10 {
				longest = 120 / cells // two letters give long words too many paths to score all boards
			}
			for _, opts := range []Options{{}, {Rules: WordHunt}, {Rules: SuperBig, MinLen: 5}, {Rules: Big, PlainQ: true}} {
				if cells == 16 && opts.Rules != SuperBig {
					continue
				}
				g := newGame(t, randomWords(rng, dice, 30+20*len(dice)*len(dice)/cells, longest), gen.Fast, opts)
				all := everyScore(t, g, c.size, dice)
				scores := append(slices.Sorted(maps.Values(all)), 1)
				for _, least := range []int{scores[len(scores)*9/10], scores[max(0, len(scores)-6)], slices.Max(scores) + 1} {
					want := maps.Clone(all)
					maps.DeleteFunc(want, func(_ string, score int) bool { return score < least })
					p, err := g.Prove(t.Context(), c.size, ProofOptions{MinScore: least})
					if diff := cmp.Diff(want, listed(t, p, c.size)); err != nil || !p.Complete || diff != "" {
						t.Fatalf("%+v, from %d: error %v (-want +got):\n%s", opts, least, err, diff)
					}
				}
			}
		})
	}
}

func TestProveOnENABLE2K(t *testing.T) {
	g := enable2k(t, gen.Fast)
	for _, c := range []struct {
		size               Size
		least, count, best int
	}{{Size{2, 3}, 100, 68, 129}, {Size{3, 3}, 500, 42, 545}} {
		if c.size.Rows == 3 && os.Getenv("LEXBAKE_LONG") == "" {
			continue
		}
		p, err := g.Prove(t.Context(), c.size, ProofOptions{MinScore: c.least})
		if err != nil || len(p.Boards) != c.count || p.Boards[0].Score != c.best {
			t.Errorf("%v: %v, error %v; want %d boards, the best with %d", c.size, p.Boards, err, c.count, c.best)
		}
	}
}

func proofGame(t testing.TB) *Game {
	return newGame(t, randomWords(rand.New(rand.NewPCG(8, 8)), strings.Split("aestrqun", ""), 400, 7), gen.Fast, Options{Threads: 3})
}

func TestShardsAndCheckpointsGiveTheWholeProof(t *testing.T) {
	g, size := proofGame(t), Size{2, 3}
	best, err := g.Prove(t.Context(), size, ProofOptions{})
	if err != nil || len(best.Boards) == 0 || best.Boards[0].Score < best.MinScore {
		t.Fatalf("got %v, %v", best, err)
	}
	least := best.MinScore * 2 / 3
	whole, _ := g.Prove(t.Context(), size, ProofOptions{MinScore: least})

	var joined Proof
	for index := 1; index <= 3; index++ {
		// The first run is stopped at its first checkpoint, and the second goes on from the last.
		ctx, cancel := context.WithCancel(t.Context())
		opts := ProofOptions{MinScore: least, Shard: Shard{index, 3}}
		var saved []byte
		opts.Save = func(checkpoint []byte) error { saved = checkpoint; cancel(); return nil }
		if cut, err := g.Prove(ctx, size, opts); cut.Complete || err != context.Canceled {
			t.Fatalf("a stopped run gave %v, %v", cut.Complete, err)
		}
		for range 2 { // the second time, all is in the checkpoint
			opts.Resume = saved
			part, err := g.Prove(t.Context(), size, opts)
			if err != nil || !part.Complete {
				t.Fatal(err)
			}
			joined.Boards = append(slices.DeleteFunc(joined.Boards, func(b ScoredBoard) bool {
				return strings.Contains(string(saved), "board "+b.Board.String()+" ")
			}), part.Boards...)
		}
		for name, other := range map[string]ProofOptions{
			"another score": {MinScore: least + 1, Shard: opts.Shard, Resume: saved},
			"another shard": {MinScore: least, Resume: saved},
			"cut short":     {MinScore: least, Shard: opts.Shard, Resume: saved[:len(saved)-5]},
		} {
			if _, err := g.Prove(t.Context(), size, other); !errors.Is(err, ErrCheckpoint) {
				t.Errorf("%s: error %v", name, err)
			}
		}
	}
	slices.SortFunc(joined.Boards, func(a, b ScoredBoard) int { return b.Score - a.Score })
	if diff := cmp.Diff(listed(t, whole, size), listed(t, joined, size)); diff != "" || len(whole.Boards) < 20 {
		t.Errorf("%d boards (-whole +shards):\n%s", len(whole.Boards), diff)
	}
}

func TestShardsAgreeOnAScoreForLittleWork(t *testing.T) {
	size, whole, joined := Size{2, 3}, proofGame(t), map[string]int{}
	proof, err := whole.Prove(t.Context(), size, ProofOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for index := 1; index <= 3; index++ {
		g := proofGame(t)
		g.threads = index
		part, err := g.Prove(t.Context(), size, ProofOptions{Shard: Shard{index, 3}})
		if err != nil || part.MinScore != proof.MinScore {
			t.Errorf("shard %d: score %d, error %v; the whole proof has %d", index, part.MinScore, err, proof.MinScore)
		}
		maps.Copy(joined, listed(t, part, size))
	}
	if diff := cmp.Diff(listed(t, proof, size), joined); diff != "" {
		t.Errorf("(-whole +shards):\n%s", diff)
	}
	one, _ := (&prover{game: whole, size: size}).scoreToReach(t.Context())
	each, _ := (&prover{game: whole, size: size, shard: work.Shard{Index: 1, Count: 3}}).scoreToReach(t.Context())
	if each.Boards > one.Boards/3 {
		t.Errorf("a shard scores %d boards to find its score, and the whole proof %d", each.Boards, one.Boards)
	}
}

// The file is frozen: it stands for the checkpoints that users have saved.
func TestVersion1CheckpointResumes(t *testing.T) {
	g, size := proofGame(t), Size{2, 3}
	saved, err1 := os.ReadFile("testdata/v1-prove.checkpoint")
	want, err2 := g.Prove(t.Context(), size, ProofOptions{MinScore: 28})
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	for _, least := range []int{28, 0} { // 0 takes the checkpoint's score, which is below the best
		got, err := g.Prove(t.Context(), size, ProofOptions{MinScore: least, Resume: saved})
		if diff := cmp.Diff(listed(t, want, size), listed(t, got, size)); err != nil || diff != "" || !got.Complete || got.MinScore != 28 {
			t.Errorf("from %d: complete: %v, score %d, error %v (-want +got):\n%s", least, got.Complete, got.MinScore, err, diff)
		}
	}
}

func FuzzProofCheckpoint(f *testing.F) {
	g := proofGame(f)
	var saved []byte
	opts := ProofOptions{MinScore: 12, Save: func(checkpoint []byte) error { saved = checkpoint; return nil }}
	if _, err := g.Prove(f.Context(), Size{2, 2}, opts); err != nil {
		f.Fatal(err)
	}
	file, _ := work.ParseCheckpoint("boggle", saved)
	f.Add(strings.Join(file.Lines, "\n"))
	f.Fuzz(func(t *testing.T, lines string) {
		file.Lines = strings.Split(lines, "\n")
		p, err := g.Prove(t.Context(), Size{2, 2}, ProofOptions{MinScore: 12, Resume: file.Encode()})
		if err != nil && !errors.Is(err, ErrCheckpoint) || slices.ContainsFunc(p.Boards, func(b ScoredBoard) bool { return b.Score < 12 }) {
			t.Fatalf("got %v, %v", p, err)
		}
	})
}

func TestProveRefuses(t *testing.T) {
	g := proofGame(t)
	for want, prove := range map[string]func() (Proof, error){
		"out of reach":     func() (Proof, error) { return g.Prove(t.Context(), Size{5, 5}, ProofOptions{}) },
		"negative":         func() (Proof, error) { return g.Prove(t.Context(), Size{2, 2}, ProofOptions{MinScore: -1}) },
		"no shard 3/2":     func() (Proof, error) { return g.Prove(t.Context(), Size{2, 2}, ProofOptions{Shard: Shard{3, 2}}) },
		"more than 200000": func() (Proof, error) { return g.Prove(t.Context(), Size{3, 3}, ProofOptions{MinScore: 1}) },
		"more than 32": func() (Proof, error) {
			return newGame(t, []string{letterRange('一', 33)}, gen.Fast, Options{}).Prove(t.Context(), Size{2, 2}, ProofOptions{})
		},
	} {
		if want == "more than 200000" && testing.Short() {
			continue
		}
		if p, err := prove(); p.Complete || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

// Make finds a board exactly when one of all the boards has the words.
func TestMakeMatchesEveryBoard(t *testing.T) {
	rng, counts := rand.New(rand.NewPCG(9, 9)), map[bool]int{}
	for i := range 60 {
		size, dice := []Size{{2, 3}, {1, 5}, {2, 2}}[i%3], []string{"a", "b", "c"}
		var words []string
		for range 2 + rng.IntN(3) {
			words = append(words, strings.Map(func(rune) rune { return 'a' + rng.Int32N(3) }, "...."[:3+rng.IntN(2)]))
		}
		words = slices.Compact(slices.Sorted(slices.Values(words)))
		g := newGame(t, append(words, "ab", "c"), gen.Fast, Options{}) // each of words scores 1
		exists := slices.Contains(slices.Collect(maps.Values(everyScore(t, g, size, dice))), len(words))
		made, err := g.Make(t.Context(), size, words, uint64(i))
		unplaced, _ := errors.AsType[*UnplacedError](err)
		if counts[exists]++; exists && made.Score != len(words) || !exists && (unplaced == nil || !unplaced.Impossible || len(unplaced.Words) == 0) {
			t.Errorf("%v %v: got %v, %v; a board exists: %v", size, words, made, err, exists)
		}
	}
	if counts[true] < 10 || counts[false] < 10 {
		t.Errorf("too few cases of one kind: %v", counts)
	}
}

func TestMakeHoldsUnlistedWordsAndQu(t *testing.T) {
	words := []string{"Quiz", "iraq", "xyzzy"}
	made, err := proofGame(t).Make(t.Context(), Size{4, 4}, words, 1)
	if err != nil {
		t.Fatal(err)
	}
	g := newGame(t, []string{"quiz", "iraq", "xyzzy"}, gen.Fast, Options{})
	if s, err := g.Solve(t.Context(), mustParse(t, g, made.Board.String())); err != nil || len(s.Words) != 3 {
		t.Errorf("%v has %v, error %v", made.Board, s.Words, err)
	}
	if _, err := g.Make(t.Context(), Size{4, 4}, []string{"it's"}, 1); !strings.Contains(fmt.Sprint(err), "on no die") {
		t.Errorf("an apostrophe gave %v", err)
	}
	if r, err := newGame(t, []string{"congratulations"}, gen.Fast, Options{}).Best(t.Context(), Size{4, 4}, 1, nil); err != nil || r.Score != 11 {
		t.Errorf("the best board of one long word is %v, error %v", r, err)
	}
}
