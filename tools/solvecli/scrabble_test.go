package solvecli_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
)

// scrabbleBoard returns a board that is empty but for row 8.
func scrabbleBoard(row8 string) string {
	empty := strings.Repeat("...............\n", 7)
	return empty + row8 + "\n" + empty
}

func TestScrabbleScore(t *testing.T) {
	for _, c := range []struct {
		stdin, args string
		want        result
	}{
		{"", "Quiz ЁЖ zоo help", result{Stdout: "22\n8\n12\n9\n"}},
		{"", "шеф --tiles ru-alt", result{Stdout: "17\n"}},
		{"\ufeffcat  dog\r\n\r\nЕ\u0308ж", "", result{Stdout: "5\n5\n8\n"}},
		{"ox", "a - q", result{Stdout: "1\n9\n10\n"}},
		{"", "", result{}},
		{"", "--json", result{Stdout: "{\"words\":[]}\n"}},
		{"", "r2-d2", result{Stdout: "3\n", Stderr: "note: \"r2-d2\": no tile for \"-\", \"2\", counted as 0\n"}},
		{"", "--tiles de --explain Fuß", result{Stdout: "7  Fuß = F 4 + U 1 + S 1 + S 1\n"}},
		{"", "--check cat Ёж", result{Stdout: "5  cat  (in the dictionary)\n8  Ёж  (in the dictionary)\n"}},
		{"", "--check catq ox", result{Stdout: "15  catq  (not in the dictionary)\n9  ox  (in the dictionary)\n", Code: 1}},
		{"", "--dict ru кот", result{Stdout: "4\n", Stderr: "note: a score needs no dictionary; add --check to look the words up\n"}},
		{"", `--json --explain --check ox a"`, result{
			Stdout: `{"words":[{"word":"ox","score":9,"tiles":[{"letter":"o","points":1},{"letter":"x","points":8}],"known":true},` +
				`{"word":"a\"","score":1,"tiles":[{"letter":"a","points":1},{"letter":"\"","points":0,"missing":true}],"known":false}]}` + "\n",
			Stderr: `note: "a\"": no tile for "\"", counted as 0` + "\n", Code: 1}},
	} {
		got := lexsolve(c.stdin, strings.Fields("scrabble score "+c.args)...)
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("score %s (-want +got):\n%s", c.args, diff)
		}
	}
}

func TestScrabbleOwnFiles(t *testing.T) {
	// What a spreadsheet calls Unicode text.
	var tiles []byte
	for _, unit := range utf16.Encode([]rune("\ufeffБуква\tОчки\r\nД\t7\r\nА\t2\r\n")) {
		tiles = append(tiles, byte(unit), byte(unit>>8))
	}
	wantOutput(t, lexsolve("", "scrabble", "score", "да", "--tiles", tempFile(t, string(tiles))), "9\n")
	wantOutput(t, lexsolve("\xc4 7\n\xc0 2\n", "scrabble", "score", "да", "--tiles", "-", "--encoding", "windows-1251"), "9\n")

	french := tempFile(t, "élève\ncœur\naujourd'hui\n")
	wantOutput(t, lexsolve("", "scrabble", "score", "ELEVE", "--check", "--tiles", "fr", "--words", french), "8  ELEVE  (in the dictionary)\n")
	wantOutput(t, lexsolve("", "scrabble", "rack", "coeur", "--tiles", "fr", "--words", french), "cœur   7  COEUR\n")
}

func TestScrabbleRack(t *testing.T) {
	words := tempFile(t, "at\ntax\ntaxa\n")
	wantOutput(t, lexsolve("", "scrabble", "rack", "X,", "a", "t?", "--words", words), "taxa  10  TAXa\ntax   10  TAX\nat     2  AT\n")
	wantOutput(t, lexsolve("xat\r\n", "scrabble", "rack", "-", "--words", words, "--limit", "1", "--json"),
		`{"words":[{"word":"tax","tiles":"TAX","score":10}]}`+"\n")
	wantOutput(t, lexsolve("", "scrabble", "rack", "ЖЁ"), "еж   8  ЁЖ\n")
	wantOutput(t, lexsolve("", "scrabble", "rack", "qq", "--json"), `{"words":[]}`+"\n")

	blanks := lexsolve("", "scrabble", "rack", "??", "--tiles", "erudit")
	if !strings.Contains(blanks.Stdout, "еж") {
		t.Errorf("blanks of a Russian set made %q", blanks.Stdout)
	}
	wrong := lexsolve("", "scrabble", "rack", "кот", "--dict", "en")
	if wantOutput(t, wrong, ""); !strings.Contains(wrong.Stderr, "none of the rack's letters") {
		t.Errorf("the note is %q", wrong.Stderr)
	}
}

