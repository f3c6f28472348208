package answer

import (
	"errors"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/boggle"
)

// A ScoredBoard is a board that a search found.
type ScoredBoard struct {
	Board string `json:"board"`
	Score int    `json:"score"`
}

// BoggleBest asks for the highest-scoring board that a search can find.
type BoggleBest struct {
	BoggleGame
	Seed     uint64
	Progress func(BestBoard)
}

// A BestBoard is the best of the boards that a search has scored.
type BestBoard struct {
	ScoredBoard
	Scored int64 `json:"-"`
}

func (q BoggleBest) Answer(f Front) (BestBoard, error) {
	game, err := q.open(f, "")
	if err != nil {
		return BestBoard{}, err
	}
	bestOf := func(r boggle.Record) BestBoard { return BestBoard{ScoredBoard{r.Board.String(), r.Score}, r.Boards} }
	record, err := game.Best(f.Start(), boggle.Size(q.Size), q.Seed, func(r boggle.Record) { q.Progress(bestOf(r)) })
	if record.Board == nil {
		return BestBoard{}, err
	}
	return bestOf(record), err
}

// BoggleMake asks for a board that holds some words. If none is found, the error is a No.
type BoggleMake struct {
	BoggleGame
	Words string // with spaces or commas between them
	Seed  uint64
}

// A Made is a board, or else the words that found no place.
type Made struct {
	*ScoredBoard
	Unplaced   []string `json:"unplaced,omitzero"`
	Impossible *bool    `json:"impossible,omitzero"` // if it is false, the search gave up
	Picture    Board    `json:"-"`
}

func (q BoggleMake) Answer(f Front) (Made, error) {
	words := strings.Fields(strings.ReplaceAll(q.Words, ",", " "))
	if len(words) == 0 {
		return Made{}, errors.New("give the words that the board is to hold")
	}
	game, err := q.open(f, q.Words)
	if err != nil {
		return Made{}, err
	}
	made, err := game.Make(f.Start(), boggle.Size(q.Size), words, q.Seed)
	if unplaced, ok := errors.AsType[*boggle.UnplacedError](err); ok {
		return Made{Unplaced: unplaced.Words, Impossible: &unplaced.Impossible}, No{err}
	} else if err != nil {
		return Made{Impossible: new(false)}, noIfUnmet(err)
	}
	return Made{ScoredBoard: &ScoredBoard{made.Board.String(), made.Score}, Picture: Board{made.Board}}, nil
}

// BoggleProve asks for every board that reaches a score.
type BoggleProve struct {
	BoggleGame
	Resumable
	MinScore *int // by default, the best score that a search finds
	Progress func(ProofProgress)
}

// ProofProgress says how far a proof has come.
type ProofProgress = boggle.ProofProgress

// A Proof is the boards that reach a score, the best first.
type Proof struct {
	Boards   []ScoredBoard `json:"boards"`
	Proven   bool          `json:"proven"`   // no other board reaches the score
	Complete bool          `json:"complete"` // the search, which may be a shard, came to its end
	MinScore int           `json:"min_score"`
	Shard    *Part         `json:"shard,omitempty"`
}

func (q BoggleProve) Answer(f Front) (a Proof, err error) {
	opts := boggle.ProofOptions{Shard: boggle.Shard(q.Shard), Save: q.Save, Progress: q.Progress}
	if q.MinScore != nil {
		if opts.MinScore = *q.MinScore; opts.MinScore < 1 {
			return a, AtLeast("min-score", opts.MinScore, 1)
		}
	}
	dict, err := boggleWords(f, "")
	if err != nil {
		return a, err
	}
	words, err := dict.shown()
	if err != nil {
		return a, err
	}
	var proof boggle.Proof
	ctx := f.Start()
	a.Shard, opts.Started = q.part()
	err = q.run(f, dict, words, func(words *dawg.Dict, resume []byte, outdated func()) error {
		opts.Source, opts.Resume, opts.Outdated = dict.Name, resume, outdated
		game, err := boggle.NewGame(words, q.options(f))
		if err == nil {
			proof, err = game.Prove(ctx, boggle.Size(q.Size), opts)
		}
		return err
	})
	a.Boards = convert(proof.Boards, func(b boggle.ScoredBoard) ScoredBoard { return ScoredBoard{b.Board.String(), b.Score} })
	a.Proven, a.Complete, a.MinScore = proof.Complete && q.Shard.Count <= 1, proof.Complete, proof.MinScore
	return a, err
}
