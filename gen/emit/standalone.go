package emit

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/dictdata"
	"github.com/lexbake/lexbake/dictdata/dawg"
)

const readerLicence = "Copyright (c) 2026 The Lexbake Authors. SPDX-License-Identifier: MIT"

// standIns take the place of the files of package dawg that have imports.
const standIns = `package dawg

type FileV1 struct{}

func (*FileV1) open() *Dict { return nil }

func foldProduct(x, y uint64) uint64 {
	const low = 1<<32 - 1
	middle := x>>32*(y&low) + x&low*(y&low)>>32
	return (x>>32*(y>>32) + middle>>32 + (middle&low+x&low*(y>>32))>>32) ^ x*y
}

// Words returns all words in code-point order, which is the order of ranks.
func (d *Dict) Words() func(yield func(string) bool) { return d.WordsWithPrefix("") }

// WordsWithPrefix returns the words that start with prefix, in code-point
// order and spelled as the dictionary spells them.
func (d *Dict) WordsWithPrefix(prefix string) func(yield func(string) bool) {
	return func(yield func(string) bool) { d.yieldWords(prefix, yield) }
}

// Keys returns all words in the order of At.
func (d *Dict) Keys() func(yield func(string) bool) { return d.yieldKeys }
`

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

// A readerCopy is the part of package dawg that one dictionary needs.
type readerCopy struct {
	source string
	fields map[string]bool // those of the tables that it reads, such as "TablesV1.Edges"

	fset  *token.FileSet
	files []*ast.File
	pkg   *types.Package
	info  *types.Info
}

// copyReader returns the reader with no code for what d lacks, and with only what the wanted methods and some more
// expressions on d use. Of the comments, only those of exported methods stay; the rest would name the wrong things.
func (f *file) copyReader(d *dawg.Dict, uses []string) (*readerCopy, error) {
	c := &readerCopy{fset: token.NewFileSet(), fields: map[string]bool{}}
	texts := [][]byte{fmt.Appendf([]byte(standIns), "func uses(d *Dict) {\n_ = %s\n}", strings.Join(append(uses, "d"), "\n_ = "))}
	paths, _ := fs.Glob(dictdata.ReaderSource(), "dawg/*.go")
	for _, path := range paths {
		text, _ := fs.ReadFile(dictdata.ReaderSource(), path) // it is embedded
		// No copy has a file to load.
		texts = append(texts, regexp.MustCompile(`\n\td = d\.Loaded\(\)|\.Loaded\(\)`).ReplaceAll(text, nil))
	}
	for _, text := range texts {
		file, err := parser.ParseFile(c.fset, "", text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		c.files = append(c.files, file)
	}
	if err := c.specialize(d); err != nil {
		return nil, fmt.Errorf("the reader cannot stand alone: %w", err)
	}
	roots, err := f.roots(c.pkg.Scope())
	if err != nil {
		return nil, err
	}
	needed := c.reach(roots)
	delete(needed, c.pkg.Scope().Lookup("uses"))
	return c, c.print(f.Name, needed)
}

// roots returns the methods that the user wants, and what their results need.
func (f *file) roots(reader *types.Scope) ([]types.Object, error) {
	roots, known := []types.Object{reader.Lookup("uses")}, []string{"Get", "GetBytes", "All", "Values"}
	if f.Values == nil {
		known = nil
	} else if !f.Multi {
		known = known[:3]
	}
	walks := f.wants("Root") || f.wants("RootOfLength")
	for _, name := range [...]string{"Dict", "Cursor", "Edges"} {
		for method := range reader.Lookup(name).Type().(*types.Named).Methods() {
			if name == "Dict" && method.Exported() && method.Name() != "Loaded" {
				if known = append(known, method.Name()); f.wants(method.Name()) {
					roots = append(roots, method)
				}
			} else if name != "Dict" && walks && method.Exported() {
				roots = append(roots, method, reader.Lookup("NoLetter"), reader.Lookup("MaskLetters"))
			}
		}
	}
	for _, name := range f.Methods {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("this dictionary has no method %q; it has %s", name, strings.Join(slices.Sorted(slices.Values(known)), ", "))
		}
	}
	return roots, nil
}

