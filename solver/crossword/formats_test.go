package crossword

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestParseGrid(t *testing.T) {
	for _, typed := range []string{
		"#é.\n...\n..#\n", "#É?/???/__#", "\ufeff#e\u0301.\r\n…\r\n\r\n..#", "# É .\n. . .\n. . #", "#,É,\n,,\n,,#\n", "#\tÉ\t\n\t\t\n\t\t#",
		"\"#\";\"É\";\"\"\n;;\n;;#", "|■|É|·|\n|·|·|·|\n|·|·|■|", "  #É.\t\n  ...,\n  ..#",
	} {
		if g, err := ParseGrid(typed); err != nil || g.String() != "#é.\n...\n..#\n" {
			t.Errorf("%q gave %q, %v", typed, g, err)
		}
	}
	for typed, want := range map[string]string{
		" \n":                       "no grid here",
		"...\n..\n...":              "row 2, column 3: this row has 2 cells",
		"...\n....":                 "row 2, column 4: this row has 4 cells",
		"...\n.5.":                  "row 2, column 2 has '5'",
		"..\xff":                    "row 1, column 3 is not UTF-8",
		strings.Repeat(".", 26):     "row 1, column 26 is past the limit",
		strings.Repeat("..\n", 999): "row 26, column 1 is past the limit",
		"a[st":                      "row 1, column 2 has '['",
		"a[]":                       "row 1, column 2 has \"\", which",
	} {
		if _, err := ParseGrid(typed); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.30q: error %v, want %q", typed, err, want)
		}
	}
}

func TestEntries(t *testing.T) {
	g := must(ParseGrid("#ab#c/def#g/h#ijk"))
	var got []string
	for _, e := range g.Entries() {
		got = append(got, e.String()+" "+g.Word(e))
	}
	if diff := cmp.Diff([]string{"1A ab", "4A def", "5A ijk", "1D ae", "2D bfi", "3D cgk", "4D dh"}, got); diff != "" {
		t.Error(diff)
	}
	for name, want := range map[string]string{"4a": "4A<nil>", "4-Down": "4D<nil>", "5 across": "5A<nil>", "2A": "it has: 1A 4A 5A", "A4": "names no entry", "4": "names no entry"} {
		if e, err := g.Entry(name); !strings.Contains(e.String()+fmt.Sprint(err), want) {
			t.Errorf("%s gave %v, %v", name, e, err)
		}
	}
}

const ipuzHead = `{"version":"http://ipuz.org/v2","kind":["http://ipuz.org/crossword#1"],"dimensions":{"width":3,"height":2},`

const draft = ipuzHead + `"title":"A <i>draft</i> & more","block":"X","empty":":","checksum":["s","1"],"org.example:own":{"n":1.50},
	"puzzle":[[{"cell":1,"style":{"shapebg":"circle"}},"2",null],[3,{"cell":":","value":"Ä"},":"]],
	"solution":[["O",null,"X"],[":"," ",{"value":"T"}]],
	"clues":{"Across:Quer":[{"number":"3","clue":"Mine"}],"Down":[[1,"Yours"]]}}`

func TestIPUZKeepsWhatItWasGiven(t *testing.T) {
	for _, file := range []string{draft, "\ufeffipuz(" + draft + ");\r\n"} {
		p := must(ParsePuzzle(file))
		if got := p.Grid.String(); got != "o.#\n.ät\n" {
			t.Fatalf("the grid is %q", got)
		}
		p.Grid[0][1].Text = "y"
		want := `{
  "block": "X",
  "clues": {"Across:Quer":[[1,""],{"number":"3","clue":"Mine"}],"Down":[[1,"Yours"],[2,""]]},
  "dimensions": {"height":2,"width":3},
  "empty": ":",
  "kind": ["http://ipuz.org/crossword#1"],
  "org.example:own": {"n":1.50},
  "puzzle": [[{"cell":1,"style":{"shapebg":"circle"}},"2",null],[3,{"cell":":","value":"Ä"},":"]],
  "solution": [["O","Y","X"],[":","Ä",{"value":"T"}]],
  "title": "A <i>draft</i> & more",
  "version": "http://ipuz.org/v2"
}
`
		if diff := cmp.Diff(want, string(p.IPUZ())); diff != "" {
			t.Error(diff)
		}
	}
	for _, file := range []string{"a.#/...", ipuzHead + `"puzzle":[[0,0,"#"],[0,0,0]],"solution":[["A",0,"#"],[0,0,0]]}`} {
		got := string(must(ParsePuzzle(file)).IPUZ())
		for _, want := range []string{`"puzzle": [[1,2,"#"],[3,0,0]]`, `"solution": [["A",0,"#"],[0,0,0]]`, `{"Across":[[1,""],[3,""]],"Down":[[1,""],[2,""]]}`} {
			if !strings.Contains(got, want) {
				t.Errorf("%s lacks %s", got, want)
			}
		}
	}
}

