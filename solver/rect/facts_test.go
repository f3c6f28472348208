package rect

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/gen"
)

// published returns a well-known word list that is kept outside the repository.
func published(t testing.TB, name string) *dawg.Dict {
	t.Helper()
	text, err := os.ReadFile("../../../shared/wordlists/" + name + ".txt")
	if err != nil {
		t.Skipf("the word list is absent: %v", err)
	}
	return build(t, strings.Fields(string(text)), gen.Options{ByLength: true})
}

func isLong() bool { return os.Getenv("LEXBAKE_LONG") == "1" }

// The counts are those of tools/bench/baseline/baseline.c on each list's words.txt.
func TestKnownCountsOnTheShippedLists(t *testing.T) {
	for dict, counts := range map[*dawg.Dict]map[Size]string{
		ensmall.Dict: {{3, 3}: "3314", {3, 5}: "73", {4, 4}: "9910", {5, 5}: "595", {5, 6}: "0", {6, 6}: "5"},
		en.Dict:      {{2, 2}: "3867", {3, 3}: "6470932", {3, 13}: "57", {4, 12}: "5"},
	} {
		for size, want := range counts {
			if testing.Short() && size == (Size{4, 12}) {
				continue
			}
			if got, err := Count(t.Context(), dict, size, Options{}); err != nil || got.String() != want {
				t.Errorf("%v on %d words: got %v, %v; want %s", size, dict.Len(), got, err, want)
			}
		}
	}
}

func TestKnownCounts(t *testing.T) {
	if testing.Short() {
		t.Skip("reads whole word lists")
	}
	enable, sgb := published(t, "enable2k"), published(t, "sgb-words")
	for _, tt := range []struct {
		dict *dawg.Dict
		size Size
		opts Options
		want string
		long bool
	}{
		{enable, Size{2, 2}, Options{}, "2035", false},
		{enable, Size{3, 3}, Options{}, "1966600", false},
		{enable, Size{3, 5}, Options{}, "17008672", false},
		{enable, Size{3, 8}, Options{}, "1146016", false},
		{enable, Size{3, 11}, Options{}, "548", false},
		{enable, Size{11, 3}, Options{}, "548", false},
		{enable, Size{4, 4}, Options{}, "139981287", true},
		{enable, Size{4, 11}, Options{}, "2", false},
		{enable, Size{5, 13}, Options{}, "0", false},
		{enable, Size{6, 12}, Options{}, "0", false},
		{enable, Size{7, 12}, Options{}, "0", true},
		{enable, Size{8, 11}, Options{}, "0", true},
		{enable, Size{8, 8}, Options{Symmetric: true}, "5", true},
		{enable, Size{8, 8}, Options{}, "5", true},
		{sgb, Size{5, 5}, Options{}, "1787056", true},
		{sgb, Size{5, 5}, Options{Symmetric: true}, "541968", false},
		{sgb, Size{5, 5}, Options{Distinct: true}, "646528", true},
	} {
		q, _ := newQuestion(tt.dict, tt.size, tt.opts)
		t.Run(q.describe("count"), func(t *testing.T) {
			if tt.long && !isLong() {
				t.Skip("slow: set LEXBAKE_LONG=1")
			}
			got, err := Count(t.Context(), tt.dict, tt.size, tt.opts)
			if err != nil || got.String() != tt.want {
				t.Errorf("got %v, %v; want %s", got, err, tt.want)
			}
		})
	}
}

func TestKnownLargest(t *testing.T) {
	if !isLong() {
		t.Skip("slow: set LEXBAKE_LONG=1")
	}
	dict := published(t, "enable2k")
	best, err := Largest(t.Context(), dict, Options{}, nil)
	if err != nil || len(best.Grid) != 8 || len(best.Grid[0]) != 8 || len(best.Open) > 0 {
		t.Errorf("got %v, %v; want a proven 8x8", best, err)
	}
	grid, err := Find(t.Context(), dict, Size{8, 8}, Options{Pattern: "crabwise" + strings.Repeat("/????????", 7)})
	if err != nil || grid == nil {
		t.Fatal(grid, err)
	}
	if diff := cmp.Diff(Grid{"crabwise", "ratlines"}, grid[:2]); diff != "" {
		t.Error(diff)
	}
}

func BenchmarkCount(b *testing.B) {
	enable, sgb := published(b, "enable2k"), published(b, "sgb-words")
	for _, bb := range []struct {
		dict *dawg.Dict
		size Size
		opts Options
	}{
		{enable, Size{3, 8}, Options{}},
		{enable, Size{4, 4}, Options{}},
		{enable, Size{4, 11}, Options{}},
		{enable, Size{6, 12}, Options{}},
		{sgb, Size{5, 5}, Options{}},
		{enable, Size{8, 9}, Options{Shard: Shard{1, 20}}},
		{enable, Size{8, 8}, Options{Symmetric: true, Shard: Shard{1, 4}}},
	} {
		bb.opts.Threads = 1
		b.Run(bb.size.String(), func(b *testing.B) {
			for b.Loop() {
				if _, err := Count(b.Context(), bb.dict, bb.size, bb.opts); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
