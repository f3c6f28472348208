package emit

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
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
// package-level names prefixed. Comments would name the wrong things, and are
// left out.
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
		file, err := parser.ParseFile(fset, path, text, parser.SkipObjectResolution)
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
			if err := format.Node(&out, fset, decl); err != nil {
				return "", err
			}
			out.WriteString("\n\n")
		}
	}
	return out.String(), nil
}
