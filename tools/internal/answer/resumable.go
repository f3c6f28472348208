package answer

import (
	"errors"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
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

// run calls search with words, which are of dict. If the checkpoint is not for those, it tries the words of earlier releases.
// search calls outdated if the checkpoint has brought words of its own.
func (r Resumable) run(f Front, dict *Dictionary, words *dawg.Dict, search func(words *dawg.Dict, resume []byte, outdated func()) error) error {
	outdated := func() {
		f.Note(message.Errorf("the word list has changed since this checkpoint was begun, so the search goes on with the words that it had then"))
	}
	isRefusal := func(err error) bool { return errors.Is(err, rect.ErrCheckpoint) } // all the solvers share that error
	err := search(words, r.Resume, outdated)
	if !isRefusal(err) {
		return err
	}
	if dict.Earlier != nil && !dict.Family { // those releases could not leave rude words out
		for earlier := range dict.Earlier {
			if err := search(earlier, r.Resume, nil); !isRefusal(err) {
				outdated()
				return err
			}
		}
	}
	if r.Afresh {
		return search(words, nil, nil)
	}
	return InField("checkpoint", Advised{err, StartAfresh})
}
