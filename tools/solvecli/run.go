package solvecli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

// progressGap is the least time between two progress lines, and before the first.
const progressGap = 200 * time.Millisecond

// A longRun is the timeout, the signals and the progress line of a long search.
type longRun struct {
	c   *cli.Context
	ctx context.Context // ends at --timeout, or on Ctrl-C, SIGTERM or SIGHUP
	end func()

	due     time.Time
	visible bool
}

// startRun starts the clock. Catching signals starts a thread, so a search that has nothing to keep does without.
func startRun(c *cli.Context, catchSignals bool) (*longRun, error) {
	timeout := c.Duration("timeout")
	if timeout < 0 {
		return nil, fmt.Errorf("--timeout %v: it cannot be negative; give a time above 0, or 0 for none", timeout)
	}
	ctx, stopHangups, stopSignals, stopClock := c.Context, func() {}, func() {}, func() {}
	if catchSignals {
		// A terminal that closes may send SIGHUP twice, so it stays caught to the end. Under nohup it stays ignored.
		if !signal.Ignored(cmdline.Hangup) {
			ctx, stopHangups = signal.NotifyContext(ctx, cmdline.Hangup)
		}
		ctx, stopSignals = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		context.AfterFunc(ctx, stopSignals) // a second Ctrl-C kills
	}
	if timeout > 0 {
		ctx, stopClock = context.WithTimeout(ctx, timeout)
	}
	return &longRun{c: c, ctx: ctx, end: func() { stopClock(); stopSignals(); stopHangups() }, due: time.Now().Add(progressGap)}, nil
}

// show draws a progress line, if one is due and standard error can take it back.
func (r *longRun) show(line func() string) {
	if now := time.Now(); now.After(r.due) {
		r.due = now.Add(progressGap)
		r.visible = cmdline.Status(r.c, line())
	}
}

func (r *longRun) clear() {
	if r.visible {
		r.visible = !cmdline.Status(r.c, "")
	}
}

func (r *longRun) stopCause() string {
	if errors.Is(r.ctx.Err(), context.DeadlineExceeded) {
		return "stopped by --timeout"
	}
	return "interrupted"
}

func progressBar(done, total int) string {
	const width = 24
	full := int(width * int64(done) / int64(max(total, 1)))
	return fmt.Sprintf("[%s%s] %s", strings.Repeat("#", full), strings.Repeat("-", width-full), percent(done, total))
}

func percent(done, total int) string {
	return fmt.Sprintf("%d%%", 100*int64(done)/int64(max(total, 1)))
}
