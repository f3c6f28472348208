package dawg_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

var allLayouts = []gen.Layout{gen.Fast, gen.Compact, gen.Hash}

// buildMap returns a map as it is after a trip through its file.
func buildMap(t testing.TB, entries []wordlist.Entry, opts gen.MapOptions) *dawg.Map {
	t.Helper()
	m, err := gen.BuildMap(entries, opts)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := m.MarshalBinary()
	if m, err = dawg.LoadMap(string(data)); err != nil {
		t.Fatal(err)
	}
	return m
}

func texts(m *dawg.Map, key string) (all []string) {
	for value := range m.Values(key) {
		all = append(all, value.Text())
	}
	return all
}

func lowerASCII(s string) string {
	b := []byte(s)
	for i := range b {
		if 'A' <= b[i] && b[i] <= 'Z' {
			b[i] += 'a' - 'A'
		}
	}
	return string(b)
}

func TestMapMatchesGoMap(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	rounds := 900
	if testing.Short() {
		rounds = 60 // each alphabet with each option and layout
	}
	for round := range rounds {
		letters := [][]rune{[]rune("ab\x00"), []rune("abxB-"), []rune("aéжЖ語"), runeRange(0x4E00, 300)}[round%4]
		opts := []gen.MapOptions{{}, {}, {IgnoreCase: true}, {Options: gen.Options{IgnoreASCIICase: true}}, {Options: gen.Options{Folds: map[rune]rune{'x': 'a'}}}}[round%5]
		opts.Layout, opts.Multi, opts.KeepOrder = allLayouts[round%3], rng.IntN(2) == 0, rng.IntN(2) == 0
		spelling := []func(string) string{strings.Clone, strings.Clone, wordlist.Options{}.Normalize, lowerASCII, wordlist.Options{Folds: opts.Folds}.Normalize}[round%5]
		var entries []wordlist.Entry
		var order []string
		want, queries, longest := map[string][]string{}, []string{"", "\xff"}, []int{4, 14, 40, 300}[rng.IntN(4)]
		for range 1 + rng.IntN(100) {
			key, value := randomWord(rng, letters, longest), strings.Repeat("v", rng.IntN(9))
			if round%5 == 1 && rng.IntN(4) == 0 {
				key = key[:rng.IntN(len(key))] // any bytes, or none
			}
			if want[spelling(key)] == nil {
				order = append(order, spelling(key))
			} else if !opts.Multi {
				continue
			}
			entries, want[spelling(key)] = append(entries, wordlist.Entry{Word: key, Value: value}), append(want[spelling(key)], value)
			runes := []rune(key + "a")
			runes[rng.IntN(len(runes))] = 'b'
			queries = append(queries, key, strings.ToUpper(key), key+"a", string(runes[:len(runes)-1]), string(runes[1:]), strings.ReplaceAll(key, "é", "e\u0301"))
		}
		m := buildMap(t, entries, opts)
		for _, query := range queries {
			values, has := want[spelling(query)]
			n, _ := m.MapV1.Keys.Find(&m.Dict, query)
			fromBytes, hasBytes := m.MapV1.Keys.FindBytes(&m.Dict, []byte(query))
			index, hasIndex := m.Index(query)
			at, _ := m.At(index)
			if got := texts(m, query); !slices.Equal(got, values) || has && (fromBytes != n || at != spelling(query)) ||
				[...]bool{hasBytes, hasIndex, m.Contains(query), m.ContainsBytes([]byte(query))} != [...]bool{has, has, has, has} {
				t.Fatalf("%+v: %+q has the values %q, want %q; bytes %v, index %v", opts, query, got, values, hasBytes, hasIndex)
			}
		}
		got := map[string][]string{}
		for key, value := range m.All() {
			got[key] = append(got[key], value.Text())
		}
		if !opts.KeepOrder {
			order = slices.Sorted(maps.Keys(want))
		}
		if diff := cmp.Diff(want, got) + cmp.Diff(order, slices.Collect(m.Keys())); diff != "" {
			t.Fatalf("%+v (-want +got):\n%s", opts, diff)
		}
		query := queries[len(queries)-2]
		asBytes := []byte(query)
		if n := testing.AllocsPerRun(1, func() { m.Get(query); m.Get(queries[3]); m.MapV1.Keys.FindBytes(&m.Dict, asBytes) }); n != 0 {
			t.Fatalf("%+v: %v allocations", opts, n)
		}
	}
}

