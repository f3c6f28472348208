package notation

import (
	"fmt"
	"strings"
	"testing"
)

func TestParseCGP(t *testing.T) {
	for line, want := range map[string]string{
		"3/A[ch]1/2b AB?/XYZ 1/2 0":                                     "...\nA[ch].\n..b\n AB? {  }",
		"\ufeffcgp 3/.É./3":                                             "...\n.É.\n...\n  {  }",
		"3/3/3 /A 0/0 0 bdn CrosswordGame; ld spanish;\r":               "...\n...\n...\n  {scrabble es }",
		"3/3/3 A/ 0/0 0 lex OSPS49; var wordsmog;":                      "...\n...\n...\n A {wordsmog pl OSPS49}",
		"3/3/3 A/ 0/0 0 lex CSW21;":                                     "...\n...\n...\n A {  CSW21}",
		"3/3/3 A/ 0/0 0 lex X;ld french;var wordsmog;bdn CrosswordGame": "...\n...\n...\n A {wordsmog fr X}",
		"3/3/3 A/ 0/0 0 -lex CSW21 -ld french":                          "...\n...\n...\n A { fr CSW21}",
		"3/3/3 A/;lm 8d ld;gid lex;bdn SuperCrosswordGame;ld english":   "...\n...\n...\n A {super super }",
		"3/3/3 ld french;":                                              "...\n...\n...\n  { fr }",
	} {
		if p, err := ParseCGP(line); err != nil || fmt.Sprint(p.Board, " ", p.Rack, " ", p.Setup) != want {
			t.Errorf("%q gave %+v, %v", line, p, err)
		}
	}
	for line, want := range map[string]string{
		"":                         "no CGP position",
		"3/3/3 A/ 0/0 0 bb;":       "bb has no value",
		"3/3/3 A/ 0/0 0 bb -5;":    "from 0 to 999",
		"3/2/3 A/":                 "row 2 has 2 squares",
		"3/3/3A A/":                "row 3 has 4 squares",
		"3/99999999999999999999/3": "row 2 has 999",
		"3/1?1/3":                  "row 2 has '?'",
		strings.Repeat("1/", 30):   "the limit is 26",
	} {
		if _, err := ParseCGP(line); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.60q: error %v, want one with %q", line, err, want)
		}
	}
}

func FuzzParseCGP(f *testing.F) {
	f.Add("3/A[ch]1/2b AB?/XYZ 1/2 0 ld spanish;bb 35")
	f.Fuzz(func(t *testing.T, line string) {
		if p, err := ParseCGP(line); err == nil {
			again, err := ParseCGP(strings.Join(strings.Fields(p.Board.String()), "/"))
			if err != nil || again.Board.String() != p.Board.String() {
				t.Fatalf("%v came back as %v, error %v", p.Board, again.Board, err)
			}
		}
	})
}

func TestLinesOfANote(t *testing.T) {
	const start = "#player1 ann A\n>ann: ACT 8H CAT +10 10\n#note a remark\n"
	for line, want := range map[string]string{
		"> quoted":                    "1",
		">bob: nice move!":            "1",
		">ann: I had 2 blanks":        "1",
		">ann: 8G was better":         "1",
		"> Quackle: 8G CAT +10 10":    "1",
		">see: turn 3, which is +20":  "1",
		">ann: S 8H CATS +6 16":       "2",
		">bob: S 8H CATS +6 6":        "2",
		">bob: S 8H CATS +6":          "2",
		">bob: - +0 0":                "2",
		">ann: S 8H CATS":             "line 4: no move and score",
		">ann: S CATS +6 16":          "line 4: \"CATS\" has no position",
		">bob: - +0 0\n>ann: thanks!": "line 5: no move and score",
	} {
		record, err := ParseGCG(start + line)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(len(record.Events))
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %s, want %s", line, got, want)
		}
	}
}
