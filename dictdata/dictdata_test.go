package dictdata_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata"
	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ensmall"
	"github.com/lexbake/lexbake/dictdata/ru"
)

func TestShippedTablesHoldTheirLists(t *testing.T) {
	for name, shipped := range map[string]struct {
		dict   *dawg.Dict
		notice string
	}{"en": {en.Dict, en.DictNotice}, "ensmall": {ensmall.Dict, ensmall.DictNotice}, "ru": {ru.Dict, ru.DictNotice}} {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name == "en" {
				t.Skip("too large for a short run")
			}
			text, err := os.ReadFile(name + "/words.txt")
			if err != nil {
				t.Fatal(err)
			}
			d := shipped.dict
			for word := range strings.FieldsSeq(string(text)) {
				if !d.Contains(word) || !d.Contains(strings.ToUpper(word)) {
					t.Fatalf("%s is missing", word)
				}
			}
			words := slices.Compact(slices.Sorted(strings.FieldsSeq(strings.ReplaceAll(string(text), "ё", "е"))))
			if got := slices.Collect(d.Words()); !slices.Equal(words, got) || d.Len() != len(words) {
				t.Fatalf("Len() = %d, words (-want +got):\n%s", d.Len(), cmp.Diff(words, got))
			}
			for want, word := range words {
				rank, _ := d.Rank(word)
				back, _ := d.Word(want)
				root, _ := d.RootOfLength(len([]rune(word)))
				if end, _ := root.Walk(word); rank != want || back != word || !end.Final() {
					t.Fatalf("%s: rank %d, want %d; Word gives %s; found by length: %v", word, rank, want, back, end.Final())
				}
			}
			if n := testing.AllocsPerRun(10, func() { d.Contains(words[7]); d.HasPrefix(words[9]); d.Rank(words[5]) }); n != 0 {
				t.Errorf("look-ups make %v allocations", n)
			}
			if notice, err := os.ReadFile(name + "/NOTICE"); err != nil || string(notice) != shipped.notice {
				t.Errorf("DictNotice is not the file NOTICE (%v)", err)
			}
		})
	}
}

func ExampleReaderSource() {
	files, _ := fs.Glob(dictdata.ReaderSource(), "dawg/c*.go")
	fmt.Println(files)
	// Output: [dawg/compact.go dawg/cursor.go]
}
