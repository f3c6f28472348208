package solvecli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/answer"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

const maxThreads = 1024

// progressGap is the least time between two progress lines, and before the first.
const progressGap = 200 * time.Millisecond

// A run is one command at work. It is the front end of that command's question.
type run struct {
	answer.Front
	c     *cli.Context
	out   io.Writer
	json  bool
	dicts dictionaries

	wroteFileToOutput bool
	byLine            bool // each line of a stream is a search of its own, with its own timeout

	script string            // more text that helps to pick the dictionary
	files  map[string]string // what messages call the file that filled a field of the question

	// catchSignals makes Ctrl-C, SIGTERM and SIGHUP stop the search, and not the program.
	// That starts a thread, so a search that has nothing to keep does without.
	catchSignals bool
	ctx          context.Context // of the search
	stop         func()
	started      time.Time

	progressDue   time.Time
	progressShown bool
}

func (s dictionaries) execute(c *cli.Context, def command) error {
	r := &run{c: c, out: c.App.Writer, json: c.Bool("json"), dicts: s, files: map[string]string{}, ctx: c.Context, stop: func() {}}
	threads := c.Int("threads")
	if threads < 0 || threads > maxThreads {
		return fmt.Errorf("--threads %d: give 1 to %d, or 0 for all cores", threads, maxThreads)
	} else if timeout := c.Duration("timeout"); timeout < 0 {
		return fmt.Errorf("--timeout %v: it cannot be negative; give a time above 0, or 0 for none", timeout)
	} else if err := cmp.Or(cmdline.Args(c, def.least, def.most), r.checkSVG()); err != nil {
		return err
	}
	r.Front = answer.Front{
		Open: r.open, Start: r.start, Threads: cmp.Or(threads, min(runtime.GOMAXPROCS(0), maxThreads)),
		Note: func(note error) { r.notef("note: %v", r.explain(note)) },
	}
	if len(s) > 0 {
		r.Leaves = s[0].Leaves
	}
	defer func() { r.stop() }()
	err := def.do(r)
	if r.clearProgress(); isNo(err) {
		r.notef("%v", r.explain(err))
		return cmdline.ErrNo
	}
	return r.explain(err)
}

func isNo(err error) bool {
	_, ok := errors.AsType[answer.No](err)
	return ok
}

// start starts the clock of --timeout.
func (r *run) start() context.Context {
	stopHangups, stopSignals, stopClock := func() {}, func() {}, func() {}
	if r.catchSignals {
		// A terminal that closes may send SIGHUP twice, so it stays caught to the end. Under nohup it stays ignored.
		if !signal.Ignored(cmdline.Hangup) {
			r.ctx, stopHangups = signal.NotifyContext(r.ctx, cmdline.Hangup)
		}
		r.ctx, stopSignals = signal.NotifyContext(r.ctx, os.Interrupt, syscall.SIGTERM)
		context.AfterFunc(r.ctx, stopSignals) // a second Ctrl-C kills
	}
	if timeout := r.c.Duration("timeout"); timeout > 0 && !r.byLine {
		r.ctx, stopClock = context.WithTimeout(r.ctx, timeout)
	}
	r.stop, r.started = func() { stopClock(); stopSignals(); stopHangups() }, time.Now()
	r.progressDue = r.started.Add(progressGap)
	return r.ctx
}

// stopped reports whether err is that of a search which a signal or the timeout ended.
func (r *run) stopped(err error) bool { return err != nil && err == r.ctx.Err() }

func (r *run) stopCause() string {
	if errors.Is(r.ctx.Err(), context.DeadlineExceeded) {
		return "stopped by --timeout"
	}
	return "interrupted"
}

func (r *run) notef(format string, args ...any) {
	r.clearProgress()
	cmdline.Notef(r.c, format, args...)
}

// args returns the arguments with spaces between them.
func (r *run) args() string { return strings.Join(r.c.Args().Slice(), " ") }

// read returns the text of the file that fills a field of the question.
func (r *run) read(field, path string, limit int) (string, error) {
	r.files[field] = cmdline.InputName(path)
	return cmdline.ReadText(r.c, path, limit)
}

// textOrInput returns typed, or standard input if typed is "-".
func (r *run) textOrInput(typed string, limit int) (string, error) {
	if typed == "-" {
		return cmdline.ReadText(r.c, "-", limit)
	}
	return typed, nil
}

// ask puts a question, and prints its result as JSON, or else by text.
func ask[A any](r *run, q answer.Question[A], text func(A)) error {
	a, err := q.Answer(r.Front)
	if err != nil {
		return err
	}
	return reply(r, a, text)
}

// reply prints a result as JSON, or else by text. It prints nothing if a file has gone to standard output.
func reply[A any](r *run, a A, text func(A)) error {
	if r.clearProgress(); r.wroteFileToOutput {
		return nil
	} else if r.json {
		return cmdline.WriteJSON(r.c, a)
	}
	text(a)
	return nil
}
