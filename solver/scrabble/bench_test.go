package scrabble

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/earlier"
)

// A knownPosition has the count and the best score on which other engines agree.
type knownPosition struct {
	Position
	count, best int
}

func knownPositions(t testing.TB) (all []knownPosition) {
	t.Helper()
	file, err := os.ReadFile("testdata/positions.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		var p knownPosition
		if p.Position, err = ParseCGP(line); err != nil {
			t.Fatal(err)
		}
		p.count, _ = strconv.Atoi(strings.Fields(line)[2])
		p.best, _ = strconv.Atoi(strings.Fields(line)[3])
		all = append(all, p)
	}
	return all
}

// The number of moves and the best score of the first positions are those that andy-k/wolges gives on the words of en in the second release.
func TestKnownPositionsOnTheShippedList(t *testing.T) {
	dict, err := gen.Build(slices.Collect(earlier.Lists(en.Dict))[0].Words, gen.Options{Layout: gen.Fast})
	if err != nil {
		t.Fatal(err)
	}
	g, positions := NewGame(dict, nil), knownPositions(t)
	for i, want := range [][2]int{{518, 24}, {294, 35}, {703, 33}, {228, 27}, {78, 16}, {398, 24}, {511, 45}, {236, 30}, {511, 29}, {511, 28}, {284, 22}, {269, 60}} {
		all, err := g.Moves(positions[i].Board, positions[i].Rack, MoveOptions{Limit: 1})
		if err != nil || all.Count != want[0] || all.Moves[0].Score != want[1] {
			t.Errorf("position %d: %+v, error %v; want %d moves, with a best score of %d", i+1, all, err, want[0], want[1])
		}
	}
}

func TestKnownPositions(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a large dictionary")
	}
	g := NewGame(build(t, enable2k(t), gen.Options{}), nil)
	for i, p := range knownPositions(t) {
		all, err := g.Moves(p.Board, p.Rack, MoveOptions{})
		if err != nil || all.Count != p.count || len(all.Moves) != p.count || all.Moves[0].Score != p.best {
			t.Fatalf("position %d: %d moves, error %v; want %d, with a best score of %d", i+1, all.Count, err, p.count, p.best)
		}
		if best, _, _ := g.Best(p.Board, p.Rack); describe([]Move{best})[0] != describe(all.Moves[:1])[0] {
			t.Errorf("position %d: the best move is %v, want %v", i+1, best, all.Moves[0])
		}
		if indexed := g.engine.HasIndex(); i == 0 && indexed || i == 99 && !indexed {
			t.Errorf("after position %d, indexed is %v", i+1, indexed)
		}
	}
}

// BenchmarkPositions gives the mean time of a position, by the number of blanks in its rack.
func BenchmarkPositions(b *testing.B) {
	dict := build(b, enable2k(b), gen.Options{})
	indexed, walked := NewGame(dict, nil), walkingGame(dict, nil)
	indexed.Prepare()
	for _, job := range []struct {
		name string
		do   func(Position)
	}{
		{"all", func(p Position) { indexed.Moves(p.Board, p.Rack, MoveOptions{}) }},
		{"best", func(p Position) { indexed.Best(p.Board, p.Rack) }},
		{"walk-all", func(p Position) { walked.Moves(p.Board, p.Rack, MoveOptions{}) }},
		{"walk-top10", func(p Position) { walked.Moves(p.Board, p.Rack, MoveOptions{Limit: 10}) }},
	} {
		for blanks := range 3 {
			var positions []Position
			for _, p := range knownPositions(b) {
				if strings.Count(p.Rack, "?") == blanks {
					positions = append(positions, p.Position)
				}
			}
			b.Run(fmt.Sprintf("%s/%d-blanks", job.name, blanks), func(b *testing.B) {
				for b.Loop() {
					for _, p := range positions {
						job.do(p)
					}
				}
				b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*len(positions)), "µs/position")
			})
		}
	}
}

func BenchmarkPrepare(b *testing.B) {
	dict := build(b, enable2k(b), gen.Options{})
	b.ReportAllocs()
	for b.Loop() {
		NewGame(dict, nil).Prepare()
	}
}
