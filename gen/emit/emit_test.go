package emit_test

import (
	"bytes"
	"go/ast"
	"go/constant"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"log"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/gen/wordlist"
)

func build(opts gen.Options, words ...string) *dawg.Dict {
	d, err := gen.Build(words, opts)
	if err != nil {
		log.Fatal(err)
	}
	return d
}

func TestUsersTextStaysText(t *testing.T) {
	hostile := "\"`\\*/\n\t\trowsOfEdges,\nfunc init() { panic(0) }\r//go:build ignore\ufeff\x00\xff"
	for _, layout := range []gen.Layout{gen.Fast, gen.Compact} {
		for _, standalone := range []bool{false, true} {
			var out, again bytes.Buffer
			opts := emit.Options{Package: "p", Name: "rowsOfEdges", Notice: hostile, Sources: []emit.Source{{Name: hostile}}, Standalone: standalone}
			for _, w := range []*bytes.Buffer{&out, &again} {
				if err := emit.Go(w, build(gen.Options{Layout: layout, ByLength: true}, "\"`\\*/", "func init(){}", "ёж"), opts); err != nil {
					t.Fatal(err)
				}
			}
			formatted, err := format.Source(out.Bytes())
			if err != nil || !bytes.Equal(formatted, out.Bytes()) || !bytes.Equal(out.Bytes(), again.Bytes()) {
				t.Fatalf("%s: the output is not gofmt-clean, or not the same twice: %v\n%s", layout, err, cmp.Diff(out.String(), string(formatted)))
			}
			file, err := parser.ParseFile(token.NewFileSet(), "", out.Bytes(), parser.ParseComments|parser.SkipObjectResolution)
			if err != nil || !ast.IsGenerated(file) || file.Doc != nil {
				t.Fatalf("%s: no generated header apart from the package comment: %v", layout, err)
			}
			var notice string
			ast.Inspect(file, func(n ast.Node) bool {
				if f, ok := n.(*ast.FuncDecl); ok && (!standalone || f.Name.Name == "init") {
					t.Errorf("%s: the output declares func %s", layout, f.Name)
				}
				if v, ok := n.(*ast.ValueSpec); ok && v.Names[0].Name == "rowsOfEdgesNotice" {
					notice, _ = strconv.Unquote(v.Values[0].(*ast.BasicLit).Value)
				}
				return true
			})
			if notice != hostile {
				t.Errorf("%s: the notice is %q", layout, notice)
			}
		}
	}
}

func TestBadNames(t *testing.T) {
	d := build(gen.Options{}, "a")
	for _, name := range []string{"a b", "x;func init(){}", "1st", "type", "_", "a.b", "x\n"} {
		for _, opts := range []emit.Options{{Package: name}, {Package: "p", Name: name}} {
			if err := emit.Go(io.Discard, d, opts); err == nil || !strings.Contains(err.Error(), strconv.Quote(name)) {
				t.Errorf("%+v: error %v", opts, err)
			}
		}
	}
	for _, name := range []string{"init", "main", "dawg", "uint32", "len"} {
		if emit.Go(io.Discard, d, emit.Options{Package: "p", Name: name}) == nil {
			t.Errorf("took the name %s, which would not compile", name)
		}
	}
}

func TestDOTLabels(t *testing.T) {
	var out strings.Builder
	if err := emit.DOT(&out, build(gen.Options{}, "\" \\&\x01")); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`"\""`, `"U+0020"`, `"\\"`, `"&amp;"`, `"U+0001"`} {
		if !strings.Contains(out.String(), "[label="+want+"];\n") {
			t.Errorf("no label %s in:\n%s", want, &out)
		}
	}
}

func TestLongStringsAreSplit(t *testing.T) {
	for _, size := range []int{14_000, 16_000, 70_000, 600_000} {
		long := strings.Repeat("é\x00", size/3)
		var out bytes.Buffer
		values := []wordlist.Entry{{Word: "a", Value: long}}
		if err := emit.Go(&out, build(gen.Options{}, "a"), emit.Options{Package: "p", Notice: long, Values: values, Standalone: true}); err != nil {
			t.Fatal(err)
		}
		if formatted, err := format.Source(out.Bytes()); err != nil || !bytes.Equal(formatted, out.Bytes()) {
			t.Errorf("%d bytes: the output is not gofmt-clean: %v", size, err)
		}
		for line := range bytes.Lines(out.Bytes()) {
			if len(line) > 64_000 {
				t.Fatalf("%d bytes: a line has %d", size, len(line))
			}
		}
		fset := token.NewFileSet()
		file, _ := parser.ParseFile(fset, "", out.Bytes(), 0)
		pkg, err := new(types.Config).Check("p", fset, []*ast.File{file}, nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range []string{"DictNotice", "_Dict_map_fields0_text"} {
			if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && constant.StringVal(c.Val()) != long || !ok && size > 15_000 {
				t.Errorf("%d bytes: %s is not the text", size, name)
			}
		}
	}
}
