package boggle

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen"
)

func parserGame(t testing.TB) *Game {
	return newGame(t, []string{"abcdefghijklmnopqrstu", "café", "ёжик", "йод"}, gen.Fast, Options{})
}

// diceOf shows a board die by die, apart from Board.String.
func diceOf(b *Board) string {
	var rows []string
	for row := range b.Size().Rows {
		var dice []string
		for col := range b.Size().Cols {
			dice = append(dice, b.Die(Cell{row, col}))
		}
		rows = append(rows, strings.Join(dice, " "))
	}
	return strings.Join(rows, " / ")
}

var goodBoards = []struct {
	text string
	size Size
	want string
}{
	{"abcd", Size{}, "a b / c d"},
	{"AB/cd/", Size{}, "a b / c d"},
	{"abc def", Size{}, "a b c / d e f"},
	{"abc,def", Size{}, "a b c / d e f"},
	{"a b c d", Size{}, "a b / c d"},
	{"\ufeffa, b,c\r\n\r\nd\te\u00a0f\r", Size{}, "a b c / d e f"},
	{"\"a\";\"b\"\n\"c\";\"d\"\n", Size{}, "a b / c d"},
	{"\t\ta,b,,\n,,,\n\t\tc,d,,", Size{}, "a b / c d"},
	{"a b c/def", Size{}, "a b c / d e f"},
	{"a/b/c", Size{}, "a / b / c"},
	{"abcdef", Size{3, 2}, "a b / c d / e f"},
	{"1 3\nA B C\n", Size{}, "a b c"},
	{"\n2Х3\nabcdef", Size{2, 3}, "a b c / d e f"},
	{"qabc", Size{}, "qu a / b c"},
	{"quab", Size{}, "qu u / a b"},
	{"QUabc", Size{}, "qu a / b c"},
	{"qua/bc", Size{}, "qu a / b c"},
	{"qua/bcd", Size{}, "qu u a / b c d"},
	{"quua/qub", Size{}, "qu u a / qu u b"},
	{"quab/qucd", Size{2, 3}, "qu a b / qu c d"},
	{"Qu a\nb Qu", Size{}, "qu a / b qu"},
	{"q u a b", Size{}, "qu u / a b"},
	{"qu a b c", Size{}, "qu a / b c"},
	{"[Th][q]/.?/[qu][Z]", Size{}, "th q / . ? / qu z"},
	{"[th] a\nb [in]", Size{}, "th a / b in"},
	{"ЁЖи\u0306е\u0308", Size{}, "ё ж / й ё"},
	{"th,e/a,r", Size{}, "th e / a r"},
	{"Th E A\nIn S T", Size{}, "th e a / in s t"},
	{"a*/_b", Size{}, "a ? / ? b"},
	{"E\u0301zЯé", Size{}, "é z / я é"},
}

