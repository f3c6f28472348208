package magic

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"math/bits"
	"runtime"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/internal/work"
)

// maxMemory keeps every index into a search's tables within an int32.
const maxMemory = 16_000_000_000

// powers counts, for any d, the orders that join into d copies of a block,
// and keeps what it has counted.
type powers struct {
	bag    *bag
	fixedK int
	opts   Options
	known  map[int]*big.Int
}

func newPowers(words []string, opts Options) (*powers, error) {
	if opts.Steps < 0 || opts.Memory < 0 || opts.Threads < 0 {
		return nil, message.Errorf("steps, memory and threads cannot be negative")
	}
	if opts.Memory > maxMemory {
		return nil, message.Errorf("the memory budget is past the limit of %d MB", maxMemory/1_000_000)
	}
	b, err := newBag(words)
	if err != nil {
		return nil, err
	}
	opts.Steps = cmp.Or(opts.Steps, DefaultSteps)
	opts.Memory = cmp.Or(opts.Memory, DefaultMemory)
	opts.Threads = cmp.Or(opts.Threads, runtime.GOMAXPROCS(0))
	return &powers{bag: b, fixedK: b.fixedK(), opts: opts, known: map[int]*big.Int{}}, nil
}

// exactly counts the orders that are k copies of a block and no more, by
// inclusion and exclusion over the primes that could multiply k.
func (p *powers) exactly(ctx context.Context, k int) (*big.Int, error) {
	total := new(big.Int)
	switch {
	case k == p.fixedK:
		return factorial(p.bag.words), nil
	case p.fixedK != 0 || p.bag.maxK%k != 0:
		return total, nil
	}
	primes := primeFactors(p.bag.maxK / k)
	for subset := range uint(1) << len(primes) {
		d := k
		for i, q := range primes {
			if subset>>i&1 != 0 {
				d *= q
			}
		}
		count, err := p.copies(ctx, d)
		if err != nil {
			return nil, err
		}
		if bits.OnesCount(subset)%2 == 0 {
			total.Add(total, count)
		} else {
			total.Sub(total, count)
		}
	}
	return total, nil
}

// copies counts the orders whose k is a multiple of d.
func (p *powers) copies(ctx context.Context, d int) (*big.Int, error) {
	for e, count := range p.known {
		if e == d || d%e == 0 && count.Sign() == 0 {
			return count, nil
		}
	}
	if d == 1 {
		p.known[1] = factorial(p.bag.words)
		return p.known[1], nil
	}
	methods, err := methodsFor(p.bag, d)
	if err != nil {
		return nil, err
	}
	// For two copies, side by side is all but sure to win. For more it is a closer race.
	firstTurn := int64(4 * shortTurn)
	if d == 2 {
		firstTurn = longTurn
	}
	count, err := race(ctx, methods, firstTurn, p.opts)
	if errors.Is(err, ErrBudget) {
		return nil, message.Errorf("counting the orders of %d words that make %d copies of a block: %w", p.bag.words, d, err)
	}
	if err != nil {
		return nil, err
	}
	p.known[d] = count
	return count, nil
}

// A method searches the orders that make some number of copies of a block.
// Both calls give up when the meter runs out, and leave the reason in it.
type method interface {
	// count returns the number of such orders.
	count(m *meter) *big.Int
	// list shows such orders to visit, as sequences of kinds, until it returns
	// false. It shows at least one rotation of every order that has no more copies.
	list(m *meter, visit func(kinds []int) bool)
}

// methodsFor returns the methods that can search for d copies, the likelier
// winner first.
func methodsFor(b *bag, d int) ([]method, error) {
	if s, ok := newStock[narrow](b); ok {
		return s.methods(d), nil
	}
	if s, ok := newStock[wide](b); ok {
		return s.methods(d), nil
	}
	return nil, message.Errorf("%d different words are too many to search: the limit is %d, and less when words repeat",
		len(b.kinds), 64*len(wide{}))
}

func (s *stock[S]) methods(d int) []method {
	switch blocks, sides := (byBlock[S]{s, d}), (sideBySide[S]{s, d}); {
	case len(s.texts[0]) >= s.bag.size/d:
		return []method{blocks} // the longest word spells out the only block
	case d == 2:
		return []method{sides, blocks}
	default:
		return []method{blocks, sides}
	}
}

// race runs the methods together and returns the first answer. Each is quick
// where the other is hopeless: sixteen random words over two letters spell millions of
// blocks for d = 2, and sixteen pieces of ABABAB... can be out of step in thousands of
// ways for d = 3. Nothing cheap tells which for sure. On one
// core they take turns, and the first gets the longer ones for a while. Each
// has its own budget, so luck decides only how soon the answer comes.
func race(ctx context.Context, methods []method, firstTurn int64, opts Options) (*big.Int, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	type result struct {
		count *big.Int
		err   error
	}
	results := make([]result, len(methods))
	cores := make(chan struct{}, min(opts.Threads, len(methods)))
	work.Each(len(methods), len(methods), func(int) func(int) bool {
		return func(i int) bool {
			m := &meter{ctx: ctx, maxSteps: opts.Steps, maxBytes: opts.Memory / int64(len(methods)), turn: shortTurn, cores: cores}
			if i == 0 {
				m.turn = firstTurn
			}
			cores <- struct{}{}
			count := methods[i].count(m)
			if m.err == nil {
				cancel()
			}
			<-cores
			results[i] = result{count, m.err}
			return true
		}
	})
	for _, r := range results {
		if r.err == nil {
			return r.count, nil
		}
	}
	first, last := results[0].err, results[len(results)-1].err
	switch {
	case !errors.Is(first, ErrBudget) || first == last:
		return nil, first
	case !errors.Is(last, ErrBudget):
		return nil, last
	}
	return nil, first.(shortage) | last.(shortage)
}
