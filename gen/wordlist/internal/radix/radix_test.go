package radix

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSortMatchesSlicesSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 60 {
		letters := []string{"\x00", "\x00a", "ab", "abcdefghijklmnopqrstuvwxyz", "\x00\x01\x7f\x80\xd0\xff"}[rng.IntN(5)]
		prefix, longest := strings.Repeat("p", rng.IntN(20)), 1+rng.IntN(30)
		words := make([]string, rng.IntN(1500))
		for i := range words {
			w := []byte(prefix)
			for range rng.IntN(longest) {
				w = append(w, letters[rng.IntN(len(letters))])
			}
			words[i] = string(w)
		}
		want := slices.Clone(words)
		slices.Sort(want)
		if Sort(words); !slices.Equal(want, words) {
			t.Fatal(cmp.Diff(want, words))
		}
	}
}

func TestKey(t *testing.T) {
	const s = "\x81\x02\x83\x04\x85\x06\x87\x08\x89"
	for n := range len(s) + 1 {
		var padded [8]byte
		copy(padded[:], s[:n])
		if got, want := key(s[:n]), binary.BigEndian.Uint64(padded[:]); got != want {
			t.Errorf("%d bytes: %#x, want %#x", n, got, want)
		}
	}
}
