package boggle_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/solver/boggle"
)

func Example() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{MinLen: 5})
	if err != nil {
		log.Fatal(err)
	}
	board, err := game.ParseBoard("qi/te", boggle.Size{})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := game.Solve(context.Background(), board)
	if err != nil {
		log.Fatal(err)
	}
	for _, word := range solution.Words {
		fmt.Println(word.Word, word.Score, word.Path)
	}
	// Output:
	// quiet 2 [{0 0} {0 1} {1 1} {1 0}]
	// quite 2 [{0 0} {0 1} {1 0} {1 1}]
}

func ExampleScorer_AppendScores() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.NewScorer().AppendScores(nil, []string{"qi/te", "zz/zz"}, boggle.Size{}))
	// Output: [6 0] <nil>
}

func ExampleGame_Make() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	made, err := game.Make(context.Background(), boggle.Size{Rows: 3, Cols: 3}, []string{"gopher"}, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(made.Board, made.Score)
	// Output: rtg/eos/dhp 59
}

func ExampleGame_Prove() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	proof, err := game.Prove(context.Background(), boggle.Size{Rows: 2, Cols: 2}, boggle.ProofOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, best := range proof.Boards {
		fmt.Println(best.Board, best.Score)
	}
	// Output:
	// ae/rt 10
	// ae/tr 10
	// ar/te 10
}
