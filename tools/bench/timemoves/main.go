// Timemoves times Game.Moves on one thread.
//
//	timemoves all|best LIST POSITIONS
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strings"
	"time"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: timemoves all|best LIST POSITIONS")
	}
	runtime.GOMAXPROCS(1)
	var opts scrabble.MoveOptions
	if os.Args[1] == "best" {
		opts.Limit = 1
	}
	dict := must(gen.Build(strings.Fields(string(must(os.ReadFile(os.Args[2])))), gen.Options{}))
	game := scrabble.NewGame(dict, nil)
	var positions []scrabble.Position
	for line := range strings.Lines(string(must(os.ReadFile(os.Args[3])))) {
		positions = append(positions, must(scrabble.ParseCGP(line)))
	}

	const passes = 10
	var start time.Time
	for pass := range 2 * passes {
		if pass == passes {
			start = time.Now()
		}
		for _, p := range positions {
			result := must(game.Moves(p.Board, p.Rack, opts))
			if pass == 0 && opts.Limit == 0 {
				fmt.Println(len(result.Moves), result.Moves[0].Score)
			} else if pass == 0 {
				fmt.Println(result.Moves[0].Score)
			}
		}
	}
	fmt.Println(time.Since(start).Nanoseconds() / passes)
}
