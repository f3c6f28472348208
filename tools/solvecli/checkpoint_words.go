package solvecli

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"iter"
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/earlier"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

// maxCarriedWords keeps a checkpoint that carries its words well under maxCheckpointBytes.
const maxCarriedWords = 2_000_000

// nameForCheckpoints fills in the Name and Earlier of a dictionary that is a selection from base, or all of it if selection is nil.
//
// Checkpoints hold the name, so its form must not change. It has a hash of what the
// user's files held: a change of those is a mistake to report, unlike one of the built-in words.
func nameForCheckpoints(dict *answer.Dictionary, base Dictionary, selection *answer.Selection) {
	if base.Name == "" && !dict.Family || dict.Len() > maxCarriedWords {
		return
	}
	if dict.Name = base.Name; base.Name == "" {
		dict.Name = "own words " + hashOf(base.Dict.Words())
	}
	add := func(has bool, format, value string) {
		if has {
			dict.Name += ", " + fmt.Sprintf(format, value)
		}
	}
	if selection != nil {
		f := selection.Filter
		add(f.MinWeight != nil, "weight %s and up", fmt.Sprint(*cmp.Or(f.MinWeight, new(0.0))))
		add(f.Alphabet != "", "letters %s", f.Alphabet)
		add(len(f.Folds) > 0, "folds %s", fmt.Sprintf("%c", f.Folds))
		add(f.MinLen != 0, "length %s and up", fmt.Sprint(f.MinLen))
		add(f.MaxLen != 0, "length up to %s", fmt.Sprint(f.MaxLen))
		add(len(f.Exclude) > 0, "without words %s", hashOf(slices.Values(slices.Sorted(slices.Values(f.Exclude)))))
		add(len(dict.Own) > 0, "with words %s", hashOf(slices.Values(dict.Own)))
		dict.Earlier = earlierSelections(base.Dict, *selection)
	}
	add(dict.Family, "%s", "for a family")
}

func hashOf(words iter.Seq[string]) string {
	hash := fnv.New64a()
	for word := range words {
		fmt.Fprintln(hash, word)
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// earlierSelections yields a selection from each list that earlier releases had in place of dict.
func earlierSelections(dict *dawg.Dict, selection answer.Selection) iter.Seq[*dawg.Dict] {
	return func(yield func(*dawg.Dict) bool) {
		for list := range earlier.Lists(dict) {
			weights := list.Weights()
			if weights == nil { // that release had no filters either
				continue
			}
			whole, err := gen.BuildWeighted(list.Words, weights, gen.Options{Layout: gen.Fast})
			if err != nil {
				continue
			}
			if selected, err := selection.Select(whole); err == nil && !yield(selected) {
				return
			}
		}
	}
}
