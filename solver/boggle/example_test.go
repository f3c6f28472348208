package boggle_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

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
	if unplaced, ok := errors.AsType[*boggle.UnplacedError](err); ok {
		log.Fatal("no room for ", unplaced.Words)
	} else if err != nil {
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
	opts := boggle.ProofOptions{Progress: func(p boggle.ProofProgress) { log.Println(p.Done, "of", p.Total) }}
	proof, err := game.Prove(context.Background(), boggle.Size{Rows: 2, Cols: 2}, opts)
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

func ExampleRoller() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	roller, err := game.NewRoller(boggle.NewDice, boggle.Size{}, &boggle.Band{Min: 30, Max: 40})
	if err != nil {
		log.Fatal(err)
	}
	board, err := roller.Roll(context.Background(), rand.New(rand.NewPCG(1, 1)))
	if unmet, ok := errors.AsType[*boggle.UnmetError](err); ok {
		log.Fatal("the nearest number of words was ", unmet.Nearest)
	}
	fmt.Println(board, board.Die(boggle.Cell{Row: 0, Col: 1}))
	// Output: otxs/suha/unph/diap t
}

func ExampleGame_Explain() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	_, err = game.ParseBoard("catdog", boggle.Size{})
	fmt.Println(errors.Is(err, boggle.ErrNeedsSize))
	board, err := game.ParseBoard("catdog", boggle.Size{Rows: 2, Cols: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Explain(board, "good"))
	// Output:
	// true
	// it needs 2 of the letter o, and the board has fewer
}

func ExampleGame_ScoreBatches() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	batches := slices.Chunk([]string{"qi/te", "zz/zz", "ae/rt"}, 2)
	for scores, err := range game.ScoreBatches(batches, boggle.Size{}) {
		fmt.Println(scores, err)
	}
	// Output:
	// [6 0] <nil>
	// [10] <nil>
}

func ExampleGame_Best() {
	game, err := boggle.NewGame(ensmall.Dict, boggle.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var scored int64
	progress := func(r boggle.Record) { scored = r.Boards }
	best, err := game.Best(context.Background(), boggle.Size{Rows: 2, Cols: 2}, 1, progress)
	fmt.Println(best.Score, scored > 0, err)
	// Output: 10 true <nil>
}
