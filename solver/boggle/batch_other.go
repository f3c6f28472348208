//go:build !amd64 || purego

package boggle

// Without the vector kernel, the searcher scores every board.
type (
	batchTables struct{}
	batch       struct{}
)

func (*Game) newBatch(int) *batch { return nil }

func (*batch) scoreEach([]int, func(int) (*Board, error)) {}
