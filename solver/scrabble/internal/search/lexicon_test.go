package search

import (
	"errors"
	"testing"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/solver/scrabble/internal/tileset"
)

// The search is fastest where each symbol is one letter of the dictionary, so the usual sets must not lose that.
func TestWhichLexiconsAreDirect(t *testing.T) {
	for _, c := range []struct {
		tiles, word string
		want        bool
	}{
		{"", "quiz", true}, {"en", "o'clock", true}, {"ru", "еж", true}, {"pl", "żal", true},
		{"ru", "ещё", false}, {"fr", "élève", false}, {"de", "fuß", false}, {"es", "chorro", false},
	} {
		set, setErr := tileset.BuiltIn(c.tiles)
		dict, dictErr := gen.Build([]string{c.word}, gen.Options{})
		if err := errors.Join(setErr, dictErr); err != nil {
			t.Fatal(err)
		}
		if got := newLexicon(dict, set).direct; got != c.want {
			t.Errorf("tiles %q with %s: direct is %v", c.tiles, c.word, got)
		}
	}
}