func TestRecords(t *testing.T) {
	type record struct {
		Name        string
		Small, Wide int64
		Real        float64
		Flag        bool
		Tags        []string
	}
	fields := []wordlist.Field{{}, {Type: "int8"}, {Type: "int64"}, {Type: "float"}, {Type: "bool"}, {Type: "[]string"}}
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 30 {
		want := map[string]record{}
		var entries []wordlist.Entry
		for i := range 1 + rng.IntN(200) {
			r := record{randomWord(rng, []rune("aя"), 3), rng.Int64N(256) - 128, []int64{math.MinInt64, math.MaxInt64, rng.Int64() >> round}[rng.IntN(3)], float64(rng.IntN(9)) / 4, rng.IntN(2) == 0, nil}
			for range rng.IntN(3) {
				r.Tags = append(r.Tags, randomWord(rng, []rune("xy"), 2))
			}
			want[strconv.Itoa(i)] = r
			entries = append(entries, wordlist.Entry{Word: strconv.Itoa(i), Record: [][]string{{r.Name}, {fmt.Sprint(r.Small)}, {fmt.Sprint(r.Wide)}, {fmt.Sprint(r.Real)}, {fmt.Sprint(r.Flag)}, r.Tags}})
		}
		got := map[string]record{}
		for key, v := range buildMap(t, entries, gen.MapOptions{Options: gen.Options{Layout: allLayouts[round%3]}, Fields: fields}).All() {
			r := record{v.Field(0).Text(), v.Field(1).Int(), v.Field(2).Int(), v.Field(3).Float(), v.Field(4).Bool(), nil}
			for i := range v.Field(5).Len() {
				r.Tags = append(r.Tags, v.Field(5).Item(i).Text())
			}
			if got[key] = r; v.Text() != "" || v.Field(0).Int() != 0 || v.Field(6).Len() != 0 || v.Field(5).Item(9).Text() != "" {
				t.Fatalf("%s: a value of another type is not zero", key)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	}
}

// verbs returns the forms of some regular verbs, each with its one or two lemmas.
func verbs(n int) (entries []wordlist.Entry) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range n {
		stem := randomWord(rng, []rune("abcdé"), 7)
		for _, ending := range []string{"", "e", "es", "ons", "ez", "ent", "ais", "ait", "èrent", "er"} {
			entries = append(entries, wordlist.Entry{Word: stem + ending, Value: stem + "er"})
		}
		entries = append(entries, wordlist.Entry{Word: stem + "es", Value: stem + "e"}, wordlist.Entry{Word: "z" + stem, Value: "être"})
	}
	return entries
}

func TestLemmasAreStoredAsEdits(t *testing.T) {
	entries, want := verbs(600), map[string][]string{}
	for _, e := range entries {
		want[e.Word] = append(want[e.Word], e.Value)
	}
	m := buildMap(t, entries, gen.MapOptions{Options: gen.Options{Layout: gen.Compact}, Multi: true})
	if data, _ := m.MarshalBinary(); len(data) > 3*len(want) {
		t.Errorf("%d keys take %d bytes", len(want), len(data))
	}
	for key, lemmas := range want {
		if got := texts(m, key); !slices.Equal(got, lemmas) || texts(m, key+"?") != nil {
			t.Fatalf("%s has the lemmas %q, want %q", key, got, lemmas)
		}
	}
	if diff := cmp.Diff(slices.Sorted(maps.Keys(want)), wordsFrom(t, &m.Dict, m.Root(), "")); diff != "" {
		t.Errorf("keys (-want +got):\n%s", diff)
	}
	if n := testing.AllocsPerRun(1, func() { v, _ := m.Get(entries[3].Word); v.Text() }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// Keys that differ in a few digits are where a weak hash collides whatever its seed.
func TestDenseKeys(t *testing.T) {
	if testing.Short() {
		t.Skip("builds many large maps")
	}
	for _, form := range []string{"%d.%d.%d", "id%02d-%02d-%03d", "abcdef%02d--%02d---%03d", "a-long-key-is-this%02d--%02d--%03d", "%08d%08d%016d", "%032d%032d%09d"} {
		var entries []wordlist.Entry
		for i := range 20_000 {
			entries = append(entries, wordlist.Entry{Word: fmt.Sprintf(form, i%40, i/40%10, i/400)})
		}
		for _, layout := range []gen.Layout{gen.Fast, gen.Hash} {
			if m := buildMap(t, entries, gen.MapOptions{Options: gen.Options{Layout: layout}}); m.Len() != len(entries) {
				t.Errorf("%s: %d keys", form, m.Len())
			}
		}
	}
}

func TestValuesAreStoredOnceAndNarrow(t *testing.T) {
	for _, c := range []struct {
		valueType, values string
		bits              uint8
	}{{"string", "same same", 0}, {"int", "1000 1001 1002 1003", 2}, {"int", "-30000 30000", 1}, {"bool", "true no", 1}, {"float32", "1 1.0 2", 1}} {
		var entries []wordlist.Entry
		for i, value := range slices.Repeat(strings.Fields(c.values), 50) {
			entries = append(entries, wordlist.Entry{Word: strconv.Itoa(i), Value: value})
		}
		if got := buildMap(t, entries, gen.MapOptions{Fields: []wordlist.Field{{Type: c.valueType}}}).MapV1.Keys.Numbers.Width; got != c.bits {
			t.Errorf("%s %q: a key takes %d bits, want %d", c.valueType, c.values, got, c.bits)
		}
	}
}

func TestMatchesAtASeparator(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	for round := range 60 {
		var keys []string
		for range 1 + rng.IntN(20) {
			keys = append(keys, randomWord(rng, []rune(".aя"), 5))
		}
		if round%5 == 0 {
			keys[0] = ""
		}
		d := build(t, keys, gen.Options{Layout: allLayouts[round%3], Exact: true})
		for range 100 {
			s := randomWord(rng, []rune(".aя"), 30)
			want, got := [...]int{-1, -1, -1, -1}, [4]int{}
			for _, key := range keys {
				if s == key || strings.HasSuffix(s, "."+key) {
					want[0] = max(want[0], len(key))
				}
				if s == key || strings.HasPrefix(s, key+".") {
					want[1] = max(want[1], len(key))
				}
			}
			want[2], want[3] = want[0], want[1]
			var ok [4]bool
			got[0], ok[0] = d.MatchSuffix(s, '.')
			got[1], ok[1] = d.MatchPrefix(s, '.')
			got[2], ok[2] = d.MatchSuffixBytes([]byte(s), '.')
			got[3], ok[3] = d.MatchPrefixBytes([]byte(s), '.')
			got[0], got[2] = len(s)-got[0], len(s)-got[2]
			for i := range got {
				if !ok[i] {
					got[i] = -1
				}
			}
			if got != want {
				t.Fatalf("%q in %q: the lengths are %d, want %d", keys, s, got, want)
			}
		}
	}
}
