package ask

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// The browser tests hold the answers to the command's. These are of what the page adds.

func newSolver(t testing.TB) *Solver {
	words := strings.Fields("act at cat cats chat ox scat tax taxa")
	dict, err := gen.BuildWeighted(words, []float64{90, 90, 90, 60, 70, 40, 10, 70, 5}, gen.Options{Layout: gen.Compact})
	if err != nil {
		t.Fatal(err)
	}
	return NewSolver(map[string]*dawg.Dict{"en": dict}, nil, nil, func(Progress) {})
}

type reply[A any] struct {
	Answer  A
	Mistake struct {
		Field, Text string
		Question    *listQuestion
	}
}

// put asks a question of a kind, whose other fields are JSON without its braces.
func put[A any](t testing.TB, s *Solver, kind, fields, file string) (r reply[A]) {
	t.Helper()
	text := s.Ask(fmt.Sprintf(`{"kind":%q,"dict":"en",%s}`, kind, fields), []byte(file))
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return r
}

func quoted(s string) string { return string(mustJSON(s)) }

func check[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

var emptyBoard = `"board":"` + strings.Repeat("15/", 14) + `15"`

func TestChoiceOfWords(t *testing.T) {
	s := newSolver(t)
	all := func(choice string) []string {
		return put[wordReport](t, s, "words", `"text":"*",`+choice, "").Answer.Matches.Words
	}
	check(t, "No word list is open.", put[wordReport](t, s, "words", `"dict":"own"`, "").Mistake.Text)
	check(t, 2, put[listReport](t, s, "list", `"name":"a"`, "Zorp\nox\n").Answer.Count)
	check(t, []string{"ox", "zorp"}, all(`"dict":"own","common":true`))
	check(t, strings.Fields("act at cat cats chat ox tax zorp"), all(`"dict":"en-own","common":true`))

	check(t, "list", put[listReport](t, s, "list", `"name":"b"`, "\x00\x01\x02").Mistake.Field)
	check(t, []string{"ox", "zorp"}, all(`"dict":"own"`))
	put[listReport](t, s, "list", `"name":"c"`, "OX;10\nAT;50\n")
	check(t, []string{"at", "ox"}, all(`"dict":"own","common":true`))
	check(t, []string{"at"}, put[fittingWords](t, s, "fits", `"dict":"own","common":true,"grid":"..","entry":"1A"`, "").Answer.Words)
	put[listReport](t, s, "list", `"name":"c","weight":"2"`, "RARE;10\nUSUAL;50\n")
	check(t, []string{"usual"}, all(`"dict":"own","common":true`))
}

// A move's tiles and what it leaves make up the rack, however that is typed.
func TestLeaves(t *testing.T) {
	s := newSolver(t)
	for fields, want := range map[string]string{
		`"rack":"c, a t_ S*"`:                   "??ACST",
		`"rack":"[ch]AT?x","tiles":"es"`:        "?ACHTX[]",
		`"rack":"ca\u0301tß?","tiles":"fr"`:     "",
		`"rack":"ca\u0300t\u0153","tiles":"fr"`: "ACEOT",
	} {
		r := put[answer.Moves](t, s, "moves", emptyBoard+","+fields, "")
		check(t, want == "", len(r.Answer.Moves) == 0)
		for _, m := range r.Answer.Moves {
			tiles := *m.Leave
			for _, p := range m.Placed {
				if p.Blank {
					tiles += "?"
				} else if len(p.Letter) > 1 {
					tiles += "[" + strings.ToUpper(p.Letter) + "]"
				} else {
					tiles += strings.ToUpper(p.Letter)
				}
			}
			check(t, want, string(slices.Sorted(slices.Values([]rune(tiles)))))
		}
	}
}

func TestOpeningRecords(t *testing.T) {
	const moves = ">Zoë: ACT 8H CAT +10 10\n>b: S 8H ...S +6 6\n>b: S -- -6 0"
	s := newSolver(t)
	for _, file := range []string{moves, moves + "\n#note c\nd\n", "\ufeff" + strings.ReplaceAll(moves, "\n", "\r\n"), strings.ReplaceAll(moves, "ë", "\xeb")} {
		check(t, answer.Opened{ScrabbleRules: answer.ScrabbleRules{Game: "wwf"}, Record: moves}, put[answer.Opened](t, s, "position", `"game":"wwf"`, file).Answer)
	}
	french := answer.Opened{ScrabbleRules: answer.ScrabbleRules{Game: "scrabble", Tiles: "fr"}, Record: "\n" + moves, Lexicon: "ODS8"}
	check(t, french, put[answer.Opened](t, s, "position", `"game":"wwf"`, "#lexicon ODS8\n"+moves).Answer)
	check(t, "file", put[answer.Opened](t, s, "position", `"game":""`, "#character-encoding windows-1251\n>\xe0: - +0 0").Mistake.Field)
	final := put[replay](t, s, "replay", `"record":`+quoted(moves), "").Answer.Final
	check(t, ".......CAT.....", strings.Split(final, "/")[7])
}

func TestCluesInEachForm(t *testing.T) {
	const head = `{"kind":["http://ipuz.org/crossword#1"],"dimensions":{"width":2,"height":2},"puzzle":[[1,2],[3,0]],"solution":[["A","T"],["O",0]],"title":"T",`
	s, want := newSolver(t), answer.Draft{Grid: "at/o.", Title: "T", Clues: map[string]string{"0.0a": "x", "1.0a": "y", "0.1d": "z"}}
	for _, clues := range []string{
		`{"Across":[[3,"y"],["1","x"]],"Down":[[2,"z"]]}`,
		`{"Across:Horizontal":["x","y"],"Down":[{"number":2,"clue":"z"},{"number":1}]}`,
	} {
		opened := open(t, s, head+`"clues":`+clues+"}")
		reopened := open(t, s, save(t, s, opened))
		opened.Source, reopened.Source = "", ""
		check(t, want, opened)
		check(t, want, reopened)
	}
}

func open(t *testing.T, s *Solver, file string) answer.Draft {
	return put[answer.Draft](t, s, "puzzle", `"a":0`, file).Answer
}

func save(t testing.TB, s *Solver, p answer.Draft) string {
	fields := mustJSON(p)
	return string(put[answer.Saved](t, s, "save", string(fields[1:len(fields)-1]), "").Answer.File)
}

func TestSavingKeepsWhatThePageDoesNotShow(t *testing.T) {
	s := newSolver(t)
	p := open(t, s, `{"kind":["http://ipuz.org/crossword#1"],"copyright":"C","author":"A","dimensions":{"width":2,"height":2},
		"puzzle":[[11,{"cell":12,"style":{"shapebg":"circle"}}],[13,0]],"solution":[["A","T"],["O","X"]],
		"clues":{"Across:Rows":[{"number":11,"clue":"x","enumeration":"2"},[13,"y"]],"Down":[[12,"z"]],"Diagonal":[[11,"d"]]}}`)
	check(t, map[string]string{"0.0a": "x", "1.0a": "y", "0.1d": "z"}, p.Clues)
	p.Author, p.Clues["0.0a"] = "", "new"
	for grid, want := range map[string]string{
		"at/ax": `{"Copyright":"C","Author":null,"Puzzle":[[11,{"cell":12,"style":{"shapebg":"circle"}}],[13,0]],"Solution":[["A","T"],["A","X"]],` +
			`"Clues":{"Across:Rows":[{"clue":"new","enumeration":"2","number":11},[13,"y"]],"Diagonal":[[11,"d"]],"Down":[[11,""],[12,"z"]]}}`,
		"at/#o": `{"Copyright":"C","Author":null,"Puzzle":[[1,{"cell":2,"style":{"shapebg":"circle"}}],["#",0]],"Solution":[["A","T"],["#","O"]],` +
			`"Clues":{"Across:Rows":[{"clue":"new","enumeration":"2","number":1}],"Down":[[2,"z"]]}}`,
	} {
		var got struct{ Copyright, Author, Puzzle, Solution, Clues json.RawMessage }
		p.Grid = grid
		if err := json.Unmarshal([]byte(save(t, s, p)), &got); err != nil {
			t.Fatal(err)
		}
		check(t, want, string(mustJSON(got)))
	}
}

// Whatever opens can be saved, and then opens with the same grid and clues.
func FuzzOpenAndSave(f *testing.F) {
	const head = `{"kind":["http://ipuz.org/crossword#1"],"dimensions":{"width":2,"height":2},`
	f.Add("at/o#")
	f.Add(head + `"puzzle":[["a",{"cell":2,"style":"s"}],[3,null]],"clues":{"Down":[["a","x"],{},null],"Across:A":["y"]}}`)
	f.Add(head + `"puzzle":[[1,2],[3,0]],"Puzzle":[],"CLUES":{"Down":["x"]}}`)
	s := newSolver(f)
	f.Fuzz(func(t *testing.T, file string) {
		if opened := open(t, s, file); opened.Grid != "" {
			reopened := open(t, s, save(t, s, opened))
			opened.Source, reopened.Source = "", ""
			check(t, opened, reopened)
		}
	})
}

func TestAnotherRectangleIsNewUntilAllAreSeen(t *testing.T) {
	s, seen := newSolver(t), []string{}
	put[listReport](t, s, "list", `"name":"a"`, "aa\nab\nba\n")
	const question, all = `"dict":"own","rows":2,"cols":2`, 7 // no two b's touch
	for seed := range all + 1 {
		found := put[rectangle](t, s, "rectangle", fmt.Sprintf(`%s,"seed":%d,"seen":%s`, question, seed, mustJSON(seen)), "").Answer
		grid, wantIndex := strings.Join(found.Rows, "/"), -1
		if seed == all {
			wantIndex = all - 1
		}
		check(t, wantIndex, slices.Index(seen, grid))
		check(t, seed == all, found.IsLast)
		seen = append(seen, grid)
	}
}

// askAll puts a text to every field that a player types in, and as every kind of file. It returns the mistakes.
func askAll(t testing.TB, s *Solver, text string) (mistakes []string) {
	q := quoted(text)
	for _, question := range [][2]string{
		{"boggle", `"rows":3,"cols":4,"board":` + q}, {"moves", emptyBoard + `,"rack":` + q}, {"replay", `"record":` + q},
		{"pictures", `"grid":` + q}, {"fill", `"grid":` + q}, {"fill", `"grid":"...","theme":` + q}, {"words", `"text":` + q}, {"words", `"text":"*","contains":` + q},
		{"magic", `"k":2,"words":` + q}, {"position", `"game":""`}, {"puzzle", `"a":0`},
	} {
		if m := put[json.RawMessage](t, s, question[0], `"lang":"ru",`+question[1], text).Mistake; m.Text != "" {
			mistakes = append(mistakes, m.Text)
		}
	}
	return mistakes
}

func TestTypedMistakesAreTranslated(t *testing.T) {
	pieces := strings.Split(`a|c|t|x|cat|qu|я|é|?|*|.|#|/|/|[|]|-|1|3|,|\|'|4x4 |15/|{|>p: |8H |+5 5| |`+"\n", "|")
	s, rng, seen := newSolver(t), rand.New(rand.NewPCG(1, 0)), map[string]bool{}
	english := regexp.MustCompile(`%!|\b(the|is|has|no|of|and)\b`)
	texts := 1500
	if testing.Short() {
		texts = 300
	}
	for range texts {
		text := "a"[:rng.IntN(2)]
		for range 1 + rng.IntN(7) {
			text += pieces[rng.IntN(len(pieces))]
		}
		if strings.TrimSpace(text) == "" {
			continue // the page asks nothing then
		}
		for _, mistake := range askAll(t, s, text) {
			if english.MatchString(mistake) && !seen[mistake] && len(seen) < 10 {
				seen[mistake] = true
				t.Errorf("%q: %s", text, mistake)
			}
		}
	}
}

func FuzzAsk(f *testing.F) {
	for _, text := range []string{"cat/xos", "[ch]a?", ">a: ACT 8H CAT +10 10", "2/2 AB/", `{"kind":["http://ipuz.org/crossword#1"],"clues":{"Down":[[1,2],{},null]},"puzzle":[[1,2]]}`} {
		f.Add(text)
	}
	s := newSolver(f)
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 200 || strings.Count(text, " ") > 10 {
			t.Skip("a slow search")
		}
		for _, mistake := range askAll(t, s, text) {
			if !strings.HasSuffix(mistake, ".") {
				t.Errorf("%q is no sentence", mistake)
			}
		}
	})
}
