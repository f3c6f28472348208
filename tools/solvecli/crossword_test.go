package solvecli_test

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	themeGrid  = "GOPHER\r\n.####?\r\n.####.\r\n"
	scoredList = "GYM;40\nGEM;60\nRAM;50\nRUM;30\n"
)

func TestCrosswordFill(t *testing.T) {
	words := tempFile(t, scoredList)
	fill := func(args ...string) result {
		return lexsolve(themeGrid, append([]string{"crossword", "fill", "-", "--words", words}, args...)...)
	}
	wantOutput(t, fill(), "gopher\ne####a\nm####m\n")
	wantOutput(t, fill("--timeout", "1m", "--seed", "3"), "gopher\ne####a\nm####m\n")
	wantOutput(t, fill("--exclude", tempFile(t, "gem\n")), "gopher\ny####a\nm####m\n")
	wantOutput(t, fill("--theme", "Rex, Ken Thompson"), "gopher\ne####e\nm####x\n")
	if got := fill("--theme", "gym,r o b,pike"); got.Stdout != "gopher\ny####o\nm####b\n" || !strings.Contains(got.Stderr, `no room was found for ["pike"]`) {
		t.Errorf("got %+v", got)
	}
	wantOutput(t, fill("--json"), `{"rows":["gopher","e####a","m####m"],"entries":[`+
		`{"name":"1A","number":1,"direction":"across","row":0,"col":0,"word":"gopher","weight":null,"given":true},`+
		`{"name":"1D","number":1,"direction":"down","row":0,"col":0,"word":"gem","weight":60},`+
		`{"name":"2D","number":2,"direction":"down","row":0,"col":5,"word":"ram","weight":50}],"worst":50,"mean":55}`+"\n")

	got := fill("--min-weight", "55", "--json")
	if got.Code != 1 || !strings.Contains(got.Stderr, "no fill exists: ") || !strings.Contains(got.Stdout, `{"rows":[],"fault":["2D"]`) {
		t.Errorf("got %+v", got)
	}
	wantRefusal(t, lexsolve(strings.Repeat(strings.Repeat(".", 11)+"\n", 10)+"#..........", "crossword", "fill", "-", "--timeout", "1ns"), "stopped by --timeout", "may still exist")
	wantRefusal(t, lexsolve("...\n.1.", "crossword", "fill", "-"), "standard input: row 2, column 2")
	wantRefusal(t, fill("--ipuz", words), "will not be overwritten")
	wantRefusal(t, fill("--svg", words), "will not be overwritten")
	wantRefusal(t, lexsolve("", "crossword", "fill", "ab./..."), "give - as the file")
	wantRefusal(t, fill("--unsolved"), "needs --svg")

	if russian := lexsolve("КО.", "crossword", "fill", "-", "--common"); !strings.HasPrefix(russian.Stdout, "ко") || strings.Contains(russian.Stdout, ".") {
		t.Errorf("got %+v", russian)
	}
}

func TestCrosswordSlot(t *testing.T) {
	slot := func(args ...string) result {
		return lexsolve(themeGrid, append([]string{"crossword", "slot", "-"}, args...)...)
	}
	words := tempFile(t, scoredList)
	wantOutput(t, slot("1D", "--words", words), "gem\ngym\n")
	wantOutput(t, slot("2d", "--words", words, "--limit", "1", "--json"), `{"words":[{"word":"ram","weight":50}]}`+"\n")
	wantOutput(t, slot("1D", "--words", words, "--words", tempFile(t, "gnu\n"), "--common"), "gnu\ngem\n")
	wantOutput(t, slot("1D", "--words", tempFile(t, "GZZ;99\n"), "--dict", "en", "--limit", "1"), "gzz\n")
	wantRefusal(t, slot("2A"), "no 2A", "1A")
	if got := slot("1D", "--words", tempFile(t, "gem\nbee\n")); got.Code != 1 || got.Stdout != "" || !strings.Contains(got.Stderr, "2D") {
		t.Errorf("got %+v", got)
	}
	// Scores that cannot be read are not dropped in silence.
	if got := slot("1D", "--words", tempFile(t, scoredList+"GNU;\n")); got.Code != 2 || !strings.Contains(got.Stderr, "--empty") {
		t.Errorf("got %+v", got)
	}
}

