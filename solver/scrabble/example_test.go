package scrabble_test

import (
	"fmt"
	"log"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/leaves"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble"
)

// Two turns of a game, each with the best move. A program would more often use
// a baked dictionary, such as en.Dict.
func Example() {
	dict, err := gen.Build([]string{"quiz", "quiet", "zone", "zones", "nose"}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	game := scrabble.NewGame(dict, nil)
	board := game.Rules().EmptyBoard()
	for _, rack := range []string{"QUIZTEA", "ON?SKLM"} {
		result, err := game.Moves(board, rack, scrabble.MoveOptions{Limit: 1})
		if err != nil || result.Count == 0 {
			log.Fatal("no move: ", err)
		}
		best := result.Moves[0]
		fmt.Println(best.At(), best.Word, best.Score, "is the best of", result.Count)
		board = board.After(best)
	}
	// Output:
	// 8D quiet 48 is the best of 18
	// G5 zones 6 is the best of 6
}

func ExampleGame_Words() {
	dict, err := gen.Build([]string{"cœur", "écrou", "coût", "où"}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	french, err := scrabble.ParseRules("tiles fr")
	if err != nil {
		log.Fatal(err)
	}
	words, err := scrabble.NewGame(dict, french).Words("COUE?", 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, w := range words {
		fmt.Println(w.Word, w.Tiles, w.Score)
	}
	// Output:
	// cœur COEUr 6
	// écrou ECrOU 6
	// coût COUt 5
	// où OU 2
}

func ExampleGame_Lookup() {
	dict, err := gen.Build([]string{"élève"}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	french, err := scrabble.ParseRules("tiles fr")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(scrabble.NewGame(dict, french).Lookup("ELEVE"))
	// Output: élève true
}

func ExampleTiles_Score() {
	tiles, err := scrabble.TileSet("") // English or Russian, letter by letter
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tiles.Score("Quiz"), tiles.Score("ёж"))
	// Output: 22 8
}

func ExampleParseTiles() {
	tiles, err := scrabble.ParseTiles("1: A E I O U\n2: K L M N\n8: W\nĀ = A")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tiles.Score("kāne"))
	// Output: 6
}

func ExampleGame() {
	dict, err := gen.Build([]string{"chorro", "perro"}, gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	rules, err := scrabble.ParseRules("bonus 35\ntiles es")
	if err != nil {
		log.Fatal(err)
	}
	game, board := scrabble.NewGame(dict, rules), rules.EmptyBoard()

	own, _, err := game.ParseMove(board, "8H", "CHORRO")
	if err != nil {
		log.Fatal(err)
	}
	board = board.After(own)
	best, _, err := game.Best(board, "PE[RR]AAU")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(own.Word, own.Score, len(own.Placed), "tiles")
	fmt.Println(best.At(), best.Word, best.Score)
	// Output:
	// chorro 30 4 tiles
	// K5 perro 26
}

func ExampleGame_Best() {
	p, err := scrabble.ParseCGP("15/15/15/15/15/15/15/3GERMS7/15/15/15/15/15/15/15 ADITAUZ/ 0/18 0")
	if err != nil {
		log.Fatal(err)
	}
	best, ok, err := scrabble.NewGame(en.Dict, nil).Best(p.Board, p.Rack)
	fmt.Println(best.At(), best.Word, best.Score, ok, err)
	// Output: F5 izard 35 true <nil>
}

// With such a rack, the best move is an exchange.
func ExampleGame_Advise() {
	game := scrabble.NewGame(en.Dict, nil)
	own, err := game.Rules().Tiles().Leaves([]scrabble.LeaveWorth{{Leave: "?", Points: 25}, {Leave: "V", Points: -6}})
	if err != nil {
		log.Fatal(err)
	}
	for _, worths := range []scrabble.Leaves{leaves.English.Get, own} {
		best, _, err := game.Advise(worths, nil, "VVUUWI?", scrabble.MoveOptions{Limit: 1})
		fmt.Println(best[0].Exchange, best[0].Leave, err)
	}
	// Output:
	// IUUVVW ? <nil>
	// IUUVVW ? <nil>
}

func ExampleGame_Replay() {
	record, err := scrabble.ParseGCG(">first: AEGNRDT 8D GARDEN +20 20\n>second: EIQSTU? H4 QUIT. +24 24\n")
	if err != nil {
		log.Fatal(err)
	}
	turns, err := scrabble.NewGame(en.Dict, nil).Replay(record)
	if err != nil {
		log.Fatal(err)
	}
	for _, turn := range turns {
		fmt.Println(turn.Move.Word, turn.Points, "and the best was", turn.Best.Word, turn.Best.Score)
	}
	// Output:
	// garden 20 and the best was dragnet 72
	// quite 24 and the best was mesquite 128
}

func ExampleParseRules() {
	rules, err := scrabble.ParseRules("rack 3\nbonus 10\nboard\nd.d\n.T.\nd.d\n")
	if err != nil {
		log.Fatal(err)
	}
	move, unknown, err := scrabble.NewGame(en.Dict, rules).ParseMove(rules.EmptyBoard(), "2A", "ZAT")
	fmt.Println(move.Score, unknown, err)
	// Output: 46 [zat] <nil>
}
