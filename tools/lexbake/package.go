package main

import (
	"fmt"
	gobuild "go/build"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
)

// packageFor returns the package that go generate is in, if path is in its folder. Else it
// returns the package of the Go files beside path, or their folder's name.
func packageFor(path string) (string, error) {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	if here, _ := os.Getwd(); dir == here && os.Getenv("GOPACKAGE") != "" && isBuilt(os.Getenv("GOFILE"), path) {
		return os.Getenv("GOPACKAGE"), nil
	}
	entries, _ := os.ReadDir(dir) // the folder need not exist yet
	fallback := ""
	for _, entry := range entries {
		file := entry.Name()
		if filepath.Ext(file) != ".go" || file[0] == '.' || file[0] == '_' {
			continue
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(dir, file), nil, parser.PackageClauseOnly)
		if err != nil {
			continue
		}
		// The old output, a test or a file for another system counts only if no
		// other file does. A script that is never built is usually package main.
		name := strings.TrimSuffix(parsed.Name.Name, "_test")
		built, _ := gobuild.Default.MatchFile(dir, file)
		if built && file != filepath.Base(path) && !strings.HasSuffix(file, "_test.go") {
			return parsed.Name.Name, nil
		}
		if built || name != "main" {
			fallback = name
		}
	}
	if fallback != "" {
		return fallback, nil
	}
	name := strings.NewReplacer("-", "", ".", "", " ", "").Replace(filepath.Base(dir))
	if !token.IsIdentifier(name) {
		return "", fmt.Errorf("the folder name %q makes no Go package name: give --package", filepath.Base(dir))
	}
	return name, nil
}

// isBuilt reports whether the file with a go:generate line can be in the package of the output.
// A script that is never built is not, and an external test's package is only for other tests.
func isBuilt(file, output string) bool {
	if strings.HasSuffix(os.Getenv("GOPACKAGE"), "_test") {
		return strings.HasSuffix(output, "_test.go")
	}
	built, err := gobuild.Default.MatchFile(".", file)
	return file == "" || built || err != nil || os.Getenv("GOPACKAGE") != "main"
}
