package scrabble

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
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
}

func languages() []language {
	var wide strings.Builder // enough letters to push Cyrillic past the masks
	for r := 'ɐ'; r < 'ɐ'+50; r++ {
		wide.WriteRune(r)
	}
	return []language{
		{name: "English", letters: "aaestz", rack: "aaeestzq"},
		{name: "apostrophes", tiles: "en", letters: "aaestz'-2", rack: "aaestz"},
		{name: "Russian, folded", letters: "аеёжк", rack: "ааеёёжк", folds: map[rune]rune{'ё': 'е'}},
		{name: "Russian, not folded", tiles: "ru", letters: "аеёжк", rack: "ааеёёжк"},
		{name: "Erudit", game: "erudit", letters: "аеёжк", rack: "ааеежк"},
		{name: "French", tiles: "fr", letters: "eéèoœçct", rack: "eeoct"},
		{name: "German", tiles: "de", letters: "aäßsse", rack: "aässe"},
		{name: "wide, tiles past the masks", tiles: "ru", letters: "абвя", rack: "аабвя", extra: "abcdefghijkl" + wide.String()},
		{name: "wide, tiles within the masks", tiles: "en", letters: "abcdя", rack: "aabcd", extra: "efghijklmnopqrstuv" + wide.String()},
		{name: "Words With Friends", game: "wwf", letters: "aaestz", rack: "aaeestzq"},
		{name: "Super Scrabble", game: "super", letters: "aaestz", rack: "aaeestzq"},
		{name: "Russian, other points", tiles: "ru-alt", letters: "аачфк", rack: "аачфк"},
		{name: "Polish", tiles: "pl", letters: "aąźżlł", rack: "aaąźżlł"},
		{name: "Spanish", tiles: "es", letters: "aáchhllrrñ", rack: "aachl[ch][ll][rr]rñ"},
		{name: "three letters a tile", tiles: "1: A D Z S\n3: [DZ] [SZ] [ZS]\n8: [DZS]", letters: "addzzss", rack: "aadzs[dz][sz][zs][dzs]"},
		{name: "letters only within tiles", tiles: "1: A U N\n8: [QU] [NY]\nÜ = U", letters: "aqquünny", rack: "aaun[qu][ny]"},
		{name: "no repeats", game: "repeats no", letters: "aab", rack: "aab"},
		{name: "a small board", game: "rack 3\nbonus 9\nstart B1\nboard\nQ.d..T\n.q...D\n..T.t.\nd....q\n.DQ...\nt..d.D", letters: "aaestz", rack: "aaeestz"},
		{name: "a wide board and rack", game: "rack 10\nstart Y25\nboard\n" + strings.Repeat(strings.Repeat(".d.t..q..d...", 2)+"\n", 25) + "D.Q..T..Q..D..T..........Q", letters: "aaesz", rack: "aaeesz"},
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
	endless := *tiles.set()
	endless.Kinds, endless.Blanks = slices.Clone(endless.Kinds), 0
	for i := range endless.Kinds {
		endless.Kinds[i].Count = 0
	}
	return rules.WithTiles(&Tiles{&endless})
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
	g.engine.MaxIndexBytes = 0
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
				if indexed.Prepare(); !indexed.engine.HasIndex() {
					t.Fatal("there is no index")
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
						board[rng.IntN(len(board))][rng.IntN(len(board))] = Square{Letter: tileset.ReadChars(draw(rng, l.rack, 1), tileset.AnyTile)[0].Letter, Blank: rng.IntN(4) == 0}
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
		if len(want)+len(got) > 0 && !reflect.DeepEqual(want, got) { // go-cmp alone would take as long as the twin
			t.Fatalf("%s, index %v, rack %s on\n%s(-want +got):\n%s", what, g.engine.HasIndex(), rack, board, cmp.Diff(want, got))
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

// Goroutines share a game while one of them derives its index.
func TestGameGainsItsIndexUnderLoad(t *testing.T) {
	l, rng := languages()[0], rand.New(rand.NewPCG(4, 4))
	dict, board := build(t, l.randomWords(rng), gen.Options{}), across("sat")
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
	if wg.Wait(); !g.engine.HasIndex() || want.Score == 0 {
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
