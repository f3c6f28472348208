package ask

import (
	"cmp"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// unweighted is the weight of a player's word that has none, as in the command.
const unweighted = 100

// A wordChoice names the words that a question is about.
type wordChoice struct {
	Dict   string // a shipped dictionary, "own" for the player's list, or both, as in "en-own"
	Common bool
	Rude   string // "allow" is as --rude, and "none" as --family

	hasScores bool // the numbers after the words of the player's list are their weights, as in a constructor's WORD;SCORE
}

// openWords are the words of a choice.
type openWords struct {
	answer.Dictionary
	everyday *dawg.Dict // its weights tell which words are everyday ones
}

// open returns the dictionary of a request, and builds it the first time.
func (r *request) open(need answer.Need) (*answer.Dictionary, error) {
	s := r.solver
	r.hasScores = need.Scores && strings.HasSuffix(r.Dict, "own")
	if s.opened[r.wordChoice] == nil {
		s.progress(Progress{Stage: "words"})
		dict, err := s.build(r.wordChoice)
		if err != nil {
			return nil, answer.InField("dict", err)
		}
		s.opened[r.wordChoice] = dict
	}
	r.report(0, 0)
	return &s.opened[r.wordChoice].Dictionary, nil
}

// report says how far a search has come.
func (r *request) report(done, total int) { r.solver.progress(Progress{"search", done, total}) }

func (s *Solver) build(choice wordChoice) (*openWords, error) {
	name, withOwn := strings.CutSuffix(choice.Dict, "own")
	base := s.shipped[strings.TrimSuffix(name, "-")]
	switch {
	case withOwn && s.list == nil:
		return nil, message.Errorf("no word list is open")
	case choice.Dict == "own" && s.list.baked != nil: // it serves as a shipped dictionary does
		base, withOwn = s.list.baked, false
	case choice.Dict != "own" && base == nil:
		return nil, message.Errorf("unknown dictionary %q", choice.Dict)
	}
	words := &openWords{answer.Dictionary{Dict: base, Chosen: true}, base}
	if words.Family = choice.Rude == "none"; words.Family || choice.Rude != "allow" && choice.Dict != "own" {
		words.Lists = s.rude
	}
	if !withOwn && !choice.Common {
		return words, nil
	}
	selection := answer.Selection{Weighted: true, Unweighted: unweighted}
	if base != nil {
		selection.Filter = answer.Folding(base)
	}
	if choice.Common {
		selection.Filter.MinWeight = new(float64(answer.CommonWeight))
	}
	if withOwn {
		if err := s.list.addWords(&selection, choice.hasScores); err != nil {
			return nil, err
		}
	}
	dict, err := selection.Select(cmp.Or(base, new(dawg.Dict)))
	words.Dict, words.Own = dict, slices.Sorted(slices.Values(selection.More))
	if base == nil || selection.MoreWeights != nil { // else the player's words are heavy only so that they are used first
		words.everyday = dict
	}
	return words, err
}

// commonAmong returns those of the words that are everyday ones in the open dictionary. A dictionary with no weights has none.
func (r *request) commonAmong(words []string) []string {
	common, dict := []string{}, r.solver.opened[r.wordChoice].everyday
	for _, word := range words {
		if weight, ok := dict.Weight(word); ok && weight >= answer.CommonWeight {
			common = append(common, word)
		}
	}
	return common
}
