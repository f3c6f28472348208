package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// check ends the run on an error. It panics, so that the temporary files are removed.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// write puts text in a temporary file, which may be a program, and returns its path.
func (b *bench) write(name, text string) string {
	path := filepath.Join(b.temp, name)
	check(os.WriteFile(path, []byte(text), 0o777))
	return path
}

// file writes lines to a new temporary file, and returns its path.
func (b *bench) file(lines []string) (string, error) {
	f := must(os.CreateTemp(b.temp, ""))
	defer f.Close()
	_, err := f.WriteString(strings.Join(lines, "\n") + "\n")
	return f.Name(), err
}

// output runs a program, with a file, if named, as input, and returns what it printed.
func output(input string, args ...string) string {
	text, _, err := process(args[0], wallTime, input, args...).run()
	check(err)
	return text
}

func command(args ...string) { output("", args...) }

// show runs a program that prints its own results.
func show(args ...string) {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	check(cmd.Run())
}
