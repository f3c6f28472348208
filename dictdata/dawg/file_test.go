package dawg_test

import (
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// samples returns dictionaries that have every kind of table among them.
func samples(t testing.TB) []*dawg.Dict {
	words := []string{"tap", "café", "ς", "a key of more than 15 bytes", "ệ"}
	all := variants(t, words, gen.Options{KeepOrder: true, LooseSpaces: true})
	weighted, err := gen.BuildWeighted(words, []float64{-1, 0.5, 3, 4, 5}, gen.Options{ByLength: true})
	lemmas, lemmasErr := gen.BuildMap(verbs(200), gen.MapOptions{Options: gen.Options{Layout: gen.Compact}, Multi: true})
	records, recordsErr := gen.BuildMap([]wordlist.Entry{{Word: "a", Record: [][]string{{"0.5"}, {"-9000000000", "7"}}}}, gen.MapOptions{Fields: []wordlist.Field{{Type: "float"}, {Type: "[]int64"}}})
	if err != nil || lemmasErr != nil || recordsErr != nil {
		t.Fatal(err, lemmasErr, recordsErr)
	}
	return append(all, weighted, &lemmas.Dict, &records.Dict)
}

func TestFileHoldsEveryTable(t *testing.T) {
	for i, want := range samples(t) {
		data, _ := want.MarshalBinary()
		for _, shift := range []int{0, 1} { // a file need not be aligned
			got, err := dawg.Load(string(slices.Concat(make([]byte, shift), data))[shift:])
			if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); err != nil || diff != "" {
				t.Errorf("sample %d: %v (-want +got):\n%s", i, err, diff)
			}
		}
	}
}

func TestDamagedFileIsAnError(t *testing.T) {
	data, _ := samples(t)[0].MarshalBinary()
	for at := range data {
		changed := slices.Clone(data)
		changed[at] ^= 1 << (at % 8)
		for _, bad := range [][]byte{changed, data[:at]} {
			if _, err := dawg.Load(string(bad)); err == nil {
				t.Fatalf("a file that is changed or cut at byte %d loads", at)
			}
		}
	}
	for bad, cause := range map[string]string{
		"tap\ntop\n": "not a dictionary file", string(data[:100]): "cut short", string(data) + "\n": "damaged",
		strings.ReplaceAll(string(data), "\r\n", "\n"): "line ends", string(data[:8]) + "\x02" + string(data[9:]): "later Lexbake",
	} {
		if _, err := dawg.Load(bad); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, err := dawg.LoadMap(string(data)); err == nil {
		t.Error("a set loads as a map")
	}
	data, _ = buildMap(t, verbs(1), gen.MapOptions{Multi: true}).MarshalBinary()
	if _, err := dawg.LoadMap(string(data), "int"); err == nil {
		t.Error("strings load as numbers")
	}
}

// FuzzLoad also mends the size and the checksum, so that the fields are read.
func FuzzLoad(f *testing.F) {
	for _, d := range samples(f) {
		data, _ := d.MarshalBinary()
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if d, err := dawg.Load(string(data)); err == nil {
			if again, _ := d.MarshalBinary(); !slices.Equal(again, data) {
				t.Error("a file that loads is not written back the same")
			}
		}
		if data = slices.Clone(data[:len(data)&^7]); len(data) >= 32 {
			binary.LittleEndian.PutUint64(data[16:], uint64(len(data)))
			binary.LittleEndian.PutUint64(data[24:], dawg.Checksum(string(data[32:])))
			if d, err := dawg.Load(string(data)); (d == nil) == (err == nil) {
				t.Errorf("Load gives %v and %v", d, err)
			}
		}
	})
}

// An embedded file and its lists are the only things that the reader fills at their first use. make test-race runs this too.
func TestGoroutinesShareAFirstUse(t *testing.T) {
	words := []string{"tap", "top", "ёж"}
	data, _ := build(t, words, gen.Options{}).MarshalBinary()
	file := string(data)
	d := &dawg.Dict{FileV1: &dawg.FileV1{Data: &file}}

	numbers := func(bytes ...byte) dawg.NumbersV1 {
		return dawg.NumbersV1{Width: 8, Bits: string(append(bytes, make([]byte, 8)...))}
	}
	field := &dawg.FieldV1{Lists: numbers(0, 3), Items: numbers(0, 1, 2), ItemCount: 3}
	var lists dawg.ListsV1[string]

	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			list := lists.At(field, 0, func(_ *dawg.FieldV1, item uint32) string { return words[item] })
			if diff := cmp.Diff(words, list) + cmp.Diff(words, slices.Collect(d.Words())); diff != "" || !d.Contains("ЁЖ") {
				t.Errorf("a word is missing (-want +got):\n%s", diff)
			}
		})
	}
	wg.Wait()
}
