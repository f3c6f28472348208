package magic

import (
	"context"
	"errors"
	"math/big"
	"runtime"
	"testing"
)

// A fakeMethod counts by a function, and lists nothing.
type fakeMethod func(*meter) *big.Int

func (f fakeMethod) count(m *meter) *big.Int     { return f(m) }
func (fakeMethod) list(*meter, func([]int) bool) {}

// WebAssembly has one core and never interrupts a goroutine, so a method starts only if its rival lets it.
func TestHopelessMethodLetsItsRivalStart(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, threads := range []int{1, 2} {
		var stoppedBy error
		hopeless := fakeMethod(func(m *meter) *big.Int {
			for m.spend(longTurn) {
			}
			stoppedBy = m.err
			return nil
		})
		quick := fakeMethod(func(*meter) *big.Int { return big.NewInt(7) })
		count, err := race(t.Context(), []method{hopeless, quick}, longTurn, Options{Steps: 100 * longTurn, Threads: threads})
		if err != nil || count.Int64() != 7 || !errors.Is(stoppedBy, context.Canceled) {
			t.Errorf("%d threads: got %v, %v, and the hopeless method ended with %q; want 7, and that method cancelled", threads, count, err, stoppedBy)
		}
	}
}
