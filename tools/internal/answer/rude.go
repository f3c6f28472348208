package answer

import (
	"slices"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/message"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/lookup"
)

// Rudeness says which words are rude, and what becomes of them. With the zero value, none is left out of anything.
type Rudeness struct {
	Lists []*dawg.Dict // of rude words; none is offered
	Own   []string     // the user's own words, sorted; they are offered even if they are rude
	// Family leaves rude words out of exhaustive answers too, and makes no exception for Own.
	Family bool
}

func (r Rudeness) isRude(word string) bool {
	return slices.ContainsFunc(r.Lists, func(list *dawg.Dict) bool { return list.Contains(word) })
}

// hides reports whether a word is left out of every answer.
func (r Rudeness) hides(word string) bool { return r.Family && r.isRude(word) }

// withholds reports whether a word is left out of what Lexbake chooses for the user, such as a fill or a suggestion.
func (r Rudeness) withholds(word string) bool {
	_, isOwn := slices.BinarySearch(r.Own, word)
	return (r.Family || !isOwn) && r.isRude(word)
}

// skip returns withholds for a solver, or nil if no word is withheld.
func (r Rudeness) skip() func(word string) bool {
	if len(r.Lists) == 0 {
		return nil
	}
	return r.withholds
}

// shown returns the dictionary without the words that it hides. That takes a rebuild, so it is for the solvers that cannot skip words.
func (d *Dictionary) shown() (dict *dawg.Dict, err error) {
	if !d.Family || d.Len() == 0 {
		return d.Dict, nil
	}
	if d.family == nil {
		d.family, err = Selection{Filter: Folding(d.Dict), Skip: d.isRude}.Select(d.Dict)
	}
	return d.family, err
}

// avoided returns as one dictionary the rude words in the scripts of d's letters, or nil if there are none.
func (d *Dictionary) avoided() (*dawg.Dict, error) {
	lists := slices.DeleteFunc(slices.Clone(d.Lists), func(list *dawg.Dict) bool {
		return !slices.ContainsFunc([]rune(alphabet(d.Dict)), func(r rune) bool { return list.Letter(r) != dawg.NoLetter })
	})
	if len(lists) <= 1 {
		return append(lists, nil)[0], nil
	}
	var words []string
	for _, list := range lists {
		words = slices.AppendSeq(words, list.Words())
	}
	return gen.Build(words, gen.Options{Layout: gen.Fast, Folds: map[rune]rune{'ё': 'е'}})
}

// adviseIfOnlyRude adds to the error of a line that no word fits, if a withheld word fits its pattern.
func (d *Dictionary) adviseIfOnlyRude(err error, pattern string) error {
	if words, fault := lookup.Match(d.Dict, pattern); fault == nil {
		if fitting := slices.Collect(words); len(fitting) > 0 && !slices.ContainsFunc(fitting, func(word string) bool { return !d.withholds(word) }) {
			return onlyRude(err)
		}
	}
	return err
}

func onlyRude(err error) error {
	return Advised{message.Errorf("%w, except for rude words", err), AllowRude}
}
