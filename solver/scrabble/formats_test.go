package scrabble

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble/internal/grid"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.60q: error %v, want one with %q", input, err, want)
	}
}

func TestBuiltInGames(t *testing.T) {
	// The side, the bonus, the tiles in the bag, their points, and the counts of d, t, q, D, T and Q.
	for name, want := range map[string][]int{
		"scrabble": {15, 50, 0, 0, 24, 12, 0, 17, 8, 0},
		"wwf":      {15, 35, 104, 220, 24, 16, 0, 12, 8, 0},
		"super":    {21, 50, 200, 381, 36, 20, 8, 41, 16, 4},
		"erudit":   {15, 15, 131, 315, 24, 8, 0, 16, 8, 0},
	} {
		r, err := GameRules(name)
		if err != nil {
			t.Fatal(err)
		}
		got := []int{r.Side(), r.Bonus(), 0, 0}
		if name != "scrabble" {
			got[2], got[3] = bag(r.Tiles())
		}
		for _, mark := range "dtqDTQ" {
			got = append(got, strings.Count(strings.Join(r.premiums, ""), string(mark)))
		}
		if !slices.Equal(want, got) {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
	}
	for name, want := range map[string][2]int{"es": {100, 192}, "pl": {100, 190}} {
		if tiles, points := bag(tileSet(t, name)); [2]int{tiles, points} != want {
			t.Errorf("%s has %d tiles of %d points, want %v", name, tiles, points, want)
		}
	}
}

func bag(t *Tiles) (tiles, points int) {
	for _, k := range t.set().Kinds {
		tiles, points = tiles+k.Count, points+k.Count*k.Points
	}
	return tiles + t.set().Blanks, points
}

const smallGame = "rack 4\nbonus 10\nstart A1\nboard\nQ.d\n.q.\nT.D\n"

func TestParseRules(t *testing.T) {
	for typed, want := range map[string]string{
		smallGame: smallGame,
		"\ufeff# mine\r\nBoard:\r\nQ . d\r\n\r\n.,q,.\r\nT\t.\tD # last\r\nRack = 4\r\nbonus: 10\r\nSTART 1a\r\n": smallGame,
		"tiles\ntiles,points\nA,1\n[CH],5\n" + smallGame:                                                          smallGame + "tiles\nletter points count\nA 1\n[CH] 5\n",
		"Repeats: No\n" + smallGame: smallGame + "repeats no\n",
		smallGame + "repeats yes":   smallGame,
		"board\n…\n…\n…":            "rack 7\nbonus 50\nstart B2\nboard\n...\n...\n...\n",
	} {
		if got, err := ParseRules(typed); err != nil || got.String() != want {
			t.Errorf("%q gave %v, error %v", typed, got, err)
		}
	}
	for typed, want := range map[string]string{
		"":                                      "no rules here",
		"A 1":                                   `line 1: "A" is not a rule`,
		"rack 11":                               "from 2 to 10",
		"repeats never":                         "takes yes or no",
		"bonus -1":                              "from 0 to 999",
		"rack 7\nrack 8":                        "line 2: rack is already given",
		"tiles xx":                              "unknown tile set",
		"rack 7\ntiles\nA 1\nA 2":               "line 4: A already has points, on line 3",
		"board\n...\n..":                        "line 3: row 2 has 2 squares",
		"board\n...\n.x.":                       "line 3: 'x' is no square",
		"board\n....\n....\n....":               "must be square",
		"board\n..\n..":                         "from 3 to 26",
		"start P1":                              `line 1: "P1" is no square`,
		"board\n" + strings.Repeat("....\n", 4): "no middle square",
		"board\n" + strings.Repeat("Q......\n", 7): "column A multiply to more than 4096",
	} {
		_, err := ParseRules(typed)
		wantError(t, typed, err, want)
	}
}

func FuzzParseRules(f *testing.F) {
	f.Add(smallGame + "tiles\n1: A B\n[AB] 999\n")
	f.Add("tiles es\nrack 2")
	dict := build(f, []string{"ab", "aba", "baa"}, gen.Options{})
	f.Fuzz(func(t *testing.T, typed string) {
		rules, err := ParseRules(typed)
		if err != nil || len(rules.String()) > tileset.MaxTextBytes {
			return
		}
		if again, err := ParseRules(rules.String()); err != nil || again.String() != rules.String() {
			t.Fatalf("%v came back as %v, error %v", rules, again, err)
		}
		if best, _, err := NewGame(dict, rules).Best(nil, "??"); err != nil || best.Score < 0 {
			t.Fatalf("%v gave %v, %v", rules, best, err)
		}
	})
}

func TestTilesOfSeveralLetters(t *testing.T) {
	es := tileSet(t, "es")
	for word, want := range map[string]int{"chorro": 15, "[CH]O[RR]O": 15, "Llegué": 13, "c-h": 7, "año": 10} {
		if got := es.Score(word); got != want {
			t.Errorf("%s scores %d, want %d", word, got, want)
		}
	}
	words, err := gameWith(build(t, []string{"chorro", "coro", "hacha"}, gen.Options{}), es).Words("chorro [Ch]?", 0)
	if diff := cmp.Diff([]Word{{Word: "chorro", Tiles: "[CH]O[rr]O", Score: 7}, {Word: "coro", Tiles: "CORO", Score: 6}}, words); err != nil || diff != "" {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}

	const header = "letter points count\n"
	for typed, want := range map[string]string{
		"[IJ] 4\nI 1\nJ 4":                            "I 1\n[IJ] 4\nJ 4\n",
		`{"[l·l]": 10, "[dzs]": 8}`:                   "[DZS] 8\n[L·L] 10\n",
		"1: [AEIO]\n2: [DG]":                          "A 1\nD 2\nE 1\nG 2\nI 1\nO 1\n",
		"#char\nA\ta\t1\t9\t1\nblank 0 2":             "A 1 9\n? 0 2\n",
		"ZH\t[ZH]\t6\t2\t0\n|ᄀ| [ᄀ] 1 8 0\n* _ 0 4 0": "[ZH] 6 2\nᄀ 1 8\n",
		"IJ 4":           "I 4\nJ 4\nline 1: IJ is read as 2 tiles; for one tile of these letters, write [IJ]",
		"2: DG\n4: F IJ": "D 2\nF 4\nG 2\nI 4\nJ 4\nline 2: IJ is read as 2 tiles; for one tile of these letters, write [IJ]",
	} {
		tiles, err := ParseTiles(typed)
		if err != nil {
			t.Errorf("%q: %v", typed, err)
		} else if diff := cmp.Diff(header+want, tiles.String()+strings.Join(tiles.Notes(), "\n")); diff != "" {
			t.Errorf("%q (-want +got):\n%s", typed, diff)
		}
	}
	for typed, want := range map[string]string{"I 1\nIJ 4": "write [IJ]", "I ı 2 4 1": "Turkish", "ABCD abcd 1 1 0": "cannot be a tile", "[CH] = C\nC 1": "no spelling"} {
		_, err := ParseTiles(typed)
		wantError(t, typed, err, want)
	}
}

func TestBoardsOfOtherGames(t *testing.T) {
	rules, err := ParseRules(smallGame + "tiles es")
	if err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"[CH]O[rr]/.../...":                        "[CH]O[rr]\n...\n...\n",
		"   A B C\n1 [[CH]] [O] ~\n2 ^ . .\n3 ...": "[CH]O.\n...\n...\n",
		"[ch]o./.../[col]":                         "[CH]O.\n...\nCOL\n",
	} {
		if got, err := rules.ParseBoard(typed); err != nil || got.String() != want {
			t.Errorf("%q gave %q, %v", typed, got, err)
		}
	}
	_, err = NewGame(build(t, []string{"oc"}, gen.Options{}), rules).Moves(standardRules().EmptyBoard(), "oc", MoveOptions{})
	wantError(t, "a standard board", err, "has 15 rows, and this game's has 3")
}

