package rect

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/gen"
)

func TestSkipMatchesASmallerList(t *testing.T) {
	trials(t, 400, func(t *testing.T, tr *trial) {
		skipped := map[string]bool{}
		for _, word := range tr.words {
			skipped[word] = tr.IntN(5) == 0
		}
		tr.opts.Skip = func(word string) bool { return skipped[word] }
		typed := slices.Clone(tr.pattern)
		if typed != nil {
			typed = append(typed, transpose(typed)...)
		}
		if tr.opts.Symmetric && typed != nil {
			return // the mirror image completes lines, which TestTypedWordsAreNotSkipped covers
		}
		tr.words = slices.DeleteFunc(tr.words, func(word string) bool { return skipped[word] && !slices.Contains(typed, word) })
		want := tr.slowList(tr.size)
		same(t, "list", want, tr.list(t, tr.opts))
		first, err := Find(t.Context(), tr.dict, tr.size, tr.opts)
		same(t, "find", fmt.Sprint(append(want, nil)[0], nil), fmt.Sprint(first, err))
	})
}

func TestTypedWordsAreNotSkipped(t *testing.T) {
	dict := build(t, strings.Fields("cat are ted"), gen.Options{ByLength: true})
	for pattern, want := range map[string]string{"": "", "ca?/???/???": "", "CAT/???/???": "cat/are/ted", "ca?/???/t??": "cat/are/ted"} {
		grid, err := Find(t.Context(), dict, Size{3, 3}, Options{Pattern: pattern, Symmetric: true, Skip: func(word string) bool { return word == "cat" }})
		same(t, pattern, want+" <nil>", fmt.Sprint(grid, " ", err))
	}
}

func TestANamedCheckpointOutlivesItsDictionary(t *testing.T) {
	before := babble(t, gen.Fast)
	after := build(t, append(slices.Collect(before.Words())[300:], "zzzz", "aaaa", "eee"), gen.Options{})
	for _, f := range fixtures {
		opts := f.opts
		opts.Source, opts.Skip = "babble", func(word string) bool { return strings.HasPrefix(word, "se") }
		want, err := searches(before, f.size)[f.verb](t.Context(), opts)
		if err != nil {
			t.Fatal(err)
		}

		var saved []byte
		ctx, stop := context.WithCancel(t.Context())
		opts.Save = func(data []byte) error { saved = data; return nil }
		opts.Progress = func(p Progress) {
			if p.Done > 20 {
				stop()
			}
		}
		if _, err := searches(before, f.size)[f.verb](ctx, opts); !errors.Is(err, context.Canceled) {
			t.Fatalf("%s was not stopped: %v", f.verb, err)
		}
		stop()

		opts.Progress, opts.Skip = nil, nil
		for range 2 { // the second run resumes from what the first saved
			opts.Resume = saved
			got, err := searches(after, f.size)[f.verb](t.Context(), opts)
			same(t, f.verb, fmt.Sprint(want, nil), fmt.Sprint(got, err))
		}
		_, err = searches(build(t, []string{"abc"}, gen.Options{}), f.size)[f.verb](t.Context(), opts)
		same(t, "fewer letters", "cannot resume: its words have letters that the dictionary no longer has", fmt.Sprint(err))
		opts.Source = "other"
		_, err = searches(after, f.size)[f.verb](t.Context(), opts)
		same(t, "another name", `cannot resume: it is for another dictionary ("babble", and this one is "other")`, fmt.Sprint(err))
	}
}
