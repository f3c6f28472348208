package emit

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"regexp"
	"strings"

	"github.com/lexbake/lexbake/dictdata"
)

// prefixed returns what one of the reader's names is in the file of the
// dictionary called dict. Two dictionaries in a package share no name.
func prefixed(dict, name string) string {
	switch {
	case name == "Dict":
		return dict + "Set"
	case token.IsExported(name):
		return dict + name
	}
	return "_" + dict + "_" + name
}

// standaloneReader returns the declarations of package dawg's core, with their
// package-level names prefixed. Of the comments, only those of exported methods
// stay, for go doc and editors; the rest would name the wrong things.
func standaloneReader(dict string) (string, error) {
	source := dictdata.ReaderSource()
	paths, err := fs.Glob(source, "dawg/*.go")
	if err != nil {
		return "", err
	}
	fset := token.NewFileSet()
	var files []*ast.File
	for _, path := range paths {
		text, err := fs.ReadFile(source, path)
		if err != nil {
			return "", err
		}
		file, err := parser.ParseFile(fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return "", err
		}
		files = append(files, file)
	}
	// With no importer, this also holds the core to no imports and Go 1.18.
	info := &types.Info{Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{}}
	pkg, err := (&types.Config{GoVersion: "go1.18"}).Check("dawg", fset, files, info)
	if err != nil {
		return "", fmt.Errorf("the reader cannot stand alone: %w", err)
	}
	for _, idents := range []map[*ast.Ident]types.Object{info.Defs, info.Uses} {
		for id, object := range idents {
			if object != nil && object.Parent() == pkg.Scope() {
				id.Name = prefixed(dict, id.Name)
			}
		}
	}
	var out strings.Builder
	for _, file := range files {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil && f.Name.IsExported() {
				out.WriteString(methodDoc(f, dict, pkg.Scope()))
			}
			dropComments(decl)
			if err := format.Node(&out, fset, decl); err != nil {
				return "", err
			}
			out.WriteString("\n\n")
		}
	}
	return out.String(), nil
}

// methodDoc returns f's doc comment with the reader's names prefixed. A name
// after a dot, or at the start, is a method's, and stays.
func methodDoc(f *ast.FuncDecl, dict string, reader *types.Scope) string {
	name := regexp.MustCompile(`[ \[][A-Z]\w*`)
	text := name.ReplaceAllStringFunc(f.Doc.Text(), func(s string) string {
		if reader.Lookup(s[1:]) == nil {
			return s
		}
		return s[:1] + prefixed(dict, s[1:])
	})
	var doc strings.Builder
	for line := range strings.Lines(text) {
		doc.WriteString("// " + line)
	}
	return doc.String()
}

func dropComments(decl ast.Decl) {
	ast.Inspect(decl, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			n.Doc = nil
		case *ast.GenDecl:
			n.Doc = nil
		case *ast.Field:
			n.Doc, n.Comment = nil, nil
		case *ast.ValueSpec:
			n.Doc, n.Comment = nil, nil
		case *ast.TypeSpec:
			n.Doc, n.Comment = nil, nil
		}
		return true
	})
}
