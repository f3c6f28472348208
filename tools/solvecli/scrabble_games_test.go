package solvecli_test

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const catCGP = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"

func firstLines(r result, n int) result {
	r.Stdout = strings.Join(strings.SplitAfter(r.Stdout, "\n")[:min(n, strings.Count(r.Stdout, "\n"))], "")
	return r
}

func TestScrabbleGames(t *testing.T) {
	words := tempFile(t, "retains\n")
	for game, want := range map[string]string{
		"scrabble":                              "8B   retains   66  RETAINS\n", // (7 + 1) × 2 + 50
		"wwf":                                   "8B   retains   51  RETAINS\n", // 8 × 2 + 35
		"super":                                 "11E  retains   66  RETAINS\n",
		tempFile(t, "bonus 1\r\ntiles wwf\r\n"): "8G   retains   21  RETAINS\n", // (8 + 2) × 2 + 1
	} {
		wantOutput(t, firstLines(lexsolve("", "scrabble", "moves", "aeinrst", "--game", game, "--words", words), 1), want)
	}
	wantOutput(t, lexsolve("", "scrabble", "score", "jinx", "--game", "wwf"), "21\n")
	wantOutput(t, lexsolve("", "scrabble", "score", "jinx", "--game", "wwf", "--tiles", "en"), "18\n")
	wantOutput(t, lexsolve("", "scrabble", "score", "chorro", "--tiles", "es", "--explain"), "15  chorro = [CH] 5 + O 1 + [RR] 8 + O 1\n")
	wantOutput(t, firstLines(lexsolve("", "scrabble", "moves", "aeinrst", "--distinct", "--words", words), 2), "8B   retains   66  RETAINS\n\n")

	wantRefusal(t, lexsolve("", "scrabble", "moves", "a", "--game", "chess"), "scrabble, wwf, super and erudit")
	wantRefusal(t, lexsolve(strings.Repeat(strings.Repeat(".", 21)+"\n", 21), "scrabble", "moves", "a", "--board", "-"), "--game super")
	wantRefusal(t, lexsolve("", "scrabble", "moves", catCGP, "S/ 0/0 0 ld catalan;"), "catalan", "--tiles FILE")
	for args, note := range map[string]string{
		"rack cat --tiles de":                       "no word has Ä, Ö, Ü",
		"rack cat --tiles fr":                       "may not suit",
		"score ij --tiles " + tempFile(t, "IJ 4\n"): "write [IJ]",
		"rack cat --game wwf":                       "",
		"rack кот --tiles ru":                       "",
		"rack кот --game erudit":                    "",
	} {
		if got := lexsolve("", strings.Fields("scrabble "+args)...); got.Code != 0 || !strings.Contains(got.Stderr, note) || note == "" && got.Stderr != "" {
			t.Errorf("%s: exit %d with %q, want %q", args, got.Code, got.Stderr, note)
		}
	}
}

func TestScrabbleTakesCGP(t *testing.T) {
	want := lexsolve(scrabbleBoard(".......CAT....."), "scrabble", "moves", "SO?", "--board", "-").Stdout
	wantOutput(t, lexsolve("", "scrabble", "moves", catCGP+" SO?/ABC 10/0 0 lex NWL20;"), want)
	wantOutput(t, lexsolve(catCGP+" SO?/ 10/0 0\r\n", "scrabble", "moves", "--board", "-"), want)
	wantOutput(t, lexsolve(catCGP+" XYZ/ 10/0 0\n", "scrabble", "moves", "SO?", "--board", "-"), want)
	wantRefusal(t, lexsolve(catCGP+"\n"+catCGP, "scrabble", "moves", "a", "--board", "-"), "scrabble best")
}

func TestScrabbleBestKeepsOrder(t *testing.T) {
	var in, want strings.Builder
	answers := map[string]string{"S": "8H cats 6", "Q": "- - 0", "X?": "J8 tax 25"}
	for i := range 3000 {
		rack := []string{"S", "Q", "X?"}[i*i/7%3]
		fmt.Fprintf(&in, "%s %s/ 0/0 0\r\n%s", catCGP, rack, "\n"[:i%2])
		fmt.Fprintln(&want, answers[rack])
	}
	words := tempFile(t, "cats\ntax\n")
	for _, threads := range []string{"1", "5"} {
		wantOutput(t, lexsolve(in.String(), "scrabble", "best", "--words", words, "--threads", threads), want.String())
	}
	wantOutput(t, lexsolve(catCGP+" S/\n"+catCGP+" Q/", "scrabble", "best", "--words", words, "--json"),
		`{"word":"cats","at":"8H","score":6,"placed":[{"row":7,"col":10,"letter":"s"}]}`+"\n"+`{"word":"","at":"","score":0,"placed":[]}`+"\n")
	wantOutput(t, lexsolve("", "scrabble", "best"), "")

	empty := strings.Repeat("15/", 14) + "15"
	for line, cause := range map[string]string{"15/15 A/": "row 1 has 15 squares", catCGP + " S/ 0/0 0 ld polish;": "another game or tile set", empty + " КОТ/": "another alphabet"} {
		got := lexsolve(catCGP+" S/\n\n"+line+"\n"+catCGP+" S/\n", "scrabble", "best", "--words", words)
		if got.Code != 2 || got.Stdout != "8H cats 6\n" || !strings.Contains(got.Stderr, "line 3: ") || !strings.Contains(got.Stderr, cause) {
			t.Errorf("%s gave %+v", line, got)
		}
	}
}