func TestCrosswordFiles(t *testing.T) {
	path, words := filepath.Join(t.TempDir(), "draft.ipuz"), tempFile(t, scoredList)
	wantOutput(t, lexsolve(themeGrid, "crossword", "show", "-", "--words", words, "--ipuz", path), "  1A  gopher  (not in the dictionary)\n  1D  g..\n  2D  r..\n")
	draft, _ := os.ReadFile(path)
	if err := os.WriteFile(path, []byte(strings.Replace(string(draft), `[1,""]`, `[1,"Go's mascot"]`, 1)), 0o666); err != nil {
		t.Fatal(err)
	}
	wantOutput(t, lexsolve("", "crossword", "fill", path, "--words", words, "--ipuz", path), "gopher\ne####a\nm####m\n")
	if filled, _ := os.ReadFile(path); !strings.Contains(string(filled), "Go's mascot") || !strings.Contains(string(filled), `["E","#","#","#","#","A"]`) {
		t.Errorf("the file has %s", filled)
	}

	for args, want := range map[string]string{
		"crossword show " + path:                 "GOPHEREAMM12",
		"crossword fill " + path + " --unsolved": "12",
		"rect find 2x2 --pattern at/to":          "ATTO132",
	} {
		var svg struct {
			Texts []string `xml:"text"`
		}
		got := lexsolve("", strings.Fields(args+" --svg -")...)
		err := xml.Unmarshal([]byte(got.Stdout), &svg)
		if diff := cmp.Diff(want, strings.Join(svg.Texts, "")); err != nil || diff != "" {
			t.Errorf("%s: %v %s (-want +got):\n%s", args, err, got.Stderr, diff)
		}
	}
}

func TestCrosswordFromThemeToPUZ(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mini.puz")
	made := lexsolve("", "crossword", "make", "5x5", "--theme", "hi ho", "--puz", path)
	if made.Code != 0 || !strings.Contains(made.Stdout, "hiho") {
		t.Fatalf("got %+v", made)
	}
	wantOutput(t, lexsolve("", "crossword", "fill", path), made.Stdout)
	if got := lexsolve("", "crossword", "check", path); got.Code != 1 || !strings.Contains(got.Stdout, "hiho, is not in the list\nno clue: 1A") {
		t.Errorf("got %+v", got)
	}
	refilled := lexsolve("", "crossword", "fill", path, "--refill", "2D", "--puz", path)
	if refilled.Stdout == made.Stdout || !strings.Contains(refilled.Stdout, "hiho") || !strings.Contains(refilled.Stderr, "entries changed") {
		t.Errorf("got %+v", refilled)
	}
	wantOutput(t, lexsolve("", "crossword", "fill", path), refilled.Stdout)

	const clued = "../../solver/crossword/testdata/"
	wantRefusal(t, lexsolve("", "crossword", "show", path, "--ipuz", path), "use --puz")
	wantRefusal(t, lexsolve("", "crossword", "fill", clued+"bars.ipuz", "--puz", path), "cannot hold bars")
	wantRefusal(t, lexsolve("", "crossword", "fill", path, "--refill", "99A"), "--refill: the grid has no 99A")
	lexsolve("", "crossword", "show", clued+"plain.ipuz", "--puz", path) // a bare fill may be replaced, and one with clues may not
	wantRefusal(t, lexsolve("", "crossword", "make", "5x5", "--puz", path), "will not be overwritten")
	file, _ := os.ReadFile(path)
	wantRefusal(t, lexsolve(strings.Replace(string(file), "Row", "Cow", 1), "crossword", "show", "-"), "checksums are wrong")
}
