package emit_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
)

// tools/firmware/ctest compiles the headers, and gives the C reader these vectors too.
func TestSharedVectors(t *testing.T) {
	text, err := os.ReadFile("testdata/vectors.tsv")
	if err != nil {
		t.Fatal(err)
	}
	var d *dawg.Dict
	checked, digit := 0, map[bool]int{true: 1}
	for line := range strings.Lines(string(text)) {
		if fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t"); fields[0] == "words" {
			d = build(gen.Options{Layout: gen.Compact, Folds: map[rune]rune{'ё': 'е'}, KeepOrder: true}, fields[1:]...)
		} else if len(fields) == 2 {
			var query string
			fmt.Sscanf(fields[0], "%q", &query)
			longest, _ := d.LongestPrefix(query)
			_, indexed := d.Index(query)
			if got := fmt.Sprint(digit[d.Contains(query)], digit[d.HasPrefix(query)], longest, digit[indexed]); got != fields[1] {
				t.Errorf("%s: got %s, want %s", fields[0], got, fields[1])
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("there are no vectors")
	}
}