func TestParseMove(t *testing.T) {
	g, board := NewGame(build(t, strings.Fields("cat cats at ta scat as"), gen.Options{}), nil), across("cat")
	for typed, want := range map[string]string{
		"8H CATS":   "8H cats 6 S []",
		"8h cats":   "8H cats 6 S []",
		"8H (CAT)s": "8H cats 5 s []",
		"8H ...S":   "8H cats 6 S []",
		"8K S":      "8H cats 6 S []",
		"K8 S":      "8H cats 6 S []",
		"K7 AS":     "K7 as 8 AS []",
		"9H TAX":    "9H tax 27 TAX [tax ct aa tx]",
	} {
		at, word, _ := strings.Cut(typed, " ")
		m, unknown, err := g.ParseMove(board, at, word)
		if got := fmt.Sprint(describe([]Move{m})[0], " ", unknown); err != nil || got != want {
			t.Errorf("%s gave %q, %v; want %q", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{
		"8H CAT": "adds no tile", "8H COTS": "square I8 has A, not O", "1A AT": "touches no tile", "8H ....": "dot for square K8",
		"8N CAT": "room for 2", "16A AT": "no square", "8 AT": "no square", "8H8 AT": "no square", "H8 CABCDEFGH": "room for 8",
		"9A ABCDEFGH": "adds 8 tiles", "8H CAT?": "no letter", "8H CATÉ": "no such tile", "8H CATЯ": "alphabets are mixed", "8K ": "adds no tile",
		"9H Quiz": "3 blanks, and the set has 2", "K8 SZZ": "2 tiles of Z, and the set has 1", "H8 CACC": "3 tiles of C, and the set has 2",
	} {
		at, word, _ := strings.Cut(typed, " ")
		_, _, err := g.ParseMove(board, at, word)
		wantError(t, typed, err, want)
	}
	_, _, err := g.ParseMove(nil, "1A", "AT")
	wantError(t, "a first move", err, "must cover H8")
	_, _, err = g.ParseMove(nil, "8H", "A")
	wantError(t, "one tile", err, "two tiles or more")
}

func FuzzParseMove(f *testing.F) {
	f.Add("8H", "(CAT)s")
	f.Add("k7", "a[ch]")
	g, board := NewGame(build(f, []string{"cats"}, gen.Options{}), standardRules().WithTiles(tileSet(f, "es"))), across("cat")
	f.Fuzz(func(t *testing.T, at, word string) {
		if m, _, err := g.ParseMove(board, at, word); err == nil && board.After(m).String() == board.String() {
			t.Fatalf("%v changes nothing", m)
		}
	})
}

const sampleRecord = `#player1 zoë Zoë
#player2 max Max
#note a remark that goes on
> over three lines
> she said: well played
>zoë: ACTX? 8H CAT +10 10
>max: AQSZ  k7 QS +17 17
>max: AQSZ -- -17 0
>zoë: SX? 8H ...s +6 16
>zoë: X (challenge) +5 21
>max: AQSZ -QZ +0 0
>zoë: - +0 21
>max: UNKNOWN J7 AT +2 2 extra words
>max: (XQ) +36 38
>zoë: XQ (XQ) -18 3
>zoë: XQ (time) -10 -7
`

func TestReplay(t *testing.T) {
	g := NewGame(build(t, strings.Fields("cat cats at tax"), gen.Options{}), nil)
	want := []string{
		"6 zoë play 10 10 cat [] false 8F tax 20",
		"7 max play 17 17 qs [qs] true 8H cats 6",
		"8 max withdrawal -17 -17",
		"9 zoë play 6 5 cats [] false J8 tax 25",
		"10 zoë challenge 5 5", "11 max exchange 0 0", "12 zoë pass 0 0",
		"13 max play 2 2 at [] false J7 at 2",
		"14 max end 36 36", "15 zoë end -18 -18", "16 zoë time -10 -10",
	}
	for name, file := range map[string]string{
		"UTF-8":       sampleRecord,
		"Windows":     "\ufeff" + strings.ReplaceAll(sampleRecord, "\n", "\r\n"),
		"ISO 8859-1":  strings.ReplaceAll(sampleRecord, "ë", "\xeb"),
		"old Quackle": strings.ReplaceAll(sampleRecord, "-- -17", "-- +0"),
	} {
		record, err := ParseGCG(file)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		turns, err := g.Replay(record)
		var got []string
		for _, u := range turns {
			line := fmt.Sprint(u.Line, " ", u.Player, " ", u.Kind, " ", u.Score, " ", u.Points)
			if u.Kind == Play {
				line += fmt.Sprint(" ", u.Move.Word, " ", u.Unknown, " ", u.Withdrawn, " ", u.Best.At(), " ", u.Best.Word, " ", u.Best.Score)
			}
			got = append(got, line)
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v (-want +got):\n%s", name, err, diff)
		}
	}
	for file, want := range map[string]string{
		"":                                      "no game here",
		"cat\ndog":                              "line 1: not a line of a GCG record",
		">a: ACT 8H CAT":                        "line 1: no move and score",
		">a: ACT CAT +10 10":                    "no position before it",
		">a: A CT 8H CAT +10 10":                "where one rack should",
		">a: ACT 8H CAT +99999999999 1":         "is no score",
		"#character-encoding UTF-8\n#note \xeb": "line 1: the file says",
		">a: ACT -- -10 0":                      "line 1: a play is withdrawn",
		">a: ACT 8H CAT +10 10\n>b: O 8H COTS +6 6": "line 2: square I8 has A, not O",
		strings.Repeat(">a: - +0 0\n", 2001):        "the limit is 2000",
	} {
		record, err := ParseGCG(file)
		if err == nil {
			_, err = g.Replay(record)
		}
		wantError(t, file, err, want)
	}
}

func TestReplayChecksTotals(t *testing.T) {
	for file, want := range map[string][]int{
		sampleRecord: {9}, // its one wrong score
		">a: ACT 8H CAT +10 10\n>b: S 8H CATS +6 60\n>a: - +0 11\n>b: - +0 60\n>a: - +0\n>a: (time) -20 -9": {2, 3},
	} {
		record, err := ParseGCG(file)
		if err != nil {
			t.Fatal(err)
		}
		turns, err := NewGame(build(t, []string{"cat"}, gen.Options{}), nil).Replay(record)
		var got []int
		for _, turn := range turns {
			if !turn.Agrees() {
				got = append(got, turn.Line)
			}
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("error %v; the lines that differ (-want +got):\n%s", err, diff)
		}
	}
}

func FuzzParseGCG(f *testing.F) {
	f.Add(sampleRecord)
	f.Add("#tile-distribution spanish\n>a: |CH|AT 8H |CH|AT +14 14")
	g := NewGame(build(f, []string{"cat", "chat"}, gen.Options{}), standardRules().WithTiles(tileSet(f, "es")))
	f.Fuzz(func(t *testing.T, file string) {
		if record, err := ParseGCG(file); err == nil {
			turns, _ := g.Replay(record)
			for _, u := range turns {
				if u.Kind == Play && u.Unknown == nil && (u.Best == nil || u.Best.Score < u.Points) {
					t.Fatalf("line %d scores %d, and the best move is %v", u.Line, u.Points, u.Best)
				}
			}
		}
	})
}

func TestPremium(t *testing.T) {
	for row, line := range strings.Fields(wholeBoard) {
		for col, mark := range line {
			want := map[rune][2]int{'.': {1, 1}, 'd': {2, 1}, 't': {3, 1}, 'D': {1, 2}, 'T': {1, 3}}[mark]
			if letter, word := standardRules().Premium(row, col); [2]int{letter, word} != want {
				t.Errorf("%s is %d, %d; want %v", grid.SquareName(row, col), letter, word, want)
			}
		}
	}
	if letter, word := standardRules().Premium(-1, 15); letter != 1 || word != 1 {
		t.Errorf("off the board is %d, %d", letter, word)
	}
}

const wholeBoard = `
T..d...T...d..T
.D...t...t...D.
..D...d.d...D..
d..D...d...D..d
....D.....D....
.t...t...t...t.
..d...d.d...d..
T..d...D...d..T
..d...d.d...d..
.t...t...t...t.
....D.....D....
d..D...d...D..d
..D...d.d...D..
.D...t...t...D.
T..d...T...d..T`