func TestParse(t *testing.T) {
	g := parserGame(t)
	for _, test := range goodBoards {
		b, err := g.ParseBoard(test.text, test.size)
		if err != nil {
			t.Errorf("%q: %v", test.text, err)
		} else if diff := cmp.Diff(test.want, diceOf(b)); diff != "" {
			t.Errorf("%q (-want +got):\n%s", test.text, diff)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	g := parserGame(t)
	for _, test := range []struct {
		text string
		size Size
		want string
	}{
		{" \n/", Size{}, "empty"},
		{"abcdefghijklmno", Size{}, "15 cells on one line make no square"},
		{"a b c d e f", Size{}, "give the size"},
		{"abcd/efg/hijk/lmno", Size{}, "row 2 has 3 cells, not 4"},
		{"abc/efgh/hijk/lmno", Size{}, "row 1 has 3 cells, not 4"},
		{"abc/de", Size{}, "row 2 has 2 cells, not 3"},
		{"ab/cd/efg", Size{}, "row 3 has 3 cells, not 2"},
		{"abcde", Size{2, 3}, "5 cells, but 2x3 needs 6"},
		{"abc/def", Size{3, 2}, "2 rows"},
		{"2 2\nabcd", Size{1, 4}, "first line says 2x2"},
		{"3 3\nabcd", Size{}, "3x3 needs 9"},
		{"0 4\n", Size{}, "no cells"},
		{"99999 99999\na", Size{}, "limit"},
		{"a", Size{-1, -1}, "no cells"},
		{"ab\nc7", Size{}, `'7' (U+0037) is not a letter of the dictionary (line 2, character 2)`},
		{"abcñ", Size{}, "ñ"},
		{"abcn\u0303", Size{}, "U+00F1"},
		{"abc\xff", Size{}, "UTF-8"},
		{"ab[th/cd", Size{}, "not closed"},
		{"ab[]c", Size{}, "no letter"},
		{"abc]", Size{}, "]"},
		{"a,,c\nd,e,", Size{}, "a cell is empty"},
		{";a;b\nc;d;", Size{}, "a cell is empty"},
		{"a\t\tc\nd\te", Size{}, "a cell is empty"},
		{"[" + strings.Repeat("a", maxDieLetters+1) + "]", Size{}, "limit"},
		{"ququa", Size{}, "[qu]"},
		{strings.Repeat("a", maxCells+1) + "/", Size{1, maxCells + 1}, "limit"},
	} {
		if _, err := g.ParseBoard(test.text, test.size); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: error %v, want one with %q", test.text, err, test.want)
		}
	}
}

func TestLettersThatNoWordHas(t *testing.T) {
	g := newGame(t, []string{"кит"}, gen.Fast, Options{})
	for text, want := range map[string]int{"кит/яяя": 1, "ки\u0306т/яяя": 0} {
		if got, err := g.NewScorer().Score(mustParse(t, g, text)); err != nil || got != want {
			t.Errorf("%s scores %d, %v, want %d", text, got, err, want)
		}
	}
	if _, err := g.ParseBoard("kит/яяя", Size{}); err == nil {
		t.Error("took a Latin k for a Russian dictionary")
	}
}

func FuzzParseBoard(f *testing.F) {
	for _, test := range goodBoards {
		f.Add(test.text, int8(test.size.Rows), int8(test.size.Cols))
	}
	g := parserGame(f)
	scorer := g.NewScorer()
	f.Fuzz(func(t *testing.T, text string, rows, cols int8) {
		b, err := g.ParseBoard(text, Size{int(rows), int(cols)})
		if err != nil {
			return
		}
		if again := mustParse(t, g, b.String()); len(b.cells) != b.size.Rows*b.size.Cols || diceOf(again) != diceOf(b) {
			t.Fatalf("%q is %s, prints as %q, and that is %s", text, diceOf(b), b, diceOf(again))
		}
		if strings.Count(text, "?") > 6 {
			return // slow, and not the parser's doing
		}
		s, err := g.Solve(t.Context(), b)
		scores, batchErr := scorer.AppendScores(nil, []string{text}, b.size)
		if err != nil || batchErr != nil || scores[0] != s.Score {
			t.Fatalf("%q: Solve gives %d, %v; AppendScores %v, %v", text, s.Score, err, scores, batchErr)
		}
	})
}

func TestBareBoardsParseAsOthersDo(t *testing.T) {
	rng, bare := rand.New(rand.NewPCG(1, 1)), 0
	for _, g := range []*Game{parserGame(t), newGame(t, []string{"tea"}, gen.Fast, Options{}), newGame(t, []string{"qua"}, gen.Fast, Options{PlainQ: true})} {
		quick, full := parser{game: g, board: new(Board)}, parser{game: g, board: new(Board)}
		for range 20_000 {
			text := make([]byte, rng.IntN(10))
			for i := range text {
				text[i] = "aaeTqQuu//.\xe1"[rng.IntN(12)]
			}
			size := []Size{{}, {}, {2, 2}, {1, 3}, {3, 1}, {-2, -2}}[rng.IntN(6)]
			if !quick.parseBare(string(text), size) {
				continue
			}
			if bare++; full.parseWithHeader(string(text), size) != nil || diceOf(quick.board) != diceOf(full.board) || quick.board.size != full.board.size {
				t.Fatalf("%q as %v is %s, want %s", text, size, quick.board, full.board)
			}
		}
	}
	if bare < 500 {
		t.Errorf("only %d boards took the quick way", bare)
	}
}
