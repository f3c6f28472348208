package answer

import (
	"errors"

	"github.com/lexbake/lexbake/solver/rect"
)

// Resumable is what the questions have in common whose search can be stopped, resumed and split.
type Resumable struct {
	Shard  Shard
	Resume []byte                        // a checkpoint to go on from, or nil
	Save   func(checkpoint []byte) error // may be nil
	Afresh bool                          // starts again if the checkpoint cannot be resumed
}

// A Shard is part Index, from 1, of a search that is split into Count parts. The zero Shard is the whole search.
type Shard struct {
	Index int `json:"index"`
	Count int `json:"count"`
}

// A Part says which shard of which search an answer is. The answer of a whole search has none.
type Part struct {
	Shard
	Question   string `json:"question"`
	Dictionary string `json:"dictionary"`
}

// part returns the answer's Part, and the function by which the solver completes it.
func (r Resumable) part() (*Part, func(question, dictionary string)) {
	if r.Shard == (Shard{}) {
		return nil, nil
	}
	p := &Part{Shard: r.Shard}
	return p, func(question, dictionary string) { p.Question, p.Dictionary = question, dictionary }
}

func (r Resumable) run(search func(resume []byte) error) error {
	err := search(r.Resume)
	if r.Afresh && errors.Is(err, rect.ErrCheckpoint) { // all the solvers share that error
		return search(nil)
	}
	if errors.Is(err, rect.ErrCheckpoint) {
		return InField("checkpoint", Advised{err, StartAfresh})
	}
	return err
}
