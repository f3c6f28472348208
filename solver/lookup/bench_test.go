package lookup

import (
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/en"
)

func benchmarkSearch(b *testing.B, find search, questions ...string) {
	for _, question := range questions {
		b.Run(question, func(b *testing.B) {
			for b.Loop() {
				words, err := find(en.Dict, question)
				if err != nil {
					b.Fatal(err)
				}
				for range words {
				}
			}
		})
	}
}

// BenchmarkScan is the yardstick: listing every word, and testing none.
func BenchmarkScan(b *testing.B) {
	for b.Loop() {
		for range en.Dict.Words() {
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	benchmarkSearch(b, Match, "c?t", "?r?ss??rd", "un*able", "*ology", "*a*e*i*o*u*", strings.Repeat("*?", 12)+"*q", "*")
}

func BenchmarkAnagrams(b *testing.B) {
	benchmarkSearch(b, Anagrams, "listen", "retain??", "conversation???")
}

func BenchmarkNear(b *testing.B) {
	for _, word := range []string{"teh", "recieve", "acommodation"} {
		b.Run(word, func(b *testing.B) {
			for b.Loop() {
				if _, err := Near(en.Dict, word, Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