func TestScrabblePlaySavesTheNextBoard(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	play := func(args ...string) result {
		return lexsolve("", append([]string{"scrabble", "play", "--board", path, "--save"}, args...)...)
	}
	wantSaved := func(want string) {
		t.Helper()
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("the file has %q, %v; want %q", got, err, want)
		}
	}
	if got := play("8H", "cat"); !strings.HasSuffix(got.Stdout, "# cat at 8H scores 10\n") {
		t.Errorf("got %+v", got)
	}
	if err := os.WriteFile(path, []byte("# Sunday\r\n"+scrabbleBoard(".......CAT.....")), 0o666); err != nil {
		t.Fatal(err)
	}
	drawn := play("8H", "CATs")
	wantSaved("# Sunday\n" + scrabbleBoard(".......CATs...."))
	wantOutput(t, lexsolve(drawn.Stdout, "scrabble", "moves", "abc", "--board", "-"), lexsolve("", "scrabble", "moves", "abc", "--board", path).Stdout)

	if got := play("8G", "QCATs", "--check"); got.Code != 1 || !strings.Contains(got.Stderr, "not in the dictionary: qcats") {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, play("8G", "SCATs", "1A", "AT"), "1A AT", "touches no tile")
	wantRefusal(t, play("8G"), "a position and a word")
	wantSaved("# Sunday\n" + scrabbleBoard(".......CATs...."))
	wantRefusal(t, lexsolve("", "scrabble", "play", "8H", "AT", "--save", "--board", tempFile(t, "my notes\n")), "row 1")
}

func TestScrabbleReplay(t *testing.T) {
	const record = "#player1 zo\xeb Z\n>zo\xeb: ACTX 8H CAT +12 12\n>max: QS K7 QS +17 17\n>max: QS -- -17 0\n"
	words := tempFile(t, "cat\ncats\ntax\n")
	wantOutput(t, lexsolve(record, "scrabble", "replay", "-", "--words", words), `turn  player  rack  play        score  best        score  missed  by equity  lost
   1  zoë     ACTX  8H  CAT        10  8F  TAX        20      10                   the record has 12
   2  max     QS    K7  QS         17  8H  (CAT)S      6       6                   unknown: qs
   3  max     QS    withdrawal    -17

zoë scores 10 and missed 10
max scores 0 and missed 6
the record differs on 1 line
`)
	got := lexsolve(record, "scrabble", "replay", "-", "--words", words, "--json").Stdout
	for _, part := range []string{`{"plays":[{"line":2,"player":"zoë","kind":"play","rack":"ACTX","score":10,"recorded":12,`, `"best":{"word":"tax","at":"8F","score":20,`, `"withdrawn":true`} {
		if !strings.Contains(got, part) {
			t.Errorf("%s lacks %s", got, part)
		}
	}
	wantOutput(t, lexsolve(record, "scrabble", "replay", "-", "--words", words, "--turn", "2"),
		lexsolve(scrabbleBoard(".......CAT....."), "scrabble", "moves", "QS", "--board", "-", "--words", words).Stdout)
	const badTotal = ">a: ACT 8H CAT +10 100\n"
	if got := lexsolve(badTotal, "scrabble", "replay", "-").Stdout; !strings.Contains(got, "total is 100, and should be 10") || !strings.Contains(got, "differs on 1 line") {
		t.Errorf("a wrong total gave %s", got)
	}
	if got := lexsolve(badTotal, "scrabble", "replay", "-", "--json").Stdout; !strings.HasSuffix(got, `"score":10,"recorded":100,"missed":0,"lost":0}],"agrees":false}`+"\n") {
		t.Errorf("a wrong total gave %s", got)
	}
	wantRefusal(t, lexsolve(record, "scrabble", "replay", "-", "--turn", "4"), "its turns are 1 to 3")
	wantRefusal(t, lexsolve(record, "scrabble", "replay", "-", "--limit", "4"), "add --turn")
	wantRefusal(t, lexsolve(">a: CAT 8H CAT +10 10", "scrabble", "moves", "S", "--board", "-"), "this is a game record")
	polish := lexsolve("#lexicon OSPS49\n>a: ŻAL 8H ŻAL +16 16\n", "scrabble", "replay", "-")
	if !strings.Contains(polish.Stdout, "agrees with every score") {
		t.Errorf("got %+v", polish)
	}
	wantRefusal(t, lexsolve("cat\n", "scrabble", "replay", "-"), "standard input: line 1", "GCG")
}