// reach returns the declarations and the fields that the roots use, at any depth.
func (c *readerCopy) reach(roots []types.Object) map[types.Object]bool {
	declared := map[types.Object]ast.Node{}
	for _, file := range c.files {
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.FuncDecl:
				declared[c.info.Defs[n.Name]] = n
				return false
			case *ast.TypeSpec:
				if declared[c.info.Defs[n.Name]] = n; isTable(n) {
					declared[c.info.Defs[n.Name]] = n.Name // its fields count one by one
				}
			case *ast.Field:
				for _, name := range n.Names {
					declared[c.info.Defs[name]] = n.Type
				}
			case *ast.ValueSpec:
				for _, name := range n.Names {
					declared[c.info.Defs[name]] = n
				}
			}
			return true
		})
	}
	needed := map[types.Object]bool{}
	var visit func(types.Object)
	visit = func(object types.Object) {
		if node := declared[object]; node != nil && !needed[object] {
			needed[object] = true
			for n := range ast.Preorder(node) {
				if id, ok := n.(*ast.Ident); ok {
					visit(c.info.Uses[id])
				}
			}
		}
	}
	for _, root := range roots {
		visit(root)
	}
	return needed
}

func isTable(t *ast.TypeSpec) bool {
	return t.Name.Name == "Dict" || strings.HasSuffix(t.Name.Name, "V1")
}

// print sets c.source to the needed declarations, with their package-level names prefixed.
func (c *readerCopy) print(dict string, needed map[types.Object]bool) error {
	unneeded := func(name *ast.Ident) bool { return !needed[c.info.Defs[name]] }
	var out, code bytes.Buffer
	for _, file := range c.files {
		for _, decl := range file.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				if unneeded(decl.Name) {
					continue
				} else if decl.Recv != nil && decl.Name.IsExported() {
					out.WriteString(methodDoc(decl, dict, c.pkg.Scope()))
				}
			case *ast.GenDecl:
				if decl.Specs = slices.DeleteFunc(decl.Specs, func(spec ast.Spec) bool { return c.trim(spec, unneeded) }); len(decl.Specs) == 0 {
					continue
				}
			}
			for n := range ast.Preorder(decl) {
				switch n := n.(type) {
				case *ast.Ident:
					if object := c.info.ObjectOf(n); object != nil && object.Parent() == c.pkg.Scope() {
						n.Name = prefixed(dict, n.Name)
					}
				case *ast.FuncDecl:
					n.Doc = nil
				case *ast.GenDecl:
					n.Doc = nil
				case *ast.Field:
					n.Doc, n.Comment = nil, nil
				case *ast.ValueSpec:
					n.Doc, n.Comment = nil, nil
				}
			}
			code.Reset()
			if err := format.Node(&code, c.fset, decl); err != nil {
				return err
			}
			out.Write(regexp.MustCompile(`\n+`).ReplaceAll(code.Bytes(), []byte("\n"))) // where code was cut
			out.WriteString("\n\n")
		}
	}
	c.source = out.String()
	return nil
}

// trim takes the unneeded fields out of a table's type, and reports whether the whole spec is unneeded.
func (c *readerCopy) trim(spec ast.Spec, unneeded func(*ast.Ident) bool) bool {
	t, isType := spec.(*ast.TypeSpec)
	if !isType {
		return !slices.ContainsFunc(spec.(*ast.ValueSpec).Names, func(name *ast.Ident) bool { return !unneeded(name) })
	}
	if isTable(t) {
		fields := t.Type.(*ast.StructType).Fields
		fields.List = slices.DeleteFunc(fields.List, func(field *ast.Field) bool {
			field.Names = slices.DeleteFunc(field.Names, unneeded)
			for _, name := range field.Names {
				c.fields[t.Name.Name+"."+name.Name] = true
			}
			return len(field.Names) == 0
		})
	}
	return unneeded(t.Name)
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
