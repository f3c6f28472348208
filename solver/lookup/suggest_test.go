package lookup

import (
	"iter"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
)

func TestSuggestKnowsCommonSlips(t *testing.T) {
	for dict, pairs := range map[*dawg.Dict]map[string]string{
		en.Dict: {"teh": "the", "Recieve": "receive", "acomodate": "accommodate", "definately": "definitely", "form": "form"},
		ru.Dict: {"сабака": "собака", "расказ": "рассказ", "Ёжик": "ежик"},
	} {
		for typed, want := range pairs {
			if got, err := Suggest(dict, typed); err != nil || len(got) == 0 || got[0] != want {
				t.Errorf("%s: got %q, %v; want %s first", typed, got, err, want)
			}
		}
	}
}

func TestSuggestAgainstAScan(t *testing.T) {
	for tr := range trials(t) {
		typed := append(tr.word(), tr.letter())
		within := func(edits int) []string {
			return filter(tr.words, func(word string) bool { return plainDistance([]rune(word), typed, true) <= edits })
		}
		got, err := Suggest(tr.dicts[tr.IntN(len(tr.dicts))], string(typed))
		if slices.Sort(got); err != nil || !slices.Equal(got, within(2)) && !slices.Equal(got, within(3)) {
			t.Fatalf("%s: %v (-want +got):\n%s", string(typed), err, gocmp.Diff(within(2), got))
		}
	}
}

func TestContainingAgainstAScan(t *testing.T) {
	containing := func(dict *dawg.Dict, letters string) (iter.Seq[string], error) {
		return Containing(dict, dict.Words(), letters)
	}
	for tr := range trials(t) {
		letters := tr.text(1 + tr.IntN(3))
		wantWords(t, containing, tr.dicts, letters, filter(tr.words, func(word string) bool {
			for _, r := range letters {
				before, after, found := strings.Cut(word, string(r))
				if word = before + after; !found {
					return false
				}
			}
			return true
		}))
	}
}

func TestOnlyAndWithoutAgainstAScan(t *testing.T) {
	only := func(dict *dawg.Dict, letters string) (iter.Seq[string], error) {
		return Only(dict, dict.Words(), letters)
	}
	without := func(dict *dawg.Dict, letters string) (iter.Seq[string], error) {
		return Without(dict, dict.Words(), letters)
	}
	for tr := range trials(t) {
		letters := tr.text(1 + tr.IntN(4))
		wantWords(t, only, tr.dicts, letters, filter(tr.words, func(word string) bool { return strings.Trim(word, letters) == "" }))
		wantWords(t, without, tr.dicts, letters, filter(tr.words, func(word string) bool { return !strings.ContainsAny(word, letters) }))
	}
	wantWords(t, only, builds(t, strings.Fields("abc cab cad x"), gen.Options{}), "A-C, x", strings.Fields("abc cab x"))
}

// The letters that one filter keeps are those that the other drops.
func FuzzLetterFilters(f *testing.F) {
	words := strings.Fields("a b c d ё я")
	dict := builds(f, words, gen.Options{})[0]
	for _, seed := range []string{"ab", "a-c", "Ё, d", "c-a", "a-", "?", `\`, "]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, letters string) {
		kept, err := Only(dict, dict.Words(), letters)
		others, otherErr := Without(dict, dict.Words(), letters)
		if err != nil && otherErr != nil {
			return
		}
		all := slices.AppendSeq(slices.Collect(kept), others)
		if slices.Sort(all); !slices.Equal(all, slices.Collect(dict.Words())) {
			t.Errorf("%q parts the words into %q", letters, all)
		}
	})
}

func BenchmarkSuggest(b *testing.B) {
	typed := strings.Fields("teh recieve acomodate definately wierd seperate occured untill enviroment neccessarily")
	for i := 0; b.Loop(); i++ {
		if _, err := Suggest(en.Dict, typed[i%len(typed)]); err != nil {
			b.Fatal(err)
		}
	}
}
