package magic

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// plainOrder tries every shift.
func plainOrder(s string) int {
	letters, k := []rune(s), 0
	for by := range letters {
		if slices.Equal(letters[by:], letters[:len(letters)-by]) && slices.Equal(letters[:by], letters[len(letters)-by:]) {
			k++
		}
	}
	return k
}

// plainOrders tries every order, and returns them by k with spaces between the words.
func plainOrders(words []string) map[int][]string {
	byK := map[int][]string{}
	var permute func(i int)
	permute = func(i int) {
		if i == len(words) {
			k := plainOrder(strings.Join(words, ""))
			byK[k] = append(byK[k], strings.Join(words, " "))
		}
		for j := i; j < len(words); j++ {
			words[i], words[j] = words[j], words[i]
			permute(i + 1)
			words[i], words[j] = words[j], words[i]
		}
	}
	permute(0)
	return byK
}

func rounds(full int) int {
	if testing.Short() {
		return max(1, full/20)
	}
	return full
}

// smallQuestion returns up to most words that mostly have some order with k above 1.
func smallQuestion(r *rand.Rand, most int) []string {
	n := between(r, 1, most)
	if all := families(); r.IntN(4) == 0 {
		return all[r.IntN(len(all))].draw(r, max(n, 3), between(r, 2, 3))
	}
	text := strings.Repeat(randomWord(r, "aab"+"c"[:r.IntN(2)], between(r, 1, 8)), between(r, 2, 6))
	words := cutUp(r, text, min(n, len(text)), len(text))
	if r.IntN(4) == 0 {
		for i := range words {
			words[i] = strings.NewReplacer("a", "я", "b", "字").Replace(words[i])
		}
	}
	return words
}

func spectrumOf(t *testing.T, words []string, opts Options) map[int]string {
	t.Helper()
	lines, err := Spectrum(t.Context(), words, opts)
	if err != nil {
		t.Fatalf("%q: %v", words, err)
	}
	counts := map[int]string{}
	for _, line := range lines {
		counts[line.K] = line.Count.String()
	}
	return counts
}

func checkAgainstAllOrders(t *testing.T, words []string, opts Options) map[int][]string {
	t.Helper()
	byK, want := plainOrders(words), map[int]string{}
	for k, orders := range byK {
		want[k] = strconv.Itoa(len(orders))
	}
	if diff := cmp.Diff(want, spectrumOf(t, words, opts)); diff != "" {
		t.Fatalf("%q (-want +got):\n%s", words, diff)
	}
	return byK
}

// countByEach runs every method alone and in both widths, since a race shows only its winner.
func countByEach(b *bag, d int) (counts []string) {
	n, _ := newStock[narrow](b)
	w, _ := newStock[wide](b)
	w.limbs = 2
	for _, method := range append(n.methods(d), w.methods(d)...) {
		m := &meter{ctx: context.Background(), maxSteps: 2e6, maxBytes: DefaultMemory, turn: longTurn}
		if count := method.count(m); m.err == nil {
			counts = append(counts, count.String())
		}
	}
	return counts
}

func TestAgainstAllOrders(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range rounds(2500) {
		words := smallQuestion(r, 6)
		byK := checkAgainstAllOrders(t, words, Options{Threads: round % 3})
		b, _ := newBag(words)
		for _, d := range divisors(b.maxK)[1:] {
			want := 0
			for k, orders := range byK {
				if k%d == 0 {
					want += len(orders)
				}
			}
			counts := countByEach(b, d)
			if diff := cmp.Diff([]string{strconv.Itoa(want)}, slices.Compact(counts)); diff != "" {
				t.Fatalf("%q in %d copies (-want +got):\n%s", words, d, diff)
			}
		}
	}
}

// Past the reach of the plain twin, the two methods check each other.
func TestMethodsAgree(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	compared := 0
	for round := range rounds(160) {
		all, d := families(), between(r, 2, 4)
		words := all[round%len(all)].draw(r, between(r, 8, 10), d)
		b, _ := newBag(words)
		counts := countByEach(b, d)
		if len(counts) == 4 && counts[0] != "0" {
			compared++
		}
		if len(slices.Compact(slices.Clone(counts))) != 1 {
			t.Fatalf("%q in %d copies: the methods give %v", words, d, counts)
		}
	}
	if compared == 0 {
		t.Error("no question with a solution was answered by both methods")
	}
}

type knownCase struct {
	words []string
	k     int
	count string
}

