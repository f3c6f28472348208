package emit_test

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
)

// The copy of the reader is cut to fit its dictionary and its methods, so every mix must still compile.
func TestAnyStandaloneCopyCompiles(t *testing.T) {
	methods := strings.Fields("Contains ContainsBytes HasPrefix Rank Word Words Keys Index At Weight Heaviest Find FindWhole LongestSuffix MatchSuffix Root Len Get GetBytes All Values")
	rng := rand.New(rand.NewPCG(1, 2))
	coin := func() bool { return rng.IntN(2) == 0 }
	rounds := 120
	if testing.Short() {
		rounds = 12
	}
	for round := range rounds {
		words := [][]string{{"a", "b"}, {"é", "ς", "a key of more than 15 bytes"}, nil}[rng.IntN(3)]
		for r := rune(0x4E00); len(words) == 0 || r > 0x4E00 && r < 0x4F40; r++ {
			words = append(words, string(r))
		}
		how := gen.Options{Layout: []gen.Layout{gen.Fast, gen.Compact, gen.Hash}[round%3], Exact: coin(), KeepOrder: coin(), IgnoreASCIICase: rng.IntN(4) == 0}
		how.LooseSpaces = !how.Exact && !how.IgnoreASCIICase && coin()
		opts, known := emit.Options{Package: "p", Standalone: true}, methods[:len(methods)-4]
		if coin() {
			for _, word := range words {
				opts.Values = append(opts.Values, wordlist.Entry{Word: word, Value: "1"}, wordlist.Entry{Word: word, Value: "1"})
			}
			opts.ValueType, opts.Multi, known = []string{"string", "int", "bool", "float", "[]byte"}[rng.IntN(5)], coin(), methods[:len(methods)-1]
			if opts.Multi {
				known = methods
			}
		}
		for range rng.IntN(4) {
			opts.Methods = append(opts.Methods, known[len(known)-1-min(rng.IntN(len(known)), rng.IntN(2*len(known)))])
		}
		var source bytes.Buffer
		fset := token.NewFileSet()
		err := emit.Go(&source, build(how, words...), opts)
		if err == nil {
			var file *ast.File
			if file, err = parser.ParseFile(fset, "", &source, 0); err == nil {
				_, err = (&types.Config{GoVersion: "go1.18"}).Check("p", fset, []*ast.File{file}, nil)
			}
		}
		if err != nil {
			t.Errorf("%+v, %s, multi %v, %v: %v", how, opts.ValueType, opts.Multi, opts.Methods, err)
		}
	}
}
