package ctest

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lexbake/lexbake/dictdata/dawg"
	"github.com/lexbake/lexbake/gen"
	"github.com/lexbake/lexbake/gen/emit"
)

var needTools = flag.Bool("need-tools", false, "run the tests, which need C compilers and emulators")

func TestMain(m *testing.M) {
	if flag.Parse(); !*needTools {
		fmt.Println("skipped: make test-c runs these tests")
		return
	}
	m.Run()
}

var strict = []string{"-Wall", "-Wextra", "-pedantic", "-Wconversion", "-Wshadow", "-Wundef", "-Werror"}

// A folder is where a test keeps its headers and programs.
type folder struct {
	*testing.T
	dir string
}

func newFolder(t *testing.T) folder { return folder{t, t.TempDir()} }

func (f folder) path(name string) string { return filepath.Join(f.dir, name) }

func (f folder) write(name, text string) string {
	if err := os.WriteFile(f.path(name), []byte(text), 0o666); err != nil {
		f.Fatal(err)
	}
	return f.path(name)
}

// bake writes the header NAME.h of the words, in layout compact unless opts name another.
func (f folder) bake(words []string, opts gen.Options, file emit.Options) *dawg.Dict {
	f.Helper()
	opts.Layout = cmp.Or(opts.Layout, gen.Compact)
	d, err := gen.Build(words, opts)
	if err != nil {
		f.Fatal(err)
	}
	f.writeHeader(d, file)
	return d
}

func (f folder) writeHeader(d *dawg.Dict, file emit.Options) {
	f.Helper()
	var header strings.Builder
	if err := emit.C(&header, d, file); err != nil {
		f.Fatal(err)
	}
	f.write(file.Name+".h", header.String())
}

// run returns the output of a command, which must succeed.
func (f folder) run(input string, args ...string) string {
	f.Helper()
	ctx, cancel := context.WithTimeout(f.Context(), 3*time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = strings.NewReader(input), &stdout, &stderr, time.Second
	if err := cmd.Run(); err != nil {
		f.Fatalf("%s: %v\n%.3000s", args, err, &stderr)
	}
	return stdout.String()
}

// A target builds a program for ../c/console.h with the folder's headers, and runs it.
type target func(f folder, program, input string) string

// sanitized has plain tables, as the sanitizer does not guard those in sections of their own.
// It is barely optimized, which compiles four times as fast. The other targets are optimized.
func sanitized(compiler ...string) target {
	return func(f folder, program, input string) string {
		f.run("", slices.Concat(compiler, strict, []string{"-Og", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-DD_STORAGE(name)=",
			"-I../c", "-I" + f.dir, "../c/host.c", program, "-o", f.path("host")})...)
		return f.run(input, "env", "ASAN_OPTIONS=detect_leaks=0", f.path("host"))
	}
}

func device(goal string) target {
	return func(f folder, program, input string) string {
		program, _ = filepath.Abs(program)
		return f.run(input, "make", "-s", "--no-print-directory", "-C", "../c", goal, "OUT="+f.dir, "HEADERS=", "PROGRAM="+program)
	}
}

var (
	hostC   = sanitized("gcc", "-std=c99")
	hostCpp = sanitized("g++", "-x", "c++", "-std=c++11")
	cortexM = device("run-cortex-m")
	avr     = device("run-avr")
)

func bigEndian(f folder, program, input string) string {
	f.run("", slices.Concat([]string{"arm-none-eabi-gcc", "-std=c99"}, strict, []string{"-O2", "-mbig-endian", "-mcpu=cortex-a9", "-ffreestanding", "-nostdlib",
		"-I../c", "-I" + f.dir, "testdata/linux_arm.c", program, "-e", "start", "-o", f.path("big")})...)
	return f.run(input, "qemu-armeb", f.path("big"))
}
