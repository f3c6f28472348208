package rect_test

import (
	"context"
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
