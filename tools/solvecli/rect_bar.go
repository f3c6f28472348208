package solvecli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/lexbake/lexbake/solver/rect"
	"github.com/lexbake/lexbake/tools/internal/cmdline"
)

const (
	rectBarGap   = 200 * time.Millisecond
	rectBarWidth = 24
)

// A rectBar draws a search's progress, if standard error is a terminal.
type rectBar struct {
	c           *cli.Context
	first, last rect.Progress // of the current shape
	began, due  time.Time
	visible     bool
}

func (b *rectBar) show(p rect.Progress) {
	now := time.Now()
	if p.Size != b.last.Size || p.Done < b.last.Done {
		b.first, b.began = p, now
	}
	b.last = p
	if b.due.IsZero() {
		b.due = now.Add(rectBarGap)
	}
	if now.Before(b.due) {
		return
	}
	b.due = now.Add(rectBarGap)
	if cmdline.ErrIsTerminal(b.c) && os.Getenv("TERM") != "dumb" {
		_ = cmdline.Flush(b.c) // the command reports a failed write
		fmt.Fprintf(b.c.App.ErrWriter, "\r%s\x1b[K", b.line(now.Sub(b.began)))
		b.visible = true
	}
}

// line estimates by the rate since this run began the shape, so that work from
// a checkpoint does not count as speed.
func (b *rectBar) line(elapsed time.Duration) string {
	p := b.last
	full := rectBarWidth * p.Done / p.Total
	line := fmt.Sprintf("%v [%s%s] %s", p.Size, strings.Repeat("#", full), strings.Repeat("-", rectBarWidth-full), b.percent())
	if done := p.Done - b.first.Done; done > 0 && elapsed >= rectBarGap {
		left := time.Duration(float64(elapsed) * float64(p.Total-p.Done) / float64(done))
		line += fmt.Sprintf(", about %v left", max(left.Round(time.Second), time.Second))
	}
	return line
}

func (b *rectBar) percent() string {
	return fmt.Sprintf("%d%%", 100*int64(b.last.Done)/int64(max(b.last.Total, 1)))
}

func (b *rectBar) clear() {
	if b.visible {
		fmt.Fprint(b.c.App.ErrWriter, "\r\x1b[K")
		b.visible = false
	}
}
