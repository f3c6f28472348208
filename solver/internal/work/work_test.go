package work

import (
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func upTo(n int) (numbers []int) {
	for i := range n {
		numbers = append(numbers, i)
	}
	return numbers
}

func TestStreamKeepsOrder(t *testing.T) {
	for _, threads := range []int{1, 7} {
		var got []int
		for n := range Stream(slices.Values(upTo(1000)), threads, func() func(int) int {
			return func(n int) int { runtime.Gosched(); return n }
		}) {
			if got = append(got, n); n == 499 {
				break
			}
		}
		if diff := cmp.Diff(upTo(500), got); diff != "" {
			t.Errorf("%d threads: %s", threads, diff)
		}
	}
}

func TestRelayKeepsOrderAndStops(t *testing.T) {
	for _, threads := range []int{1, 7} {
		var got []int
		relay := Relay[int]{Stop: new(atomic.Bool), Take: func(_, piece int, _ bool) bool {
			got = append(got, piece)
			return piece < 451
		}}
		done := relay.Run(300, threads, func() func(int) {
			return func(unit int) {
				for i := 0; i < 3 && relay.Put(unit, 3*unit+i, maxWaiting/4, i == 2); i++ {
					runtime.Gosched()
				}
			}
		})
		if diff := cmp.Diff(upTo(452), got); diff != "" || done != 150 {
			t.Errorf("%d threads: %d units done, want 150\n%s", threads, done, diff)
		}
	}
}

func FuzzCheckpoint(f *testing.F) {
	f.Add(Checkpoint{"rect", "2 words", "count", []string{"one", "two"}, nil}.Encode())
	f.Add(Checkpoint{"rect", "2 words", "count", nil, &Vocabulary{Source: "en", Letters: "ab", Words: []string{"ab", "abb"}}}.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if c, err := ParseCheckpoint("rect", data); err == nil && !slices.Equal(c.Encode(), data) {
			t.Errorf("%q was read as %q", data, c.Encode())
		}
	})
}
