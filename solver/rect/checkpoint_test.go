package rect

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

// babbleWords returns made-up words that are the same for good, as the
// fixtures depend on them. Their last letters are few, like those of real words.
func babbleWords(counts map[int]int) (words []string) {
	for length, count := range counts {
		x := uint32(length)
		pick := func(letters string) byte {
			x = x*1664525 + 1013904223
			return letters[int(x>>16)%len(letters)]
		}
		for range count {
			word := make([]byte, length)
			for i := range length - 1 {
				word[i] = pick("aaeeeioubcdglmnprrsstt")
			}
			word[length-1] = pick("eessdt")
			words = append(words, string(word))
		}
	}
	return words
}

func babble(t testing.TB, layout gen.Layout) *dawg.Dict {
	return build(t, babbleWords(map[int]int{3: 120, 4: 300, 5: 500, 6: 300}), gen.Options{Layout: layout, ByLength: layout == gen.Fast})
}

// The files in testdata were written by the first release, part of the way
// through these searches. Never write them again: if one fails, a change has
// broken the checkpoints and shards that users have.
var fixtures = []struct {
	verb string
	size Size
	opts Options
}{
	{"count", Size{4, 4}, Options{Shard: Shard{2, 3}}},
	{"list", Size{4, 3}, Options{Seed: 7, Distinct: true, Pattern: "???/???/???/??s"}},
	{"largest", Size{}, Options{}},
}

func fixture(t testing.TB, verb string) []byte {
	data, err := os.ReadFile("testdata/v1-" + verb + ".checkpoint")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestFormat1Resumes(t *testing.T) {
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		dict := babble(t, layout)
		for _, f := range fixtures {
			search, opts, units := searches(dict, f.size)[f.verb], f.opts, 0
			opts.Progress = func(Progress) { units++ }
			want, err := search(t.Context(), opts)
			if err != nil {
				t.Fatal(err)
			}
			all := units
			units, opts.Resume = 0, fixture(t, f.verb)
			got, err := search(t.Context(), opts)
			same(t, f.verb, fmt.Sprint(want, nil), fmt.Sprint(got, err))
			if units == 0 || units >= all {
				t.Errorf("%s did %d of %d units again", f.verb, units, all)
			}
		}
	}
}

// Shards of different releases add up only while these stay as they are.
func TestFormat1Plans(t *testing.T) {
	dict := build(t, babbleWords(map[int]int{4: 3000, 5: 6000}), gen.Options{})
	lib := newLibrary(t.Context(), question{dict: dict})
	var got []string
	for _, tt := range []struct {
		size    Size
		pattern string
	}{{Size{4, 4}, ""}, {Size{5, 4}, ""}, {Size{4, 5}, "?????/?????/?????/b????"}, {Size{4, 4}, "ba??/????/????/????"}} {
		q, _ := newQuestion(dict, tt.size, Options{Pattern: tt.pattern})
		p := choosePlan(lib, q, howMany)
		got = append(got, fmt.Sprint(p.upward, p.halved, p.anchors.Len(), p.cost(t.Context(), glanceAnchors), p.cost(t.Context(), sampleAnchors)))
	}
	same(t, "plans", []string{
		"true true 2555 1665462378 985604274",
		"true false 5849 17113953200 0",
		"false false 5849 0 0",
		"false false 7 15618715 15618715",
	}, got)

	got = nil
	for i := range 3 {
		n, err := Count(t.Context(), babble(t, gen.Fast), Size{4, 4}, Options{Shard: Shard{i + 1, 3}})
		got = append(got, fmt.Sprint(n, err))
	}
	same(t, "shards", []string{"2954 <nil>", "2541 <nil>", "4123 <nil>"}, got)
}

// This checkpoint has its search go upward, which today's plan would not.
func TestFormat1Upward(t *testing.T) {
	n, err := Count(t.Context(), babble(t, gen.Fast), Size{4, 4}, Options{Resume: fixture(t, "upward")})
	same(t, "count", fmt.Sprint(2954+2541+4123, nil), fmt.Sprint(n, err))
}

func resealed(data []byte, old, replacement string) []byte {
	body, _, _ := strings.Cut(string(data), "checksum ")
	body = strings.Replace(body, old, replacement, 1)
	hash := fnv.New64a()
	hash.Write([]byte(body))
	return fmt.Appendf(nil, "%schecksum %016x\n", body, hash.Sum64())
}

