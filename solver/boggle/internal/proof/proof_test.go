package proof

import (
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func randomSpec() Spec {
	rng := rand.New(rand.NewPCG(1, 1))
	spec := Spec{Rows: 2, Cols: 3, Turns: [][]int{{0, 1, 2, 3, 4, 5}}, Letters: 7, Double: 3, Points: func(letters int) int { return letters }}
	for range 300 {
		word := make([]Letter, 2+rng.IntN(5))
		for i := range word {
			word[i] = Letter(min(rng.IntN(7), rng.IntN(7)))
		}
		spec.Words = append(spec.Words, word)
	}
	slices.SortFunc(spec.Words, slices.Compare)
	spec.Words = slices.CompactFunc(spec.Words, slices.Equal)
	return spec
}

// At a whole board the bound is exact for the keys, so halving classes changes nothing.
func TestHalvedClassesGiveTheSameBoards(t *testing.T) {
	plan := NewPlan(randomSpec())
	boards := func(limit int) (all []string) {
		s := plan.NewSearcher(150, new(atomic.Bool), func(board []Letter) { all = append(all, string(board)) })
		s.finder.limit = limit
		for unit := range plan.Units() {
			s.Search(unit)
		}
		slices.Sort(all)
		return all
	}
	want := boards(maxKeys)
	if diff := cmp.Diff(want, boards(400)); diff != "" || len(want) == 0 {
		t.Errorf("%d boards (-whole +halved):\n%s", len(want), diff)
	}
}

// slowKeys follows every path of every word.
func slowKeys(p *Plan, c class) (keys []key) {
	for _, word := range p.Words {
		found := map[key]bool{}
		var follow func(rest []Letter, k key, next, used uint16)
		follow = func(rest []Letter, k key, next, used uint16) {
			if len(rest) == 0 {
				found[k] = true
				return
			}
			for position, letters := range c {
				if next&^used>>position&1 != 0 && letters>>rest[0]&1 != 0 {
					digit := key(bits.OnesCount32(letters << (31 - rest[0])))
					follow(rest[1:], k|digit<<(digitBits*position), p.neighbours[position], used|1<<position)
				}
			}
		}
		follow(word, 0, 0xFFFF, 0)
		keys = slices.AppendSeq(keys, maps.Keys(found))
	}
	slices.Sort(keys)
	return keys
}

// slowBound is the bound of the keys' tree, by its definition.
func slowBound(p *Plan, c class, keys []key, position, letters int) int {
	if position < 0 || len(keys) == 0 {
		return len(keys) * p.Points(letters)
	}
	var byDigit [1 + maxBucket][]key
	for _, k := range keys {
		digit := k >> (digitBits * position) & digitMask
		byDigit[digit] = append(byDigit[digit], k)
	}
	best := 0
	for rest, digit := c[position], 1; rest != 0; rest, digit = rest&(rest-1), digit+1 {
		longer := letters + 1
		if rest&-rest == 1<<p.Double {
			longer++
		}
		best = max(best, slowBound(p, c, byDigit[digit], position-1, longer))
	}
	return slowBound(p, c, byDigit[0], position-1, letters) + best
}

func TestKeysAndBoundsMatchTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range [][2]int{{1, 2}, {2, 3}, {3, 3}, {1, 13}, {3, 4}, {4, 4}} {
		spec, cells := randomSpec(), size[0]*size[1]
		spec.Rows, spec.Cols, spec.Turns = size[0], size[1], nil
		for range 30 {
			spec.Words = append(spec.Words, slices.Concat(spec.Words[rng.IntN(len(spec.Words))], []Letter{6, 5, 4, 6, 5}))
		}
		spec.Words = slices.DeleteFunc(spec.Words, func(w []Letter) bool { return len(w) > cells })
		slices.SortFunc(spec.Words, slices.Compare)
		spec.Words = slices.CompactFunc(spec.Words, slices.Equal)
		plan := NewPlan(spec)
		s := plan.NewSearcher(1, nil, nil)
		s.finder.neighbours = plan.neighbours
		for range 3 {
			c := make(class, cells)
			for position := range c {
				c[position] = 1 + rng.Uint32N(1<<spec.Letters-1)
			}
			want := slowKeys(plan, c)
			s.finder.find(c, plan.words)
			if got := s.sort(slices.Clone(s.finder.keys), cells); !slices.Equal(want, got) {
				t.Fatalf("%v, class %v (-want +got):\n%s", size, c, cmp.Diff(want, got))
			}
			if got, want := s.buildTree(c).bound(), slowBound(plan, c, want, cells-1, 0); int(got) != want {
				t.Errorf("%v, class %v: the bound is %d, want %d", size, c, got, want)
			}
		}
	}
}

// Checkpoints and shards name units by their numbers.
func TestUnitsNeverChange(t *testing.T) {
	plan := NewPlan(randomSpec())
	if diff := cmp.Diff([]class{{576}, {60, 67, 67, 67, 1, 96}}, []class{{uint32(plan.Units())}, plan.classOf(100)}); diff != "" {
		t.Error(diff)
	}
	for _, n := range []int{1, 2, 255, 256, 1000} {
		seen := make([]bool, n)
		for i := range n {
			seen[scatter(i, n)] = true
		}
		if slices.Contains(seen, false) {
			t.Errorf("scatter leaves out some of %d", n)
		}
	}
}