func TestScrabbleSVG(t *testing.T) {
	var svg struct {
		Title string     `xml:"title"`
		Rects []struct{} `xml:"rect"`
	}
	got := lexsolve("", "scrabble", "moves", "[CH]O[RR]O", "--tiles", "es", "--game", "super", "--words", tempFile(t, "chorro\n"), "--svg", "-")
	if err := xml.Unmarshal([]byte(got.Stdout), &svg); err != nil {
		t.Fatal(err, got.Stderr)
	}
	if diff := cmp.Diff("chorro at 11H: 30 points, 442", fmt.Sprint(svg.Title, ", ", len(svg.Rects))); diff != "" || !strings.Contains(got.Stdout, ">RR</text>") {
		t.Error(diff, got.Stdout)
	}
}

func TestErudit(t *testing.T) {
	play := func(moves string) result {
		return lexsolve("", strings.Fields("scrabble play --game erudit "+moves)...)
	}
	// The centre is plain, and so is J6, where Scrabble triples the Д.
	if got := play("8G ДОМ J6 ДНА"); !strings.HasSuffix(got.Stdout, "# дом at 8G scores 5\n# дна at J6 scores 10\n") {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, play("8G ДОМ G8 ДОМ"), "repeats the word дом")
	wantRefusal(t, play("8G ДА 9G АД"), "repeats the word да")               // as a cross word
	wantRefusal(t, play("8G ДОМ 9I УМ G8 ДУХ 7H ДО"), "repeats the word до") // twice in one move
	moves := func(game string) string {
		return lexsolve(scrabbleBoard("......ДОМ......"), "scrabble", "moves", "ДОМ", "--board", "-", "--game", game, "--words", tempFile(t, "дом\n"), "--json").Stdout
	}
	if erudit, scrabble := moves("erudit"), moves("scrabble"); !strings.HasPrefix(erudit, `{"count":0,`) || !strings.HasPrefix(scrabble, `{"count":3,`) {
		t.Errorf("Erudit has %s and Scrabble %s", erudit, scrabble)
	}
}

func TestScrabbleCountsTiles(t *testing.T) {
	wantRefusal(t, lexsolve("", "scrabble", "play", "8H", "Quiz"), "3 blanks, and the set has 2", "capitals")
	wantRefusal(t, lexsolve("", "scrabble", "play", "8H", "pizza"), "2 tiles of Z, and the set has 1")
	wantRefusal(t, lexsolve(">a: 8H PIZZA +50 50", "scrabble", "replay", "-"), "line 1", "2 tiles of Z")
	wantRefusal(t, lexsolve(scrabbleBoard(".......Quiz...."), "scrabble", "moves", "s", "--board", "-"), "3 blanks")
	for args, note := range map[string]string{
		"play 8H PIZzA":               "",
		"play 11H PIZZA --game super": "",
		"play 8H Cat":                 "note: Cat lays a blank for a, t; for tiles, write CAT\n",
		"moves S --board " + tempFile(t, scrabbleBoard(".......PIZZA...")): "note: the board would hold 2 tiles of Z, and the set has 1; write a blank as a small letter\n",
	} {
		if got := lexsolve("", strings.Fields("scrabble "+args)...); got.Code != 0 || got.Stderr != note {
			t.Errorf("%s: exit %d with %q, want %q", args, got.Code, got.Stderr, note)
		}
	}
}

func TestScrabbleFollowsCGPSettings(t *testing.T) {
	words, start := tempFile(t, "retains\n"), strings.Repeat("15/", 14)+"15 AEINRST/ 0/0 0"
	lines, want := "", ""
	for _, c := range [][2]string{{" bb 35;", "51"}, {"", "66"}, {" lex NWL20;bb 0;", "16"}, {"bb 20", "36"}, {" lm 8d bb;", "66"}} {
		wantOutput(t, firstLines(lexsolve("", "scrabble", "moves", start+c[0], "--words", words), 1), "8B   retains   "+c[1]+"  RETAINS\n")
		lines, want = lines+start+c[0]+"\n", want+"8B retains "+c[1]+"\n"
	}
	wantOutput(t, lexsolve(lines, "scrabble", "best", "--words", words), want)

	for command, input := range map[string]string{"best": lines, "moves --board -": start + " lex NWL20;", "replay -": "#lexicon NWL20\n>a: - +0 0"} {
		for flags, notes := range map[string]int{"": 1, " --dict en": 1, " --words " + words: 0} {
			if got := lexsolve(input, strings.Fields("scrabble "+command+flags)...); got.Code != 0 || strings.Count(got.Stderr, `"NWL20" is not built in`) != notes {
				t.Errorf("%s%s: exit %d with %q", command, flags, got.Code, got.Stderr)
			}
		}
	}
}
