package work

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestVocabularyIsWrittenAsDocumented(t *testing.T) {
	v := Vocabulary{Source: "en", Letters: "acdgost", Words: []string{"cat", "cats", "cot", "dog"}}
	if diff := cmp.Diff("source \"en\"\nletters acdgost\nwords 0cat3s1ot0dog\n", string(v.encode())); diff != "" {
		t.Error(diff)
	}
}

func TestVocabularyComesBack(t *testing.T) {
	rng, letters := rand.New(rand.NewPCG(1, 2)), []rune("abяю語")
	for range 200 {
		var words []string
		for range rng.IntN(40) {
			word := make([]rune, 1+rng.IntN(14))
			for i := range word {
				word[i] = letters[rng.IntN(1+rng.IntN(len(letters)))]
			}
			words = append(words, string(word))
		}
		slices.Sort(words)
		want := Checkpoint{"rect", "d", "q", []string{"own"}, &Vocabulary{Source: "a\n\"b\"", Letters: string(letters), Words: slices.Compact(words)}}
		got, err := ParseCheckpoint("rect", want.Encode())
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Vocabulary{})); diff != "" || err != nil {
			t.Fatal(err, diff)
		}
	}
}

func TestDamagedVocabulariesAreRefused(t *testing.T) {
	for _, words := range []string{"ab", "1a", "0b0a", "0a1", "0", "0c", "0ab0ab", "0ab0abb", "0a 0b", "99999999999999999999a"} {
		if v, ok := parseVocabulary(strings.Split("source \"en\"\nletters ab\nwords "+words, "\n")); ok {
			t.Errorf("%s was read as %q", words, v.Words)
		}
	}
}

// A checkpoint's checksum keeps FuzzCheckpoint from reaching this parser.
func FuzzVocabulary(f *testing.F) {
	f.Add(`"en"`, "acdgost", "0cat3s1ot0dog")
	f.Add(`"ru"`, "аб1", "0аб1ба")
	f.Fuzz(func(t *testing.T, source, letters, words string) {
		v, ok := parseVocabulary([]string{"source " + source, "letters " + letters, "words " + words})
		if ok && (!slices.IsSorted(v.Words) || strings.Trim(strings.Join(v.Words, ""), letters) != "") {
			t.Errorf("%q was read as %q", words, v.Words)
		}
	})
}
