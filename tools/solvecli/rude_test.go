package solvecli_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/tools/solvecli"
)

// line runs a command line whose arguments have no spaces.
func line(stdin, args string) result { return lexsolve(stdin, strings.Fields(args)...) }

func TestWhatIsChosenHoldsNoRudeWord(t *testing.T) {
	own := " --dict en-small --words " + tempFile(t, "SHIT\n")
	for _, tt := range []struct {
		stdin, args, word string
		want              string // with no flag, with --rude and with --family: + if the answer has the word
	}{
		{"", "word suggest shiit", "shit", "-+-"},
		{"", "word suggest жоппа", "жопа", "-+-"},
		{"", "word suggest Shit", "shit", "++-"},
		{"", "word suggest shiit" + own, "shit", "++-"},
		{"", "word suggest shiit --words " + tempFile(t, "shit\nshot\n"), "shit", "++-"},
		{"", "word complete fuc --top 3", "fuck", "-+-"},
		{"", "word complete fuck --top 3", "fuck", "++-"},
		{"", "word complete fuc", "fuck", "++-"},
		{"", "word check shit --known", "shit", "++-"},
		{"", "rect find 3x3 --pattern s?x/???/??? --exclude " + tempFile(t, "sax\nsix\nsox\n"), "sex", "-+-"},
		{"", "rect find 3x3 --pattern sex/???/???", "sex", "+++"},
		{"peni.", "crossword fill - --dict en", "penis", "-+-"},
		{"penis", "crossword fill -", "penis", "+++"},
		{".....", "crossword fill - --theme penis", "penis", "+++"},
		{"shi.", "crossword slot - 1A", "shit", "-+-"},
		{"shi.", "crossword slot - 1A" + own, "shit", "++-"},
	} {
		got := ""
		for _, flag := range []string{"", " --rude", " --family"} {
			r := line(tt.stdin, tt.args+flag)
			if r.Code == 2 {
				t.Errorf("%s: %s", tt.args+flag, r.Stderr)
			}
			got += map[bool]string{true: "+", false: "-"}[slices.Contains(strings.Fields(r.Stdout), tt.word)]
		}
		if got != tt.want {
			t.Errorf("%s: %s, want %s", tt.args, got, tt.want)
		}
	}
}

func TestTopCompletionsAreStillAsManyAsAsked(t *testing.T) {
	want := slices.DeleteFunc(en.Dict.Heaviest("fu", 100), en.Rude.Contains)[:10]
	wantOutput(t, line("", "word complete fu --top 10"), strings.Join(want, "\n")+"\n")
}

func TestARefusalNamesRudeWordsAsItsCause(t *testing.T) {
	for stdin, args := range map[string]string{"whor.s": "crossword fill - --common", "": "rect find 4x5 --pattern f?cks/?????/?????/????? --common"} {
		if r := line(stdin, args+" --exclude "+tempFile(t, "whorls\n")); r.Code != 1 || !strings.Contains(r.Stderr, "except for rude words; --rude allows them") {
			t.Errorf("%s: %+v", args, r)
		}
	}
	wantRefusal(t, line("", "word check cat --rude --family"), "not both")
	var stderr strings.Builder
	code := solvecli.Run([]string{"x", "word", "check", "cat", "--family"}, nil, &stderr, &stderr, solvecli.Dictionary{Name: "club", Dict: ensmall.Dict})
	wantRefusal(t, result{Stderr: stderr.String(), Code: code}, "no list of rude words")
}

// The twin of --family is a list that lacks the rude words.
func TestFamilyAnswersAreThoseOfACleanList(t *testing.T) {
	exclude := " --exclude ../../dictdata/en/rude.txt"
	for _, args := range []string{
		"boggle solve sexy/rape/tind/slow --json", "boggle solve sex/qqq", "boggle score", "boggle prove 2x2 --min-score 3",
		"rect count 3x3", "rect list 3x3", "scrabble rack sexrape", "scrabble moves sexrape --limit 50", "scrabble score sex --check",
		"word match ?e?", "word anagram pear", "word near six", "word complete se",
	} {
		args += " --dict en-small"
		whole, family, clean := line("sexy/rape/tind/slow", args), line("sexy/rape/tind/slow", args+" --family"), line("sexy/rape/tind/slow", args+exclude)
		if diff := cmp.Diff(clean.Stdout, family.Stdout); diff != "" || family.Code != clean.Code || family.Stdout == whole.Stdout {
			t.Errorf("%s: exit %d, %d bytes of %d (-want +got):\n%s", args, family.Code, len(family.Stdout), len(whole.Stdout), diff)
		}
	}
}

func wordsOn(t *testing.T, board, flags string) (words []string) {
	t.Helper()
	var solution struct{ Words []struct{ Word string } }
	if err := json.Unmarshal([]byte(line("", "boggle solve --json "+board+" "+flags).Stdout), &solution); err != nil {
		t.Fatal(err)
	}
	for _, w := range solution.Words {
		words = append(words, w.Word)
	}
	return words
}

func TestBoardsToOrder(t *testing.T) {
	count := 40
	if testing.Short() {
		count = 4
	}
	for name, everyday := range map[string]func(string) (float64, bool){"en": en.Dict.Weight, "ru": ru.Dict.Weight} {
		boards := strings.Fields(line("", fmt.Sprintf("boggle roll --count %d --seed 1 --min-words 45 --max-words 50 --common --family --dict %s", count, name)).Stdout)
		if len(slices.Compact(slices.Sorted(slices.Values(boards)))) != count {
			t.Fatalf("%s: the boards are %q", name, boards)
		}
		for _, board := range boards {
			words := slices.DeleteFunc(wordsOn(t, board, ""), func(word string) bool { weight, _ := everyday(word); return weight < 50 })
			if rude := wordsOn(t, board, fmt.Sprintf("--words ../../dictdata/%s/rude.txt", name)); len(words) < 45 || len(words) > 50 || rude != nil {
				t.Errorf("%s has %d everyday words, and spells %q", board, len(words), rude)
			}
		}
	}
	made := strings.TrimSpace(line("", "boggle make 3x3 hits --family --seed 1 --dict en-small").Stdout)
	if words := wordsOn(t, made, ""); !slices.Contains(words, "hits") || slices.ContainsFunc(words, en.Rude.Contains) {
		t.Errorf("%s has %q", made, words)
	}
	for args, want := range map[string]string{"roll --min-words 9999 --dict en-small": "no board with enough words", "make 2x2 this --family": "spells a rude word"} {
		if r := line("", "boggle "+args); r.Code != 1 || r.Stdout != "" || !strings.Contains(r.Stderr, want) {
			t.Errorf("%s: %+v", args, r)
		}
	}
	wantRefusal(t, line("", "boggle roll --min-words 5 --max-words 3"), "--max-words 3: give 5 or more")
	wantRefusal(t, line("", "boggle roll --min-words -1"), "--min-words -1")
}
