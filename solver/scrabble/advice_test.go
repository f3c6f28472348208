package scrabble

import (
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/leaves"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble/internal/strategy"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hashedLeaves gives every leave a worth from -30 to 30.
func hashedLeaves(leave string) (float32, bool) {
	h := fnv.New32a()
	h.Write([]byte(leave))
	return float32(h.Sum32()%241)/4 - 30, true
}

func TestAdviceMatchesTwin(t *testing.T) {
	turns := 10
	if testing.Short() {
		turns = 3
	}
	for i, l := range languages() {
		rng, rules := rand.New(rand.NewPCG(2, uint64(i))), l.rules(t)
		dict := build(t, l.randomWords(rng), gen.Options{Folds: l.folds})
		indexed, walking, board := NewGame(dict, rules), walkingGame(dict, rules), rules.EmptyBoard()
		indexed.Prepare()
		worthOf := func(leave string) float64 {
			rack, _ := tileset.ParseRack(leave, indexed.set)
			worth, _ := hashedLeaves(strategy.Key(indexed.set, &rack))
			return float64(worth) * float64(min(rack.Size, 1))
		}
		for range turns {
			rack := l.randomRack(rng, min(rules.RackSize(), 7))
			var want, got []string
			plays := must(walking.Moves(board, rack, MoveOptions{})).Moves
			for _, m := range plays {
				want = append(want, fmt.Sprint(m, float64(m.Score)+worthOf(rules.Tiles().Leave(rack, m))))
			}
			all, count, err := walking.Advise(hashedLeaves, board, rack, MoveOptions{})
			exchanges, held := map[string]bool{}, must(indexed.engine.ParseRack(rack))
			for _, a := range all {
				if a.Exchange == "" {
					got = append(got, fmt.Sprint(a.Move, a.Equity))
				} else if exchanges[a.Exchange] = true; a.Equity != worthOf(a.Leave) || *must(indexed.engine.ParseRack(a.Exchange + a.Leave)) != *held {
					t.Errorf("%s: %s has the exchange %+v", l.name, rack, a)
				}
			}
			subsets := held.Blanks + 1
			for _, n := range held.Count {
				subsets *= int(n) + 1
			}
			isSorted := slices.IsSortedFunc(all, func(a, b Advice) int { return int(100 * (b.Equity - a.Equity)) })
			if diff := cmp.Diff(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))); diff != "" || err != nil || !isSorted || count != len(all) || len(exchanges) != subsets-1 {
				t.Fatalf("%s: %s on\n%v%d moves, %d exchanges, error %v (-want +got):\n%s", l.name, rack, board, count, len(exchanges), err, diff)
			}
			for _, g := range []*Game{indexed, walking} {
				best, _, _ := g.BestAdvice(hashedLeaves, board, rack)
				top, _, _ := g.Advise(hashedLeaves, board, rack, MoveOptions{Limit: 3})
				if diff := cmp.Diff(append(all[:1:1], all[:min(3, len(all))]...), append([]Advice{best}, top...)); diff != "" {
					t.Fatalf("%s: %s on\n%v(-all +best):\n%s", l.name, rack, board, diff)
				}
			}
			if len(plays) > 0 {
				board = board.After(plays[rng.IntN(len(plays))])
			}
		}
	}
}

func TestUnlistedLeavesFollowTheirParts(t *testing.T) {
	g := NewGame(build(t, []string{"zz"}, gen.Options{}), nil)
	leaves := must(g.Rules().Tiles().Leaves([]LeaveWorth{{Leave: "s", Points: 8}, {Leave: "Q", Points: -13.25}, {Leave: "?", Points: 25}, {Leave: "UQ", Points: 1}}))
	all, _, _ := g.Advise(leaves, nil, "QS?U", MoveOptions{})
	got := map[string]float64{}
	for _, a := range all {
		got[a.Leave] = a.Equity
	}
	for leave, want := range map[string]float64{"QS?": 19.75, "QU": 1, "U": 0, "": 0, "QSU": 4.25} {
		if got[leave] != want {
			t.Errorf("%q is worth %v, want %v", leave, got[leave], want)
		}
	}
	for _, bad := range [][]LeaveWorth{{{Leave: "A1"}}, {{Leave: "A", Points: float32(math.NaN())}}, {{Leave: "AB", Points: 1}, {Leave: "BA", Points: 2}}} {
		if _, err := tileSet(t, "en").Leaves(bad); err == nil {
			t.Errorf("%v gives no error", bad)
		}
	}
}

