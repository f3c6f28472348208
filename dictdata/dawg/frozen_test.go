package dawg_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	v1 "github.com/lexbake/lexbake/dictdata/dawg/testdata/v1"
)

func frozenWords(t *testing.T, files ...string) []string {
	var words []string
	for _, file := range files {
		text, err := os.ReadFile("testdata/v1/" + file)
		if err != nil {
			t.Fatal(err)
		}
		words = append(words, strings.Fields(strings.ReplaceAll(string(text), "ё", "е"))...)
	}
	slices.Sort(words)
	return words
}

func TestVersion1StillReads(t *testing.T) {
	narrow, wide := frozenWords(t, "words.txt"), frozenWords(t, "words.txt", "wide.txt")
	folded := []string{"CAFE\u0301", "ЁЖ", "и\u0306од", "Ⱥ"}
	for d, words := range map[*dawg.Dict][]string{v1.Fast: narrow, v1.Compact: narrow, v1.WideFast: wide, v1.WideCompact: wide} {
		checkAgainstSlice(t, d, words, []string{"", "a", "cafe", "zzz"})
		for _, query := range folded {
			if !d.Contains(query) {
				t.Errorf("%+q is missing", query)
			}
		}
	}
	for want, word := range narrow {
		if rank, ok := v1.Standalone.Rank(word); !ok || rank != want || v1.Standalone.Contains(word+"#") {
			t.Errorf("standalone: %s has rank %d, %v, want %d", word, rank, ok, want)
		}
	}
}
