package magic

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// A family makes n words of up to 20 letters, over two letters. The families
// are those that defeat one method or the other.
type family struct {
	name string
	word func(r *rand.Rand, i int) string
}

func between(r *rand.Rand, lo, hi int) int { return lo + r.IntN(hi-lo+1) }

func randomWord(r *rand.Rand, letters string, n int) string {
	word := make([]byte, n)
	for i := range word {
		word[i] = letters[r.IntN(len(letters))]
	}
	return string(word)
}

// pieceOf returns n letters from anywhere in the endless repetition of block.
func pieceOf(r *rand.Rand, block string, n int) string {
	return strings.Repeat(block, n+1)[r.IntN(len(block)):][:n]
}

func withB(r *rand.Rand, n, bs int) string {
	word := []byte(strings.Repeat("a", n))
	for range bs {
		word[r.IntN(n)] = 'b'
	}
	return string(word)
}

func families() []family {
	shortOrLong := func(r *rand.Rand, i int) int { return []int{between(r, 1, 5), between(r, 14, 20)}[i%2] }
	return []family{
		{"random", func(r *rand.Rand, _ int) string { return randomWord(r, "ab", between(r, 1, 20)) }},
		{"short", func(r *rand.Rand, _ int) string { return randomWord(r, "ab", between(r, 1, 5)) }},
		{"period2", func(r *rand.Rand, _ int) string { return pieceOf(r, "ab", between(r, 1, 20)) }},
		{"period3", func(r *rand.Rand, _ int) string { return pieceOf(r, "aab", between(r, 1, 20)) }},
		{"period7", func(r *rand.Rand, _ int) string { return pieceOf(r, "aaaaaab", between(r, 1, 20)) }},
		{"period2-long", func(r *rand.Rand, _ int) string { return pieceOf(r, "ab", between(r, 12, 20)) }},
		{"period2-mixed", func(r *rand.Rand, i int) string { return pieceOf(r, "ab", shortOrLong(r, i)) }},
		{"few-bs", func(r *rand.Rand, _ int) string { return withB(r, between(r, 1, 20), between(r, 1, 2)) }},
		{"near-unary", func(r *rand.Rand, _ int) string { return withB(r, between(r, 1, 20), r.IntN(2)) }},
		{"near-unary-mixed", func(r *rand.Rand, i int) string { return withB(r, shortOrLong(r, i), r.IntN(2)) }},
		{"two-runs", func(r *rand.Rand, _ int) string {
			return strings.Repeat(randomWord(r, "ab", 1), between(r, 1, 20))
		}},
	}
}

// draw returns n words of the family whose letter counts d divides, so that
// arithmetic alone cannot rule out d copies.
func (f family) draw(r *rand.Rand, n, d int) []string {
	for {
		words := make([]string, n)
		for i := range words {
			words[i] = f.word(r, i)
		}
		all := strings.Join(words, "")
		if len(all)%d == 0 && strings.Count(all, "b")%d == 0 {
			return words
		}
	}
}

// cutUp cuts text at random into n pieces of at most longest letters, and shuffles them.
func cutUp(r *rand.Rand, text string, n, longest int) []string {
	sizes := slices.Repeat([]int{1}, n)
	for left := len(text) - n; left > 0; {
		if i := r.IntN(n); sizes[i] < longest {
			grow := between(r, 1, min(left, longest-sizes[i], 4))
			sizes[i], left = sizes[i]+grow, left-grow
		}
	}
	words := make([]string, n)
	for i, size := range sizes {
		words[i], text = text[:size], text[size:]
	}
	r.Shuffle(n, func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words
}

func benchmarkSpectrum(b *testing.B, name string, words []string) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			if _, err := Spectrum(context.Background(), words, Options{Threads: 1}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// A spectrum does the work of every k, 1 included. With d = 12 it has many divisors to visit.
func BenchmarkFamilies(b *testing.B) {
	for _, f := range families() {
		for _, d := range []int{2, 3, 4, 12} {
			benchmarkSpectrum(b, fmt.Sprintf("%s/d=%d", f.name, d), f.draw(rand.New(rand.NewPCG(1, 1)), 16, d))
		}
	}
}

func BenchmarkCutFromPeriodic(b *testing.B) {
	for _, block := range []string{"ab", "aab", "aaaab", "abaab", "aaaaaaaaab", "abaababaabaababaabab"} {
		text := strings.Repeat(block, 180/len(block))
		benchmarkSpectrum(b, block, cutUp(rand.New(rand.NewPCG(1, 1)), text, 16, 20))
	}
}

// The worst 16 words that a hill climb on the number of steps has found.
func BenchmarkWorstKnown(b *testing.B) {
	for _, c := range []struct{ name, words string }{
		{"d=2", `baabaabaaba abaabaaba baabaabaabaabaa abaabaabaabaabaabaa abaabaabaabaaba baabaaba
			baabaabaabaabaabaaba abaabaabaab abaabaabaabaab aabaabaabaabaabaabaa a ab abaabaabaabaabaabaab
			aabaabaabaaba aba aabaa`},
		{"d=6", `babababababababababa babababababababababa abababababababababab ababa ababababababababab b
			abababababababab abababababababa ab abababababab bababababababababab babababababababa baba babab
			ababababababababa ba`},
		{"d=3", `bb abab ababa ababababababababab b ababab baa bababababab a abababababababababab ab
			babababababababababa ba aba babababab abababababababababa`},
	} {
		benchmarkSpectrum(b, c.name, strings.Fields(c.words))
	}
}
