package magic

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/message"
)

// maxListed bounds the words in all the orders that Examples returns.
const maxListed = 10_000_000

// Examples returns n of the orders that [Count] counts, or all if there are
// fewer. Orders that only swap equal words are returned once. The same question
// gets the same orders, and rotations of one another come last.
func Examples(ctx context.Context, words []string, k, n int, opts Options) ([][]string, error) {
	if err := checkK(k); err != nil {
		return nil, err
	}
	p, err := newPowers(words, opts)
	if err != nil {
		return nil, err
	}
	if n < 0 || n > maxListed/len(words) {
		return nil, message.Errorf("cannot list %d orders of %d words: ask for 0 to %d", n, len(words), maxListed/len(words))
	}
	if n == 0 || p.bag.maxK%k != 0 || p.fixedK != 0 && k != p.fixedK {
		return nil, nil
	}
	c := &collection{bag: p.bag, k: k, want: n, seen: map[string]bool{}}
	if k == 1 || k == p.fixedK {
		c.shuffle(ctx)
	}
	if !c.full() {
		err = c.search(ctx, p.opts)
	}
	c.rotate()
	if err != nil && !(c.full() && errors.Is(err, ErrBudget)) {
		return nil, message.Errorf("looking for example orders: %w", err)
	}
	return c.spell(), nil
}

// A collection gathers different sequences of kinds with exactly k.
type collection struct {
	bag     *bag
	k, want int
	found   [][]int
	seen    map[string]bool // the least rotation of each
}

func (c *collection) full() bool { return len(c.found) == c.want }

// offer keeps order if it has the right k and is no rotation of one before.
func (c *collection) offer(order []int) {
	var text strings.Builder
	for _, kind := range order {
		text.WriteString(c.bag.kinds[kind].text)
	}
	if shifts(text.String()) != c.k {
		return
	}
	if key := fmt.Sprint(rotated(order, leastRotation(order))); !c.seen[key] {
		c.seen[key] = true
		c.found = append(c.found, slices.Clone(order))
	}
}

// shuffle tries random orders, for when nearly every order will do.
func (c *collection) shuffle(ctx context.Context) {
	var order []int
	for i, k := range c.bag.kinds {
		order = append(order, slices.Repeat([]int{i}, len(k.spellings))...)
	}
	r := rand.New(rand.NewPCG(1, 1))
	for misses := 0; misses < 32 && !c.full() && ctx.Err() == nil; misses++ {
		r.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		before := len(c.found)
		if c.offer(order); len(c.found) > before {
			misses = 0
		}
	}
}

// search runs the methods one after the other under a growing budget. A race
// would be quicker, but its winner would choose the examples.
func (c *collection) search(ctx context.Context, opts Options) error {
	methods, err := methodsFor(c.bag, c.k)
	if err != nil {
		return err
	}
	for steps := min(longTurn, opts.Steps); ; steps += min(3*steps, opts.Steps-steps) {
		var short shortage
		for _, method := range methods {
			m := &meter{ctx: ctx, maxSteps: steps, maxBytes: opts.Memory / int64(len(methods)), turn: longTurn}
			method.list(m, func(order []int) bool {
				c.offer(order)
				return !c.full() && m.spend(20*len(order)+c.bag.size/8)
			})
			lack, ok := m.err.(shortage)
			if !ok {
				return m.err
			}
			short |= lack
		}
		if steps == opts.Steps || short == ofMemory {
			return short
		}
	}
}

// rotate fills the collection up with rotations, which keep an order's k.
func (c *collection) rotate() {
	for _, order := range slices.Clone(c.found) {
		for by := 1; !c.full(); by++ {
			turned := rotated(order, by)
			if slices.Equal(turned, order) {
				break
			}
			c.found = append(c.found, turned)
		}
	}
}

func (c *collection) spell() [][]string {
	var orders [][]string
	for _, order := range c.found {
		used := make([]int, len(c.bag.kinds))
		words := make([]string, len(order))
		for i, kind := range order {
			words[i] = c.bag.kinds[kind].spellings[used[kind]]
			used[kind]++
		}
		orders = append(orders, words)
	}
	return orders
}

func rotated(order []int, by int) []int { return slices.Concat(order[by:], order[:by]) }

// leastRotation returns where the first rotation of s in sorted order starts.
// Where two starts i and j first differ, after same steps, the greater rules
// out all the starts that it passed.
func leastRotation(s []int) int {
	i, j := 0, 1
	for same := 0; same < len(s) && j < len(s); {
		a, b := s[(i+same)%len(s)], s[(j+same)%len(s)]
		switch {
		case a == b:
			same++
		case a < b:
			j, same = j+same+1, 0
		default:
			i = max(i+same+1, j)
			j, same = i+1, 0
		}
	}
	return i
}
