package scrabble

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

var layouts = []gen.Layout{gen.Fast, gen.Compact}

func build(t testing.TB, words []string, opts gen.Options) *dawg.Dict {
	t.Helper()
	dict, err := gen.Build(words, opts)
	if err != nil {
		t.Fatal(err)
	}
	return dict
}

func enable2k(t testing.TB) []string {
	t.Helper()
	text, err := os.ReadFile("../../../shared/wordlists/enable2k.txt")
	if err != nil {
		t.Skip("needs ENABLE2K:", err)
	}
	return strings.Fields(string(text))
}

func tileSet(t testing.TB, name string) *Tiles {
	t.Helper()
	tiles, err := TileSet(name)
	if err != nil {
		t.Fatal(err)
	}
	return tiles
}

func gameWith(dict *dawg.Dict, tiles *Tiles) *Game {
	return NewGame(dict, standardRules().WithTiles(tiles))
}

func sampleBoard(t testing.TB) Grid {
	t.Helper()
	text, err := os.ReadFile("testdata/board.txt")
	if err != nil {
		t.Fatal(err)
	}
	board, err := standardRules().ParseBoard(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

// across returns a board with one word, which starts at the centre.
func across(word string) Grid {
	b := standardRules().EmptyBoard()
	for i, r := range []rune(word) {
		b[7][7+i] = Square{Letter: r}
	}
	return b
}

// describe writes moves as "8H word 16 TILES".
func describe(moves []Move) []string {
	var lines []string
	for _, m := range moves {
		tiles := ""
		for _, p := range m.Placed {
			tiles += p.String()
		}
		lines = append(lines, fmt.Sprint(m.At(), " ", m.Word, " ", m.Score, " ", tiles))
	}
	return lines
}

func TestMovesOnENABLE2K(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a large dictionary")
	}
	words := enable2k(t)
	for _, layout := range layouts {
		dict := build(t, words, gen.Options{Layout: layout})
		for _, c := range []struct {
			board       Grid
			rack        string
			count, best int
		}{
			{sampleBoard(t), "AEIRSTZ", 864, 45},
			{sampleBoard(t), "BEJOUX?", 1618, 39},
			{nil, "AEINRST", 2178, 66},
		} {
			got, err := NewGame(dict, nil).Moves(c.board, c.rack, MoveOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if got.Count != c.count || len(got.Moves) != c.count || got.Moves[0].Score != c.best {
				t.Errorf("%s, %s: %d moves, %d listed, best %d; want %d, best %d",
					layout, c.rack, got.Count, len(got.Moves), got.Moves[0].Score, c.count, c.best)
			}
		}
	}
}

func TestMovesByHand(t *testing.T) {
	corner := standardRules().EmptyBoard()
	corner[0][1].Letter, corner[1][0].Letter = 't', 'X'
	edge := standardRules().EmptyBoard()
	for col, r := range ".xyph.n..tazon." {
		if r != '.' {
			edge[14][col].Letter = r
		}
	}

	for _, c := range []struct {
		name, words, tiles string
		opts               gen.Options
		board              Grid
		rack               string
		want               []string
	}{
		{name: "first move, in order", words: "at a", rack: "ta",
			want: []string{"8G at 4 AT", "8H at 4 AT", "H7 at 4 AT", "H8 at 4 AT"}},
		{name: "one tile and two words is one move", words: "at ax", board: corner, rack: "a",
			want: []string{"1A at 33 A"}},
		{name: "one tile, either way", words: "ox", board: across("x"), rack: "o",
			want: []string{"8G ox 9 O", "H7 ox 9 O"}},
		{name: "a blank differs from its tile", words: "cats", board: across("cat"), rack: "s?",
			want: []string{"8H cats 6 S", "8H cats 5 s"}},
		{name: "a word through an unknown one", words: "ax", board: across("xq"), rack: "a",
			want: []string{"H7 ax 9 A"}},
		{name: "Ё plays as Е at its own value", words: "ель", board: across("ль"), rack: "её",
			want: []string{"8G ель 8 Ё", "8G ель 6 Е"}},
		{name: "a blank for Е or Ё is one move", words: "ель", board: across("ль"), rack: "?",
			want: []string{"8G ель 5 е"}},
		{name: "Е plays in a word with ё", words: "лёд", board: across("лЕ"), rack: "д",
			want: []string{"8H лёд 5 Д"}},
		{name: "Ё on the board", words: "лед", board: across("лё"), rack: "д",
			want: []string{"8H лед 7 Д"}},
		{name: "Erudit has no Ё", words: "ель", tiles: "erudit", board: across("ль"), rack: "ё",
			want: []string{"8G ель 8 Е"}},
		{name: "French spellings are one move", words: "côte coté côté", tiles: "fr", board: across("côt"), rack: "é",
			want: []string{"8H coté 6 E"}},
		{name: "ß ends on a placed tile", words: "fuß", tiles: "de", board: across("fus"), rack: "ß",
			want: []string{"8H fuß 7 S"}},
		{name: "names do not play", words: "Cats cate", opts: gen.Options{KeepCase: true}, board: across("cat"), rack: "se",
			want: []string{"8H cate 6 E"}},
		{name: "a list in capitals plays", words: "CATS", opts: gen.Options{KeepCase: true}, board: across("cat"), rack: "s",
			want: []string{"8H CATS 6 S"}},
		{name: "a fold joins two tiles", words: "май", opts: gen.Options{Folds: map[rune]rune{'й': 'и'}}, board: across("ма"), rack: "ий",
			want: []string{"8H маи 7 Й", "8H маи 4 И"}},
		{name: "a blank is no apostrophe", words: "cat's", board: across("cat"), rack: "?s"},
		{name: "another script", words: "кот", rack: "cat?"},
		// O1 X8 Y4 P3 H4 E1 N1 B3 U1 T1 A1 Z10 O1 N1 E1 is 41, on three triple words.
		{name: "the whole row", words: "oxyphenbutazone", board: edge, rack: "oebue",
			want: []string{"15A oxyphenbutazone 1107 OEBUE"}},
	} {
		for _, c.opts.Layout = range layouts {
			got, err := gameWith(build(t, strings.Fields(c.words), c.opts), tileSet(t, c.tiles)).Moves(c.board, c.rack, MoveOptions{})
			if diff := cmp.Diff(c.want, describe(got.Moves)); err != nil || diff != "" {
				t.Errorf("%s, %s: error %v (-want +got):\n%s", c.name, c.opts.Layout, err, diff)
			}
		}
	}
}

func TestMovesRefuses(t *testing.T) {
	dict, threeBlanks := build(t, []string{"cat"}, gen.Options{}), across("cat")
	for col := 7; col < 10; col++ {
		threeBlanks[7][col].Blank = true
	}
	for _, c := range []struct {
		board       Grid
		rack, tiles string
		limit       int
		want        string
	}{
		{rack: "abcdefgh", want: "has 8 tiles"},
		{rack: " ,", want: "rack is empty"},
		{rack: "ab1", want: "'1'"},
		{rack: "ab\xff", want: "UTF-8"},
		{rack: "abä", want: "has Ä"},
		{rack: "кот", tiles: "en", want: "has К"},
		{rack: "кoт", want: "Latin O in the rack and Cyrillic К in the rack"},
		{rack: strings.Repeat("a", 1000), want: "more than 200"},
		{rack: "a", limit: -1, want: "limit is -1"},
		{board: across("кот"), rack: "a", want: "Latin A in the rack and Cyrillic К on square H8"},
		{board: threeBlanks, rack: "s", want: "3 blanks, and the set has 2"},
		{board: across("aé"), rack: "a", want: "square I8 has É"},
		{board: across("aß"), rack: "a", tiles: "de", want: "square I8 has ß, which takes 2 tiles"},
	} {
		_, err := gameWith(dict, tileSet(t, c.tiles)).Moves(c.board, c.rack, MoveOptions{Limit: c.limit})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("rack %.20q: error %v, want one with %q", c.rack, err, c.want)
		}
	}
}

func TestZeroValues(t *testing.T) {
	for _, tiles := range []*Tiles{nil, new(Tiles)} {
		if got, err := gameWith(new(dawg.Dict), tiles).Moves(nil, "???", MoveOptions{}); err != nil || got.Count != 0 {
			t.Errorf("an empty dictionary gave %v, %v", got, err)
		}
	}
}
