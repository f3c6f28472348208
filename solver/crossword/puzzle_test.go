package crossword

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/gen"
)

func readFile(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

func entryNames(g Grid) string {
	var names []string
	for _, e := range g.Entries() {
		names = append(names, e.String()+" "+g.Word(e))
	}
	return strings.Join(names, ", ")
}

func TestIPUZComesBackWhole(t *testing.T) {
	compact := func(file []byte) string {
		var fields object
		_ = json.Unmarshal(file, &fields)
		return string(encode(fields))
	}
	for name, entries := range map[string]string{
		"plain.ipuz":       "1A bat, 4A ago, 5A dew, 1D bad, 2D age, 3D tow",
		"linked.ipuz":      "1A bat, 4A ago, 5A dew, 1D bad, 2D age, 3D tow",
		"own-numbers.ipuz": "11A bat, 21A ago, 31A dew, 11D bad, 12D age, 13D tow",
		"rebus.ipuz":       "1A star, 4A age, 5A yod, 1D stay, 2D ago, 3D red",
	} {
		file := readFile(name)
		p := must(ParsePuzzle(file))
		edited := must(p.Edited(p.Grid, p.Text())).IPUZ()
		want := []string{entries, file, strings.Replace(compact([]byte(file)), `{"width":3,"height":3}`, `{"height":3,"width":3}`, 1)}
		if diff := cmp.Diff(want, []string{entryNames(p.Grid), string(p.IPUZ()), compact(edited)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestBars(t *testing.T) {
	p := must(ParsePuzzle(readFile("bars.ipuz")))
	given := p.Grid
	p.Grid = must(english.Fill(t.Context(), given, Options{}))
	checkFill(t, en.Dict, given, p.Grid)
	for _, file := range [][]byte{p.IPUZ(), (&Puzzle{Grid: p.Grid}).IPUZ()} {
		if again := must(ParsePuzzle(string(file))); !cmp.Equal(p.Grid, again.Grid) || must(again.Grid.Entry("6A")).Len != 3 {
			t.Errorf("%v came back as %s", p.Grid, file)
		}
	}
	if _, err := p.PUZ(); !strings.Contains(fmt.Sprint(err), "cannot hold bars") {
		t.Errorf("PUZ gave the error %v", err)
	}
}

func TestAnswersFollowTheFill(t *testing.T) {
	p := must(ParsePuzzle(readFile("linked.ipuz")))
	p.Grid[2][0].Text = "m"
	want := `{"Across":[{"answer":"BAT MEW","clue":"","continued":[{"direction":"Across","number":5}],"enumeration":"3 3","number":1},` +
		`{"number":4,"clue":"Row 2","answer":"AGO"}],"Down":[[1,""],[2,"Column 2"],[3,"Column 3"]]}`
	if diff := cmp.Diff(want, string(p.fields()["clues"])); diff != "" {
		t.Error(diff)
	}
}

func TestNewBlockKeepsTheOtherClues(t *testing.T) {
	p := must(ParsePuzzle(readFile("own-numbers.ipuz")))
	g := must(ParseGrid("#at/ago/dew"))
	g[1][1].Circled = true
	edited := must(p.Edited(g, p.Text())).fields()
	want := []string{`[["#",1,2],[3,{"cell":0,"style":{"shapebg":"circle"}},0],[4,0,0]]`, `{"Across":[[1,""],[3,"Row 2"],[4,"Row 3"]],"Down":[[1,"Column 2"],[2,"Column 3"],[3,""]]}`}
	if diff := cmp.Diff(want, []string{string(edited["puzzle"]), string(edited["clues"])}); diff != "" {
		t.Error(diff)
	}
}

// testdata/rebus.puz was written by another program, the Python package puzpy.
func TestPUZMatchesAnotherWriter(t *testing.T) {
	file := readFile("rebus.puz")
	p := must(ParsePuzzle(file))
	entries := p.Grid.Entries()
	text := Text{"Café & co", "Lexbake", "© 2026", "A note", map[Entry]string{entries[0]: "Sun", entries[1]: "Beast", entries[2]: "Halt", entries[3]: "Tool"}}
	if diff := cmp.Diff(text, p.Text()); diff != "" || p.Grid.String() != "[st]ar\nox#\n" || !p.Grid[0][1].Circled {
		t.Errorf("%v (-want +got):\n%s", p.Grid, diff)
	}
	if diff := cmp.Diff(file, string(must(must(ParsePuzzle(string(p.IPUZ()))).PUZ()))); diff != "" {
		t.Error(diff)
	}
}

func TestPUZHoldsRussianAndStaleClues(t *testing.T) {
	g := must(ParseGrid("кот/и##/т#."))
	p := must(new(Puzzle).Edited(g, Text{Title: "Зима", Clues: map[Entry]string{g.Entries()[0]: "a < b", g.Entries()[1]: "Зверь"}}))
	p.Grid[2][0].Text = "л"
	again := must(ParsePuzzle(string(must(p.PUZ()))))
	got := fmt.Sprint(again.Grid.Rows(), again.Text(), again.file.setAside)
	if diff := cmp.Diff(`[кот и## л#.] {Зима    map[1A:a < b]} [1 Down, "Зверь"]`, got); diff != "" {
		t.Error(diff)
	}
}

func TestDamagedPUZIsRefused(t *testing.T) {
	file := readFile("rebus.puz")
	want := must(ParsePuzzle(file))
	for i := 2 + len(puzMagic); i < strings.Index(file, puzRebusCells); i++ {
		if p, err := ParsePuzzle(file[:i] + string([]byte{file[i] ^ 1}) + file[i+1:]); err == nil && !cmp.Equal(want.Text(), p.Text()) { // some bytes of the header are spare
			t.Errorf("a change of byte %d gives %v", i, p.Text())
		}
		if _, err := ParsePuzzle(file[:i]); err == nil {
			t.Errorf("the first %d bytes are read", i)
		}
	}
}

func TestCheck(t *testing.T) {
	f := fillerOf("cat cats act", gen.Options{})
	var got []string
	for _, flaw := range f.Check(must(ParsePuzzle("cats#xy/a######/t##...#")), American) {
		got = append(got, flaw.Kind+": "+flaw.Reason.Error())
	}
	if diff := cmp.Diff([]string{
		"unfilled: not filled: 3A", "unlisted: 2A, xy, is not in the list", "repeat: 1A and 1D are one word: cats and cat", "unclued: no clue: 1A, 2A, 3A, 1D",
		"short: shorter than three letters: 2A", "uncrossed: uncrossed cells: 10, the first at row 1, column 2",
		"split: the grid is in pieces: no entries lead from its first cell to row 1, column 6", "asymmetric: the grid is not symmetric, by a half turn or from left to right",
	}, got); diff != "" {
		t.Error(diff)
	}
	if flaws := english.Check(must(ParsePuzzle(readFile("linked.ipuz"))), American); flaws != nil {
		t.Errorf("a sound puzzle has the flaws %v", flaws)
	}
}