func endgameRows() (rows [][]string) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/endgames.tsv")))) {
		rows = append(rows, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return rows
}

func TestAdviceKnowsTheBag(t *testing.T) {
	g, p := NewGame(en.Dict, nil), must(ParseCGP(endgameRows()[0][0]))
	for bag, at := 0, 0; bag <= 7; bag++ {
		all, _, err := g.Advise(leaves.English.Get, p.Board, p.Rack, MoveOptions{})
		unseen := len(must(g.Unseen(p.Board, p.Rack)))
		if exchanges := slices.ContainsFunc(all, func(a Advice) bool { return a.Exchange != "" }); err != nil || exchanges != (unseen >= 14) {
			t.Errorf("with %d tiles unseen, exchanges are %v; error %v", unseen, exchanges, err)
		}
		for taken := 0; taken < 1+bag/6; at++ { // so that the last round has 14 unseen
			if square := &p.Board[at/15][at%15]; square.Letter != 0 {
				*square, taken = Square{}, taken+1
			}
		}
	}
	if _, _, err := g.BestAdvice(leaves.English.Get, across("zz"), "A"); !strings.Contains(fmt.Sprint(err), "2 tiles of Z") {
		t.Errorf("two Zs give the error %v", err)
	}
}

// minimax is the twin of the endgame search. It returns the value for the holder of the first rack.
func minimax(g *Game, board Grid, rack, other string, passed bool) int {
	tiles := g.rules.Tiles()
	best := tiles.rackValue(other) - tiles.rackValue(rack)
	if !passed {
		best = -minimax(g, board, other, rack, true)
	}
	for _, m := range must(g.Moves(board, rack, MoveOptions{})).Moves {
		if leave := tiles.Leave(rack, m); leave == "" {
			best = max(best, m.Score+2*tiles.rackValue(other))
		} else {
			best = max(best, m.Score-minimax(g, board.After(m), other, leave, false))
		}
	}
	return best
}

// checkLine plays an ending out by the rules.
func checkLine(t *testing.T, g *Game, p Position, e Ending) {
	t.Helper()
	tiles, value, sign, passes := g.rules.Tiles(), 0, 1, 0
	for _, m := range e.Moves {
		if passes++; m.Placed != nil {
			passes = 0
		}
		if passes > 2 || p.OtherRack == "" || passes == 0 && !slices.ContainsFunc(must(g.Moves(p.Board, p.Rack, MoveOptions{})).Moves, func(legal Move) bool { return cmp.Equal(legal, m) }) {
			t.Fatalf("%+v is not legal in %+v", m, e)
		}
		p.Board, p.Rack, p.OtherRack, value, sign = p.Board.After(m), p.OtherRack, tiles.Leave(p.Rack, m), value+sign*m.Score, -sign
	}
	if passes == 2 {
		value += sign * (tiles.rackValue(p.OtherRack) - tiles.rackValue(p.Rack))
	} else {
		value -= sign * 2 * tiles.rackValue(p.Rack)
	}
	if value != e.Value || passes != 2 && p.OtherRack != "" {
		t.Errorf("%+v is worth %d, or does not end the game", e, value)
	}
}

func TestEndgameMatchesTwin(t *testing.T) {
	games, long := 12, 0
	if testing.Short() {
		games = 2
	}
	for i, l := range languages() {
		rng, rules := rand.New(rand.NewPCG(3, uint64(i))), l.rules(t)
		for range games {
			g, p := walkingGame(build(t, l.randomWords(rng)[:20], gen.Options{Folds: l.folds}), rules), Position{Board: rules.EmptyBoard()}
			for range rng.IntN(4) {
				if moves := must(g.Moves(p.Board, draw(rng, l.rack, 3), MoveOptions{})).Moves; len(moves) > 0 {
					p.Board = p.Board.After(moves[rng.IntN(len(moves))])
				}
			}
			p.Rack, p.OtherRack = draw(rng, l.rack, 1+rng.IntN(3)), draw(rng, l.rack+"?", 1+rng.IntN(2))
			got := must(g.Endgame(t.Context(), p.Board, p.Rack, p.OtherRack))
			if want := minimax(g, p.Board, p.Rack, p.OtherRack, false); got.Value != want || !got.Exact {
				t.Fatalf("%s: %+v gives %+v, want %d", l.name, p, got, want)
			}
			if checkLine(t, g, p, got); len(got.Moves) > 2 {
				long++
			}
		}
	}
	if long < games*2 {
		t.Errorf("only %d endings had three moves or more", long)
	}
}

