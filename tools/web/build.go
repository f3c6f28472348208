package main

import (
	"bytes"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/dictdata/en"
	"github.com/lexbake/lexbake/dictdata/ru"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
	"github.com/lexbake/lexbake/tools/internal/answer"
)

const module = "github.com/lexbake/lexbake"

//go:embed page
var page embed.FS

// build returns the page's files by name.
func build() (map[string][]byte, error) {
	files := map[string][]byte{}
	err := fs.WalkDir(page, "page", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && path.Ext(name) != ".ts" && d.Name() != "tsconfig.json" {
			files[strings.TrimPrefix(name, "page/")], err = page.ReadFile(name)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	folders, err := goTool(nil, "list", "-f", "{{.Dir}}", module, "golang.org/x/text/unicode/norm", "unicode")
	if err != nil {
		return nil, err
	}
	dirs := strings.Split(strings.TrimSpace(folders), "\n")
	root, xText, goRoot := dirs[0], filepath.Join(dirs[1], "../.."), filepath.Join(dirs[2], "../..")
	if files["workers/solver.wasm"], err = compileSolver(root); err != nil {
		return nil, err
	}
	// The worker is one script. A second would cost a request, which a reload can cut short.
	goSupport, err := os.ReadFile(filepath.Join(goRoot, "lib/wasm/wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	files["workers/solver.js"] = append(goSupport, files["workers/solver.js"]...)
	if files["licences.txt"], err = licences(root, xText); err != nil {
		return nil, err
	}
	return publish(files), nil
}

// compileSolver builds the worker with the shipped dictionaries in layout compact, in place of their own tables.
func compileSolver(root string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "lexbake-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	replace := map[string]string{}
	for name, dict := range map[string]*dawg.Dict{"en": en.Dict, "ru": ru.Dict} {
		source, err := compactSource(name, dict)
		if err != nil {
			return nil, err
		}
		file := filepath.Join(temp, name+".go")
		if err := os.WriteFile(file, source, 0o666); err != nil {
			return nil, err
		}
		replace[filepath.Join(root, "dictdata", name, "tables.go")] = file
	}
	// The page resumes no checkpoint, so it needs no record of earlier lists.
	records, _ := fs.Glob(os.DirFS(root), "solver/earlier/*.gz") // the pattern is sound
	empty := filepath.Join(temp, "empty")
	if err := os.WriteFile(empty, nil, 0o666); err != nil {
		return nil, err
	}
	for _, record := range records {
		replace[filepath.Join(root, record)] = empty
	}
	overlay, wasm := filepath.Join(temp, "overlay.json"), filepath.Join(temp, "solver.wasm")
	text, _ := json.Marshal(struct{ Replace map[string]string }{replace}) // strings always encode
	if err := os.WriteFile(overlay, text, 0o666); err != nil {
		return nil, err
	}
	args := []string{"build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", wasm}
	for _, pattern := range coldPackages {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := goTool([]string{"GOOS=js", "GOARCH=wasm"}, append(args, module+"/tools/web/worker")...); err != nil {
		return nil, err
	}
	compiled, err := os.ReadFile(wasm)
	if err != nil {
		return nil, err
	}
	return joinData(compiled)
}

// coldPackages are in no search's inner loop, and are compiled without inlining, which makes them smaller.
var coldPackages = []string{
	"compress/...", "encoding/csv", "encoding/json", "fmt", "math/big", "reflect", "strconv", "internal/strconv", "strings", "bytes", "time", "os", "syscall/...",
	"golang.org/x/text/...", "html", "io", "bufio", "context", "errors", "encoding/base64", "hash/...", "internal/bisect",
	module + "/gen/wordlist/...", module + "/solver/scrabble", module + "/solver/scrabble/internal/notation", module + "/tools/...",
}

// compactSource returns the source of a dictionary whose weights are whole numbers from 0 to 255.
func compactSource(name string, dict *dawg.Dict) ([]byte, error) {
	var (
		words   []string
		weights []float64
		source  bytes.Buffer
	)
	for word, weight := range dict.Weights() {
		words, weights = append(words, word), append(weights, weight)
	}
	compact, err := gen.BuildWeighted(words, weights, gen.Options{Layout: gen.Compact, Folds: answer.Folding(dict).Folds})
	if err != nil {
		return nil, err
	}
	// Weights of 7 bits compress far worse than whole bytes do. The stored completions are found quickly enough without.
	levels := make([]byte, len(weights)+8)
	for rank, weight := range weights {
		levels[rank] = byte(weight)
	}
	compact.WeightsV1 = &dawg.WeightsV1{Levels: dawg.NumbersV1{Width: 8, Bits: string(levels)}, Best: compact.WeightsV1.Best}
	err = emit.Go(&source, compact, emit.Options{Package: name})
	return source.Bytes(), err
}

// licences returns the terms of all that the page carries. x/text has the same licence as Go.
func licences(root, xText string) ([]byte, error) {
	own, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	goLicence, err := os.ReadFile(filepath.Join(xText, "LICENSE"))
	// The byte-order mark tells a browser that the text is UTF-8, whatever the server says.
	return fmt.Appendf(nil, "\ufeff==== Lexbake ====\n\n%s\n==== The English words ====\n\n%s\n\n==== The Russian words ====\n\n%s\n\n==== Go and golang.org/x/text ====\n\n%s",
		own, strings.TrimSpace(en.DictNotice), strings.TrimSpace(ru.DictNotice), goLicence), err
}

func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(out), nil
}
