package solvecli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/boggle"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

func boggleScoreCommand(s shelf) *cli.Command {
	return &cli.Command{
		Name:      "score",
		Usage:     "score a stream of boards: a board a line in, a score a line out",
		ArgsUsage: "[FILE]",
		Description: "Reads standard input if there is no FILE, and skips blank lines. The first\n" +
			"board's script picks the dictionary.\n\n" +
			"Example:\n   lexsolve boggle roll --count 1000 | lexsolve boggle score | sort -n | tail -1",
		Flags:  gameFlags(s, boardSizeFlag()),
		Action: func(c *cli.Context) error { return boggleScore(c, s) },
	}
}

// chunkSize is about a thousand boards: enough to fill a batch, and little
// enough to keep the threads level.
const chunkSize = 16 << 10

// A chunk is whole lines of input on their way to being scores.
type chunk struct {
	text   string
	line   int // the number of its first line
	output []byte
	err    error
	done   chan struct{}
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
	next := &chunk{line: ch.lines + 1, done: make(chan struct{})}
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

func boggleScore(c *cli.Context, s shelf) error {
	size, sizeErr := boardSize(c)
	threads, threadsErr := threadCount(c)
	if err := cmp.Or(cmdline.Args(c, 0, 1), sizeErr, threadsErr); err != nil {
		return err
	}
	path := cmp.Or(c.Args().First(), "-")
	r, err := cmdline.OpenText(c, path)
	if err != nil {
		return err
	}
	defer r.Close()
	if path == "-" && cmdline.InIsTerminal(c) {
		cmdline.Notef(c, "type a board a line; end with Ctrl-D")
	}
	input := &chunker{r: r}
	first := input.next()
	for first != nil && first.err == nil && strings.TrimSpace(first.text) == "" {
		first = input.next()
	}
	firstBoard := ""
	if first != nil {
		firstBoard, _, _ = strings.Cut(strings.TrimSpace(first.text), "\n")
	}
	game, err := openGame(c, s, withoutSizeSign(firstBoard))
	if err != nil {
		return err
	}

	// Chunks queue in order for the writer, and go to whichever thread is free.
	// The queue's length bounds the memory.
	ordered, work, quit := make(chan *chunk, 4*threads), make(chan *chunk, 4*threads+1), make(chan struct{})
	defer close(quit)
	go func() {
		defer close(ordered)
		defer close(work)
		asJSON, workers := c.Bool("json"), 0
		for next := first; next != nil; next = input.next() {
			select {
			case ordered <- next:
			case <-quit:
				return
			}
			if work <- next; workers < threads {
				workers++
				go scoreChunks(game.NewScorer(), size, asJSON, work)
			}
		}
	}()
	for next := range ordered {
		<-next.done
		if _, err := c.App.Writer.Write(next.output); err != nil {
			return err
		}
		if next.err != nil {
			return fmt.Errorf("%s: %w", cmdline.InputName(path), next.err)
		}
		if len(ordered) == 0 { // whoever feeds us may be waiting for these
			if err := cmdline.Flush(c); err != nil {
				return err
			}
		}
	}
	return nil
}

func scoreChunks(scorer *boggle.Scorer, size boggle.Size, asJSON bool, work <-chan *chunk) {
	before, after := "", "\n"
	if asJSON {
		before, after = `{"score":`, "}\n"
	}
	var boards []string
	var lines, scores []int
	for next := range work {
		boards, lines = boards[:0], lines[:0]
		line := next.line
		for board := range strings.SplitSeq(next.text, "\n") {
			if strings.TrimSpace(board) != "" {
				boards, lines = append(boards, board), append(lines, line)
			}
			line++
		}
		var err error
		if scores, err = scorer.AppendScores(scores[:0], boards, size); err != nil {
			next.err = fmt.Errorf("line %d: %w", lines[len(scores)], err)
		}
		next.output = make([]byte, 0, len(scores)*(len(before)+len(after)+4))
		for _, score := range scores {
			next.output = append(strconv.AppendInt(append(next.output, before...), int64(score), 10), after...)
		}
		close(next.done)
	}
}