func TestKnownEndgames(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a large dictionary")
	}
	g := NewGame(build(t, enable2k(t), gen.Options{}), nil)
	for _, row := range endgameRows() {
		p := must(ParseCGP(row[0]))
		got := must(g.Endgame(t.Context(), p.Board, p.Rack, ""))
		if checkLine(t, g, p, got); fmt.Sprint(got.Value) != row[1] || !got.Exact {
			t.Errorf("%s: got %+v, want %s", row[0], got, row[1])
		}
	}
}

func TestStoppedEndgameHasALine(t *testing.T) {
	g, p := NewGame(en.Dict, nil), must(ParseCGP(endgameRows()[18][0]))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	got := must(g.Endgame(ctx, p.Board, p.Rack, p.OtherRack))
	if checkLine(t, g, p, got); got.Exact {
		t.Errorf("got %+v", got)
	}
	for other, want := range map[string]string{"FLN": "still holds 3 (RVV)", "FLNRVVV": "3 tiles of V", "??": "4 blanks"} {
		if _, err := g.Endgame(ctx, p.Board, p.Rack, other); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives the error %v, want %q", other, err, want)
		}
	}
}

// A game of nine tiles, in which the first play empties the bag.
func TestJudge(t *testing.T) {
	rules := must(ParseRules("rack 3\nbonus 0\nboard\n.....\n.....\n.....\n.....\n.....\n")).WithTiles(must(ParseTiles("1: A3 T4\n5: X2")))
	g := NewGame(build(t, []string{"at", "ax", "tat", "tax"}, gen.Options{}), rules)
	leaves := must(rules.Tiles().Leaves([]LeaveWorth{{Leave: "X", Points: -4}, {Leave: "T", Points: 1}}))
	turns := must(g.Replay(must(ParseGCG(">a: TXX -XX +0 0\n>b: ATT - +0 0\n>a: ATT 3B TAT +3 3\n>b: ATX C3 .T +2 2\n>a: X - +0 3\n"))))
	var got []string
	for _, v := range g.Judge(t.Context(), leaves, turns, 0) {
		if v == nil {
			got = append(got, "none")
		} else {
			got = append(got, fmt.Sprint(v.Equity, " ", v.Best.Word+v.Best.Exchange, " ", v.Lost, " ", v.Exact))
		}
	}
	ending := minimax(g, turns[3].Board, "ATX", "ATX", false)
	played := 2 - minimax(g, turns[4].Board, "ATX", "AX", false)
	if len(got) != 5 || !strings.HasSuffix(got[3], fmt.Sprint(ending-played, " true")) || !strings.HasPrefix(got[3], fmt.Sprint(played, " ")) || got[4] != "none" || !strings.Contains(got[0], " XX 0 false") || strings.Contains(got[1], " 0 false") {
		t.Errorf("got %q; the ending is worth %d, and %d as played", got, ending, played)
	}
}

func TestLearn(t *testing.T) {
	rules := must(ParseRules("rack 3\nbonus 20\n")).WithTiles(must(ParseTiles("0: ?2\n1: A9 T9 E6\n2: Q3")))
	g := NewGame(build(t, []string{"at", "ta", "eat", "tea", "ate", "tat", "tee", "eta", "teat"}, gen.Options{}), rules)
	rows := must(g.Learn(t.Context(), LearnOptions{Games: 60, Seed: 1, Threads: 1}))
	if diff := cmp.Diff(rows, must(g.Learn(t.Context(), LearnOptions{Games: 60, Seed: 1, Threads: 3}))); diff != "" {
		t.Errorf("threads change the leaves:\n%s", diff)
	}
	learned := must(rules.Tiles().Leaves(rows))
	blank, _ := learned("?")
	if q, _ := learned("Q"); blank < 2 || q > -2 {
		t.Errorf("a blank is worth %v, and a tile in no word %v", blank, q)
	}
	if _, err := gameWith(g.dict, must(ParseTiles("A 1"))).Learn(t.Context(), LearnOptions{}); err != errNoCounts {
		t.Errorf("tiles with no counts give the error %v", err)
	}
}
