package ask

import (
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/solver/lookup"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

const maxMatches, maxSuggestions, maxCompletions = 1000, 10, 20

// A wordList is the first words of a search, which found Count in all.
type wordList struct {
	Count  int      `json:"count"`
	Words  []string `json:"words"`
	Common []string `json:"common"` // the everyday ones among Words
}

func listOf(dict *dawg.Dict, words iter.Seq[string], limit int) wordList {
	list := wordList{Words: []string{}}
	for word := range words {
		if list.Count++; list.Count <= limit {
			list.Words = append(list.Words, word)
		}
	}
	list.Common = commonAmong(dict, list.Words)
	return list
}

type wordsQuestion struct {
	setup
	Text     string
	Contains string // letters that a pattern's words must have
}

// A wordReport has the parts that suit a word, or those that suit a pattern.
type wordReport struct {
	Known       *bool              `json:"known,omitempty"`
	Common      bool               `json:"common"`
	Score       *answer.ScoredWord `json:"score,omitempty"`
	Suggestions *wordList          `json:"suggestions,omitempty"`
	Completions *wordList          `json:"completions,omitempty"`
	Matches     *wordList          `json:"matches,omitempty"`
	Anagrams    *wordList          `json:"anagrams,omitempty"`
	Foreign     string             `json:"foreign"` // a letter that no word has
}

func lookUp(r *request, q wordsQuestion) (a wordReport, err error) {
	opened, err := r.open()
	if err != nil {
		return a, err
	}
	dict, text := opened.Dict, norm.NFC.String(answer.Trim(q.Text))
	if letter, found := answer.ForeignLetter(dict, text); found {
		a.Foreign = string(letter)
	}
	isPattern := !dict.Contains(text) && strings.ContainsAny(text, "?*[]._")
	if !isPattern || !strings.ContainsAny(text, "*[]") {
		if anagrams, err := lookup.Anagrams(dict, text); err == nil { // not every word is letters alone
			a.Anagrams = new(listOf(dict, anagrams, maxMatches))
		}
	}
	if !isPattern {
		return a, a.describe(dict, text, q.setup)
	}
	matches, err := lookup.Match(dict, text)
	if letters := norm.NFC.String(answer.Trim(q.Contains)); err == nil && letters != "" {
		matches, err = lookup.Containing(dict, matches, letters)
		err = inField("contains", err)
	}
	if err == nil {
		a.Matches = new(listOf(dict, matches, maxMatches))
	}
	return a, err
}

func (a *wordReport) describe(dict *dawg.Dict, word string, tiles setup) error {
	rules, err := tiles.rules()
	if err != nil {
		return err
	}
	score, _ := answer.ScoreWord(word, rules.Tiles(), nil, true)
	a.Score, a.Known, a.Common = &score, new(dict.Contains(word)), len(commonAmong(dict, []string{word})) > 0
	a.Completions = new(listOf(dict, slices.Values(dict.Heaviest(word, maxCompletions)), maxCompletions))
	if *a.Known {
		return nil
	}
	suggestions, err := lookup.Suggest(dict, word)
	a.Suggestions = new(listOf(dict, slices.Values(suggestions[:min(len(suggestions), maxSuggestions)]), maxSuggestions))
	return err
}
