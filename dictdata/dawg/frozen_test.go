package dawg_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/dawg/testdata/extras"
	frozen "github.com/lexbake/lexbake/dictdata/dawg/testdata/maps"
	v1 "github.com/lexbake/lexbake/dictdata/dawg/testdata/v1"
	"github.com/lexbake/lexbake/gen/wordlist"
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

// The files of testdata/extras were baked from rows.csv with values, order and weights.
func TestExtraTablesStillRead(t *testing.T) {
	f, err := os.Open("testdata/extras/rows.csv")
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	rows, err := csv.NewReader(f).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	var weights []float64
	for _, row := range rows {
		word := listed(strings.Join(strings.Fields(row[0]), " "), wordlist.Options{})
		weight, _ := strconv.ParseFloat(row[2], 64)
		words, weights = append(words, word), append(weights, weight)
		for _, key := range []string{row[0], word, norm.NFD.String(strings.ToUpper(word))} {
			wide, _ := extras.Wide.Get(key)
			compact, _ := extras.Compact.GetBytes([]byte(key))
			narrow, _ := extras.Narrow.Get(key)
			if wide != row[1] || compact != weight || narrow != len(word) && []rune(word)[0] < 0x4E00 {
				t.Errorf("%+q has the values %q, %v and %d", key, wide, compact, narrow)
			}
		}
	}
	checkOrderAndWeights(t, &extras.Wide.Dict, words, weights)
	checkOrderAndWeights(t, &extras.Compact.Dict, words, weights)
	if !extras.Exact.Contains("AT&T") || extras.Exact.Contains("at&t") || extras.Exact.Contains("AT\u00ad&T") {
		t.Error("the exact dictionary folds")
	}
}

// The files of testdata/maps were baked from rows.csv, whose keys repeat: as Go source, and as files of version 1.
func TestMapsAndFilesStillRead(t *testing.T) {
	text, err := os.ReadFile("testdata/maps/rows.csv")
	rows, csvErr := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if err != nil || csvErr != nil {
		t.Fatal(err, csvErr)
	}
	want, lemmas := map[string][]frozen.HashedValue{}, map[string][]string{}
	for _, row := range rows[1:] {
		number, _ := strconv.ParseInt(row[2], 10, 64)
		want[row[0]], lemmas[row[0]] = append(want[row[0]], frozen.HashedValue{Lemma: row[1], Number: number}), append(lemmas[row[0]], row[1])
	}
	for key := range want {
		if diff := cmp.Diff(want[key], slices.Collect(frozen.Hashed.Values(strings.Replace(key, "a", "A", 1)))) +
			cmp.Diff(lemmas[key], slices.Collect(frozen.Edits.Values(key))) + cmp.Diff(lemmas[key], slices.Collect(frozen.Embedded.Values(key))); diff != "" {
			t.Fatalf("%s (-want +got):\n%s", key, diff)
		}
	}
	for _, name := range []string{"hashed", "edits", "embedded"} {
		data, _ := os.ReadFile("testdata/maps/" + name + ".dawg")
		m, err := dawg.LoadMap(string(data))
		if err != nil {
			t.Fatal(name, err)
		}
		got := map[string][]string{}
		for key, value := range m.All() {
			got[key] = append(got[key], value.Field(0).Text())
		}
		if diff := cmp.Diff(lemmas, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