func TestCheckpointRefusals(t *testing.T) {
	dict, f, good := babble(t, gen.Fast), fixtures[0], fixture(t, "count")
	refused := func(dict *dawg.Dict, size Size, opts Options, data []byte, want string) {
		t.Helper()
		opts.Resume = data
		_, err := Count(t.Context(), dict, size, opts)
		if !errors.Is(err, ErrCheckpoint) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
	var words []string
	for word := range dict.Words() {
		words = append(words, word)
	}
	words[0] = "another"
	refused(build(t, words, gen.Options{}), f.size, f.opts, good, "another dictionary")
	refused(dict, Size{4, 5}, f.opts, good, `another question ("count 4x4 shard 2/3", and this one is "count 4x5 shard 2/3")`)
	for _, opts := range []Options{
		{}, {Shard: Shard{1, 3}}, {Shard: f.opts.Shard, Distinct: true}, {Shard: f.opts.Shard, Symmetric: true},
		{Shard: f.opts.Shard, Pattern: "a???????????????"},
	} {
		refused(dict, f.size, opts, good, "another question")
	}
	refused(dict, f.size, f.opts, []byte("cat\ndog\n"), "not a checkpoint")
	refused(dict, f.size, f.opts, resealed(good, "checkpoint 1", "checkpoint 3"), `format "3"`)
	refused(dict, f.size, f.opts, resealed(good, "checkpoint 1", "checkpoint 2"), "damaged in its list of words")
	refused(dict, f.size, f.opts, resealed(good, " of ", " of 1"), "units of work")
	refused(dict, f.size, f.opts, resealed(good, "done ", "done 9"), "damaged at line 4")
	refused(dict, f.size, f.opts, resealed(good, "hits -", "hits 5-2"), "damaged at line 4")
	for i := range good {
		flipped := append([]byte{}, good...)
		flipped[i] ^= 1
		for _, data := range [][]byte{good[:i], flipped} {
			if _, err := parseCheckpoint(data); err == nil {
				t.Errorf("accepted %q", data)
			}
		}
	}
}

// The checksum is mended, so that the fuzzer gets past it. What parses must be
// written back the same, and must not break a search.
func FuzzCheckpoint(f *testing.F) {
	for _, fix := range fixtures {
		f.Add(fixture(f, fix.verb))
	}
	dict := babble(f, gen.Fast)
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := parseCheckpoint(data); err != nil {
			data = resealed(data, "", "")
		}
		c, err := parseCheckpoint(data)
		if err != nil {
			return
		}
		same(t, "written back", string(data), string(c.encode()))
		for _, fix := range fixtures {
			opts := fix.opts
			opts.Resume, opts.Threads = data, 1
			if !strings.HasPrefix(c.Question, fix.verb) {
				continue
			}
			if _, err := searches(dict, fix.size)[fix.verb](t.Context(), opts); err != nil && !errors.Is(err, ErrCheckpoint) {
				t.Error(err)
			}
		}
	})
}

// A lateStop is a context that ends when it has been asked so many times.
type lateStop struct {
	context.Context
	cancel func()
	asks   atomic.Int64
}

func (c *lateStop) Err() error {
	if c.asks.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}

// A stop may cut a word list short, and nothing that follows from such a list may be saved.
func TestAStopInAnyPhaseResumes(t *testing.T) {
	dict := babble(t, gen.Fast)
	for _, f := range fixtures {
		search := searches(dict, f.size)[f.verb]
		want, err := search(t.Context(), f.opts)
		if err != nil {
			t.Fatal(err)
		}
		for asks := int64(0); asks < 3000; asks = 3*asks + 1 {
			stop, opts := new(lateStop), f.opts
			stop.Context, stop.cancel = context.WithCancel(t.Context())
			stop.asks.Store(asks)
			var saved []byte
			opts.Save = func(data []byte) error { saved = data; return nil }
			if early, err := search(stop, opts); err == nil {
				same(t, f.verb, want, early)
			}
			opts.Resume = saved
			got, err := search(t.Context(), opts)
			same(t, fmt.Sprint(f.verb, " stopped at ask ", asks), fmt.Sprint(want, nil), fmt.Sprint(got, err))
		}
	}
}

func TestAStopWhileAHugeListIsHashedSavesNothing(t *testing.T) {
	var words []string
	for i := range 1 << 13 {
		words = append(words, strings.NewReplacer("0", "a", "1", "b").Replace(fmt.Sprintf("%0600b", i)))
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Count(ctx, build(t, words, gen.Options{}), Size{600, 600}, Options{Save: func([]byte) error {
		t.Error("a checkpoint was saved")
		return nil
	}})
	same(t, "error", true, errors.Is(err, context.Canceled))
}
