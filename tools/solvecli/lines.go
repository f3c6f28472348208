package solvecli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// chunkSize is about a thousand Boggle boards or a hundred Scrabble positions:
// enough to fill a batch, and little enough to keep the threads level.
const chunkSize = 16 << 10

// A chunk is whole lines of input on their way to being answers.
type chunk struct {
	text string
	line int // the number of its first line
	err  error
}

// A chunker cuts a stream into chunks, each as soon as it has a whole line.
type chunker struct {
	r     io.Reader
	buf   []byte // the start of an unfinished line
	lines int
	err   error
}

// next returns nil at the end of the stream, and a chunk with err set on failure.
func (ch *chunker) next() *chunk {
	end := 0
	for end == 0 && ch.err == nil {
		old := len(ch.buf)
		ch.buf = slices.Grow(ch.buf, chunkSize)
		var n int
		n, ch.err = ch.r.Read(ch.buf[old : old+chunkSize])
		ch.buf = ch.buf[:old+n]
		if i := bytes.LastIndexByte(ch.buf[old:], '\n'); i >= 0 {
			end = old + i + 1
		} else if len(ch.buf) > maxBoardText {
			ch.err = fmt.Errorf("line %d is over the limit of %d bytes", ch.lines+1, maxBoardText)
		}
	}
	next := &chunk{line: ch.lines + 1}
	switch {
	case end > 0:
	case ch.err != io.EOF:
		next.err, ch.err, ch.buf = ch.err, io.EOF, nil
	case len(ch.buf) == 0:
		return nil
	default:
		end = len(ch.buf)
	}
	next.text = string(ch.buf[:end])
	ch.buf = append(ch.buf[:0], ch.buf[end:]...)
	ch.lines += strings.Count(next.text, "\n")
	return next
}

// filled yields the lines of ch that are not blank, with their numbers.
func (ch *chunk) filled(yield func(number int, line string) bool) {
	for rest, number := ch.text, ch.line; rest != ""; number++ {
		end := strings.IndexByte(rest, '\n')
		if end < 0 {
			end = len(rest)
		}
		line := rest[:end]
		if line != "" && ('!' <= line[0] && line[0] <= '~' || strings.TrimSpace(line) != "") && !yield(number, line) {
			return
		}
		rest = rest[min(end+1, len(rest)):]
	}
}

// questions returns the lines of ch that are not blank.
func (ch *chunk) questions() []string {
	lines := make([]string, 0, strings.Count(ch.text, "\n")+1)
	for _, line := range ch.filled {
		lines = append(lines, line)
	}
	return lines
}

// lineOf returns the line number of one of ch's questions.
func (ch *chunk) lineOf(question int) int {
	for number := range ch.filled {
		if question--; question < 0 {
			return number
		}
	}
	return ch.line
}

// A lineInput is the FILE of a command that answers a question a line.
type lineInput struct {
	io.Closer
	path   string
	chunks chunker
	first  *chunk // that is not all blank, or nil
}

// openLines opens the command's one argument, or standard input, and waits for the first question.
func openLines(c *cli.Context, question string) (*lineInput, error) {
	if err := cmdline.Args(c, 0, 1); err != nil {
		return nil, err
	}
	path := cmp.Or(c.Args().First(), "-")
	r, err := cmdline.OpenText(c, path)
	if err != nil {
		return nil, err
	}
	if path == "-" && cmdline.InIsTerminal(c) {
		cmdline.Notef(c, "type a %s a line; end with Ctrl-D", question)
	}
	in := &lineInput{Closer: r, path: path, chunks: chunker{r: r}}
	in.first = in.chunks.next()
	for in.first != nil && in.first.err == nil && strings.TrimSpace(in.first.text) == "" {
		in.first = in.chunks.next()
	}
	return in, nil
}

func (in *lineInput) firstLine() (line string) {
	if in.first != nil {
		line, _, _ = strings.Cut(strings.TrimSpace(in.first.text), "\n")
	}
	return line
}

// answerLines writes an answer for each line that is not blank. At a bad line,
// solve yields the answers of its batch so far, with the error.
func answerLines[T any](c *cli.Context, in *lineInput, solve func(iter.Seq[[]string]) iter.Seq2[[]T, error], appendAnswer func([]byte, T) []byte) error {
	// Each batch's chunk waits here for its answers. A failed read is an empty batch.
	queue := make(chan *chunk, 4*maxThreads+4)
	batches := func(yield func([]string) bool) {
		for next := in.first; next != nil; next = in.chunks.next() {
			if queue <- next; !yield(next.questions()) {
				return
			}
		}
	}
	var output []byte
	for answers, err := range solve(batches) {
		batch := <-queue
		output = output[:0]
		for _, answer := range answers {
			output = append(appendAnswer(output, answer), '\n')
		}
		if _, err := c.App.Writer.Write(output); err != nil {
			return err
		}
		if err != nil {
			batch.err = fmt.Errorf("line %d: %w", batch.lineOf(len(answers)), err)
		}
		if batch.err != nil {
			return fmt.Errorf("%s: %w", cmdline.InputName(in.path), batch.err)
		}
		if len(queue) == 0 { // whoever feeds us may be waiting for these
			if err := cmdline.Flush(c); err != nil {
				return err
			}
		}
	}
	return nil
}
