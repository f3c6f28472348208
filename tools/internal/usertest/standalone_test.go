package usertest

import (
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A baked is a dictionary in the probed package.
type baked struct {
	name, alphabet string
	flags          []string
}

// wide has more letters than a mask has bits.
const wide = "abcdefghijklmnopqrstuvwxyzабвгдежзийклмнопрстуфхцчшщъыьэюяαβγδεζηθあいう𐐨"

var (
	fastDicts = []baked{
		{"Dict", "abcdeé", []string{"--by-length", "--value-type", "int", "--ignore-case"}},
		{"wide", wide, []string{"--ignore-case"}},
		{"Exact", "abcdeé", []string{"--multi"}},
		{"Long", wide, []string{"--ignore-ascii-case"}},
		{"Hashed", wide, []string{"--layout", "hash", "--ignore-case"}},
		{"Bytes", "abcdeя", []string{"--layout", "hash", "--value-type", "float32"}},
	}
	compactDicts = []baked{
		{"Russian", "абвейк", []string{"--layout", "compact", "--fold", "ё=е", "--by-length"}},
		{"Wide", wide, []string{"--layout", "compact", "--ignore-case"}},
	}
)

// bakeProbe writes a program that probes dictionaries which share the package
// words. It returns lines that the program must start as given.
func (u user) bakeProbe(lexbake string, dicts []baked, flags ...string) (want []string) {
	probe := u.in("testdata").read("probe.go.txt")
	rng := rand.New(rand.NewPCG(1, 2))
	var calls strings.Builder
	for i, d := range dicts {
		alphabet := []rune(d.alphabet)
		var words []string
		for range 2000 {
			word := make([]rune, 1+rng.IntN(map[bool]int{false: 7, true: 24}[d.name == "Long" || d.name == "Bytes"]))
			for i := range word {
				word[i] = alphabet[rng.IntN(len(alphabet))]
			}
			words = append(words, string(word))
		}
		queries := slices.Concat([]string{"", "\xff", "a\xcc"}, words[1400:1600])
		words = words[:1500]
		for _, q := range slices.Clone(queries) {
			want = append(want, fmt.Sprintf("%s %q %v;", d.name, q, slices.Contains(words, q)))
			typed := strings.NewReplacer("É", "E\u0301", "Й", "И\u0306", "Е", "Ё").Replace(strings.ToUpper(q))
			queries = append(queries, typed, q[:len(q)/2])
		}
		list := fmt.Sprintf("words/list%d.txt", i)
		var rows strings.Builder
		for _, word := range words {
			fmt.Fprintf(&rows, "%s,%d\n", word, len(word))
		}
		u.write(list, rows.String())
		u.write(fmt.Sprintf("words/probe%d.go", i), strings.ReplaceAll(probe, "NAME", d.name))
		u.run(lexbake, slices.Concat([]string{"generate", list, "--format", "csv", "--value", "2", "--weight", "2", "--keep-order",
			"--name", d.name, "-o", fmt.Sprintf("words/dict%d.go", i)}, d.flags, flags)...)
		fmt.Fprintf(&calls, "\twords.Probe%s(%#v)\n", d.name, queries)
	}
	u.write("main.go", "package main\n\nimport \"example.com/app/words\"\n\nfunc main() {\n"+calls.String()+"}\n")
	return want
}

// answersOfDawg returns the probe's output from ordinary generated files.
func answersOfDawg(u user, lexbake string, dicts []baked) []string {
	want := u.bakeProbe(lexbake, dicts)
	output := u.run(u.build("."))
	for _, line := range want {
		if !strings.Contains(output, "\n"+line) {
			u.Fatalf("the probe did not print %s", line)
		}
	}
	return strings.Split(output, "\n")
}

func (u user) sameLines(want []string, output string) {
	u.Helper()
	if diff := cmp.Diff(want, strings.Split(output, "\n")); diff != "" {
		u.Errorf("answers (-ordinary +other):\n%.2000s", diff)
	}
}

func TestStandaloneAndEmbedded(t *testing.T) {
	importer, lexbake, dicts := newModule(t), generator(t), slices.Concat(fastDicts, compactDicts)
	want := answersOfDawg(importer, lexbake, dicts)

	importer.bakeProbe(lexbake, dicts, "--embed")
	embedded := importer.build(".")
	importer.sameLines(want, importer.run(embedded))
	importer.startsNothing(embedded, "example.com/", module)

	u := importer.in(t.TempDir()).with("GOPROXY=off")
	u.write("go.mod", "module example.com/app\n\ngo 1.18\n")
	u.bakeProbe(lexbake, dicts, "--standalone")
	for i, d := range dicts {
		source := u.read(fmt.Sprintf("words/dict%d.go", i))
		file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
		u.check(err)
		if len(file.Imports) > 0 {
			t.Errorf("%s imports %s", d.name, file.Imports[0].Path.Value)
		}
		if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
			t.Errorf("%s is not as gofmt leaves it (error %v)", d.name, err)
		}
	}
	u.run("go", "vet", "./...")
	u.expect("as RussianSet.Letter does", "go", "doc", "./words", "RussianSet.DecodeLetter")
	binary := u.build(".")
	u.sameLines(want, u.run(binary))
	u.startsNothing(binary, "example.com/")
}

// TestStandaloneWithGccgo builds for 32-bit Arm Linux, with the firmware's compiler.
func TestStandaloneWithGccgo(t *testing.T) {
	const gccgo = "arm-linux-gnueabihf-gccgo"
	if !*needTools {
		t.Skip("skipping: make test-firmware runs this")
	}
	importer, lexbake := newModule(t), generator(t)
	want := answersOfDawg(importer, lexbake, compactDicts)

	u := importer.in(t.TempDir())
	u.bakeProbe(lexbake, compactDicts, "--standalone")
	u.write("example.com/app/words.o", "")
	u.run(gccgo, "-O2", "-c", "-fgo-pkgpath=example.com/app/words", "-o", "example.com/app/words.o",
		"words/dict0.go", "words/dict1.go", "words/probe0.go", "words/probe1.go")
	u.run(gccgo, "-g", "-static", "-I", ".", "-o", "probe", "main.go", "example.com/app/words.o")
	u.sameLines(want, u.run("qemu-arm", "./probe"))
}
