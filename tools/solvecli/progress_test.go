package solvecli

import (
	"testing"
	"time"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

func TestRectBarEstimatesFromThisRunAlone(t *testing.T) {
	size := answer.Size{Rows: 8, Cols: 9}
	resumed := rectBar{first: answer.RectProgress{Size: size, Done: 400, Total: 1000}, last: answer.RectProgress{Size: size, Done: 500, Total: 1000}}
	const want = "8x9 [############------------] 50%, about 1m40s left"
	if got := resumed.line(20 * time.Second); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
