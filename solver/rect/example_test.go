package rect_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/rect"
)

func Example() {
	dict, err := gen.Build(strings.Fields("cat ore wed cow are ted at to"), gen.Options{ByLength: true})
	if err != nil {
		log.Fatal(err)
	}
	ctx, size := context.Background(), rect.Size{Rows: 3, Cols: 3}

	grid, err := rect.Find(ctx, dict, size, rect.Options{Pattern: "c?w/???/???", Distinct: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grid)

	count, err := rect.Count(ctx, dict, size, rect.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(count)
	// Output:
	// cow/are/ted
	// 4
}

func ExampleLargest() {
	dict, err := gen.Build(strings.Fields("at to no an on ant too tot"), gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	best, err := rect.Largest(context.Background(), dict, rect.Options{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Grid, len(best.Open) == 0)
	// Output: ant/too true
}

// A long search can be split into shards, and each can be stopped and resumed.
func ExampleShard() {
	dict, err := gen.Build(strings.Fields("cat ore wed cow are ted"), gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	ctx, size := context.Background(), rect.Size{Rows: 3, Cols: 3}
	var saved []byte
	opts := rect.Options{
		Shard:    rect.Shard{Index: 1, Count: 2},
		Save:     func(checkpoint []byte) error { saved = checkpoint; return nil },
		Progress: func(p rect.Progress) { fmt.Println(p.Done, "of", p.Total) },
	}
	fmt.Println(rect.Count(ctx, dict, size, opts))

	_, err = rect.Count(ctx, dict, size, rect.Options{Resume: saved})
	fmt.Println(errors.Is(err, rect.ErrCheckpoint)) // it is a shard's, and this is the whole search
	// Output:
	// 1 of 3
	// 2 of 3
	// 3 of 3
	// 1 <nil>
	// true
}

func ExampleExplain() {
	dict, err := gen.Build(strings.Fields("cat ore wed"), gen.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rect.Explain(dict, rect.Size{Rows: 3, Cols: 3}, rect.Options{Pattern: "x??/???/???"}))
	// Output: no word fits row 1, x??
}