func TestScrabbleMoves(t *testing.T) {
	words := tempFile(t, "scats\ncats\n")
	got := lexsolve(scrabbleBoard(".......CaT....."), "scrabble", "moves", "s?", "--board", "-", "--words", words, "--limit", "3")
	const drawing = `    A  B  C  D  E  F  G  H  I  J  K  L  M  N  O
 1  =  .  .  +  .  .  .  =  .  .  .  +  .  .  =
 2  .  -  .  .  .  *  .  .  .  *  .  .  .  -  .
 3  .  .  -  .  .  .  +  .  +  .  .  .  -  .  .
 4  +  .  .  -  .  .  .  +  .  .  .  -  .  .  +
 5  .  .  .  .  -  .  .  .  .  .  -  .  .  .  .
 6  .  *  .  .  .  *  .  .  .  *  .  .  .  *  .
 7  .  .  +  .  .  .  +  .  +  .  .  .  +  .  .
 8  =  .  .  +  .  .  .  C  a  T [S] +  .  .  =
 9  .  .  +  .  .  .  +  .  +  .  .  .  +  .  .
10  .  *  .  .  .  *  .  .  .  *  .  .  .  *  .
11  .  .  .  .  -  .  .  .  .  .  -  .  .  .  .
12  +  .  .  -  .  .  .  +  .  .  .  -  .  .  +
13  .  .  -  .  .  .  +  .  +  .  .  .  -  .  .
14  .  -  .  .  .  *  .  .  .  *  .  .  .  -  .
15  =  .  .  +  .  .  .  =  .  .  .  +  .  .  =
`
	wantOutput(t, got, `8H   cats     5  (CaT)S
8G   scats    5  S(CaT)s
8G   scats    5  s(CaT)S

`+drawing+`
   = triple word  - double word  * triple letter  + double letter

cats at 8H scores 5, the best of 4 moves (--limit 0 lists all)
`)

	// The drawing is the next turn's board.
	wantOutput(t, lexsolve(drawing, "scrabble", "moves", "?", "--board", "-", "--words", words, "--json"),
		`{"count":1,"moves":[{"word":"scats","at":"8G","score":5,"tiles":"s(CaTS)","placed":[{"row":7,"col":6,"letter":"s","blank":true}]}]}`+"\n")
	wantOutput(t, lexsolve("", "scrabble", "moves", "q", "--json"), `{"count":0,"moves":[]}`+"\n")
}

func TestScrabbleMovesLimit(t *testing.T) {
	type move struct {
		Word, At, Tiles string
		Score           int
	}
	moves := func(args ...string) (answer struct {
		Count int
		Moves []move
	}) {
		// The board's script picks the dictionary, as the rack has none.
		got := lexsolve(scrabbleBoard("......КОТ......"), append([]string{"scrabble", "moves", "??", "--board", "-", "--json"}, args...)...)
		if err := json.Unmarshal([]byte(got.Stdout), &answer); err != nil {
			t.Fatal(err, got.Stderr)
		}
		return answer
	}
	all, few := moves("--limit", "0"), moves()
	if len(all.Moves) != all.Count || few.Count != all.Count || !slices.Contains(all.Moves, move{"котел", "8G", "(КОТ)ел", 4}) {
		t.Fatalf("counts %d and %d for %v", all.Count, few.Count, all.Moves)
	}
	if diff := cmp.Diff(all.Moves[:10], few.Moves); diff != "" {
		t.Errorf("the default limit (-want +got):\n%s", diff)
	}
}

func TestScrabbleRefusals(t *testing.T) {
	board := scrabbleBoard(".......CAT.....")
	for _, c := range []struct{ stdin, args, want string }{
		{board[16:], "moves a --board -", "standard input: a board has 15 rows, and this one has 14"},
		{board[1:], "moves a --board -", "line 1: row 1 has 14 squares"},
		{board, "moves кот --board -", "Latin C on square H8"},
		{strings.Repeat(board, 300), "moves a --board -", "over the limit"},
		{"", "moves a --board no-such-board", "no-such-board"},
		{"", "moves abcdefgh", "8 tiles"},
		{"", "moves", "RACK"},
		{"", "rack a1", "'1'"},
		{"", "rack cat --limit=-1", "--limit -1"},
		{"", "score a --tiles klingon", "ru-alt"},
		{"A 1\nB x\n", "score a --tiles -", "standard input: line 2"},
		{"A 1\n", "score --tiles -", "only one input"},
		{"", "score a\xff", "UTF-8"},
		{strings.Repeat("a", 70000), "score", "line 1: a word is past the limit"},
	} {
		t.Run(c.want, func(t *testing.T) {
			wantRefusal(t, lexsolve(c.stdin, strings.Fields("scrabble "+c.args)...), c.want)
		})
	}
}
