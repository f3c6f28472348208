// Package magic counts magic words: strings that equal some of their own
// cyclic shifts.
//
// A string's k, its order, is the number of its cyclic shifts that equal it,
// the zero shift included: 1 for "murder", 2 for "murmur". [Count] tells how
// many of the n! orders of n words join into a string with a given k.
//
// For example, AB, RAAB and RA have six orders. AB RAAB RA is ABRA twice, so its
// k is 2, and so is that of its two rotations RAAB RA AB and RA AB RAAB. The other
// three, such as AB RA RAAB, repeat nothing. So Count is 3 for k = 2, and 3 for k = 1.
//
// It tries no orders. A string has a k that d divides exactly when it is d
// copies of one block, so the package counts the orders that make d copies,
// remembering only which words are left, and inverts over the divisors. The
// problem is NP-hard: given d words B among runs of A, k = d asks whether the runs pack
// exactly into d equal bins. So every search has a budget. Past it comes [ErrBudget], never an estimate.
//
// Letters are runes, in any script, after NFC, and case does not matter.
package magic

import (
	"context"
	"math/big"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/text"
)

// ErrBudget is wrapped by the error of a search that would pass Options.Steps
// or Options.Memory.
var ErrBudget = message.Errorf("over budget")

// The budget of the zero Options: some seconds, and under 1 GB for the process.
const (
	DefaultSteps  = 1_000_000_000
	DefaultMemory = 400_000_000
)

// Options bound the work of a count. The zero value takes the defaults.
// Whether a question fits its budget depends neither on Threads nor on the
// machine's speed.
type Options struct {
	// Steps bounds each search; a question takes one for each number of copies
	// that it must look at. A step is a few nanoseconds. 0 means DefaultSteps.
	Steps int64
	// Memory bounds the bytes in the search's tables, and may be up to
	// 16,000,000,000. With garbage, the process may need twice as much.
	// 0 means DefaultMemory.
	Memory int64
	// Threads bounds the cores in use; 0 means all. Two methods race for each
	// answer, so more than two gain nothing.
	Threads int
}

// A Line of a spectrum says that Count orders have exactly K.
type Line struct {
	K     int
	Count *big.Int
}

// Order returns the number of cyclic shifts of word that equal it, the zero
// shift included. It is 0 for the empty word.
func Order(word string) int {
	return shifts(text.Caseless(word))
}

// Count returns how many of the n! orders of the n words join into a string
// that equals exactly k of its cyclic shifts. Equal words count as different.
func Count(ctx context.Context, words []string, k int, opts Options) (*big.Int, error) {
	if err := checkK(k); err != nil {
		return nil, err
	}
	p, err := newPowers(words, opts)
	if err != nil {
		return nil, err
	}
	return p.exactly(ctx, k)
}

// Spectrum returns the count of every k that some order has, by rising k.
// The counts add up to n!.
func Spectrum(ctx context.Context, words []string, opts Options) ([]Line, error) {
	p, err := newPowers(words, opts)
	if err != nil {
		return nil, err
	}
	var lines []Line
	for _, k := range divisors(p.bag.maxK) {
		count, err := p.exactly(ctx, k)
		if err != nil {
			return nil, err
		}
		if count.Sign() > 0 {
			lines = append(lines, Line{k, count})
		}
	}
	return lines, nil
}

func checkK(k int) error {
	if k < 1 {
		return message.Errorf("k is %d, but must be 1 or more: the zero shift always counts", k)
	}
	return nil
}
