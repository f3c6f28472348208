package ask

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
)

func shippedSolver() *Solver {
	return NewSolver(map[string]*dawg.Dict{"en": en.Dict, "ru": ru.Dict}, []*dawg.Dict{en.Rude, ru.Rude}, nil, func(Progress) {})
}

func TestFiltersNarrowPatternsAndAnagrams(t *testing.T) {
	s := newSolver(t)
	for fields, want := range map[string]string{
		`"text":"","only":"acts","contains":"s","minLen":4`: "cats scat",
		`"text":"???","without":"C"`:                        "tax",
		`"text":"ta?","anyOrder":true,"without":"x"`:        "act cat",
	} {
		report := put[wordReport](t, s, "words", fields, "").Answer
		check(t, strings.Fields(want), report.Matches.Words)
		check(t, nil, report.Anagrams)
	}
	check(t, "only", put[wordReport](t, s, "words", `"text":"*","only":"a?"`, "").Mistake.Field)
	check(t, []string{"act", "cat"}, put[wordReport](t, s, "words", `"text":"cat","only":"a?"`, "").Answer.Anagrams.Words)
}

func TestOwnWordsAreNotMarkedEveryday(t *testing.T) {
	s := newSolver(t)
	common := func() []string {
		return put[wordReport](t, s, "words", `"dict":"en-own","text":"??"`, "").Answer.Matches.Common
	}
	put[listReport](t, s, "list", `"name":"a"`, "at\nox\nzo\n")
	check(t, []string{"at"}, common())
	put[listReport](t, s, "list", `"name":"a","weight":"2"`, "zo;80\nqi;10\n")
	check(t, []string{"at", "zo"}, common())
}

func TestTheSwitchForRudeWords(t *testing.T) {
	s := shippedSolver()
	put[listReport](t, s, "list", `"name":"a"`, "shit\nshot\n")
	for choice, want := range map[string][2]bool{
		`"rude":""`: {false, true}, `"rude":"allow"`: {true, true}, `"rude":"none"`: {false, false},
		`"dict":"own"`: {true, true}, `"dict":"en-own","common":true`: {true, true}, `"dict":"own","rude":"none"`: {false, false},
	} {
		suggested := put[wordReport](t, s, "words", choice+`,"text":"shiit"`, "").Answer.Suggestions.Words
		matched := put[wordReport](t, s, "words", choice+`,"text":"sh?t"`, "").Answer.Matches.Words
		if got := [2]bool{slices.Contains(suggested, "shit"), slices.Contains(matched, "shit")}; got != want {
			t.Errorf("%s: suggested and matched are %v, want %v", choice, got, want)
		}
	}
}

func TestRolledBoardsArePlayable(t *testing.T) {
	s := shippedSolver()
	for seed := range 40 {
		fields := fmt.Sprintf(`"dict":%q,"rows":4,"cols":4,"seed":%d`, []string{"en", "ru"}[seed%2], seed)
		board := put[struct{ Board string }](t, s, "roll", fields, "").Answer.Board
		a := put[boggleAnswer](t, s, "boggle", fields+`,"board":`+quoted(board), "").Answer
		if len(a.Common) < 20 {
			t.Errorf("%s has %d everyday words", board, len(a.Common))
		}
		for _, w := range a.Words {
			check(t, false, en.Rude.Contains(w.Word) || ru.Rude.Contains(w.Word))
		}
	}
}

func TestRectanglesOfEverydayWordsComeFirst(t *testing.T) {
	s := shippedSolver()
	lightest := func(fields string) (least float64) {
		least = 100
		for _, row := range put[rectangle](t, s, "rectangle", fields, "").Answer.Rows[1:] {
			weight, _ := en.Dict.Weight(row)
			least = min(least, weight)
		}
		return least
	}
	check(t, true, lightest(`"rows":5,"cols":5`) >= 50)
	check(t, true, lightest(`"rows":4,"cols":5,"pattern":"shoon/...../...../....."`) >= 50)
	check(t, true, lightest(`"rows":3,"cols":9,"distinct":true`) >= familiarWeight)
	check(t, true, lightest(`"rows":3,"cols":13`) < familiarWeight)
}
