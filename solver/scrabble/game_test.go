package scrabble

import (
	order "cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

// A language is a way for a dictionary's letters and a tile set to meet.
type language struct {
	name    string
	game    string // a name or a file
	tiles   string // likewise
	letters string // that words are drawn from
	rack    string // that racks are drawn from
	extra   string // one more word, to widen the alphabet
	folds   map[rune]rune
	direct  bool
}

func languages() []language {
	var wide strings.Builder // enough letters to push Cyrillic past the masks
	for r := 'ɐ'; r < 'ɐ'+50; r++ {
		wide.WriteRune(r)
	}
	return []language{
		{name: "English", letters: "aaestz", rack: "aaeestzq", direct: true},
		{name: "apostrophes", tiles: "en", letters: "aaestz'-2", rack: "aaestz", direct: true},
		{name: "Russian, folded", letters: "аеёжк", rack: "ааеёёжк", folds: map[rune]rune{'ё': 'е'}, direct: true},
		{name: "Russian, not folded", tiles: "ru", letters: "аеёжк", rack: "ааеёёжк"},
		{name: "Erudit", game: "erudit", letters: "аеёжк", rack: "ааеежк"},
		{name: "French", tiles: "fr", letters: "eéèoœçct", rack: "eeoct"},
		{name: "German", tiles: "de", letters: "aäßsse", rack: "aässe"},
		{name: "wide, tiles past the masks", tiles: "ru", letters: "абвя", rack: "аабвя", extra: "abcdefghijkl" + wide.String()},
		{name: "wide, tiles within the masks", tiles: "en", letters: "abcdя", rack: "aabcd", extra: "efghijklmnopqrstuv" + wide.String(), direct: true},
		{name: "Words With Friends", game: "wwf", letters: "aaestz", rack: "aaeestzq", direct: true},
		{name: "Super Scrabble", game: "super", letters: "aaestz", rack: "aaeestzq", direct: true},
		{name: "Russian, other points", tiles: "ru-alt", letters: "аачфк", rack: "аачфк", direct: true},
		{name: "Polish", tiles: "pl", letters: "aąźżlł", rack: "aaąźżlł", direct: true},
		{name: "Spanish", tiles: "es", letters: "aáchhllrrñ", rack: "aachl[ch][ll][rr]rñ"},
		{name: "three letters a tile", tiles: "1: A D Z S\n3: [DZ] [SZ] [ZS]\n8: [DZS]", letters: "addzzss", rack: "aadzs[dz][sz][zs][dzs]"},
		{name: "letters only within tiles", tiles: "1: A U N\n8: [QU] [NY]\nÜ = U", letters: "aqquünny", rack: "aaun[qu][ny]"},
		{name: "no repeats", game: "repeats no", letters: "aab", rack: "aab", direct: true},
		{name: "a small board", game: "rack 3\nbonus 9\nstart B1\nboard\nQ.d..T\n.q...D\n..T.t.\nd....q\n.DQ...\nt..d.D", letters: "aaestz", rack: "aaeestz", direct: true},
		{name: "a wide board and rack", game: "rack 10\nstart Y25\nboard\n" + strings.Repeat(strings.Repeat(".d.t..q..d...", 2)+"\n", 25) + "D.Q..T..Q..D..T..........Q", letters: "aaesz", rack: "aaeesz", direct: true},
	}
}

func (l language) rules(t testing.TB) *Rules {
	t.Helper()
	rules, err := GameRules(l.game)
	if err != nil {
		rules, err = ParseRules(l.game)
	}
	if err != nil {
		t.Fatal(err)
	}
	tiles := rules.Tiles()
	if l.tiles != "" {
		if tiles, err = TileSet(l.tiles); err != nil {
			tiles, err = ParseTiles(l.tiles)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	// Games of a few letters need any number of each.
	endless := *tiles
	endless.kinds, endless.blanks = slices.Clone(tiles.kinds), 0
	for i := range endless.kinds {
		endless.kinds[i].count = 0
	}
	return rules.WithTiles(&endless)
}

func draw(rng *rand.Rand, letters string, n int) (drawn string) {
	from := regexp.MustCompile(`\[.*?\]|.`).FindAllString(letters, -1)
	for range n {
		drawn += from[rng.IntN(len(from))]
	}
	return drawn
}

func unbracket(s string) string { return strings.NewReplacer("[", "", "]", "").Replace(s) }

func (l language) randomWords(rng *rand.Rand) []string {
	words := []string{l.letters}
	if l.extra != "" {
		words = append(words, l.extra)
	}
	for range 60 {
		words = append(words, draw(rng, l.letters, 1+rng.IntN(3)+rng.IntN(2)*rng.IntN(7)))
	}
	return words
}

func (l language) randomRack(rng *rand.Rand, size int) string {
	blanks := min(size, []int{0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3}[rng.IntN(12)])
	return draw(rng, l.rack, min(size-blanks, 1+rng.IntN(2*size))) + strings.Repeat("?", blanks)
}

// walkingGame returns a game that never derives an index.
func walkingGame(dict *dawg.Dict, rules *Rules) *Game {
	g := NewGame(dict, rules)
	g.indexOnce.Do(func() {})
	return g
}

// TestMovesMatchTwin plays games. Now and then it drops a tile anywhere, to reach
// the edges and to put words on the board that no dictionary has.
func TestMovesMatchTwin(t *testing.T) {
	games, turns := 2, 12
	if testing.Short() {
		games, turns = 1, 3
	}
	for i, l := range languages() {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			rng := rand.New(rand.NewPCG(1, uint64(i)))
			rules, compared := l.rules(t), 0
			for game := range games {
				words := l.randomWords(rng)
				dict := build(t, words, gen.Options{Layout: layouts[game%2], Folds: l.folds})
				indexed := NewGame(build(t, words, gen.Options{Layout: layouts[1-game%2], Folds: l.folds}), rules)
				if indexed.Prepare(); indexed.lexicon.direct != l.direct || indexed.index.Load() == nil {
					t.Fatalf("direct is %v, or there is no index", !l.direct)
				}
				slow, walking, board := newTwin(slices.Collect(dict.Words()), rules), walkingGame(dict, rules), rules.EmptyBoard()
				for range turns {
					rack := l.randomRack(rng, rules.RackSize())
					moves := slow.moves(board, rack)
					checkMoves(t, walking, board, rack, moves)
					checkMoves(t, indexed, board, rack, moves)
					if compared += len(moves); len(moves) > 0 {
						board = board.After(moves[rng.IntN(1+len(moves)/4)])
					}
					if rng.IntN(2) == 0 && compared > 0 {
						board[rng.IntN(len(board))][rng.IntN(len(board))] = Square{readChars(draw(rng, l.rack, 1), anyTile)[0].letter, rng.IntN(4) == 0}
					}
				}
			}
			if compared < 2*turns {
				t.Errorf("only %d moves were compared", compared)
			}
		})
	}
}

// checkMoves holds all that a game says of a position to the twin's moves.
func checkMoves(t *testing.T, g *Game, board Grid, rack string, want []Move) {
	t.Helper()
	same := func(what string, want, got []Move) {
		t.Helper()
		if !slices.Equal(describe(want), describe(got)) || !cmp.Equal(want[:min(5, len(want))], got[:min(5, len(got))], cmpopts.EquateEmpty()) {
			t.Fatalf("%s, index %v, rack %s on\n%s(-want +got):\n%s", what, g.index.Load() != nil, rack, board, cmp.Diff(describe(want), describe(got)))
		}
	}
	seen := map[string]bool{}
	firsts := slices.DeleteFunc(slices.Clone(want), func(m Move) bool {
		again := seen[m.Word]
		seen[m.Word] = true
		return again
	})
	for opts, moves := range map[MoveOptions][]Move{
		{}:                             want,
		{Limit: 1}:                     want[:min(1, len(want))],
		{Limit: 5}:                     want[:min(5, len(want))],
		{EachWordOnce: true}:           firsts,
		{Limit: 3, EachWordOnce: true}: firsts[:min(3, len(firsts))],
	} {
		got, err := g.Moves(board, rack, opts)
		if same(fmt.Sprintf("%+v", opts), moves, got.Moves); err != nil || got.Count != len(want) {
			t.Fatalf("%+v: the count is %d, want %d; error %v", opts, got.Count, len(want), err)
		}
	}
	if best, ok, err := g.Best(board, rack); err != nil || ok != (len(want) > 0) {
		t.Fatalf("Best gave %v, %v with %d moves", ok, err, len(want))
	} else if ok {
		same("best", want[:1], []Move{best})
	}

	// A move that is typed in scores the same. With dots for the board's tiles, its blanks are told by one capital.
	for i := 0; i < len(want); i += 1 + len(want)/10 {
		m, typed := want[i], ""
		for row, col, placed := m.Row, m.Col, m.Placed; len(placed) > 0; {
			if typed += "("; board[row][col].Letter != 0 {
				typed += "."
			} else {
				typed, placed = typed+placed[0].String(), placed[1:]
			}
			if m.Down {
				row++
			} else {
				col++
			}
		}
		if strings.ToLower(typed) != typed {
			got, unknown, err := g.ParseMove(board, m.At(), typed)
			if err != nil || unknown != nil {
				t.Fatalf("%s %s on\n%sgave %v, %v", m.At(), typed, board, unknown, err)
			}
			same("typed", []Move{m}, []Move{got})
		}
	}
}

func TestRankingMatchesPlainSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	type move struct {
		Score int32
		Word  string
		Place uint64
	}
	for _, topScore := range []int32{40, 1 << 20} {
		all := make([]move, 1500)
		for i := range all {
			all[i] = move{rng.Int32N(1 + rng.Int32N(topScore)), strings.Repeat("\x3f", rng.IntN(2)*9) + draw(rng, "\x00\x01\x3f", 1+rng.IntN(4)), rng.Uint64()}
		}
		want := slices.SortedFunc(slices.Values(all), func(a, b move) int {
			return order.Or(order.Compare(b.Score, a.Score), strings.Compare(a.Word, b.Word), order.Compare(a.Place, b.Place))
		})
		for _, limit := range []int{0, 1, 10, 400, 2000} {
			var r ranking
			r.reset(MoveOptions{Limit: limit}, 1<<63)
			for _, m := range all {
				r.add(candidate{m.Score, uint32(r.words.len()), m.Place})
				r.words.add([]symbol(m.Word))
				r.trim()
			}
			r.rank()
			var got []move
			for _, c := range r.kept {
				got = append(got, move{c.score, string(r.words.word(c.word)), c.place})
			}
			if diff := cmp.Diff(want[:min(len(all), order.Or(limit, len(all)))], got); diff != "" || r.count != len(all) {
				t.Errorf("limit %d: counted %d (-want +got):\n%s", limit, r.count, diff)
			}
		}
	}
}

