package answer

import (
	"cmp"
	"errors"
	"iter"
	"math"
	"math/rand/v2"

	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/solver/boggle"
)

// BoggleRoll asks for random boards. If none is found that meets the conditions, the error is a No.
type BoggleRoll struct {
	BoggleGame
	Dice               string // new, classic, big or frequency; by default it follows the size and the language
	Seed               uint64
	Count              int
	MinWords, MaxWords *int // of a board's solution
	Offer              bool // no board spells a rude word, unless those are allowed. That always holds for a family
}

func (q BoggleRoll) Answer(f Front) (iter.Seq2[Unsolved, error], error) {
	band := &boggle.Band{Min: *cmp.Or(q.MinWords, new(0)), Max: *cmp.Or(q.MaxWords, new(math.MaxInt))}
	if err := cmp.Or(AtLeast("count", q.Count, 1), AtLeast("min-words", band.Min, 0), AtLeast("max-words", band.Max, band.Min)); err != nil {
		return nil, err
	} else if q.MinWords == nil && q.MaxWords == nil {
		band = nil
	}
	roller, err := q.roller(f, band)
	if err != nil {
		return nil, err
	}
	return func(yield func(Unsolved, error) bool) {
		ctx, rng := f.Start(), rand.New(rand.NewPCG(q.Seed, 0))
		for range q.Count {
			board, err := roller.Roll(ctx, rng)
			if !yield(Unsolved{Board{board}}, noIfUnmet(err)) || err != nil {
				return
			}
		}
	}, nil
}

// roller keeps the rude words in the dictionary, as a board that spells no rude word has the same count with them.
func (q BoggleRoll) roller(f Front, band *boggle.Band) (*boggle.Roller, error) {
	dict, err := boggleWords(f, "")
	opts := q.options(f)
	if err == nil && (dict.Family || q.Offer) {
		opts.Avoid, err = dict.avoided()
	}
	if err != nil {
		return nil, err
	}
	game, err := boggle.NewGame(dict.Dict, opts)
	if err != nil {
		return nil, err
	}
	return game.NewRoller(boggle.Dice(q.Dice), boggle.Size(q.Size), band)
}

func noIfUnmet(err error) error {
	if unmet, ok := errors.AsType[*boggle.UnmetError](err); ok && unmet.Nearest < 0 {
		return No{message.Errorf("every board that was tried spells a rude word")}
	} else if ok {
		return No{err}
	}
	return err
}
