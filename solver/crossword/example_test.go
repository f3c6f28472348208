package crossword_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/crossword"
)

// The theme entry, GOPHER, is in no list. A program would more often use a baked dictionary, such as en.Dict.
func Example() {
	dict, err := gen.BuildWeighted([]string{"gym", "gem", "ram", "rum"}, []float64{40, 60, 50, 30}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	filler, err := crossword.NewFiller(dict)
	if err != nil {
		log.Fatal(err)
	}
	grid, err := crossword.ParseGrid("GOPHER/.####./.####.")
	if err != nil {
		log.Fatal(err)
	}
	fill, err := filler.Fill(context.Background(), grid, crossword.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, e := range fill.Entries() {
		fmt.Println(e, fill.Word(e))
	}
	// Output:
	// 1A gopher
	// 1D gem
	// 2D ram
}

func ExampleFiller_Place() {
	filler, err1 := crossword.NewFiller(en.Dict)
	grid, err2 := crossword.ParseGrid("...../.#.#./...../.#.#./.....")
	if err := errors.Join(err1, err2); err != nil {
		log.Fatal(err)
	}
	themed, leftOut, err := filler.Place(context.Background(), grid, []string{"Santa", "holly", "reindeer"}, 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(themed.Rows(), leftOut)
	// Output: [santa .#.#. ..... .#.#. holly] [reindeer]
}

func ExampleFiller_Candidates() {
	filler, err1 := crossword.NewFiller(en.Dict)
	grid, err2 := crossword.ParseGrid("qu.z")
	if err := errors.Join(err1, err2); err != nil {
		log.Fatal(err)
	}
	words, err := filler.Candidates(context.Background(), grid, grid.Entries()[0])
	if err != nil {
		log.Fatal(err)
	}
	grid[0][1].Text = "x"
	_, err = filler.Candidates(context.Background(), grid, grid.Entries()[0])
	if noFill, ok := errors.AsType[*crossword.NoFillError](err); ok {
		fmt.Println(words[0].Word, grid[0][1].Capitals(), noFill.Entries)
	}
	// Output: quiz X [1A]
}

// From a theme to a file. The clues are still to be written, and Check says so.
func ExampleFiller_Make() {
	filler, err := crossword.NewFiller(en.Dict)
	if err != nil {
		log.Fatal(err)
	}
	design, err := filler.Make(context.Background(), 5, 5, crossword.MakeOptions{Style: crossword.American, Theme: []string{"hello"}})
	if errors.Is(err, crossword.ErrNoDesign) {
		log.Fatal("try another size: ", err)
	} else if err != nil {
		log.Fatal(err)
	}
	puzzle := &crossword.Puzzle{Grid: design.Fill}
	for _, flaw := range filler.Check(puzzle, crossword.American) {
		fmt.Println(flaw.Kind, len(flaw.Entries))
	}
	file, err := puzzle.PUZ()
	fmt.Println(design.LeftOut, crossword.IsPUZ(string(file)), puzzle.CanReplace(string(file)), err)
	// Output:
	// unclued 10
	// [] true true <nil>
}

func ExampleFiller_Refill() {
	filler, err1 := crossword.NewFillerSkipping(en.Dict, func(word string) bool { return word == "not" })
	puzzle, err2 := crossword.ParsePuzzle("cat/##o/##e")
	if err := errors.Join(err1, err2); err != nil {
		log.Fatal(err)
	}
	entry, err1 := puzzle.Grid.Entry("2D")
	puzzle, err2 = puzzle.Edited(puzzle.Grid, crossword.Text{Title: "Tiny", Clues: map[crossword.Entry]string{entry: "Foot digit"}})
	if err := errors.Join(err1, err2); err != nil {
		log.Fatal(err)
	}
	puzzle.Grid, err1 = filler.Refill(context.Background(), puzzle.Grid, []crossword.Entry{entry}, crossword.Options{})
	fmt.Println(puzzle.Grid.Rows(), puzzle.StaleClues(), err1)
	// Output: [cat ##h ##e] [2 Down, "Foot digit"] <nil>
}

func ExamplePuzzle_IPUZ() {
	puzzle, err := crossword.ParsePuzzle("go")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", puzzle.IPUZ())
	// Output:
	// {
	//   "clues": {"Across":[[1,""]]},
	//   "dimensions": {"height":1,"width":2},
	//   "kind": ["http://ipuz.org/crossword#1"],
	//   "puzzle": [[1,0]],
	//   "solution": [["G","O"]],
	//   "version": "http://ipuz.org/v2"
	// }
}