// Goroutines share a game while one of them derives its index.
func TestGameGainsItsIndexUnderLoad(t *testing.T) {
	l, rng := languages()[0], rand.New(rand.NewPCG(4, 4))
	dict, board := build(t, l.randomWords(rng), gen.Options{}), across("sat").grid()
	want, _, _ := walkingGame(dict, nil).Best(board, "aest??")
	g := NewGame(dict, nil)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for range 50 {
				if got, _, err := g.Best(board, "aest??"); err != nil || !cmp.Equal(want, got) {
					t.Errorf("got %v, %v; want %v", got, err, want)
				}
			}
		})
	}
	if wg.Wait(); g.index.Load() == nil || want.Score == 0 {
		t.Error("no index was derived, or there is no move")
	}
}

func TestMismatch(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	words := func(letters string) (list []string) {
		for range 1500 {
			list = append(list, draw(rng, letters, 6))
		}
		return list
	}
	const latin = "abcdefghijklmnopqrstuvwxyz"
	for _, c := range []struct {
		words       []string
		tiles, want string
	}{
		{words(latin), "en", "[] "},
		{append(words(latin), "café"), "en", "[] "},
		{words(latin), "de", "[Ä Ö Ü] "},
		{words(latin)[:100], "de", "[] "},
		{words(latin + "äöü"), "en", "[] äöü"},
		{words(latin + "äöüß"), "de", "[] "},
	} {
		unused, missing := NewGame(build(t, c.words, gen.Options{}), standardRules().WithTiles(tileSet(t, c.tiles))).Mismatch()
		if got := fmt.Sprint(unused, " ", string(missing)); got != c.want {
			t.Errorf("%s with %d words such as %s: got %q, want %q", c.tiles, len(c.words), c.words[0], got, c.want)
		}
	}
}
