package solvecli_test

import (
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/ru"
)

func TestEverydayWordsAreKnown(t *testing.T) {
	wantOutput(t, lexsolve("", strings.Fields("word check aa ab al intro app max bio деньги качели щипцы чат")...), "")
	wantOutput(t, lexsolve("", strings.Fields("word check --common house walked дом деньги")...), "")
}

// A filter on a baked list keeps what it keeps of the list's file.
func TestFiltersOnBakedLists(t *testing.T) {
	if testing.Short() {
		t.Skip("reads a whole list again and again")
	}
	for _, filter := range []string{"--min-len 5 --max-len 6", "--alphabet абвгдеклмнор", "--exclude " + tempFile(t, "Ёж\nдом\n"), "--common"} {
		ask := func(source string) result {
			return lexsolve("", strings.Fields("word match * "+filter+" "+source)...)
		}
		want := ask("--words ../../dictdata/ru/weights.tsv --format tsv --weight 2 --fold ё=е").Stdout
		if n := strings.Count(want, "\n"); n == 0 || n >= ru.Dict.Len() {
			t.Errorf("%s keeps %d words", filter, n)
		}
		wantOutput(t, ask("--dict ru"), want)
	}
}

func TestWordsAddToABakedList(t *testing.T) {
	mine := tempFile(t, "Zorbl\n")
	wantOutput(t, lexsolve("", "word", "check", "zorbl", "cat", "--dict", "en-small", "--words", mine), "")
	wantOutput(t, lexsolve("", "word", "check", "zorbl", "cat", "--dict", "en", "--common", "--words", mine), "")
}
