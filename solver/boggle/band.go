package boggle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lexbake/lexbake/dictdata/message"
)

// A Band is the least and the most words that a board may hold.
type Band struct{ Min, Max int }

// An UnmetError says that a [Roller] gave up looking for a board in its band.
type UnmetError struct {
	Band Band
	// Nearest is the number of words on the board that came nearest. It is -1 if every board spelled an avoided word.
	Nearest int
}

func (e *UnmetError) Error() string { return e.Unwrap().Error() }

func (e *UnmetError) Unwrap() error {
	switch {
	case e.Nearest < 0:
		return message.Errorf("every board that was tried spells a word that must be left out")
	case e.Nearest < e.Band.Min:
		return message.Errorf("no board with enough words was found: the most was %d, and the least that is asked for is %d", e.Nearest, e.Band.Min)
	}
	return message.Errorf("no board was found with %d to %d words: the nearest had %d", e.Band.Min, e.Band.Max, e.Nearest)
}

// distance returns how many words a board has too few or too many.
func (b Band) distance(words int) int { return max(b.Min-words, words-b.Max, 0) }

const (
	// A search gives up after this much work, in the units of [Roller.cost].
	// That is under a second. Once the band has been met, the search knows that it can be met, and tries for longer.
	bandEffort, metBandEffort = 30_000_000, 100_000_000
	// A climb starts afresh after so many boards for each cell that brought it no nearer.
	stalePerCell = 40
)

// cost returns the work of counting a board that has so many words. Large boards have no stream kernel, and their words are long.
func (r *Roller) cost(words int) int {
	cells := r.size.Rows * r.size.Cols
	return min(1+cells/65*3, 30) * (20 + cells + words)
}

// search returns a board in the band, with no avoided word. It rolls a few boards, and if none will do, it takes the
// nearest and changes a die or two at a time. So a band that few plain rolls meet costs a little more, and not many times as much.
func (r *Roller) search(ctx context.Context, rng *rand.Rand) (*Board, error) {
	cells := r.size.Rows * r.size.Cols
	trials := make([]throw, min(max(200/cells, 1), 12))
	for i := range trials {
		trials[i] = r.newThrow()
	}
	current, distance, stale := r.newThrow(), -1, 0 // no distance until there is a current board
	counts, order, unmet := make([]int, len(trials)), make([]int, len(trials)), &UnmetError{r.band, -1}
	for effort := r.effort; effort > 0; {
		for i, t := range trials {
			if order[i] = i; distance < 0 {
				r.shake(t, rng)
				continue
			}
			t.copy(current)
			for range 1 + rng.IntN(1+min(cells/32, distance)) {
				r.nudge(t, rng)
			}
		}
		if _, err := r.counter.scoreEach(counts, func(i int) (*Board, error) { return trials[i].Board, ctx.Err() }); err != nil {
			return nil, err
		}
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.band.distance(counts[a]), r.band.distance(counts[b])) })
		for _, i := range order {
			effort, stale = effort-r.cost(counts[i]), stale+1
		}
		for _, i := range order {
			if distance >= 0 && r.band.distance(counts[i]) > distance {
				break
			}
			words, ok, err := r.accept(ctx, trials[i], counts[i], distance < 0, rng, &effort)
			if err != nil {
				return nil, err
			} else if !ok {
				continue
			}
			d := r.band.distance(words)
			if d == 0 {
				r.effort = metBandEffort
				return trials[i].Board, nil
			}
			if unmet.Nearest < 0 || d < r.band.distance(unmet.Nearest) {
				unmet.Nearest = words
			}
			if d != distance {
				stale = 0
			}
			current, trials[i], distance = trials[i], current, d
			break
		}
		if stale/stalePerCell > cells {
			distance = -1
		}
	}
	return nil, unmet
}

// accept reports whether a board of so many words spells no avoided word. On a fresh board, mend first removes such words, and its words are counted again.
func (r *Roller) accept(ctx context.Context, t throw, words int, fresh bool, rng *rand.Rand, effort *int) (_ int, ok bool, err error) {
	if n, err := r.lookout.count(t.Board); n == 0 || !fresh || err != nil {
		return words, n == 0, err
	}
	if ok, err = r.mend(ctx, t, rng, effort); !ok {
		return 0, false, err
	}
	words, err = r.counter.Score(t.Board)
	return words, true, err
}

// mend rolls a die of each avoided word again until none is left, and reports whether the effort sufficed.
// A large board needs that, as nearly every plain roll of it spells some.
func (r *Roller) mend(ctx context.Context, t throw, rng *rand.Rand, effort *int) (bool, error) {
	for *effort > 0 {
		found, err := r.lookout.find(ctx, t.Board)
		if err = cmp.Or(err, ctx.Err()); err != nil || len(found) == 0 {
			return err == nil, err
		}
		*effort -= max(3*len(t.cells), 300)
		for _, word := range found {
			at := word.Path[rng.IntN(len(word.Path))]
			r.turn(t, at.Row*r.size.Cols+at.Col, rng)
		}
	}
	return false, nil
}
