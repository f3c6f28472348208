package gen_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

func enable2k(t testing.TB) []string {
	text, err := os.ReadFile("../../shared/wordlists/enable2k.txt")
	if err != nil {
		t.Skip("ENABLE2K is absent:", err)
	}
	return strings.Fields(string(text))
}

func measure(t *testing.T, words []string, opts gen.Options) gen.Stats {
	t.Helper()
	d, err := gen.Build(words, opts)
	if err != nil {
		t.Fatal(err)
	}
	return gen.Measure(d)
}

// minimalCounts counts by Myhill and Nerode: a state for each distinct set of
// endings that a prefix has.
func minimalCounts(words []string) (states, edges int) {
	endings := map[string][]string{}
	for _, w := range slices.Compact(slices.Sorted(slices.Values(words))) {
		for i := range w + "$" {
			endings[w[:i]] = append(endings[w[:i]], w[i:])
		}
	}
	seen := map[string]bool{}
	for _, set := range endings {
		if key := strings.Join(set, " "); !seen[key] {
			seen[key] = true
			firsts := map[rune]bool{}
			for _, ending := range set {
				if ending != "" {
					firsts[[]rune(ending)[0]] = true
				}
			}
			edges += len(firsts)
		}
	}
	return len(seen), edges
}

func TestMinimal(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 200 {
		alphabet := []rune("aбвя語")[:1+rng.IntN(5)] // б and в share their first byte
		words := make([]string, 1+rng.IntN(120))
		for i := range words {
			for range 1 + rng.IntN(6) {
				words[i] += string(alphabet[rng.IntN(len(alphabet))])
			}
		}
		layout := []gen.Layout{gen.Fast, gen.Compact}[round%2]
		got := measure(t, words, gen.Options{Layout: layout, ByLength: round%3 == 0})
		want := got
		want.States, want.Edges = minimalCounts(words)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%q (-want +got):\n%s", words, diff)
		}
	}
}

func TestENABLE2K(t *testing.T) {
	words := enable2k(t)
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		got := measure(t, words, gen.Options{Layout: layout})
		want := gen.Stats{Layout: layout, Words: 173528, States: 54335, Edges: 123451, TableBytes: got.TableBytes}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
		if layout == gen.Compact && got.TableBytes > 250_000 {
			t.Errorf("compact tables take %d bytes, want at most 250000", got.TableBytes)
		}
	}
}

func TestBuildRefuses(t *testing.T) {
	for want, build := range map[string]struct {
		words []string
		opts  gen.Options
	}{
		"empty":          {},
		"UTF-8":          {words: []string{"a\xff"}},
		`layout "small"`: {[]string{"a"}, gen.Options{Layout: "small"}},
	} {
		if _, err := gen.Build(build.words, build.opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	words := enable2k(b)
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		b.Run(string(layout), func(b *testing.B) {
			for b.Loop() {
				if _, err := gen.Build(words, gen.Options{Layout: layout}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestBuildCleansListsThatOnlyLookClean(t *testing.T) {
	for _, words := range [][]string{{"a", "b"}, {"b", "a"}, {"a", "a", "b"}, {"", "a", "b"}, {"A", "b"}} {
		d, err := gen.Build(words, gen.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff([]string{"a", "b"}, slices.Collect(d.Words())); diff != "" {
			t.Errorf("%q (-want +got):\n%s", words, diff)
		}
	}
	if _, err := gen.Build([]string{strings.Repeat("a", 1001)}, gen.Options{}); err == nil {
		t.Error("a word past the limit was taken")
	}
}

func TestIndexesChangeOnlyTheSize(t *testing.T) {
	var words []string
	for i := range 60_000 {
		words = append(words, strconv.FormatInt(int64(i)*int64(i), 26))
	}
	slices.Sort(words)
	usual, err1 := gen.Build(words, gen.Options{Layout: gen.Compact})
	smaller, err := gen.Build(words, gen.Options{Layout: gen.Compact, Smaller: true})
	weighted, err2 := gen.BuildWeighted(words, make([]float64, len(words)), gen.Options{Layout: gen.Compact})
	if err := errors.Join(err, err1, err2); err != nil {
		t.Fatal(err)
	}
	if got, want := gen.Measure(smaller).TableBytes, gen.Measure(usual).TableBytes; got >= want {
		t.Errorf("%d bytes, want under %d", got, want)
	}
	if got, want := len(weighted.V1.Bits), len(usual.V1.Bits); got <= want {
		t.Errorf("with weights the automaton has %d bytes, want over %d", got, want)
	}
	for i, word := range words {
		for _, d := range []*dawg.Dict{smaller, weighted} {
			if rank, ok := d.Rank(word); !ok || rank != i {
				t.Fatalf("%q has the rank %d, %v, want %d", word, rank, ok, i)
			}
		}
	}
}

func TestQueriesLoseIgnoredCharacters(t *testing.T) {
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		for ignored, query := range map[string]string{"\u064e\u0640": "كَـتَبَ", "-": "Co-op-"} {
			d, err := gen.Build([]string{"coop", "كتب"}, gen.Options{Layout: layout, Ignored: ignored})
			if err != nil {
				t.Fatal(err)
			}
			if _, ranked := d.Rank(query); !d.Contains(query) || !d.ContainsBytes([]byte(query)) || !ranked || d.Contains(query+"p") {
				t.Errorf("%s: %q is not found as a word", layout, query)
			}
		}
	}
}
