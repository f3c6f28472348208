package solvecli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// chunkSize is about 2,000 Boggle boards or 200 Scrabble positions:
// enough to fill a batch, and little enough to give the threads equal work.
const chunkSize = 32 << 10

// A chunk is whole lines of input on their way to being answers.
type chunk struct {
	text string
	line int // the number of its first line
	err  error
}

// A chunker cuts a stream into chunks, each as soon as it has a whole line.
type chunker struct {
	r      io.Reader
	buf    []byte // the start of an unfinished line
	lines  int
	byLine bool // a chunk is one line
	err    error
}

// next returns nil at the end of the stream, and a chunk with err set on failure.
func (ch *chunker) next() *chunk {
	end := bytes.IndexByte(ch.buf, '\n') + 1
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
	if i := bytes.IndexByte(ch.buf, '\n'); ch.byLine && i >= 0 {
		end = i + 1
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

// answerLines reads the command's FILE, or standard input, and writes an answer for each line that is not blank.
// noun is what such a line holds. firstLine is the field of q that takes the first such line.
func answerLines[A any](r *run, noun string, q answer.Question[answer.Stream[A]], firstLine *string, appendAnswer func([]byte, A) []byte) error {
	path := cmp.Or(r.c.Args().First(), "-")
	text, err := cmdline.OpenText(r.c, path)
	if err != nil {
		return err
	}
	defer text.Close()
	if r.files["input"] = cmdline.InputName(path); path == "-" && cmdline.InIsTerminal(r.c) {
		r.notef("type a %s a line; end with Ctrl-D", noun)
	}
	chunks := chunker{r: text, byLine: r.byLine}
	first := chunks.next()
	for first != nil && first.err == nil && strings.TrimSpace(first.text) == "" {
		first = chunks.next()
	}
	if first != nil {
		*firstLine, _, _ = strings.Cut(strings.TrimSpace(first.text), "\n")
	}
	solve, err := q.Answer(r.Front)
	if err != nil {
		return err
	}
	// Each batch's chunk waits here for its answers. A failed read is an empty batch.
	queue := make(chan *chunk, 4*maxThreads+4)
	batches := func(yield func([]string) bool) {
		for next := first; next != nil; next = chunks.next() {
			if queue <- next; !yield(next.questions()) {
				return
			}
		}
	}
	var output []byte
	for answers, err := range solve(batches) {
		batch := <-queue
		output = output[:0]
		for _, a := range answers {
			output = append(appendAnswer(output, a), '\n')
		}
		if _, err := r.out.Write(output); err != nil {
			return err
		}
		if err != nil {
			batch.err = fmt.Errorf("line %d: %w", batch.lineOf(len(answers)), err)
		}
		if batch.err != nil {
			return answer.InField("input", batch.err)
		}
		if len(queue) == 0 { // whoever feeds us may be waiting for these
			if err := cmdline.Flush(r.c); err != nil {
				return err
			}
		}
	}
	return nil
}