func TestChangedAnswersLoseTheirClues(t *testing.T) {
	const grid = `"solution":[["B","A",0],["A","G","O"]],"clues":`
	const usual, own = `"puzzle":[[1,2,3],[4,0,0]],`, `"puzzle":[[11,12,13],[21,0,0]],`
	for _, c := range []struct{ name, puzzle, clues, want, stale string }{
		{"pairs", usual, `{"Across":[[1,"Club"],[4,"Past"]],"Down":[[1,"Degree"],[2,""],["3","Toward"]]}`,
			`{"Across":[[1,""],[4,"Past"]],"Down":[[1,"Degree"],[2,""],[3,""]]}`, `[1 Across, "Club" 3 Down, "Toward"]`},
		{"empty clues", usual, `{"Across":[[1,""],[4,"Past"]],"Down":["","",""]}`, `{"Across":[[1,""],[4,"Past"]],"Down":["","",""]}`, `[]`},
		{"own numbers", own, `{"Across:Quer":[[11,"Club"],[21,"Past"]]}`, `{"Across:Quer":[[11,""],[21,"Past"]],"Down":[[11,""],[12,""],[13,""]]}`, `[11 Across, "Club"]`},
		{"by order", own, `{"Down":["Degree","Silver","Toward"]}`, `{"Across":[[11,""],[21,""]],"Down":["Degree","Silver",""]}`, `[13 Down, "Toward"]`},
		{"linked", own, `{"Across":[{"number":21,"clue":"Both","continued":[{"direction":"Down","number":13}]}],"Down":[{"numbers":[11,12],"clue":"Stays"}]}`,
			`{"Across":[[11,""],{"clue":"","continued":[{"direction":"Down","number":13}],"number":21}],"Down":[{"numbers":[11,12],"clue":"Stays"}]}`, `[21 Across, "Both"]`},
		{"answers given", own, `{"Across":[{"number":11,"clue":"Club","answer":"BAT"}],"Down":[{"number":13,"clue":"Thus","answer":"SO"}]}`,
			`{"Across":[{"number":11,"clue":"Club","answer":"BAT"},[21,""]],"Down":[[11,""],[12,""],{"answer":"TO","clue":"","number":13}]}`, `[13 Down, "Thus"]`},
		{"cells unknown", own, `{"Down":[{"number":11,"clue":"Bends","cells":[[1,1],[1,2],[2,2]]}],"Zones":[[11,"Ring"]]}`,
			`{"Across":[[11,""],[21,""]],"Down":[{"cells":[[1,1],[1,2],[2,2]],"clue":"","number":11},[12,""],[13,""]],"Zones":[[11,""]]}`, `[11 Down, "Bends" 11 Zones, "Ring"]`},
	} {
		p := must(ParsePuzzle(ipuzHead + c.puzzle + grid + c.clues + "}"))
		if stale := p.StaleClues(); stale != nil {
			t.Errorf("%s: before any change, %v are stale", c.name, stale)
		}
		p.Grid[0][2].Text = "t"
		written := must(ParsePuzzle(string(p.IPUZ())))
		got := []string{string(written.file.fields["clues"]), fmt.Sprint(p.StaleClues()), fmt.Sprint(written.file.setAside)}
		if diff := cmp.Diff([]string{c.want, c.stale, c.stale}, got); diff != "" {
			t.Errorf("%s: the clues, the stale ones and those set aside (-want +got):\n%s", c.name, diff)
		}
	}
}

func TestClueSetAsideOutlastsTheNextRefill(t *testing.T) {
	file := draft
	for _, row := range []int{0, 1} {
		p := must(ParsePuzzle(file))
		p.Grid[row][0].Text = "z"
		file = string(p.IPUZ())
	}
	if got := fmt.Sprint(must(ParsePuzzle(file)).file.setAside); got != `[1 Down, "Yours" 3 Across, "Mine"]` {
		t.Errorf("set aside: %s", got)
	}
}

// These files are as a release wrote them, and are never made again.
func TestReleasedFilesKeepTheirClues(t *testing.T) {
	for _, name := range []string{"v1-set-aside.ipuz", "v1-set-aside.puz"} {
		p := must(ParsePuzzle(readFile(name)))
		if diff := cmp.Diff(`[rule] [1 Across, "Red gem"]`, fmt.Sprint(p.Grid.Rows(), p.file.setAside)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestIPUZRefusals(t *testing.T) {
	for file, want := range map[string]string{
		`{"kind":["http://ipuz.org/sudoku#1"]}`:                     "not a crossword",
		ipuzHead + `"puzzle":[[0,0,0]`:                              "cannot read it as ipuz",
		ipuzHead + `"puzzle":"..."}`:                                `"puzzle" is not as the format says`,
		ipuzHead + `"puzzle":[[0,0,0]]}`:                            "dimensions say 2 and 3",
		ipuzHead + `"puzzle":[[0,0,0],[0,0]]}`:                      "row 2, column 3",
		ipuzHead + `"puzzle":[[0,0,0],[0,0,0]],"solution":[["A"]]}`: "not the size",
	} {
		if _, err := ParsePuzzle(file); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: error %v, want %q", file, err, want)
		}
	}
}

func FuzzParsePuzzle(f *testing.F) {
	f.Add(draft)
	for _, name := range []string{"rebus.puz", "bars.ipuz", "linked.ipuz", "own-numbers.ipuz"} {
		f.Add(readFile(name))
	}
	f.Add("#,É,\n,,\n…/..#")
	f.Fuzz(func(t *testing.T, file string) {
		p, err := ParsePuzzle(file)
		if err != nil {
			return
		}
		if p.Grid[0][0].Text != Block {
			p.Grid[0][0].Text = "x" // which makes clues stale, and is the mark of draft's blocks
		}
		files := []string{p.Grid.String(), string(p.IPUZ()), string(must(p.Edited(p.Grid, p.Text())).IPUZ())}
		if puz, err := p.PUZ(); err == nil {
			files = append(files, string(puz))
		}
		for _, written := range files {
			if again, err := ParsePuzzle(written); err != nil || !cmp.Equal(p.Grid.Rows(), again.Grid.Rows()) || !json.Valid(p.IPUZ()) {
				t.Fatalf("%v was written as %s, and came back as %v, error %v", p.Grid, written, again, err)
			}
		}
	})
}
