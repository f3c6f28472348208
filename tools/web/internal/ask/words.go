package ask

import (
	"cmp"
	"errors"
	"iter"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/lexbake/lexbake/tools/internal/answer"
)

const maxMatches, maxCompletions = 1000, 20

// A wordList is the first words of a search, which found Count in all.
type wordList struct {
	Count  int      `json:"count"`
	Words  []string `json:"words"`
	Common []string `json:"common"` // the everyday ones among Words
}

// listOf returns nil if words is nil.
func (r *request) listOf(words iter.Seq[string], limit int) *wordList {
	if words == nil {
		return nil
	}
	list := &wordList{Words: []string{}}
	for word := range words {
		if list.Count++; list.Count <= limit {
			list.Words = append(list.Words, word)
		}
	}
	list.Common = r.commonAmong(list.Words)
	return list
}

type wordsQuestion struct {
	answer.ScrabbleRules
	answer.WordMatch
	AnyOrder bool // the text is letters and blanks for an anagram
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

// lookUp puts the questions that suit what was typed. The filter is for a pattern, for letters in any order, and for no text at all.
func lookUp(r *request, q wordsQuestion) (a wordReport, err error) {
	checker, err := answer.WordCheck{}.Answer(r.front)
	if err != nil {
		return a, err
	}
	for _, field := range []*string{&q.Text, &q.Only, &q.Without, &q.Contains} {
		*field = norm.NFC.String(answer.Trim(*field))
	}
	checked, err := checker.Check(q.Text)
	if err != nil {
		return a, err
	}
	var matches iter.Seq[string]
	switch {
	case q.AnyOrder && q.Text != "":
		matches, err = answer.WordAnagram(q.WordMatch).Answer(r.front)
	case q.Text == "" || !checked.Known && strings.ContainsAny(q.Text, "?*[]._"):
		q.Text = cmp.Or(q.Text, "*")
		matches, err = q.Answer(r.front)
	default:
		err = a.describe(r, q, checked.Known)
	}
	a.Matches = r.listOf(matches, maxMatches)
	letter, isForeign := errors.AsType[answer.ForeignLetter](errors.Join(r.notes...))
	if isForeign {
		a.Foreign = string(rune(letter))
	}
	return a, err
}

func (a *wordReport) describe(r *request, q wordsQuestion, known bool) error {
	scoreOf, err := answer.ScrabbleScore{ScrabbleRules: q.ScrabbleRules, Explain: true}.Answer(r.front)
	if err != nil {
		return err
	}
	score, err := scoreOf(q.Text)
	a.Score, a.Known, a.Common = &score, &known, len(r.commonAmong([]string{q.Text})) > 0
	if anagrams, err := (answer.WordAnagram{WordSearch: q.WordSearch}).Answer(r.front); err == nil { // not every word is letters alone
		a.Anagrams = r.listOf(anagrams, maxMatches)
	}
	completions, completeErr := answer.WordComplete{WordSearch: q.WordSearch, Top: new(maxCompletions)}.Answer(r.front)
	if a.Completions = r.listOf(completions, maxCompletions); known {
		return cmp.Or(err, completeErr)
	}
	q.Limit = answer.DefaultSuggestions
	suggestions, suggestErr := answer.WordSuggest{WordSearch: q.WordSearch}.Answer(r.front)
	a.Suggestions = r.listOf(suggestions, q.Limit)
	return cmp.Or(err, completeErr, suggestErr)
}
