package boggle

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/gen"
)

func TestANamedProofOutlivesItsDictionary(t *testing.T) {
	seeds := uint64(12)
	if testing.Short() {
		seeds = 2
	}
	for seed := range seeds {
		rng, dice, size := rand.New(rand.NewPCG(seed, 9)), []string{"a", "e", "qu", "t", "u"}, Size{2, 3}
		rules := Options{Rules: []Rules{Classic, WordHunt, Big}[seed%3]}
		before := newGame(t, append(randomWords(rng, dice, 150, 6), "qat", "a-t"), gen.Fast, rules)
		after := newGame(t, append(randomWords(rng, dice, 150, 6), "bat"), gen.Fast, rules)
		opts := ProofOptions{Source: "random", MinScore: int(seed%2) * 8 * rules.Rules.unit()} // for 0, the best board is another now
		want, err := before.Prove(t.Context(), size, opts)
		if err != nil {
			t.Fatal(err)
		}

		var saved []byte
		ctx, stop := context.WithCancel(t.Context())
		opts.Save = func(data []byte) error { saved = data; stop(); return nil }
		if _, err := before.Prove(ctx, size, opts); !errors.Is(err, context.Canceled) {
			t.Fatalf("the proof was not stopped: %v", err)
		}
		for range 2 { // the second run resumes from what the first saved
			opts.Resume = saved
			got, err := after.Prove(t.Context(), size, opts)
			if diff := cmp.Diff(listed(t, want, size), listed(t, got, size)); diff != "" || err != nil || len(want.Boards) == 0 {
				t.Fatalf("seed %d: %d boards, error %v (-want +got):\n%s", seed, len(want.Boards), err, diff)
			}
		}
		opts.Source = ""
		if _, err := after.Prove(t.Context(), size, opts); !errors.Is(err, ErrCheckpoint) {
			t.Errorf("under another name, the error is %v", err)
		}
	}
}