func knownCases(tb testing.TB) (cases []knownCase) {
	data, err := os.ReadFile("testdata/known.tsv")
	if err != nil {
		tb.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		k, err := strconv.Atoi(cells[1])
		if err != nil {
			tb.Fatal(err)
		}
		cases = append(cases, knownCase{strings.Fields(cells[0]), k, cells[2]})
	}
	return cases
}

func TestKnownCounts(t *testing.T) {
	for _, c := range knownCases(t) {
		if testing.Short() && len(c.words) > 12 {
			continue
		}
		if got, err := Count(t.Context(), c.words, c.k, Options{}); err != nil || got.String() != c.count {
			t.Errorf("%q, k=%d: got %v, %v; want %s", c.words, c.k, got, err, c.count)
		}
	}
}

func BenchmarkKnownCounts(b *testing.B) {
	for i, c := range knownCases(b) {
		b.Run(fmt.Sprintf("line=%d/words=%d", i+2, len(c.words)), func(b *testing.B) {
			for b.Loop() {
				if _, err := Count(b.Context(), c.words, c.k, Options{Threads: 1}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// With 74 a's and 74 b's, any 37 places of the first half make a square, and
// two of those have k = 74.
func TestCountsPast64Bits(t *testing.T) {
	equalWords := new(big.Int).Mul(factorial(74), factorial(74))
	times := func(n *big.Int) string { return n.Mul(n, equalWords).String() }
	squares := new(big.Int).Binomial(74, 37)
	all := new(big.Int).Binomial(148, 74)
	want := map[int]string{
		1:  times(all.Sub(all, squares).Sub(all, big.NewInt(4))),
		2:  times(new(big.Int).Sub(squares, big.NewInt(2))),
		37: times(big.NewInt(4)),
		74: times(big.NewInt(2)),
	}
	if diff := cmp.Diff(want, spectrumOf(t, slices.Repeat([]string{"a", "b"}, 74), Options{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// Two copies of a block of different letters, cut at different places, fit
// together in one way. 100 words need the wide set, and 400 letters need two bytes.
func TestManyWordsInManyLetters(t *testing.T) {
	var block []rune
	for i := range rune(400) {
		block = append(block, '一'+i)
	}
	var words []string
	sizes := slices.Repeat([]int{8}, 100)
	sizes[49], sizes[99] = 11, 5
	text := slices.Concat(block, block)
	for _, size := range sizes {
		words, text = append(words, string(text[:size])), text[size:]
	}
	if got, err := Count(t.Context(), words, 2, Options{}); err != nil || got.String() != "100" {
		t.Errorf("got %v, %v; want the 100 rotations of one order", got, err)
	}
}

func TestOrder(t *testing.T) {
	for word, want := range map[string]int{"": 0, "a": 1, "murder": 1, "MurmuR": 2, "aaaa": 4, "МАма": 2, "ΟΣος": 2, "ёе": 1} {
		if got := Order(word); got != want {
			t.Errorf("Order(%q) = %d, want %d", word, got, want)
		}
	}
	r := rand.New(rand.NewPCG(5, 6))
	for range rounds(2000) {
		word := strings.Repeat(strings.ReplaceAll(randomWord(r, "ab", between(r, 1, 6)), "b", "я"), between(r, 1, 12))
		if got, want := Order(word), plainOrder(word); got != want {
			t.Fatalf("Order(%q) = %d, want %d", word, got, want)
		}
	}
}

func TestExamplesAreAllTheOrders(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range rounds(1000) {
		words := smallQuestion(r, 5)
		byK := plainOrders(words)
		for k := 1; k <= 12; k++ {
			want := slices.Compact(slices.Sorted(slices.Values(byK[k])))
			for _, n := range []int{2, 1000} {
				orders, err := Examples(t.Context(), words, k, n, Options{})
				var got []string
				for _, order := range orders {
					got = append(got, strings.Join(order, " "))
				}
				slices.Sort(got)
				stray := slices.ContainsFunc(got, func(order string) bool { return !slices.Contains(want, order) })
				if err != nil || stray || len(got) != min(n, len(want)) || len(slices.Compact(got)) != len(orders) {
					t.Fatalf("%q, k=%d, n=%d: got %q, %v; want from %q", words, k, n, orders, err, want)
				}
			}
		}
	}
}

// Examples stops at the first method that finishes, so each is checked alone too.
func TestEachMethodListsEveryCycle(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for range rounds(1500) {
		words := smallQuestion(r, 6)
		b, _ := newBag(words)
		for k, orders := range plainOrders(words) {
			methods, _ := methodsFor(b, k)
			for _, method := range methods {
				c := &collection{bag: b, k: k, want: math.MaxInt, seen: map[string]bool{}}
				m := &meter{ctx: t.Context(), maxSteps: DefaultSteps, maxBytes: DefaultMemory, turn: longTurn}
				method.list(m, func(order []int) bool { c.offer(order); return true })
				c.rotate()
				if want := len(slices.Compact(slices.Sorted(slices.Values(orders)))); len(c.found) != want {
					t.Fatalf("%q, k=%d: %T lists %d orders, want %d", words, k, method, len(c.found), want)
				}
			}
		}
	}
}

// Under any budget the answer is the true one or ErrBudget, and threads do not decide which.
func TestBudgetNeverBendsACount(t *testing.T) {
	c := knownCases(t)[7]
	var budgets []Options
	for limit := int64(1); limit < 1<<24; limit *= 3 {
		budgets = append(budgets, Options{Steps: limit}, Options{Memory: limit})
	}
	refused := 0
	for _, opts := range budgets {
		var errs [2]error
		for i := range errs {
			opts.Threads = i + 1
			got, err := Count(t.Context(), c.words, c.k, opts)
			if err == nil && got.String() != c.count || err != nil && (got != nil || !errors.Is(err, ErrBudget)) {
				t.Fatalf("%+v: got %v, %v; want %s or ErrBudget", opts, got, err, c.count)
			}
			errs[i] = err
		}
		if fmt.Sprint(errs[0]) != fmt.Sprint(errs[1]) {
			t.Errorf("%+v: one thread gives %v, two give %v", opts, errs[0], errs[1])
		}
		if errs[0] != nil {
			refused++
		}
	}
	if refused == 0 || refused == len(budgets) {
		t.Errorf("%d of %d budgets were too small; want some, not all", refused, len(budgets))
	}
	if _, err := Examples(t.Context(), c.words, c.k, 1, Options{Steps: 10}); !errors.Is(err, ErrBudget) {
		t.Errorf("Examples in 10 steps: got %v, want ErrBudget", err)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	c := knownCases(t)[7]
	if _, err := Count(ctx, c.words, c.k, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Count: got %v, want context.Canceled", err)
	}
	if _, err := Examples(ctx, c.words, 1, 1, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("Examples: got %v, want context.Canceled", err)
	}
}

func TestBadQuestions(t *testing.T) {
	var pairs []string
	for i := range 600 {
		pairs = append(pairs, strconv.Itoa(i), strconv.Itoa(i))
	}
	for _, c := range []struct {
		words []string
		k     int
		opts  Options
		want  string
	}{
		{[]string{"a"}, 0, Options{}, "k is 0"},
		{nil, 1, Options{}, "no words"},
		{[]string{"a", ""}, 1, Options{}, "word 2 is empty"},
		{[]string{"\xff"}, 1, Options{}, "word 1 is not UTF-8"},
		{[]string{"a"}, 1, Options{Steps: -1}, "negative"},
		{[]string{"a"}, 1, Options{Memory: maxMemory + 1}, "limit of 16000 MB"},
		{make([]string, maxWords+1), 1, Options{}, "limit of 500000"},
		{[]string{strings.Repeat("a", maxLetters+1)}, 1, Options{}, "limit of 10000000 letters"},
		{pairs, 2, Options{}, "600 different words are too many"},
	} {
		if _, err := Count(t.Context(), c.words, c.k, c.opts); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

// FuzzSpectrum cuts up some copies of a block, so that the question is not
// settled by counting letters.
func FuzzSpectrum(f *testing.F) {
	f.Add([]byte{0, 1, 4, 1, 0}, []byte{2, 1, 3}, uint8(0))
	f.Add([]byte{0, 0, 1}, []byte{1, 1, 2, 5}, uint8(2))
	f.Fuzz(func(t *testing.T, block, sizes []byte, copies uint8) {
		var text []rune
		for _, b := range block[:min(len(block), 16)] {
			text = append(text, []rune("abяa字")[b%5])
		}
		text = slices.Repeat(text, 2+int(copies%5))
		var words []string
		for _, size := range sizes[:min(len(sizes), 5)] {
			if n := 1 + int(size%16); n < len(text) {
				words, text = append(words, string(text[:n])), text[n:]
			}
		}
		if len(text) > 0 {
			checkAgainstAllOrders(t, append(words, string(text)), Options{})
		}
	})
}
