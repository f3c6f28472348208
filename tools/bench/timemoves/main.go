// Timemoves times scrabble.Moves on one thread.
//
//	timemoves all|best LIST POSITIONS
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"strconv"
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
	var opts scrabble.Options
	if os.Args[1] == "best" {
		opts.Limit = 1
	}
	dict := must(gen.Build(strings.Fields(string(must(os.ReadFile(os.Args[2])))), gen.Options{}))
	var (
		boards []scrabble.Board
		racks  []string
	)
	dots := func(number string) string { return strings.Repeat(".", must(strconv.Atoi(number))) }
	for line := range strings.Lines(string(must(os.ReadFile(os.Args[3])))) {
		fields := strings.Fields(line)
		boards = append(boards, must(scrabble.ParseBoard(regexp.MustCompile(`\d+`).ReplaceAllStringFunc(fields[0], dots))))
		racks = append(racks, fields[1])
	}

	const passes = 10
	var start time.Time
	for pass := range 2 * passes {
		if pass == passes {
			start = time.Now()
		}
		for i := range boards {
			result := must(scrabble.Moves(dict, &boards[i], racks[i], opts))
			if pass == 0 && opts.Limit == 0 {
				fmt.Println(len(result.Moves), result.Moves[0].Score)
			} else if pass == 0 {
				fmt.Println(result.Moves[0].Score)
			}
		}
	}
	fmt.Println(time.Since(start).Nanoseconds() / passes)
}
