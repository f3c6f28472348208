package solvecli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// maxStreamedWord is the limit on a word of standard input, in bytes. Lines may be any length.
const maxStreamedWord = 64 << 10

// A wordSource hands out the arguments or, for - or no arguments, the words of standard input as they come.
// So it takes any amount of input in constant memory.
type wordSource struct {
	greeting, prompt string // for a terminal
	isGap            func(rune) bool
	do               func(word string) error
}

func (s wordSource) each(r *run) error {
	args := r.c.Args().Slice()
	if len(args) == 0 {
		args = []string{"-"}
	}
	if err := r.checkArgs(); err != nil {
		return err
	}
	for _, arg := range args {
		do := s.do
		if arg == "-" {
			do = func(string) error { return s.eachOfInput(r) }
		}
		if err := do(arg); err != nil {
			return err
		}
	}
	return nil
}

// checkArgs refuses an argument that is not UTF-8.
func (r *run) checkArgs() error {
	for i, arg := range r.c.Args().Slice() {
		if err := answer.CheckText(arg); err != nil {
			return fmt.Errorf("word %d: %w", i+1, err)
		}
	}
	return nil
}

func (s wordSource) eachOfInput(r *run) error {
	open, in := cmdline.OpenText, promptingReader{c: r.c}
	if cmdline.InIsTerminal(r.c) {
		if r.notef("%s Ctrl-D ends.", s.greeting); s.prompt != "" {
			open, in.prompt = cmdline.Open, s.prompt // a terminal hands over a line at each read, which a decoder would hide
			defer r.notef("")
		}
	}
	text, err := open(r.c, "-")
	if err != nil {
		return err
	}
	defer text.Close()
	in.Reader = text
	line := int64(1)
	words := bufio.NewScanner(in)
	words.Buffer(make([]byte, maxStreamedWord+utf8.UTFMax), 0)
	words.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		end := bytes.IndexFunc(data, s.isGap)
		if end < 0 {
			if atEOF && len(data) > 0 {
				return len(data), data, nil
			}
			return 0, nil, nil
		}
		if data[end] == '\n' {
			line++
		}
		_, size := utf8.DecodeRune(data[end:])
		return end + size, data[:end], nil
	})
	// After a failed read, the scanner hands out the broken word that it holds.
	for words.Scan() && words.Err() == nil {
		if word := words.Text(); word != "" {
			if err := s.do(word); err != nil {
				return err
			}
		}
	}
	switch err := words.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("standard input: line %d: a word is past the limit of %d bytes; put a word on each line", line, maxStreamedWord)
	case err != nil:
		return fmt.Errorf("standard input: %w", err)
	}
	return nil
}

// A promptingReader sends the answers so far, and then its prompt if it has
// one, before each wait for input. So a person or a program can take turns
// with the command.
type promptingReader struct {
	io.Reader
	c      *cli.Context
	prompt string
}

func (r promptingReader) Read(p []byte) (int, error) {
	if err := cmdline.Flush(r.c); err != nil {
		return 0, err
	}
	if r.prompt != "" {
		fmt.Fprint(r.c.App.ErrWriter, r.prompt)
	}
	return r.Reader.Read(p)
}
