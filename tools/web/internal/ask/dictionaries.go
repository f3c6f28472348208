package ask

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen/wordlist"
	"github.com/lexbake/lexbake/solver/crossword"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// unweighted is the weight of a player's word that has none, as in the command.
const unweighted = 100

// A wordChoice names the words that a question is about.
type wordChoice struct {
	Dict   string // a shipped dictionary, "own" for the player's list, or both, as in "en-own"
	Common bool

	hasScores bool // the numbers after the words of the player's list are their weights, as in a constructor's WORD;SCORE
}

// A dictionary is the words of a choice, with the tables that solvers derive from them.
type dictionary struct {
	*dawg.Dict
	filler *crossword.Filler
}

// open returns the dictionary of a request, and builds it the first time.
func (r *request) open() (*dictionary, error) {
	s := r.solver
	if s.opened[r.wordChoice] == nil {
		s.progress(Progress{Stage: "words"})
		dict, err := s.build(r.wordChoice)
		if err != nil {
			return nil, inField("dict", err)
		}
		s.opened[r.wordChoice] = &dictionary{Dict: dict}
	}
	r.report(0, 0)
	return s.opened[r.wordChoice], nil
}

// report says how far a search has come.
func (r *request) report(done, total int) { r.solver.progress(Progress{"search", done, total}) }

func (s *Solver) build(choice wordChoice) (*dawg.Dict, error) {
	name, withOwn := strings.CutSuffix(choice.Dict, "own")
	base, selection := new(dawg.Dict), answer.Selection{Weighted: true, Unweighted: unweighted}
	if choice.Dict != "own" {
		if base = s.shipped[strings.TrimSuffix(name, "-")]; base == nil {
			return nil, fmt.Errorf("unknown dictionary %q", choice.Dict)
		}
		if !withOwn && !choice.Common {
			return base, nil
		}
		selection.Filter = answer.Folding(base)
	}
	if choice.Common {
		selection.Filter.MinWeight = new(float64(answer.CommonWeight))
	}
	if withOwn {
		if s.list == nil {
			return nil, errors.New("no word list is open")
		}
		if selection.Filter.Folds == nil {
			selection.Filter.Folds = s.list.folds
		}
		opts, isWeighted := selection.Filter, choice.hasScores || s.list.Weight != ""
		if !isWeighted {
			opts.MinWeight = nil
		}
		list, err := s.list.read(opts)
		if err != nil {
			return nil, err
		}
		if !isWeighted || !list.Weighted {
			selection.More, list.Entries = list.Words, nil
		}
		for _, e := range list.Entries {
			selection.More, selection.MoreWeights = append(selection.More, e.Word), append(selection.MoreWeights, e.Weight)
		}
	}
	return selection.Select(base)
}

// maxFile bounds a file that is not a word list.
const maxFile = 1 << 20

// fileText returns the text of the request's file.
func (r *request) fileText() (string, error) {
	text, err := io.ReadAll(io.LimitReader(wordlist.Decode(bytes.NewReader(r.file), ""), maxFile+1))
	if err != nil {
		return "", errors.New("the file is not Unicode text; save it as UTF-8")
	}
	if len(text) > maxFile {
		return "", fmt.Errorf("the file is over the limit of %d bytes", maxFile)
	}
	return string(text), nil
}

// commonAmong returns those of the words that are everyday ones. A dictionary with no weights has none.
func commonAmong(dict *dawg.Dict, words []string) []string {
	common := []string{}
	for _, word := range words {
		if weight, ok := dict.Weight(word); ok && weight >= answer.CommonWeight {
			common = append(common, word)
		}
	}
	return common
}
