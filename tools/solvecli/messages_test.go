package solvecli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestControlCharactersAreSpelledInMessages(t *testing.T) {
	for _, args := range [][]string{{"word", "check", "a", "--words", "\x1b[2J"}, {"word", "check", "--\x1b[2J"}, {"\x1b[2J"}, {"boggle", "solve", "ab/c\x1b"}} {
		if got := lexsolve("", args...); got.Code != 2 || got.Stderr == "" || strings.Contains(got.Stderr, "\x1b") {
			t.Errorf("%q: got %#v", args, got)
		}
	}
}

func TestBoardsAsWePrintThem(t *testing.T) {
	want := lexsolve("", "boggle", "solve", "[th]ear/[in]s?e", "--limit", "3").Stdout
	if !strings.Contains(want, "Th E") {
		t.Errorf("got %q", want)
	}
	wantOutput(t, lexsolve("", "boggle", "solve", "th,e,a,r/in,s,*,e", "--limit", "3"), want)
}

func TestPictures(t *testing.T) {
	dir := t.TempDir()
	wantRefusal(t, lexsolve("", "boggle", "solve", "ca/ts", "--svg", filepath.Join(dir, "x.png")), "not .png")
	draw := func(flags ...string) string {
		path := filepath.Join(dir, "x.svg")
		lexsolve("", append([]string{"boggle", "solve", "ca/ts", "--svg", path}, flags...)...)
		svg, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(svg)
	}
	if solved, unsolved := draw(), draw("--unsolved"); !strings.Contains(solved, "acts") || strings.Contains(unsolved, "acts") {
		t.Errorf("solved:\n%s\nunsolved:\n%s", solved, unsolved)
	}
}

func TestNotesNameTheCause(t *testing.T) {
	for _, tt := range []struct{ stdin, args, want string }{
		{"3\nAB\nRAAB\nRA\n", "magic count -k 2 -", `"3" is taken as a word`},
		{"", "boggle solve abc/def --path fad", "no path through touching dice"},
		{"", "boggle solve abc/def --path zebra", "letter z"},
		{"", "boggle solve " + strings.Repeat("?", 100*100), "too many paths"},
		{"", "scrabble score a --tiles " + tempFile(t, "A,,9\nB,3,2\n"), "A has no points"},
	} {
		if got := lexsolve(tt.stdin, strings.Fields(tt.args)...); !strings.Contains(got.Stderr, tt.want) {
			t.Errorf("%.40s: got %q, want %q in it", tt.args, got.Stderr, tt.want)
		}
	}
}

func TestTilesInAnyColumnOrderAndSpelling(t *testing.T) {
	tiles := tempFile(t, "count,points,letter\n2,1,b\n9,5,ẹ\n")
	wantOutput(t, lexsolve("", "scrabble", "score", "bẹ", "be\u0323", "--tiles", tiles), "6\n6\n")
}
