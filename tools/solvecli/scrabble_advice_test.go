package solvecli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const emptyCGP = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 "

func TestScrabbleEquity(t *testing.T) {
	words := tempFile(t, "ox\n")
	for _, file := range []string{"S,8\nV,-5.5\n", "\ufeffleave;value\r\ns;8\r\nv;-5,5\r\n", ",0.0\nS,8.000000\nV,-5.500000\nVS,2.500000\n"} {
		best := func(racks string, flags ...string) result {
			return lexsolve(racks, append([]string{"scrabble", "best", "--words", words, "--leaves", tempFile(t, file)}, flags...)...)
		}
		wantOutput(t, best(emptyCGP+"OXSV/\n"+emptyCGP+"SVV/OX\n"), "8G ox 18 SV 20.5\nexchange VV 0 S 8.0\n")
		wantOutput(t, best(emptyCGP+"SVV/", "--json"), `{"word":"","at":"","score":0,"placed":[],"leave":"S","exchange":"VV","equity":8}`+"\n")
	}
	if got := lexsolve("", "scrabble", "moves", "UUVVWQ?", "--equity"); !strings.Contains(got.Stdout, "\nexchanging UVVW scores 0 and keeps QU?") {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, lexsolve("", "scrabble", "moves", "ABC", "--equity", "--tiles", "fr"), "scrabble learn")
	wantRefusal(t, lexsolve("", "scrabble", "moves", "ZZ", "--equity"), "2 tiles of Z")
	wantRefusal(t, lexsolve("", "scrabble", "moves", "AB", "--leaves", tempFile(t, "A,1\nB,many\nC,2\n")), "line 2")
}

func TestScrabbleEndgame(t *testing.T) {
	game := []string{"--game", tempFile(t, "rack 2\nbonus 0\nboard\n...\n...\n...\n"), "--tiles", tempFile(t, "1: A1 T1\n8: X1 Q1"), "--words", tempFile(t, "at\nax\n")}
	endgame := func(lines string, flags ...string) result {
		return lexsolve(lines, append(append([]string{"scrabble", "endgame"}, game...), flags...)...)
	}
	wantOutput(t, endgame("3/1A1/3 TQ/X\n\n3/1A1/3 X/\n"), "-23  2B (A)T 2, B2 (A)X 9\n27  B2 (A)X 9\n")
	wantRefusal(t, endgame("3/1A1/3 T/X"), "line 1", "still holds 1 (Q)")
	if got := endgame("3/1A1/3 Q/TX", "--json").Stdout; !strings.HasPrefix(got, `{"value":-`) || !strings.Contains(got, `"moves":[{"word":"","at":"","score":0,"placed":[]},`) || !strings.HasSuffix(got, `"exact":true}`+"\n") {
		t.Errorf("got %s", got)
	}
}

func TestScrabbleLearn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "leaves.csv")
	game := []string{"--tiles", tempFile(t, "1: A20 T20\n2: Q5"), "--words", tempFile(t, "at\nta\ntat\n")}
	learn := append([]string{"scrabble", "learn", "--games", "8", "-o", path}, game...)
	wantOutput(t, lexsolve("", learn...), "")
	if file, _ := os.ReadFile(path); !strings.Contains(string(file), "\nQ,-") {
		t.Errorf("the file has %s", file)
	}
	if got := lexsolve(emptyCGP+"QQQQQ/", append([]string{"scrabble", "best", "--leaves", path}, game...)...); !strings.HasPrefix(got.Stdout, "exchange QQQQQ 0") {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, lexsolve("", learn...), "will not be overwritten")
}

func TestReplayJudgesByEquity(t *testing.T) {
	got := lexsolve("#lexicon CSW21\n>a: QUUVVW? -UVVW +0 0\n>b: AEINRST - +0 0\n>a: ?ABCDEF -6 +0 0\n", "scrabble", "replay", "-")
	for _, want := range []string{"exchange UVVW   0.0\n", "by equity, a lost 0.0\n"} {
		if !strings.HasPrefix(got.Stdout, `the record is for the lexicon "CSW21"`) || !strings.Contains(got.Stdout, want) || strings.Contains(got.Stdout, "b lost 0.0") {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}
